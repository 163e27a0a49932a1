#pragma once

#include <shaderkit/targets/hlsl/memory_calls.hpp>

namespace shaderkit::hlsl_text {

/// Leaves only the atomics that HLSL has: relaxed ones that change memory and give the old value.
class plain_atomics {
public:
    plain_atomics(shader& owner, builder& output) : s_(owner), b_(output), ir_(owner.ir) {}

    value rewrite(const inst_view& atomic) {
        const bool is_buffer = atomic.code == op::atomic_memory;
        const value scope = atomic.arg(is_buffer ? 6 : 1), asked = atomic.arg(is_buffer ? 7 : 2);
        order(scope, asked, semantics::releases);
        const value old = is_buffer ? on_buffer(atomic) : on_pointer(atomic);
        order(scope, asked, semantics::acquires);
        return old;
    }

private:
    void order(value scope, value asked, u32 when) {
        const value args[] = {scope, asked};
        const inst_view barrier{op::memory_barrier, {}, args, b_.ambient};
        if ((semantics::of(ir_, asked) & when) && !barrier_name(s_, barrier).empty()) b_.append(barrier);
    }

    value on_pointer(const inst_view& atomic) {
        const value pointer = atomic.arg(0);
        const type_id type = b_.shape_of(pointer).element;
        const auto make = [&](op code, value operand) {
            const value args[] = {pointer, atomic.arg(1), atomic.arg(2), operand};
            return b_.append({code, type, args, atomic.extras});
        };
        // FXC wants shared memory assigned somewhere, and a store of one word is atomic anyway.
        const bool is_shared_word = b_.def(pointer).code != op::image_texel_pointer && ir_.info(type).width == 32;
        const bool is_shared_float = is_shared_word && ir_.info(type).scalar == scalar_kind::real;
        switch (atomic.code) {
        case op::atomic_load: return is_shared_float ? b_.load(pointer) : make(op::atomic_or, ir_.null(type));
        case op::atomic_store:
            return is_shared_word ? b_.store(pointer, atomic.arg(3)) : make(op::atomic_exchange, atomic.arg(3));
        case op::atomic_i_increment: return make(op::atomic_i_add, b_.splat(type, 1));
        case op::atomic_i_decrement: return make(op::atomic_i_add, b_.splat(type, -1));
        case op::atomic_i_sub: return make(op::atomic_i_add, b_.ineg(atomic.arg(3)));
        default: return b_.append(atomic);
        }
    }

    value emit_like(const inst_view& atomic, atomic_kind kind, value operand, value comparator = {}) {
        value args[11];
        std::copy_n(atomic.args.begin(), 8, args);
        args[5] = enum_operand(kind), args[8] = operand, args[9] = comparator, args[10] = atomic.arg(7);
        return b_.append({op::atomic_memory, b_.type_of(operand), {args, comparator ? 11u : 9u}, atomic.extras});
    }

    value on_buffer(const inst_view& atomic) {
        const memory_access access(atomic);
        const type_id type = atomic.type ? atomic.type : b_.type_of(access.stored);
        const type_info shape = ir_.info(type);
        if (shape.lanes != 1 || shape.width < 32) s_.lacks("16-bit atomics");
        const type_id bits = ir_.scalar_type(scalar_kind::uint, shape.width);
        if (access.kind == atomic_kind::load && !s_.state(b_.view(access.buffer).arg(0)).is_written)
            return b_.emit(op::load_memory, type, atomic.args.first(5));
        if (access.kind == atomic_kind::load)
            return b_.bitcast(type, emit_like(atomic, atomic_kind::or_, ir_.null(bits)));
        if (access.kind <= atomic_kind::exchange)
            return b_.bitcast(type, emit_like(atomic, atomic_kind::exchange, b_.bitcast(bits, access.stored)));
        if (shape.scalar != scalar_kind::real || access.kind == atomic_kind::fcompare_swap) return b_.append(atomic);

        const slot seen = b_.declare(bits, {}, ir_.null(bits));
        const region_ref loop = b_.begin_loop({&seen, 1});
        const value expected = b_.get(seen);
        const value wanted = b_.emit(atomic_meanings[static_cast<u32>(access.kind)].arithmetic, type,
                                     {b_.bitcast(type, expected), access.stored});
        b_.set(seen, emit_like(atomic, atomic_kind::compare_swap, b_.bitcast(bits, wanted), expected));
        b_.begin_if(b_.ieq(b_.get(seen), expected));
        b_.exit(loop);
        b_.end();
        b_.end();
        return b_.bitcast(type, b_.get(seen));
    }

    shader& s_;
    builder& b_;
    ir_module& ir_;
};

} // namespace shaderkit::hlsl_text
