#include "reflect_command.hpp"
#include "input_file.hpp"
#include "reflection_json.hpp"

namespace shaderkit::cli {
namespace {

result<reflection> describe(workspace& scratch, std::span<const std::uint32_t> words, const reflect_command& command) {
    options settings = command.modules.settings;
    if (!command.optimises && !settings.strip_unused) return reflect(scratch, words, settings);
    if (!command.optimises) settings.level = opt_level::none;
    const auto compiled = compile(scratch, words, settings);
    return compiled ? reflect(scratch, *compiled) : compiled.error();
}

result<reflected_file> describe(workspace& scratch, const std::filesystem::path& file, const reflect_command& command) {
    const auto words = read_spirv_file(file);
    if (!words) return words.error();
    result<reflection> module = describe(scratch, *words, command);
    if (!module) return module.error();
    reflected_file described{file.string(), *std::move(module), std::nullopt};
    const any_target& target = command.modules.target;
    if (std::holds_alternative<spirv_output>(target) || std::holds_alternative<ir_output>(target)) return described;
    result<text_shader> printed = translate(scratch, *words, target, command.modules.settings);
    if (!printed) return printed.error();
    described.slots = std::move(printed->slots);
    return described;
}

} // namespace

exit_status run(const reflect_command& command) {
    workspace scratch;
    std::vector<reflected_file> files;
    for (const std::filesystem::path& input : command.modules.inputs) {
        result<reflected_file> described = describe(scratch, input, command);
        if (described)
            files.push_back(*std::move(described));
        else
            print_error(input, described.error().message());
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
        if (!layout) {
            print_error("the pipeline", layout.error().message());
            return exit_status::failed_input;
        }
        text = to_json(files, *layout);
    }
    if (std::puts(text.c_str()) >= 0 && std::fflush(stdout) == 0) return exit_status::success;
    print_error("standard output", "cannot write it");
    return exit_status::failed_input;
}

} // namespace shaderkit::cli
