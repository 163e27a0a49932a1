// Makes output files on several threads, and reports on them in order.
#pragma once

#include "commands.hpp"

#include <shaderkit/module_size.hpp>

#include <chrono>
#include <functional>

namespace shaderkit::cli {

using translation = result<text_shader>;

struct job {
    std::filesystem::path source; ///< What messages call it.
    std::filesystem::path output;
    /// Empty while all is well.
    std::string failure = {};
    /// Empty for text.
    std::optional<module_size> before = {}, after = {};
    std::chrono::steady_clock::duration time = {};

    /// Runs and times `make`, and writes what it gives.
    void produce(const compile_command& command, const std::function<translation()>& make);
};

/// Creates the output folder, calls `work` with the position of each job that has not failed yet, and reports.
exit_status run_jobs(const compile_command& command, std::span<job> jobs,
                     const std::function<void(workspace&, std::size_t)>& work);

} // namespace shaderkit::cli
