#pragma once

#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::glsl_text {

/// GLSL's interlock begins and ends once each, in `main`, outside control flow and before any return. Where SPIR-V
/// has it otherwise the calls go, and all of the entry point becomes the critical section, which orders no less.
struct widen_interlock {
    const ir_module& ir;

    static bool matches(const inst_list& body, const inst& each) {
        return each.code == op::opaque && (body.arg(each, 0).index() == spv::op_begin_invocation_interlock_ext ||
                                           body.arg(each, 0).index() == spv::op_end_invocation_interlock_ext);
    }

    static value rewrite(builder& b, const inst_view&) { return b.ir.uint_constant(0); }

    /// `functions` end with the entry point.
    bool is_needed(std::span<const u32> functions) const {
        u32 calls = 0;
        for (const u32 index : functions) {
            const inst_list& body = ir.functions[index].body;
            u32 depth = 0;
            bool has_left = index != functions.back();
            for (const inst& each : body.insts) {
                depth +=
                    each.code == op::block || each.code == op::if_ || each.code == op::loop || each.code == op::switch_;
                depth -= each.code == op::end;
                has_left |= each.code == op::return_;
                if (!matches(body, each)) continue;
                const bool begins = body.arg(each, 0).index() == spv::op_begin_invocation_interlock_ext;
                if (depth || has_left || calls++ != (begins ? 0u : 1u)) return true;
            }
        }
        return calls == 1;
    }
};

} // namespace shaderkit::glsl_text
