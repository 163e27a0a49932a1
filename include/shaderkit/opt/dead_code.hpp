#pragma once

#include <shaderkit/ir/compact.hpp>
#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

/// Keeps only what an effect needs, lane by lane. A region is needed if anything in it or any of its phis is, and then
/// so are its condition and every exit from it. A loop that has an exit is assumed to take it.
///
/// One backward pass settles nearly everything; what a loop or a region's exits revive behind it goes on a work list.
class dead_code_remover {
public:
    dead_code_remover(ir_module& ir, inst_list& built)
        : ir_(ir), code_(built), links_(built), live_(scratch(), built.size(), 0), region_(scratch()),
          revived_(scratch()), partly_live_(scratch()) {
        region_.extend(built.size());
    }

    /// For each instruction, the lanes that an effect needs. Changes nothing.
    std::span<const u8> live_lanes() {
        mark_live();
        return live_;
    }

    void keep_live(inst_list& body) { gather(scratch(), code_, find_kept(), body); }

    /// The positions of the instructions that stay.
    std::span<const u32> find_kept() {
        mark_live();
        if (!partly_live_.empty()) drop_dead_lanes();
        return positions_where(scratch(), code_, [&](u32 at) {
            return live_[at] || (is_marker(code_[at].code) && (region_[at] == no_index || live_[region_[at]]));
        });
    }

private:
    static constexpr u8 all_lanes = 0xF;

    arena& scratch() const { return ir_.home().scratch(); }

    static bool is_marker(op code) {
        return code == op::else_ || code == op::case_ || code == op::end || code == op::repeat ||
               code == op::fallthrough || code == op::unreachable;
    }

    void mark_live() {
        u32 enclosing = no_index, phi_region = no_index;
        arena_vector<u32> outer(scratch());
        for (cursor_ = code_.size(); cursor_-- > 0;) {
            const inst& each = code_[cursor_];
            if (each.code == op::end) outer.push_back(std::exchange(enclosing, links_.opener_of(cursor_)));
            if (opens_region(each.code)) enclosing = outer.pop_back();
            if (each.code == op::phi && code_[cursor_ + 1].code != op::phi) phi_region = region_of_phi(enclosing);
            region_[cursor_] = each.code == op::phi ? phi_region : enclosing;
            if (is_root(each)) live_[cursor_] = all_lanes;
            if (!live_[cursor_]) continue;
            mark_operands(cursor_);
            while (!revived_.empty()) mark_operands(revived_.pop_back());
        }
    }

    u32 region_of_phi(u32 enclosing) const {
        u32 label = cursor_;
        while (code_[label].code == op::phi) --label;
        return code_[label].code == op::end ? links_.opener_of(label) : enclosing;
    }

    SHADERKIT_ALWAYS_INLINE bool is_root(const inst& each) const {
        if (ir_.info(each.code).is(trait::effect) || each.code == op::param) return true;
        if (each.code == op::loop) return links_.exits_of(cursor_).empty();
        if (each.code != op::load) return false;
        const inst& root = ir_.def(code_, address_of(code_, code_.arg(each, 0)).root);
        return is_ordered_access(code_.view(each), 1) || has(root.flags, inst_flags::is_volatile) ||
               ir_.info(ir_.info(root.type).element).is(type_flags::has_volatile);
    }

    SHADERKIT_ALWAYS_INLINE void need(value used, u32 lanes = all_lanes) {
        if (!used.is_local() || !(lanes & ~u32{live_[used.index()]})) return;
        live_[used.index()] |= static_cast<u8>(lanes);
        if (used.index() >= cursor_) revived_.push_back(used.index());
    }

    u32 lanes_of(value v) const { return ir_.info(ir_.def(code_, v).type).lanes; }

    SHADERKIT_ALWAYS_INLINE void mark_operands(u32 at) {
        const inst& each = code_[at];
        const operand_list args = code_.args(each);
        if (region_[at] != no_index) need(value::local(region_[at]));
        const u32 lanes = ir_.info(each.type).lanes;
        if (each.code == op::extract && lanes_of(args[0])) return need(args[0], 1u << args[1].index());
        if (lanes > 1 && mark_lanes(at, lanes)) return;
        if (opens_region(each.code)) {
            for (const value exit : links_.exits_of(at)) need(exit);
            if (each.code == op::if_ || each.code == op::switch_) need(args[1]);
            return;
        }
        for (const value arg : args) need(arg);
    }

    /// False if the vector instruction needs all of its operands whichever of its lanes are used.
    bool mark_lanes(u32 at, u32 lanes) {
        const inst& each = code_[at];
        const operand_list args = code_.args(each);
        const u32 wanted = live_[at] & ((1u << lanes) - 1);
        if (each.code == op::shuffle) {
            const u32 split = lanes_of(args[0]);
            for (u32 lane = 0; lane < lanes; ++lane) {
                const u32 from = args[2 + lane].index();
                if (wanted >> lane & 1) need(args[from >= split], 1u << (from >= split ? from - split : from));
            }
        } else if (each.code == op::insert) {
            if (wanted >> args[2].index() & 1) need(args[0]);
            need(args[1], wanted & ~(1u << args[2].index()));
        } else if (each.code == op::construct) {
            u32 first = 0;
            for (const value part : args) {
                need(part, wanted >> first & ((1u << lanes_of(part)) - 1));
                first += lanes_of(part);
            }
        } else {
            // A division would trap on a lane that nothing reads, were its divisor left undefined.
            const op_info& info = ir_.info(each.code);
            if (each.code != op::phi && !(info.is(trait::per_lane) && info.is(trait::speculates))) return false;
            for (const value arg : args)
                if (arg.is_local()) need(arg, lanes_of(arg) == lanes ? wanted : all_lanes);
            return true;
        }
        partly_live_.push_back(at);
        return true;
    }

    void drop_dead_lanes() {
        bool bypassed = false;
        for (const u32 at : partly_live_) {
            inst& each = code_[at];
            for (value& arg : code_.args(each))
                if (arg.is_local() && !live_[arg.index()]) arg = ir_.undef(code_[arg.index()].type);
            if (each.code == op::insert && !(live_[at] >> code_.arg(each, 2).index() & 1)) {
                each.code = op::nop;
                bypassed = true;
            }
        }
        for (u32 at = 0; bypassed && at < code_.size(); ++at) {
            if (!live_[at]) continue;
            for (value& arg : code_.args(code_[at]))
                while (arg.is_local() && code_[arg.index()].code == op::nop) arg = code_.arg(arg.index(), 1);
            if (code_[at].code == op::nop) live_[at] = 0;
        }
    }

    ir_module& ir_;
    inst_list& code_;
    structure links_;
    arena_vector<u8> live_;
    arena_vector<u32> region_; ///< The opener that each instruction depends on.
    arena_vector<u32> revived_, partly_live_;
    u32 cursor_ = 0;
};

/// Replaces `body` with the live part of `built`, which it may change.
inline void keep_live_code(ir_module& ir, inst_list& built, inst_list& body) {
    ir.home().with_scratch([&] { dead_code_remover(ir, built).keep_live(body); });
}

/// The same, and returns whether the code is now different. If not, the body keeps its revision.
inline bool replace_with_live_code(ir_module& ir, inst_list& built, inst_list& body) {
    return ir.home().with_scratch([&] {
        const std::span<const u32> kept = dead_code_remover(ir, built).find_kept();
        const bool may_be_same = kept.size() == body.size();
        inst_list old(ir.home().scratch());
        if (may_be_same) old.copy_from(body);
        const u32 revision = body.revision;
        gather(ir.home().scratch(), built, kept, body);
        const bool is_same =
            may_be_same && same_operands(old.operands, body.operands) &&
            std::equal(old.insts.begin(), old.insts.end(), body.insts.begin(),
                       [](const inst& x, const inst& y) { return x.code == y.code && x.type == y.type; });
        if (is_same) body.revision = revision;
        return !is_same;
    });
}

} // namespace shaderkit
