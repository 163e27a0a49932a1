// Hands a plan and its seeded inputs to a program that runs the "after" side through another API, and takes its results
// back. docs/harness.md describes the files.
#pragma once

#include "baseline.hpp"

#include <filesystem>

namespace harness {

/// Writes plan.json and inputs.bin.
void export_inputs(const std::filesystem::path& folder, const plan& with, const baseline& runs);

/// Reads results.bin: the memory after each of the runs. The regions that are not observed are left empty.
std::vector<memory> import_results(const std::filesystem::path& folder, const plan& with, const baseline& runs);

} // namespace harness
