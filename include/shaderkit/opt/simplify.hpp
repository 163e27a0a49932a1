#pragma once

#include <shaderkit/generated/rules.hpp>
#include <shaderkit/ir/target_options.hpp>
#include <shaderkit/opt/fold_composites.hpp>

namespace shaderkit {

/// The builder's simplifier: constant folding, data movement, then the algebraic rules that suit `Target`.
template <class Target = default_target>
value simplify(builder& b, const inst_view& inst) {
    if (inst.code == op::copy)
        return inst.flagged(inst_flags::non_uniform) && inst.arg(0).is_local() ? value() : inst.arg(0);
    if (b.ir.info(inst.type).is(type_flags::storage_only)) return {};
    switch (inst.code) {
    case op::extract: return detail::fold_extract(b, inst);
    case op::construct: return detail::fold_construct(b, inst);
    case op::insert: return detail::fold_insert(b, inst);
    case op::shuffle: return vector_folder(b).fold(inst);
    case op::extract_dynamic:
    case op::insert_dynamic: return detail::fold_dynamic_lane(b, inst);
    case op::access_chain: return detail::fold_access_chain(b, inst);
    case op::sampled_image:
    case op::image_texel_pointer: return detail::spread_non_uniform(b, inst);
    case op::image: return detail::fold_image(b, inst);
    case op::copy_logical: return detail::fold_retyping(b, inst);
    case op::bitcast:
        if (const value folded = detail::fold_retyping(b, inst)) return folded;
        break;
    case op::select:
        if (const value folded = detail::fold_select(b, inst)) return folded;
        break;
    default: break;
    }
    if (const value folded = fold_constants(b, inst)) return folded;
    return apply_rules<Target>(b, inst);
}

} // namespace shaderkit
