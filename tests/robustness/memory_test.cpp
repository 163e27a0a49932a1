// What the workspace promises about memory.
#include "counting_heap.hpp"
#include "dimensions.hpp"
#include "global_heap.hpp"
#include "module_sketch.hpp"

namespace shaderkit::test {
namespace {

template <class Check>
void for_each_module_and_level(Check check) {
    std::vector<module_file> modules = load_modules(SAMPLE_MODULES);
    modules.push_back({"the large module", dimension_named("branches").module(2'000)});
    options chosen;
    for (const module_file& module : modules)
        for (const opt_level level : {opt_level::none, opt_level::speed, opt_level::size}) {
            INFO(module.path.string(), " at level ", static_cast<int>(level));
            chosen.level = level;
            check(module.code, chosen);
        }
}

words output_of(workspace& scratch, const words& input, const options& chosen) {
    const auto compiled = compile(scratch, input, chosen);
    REQUIRE(outcome_of(compiled) == "accepted");
    return *compiled;
}

TEST_CASE("a warm workspace allocates nothing but the result") {
    for_each_module_and_level([](const words& input, const options& chosen) {
        counting_heap heap;
        workspace scratch(heap.source());
        output_of(scratch, input, chosen);
        const std::size_t own_before = heap.allocations, global_before = global_heap::allocations;
        const bool succeeded = static_cast<bool>(compile(scratch, input, chosen));
        const std::size_t global_added = global_heap::allocations - global_before;
        CHECK(succeeded);
        CHECK(global_added == 1);
        CHECK(heap.allocations == own_before);
    });
}

TEST_CASE("memory peaks below 20 times the input plus 1 MB, and is all given back") {
    for_each_module_and_level([](const words& input, const options& chosen) {
        counting_heap heap;
        {
            workspace scratch(heap.source());
            output_of(scratch, input, chosen);
            CHECK(scratch.peak_bytes() == heap.peak);
        }
        CHECK(heap.peak < 20 * input.size() * 4 + 1'000'000);
        CHECK(heap.held == 0);
    });
}

TEST_CASE("the output does not depend on what the memory held") {
    counting_heap zeros{.fill = 0}, ones{.fill = 0xFF};
    workspace reused(ones.source());
    for_each_module_and_level([&](const words& input, const options& chosen) {
        workspace fresh(zeros.source());
        CHECK(output_of(fresh, input, chosen) == output_of(reused, input, chosen));
    });
}

} // namespace
} // namespace shaderkit::test
