#include "front_end.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
// An installed glslang has the first, and its source tree the second.
#if __has_include(<glslang/SPIRV/GlslangToSpv.h>)
#include <glslang/SPIRV/GlslangToSpv.h>
#else
#include <SPIRV/GlslangToSpv.h>
#endif

namespace shaderkit::source {
namespace {

/// In the order of `stage_mask`'s bits.
constexpr EShLanguage glslang_stages[] = {EShLangVertex,    EShLangTessControl, EShLangTessEvaluation, EShLangGeometry,
                                          EShLangFragment,  EShLangCompute,     EShLangTask,           EShLangMesh,
                                          EShLangRayGen,    EShLangAnyHit,      EShLangClosestHit,     EShLangMiss,
                                          EShLangIntersect, EShLangCallable};

struct client_api {
    glslang::EShClient client;
    glslang::EShTargetClientVersion version;
    glslang::EShTargetLanguageVersion spirv;
};

client_api api_of(source_environment environment) {
    using namespace glslang;
    switch (environment) {
    case source_environment::vulkan_1_1: return {EShClientVulkan, EShTargetVulkan_1_1, EShTargetSpv_1_3};
    case source_environment::vulkan_1_2: return {EShClientVulkan, EShTargetVulkan_1_2, EShTargetSpv_1_5};
    case source_environment::vulkan_1_3: return {EShClientVulkan, EShTargetVulkan_1_3, EShTargetSpv_1_6};
    case source_environment::opengl: return {EShClientOpenGL, EShTargetOpenGL_450, EShTargetSpv_1_0};
    default: return {EShClientVulkan, EShTargetVulkan_1_0, EShTargetSpv_1_0};
    }
}

/// glslang keeps its tables of built-ins, which take as long as dozens of shaders to make, while it has a client. So
/// this one never leaves, and an engine that also uses glslang may come and go.
void start_glslang_once() { [[maybe_unused]] static const bool started = glslang::InitializeProcess(); }

class includer final : public glslang::TShader::Includer {
public:
    explicit includer(source_files& files) : files_(files) {}

    /// Where this fails, glslang asks `includeSystem` next and reports what that says.
    IncludeResult* includeLocal(const char* written, const char* from, std::size_t depth) override {
        return answer(*(local_ = files_.include(written, from, depth)));
    }
    IncludeResult* includeSystem(const char* written, const char*, std::size_t depth) override {
        return answer(local_ && !*local_ ? *std::exchange(local_, {}) : files_.include(written, {}, depth));
    }
    void releaseInclude(IncludeResult*) override {}

private:
    IncludeResult* answer(const result<const source_file*>& found) {
        const std::string& text = found ? (*found)->text : failures_.emplace_back(found.error().message());
        return &answers_.emplace_back(found ? (*found)->name : "", text.data(), text.size(), nullptr);
    }

    source_files& files_;
    std::optional<result<const source_file*>> local_;
    std::deque<std::string> failures_;
    std::deque<IncludeResult> answers_;
};

/// A shader that is ready to be parsed or preprocessed. glslang points into it, so it must stay where it is.
class glslang_job {
public:
    glslang_job(source_files& files, const source_options& settings)
        : settings_(settings), includes_(files), text_(files.all()[0].text.c_str()), name_(files.all()[0].name.c_str()),
          shader_(glslang_stages[std::countr_zero(static_cast<std::uint32_t>(settings.stage))]) {
        const bool is_hlsl = settings.language == source_language::hlsl;
        const client_api api = api_of(settings.environment);
        messages_ = EShMessages(EShMsgSpvRules | (api.client == glslang::EShClientVulkan ? EShMsgVulkanRules : 0u) |
                                (is_hlsl ? EShMsgReadHlsl : 0u) | (settings.debug_info ? EShMsgDebugInfo : 0u));
        if (!is_hlsl) preamble_ = "#extension GL_GOOGLE_include_directive : enable\n";
        for (const auto& [name, value] : settings.defines)
            preamble_.append("#define ").append(name).append(" ").append(*value).append(" \n");
        shader_.setPreamble(preamble_.c_str());
        shader_.setStringsWithLengthsAndNames(&text_, nullptr, &name_, 1);
        shader_.setEnvInput(is_hlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, shader_.getStage(), api.client,
                            100);
        shader_.setEnvClient(api.client, api.version);
        // glslang gives HLSL's buffers a decoration that SPIR-V 1.4 has dropped.
        shader_.setEnvTarget(glslang::EShTargetSpv,
                             is_hlsl ? std::min(api.spirv, glslang::EShTargetSpv_1_3) : api.spirv);
        shader_.setAutoMapBindings(settings.auto_bind);
        shader_.setAutoMapLocations(settings.auto_bind);
        if (is_hlsl) set_up_hlsl();
    }

    std::optional<std::string> preprocess() {
        std::string text;
        if (!shader_.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, messages_, &text, includes_))
            return {};
        return text;
    }

    front_end_output compile() {
        const bool is_parsed = shader_.parse(GetDefaultResources(), 100, false, messages_, includes_);
        front_end_output output{{}, shader_.getInfoLog()};
        if (!is_parsed) return output;
        glslang::TProgram program;
        program.addShader(&shader_);
        const bool is_linked = program.link(messages_) && program.mapIO();
        output.log += program.getInfoLog();
        if (!is_linked) return output;

        glslang::SpvOptions generating;
        generating.generateDebugInfo = settings_.debug_info;
        spv::SpvBuildLogger logger;
        glslang::GlslangToSpv(*program.getIntermediate(shader_.getStage()), output.spirv, &logger, &generating);
        const std::string complaints = logger.getAllMessages();
        // glslang goes on after these, and leaves out what it could not translate.
        if (complaints.find("Missing functionality") != std::string::npos ||
            complaints.find("error: ") != std::string::npos)
            return {{}, output.log + "ERROR: " + complaints};
        // For HLSL, it only warns of this.
        if (output.log.find("Entry point not found") != std::string::npos)
            return {{}, "ERROR: there is no entry function named '" + settings_.entry + "'"};
        return output;
    }

private:
    void set_up_hlsl() {
        shader_.setEntryPoint(settings_.entry.c_str());
#ifdef ENABLE_HLSL
        shader_.setHlslIoMapping(true);
#endif
        shader_.setShiftBinding(glslang::EResUbo, settings_.shifts.b);
        shader_.setShiftBinding(glslang::EResTexture, settings_.shifts.t);
        shader_.setShiftBinding(glslang::EResSampler, settings_.shifts.s);
        shader_.setShiftBinding(glslang::EResUav, settings_.shifts.u);
    }

    const source_options& settings_;
    includer includes_;
    const char *text_, *name_;
    std::string preamble_;
    EShMessages messages_;
    glslang::TShader shader_;
};

} // namespace

std::string front_end_version() {
    const glslang::Version built = glslang::GetVersion();
    return std::to_string(built.major) + '.' + std::to_string(built.minor) + '.' + std::to_string(built.patch);
}

front_end_output run_front_end(source_files& files, const source_options& settings) {
    start_glslang_once();
    return glslang_job(files, settings).compile();
}

std::optional<std::string> run_preprocessor(source_files& files, const source_options& settings) {
    start_glslang_once();
    return glslang_job(files, settings).preprocess();
}

} // namespace shaderkit::source
