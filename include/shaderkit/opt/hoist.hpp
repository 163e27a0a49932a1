#pragma once

#include <shaderkit/ir/compact.hpp>
#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/ir/structure.hpp>

// The builder finds an equal instruction only while that is in scope. This pass numbers a whole function in one walk.
// When an instruction repeats one in a sequence that has ended, the first moves to just before the outermost region
// that ended, and serves both. Its operands are in scope there, because they are in scope at both places. Arithmetic
// that a loop does not change moves before the loop in the same way.
//
// What moves must be harmless where it did not run before, unless it opened both arms of an `if`.

namespace shaderkit {

class code_hoister {
public:
    code_hoister(ir_module& ir, inst_list& body)
        : ir_(ir), body_(body), places_(scratch()), sequences_(scratch()), moved_(scratch()),
          numbering_(scratch(), body.size() / 2) {
        places_.extend(body.size());
    }

    /// Returns whether anything changed.
    bool run() {
        sequences_.push_back({no_index, 0, false});
        for (u32 at = 0; at < body_.size(); ++at) {
            inst& each = body_[at];
            places_[at] = {at, current_};
            if (has_merged_) redirect_operands(each);
            if (ir_.info(each.code).is(trait::control))
                step_control(at);
            else if (is_movable(each))
                visit(at);
            else if (ir_.info(each.code).is(trait::effect))
                sequences_[current_].is_fresh = false;
        }
        if (!has_merged_ && moved_.empty()) return false;
        rebuild();
        return true;
    }

private:
    /// Bounds both the work and how far a value's life is stretched.
    static constexpr u32 most_levels = 4, farthest = 512;

    struct sequence {
        u32 opener, parent;
        bool repeats;         ///< It is a loop's, or a block that starts one.
        bool is_fresh = true; ///< All that entered it have come this far.
        bool is_open = true;
    };

    struct place {
        u32 same_as;            ///< Itself, or the instruction that serves for it.
        u32 home;               ///< Its sequence.
        u32 before = no_index;  ///< The opener that it has moved in front of.
        u8 invariant_depth = 0; ///< For data that could leave its loop along with a user, one more than its operands'.
        bool opens_arm = false;
    };

    arena& scratch() const { return ir_.home().scratch(); }

    void redirect_operands(const inst& user) {
        const auto at = static_cast<u32>(&user - body_.insts.data());
        for (value& arg : body_.args(user))
            if (arg.is_local() && arg.index() < at) arg = value::local(places_[arg.index()].same_as);
    }

    void step_control(u32 at) {
        const op code = body_[at].code;
        sequences_[current_].is_fresh = false;
        const sequence ended = sequences_[current_];
        if (code == op::else_ || code == op::case_ || code == op::end) {
            sequences_[current_].is_open = false;
            current_ = ended.parent;
            if (code != op::end) open({ended.opener, current_, false});
        } else if (opens_region(code)) {
            open({at, current_, code == op::loop || (code == op::block && ended.repeats)});
        }
    }

    void open(sequence opened) {
        current_ = sequences_.size();
        sequences_.push_back(opened);
    }

    bool is_movable(const inst& each) const {
        if (has(each.flags, inst_flags::decorated | inst_flags::non_uniform)) return false;
        const op_info& info = ir_.info(each.code);
        if (each.code == op::load)
            return each.count == 1 && !ir_.info(each.type).is(type_flags::has_handle) &&
                   mutability_of(ir_, body_, body_.arg(each, 0)) == mutability::fixed;
        return info.is(trait::pure) && !info.is(trait::convergent) &&
               (each.code == op::access_chain || !ir_.info(each.type).is(type_flags::has_handle));
    }

    void visit(u32 at) {
        const inst& each = body_[at];
        const operand_list args = body_.args(each);
        places_[at].opens_arm = sequences_[current_].is_fresh;
        const u32 hash = hash_of(each.code, each.type, args);
        const u32 first = numbering_.find(hash, [&](u32 index) {
            const inst& known = body_[index];
            return known.code == each.code && known.type == each.type && same_operands(body_.args(known), args) &&
                   (known.flags & ~inst_flags::borrowed_notes) == (each.flags & ~inst_flags::borrowed_notes);
        });
        if (first != no_index && bring_into_scope(first, at)) {
            places_[at].same_as = first;
            has_merged_ = true;
            return;
        }
        numbering_.insert(hash, at);
        if (sequences_[current_].repeats) leave_loop(at);
    }

    bool bring_into_scope(u32 first, u32 second) {
        const u32 home = places_[first].home;
        u32 outer = home, opener = no_index;
        for (u32 levels = 0; !sequences_[outer].is_open; ++levels) {
            if (levels == most_levels) return false;
            opener = sequences_[outer].opener;
            outer = sequences_[outer].parent;
        }
        if (opener == no_index) return true;
        // A loop's step stays at its end, where a `for` and a driver's unroller look for it.
        if (body_[opener].code == op::block && sequences_[outer].repeats) return false;
        const bool opens_both_arms = places_[first].opens_arm && places_[second].opens_arm &&
                                     body_[opener].code == op::if_ && sequences_[home].opener == opener &&
                                     sequences_[current_].opener == opener;
        if (!opens_both_arms &&
            (second - opener > farthest || ir_.info(body_[first].code).is(trait::approximate) || !is_harmless(first)))
            return false;
        move(first, outer, opener);
        return true;
    }

    void move(u32 at, u32 home, u32 opener) {
        if (places_[at].before == no_index) moved_.push_back(at);
        places_[at] = {at, home, opener};
    }

    /// No buffer is: it need only be bound, and be long enough, where the shader really reads it.
    bool is_harmless(u32 at) const {
        using enum spv::storage_class;
        const inst& each = body_[at];
        if (ir_.info(each.code).is(trait::speculates) || is_safe_access(ir_, body_, each)) return true;
        if (each.code != op::access_chain || ir_.def(body_, body_.arg(each, 0)).code != op::variable) return false;
        const spv::storage_class storage = ir_.info(each.type).storage();
        return storage == workgroup || storage == function || storage == private_;
    }

    // Loops

    void leave_loop(u32 at) {
        constexpr u32 longest_chain = 4;
        u32 loop = current_;
        while (body_[sequences_[loop].opener].code != op::loop) loop = sequences_[loop].parent;
        const u32 opener = sequences_[loop].opener;
        u32 depth = 0;
        for (const value arg : body_.args(body_[at])) {
            if (!is_inside(arg, opener)) continue;
            if (!places_[arg.index()].invariant_depth) return;
            depth = (std::max)(depth, u32{places_[arg.index()].invariant_depth});
        }
        if (depth == longest_chain || !is_harmless(at)) return;
        // Loading and moving data cost less than the register that would hold it all through the loop.
        const op_info& info = ir_.info(body_[at].code);
        if (info.is_alu() || info.is(trait::approximate))
            move_with_operands(at, sequences_[loop].parent, opener);
        else
            places_[at].invariant_depth = static_cast<u8>(depth + 1);
    }

    bool is_inside(value v, u32 opener) const {
        return v.is_local() && v.index() > opener && places_[v.index()].before > opener;
    }

    void move_with_operands(u32 at, u32 home, u32 opener) {
        for (const value arg : body_.args(body_[at]))
            if (is_inside(arg, opener)) move_with_operands(arg.index(), home, opener);
        move(at, home, opener);
    }

    void rebuild() {
        std::sort(moved_.begin(), moved_.end(),
                  [&](u32 a, u32 b) { return std::pair(places_[a].before, a) < std::pair(places_[b].before, b); });
        arena_vector<u32> order(scratch());
        order.reserve(body_.size());
        u32 next = 0;
        for (u32 at = 0; at < body_.size(); ++at) {
            while (next < moved_.size() && places_[moved_[next]].before == at) order.push_back(moved_[next++]);
            if (places_[at].same_as == at && places_[at].before == no_index) order.push_back(at);
            if (body_[at].code != op::phi) continue;
            for (value& arg : body_.args(body_[at])) // A loop's phi comes before its operand.
                if (arg.is_local()) arg = value::local(places_[arg.index()].same_as);
        }
        inst_list unordered(scratch());
        unordered.copy_from(body_);
        gather(scratch(), unordered, order, body_);
    }

    ir_module& ir_;
    inst_list& body_;
    arena_vector<place> places_;
    arena_vector<sequence> sequences_;
    arena_vector<u32> moved_;

    index_table numbering_;
    u32 current_ = 0;
    bool has_merged_ = false;
};

} // namespace shaderkit
