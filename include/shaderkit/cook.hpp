#pragma once

// Cooks every permutation of a game's programs for every target. Link shaderkit::cook. docs/cooking.md is the manual.

#include <shaderkit/source.hpp>

#include <chrono>
#include <filesystem>
#include <map>

namespace shaderkit {

/// One value of an axis.
struct cook_case {
    std::string name;
    std::vector<macro_definition> defines = {};
    /// Specialisation constants or uniform members and their values, as `--spec` takes them.
    std::vector<std::pair<std::string, std::string>> constants = {};
};

struct cook_axis {
    std::string name;
    std::vector<cook_case> cases;
};

/// Names axes and cases. It matches a permutation that has one of the listed cases on each of those axes.
using cook_exclusion = std::map<std::string, std::vector<std::string>>;

/// Flags are those of the command line, a word each: {"-t", "essl", "--webgl"}.
using cook_flags = std::vector<std::string>;

struct cook_stage {
    stage_mask stage;
    /// GLSL, HLSL or SPIR-V.
    std::string file;
    std::string entry = {};
    std::vector<macro_definition> defines = {};
};

struct cook_program {
    std::string name;
    std::vector<cook_stage> stages;
    std::vector<cook_axis> axes = {};
    std::vector<cook_exclusion> exclusions = {};
    std::vector<macro_definition> defines = {};
    cook_flags flags = {};
    /// The targets to cook it for, each with further flags. If empty, all of them.
    std::map<std::string, cook_flags> targets = {};
};

struct cook_target {
    std::string name;
    cook_flags flags = {};
    std::vector<macro_definition> defines = {};
};

struct cook_manifest {
    /// Relative paths start here.
    std::string folder = {};
    std::vector<cook_program> programs = {};
    std::vector<cook_target> targets = {};
    std::vector<std::string> include_folders = {};
    std::vector<macro_definition> defines = {};
    cook_flags flags = {};
};

/// Reads the JSON of schemas/cook-manifest.schema.json. With no `read`, from the disk.
result<cook_manifest> read_manifest(const std::string& path, const file_reader& read = {});

/// Calls `job` with each number below `count`, on any threads and in any order, and returns when all have finished.
/// A job never waits for another.
using parallel_for = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

/// For a program without a job system. 0 is a thread for each core.
parallel_for on_threads(unsigned threads = 0);

struct cook_progress {
    enum class step { preprocessing, compiling };
    step now;
    std::size_t done, total;
};

struct cook_options {
    std::filesystem::path output;
    /// If empty, all runs on the calling thread.
    parallel_for run = {};
    /// Called from the jobs, one at a time. Returning false stops the cook.
    std::function<bool(const cook_progress&)> progress = {};
    /// Serves sources and includes, one call at a time and each once. If empty, they come from the disk.
    file_reader read = {};
    /// Cooks only part `shard` of `shards`, counting from 1.
    std::uint32_t shard = 1, shards = 1;
    /// Takes nothing over from earlier cooks.
    bool force = false;
    /// A change of this also rebuilds everything, as one of shaderkit's or glslang's version does.
    std::string salt = {};
    /// If given, gets a C++ header with all the shaders, and structs for their blocks.
    std::filesystem::path header = {};
    std::string header_namespace = "shaders";
};

struct cook_item {
    /// A permutation is named after its cases, as "FOG=true,lights=4"; with no axes it is "default".
    std::string program, permutation, target;
};

struct cooked_shader : cook_item {
    /// Each stage's name, "reflection", and for text "slots", with its file in the output folder.
    std::vector<std::pair<std::string, std::string>> files;
    /// It failed this time, and these are its last good files.
    bool is_stale = false;
};

struct cook_failure : cook_item {
    std::string message;
};

struct cook_statistics {
    std::size_t permutations = 0;
    /// Counted once for each permutation and target.
    std::size_t up_to_date = 0, cooked = 0;
    std::size_t sources_preprocessed = 0, sources_compiled = 0, files_written = 0;
    /// Summed over the jobs.
    std::chrono::duration<double> front_end_time = {}, other_time = {};
};

struct cook_report {
    /// What the index lists.
    std::vector<cooked_shader> shaders;
    std::vector<cook_failure> failures;
    /// Of the sources that were compiled; each line once.
    std::vector<std::string> warnings;
    /// Every source and include that the outputs depend on.
    std::vector<std::string> inputs;
    std::filesystem::path index;
    cook_statistics statistics;
    /// Then the index is as it was, and the next cook goes on from here.
    bool was_stopped = false;
};

/// A permutation that fails is in the report, and does not stop the others. An error is a fault of the manifest or of
/// the output folder, and leaves the last index and its files as they were.
result<cook_report> cook(const cook_manifest& manifest, const cook_options& settings);

} // namespace shaderkit
