#include "plan.hpp"

#include "buffer_layout.hpp"
#include "capture.hpp"
#include "image_layout.hpp"
#include "refusal.hpp"
#include "stage_interface.hpp"
#include "usage.hpp"

namespace harness {
namespace {

constexpr word distinct_descriptors = 16; ///< Also the length given to a runtime array of descriptors.
constexpr word untyped_pointers = 4473;   ///< A capability newer than Debian's headers.

word descriptor_count(const spirv_module& module, word variable, const spec_values& specs) {
    const instruction& type = module.definition(module.pointee_of(variable));
    if (type.op == spv::OpTypeRuntimeArray) return distinct_descriptors;
    return type.op == spv::OpTypeArray ? module.evaluate(type[2], specs) : 1;
}

VkDescriptorType image_descriptor(const image_type& image, bool with_sampler) {
    if (image.dim == spv::DimSubpassData) return VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
    if (image.dim == spv::DimBuffer)
        return image.storage ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    if (image.storage) return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    return with_sampler ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
}

/// What the variables of one binding ask for. HLSL often gives a texture and its sampler the same binding.
struct demands {
    words blocks;
    std::set<word> image_types;
    bool sampler = false;

    void add(const spirv_module& module, word variable) {
        const instruction& type = module.definition(descriptor_type_of(module, variable));
        switch (type.op) {
        case spv::OpTypeStruct: blocks.push_back(variable); break;
        case spv::OpTypeImage: image_types.insert(type[0]); break;
        case spv::OpTypeSampledImage: image_types.insert(type[1]); [[fallthrough]];
        case spv::OpTypeSampler: sampler = true; break;
        case spv::OpTypeAccelerationStructureKHR: throw refusal("acceleration structure");
        default: throw refusal("unsupported descriptor type");
        }
    }

    bool conflict(const spirv_module& module) const {
        if (blocks.empty()) return image_types.size() > 1;
        const auto storage = [&](word block) { return is_storage_buffer(module, block); };
        return sampler || !image_types.empty() ||
               std::ranges::any_of(blocks, storage) != std::ranges::all_of(blocks, storage);
    }
};

void add_binding(plan& to, const spirv_module& module, binding made, const words& variables,
                 const std::set<word>& depth_compared) {
    const std::string name = "set " + std::to_string(made.set) + " binding " + std::to_string(made.number);
    demands asked;
    for (const word variable : variables) {
        asked.add(module, variable);
        made.count = std::max(made.count, descriptor_count(module, variable, to.specs));
        made.compares_depth |= depth_compared.contains(variable);
        made.attachment = module.decoration(variable, spv::DecorationInputAttachmentIndex).value_or(0);
    }
    if (asked.conflict(module)) throw refusal("resources of different types share a binding: " + name);
    if (made.count > 1) to.index_limit = std::min(to.index_limit, made.count);

    made.type = VK_DESCRIPTOR_TYPE_SAMPLER;
    for (word i = 0; i < std::min(made.count, distinct_descriptors); ++i) {
        const std::string element = made.count > 1 ? name + '[' + std::to_string(i) + ']' : name;
        if (!asked.blocks.empty()) {
            made.type = is_storage_buffer(module, asked.blocks[0]) ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER
                                                                   : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
            made.regions.push_back(add_buffer(to, module, asked.blocks, element));
        } else if (!asked.image_types.empty()) {
            const image_type image(module, *asked.image_types.begin());
            made.type = image_descriptor(image, asked.sampler);
            made.regions.push_back(to.add(image_region(image, made.compares_depth, element)));
        }
    }
    to.bindings.push_back(std::move(made));
}

void add_resources(plan& to, const spirv_module& module, const entry_point& entry) {
    std::map<std::pair<word, word>, words> bound;
    words push_constants;
    for (const word variable : used_variables(module, entry)) {
        switch (module.definition(variable)[2]) {
        case spv::StorageClassPushConstant: push_constants.push_back(variable); break;
        case spv::StorageClassAtomicCounter: throw refusal("OpenGL module: atomic counter");
        case spv::StorageClassUniformConstant:
        case spv::StorageClassUniform:
        case spv::StorageClassStorageBuffer: {
            const auto number = module.decoration(variable, spv::DecorationBinding);
            if (!number) throw refusal("OpenGL module: uniform without a binding");
            bound[{module.decoration(variable, spv::DecorationDescriptorSet).value_or(0), *number}].push_back(variable);
            break;
        }
        default: break;
        }
    }
    if (!push_constants.empty()) to.push_constants = add_buffer(to, module, push_constants, "push constants");
    const std::set<word> depth_compared = depth_compared_ids(module);
    for (const auto& [place, variables] : bound)
        add_binding(to, module, {.set = place.first, .number = place.second}, variables, depth_compared);
}

void add_vertices(plan& to, const spirv_module& module, const entry_point& entry) {
    std::map<word, scalar_kind> locations;
    for (const stage_scalar& input : stage_scalars(module, entry, spv::StorageClassInput, to.specs))
        if (input.location) locations[*input.location] = module.scalar_of(input.type).kind;
    if (entry.model == spv::ExecutionModelFragment) to.attributes.emplace_back();
    for (const auto& [location, kind] : locations) to.attributes.push_back({location, kind});
    if (to.attributes.empty()) return;

    region vertices{"vertices"};
    for (word vertex = 0; vertex < vertex_count; ++vertex)
        for (const attribute& one : to.attributes)
            for (word end = vertices.size + attribute_bytes; vertices.size < end; vertices.size += 4)
                vertices.seeded.push_back({vertices.size, {one.kind, 4}, field_role::bulk});
    to.vertices = to.add(std::move(vertices));
}

} // namespace

plan make_plan(const spirv_module& module, const entry_point& entry, const spec_values& specs) {
    const bool graphics = entry.model == spv::ExecutionModelVertex || entry.model == spv::ExecutionModelFragment;
    if (!graphics && entry.model != spv::ExecutionModelGLCompute) throw refusal("other stage");
    if (module.capabilities.contains(untyped_pointers)) throw refusal("untyped pointers");
    plan made{.model = entry.model, .specs = specs};
    add_resources(made, module, entry);
    if (graphics) add_vertices(made, module, entry);
    add_capture(made, module, entry);
    return made;
}

} // namespace harness
