#include "front_end.hpp"
#include "input_file.hpp"
#include "loading.hpp"
#include "paths.hpp"

#include <algorithm>

namespace shaderkit {
namespace source {
namespace {

error in_file(const std::string& path, const error& cause) {
    return {cause.code(), path + ": error: " + cause.message()};
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string_view without_parameters(std::string_view macro) { return macro.substr(0, macro.find('(')); }

/// Fills in what the file's name tells. If the language stays `by_name`, nothing says that it is source.
source_options resolved_for(const std::string& path, source_options settings) {
    std::filesystem::path name = io::path_of(path).filename();
    const std::string last = io::text_of(name.extension());
    const bool names_language = last == ".glsl" || last == ".hlsl";
    if (names_language) name = name.stem();
    if (settings.stage == stage_mask::none && name.has_extension())
        settings.stage = stage_named(io::text_of(name.extension()).substr(1));
    if (settings.language == source_language::by_name && last != ".spv" &&
        (names_language || settings.stage != stage_mask::none))
        settings.language = last == ".hlsl" ? source_language::hlsl : source_language::glsl;
    if (settings.environment == source_environment::automatic)
        settings.environment =
            settings.stage > stage_mask::compute ? source_environment::vulkan_1_2 : source_environment::vulkan_1_0;
    if (settings.entry.empty()) settings.entry = "main";

    std::vector<macro_definition> last_of_each;
    for (macro_definition& each : settings.defines) {
        std::erase_if(last_of_each, [&](const macro_definition& earlier) {
            return without_parameters(earlier.name) == without_parameters(each.name);
        });
        if (each.value) last_of_each.push_back(std::move(each));
    }
    settings.defines = std::move(last_of_each);
    return settings;
}

bool is_source(std::string_view content, const source_options& resolved) {
    return resolved.language != source_language::by_name && !io::is_spirv(content);
}

result<void> add_main_file(source_files& files, const std::string& path, std::string content,
                           const source_options& resolved) {
    if (!std::has_single_bit(static_cast<std::uint32_t>(resolved.stage)) || resolved.stage > stage_mask::callable)
        return error(error_code::invalid_option, "its name does not tell its stage: call it NAME.frag or "
                                                 "NAME.frag.hlsl, for example, or give the stage (--stage)");
    // glslang would take them, and give SPIR-V that is not valid.
    if (resolved.language == source_language::hlsl && resolved.stage > stage_mask::compute)
        return error(error_code::unsupported, std::string("glslang cannot compile HLSL for the ") +
                                                  stage_name(resolved.stage) + " stage; use DXC's SPIR-V");
    for (const macro_definition& each : resolved.defines)
        if (std::string cause = check_macro(each); !cause.empty())
            return error(error_code::invalid_option, std::move(cause));
    result<std::string> text = io::clean_text(std::move(content));
    if (!text) return text.error();
    files.add(path, io::text_of(io::path_of(path).filename()), *std::move(text));
    return {};
}

/// Splits "NAME:LINE: CAUSE" after the line, and gives the place by its path. Anything else is in the main file.
std::string take_place(std::string_view& message, const source_files& files) {
    for (std::size_t colon = message.find(':'); colon != std::string_view::npos; colon = message.find(':', colon + 1)) {
        const std::size_t end = message.find_first_not_of("0123456789", colon + 1);
        if (end == colon + 1 || end == std::string_view::npos || message[end] != ':') continue;
        const source_file* const file = files.named(message.substr(0, colon));
        std::string place = file ? file->path : std::string(message.substr(0, colon));
        place += message.substr(colon, end - colon);
        message.remove_prefix(end + 1);
        return place;
    }
    return files.all()[0].path;
}

/// glslang stops reading at the first error, and then complains of what it did not get to.
bool follows_from_stopping(std::string_view line) {
    constexpr std::string_view complaints[] = {"No code generated", "compilation terminated", "missing #endif",
                                               "directive cannot be preceded", "HLSL parsing failed"};
    return std::any_of(std::begin(complaints), std::end(complaints),
                       [&](std::string_view each) { return line.find(each) != std::string_view::npos; });
}

/// glslang's log in the form that editors follow.
std::string messages_of(std::string_view log, const source_files& files) {
    std::string messages;
    bool has_failed = false;
    for_each_line(log, [&](std::string_view line) {
        const bool is_warning = line.starts_with("WARNING: "), is_error = line.starts_with("ERROR: ");
        if (trimmed(line).empty() || (has_failed && follows_from_stopping(line))) return;
        has_failed |= is_error;
        if (!messages.empty()) messages += '\n';
        if (is_warning || is_error) {
            line.remove_prefix(line.find(' ') + 1);
            messages += take_place(line, files) + (is_warning ? ": warning: " : ": error: ");
            line = trimmed(line);
            if (line.starts_with("'' :")) line = trimmed(line.substr(4));
        }
        messages += line;
    });
    return messages;
}

result<loaded_shader> compile_text(const std::string& path, std::string content, const source_options& resolved,
                                   const file_opener& open) {
    source_files files(resolved.include_folders, open);
    if (const result<void> added = add_main_file(files, path, std::move(content), resolved); !added)
        return in_file(path, added.error());
    front_end_output output = run_front_end(files, resolved);
    std::string messages = messages_of(output.log, files);
    if (output.spirv.empty())
        return error(has_source_input() ? error_code::invalid_input : error_code::unsupported, std::move(messages));
    loaded_shader loaded{std::move(output.spirv), {}, std::move(messages), true};
    for (const source_file& each : files.all()) loaded.files.push_back(each.path);
    return loaded;
}

/// Without debug information, neither the layout nor the places of the lines reach the SPIR-V.
std::string without_layout(const std::string& preprocessed) {
    std::string code;
    for_each_line(preprocessed, [&](std::string_view line) {
        if (line = trimmed(line); !line.empty() && !line.starts_with("#line ")) code.append(line) += '\n';
    });
    // A string is printed without its escapes, so it may span lines.
    return code.find('"') == std::string::npos ? code : preprocessed;
}

/// glslang's preprocessor prints nothing for HLSL's 'c' and '\n'.
bool may_have_character_literal(std::string_view text) {
    for (std::size_t at = text.find('\''); at != std::string_view::npos; at = text.find('\'', at + 1))
        if (text.substr(at + 1).starts_with('\\') || text.substr(at + 1, 2).ends_with('\'')) return true;
    return false;
}

} // namespace

stage_mask stage_named(std::string_view word) {
    for (std::uint32_t bit = 0; bit < std::size(stage_names); ++bit)
        if (word == stage_names[bit] || word == stage_extensions[bit]) return stage_mask{1u << bit};
    return stage_mask::none;
}

std::string check_macro(const macro_definition& macro) {
    const std::string_view name = without_parameters(macro.name);
    const auto is_digit = [](char each) { return each >= '0' && each <= '9'; };
    const auto is_letter = [](char each) { return each == '_' || ((each | 0x20) >= 'a' && (each | 0x20) <= 'z'); };
    if (name.empty() || is_digit(name[0]) || (name.size() < macro.name.size() && !macro.name.ends_with(')')) ||
        !std::all_of(name.begin(), name.end(), [&](char each) { return is_letter(each) || is_digit(each); }))
        return "'" + macro.name + "' cannot be the name of a macro";
    const std::string line = macro.name + ' ' + macro.value.value_or("");
    if (line.find_first_of(std::string_view("\n\r\0", 3)) != std::string::npos || line.find("/*") != std::string::npos)
        return "the macro '" + std::string(name) + "' must be one line, without a block comment";
    return {};
}

result<loaded_shader> load(const std::string& path, const source_options& settings, const file_opener& open) {
    result<std::string> content = open(path);
    if (content && content->empty()) content = io::refusal("the file is empty");
    if (!content) return in_file(path, content.error());
    if (const source_options resolved = resolved_for(path, settings); is_source(*content, resolved))
        return compile_text(path, *std::move(content), resolved, open);
    auto words = io::spirv_of(*content);
    if (!words) return in_file(path, words.error());
    return loaded_shader{*std::move(words), {path}};
}

std::optional<std::string> essence_of(const std::string& path, const source_options& settings,
                                      const file_opener& open) {
    result<std::string> content = open(path);
    if (!content) return {};
    const source_options resolved = resolved_for(path, settings);
    if (!is_source(*content, resolved)) return *std::move(content);
    source_files files(resolved.include_folders, open);
    if (!add_main_file(files, path, *std::move(content), resolved)) return {};
    const std::optional<std::string> preprocessed = run_preprocessor(files, resolved);
    if (!preprocessed) return {};

    std::string essence;
    const auto add = [&](std::string_view field) { essence.append(field) += '\0'; };
    // Names every field, so that a new one cannot be forgotten here.
    const auto& [stage, language, environment, entry, defines, folders, read, debug_info, auto_bind, shifts] = resolved;
    for (const std::uint32_t number : {static_cast<std::uint32_t>(stage), static_cast<std::uint32_t>(language),
                                       static_cast<std::uint32_t>(environment), std::uint32_t{debug_info},
                                       std::uint32_t{auto_bind}, shifts.b, shifts.t, shifts.s, shifts.u})
        add(std::to_string(number));
    add(entry);
    add(debug_info ? *preprocessed : without_layout(*preprocessed));

    std::string written, macros;
    for (const source_file& each : files.all()) written.append(each.name + '\0').append(each.text) += '\0';
    for (const macro_definition& each : defines) macros += each.name + ' ' + *each.value + '\n';
    const bool is_lossy = language == source_language::hlsl && may_have_character_literal(written + macros);
    if (debug_info || is_lossy) add(written);
    if (is_lossy) add(macros);
    return essence;
}

} // namespace source

bool has_source_input() { return !source::front_end_version().empty(); }

result<loaded_shader> load_shader(const std::string& path, const source_options& settings) {
    return source::load(path, settings, source::opener_for(settings.read));
}

result<loaded_shader> compile_source(std::string_view text, const std::string& path, const source_options& settings) {
    source_options resolved = source::resolved_for(path, settings);
    if (resolved.language == source_language::by_name) resolved.language = source_language::glsl;
    return source::compile_text(path, std::string(text), resolved, source::opener_for(settings.read));
}

} // namespace shaderkit
