#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit {

constexpr bool opens_region(op code) {
    return code == op::block || code == op::loop || code == op::if_ || code == op::switch_;
}

/// Follows the links between a function's region markers. Every argument and result is a position.
class structure {
public:
    explicit structure(const inst_list& body) : body_(&body) {}

    u32 end_of(u32 opener) const { return link(opener, 0); }
    u32 else_of(u32 branch) const { return link(branch, 2); }
    /// The region that an `end`, `exit`, `repeat` or `fallthrough` names.
    u32 opener_of(u32 marker) const { return link(marker, 0); }
    /// The next case, or the switch's `end`.
    u32 after_case(u32 label) const { return link(label, 0); }
    operand_list exits_of(u32 opener) const { return body_->view(end_of(opener)).args.subspan(1); }

    /// The first instruction after `label` that is not one of its phis.
    u32 after_phis(u32 label) const {
        while ((*body_)[++label].code == op::phi) {
        }
        return label;
    }

    /// The next instruction of the same sequence, stepping over a region.
    u32 next(u32 at) const { return opens_region((*body_)[at].code) ? end_of(at) + 1 : at + 1; }

    bool is_exit_from(u32 at, u32 opener) const { return (*body_)[at].code == op::exit && opener_of(at) == opener; }

    /// Which arms of an `if` can reach its end.
    bool then_reaches_end(u32 branch) const {
        return !exits_of(branch).empty() && exits_of(branch).front().index() < else_of(branch);
    }
    bool else_reaches_end(u32 branch) const {
        return !exits_of(branch).empty() && exits_of(branch).back().index() > else_of(branch);
    }

    /// For an `if` that does nothing but exit an outer region on one side, that exit; otherwise `no_index`.
    u32 guarded_exit(u32 branch) const {
        if ((*body_)[branch].code != op::if_ || end_of(branch) != branch + 4 || exits_of(branch).size() != 1)
            return no_index;
        const u32 other = is_exit_from(branch + 1, branch) ? branch + 3 : branch + 1;
        return (*body_)[other].code == op::exit ? other : no_index;
    }

private:
    u32 link(u32 at, u32 which) const { return body_->arg(at, which).index(); }

    const inst_list* body_;
};

} // namespace shaderkit
