#pragma once

#include <shaderkit/ir/call_graph.hpp>
#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

enum class inlining : u8 {
    none,
    if_smaller, ///< Functions with one caller, and those no larger than their calls.
    all,        ///< As far as the growth budget goes.
};

/// Decides, callees first, which functions are inlined. A function is inlined at all of its calls or at none.
class inline_plan {
public:
    struct decision {
        u32 size = 0; ///< With its own inlined calls.
        u32 depth = 0;
        u32 returns = 0;
        bool is_inlined = false;
    };

    inline_plan(const ir_module& ir, const call_graph& calls, inlining policy, arena& memory)
        : functions(memory, ir.functions.size()), ir_(ir) {
        if (calls.callees_first.size() == 1) {
            functions[calls.callees_first[0]].size = ir.functions[calls.callees_first[0]].body.size();
            return;
        }
        u64 budget = growth_allowance;
        u32 deepest = 0;
        for (const u32 index : calls.callees_first) {
            measure(index);
            budget += u64{growth_factor} * functions[index].size;
            deepest = (std::max)(deepest, functions[index].depth);
        }
        for (const u32 index : calls.callees_first) {
            decision& made = functions[index];
            if (has_calls_) measure(index);
            const call_graph::node& node = calls.nodes[index];
            if (policy == inlining::none || !node.calls || !can_inline(index) || made.depth + deepest > nesting_budget)
                continue;
            const u32 copies = node.calls - !node.is_root;
            const u64 growth = u64{copies} * made.size;
            made.is_inlined = growth <= (policy == inlining::all ? budget : u64{node.calls} * call_cost(index) + 4);
            inlines_any = inlines_any || made.is_inlined;
            if (made.is_inlined) budget -= (std::min)(budget, growth);
        }
    }

    arena_vector<decision> functions;
    bool inlines_any = false;

private:
    /// Inlining may add this many instructions, and this many times the module's own.
    static constexpr u32 growth_allowance = 4096, growth_factor = 2;
    /// Leaves room under the nesting limit for what the SPIR-V writer adds.
    static constexpr u32 nesting_budget = 400;

    void measure(u32 index) {
        const inst_list& body = ir_.functions[index].body;
        decision measured;
        u32 depth = 0;
        for (const inst& each : body.insts) {
            measured.size += each.code != op::debug_value;
            if (each.code > op::call) continue;
            if (opens_region(each.code)) measured.depth = (std::max)(measured.depth, ++depth);
            depth -= each.code == op::end;
            measured.returns += each.code == op::return_;
            if (each.code != op::call) continue;
            has_calls_ = true;
            const decision& callee = functions[ir_.function_index(body.arg(each, 0))];
            if (!callee.is_inlined) continue;
            measured.size += callee.size;
            measured.depth = (std::max)(measured.depth, depth + callee.depth + 1);
        }
        functions[index] = measured;
    }

    bool can_inline(u32 index) const {
        constexpr u32 dont_inline_hint = 2;
        const function& callee = ir_.functions[index];
        const bool is_import = !callee.has_code();
        // Several returns need a phi, which not every type may have.
        const bool needs_bad_phi =
            ir_.info(ir_.global(callee.self).type).is(type_flags::has_handle | type_flags::storage_only) &&
            (functions[index].returns > 1 || (!is_import && callee.body.insts.back().code != op::return_));
        return !is_import && !needs_bad_phi &&
               !(ir_.literal_word(ir_.globals.arg(callee.self.index(), 0)) & dont_inline_hint);
    }

    /// The call, and for each pointer the variable, store and load that inlining would let go.
    u32 call_cost(u32 index) const {
        u32 cost = 2;
        for (const inst& param : ir_.functions[index].body.insts) {
            if (param.code != op::param) break;
            cost += ir_.info(param.type).kind == type_kind::pointer ? 4 : 1;
        }
        return cost;
    }

    static_assert(op::return_ < op::call && op::end < op::call);

    const ir_module& ir_;
    bool has_calls_ = false;
};

} // namespace shaderkit
