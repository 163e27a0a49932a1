#include "jobs.hpp"

#include "../cook/pipeline_steps.hpp"
#include "../source/output_file.hpp"

#include <shaderkit/link.hpp>
#include <shaderkit/reflect.hpp>

#include <algorithm>

namespace shaderkit::cli {
namespace {

/// The stage that cannot even be read, or else all of them.
std::string culprit(workspace& scratch, const compile_command& command, std::span<const link_stage> stages) {
    options reading;
    reading.level = opt_level::none;
    reading.entry = command.settings.entry;
    std::string all;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        if (!compile(scratch, stages[i].spirv, reading)) return command.inputs[i];
        all += (i ? " + " : "") + command.inputs[i];
    }
    return all;
}

/// Writes nothing unless every stage can be translated.
exit_status write_stages(workspace& scratch, const compile_command& command, const linked_pipeline& linked,
                         std::span<const job> jobs) {
    std::vector<stage_mask> stages;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const result<reflection> described = reflect(scratch, linked.stages[i]);
        if (!described) return fail_input(jobs[i].source, described.error().message());
        stages.push_back(described->entry_points[0].stage);
    }
    std::vector<std::string> contents;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        compile_command for_stage = command;
        for_stage.target = cooking::target_for_stage(command.target, stages[i], stages);
        translation made = finish_output(scratch, linked.stages[i], for_stage, shader_name_of(jobs[i].source));
        if (!made) return fail_input(jobs[i].source, made.error().message());
        contents.push_back(std::move(made->text));
    }
    if (const result<void> created = io::create_folder(command.output); !created)
        return fail_input(io::text_of(command.output), created.error().message());
    for (std::size_t i = 0; i < jobs.size(); ++i)
        if (const result<void> written = io::write_whole_file(jobs[i].output, contents[i]); !written)
            return fail_input(jobs[i].source, written.error().message());
    return write_depfile(command, jobs);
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
    std::vector<job> jobs;
    for (const std::string& input : given.inputs) {
        result<loaded_shader> loaded = load_and_report(input, given.source);
        if (!loaded) continue;
        const std::filesystem::path output = output_for(given, shader_name_of(input));
        if (std::any_of(jobs.begin(), jobs.end(), [&](const job& other) { return other.output == output; }))
            return fail_input(input, "its output, " + io::text_of(output) + ", would also be that of another stage");
        if (const result<void> checked = check_output(output, *loaded); !checked)
            return fail_input(input, checked.error().message());
        modules.push_back(std::move(loaded->spirv));
        jobs.push_back({.source = input, .output = output, .inputs = loaded->files});
    }
    if (jobs.size() != given.inputs.size()) return exit_status::failed_input;

    std::vector<link_stage> stages(modules.size());
    for (std::size_t i = 0; i < stages.size(); ++i) stages[i].spirv = modules[i];
    workspace scratch;
    const result<linked_pipeline> linked = link(scratch, stages, given.settings);
    if (!linked) return fail_input(culprit(scratch, given, stages), linked.error().message());

    const exit_status status = write_stages(scratch, given, *linked, jobs);
    if (given.report && status == exit_status::success) print_report(linked->saved);
    return status;
}

} // namespace shaderkit::cli
