#pragma once

// A back end for an imaginary scalar processor, whose assembly language is C++. docs/custom-backend.md explains it.

#include "cpp_writer.hpp"

#include <shaderkit/lower/io_passes.hpp>
#include <shaderkit/lower/lower.hpp>

namespace cpp_backend {

/// The processor has none of these, so the algebraic rules spell them out and never form them again.
struct arithmetic : sk::default_target {
    static constexpr bool lower_fma = true, lower_mix = true, lower_fmod = true, lower_imod = true;
    static constexpr bool lower_fclamp = true, lower_rsqrt = true;
    static constexpr bool lower_bitfield = true, lower_bit_reverse = true;
    static constexpr bool lower_pack_normalized = true, lower_pack_half = true, lower_pack_double = true;
};

/// It loads and stores one scalar at a time.
struct memory_formats : sk::default_address_formats {
    static constexpr bool scalar_access = true;
};

/// Selects the processor's multiply-add, which nearly every address needs.
struct form_imad {
    static constexpr std::string_view name = "form-imad";
    static constexpr sk::op_set matches{op::iadd};

    static value rewrite(sk::builder& b, const sk::inst_view& sum) {
        for (u32 side = 0; side < 2; ++side)
            if (const sk::inst_view product = b.view(sum.arg(side)); product.code == op::imul)
                return b.emit(imad, sum.type, {product.arg(0), product.arg(1), sum.arg(1 - side)});
        return {};
    }
};

/// What `emit` needs of a target. `write` runs inside the job, where it may fail and must not use the heap.
struct target {
    using output = std::string;
    static std::string_view write(sk::ir_module& ir, const sk::write_options&) { return cpp_writer(ir).write(); }
    static output keep(std::string_view text) { return output(text); }
};

using compiler = sk::pipeline<sk::module_config<config>, sk::target_options<arithmetic>, sk::optimize<>,
                              sk::lower_vars_to_explicit_types<sk::natural_layout>,
                              sk::fused<sk::lower_system_values, sk::lower_explicit_io<memory_formats>>,
                              sk::scalar_lowering, sk::optimize<>, form_imad, sk::from_ssa, sk::emit<target>>;

} // namespace cpp_backend
