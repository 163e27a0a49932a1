#include "input_file.hpp"
#include "jobs.hpp"
#include "output_file.hpp"
#include "variants_file.hpp"

#include <shaderkit/prepared.hpp>

namespace shaderkit::cli {
namespace {

/// `--spec` is fixed while preparing, so that a saved shader has it too; `--freeze` waits for each variant's values.
result<prepared_shader> prepare(const std::filesystem::path& file, options settings) {
    if (file.extension() == ".skps") {
        const options plain;
        if (settings.level != plain.level || settings.floats != plain.floats || settings.strip ||
            settings.strip_unused || !settings.passes.empty() || !settings.entry.empty() || !settings.specs.empty())
            return error(error_code::invalid_option, "a prepared shader keeps the options that it was saved with");
        const result<std::string> saved = read_text_file(file);
        return saved ? prepared_shader::load(std::as_bytes(std::span(*saved))) : saved.error();
    }
    const auto words = read_spirv_file(file);
    settings.freeze = false;
    workspace scratch;
    return words ? prepared_shader::prepare(scratch, *words, settings) : words.error();
}

translation make_variant(workspace& scratch, const prepared_shader& shader, const named_variant& wanted,
                         const compile_command& command) {
    std::vector<spec_value> specs;
    specs.reserve(wanted.values.size());
    for (const auto& [constant, value] : wanted.values) specs.push_back({constant, value});
    const auto words = shader.specialize(scratch, {specs, command.settings.freeze});
    return words ? translate_finished(scratch, *words, command.target) : words.error();
}

} // namespace

exit_status run(const specialize_command& command) {
    const compile_command& given = command.shader;
    const auto variants = command.variants.empty() ? std::vector<named_variant>() : read_variants(command.variants);
    if (!variants) return fail_input(command.variants, variants.error().message());
    const result<prepared_shader> shader = prepare(given.inputs[0], given.settings);
    if (!shader) return fail_input(given.inputs[0], shader.error().message());
    if (!command.save_as.empty())
        if (const std::error_code problem = write_whole_file(command.save_as, shader->save()))
            return fail_input(command.save_as, "cannot write it: " + problem.message());
    if (command.variants.empty()) return exit_status::success;

    std::vector<job> jobs;
    jobs.reserve(variants->size());
    for (const named_variant& each : *variants)
        jobs.push_back({command.variants.string() + ": " + each.name,
                        given.output / (each.name + '.' + extension_of(given.target))});
    return run_jobs(given, jobs, [&](workspace& scratch, std::size_t at) {
        jobs[at].produce(given, [&] { return make_variant(scratch, *shader, (*variants)[at], given); });
    });
}

} // namespace shaderkit::cli
