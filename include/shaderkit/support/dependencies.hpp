#pragma once

#include <shaderkit/support/containers.hpp>

namespace shaderkit {

/// A directed graph along which a mark spreads.
class dependencies {
public:
    dependencies(arena& memory, u32 nodes) : first_(memory, nodes, no_index), edges_(memory), waiting_(memory) {}

    void add(u32 from, u32 to) { edges_.push_back({to, std::exchange(first_[from], edges_.size())}); }

    /// Marks every node that a marked one leads to.
    void spread(std::span<u8> marks) {
        for (u32 node = 0; node < first_.size(); ++node)
            if (marks[node] && first_[node] != no_index) waiting_.push_back(node);
        while (!waiting_.empty())
            for (u32 at = first_[waiting_.pop_back()]; at != no_index; at = edges_[at].next)
                if (!std::exchange(marks[edges_[at].to], u8{1})) waiting_.push_back(edges_[at].to);
    }

private:
    struct edge {
        u32 to, next;
    };

    arena_vector<u32> first_;
    arena_vector<edge> edges_;
    arena_vector<u32> waiting_;
};

} // namespace shaderkit
