#include "seeding.hpp"

#include "capture.hpp"

#include <random>

#include <cmath>

namespace harness {
namespace {

struct range {
    double low;
    double high;
};

struct style {
    range floats;
    range parameters;   ///< Integers that may be counts and indices.
    range bulk;         ///< Integers in bulk data.
    bool tame_matrices; ///< Near the identity, so that transformed vectors stay plausible.
    bool round_floats;  ///< Some float parameters are exactly 0 or 1, which shaders test for.
    bool block_sized;   ///< Some integer parameters are multiples of 32, as kernels that work in blocks need.
    std::array<word, 3> workgroups;
};

constexpr std::array<style, seed_styles> styles{{
    {{0.05, 1}, {1, 1}, {0, 1}, true, false, false, {2, 2, 1}},
    {{0.05, 1}, {0, 1}, {0, 2}, true, false, false, {1, 1, 1}},
    {{-1, 1}, {1, 3}, {0, 3}, true, false, false, {2, 1, 2}},
    {{0, 2}, {0, 4}, {0, 3}, true, true, false, {2, 2, 2}},
    {{-4, 4}, {2, 9}, {-8, 15}, false, false, false, {3, 1, 1}},
    {{-0.5, 1.5}, {1, 2}, {0, 1000}, false, false, true, {1, 1, 1}},
    {{-0.25, 0.5}, {256, 256}, {0, 3}, true, false, false, {1, 1, 1}},
}};

/// The standard fixes this engine's sequence, but not that of its distributions.
class dice {
public:
    explicit dice(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t bits() { return engine_(); }
    double real(range in) { return in.low + (in.high - in.low) * static_cast<double>(bits() >> 11) * 0x1p-53; }
    double whole(range in) { return in.low + static_cast<double>(bits() % static_cast<word>(in.high - in.low + 1)); }
    bool one_in(word chances) { return bits() % chances == 0; }

private:
    std::mt19937_64 engine_;
};

double pick_float(const field& slot, const style& how, dice& roll) {
    if (how.tame_matrices && slot.role == field_role::diagonal) return roll.real({0.7, 1.3});
    if (how.tame_matrices && slot.role == field_role::off_diagonal) return roll.real({-0.2, 0.3});
    if (how.round_floats && slot.role == field_role::parameter && roll.one_in(3)) return roll.whole({0, 1});
    return roll.real(how.floats);
}

double pick_integer(const field& slot, const style& how, word index_limit, dice& roll) {
    range in = slot.role == field_role::bulk ? how.bulk : how.parameters;
    const bool indexes_descriptors = index_limit != ~word{0};
    if (slot.type.kind != scalar_kind::sint || indexes_descriptors) in.low = std::max(in.low, 0.0);
    double value = roll.whole(in);
    if (how.block_sized && slot.role == field_role::parameter && roll.one_in(2)) value *= roll.one_in(2) ? 32 : 256;
    // An index beyond an array of descriptors would crash the driver.
    return value < 0 ? value : static_cast<word>(value) % index_limit;
}

std::uint64_t pick(const field& slot, const style& how, word index_limit, dice& roll) {
    const bool packed = slot.role == field_role::bulk && slot.type.bytes < 4;
    if (slot.type.kind == scalar_kind::real) return encode(slot.type, pick_float(slot, how, roll));
    if (slot.type.kind == scalar_kind::unorm || slot.type.kind == scalar_kind::snorm || packed) return roll.bits();
    return encode(slot.type, pick_integer(slot, how, index_limit, roll));
}

/// Tiles the frame with two triangles a quadrant, one of each facing, at varying depth and perspective.
void place_triangles(std::vector<std::uint8_t>& vertices, word stride, dice& roll) {
    constexpr std::array<std::array<word, 2>, 6> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 1}}};
    for (word vertex = 0; vertex < vertex_count; ++vertex) {
        const word quadrant = vertex / 6;
        const auto [right, down] = corners[vertex % 6];
        const word column = quadrant % 2 + right, row = quadrant / 2 + down;
        const double w = roll.whole({1, 2}), depth = roll.real({0.1, 0.9});
        const std::array position{column - 1.0, row - 1.0, depth, 1.0};
        for (word axis = 0; axis < 4; ++axis)
            store(vertices, vertex * stride + axis * 4, f32, encode(f32, position[axis] * w));
    }
}

} // namespace

inputs seed_inputs(const plan& of, word seed, word nudge) {
    const style& how = styles[seed % seed_styles];
    inputs made{{}, how.workgroups, seed % 3};
    dice roll(seed), jitter(~std::uint64_t{nudge});
    for (const region& area : of.regions) {
        auto& bytes = made.regions.emplace_back(area.size);
        for (const field& slot : area.seeded) {
            std::uint64_t bits = pick(slot, how, of.index_limit, roll);
            // Vulkan takes no depth outside 0 to 1.
            if (area.format == VK_FORMAT_D32_SFLOAT) bits = encode(f32, std::fmod(std::abs(decode(f32, bits)), 1.0));
            const bool inexact = slot.type.kind == scalar_kind::real && slot.type.bytes == 4 && (bits & 0xffff) != 0;
            if (nudge != 0 && inexact) bits += jitter.bits() % 9 - 4;
            store(bytes, slot.offset, slot.type, bits);
        }
    }
    for (const field& slot : of.regions[of.capture].observed)
        store(made.regions[of.capture], slot.offset, slot.type, discarded);
    if (of.is_lone_fragment() && of.vertices)
        place_triangles(made.regions[*of.vertices], static_cast<word>(of.attributes.size()) * attribute_bytes, roll);
    return made;
}

spec_values seed_switches(const spirv_module& module, word variant) {
    spec_values switches;
    dice roll(variant);
    for (const instruction& inst : module.code) {
        if (inst.op != spv::OpSpecConstantTrue && inst.op != spv::OpSpecConstantFalse) continue;
        if (const auto id = module.decoration(inst[1], spv::DecorationSpecId))
            switches[*id] = variant == 1 ? inst.op == spv::OpSpecConstantFalse : roll.one_in(2);
    }
    return switches;
}

} // namespace harness
