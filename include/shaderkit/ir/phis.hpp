#pragma once

#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

/// Where the phis after `label` take their operand number `edge`: at an exit, repeat or fallthrough, or at the opener.
inline u32 phi_jump(const inst_list& body, u32 label, u32 edge, u32 opener) {
    const structure links(body);
    if (body[label].code == op::end) return body.arg(label, 1 + edge).index();
    if (body[label].code == op::loop) return edge ? links.end_of(label) - 1 : label;
    return edge && body[label - 1].code == op::fallthrough ? label - 1 : opener;
}

/// Calls `visit(position, label, opener)` for each phi, with the marker that it follows and that marker's region.
template <class Visit>
void for_each_phi(const inst_list& body, Visit&& visit) {
    const structure links(body);
    const auto after = [&](u32 label, u32 opener) {
        for (u32 at = label + 1; body[at].code == op::phi; ++at) visit(at, label, opener);
    };
    for (u32 opener = 0; opener < body.size(); ++opener) {
        if (!opens_region(body[opener].code)) continue;
        const u32 end = links.end_of(opener);
        if (body[opener].code == op::loop) after(opener, opener);
        if (body[opener].code == op::switch_)
            for (u32 label = opener + 1; label != end; label = links.after_case(label)) after(label, opener);
        after(end, opener);
    }
}

} // namespace shaderkit
