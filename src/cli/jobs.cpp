#include "jobs.hpp"
#include "build_files.hpp"

#include "../cook/cpp_header.hpp"
#include "../cook/pipeline_steps.hpp"
#include "../cook/workspace_pool.hpp"
#include "../source/input_file.hpp"
#include "../source/loading.hpp"
#include "../source/output_file.hpp"

#include <shaderkit/reflect.hpp>

namespace shaderkit::cli {
namespace {

void print_report(const job& done) {
    const auto change = [&](std::size_t module_size::*measure) {
        const auto side = [&](const std::optional<module_size>& size) {
            return size ? std::to_string(*size.*measure) : "-";
        };
        return side(done.before) + " -> " + side(done.after);
    };
    std::printf("%s: %s instructions, %s bytes, %.0f us\n", done.source.c_str(),
                change(&module_size::instructions).c_str(), change(&module_size::bytes).c_str(),
                std::chrono::duration<double, std::micro>(done.time).count());
}

} // namespace

std::string shader_name_of(const std::string& input) {
    const std::filesystem::path name = io::path_of(input).filename();
    const bool keeps_extension =
        name.has_extension() && source::stage_named(io::text_of(name.extension()).substr(1)) != stage_mask::none;
    return io::text_of(keeps_extension ? name : name.stem());
}

std::filesystem::path output_for(const compile_command& command, const std::string& name) {
    return command.output /
           io::path_of(name + '.' + extension_of(command.target) + (command.writes_headers ? ".hpp" : ""));
}

result<void> check_output(const std::filesystem::path& output, const loaded_shader& input) {
    std::error_code absent;
    for (const std::string& file : input.files)
        if (input.was_source && equivalent(output, io::path_of(file), absent))
            return io::refusal("its output would replace the source " + file);
    return {};
}

translation finish_output(workspace& scratch, std::span<const std::uint32_t> spirv, const compile_command& command,
                          const std::string& name) {
    translation made = cooking::translate_last(scratch, spirv, command.target, command.strips_last);
    if (!made || !command.writes_headers) return made;
    const result<reflection> described = reflect(scratch, spirv);
    if (!described) return described.error();
    const bool is_spirv = std::holds_alternative<spirv_output>(command.target);
    return text_shader{cooking::header_of(command.header_namespace, name, *made, is_spirv, *described)};
}

void job::fail(const std::string& cause) {
    has_failed = true;
    messages.push_back(error_line(source, cause));
}

void job::produce(const compile_command& command, const std::function<translation()>& make) {
    const auto start = std::chrono::steady_clock::now();
    const translation made = make();
    time = std::chrono::steady_clock::now() - start;
    const result<void> written = made ? io::write_whole_file(output, made->text) : made.error();
    if (!written) return fail(written.error().message());
    if (command.report && io::is_spirv(made->text)) after = size_of(*io::spirv_of(made->text));
}

exit_status run_jobs(const compile_command& command, std::span<job> jobs,
                     const std::function<void(workspace&, std::size_t)>& work) {
    if (command.output_is_folder)
        if (const result<void> created = io::create_folder(command.output); !created)
            return fail_input(io::text_of(command.output), created.error().message());
    cooking::workspace_pool workspaces;
    on_threads(command.threads)(jobs.size(), [&](std::size_t at) {
        if (!jobs[at].has_failed) workspaces.lend([&](workspace& scratch) { work(scratch, at); });
    });

    // Only now, so that the order does not depend on the threads.
    exit_status status = exit_status::success;
    for (const job& done : jobs) {
        for (const std::string& each : done.messages) print_messages(each);
        if (done.has_failed)
            status = exit_status::failed_input;
        else if (command.report)
            print_report(done);
    }
    return status;
}

exit_status write_depfile(const compile_command& command, std::span<const job> jobs) {
    std::vector<std::filesystem::path> outputs;
    std::vector<std::string> inputs;
    for (const job& done : jobs) {
        outputs.push_back(done.output);
        inputs.insert(inputs.end(), done.inputs.begin(), done.inputs.end());
    }
    return write_depfile(command, outputs, std::move(inputs));
}

} // namespace shaderkit::cli
