#pragma once

#include <shaderkit/ir/compact.hpp>
#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

/// Turns code whose definitions merely dominate their uses into code that keeps the IR's scope rule: a value used
/// beyond its region gets a phi at the region's end.
class scope_closer {
public:
    scope_closer(arena& scratch, inst_list& built)
        : scratch_(scratch), code_(built), links_(built), original_size_(built.size()),
          sequence_of_(scratch, built.size()), first_phi_(scratch, built.size(), no_index), next_phi_(scratch),
          sequences_(scratch), phi_for_(scratch) {}

    /// False, leaving `body` alone, if some definition does not dominate a use.
    bool close_into(inst_list& body) {
        find_sequences();
        u32 label = 0;
        for (u32 at = 0; at < original_size_; ++at) {
            const op code = code_[at].code;
            if (code == op::end || code == op::loop || code == op::case_) label = at;
            if (code == op::phi)
                close_phi(at, label);
            else if (code == op::if_ || code == op::switch_)
                close_operand(at, 1, at);
            else if (code > op::fallthrough)
                for (u32 i = 0; i < code_[at].count; ++i) close_operand(at, i, at);
        }
        for (u32 at = original_size_; at < code_.size(); ++at) close_phi(at, sequence_of_[at]);
        if (!dominated_) return false;

        arena_vector<u32> order(scratch_);
        order.reserve(code_.size());
        for (u32 at = 0; at < original_size_; ++at) {
            if (code_[at].code != op::nop) order.push_back(at);
            for (u32 phi = first_phi_[at]; phi != no_index; phi = next_phi_[phi - original_size_]) order.push_back(phi);
        }
        gather(scratch_, code_, order, body);
        return true;
    }

private:
    static_assert(op::nop < op::fallthrough && op::end < op::fallthrough && op::exit < op::fallthrough &&
                  op::return_ > op::fallthrough);

    struct sequence {
        u32 parent, opener, closed_at;
    };

    void find_sequences() {
        sequences_.push_back({no_index, no_index, no_index});
        u32 current = 0;
        for (u32 at = 0; at < original_size_; ++at) {
            const op code = code_[at].code;
            u32 opener = opens_region(code) ? at : no_index;
            if (code == op::else_ || code == op::case_ || code == op::end) {
                sequences_[current].closed_at = at;
                if (code != op::end) opener = sequences_[current].opener;
                current = sequences_[current].parent;
            }
            if (opener != no_index) {
                sequences_.push_back({current, opener, no_index});
                current = sequences_.size() - 1;
            }
            sequence_of_[at] = current;
        }
    }

    void close_phi(u32 phi, u32 label) {
        for (u32 i = 0; i < code_[phi].count; ++i) {
            u32 jump = label;
            if (code_[label].code == op::end)
                jump = code_.arg(label, i + 1).index();
            else if (code_[label].code == op::loop)
                jump = i ? links_.end_of(label) - 1 : label;
            else
                jump = i ? label - 1 : sequences_[sequence_of_[label]].opener;
            close_operand(phi, i, jump);
        }
    }

    void close_operand(u32 user, u32 which, u32 used_at) {
        const value used = code_.arg(user, which);
        if (!used.is_local()) return;
        if (used.index() >= used_at) dominated_ = false;
        u32 outermost_closed = no_index;
        for (u32 at = sequence_of_[used.index()]; sequences_[at].closed_at <= used_at; at = sequences_[at].parent)
            outermost_closed = at;
        if (outermost_closed == no_index) return;
        const u32 end = links_.end_of(sequences_[outermost_closed].opener);
        if (end > used_at) dominated_ = false;
        if (!dominated_) return;
        const value phi = phi_at(end, used);
        code_.operands[code_[user].first + which] = phi;
    }

    value phi_at(u32 end, value carried) {
        const u64 key = u64{end} << 32 | carried.index();
        if (const value* known = phi_for_.find(key)) return *known;
        const inst source = code_[carried.index()];
        const inst_flags flags = source.flags & (inst_flags::relaxed | inst_flags::non_uniform);
        const u32 phi = code_.append({op::phi, source.type, {}, {flags, 0, 0}});
        code_[phi].count = code_[end].count - 1;
        std::fill_n(code_.operands.extend(code_[phi].count), code_[phi].count, carried);
        sequence_of_.push_back(end);
        next_phi_.push_back(std::exchange(first_phi_[end], phi));
        return phi_for_.insert(key, value::local(phi));
    }

    arena& scratch_;
    inst_list& code_;
    structure links_;
    u32 original_size_;
    arena_vector<u32> sequence_of_; ///< For an added phi, its `end` instead.
    arena_vector<u32> first_phi_, next_phi_;
    arena_vector<sequence> sequences_;
    sparse_map<value> phi_for_;
    bool dominated_ = true;
};

} // namespace shaderkit
