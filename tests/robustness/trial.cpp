#include "trial.hpp"

#include <shaderkit/shaderkit.hpp>

namespace shaderkit::test {
namespace {

verdict judge_refusal(const error& cause, std::size_t input_words, const options& chosen) {
    const bool blames_input = cause.code() == error_code::invalid_input || cause.code() == error_code::unsupported ||
                              cause.code() == error_code::limit_exceeded ||
                              (cause.code() == error_code::invalid_option && chosen.freeze); // A default may not fit.
    if (!blames_input || cause.message().empty()) return {false, "refused with: " + cause.message()};
    if (cause.word_offset() >= input_words) return {false, "the offset is outside the input: " + cause.message()};
    return {};
}

} // namespace

verdict try_input(workspace& scratch, std::span<const std::uint32_t> input, std::uint64_t variation) {
    options chosen;
    chosen.freeze = variation & 1;
    chosen.strip_unused = variation & 2;
    chosen.strip = variation % 5 == 4;
    chosen.floats = variation & 4 ? float_policy::fast : float_policy::standard;
    for (const opt_level level : {opt_level::none, opt_level::speed, opt_level::size}) {
        chosen.level = level;
        const char* stage = "after reading";
        const auto written = detail::run_job<spirv>(scratch, write_options{chosen.strip_unused}, [&](ir_module& ir) {
            read_spirv(ir, input, chosen);
            validate(ir);
            stage = "after optimising";
            detail::transform(ir, chosen);
            validate(ir);
        });
        if (written) continue;
        verdict refused = judge_refusal(written.error(), input.size(), chosen);
        if (!refused.fault.empty()) refused.fault.insert(0, std::string(stage) + ", ");
        return refused;
    }
    chosen.level = variation & 8 ? opt_level::none : opt_level::speed;
    const result<std::string> text = compile_to_ir(scratch, input, chosen);
    return {true, text ? "" : "only the text form is refused: " + text.error().message()};
}

} // namespace shaderkit::test
