#include "image_layout.hpp"

#include "refusal.hpp"

#include <array>

namespace harness {
namespace {

struct texel_format {
    spv::ImageFormat declared;
    VkFormat format;
    scalar component;
    word components;
};

using enum scalar_kind;

// Packed formats count as one integer.
constexpr auto texel_formats = std::to_array<texel_format>({
    {spv::ImageFormatRgba32f, VK_FORMAT_R32G32B32A32_SFLOAT, {real, 4}, 4},
    {spv::ImageFormatRg32f, VK_FORMAT_R32G32_SFLOAT, {real, 4}, 2},
    {spv::ImageFormatR32f, VK_FORMAT_R32_SFLOAT, {real, 4}, 1},
    {spv::ImageFormatRgba16f, VK_FORMAT_R16G16B16A16_SFLOAT, {real, 2}, 4},
    {spv::ImageFormatRg16f, VK_FORMAT_R16G16_SFLOAT, {real, 2}, 2},
    {spv::ImageFormatR16f, VK_FORMAT_R16_SFLOAT, {real, 2}, 1},
    {spv::ImageFormatRgba16, VK_FORMAT_R16G16B16A16_UNORM, {unorm, 2}, 4},
    {spv::ImageFormatRg16, VK_FORMAT_R16G16_UNORM, {unorm, 2}, 2},
    {spv::ImageFormatR16, VK_FORMAT_R16_UNORM, {unorm, 2}, 1},
    {spv::ImageFormatRgba8, VK_FORMAT_R8G8B8A8_UNORM, {unorm, 1}, 4},
    {spv::ImageFormatRg8, VK_FORMAT_R8G8_UNORM, {unorm, 1}, 2},
    {spv::ImageFormatR8, VK_FORMAT_R8_UNORM, {unorm, 1}, 1},
    {spv::ImageFormatRgba16Snorm, VK_FORMAT_R16G16B16A16_SNORM, {snorm, 2}, 4},
    {spv::ImageFormatRg16Snorm, VK_FORMAT_R16G16_SNORM, {snorm, 2}, 2},
    {spv::ImageFormatR16Snorm, VK_FORMAT_R16_SNORM, {snorm, 2}, 1},
    {spv::ImageFormatRgba8Snorm, VK_FORMAT_R8G8B8A8_SNORM, {snorm, 1}, 4},
    {spv::ImageFormatRg8Snorm, VK_FORMAT_R8G8_SNORM, {snorm, 1}, 2},
    {spv::ImageFormatR8Snorm, VK_FORMAT_R8_SNORM, {snorm, 1}, 1},
    {spv::ImageFormatRgba32i, VK_FORMAT_R32G32B32A32_SINT, {sint, 4}, 4},
    {spv::ImageFormatRg32i, VK_FORMAT_R32G32_SINT, {sint, 4}, 2},
    {spv::ImageFormatR32i, VK_FORMAT_R32_SINT, {sint, 4}, 1},
    {spv::ImageFormatRgba16i, VK_FORMAT_R16G16B16A16_SINT, {sint, 2}, 4},
    {spv::ImageFormatRg16i, VK_FORMAT_R16G16_SINT, {sint, 2}, 2},
    {spv::ImageFormatR16i, VK_FORMAT_R16_SINT, {sint, 2}, 1},
    {spv::ImageFormatRgba8i, VK_FORMAT_R8G8B8A8_SINT, {sint, 1}, 4},
    {spv::ImageFormatRg8i, VK_FORMAT_R8G8_SINT, {sint, 1}, 2},
    {spv::ImageFormatR8i, VK_FORMAT_R8_SINT, {sint, 1}, 1},
    {spv::ImageFormatRgba32ui, VK_FORMAT_R32G32B32A32_UINT, {uint, 4}, 4},
    {spv::ImageFormatRg32ui, VK_FORMAT_R32G32_UINT, {uint, 4}, 2},
    {spv::ImageFormatR32ui, VK_FORMAT_R32_UINT, {uint, 4}, 1},
    {spv::ImageFormatRgba16ui, VK_FORMAT_R16G16B16A16_UINT, {uint, 2}, 4},
    {spv::ImageFormatRg16ui, VK_FORMAT_R16G16_UINT, {uint, 2}, 2},
    {spv::ImageFormatR16ui, VK_FORMAT_R16_UINT, {uint, 2}, 1},
    {spv::ImageFormatRgba8ui, VK_FORMAT_R8G8B8A8_UINT, {uint, 1}, 4},
    {spv::ImageFormatRg8ui, VK_FORMAT_R8G8_UINT, {uint, 1}, 2},
    {spv::ImageFormatR8ui, VK_FORMAT_R8_UINT, {uint, 1}, 1},
    {spv::ImageFormatR11fG11fB10f, VK_FORMAT_B10G11R11_UFLOAT_PACK32, {uint, 4}, 1},
    {spv::ImageFormatRgb10A2, VK_FORMAT_A2B10G10R10_UNORM_PACK32, {uint, 4}, 1},
    {spv::ImageFormatRgb10a2ui, VK_FORMAT_A2B10G10R10_UINT_PACK32, {uint, 4}, 1},
    {spv::ImageFormatR64ui, VK_FORMAT_R64_UINT, {uint, 8}, 1},
    {spv::ImageFormatR64i, VK_FORMAT_R64_SINT, {sint, 8}, 1},
});

texel_format choose_format(const image_type& type, bool depth) {
    if (depth) return {spv::ImageFormatUnknown, VK_FORMAT_D32_SFLOAT, {real, 4}, 1};
    spv::ImageFormat wanted = type.format;
    if (wanted == spv::ImageFormatUnknown) {
        wanted = type.sampled.kind == real   ? spv::ImageFormatRgba32f
                 : type.sampled.kind == sint ? spv::ImageFormatRgba32i
                                             : spv::ImageFormatRgba32ui;
    }
    const auto* found = std::ranges::find(texel_formats, wanted, &texel_format::declared);
    if (found == texel_formats.end()) throw refusal("unsupported image format: " + std::to_string(wanted));
    return *found;
}

/// Sides differ where they may, so that swapped coordinates show.
image_shape choose_shape(const image_type& type) {
    image_shape shape{.layers = type.arrayed ? 12U : 1U, .multisampled = type.multisampled};
    switch (type.dim) {
    case spv::Dim1D:
        shape.view = type.arrayed ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D;
        shape.extent = {32, 1, 1};
        break;
    case spv::Dim2D:
    case spv::DimSubpassData:
        shape.view = type.arrayed ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
        shape.extent = {2 * frame_side, frame_side, 1};
        break;
    case spv::Dim3D:
        shape.view = VK_IMAGE_VIEW_TYPE_3D;
        shape.extent = {16, 8, 4};
        break;
    case spv::DimCube:
        shape.view = type.arrayed ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE;
        shape.extent = {8, 8, 1};
        shape.layers = type.arrayed ? 24 : 6;
        break;
    default: throw refusal("unsupported image dimension");
    }
    if (!type.storage && !type.multisampled && type.dim != spv::DimSubpassData) shape.levels = 3;
    return shape;
}

} // namespace

image_type::image_type(const spirv_module& module, word type) {
    const instruction& inst = module.definition(type);
    sampled = module.scalar_of(inst[1]);
    dim = static_cast<spv::Dim>(inst[2]);
    arrayed = inst[4] != 0;
    multisampled = inst[5] != 0;
    storage = inst[6] == 2 && dim != spv::DimSubpassData;
    format = static_cast<spv::ImageFormat>(inst[7]);
}

region image_region(const image_type& type, bool depth, std::string name) {
    constexpr word buffer_texels = 1024;
    if (type.storage && type.multisampled) throw refusal("multisampled storage image");
    const texel_format texel = choose_format(type, depth);
    const word texel_bytes = texel.components * texel.component.bytes;
    region made{.name = std::move(name), .format = texel.format};
    if (type.dim == spv::DimBuffer) {
        made.size = buffer_texels * texel_bytes;
    } else {
        image_shape shape = choose_shape(type);
        shape.texel_bytes = texel_bytes;
        for (word level = 0; level < shape.levels; ++level) made.size += shape.bytes_at(level);
        made.image = shape;
    }
    for (word offset = 0; offset < made.size; offset += texel.component.bytes)
        made.seeded.push_back({offset, texel.component, field_role::bulk});
    if (type.storage) made.observed = made.seeded;
    return made;
}

} // namespace harness
