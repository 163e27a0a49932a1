#pragma once

#include <shaderkit/ir/call_graph.hpp>
#include <shaderkit/ir/memory_model.hpp>

namespace shaderkit {

/// Takes the members that no code addresses out of uniform, storage and push-constant blocks. The others keep their
/// offsets, and the last always stays, so a block keeps its size. Not for OpenGL text, whose stages must declare a
/// block alike.
class unused_member_remover {
public:
    explicit unused_member_remover(ir_module& ir) : ir_(ir), blocks_(scratch(), ir.globals.size()), calls_(ir) {}

    bool run() {
        find_blocks();
        for_each_instruction([&](inst_list& body, inst& each) { see_uses(body, each); });
        bool changed = false;
        for (u32 at = 1; at < blocks_.size(); ++at)
            if (blocks_[at].members) changed |= shrink(type_id(value::global(at)));
        if (changed) for_each_instruction([&](inst_list& body, inst& each) { renumber(body, each); });
        return changed;
    }

private:
    struct block {
        /// For each member, `no_index` while unused, and in the end its new number. Null if the type must stay as it
        /// is.
        u32* members = nullptr;
    };

    arena& scratch() const { return ir_.home().scratch(); }

    template <class Visit>
    void for_each_instruction(Visit&& visit) {
        for (const u32 index : calls_.callees_first)
            for (inst& each : ir_.functions[index].body.insts) visit(ir_.functions[index].body, each);
    }

    block& block_behind(type_id pointer) {
        return blocks_[ir_.info(pointer).kind == type_kind::pointer ? ir_.info(pointer).element.index() : 0];
    }

    /// Those that only buffer variables have as their type.
    void find_blocks() {
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const inst& global = ir_.globals[at];
            if (global.code == op::type_struct &&
                ir_.info(type_id(value::global(at))).is(type_flags::block | type_flags::buffer_block))
                blocks_[at].members = arena_vector<u32>(scratch(), global.count, no_index).data();
        }
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const inst& global = ir_.globals[at];
            if (ir_.info(global.code).is(trait::raw) || global.code == op::entry_point) continue;
            if (global.code == op::type_pointer && is_bound(ir_.info(type_id(value::global(at))).storage())) continue;
            blocks_[global.type.index()] = {};
            for (const value arg : ir_.globals.args(global))
                if (arg.is_global()) blocks_[arg.index()] = {};
        }
    }

    static bool is_bound(spv::storage_class storage) {
        using enum spv::storage_class;
        return storage == uniform || storage == storage_buffer || storage == push_constant;
    }

    void see_uses(const inst_list& body, const inst& each) {
        blocks_[each.type.index()] = block_behind(each.type) = {};
        for (u32 which = 0; which < each.count; ++which) {
            const value arg = body.arg(each, which);
            if (arg.is_immediate()) continue;
            if (arg.is_global()) blocks_[arg.index()] = {};
            block& used = block_behind(ir_.def(body, arg).type);
            if (!used.members) continue;
            if (each.code == op::access_chain && each.count > 1)
                used.members[ir_.constant_bits(body.arg(each, 1))] = 0;
            else if (each.code != op::array_length)
                used = {};
        }
    }

    bool shrink(type_id type) {
        inst& declared = ir_.globals[type.index()];
        u32* const members = blocks_[type.index()].members;
        const std::span<value> types = ir_.globals.args(declared);
        u32 kept = 0;
        for (u32 member = 0; member < types.size(); ++member)
            if (members[member] != no_index || member + 1 == types.size())
                types[members[member] = kept++] = types[member];
        if (kept == declared.count) return false;
        declared.count = kept;
        for (u32* link = &declared.notes; *link;) {
            note& each = ir_.notes[*link];
            const bool is_member = each.opcode == spv::op_member_name || each.opcode == spv::op_member_decorate ||
                                   each.opcode == spv::op_member_decorate_string ||
                                   each.opcode == spv::op_member_decorate_id_ext;
            u32& member = ir_.note_words[each.first];
            if (is_member) member = member < types.size() ? members[member] : no_index;
            if (is_member && member == no_index)
                *link = each.next;
            else
                link = &each.next;
        }
        ir_.describe_type(type);
        return true;
    }

    void renumber(inst_list& body, const inst& each) {
        if ((each.code != op::access_chain && each.code != op::array_length) || each.count < 2) return;
        const type_id pointer = ir_.def(body, body.arg(each, 0)).type;
        if (!block_behind(pointer).members) return;
        value& member = body.args(each)[1];
        if (each.code == op::array_length)
            member = value::immediate(ir_.info(ir_.info(pointer).element).count - 1);
        else
            member = ir_.constant(ir_.global(member).type, block_behind(pointer).members[ir_.constant_bits(member)]);
        ++body.revision;
    }

    ir_module& ir_;
    arena_vector<block> blocks_; ///< By global.
    call_graph calls_;
};

} // namespace shaderkit
