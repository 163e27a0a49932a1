#pragma once

#include <shaderkit/ir/region_builder.hpp>
#include <shaderkit/read/spirv/parser.hpp>

namespace shaderkit::spv {

struct basic_block {
    instruction label, merge, terminator;
    u32 predecessors = 0; ///< Reachable ones, each once, back edges left out.
    u32 last_predecessor = no_index;
    /// A merge block, a continue target or a case: its header says where it goes.
    bool is_declared = false;
    bool is_on_path = false, is_seen = false;
    /// Paths may also join at undeclared blocks. Each is listed on its immediate dominator, the latest first.
    u32 first_join = no_index, next_join = no_index;
};

/// The blocks of one function and the edges between them.
class flow_graph {
public:
    flow_graph(parser& input, u32 function, std::span<basic_block> function_blocks, u32 first_block)
        : blocks(function_blocks), in_(input), function_(function), first_block_(first_block),
          path_(input.ir.home().scratch()), finished_(input.ir.home().scratch()) {
        if (blocks.empty()) return;
        walk();
        const auto is_join = [&](u32 block) { return blocks[block].predecessors > 1 && !blocks[block].is_declared; };
        if (std::any_of(finished_.begin(), finished_.end(), is_join)) list_joins(is_join);
    }

    std::span<basic_block> blocks;

    u32 block_of(u32 id) const {
        const id_entry& found = in_.entry(id);
        if (found.kind != id_kind::label || found.function != function_)
            in_.reject_id(id, "is not a block of this function");
        return found.meaning.index() - first_block_;
    }

    /// The words that each literal of an OpSwitch takes.
    u32 literal_words(instruction branch) const { return in_.entry(branch[1]).is_64_bit ? 2 : 1; }

private:
    struct cursor {
        u32 block, edge;
    };

    /// `no_index` past the last.
    u32 successor(u32 block, u32 edge) {
        const instruction branch = in_.current = blocks[block].terminator;
        u32 word = no_index;
        if (branch.opcode() == op_branch && edge == 0) word = 1;
        if (branch.opcode() == op_branch_conditional && edge < 2) word = 2 + edge;
        if (branch.opcode() == op_switch) word = 2 + edge * (literal_words(branch) + 1);
        return word < branch.size() ? block_of(branch[word]) : no_index;
    }

    void enter(u32 block) {
        blocks[block].is_seen = blocks[block].is_on_path = true;
        path_.push_back({block, 0});
        const instruction merge = blocks[block].merge;
        if (!merge.words) return;
        in_.current = merge;
        blocks[block_of(merge[1])].is_declared = true;
        if (merge.opcode() == op_loop_merge && block_of(merge[2]) != block)
            blocks[block_of(merge[2])].is_declared = true;
    }

    void walk() {
        enter(0);
        while (!path_.empty()) {
            const u32 from = path_.back().block;
            const u32 to = successor(from, path_.back().edge++);
            if (to == no_index) {
                blocks[from].is_on_path = false;
                finished_.push_back(path_.pop_back().block);
                continue;
            }
            if (!blocks[to].is_seen) enter(to);
        }
        // Counted block by block, so that two edges between the same blocks are one.
        for (const u32 from : finished_) {
            blocks[from].is_on_path = true;
            for (u32 edge = 0, to; (to = successor(from, edge)) != no_index; ++edge) {
                const bool is_forward = blocks[to].is_on_path && to != from; // It finished earlier.
                if (is_forward && std::exchange(blocks[to].last_predecessor, from) != from) ++blocks[to].predecessors;
                if (blocks[from].terminator.opcode() == op_switch) blocks[to].is_declared = true;
            }
        }
    }

    /// One pass in reverse postorder finds the dominators of a graph without back edges.
    template <class IsJoin>
    void list_joins(IsJoin is_join) {
        const auto count = static_cast<u32>(blocks.size());
        arena_vector<u32> rank(in_.ir.home().scratch(), count, 0), dominator(in_.ir.home().scratch(), count, no_index);
        for (u32 at = 0; at < finished_.size(); ++at) rank[finished_[at]] = at;
        for (u32 at = finished_.size(); at-- > 0;) {
            const u32 from = finished_[at];
            if (is_join(from)) blocks[from].next_join = std::exchange(blocks[dominator[from]].first_join, from);
            for (u32 edge = 0, to; (to = successor(from, edge)) != no_index; ++edge) {
                if (rank[to] >= at) continue;
                u32 a = from, b = dominator[to] == no_index ? from : dominator[to];
                while (a != b) (rank[a] < rank[b] ? a : b) = dominator[rank[a] < rank[b] ? a : b];
                dominator[to] = a;
            }
        }
    }

    parser& in_;
    u32 function_, first_block_;
    arena_vector<cursor> path_;
    arena_vector<u32> finished_;
};

} // namespace shaderkit::spv
