#pragma once

#include <shaderkit/eval/soft_float.hpp>
#include <shaderkit/ir/type_info.hpp>

namespace shaderkit {

/// One scalar operand. Its bits are zero-extended; a boolean is 0 or 1, with a width of 1.
struct scalar_bits {
    u64 bits = 0;
    u32 width = 32;

    eval::i64 as_signed() const { return eval::sign_extend(bits, width); }
    eval::soft_float as_float() const { return eval::soft_float::from_bits(bits, width); }
};

struct scalar_result {
    u64 bits = 0;
    /// False where SPIR-V leaves the result undefined, or to the device's choice. The bits are then zero.
    bool defined = false;
};

/// A scalar, vector or matrix. Element `column * lanes + lane` is zero-extended in `bits`.
struct numeric {
    u8 width = 32;
    u8 lanes = 1; ///< A matrix's rows.
    u8 columns = 1;
    u16 undefined = 0; ///< A bit for each element.
    u64 bits[max_lanes * max_lanes] = {};

    u32 size() const { return u32{lanes} * columns; }
    bool is_defined(u32 element) const { return !(undefined >> element & 1); }
    scalar_bits operator[](u32 element) const { return {bits[element], width}; }

    void set(u32 element, scalar_result to) {
        bits[element] = to.bits;
        undefined = static_cast<u16>((undefined & ~(1u << element)) | u32{!to.defined} << element);
    }
    void set_integer(u32 element, u64 to) { set(element, {to & eval::low_bits(width), true}); }
    void set_float(u32 element, eval::soft_float to) { set(element, {to.bits(width), true}); }
    void set_all_undefined() {
        for (u32 element = 0; element < size(); ++element) set(element, {});
    }
};

} // namespace shaderkit
