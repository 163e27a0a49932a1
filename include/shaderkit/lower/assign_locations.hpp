#pragma once

#include <shaderkit/lower/system_values.hpp>

namespace shaderkit {

/// How much of the target's interface a scalar or vector takes. A composite takes the sum of its parts.
using type_size_function = u32 (*)(const type_info&);

/// Vulkan's locations: one for each vector, but two for three or four 64-bit lanes.
constexpr u32 size_in_slots(const type_info& type) { return type.width == 64 && type.lanes > 2 ? 2 : 1; }
/// Four for each location.
constexpr u32 size_in_components(const type_info& type) { return 4 * size_in_slots(type); }

namespace lowering {

/// Orders the variables of one storage class by location, and numbers them without gaps.
class location_assigner {
public:
    explicit location_assigner(const ir_module& ir) : ir_(ir), waiting_(ir.home().scratch()) {
        arena_vector<u32> stages(ir.home().scratch(), ir.globals.size(), unlisted);
        for (const value entry : ir.entry_points) {
            const operand_list args = ir.globals.view(entry.index()).args;
            for (const value listed : args.subspan(3)) {
                u32& stage = stages[listed.index()];
                stage = stage == unlisted || stage == args[0].index() ? args[0].index() : several;
            }
        }
        for (u32 at = 1; at < ir.globals.size(); ++at)
            if (ir.globals[at].code == op::variable) consider(at, stages[at]);
        std::sort(waiting_.begin(), waiting_.end(), [](const candidate& a, const candidate& b) {
            return a.order != b.order ? a.order < b.order : a.variable < b.variable;
        });
    }

    bool has_work() const { return !waiting_.empty(); }

    void assign(ir_module& ir, spv::storage_class storage, type_size_function type_size) const {
        layout_table layouts(ir, storage);
        const auto measure = [&](const type_info& type, memory_extent packed) {
            return memory_extent{type.lanes ? (std::max)(type_size(type), 1u) : packed.size, 1};
        };
        const type_info four_floats{type_kind::vector, scalar_kind::real, 32, 4, {}, 0, 1, {}, 4};
        const u32 slot = measure(four_floats, {}).size;
        u64 next = first_free(layouts, storage), run_start = 0, run_order = 0, run_end = 0;
        for (const candidate& each : waiting_) {
            if (each.storage != storage) continue;
            const type_id type = io_type_of(ir, ir.globals[each.variable], each.kind);
            const u32 size = layouts.lay_out(ir, type, measure, slot).size;
            // Variables in different components of one location share its number.
            if (each.order >= run_end) {
                run_start = next;
                run_order = each.order;
            }
            const u64 start = run_start + (each.order - run_order) * slot;
            if (each.has_location) run_end = (std::max)(run_end, each.order + slots_of(type));
            next = (std::max)(next, start + size);
            if (next >= value::index_limit) ir.home().fail(error_code::limit_exceeded, "the interface is too large");
            set_placement(ir, ir.globals[each.variable], {static_cast<u32>(start), each.kind});
        }
    }

private:
    static constexpr u32 unlisted = no_index, several = no_index - 1;

    struct candidate {
        u64 order;
        u32 variable;
        spv::storage_class storage;
        io_kind kind;
        bool has_location;
    };

    void consider(u32 at, u32 stage) {
        using enum spv::storage_class;
        const inst& variable = ir_.globals[at];
        const spv::storage_class storage = ir_.info(variable.type).storage();
        const bool is_staged = (storage == input || storage == output) && stage != unlisted && stage != several;
        if (!is_staged && storage != uniform_constant) return;
        if (placement_of(ir_, variable) || system_value_of(ir_, variable) != no_index) return;
        const qualifiers said = with_members(variable);
        const io_kind kind = is_staged ? kind_of(variable, said, spv::execution_model{stage}) : io_kind::plain;
        const type_id type = io_type_of(ir_, variable, kind);
        if (!is_splittable(ir_, type) || holds_pointer(type)) return;
        // Locations come first, each dual-source index apart; then the built-ins; then whatever has neither.
        const std::span<const u32> index = ir_.find_decoration(variable.notes, spv::decoration::index);
        const u64 group = said.location != no_index ? index.size() > 1 && index[1] : said.built_in != no_index ? 2 : 3;
        waiting_.push_back({group << 40 | (group < 2 ? said.location : said.built_in), at, storage, kind, group < 2});
    }

    /// A block may leave its location, its built-ins and `Patch` to its members.
    qualifiers with_members(const inst& variable) const {
        qualifiers said = qualifiers::of(ir_, variable);
        type_id type = ir_.info(variable.type).element;
        while (ir_.info(type).kind == type_kind::array) type = ir_.info(type).element;
        for (u32 at = ir_.global(type.as_value()).notes; at; at = ir_.notes[at].next) {
            if (ir_.notes[at].opcode != spv::op_member_decorate) continue;
            qualifiers member;
            member.add(ir_.words(ir_.notes[at]).subspan(1));
            said.present |= member.present;
            said.location = (std::min)(said.location, member.location);
            said.built_in = (std::min)(said.built_in, member.built_in);
        }
        return said;
    }

    io_kind kind_of(const inst& variable, const qualifiers& said, spv::execution_model stage) const {
        using enum spv::execution_model;
        const type_info& pointer = ir_.info(variable.type);
        const bool is_input = pointer.storage() == spv::storage_class::input;
        const bool is_patch = said.has(spv::decoration::patch) ||
                              spv::built_in{said.built_in} == spv::built_in::tess_level_outer ||
                              spv::built_in{said.built_in} == spv::built_in::tess_level_inner;
        bool arrayed = stage == tessellation_control;
        if (stage == tessellation_evaluation || stage == geometry) arrayed = is_input;
        if (stage == mesh_ext || stage == mesh_nv) arrayed = !is_input;
        if (stage == fragment) arrayed = !ir_.find_decoration(variable.notes, spv::decoration::per_vertex_khr).empty();
        if (arrayed && !is_patch && ir_.info(pointer.element).kind == type_kind::array) return io_kind::per_vertex;
        const bool per_primitive = !ir_.find_decoration(variable.notes, spv::decoration::per_primitive_ext).empty();
        return stage == fragment && is_input && !per_primitive ? io_kind::interpolated : io_kind::plain;
    }

    template <class Leaf>
    u64 sum_over_leaves(type_id type, Leaf&& leaf) const {
        const type_info& shape = ir_.info(type);
        if (shape.kind == type_kind::array || shape.kind == type_kind::matrix)
            return shape.count * sum_over_leaves(shape.element, leaf);
        if (shape.kind != type_kind::structure) return leaf(shape);
        u64 sum = 0;
        for (u32 i = 0; i < shape.count; ++i) sum += sum_over_leaves(ir_.part_type(type, i), leaf);
        return sum;
    }
    u64 slots_of(type_id type) const { return sum_over_leaves(type, size_in_slots); }
    bool holds_pointer(type_id type) const {
        return sum_over_leaves(type, [](const type_info& leaf) { return leaf.kind == type_kind::pointer; }) != 0;
    }

    u64 first_free(const layout_table& layouts, spv::storage_class storage) const {
        u64 end = 0;
        for (const inst& each : ir_.globals.insts)
            if (const placement placed = placement_of(ir_, each); placed && ir_.info(each.type).storage() == storage)
                end = (std::max)(end, u64{placed.start} + layouts[io_type_of(ir_, each, placed.kind)].extent.size);
        return end;
    }

    const ir_module& ir_;
    arena_vector<candidate> waiting_;
};

} // namespace lowering

/// Gives each input, output and default-block uniform a driver location, in the units of `TypeSize`.
template <type_size_function TypeSize = size_in_slots>
struct assign_locations {
    static constexpr std::string_view name = "assign-locations";

    static bool run(ir_module& ir, const build_settings&) {
        return ir.home().with_scratch([&] {
            using enum spv::storage_class;
            const lowering::location_assigner assigner(ir);
            if (!assigner.has_work()) return false;
            for (const spv::storage_class storage : {input, output, uniform_constant})
                assigner.assign(ir, storage, TypeSize);
            return true;
        });
    }

    /// Each such variable is placed, but for system values, handles and arrays of unknown length.
    static bool holds(const ir_module& ir) {
        return ir.home().with_scratch([&] { return !lowering::location_assigner(ir).has_work(); });
    }
};

} // namespace shaderkit
