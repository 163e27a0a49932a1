#pragma once

// Rewrites of single instructions that only Metal needs.

#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/lower/matrices.hpp>
#include <shaderkit/targets/msl/shader.hpp>
#include <shaderkit/targets/text/byte_addresses.hpp>
#include <shaderkit/targets/text/core_forms.hpp>

namespace shaderkit::msl_text {

/// SPIR-V's scopes and memory semantics. What is not a constant counts as the widest.
struct ordering {
    static constexpr u32 device = 1, workgroup = 2, subgroup = 3, invocation = 4, queue_family = 5;
    static constexpr u32 acquires = 0x1A, releases = 0x1C;
    static constexpr u32 buffers = 0x640, threadgroup = 0x1180, images = 0x800,
                         any_memory = buffers | threadgroup | images;

    static u32 scope(const ir_module& ir, value given) {
        const u64 number = ir.is_scalar_constant(given) ? ir.constant_bits(given) : device;
        return number == queue_family || number < device ? device : static_cast<u32>(number);
    }
    static u32 semantics(const ir_module& ir, value given) {
        return ir.is_scalar_constant(given) ? static_cast<u32>(ir.constant_bits(given)) : acquires | any_memory;
    }
};

class metal_repairs {
public:
    explicit metal_repairs(shader& repaired) : s_(repaired), ir_(repaired.ir) {}

    SHADERKIT_ALWAYS_INLINE bool matches(const inst_list& body, const inst& each) {
        if (each.code > op::subgroup_rotate) return false; // Arithmetic, which most code is.
        switch (each.code) {
        case op::matrix_inverse:
        case op::outer_product:
        case op::subgroup_all_equal:
        case op::foreign:
        case op::opaque: return true;
        case op::matrix_times_scalar:
        case op::vector_times_matrix:
        case op::matrix_times_vector:
        case op::matrix_times_matrix: return has(each.flags, inst_flags::precise);
        case op::load: return s_.is_fragment() && is_helper_variable(body.arg(each, 0));
        case op::memory_barrier: return precedes_control_barrier_ = leads_to_control_barrier(each), true;
        case op::control_barrier: return merged_semantics_ != 0;
        default: break;
        }
        if (is_atomic(each.code)) return ordering::semantics(ir_, body.arg(each, 2)) & ordering::any_memory;
        return needs_carrier(each.code, each.type);
    }

    value rewrite(builder& b, const inst_view& each) {
        switch (each.code) {
        case op::foreign:
        case op::opaque: return give_opcode(b, each);
        case op::load: return b.emit(op::is_helper_invocation, each.type, {});
        case op::memory_barrier: return merge(each);
        case op::control_barrier: return finish_merge(b, each);
        default: break;
        }
        if (is_atomic(each.code)) return with_fences(b, each);
        return each.code <= op::matrix_inverse ? lower_matrices::rewrite(b, each) : across_lanes(b, each);
    }

private:
    bool is_helper_variable(value pointer) {
        return pointer.is_global() && s_.storage(pointer) == spv::storage_class::input &&
               s_.notes.of(pointer).is(spv::built_in::helper_invocation);
    }

    // Barriers. Before 3.2 Metal orders memory only where invocations also meet.

    static bool leads_to_control_barrier(const inst& barrier) {
        const inst* next = &barrier + 1; // A terminator ends the search.
        while (next->code == op::memory_barrier) ++next;
        return next->code == op::control_barrier;
    }

    value merge(const inst_view& barrier) {
        if (!precedes_control_barrier_) return {};
        merged_scope_ = (std::min)(merged_scope_, ordering::scope(ir_, barrier.arg(0)));
        merged_semantics_ |= ordering::semantics(ir_, barrier.arg(1));
        return barrier.arg(0);
    }

    value finish_merge(builder& b, const inst_view& barrier) {
        const u32 scope =
            (std::min)(std::exchange(merged_scope_, ordering::invocation), ordering::scope(ir_, barrier.arg(1)));
        const u32 semantics = std::exchange(merged_semantics_, 0) | ordering::semantics(ir_, barrier.arg(2));
        return b.emit(op::control_barrier, {},
                      {barrier.arg(0), ir_.uint_constant(scope), ir_.uint_constant(semantics)});
    }

    /// Metal's atomics are all relaxed.
    value with_fences(builder& b, const inst_view& atomic) {
        const u32 semantics = ordering::semantics(ir_, atomic.arg(2));
        if (semantics & ordering::releases) b.emit(op::memory_barrier, {}, atomic.args.subspan(1, 2));
        const value old = b.emit(atomic);
        if (semantics & ordering::acquires) b.emit(op::memory_barrier, {}, atomic.args.subspan(1, 2));
        return old;
    }

    // SIMD-groups, whose functions take neither booleans nor 64 bits.

    bool needs_carrier(op code, type_id type) const {
        const bool carries_data = (code >= op::subgroup_broadcast && code < op::subgroup_ballot) ||
                                  (code >= op::subgroup_shuffle && code <= op::subgroup_rotate);
        return carries_data && (ir_.info(type).width == 1 || ir_.info(type).width == 64);
    }

    value across_lanes(builder& b, const inst_view& each) {
        if (each.code == op::subgroup_all_equal) return all_equal(b, each.arg(0), each.arg(1));
        if (!needs_carrier(each.code, each.type)) return b.emit(each);
        const bool combines = each.code >= op::subgroup_i_add && each.code <= op::subgroup_logical_xor;
        const type_info shape = ir_.info(each.type);
        const type_id word = ir_.scalar_type(scalar_kind::uint);
        arena_vector<value> args(ir_.home().scratch());
        args.append(each.args);
        value& data = args[combines ? 2 : 1];
        if (shape.width == 1) {
            const type_id words = ir_.vector_type(word, shape.lanes);
            const value zero = ir_.constant(words, 0);
            data = b.select(data, ir_.constant(words, 1), zero);
            return b.emit(op::ine, each.type, {b.emit(each.code, words, args), zero});
        }
        if (combines && each.code < op::subgroup_bitwise_and)
            ir_.home().fail(error_code::unsupported, "Metal lacks SIMD-group arithmetic on 64 bits");
        const type_id pair = ir_.vector_type(word, 2), lane = ir_.lane_type(each.type);
        return assemble(b, each.type, [&, whole = data](u32 index) {
            data = b.bitcast(pair, lane_of(b, whole, index));
            return b.bitcast(lane, b.emit(each.code, pair, args));
        });
    }

    value all_equal(builder& b, value scope, value data) {
        const type_info shape = b.shape_of(data);
        const type_id truth = ir_.bool_type();
        const value args[] = {scope, data};
        const value first = across_lanes(b, {op::subgroup_broadcast_first, b.type_of(data), args, b.ambient});
        const op equal = shape.scalar == scalar_kind::real ? op::feq : shape.width == 1 ? op::leq : op::ieq;
        const value same = b.emit(equal, ir_.vector_type(truth, shape.lanes), {data, first});
        return b.emit(op::subgroup_all, truth, {scope, shape.lanes == 1 ? same : b.emit(op::all, truth, {same})});
    }

    value compare_addresses(builder& b, const inst_view& each) {
        const type_id pointer = b.type_of(each.arg(1)), number = ir_.scalar_type(scalar_kind::sint, 64);
        if (ir_.info(pointer).storage() != spv::storage_class::physical_storage_buffer) s_.refuse_variable_pointers();
        const value sides[] = {b.emit(op::convert_ptr_to_u, number, {each.arg(1)}),
                               b.emit(op::convert_ptr_to_u, number, {each.arg(2)})};
        if (each.arg(0).index() != spv::op_ptr_diff)
            return b.emit(each.arg(0).index() == spv::op_ptr_equal ? op::ieq : op::ine, each.type, sides);
        u64 stride = s_.notes.of(pointer).array_stride;
        if (stride == no_index) stride = text::layout_cursor{ir_.info(pointer).element}.end(ir_, s_.notes);
        if (!stride) ir_.home().fail(error_code::invalid_input, "a pointer that is subtracted lacks its stride");
        const value steps = b.emit(op::sdiv, number, {b.emit(op::isub, number, sides), ir_.constant(number, stride)});
        return resize_integer(b, each.type, steps, scalar_kind::sint);
    }

    value give_opcode(builder& b, const inst_view& each) {
        const u32 opcode = each.arg(0).index();
        if (opcode >= spv::op_ptr_equal && opcode <= spv::op_ptr_diff) return compare_addresses(b, each);
        if (opcode != spv::op_begin_invocation_interlock_ext && opcode != spv::op_end_invocation_interlock_ext)
            return text::core_form(b, each, [&](const inst_view& core) { return across_lanes(b, core); });
        s_.has_interlock = true; // A raster order group covers every access to its resources.
        return each.arg(0);
    }

    shader& s_;
    ir_module& ir_;
    bool precedes_control_barrier_ = false;
    u32 merged_scope_ = ordering::invocation, merged_semantics_ = 0;
};

} // namespace shaderkit::msl_text
