#pragma once

#include <shaderkit/targets/glsl/declarations.hpp>

namespace shaderkit::glsl_text {

/// Declares inputs and outputs that are not built in.
class stage_variable_printer : declaration_printer {
public:
    stage_variable_printer(code_printer& code, arena_vector<slot_view>& slots)
        : declaration_printer(code, slots), tenants_(code.memory()) {}

    void put_stage_variable(value variable) {
        const global_state state = s_.state(variable);
        const decorations& own = p_.notes.of(variable);
        const type_id type = s_.per_vertex_type(variable), block = text::without_arrays(ir_, type);
        if (state.shape == form::plain) return put_varying(variable, own, type, is_relaxed(variable), state.name);
        if (state.shape == form::dissolved)
            return s_.for_each_located_member(variable, [&](u32 member, u32 location) {
                decorations merged = p_.notes.of_member(block, member);
                merged.location = location;
                merged.marks |= own.marks;
                merged.stream = (std::min)(merged.stream, own.stream);
                merged.xfb_buffer = (std::min)(merged.xfb_buffer, own.xfb_buffer);
                merged.xfb_stride = (std::min)(merged.xfb_stride, own.xfb_stride);
                put_varying(variable, merged, ir_.part_type(block, member), merged.has(mark::relaxed_precision),
                            state.members[member]);
            });
        p_.require(features::io_blocks);
        // What GLSL takes only for a whole block moves there, and the rest to its members.
        const u64 of_block = decorations::mark_of(mark::patch) | decorations::mark_of(mark::per_primitive_ext) |
                             decorations::mark_of(mark::per_task_nv) | decorations::mark_of(mark::per_vertex_khr);
        decorations outer = own;
        outer.marks = (own.marks | shared_marks(block)) & of_block;
        const bool locates_members = type == block && !has_consecutive_members(variable);
        if (ir_.info(block).count && p_.notes.of_member(block, 0).location != no_index)
            outer.location = p_.notes.of_member(block, 0).location;
        u32 next_location = outer.location;
        list_stage_variable(variable, outer, state.block_name);
        if (locates_members) outer.location = no_index;
        put_stage_qualifiers(variable, outer, {});

        out_ << direction_of(variable) << state.block_name << " {\n";
        for (u32 member = 0; member < ir_.info(block).count; ++member) {
            decorations inner = p_.notes.of_member(block, member);
            inner.marks = (inner.marks | own.marks) & ~outer.marks;
            inner.xfb_buffer = inner.xfb_stride = no_index;
            if (own.xfb_buffer == no_index) inner.offset = no_index;
            if (inner.location != no_index) next_location = inner.location;
            inner.location = locates_members ? next_location : no_index;
            if (next_location != no_index) next_location += s_.locations_of(ir_.part_type(block, member));
            out_ << "    ";
            put_stage_qualifiers(variable, inner, ir_.part_type(block, member));
            p_.put_typed_name(ir_.part_type(block, member), inner.has(mark::relaxed_precision),
                              p_.member_name(block, member));
            out_ << ";\n";
        }
        put_instance(variable);
    }

    /// Once all are declared.
    void check_shared_locations() {
        if (!has_components_) return;
        std::sort(tenants_.begin(), tenants_.end());
        for (u32 at = 1; at < tenants_.size(); ++at)
            if (tenants_[at].place == tenants_[at - 1].place && tenants_[at].kind != tenants_[at - 1].kind)
                p_.refuse("GLSL cannot give the components of location ", tenants_[at].place / 4,
                          " different types or interpolation");
    }

private:
    /// A variable at a location, with all that GLSL wants its neighbours there to share.
    struct tenant {
        u64 place, kind;
        auto operator<=>(const tenant&) const = default; // NOLINT(modernize-use-nullptr): a false alarm.
    };

    static constexpr qualifier stage_qualifiers[] = {
        {mark::invariant, "invariant "},
        {mark::flat, "flat "},
        {mark::no_perspective, "noperspective ", &features::no_perspective},
        {mark::explicit_interp_amd, "__explicitInterpAMD ", &features::amd_barycentrics},
        {mark::per_vertex_khr, "pervertexEXT ", &features::barycentrics},
        {mark::centroid, "centroid "},
        {mark::sample, "sample ", &features::interpolation},
        {mark::patch, "patch "},
        {mark::per_view_nv, "perviewNV ", &features::mesh_nv},
        {mark::per_task_nv, "taskNV ", &features::mesh_nv}};

    /// Then the block's own location says it all. Drivers take either that or the members', but not both.
    bool has_consecutive_members(value variable) {
        const type_id block = s_.per_vertex_type(variable);
        u32 expected = no_index;
        bool are_consecutive = true;
        s_.for_each_located_member(variable, [&](u32 member, u32 location) {
            const u32 component = p_.notes.of_member(block, member).component;
            if ((member && location != expected) || (component && component != no_index)) are_consecutive = false;
            expected = location == no_index ? no_index : location + s_.locations_of(ir_.part_type(block, member));
        });
        return are_consecutive;
    }

    std::string_view direction_of(value variable) const {
        if (s_.state(variable).is_fetched_from) return p_.require(features::framebuffer_fetch), "inout ";
        return s_.storage(variable) == spv::storage_class::input ? "in " : "out ";
    }

    void list_stage_variable(value variable, const decorations& own, std::string_view name) {
        slots_.push_back(
            {.kind = s_.storage(variable) == spv::storage_class::input ? slot_kind::input : slot_kind::output,
             .source_name = p_.names.unpack(own.name),
             .name = name,
             .location = own.location,
             .component = own.component == no_index ? 0 : own.component});
    }

    void put_varying(value variable, decorations own, type_id type, bool is_mediump, std::string_view name) {
        const type_info& inner = ir_.info(text::without_arrays(ir_, type));
        if (s_.stage == spv::execution_model::vertex && !s_.is_varying(variable)) {
            if (inner.width == 64) p_.require(features::float64_attributes);
            if (ir_.info(type).is_aggregate()) p_.require(features::vertex_input_arrays);
        }
        if (ir_.info(type).depth) p_.require(features::nested_varyings);

        if (own.xfb_buffer == no_index) own.offset = no_index;
        const bool is_arrayed = s_.state(variable).is_arrayed;
        if (is_arrayed && ir_.info(type).kind == type_kind::array) p_.require(features::arrays_of_arrays);
        list_stage_variable(variable, own, name);
        put_stage_qualifiers(variable, own, type);
        out_ << direction_of(variable);
        p_.put_typed_name(type, is_mediump, is_arrayed ? p_.names.keep(name, "[]") : name);
        out_ << ";\n";
    }

    /// `type` is none for a block.
    void put_stage_qualifiers(value variable, const decorations& own, type_id type) {
        const bool is_varying = s_.is_varying(variable), is_input = s_.storage(variable) == spv::storage_class::input;
        layout_list layout(out_);
        if (!is_varying || s_.language.has(features::varying_locations)) {
            layout.add("location", own.location);
            if (own.component && own.component != no_index)
                p_.require(features::enhanced_layouts), layout.add("component", own.component);
        }
        if (own.index && own.index != no_index) p_.require(features::dual_source), layout.add("index", own.index);
        if (own.stream && own.stream != no_index && !is_input)
            p_.require(features::streams), layout.add("stream", own.stream);
        if (!is_input && (own.offset != no_index || (!type && own.xfb_buffer != no_index))) {
            p_.require(features::enhanced_layouts);
            layout.add("xfb_buffer", own.xfb_buffer), layout.add("xfb_stride", own.xfb_stride),
                layout.add("xfb_offset", own.offset);
        }
        if (own.has(mark::passthrough_nv)) p_.require(features::passthrough), layout.add("passthrough");
        layout.close();
        u64 marks = is_varying ? own.marks : 0;
        // OpenGL wants this on both sides, and `invariant` only on outputs.
        const type_info& inner = ir_.info(text::without_arrays(ir_, type));
        const bool is_interpolated =
            s_.stage == spv::execution_model::fragment || (!s_.language.is_vulkan && s_.language.version < 430);
        if (is_varying && is_interpolated && (is_integer(inner.scalar) || inner.width == 64) && !own.has(mark::patch) &&
            !own.has(mark::per_vertex_khr))
            marks |= decorations::mark_of(mark::flat);
        if (is_input) marks &= ~decorations::mark_of(mark::invariant);
        has_components_ |= own.component && own.component != no_index;
        if (inner.width && own.location != no_index) {
            u64 kind = u64{inner.width} << 56 | u64{is_integer(inner.scalar)} << 55;
            for (const mark each : {mark::flat, mark::no_perspective, mark::centroid, mark::sample})
                kind |= marks & decorations::mark_of(each);
            tenants_.push_back({u64{own.location} * 4 + (is_input ? 2 : own.index == 1), kind});
        }
        for (const qualifier& each : stage_qualifiers) {
            if (!marks || !(marks & decorations::mark_of(each.decoration))) continue;
            if (each.needs) p_.require(*each.needs);
            out_ << each.word;
        }
        if (own.has(mark::per_primitive_ext)) {
            const bool is_nv = s_.has_nv_meshes || !s_.language.is_vulkan;
            p_.require(is_nv ? features::mesh_nv : features::mesh);
            out_ << (is_nv ? "perprimitiveNV " : "perprimitiveEXT ");
        }
    }

    arena_vector<tenant> tenants_;
    bool has_components_ = false;
};

} // namespace shaderkit::glsl_text
