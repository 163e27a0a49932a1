// What the workspace promises about memory.
#include "module_sketch.hpp"

#include <cstring>

namespace {
std::size_t global_allocations = 0;
}

// Not inlined, or GCC takes the pair for a mismatch of new and free.
SHADERKIT_NOINLINE void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept {
    ++global_allocations;
    return std::malloc(bytes ? bytes : 1);
}
SHADERKIT_NOINLINE void* operator new(std::size_t bytes) {
    if (void* const block = operator new(bytes, std::nothrow)) return block;
    throw std::bad_alloc();
}
SHADERKIT_NOINLINE void operator delete(void* block) noexcept { std::free(block); }
SHADERKIT_NOINLINE void operator delete(void* block, std::size_t) noexcept { std::free(block); }

namespace shaderkit::test {
namespace {

struct counting_heap {
    std::size_t allocations = 0, held = 0, peak = 0;
    std::size_t failing_allocation = SIZE_MAX;
    int fill = 0;

    allocator source() { return {allocate, release, this}; }

    static void* allocate(void* user, std::size_t bytes) {
        auto& heap = *static_cast<counting_heap*>(user);
        if (heap.allocations++ == heap.failing_allocation) return nullptr;
        heap.held += bytes;
        heap.peak = std::max(heap.peak, heap.held);
        return std::memset(std::malloc(bytes), heap.fill, bytes);
    }

    static void release(void* user, void* block, std::size_t bytes) {
        static_cast<counting_heap*>(user)->held -= bytes;
        std::free(block);
    }
};

/// Large enough that the reader, the optimiser and the writer each ask for memory.
words large_module() {
    module_sketch m;
    m.begin_main();
    for (int step = 0; step < 5'000; ++step) {
        const word taken = m.fresh_id(), end = m.fresh_id(), loaded = m.value(op_load, int_t, {sink});
        const word condition = m.value(op_s_less_than, bool_t, {loaded, one});
        m.add(op_selection_merge, {end, 0});
        m.add(op_branch_conditional, {condition, taken, end});
        m.add(op_label, {taken});
        m.add(op_store, {sink, m.value(op_i_mul, int_t, {loaded, loaded})});
        m.add(op_branch, {end});
        m.add(op_label, {end});
    }
    m.end_function();
    return m.code;
}

template <class Check>
void for_each_module_and_level(Check check) {
    std::vector<module_file> modules = load_modules(SAMPLE_MODULES);
    modules.push_back({"the large module", large_module()});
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
        const std::size_t own_before = heap.allocations, global_before = global_allocations;
        const bool succeeded = static_cast<bool>(compile(scratch, input, chosen));
        const std::size_t global_added = global_allocations - global_before;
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
    counting_heap zeros, ones{.fill = 0xFF};
    workspace reused(ones.source());
    for_each_module_and_level([&](const words& input, const options& chosen) {
        workspace fresh(zeros.source());
        CHECK(output_of(fresh, input, chosen) == output_of(reused, input, chosen));
    });
}

TEST_CASE("any allocation may fail, and the workspace stays usable") {
    for_each_module_and_level([](const words& input, const options& chosen) {
        counting_heap ample;
        workspace reference(ample.source());
        const words expected = output_of(reference, input, chosen);
        REQUIRE(ample.allocations > 0);
        for (std::size_t failing = 0; failing < ample.allocations; ++failing) {
            counting_heap heap{.failing_allocation = failing};
            workspace scratch(heap.source());
            const auto starved = compile(scratch, input, chosen);
            REQUIRE(outcome_of(starved) == "out of memory");
            CHECK(starved.error().code() == error_code::out_of_memory);
            CHECK(output_of(scratch, input, chosen) == expected);
            scratch.release_memory();
            CHECK(heap.held == 0);
        }
    });
}

} // namespace
} // namespace shaderkit::test
