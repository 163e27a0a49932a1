#include "input_file.hpp"
#include "jobs.hpp"

#include <unordered_map>

namespace shaderkit::cli {
namespace {

namespace fs = std::filesystem;

std::vector<job> plan_jobs(const compile_command& command) {
    std::vector<job> jobs;
    std::unordered_map<std::string, std::size_t> first_writer;
    for (const fs::path& input : command.inputs) {
        job& added = jobs.emplace_back(job{input, command.output});
        if (!command.output_is_folder || !input.has_filename()) continue;
        added.output /= input.filename().replace_extension(extension_of(command.target));
        const auto [writer, is_first] = first_writer.emplace(added.output.string(), jobs.size() - 1);
        if (is_first) continue;
        // Neither is written: the output may be the other one itself.
        job& other = jobs[writer->second];
        const std::string clash = "its output, " + added.output.string() + ", would also be that of ";
        added.failure = clash + other.source.string();
        other.failure = clash + added.source.string();
    }
    return jobs;
}

void compile_file(workspace& scratch, job& work, const compile_command& command) {
    if (work.source.extension() == ".ir") {
        const auto text = read_text_file(work.source);
        return work.produce(command, [&] {
            return text ? translate(scratch, text_form(*text), command.target, command.settings) : text.error();
        });
    }
    const auto words = read_spirv_file(work.source);
    if (words && command.report) work.before = size_of(*words);
    work.produce(command,
                 [&] { return words ? translate(scratch, *words, command.target, command.settings) : words.error(); });
}

} // namespace

exit_status run(const compile_command& command) {
    std::vector<job> jobs = plan_jobs(command);
    return run_jobs(command, jobs,
                    [&](workspace& scratch, std::size_t at) { compile_file(scratch, jobs[at], command); });
}

} // namespace shaderkit::cli
