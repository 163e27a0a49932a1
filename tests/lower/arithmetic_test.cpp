// Each lowered operation against the original, in the interpreter, on edge and random inputs.
#include "../eval/sample_numbers.hpp"
#include "subject.hpp"

#include <shaderkit/ir/target_options.hpp>

#include <doctest/doctest.h>

#include <cmath>

namespace shaderkit::test {
namespace {

using type_list = std::vector<std::string>;

/// A fragment shader that computes `%r` from the inputs `%a`, `%b`...
std::string shader(const std::string& result, const type_list& inputs, const std::string& code) {
    std::string listed, declared, loads;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const std::string name(1, static_cast<char>('a' + i));
        listed += ", @" + name;
        declared += "@" + name + ": ptr<Input, " + inputs[i] + "> = variable [Location(";
        declared += std::to_string(i * 8) + ")]\n";
        loads += "%" + name;
        loads += " = load @" + name + "\n";
    }
    return "version 1.4\ncapability Int8\ncapability Int16\ncapability Int64\ncapability Float16\ncapability Float64\n"
           "entry_point Fragment, @main, \"main\", @r" +
           listed + "\n" + declared + "@r: ptr<Output, " + result + "> = variable [Location(0)]\nfunction @main() {\n" +
           loads + code + "\nstore @r, %r\n}\n";
}

/// The scalars of a type, in order.
std::vector<type_info> scalars_of(const ir_module& ir, type_id type) {
    if (ir.info(type).lanes == 1) return {ir.info(type)};
    std::vector<type_info> all;
    for (u32 i = 0; i < ir.info(type).count; ++i)
        for (const type_info& scalar : scalars_of(ir, ir.part_type(type, i))) all.push_back(scalar);
    return all;
}

u32 bytes_of(const type_info& scalar) { return scalar.width == 1 ? 4 : scalar.width / 8u; }

std::vector<std::vector<type_info>> variables_of(const ir_module& ir, spv::storage_class storage) {
    std::vector<std::vector<type_info>> found;
    for (const inst& each : ir.globals.insts)
        if (each.code == op::variable && ir.info(each.type).storage() == storage)
            found.push_back(scalars_of(ir, ir.info(each.type).element));
    return found;
}

u64 sample(const type_info& scalar, sampler& random, bool moderate) {
    if (scalar.scalar != scalar_kind::real) return random.integer(scalar.width);
    if (random.one_in(12)) return 0;
    if (moderate) return random.moderate_float(scalar.width);
    // Around what a 16-bit float can hold, for packing.
    if (scalar.width == 32 && random.one_in(3))
        return (eval::soft_float::from_bits(random.real(16), 16).bits(32) +
                random.among<u64>({0, 0xFFF, 0x1000, 0x1001})) &
               0xFFFFFFFF;
    return random.real(scalar.width);
}

run_request sample_request(const ir_module& ir, sampler& random, bool moderate) {
    run_request request;
    for (const std::vector<type_info>& input : variables_of(ir, spv::storage_class::input)) {
        tracked_bytes bytes(input.size() * bytes_of(input[0]));
        for (std::size_t i = 0; i < input.size(); ++i)
            bytes.write(i * bytes_of(input[0]), bytes_of(input[0]), sample(input[0], random, moderate));
        request.inputs[interface_slot::location(static_cast<u32>(request.inputs.size()) * 8)] = bytes;
    }
    return request;
}

bool agrees(const type_info& scalar, u64 wanted, std::optional<u64> got, double tolerance) {
    if (!got || wanted == *got || scalar.scalar != scalar_kind::real) return got == wanted;
    const auto number = [&](u64 bits) {
        return std::bit_cast<double>(scalar_bits{bits, scalar.width}.as_float().bits(64));
    };
    if (std::isnan(number(wanted))) return std::isnan(number(*got));
    return tolerance > 0 && std::abs(number(wanted) - number(*got)) <= tolerance * std::abs(number(wanted));
}

/// Wherever the original has a result, the other must have the same.
void check_same_results(subject& before, subject& after, double tolerance) {
    const std::vector<type_info> result = variables_of(before.ir(), spv::storage_class::output).at(0);
    sampler random(1);
    u32 compared = 0;
    for (u32 run = 0; run < 150; ++run) {
        const run_request request = sample_request(before.ir(), random, tolerance > 0 || run % 3 == 0);
        tracked_bytes wanted;
        try {
            wanted = before.interpret(request).outputs.begin()->second;
        } catch (const failure&) { // A division by zero, or an index out of range.
            continue;
        }
        const tracked_bytes got = after.interpret(request).outputs.begin()->second;
        std::size_t at = 0;
        for (const type_info& scalar : result) {
            const std::optional<u64> bits = wanted.read(at, bytes_of(scalar)), other = got.read(at, bytes_of(scalar));
            at += bytes_of(scalar);
            if (!bits) continue;
            ++compared;
            if (!agrees(scalar, *bits, other, tolerance))
                FAIL("run ", run, ": ", *bits, " became ", other.value_or(0xDEAD));
        }
    }
    CHECK(compared >= 10);
}

/// Under the strict policy and `precise`, which must not stop a lowering.
void check_lowering(const std::string& passes, const std::string& opcode, const std::string& result,
                    const type_list& inputs, double tolerance = 0) {
    std::string code = "%r: " + result + " = " + opcode;
    for (std::size_t i = 0; i < inputs.size(); ++i)
        code += (i ? ", %" : " %") + std::string(1, static_cast<char>('a' + i));
    INFO(passes, ": ", code);
    const std::string text = shader(result, inputs, code + " [precise]");
    subject before(text), after(text);
    after.settings.floats = float_policy::strict;
    CHECK_FALSE(after.holds(passes));
    CHECK(after.run(passes));
    after.run("optimize");
    CHECK(after.holds(passes));
    check_same_results(before, after, tolerance);
}

void check_uniform(const std::string& pass, const std::string& opcode, u32 arity, const type_list& types,
                   double tolerance = 0) {
    for (const std::string& type : types) check_lowering(pass, opcode, type, type_list(arity, type), tolerance);
}

TEST_CASE("float lowerings that follow the defining formula are exact") {
    const type_list types{"f32", "f16x2", "f64x3"};
    check_uniform("lower-fsub", "fsub", 2, types);
    check_uniform("lower-fneg", "fneg", 1, types);
    check_uniform("lower-fma", "fma", 3, types);
    check_uniform("lower-mix", "mix", 3, types);
    check_uniform("lower-fclamp", "fclamp", 3, types);
    check_uniform("lower-fclamp", "nclamp", 3, types);
    check_uniform("lower-fmod", "fmod", 2, types);
    check_uniform("lower-fmod", "frem", 2, types);
    check_lowering("lower-scale", "scale", "f32x3", {"f32x3", "f32"});
}

TEST_CASE("divisions, roots and powers stay close, and right at zero") {
    const type_list types{"f32", "f32x3"};
    check_uniform("lower-fdiv", "fdiv", 2, types, 3e-7);
    check_uniform("lower-sqrt", "sqrt", 1, types, 3e-7);
    check_uniform("lower-rsqrt", "rsqrt", 1, types, 3e-7);
    check_uniform("lower-pow", "pow", 2, types, 4e-6);
}

TEST_CASE("integer lowerings are exact in every width") {
    const type_list types{"u32", "u8x2", "u16", "u64x3"};
    check_uniform("lower-ineg", "ineg", 1, types);
    for (const char* opcode : {"umod", "srem", "smod"}) check_uniform("lower-imod", opcode, 2, types);
    check_lowering("lower-imod", "smod", "i32", {"u32", "i32"});
    check_uniform("lower-bit-reverse", "bit_reverse", 1, types);
    for (const std::string& type : types) check_lowering("lower-bit-count", "bit_count", type, {type});
    check_lowering("lower-bit-count", "bit_count", "i32x2", {"u64x2"});
    for (const char* type : {"u32", "i32x3", "u64", "i16x2"}) {
        check_lowering("lower-bitfield", "ubitfield_extract", type, {type, "u32", "i32"});
        check_lowering("lower-bitfield", "sbitfield_extract", type, {type, "i32", "u16"});
        check_lowering("lower-bitfield", "bitfield_insert", type, {type, type, "u32", "u32"});
    }
}

TEST_CASE("packing is exact") {
    for (const std::string form : {"snorm4x8", "unorm4x8", "snorm2x16", "unorm2x16", "half2x16"}) {
        const std::string pass = form[0] == 'h' ? "lower-pack-half" : "lower-pack-normalized";
        const std::string floats = form.ends_with("x8") ? "f32x4" : "f32x2";
        for (const char* word : {"u32", "i32"}) {
            check_lowering(pass, "pack_" + form, word, {floats});
            check_lowering(pass, "unpack_" + form, floats, {word});
        }
    }
    check_lowering("lower-pack-double", "pack_double2x32", "f64", {"u32x2"});
    check_lowering("lower-pack-double", "unpack_double2x32", "u32x2", {"f64"});
}

TEST_CASE("reductions, geometry and operations with two results scalarise exactly") {
    const std::string pass = "lower-alu-to-scalar";
    for (const char* type : {"f32x3", "f32x4", "f32"}) {
        check_lowering(pass, "length", "f32", {type});
        check_lowering(pass, "distance", "f32", {type, type});
        check_lowering(pass, "refract", type, {type, type, "f32"});
        check_uniform(pass, "normalize", 1, {type});
        check_uniform(pass, "reflect", 2, {type});
        check_uniform(pass, "face_forward", 3, {type});
    }
    check_uniform(pass, "cross", 2, {"f32x3", "f64x3"});
    check_lowering(pass, "dot", "f16", {"f16x4", "f16x4"});
    check_lowering(pass, "bitcast", "u64x2", {"f32x4"});
    check_lowering(pass, "bitcast", "u16x4", {"i32x2"});
    check_lowering(pass, "extract_dynamic", "f32", {"f32x4", "u8"});
    for (const char* opcode : {"i_add_carry", "i_sub_borrow", "u_mul_extended", "s_mul_extended"})
        check_lowering(pass, opcode, "struct<u32x3, u32x3>", {"u32x3", "u32x3"});
    check_lowering(pass, "modf_struct", "struct<f32x2, f32x2>", {"f32x2"});
    check_lowering(pass, "frexp_struct", "struct<f32x2, i32x2>", {"f32x2"});
    for (const std::string opcode : {"s_dot", "u_dot", "su_dot"}) {
        check_lowering(pass, opcode, "u32", {"u8x4", "u8x4"});
        check_lowering(pass, opcode + "_acc_sat", "u32", {"u8x4", "u8x4", "u32"});
    }
}

TEST_CASE("matrix arithmetic is exact on columns") {
    const std::string pass = "lower-matrices", wide = "matrix<f32x2, 3>", tall = "matrix<f32x3, 2>";
    check_lowering(pass, "transpose", tall, {wide});
    check_lowering(pass, "matrix_times_scalar", wide, {wide, "f32"});
    check_lowering(pass, "matrix_times_vector", "f32x2", {wide, "f32x3"});
    check_lowering(pass, "vector_times_matrix", "f32x3", {"f32x2", wide});
    check_lowering(pass, "matrix_times_matrix", "matrix<f32x3, 3>", {tall, wide});
    check_lowering(pass, "outer_product", wide, {"f32x2", "f32x3"});
    check_lowering(pass, "select", wide, {"bool", wide, wide});
    for (const char* square : {"matrix<f32x2, 2>", "matrix<f32x3, 3>", "matrix<f32x4, 4>"}) {
        check_lowering(pass, "determinant", "f32", {square});
        check_lowering(pass, "matrix_inverse", square, {square});
    }
}

TEST_CASE("saturate and other clamps are lowered separately") {
    const std::string text =
        shader("f32", {"f32"}, "%0 = fclamp %a, 0.0, 1.0\n%1 = fclamp %a, -1.0, 1.0\n%r = fadd %0, %1");
    for (const auto& [passes, left] :
         {std::pair{"lower-saturate", 1u}, {"lower-fclamp,form-saturate", 1u}, {"lower-saturate,lower-fclamp", 0u}}) {
        subject before(text), after(text);
        after.run(std::string(passes) + ",optimize");
        CHECK(after.count(op::fclamp) == left);
        check_same_results(before, after, 1e-9);
    }
}

TEST_CASE("packing that is written out is formed again") {
    for (const std::string form : {"unorm4x8", "unorm2x16"}) {
        const std::string floats = form.ends_with("x8") ? "f32x4" : "f32x2";
        const std::string unpacking = ("%r: " + floats + " = unpack_").append(form + " %a");
        for (const std::string& text :
             {shader("u32", {floats}, "%r: u32 = pack_" + form + " %a"), shader(floats, {"u32"}, unpacking)}) {
            subject before(text), after(text);
            after.run("lower-pack-normalized");
            after.settings.target = {};
            CHECK(after.run("form-packing"));
            CHECK(after.count(op::ior) + after.count(op::fdiv) == 0);
            check_same_results(before, after, 0);
        }
    }
}

TEST_CASE("comparisons stay right for NaN under every lowering") {
    for (const char* compare : {"flt", "fge", "feq", "fne", "fult", "fune"}) {
        const std::string text = shader("f32x2", {"f32x2", "f32x2"},
                                        "%0 = fneg %a\n%1 = " + std::string(compare) +
                                            " %0, %b\n%2 = lnot %1\n%r = select %2, f32x2(1.0), f32x2(2.0)");
        subject before(text), after(text);
        after.run("lower-fneg,lower-to-scalar,optimize");
        check_same_results(before, after, 0);
    }
}

struct both_roots : default_target {
    static constexpr bool lower_sqrt = true, lower_rsqrt = true;
};
struct fuses_and_lowers : default_target {
    static constexpr bool lower_fma = true, fuse_fma = true;
};
struct only_adds : default_target {
    static constexpr bool lower_fsub = true, lower_fneg = true;
};
static_assert(consistent_target<only_adds> && !consistent_target<both_roots> && !consistent_target<fuses_and_lowers>);

TEST_CASE("options that contradict each other by name are refused") {
    subject tried(shader("f32", {"f32"}, "%r = sqrt %a"));
    CHECK_THROWS_WITH(tried.run("lower-sqrt,lower-rsqrt"),
                      "[lower-sqrt] [lower-rsqrt] lower-sqrt contradicts lower-rsqrt");
}

} // namespace
} // namespace shaderkit::test
