#include "peer.hpp"

namespace bench {

namespace {
constexpr spv_target_env environment = SPV_ENV_UNIVERSAL_1_6; // The default of the command-line tools.
}

peer::peer(goal wanted) : wanted_(wanted), optimizer_(environment) {
    optimizer_.SetMessageConsumer([](spv_message_level_t, const char*, const spv_position_t&, const char*) {});
    options_.set_run_validator(false);
}

void peer::prepare() {
    if (wanted_.strip) {
        optimizer_.RegisterPass(spvtools::CreateStripDebugInfoPass());
        optimizer_.RegisterPass(spvtools::CreateStripNonSemanticInfoPass());
    }
    if (wanted_.for_size)
        optimizer_.RegisterSizePasses();
    else
        optimizer_.RegisterPerformancePasses();
}

std::optional<std::vector<std::uint32_t>> peer::run(word_span module) {
    std::vector<std::uint32_t> out;
    if (!optimizer_.Run(module.data(), module.size(), &out, options_)) return std::nullopt;
    return out;
}

const char* peer::version() { return spvSoftwareVersionString(); }

std::string validation_error(word_span module) {
    std::string message;
    spvtools::SpirvTools tools(environment);
    tools.SetMessageConsumer([&](spv_message_level_t level, const char*, const spv_position_t&, const char* text) {
        if (level <= SPV_MSG_ERROR && message.empty()) message = text;
    });
    spvtools::ValidatorOptions options;
    options.SetScalarBlockLayout(true);
    options.SetWorkgroupScalarBlockLayout(true);
    if (tools.Validate(module.data(), module.size(), options)) return {};
    message = message.substr(0, message.find('\n'));
    return message.empty() ? "rejected by spirv-val" : message;
}

} // namespace bench
