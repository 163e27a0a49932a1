#pragma once

#include <shaderkit/analysis/cache.hpp>
#include <shaderkit/analysis/variable_uses.hpp>
#include <shaderkit/lower/indirect_derefs.hpp>
#include <shaderkit/lower/layout_table.hpp>

namespace shaderkit {

struct resource_use {
    value variable;
    u32 set, binding; ///< `no_index` if it has none.
    bool is_read, is_written;
};

/// What the code that an entry point reaches uses, before or after its inputs, outputs and memory are lowered.
class shader_info {
public:
    explicit shader_info(arena& memory)
        : system_values(memory), built_ins_written(memory), resources(memory), variables(memory) {}

    spv::execution_model stage{};
    /// A bit for each location of the variables and block members that are used. Those from 63 on share the last.
    u64 inputs_read = 0, outputs_written = 0, outputs_read = 0;
    arena_vector<spv::built_in> system_values, built_ins_written; ///< Sorted.
    arena_vector<resource_use> resources;                         ///< Sorted by set and binding.
    arena_vector<variable_traffic> variables;                     ///< Of every storage class.
    bool discards = false, demotes = false, uses_derivatives = false, uses_control_barrier = false;
    /// In bytes, as lower-vars-to-explicit-types or decorations laid it out; otherwise with every scalar aligned to its
    /// size. A specialisation constant that gives a length counts with its default.
    u64 shared_size = 0;
    bool shared_size_is_final = true; ///< False if a specialisation constant can change it.

    void compute(const ir_module& ir, u32 entry_point) {
        const inst_view entry = ir.globals.view(ir.entry_points[entry_point].index());
        const variable_uses uses(ir, ir.function_index(entry.arg(1)));
        stage = spv::execution_model{entry.arg(0).index()};
        inputs_read = outputs_written = outputs_read = 0;
        discards = demotes = uses_derivatives = uses_control_barrier = false;
        system_values.clear();
        built_ins_written.clear();
        resources.clear();
        variables.clear();
        variables.append(uses.variables);
        for (const u32 index : uses.functions) note_code(ir, ir.functions[index].body);
        const arena_vector<extent> extents = measure_types(ir);
        for (const variable_traffic& use : variables) note_variable(ir, use, extents);
        measure_shared(ir, extents);
        sort_once(system_values);
        sort_once(built_ins_written);
        std::sort(resources.begin(), resources.end(), [](const resource_use& a, const resource_use& b) {
            return std::array{a.set, a.binding, a.variable.bits()} < std::array{b.set, b.binding, b.variable.bits()};
        });
    }

private:
    struct extent {
        u64 bytes = 0, slots = 0;
        u32 alignment = 1;
    };

    static void sort_once(arena_vector<spv::built_in>& list) {
        std::sort(list.begin(), list.end());
        list.truncate(static_cast<u32>(std::unique(list.begin(), list.end()) - list.begin()));
    }

    static u64 capped(u64 number) { return (std::min)(number, u64{no_index}); }

    static arena_vector<extent> measure_types(const ir_module& ir) {
        arena_vector<extent> extents(ir.home().scratch(), ir.globals.size());
        for (u32 at = 1; at < extents.size(); ++at) {
            const type_info& type = ir.info(type_id(value::global(at)));
            extent& whole = extents[at];
            if (type.lanes || type.kind == type_kind::pointer) {
                const u32 lane = lane_bytes(type), bytes = lane * (std::max)(u32{type.lanes}, 1u);
                whole = {bytes, bytes > 16 ? 2u : 1u, lane};
            } else if (type.kind == type_kind::array || type.kind == type_kind::matrix) {
                const operand_list args = ir.globals.view(at).args;
                const bool has_default = args.size() > 1 && ir.is_global(args[1], op::spec_constant);
                const u64 count = has_default ? capped(ir.constant_bits(args[1])) : type.count;
                const extent part = extents[type.element.index()];
                whole = {capped(part.bytes * count), capped(part.slots * count), part.alignment};
            } else if (type.kind == type_kind::structure) {
                for (const value member : ir.globals.view(at).args) {
                    const extent part = extents[member.index()];
                    whole = {round_up(whole.bytes, part.alignment) + part.bytes, whole.slots + part.slots,
                             (std::max)(whole.alignment, part.alignment)};
                }
                whole = {capped(round_up(whole.bytes, whole.alignment)), capped(whole.slots), whole.alignment};
            }
        }
        return extents;
    }

    void note_code(const ir_module& ir, const inst_list& body) {
        for (const inst& each : body.insts) {
            demotes |= each.code == op::demote_to_helper_invocation;
            discards |= demotes || each.code == op::kill || each.code == op::terminate_invocation;
            uses_derivatives |= ir.info(each.code).is(trait::derivative);
            uses_control_barrier |= each.code == op::control_barrier;
            if (each.code == op::load_system_value || each.code == op::load_changing_system_value)
                system_values.push_back(spv::built_in{ir.literal_word(body.arg(each, 1))});
        }
    }

    void note_variable(const ir_module& ir, const variable_traffic& use, const arena_vector<extent>& extents) {
        const inst& variable = ir.global(use.variable);
        const spv::storage_class storage = ir.info(variable.type).storage();
        if (storage == spv::storage_class::input || storage == spv::storage_class::output)
            return note_interface(ir, use, extents);
        if (!is_buffer(storage) && storage != spv::storage_class::uniform_constant &&
            storage != spv::storage_class::push_constant)
            return;
        const auto number = [&](spv::decoration kind) {
            const std::span<const u32> words = ir.find_decoration(variable.notes, kind);
            return words.size() > 1 ? words[1] : no_index;
        };
        resources.push_back({use.variable, number(spv::decoration::descriptor_set), number(spv::decoration::binding),
                             use.read != 0, use.written != 0});
    }

    void note_interface(const ir_module& ir, const variable_traffic& use, const arena_vector<extent>& extents) {
        const inst& variable = ir.global(use.variable);
        const bool is_input = ir.info(variable.type).storage() == spv::storage_class::input;
        const u64 written = variable.count > 1 ? variable_traffic::everything : use.written;
        const auto note = [&](const qualifiers& part, type_id type, u64 members) {
            const bool reads = (use.read | use.interpolated) & members, writes = written & members;
            if (part.built_in != no_index) {
                if (reads && is_input) system_values.push_back(spv::built_in{part.built_in});
                if (writes) built_ins_written.push_back(spv::built_in{part.built_in});
            } else if (part.location != no_index) {
                const u64 slots = slot_bits(part.location, extents[type.index()].slots);
                if (reads) (is_input ? inputs_read : outputs_read) |= slots;
                if (writes) outputs_written |= slots;
            }
        };
        type_id type = ir.info(variable.type).element;
        const bool is_per_vertex = detail::has_vertex_index(ir, use.variable) ||
                                   !ir.find_decoration(variable.notes, spv::decoration::per_vertex_khr).empty();
        if (is_per_vertex) type = ir.info(type).element;
        const qualifiers own = qualifiers::of(ir, variable);
        if (ir.info(type).kind != type_kind::structure) return note(own, type, variable_traffic::everything);

        arena_vector<qualifiers> members(ir.home().scratch(), ir.info(type).count);
        for (u32 at = ir.global(type.as_value()).notes; at; at = ir.notes[at].next)
            if (const auto words = ir.words(ir.notes[at]);
                ir.notes[at].opcode == spv::op_member_decorate && words[0] < members.size())
                members[words[0]].add(words.subspan(1));
        for (u32 i = 0, next = own.location; i < members.size(); ++i) {
            const type_id part = ir.part_type(type, i);
            if (members[i].location == no_index) members[i].location = next;
            note(members[i], part, variable_traffic::member_bit(i));
            next = static_cast<u32>(capped(members[i].location + extents[part.index()].slots));
        }
    }

    static u64 slot_bits(u64 first, u64 count) {
        const u64 from_first = ~u64{0} << (std::min)(first, u64{63});
        return first + count > 63 ? from_first : from_first & ~(~u64{0} << (first + count));
    }

    void measure_shared(const ir_module& ir, const arena_vector<extent>& extents) {
        shared_size = memory_size_of(ir, spv::storage_class::workgroup);
        shared_size_is_final = true;
        for (const variable_traffic& use : variables) {
            const inst& variable = ir.global(use.variable);
            const type_info& pointer = ir.info(variable.type);
            if (pointer.storage() != spv::storage_class::workgroup || placement_of(ir, variable)) continue;
            const extent held = extents[pointer.element.index()];
            shared_size_is_final &= !ir.info(pointer.element).is(type_flags::unsized);
            if (!ir.info(pointer.element).is(type_flags::block)) {
                shared_size = round_up(shared_size, held.alignment) + held.bytes;
                continue;
            }
            // Blocks overlay each other.
            const u32 declared = layout_table(ir)[pointer.element].extent.size;
            shared_size = (std::max)(shared_size, declared == layout_table::unknown_size ? held.bytes : declared);
        }
    }
};

/// For a position in `ir_module::entry_points`. Kept until a function changes or a global is added.
inline const shader_info& info_of(ir_module& ir, u32 entry_point = 0) {
    if (entry_point >= ir.entry_points.size())
        ir.home().fail(error_code::invalid_option, "the module has no entry point number ", entry_point);
    u64 revision = hash_step(ir.globals.size(), ir.notes.size()) + ir.globals.revision;
    for (const function& each : ir.functions) revision += each.body.revision;
    return detail::cached<shader_info>(ir, entry_point, revision);
}

/// Works out `info_of` every entry point now. It never changes the module.
struct gather_info {
    static constexpr std::string_view name = "gather-info";

    static bool run(ir_module& ir, const build_settings&) {
        for (u32 index = 0; index < ir.entry_points.size(); ++index) info_of(ir, index);
        return false;
    }
};

} // namespace shaderkit
