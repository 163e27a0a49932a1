#pragma once

#include <shaderkit/ir/validate/grammar_rules.hpp>
#include <shaderkit/ir/validate/lowered_rules.hpp>
#include <shaderkit/ir/validate/operand_counts.hpp>

namespace shaderkit {

/// A broken rule, and where.
struct violation {
    const char* rule = nullptr;
    u32 function = no_index; ///< None for a global.
    value culprit{};         ///< None if no single instruction is to blame.

    explicit operator bool() const { return rule != nullptr; }
};

namespace detail {

inline bool is_live_global(const ir_module& ir, value v) {
    return v.is_global() && v.index() < ir.globals.size() && ir.global(v).code != op::nop;
}

/// What must hold before any other rule may look at an instruction of `list`.
inline const char* check_record(const ir_module& ir, const inst_list& list, const inst& checked) {
    if (static_cast<u16>(checked.code) >= ir.ops.size()) return "its opcode is not in the module's table";
    if (u64{checked.first} + checked.count > list.operands.size()) return "its operands lie outside the pool";
    if (checked.notes >= ir.notes.size()) return "its notes do not exist";
    if (checked.location >= ir.locations.size()) return "its location does not exist";
    const value type = checked.type.as_value();
    if (checked.type && (!is_live_global(ir, type) || ir.info(checked.type).kind == type_kind::none))
        return "its result type is not a type";
    const op_info& info = ir.info(checked.code);
    if (info.is(trait::raw)) return nullptr;
    for (const value arg : list.args(checked)) {
        if (!arg || arg.is_placeholder()) return "an operand was never filled in";
        if (arg.is_global() && !is_live_global(ir, arg)) return "an operand is a global that does not exist";
        if (arg.is_local() && &list == &ir.globals) return "a global uses a local";
        if (arg.is_local() && arg.index() >= list.size()) return "an operand is a local that does not exist";
    }
    return grammar_rules(ir, list.view(checked)).check();
}

/// The rules for everything outside function bodies.
class global_rules {
public:
    explicit global_rules(const ir_module& ir) : ir_(ir) {}

    violation check() const {
        if (const char* rule = tables()) return {rule};
        for (const auto rules : {&global_rules::record, &global_rules::meaning})
            for (u32 at = 1; at < ir_.globals.size(); ++at)
                if (const char* rule = ir_.globals[at].code == op::nop ? nullptr : (this->*rules)(at))
                    return {rule, no_index, value::global(at)};
        for (u32 i = 0; i < ir_.functions.size(); ++i) {
            const value self = ir_.functions[i].self;
            if (!is_live_global(ir_, self) || !ir_.is_global(self, op::function) || ir_.function_index(self) != i)
                return {"a body and its op::function do not name each other", i};
        }
        for (const value entry : ir_.entry_points)
            if (!is_live_global(ir_, entry) || !ir_.is_global(entry, op::entry_point))
                return {"the list of entry points holds something else"};
        return {};
    }

private:
    const char* tables() const {
        arena_vector<u32> reached_from(ir_.home().scratch(), ir_.notes.size(), 0);
        for (u32 first = 1; first < ir_.notes.size(); ++first) {
            const note& entry = ir_.notes[first];
            if (entry.next >= ir_.notes.size() || u64{entry.first} + entry.count > ir_.note_words.size())
                return "a note lies outside its table";
            if (const char* rule = note_rule(entry.opcode, ir_.words(entry))) return rule;
        }
        for (u32 first = 1; first < ir_.notes.size(); ++first) {
            u32 at = first;
            for (; at && !reached_from[at]; at = ir_.notes[at].next) reached_from[at] = first;
            if (at && reached_from[at] == first) return "a list of notes is circular";
        }
        for (const source_location& place : ir_.locations) {
            for (const value each : {place.file, place.debug_line, place.debug_scope})
                if (each && (!each.is_global() || each.index() >= ir_.globals.size()))
                    return "a location names a global that does not exist";
            if (place.file && !ir_.is_global(place.file, op::string)) return "a location's file is not a string";
            for (const value each : {place.debug_line, place.debug_scope})
                if (each && (!ir_.is_global(each, op::opaque_global) || ir_.global(each).count < 3))
                    return "a location's line or scope is not debug information";
        }
        return nullptr;
    }

    const char* note_rule(spv::opcode kind, std::span<const u32> words) const {
        const bool on_member = kind == spv::op_member_name || kind == spv::op_member_decorate ||
                               kind == spv::op_member_decorate_string || kind == spv::op_member_decorate_id_ext;
        if (words.size() <= on_member) return "a note has too few words";
        const std::span<const u32> rest = words.subspan(1u + on_member);
        const auto is_live = [&](u32 bits) { return is_live_global(ir_, value::from_bits(bits)); };
        switch (kind) {
        case spv::op_name:
        case spv::op_member_name: return nullptr;
        case placement_note: return words.size() == 2 ? nullptr : "a placement is a start and a kind";
        case spv::op_decorate_id:
        case spv::op_member_decorate_id_ext:
            if (!std::all_of(rest.begin(), rest.end(), is_live))
                return "a decoration names a global that does not exist";
            [[fallthrough]];
        case spv::op_decorate:
        case spv::op_member_decorate:
        case spv::op_decorate_string:
        case spv::op_member_decorate_string:
            return rest.size() < least_operands(spv::decoration{words[on_member]}) ? "a decoration lacks its operand"
                                                                                   : nullptr;
        case spv::op_ext_inst: {
            const auto is_sound = [&](u32 bits) {
                return bits == no_index || value::from_bits(bits).is_immediate() || is_live(bits);
            };
            return is_live(words[0]) && std::all_of(rest.begin(), rest.end(), is_sound)
                       ? nullptr
                       : "debug information names a global that does not exist";
        }
        default: return "a note is not a name, a decoration or debug information";
        }
    }

    const char* record(u32 at) const { return check_record(ir_, ir_.globals, ir_.globals[at]); }

    const char* meaning(u32 at) const {
        const inst_view global = ir_.globals.view(at);
        if (!ir_.info(global.code).is(trait::global) && global.code != op::variable)
            return "its opcode belongs in a function";
        if (const char* rule = order(global, at)) return rule;
        if (const char* rule = type_checker(ir_, ir_.globals).global(global)) return rule;
        if (is_lowered(global.code)) return lowered_rules(ir_, ir_.globals, global).check();
        const type_info& type = ir_.info(global.type);
        switch (global.code) {
        case op::variable:
            return type.storage() == spv::storage_class::function ? "a global has the Function storage class" : nullptr;
        case op::constant:
        case op::spec_constant:
            return type.width < 64 && ir_.constant_bits(value::global(at)) >> type.width
                       ? "it has bits beyond its type's width"
                       : nullptr;
        case op::constant_null: return type.lanes ? "a null scalar or vector must be spelled out as zeros" : nullptr;
        case op::literal: return global.args.empty() ? "it has no words" : nullptr;
        case op::function: return declaration(global, at);
        case op::entry_point:
            for (const value listed : global.args.subspan(3))
                if (!ir_.is_global(listed, op::variable) && !ir_.is_global(listed, op::opaque_global))
                    return "its interface lists something that is not a variable";
            return is_defined(global.arg(1)) ? nullptr : "it does not name a function";
        case op::execution_mode:
        case op::execution_mode_id:
            if (global.count() < 2 + least_operands(spv::execution_mode{global.arg(1).index()}))
                return "the mode lacks an operand";
            return is_defined(global.arg(0)) ? nullptr : "it does not name a function";
        case op::type_void:
        case op::type_bool:
        case op::type_int:
        case op::type_float:
        case op::type_vector:
        case op::type_matrix:
            return global.extras.notes || ir_.is_interned(value::global(at)) ? nullptr : "it is not interned";
        default: return nullptr;
        }
    }

    const char* order(const inst_view& global, u32 at) const {
        const op_info& info = ir_.info(global.code);
        if (global.type.index() >= at) return "its type comes after it";
        const bool buffer_address =
            global.code == op::type_pointer &&
            global.arg(0) == value::immediate(static_cast<u32>(spv::storage_class::physical_storage_buffer));
        // Directives are written in sections of their own, so their place in the list says nothing.
        if (info.is(trait::raw | trait::effect) || global.code == op::opaque_global || buffer_address) return nullptr;
        for (const value arg : global.args)
            if (arg.is_global() && arg.index() >= at && !ir_.is_global(arg, op::literal))
                return "it uses a global that comes after it";
        return nullptr;
    }

    const char* declaration(const inst_view& global, u32 at) const {
        if (global.count() != 3 || !global.arg(2).is_immediate()) return "it has the wrong operands";
        if (!ir_.is_global(global.arg(1), op::type_function)) return "its signature is not a function type";
        if (ir_.globals.arg(global.arg(1).index(), 0) != global.type.as_value())
            return "its type is not its signature's return type";
        const u32 position = global.arg(2).index();
        const bool linked = position < ir_.functions.size() && ir_.functions[position].self == value::global(at);
        return linked ? nullptr : "a body and its op::function do not name each other";
    }

    bool is_defined(value function) const { return ir_.is_global(function, op::function); }

    const ir_module& ir_;
};

} // namespace detail

} // namespace shaderkit
