#pragma once

#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/link/match.hpp>
#include <shaderkit/opt/dead_code.hpp>

namespace shaderkit::linking {

/// Gives the mesh stage the scalar and vector members of the payload that the task stage only sets to one constant.
class payload_constants {
public:
    /// Fails if the stages disagree about the payload.
    payload_constants(const stage& task, const stage& mesh)
        : task_(task), mesh_(mesh), sent_(payload_of(task)), received_(payload_of(mesh)),
          members_(task.ir->home().scratch()) {
        if (!received_) return;
        const auto mismatch = [&](std::string_view how) {
            const declaration declared(*mesh.ir, mesh.ir->global(received_).notes);
            mesh.ir->home().fail(error_code::invalid_input, "the mesh stage's payload '",
                                 text_of(*mesh.ir, declared.name), "' ", how);
        };
        if (!sent_) mismatch("is not sent by the task stage");
        const inst &from = task.ir->global(sent_), &to = mesh.ir->global(received_);
        const type_id type = task.ir->info(from.type).element;
        if (!equivalent_types(*task.ir, type, *mesh.ir, mesh.ir->info(to.type).element))
            mismatch("differs in type from the task stage's");
        if (task.ir->info(type).kind != type_kind::structure || mesh.has_invariant_output() ||
            has(from.flags | to.flags, inst_flags::pinned | inst_flags::is_volatile))
            return;
        members_.resize(task.ir->info(type).count);
        task.for_each_function([&](u32 index) { see_writes(task.ir->functions[index].body); });
    }

    /// Returns how many components the mesh stage no longer reads.
    u32 propagate(const build_settings& settings) {
        if (std::none_of(members_.begin(), members_.end(), is_constant)) return 0;
        ir_module& ir = *mesh_.ir;
        mesh_.for_each_function([&](u32 index) {
            ir.home().with_scratch([&] {
                inst_list& body = ir.functions[index].body;
                builder b(ir, settings, body.size());
                b.intercept = {replace_load, this};
                copy_sweep(b).run(body);
                keep_live_code(ir, b.code, body);
            });
        });
        u32 components = 0;
        for (const member& each : members_) components += each.replaced_lanes;
        return components;
    }

private:
    struct member {
        value constant; ///< Of the task stage.
        bool varies = false;
        u32 replaced_lanes = 0;
    };

    static bool is_constant(const member& of) { return of.constant && !of.varies; }

    static value payload_of(const stage& owner) {
        for (const value variable : owner.listed())
            if (owner.storage_of(variable) == spv::storage_class::task_payload_workgroup_ext) return variable;
        return {};
    }

    void see_writes(const inst_list& body) {
        const ir_module& ir = *task_.ir;
        for (const inst& each : body.insts) {
            if (each.code == op::load || each.code == op::emit_mesh_tasks || each.code == op::debug_value) continue;
            const operand_list args = body.args(each);
            for (const value arg : args.subspan(each.code == op::access_chain && args[0] == sent_)) {
                const address target = address_of(body, arg);
                if (target.root != sent_ || members_.empty()) continue;
                if (target.path.empty()) return members_.clear();
                member& written = members_[static_cast<u32>(ir.constant_bits(target.path[0]))];
                const value stored = each.code == op::store && target.path.size() == 1 ? args[1] : value();
                written.varies |= !ir.is_constant(stored) || !ir.info(ir.global(stored).type).lanes ||
                                  (written.constant && written.constant != stored);
                written.constant = stored;
            }
        }
    }

    static value replace_load(void* state, builder& b, const inst_view& load) {
        payload_constants& self = *static_cast<payload_constants*>(state);
        const address from = load.code == op::load ? address_of(b.code, load.arg(0)) : address{};
        if (from.root != self.received_ || from.path.empty()) return {};
        const auto index = static_cast<u32>(b.ir.constant_bits(from.path[0]));
        if (!is_constant(self.members_[index])) return {};
        const type_id type = b.ir.part_type(b.shape_of(from.root).element, index);
        const u32 count = self.members_[index].replaced_lanes = b.ir.info(type).lanes;

        const ir_module& task = *self.task_.ir;
        const value given = self.members_[index].constant;
        value lanes[max_lanes];
        for (u32 i = 0; i < count; ++i) {
            const value lane = count == 1 ? given : task.globals.arg(given.index(), i);
            lanes[i] = b.ir.constant(b.ir.lane_type(type), task.is_undef(lane) ? 0 : task.constant_bits(lane));
        }
        const value whole =
            count == 1 ? lanes[0] : b.ir.intern(op::constant_composite, type, operand_list(lanes, count));
        return from.path.size() == 1 ? whole : b.emit(op::extract_dynamic, load.type, {whole, from.path[1]});
    }

    stage task_, mesh_;
    value sent_, received_;
    arena_vector<member> members_;
};

} // namespace shaderkit::linking
