#pragma once

#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::text {

/// Loads and stores part by part wherever `needs_split(body, pointer)`. An array of over `longest_unrolled` elements,
/// or of a length that is not known yet, is copied in a loop, unless that is `no_index`.
template <class NeedsSplit>
class split_places {
public:
    split_places(ir_module& ir, NeedsSplit needs_split, u32 longest_unrolled = no_index)
        : ir_(ir), needs_split_(needs_split), longest_unrolled_(longest_unrolled) {}

    bool matches(const inst_list& body, const inst& each) const {
        return (each.code == op::load || each.code == op::store) && needs_split_(body, body.arg(each, 0));
    }

    value rewrite(builder& b, const inst_view& access) {
        mask_ = access.args.subspan(access.code == op::load ? 1 : 2);
        return access.code == op::load ? load(b, access.arg(0)) : store(b, access.arg(0), access.arg(1));
    }

private:
    value part_pointer(builder& b, value pointer, value index, type_id part) {
        return extend_chain(b, pointer, {&index, 1}, part);
    }

    /// Each part is as volatile and as coherent as the whole, but not as aligned.
    value access(builder& b, op code, type_id type, std::initializer_list<value> operands) {
        constexpr u32 aligned = 2;
        arena_vector<value> args(ir_.home().scratch());
        args.append({operands.begin(), operands.size()});
        if (const u32 mask = mask_.empty() ? 0 : ir_.literal_word(mask_[0]); mask & ~aligned) {
            args.push_back(ir_.literal(mask & ~aligned));
            args.append(mask_.subspan((std::min)(mask_.size(), std::size_t{mask & aligned ? 2u : 1u})));
        }
        return b.emit(code, type, args);
    }

    bool takes_loop(type_id type) const {
        const u32 count = ir_.info(type).count;
        return ir_.globals[type.index()].code == op::type_array && longest_unrolled_ != no_index &&
               (!count || count > longest_unrolled_);
    }

    value add_variable(builder& b, type_id type) {
        constexpr spv::storage_class storage = spv::storage_class::function;
        return b.emit(op::variable, ir_.pointer_type(storage, type), {value::immediate(static_cast<u32>(storage))});
    }

    template <class Visit>
    void loop_over(builder& b, type_id array, Visit&& visit) {
        const value length = ir_.globals.arg(array.index(), 1);
        const type_id number = b.type_of(length);
        const slot counter = b.declare(number, {}, ir_.constant(number, 0));
        const region_ref loop = b.begin_loop({&counter, 1});
        const value index = b.get(counter);
        b.begin_if(b.emit(op::uge, ir_.bool_type(), {index, length}));
        b.exit(loop);
        b.end();
        visit(index, ir_.info(array).element);
        b.set(counter, b.emit(op::iadd, number, {index, ir_.constant(number, 1)}));
        b.end();
    }

    value load(builder& b, value pointer) {
        const type_id type = b.shape_of(pointer).element;
        if (!needs_split_(b.code, pointer)) return access(b, op::load, type, {pointer});
        if (!takes_loop(type))
            return build_parts(b, type, [&](u32 index, type_id part) {
                return load(b, part_pointer(b, pointer, ir_.uint_constant(index), part));
            });
        const value copy = add_variable(b, type);
        loop_over(b, type, [&](value index, type_id part) {
            const value element = load(b, part_pointer(b, pointer, index, part));
            b.store(part_pointer(b, copy, index, part), element);
        });
        return b.load(copy);
    }

    value store(builder& b, value pointer, value stored) {
        const type_id type = b.shape_of(pointer).element;
        if (!needs_split_(b.code, pointer)) return access(b, op::store, {}, {pointer, stored});
        if (!takes_loop(type)) {
            for_each_part(ir_, type, [&](u32 index, type_id part) {
                const value element = part_or_zero(b, stored, index);
                store(b, part_pointer(b, pointer, ir_.uint_constant(index), part), element);
            });
            return pointer;
        }
        const value copy = ir_.is_global(stored, op::constant_null) ? value() : add_variable(b, type);
        if (copy) b.store(copy, stored);
        loop_over(b, type, [&](value index, type_id part) {
            const value element = copy ? b.load(part_pointer(b, copy, index, part)) : ir_.null(part);
            store(b, part_pointer(b, pointer, index, part), element);
        });
        return pointer;
    }

    ir_module& ir_;
    NeedsSplit needs_split_;
    u32 longest_unrolled_;
    operand_list mask_;
};

/// Loads and stores part by part the aggregates that the language cannot name as a whole, such as a block.
/// `is_whole(root, storage, depth, type)` says whether it can name the `type` that `depth` indices lead to from `root`.
template <class IsWhole>
auto split_accesses(ir_module& ir, IsWhole is_whole) {
    return split_places(ir, [&ir, is_whole](const inst_list& body, value pointer) {
        const type_info& given = ir.info(ir.def(body, pointer).type);
        if (!ir.info(given.element).is_aggregate()) return false;
        const address place = address_of(body, pointer);
        return !is_whole(place.root, given.storage(), place.path.size(), given.element);
    });
}

} // namespace shaderkit::text
