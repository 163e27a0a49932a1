// Makes output files on several threads, and reports on them in order.
#pragma once

#include "commands.hpp"

#include <shaderkit/module_size.hpp>

namespace shaderkit::cli {

using translation = result<text_shader>;

/// An input's file name without its last extension, unless that names a stage: "lit.frag" for lit.frag or lit.frag.spv.
std::string shader_name_of(const std::string& input);

/// Where the shader of this name goes in the output folder.
std::filesystem::path output_for(const compile_command& command, const std::string& name);

/// Refuses an output that would replace the source or one of its includes.
result<void> check_output(const std::filesystem::path& output, const loaded_shader& input);

/// An output's content, from SPIR-V that needs no more optimising.
translation finish_output(workspace& scratch, std::span<const std::uint32_t> spirv, const compile_command& command,
                          const std::string& name);

struct job {
    std::string source; ///< What messages call it.
    std::filesystem::path output;
    bool has_failed = false;
    /// Its warnings and errors, ready to print.
    std::vector<std::string> messages = {};
    /// The files that it read.
    std::vector<std::string> inputs = {};
    /// Empty for text.
    std::optional<module_size> before = {}, after = {};
    std::chrono::steady_clock::duration time = {};

    void fail(const std::string& cause);
    /// Runs and times `make`, and writes what it gives.
    void produce(const compile_command& command, const std::function<translation()>& make);
};

/// Creates the output folder, calls `work` with the position of each job that has not failed yet, and reports.
exit_status run_jobs(const compile_command& command, std::span<job> jobs,
                     const std::function<void(workspace&, std::size_t)>& work);

/// The depfile of jobs that all succeeded.
exit_status write_depfile(const compile_command& command, std::span<const job> jobs);

} // namespace shaderkit::cli
