#include "samples.hpp"

#include <atomic>
#include <csignal>
#include <set>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace shaderkit;
using namespace shaderkit::test;
namespace fs = std::filesystem;

namespace {

shader_cache::handle with_gain(shader_cache& cache, const prepared_shader& shader, float gain) {
    workspace scratch;
    const spec_value specs[] = {{"gain", gain}};
    return value_of(cache.specialize(scratch, shader, {specs, true}));
}

/// An entry whose right contents follow from its number.
bool fetch_numbered(shader_cache& cache, std::uint32_t number, std::size_t size = 2000) {
    const auto found =
        cache.find_or_make({number, 0}, [&] { return result<std::vector<shader_blob>>({words(size, number)}); });
    return found && std::ranges::equal((*found)->stages.at(0)->words(), words(size, number));
}

struct temporary_folder {
    fs::path path = fs::path(BUILT_SHADERS) / ("caché " + std::to_string(getpid()));
    ~temporary_folder() { fs::remove_all(path); }

    cache_options options(std::uint64_t capacity = 1 << 20) const { return {0, path, capacity}; }
    std::vector<fs::path> files() const { return {fs::directory_iterator(path), {}}; }
    std::uintmax_t size() const {
        std::uintmax_t total = 0;
        for (const fs::path& file : files()) total += file_size(file);
        return total;
    }
};

template <class Work>
pid_t in_child(Work work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    return child;
}

int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

} // namespace

TEST_CASE("threads share one prepared shader and get what one thread gets") {
    const prepared_shader shader = prepared();
    const auto all_variants = [&](std::vector<words>& variants) {
        workspace scratch;
        for (int taps = 0; taps < 40; ++taps) {
            const spec_value specs[] = {{"taps", taps}, {"Scene.mode", taps}};
            variants.push_back(*shader.specialize(scratch, {specs, taps % 2 == 0}));
        }
    };
    std::vector<words> expected, got[4];
    all_variants(expected);
    std::vector<std::thread> threads;
    for (std::vector<words>& each : got) threads.emplace_back([&] { all_variants(each); }); // NOLINT(performance-*)
    for (std::thread& each : threads) each.join();
    for (const std::vector<words>& each : got) CHECK(each == expected);
}

TEST_CASE("a hit gives what a miss compiled") {
    const prepared_shader shader = prepared();
    shader_cache cache;
    const shader_cache::handle first = with_gain(cache, shader, 2);
    CHECK(with_gain(cache, shader, 2) == first);
    CHECK(cache.statistics().compiles == 1);
    CHECK(cache.statistics().hits == 1);
    workspace scratch;
    const spec_value specs[] = {{"gain", 2.0f}};
    CHECK(std::ranges::equal(first->stages.at(0)->words(), value_of(shader.specialize(scratch, {specs, true}))));
}

TEST_CASE("the input, the values and every option are in the key") {
    const spec_value one[] = {{"taps", 1}}, other[] = {{"taps", 3}}, by_id[] = {{1, 1}};
    std::vector<options> variations(11);
    variations[1].strip = true;
    variations[2].entry = "main";
    variations[3].specs = one;
    variations[4].specs = other;
    variations[5].specs = by_id;
    variations[6].freeze = true;
    variations[7].level = opt_level::size;
    variations[8].floats = float_policy::strict;
    variations[9].strip_unused = true;
    variations[10].passes = "inline";
    shader_cache cache;
    workspace scratch;
    for (int round = 0; round < 2; ++round) {
        for (const options& each : variations) value_of(cache.compile(scratch, sample("uber.comp.spv"), each));
        value_of(cache.compile(scratch, sample("lit.vert.spv")));
    }
    CHECK(cache.statistics().compiles == 12);

    const prepared_shader shader = prepared();
    std::set<std::uint64_t> keys{shader_cache::key_of(shader, {}).low, shader_cache::key_of(shader, {{}, true}).low,
                                 shader_cache::key_of(shader, {one}).low, shader_cache::key_of(shader, {other}).low,
                                 shader_cache::key_of(shader, {}, "glsl").low};
    for (const int which : {1, 3, 7, 8, 9, 10})
        keys.insert(shader_cache::key_of(prepared(variations[std::size_t(which)]), {}).low);
    CHECK(keys.size() == 11);
}

TEST_CASE("variants with equal output share it") {
    const prepared_shader shader = prepared();
    shader_cache cache;
    // Both gains give the same integer.
    const shader_cache::handle a = with_gain(cache, shader, 2.001f), b = with_gain(cache, shader, 2.002f);
    CHECK(cache.statistics().compiles == 2);
    CHECK(a->stages.at(0) == b->stages.at(0));
    CHECK(a->stages.at(0) != with_gain(cache, shader, 3)->stages.at(0));
}

TEST_CASE("concurrent requests for one key compile once") {
    shader_cache cache;
    std::atomic<int> asked = 0, made = 0, served = 0;
    std::vector<std::thread> threads(6);
    for (std::thread& each : threads)
        each = std::thread([&] {
            ++asked;
            served += bool(cache.find_or_make({1, 2}, [&] {
                ++made;
                while (asked < 6) std::this_thread::yield();
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
                return result<std::vector<shader_blob>>({words{1}});
            }));
        });
    for (std::thread& each : threads) each.join();
    CHECK(made == 1);
    CHECK(served == 6);
}

TEST_CASE("an error or an exception is not cached") {
    shader_cache cache;
    using made = result<std::vector<shader_blob>>;
    CHECK(cache.find_or_make({5, 0}, [] { return made(error(error_code::out_of_memory, "no")); }).error().message() ==
          "no");
    CHECK_THROWS((void)cache.find_or_make({5, 0}, []() -> made { throw std::exception(); }));
    CHECK(cache.find_or_make({5, 0}, []() -> made { throw std::bad_alloc(); }).error().code() ==
          error_code::out_of_memory);
    CHECK(fetch_numbered(cache, 5));
}

TEST_CASE("the memory budget drops what was used longest ago") {
    shader_cache cache({30'000, {}});
    for (const std::uint32_t number : {1u, 2u, 3u, 1u, 4u, 1u, 3u}) CHECK(fetch_numbered(cache, number));
    CHECK(cache.statistics().compiles == 4);
    CHECK(cache.statistics().memory_bytes <= 30'000);
    CHECK(fetch_numbered(cache, 2));
    CHECK(cache.statistics().compiles == 5);
    CHECK(fetch_numbered(cache, 9, 100'000)); // Larger than the whole budget.
    CHECK(cache.statistics().memory_bytes <= 30'000);
}

TEST_CASE("the disk layer outlasts its cache, and a damaged entry is a miss") {
    const temporary_folder folder;
    shader_cache writer(folder.options()), reader(folder.options());
    CHECK((fetch_numbered(writer, 1) && fetch_numbered(reader, 1)));
    CHECK(reader.statistics().disk_hits == 1);

    const fs::path entry = folder.files().at(0);
    std::fstream(entry, std::ios::in | std::ios::out | std::ios::binary).seekp(100).put('x');
    CHECK(fetch_numbered(reader, 1));
    fs::resize_file(entry, 500);
    CHECK(fetch_numbered(reader, 1));
    CHECK(reader.statistics().compiles == 2);
    CHECK(fetch_numbered(reader, 1)); // Each miss mended it.
    CHECK(reader.statistics().disk_hits == 2);
}

TEST_CASE("the disk layer keeps to its size, and to its own files") {
    const temporary_folder folder;
    create_directories(folder.path);
    std::ofstream(folder.path / "notes.txt") << "mine";
    shader_cache cache(folder.options(200'000));
    for (std::uint32_t number = 0; number < 100; ++number) {
        CHECK(fetch_numbered(cache, number));
        CHECK(folder.size() <= 200'000);
    }
    CHECK(folder.size() > 100'000);
    CHECK(exists(folder.path / "notes.txt"));
}

TEST_CASE("a full disk or a kill in mid-write leaves no entry") {
    const temporary_folder folder;
    // A limit on file size stops the write half-way: with an error, as a full disk does, or with a fatal signal.
    const auto write_half = [&](bool killed) {
        return status_of(in_child([&] {
            const rlimit half{4000, 4000}, no_core{0, 0};
            std::signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
            shader_cache cache(folder.options());
            return setrlimit(RLIMIT_CORE, &no_core) == 0 && setrlimit(RLIMIT_FSIZE, &half) == 0 &&
                   fetch_numbered(cache, 1);
        }));
    };
    CHECK(write_half(false) == 0);
    CHECK(folder.files().empty());
    const int status = write_half(true);
    CHECK(WIFSIGNALED(status));
    CHECK(folder.size() == 4000);

    shader_cache cache(folder.options());
    CHECK(fetch_numbered(cache, 1));
    CHECK(cache.statistics().compiles == 1);
}

TEST_CASE("a folder that cannot be made only costs the disk layer") {
    shader_cache cache({1 << 20, fs::path(BUILT_SHADERS) / "uber.comp.spv" / "below"});
    CHECK(fetch_numbered(cache, 1));
}

TEST_CASE("two processes share a folder") {
    const temporary_folder folder;
    const auto churn = [&] {
        shader_cache cache(folder.options(400'000));
        bool right = true;
        for (std::uint32_t request = 0; request < 1500; ++request)
            right = fetch_numbered(cache, request * request % 97) && right;
        return right && cache.statistics().disk_hits > 0;
    };
    const pid_t first = in_child(churn), second = in_child(churn);
    CHECK(status_of(first) == 0);
    CHECK(status_of(second) == 0);
    CHECK(folder.size() <= 400'000);
}
