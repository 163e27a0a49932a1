#pragma once

#include <shaderkit/targets/spirv/raise/memory_views.hpp>

namespace shaderkit::spv {

/// Turns accesses by address into accesses through pointers. Storage buffers and buffer addresses can be seen as any
/// type. All other memory is seen as words, from which wider and narrower scalars are made.
class memory_raiser {
public:
    explicit memory_raiser(ir_module& module) : views(module), ir_(module) {
        for (const function& each : module.functions)
            for (const inst& atomic : each.body.insts)
                if (atomic.code == op::atomic_memory) note_atomic(each.body, each.body.view(atomic));
    }

    memory_views views;

    value raise(builder& b, const inst_view& inst) {
        if (inst.code == op::buffer_size) return buffer_size(b, inst);
        const memory_access access(inst);
        if (inst.code == op::atomic_memory) return atomic(b, access, inst.type);
        const type_id type = access.stored ? b.type_of(access.stored) : inst.type;
        if (access.space == storage_class::physical_storage_buffer)
            return move(b, access, pointer_to(b, access, 0, type), access.stored);
        const u32 bytes = lane_bytes(ir_.info(type));
        if (!access.stored)
            return lowering::from_lanes(b, type,
                                        [&](u32 lane) { return load(b, access, lane * bytes, ir_.lane_type(type)); });
        for (u32 lane = 0; lane < ir_.info(type).lanes; ++lane)
            store(b, access, lane * bytes, lowering::take_lane(b, access.stored, lane));
        return access.stored;
    }

private:
    static bool is_typed(const memory_access& access) {
        return access.space == storage_class::storage_buffer || access.space == storage_class::physical_storage_buffer;
    }

    type_id word() const { return lowering::word_type(ir_); }

    /// An atomic cannot be made of narrower ones, so one of 64 bits widens the words of shared memory.
    void note_atomic(const inst_list& body, const inst_view& atomic) {
        const memory_access access(atomic);
        const type_id type = atomic.type ? atomic.type : ir_.def(body, access.stored).type;
        if (access.space == storage_class::workgroup && ir_.info(type).width == 64) shared_word_bits_ = 64;
    }
    u32 word_bits(const memory_access& access) const {
        return access.space == storage_class::workgroup ? shared_word_bits_ : 32;
    }
    type_id word_of(const memory_access& access, u32 lanes = 1) const {
        return ir_.vector_type(ir_.scalar_type(scalar_kind::uint, word_bits(access)), lanes);
    }

    inst_view descriptor_of(const builder& b, value buffer) const {
        if (b.def(buffer).code != op::buffer_index) cannot_express(ir_, "a buffer's index that is computed");
        return b.view(buffer);
    }

    /// A pointer into a view, through the element of its descriptor array if it is one.
    value chain(builder& b, value view, value buffer, type_id target, std::initializer_list<value> indices) {
        const type_info pointer = b.shape_of(view);
        inst_extras extras{{}, 0, b.ambient.location};
        value args[5] = {view};
        u32 count = 1;
        if (!buffer.is_immediate() && ir_.info(pointer.element).kind == type_kind::array) {
            const inst_view descriptor = descriptor_of(b, buffer);
            value element = descriptor.arg(1);
            extras.flags = descriptor.extras.flags & inst_flags::non_uniform;
            if (extras.flags != inst_flags::none) element = b.emit({op::copy, word(), {&element, 1}, extras});
            args[count++] = element;
        }
        for (const value index : indices) args[count++] = index;
        if (count == 1) return view;
        return b.emit(
            {op::access_chain, ir_.pointer_type(pointer.storage(), target), operand_list(args, count), extras});
    }

    value global_pointer(builder& b, const memory_access& access, type_id type) {
        if (b.shape_of(access.address).width != 64) cannot_express(ir_, "32-bit global addresses");
        const bool coherent = has(access.access, access_flags::coherent);
        const type_id target = coherent ? views.coherent_block(type) : type;
        const value pointer = b.emit({op::convert_u_to_ptr,
                                      ir_.pointer_type(access.space, target),
                                      {&access.address, 1},
                                      {{}, 0, b.ambient.location}});
        return coherent ? chain(b, pointer, access.buffer, type, {ir_.uint_constant(0)}) : pointer;
    }

    /// To the scalar, or else the word, that holds the byte `extra` past the access's address.
    value pointer_to(builder& b, const memory_access& access, u32 extra, type_id type) {
        if (access.space == storage_class::physical_storage_buffer) return global_pointer(b, access, type);
        const value zero = ir_.uint_constant(0), offset = offset_arithmetic(b, op::iadd, access.address, extra);
        const auto shift = static_cast<u32>(std::countr_zero(lane_bytes(ir_.info(type))));
        const value index = offset_arithmetic(b, op::ushr, offset, shift);
        switch (access.space) {
        case storage_class::storage_buffer: {
            const value view = views.storage(descriptor_of(b, access.buffer).arg(0), type, access.access);
            return chain(b, view, access.buffer, type, {zero, index});
        }
        case storage_class::uniform: {
            const value view = views.uniform(descriptor_of(b, access.buffer).arg(0));
            const value row = offset_arithmetic(b, op::ushr, index, 2);
            const value lane =
                access.alignment >= 16 ? ir_.uint_constant(extra / 4 % 4) : offset_arithmetic(b, op::iand, index, 3);
            return chain(b, view, access.buffer, type, {zero, row, lane});
        }
        case storage_class::push_constant:
            return chain(b, views.words(access.space, type), access.buffer, type, {zero, index});
        default: return chain(b, views.words(access.space, type), access.buffer, type, {index});
        }
    }

    /// A load, or with a value a store, with the access's memory operands.
    static value move(builder& b, const memory_access& access, value pointer, value stored) {
        using namespace memory_operand;
        const auto bit = [&](access_flags flag, u32 as) { return has(access.access, flag) ? as : 0; };
        const u32 mask = bit(access_flags::is_volatile, is_volatile) | bit(access_flags::nontemporal, nontemporal) |
                         bit(access_flags::non_private, non_private) |
                         bit(access_flags::scoped, stored ? available : visible) |
                         (access.space == storage_class::physical_storage_buffer ? aligned : 0);
        value args[5] = {pointer, stored};
        u32 count = stored ? 2 : 1;
        if (mask) args[count++] = value::immediate(mask);
        if (mask & aligned) args[count++] = value::immediate(access.alignment);
        if (access.scope) args[count++] = access.scope;
        const inst_extras extras{b.def(pointer).flags & inst_flags::non_uniform, 0, b.ambient.location};
        if (stored) return b.emit({op::store, {}, operand_list(args, count), {{}, 0, extras.location}});
        return b.emit({op::load, b.shape_of(pointer).element, operand_list(args, count), extras});
    }

    /// How many bits into its word the byte is.
    value bit_position(builder& b, const memory_access& access, u32 extra) const {
        const value offset = offset_arithmetic(b, op::iadd, access.address, extra);
        return offset_arithmetic(b, op::shl, offset_arithmetic(b, op::iand, offset, word_bits(access) / 8 - 1), 3);
    }

    /// The scalar that starts at a bit of a wider word.
    value field_of(builder& b, value whole, value position, type_id scalar) const {
        const type_info shape = ir_.info(scalar);
        value bits = b.ushr(whole, position);
        if (is_integer(shape.scalar))
            return b.emit(shape.scalar == scalar_kind::sint ? op::s2s : op::u2u, scalar, {bits});
        if (b.type_of(bits) != word()) bits = b.u2u(word(), bits);
        if (shape.width == 32) return b.bitcast(scalar, bits);
        if (shape.is(type_flags::storage_only)) return b.f2f(scalar, b.extract(b.unpack_half2x16(bits), 0));
        return b.extract(b.bitcast(ir_.vector_type(scalar, 2), bits), 0);
    }

    /// What to `and` and then `or` into a word, to put a narrower scalar there.
    struct field_update {
        value kept, placed;
    };

    field_update update_of(builder& b, type_id whole, value position, value scalar) const {
        const type_id type = b.type_of(scalar);
        const type_info shape = ir_.info(type);
        value bits = scalar;
        if (shape.scalar == scalar_kind::real && shape.width == 16) {
            const value halves[] = {scalar, ir_.null(type)};
            bits = b.emit(op::construct, ir_.vector_type(type, 2), halves);
        }
        if (shape.scalar == scalar_kind::real) bits = b.bitcast(word(), bits);
        if (b.type_of(bits) != whole) bits = b.u2u(whole, bits);
        const value kept = b.inot(b.shl(ir_.constant(whole, (u64{1} << shape.width) - 1), position));
        return {kept, b.shl(bits, position)};
    }

    static value updated(builder& b, value whole, field_update update) {
        return b.ior(b.iand(whole, update.kept), update.placed);
    }

    value load(builder& b, const memory_access& access, u32 extra, type_id scalar) {
        if (is_typed(access)) return move(b, access, pointer_to(b, access, extra, scalar), {});
        const u32 words = ir_.info(scalar).width / word_bits(access);
        const auto load_word = [&](u32 at) {
            return move(b, access, pointer_to(b, access, extra + 4 * at, word_of(access)), {});
        };
        if (words) return b.bitcast(scalar, lowering::from_lanes(b, word_of(access, words), load_word));
        const value loaded = load_word(0);
        return field_of(b, loaded, bit_position(b, access, extra), scalar);
    }

    void store(builder& b, const memory_access& access, u32 extra, value stored) {
        const type_id scalar = b.type_of(stored);
        if (is_typed(access)) return void(move(b, access, pointer_to(b, access, extra, scalar), stored));
        const u32 count = ir_.info(scalar).width / word_bits(access);
        if (!count) return store_narrow(b, access, extra, stored);
        const value words = b.bitcast(word_of(access, count), stored);
        for (u32 at = 0; at < count; ++at) {
            const value pointer = pointer_to(b, access, extra + 4 * at, word_of(access));
            move(b, access, pointer, lowering::take_lane(b, words, at));
        }
    }

    void store_narrow(builder& b, const memory_access& access, u32 extra, value stored) {
        const type_id whole = word_of(access);
        const value pointer = pointer_to(b, access, extra, whole);
        const field_update update = update_of(b, whole, bit_position(b, access, extra), stored);
        if (access.space != storage_class::workgroup) {
            views.zero_scratch();
            return void(move(b, access, pointer, updated(b, move(b, access, pointer, {}), update)));
        }
        // Other invocations may be writing the rest of the word.
        const value workgroup_scope = ir_.uint_constant(2), relaxed = ir_.uint_constant(0);
        b.emit(op::atomic_and, whole, {pointer, workgroup_scope, relaxed, update.kept});
        b.emit(op::atomic_or, whole, {pointer, workgroup_scope, relaxed, update.placed});
    }

    value atomic(builder& b, const memory_access& access, type_id result) {
        const type_id type = result ? result : b.type_of(access.stored);
        const u32 width = ir_.info(type).width;
        if (!is_typed(access) && access.space != storage_class::workgroup)
            cannot_express(ir_, "atomics on scratch memory");
        const bool loops = is_typed(access) ? access.kind == atomic_kind::fcompare_swap
                                            : access.kind >= atomic_kind::fmin || width < word_bits(access);
        const type_id held = !is_typed(access) ? word_of(access)
                             : loops           ? ir_.scalar_type(scalar_kind::uint, width)
                                               : type;
        const value pointer = pointer_to(b, access, 0, held);
        if (loops) return swap_until_done(b, access, pointer, type);
        value args[6] = {pointer, access.scope, access.semantics};
        u32 count = 3;
        if (access.comparator) args[count++] = access.unequal_semantics;
        if (access.stored) args[count++] = b.bitcast(held, access.stored);
        if (access.comparator) args[count++] = b.bitcast(held, access.comparator);
        const op code = atomic_meanings[static_cast<u32>(access.kind)].on_pointer;
        const value old = b.emit(code, result ? held : type_id(), operand_list(args, count));
        return result ? b.bitcast(type, old) : old;
    }

    static value outcome_of(builder& b, const memory_access& access, value old) {
        if (access.comparator) {
            const op equal = access.kind == atomic_kind::fcompare_swap ? op::feq : op::ieq;
            return b.select(b.alu(equal, {old, access.comparator}), access.stored, old);
        }
        const op arithmetic = atomic_meanings[static_cast<u32>(access.kind)].arithmetic;
        return arithmetic != op::nop ? b.alu(arithmetic, {old, access.stored}) : access.stored ? access.stored : old;
    }

    /// An atomic on a float in an integer's memory, or on a part of a word.
    value swap_until_done(builder& b, const memory_access& access, value pointer, type_id type) {
        const type_id held = b.shape_of(pointer).element;
        const value position = ir_.info(type).width < ir_.info(held).width ? bit_position(b, access, 0) : value();
        const value relaxed = ir_.uint_constant(0);
        const slot result = b.declare(type);
        const region_ref loop = b.begin_loop({});
        const value seen = b.emit(op::atomic_load, held, {pointer, access.scope, relaxed});
        const value old = position ? field_of(b, seen, position, type) : b.bitcast(type, seen);
        const value outcome = outcome_of(b, access, old);
        const value wanted =
            position ? updated(b, seen, update_of(b, held, position, outcome)) : b.bitcast(held, outcome);
        const value found =
            b.emit(op::atomic_compare_exchange, held, {pointer, access.scope, access.semantics, relaxed, wanted, seen});
        b.begin_if(b.ieq(found, seen));
        b.set(result, old);
        b.exit(loop);
        b.end();
        b.end();
        return b.get(result);
    }

    value buffer_size(builder& b, const inst_view& query) {
        const u32 granule = query.arg(1).index();
        const value view = views.storage(descriptor_of(b, query.arg(0)).arg(0),
                                         ir_.scalar_type(scalar_kind::uint, 8 * granule), access_flags::non_writable);
        const type_id target = b.shape_of(view).element;
        const value block = chain(b, view, query.arg(0), ir_.info(target).element, {});
        const value length = b.emit(op::array_length, word(), {block, value::immediate(0)});
        return offset_arithmetic(b, op::shl, length, static_cast<u32>(std::countr_zero(granule)));
    }

    ir_module& ir_;
    u32 shared_word_bits_ = 32;
};

} // namespace shaderkit::spv
