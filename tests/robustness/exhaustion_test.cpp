// Memory runs out at each allocation of each interface in turn.
#include "counting_heap.hpp"
#include "global_heap.hpp"
#include "jobs.hpp"

#include <shaderkit/cache.hpp>
#include <shaderkit/shaderkit.hpp>

#include <doctest/doctest.h>

#include <unistd.h>

namespace shaderkit::test {
namespace {

words sample(const char* name) { return load_modules(std::filesystem::path(SAMPLE_MODULES) / name)[0].code; }

template <class Check>
void for_each_job(const subject& input, Check check) {
    input.text();
    input.prepared();
    for (const job& each : jobs()) {
        INFO(each.name);
        check(each);
    }
}

void check_each_workspace_allocation(const subject& input) {
    for_each_job(input, [&](const job& tested) {
        counting_heap ample;
        workspace reference(ample.source());
        const job_outcome expected = tested.run(reference, input, ample.source());
        REQUIRE(ample.allocations > 0);
        for (std::size_t failing = 0; failing < ample.allocations; ++failing) {
            counting_heap heap{.failing_allocation = failing};
            workspace scratch(heap.source());
            const std::size_t blocks_before = global_heap::live_blocks;
            const job_outcome starved = tested.run(scratch, input, heap.source());
            const std::size_t leaked = global_heap::live_blocks - blocks_before;
            CHECK(starved.failure == error_code::out_of_memory);
            CHECK(leaked == 0);
            CHECK(tested.run(scratch, input, heap.source()) == expected);
            scratch.release_memory();
            CHECK(heap.held == 0);
        }
    });
}

TEST_CASE("any allocation of a workspace may fail, and it stays usable") {
    check_each_workspace_allocation(subject(sample("lit.frag.spv"), sample("lit.vert.spv")));
    // Large enough that reading, optimising and writing each ask for memory.
    for (const std::string_view name : {"mixture", "textures", "types"}) {
        INFO(name);
        check_each_workspace_allocation(subject(dimension_named(name), 100));
    }
}

/// Calls `run` with ever more allocations allowed. `afterwards` follows each try, with the heap restored.
template <class Run, class Afterwards>
void starve_each_heap_allocation(Run run, Afterwards afterwards) {
    for (std::size_t allowed = 0;; ++allowed) {
        const std::size_t first = global_heap::allocations;
        global_heap::starved(allowed, run);
        const bool was_starved = global_heap::allocations - first > allowed;
        afterwards(was_starved);
        if (!was_starved) return;
    }
}

void check_each_heap_allocation(const subject& input) {
    workspace scratch;
    for_each_job(input, [&](const job& tested) {
        const job_outcome expected = tested.run(scratch, input, {});
        job_outcome outcome;
        std::size_t leaked = 0;
        const auto run = [&] {
            const std::size_t blocks_before = global_heap::live_blocks;
            outcome = tested.run(scratch, input, {});
            leaked = global_heap::live_blocks - blocks_before;
        };
        starve_each_heap_allocation(run, [&](bool was_starved) {
            // A sort that gets no buffer does without.
            CHECK((outcome == expected || (was_starved && outcome.failure == error_code::out_of_memory)));
            CHECK(leaked == 0);
        });
    });
}

TEST_CASE("any allocation of a result may fail") { check_each_heap_allocation(subject(sample("lit.vert.spv"))); }

TEST_CASE("the allocation of an error's message may fail") {
    words cut_short = sample("lit.frag.spv");
    cut_short.pop_back();
    check_each_heap_allocation(subject(cut_short));
}

TEST_CASE("the heap may be full when invalid IR is described") {
    workspace scratch;
    const text_form invalid("function @main() {\n %a: u32 = iadd 1u, 2.0\n}");
    error_code code{};
    starve_each_heap_allocation(
        [&] { code = compile(scratch, invalid).error().code(); },
        [&](bool was_starved) { CHECK(code == (was_starved ? error_code::out_of_memory : error_code::invalid_ir)); });
}

TEST_CASE("any allocation of the cache may fail, and it stays right") {
    const words input = sample("lit.frag.spv");
    workspace scratch;
    const words expected = *compile(scratch, input);
    cache_options settings;
    SUBCASE("in memory") {}
    SUBCASE("on disk") {
        settings.folder = std::filesystem::temp_directory_path() / ("shaderkit-starved-" + std::to_string(getpid()));
    }
    std::optional<shader_cache> cache(settings);
    REQUIRE(cache->compile(scratch, input));
    const std::size_t expected_bytes = cache->statistics().memory_bytes;
    for (const bool keeps_files : {true, false}) {
        const auto restart = [&] {
            // A starved write may leave its partial file, and listing those would take ever more allocations.
            std::error_code no_folder;
            for (const auto& entry : std::filesystem::directory_iterator(settings.folder, no_folder))
                if (!keeps_files || entry.path().extension() != ".skc") remove(entry);
            cache.emplace(settings);
        };
        restart();
        std::optional<result<shader_cache::handle>> found;
        starve_each_heap_allocation([&] { found = cache->compile(scratch, input); },
                                    [&](bool was_starved) {
                                        if (!*found) {
                                            CHECK((was_starved && found->error().code() == error_code::out_of_memory));
                                            found = cache->compile(scratch, input);
                                        }
                                        REQUIRE(*found);
                                        CHECK(std::ranges::equal((**found)->stages.at(0)->words(), expected));
                                        CHECK(cache->statistics().memory_bytes == expected_bytes);
                                        restart();
                                    });
    }
    if (!settings.folder.empty()) remove_all(settings.folder);
}

} // namespace
} // namespace shaderkit::test
