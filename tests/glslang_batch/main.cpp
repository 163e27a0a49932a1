// Compiles GLSL or HLSL to validated SPIR-V, many programs to a process. glslangValidator spends about 70 ms on each
// stage's built-in declarations and links all that it is given; here they are set up once.
//
// Each line of standard input is a job: ENVIRONMENT, then files whose extensions name their stages, separated by tabs.
// The files are linked, and each stage goes to STAGE.spv beside the first. The answer is one line: "ok", or the cause.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv-tools/optimizer.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <list>
#include <map>
#include <sstream>

namespace {

namespace fs = std::filesystem;

struct environment {
    glslang::EShClient client;
    glslang::EShTargetClientVersion version;
    glslang::EShTargetLanguageVersion spirv;
    spv_target_env validator;
    bool is_hlsl = false;

    bool is_vulkan() const { return client == glslang::EShClientVulkan; }
    EShMessages rules() const {
        const unsigned language =
            is_hlsl ? EShMsgReadHlsl | EShMsgHlslOffsets | EShMsgHlslEnable16BitTypes : EShMsgDefault;
        return EShMessages(EShMsgSpvRules | (is_vulkan() ? EShMsgVulkanRules : EShMsgDefault) | language);
    }
};

const std::map<std::string, environment> environments = [] {
    using namespace glslang;
    return std::map<std::string, environment>{
        {"opengl4.5", {EShClientOpenGL, EShTargetOpenGL_450, EShTargetSpv_1_0, SPV_ENV_OPENGL_4_5}},
        {"vulkan1.1", {EShClientVulkan, EShTargetVulkan_1_1, EShTargetSpv_1_3, SPV_ENV_VULKAN_1_1}},
        {"vulkan1.2", {EShClientVulkan, EShTargetVulkan_1_2, EShTargetSpv_1_5, SPV_ENV_VULKAN_1_2}},
        {"hlsl1.1", {EShClientVulkan, EShTargetVulkan_1_1, EShTargetSpv_1_3, SPV_ENV_VULKAN_1_1, true}},
        // Here `discard` demotes, as Direct3D's does, but glslang 12 declares invalid storage buffers.
        {"hlsl1.3", {EShClientVulkan, EShTargetVulkan_1_3, EShTargetSpv_1_6, SPV_ENV_VULKAN_1_3, true}},
        {"vulkan1.3", {EShClientVulkan, EShTargetVulkan_1_3, EShTargetSpv_1_6, SPV_ENV_VULKAN_1_3}}};
}();

const std::map<std::string, EShLanguage> stages{
    {".vert", EShLangVertex},    {".tesc", EShLangTessControl}, {".tese", EShLangTessEvaluation},
    {".geom", EShLangGeometry},  {".frag", EShLangFragment},    {".comp", EShLangCompute},
    {".task", EShLangTask},      {".mesh", EShLangMesh},        {".rgen", EShLangRayGen},
    {".rint", EShLangIntersect}, {".rahit", EShLangAnyHit},     {".rchit", EShLangClosestHit},
    {".rmiss", EShLangMiss},     {".rcall", EShLangCallable}};

/// glslang's defaults are the least that a driver may offer; the driver has the last word.
const TBuiltInResource limits = [] {
    TBuiltInResource raised = *GetDefaultResources();
    raised.maxAtomicCounterBindings = 16;
    raised.maxCombinedTextureImageUnits = 192;
    raised.maxComputeWorkGroupSizeZ = 1024;
    return raised;
}();

void parse(glslang::TShader& shader, const fs::path& file, const environment& target) {
    std::ifstream stream(file);
    if (!stream) throw std::runtime_error("cannot read " + file.string());
    const std::string text(std::istreambuf_iterator<char>(stream), {});
    const char* const source = text.c_str();
    shader.setStrings(&source, 1);
    if (target.is_hlsl) { // As near to Direct3D as it gets.
        shader.setEntryPoint("main");
        shader.setDxPositionW(true);
        shader.setNanMinMaxClamp(true);
        shader.setNoStorageFormat(true);
    }
    shader.setEnvInput(target.is_hlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, shader.getStage(),
                       target.client, 100);
    shader.setEnvClient(target.client, target.version);
    shader.setEnvTarget(glslang::EShTargetSpv, target.spirv);
    shader.setAutoMapLocations(!target.is_vulkan());
    shader.setAutoMapBindings(!target.is_vulkan());
    if (!shader.parse(&limits, 100, false, target.rules()))
        throw std::runtime_error(std::string("glslang: ") + shader.getInfoLog());
}

/// Empty if the module is valid.
std::string validate(const std::vector<unsigned>& words, const environment& target) {
    std::string complaint;
    spvtools::SpirvTools tools(target.validator);
    tools.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, const char* message) { complaint += message; });
    spvtools::ValidatorOptions options;
    options.SetScalarBlockLayout(target.is_vulkan());
    options.SetFriendlyNames(false);
    return tools.Validate(words.data(), words.size(), options) ? "" : "spirv-val: " + complaint;
}

/// The HLSL front end copies textures between variables, and leaves it to these passes to undo that.
void legalise(std::vector<unsigned>& words, const environment& target) {
    spvtools::Optimizer optimiser(target.validator);
    optimiser.SetMessageConsumer([](spv_message_level_t, const char*, const spv_position_t&, const char*) {});
    spvtools::OptimizerOptions options;
    options.set_run_validator(false);
    optimiser.RegisterLegalizationPasses().Run(words.data(), words.size(), &words, options);
}

std::string run_job(const std::string& line) {
    std::istringstream fields(line);
    std::string field;
    std::getline(fields, field, '\t');
    const environment& target = environments.at(field);
    std::list<glslang::TShader> shaders;
    glslang::TProgram program;
    fs::path folder;
    while (std::getline(fields, field, '\t')) {
        const fs::path file = field;
        if (shaders.empty()) folder = file.parent_path();
        program.addShader(&shaders.emplace_back(stages.at(file.extension().string())));
        parse(shaders.back(), file, target);
    }
    if (!program.link(target.rules()) || !program.mapIO()) return std::string("glslang: ") + program.getInfoLog();
    for (const auto& [extension, stage] : stages) {
        if (!program.getIntermediate(stage)) continue;
        std::vector<unsigned> words;
        glslang::GlslangToSpv(*program.getIntermediate(stage), words);
        if (target.is_hlsl && !validate(words, target).empty()) legalise(words, target);
        std::ofstream(folder / (extension.substr(1) + ".spv"), std::ios::binary)
            .write(reinterpret_cast<const char*>(words.data()), static_cast<std::streamsize>(words.size() * 4));
        if (std::string complaint = validate(words, target); !complaint.empty()) return complaint;
    }
    return "ok";
}

} // namespace

int main() {
    glslang::InitializeProcess();
    for (std::string line, answer; std::getline(std::cin, line);) {
        try {
            answer = run_job(line);
        } catch (const std::exception& failure) {
            answer = failure.what();
        }
        std::replace(answer.begin(), answer.end(), '\n', ' ');
        std::cout << "answer " << answer << std::endl;
    }
    glslang::FinalizeProcess();
}
