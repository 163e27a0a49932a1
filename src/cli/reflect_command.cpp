#include "commands.hpp"

#include "../cook/reflection_json.hpp"

namespace shaderkit::cli {
namespace {

result<reflection> describe(workspace& scratch, std::span<const std::uint32_t> words, const reflect_command& command) {
    options settings = command.modules.settings;
    if (!command.modules.names_optimisation && !settings.strip_unused) return reflect(scratch, words, settings);
    if (!command.modules.names_optimisation) settings.level = opt_level::none;
    const auto compiled = compile(scratch, words, settings);
    return compiled ? reflect(scratch, *compiled) : compiled.error();
}

result<reflected_file> describe(workspace& scratch, const std::string& file, std::span<const std::uint32_t> words,
                                const reflect_command& command) {
    result<reflection> module = describe(scratch, words, command);
    if (!module) return module.error();
    reflected_file described{file, *std::move(module), std::nullopt};
    const any_target& target = command.modules.target;
    if (std::holds_alternative<spirv_output>(target) || std::holds_alternative<ir_output>(target)) return described;
    result<text_shader> printed = translate(scratch, words, target, command.modules.settings);
    if (!printed) return printed.error();
    described.slots = std::move(printed->slots);
    return described;
}

} // namespace

exit_status run(const reflect_command& command) {
    workspace scratch;
    std::vector<reflected_file> files;
    for (const std::string& input : command.modules.inputs) {
        const result<loaded_shader> loaded = load_and_report(input, command.modules.source);
        if (!loaded) continue;
        result<reflected_file> described = describe(scratch, input, loaded->spirv, command);
        if (described)
            files.push_back(*std::move(described));
        else
            fail_input(input, described.error().message());
    }
    if (files.size() != command.modules.inputs.size()) return exit_status::failed_input;

    std::string text;
    if (files.size() == 1) {
        text = to_json(files[0]);
    } else {
        std::vector<reflection> modules;
        modules.reserve(files.size());
        for (const reflected_file& each : files) modules.push_back(each.module);
        const result<pipeline_layout> layout = merge_reflections(modules);
        if (!layout) return fail_input("the pipeline", layout.error().message());
        text = to_json(files, *layout);
    }
    if (std::puts(text.c_str()) >= 0 && std::fflush(stdout) == 0) return exit_status::success;
    return fail_input("standard output", "cannot write it");
}

} // namespace shaderkit::cli
