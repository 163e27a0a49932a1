// The deepest input runs on the stack of an engine's job thread.
#include "jobs.hpp"

#include <shaderkit/shaderkit.hpp>

#include <doctest/doctest.h>

namespace shaderkit::test {
namespace {

#ifdef SHADERKIT_ASAN
constexpr std::size_t job_stack = 4 * (256 << 10); // Its guards make frames several times larger.
#else
constexpr std::size_t job_stack = 256 << 10;
#endif

TEST_CASE("the measure of the stack sees a large frame") {
    const auto fill_frame = [] {
        volatile char frame[job_stack];
        for (volatile char& each : frame) each = 1;
    };
    CHECK(stack_bytes_used(fill_frame) > job_stack);
    CHECK(stack_bytes_used([] {}) < job_stack / 2);
}

void check_every_job(const subject& input) {
    workspace scratch;
    for (const job& each : jobs()) {
        INFO(each.name);
        job_outcome outcome;
        CHECK(stack_bytes_used([&] { outcome = each.run(scratch, input, {}); }) <= job_stack);
        // A language may have tighter limits than SPIR-V.
        const bool may_refuse = each.name.find("sl") != std::string_view::npos;
        if (!may_refuse ||
            (outcome.failure != error_code::unsupported && outcome.failure != error_code::limit_exceeded))
            CHECK(outcome.message() == "accepted");
    }
}

TEST_CASE("nesting at its limit") {
    for (const std::string_view name :
         {"if-nesting", "loop-nesting", "else-ifs", "return-depth", "struct-nesting", "array-nesting"}) {
        INFO(name);
        const dimension& nested = dimension_named(name);
        check_every_job(subject(nested, nested.largest));
    }
}

TEST_CASE("chains that have no limit") {
    constexpr std::uint32_t length = 4'000; // A recursion with frames of 64 bytes would fill the stack.
    for (const std::string_view name : {"call-depth", "expression-depth", "spec-expression-depth", "early-returns",
                                        "fallthroughs", "pointer-depth"}) {
        INFO(name);
        check_every_job(subject(dimension_named(name), length));
    }
}

TEST_CASE("brackets at their limit in the text form") {
    std::string type = "u32";
    for (int depth = 0; depth < 64; ++depth) type.insert(0, "array<").append(", 1u>");
    const std::string text = "@deep = type_struct {\n" + type + "\n}";
    workspace scratch;
    bool is_accepted = false;
    CHECK(stack_bytes_used([&] { is_accepted = static_cast<bool>(compile(scratch, text_form(text))); }) <= job_stack);
    CHECK(is_accepted);
}

} // namespace
} // namespace shaderkit::test
