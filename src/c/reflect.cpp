// Reflection for the C interface.
#include "context.hpp"

#include <shaderkit/reflect.hpp>

using namespace shaderkit;
using namespace shaderkit::c_api;

namespace {

using std::uint32_t;

static_assert(SHADERKIT_TYPE_OPAQUE == int(base_type::opaque));
static_assert(SHADERKIT_IMAGE_ATTACHMENT == int(image_dimension::attachment));
static_assert(SHADERKIT_RESOURCE_OTHER == uint32_t(resource_kind::other));

/// Makes the C form of each struct. Names point into the original, which `owner` must hold.
struct mirror {
    holdings& owner;

    shaderkit_dimension operator()(const array_dimension& each) const { return {each.size, each.stride, each.spec_id}; }

    shaderkit_type operator()(const data_type& type) const {
        return {uint32_t(type.base),   type.bits,      type.rows,
                type.columns,          type.structure, owner.keep_each(type.dimensions, *this),
                type.dimensions.size()};
    }

    shaderkit_member operator()(const struct_member& member) const {
        return {member.name.c_str(), (*this)(member.type), member.offset,   member.matrix_stride,
                member.size,         member.row_major,     member.location, member.built_in};
    }

    shaderkit_struct operator()(const struct_type& type) const {
        return {type.name.c_str(), type.size, owner.keep_each(type.members, *this), type.members.size()};
    }

    shaderkit_image operator()(const image_type& image) const {
        return {uint32_t(image.dimension),
                uint32_t(image.texel),
                image.format,
                image.arrayed,
                image.multisampled,
                image.depth};
    }

    shaderkit_resource operator()(const shader_resource& each) const {
        return {each.name.c_str(),  uint32_t(each.kind), each.set,
                each.binding,       each.count,          uint32_t(each.stages),
                each.read,          each.written,        each.comparison,
                (*this)(each.type), (*this)(each.image), each.input_attachment,
                each.location,      each.offset,         each.size};
    }

    shaderkit_stage_variable operator()(const stage_io& each) const {
        return {each.name.c_str(), (*this)(each.type), each.location, each.component,
                each.index,        each.built_in,      each.used};
    }

    shaderkit_entry_point operator()(const entry_point_info& entry) const {
        const auto& [x, y, z] = entry.workgroup_size;
        return {entry.name.c_str(),
                uint32_t(entry.stage),
                owner.keep_each(entry.inputs, *this),
                owner.keep_each(entry.outputs, *this),
                entry.inputs.size(),
                entry.outputs.size(),
                {x.size, y.size, z.size},
                {x.spec_id, y.spec_id, z.spec_id}};
    }

    shaderkit_constant operator()(const spec_constant_info& each) const {
        return {each.name.c_str(), each.id, uint32_t(each.base), each.bits, each.default_bits};
    }

    shaderkit_reflection operator()(const reflection& module) const {
        return {owner.keep_each(module.entry_points, *this),
                owner.keep_each(module.resources, *this),
                owner.keep_each(module.push_constants, *this),
                owner.keep_each(module.spec_constants, *this),
                owner.keep_each(module.structs, *this),
                module.entry_points.size(),
                module.resources.size(),
                module.push_constants.size(),
                module.spec_constants.size(),
                module.structs.size()};
    }

    shaderkit_layout_binding operator()(const layout_binding& each) const {
        return {each.name.c_str(),     uint32_t(each.kind),        each.set, each.binding, each.count,
                uint32_t(each.stages), uint32_t(each.declared_in), each.size};
    }

    shaderkit_push_range operator()(const push_constant_range& range) const {
        return {uint32_t(range.stages), range.offset, range.size};
    }

    shaderkit_layout operator()(const pipeline_layout& layout) const {
        return {owner.keep_each(layout.bindings, *this), owner.keep_each(layout.push_constants, *this),
                layout.bindings.size(), layout.push_constants.size()};
    }
};

template <class Original, class Mirrored>
result<void> hand_over(Original original, holdings& kept, Mirrored* output) {
    if (!output) return missing("the output");
    holdings owner;
    *output = mirror{owner}(owner.keep(std::move(original)));
    kept = std::move(owner);
    return {};
}

result<std::vector<reflection>> reflect_each(workspace& scratch, const shaderkit_module* modules, std::size_t count) {
    const auto stages = stages_of(modules, count);
    if (!stages) return stages.error();
    std::vector<reflection> all;
    for (const link_stage& each : *stages) {
        read_options reading;
        reading.entry = each.entry;
        result<reflection> found = reflect(scratch, each.spirv, reading);
        if (!found) return found.error();
        all.push_back(*std::move(found));
    }
    return all;
}

} // namespace

shaderkit_status shaderkit_reflect(shaderkit_context* context, const shaderkit_module* module,
                                   shaderkit_reflection* output) {
    return guarded(context, [&]() -> result<void> {
        auto found = reflect_each(context->scratch, module, 1);
        if (!found) return found.error();
        return hand_over(std::move(found->front()), context->reflection, output);
    });
}

shaderkit_status shaderkit_reflect_layout(shaderkit_context* context, const shaderkit_module* stages,
                                          size_t stage_count, shaderkit_layout* output) {
    return guarded(context, [&]() -> result<void> {
        const auto found = reflect_each(context->scratch, stages, stage_count);
        if (!found) return found.error();
        result<pipeline_layout> merged = merge_reflections(*found);
        if (!merged) return merged.error();
        return hand_over(*std::move(merged), context->layout, output);
    });
}
