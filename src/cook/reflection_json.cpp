#include "reflection_json.hpp"

#include <shaderkit/eval/soft_float.hpp>
#include <shaderkit/ir/text/spelling.hpp>

#include <nlohmann/json.hpp>

namespace shaderkit::cli {
namespace {

using json = nlohmann::ordered_json;

// In the order of their enumerations.
constexpr const char* base_names[] = {"bool", "int", "uint", "float", "struct", "address", "opaque"};
constexpr const char* dimension_names[] = {"other", "1d", "2d", "3d", "cube", "rectangle", "buffer", "attachment"};
constexpr const char* format_names[] = {
    "unknown",        "rgba32f",    "rgba16f",    "r32f",      "rgba8",    "rgba8_snorm", "rg32f",    "rg16f",
    "r11f_g11f_b10f", "r16f",       "rgba16",     "rgb10_a2",  "rg16",     "rg8",         "r16",      "r8",
    "rgba16_snorm",   "rg16_snorm", "rg8_snorm",  "r16_snorm", "r8_snorm", "rgba32i",     "rgba16i",  "rgba8i",
    "r32i",           "rg32i",      "rg16i",      "rg8i",      "r16i",     "r8i",         "rgba32ui", "rgba16ui",
    "rgba8ui",        "r32ui",      "rgb10_a2ui", "rg32ui",    "rg16ui",   "rg8ui",       "r16ui",    "r8ui",
    "r64ui",          "r64i"};

const char* name_of(resource_kind kind) {
    switch (kind) {
    case resource_kind::sampler: return "sampler";
    case resource_kind::combined_image_sampler: return "combined_image_sampler";
    case resource_kind::sampled_image: return "sampled_image";
    case resource_kind::storage_image: return "storage_image";
    case resource_kind::uniform_texel_buffer: return "uniform_texel_buffer";
    case resource_kind::storage_texel_buffer: return "storage_texel_buffer";
    case resource_kind::uniform_buffer: return "uniform_buffer";
    case resource_kind::storage_buffer: return "storage_buffer";
    case resource_kind::input_attachment: return "input_attachment";
    case resource_kind::acceleration_structure: return "acceleration_structure";
    case resource_kind::tensor: return "tensor";
    case resource_kind::push_constants: return "push_constants";
    case resource_kind::shader_record: return "shader_record";
    case resource_kind::atomic_counter: return "atomic_counter";
    case resource_kind::plain_uniform: return "plain_uniform";
    case resource_kind::other: break;
    }
    return "other";
}

const char* name_of(slot_kind kind) {
    switch (kind) {
    case slot_kind::input: return "input";
    case slot_kind::output: return "output";
    case slot_kind::uniform: return "uniform";
    case slot_kind::uniform_buffer: return "uniform_buffer";
    case slot_kind::storage_buffer: return "storage_buffer";
    case slot_kind::push_constants: return "push_constants";
    case slot_kind::texture: return "texture";
    case slot_kind::sampler: return "sampler";
    case slot_kind::storage_image: return "storage_image";
    case slot_kind::input_attachment: return "input_attachment";
    case slot_kind::acceleration_structure: return "acceleration_structure";
    case slot_kind::atomic_counter: return "atomic_counter";
    case slot_kind::spec_constant: break;
    }
    return "spec_constant";
}

/// An object that leaves out what does not apply.
class object {
public:
    object& set(const char* key, json item) {
        fields_[key] = std::move(item);
        return *this;
    }
    object& number(const char* key, u32 number, u32 absent = no_slot) {
        return number == absent ? *this : set(key, number);
    }
    object& flag(const char* key, bool holds) { return holds ? set(key, true) : *this; }
    json take() { return std::move(fields_); }

private:
    json fields_ = json::object();
};

json list_of(stage_mask stages) {
    json names = json::array();
    for (u32 bit = 0; bit < std::size(stage_names); ++bit)
        if (has(stages, stage_mask{1u << bit})) names.push_back(stage_names[bit]);
    return names;
}

/// "float32", "bool", "struct".
std::string scalar_name(base_type base, u32 bits) {
    const bool is_sized = bits > 1 && base != base_type::address;
    return base_names[static_cast<u32>(base)] + (is_sized ? std::to_string(bits) : "");
}

void add(object& to, const extent& length) {
    to.set("size", length.size).flag("specializable", length.is_specializable).number("spec_id", length.spec_id);
}

void add(object& to, const array_dimension& dimension) {
    add(to, static_cast<const extent&>(dimension));
    to.number("stride", dimension.stride, 0);
}

template <class Item>
json object_of(const Item& item);

template <class Items>
json array_of(const Items& items) {
    json made = json::array();
    for (const auto& item : items) made.push_back(object_of(item));
    return made;
}

void add(object& to, const data_type& type) {
    to.set("type", scalar_name(type.base, type.bits)).number("rows", type.rows, 1).number("columns", type.columns, 1);
    to.number("struct", type.structure);
    if (!type.dimensions.empty()) to.set("array", array_of(type.dimensions));
}

void add(object& to, const stage_slot& slot) {
    if (const std::string_view name = text::name_of(spv::built_in_names, slot.built_in); slot.built_in != no_slot)
        to.set("built_in", name.empty() ? std::to_string(slot.built_in) : std::string(name));
    to.number("location", slot.location).number("component", slot.component, 0).number("index", slot.index, 0);
    to.flag("flat", slot.flat).flag("no_perspective", slot.no_perspective).flag("centroid", slot.centroid);
    to.flag("sample", slot.sample).flag("patch", slot.patch).flag("per_primitive", slot.per_primitive);
    to.flag("per_vertex", slot.per_vertex);
}

void add(object& to, const struct_member& member) {
    add(to.set("name", member.name), member.type);
    if (member.offset != no_slot) to.set("offset", member.offset).set("size", member.size);
    if (member.matrix_stride) to.set("matrix_stride", member.matrix_stride).set("row_major", member.row_major);
    to.flag("readonly", member.readonly).flag("writeonly", member.writeonly);
    add(to, static_cast<const stage_slot&>(member));
}

void add(object& to, const struct_type& type) {
    to.set("name", type.name).set("size", type.size).set("members", array_of(type.members));
}

void add(object& to, const image_type& image) {
    to.set("dimension", dimension_names[static_cast<u32>(image.dimension)]);
    to.set("texel", scalar_name(image.texel, image.texel_bits));
    to.flag("arrayed", image.arrayed).flag("multisampled", image.multisampled).flag("depth", image.depth);
    if (image.format) to.set("format", format_names[image.format < std::size(format_names) ? image.format : 0]);
}

void add(object& to, const variable_use& use) {
    to.set("used", use.used()).set("stages", list_of(use.stages)).set("read", use.read).set("written", use.written);
    to.flag("comparison", use.comparison);
}

void add(object& to, const shader_resource& resource) {
    to.set("name", resource.name).set("kind", name_of(resource.kind));
    to.number("set", resource.set).number("binding", resource.binding).set("count", resource.count);
    to.number("input_attachment", resource.input_attachment).number("location", resource.location);
    add(to, resource.type);
    if (resource.image.dimension != image_dimension::none) to.set("image", object_of(resource.image));
    const bool is_block = resource.type.structure != no_slot && resource.kind != resource_kind::plain_uniform;
    if (is_block || resource.kind == resource_kind::atomic_counter) to.set("offset", resource.offset);
    if (is_block) to.set("size", resource.size);
    to.flag("readonly", resource.readonly).flag("writeonly", resource.writeonly);
    add(to, static_cast<const variable_use&>(resource));
}

void add(object& to, const stage_io& variable) {
    add(to.set("name", variable.name), variable.type);
    add(to, static_cast<const stage_slot&>(variable));
    to.set("used", variable.used);
}

void add(object& to, const entry_point_info& entry) {
    to.set("name", entry.name).set("stage", list_of(entry.stage)[0]);
    to.set("inputs", array_of(entry.inputs)).set("outputs", array_of(entry.outputs));
    if (entry.workgroup_size[0].size || entry.workgroup_size[0].is_specializable)
        to.set("workgroup_size", array_of(entry.workgroup_size));
}

json default_of(const spec_constant_info& constant) {
    const u64 bits = constant.default_bits;
    const int spare = 64 - constant.bits;
    if (constant.base == base_type::boolean) return bits != 0;
    if (constant.base == base_type::sint) return static_cast<std::int64_t>(bits << spare) >> spare;
    if (constant.base != base_type::real) return bits;
    const double number = std::bit_cast<double>(eval::soft_float::from_bits(bits, constant.bits).bits(64));
    if (std::isfinite(number)) return number;
    return std::isnan(number) ? "nan" : number < 0 ? "-inf" : "inf"; // JSON has no such numbers.
}

void add(object& to, const spec_constant_info& constant) {
    to.set("name", constant.name).set("id", constant.id).set("type", scalar_name(constant.base, constant.bits));
    to.set("default", default_of(constant)).set("stages", list_of(constant.stages));
}

void add(object& to, const binding_point& point) { to.number("set", point.set).number("binding", point.binding); }

void add(object& to, const final_slot& slot) {
    to.set("kind", name_of(slot.kind)).set("name", slot.name).set("source_name", slot.source_name);
    if (slot.source != binding_point{}) to.set("source", object_of(slot.source));
    if (slot.source_sampler != binding_point{}) to.set("source_sampler", object_of(slot.source_sampler));
    add(to, slot.slot);
    to.number(slot.kind == slot_kind::spec_constant ? "id" : "location", slot.location);
    to.number("component", slot.component, 0);
}

void add(object& to, const reflected_file& file) {
    const reflection& module = file.module;
    to.set("file", file.path).set("entry_points", array_of(module.entry_points));
    to.set("resources", array_of(module.resources)).set("push_constants", array_of(module.push_constants));
    to.set("spec_constants", array_of(module.spec_constants)).set("structs", array_of(module.structs));
    if (file.slots) to.set("target", array_of(*file.slots));
}

void add(object& to, const layout_binding& binding) {
    to.set("name", binding.name).set("kind", name_of(binding.kind)).set("set", binding.set);
    to.set("binding", binding.binding).set("count", binding.count);
    if (binding.size) to.set("size", binding.size);
    add(to.set("declared_in", list_of(binding.declared_in)), static_cast<const variable_use&>(binding));
}

void add(object& to, const push_constant_range& range) {
    to.set("stages", list_of(range.stages)).set("offset", range.offset).set("size", range.size);
}

void add(object& to, const pipeline_layout& layout) {
    to.set("stages", list_of(layout.stages)).set("bindings", array_of(layout.bindings));
    to.set("push_constants", array_of(layout.push_constants)).set("spec_constants", array_of(layout.spec_constants));
}

template <class Item>
json object_of(const Item& item) {
    object made;
    add(made, item);
    return made.take();
}

/// A module's names need not be UTF-8.
std::string text_of(const json& whole) { return whole.dump(2, ' ', false, json::error_handler_t::replace); }

} // namespace

std::string to_json(const reflected_file& file) { return text_of(object_of(file)); }

std::string to_json(std::span<const reflected_file> files, const pipeline_layout& layout) {
    return text_of(object().set("modules", array_of(files)).set("pipeline", object_of(layout)).take());
}

std::string to_json(std::span<const translated_stage> stages) {
    object all;
    for (const auto& [stage, shader] : stages)
        all.set(stage_name(stage),
                object().set("entry", shader.entry_name).set("slots", array_of(shader.slots)).take());
    return text_of(all.take());
}

} // namespace shaderkit::cli
