#pragma once

#include <shaderkit/targets/text/entry_shader.hpp>

namespace shaderkit::text {

/// Restates SPV_KHR_float_controls2, which no shading language has, in the older and stricter terms: an instruction
/// that may not be contracted, reassociated or transformed becomes precise. Returns the float widths, as bits, whose
/// signed zeros, infinities and NaNs some instruction must keep.
inline u32 restate_fast_math(entry_shader& shader) {
    constexpr u32 special_values = 0x7, fast = 0x10, reordering = 0x70000, anything = ~u32{0};
    ir_module& ir = shader.ir;
    u32 defaults[] = {anything, anything, anything}; // By width / 32.
    for (const value mode : shader.modes) {
        const inst_view given = ir.globals.view(mode.index());
        if (spv::execution_mode{given.arg(1).index()} != spv::execution_mode::fp_fast_math_default) continue;
        if (given.count() != 4 || !given.arg(2).is_global() || !ir.info(ir.global(given.arg(2)).code).is(trait::type))
            ir.home().fail(error_code::invalid_input, "FPFastMathDefault does not name a type and a mask");
        defaults[ir.info(type_id(given.arg(2))).width / 32] =
            ir.is_scalar_constant(given.arg(3)) ? static_cast<u32>(ir.constant_bits(given.arg(3))) : 0;
    }
    u32 kept_widths = 0;
    for (const u32 index : shader.functions) {
        inst_list& body = ir.functions[index].body;
        for (inst& each : body.insts) {
            const bool computes =
                ir.info(each.code).is_alu() || (each.code >= op::transpose && each.code <= op::matrix_inverse);
            if (!computes) continue;
            const bool gives_float = ir.info(each.type).scalar == scalar_kind::real;
            const type_info& type = ir.info(gives_float ? each.type : ir.def(body, body.arg(each, 0)).type);
            if (type.scalar != scalar_kind::real) continue;
            u32 allowed = defaults[type.width / 32];
            for (u32 list = each.notes; list; list = ir.notes[list].next) {
                const std::span<const u32> words = ir.words(ir.notes[list]);
                if (ir.notes[list].opcode == spv::op_decorate &&
                    spv::decoration{words[0]} == spv::decoration::fp_fast_math_mode)
                    allowed = words.back() & fast ? anything : words.back();
            }
            if (gives_float && (allowed & reordering) != reordering) each.flags |= inst_flags::precise;
            if ((allowed & special_values) != special_values) kept_widths |= type.width;
        }
    }
    return kept_widths;
}

} // namespace shaderkit::text
