#include "link_command.hpp"

#include "input_file.hpp"
#include "output_file.hpp"

#include <shaderkit/link.hpp>

#include <algorithm>

namespace shaderkit::cli {
namespace {

namespace fs = std::filesystem;

exit_status failure(const fs::path& file, const std::string& cause) {
    print_error(file, cause);
    return exit_status::failed_input;
}

/// The stage that cannot even be read, or else all of them.
fs::path culprit(workspace& scratch, const compile_command& command, std::span<const link_stage> stages) {
    options reading;
    reading.level = opt_level::none;
    reading.entry = command.settings.entry;
    std::string all;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        if (!compile(scratch, stages[i].spirv, reading)) return command.inputs[i];
        all += (i ? " + " : "") + command.inputs[i].string();
    }
    return all;
}

fs::path output_name(const fs::path& input) { return input.filename().replace_extension("spv"); }

exit_status write_stages(const compile_command& command, const fs::path& folder, const linked_pipeline& linked) {
    std::error_code problem;
    create_directories(folder, problem);
    if (problem) return failure(folder, "cannot create the folder: " + problem.message());
    for (std::size_t i = 0; i < linked.stages.size(); ++i) {
        const fs::path output = folder / output_name(command.inputs[i]);
        problem = write_whole_file(output, std::as_bytes(std::span(linked.stages[i])));
        if (problem) return failure(command.inputs[i], "cannot write " + output.string() + ": " + problem.message());
    }
    return exit_status::success;
}

/// Other targets are `compile`'s business, which gets the linked stages through a folder that then goes.
exit_status translate_stages(compile_command command, const linked_pipeline& linked) {
    const fs::path folder = command.output / output_name(command.inputs[0]).replace_extension("linking");
    exit_status status = write_stages(command, folder, linked);
    for (fs::path& input : command.inputs) input = folder / output_name(input);
    command.output_is_folder = true;
    command.report = false;
    command.settings = {};
    command.settings.level = opt_level::none;
    if (status == exit_status::success) status = run(command);
    std::error_code ignored;
    for (const fs::path& input : command.inputs) remove(input, ignored);
    remove(folder, ignored);
    return status;
}

void print_report(const link_savings& saved) {
    std::printf("%u -> %u IR instructions, %u -> %u locations, %u constant and %u duplicate components\n",
                saved.instructions.before, saved.instructions.after, saved.locations.before, saved.locations.after,
                saved.constants, saved.duplicates);
}

} // namespace

exit_status run(const link_command& command) {
    const compile_command& given = command.stages;
    std::vector<std::vector<std::uint32_t>> modules;
    std::vector<fs::path> outputs;
    for (const fs::path& input : given.inputs) {
        auto words = read_spirv_file(input);
        if (!words) return failure(input, words.error().message());
        modules.push_back(*std::move(words));
        const fs::path output = given.output / output_name(input);
        if (std::find(outputs.begin(), outputs.end(), output) != outputs.end())
            return failure(input, "its output, " + output.string() + ", would also be that of another stage");
        outputs.push_back(output);
    }

    std::vector<link_stage> stages(modules.size());
    for (std::size_t i = 0; i < stages.size(); ++i) stages[i].spirv = modules[i];
    const std::vector<std::string_view> pins(command.pins.begin(), command.pins.end());
    workspace scratch;
    const result<linked_pipeline> linked = link(scratch, stages, {given.settings, command.separable, pins});
    if (!linked) return failure(culprit(scratch, given, stages), linked.error().message());

    const exit_status status =
        given.format == target::spirv ? write_stages(given, given.output, *linked) : translate_stages(given, *linked);
    if (given.report && status == exit_status::success) print_report(linked->saved);
    return status;
}

} // namespace shaderkit::cli
