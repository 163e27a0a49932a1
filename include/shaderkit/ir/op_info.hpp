#pragma once

#include <shaderkit/support/attributes.hpp>

#include <cstdint>
#include <string_view>

namespace shaderkit {

enum class trait : std::uint16_t {
    none = 0,
    pure = 1 << 0,        ///< The operands decide the result, so equal instructions may be merged.
    speculates = 1 << 1,  ///< Safe and cheap enough to run where its branch was not taken.
    commutes = 1 << 2,    ///< In its first two operands.
    per_lane = 1 << 3,    ///< Each lane of the result needs only that lane of the vector operands.
    approximate = 1 << 4, ///< Devices may differ in the last bits.
    convergent = 1 << 5,  ///< Depends on which invocations are active.
    derivative = 1 << 6,  ///< Needs its quad's neighbours.
    reads = 1 << 7,       ///< Memory, or other state that can change.
    writes = 1 << 8,
    effect = 1 << 9,      ///< Stays even if nothing uses its result.
    control = 1 << 10,    ///< Opens, divides, leaves or ends a region.
    terminator = 1 << 11, ///< Ends a sequence.
    global = 1 << 12,     ///< Lives among the module's globals, never in a function.
    type = 1 << 13,
    raw = 1 << 14, ///< Its operands are plain words, not handles.
};
SHADERKIT_BIT_SET(trait, std::uint16_t)

enum class scalar_kind : std::uint8_t { none, boolean, sint, uint, real };

constexpr bool is_integer(scalar_kind kind) { return kind == scalar_kind::sint || kind == scalar_kind::uint; }

/// The scalar or vector types that an operand or result may have. `sint` and `uint` say how the bits are read: as in
/// SPIR-V, either accepts an integer type of either signedness.
struct operand_shape {
    static constexpr std::uint8_t of_result = 0, of_first = 254, any = 255;

    scalar_kind kind = scalar_kind::none;
    std::uint8_t lanes = of_result;
    std::uint8_t width = of_result;
    bool exact = false; ///< Must have the result's very type.
};

/// One row of the opcode table.
struct op_info {
    std::string_view name;
    trait traits = trait::none;
    std::uint16_t spirv = 0; ///< The SPIR-V opcode with the same operands, if there is one.
    std::uint8_t glsl = 0;   ///< The GLSL.std.450 instruction, when `spirv` is OpExtInst.
    std::uint8_t arity = 0;
    operand_shape result{};
    operand_shape args[4]{};

    constexpr bool is(trait any_of) const { return has(traits, any_of); }
    /// True for arithmetic, whose types the shapes describe completely.
    constexpr bool is_alu() const { return result.kind != scalar_kind::none; }
};

} // namespace shaderkit
