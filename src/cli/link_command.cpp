#include "link_command.hpp"

#include "input_file.hpp"
#include "output_file.hpp"

#include <shaderkit/link.hpp>

#include <algorithm>

namespace shaderkit::cli {
namespace {

namespace fs = std::filesystem;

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

/// Writes nothing unless every stage can be translated.
exit_status write_stages(workspace& scratch, const compile_command& command, const linked_pipeline& linked,
                         std::span<const fs::path> outputs) {
    std::vector<std::string> contents;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        result<text_shader> translated = translate_finished(scratch, linked.stages[i], command.target);
        if (!translated) return fail_input(command.inputs[i], translated.error().message());
        contents.push_back(std::move(translated->text));
    }
    std::error_code problem;
    create_directories(command.output, problem);
    if (problem) return fail_input(command.output, "cannot create the folder: " + problem.message());
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        problem = write_whole_file(outputs[i], std::as_bytes(std::span(contents[i])));
        if (problem)
            return fail_input(command.inputs[i], "cannot write " + outputs[i].string() + ": " + problem.message());
    }
    return exit_status::success;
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
        if (!words) return fail_input(input, words.error().message());
        modules.push_back(*std::move(words));
        const fs::path output = given.output / input.filename().replace_extension(extension_of(given.target));
        if (std::find(outputs.begin(), outputs.end(), output) != outputs.end())
            return fail_input(input, "its output, " + output.string() + ", would also be that of another stage");
        outputs.push_back(output);
    }

    std::vector<link_stage> stages(modules.size());
    for (std::size_t i = 0; i < stages.size(); ++i) stages[i].spirv = modules[i];
    const std::vector<std::string_view> pins(command.pins.begin(), command.pins.end());
    workspace scratch;
    const result<linked_pipeline> linked = link(scratch, stages, {given.settings, command.separable, pins});
    if (!linked) return fail_input(culprit(scratch, given, stages), linked.error().message());

    const exit_status status = write_stages(scratch, given, *linked, outputs);
    if (given.report && status == exit_status::success) print_report(linked->saved);
    return status;
}

} // namespace shaderkit::cli
