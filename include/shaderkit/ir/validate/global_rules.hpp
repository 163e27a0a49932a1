#pragma once

#include <shaderkit/generated/spirv_grammar.hpp>
#include <shaderkit/ir/validate/lowered_rules.hpp>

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
    if (!info.spirv || info.spirv >= std::size(spv::shape_of_opcode)) return nullptr;
    const spv::instruction_shape& shape = spv::instruction_shapes[spv::shape_of_opcode[info.spirv]];
    if (shape.has_type != static_cast<bool>(checked.type))
        return shape.has_type ? "it lacks a result type" : "it cannot have a result type";
    const bool complete =
        info.glsl ? checked.count > 0 : checked.count + 1 + shape.has_type + shape.has_result >= shape.min_words;
    return complete ? nullptr : "it has too few operands";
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
            const u32 least = entry.opcode == spv::op_member_decorate ? 2 : 1;
            if (entry.count < least) return "a note has too few words";
        }
        for (u32 first = 1; first < ir_.notes.size(); ++first) {
            u32 at = first;
            for (; at && !reached_from[at]; at = ir_.notes[at].next) reached_from[at] = first;
            if (at && reached_from[at] == first) return "a list of notes is circular";
        }
        for (const source_location& place : ir_.locations)
            for (const value each : {place.file, place.debug_line, place.debug_scope})
                if (each && (!each.is_global() || each.index() >= ir_.globals.size()))
                    return "a location names a global that does not exist";
        return nullptr;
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
        case op::entry_point: return is_defined(global.arg(1)) ? nullptr : "it does not name a function";
        case op::execution_mode:
        case op::execution_mode_id: return is_defined(global.arg(0)) ? nullptr : "it does not name a function";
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
