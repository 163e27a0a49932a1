#include "glslang.hpp"

#include <cstring>
#include <fstream>

namespace shaderkit::test {
namespace {

void run_glslang(const std::string& source, const std::string& stage, const std::string& flags) {
    const std::string input = WORK_FOLDER "/shader." + stage, log = WORK_FOLDER "/glslang.log";
    std::ofstream(input, std::ios::binary) << source;
    const std::string command = "\"" GLSLANG "\" " + flags + " \"" + input + "\" > \"" + log + '"';
    const bool is_accepted = std::system(command.c_str()) == 0;
    REQUIRE_MESSAGE(is_accepted, read_file(log), source);
}

} // namespace

std::string read_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    REQUIRE_MESSAGE(file.is_open(), "cannot read ", path);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::uint32_t> spirv_of(const std::string& source, const std::string& stage, const std::string& flags) {
    const std::string output = WORK_FOLDER "/shader.spv";
    run_glslang(source, stage, flags + " -o \"" + output + '"');
    const std::string bytes = read_file(output);
    std::vector<std::uint32_t> words(bytes.size() / 4);
    std::memcpy(words.data(), bytes.data(), words.size() * 4);
    return words;
}

sample::sample(const std::string& stage, const std::string& source)
    : stage_(stage),
      words_(spirv_of(source.find("#version") == source.npos ? "#version 450\n" + source : source, stage)) {}

sample sample::of_case(const std::string& file_name) {
    return {file_name.substr(file_name.find('.') + 1), read_file(CASES_FOLDER "/" + file_name)};
}

sample sample::of_ir(const std::string& stage, const std::string& text) {
    sample made;
    made.stage_ = stage;
    made.ir_ = text;
    return made;
}

result<text_shader> sample::compile(const glsl_options& language, opt_level level) const {
    workspace scratch;
    options settings;
    settings.level = level;
    return ir_.empty() ? compile_to_glsl(scratch, words_, language, settings)
                       : compile_to_glsl(scratch, text_form(ir_), language, settings);
}

text_shader sample::translated(const glsl_options& language, opt_level level) const {
    const result<text_shader> printed = compile(language, level);
    if (!printed) FAIL(printed.error().message());
    if (language.dialect == glsl_dialect::vulkan)
        spirv_of(printed->text, stage_, "--target-env vulkan1.2");
    else
        run_glslang(printed->text, stage_, "");
    return *printed;
}

std::string sample::unchecked_text(const glsl_options& language) const {
    const result<text_shader> printed = compile(language, opt_level::speed);
    if (!printed) FAIL(printed.error().message());
    return printed->text;
}

std::string sample::refusal(const glsl_options& language) const {
    const result<text_shader> printed = compile(language, opt_level::speed);
    return printed ? "no error" : printed.error().message();
}

void check_has(const std::string& text, std::initializer_list<std::string_view> parts) {
    std::size_t from = 0;
    for (const std::string_view part : parts) {
        const std::size_t at = text.find(part, from);
        CHECK_MESSAGE(at != text.npos, "no `", std::string(part), "` in its place in:\n", text);
        if (at != text.npos) from = at + part.size();
    }
}

void check_lacks(const std::string& text, std::string_view part) {
    CHECK_MESSAGE(text.find(part) == text.npos, "`", std::string(part), "` in:\n", text);
}

} // namespace shaderkit::test
