#pragma once

#include <shaderkit/opt/passes.hpp>
#include <shaderkit/targets/text/decorations.hpp>

namespace shaderkit::text {

inline bool points_at_lane(const ir_module& ir, const inst_list& body, value pointer) {
    const address place = address_of(body, pointer);
    type_id type = ir.info(ir.def(body, place.root).type).element;
    for (const value index : place.path) {
        if (ir.info(type).lanes) return true;
        type = ir.part_type(type, ir.is_scalar_constant(index) ? static_cast<u32>(ir.constant_bits(index)) : 0);
    }
    return false;
}

/// Removes the references that a language cannot pass or store, by inlining calls and promoting variables.
///
/// A pointer becomes an `inout` parameter, which is copied in and out. That is the same only if nothing else can reach
/// the memory meanwhile: it must be a function's own variable, passed once, and no lane of a vector, which has no
/// address in Metal. `passes_handle(body, argument)` says which handles the language takes, and `needs_entry(body,
/// inst)` what it allows only in the entry point. Returns whether it changed the module.
template <class PassesHandle, class NeedsEntry>
bool inline_references(ir_module& ir, std::span<const u32> functions, PassesHandle&& passes_handle,
                       NeedsEntry&& needs_entry) {
    const auto is_passable = [&](const inst_list& body, const inst& call) {
        constexpr u32 most_compared = 64;
        const operand_list args = body.args(call).subspan(1);
        for (std::size_t i = 0; i < args.size(); ++i) {
            const type_info& type = ir.info(ir.def(body, args[i]).type);
            if (!type.is(type_flags::has_handle)) continue;
            if (type.kind != type_kind::pointer || ir.info(type.element).is(type_flags::has_handle)) {
                if (!passes_handle(body, args[i])) return false;
                continue;
            }
            const value root = address_of(body, args[i]).root;
            const op source = ir.def(body, root).code;
            if (type.storage() != spv::storage_class::function || (source != op::variable && source != op::param) ||
                i > most_compared || points_at_lane(ir, body, args[i]))
                return false;
            for (const value other : args.first(i))
                if (address_of(body, other).root == root) return false;
        }
        return !ir.info(call.type).is(type_flags::has_handle);
    };
    bool inlines = false, promotes = false;
    for (const u32 index : functions) {
        const inst_list& body = ir.functions[index].body;
        for (const inst& each : body.insts) {
            if (each.code == op::call) inlines = inlines || !is_passable(body, each);
            if (index != functions.back() && needs_entry(body, each)) inlines = true;
            if (each.code != op::variable) continue;
            const type_id held = without_arrays(ir, ir.info(each.type).element);
            promotes = promotes ||
                       (ir.info(held).is(type_flags::has_handle) && ir.globals[held.index()].code != op::type_opaque);
        }
    }
    if (!inlines && !promotes) return false;
    for (const function& each : ir.functions)
        ir.globals.args(ir.globals[each.self.index()])[0] = value::immediate(0); // No DontInline.
    inline_calls::run(ir, {});
    vars_to_ssa::run(ir, {});
    return true;
}

} // namespace shaderkit::text
