#pragma once

// The words of the text form, shared by the printer and the reader.

#include <shaderkit/eval/soft_float.hpp>
#include <shaderkit/generated/spirv_grammar.hpp>
#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/ir/validate/grammar_rules.hpp>

namespace shaderkit::text {

struct flag_word {
    inst_flags flag;
    std::string_view word;
};

inline constexpr flag_word flag_words[] = {
    {inst_flags::relaxed, "relaxed"},         {inst_flags::non_uniform, "non_uniform"},
    {inst_flags::precise, "precise"},         {inst_flags::decorated, "decorated"},
    {inst_flags::borrowed_notes, "borrowed"}, {inst_flags::is_volatile, "volatile"},
    {inst_flags::changing, "changing"},       {inst_flags::unaliased, "unaliased"},
    {inst_flags::pinned, "pinned"},           {inst_flags::read_only, "read_only"},
};

constexpr bool is_decoration(spv::opcode note) {
    return note != spv::op_name && note != spv::op_member_name && note != spv::op_ext_inst && note != placement_note;
}

/// The flags that go without saying; `not` denies one.
constexpr inst_flags implied_flags(bool is_directive, bool has_decoration, inst_flags said) {
    const bool decorated = has_decoration && !has(said, inst_flags::borrowed_notes);
    return (is_directive ? inst_flags::pinned : inst_flags::none) |
           (decorated ? inst_flags::decorated : inst_flags::none);
}

using enumerants = std::span<const spv::enumerant>;

inline constexpr spv::enumerant addressing_model_names[] = {
    {0, "Logical"}, {1, "Physical32"}, {2, "Physical64"}, {5348, "PhysicalStorageBuffer64"}};
inline constexpr spv::enumerant memory_model_names[] = {{0, "Simple"}, {1, "GLSL450"}, {2, "OpenCL"}, {3, "Vulkan"}};
inline constexpr spv::enumerant interpolation_names[] = {{0, "Smooth"}, {1, "NoPerspective"}};
inline constexpr spv::enumerant atomic_kind_names[] = {
    {0, "Load"},  {1, "Store"}, {2, "Exchange"}, {3, "CompareSwap"},  {4, "Add"}, {5, "SMin"},
    {6, "UMin"},  {7, "SMax"},  {8, "UMax"},     {9, "And"},          {10, "Or"}, {11, "Xor"},
    {12, "FMin"}, {13, "FMax"}, {14, "FAdd"},    {15, "FCompareSwap"}};

/// The names that a literal operand may go by; empty for most.
inline enumerants enumerants_of(op code, std::size_t position) {
    if (code == op::memory_model && position == 0) return addressing_model_names;
    if (code == op::memory_model && position == 1) return memory_model_names;
    if (code == op::capability && position == 0) return spv::capability_names;
    if (code == op::entry_point && position == 0) return spv::execution_model_names;
    if ((code == op::execution_mode || code == op::execution_mode_id) && position == 1)
        return spv::execution_mode_names;
    if (code == op::type_pointer && position == 0) return spv::storage_class_names;
    const bool names_space =
        is_memory_access(code) || code == op::memory_base || code == op::memory_size || code == op::type_layout;
    if (names_space && position == 0) return spv::storage_class_names;
    if (code == op::atomic_memory && position == 5) return atomic_kind_names;
    if (is_barycentric(code) && position == 0) return interpolation_names;
    if ((code == op::load_system_value || code == op::load_changing_system_value) && position == 1)
        return spv::built_in_names;
    if (code == op::type_image && position == 1) return spv::dim_names;
    return {};
}

/// Empty if the number has none.
inline std::string_view name_of(enumerants names, u32 number) {
    for (const spv::enumerant& each : names)
        if (each.number == number) return each.name;
    return {};
}

inline std::optional<u32> number_of(enumerants names, std::string_view name) {
    for (const spv::enumerant& each : names)
        if (each.name == name) return each.number;
    return {};
}

/// Empty for an opcode that the grammar lacks.
inline std::string_view spirv_opcode_name(u32 opcode) {
    return opcode < std::size(spv::shape_of_opcode) ? spv::instruction_shapes[spv::shape_of_opcode[opcode]].name : "";
}

/// These stand at the top of the text, but are added after the functions and variables that they name.
constexpr bool describes_entry_point(op code) {
    return code == op::entry_point || code == op::execution_mode || code == op::execution_mode_id;
}

/// Whether a declaration that says neither `interned` nor `distinct` is interned.
inline bool interned_by_default(const op_info& info, op code, bool annotated) {
    switch (code) {
    case op::type_struct:
    case op::type_array:
    case op::type_runtime_array:
    case op::type_pointer:
    case op::constant:
    case op::constant_composite:
    case op::constant_null:
    case op::undef: return !annotated;
    default: return info.is(trait::type); // SPIR-V allows only one of each.
    }
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_name_character(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.';
}

/// Drops the ".2" that tells two uses of one name apart.
constexpr std::string_view without_suffix(std::string_view name) {
    const std::size_t dot = name.find_last_not_of("0123456789");
    return dot != name.npos && dot + 1 < name.size() && name[dot] == '.' ? name.substr(0, dot) : name;
}

/// Exact. The half must be finite.
inline double half_to_double(u16 bits) {
    const u32 exponent = bits >> 10 & 31, fraction = bits & 1023;
    const u64 units = exponent ? u64{fraction | 1024} << (exponent - 1) : fraction;
    const double magnitude = static_cast<double>(units) * 0x1p-24;
    return bits >> 15 ? -magnitude : magnitude;
}

/// Rounds to the nearest half, ties to even, whatever the host's rounding mode. Too large a number gives infinity.
inline u16 double_to_half(double number) {
    return static_cast<u16>(eval::soft_float::from_bits(std::bit_cast<u64>(number), 64).bits(16));
}

constexpr u64 infinity_bits(u32 width) { return width == 16 ? 0x7C00 : width == 32 ? 0x7F800000 : u64{0x7FF} << 52; }

} // namespace shaderkit::text
