#pragma once

// The lowering passes that need no opcodes of their own. docs/lowering.md shows each.

#include <shaderkit/analysis/gather_info.hpp>
#include <shaderkit/lower/io_to_temporaries.hpp>
#include <shaderkit/lower/phis_to_scalar.hpp>
#include <shaderkit/lower/var_copies.hpp>
#include <shaderkit/pipeline.hpp>

namespace shaderkit {

/// Arithmetic, constants and phis on scalars; memory accesses on scalars and vectors. Best after `optimize`. The
/// rewrite passes `First` share its one sweep.
template <rewrite_pass... First>
struct basic_scalar_lowering {
    using rewrites = fused<First..., lower_var_copies, lower_matrices, lower_alu_to_scalar, lower_load_const_to_scalar>;

    static constexpr std::string_view name = "lower-to-scalar";
    static constexpr target_flags keeps = rewrites::keeps;

    static bool run(ir_module& ir, build_settings settings = default_settings) {
        settings = with_options(ir, settings, keeps);
        bool changed = false;
        // Where the sweep is sure to come, it also folds the extracts that splitting phis leaves.
        for (function& each : ir.functions) {
            ir.home().with_scratch([&] {
                detail::phi_splitter splitter(ir, each.body, true);
                if (!splitter.has_work() || !detail::any_applies<lower_alu_to_scalar>(ir, each.body)) return;
                splitter.split_into(each.body);
                changed = true;
            });
        }
        // Splitting the other phis may fold one to a constant vector.
        for (;; changed = true) {
            changed |= rewrites::run(ir, settings);
            if (!lower_all_phis_to_scalar::run(ir, settings)) return changed;
        }
    }

    static bool holds(const ir_module& ir) { return rewrites::holds(ir) && lower_all_phis_to_scalar::holds(ir); }
};

using scalar_lowering = basic_scalar_lowering<>;

} // namespace shaderkit
