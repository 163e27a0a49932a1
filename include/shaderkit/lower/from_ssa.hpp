#pragma once

// Out of SSA. A phi becomes a `load_register` in its place, and each edge stores into that register just before its
// jump. The loads name the values that the registers had on arrival, so the stores of one edge act as a parallel copy
// in any order: a swap needs no special case, and no copy can be lost.
//
// It also means that a register is live only from an edge to its label. Any two phis of different labels may therefore
// share one, and coalescing is a matter of choosing those that feed each other. A store is left out if its value is a
// phi of the same register that no other has replaced on the way.

#include <shaderkit/ir/builder.hpp>
#include <shaderkit/ir/compact.hpp>
#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

namespace lowering {

/// No register can hold an image or a logical pointer.
inline bool becomes_register(const ir_module& ir, const inst& each) {
    return each.code == op::phi && !ir.info(each.type).is(type_flags::has_handle);
}

class phi_remover {
public:
    phi_remover(const ir_module& ir, const inst_list& body)
        : ir_(ir), body_(body), links_(body), built_(scratch()), order_(scratch()), phis_(scratch(), body.size()),
          registers_(scratch()), loops_(scratch()), branches_(scratch()) {
        built_.insts.reserve(std::size_t{body.size()} * 2);
        built_.operands.reserve(std::size_t{body.operands.size()} * 2);
        built_.insts.append(body.insts);
        built_.operands.append(body.operands);
        order_.reserve(std::size_t{body.size()} * 2);
    }

    void write_to(inst_list& result) {
        u32 at = 0;
        for (; body_[at].code == op::param; ++at) order_.push_back(at);
        choose_registers();
        while (at < body_.size()) {
            if (ir_.info(body_[at].code).is(trait::control)) before_marker(at);
            order_.push_back(at++);
            // The phis that stay must still come first.
            for (u32 phi = at; phi < body_.size() && body_[phi].code == op::phi; ++phi)
                if (!becomes_register(ir_, body_[phi])) order_.push_back(phi);
            for (; at < body_.size() && body_[at].code == op::phi; ++at) replace_phi(at);
        }
        gather(scratch(), built_, order_, result);
    }

private:
    struct phi_state {
        u32 home = no_index;        ///< In `registers_`. Before the phi is reached, the one that its user would like.
        u32 next_tenant = no_index; ///< The next phi with the same register.
    };
    struct register_state {
        value declaration;
        u32 last_label, last_tenant;
        u32 last_passed = 0; ///< While stores are made, the latest of its phis so far.
    };

    arena& scratch() const { return ir_.home().scratch(); }

    void choose_registers() {
        u32 label = 0;
        for (u32 at = 0; at < body_.size(); ++at) {
            if (body_[at].code != op::phi) label = at;
            if (!becomes_register(ir_, body_[at])) continue;
            // A case's register is written at the switch, long before its label, so it is shared with nothing.
            const bool shares = body_[label].code != op::case_;
            const u32 wished = phis_[at].home;
            u32 home = shares && is_free(wished, label, at) ? wished : no_index;
            for (const value arg : body_.view(at).args)
                if (shares && home == no_index && arg.is_local() && arg.index() < at && is_tenant(arg) &&
                    is_free(phis_[arg.index()].home, label, at))
                    home = phis_[arg.index()].home;
            move_in(at, home == no_index ? new_register(at) : home, shares ? label : no_index);
            const value again = body_.view(at).args.back();
            if (again.is_local() && again.index() > at && shares) phis_[again.index()].home = phis_[at].home;
        }
    }

    bool is_tenant(value v) const { return v.is_local() && becomes_register(ir_, body_[v.index()]); }

    bool is_free(u32 home, u32 label, u32 phi) const {
        if (home == no_index || registers_[home].last_label == label || registers_[home].last_label == no_index)
            return false;
        const inst_flags declared = built_[registers_[home].declaration.index()].flags;
        return declared == (body_[phi].flags & inst_flags::relaxed);
    }

    u32 new_register(u32 phi) {
        const value one = value::immediate(1);
        order_.push_back(
            built_.append({op::register_, body_[phi].type, {&one, 1}, {body_[phi].flags & inst_flags::relaxed}}));
        registers_.push_back({value::local(order_.back()), 0, no_index});
        return registers_.size() - 1;
    }

    void move_in(u32 phi, u32 home, u32 label) {
        register_state& shared = registers_[home];
        if (shared.last_tenant != no_index) phis_[shared.last_tenant].next_tenant = phi;
        shared.last_tenant = phi;
        shared.last_label = label;
        phis_[phi].home = home;
    }

    void replace_phi(u32 at) {
        if (!becomes_register(ir_, body_[at])) return;
        register_state& home = registers_[phis_[at].home];
        home.last_passed = at;
        order_.push_back(at);
        built_[at].code = op::load_register;
        built_[at].count = 1;
        built_.args(built_[at])[0] = home.declaration;
    }

    void before_marker(u32 at) {
        switch (body_[at].code) {
        case op::loop:
            store_edge(at, 0, at);
            loops_.push_back(at);
            break;
        case op::switch_:
            for (u32 label = at + 1; body_[label].code == op::case_; label = links_.after_case(label))
                store_edge(label, 0, at);
            break;
        case op::if_: branches_.push_back(at); break;
        case op::fallthrough: store_edge(at + 1, 1, at); break;
        case op::repeat:
            store_edge(links_.opener_of(at), 1, at);
            loops_.pop_back();
            break;
        case op::exit: store_edge(links_.end_of(links_.opener_of(at)), body_.arg(at, 1).index(), at); break;
        case op::end:
            if (body_[links_.opener_of(at)].code == op::if_) branches_.pop_back();
            break;
        default: break;
        }
    }

    void store_edge(u32 label, u32 edge, u32 jump) {
        for (u32 at = label + 1; body_[at].code == op::phi; ++at) {
            const value incoming = body_.arg(at, edge);
            if (!becomes_register(ir_, body_[at]) || ir_.is_undef(incoming)) continue;
            const register_state& home = registers_[phis_[at].home];
            if (is_tenant(incoming) && phis_[incoming.index()].home == phis_[at].home &&
                is_still_there(incoming.index(), home, jump))
                continue;
            const value args[] = {home.declaration, incoming};
            order_.push_back(built_.append({op::store_register, {}, args, {{}, 0, body_[jump].location}}));
        }
    }

    /// Whether no path from the phi to the jump passes another phi of its register.
    bool is_still_there(u32 phi, const register_state& home, u32 jump) const {
        const u32 next = phis_[phi].next_tenant;
        // In a loop that began after the phi, what follows the jump comes before it too.
        const u32* const loop = std::upper_bound(loops_.begin(), loops_.end(), phi);
        if (loop != loops_.end()) return next > links_.end_of(*loop);
        if (next > jump) return true;
        // Those in the first arm of an `if` do not reach the second.
        const u32* const inner = std::upper_bound(branches_.begin(), branches_.end(), next);
        if (inner == branches_.begin() || inner[-1] < phi) return false;
        const u32 other = links_.else_of(inner[-1]);
        return home.last_passed < other && other < jump;
    }

    const ir_module& ir_;
    const inst_list& body_;
    structure links_;
    inst_list built_; ///< The body, then the new instructions.
    arena_vector<u32> order_;
    arena_vector<phi_state> phis_;
    arena_vector<register_state> registers_;
    arena_vector<u32> loops_, branches_; ///< The open ones.
};

inline bool has_phis(const ir_module& ir, const function& owner) {
    return std::any_of(owner.body.insts.begin(), owner.body.insts.end(),
                       [&](const inst& each) { return becomes_register(ir, each); });
}

} // namespace lowering

/// Replaces phis by registers.
struct from_ssa {
    static constexpr std::string_view name = "from-ssa";

    static bool run(ir_module& ir, const build_settings&) {
        bool changed = false;
        for (function& each : ir.functions) {
            if (!lowering::has_phis(ir, each)) continue;
            ir.home().with_scratch([&] { lowering::phi_remover(ir, each.body).write_to(each.body); });
            changed = true;
        }
        return changed;
    }

    /// No phi is left, but of handles.
    static bool holds(const ir_module& ir) {
        return std::none_of(ir.functions.begin(), ir.functions.end(),
                            [&](const function& each) { return lowering::has_phis(ir, each); });
    }
};

} // namespace shaderkit
