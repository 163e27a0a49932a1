#pragma once

#include <shaderkit/support/containers.hpp>

namespace shaderkit {

/// An operand: an instruction of the same function, a global of the module, or a small literal held in place.
class value {
public:
    static constexpr u32 index_limit = u32{1} << 30;

    /// No value.
    constexpr value() = default;

    static constexpr value local(u32 index) { return from_bits(index); }
    static constexpr value global(u32 index) { return from_bits(index | index_limit); }
    /// For numbers below `index_limit`; `ir_module::literal` takes any.
    static constexpr value immediate(u32 number) { return from_bits(number | 2 * index_limit); }
    /// Stands for something in a pass's own tables. Never part of finished IR.
    static constexpr value placeholder(u32 index) { return from_bits(index | 3 * index_limit); }
    static constexpr value from_bits(u32 bits) {
        value made;
        made.bits_ = bits;
        return made;
    }

    constexpr bool is_local() const { return bits_ < index_limit; }
    constexpr bool is_global() const { return bits_ / index_limit == 1; }
    constexpr bool is_immediate() const { return bits_ / index_limit == 2; }
    constexpr bool is_placeholder() const { return bits_ / index_limit == 3 && bits_ != no_index; }
    /// The instruction's position, or an immediate's number.
    constexpr u32 index() const { return bits_ % index_limit; }
    constexpr u32 bits() const { return bits_; }
    constexpr explicit operator bool() const { return bits_ != no_index; }
    constexpr bool operator==(const value&) const = default;

private:
    u32 bits_ = no_index;
};

/// A global that is a type. The default means "no result", and has a `type_info` like any other.
class type_id {
public:
    constexpr type_id() = default;
    constexpr explicit type_id(value global) : index_(global.index()) {}

    constexpr u32 index() const { return index_; }
    constexpr value as_value() const { return value::global(index_); }
    constexpr explicit operator bool() const { return index_ != 0; }
    constexpr bool operator==(const type_id&) const = default;

private:
    u32 index_ = 0;
};

using operand_list = std::span<const value>;

} // namespace shaderkit
