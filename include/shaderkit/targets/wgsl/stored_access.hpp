#pragma once

#include <shaderkit/targets/wgsl/stored_types.hpp>

namespace shaderkit::wgsl_text {

/// Gives buffers and workgroup variables their stored types (stored_types.hpp), and rewrites the accesses to them.
class stored_access {
public:
    explicit stored_access(shader& owner)
        : s_(owner), ir_(owner.ir), types_(owner), roots_(owner.memory()), path_(owner.memory()) {}

    /// `writes`: whether any code stores to such a variable or has an atomic.
    void run(bool writes) {
        text::flatten_blocks flattening(ir_, s_.notes);
        for (const value variable : s_.variables)
            if (s_.is_block_variable(variable) && !s_.state(variable).is_omitted) lay_out(variable, flattening);
        const bool merges = flatten_aliases(flattening);
        if (flattening.is_needed()) s_.repair(flattening);
        if (merges) redirect_aliases();
        if (writes) mark_accesses();
        bool changes = writes;
        for (const value variable : s_.variables) changes |= retype(variable);
        if (changes) s_.repair(*this);
    }

    bool matches(const inst_list& body, const inst& each) {
        if (!goes_through_pointer(each.code)) return false;
        const address place = address_of(body, body.arg(each, 0));
        const root* const found = place.root.is_global() ? roots_.find(place.root.bits()) : nullptr;
        if (!found || !found->type || found->type->is_direct() || each.code == op::array_length) return false;
        if (found->type->keeps_paths &&
            !ir_.info(ir_.info(ir_.def(body, body.arg(each, 0)).type).element).is_aggregate())
            return false;
        const stored_type* at = found->type;
        for (const value index : place.path) {
            if (at->is_direct()) return false;
            if (at->is_padded || at->is_transposed) return true;
            at = part_at(*at, index);
        }
        return !at->is_direct();
    }

    value rewrite(builder& b, const inst_view& each) {
        const address place = address_of(b.code, each.arg(0));
        variable_ = place.root;
        path_.clear();
        path_.append(place.path);
        if (each.code == op::load) return load(b, each.type);
        if (each.code == op::store) return store(b, each.arg(1)), variable_;
        return atomic(b, each);
    }

private:
    struct root {
        const stored_type* type = nullptr;
        bool is_marked = false, is_flat = false;
        value alias; ///< The variable that stands for all of those at its binding.
    };
    /// What `path_` leads to in memory.
    struct stored_place {
        value pointer;                     ///< None if it is not in one piece.
        const stored_type* type = nullptr; ///< None if it is its logical type.
    };

    root& root_of(value variable) {
        root* const known = roots_.find(variable.bits());
        return known ? *known : roots_.insert(variable.bits(), {});
    }

    const stored_type* part_at(const stored_type& whole, value index) const {
        return whole.parts[ir_.info(whole.logical).kind == type_kind::structure ? ir_.constant_bits(index) : 0];
    }

    // Choosing

    void lay_out(value variable, text::flatten_blocks& flattening) {
        if (ir_.info(s_.pointee(variable)).kind != type_kind::structure)
            ir_.home().fail(error_code::invalid_input, "a buffer is not a struct");
        const stored_type* const type = root_of(variable).type = types_.of(variable, false);
        if (type->stored) return;
        if (type->missing.empty()) return flatten(variable, flattening);
        if (s_.state(variable).is_used) s_.lacks(type->missing);
        s_.state(variable).is_omitted = true;
    }

    void flatten(value variable, text::flatten_blocks& flattening) {
        if (std::exchange(root_of(variable).is_flat, true)) return;
        const bool is_storage = s_.is_storage_buffer(variable);
        flattening.to_words(variable, is_storage, !is_storage);
        root_of(variable).type = nullptr;
    }

    /// A shader may use one variable for each binding, so several views of a storage buffer become one array of words.
    /// Views of halves that nothing writes are left to get a binding each.
    bool flatten_aliases(text::flatten_blocks& flattening) {
        struct group {
            value first;
            u32 count = 0;
            bool has_halves = false, is_written = false;
        };
        sparse_map<group> groups(ir_.home().scratch());
        const auto group_of = [&](value variable) -> group* {
            const global_state& state = s_.state(variable);
            if (!s_.is_storage_buffer(variable) || !state.is_used || state.is_omitted) return nullptr;
            const decorations& own = s_.notes.of(variable);
            const u64 key = u64{own.set} << 48 ^ u64 { state.element } << 32 ^ own.binding;
            group* const known = own.binding == no_index ? nullptr : groups.find(key);
            return known ? known : &groups.insert(key, {variable});
        };
        for (const value variable : s_.variables)
            if (group* const views = group_of(variable)) {
                ++views->count;
                views->has_halves |= root_of(variable).type && root_of(variable).type->has_halves;
                views->is_written |= s_.state(variable).is_written;
            }
        bool merges = false;
        for (const value variable : s_.variables) {
            const group* const views = group_of(variable);
            if (!views || views->count < 2 || (views->has_halves && !views->is_written)) continue;
            if (views->has_halves) s_.lacks("written buffers that share a binding and hold 16-bit numbers");
            flatten(variable, flattening);
            s_.state(views->first).is_written = views->is_written;
            if (variable == views->first) continue;
            root_of(variable).alias = views->first;
            merges = s_.state(variable).is_omitted = true;
        }
        return merges;
    }

    void redirect_aliases() {
        for (const u32 index : s_.functions) {
            inst_list body(s_.memory());
            body.copy_from(ir_.functions[index].body);
            for (value& operand : body.operands)
                if (const root* const found = roots_.find(operand.bits()); found && found->alias)
                    operand = found->alias;
            ir_.functions[index].body = body;
        }
    }

    void mark_accesses() {
        for (const u32 index : s_.functions) {
            const inst_list& body = ir_.functions[index].body;
            for (const inst& each : body.insts)
                if (each.code == op::store || is_atomic_operation(each.code))
                    mark(address_of(body, body.arg(each, 0)), each.code != op::store);
        }
    }

    /// WGSL lets a store to one lane write the whole vector, and so undo another invocation's store.
    void mark(const address& place, bool is_atomic_access) {
        if (!ir_.is_global(place.root, op::variable) ||
            (!s_.is_storage_buffer(place.root) && s_.storage(place.root) != spv::storage_class::workgroup))
            return is_atomic_access ? s_.lacks("atomics outside storage buffers and workgroup memory") : void();
        type_id type = s_.pointee(place.root), structure;
        u32 member = 0;
        bool is_lane = false;
        for (const value index : place.path) {
            is_lane = ir_.info(type).kind == type_kind::vector;
            if (ir_.info(type).kind == type_kind::structure)
                structure = type, member = static_cast<u32>(ir_.constant_bits(index));
            type = ir_.part_type(type, member);
        }
        const bool is_column = ir_.info(type).kind == type_kind::vector && structure &&
                               s_.notes.of_member(structure, member).has(spv::decoration::row_major);
        if (!is_atomic_access && !is_lane && !is_column) return;
        types_.mark(place.root, structure, member,
                    is_atomic_access ? stored_types::atomically : stored_types::by_lanes);
        root_of(place.root).is_marked = true;
    }

    /// Returns whether accesses to it may need rewriting.
    bool retype(value variable) {
        root* const found = roots_.find(variable.bits());
        if (!found || s_.state(variable).is_omitted) return false;
        if (found->is_marked || !found->type) found->type = types_.of(variable, found->is_marked);
        if (!found->type->stored) s_.lacks(found->type->missing.empty() ? "this buffer layout" : found->type->missing);
        if (found->type->is_direct()) return false;
        const type_id pointer = ir_.pointer_type(s_.storage(variable), found->type->stored);
        ir_.globals[variable.index()].type = pointer;
        return s_.state(variable).is_used;
    }

    // Rewriting

    stored_place locate(builder& b) {
        arena_vector<value> indices(ir_.home().scratch());
        const stored_type* at = root_of(variable_).type;
        type_id type = at->stored;
        const auto step = [&](value index) {
            const bool is_struct = ir_.info(type).kind == type_kind::structure;
            type = ir_.part_type(type, is_struct ? static_cast<u32>(ir_.constant_bits(index)) : 0);
            indices.push_back(index);
            if (at && at->is_padded) indices.push_back(ir_.uint_constant(0)), type = ir_.part_type(type, 0);
            at = at && !at->is_direct() ? part_at(*at, index) : nullptr;
        };
        for (u32 depth = 0; depth < path_.size(); ++depth) {
            if (at && at->is_transposed) {
                if (depth + 1 == path_.size()) return {};
                step(path_[depth + 1]);
                step(path_[depth++]);
            } else {
                step(path_[depth]);
            }
        }
        if (at && at->is_direct()) at = nullptr;
        if (at && !at->is_atomic && !(at->is_transposed && ir_.info(type).kind == type_kind::matrix)) return {};
        return {indices.empty() ? variable_ : text::extend_chain(b, variable_, indices, type), at};
    }

    template <class Visit>
    value inside(u32 index, Visit&& visit) {
        path_.push_back(ir_.uint_constant(index));
        const value outcome = visit();
        path_.pop_back();
        return outcome;
    }

    /// The integer that an atomic holds for a scalar.
    type_id held(type_id scalar) { return ir_.info(scalar).scalar == scalar_kind::real ? s_.word() : scalar; }

    value emit_atomic(builder& b, op code, type_id type, value pointer, value operand = {}, value expected = {}) {
        const value unused = ir_.uint_constant(0);
        if (expected) return b.emit(code, type, {pointer, unused, unused, unused, operand, expected});
        return operand ? b.emit(code, type, {pointer, unused, unused, operand})
                       : b.emit(code, type, {pointer, unused, unused});
    }

    value load(builder& b, type_id type) {
        const stored_place place = locate(b);
        if (!place.pointer)
            return text::build_parts(
                b, type, [&](u32 index, type_id part) { return inside(index, [&] { return load(b, part); }); });
        if (!place.type) return b.load(place.pointer);
        if (place.type->is_transposed) return b.emit(op::transpose, type, {b.load(place.pointer)});
        return b.bitcast(type, emit_atomic(b, op::atomic_load, held(type), place.pointer));
    }

    value store(builder& b, value stored) {
        const stored_place place = locate(b);
        const type_id type = b.type_of(stored);
        if (!place.pointer) {
            text::for_each_part(ir_, type, [&](u32 index, type_id) {
                inside(index, [&] { return store(b, text::part_or_zero(b, stored, index)); });
            });
            return stored;
        }
        if (!place.type) return b.store(place.pointer, stored);
        if (place.type->is_transposed)
            return b.store(place.pointer, b.emit(op::transpose, place.type->stored, {stored}));
        return emit_atomic(b, op::atomic_store, {}, place.pointer, b.bitcast(held(type), stored));
    }

    value atomic(builder& b, const inst_view& each) {
        constexpr u64 orders = 0x1E, memories = 0xFC0;
        const u64 semantics = ir_.is_scalar_constant(each.arg(2)) ? ir_.constant_bits(each.arg(2)) : ~u64{0};
        if ((semantics & orders) && (semantics & memories)) s_.lacks("atomics that acquire or release");
        if (each.code == op::atomic_load) return load(b, each.type);
        if (each.code == op::atomic_store) return store(b, each.arg(3));
        const value pointer = locate(b).pointer;
        const type_id bits = held(each.type);
        if (each.code == op::atomic_compare_exchange) return compare_exchange(b, pointer, each.arg(4), each.arg(5));
        if (each.code >= op::atomic_f_min) return update_float(b, pointer, each);
        const value operand = each.count() > 3 ? b.bitcast(bits, each.arg(3)) : ir_.constant(bits, 1);
        return b.bitcast(each.type, emit_atomic(b, each.code, bits, pointer, operand));
    }

    /// The old value, and whether it was replaced. It may fail for no reason.
    value weak_exchange(builder& b, value pointer, value wanted, value expected) {
        static constexpr std::string_view member_names[] = {"old_value", "exchanged"};
        const value members[] = {b.type_of(wanted).as_value(), ir_.bool_type().as_value()};
        const type_id outcome(ir_.add_global({op::type_struct, {}, members, {}}));
        s_.own_names.push_back({outcome.as_value(), {}, member_names});
        return emit_atomic(b, op::atomic_compare_exchange, outcome, pointer, wanted, expected);
    }

    value compare_exchange(builder& b, value pointer, value wanted, value expected) {
        const slot seen = b.declare(b.type_of(wanted));
        const region_ref loop = b.begin_loop({});
        const value outcome = weak_exchange(b, pointer, wanted, expected);
        b.set(seen, b.extract(outcome, 0));
        const value differs = b.emit(op::ine, ir_.bool_type(), {b.get(seen), expected});
        b.begin_if(b.alu(op::lor, {b.extract(outcome, 1), differs}));
        b.exit(loop);
        b.end();
        b.end();
        return b.get(seen);
    }

    value update_float(builder& b, value pointer, const inst_view& each) {
        const op change = each.code == op::atomic_f_add   ? op::fadd
                          : each.code == op::atomic_f_min ? op::nmin
                                                          : op::nmax;
        const slot seen = b.declare(s_.word(), {}, emit_atomic(b, op::atomic_load, s_.word(), pointer));
        const region_ref loop = b.begin_loop({&seen, 1});
        const value changed = b.alu(change, {b.bitcast(each.type, b.get(seen)), each.arg(3)});
        const value expected = b.get(seen);
        const value outcome = weak_exchange(b, pointer, b.bitcast(s_.word(), changed), expected);
        b.set(seen, b.extract(outcome, 0));
        b.begin_if(b.extract(outcome, 1));
        b.exit(loop);
        b.end();
        b.end();
        return b.bitcast(each.type, b.get(seen));
    }

    shader& s_;
    ir_module& ir_;
    stored_types types_;
    sparse_map<root> roots_;
    value variable_;
    arena_vector<value> path_; ///< Into the logical type.
};

} // namespace shaderkit::wgsl_text
