#include "jobs.hpp"

#include "../source/input_file.hpp"

#include <unordered_map>

namespace shaderkit::cli {
namespace {

std::vector<job> plan_jobs(const compile_command& command) {
    std::vector<job> jobs;
    std::unordered_map<std::string, std::size_t> first_writer;
    for (const std::string& input : command.inputs) {
        job& added = jobs.emplace_back(job{input, command.output});
        if (!command.output_is_folder || !io::path_of(input).has_filename()) continue;
        added.output = output_for(command, shader_name_of(input));
        const auto [writer, is_first] = first_writer.emplace(io::text_of(added.output), jobs.size() - 1);
        if (is_first) continue;
        // Neither is written: the output may be the other one itself.
        job& other = jobs[writer->second];
        const std::string clash = "its output, " + writer->first + ", would also be that of ";
        added.fail(clash + other.source);
        if (!other.has_failed) other.fail(clash + added.source);
    }
    return jobs;
}

template <class Input>
translation compile_input(workspace& scratch, const Input& input, const job& work, const compile_command& command) {
    if (!command.writes_headers) return translate(scratch, input, command.target, command.settings);
    const auto words = compile(scratch, input, command.settings);
    return words ? finish_output(scratch, *words, command, shader_name_of(work.source)) : words.error();
}

void compile_file(workspace& scratch, job& work, const compile_command& command) {
    if (work.source.ends_with(".ir")) {
        work.inputs = {work.source};
        const auto text = io::read_text_file(io::path_of(work.source));
        return work.produce(
            command, [&] { return text ? compile_input(scratch, text_form(*text), work, command) : text.error(); });
    }
    const result<loaded_shader> loaded = load_shader(work.source, command.source);
    work.messages.push_back(loaded ? loaded->warnings : loaded.error().message());
    work.has_failed = !loaded;
    if (!loaded) return;
    if (const result<void> checked = check_output(work.output, *loaded); !checked)
        return work.fail(checked.error().message());
    work.inputs = loaded->files;
    if (command.report) work.before = size_of(loaded->spirv);
    work.produce(command, [&] { return compile_input(scratch, loaded->spirv, work, command); });
}

} // namespace

exit_status run(const compile_command& command) {
    std::vector<job> jobs = plan_jobs(command);
    const exit_status status =
        run_jobs(command, jobs, [&](workspace& scratch, std::size_t at) { compile_file(scratch, jobs[at], command); });
    return status == exit_status::success ? write_depfile(command, jobs) : status;
}

} // namespace shaderkit::cli
