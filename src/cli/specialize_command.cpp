#include "jobs.hpp"
#include "variants_file.hpp"

#include "../source/input_file.hpp"
#include "../source/output_file.hpp"

#include <shaderkit/prepared.hpp>

namespace shaderkit::cli {
namespace {

result<prepared_shader> load_prepared(const std::string& file, const compile_command& command) {
    const options plain, &settings = command.settings;
    if (settings.level != plain.level || settings.floats != plain.floats || settings.strip || command.strips_last ||
        settings.strip_unused || !settings.passes.empty() || !settings.entry.empty() || !settings.specs.empty())
        return error(error_code::invalid_option, "a prepared shader keeps the options that it was saved with");
    const result<std::string> saved = io::read_text_file(io::path_of(file));
    return saved ? prepared_shader::load(std::as_bytes(std::span(*saved))) : saved.error();
}

/// `--spec` is fixed while preparing, so that a saved shader has it too; `--freeze` waits for each variant's values.
result<prepared_shader> prepare(std::span<const std::uint32_t> words, options settings) {
    settings.freeze = false;
    workspace scratch;
    return prepared_shader::prepare(scratch, words, settings);
}

translation make_variant(workspace& scratch, const prepared_shader& shader, const named_variant& wanted,
                         const compile_command& command) {
    std::vector<spec_value> specs;
    specs.reserve(wanted.values.size());
    for (const auto& [constant, value] : wanted.values) specs.push_back({constant, value});
    const auto words = shader.specialize(scratch, {specs, command.settings.freeze});
    return words ? finish_output(scratch, *words, command, wanted.name) : words.error();
}

} // namespace

exit_status run(const specialize_command& command) {
    const compile_command& given = command.shader;
    const auto variants = command.variants.empty() ? std::vector<named_variant>() : read_variants(command.variants);
    if (!variants) return fail_input(command.variants, variants.error().message());
    const std::string& input = given.inputs[0];
    const bool is_saved = input.ends_with(".skps");
    const result<loaded_shader> loaded = is_saved ? loaded_shader{{}, {input}} : load_and_report(input, given.source);
    if (!loaded) return exit_status::failed_input;
    const result<prepared_shader> shader =
        is_saved ? load_prepared(input, given) : prepare(loaded->spirv, given.settings);
    if (!shader) return fail_input(input, shader.error().message());

    std::vector<job> jobs;
    for (const named_variant& each : *variants)
        jobs.push_back(
            {command.variants + ": " + each.name, output_for(given, each.name), false, {}, {command.variants}});
    if (!command.save_as.empty()) jobs.push_back({command.save_as, io::path_of(command.save_as)});
    for (const job& each : jobs)
        if (const result<void> checked = check_output(each.output, *loaded); !checked)
            return fail_input(input, checked.error().message());
    if (!command.save_as.empty()) {
        const std::vector<std::byte> saved = shader->save();
        const result<void> written =
            io::write_whole_file(jobs.back().output, {reinterpret_cast<const char*>(saved.data()), saved.size()});
        if (!written) return fail_input(command.save_as, written.error().message());
    }
    if (!command.variants.empty()) {
        const exit_status status =
            run_jobs(given, std::span(jobs).first(variants->size()), [&](workspace& scratch, std::size_t at) {
                jobs[at].produce(given, [&] { return make_variant(scratch, *shader, (*variants)[at], given); });
            });
        if (status != exit_status::success) return status;
    }
    if (jobs.empty()) return exit_status::success;
    jobs[0].inputs.insert(jobs[0].inputs.end(), loaded->files.begin(), loaded->files.end());
    return write_depfile(given, jobs);
}

} // namespace shaderkit::cli
