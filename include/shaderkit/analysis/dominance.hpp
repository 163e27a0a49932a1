#pragma once

#include <shaderkit/analysis/cache.hpp>
#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

/// Which instructions have always run before which. Every argument and result is a position.
class dominance {
public:
    explicit dominance(arena& memory) : nodes_(memory) {}

    /// `no_index` for the first instruction. An `end` that nothing reaches counts as following its opener.
    u32 immediate_dominator(u32 at) const { return nodes_[at].parent; }

    /// An instruction dominates itself.
    bool dominates(u32 first, u32 second) const {
        return nodes_[second].order - nodes_[first].order < nodes_[first].size;
    }

    /// The last instruction that dominates both.
    u32 common_dominator(u32 first, u32 second) const {
        while (first != second) {
            u32& later = first > second ? first : second;
            later = nodes_[later].parent;
        }
        return first;
    }

    void compute(const ir_module& ir, u32 function) {
        const inst_list& body = ir.functions[function].body;
        const structure links(body);
        nodes_.assign(body.size(), {});
        for (u32 at = 0; at < body.size(); ++at) {
            if (body[at].code == op::end) nodes_[at].parent = before_end(links, links.opener_of(at));
            if (at && nodes_[at].parent == no_index) nodes_[at].parent = at - 1;
            adopt_arms(body, at);
        }
        number();
    }

private:
    /// A subtree is a range of `order`.
    struct node {
        u32 parent = no_index, order = 0, size = 1;
    };

    void adopt_arms(const inst_list& body, u32 opener) {
        const structure links(body);
        if (body[opener].code == op::if_) nodes_[links.else_of(opener)].parent = opener;
        if (body[opener].code != op::switch_) return;
        for (u32 label = opener + 1; label != links.end_of(opener); label = links.after_case(label))
            nodes_[label].parent = opener;
    }

    /// From the last exit backwards, so that the answer only ever climbs.
    u32 before_end(const structure& links, u32 opener) const {
        const operand_list exits = links.exits_of(opener);
        u32 common = exits.empty() ? opener : exits.back().index();
        for (std::size_t i = exits.size(); i-- > 0;) common = common_dominator(common, exits[i].index());
        return common;
    }

    void number() {
        for (u32 at = nodes_.size(); at-- > 1;) {
            node& parent = nodes_[nodes_[at].parent];
            nodes_[at].order = std::exchange(parent.size, parent.size + nodes_[at].size);
        }
        for (u32 at = 1; at < nodes_.size(); ++at) nodes_[at].order += nodes_[nodes_[at].parent].order;
    }

    arena_vector<node> nodes_;
};

} // namespace shaderkit
