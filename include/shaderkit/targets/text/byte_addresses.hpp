#pragma once

// Repairs that turn access chains into arithmetic on byte offsets.

#include <shaderkit/targets/text/decorations.hpp>
#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::text {

/// A place in memory that has an explicit layout.
struct layout_cursor {
    type_id type;
    u64 offset = 0;
    u32 matrix_stride = 0;
    bool is_row_major = false;

    /// Between the parts of anything but a struct.
    u32 stride(const ir_module& ir, decoration_table& notes) const {
        const type_info& shape = ir.info(type);
        if (shape.kind == type_kind::array) return stated(ir, notes.of(type).array_stride);
        return (shape.kind == type_kind::matrix) != is_row_major ? stated(ir, matrix_stride) : shape.width / 8u;
    }

    layout_cursor part(const ir_module& ir, decoration_table& notes, u32 index) const {
        if (ir.info(type).kind != type_kind::structure)
            return {ir.info(type).element, offset + u64{index} * stride(ir, notes), matrix_stride, is_row_major};
        const decorations& member = notes.of_member(type, index);
        const type_id inner = ir.part_type(type, index);
        const bool is_matrix = ir.info(without_arrays(ir, inner)).kind == type_kind::matrix;
        return {inner, offset + stated(ir, member.offset), member.matrix_stride,
                is_matrix && member.has(spv::decoration::row_major)};
    }

    /// Follows `path`, and calls `add(index, stride)` for each index that is not a constant.
    template <class Add>
    layout_cursor follow(const ir_module& ir, decoration_table& notes, operand_list path, Add&& add) const {
        layout_cursor at = *this;
        for (const value index : path) {
            const bool is_known = ir.is_scalar_constant(index) && ir.constant_bits(index) < u64{1} << 31;
            if (!is_known) add(index, at.stride(ir, notes));
            at = at.part(ir, notes, is_known ? static_cast<u32>(ir.constant_bits(index)) : 0);
        }
        return at;
    }

    /// Where its last byte ends.
    u64 end(const ir_module& ir, decoration_table& notes) const {
        const type_info& shape = ir.info(type);
        if (shape.kind == type_kind::pointer) return offset + 8;
        if (shape.kind == type_kind::scalar) return offset + shape.width / 8;
        if (!shape.count && shape.kind != type_kind::structure)
            ir.home().fail(error_code::unsupported, "flattening a uniform block whose size is not a constant");
        u32 last = shape.count - 1;
        for (u32 member = 0; shape.kind == type_kind::structure && member < shape.count; ++member)
            if (notes.of_member(type, member).offset > notes.of_member(type, last).offset) last = member;
        return shape.count ? part(ir, notes, last).end(ir, notes) : offset;
    }

private:
    static u32 stated(const ir_module& ir, u32 number) {
        if (number == no_index) ir.home().fail(error_code::invalid_input, "a buffer lacks an offset or a stride");
        return number;
    }
};

/// Replaces blocks by arrays of 32-bit words, or of vectors of four, and accesses to them by accesses to those.
class flatten_blocks {
public:
    /// `reads_narrow`: whether a load of 8 or 16 bits may become arithmetic on integers of that width.
    flatten_blocks(ir_module& ir, decoration_table& notes, bool reads_narrow = false)
        : ir_(ir), notes_(notes), word_(ir.scalar_type(scalar_kind::uint)), flattened_(ir.home().module_memory()),
          reads_narrow_(reads_narrow) {}

    /// The variable becomes a loose uniform array of vectors: of floats or of signed integers if it has nothing else.
    void to_uniform_array(value variable) {
        const type_id block = ir_.info(ir_.global(variable).type).element;
        if (ir_.info(block).kind != type_kind::structure)
            ir_.home().fail(error_code::unsupported, "flattening an array of uniform blocks");
        const type_id cell = ir_.vector_type(ir_.scalar_type(common_kind(block)), 4);
        retype(variable, cell, false, ir_.pointer_type(spv::storage_class::uniform_constant, cells_for(block, cell)));
    }

    /// The variable stays a block, with the array as its one member.
    void to_words(value variable, bool is_storage, bool needs_vectors) {
        const type_info pointer = ir_.info(ir_.global(variable).type);
        const type_id block = without_arrays(ir_, pointer.element),
                      cell = ir_.vector_type(word_, needs_vectors ? 4 : 1);
        const value member = (is_storage ? array_of(cell, {}) : cells_for(block, cell)).as_value();
        const u32 offset[] = {0, static_cast<u32>(spv::decoration::offset), 0}, name[] = {0, 0x61746164 /* data */, 0};
        u32 list = ir_.add_note(spv::op_member_decorate, offset, ir_.add_note(spv::op_member_name, name));
        for (u32 old = ir_.globals[block.index()].notes; old; old = ir_.notes[old].next)
            if (const note kept = ir_.notes[old]; kept.opcode == spv::op_name || kept.opcode == spv::op_decorate)
                list = ir_.add_note(kept.opcode, ir_.words(kept), list);
        list = with_shared_qualifiers(block, list);
        const type_id words(ir_.add_global({op::type_struct, {}, {&member, 1}, {inst_flags::decorated, list}}));
        retype(variable, cell, true, ir_.pointer_type(pointer.storage(), with_innermost(ir_, pointer.element, words)));
    }

    bool is_needed() const { return is_needed_; }

    bool matches(const inst_list& body, const inst& each) {
        return each.count && each.code >= op::load && each.code <= op::cooperative_matrix_load &&
               flattened_.find(address_of(body, body.arg(each, 0)).root.bits());
    }

    value rewrite(builder& b, const inst_view& each) {
        const place found = locate(b, each.arg(0));
        if (each.code == op::load) return load(b, found, found.at);
        if (each.code == op::store) return store(b, found, found.at, each.arg(1)), each.arg(0);
        if (each.code == op::array_length) return length(b, found, each);
        if (each.code > op::atomic_xor || ir_.info(found.at.type).scalar == scalar_kind::real) refuse();
        arena_vector<value> args(ir_.home().scratch());
        args.append(each.args);
        args[0] = word_pointer(b, found, checked(found.at).offset);
        for (u32 i = each.code == op::atomic_compare_exchange ? 4 : 3; i < args.size(); ++i)
            args[i] = b.bitcast(word_, args[i]);
        if (each.code == op::atomic_s_min || each.code == op::atomic_s_max || ir_.info(found.at.type).width != 32)
            refuse();
        const value old = b.emit(each.code, each.type ? word_ : type_id(), args);
        return each.type ? b.bitcast(each.type, old) : old;
    }

private:
    struct flat_block {
        type_id original, cell;
        bool is_block;
    };
    struct place {
        flat_block block;
        value variable;
        operand_list descriptor; ///< The indices into an array of blocks.
        layout_cursor at;
        value cells, words, bytes; ///< What the indices that are not constant add; each may be none.
    };

    [[noreturn]] void refuse() const {
        ir_.home().fail(
            error_code::unsupported,
            "a block that has to be flattened holds more than 32- and 64-bit numbers, or has signed or float atomics");
    }

    const layout_cursor& checked(const layout_cursor& at) const {
        if (ir_.info(at.type).width < 32 || at.offset % 4) refuse();
        return at;
    }

    scalar_kind common_kind(type_id type) const {
        const type_info& shape = ir_.info(type = without_arrays(ir_, type));
        if (shape.kind != type_kind::structure) return shape.width == 32 ? shape.scalar : scalar_kind::uint;
        if (shape.leaves == 0xFFFF || !shape.count) return scalar_kind::uint;
        const scalar_kind first = common_kind(ir_.part_type(type, 0));
        for (u32 member = 1; member < shape.count; ++member)
            if (common_kind(ir_.part_type(type, member)) != first) return scalar_kind::uint;
        return first;
    }

    u32 with_shared_qualifiers(type_id block, u32 list) {
        using spv::decoration;
        for (const decoration kind : {decoration::non_writable, decoration::coherent, decoration::volatile_}) {
            u32 marked = 0;
            for (u32 member = 0; member < ir_.info(block).count; ++member)
                marked += notes_.of_member(block, member).has(kind);
            const u32 words[] = {0, static_cast<u32>(kind)};
            if (kind == decoration::non_writable ? marked == ir_.info(block).count : marked != 0)
                list = ir_.add_note(spv::op_member_decorate, words, list);
        }
        return list;
    }

    type_id array_of(type_id cell, value length) {
        const u32 stride[] = {static_cast<u32>(spv::decoration::array_stride), 4u * ir_.info(cell).lanes};
        const value args[] = {cell.as_value(), length};
        return type_id(ir_.add_global({length ? op::type_array : op::type_runtime_array,
                                       {},
                                       {args, length ? 2u : 1u},
                                       {inst_flags::decorated, ir_.add_note(spv::op_decorate, stride)}}));
    }

    type_id cells_for(type_id block, type_id cell) {
        const u64 size = u64{4} * ir_.info(cell).lanes,
                  count = (layout_cursor{block}.end(ir_, notes_) + size - 1) / size;
        return array_of(cell, ir_.uint_constant((std::max)(static_cast<u32>(count), u32{1})));
    }

    void retype(value variable, type_id cell, bool is_block, type_id pointer) {
        flattened_.insert(variable.bits(), {ir_.info(ir_.global(variable).type).element, cell, is_block});
        ir_.globals[variable.index()].type = pointer;
        is_needed_ = true;
    }

    value sum(builder& b, value first, value second) const {
        return first && second ? b.emit(op::iadd, word_, {first, second}) : first ? first : second;
    }
    value plus(builder& b, value dynamic, u64 number) const {
        return sum(b, dynamic, number || !dynamic ? ir_.constant(word_, number) : value());
    }
    value times(builder& b, value index, u32 factor) const {
        return !index || factor == 1 ? index : b.emit(op::imul, word_, {index, ir_.uint_constant(factor)});
    }

    place locate(builder& b, value pointer) {
        const address chain = address_of(b.code, pointer);
        place found{*flattened_.find(chain.root.bits()), chain.root, {}, {}, {}, {}, {}};
        type_id block = found.block.original;
        std::size_t depth = 0;
        for (; ir_.info(block).kind == type_kind::array && depth < chain.path.size(); ++depth)
            block = ir_.info(block).element;
        found.descriptor = chain.path.first(depth);
        b.ambient.flags |= b.def(pointer).flags & inst_flags::non_uniform;
        const u32 cell_size = 4u * ir_.info(found.block.cell).lanes;
        found.at = layout_cursor{block}.follow(ir_, notes_, chain.path.subspan(depth), [&](value index, u32 stride) {
            if (stride % 4 && !reads_narrow_) refuse();
            index = b.shape_of(index).width == 32 ? b.bitcast(word_, index) : b.emit(op::u2u, word_, {index});
            const u32 unit = stride % 4 ? 1 : stride % cell_size ? 4 : cell_size;
            value& total = unit == 1 ? found.bytes : unit == cell_size ? found.cells : found.words;
            total = sum(b, total, times(b, index, stride / unit));
        });
        return found;
    }

    value chain_to(builder& b, const place& found, std::initializer_list<value> indices, type_id part) {
        arena_vector<value> path(ir_.home().scratch());
        path.append(found.descriptor);
        if (found.block.is_block) path.push_back(ir_.uint_constant(0));
        path.append({indices.begin(), indices.size()});
        return extend_chain(b, found.variable, path, part);
    }

    value word_pointer(builder& b, const place& found, u64 offset) {
        const type_id lane = ir_.lane_type(found.block.cell);
        if (lane == found.block.cell) return chain_to(b, found, {plus(b, found.cells, offset / 4)}, lane);
        if (!found.words)
            return chain_to(b, found, {plus(b, found.cells, offset / 16), ir_.constant(word_, offset / 4 % 4)}, lane);
        const value word = plus(b, sum(b, times(b, found.cells, 4), found.words), offset / 4);
        return chain_to(b, found,
                        {b.emit(op::ushr, word_, {word, ir_.uint_constant(2)}),
                         b.emit(op::iand, word_, {word, ir_.uint_constant(3)})},
                        lane);
    }

    value load_narrow(builder& b, place found, const layout_cursor& at) {
        value shift = ir_.constant(word_, at.offset % 4 * 8);
        if (found.bytes) {
            const value bytes = plus(b, found.bytes, at.offset % 4);
            const value words = b.emit(op::ushr, word_, {bytes, ir_.uint_constant(2)});
            found.words = sum(b, found.words, words);
            shift = times(b, b.emit(op::iand, word_, {bytes, ir_.uint_constant(3)}), 8);
        }
        const value word = b.emit(op::ushr, word_, {b.load(word_pointer(b, found, at.offset / 4 * 4)), shift});
        const type_id narrow = ir_.scalar_type(scalar_kind::uint, ir_.info(at.type).width);
        return b.bitcast(at.type, b.emit(op::u2u, narrow, {word}));
    }

    value load(builder& b, const place& found, const layout_cursor& at) {
        const type_info shape = ir_.info(at.type);
        const type_id lane = ir_.lane_type(found.block.cell);
        const auto first = static_cast<u32>(at.offset / 4 % 4);
        if (shape.lanes > 1 && shape.width == 32 && lane != found.block.cell && !found.words && !at.is_row_major &&
            first + shape.lanes <= 4) {
            const value cell =
                b.load(chain_to(b, found, {plus(b, found.cells, checked(at).offset / 16)}, found.block.cell));
            const value args[] = {cell, cell, value::immediate(first), value::immediate(first + 1),
                                  value::immediate(first + 2)};
            return b.bitcast(at.type, shape.lanes == 4 ? cell
                                                       : b.emit(op::shuffle, ir_.vector_type(lane, shape.lanes),
                                                                operand_list(args, 2u + shape.lanes)));
        }
        if (shape.kind == type_kind::pointer) refuse();
        if (shape.lanes != 1)
            return build_parts(b, at.type,
                               [&](u32 index, type_id) { return load(b, found, at.part(ir_, notes_, index)); });
        if (shape.width < 32 && reads_narrow_) return load_narrow(b, found, at);
        const value low = b.load(word_pointer(b, found, checked(at).offset));
        if (shape.width == 32) return b.bitcast(at.type, low);
        const value high = b.load(word_pointer(b, found, at.offset + 4));
        return b.bitcast(at.type, b.emit(op::construct, ir_.vector_type(lane, 2), {low, high}));
    }

    void store(builder& b, const place& found, const layout_cursor& at, value stored) {
        const type_info shape = ir_.info(at.type);
        if (shape.kind == type_kind::pointer) refuse();
        if (shape.lanes != 1)
            return for_each_part(ir_, at.type, [&](u32 index, type_id) {
                store(b, found, at.part(ir_, notes_, index), part_or_zero(b, stored, index));
            });
        const u32 count = ir_.info(checked(at).type).width / 32u;
        const value words = b.bitcast(ir_.vector_type(word_, count), stored);
        for (u32 i = 0; i < count; ++i) {
            const value pointer = word_pointer(b, found, at.offset + 4 * i);
            b.store(pointer, count == 1 ? words : b.extract(words, i));
        }
    }

    value length(builder& b, const place& found, const inst_view& query) {
        const layout_cursor array = found.at.part(ir_, notes_, query.arg(1).index());
        const value block = found.descriptor.empty()
                                ? found.variable
                                : extend_chain(b, found.variable, found.descriptor,
                                               without_arrays(ir_, b.shape_of(found.variable).element));
        const value words = b.emit(op::array_length, word_, {block, value::immediate(0)});
        const value first = ir_.constant(word_, array.offset / 4);
        const value rest = b.emit(op::isub, word_, {b.emit(op::umax, word_, {words, first}), first});
        return b.bitcast(query.type, b.emit(op::udiv, word_, {rest, ir_.uint_constant(array.stride(ir_, notes_) / 4)}));
    }

    ir_module& ir_;
    decoration_table& notes_;
    type_id word_;
    sparse_map<flat_block> flattened_;
    bool reads_narrow_, is_needed_ = false;
};

/// For languages where a member of a buffer reference is no reference itself: a chain that is used as a value, or that
/// steps over whole objects, becomes a sum of addresses.
class compute_addresses {
public:
    compute_addresses(ir_module& ir, decoration_table& notes) : ir_(ir), notes_(notes) {}

    bool matches(const inst_list& body, const inst& each) const {
        if (ir_.info(each.code).is(trait::control)) return false;
        if (is_step(body.view(each))) return true;
        const operand_list args = body.args(each);
        for (u32 i = first_value_operand(body.view(each)); i < args.size(); ++i)
            if (is_chain(body, args[i])) return true;
        return false;
    }

    value rewrite(builder& b, const inst_view& each) {
        if (is_step(each)) {
            const type_id base = b.type_of(each.arg(1));
            const u32 stride = notes_.of(base).array_stride;
            if (stride == no_index)
                ir_.home().fail(error_code::invalid_input, "a pointer that is indexed lacks its stride");
            const value moved =
                b.emit(op::convert_u_to_ptr, base, {advanced(b, number_for(b, each.arg(1)), each.arg(2), stride)});
            return each.count() == 3
                       ? moved
                       : as_value(b, extend_chain(b, moved, each.args.subspan(3), ir_.info(each.type).element));
        }
        arena_vector<value> args(ir_.home().scratch());
        args.append(each.args);
        for (u32 i = first_value_operand(each); i < args.size(); ++i) args[i] = as_value(b, args[i]);
        return b.emit({each.code, each.type, args, each.extras});
    }

    /// Whether a chain reaches a phi or a return, where no repair can see it. Then every chain is computed at once.
    void copy_escaping_chains(function& changed) {
        const inst_list& body = changed.body;
        const auto escapes = [&](const inst& each) {
            const operand_list args = body.args(each);
            return (each.code == op::phi || each.code == op::return_) &&
                   std::any_of(args.begin(), args.end(), [&](value arg) { return is_chain(body, arg); });
        };
        if (std::none_of(body.insts.begin(), body.insts.end(), escapes)) return;
        every_chain all{*this};
        rebuild(ir_, changed, [&](builder& b) { repair_sweep(b, all).run(body); });
    }

private:
    struct every_chain {
        compute_addresses& owner;
        bool matches(const inst_list&, const inst& each) const {
            return each.code == op::access_chain && owner.is_address(each.type);
        }
        value rewrite(builder& b, const inst_view& chain) const { return owner.as_value(b, b.emit(chain)); }
    };

    bool is_address(type_id type) const {
        return ir_.info(type).kind == type_kind::pointer &&
               ir_.info(type).storage() == spv::storage_class::physical_storage_buffer;
    }
    bool is_chain(const inst_list& body, value v) const {
        return v.is_local() && body[v.index()].code == op::access_chain && is_address(body[v.index()].type);
    }
    bool is_step(const inst_view& each) const {
        return each.code == op::opaque && each.arg(0).index() == spv::op_ptr_access_chain && is_address(each.type);
    }

    /// The operands before it are dereferenced.
    static u32 first_value_operand(const inst_view& each) {
        if (each.code == op::opaque) return each.count();
        if (each.code == op::convert_ptr_to_u) return 0;
        return each.code >= op::access_chain && each.code <= op::cooperative_matrix_load;
    }

    type_id number_type() const { return ir_.scalar_type(scalar_kind::uint, 64); }

    value advanced(builder& b, value number, value index, u32 stride) const {
        const value wide =
            b.shape_of(index).width == 64 ? index : b.emit(op::s2s, ir_.scalar_type(scalar_kind::sint, 64), {index});
        return b.emit(op::iadd, number_type(),
                      {number, b.emit(op::imul, number_type(), {wide, ir_.constant(number_type(), stride)})});
    }

    value number_for(builder& b, value pointer) {
        const address place = address_of(b.code, pointer);
        value number = b.emit(op::convert_ptr_to_u, number_type(), {place.root});
        const layout_cursor at = layout_cursor{b.shape_of(place.root).element}.follow(
            ir_, notes_, place.path, [&](value index, u32 stride) { number = advanced(b, number, index, stride); });
        if (at.is_row_major) ir_.home().fail(error_code::unsupported, "the address of a row-major matrix, as a value");
        return at.offset ? b.emit(op::iadd, number_type(), {number, ir_.constant(number_type(), at.offset)}) : number;
    }

    value as_value(builder& b, value operand) {
        return is_chain(b.code, operand) ? b.emit(op::convert_u_to_ptr, b.type_of(operand), {number_for(b, operand)})
                                         : operand;
    }

    ir_module& ir_;
    decoration_table& notes_;
};

} // namespace shaderkit::text
