#pragma once

#include <shaderkit/ir/builder.hpp>

// Loads and stores share the value-numbering table, keyed by their pointer alone, so a lookup finds the last access in
// scope. It still holds if nothing written since can overlap it. Writes are listed in the order of building and never
// taken back, which is pessimistic in the second arm of a branch and right everywhere.

namespace shaderkit {

namespace detail {
inline u32 access_hash(value pointer) { return hash_of(op::load, {}, {&pointer, 1}); }
} // namespace detail

inline u32 builder::last_access(value pointer) const {
    return numbering_.find(detail::access_hash(pointer), [&](u32 index) {
        const inst& known = code[index];
        return (known.code == op::load || known.code == op::store) && code.arg(known, 0) == pointer;
    });
}

/// The pointer in scope that a root and these indices give, or none.
inline value builder::find_chain(operand_list args) const {
    if (args.size() == 1) return args[0];
    const u32 chain = numbering_.find(hash_of(op::access_chain, {}, args), [&](u32 index) {
        return code[index].code == op::access_chain && same_operands(code.args(code[index]), args);
    });
    return chain == no_index ? value() : value::local(chain);
}

/// The last store through a pointer, if nothing can have seen it; else `no_index`.
inline u32 builder::replaceable_store(value pointer) const {
    const u32 last = last_access(pointer);
    const bool is_unseen =
        last != no_index && code[last].code == op::store && last >= last_control_ && last >= last_read_;
    return is_unseen ? last : no_index;
}

/// What a load with these flags would give, if that is at hand.
inline value builder::known_contents(value pointer, mutability kind, inst_flags flags) const {
    constexpr u32 most_writes_examined = 48;
    const u32 last = last_access(pointer);
    if (last == no_index) return {};
    for (u32 at = writes_.size(); kind != mutability::fixed && at-- > 0 && writes_[at].position > last;) {
        const value written = writes_[at].pointer;
        if (!written || writes_.size() - at > most_writes_examined || may_alias(ir, code, written, pointer)) return {};
    }
    const inst& access = code[last];
    const value contents = access.code == op::store ? code.arg(access, 1) : value::local(last);
    const inst_flags its_flags = def(contents).flags;
    if (has(its_flags, inst_flags::decorated) || has(flags & ~its_flags, inst_flags::non_uniform)) return {};
    // A load that may have dropped precision cannot stand for one that may not.
    if (access.code == op::load && has(its_flags & ~flags, inst_flags::relaxed)) return {};
    return contents;
}

/// Takes a part from a composite that is loaded anyway.
inline value builder::load_from_whole(const inst_view& load, mutability kind) {
    const address place = address_of(code, load.arg(0));
    if (place.path.empty() || !ir.is_scalar_constant(place.path.back())) return {};
    if (ir.info(load.type).is(type_flags::storage_only | type_flags::has_handle)) return {};
    const type_info root_type = shape_of(place.root);
    const value pointer = find_chain(view(load.arg(0)).args.first(place.path.size()));
    if (!pointer) return {};
    const type_info whole_type = ir.info(shape_of(pointer).element);
    const u64 index = ir.constant_bits(place.path.back());
    if (index >= whole_type.count || index >= value::index_limit || whole_type.is(type_flags::storage_only)) return {};

    value whole = known_contents(pointer, kind, load.extras.flags);
    // Loading all of an input vector costs no more than addressing one lane, and serves the other lanes too.
    if (!whole && pointer == place.root && whole_type.lanes && root_type.storage() == spv::storage_class::input)
        whole = emit({op::load, root_type.element, {&pointer, 1}, {load.extras.flags, 0, load.extras.location}});
    if (!whole) return {};
    const value args[] = {whole, value::immediate(static_cast<u32>(index))};
    return emit({op::extract, load.type, args, load.extras});
}

inline value builder::optimise_load(const inst_view& original) {
    inst_view load = original;
    const value pointer = load.arg(0);
    if (ir.info(load.type).is(type_flags::has_handle))
        load.extras.flags |= def(pointer).flags & inst_flags::non_uniform;
    const mutability kind = mutability_of(ir, code, pointer);
    if (kind == mutability::untracked || is_ordered_access(load, 1) || load.flagged(inst_flags::decorated)) {
        const value kept = append(load);
        last_read_ = kept.index();
        return kept;
    }
    if (const value known = known_contents(pointer, kind, load.extras.flags)) return known;
    if (const value part = load_from_whole(load, kind)) return part;
    if (kind != mutability::fixed) last_read_ = code.size();
    numbering_.insert(detail::access_hash(pointer), code.size());
    return append(load);
}

/// Joins the store of a lane with an unseen store of its vector, or with those of all the other lanes.
inline value builder::store_whole_vector(const inst_view& store) {
    const inst_view chain = view(store.arg(0));
    value args[8];
    if (chain.code != op::access_chain || store.count() > 2 || chain.count() < 2 || chain.count() > std::size(args) ||
        shape_of(store.arg(1)).lanes != 1 || !ir.is_scalar_constant(chain.args.back()) ||
        chain.flagged(inst_flags::non_uniform) || settings_.target != target_flags{})
        return {};
    const operand_list to_vector = chain.args.first(chain.count() - 1);
    type_id vector = shape_of(chain.arg(0)).element;
    for (const value index : to_vector.subspan(1))
        vector = ir.part_type(
            vector, ir.info(vector).kind == type_kind::structure ? static_cast<u32>(ir.constant_bits(index)) : 0);
    const type_info shape = ir.info(vector);
    const u64 lane = ir.constant_bits(chain.args.back());
    if (lane >= shape.lanes || shape.is(type_flags::storage_only)) return {};

    const auto unseen_store = [&](value pointer) {
        const u32 last = pointer ? replaceable_store(pointer) : no_index;
        return last != no_index && code[last].count == 2 && known_contents(pointer, mutability::ordinary, {})
                   ? last
                   : no_index;
    };
    const value whole = find_chain(to_vector);
    if (const u32 last = unseen_store(whole); last != no_index)
        return this->store(whole, insert(store.arg(1), code.arg(last, 1), static_cast<u32>(lane)));

    std::copy(chain.args.begin(), chain.args.end(), args);
    u32 others[max_lanes];
    value parts[max_lanes];
    for (u32 other = 0; other < shape.lanes; ++other) {
        if (other == lane) continue;
        args[to_vector.size()] = ir.constant(type_of(chain.args.back()), other);
        others[other] = unseen_store(find_chain({args, chain.count()}));
        if (others[other] == no_index) return {};
        parts[other] = code.arg(others[other], 1);
    }
    for (u32 other = 0; other < shape.lanes; ++other)
        if (other != lane) code[others[other]].code = op::nop;
    parts[lane] = store.arg(1);
    const value pointer =
        whole ? whole : emit(op::access_chain, ir.pointer_type(shape_of(chain.arg(0)).storage(), vector), to_vector);
    return this->store(pointer, emit(op::construct, vector, operand_list(parts, shape.lanes)));
}

inline value builder::optimise_store(const inst_view& store) {
    const value pointer = store.arg(0);
    const bool tracked = mutability_of(ir, code, pointer) == mutability::ordinary && !is_ordered_access(store, 2);
    if (tracked) {
        if (known_contents(pointer, mutability::ordinary, {}) == store.arg(1)) return pointer;
        if (const value whole = store_whole_vector(store)) return whole;
        if (const u32 last = replaceable_store(pointer); last != no_index) code[last].code = op::nop;
        numbering_.insert(detail::access_hash(pointer), code.size());
    } else {
        last_read_ = code.size(); // It may publish the stores before it.
    }
    writes_.push_back({code.size(), pointer});
    return append(store);
}

} // namespace shaderkit
