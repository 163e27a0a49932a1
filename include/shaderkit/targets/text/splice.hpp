#pragma once

// Runs a repair (repair.hpp) that adds no regions and removes none. It copies the instructions instead of replaying
// them, and so takes a fraction of a sweep's time. It removes no dead code but pointers and handles.

#include <shaderkit/ir/compact.hpp>
#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::text {

/// Replaces `body` with `built`, but for the pointers and handles that nothing uses any more.
inline void keep_used_handles(ir_module& ir, const inst_list& built, inst_list& body) {
    arena_vector<bool> is_kept(ir.home().scratch(), built.size(), false);
    for (u32 at = built.size(); at-- > 0;) {
        const inst& each = built[at];
        const bool is_derived = each.code == op::load || each.code == op::access_chain ||
                                each.code == op::sampled_image || each.code == op::image;
        const bool is_reference = each.code == op::access_chain || ir.info(each.type).kind == type_kind::handle;
        if (!is_derived || !is_reference) is_kept[at] = true;
        if (!is_kept[at]) continue;
        for (const value arg : built.args(each))
            if (arg.is_local()) is_kept[arg.index()] = true;
        if (each.code != op::repeat) continue;
        for (u32 phi = built.arg(each, 0).index() + 1; built[phi].code == op::phi; ++phi)
            if (const value again = built.arg(phi, 1); again.is_local()) is_kept[again.index()] = true;
    }
    compact(ir.home().scratch(), built, body, [&](u32 at) { return is_kept[at]; });
}

template <class Repair>
void splice_repair(ir_module& ir, function& changed, Repair& repair) {
    const inst_list& source = changed.body;
    builder b(ir, {}, source.size() + source.size() / 8);
    arena_vector<value> map(ir.home().scratch(), source.size()), args(ir.home().scratch());
    arena_vector<u32> forward(ir.home().scratch()); // The operands that name a later instruction.
    for (u32 at = 0; at < source.size(); ++at) {
        inst_view each = source.view(at);
        if (!ir.info(each.code).is(trait::control) && each.code != op::phi && repair.matches(source, source[at])) {
            args.clear();
            for (const value arg : each.args) args.push_back(arg.is_local() ? map[arg.index()] : arg);
            each.args = args;
            b.ambient = inherited_extras(each);
            const value replacement = repair.rewrite(b, each);
            map[at] = replacement ? replacement : b.append(each);
            continue;
        }
        const u32 first = b.code.operands.size();
        map[at] = b.append(each);
        for (u32 operand = first; operand < first + each.count(); ++operand) {
            value& arg = b.code.operands[operand];
            if (arg.is_local()) arg.index() < at ? void(arg = map[arg.index()]) : void(forward.push_back(operand));
        }
    }
    for (const u32 operand : forward) b.code.operands[operand] = map[b.code.operands[operand].index()];
    inst_list body(ir.home().module_memory());
    keep_used_handles(ir, b.code, body);
    changed.body = body;
}

template <class Repair>
void run_splicing(ir_module& ir, std::span<const u32> functions, Repair&& repair) {
    for (const u32 index : functions) {
        const inst_list& body = ir.functions[index].body;
        if (std::any_of(body.insts.begin(), body.insts.end(),
                        [&](const inst& each) { return repair.matches(body, each); }))
            ir.home().with_scratch([&] { splice_repair(ir, ir.functions[index], repair); });
    }
}

} // namespace shaderkit::text
