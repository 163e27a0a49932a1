// Real modules, cut short or in the other byte order.
#include "module_sketch.hpp"

namespace shaderkit::test {
namespace {

TEST_CASE("a module cut at any word is called truncated") {
    constexpr word function_end = 0x10000 | op_function_end;
    for (const auto& module : load_modules(SAMPLE_MODULES)) {
        check_accepted(module.code);
        for (auto end = module.code.begin() + 1; end != module.code.end(); ++end) {
            // A copy, so that AddressSanitizer sees a read past the end.
            compile_every_way(words(module.code.begin(), end), [&](const auto& compiled) {
                const bool lost_only_unused_functions = compiled && end[-1] == function_end;
                if (!lost_only_unused_functions && outcome_of(compiled).find("truncated") == std::string::npos)
                    FAIL(module.path.string(), " cut at word ", end - module.code.begin(), ": ", outcome_of(compiled));
            });
        }
    }
}

TEST_CASE("either byte order gives the same output") {
    workspace scratch;
    for (const auto& module : load_modules(SAMPLE_MODULES)) {
        INFO(module.path.string());
        words swapped = module.code;
        for (word& w : swapped) w = w << 24 | (w & 0xFF00) << 8 | (w >> 8 & 0xFF00) | w >> 24;
        const auto expected = compile(scratch, module.code), actual = compile(scratch, swapped);
        REQUIRE(outcome_of(expected) == "accepted");
        REQUIRE(outcome_of(actual) == "accepted");
        CHECK(*actual == *expected);
    }
}

} // namespace
} // namespace shaderkit::test
