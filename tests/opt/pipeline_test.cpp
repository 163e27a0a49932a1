#include "before_after.hpp"

#include <shaderkit/ir/print.hpp>
#include <shaderkit/pipeline.hpp>

namespace sk = shaderkit;
using sk::builder, sk::inst_view, sk::op, sk::op_set, sk::value;

namespace {

// The example of docs/embedding.md.
struct lower_int_sign {
    static constexpr op_set matches{op::isign};

    static value rewrite(builder& b, inst_view inst) {
        return b.sclamp(inst.arg(0), b.splat(inst.type, -1), b.splat(inst.type, 1));
    }
};

constexpr op saturate_int = sk::extra_op(0);

struct studio_config : sk::default_config {
    static constexpr bool track_debug = false;
    static constexpr std::array extra_ops{sk::op_info{"saturate_int", sk::trait::pure}};
};

struct use_studio_clamp {
    static constexpr op_set matches{op::sclamp};
    static value rewrite(builder& b, inst_view inst) { return b.emit(saturate_int, inst.type, {inst.arg(0)}); }
};

struct ir_text {
    using output = std::string;
    static const sk::ir_module* write(sk::ir_module& ir, const sk::write_options&) { return &ir; }
    static output keep(const sk::ir_module* ir) { return sk::to_text(*ir); }
};

struct refuse_all {
    static bool run(sk::ir_module& ir, const sk::build_settings&) {
        ir.home().fail(sk::error_code::unsupported, "not today");
    }
};

std::vector<std::uint32_t> module_with(const std::string& body) {
    sk::workspace scratch;
    const std::string text = sk::test::prelude + "function @main() {\n" + body + "\n}\n";
    return *sk::compile(scratch, sk::text_form(text), sk::test::at_level(sk::opt_level::none));
}

template <class... Steps>
std::string text_after(const std::string& body) {
    sk::workspace scratch;
    const auto output = sk::pipeline<Steps..., sk::emit<ir_text>>::run(scratch, module_with(body));
    return output ? *output : output.error().message();
}

bool mentions(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

const std::string takes_sign = "%n = load @n\n %s = isign %n\n store @count, %s";

} // namespace

TEST_CASE("a user's rewrite pass is a step like any other") {
    CHECK(mentions(text_after<>(takes_sign), "isign"));
    const std::string lowered = text_after<sk::speed_pipeline, lower_int_sign>(takes_sign);
    CHECK(mentions(lowered, "sclamp"));
    CHECK_FALSE(mentions(lowered, "isign"));
}

TEST_CASE("a fused pass sees what those before it built, and not what those after it do") {
    using studio = sk::module_config<studio_config>;
    CHECK(mentions(text_after<studio, sk::fused<lower_int_sign, use_studio_clamp>>(takes_sign), "saturate_int"));
    CHECK(mentions(text_after<studio, sk::fused<use_studio_clamp, lower_int_sign>>(takes_sign), "sclamp"));
}

TEST_CASE("SPIR-V refuses an engine's opcode by name") {
    sk::workspace scratch;
    using steps = sk::pipeline<sk::module_config<studio_config>, lower_int_sign, use_studio_clamp>;
    const auto output = steps::run(scratch, module_with(takes_sign));
    REQUIRE_FALSE(output);
    CHECK(output.error().code() == sk::error_code::unsupported);
    CHECK(mentions(output.error().message(), "saturate_int"));
}

TEST_CASE("a configuration without debug tracking reads no names") {
    CHECK(mentions(text_after<>(takes_sign), "@count"));
    CHECK_FALSE(mentions(text_after<sk::module_config<studio_config>>(takes_sign), "@count"));
}

TEST_CASE("a float policy holds for the passes after it") {
    const std::string times_zero = "%x = load @x\n %z = fmul %x, 0.0\n store @level, %z";
    using strict = sk::floats<sk::float_policy::strict>;
    CHECK(mentions(text_after<strict, sk::optimize<>>(times_zero), "fmul"));
    CHECK_FALSE(mentions(text_after<sk::optimize<>, strict>(times_zero), "fmul"));
}

TEST_CASE("a pass's failure is the pipeline's error") { CHECK(text_after<refuse_all>(takes_sign) == "not today"); }

TEST_CASE("a pipeline says whether it changed the module") {
    sk::workspace scratch;
    const std::vector<std::uint32_t> words = module_with("%n = load @n\n %s = iadd %n, 0u\n store @count, %s");
    bool first = false, second = true;
    REQUIRE(scratch.attempt([&] {
        sk::shader_module ir(scratch);
        sk::read_spirv(ir, words);
        first = sk::speed_pipeline::run(ir);
        second = sk::speed_pipeline::run(ir);
    }));
    CHECK(first);
    CHECK_FALSE(second);
}
