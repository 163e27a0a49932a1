#pragma once

#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/opt/inline_plan.hpp>

namespace shaderkit {

enum class usage : u16 {
    none = 0,
    read = 1 << 0,
    written = 1 << 1,
    rewritten = 1 << 2, ///< Written by anything but one store of the whole.
    partial = 1 << 3,   ///< A member or element is addressed.
    indexed = 1 << 4,   ///< By an index that is not constant.
    escapes = 1 << 5,   ///< Its address is used in some other way.
    /// Its first store sets all of it, and every other access is within that store's scope.
    scoped = 1 << 6,
    written_by_callee = 1 << 7,
    mentioned = 1 << 8,
};
SHADERKIT_BIT_SET(usage, u16)

/// How each function uses its variables and pointer parameters, and how the module uses its Private variables, as if
/// the planned calls were already inlined.
class variable_usage {
public:
    struct fact {
        value root; ///< For a pointer into a tracked variable or parameter, that one.
        /// For a variable, the position of its first access; for a chain, its first leaf; for the store that makes a
        /// variable `scoped`, where its sequence ends.
        u32 detail = 0;
        usage use = usage::none;
        u8 uses = 0; ///< Of the instruction's result, saturating.
    };

    variable_usage(const ir_module& ir, const call_graph& calls, const inline_plan& plan, arena& memory)
        : privates(memory), ir_(ir), plan_(plan), first_fact_(memory, ir.functions.size()), facts_(memory),
          globals_(memory, ir.globals.size()), is_apart_(ir.home().scratch(), ir.functions.size()),
          sequences_(ir.home().scratch()) {
        u32 total = 0;
        for (const u32 index : calls.callees_first)
            first_fact_[index] = std::exchange(total, total + ir.functions[index].body.size());
        facts_.resize(total);
        if (calls.callees_first.size() > 1) find_code_apart(calls);
        for (const u32 index : calls.callees_first) {
            in_callee_ = calls.nodes[index].calls != 0;
            is_apart_now_ = is_apart_[index] || has(ir.global(ir.functions[index].self).flags, inst_flags::pinned);
            analyse(index);
        }
    }

    /// The Private variables that any reachable code mentions.
    arena_vector<value> privates;

    const fact* facts_of(u32 function) const { return facts_.data() + first_fact_[function]; }
    usage use_of_global(value variable) const {
        return variable.index() < globals_.size() ? globals_[variable.index()] : usage::none;
    }

    /// The leaves of `type` that come before its part `index`.
    static u32 leaves_before(const ir_module& ir, type_id type, u32 index) {
        const type_info& whole = ir.info(type);
        if (whole.kind == type_kind::array) return index * ir.info(whole.element).leaves;
        if (whole.leaves == whole.count) return index;
        u32 leaves = 0;
        for (u32 i = 0; i < index; ++i) leaves += ir.info(ir.part_type(type, i)).leaves;
        return leaves;
    }

    /// A variable with more leaves than this is not split.
    static constexpr u32 most_leaves = 256;

private:
    static constexpr u32 phi_allowance = 4096, phis_per_instruction = 3;

    struct open_sequence {
        u32 stop, region_end;
        u64 writes_before;
    };

    /// Marks the code that runs outside an entry point's own body. The Private variables that it uses stay in memory.
    void find_code_apart(const call_graph& calls) {
        for (u32 i = calls.callees_first.size(); i-- > 0;) {
            const u32 index = calls.callees_first[i];
            const call_graph::node& node = calls.nodes[index];
            const bool exported = has(ir_.global(ir_.functions[index].self).flags, inst_flags::pinned);
            if (exported || (node.calls && (node.is_root || !plan_.functions[index].is_inlined)))
                is_apart_[index] = true;
            if (!is_apart_[index]) continue;
            const inst_list& body = ir_.functions[index].body;
            for (const inst& each : body.insts)
                if (each.code == op::call) is_apart_[ir_.function_index(body.arg(each, 0))] = true;
        }
    }

    void analyse(u32 index) {
        body_ = &ir_.functions[index].body;
        current_ = facts_.data() + first_fact_[index];
        sequences_.clear();
        sequences_.push_back({body_->size(), body_->size(), 0});
        writes_ = slots_ = phi_operands_ = 0;
        for (u32 at = 0; at < body_->size(); ++at) {
            const inst& each = (*body_)[at];
            const operand_list args = body_->args(each);
            u32 first_plain = 0;
            switch (each.code) {
            case op::debug_value: continue;
            case op::param:
            case op::variable: declare(at, each); break;
            case op::load: first_plain = access(at, 0, usage::read, 1); break;
            case op::store: first_plain = access(at, 0, usage::written, 2); break;
            case op::copy_memory:
                if (args.size() > 2) break; // Its memory operands would be lost on a load and a store.
                first_plain = access(at, 1, usage::read, 2) + access(at, 0, usage::written | usage::rewritten, 2);
                break;
            case op::copy:
            case op::access_chain: first_plain = derive(at, args); break;
            case op::call: first_plain = pass_to_callee(at, args); break;
            case op::if_: sequences_.push_back({args[2].index(), args[0].index(), writes_}); break;
            case op::block:
            case op::loop:
            case op::switch_: sequences_.push_back({args[0].index(), args[0].index(), writes_}); break;
            case op::case_: sequences_.back().stop = args[0].index(); break;
            case op::else_: sequences_.back().stop = sequences_.back().region_end; break;
            case op::end:
                phi_operands_ +=
                    args.size() * (std::min)(writes_ - sequences_.pop_back().writes_before, slots_ + privates.size());
                continue;
            default: break;
            }
            for (const value arg : args.subspan(first_plain)) use_as_value(arg, at);
        }
        if (phi_operands_ > phi_allowance + u64{phis_per_instruction} * body_->size()) keep_rewritten_in_memory();
    }

    /// Phis grow as variables times exits. Where that is out of all proportion to the code, the variables stay.
    void keep_rewritten_in_memory() {
        for (u32 at = 0; at < body_->size(); ++at)
            if (current_[at].root == value::local(at) && has(current_[at].use, usage::written) &&
                (current_[at].use & (usage::scoped | usage::rewritten)) != usage::scoped)
                current_[at].use |= usage::escapes;
        if (privates_stay_) return;
        privates_stay_ = true;
        for (const value global : privates) globals_[global.index()] |= usage::escapes;
    }

    SHADERKIT_ALWAYS_INLINE void use_as_value(value arg, u32 at) {
        if (arg.is_local()) {
            fact& used = current_[arg.index()];
            used.uses = static_cast<u8>(used.uses + (used.uses < 2));
            // A loop's phi is met before its operand.
            if (arg.index() > at) used.use |= usage::escapes;
            if (!used.root) return;
        }
        if (const value root = root_of(arg)) note(root, usage::escapes, at);
    }

    void declare(u32 at, const inst& declared) {
        if (ir_.info(declared.type).kind != type_kind::pointer) return;
        current_[at].root = value::local(at);
        current_[at].detail = no_index;
        slots_ += slots_for(ir_.info(declared.type).element);
        if (has(declared.flags, inst_flags::is_volatile)) current_[at].use |= usage::escapes;
        if (declared.count > 1) current_[at].use |= usage::written;
    }

    u32 slots_for(type_id type) const { return ir_.info(type).leaves <= most_leaves ? ir_.info(type).leaves : 1; }

    SHADERKIT_ALWAYS_INLINE value root_of(value pointer) const {
        if (pointer.is_local()) return current_[pointer.index()].root;
        const bool is_private = ir_.is_global(pointer, op::variable) &&
                                ir_.info(ir_.global(pointer).type).storage() == spv::storage_class::private_;
        return is_private ? pointer : value();
    }

    void note(value root, usage use, u32 at) {
        if (root.is_global()) {
            usage& known = globals_[root.index()];
            if (known == usage::none) privates.push_back(root);
            if (is_apart_now_ || privates_stay_ ||
                has(ir_.global(root).flags, inst_flags::is_volatile | inst_flags::pinned))
                use |= usage::escapes;
            if (has(use, usage::written))
                use |= in_callee_ ? usage::rewritten | usage::written_by_callee : usage::rewritten;
            known |= use | usage::mentioned;
            return;
        }
        fact& variable = current_[root.index()];
        if (has(use, usage::written) && has(variable.use, usage::written)) use |= usage::rewritten;
        if (has(variable.use, usage::scoped) && at >= current_[variable.detail].detail) variable.use &= ~usage::scoped;
        if (use == usage::written && variable.use == usage::none && variable.detail == no_index) {
            use |= usage::scoped;
            variable.detail = at;
            current_[at].detail = sequences_.back().stop;
        } else if (variable.detail == no_index) {
            variable.detail = at;
        }
        variable.use |= use;
    }

    /// Returns 1, the operands dealt with.
    u32 access(u32 at, u32 pointer_at, usage use, u32 mask_at) {
        const value pointer = body_->arg(at, pointer_at);
        if (const value root = root_of(pointer)) {
            if (is_ordered_access(body_->view(at), mask_at)) use |= usage::escapes;
            if (pointer != root && has(use, usage::written)) use |= usage::rewritten;
            note(root, use, at);
            const bool declares = root.is_local() && current_[root.index()].detail == at;
            if (has(use, usage::written) && !declares)
                writes_ += slots_for(ir_.info(ir_.def(*body_, pointer).type).element);
        }
        return 1;
    }

    u32 derive(u32 at, operand_list args) {
        const value root = root_of(args[0]);
        if (!root) return 0;
        usage use = current_[at].use;
        u32 leaf = args[0] == root ? 0 : current_[args[0].index()].detail;
        type_id type = ir_.info(ir_.def(*body_, args[0]).type).element;
        for (const value index : args.subspan(1)) {
            const type_info& whole = ir_.info(type);
            const bool is_constant = ir_.is_scalar_constant(index);
            const u64 number = is_constant ? ir_.constant_bits(index) : 0;
            if (number >= whole.count || (!is_constant && whole.kind != type_kind::vector) ||
                whole.leaves > most_leaves) {
                use |= usage::indexed;
                break;
            }
            if (whole.is_aggregate()) {
                use |= usage::partial;
                leaf += leaves_before(ir_, type, static_cast<u32>(number));
            }
            type = ir_.part_type(type, static_cast<u32>(number));
        }
        current_[at].root = root;
        current_[at].detail = leaf;
        note(root, use, at);
        return 1;
    }

    u32 pass_to_callee(u32 at, operand_list args) {
        const u32 callee = ir_.function_index(args[0]);
        if (!plan_.functions[callee].is_inlined) return 0;
        writes_ += privates.size() + args.size() - 1;
        for (u32 i = 1; i < args.size(); ++i) {
            const value root = root_of(args[i]);
            const usage use = facts_of(callee)[i - 1].use & ~usage::scoped;
            if (root)
                note(root, has(use, usage::written) ? use | usage::rewritten : use, at);
            else if (args[i].is_local())
                current_[args[i].index()].uses = 2;
        }
        return static_cast<u32>(args.size());
    }

    const ir_module& ir_;
    const inline_plan& plan_;
    arena_vector<u32> first_fact_;
    arena_vector<fact> facts_;
    arena_vector<usage> globals_;
    arena_vector<bool> is_apart_;
    arena_vector<open_sequence> sequences_;
    const inst_list* body_ = nullptr;
    fact* current_ = nullptr;
    bool in_callee_ = false, is_apart_now_ = false, privates_stay_ = false;
    /// Upper estimates for the function being analysed.
    u64 writes_ = 0, slots_ = 0, phi_operands_ = 0;
};

} // namespace shaderkit
