#pragma once

#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/link/stage.hpp>

// What passes between stages without locations: the per-vertex built-ins on their way to another programmable stage,
// and the task payload. Their declarations must agree and so stay; the stores that nothing reads go.

namespace shaderkit::linking {

class unread_members {
public:
    /// Fails if the reader needs a built-in that the writer lacks.
    unread_members(const stage& writer, const stage& reader) : writer_(writer), reader_(reader) {
        if (reader.kind == stage_kind::fragment) return;
        const bool is_task = writer.kind == stage_kind::task;
        written_ = is_task ? spv::storage_class::task_payload_workgroup_ext : spv::storage_class::output;
        const spv::storage_class read = is_task ? written_ : spv::storage_class::input;
        needed_ = members_read(reader, read);
        if (!is_task) match_built_ins();
        for (const value variable : reader.listed())
            if (has(reader.ir->global(variable).flags, inst_flags::pinned))
                needed_ |= members_at(reader, read, {variable, {}});
        needed_ |= members_read(writer, written_) | others;
    }

    /// Leaves op::nop for the optimiser to clear away. Returns whether it did.
    bool drop_stores() const {
        bool dropped = false;
        if (reader_.kind == stage_kind::fragment) return false;
        writer_.for_each_function([&](u32 index) {
            inst_list& body = writer_.ir->functions[index].body;
            for (inst& each : body.insts) {
                if (each.code != op::store) continue;
                const u64 members = members_at(writer_, written_, address_of(body, body.arg(each, 0)));
                if (!members || (members & needed_)) continue;
                each = {};
                ++body.revision;
                dropped = true;
            }
        });
        return dropped;
    }

private:
    // Sets of members have a bit for each built-in's number, or for each member of the payload.
    static constexpr u64 others = u64{1} << 63;
    static constexpr std::string_view built_in_names[] = {"Position", "PointSize", "", "ClipDistance", "CullDistance"};

    static u64 built_in_bit(const declaration& declared) {
        return declared.built_in < std::size(built_in_names) ? u64{1} << declared.built_in : others;
    }

    /// The members that a pointer may touch; none if it leads elsewhere.
    static u64 members_at(const stage& owner, spv::storage_class storage, address pointer) {
        const ir_module& ir = *owner.ir;
        if (!ir.is_global(pointer.root, op::variable) || owner.storage_of(pointer.root) != storage) return 0;
        const inst& variable = ir.global(pointer.root);
        const bool is_payload = storage == spv::storage_class::task_payload_workgroup_ext;
        const bool is_kept = has(variable.flags, inst_flags::pinned | inst_flags::is_volatile);
        type_id type = ir.info(variable.type).element;
        std::size_t depth = 0;
        for (; ir.info(type).kind == type_kind::array; ++depth) type = ir.info(type).element;
        const bool is_struct = ir.info(type).kind == type_kind::structure;
        if (is_struct && depth < pointer.path.size() && !is_kept) {
            const auto member = static_cast<u32>(ir.constant_bits(pointer.path[depth]));
            return is_payload ? u64{1} << (std::min)(member, 63u)
                              : built_in_bit(declaration(ir, ir.globals[type.index()].notes, member));
        }
        if (is_payload) return ~u64{0};
        u64 members = 0;
        for_each_declaration(ir, pointer.root, [&](const declaration& part) { members |= built_in_bit(part); });
        return is_kept ? members | others : members;
    }

    static u64 members_read(const stage& owner, spv::storage_class storage) {
        u64 members = 0;
        owner.for_each_function([&](u32 index) {
            const inst_list& body = owner.ir->functions[index].body;
            for (const inst& each : body.insts) {
                const operand_list args = body.args(each);
                if (each.code == op::emit_mesh_tasks || each.code == op::debug_value) continue;
                const bool leads = each.code == op::store || (each.code == op::access_chain && args[0].is_global());
                for (const value arg : args.subspan(leads))
                    members |= members_at(owner, storage, address_of(body, arg));
            }
        });
        return members;
    }

    void match_built_ins() const {
        u64 declared = others;
        for (const value variable : writer_.listed()) declared |= members_at(writer_, written_, {variable, {}});
        if (const u64 missing = needed_ & ~declared)
            reader_.ir->home().fail(error_code::invalid_input, "the ", reader_.name(), " stage reads the built-in ",
                                    built_in_names[std::countr_zero(missing)], ", which the ", writer_.name(),
                                    " stage lacks");
    }

    stage writer_, reader_;
    spv::storage_class written_{};
    u64 needed_ = 0;
};

} // namespace shaderkit::linking
