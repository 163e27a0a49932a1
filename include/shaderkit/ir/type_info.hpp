#pragma once

#include <shaderkit/generated/spirv_enums.hpp>
#include <shaderkit/ir/handles.hpp>
#include <shaderkit/ir/op_info.hpp>

namespace shaderkit {

inline constexpr u32 max_lanes = 4;

enum class type_kind : u8 {
    none, ///< Not a type.
    void_,
    scalar,
    vector,
    matrix,
    array,
    structure,
    pointer,
    function,
    handle,  ///< Images, samplers, acceleration structures, ray queries and the like.
    foreign, ///< Data that the IR carries without looking inside: cooperative matrices, long vectors, bfloat16.
};

/// Each holds for a composite if it holds for any part of it.
enum class type_flags : u8 {
    none = 0,
    storage_only = 1 << 0, ///< 8 or 16 bits without the capability for arithmetic: no constants, no phis.
    has_handle = 1 << 1,   ///< Holds a handle or a logical pointer, which no phi or select may carry.
    has_volatile = 1 << 2, ///< A member is Volatile or Coherent.
    buffer_block = 1 << 3, ///< Writable although its storage class is Uniform.
    unsized = 1 << 4,      ///< An array whose length is not known yet.
    block = 1 << 5,
};
SHADERKIT_BIT_SET(type_flags, u8)

/// What passes ask of a type, worked out once.
struct type_info {
    type_kind kind = type_kind::none;
    scalar_kind scalar = scalar_kind::none; ///< For scalars, vectors and matrices.
    u8 width = 0;                           ///< In bits; 1 for booleans.
    u8 lanes = 0;                           ///< 1 for a scalar, 2 to 4 for a vector, 0 for all else.
    type_flags flags = type_flags::none;
    u8 depth = 0;
    u16 leaves = 1;  ///< Parts that are not structs or arrays, saturating.
    type_id element; ///< A vector's scalar, a matrix's column, an array's element or a pointer's target.
    u32 count = 0;   ///< Lanes, columns, elements or members (0 if unknown); a pointer's storage class.

    bool is(type_flags any_of) const { return has(flags, any_of); }
    bool is_aggregate() const { return kind == type_kind::array || kind == type_kind::structure; }
    spv::storage_class storage() const { return spv::storage_class{count}; }
};

} // namespace shaderkit
