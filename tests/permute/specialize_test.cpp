#include "samples.hpp"

#include <shaderkit/interpret/interpret.hpp>
#include <shaderkit/ir/validate.hpp>
#include <shaderkit/module_size.hpp>
#include <shaderkit/permute/bytes.hpp>
#include <shaderkit/read/spirv_reader.hpp>

#include <cstdlib>

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

using values = std::vector<spec_value>;

bool passes_spirv_val(const words& module) {
    const std::string file = BUILT_SHADERS "/variant.spv";
    std::ofstream(file, std::ios::binary)
        .write(reinterpret_cast<const char*>(module.data()), static_cast<std::streamsize>(module.size() * 4));
    return std::system(("spirv-val --target-env vulkan1.1 \"" + file + '"').c_str()) == 0;
}

/// Runs with results = 1 2 3..., scene = {mode 3, offset (5, 6), fog {7, true}} and draw = {mode 4, lane 1}.
words results_of(const words& module, const std::map<u32, u64>& driver_values = {}) {
    CHECK(passes_spirv_val(module));
    const auto bits = [](float number) { return std::bit_cast<u32>(number); };
    run_request request;
    request.specs = driver_values;
    request.buffers = {
        tracked_bytes::from_words(words{1, 2, 3, 4, 5, 6, 7}),
        tracked_bytes::from_words(words{3, 0, bits(5), bits(6), bits(7), 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})};
    request.bindings = {{0, 0, 0}, {0, 1, 1}};
    request.push_constants = tracked_bytes::from_words(words{4, 1});
    workspace scratch;
    shader_module* ir = nullptr;
    REQUIRE(scratch.attempt([&] {
        read_spirv(*(ir = &scratch.module_memory().make<shader_module>(scratch)), module);
        validate(*ir);
    }));
    const run_outcome outcome = value_of(interpret(*ir, request));
    words results;
    for (std::size_t at = 0; at < 7; ++at)
        results.push_back(static_cast<u32>(outcome.buffers[0].read(at * 4, 4).value()));
    return results;
}

/// Every route to a variant must give these results.
void check_results(const values& specs, bool freeze, const words& expected,
                   const std::map<u32, u64>& driver_values = {}) {
    workspace scratch;
    for (const opt_level level : {opt_level::none, opt_level::speed, opt_level::size}) {
        CAPTURE(static_cast<int>(level));
        options settings;
        settings.level = level;
        CHECK(results_of(value_of(prepared(settings).specialize(scratch, {specs, freeze})), driver_values) == expected);
        settings.specs = specs;
        settings.freeze = freeze;
        CHECK(results_of(value_of(compile(scratch, sample("uber.comp.spv"), settings)), driver_values) == expected);
    }
}

std::string refusal_of(const values& specs) {
    workspace scratch;
    const auto variant = prepared().specialize(scratch, {specs});
    REQUIRE_FALSE(variant);
    CHECK(variant.error().code() == error_code::invalid_option);
    return variant.error().message();
}

std::size_t count_opcode(const words& module, spv::opcode wanted) {
    std::size_t count = 0;
    for (std::size_t at = 5; at < module.size(); at += module[at] >> 16) count += (module[at] & 0xFFFF) == wanted;
    return count;
}

} // namespace

TEST_CASE("freezing gives the defaults") { check_results({}, true, {14, 100, 1, 11, 34, 6, 7}); }

TEST_CASE("constants of every type are fixed, by id or name, typed or as text") {
    const words expected{2030, 25, 4, 8, 34, 6, 7};
    check_results({{0, 4}, {1, 0x23u}, {2, 3}, {3, 2.5}, {4, true}, {5, std::int64_t{3} << 32}, {6, -5}}, false,
                  expected);
    check_results({{"0", "4"},
                   {"switches", "0x23"},
                   {"taps", "3"},
                   {"gain", "2.5"},
                   {"inverted", "true"},
                   {"wide", "12884901888"},
                   {"narrow", "-5"}},
                  false, expected);
}

TEST_CASE("constants that are left open still follow the driver, and fixed ones do not") {
    check_results({{"taps", 1}}, false, {1005, 10, 2, 11, 34, 6, 7}, {{0, 2}, {1, 0x12}, {2, 3}, {4, 1}});
}

TEST_CASE("a frozen variant has no constants, switches, loops or arrays left") {
    workspace scratch;
    const words variant = value_of(prepared().specialize(scratch, {values{{"switches", 2u}}, true}));
    for (const spv::opcode gone :
         {spv::op_spec_constant, spv::op_spec_constant_op, spv::op_loop_merge, spv::op_ext_inst, spv::op_type_array})
        CHECK_MESSAGE(count_opcode(variant, gone) == 0, gone);
}

TEST_CASE("members are fixed whatever the buffer holds, and the layout stays") {
    check_results({{"Scene.mode", 8u}, {"draw.mode", 1u}}, true, {14, 100, 1, 11, 81, 6, 7});
    check_results({{"offset", "20,30"}, {"scene.fog.density", 2.0}}, true, {14, 100, 1, 11, 34, 30, 2});
    check_results({{"fog.enabled", false}}, true, {14, 100, 1, 11, 34, 6, 99});
    workspace scratch;
    const words open = value_of(prepared().specialize(scratch, {}));
    const words fixed = value_of(prepared().specialize(scratch, {values{{"Scene.mode", 8u}}}));
    CHECK(count_opcode(fixed, spv::op_member_decorate) == count_opcode(open, spv::op_member_decorate));
    CHECK(count_opcode(fixed, spv::op_load) == count_opcode(open, spv::op_load) - 1);
}

TEST_CASE("a wrong name, type or range is an error that names it") {
    CHECK(refusal_of({{"tapz", 1}}) == "there is no specialisation constant or uniform member 'tapz'");
    CHECK(refusal_of({{77, 1}}) == "there is no specialisation constant with the id 77");
    CHECK(refusal_of({{"taps", 1.5}}) == "the value for 'taps' does not suit its type, 32-bit signed integer");
    CHECK(refusal_of({{3, true}}) == "the value for '3' does not suit its type, 32-bit float");
    CHECK(refusal_of({{"inverted", 1}}) == "the value for 'inverted' does not suit its type, boolean");
    CHECK(refusal_of({{"switches", -1}}) == "the value for 'switches' does not suit its type, 32-bit unsigned integer");
    CHECK(refusal_of({{"narrow", "40000"}}) == "the value for 'narrow' does not suit its type, 16-bit signed integer");
    CHECK(refusal_of({{"gain", 1e300}}) == "the value for 'gain' does not suit its type, 32-bit float");
    CHECK(refusal_of({{"offset", "1"}}) == "the value for 'offset' does not suit its type, 32-bit float vector");
    CHECK(refusal_of({{"mode", 1u}}).starts_with("'mode' names a member of several blocks"));
    CHECK(refusal_of({{"turn", 1.0}}) == "'turn' cannot be fixed: it is not a scalar or a vector");
    CHECK(refusal_of({{"taps", -1}}) == "an array's length is fixed at less than 1");
    CHECK(refusal_of({{0, 0}}) == "the workgroup size is fixed at less than 1");
}

TEST_CASE("a stripped shader is still specialised by name") {
    options settings;
    settings.strip = true;
    const values specs{{"taps", 1}, {"Scene.mode", 8u}};
    workspace scratch;
    const words variant = value_of(prepared(settings).specialize(scratch, {specs}));
    settings.specs = specs;
    for (const words& each : {variant, value_of(compile(scratch, sample("uber.comp.spv"), settings))}) {
        CHECK(count_opcode(each, spv::op_name) + count_opcode(each, spv::op_member_name) == 0);
        CHECK(results_of(each) == words{5, 100, 1, 11, 84, 6, 7});
    }
}

TEST_CASE("a feature switched off in the fragment stage takes its vertex work with it") {
    const words vertex = sample("lit.vert.spv"), fragment = sample("lit.frag.spv");
    const link_stage stages[] = {{vertex}, {fragment}};
    workspace scratch;
    const prepared_shader pipeline = value_of(prepared_shader::prepare(scratch, stages));
    const auto vertex_size = [&](bool normal_map) {
        const auto variant =
            value_of(pipeline.specialize_stages(scratch, {values{{"use_normal_map", normal_map}}, true}));
        CHECK((passes_spirv_val(variant[0]) && passes_spirv_val(variant[1])));
        return size_of(variant[0]).value().instructions;
    };
    CHECK(vertex_size(false) < vertex_size(true));
    CHECK_FALSE(pipeline.specialize(scratch, {}));
}

TEST_CASE("a loaded shader gives the very variants of the one that was saved") {
    const prepared_shader original = prepared(), loaded = value_of(prepared_shader::load(original.save()));
    const values specs{{"taps", 3}, {"offset", "1,2"}};
    workspace scratch;
    CHECK(loaded.identity() == original.identity());
    CHECK(value_of(loaded.specialize(scratch, {specs})) == value_of(original.specialize(scratch, {specs})));
}

TEST_CASE("a file of format version 1 loads") {
    const prepared_shader shader = value_of(prepared_shader::load(read_file<std::byte>(SOURCE_FOLDER "/uber.v1.skps")));
    workspace scratch;
    CHECK(results_of(value_of(shader.specialize(scratch, {values{{"taps", 3}}, true}))) ==
          words{30, 100, 1, 11, 34, 6, 7});
}

TEST_CASE("a saved shader that is cut short or has any byte changed is refused") {
    const std::vector<std::byte> saved = prepared().save();
    std::size_t loaded = 0;
    for (std::size_t at = 0; at < saved.size(); ++at) {
        std::vector<std::byte> damaged = saved;
        damaged[at] ^= std::byte{0x10};
        loaded += bool(prepared_shader::load(damaged)) + bool(prepared_shader::load(std::span(saved).first(at)));
    }
    CHECK(loaded == 0);
    std::vector<std::byte> newer = saved;
    newer[4] = std::byte{2};
    CHECK(prepared_shader::load(newer).error().message() ==
          "the prepared shader has format version 2; this build reads 1");
}

TEST_CASE("damage under a matching checksum gives an error or a usable shader") {
    const std::vector<std::byte> saved = prepared().save();
    workspace scratch;
    std::size_t refused = 0;
    for (std::size_t at = 0; at < saved.size() - sizeof(digest); at += at < 64 ? 1 : 5) {
        byte_writer forged{{saved.begin(), saved.end() - sizeof(digest)}};
        forged.bytes[at] ^= static_cast<std::byte>(1 << at % 7);
        forged.seal();
        const auto shader = prepared_shader::load(forged.bytes);
        refused += !shader || !shader->specialize_stages(scratch, {values{{"taps", 3}, {"fog.density", 1.0}}, true});
    }
    CHECK(refused > 100);
}
