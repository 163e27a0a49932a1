#pragma once

#include <shaderkit/read/text_reader.hpp>

#include <doctest/doctest.h>

namespace shaderkit::test {

/// Reads `text` and hands the module to `use`, all inside one attempt.
template <class Module = shader_module, class Use>
result<void> try_with_module(std::string_view text, Use&& use) {
    workspace home;
    return home.attempt([&] {
        Module ir(home);
        read_text(ir, text);
        use(ir);
    });
}

/// The message, or "no error".
template <class T>
std::string message_of(const result<T>& outcome) {
    return outcome ? "no error" : outcome.error().message();
}

/// As `try_with_module`; an error fails the test.
template <class Module = shader_module, class Use>
void with_module(std::string_view text, Use&& use) {
    REQUIRE(message_of(try_with_module<Module>(text, use)) == "no error");
}

/// The text as the printer would have written it.
template <class Module = shader_module>
std::string reprinted(std::string_view text) {
    std::string printed;
    with_module<Module>(text, [&](const ir_module& ir) { printed = to_text(ir); });
    return printed;
}

} // namespace shaderkit::test

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const std::string whole_text = (text), wanted_part = (part);                                                   \
        CHECK_MESSAGE(whole_text.find(wanted_part) != std::string::npos, "no `", wanted_part, "` in: ", whole_text);   \
    } while (false)
