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

/// Stages may declare different parts of one buffer. Returns the larger region, which is now seeded for both.
word merge_regions(plan& to, word first, word second) {
    if (to.regions[second].size > to.regions[first].size) std::swap(first, second);
    region &kept = to.regions[first], &other = to.regions[second];
    if (kept.format != other.format) throw refusal("resources of different types share a binding: " + kept.name);
    if (!kept.image) kept.seeded.insert(kept.seeded.end(), other.seeded.begin(), other.seeded.end());
    if (kept.observed.empty()) kept.observed = other.observed;
    other.observed.clear();
    return first;
}

void add_or_merge(plan& to, binding made, const std::string& name) {
    const auto known = std::ranges::find_if(
        to.bindings, [&](const binding& one) { return one.set == made.set && one.number == made.number; });
    if (known == to.bindings.end()) return to.bindings.push_back(std::move(made));
    if (known->type != made.type || known->count != made.count)
        throw refusal("resources of different types share a binding: " + name);
    for (std::size_t i = 0; i < made.regions.size(); ++i)
        known->regions[i] = merge_regions(to, known->regions[i], made.regions[i]);
}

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
    add_or_merge(to, std::move(made), name);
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
    if (!push_constants.empty()) {
        const word added = add_buffer(to, module, push_constants, "push constants");
        to.push_constants = to.push_constants ? merge_regions(to, *to.push_constants, added) : added;
    }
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

void choose_topology(plan& to, const shader& stage) {
    const bool tessellates = to.earlier_stages & VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
    if (tessellates) to.topology = VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
    for (const instruction& inst : stage.module->code) {
        if (inst.op != spv::OpExecutionMode || inst[0] != stage.entry->function) continue;
        if (stage.entry->model == spv::ExecutionModelTessellationControl && inst[1] == spv::ExecutionModeOutputVertices)
            to.patch_points = inst[2];
        if (tessellates) continue;
        switch (inst[1]) {
        case spv::ExecutionModeInputPoints: to.topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST; break;
        case spv::ExecutionModeInputLines: to.topology = VK_PRIMITIVE_TOPOLOGY_LINE_LIST; break;
        case spv::ExecutionModeInputLinesAdjacency: to.topology = VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY; break;
        case spv::ExecutionModeInputTrianglesAdjacency:
            to.topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY;
            break;
        default: break;
        }
    }
}

} // namespace

VkShaderStageFlagBits stage_bit(spv::ExecutionModel model) {
    switch (model) {
    case spv::ExecutionModelVertex: return VK_SHADER_STAGE_VERTEX_BIT;
    case spv::ExecutionModelTessellationControl: return VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
    case spv::ExecutionModelTessellationEvaluation: return VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
    case spv::ExecutionModelGeometry: return VK_SHADER_STAGE_GEOMETRY_BIT;
    case spv::ExecutionModelTaskEXT: return VK_SHADER_STAGE_TASK_BIT_EXT;
    case spv::ExecutionModelMeshEXT: return VK_SHADER_STAGE_MESH_BIT_EXT;
    case spv::ExecutionModelFragment: return VK_SHADER_STAGE_FRAGMENT_BIT;
    case spv::ExecutionModelGLCompute: return VK_SHADER_STAGE_COMPUTE_BIT;
    default: throw refusal("other stage");
    }
}

plan make_plan(const program& stages, const spec_values& specs) {
    const auto [module, entry] = stages.back();
    const bool graphics = entry->model == spv::ExecutionModelVertex || entry->model == spv::ExecutionModelFragment;
    if (stages.size() > 1 && entry->model != spv::ExecutionModelFragment) throw refusal("no fragment stage");
    if (!graphics && entry->model != spv::ExecutionModelGLCompute) throw refusal("other stage");
    plan made{.model = entry->model, .specs = specs};
    if (entry->model == spv::ExecutionModelVertex) made.topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    for (const shader& stage : stages) {
        if (stage.module->capabilities.contains(untyped_pointers)) throw refusal("untyped pointers");
        add_resources(made, *stage.module, *stage.entry);
        if (stage.entry != entry) made.earlier_stages |= stage_bit(stage.entry->model);
        choose_topology(made, stage);
    }
    const bool has_mesh = made.earlier_stages & VK_SHADER_STAGE_MESH_BIT_EXT;
    if (made.earlier_stages && !has_mesh && !(made.earlier_stages & VK_SHADER_STAGE_VERTEX_BIT))
        throw refusal("no vertex or mesh stage");
    if (graphics && !has_mesh) add_vertices(made, *stages[0].module, *stages[0].entry);
    add_capture(made, stages);
    return made;
}

} // namespace harness
