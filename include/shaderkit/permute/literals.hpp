#pragma once

#include <shaderkit/ir/module.hpp>
#include <shaderkit/options.hpp>
#include <shaderkit/read/parse_scalar.hpp>

namespace shaderkit {

/// None unless the literal is a value of this scalar type.
inline std::optional<u64> scalar_bits_of(const spec_literal& given, const type_info& type) {
    using form = spec_literal::form;
    if (given.kind == form::text) return parse_scalar(given.text, type);
    if (given.kind == form::real)
        return type.scalar == scalar_kind::real ? narrowed_float(given.bits, type.width) : std::nullopt;
    if (given.kind == form::boolean)
        return type.scalar == scalar_kind::boolean ? std::optional(given.bits) : std::nullopt;
    if (!is_integer(type.scalar)) return {};
    const bool negative = given.kind == form::sint && given.bits >> 63;
    return fitted_integer(negative, negative ? 0 - given.bits : given.bits, type.scalar == scalar_kind::sint,
                          type.width);
}

[[noreturn]] SHADERKIT_COLD inline void refuse_value(ir_module& ir, const spec_key& key, const type_info& type) {
    constexpr const char* kinds[] = {"", "boolean", "-bit signed integer", "-bit unsigned integer", "-bit float"};
    char id[10], width[2];
    const auto text = [](auto& digits, u32 number) {
        return std::string_view(digits, std::to_chars(digits, std::end(digits), number).ptr);
    };
    ir.home().fail(error_code::invalid_option, "the value for '", key.name.empty() ? text(id, key.id) : key.name,
                   "' does not suit its type, ", type.scalar == scalar_kind::boolean ? "" : text(width, type.width),
                   kinds[static_cast<u8>(type.scalar)], type.lanes > 1 ? " vector" : "");
}

/// The scalar or vector constant that `given` stands for. Fails the job if it is no value of that type.
inline value constant_of(ir_module& ir, const spec_value& given, type_id type) {
    const type_info shape = ir.info(type);
    value lanes[max_lanes];
    spec_literal lane = given.value;
    std::string_view rest = lane.text;
    for (u32 i = 0; i < shape.lanes; ++i) {
        const std::size_t comma = i + 1 < shape.lanes ? rest.find(',') : rest.size();
        lane.text = {rest.data(), (std::min)(comma, rest.size())};
        // A block holds a bool as a 32-bit unsigned integer.
        const bool is_truth = lane.kind == spec_literal::form::boolean || lane.text == "true" || lane.text == "false";
        const bool as_bool = is_truth && shape.scalar == scalar_kind::uint && shape.width == 32;
        const std::optional<u64> bits = scalar_bits_of(lane, ir.info(as_bool ? ir.bool_type() : ir.lane_type(type)));
        if (!bits || comma == rest.npos) refuse_value(ir, given.constant, shape);
        lanes[i] = ir.constant(ir.lane_type(type), *bits);
        rest.remove_prefix((std::min)(comma + 1, rest.size()));
    }
    return shape.lanes == 1 ? lanes[0] : ir.intern(op::constant_composite, type, operand_list(lanes, shape.lanes));
}

} // namespace shaderkit
