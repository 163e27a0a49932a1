#pragma once

#include <shaderkit/options.hpp>
#include <shaderkit/read/parse_scalar.hpp>
#include <shaderkit/read/spirv/parser.hpp>

namespace shaderkit::spv {

/// Matches the caller's `spec_value`s to the module's specialisation constants.
class spec_matcher {
public:
    spec_matcher(parser& input, const read_options& options)
        : in_(input), specs_(options.specs), freeze_(options.freeze), named_(input.ir.home().scratch()),
          matched_(input.ir.home().scratch(), static_cast<u32>(specs_.size()), false) {}

    /// Call on each OpName, since names may be stripped before their constants are met.
    void see_name() {
        for (u32 i = 0; i < specs_.size(); ++i)
            if (string_equals(in_.current.from(2), specs_[i].constant)) named_.push_back({in_.current[1], i});
    }

    /// The bits that the constant is fixed at, if it is.
    std::optional<u64> fixed_bits(u32 id, type_id type, u64 default_bits) {
        const std::span<const u32> spec_id = in_.ir.find_decoration(in_.entry(id).first_note, decoration::spec_id);
        std::optional<u64> bits;
        for (u32 i = 0; i < specs_.size() && spec_id.size() > 1; ++i) {
            if (!names(i, id, spec_id[1])) continue;
            matched_[i] = true;
            bits = parse_scalar(specs_[i].value, in_.ir.info(type));
            if (!bits)
                in_.ir.home().fail(error_code::invalid_option, "'", specs_[i].value, "' is not a value of the ",
                                   in_.ir.info(type).width, "-bit ", kind_name(in_.ir.info(type).scalar),
                                   " specialisation constant '", specs_[i].constant, "'");
        }
        return bits || !freeze_ ? bits : default_bits;
    }

    void require_all_matched() const {
        for (u32 i = 0; i < specs_.size(); ++i)
            if (!matched_[i])
                in_.ir.home().fail(error_code::invalid_option, "the module has no specialisation constant '",
                                   specs_[i].constant, "'");
    }

private:
    struct named_id {
        u32 id, spec;
    };

    static const char* kind_name(scalar_kind kind) {
        if (is_integer(kind)) return kind == scalar_kind::sint ? "signed integer" : "unsigned integer";
        return kind == scalar_kind::real ? "float" : "boolean";
    }

    bool names(u32 spec, u32 id, u32 spec_id) const {
        const std::string_view key = specs_[spec].constant;
        u32 number = 0;
        const auto [end, failure] = std::from_chars(key.data(), key.data() + key.size(), number);
        if (failure == std::errc() && end == key.data() + key.size()) return number == spec_id;
        return std::any_of(named_.begin(), named_.end(),
                           [&](named_id each) { return each.id == id && each.spec == spec; });
    }

    parser& in_;
    std::span<const spec_value> specs_;
    bool freeze_;
    arena_vector<named_id> named_;
    arena_vector<bool> matched_;
};

} // namespace shaderkit::spv
