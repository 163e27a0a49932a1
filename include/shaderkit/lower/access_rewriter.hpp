#pragma once

// What the passes that replace accesses through pointers share: following a pointer from its root, splitting a
// composite into its scalars and vectors, and index arithmetic.

#include <shaderkit/ir/builder.hpp>
#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/lower/access_operands.hpp>

namespace shaderkit::lowering {

inline type_id word_type(ir_module& ir, u32 lanes = 1) {
    return ir.vector_type(ir.scalar_type(scalar_kind::uint), lanes);
}

/// Types that exist only for storage allow nothing but conversions, so their lanes are handled at 32 bits.
inline value resized(builder& b, value from, u32 width) {
    const type_info shape = b.shape_of(from);
    const op code = shape.scalar == scalar_kind::real ? op::f2f : shape.scalar == scalar_kind::sint ? op::s2s : op::u2u;
    return b.emit(code, b.ir.vector_type(b.ir.scalar_type(shape.scalar, width), shape.lanes), {from});
}

/// One lane of a vector, or a scalar itself.
inline value take_lane(builder& b, value whole, u32 lane) {
    const type_info shape = b.shape_of(whole);
    if (shape.lanes < 2) return whole;
    if (!shape.is(type_flags::storage_only)) return b.extract(whole, lane);
    return resized(b, b.extract(resized(b, whole, 32), lane), shape.width);
}

/// The scalar or vector whose lanes `lane(index)` gives.
template <class Lane>
value from_lanes(builder& b, type_id type, Lane&& lane) {
    const type_info shape = b.ir.info(type);
    if (shape.lanes < 2) return lane(0u);
    const bool widens = shape.is(type_flags::storage_only);
    value lanes[max_lanes];
    for (u32 i = 0; i < shape.lanes; ++i) lanes[i] = widens ? resized(b, lane(i), 32) : lane(i);
    const value whole =
        b.emit(op::construct, b.ir.vector_type(b.type_of(lanes[0]), shape.lanes), operand_list(lanes, shape.lanes));
    return widens ? resized(b, whole, shape.width) : whole;
}

/// Selects a part of a composite. A constant that is out of range counts as dynamic.
struct part_index {
    value dynamic{};
    u32 constant = 0;
};

inline value as_value(builder& b, part_index index) {
    return index.dynamic ? index.dynamic : b.ir.uint_constant(index.constant);
}

/// An index as an unsigned integer of another width. SPIR-V reads every index as signed.
inline value index_as(builder& b, type_id type, value index) {
    if (b.type_of(index) == type) return index;
    const op code = b.shape_of(index).width == b.ir.info(type).width ? op::bitcast : op::s2s;
    return b.emit({code, type, {&index, 1}, {{}, 0, b.ambient.location}});
}

/// Integer arithmetic that takes no flags from the access that it serves: an offset must not be `relaxed`.
inline value exactly(builder& b, op code, value left, value right) {
    const value args[] = {left, right};
    return b.emit({code, b.type_of(left), args, {{}, 0, b.ambient.location}});
}

/// A sum whose constant terms are kept apart until the end.
struct offset_sum {
    value dynamic{};
    u64 constant = 0;

    void add(builder& b, type_id type, part_index index, u32 stride) {
        constant += u64{index.constant} * stride;
        if (!index.dynamic) return;
        value term = index_as(b, type, index.dynamic);
        if (stride != 1) term = exactly(b, op::imul, term, b.ir.constant(type, stride));
        dynamic = dynamic ? exactly(b, op::iadd, dynamic, term) : term;
    }

    value total(builder& b, type_id type) const {
        if (dynamic && !constant) return dynamic;
        const value rest = b.ir.constant(type, constant);
        return dynamic ? exactly(b, op::iadd, dynamic, rest) : rest;
    }
};

/// Since SPIR-V 1.4 an entry point lists every global variable that it uses. `replaced` says which ones leave the list.
template <class Replaced>
void add_to_interfaces(ir_module& ir, value variable, Replaced&& replaced) {
    if (ir.version < 0x10400) return;
    for (const value entry : ir.entry_points) {
        const operand_list old = ir.globals.view(entry.index()).args;
        const u32 first = ir.globals.operands.size();
        ir.globals.operands.append(old.first(3));
        for (const value listed : old.subspan(3))
            if (listed != variable && !replaced(listed)) ir.globals.operands.push_back(listed);
        ir.globals.operands.push_back(variable);
        ir.globals[entry.index()].first = first;
        ir.globals[entry.index()].count = ir.globals.operands.size() - first;
    }
}
inline void add_to_interfaces(ir_module& ir, value variable) {
    add_to_interfaces(ir, variable, [](value) { return false; });
}

inline bool derives_pointer(op code) { return code == op::access_chain || code == op::copy; }

inline value root_of(const inst_list& body, value pointer) {
    while (pointer.is_local() && derives_pointer(body[pointer.index()].code)) pointer = body.arg(pointer.index(), 0);
    return pointer;
}

/// Whether a value of the type is a known number of scalars, vectors and buffer addresses.
inline bool is_splittable(const ir_module& ir, type_id type) {
    const type_info& shape = ir.info(type);
    if (shape.leaves == 0xFFFF || shape.is(type_flags::has_handle | type_flags::unsized)) return false;
    if (shape.lanes || shape.kind == type_kind::pointer) return true;
    if (shape.is(type_flags::storage_only)) return false;
    if (shape.kind == type_kind::array) return is_splittable(ir, shape.element);
    for (u32 i = 0; shape.kind == type_kind::structure && i < shape.count; ++i)
        if (!is_splittable(ir, ir.part_type(type, i))) return false;
    return shape.kind == type_kind::structure || shape.kind == type_kind::matrix;
}

/// How many of an instruction's first operands are pointers that it accesses.
constexpr u32 accessed_pointers(op code) {
    return code == op::copy_memory ? 2 : code == op::load || code == op::store || is_atomic(code);
}

/// Whether `test(root)` holds for the variable, or other root, behind a pointer of a load, store, copy or the like.
template <class Test>
bool has_root(const ir_module& ir, const inst_list& body, const inst_view& access, Test&& test) {
    return test(ir.def(body, root_of(body, access.arg(0)))) ||
           (access.code == op::copy_memory && test(ir.def(body, root_of(body, access.arg(1)))));
}

/// Finds the variables that are only ever loaded, stored, copied and used in atomics, directly or through chains.
class confinement {
public:
    explicit confinement(const ir_module& ir)
        : ir_(ir), globals_(ir.home().scratch(), ir.globals.size()), locals_(ir.home().scratch()) {}

    struct uses {
        bool escapes = false, atomic = false, accessed = false;
    };

    /// The facts about locals last until the next call.
    void scan(const inst_list& body) {
        locals_.assign(body.size(), {});
        for (const inst& each : body.insts) {
            if (each.code == op::debug_value || derives_pointer(each.code)) continue;
            const inst_view user = body.view(each);
            for (u32 i = 0; i < user.count(); ++i) {
                const value arg = user.arg(i);
                if (arg.is_immediate() || !ir_.info(ir_.def(body, arg).type).is(type_flags::has_handle)) continue;
                uses& root = (*this)[root_of(body, arg)];
                root.accessed = true;
                root.atomic |= is_atomic(each.code);
                const u32 pointers = accessed_pointers(each.code);
                root.escapes |= i >= pointers || !access_operands::of(user, pointers - 1).is_understood();
            }
        }
    }

    u32 global_count() const { return globals_.size(); }
    uses& operator[](value root) { return (root.is_local() ? locals_ : globals_)[root.index()]; }

private:
    const ir_module& ir_;
    arena_vector<uses> globals_, locals_;
};

/// `Pass` says what a `Place` is; this walks to it and splits what is there. A place has a `type`. `Pass` has
///
///     bool owns(const inst_list&, value root) const;
///     Place open(builder&, value root);
///     void step(builder&, Place&, part_index);        // `type` is still the whole's
///     void qualify(Place&, const access_operands&);
///     value load_leaf(builder&, const Place&);
///     void store_leaf(builder&, const Place&, value);
template <class Pass, class Place>
class access_rewriter {
public:
    explicit access_rewriter(const ir_module& module) : ir(module) {}

    /// Whether the pass replaces the access through the pointer that is operand `side`.
    bool takes(const inst_list& body, const inst_view& access, u32 side = 0) const {
        const value pointer = access.arg(side);
        return pass().owns(body, root_of(body, pointer)) &&
               is_splittable(ir, ir.info(ir.def(body, pointer).type).element) &&
               access_operands::of(access, side).is_understood();
    }

    /// Whether any of the `matched` instructions is left for the pass.
    template <class Set>
    bool has_work(const Set& matched) const {
        for (const function& each : ir.functions)
            for (const inst& access : each.body.insts)
                if (matched.contains(access.code) && pass().applies_to(each.body, each.body.view(access))) return true;
        return false;
    }

protected:
    bool takes_either(const inst_list& body, const inst_view& access) const {
        if (access.code != op::copy_memory) return takes(body, access);
        return (takes(body, access, 0) || takes(body, access, 1)) && access_operands::of(access, 1).is_understood();
    }

    /// Replaces a load, store or copy for which `takes_either` holds.
    value rewrite_access(builder& b, const inst_view& access) {
        if (access.code == op::load) return load(b, locate(b, access, 0));
        const value to = access.arg(0);
        value stored = access.arg(1);
        if (access.code == op::copy_memory)
            stored = takes(b.code, access, 1) ? load(b, locate(b, access, 1)) : keep_half(b, access, {});
        if (takes(b.code, access, 0))
            store(b, locate(b, access, 0), stored);
        else
            keep_half(b, access, stored);
        return to;
    }

    Place locate(builder& b, const inst_view& access, u32 side) {
        constexpr u32 usual_depth = 8;
        value on_stack[usual_depth];
        u32 depth = 0;
        const auto above = [&](value pointer) { return b.code.arg(pointer.index(), 0); };
        const value root = root_of(b.code, access.arg(side));
        for (value at = access.arg(side); at != root; at = above(at)) ++depth;
        value* const chains = depth <= usual_depth ? on_stack : arena_vector<value>(ir.home().scratch()).extend(depth);
        depth = 0;
        for (value at = access.arg(side); at != root; at = above(at)) {
            chains[depth++] = at;
            b.ambient.flags |= b.def(at).flags & inst_flags::non_uniform;
        }
        Place place = pass().open(b, root);
        while (depth-- > 0)
            for (const value index : b.view(chains[depth]).args.subspan(1))
                place = part(b, place, index_into(place.type, index));
        pass().qualify(place, access_operands::of(access, side));
        return place;
    }

    Place part(builder& b, Place place, part_index index) {
        pass().step(b, place, index);
        place.type = ir.part_type(place.type, index.constant);
        return place;
    }

    value load(builder& b, const Place& from) {
        if (is_leaf(from.type)) return pass().load_leaf(b, from);
        arena_vector<value> parts(ir.home().scratch(), ir.info(from.type).count);
        for (u32 i = 0; i < parts.size(); ++i) parts[i] = load(b, part(b, from, {{}, i}));
        return b.emit(op::construct, from.type, parts);
    }

    void store(builder& b, const Place& to, value stored) {
        if (is_leaf(to.type)) return pass().store_leaf(b, to, stored);
        for (u32 i = 0; i < ir.info(to.type).count; ++i) {
            const Place place = part(b, to, {{}, i});
            store(b, place, b.extract(stored, i));
        }
    }

    const ir_module& ir;

private:
    Pass& pass() { return static_cast<Pass&>(*this); }
    const Pass& pass() const { return static_cast<const Pass&>(*this); }
    bool is_leaf(type_id type) const { return ir.info(type).lanes || ir.info(type).kind == type_kind::pointer; }

    part_index index_into(type_id whole, value index) const {
        if (!ir.is_scalar_constant(index)) return {index};
        const u64 number = ir.constant_bits(index), count = ir.info(whole).count;
        const bool negative = number >> (ir.info(ir.global(index).type).width - 1);
        if (negative || number >= (count ? count : value::index_limit)) return {index};
        return {{}, static_cast<u32>(number)};
    }

    /// The load, or with a value the store, of a copy whose other half is lowered.
    value keep_half(builder& b, const inst_view& copy, value stored) {
        using namespace memory_operand;
        const u32 side = stored ? 0 : 1;
        const access_operands kept = access_operands::of(copy, side);
        const u32 mask = kept.mask & ~(stored ? visible : available);
        value args[5] = {copy.arg(side), stored};
        u32 count = 2 - side;
        if (mask) args[count++] = value::immediate(mask);
        if (mask & aligned) args[count++] = value::immediate(kept.alignment);
        if (kept.scope) args[count++] = kept.scope;
        const type_id loaded = stored ? type_id() : b.shape_of(args[0]).element;
        return b.emit(stored ? op::store : op::load, loaded, operand_list(args, count));
    }
};

} // namespace shaderkit::lowering
