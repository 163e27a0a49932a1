#pragma once

#include "support/text_module.hpp"

#include <shaderkit/interpret/interpret.hpp>
#include <shaderkit/lower/io_passes.hpp>
#include <shaderkit/pipeline.hpp>

namespace shaderkit::test {

using word_list = std::vector<u32>;

/// Stands for a word that has an undefined byte.
inline constexpr u32 unset = 0xDEADDEAD;

inline word_list words_of(const tracked_bytes& bytes) {
    word_list words;
    for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4)
        words.push_back(static_cast<u32>(bytes.read(at, 4).value_or(unset)));
    return words;
}

inline tracked_bytes bytes_of(const word_list& words) { return tracked_bytes::from_words(words); }

/// 100, 101, ...
inline word_list counting(u32 count) {
    word_list words(count);
    for (u32 i = 0; i < count; ++i) words[i] = 100 + i;
    return words;
}

inline std::size_t count_of(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
    return count;
}

inline void replace_all(std::string& text, std::string_view part, std::string_view by) {
    for (std::size_t at = text.find(part); at != text.npos; at = text.find(part)) text.replace(at, part.size(), by);
}

inline std::string shader(std::string_view stage, std::string_view interface, std::string_view rest) {
    const std::string mode = stage == "GLCompute" ? "execution_mode @main, LocalSize, 1, 1, 1\n" : "";
    return "version 1.3\ncapability Shader\ncapability Float64\ncapability Int16\nmemory_model Logical, GLSL450\n"
           "entry_point " +
           std::string(stage) + ", @main, \"main\"" + std::string(interface) + "\n" + mode + std::string(rest);
}

struct checked_pass {
    bool (*run)(ir_module&, build_settings);
    bool (*holds)(const ir_module&);
};

template <class Pass>
inline constexpr checked_pass checked{
    [](ir_module& ir, build_settings settings) { return pipeline<Pass>::run(ir, settings); }, Pass::holds};

/// The text after the passes. Each must have had work, and have none left.
inline std::string lowered(std::string_view text, std::initializer_list<checked_pass> passes,
                           build_settings settings = {}) {
    std::string printed;
    with_module(text, [&](ir_module& ir) {
        for (const checked_pass& pass : passes) {
            CHECK(!pass.holds(ir));
            CHECK(pass.run(ir, settings));
            validate(ir);
            CHECK(pass.holds(ir));
            CHECK(!pass.run(ir, settings));
        }
        printed = to_text(ir);
    });
    CHECK(reprinted(printed) == printed);
    return printed;
}

inline void check_left_alone(const std::string& text, checked_pass pass) {
    const std::string before = reprinted(text);
    with_module(text, [&](ir_module& ir) {
        CHECK(!pass.run(ir, default_settings));
        CHECK(pass.holds(ir));
        CHECK(to_text(ir) == before);
    });
}

inline run_outcome outcome_of(const ir_module& ir, const run_request& request) {
    result<run_outcome> outcome = interpret(ir, request);
    CHECK(message_of(outcome) == "no error");
    return outcome ? std::move(*outcome) : run_outcome();
}

inline run_outcome outcome_of(std::string_view text, const run_request& request) {
    run_outcome outcome;
    with_module(text, [&](const ir_module& ir) { outcome = outcome_of(ir, request); });
    return outcome;
}

inline std::string writing_error(std::string_view text) {
    return message_of(try_with_module(text, [](ir_module& ir) { write_spirv(ir); }));
}

inline run_outcome outcome_as_spirv(std::string_view text, const run_request& request) {
    run_outcome outcome;
    with_module(text, [&](ir_module& ir) {
        shader_module again(ir.home());
        read_spirv(again, write_spirv(ir));
        validate(again);
        outcome = outcome_of(again, request);
    });
    return outcome;
}

/// Checks the words that `pick` takes from a run of the text, and from a run of the SPIR-V written for it.
template <class Pick>
void check_words(const std::string& text, const run_request& request, Pick pick, const word_list& expected) {
    INFO(text);
    CHECK(words_of(pick(outcome_of(text, request))) == expected);
    CHECK(words_of(pick(outcome_as_spirv(text, request))) == expected);
}

inline auto output(u32 location, u32 component = 0) {
    return [=](run_outcome outcome) { return outcome.outputs[{false, location, component}]; };
}

inline auto buffer(u32 index) {
    return [=](const run_outcome& outcome) {
        return index < outcome.buffers.size() ? outcome.buffers[index] : tracked_bytes();
    };
}

} // namespace shaderkit::test
