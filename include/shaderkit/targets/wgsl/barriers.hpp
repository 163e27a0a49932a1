#pragma once

#include <shaderkit/analysis/uniformity.hpp>
#include <shaderkit/targets/wgsl/predication.hpp>

namespace shaderkit::wgsl_text {

/// The one operand of a barrier once it has been repaired: which of WGSL's three it stands for.
inline constexpr u32 workgroup_barrier = 1, storage_barrier = 2, texture_barrier = 4;

/// Every barrier of WGSL's also waits for the workgroup, and must stand where the compiler can prove that all of it
/// arrives. Where it could not, the entry point is predicated.
class barrier_repair {
public:
    /// `has_storage_atomics`: whether workgroups have any means of waiting for one another.
    barrier_repair(shader& owner, bool has_storage_atomics)
        : s_(owner), ir_(owner.ir), has_storage_atomics_(has_storage_atomics) {}

    void run() {
        s_.splice(*this);
        if (s_.stage != spv::execution_model::gl_compute) return;
        for (const u32 index : s_.functions)
            for (const inst& each : ir_.functions[index].body.insts)
                if (each.code == op::control_barrier && ir_.functions[index].self != s_.entry)
                    s_.lacks("barriers in a function that is too large to inline");
        if (is_provably_uniform()) return;
        function& entry = s_.entry_function();
        text::rebuild(ir_, entry, [&](builder& b) { predication(b, entry.body).run(); });
    }

    bool matches(const inst_list&, const inst& each) const {
        return each.code == op::memory_barrier || each.code == op::control_barrier;
    }

    value rewrite(builder& b, const inst_view& each) {
        constexpr u64 buffers = 0x40, shared = 0x100, images = 0x800, workgroup_scope = 2, queue_family_scope = 5;
        const value scope = each.arg(each.count() - 2), semantics = each.args.back();
        if (!ir_.is_scalar_constant(scope) || !ir_.is_scalar_constant(semantics))
            s_.lacks("barriers whose scope or semantics are not constants");
        const u64 memory = ir_.constant_bits(semantics), reach = ir_.constant_bits(scope);
        const bool is_compute = s_.stage == spv::execution_model::gl_compute;
        const bool reaches_others = !is_compute || reach < workgroup_scope || reach == queue_family_scope;
        if ((memory & (buffers | images)) && reaches_others && has_storage_atomics_)
            s_.lacks("memory barriers that reach beyond a workgroup");
        if (!is_compute)
            return each.code == op::control_barrier ? s_.lacks("barriers outside compute shaders"), scope : scope;
        u32 kinds = (memory & buffers ? storage_barrier : 0) | (memory & shared ? workgroup_barrier : 0) |
                    (memory & images ? texture_barrier : 0);
        if (!kinds && each.code == op::control_barrier) kinds = workgroup_barrier;
        if (!kinds) return scope;
        if (!b.code.insts.empty() && b.code.insts.back().code == op::control_barrier) {
            value& earlier = b.code.args(b.code.insts.back())[0];
            earlier = value::immediate(earlier.index() | kinds);
            return scope;
        }
        return b.emit(op::control_barrier, {}, {value::immediate(kinds)});
    }

private:
    using source = uniformity::source;

    bool is_provably_uniform() {
        uniformity analysis(ir_.home().scratch());
        analysis.compute(
            ir_, ir_.function_index(s_.entry),
            [&](const ir_module&, const inst_list& body, const inst_view& each) {
                return follows_operands(body, each) ? source::operands : source::invocation;
            },
            true);
        const inst_list& body = s_.entry_function().body;
        for (u32 at = 0; at < body.size(); ++at)
            if (body[at].code == op::control_barrier && !analysis.is_reached_together(at)) return false;
        return true;
    }

    /// By the rules of WGSL's uniformity analysis.
    bool follows_operands(const inst_list& body, const inst_view& each) {
        if (each.code == op::phi) // An undefined operand leaves whatever the variable held before.
            return std::none_of(each.args.begin(), each.args.end(), [&](value v) { return ir_.is_undef(v); });
        if (each.code == op::load) return is_uniform_memory(body, address_of(body, each.arg(0)).root);
        const op_info& info = ir_.info(each.code);
        return each.code == op::variable ||
               (info.is(trait::pure) && !info.is(trait::convergent) && !text::is_image_access(each.code));
    }

    bool is_uniform_memory(const inst_list& body, value root) {
        using enum spv::built_in;
        if (root.is_local()) return has(body[root.index()].flags, inst_flags::read_only);
        if (s_.is_storage_buffer(root)) return s_.is_read_only(root);
        if (s_.is_block_variable(root) || s_.storage(root) == spv::storage_class::uniform_constant) return true;
        return !s_.state(root).is_used_by_callee &&
               std::any_of(s_.ports.begin(), s_.ports.end(), [&](const auto& port) {
                   return port.variable == root && (port.is(workgroup_id) || port.is(num_workgroups) ||
                                                    port.is(subgroup_size) || port.is(num_subgroups));
               });
    }

    shader& s_;
    ir_module& ir_;
    bool has_storage_atomics_;
};

} // namespace shaderkit::wgsl_text
