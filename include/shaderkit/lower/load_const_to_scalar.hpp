#pragma once

#include <shaderkit/ir/target_options.hpp>
#include <shaderkit/lower/lanes.hpp>
#include <shaderkit/opt/op_set.hpp>

namespace shaderkit {

/// Builds constant vectors from constant scalars where they are used. What SPIR-V needs to be constant stays: texel
/// offsets, subpass coordinates and initialisers.
struct lower_load_const_to_scalar {
    static constexpr std::string_view name = "lower-load-const-to-scalar";
    static constexpr target_flags keeps = target_flags::lower_load_const_to_scalar;
    static constexpr op_set image_ops = op_set::between(op::image_query_lod, op::image_write);
    static constexpr op_set matches = alu_ops | image_ops | op_set::between(op::copy_logical, op::su_dot_acc_sat) |
                                      op_set::between(op::ddx, op::subgroup_quad_any) |
                                      op_set{op::store, op::call, op::image_texel_pointer, op::interpolate_at_offset};

    static bool is_constant_vector(const ir_module& ir, value tested) {
        if (!ir.is_global(tested, op::constant_composite)) return false;
        const type_info& type = ir.info(ir.global(tested).type);
        return type.lanes && !type.is(type_flags::storage_only);
    }

    static value split(builder& b, value constant) {
        return assemble(b, b.type_of(constant), [&](u32 lane) { return b.view(constant).arg(lane); });
    }

    SHADERKIT_ALWAYS_INLINE static bool applies(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        for (const value arg : inst.args.first(free_operands(ir, body, inst)))
            if (is_constant_vector(ir, arg)) return true;
        return false;
    }

    static value rewrite(builder& b, const inst_view& inst) {
        arena_vector<value> args(b.ir.home().scratch());
        args.append(inst.args);
        for (u32 i = 0, count = free_operands(b.ir, b.code, inst); i < count; ++i)
            if (is_constant_vector(b.ir, args[i])) args[i] = split(b, args[i]);
        return b.emit({inst.code, inst.type, args, inst.extras});
    }

private:
    /// How many of the first operands need not be constant. Of an image operation: up to its coordinate or texel.
    static u32 free_operands(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        if (!image_ops.contains(inst.code)) return inst.count();
        const inst_view image = ir.globals.view(ir.def(body, inst.arg(0)).type.index());
        if (image.code == op::type_image && spv::dim{image.arg(1).index()} == spv::dim::subpass_data) return 0;
        return (std::min)(inst.count(), inst.code == op::image_write ? 3u : 2u);
    }
};

} // namespace shaderkit
