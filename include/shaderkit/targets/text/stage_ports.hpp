#pragma once

// A stage's inputs and outputs as the members of two flat structs.

#include <shaderkit/targets/text/entry_shader.hpp>
#include <shaderkit/targets/text/identifier_table.hpp>
#include <shaderkit/targets/text/text_target.hpp>

namespace shaderkit::text {

/// One location's scalar or vector, or one built-in.
struct stage_port {
    value variable;
    /// Integer built-ins are unsigned, SampleMask is a scalar, and 64-bit data is pairs of words.
    type_id type;
    /// If the variable is an array with one `type` for each vertex or primitive, its length.
    value vertices;
    std::span<const u32> name;
    u32 location = no_index, component = 0, index = 0, stream = 0, built_in = no_index;
    u64 marks = 0; ///< Its own decorations and those of what it was a part of.
    bool is_input = false, is_used = false;

    bool has(spv::decoration kind) const { return marks & decorations::mark_of(kind); }
    bool is(spv::built_in which) const { return built_in == static_cast<u32>(which); }

    slot_view as_slot(identifier_table& names, std::string_view final_name) const {
        return {.kind = is_input ? slot_kind::input : slot_kind::output,
                .source_name = names.unpack(name),
                .name = final_name,
                .location = location,
                .component = component};
    }
};

struct port_rules {
    /// Whether the varyings in one location share a port. Vertex inputs and fragment outputs always do.
    bool merges_varyings = true;
    /// Gives each merged varying four lanes, so that its type does not depend on what a stage declares.
    bool widens_varyings = false;
    /// Gives every four clip or cull distances a vector port, numbered by `index`.
    bool packs_distances = false;
    /// Leaves built-in inputs signed, for a printer that converts them itself.
    bool keeps_signed_inputs = false;
};

/// Takes the stage variables apart, and says which lanes of which port each scalar or vector goes to.
class port_plan {
public:
    /// A stage variable for one vertex, or a part of one.
    struct node {
        type_id type;
        u32 first_part = 0, part_count = 0;
        u32 port = no_index, first_lane = 0; ///< A leaf without a port holds zero.
    };
    struct planned_variable {
        value variable;
        u32 root;
        bool is_arrayed;
    };

    port_plan(entry_shader& shader, port_rules rules)
        : ports(shader.ir.home().module_memory()), nodes(shader.ir.home().module_memory()),
          variables(shader.ir.home().module_memory()), s_(shader), ir_(shader.ir), rules_(rules),
          by_place_(shader.ir.home().module_memory()) {
        arena_vector<bool> is_listed(ir_.home().scratch(), ir_.globals.size(), !s_.is_one_of_many);
        for (const value listed : s_.listed()) is_listed[listed.index()] = true;
        for (const value variable : s_.variables)
            if (s_.is_stage_variable(variable) && is_listed[variable.index()]) add_variable(variable);
    }

    arena_vector<stage_port> ports; ///< Without their variables.
    arena_vector<node> nodes;
    arena_vector<planned_variable> variables;

private:
    using mark = spv::decoration;

    /// Far more than any device has.
    static constexpr u32 most_nodes = 1 << 14;

    static bool varies_by_vertex(spv::built_in which) {
        using enum spv::built_in;
        return which == position || which == point_size || which == clip_distance || which == cull_distance;
    }

    bool is_arrayed(value variable) {
        using enum spv::execution_model;
        const type_id whole = s_.pointee(variable), inner = without_arrays(ir_, whole);
        if (whole == inner) return false;
        const decorations& own = s_.notes.of(variable);
        decorations any = own;
        for (u32 member = 0; ir_.info(inner).kind == type_kind::structure && member < ir_.info(inner).count; ++member)
            any.marks |= s_.notes.of_member(inner, member).marks;
        const bool is_input = s_.storage(variable) == spv::storage_class::input;
        if (s_.is_mesh()) return !is_input;
        if (any.has(mark::patch) || (own.built_in != no_index && !varies_by_vertex(spv::built_in{own.built_in})))
            return false;
        return any.has(mark::per_vertex_khr) || s_.stage == tessellation_control ||
               (is_input && (s_.stage == tessellation_evaluation || s_.stage == geometry));
    }

    void add_variable(value variable) {
        stage_port around;
        around.is_input = s_.storage(variable) == spv::storage_class::input;
        type_id type = s_.pointee(variable);
        if (is_arrayed(variable)) {
            if (ir_.globals[type.index()].code != op::type_array)
                ir_.home().fail(error_code::invalid_input, "an array of vertices has no length");
            around.vertices = ir_.globals.arg(type.index(), 1);
            type = ir_.info(type).element;
        }
        is_varying_ = s_.is_varying(variable);
        next_location_ = no_index;
        variables.push_back({variable, nodes.size(), bool(around.vertices)});
        nodes.push_back({type});
        describe(variables.back().root, within(around, s_.notes.of(variable)));
    }

    stage_port within(stage_port outer, const decorations& own) {
        if (own.location != no_index) next_location_ = own.location;
        if (own.component != no_index) outer.component = own.component;
        if (own.index != no_index) outer.index = own.index;
        if (own.stream != no_index) outer.stream = own.stream;
        if (own.built_in != no_index) outer.built_in = own.built_in;
        if (!own.name.empty() && own.name[0]) outer.name = own.name;
        outer.marks |= own.marks;
        return outer;
    }

    u32 add_parts(u32 at) {
        const type_id whole = nodes[at].type;
        const u32 count = ir_.info(whole).count, first = nodes.size();
        if (!count && ir_.info(whole).kind == type_kind::array)
            ir_.home().fail(error_code::unsupported,
                            "a stage variable whose length is a specialisation constant: fix that constant");
        if (count > most_nodes - first)
            ir_.home().fail(error_code::limit_exceeded, "a stage's interface has over ", most_nodes, " parts");
        nodes[at].first_part = first;
        nodes[at].part_count = count;
        for (u32 part = 0; part < count; ++part) nodes.push_back({ir_.part_type(whole, part)});
        return first;
    }

    void describe(u32 at, stage_port around) {
        const type_id type = nodes[at].type;
        const type_info shape = ir_.info(type);
        const bool is_distance = around.is(spv::built_in::clip_distance) || around.is(spv::built_in::cull_distance);
        if (is_distance && rules_.packs_distances && shape.kind == type_kind::array) return add_distances(at, around);
        if (around.built_in != no_index) return add_built_in(at, around);
        if (shape.width == 64 && shape.lanes) return add_wide(at, around);
        if (shape.lanes) return add_leaf(at, around, type, next_location_++);
        if (!shape.is_aggregate() && shape.kind != type_kind::matrix)
            ir_.home().fail(error_code::unsupported, "a stage variable that holds more than numbers");
        const u32 first = add_parts(at);
        for (u32 part = 0; part < shape.count; ++part)
            describe(first + part,
                     shape.kind == type_kind::structure ? within(around, s_.notes.of_member(type, part)) : around);
    }

    void add_built_in(u32 at, stage_port added) {
        if (added.is(spv::built_in::sample_mask) && ir_.info(nodes[at].type).kind == type_kind::array)
            at = add_parts(at);
        const type_info shape = ir_.info(added.type = nodes[at].type);
        if (shape.scalar == scalar_kind::sint && shape.lanes && !(added.is_input && rules_.keeps_signed_inputs))
            added.type = ir_.vector_type(ir_.scalar_type(scalar_kind::uint, shape.width), shape.lanes);
        if (s_.is_mesh() && added.vertices && !varies_by_vertex(spv::built_in{added.built_in}))
            added.marks |= decorations::mark_of(mark::per_primitive_ext);
        const u64 key = u64{1} << 63 | u64{added.built_in} << 8 | (added.stream & 3) << 1 | added.is_input;
        if (const u32* const twin = by_place_.find(key); twin && ports[*twin].type == added.type) {
            ports[nodes[at].port = *twin].marks |= added.marks;
            return;
        }
        nodes[at].port = by_place_.insert(key, ports.size());
        ports.push_back(added);
    }

    void add_distances(u32 at, stage_port added) {
        const type_id lane = ir_.info(nodes[at].type).element;
        const u32 first = add_parts(at), count = nodes[at].part_count;
        if (ir_.info(lane).lanes != 1) ir_.home().fail(error_code::invalid_input, "a clip distance is not a scalar");
        for (u32 part = 0; part < count; ++part) {
            added.index = part / max_lanes;
            added.type = ir_.vector_type(lane, (std::min)(count - part, max_lanes));
            if (part % max_lanes == 0) ports.push_back(added);
            nodes[first + part].port = ports.size() - 1;
            nodes[first + part].first_lane = part % max_lanes;
        }
    }

    void add_wide(u32 at, stage_port around) {
        const u32 lanes = ir_.info(nodes[at].type).lanes, first = lanes == 1 ? at : add_parts(at);
        const type_id pair = ir_.vector_type(ir_.scalar_type(scalar_kind::uint), 2);
        const u32 location = next_location_, component = around.component;
        for (u32 lane = 0; lane < lanes; ++lane) {
            around.component = (component + 2 * lane) % 4;
            add_leaf(first + lane, around, pair, location + (component + 2 * lane) / 4);
        }
        next_location_ += lanes > 2 ? 2 : 1;
    }

    void add_leaf(u32 at, stage_port added, type_id carried, u32 location) {
        const type_info shape = ir_.info(carried);
        if (location >= most_nodes)
            ir_.home().fail(error_code::invalid_input, "a stage variable has no location, or an absurd one");
        if (added.component >= max_lanes || added.component + shape.lanes > max_lanes)
            ir_.home().fail(error_code::invalid_input, "a stage variable does not fit location ", location);
        added.location = location;
        added.type = carried;
        nodes[at].port = ports.size();
        if (is_varying_ && !rules_.merges_varyings) return void(ports.push_back(added));

        nodes[at].first_lane = std::exchange(added.component, 0);
        const u64 key = u64{location} << 8 | (added.stream & 3) << 4 | (added.index & 1) << 3 |
                        u32{added.has(mark::patch)} << 2 | u32{added.has(mark::per_primitive_ext)} << 1 |
                        added.is_input;
        if (const u32* const shared = by_place_.find(key))
            nodes[at].port = *shared;
        else
            by_place_.insert(key, ports.size()), ports.push_back(added);
        merge(ports[nodes[at].port], added,
              is_varying_ && rules_.widens_varyings ? max_lanes : nodes[at].first_lane + shape.lanes);
    }

    void merge(stage_port& port, const stage_port& added, u32 lanes) {
        const u64 interpolation = decorations::mark_of(mark::flat) | decorations::mark_of(mark::no_perspective) |
                                  decorations::mark_of(mark::centroid) | decorations::mark_of(mark::sample);
        const bool interpolates = port.is_input && s_.stage == spv::execution_model::fragment;
        if (ir_.info(port.type).width != ir_.info(added.type).width || bool(port.vertices) != bool(added.vertices) ||
            (interpolates && ((port.marks ^ added.marks) & interpolation)))
            ir_.home().fail(error_code::unsupported, "the components of location ", port.location,
                            " differ in width or interpolation");
        port.marks |= added.marks;
        if (lanes > ir_.info(port.type).lanes) port.type = ir_.vector_type(ir_.lane_type(port.type), lanes);
    }

    entry_shader& s_;
    ir_module& ir_;
    port_rules rules_;
    sparse_map<u32> by_place_;
    u32 next_location_ = no_index;
    bool is_varying_ = false;
};

} // namespace shaderkit::text
