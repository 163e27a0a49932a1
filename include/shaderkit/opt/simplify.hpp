#pragma once

#include <shaderkit/generated/rules.hpp>
#include <shaderkit/lower/alu_to_scalar.hpp>
#include <shaderkit/lower/arithmetic.hpp>
#include <shaderkit/lower/form_packing.hpp>
#include <shaderkit/lower/load_const_to_scalar.hpp>
#include <shaderkit/lower/matrices.hpp>
#include <shaderkit/opt/fold_composites.hpp>
#include <shaderkit/opt/known_bits.hpp>

namespace shaderkit {

namespace detail {

/// Constant folding, data movement, then the algebraic rules that build nothing that `target` lowers.
inline value fold(builder& b, const inst_view& inst, target_flags target) {
    if (inst.code == op::copy)
        return inst.flagged(inst_flags::non_uniform) && inst.arg(0).is_local() ? value() : inst.arg(0);
    if (b.ir.info(inst.type).is(type_flags::storage_only)) return {};
    switch (inst.code) {
    case op::extract: return fold_extract(b, inst);
    case op::construct: return fold_construct(b, inst, (target | b.target()) == target_flags::none);
    case op::insert: return fold_insert(b, inst);
    case op::shuffle: return vector_folder(b).fold(inst);
    case op::extract_dynamic:
    case op::insert_dynamic: return fold_dynamic_lane(b, inst);
    case op::access_chain: return fold_access_chain(b, inst);
    case op::sampled_image:
    case op::image_texel_pointer: return spread_non_uniform(b, inst);
    case op::image: return fold_image(b, inst);
    case op::copy_logical: return fold_retyping(b, inst);
    case op::transpose:
        if (const value source = transposed_by(b, inst.arg(0))) return source;
        break;
    case op::vector_times_matrix:
    case op::matrix_times_vector:
    case op::matrix_times_matrix:
        if (const value folded = fold_product_of_transposes(b, inst)) return folded;
        break;
    case op::bitcast:
        if (const value folded = fold_retyping(b, inst)) return folded;
        break;
    case op::select:
        if (const value folded = fold_select(b, inst)) return folded;
        break;
    default: break;
    }
    if (const value folded = fold_constants(b, inst)) return folded;
    if (const value folded = apply_rules(b, inst, target)) return folded;
    return fold_by_bounds(b, inst);
}

template <class Pass>
SHADERKIT_ALWAYS_INLINE bool is_wanted(const builder& b, const inst_view& inst, target_flags target) {
    return has(target, Pass::keeps) && Pass::matches.contains(inst.code) && Pass::applies(b.ir, b.code, inst);
}

/// In place of `vector_folder`, whose shuffles and constant vectors would undo scalarising.
inline value fold_into_lanes(builder& b, const inst_view& inst, target_flags target) {
    if (inst.code != op::construct || inst.count() != b.ir.info(inst.type).lanes) return rebuild_from_lanes(b, inst);
    const auto is_constant = [&](value lane) { return b.ir.is_scalar_constant(lane); };
    if (!has(target, target_flags::lower_load_const_to_scalar) &&
        std::all_of(inst.args.begin(), inst.args.end(), is_constant))
        return b.ir.intern(op::constant_composite, inst.type, inst.args);
    return reassembled(b, inst);
}

inline value form(builder& b, const inst_view& inst, target_flags target) {
    if (has(target, target_flags::form_packing) && (inst.code == op::ior || inst.code == op::fdiv))
        if (const value formed = packing_former(b, inst).run()) return formed;
    return apply_rules<find_target_rule>(b, inst, target);
}

/// Forms, folds, then lowers. It ends because nothing but a lowering builds what the target lowers, and the lowerings
/// of a consistent target have no cycle.
inline value fold_for_target(builder& b, const inst_view& inst, target_flags target) {
    using constants = lower_load_const_to_scalar;
    if (lane_moves.contains(inst.code) && has(target, lower_alu_to_scalar::keeps | constants::keeps) &&
        b.ir.info(inst.type).lanes && can_lower(b.ir, b.code, inst))
        return fold_into_lanes(b, inst, target);
    if (is_wanted<lower_alu_to_scalar>(b, inst, target)) return lower_alu_to_scalar::rewrite(b, inst);
    if (has(target, forming_options) && alu_ops.contains(inst.code))
        if (const value formed = form(b, inst, target)) return formed;
    if (const value folded = fold(b, inst, target)) {
        const bool splits = has(target, constants::keeps) && constants::is_constant_vector(b.ir, folded);
        return splits ? constants::split(b, folded) : folded;
    }
    if (needs_expanding(b.ir, b.code, inst, target)) return expand(b, inst);
    if (is_wanted<lower_matrices>(b, inst, target)) return lower_matrices::rewrite(b, inst);
    return is_wanted<constants>(b, inst, target) ? constants::rewrite(b, inst) : value();
}

} // namespace detail

/// The simplifier for the options in `build_settings::target`.
inline value simplify_for_settings(builder& b, const inst_view& inst) {
    return detail::fold_for_target(b, inst, b.target());
}

/// The builder's simplifier. That of the default target has no lowering code in it.
template <consistent_target Target = default_target>
value simplify(builder& b, const inst_view& inst) {
    if constexpr (chosen_options<Target>() == target_flags::none)
        return detail::fold(b, inst, {});
    else
        return detail::fold_for_target(b, inst, chosen_options<Target>() | b.target());
}

#ifdef SHADERKIT_PREBUILT
extern template value simplify<default_target>(builder&, const inst_view&);
#endif

/// `settings` with more of a target's options. Fails the job if two contradict each other.
inline build_settings with_options(const ir_module& ir, build_settings settings, target_flags added) {
    settings.target |= added;
    if (const auto pair = static_cast<u32>(find_contradiction(settings.target)); pair)
        ir.home().fail(error_code::invalid_option, option_name(target_flags{pair}), " contradicts ",
                       option_name(target_flags{pair & (pair - 1)}));
    if (settings.simplify == simplify<default_target>) settings.simplify = simplify_for_settings;
    return settings;
}

} // namespace shaderkit
