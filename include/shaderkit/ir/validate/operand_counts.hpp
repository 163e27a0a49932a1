#pragma once

#include <shaderkit/generated/spirv_enums.hpp>
#include <shaderkit/support/containers.hpp>

// The grammar's digest gives enumerants no operands, so those whose operands something reads are listed here.

namespace shaderkit::spv {

constexpr u32 least_operands(decoration kind) {
    using enum decoration;
    for (const decoration numbered :
         {spec_id, array_stride, matrix_stride, built_in, stream, location, component, index, binding, descriptor_set,
          offset, xfb_buffer, xfb_stride, fp_rounding_mode, fp_fast_math_mode, input_attachment_index, alignment})
        if (kind == numbered) return 1;
    return 0;
}

constexpr u32 least_operands(execution_mode mode) {
    using enum execution_mode;
    if (mode == local_size || mode == local_size_id) return 3;
    if (mode == fp_fast_math_default) return 2;
    for (const execution_mode numbered :
         {invocations, output_vertices, output_primitives_ext, denorm_preserve, denorm_flush_to_zero,
          signed_zero_inf_nan_preserve, rounding_mode_rte, rounding_mode_rtz})
        if (mode == numbered) return 1;
    return 0;
}

} // namespace shaderkit::spv
