#pragma once

#include <shaderkit/ir/validate/operand_counts.hpp>
#include <shaderkit/read/spirv/parser.hpp>

namespace shaderkit::spv {

/// Collects names and decorations on their ids. Those that passes act on become flags; the rest become notes.
class annotation_reader {
public:
    explicit annotation_reader(parser& input) : in_(input), with_ids_(input.ir.home().scratch()) {}

    void read_name() {
        const instruction name = in_.current;
        const u32 text_at = name.opcode() == op_name ? 2 : 3;
        if (in_.string_at(name.words + text_at).size() != name.size() - text_at) in_.reject("it has too many operands");
        add(in_.entry(name[1]), name.opcode(), name.from(2));
    }

    void read_decoration() { decorate(in_.entry(in_.current[1]), in_.current.opcode(), in_.current.from(2)); }

    void read_group_decoration() {
        const instruction applied = in_.current;
        const id_entry group = in_.entry(applied[1]);
        if (group.kind != id_kind::decoration_group) in_.reject_id(applied[1], "is not a decoration group");
        has_groups_ = true;
        u64 group_words = 0;
        for (u32 at = group.first_note; at; at = in_.ir.notes[at].next) group_words += in_.ir.notes[at].count;
        // Repeats are dropped, but count all the same, as finding them takes time.
        expanded_words_ += group_words * (applied.size() - 1);
        if (expanded_words_ / 4 > in_.word_count() + 65536)
            in_.refuse(error_code::limit_exceeded, "decoration groups expand to over four times the module's size");
        const bool members = applied.opcode() == op_group_member_decorate;
        for (u32 at = 2; at + members < applied.size(); at += 1 + members) {
            id_entry& target = in_.entry(applied[at]);
            if (target.kind == id_kind::decoration_group) in_.reject("a group cannot be decorated with a group");
            if (members)
                copy_to_member(group, target, applied[at + 1]);
            else
                copy(group, target);
        }
    }

    /// Once the globals are known, turns the ids among decorations' operands into values.
    void resolve_ids() {
        for (const auto& [index, source] : with_ids_) {
            in_.current = source;
            const note entry = in_.ir.notes[index];
            for (u32 at = entry.opcode == op_decorate_id ? 1 : 2; at < entry.count; ++at)
                in_.ir.note_words[entry.first + at] = in_.global(in_.ir.note_words[entry.first + at]).bits();
        }
    }

private:
    struct unresolved {
        u32 note;
        instruction source;
    };

    SHADERKIT_ALWAYS_INLINE void add(id_entry& target, u32 opcode, std::span<const u32> words) {
        if (has_groups_ && repeats(target, opcode, words)) return;
        const u32 added = in_.ir.add_note(static_cast<spv::opcode>(opcode), words);
        (target.last_note ? in_.ir.notes[target.last_note].next : target.first_note) = added;
        target.last_note = added;
        if (opcode == op_decorate_id || opcode == op_member_decorate_id_ext) with_ids_.push_back({added, in_.current});
    }

    /// Groups may bring a decoration twice, which is not allowed once they are spelt out.
    SHADERKIT_NOINLINE bool repeats(const id_entry& target, u32 opcode, std::span<const u32> words) const {
        constexpr u32 most_compared = 64;
        for (u32 at = target.first_note, compared = 0; at && compared < most_compared;
             at = in_.ir.notes[at].next, ++compared) {
            const std::span<const u32> known = in_.ir.words(in_.ir.notes[at]);
            if (in_.ir.notes[at].opcode == opcode && std::equal(known.begin(), known.end(), words.begin(), words.end()))
                return true;
        }
        return false;
    }

    void decorate(id_entry& target, u32 opcode, std::span<const u32> words) {
        const bool on_member = opcode == op_member_decorate;
        const decoration kind{words[on_member]};
        if (words.size() <= on_member + least_operands(kind)) in_.reject("the decoration lacks its operand");
        if (kind == decoration::invariant) in_.ir.floats.bit_exact = 16 | 32 | 64;
        if (opcode == op_decorate) {
            if (const inst_flags flag = flag_for(kind); flag != inst_flags::none) {
                target.flags |= flag;
                return;
            }
            target.flags |= implied_flags(kind, words.size() > 1 ? words[1] : 0);
        }
        target.flags |= inst_flags::decorated;
        add(target, opcode, words);
    }

    static inst_flags flag_for(decoration kind) {
        switch (kind) {
        case decoration::relaxed_precision: return inst_flags::relaxed;
        case decoration::non_uniform: return inst_flags::non_uniform;
        case decoration::no_contraction: return inst_flags::precise;
        default: return inst_flags::none;
        }
    }

    static inst_flags implied_flags(decoration kind, u32 operand) {
        switch (kind) {
        case decoration::volatile_:
        case decoration::coherent: return inst_flags::is_volatile;
        case decoration::restrict_: return inst_flags::unaliased;
        case decoration::linkage_attributes: return inst_flags::pinned;
        case decoration::built_in: break;
        default: return inst_flags::none;
        }
        switch (built_in{operand}) {
        case built_in::workgroup_size: return inst_flags::pinned;
        // A demote changes the first, a reported hit the second, and a ray tracing call may move the invocation.
        case built_in::helper_invocation:
        case built_in::ray_tmax_khr:
        case built_in::subgroup_size:
        case built_in::subgroup_local_invocation_id:
        case built_in::subgroup_eq_mask:
        case built_in::subgroup_ge_mask:
        case built_in::subgroup_gt_mask:
        case built_in::subgroup_le_mask:
        case built_in::subgroup_lt_mask:
        case built_in::warp_idnv:
        case built_in::smidnv: return inst_flags::changing;
        default: return inst_flags::none;
        }
    }

    void copy(const id_entry& group, id_entry& target) {
        target.flags |= group.flags;
        for (u32 at = group.first_note; at; at = in_.ir.notes[at].next)
            if (const note entry = in_.ir.notes[at]; entry.opcode != op_name)
                add(target, entry.opcode, in_.ir.words(entry));
    }

    void copy_to_member(const id_entry& group, id_entry& target, u32 member) {
        if (has(group.flags, inst_flags::relaxed)) {
            const u32 words[] = {member, static_cast<u32>(decoration::relaxed_precision)};
            decorate(target, op_member_decorate, words);
        }
        for (u32 at = group.first_note; at; at = in_.ir.notes[at].next) {
            const note entry = in_.ir.notes[at];
            if (entry.opcode != op_decorate && entry.opcode != op_decorate_string) continue;
            arena_vector<u32> words(in_.ir.home().scratch(), 1, member);
            words.append(in_.ir.words(entry));
            decorate(target, entry.opcode == op_decorate ? op_member_decorate : op_member_decorate_string, words);
        }
    }

    parser& in_;
    arena_vector<unresolved> with_ids_;
    u64 expanded_words_ = 0;
    bool has_groups_ = false;
};

} // namespace shaderkit::spv
