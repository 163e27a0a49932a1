// Source input and cooking as an engine calls them: from its own files, on its own jobs.
#include <shaderkit/cook.hpp>

#include <doctest/doctest.h>

#include <random>

namespace {

namespace fs = std::filesystem;
using namespace shaderkit;

const std::map<std::string, std::string> archive{
    {"pak/fill.comp", "#version 450\n#include \"../common/data.h\"\nvoid main() { data.n = VALUE; }\n"},
    {"common/data.h", "layout(binding = 0) buffer Data { int n; } data;\n"},
    {"pak/shaders.json", R"({"programs": {"fill": {"stages": {"compute": "fill.comp"},
                             "axes": [{"macro": "VALUE", "values": [1, 2, 3, false]}]}}})"}};

std::optional<std::string> read_archive(const std::string& path) {
    const auto found = archive.find(path);
    return found == archive.end() ? std::nullopt : std::optional(found->second);
}

struct temporary_folder {
    fs::path path = fs::temp_directory_path() / ("shaderkit-cook-" + std::to_string(std::random_device()()));
    ~temporary_folder() { fs::remove_all(path); }
};

} // namespace

TEST_CASE("sources and includes come from a callback") {
    REQUIRE(has_source_input());
    source_options settings{.defines = {{"VALUE", "3"}}, .read = read_archive};
    const result<loaded_shader> loaded = load_shader("pak/fill.comp", settings);
    REQUIRE(loaded);
    CHECK(loaded->files == std::vector<std::string>{"pak/fill.comp", "pak/../common/data.h"});

    settings.stage = stage_mask::compute;
    const result<loaded_shader> from_text = compile_source(archive.at("pak/fill.comp"), "pak/generated", settings);
    REQUIRE(from_text);
    CHECK(from_text->spirv == loaded->spirv);

    const result<loaded_shader> absent = load_shader("pak/absent.comp", settings);
    REQUIRE(!absent);
    CHECK(absent.error().message() == "pak/absent.comp: error: cannot read it: there is no such file");
}

TEST_CASE("a cook runs on the caller's jobs, in any order, and can be stopped") {
    const result<cook_manifest> manifest = read_manifest("pak/shaders.json", read_archive);
    REQUIRE(manifest);
    const temporary_folder folder;
    std::size_t jobs = 0, reads = 0;
    cook_options settings{.output = folder.path};
    settings.run = [&](std::size_t count, const std::function<void(std::size_t)>& job) {
        for (jobs += count; count-- > 0;) job(count);
    };
    settings.read = [&](const std::string& path) { return ++reads, read_archive(path); };
    settings.progress = [](const cook_progress& progress) { return progress.done < 6; };
    const result<cook_report> stopped = cook(*manifest, settings);
    REQUIRE(stopped);
    CHECK(stopped->was_stopped);
    CHECK(!exists(stopped->index));
    CHECK(jobs == 12);
    CHECK(reads == 2);

    settings.progress = {};
    const result<cook_report> report = cook(*manifest, settings);
    REQUIRE(report);
    CHECK(report->statistics.up_to_date == 1);
    REQUIRE(report->shaders.size() == 3);
    CHECK(exists(folder.path / report->shaders[2].files[0].second));
    REQUIRE(report->failures.size() == 1);
    CHECK(report->failures[0].permutation == "VALUE=false");
    CHECK(report->failures[0].message.starts_with("pak/fill.comp:3: error: 'VALUE'"));
}
