#pragma once

#include <shaderkit/ir/float_policy.hpp>
#include <shaderkit/support/attributes.hpp>

#include <bit>
#include <concepts>
#include <span>
#include <string_view>

namespace shaderkit {

enum class opt_level : std::uint8_t { none, speed, size };

/// A specialisation constant, by id or name, or a uniform or push-constant member: "member", "Block.member",
/// "instance.member.inner". A name of digits is an id.
struct spec_key {
    static constexpr std::uint32_t no_id = ~std::uint32_t{0};

    template <std::integral Id>
    constexpr spec_key(Id number) : id(static_cast<std::uint32_t>(number)) {}
    template <std::convertible_to<std::string_view> Text>
    constexpr spec_key(const Text& text) : name(text) {}

    std::uint32_t id = no_id;
    std::string_view name;
};

/// A boolean, an integer or a float, each only for a constant of its own kind and within its range; or text that is
/// read as the constant's type: "true", "-3", "0x10", "0.5", and "1,0,0" for a vector member.
struct spec_literal {
    enum class form : std::uint8_t { text, boolean, sint, uint, real };

    template <std::integral Number>
    constexpr spec_literal(Number number)
        : kind(std::same_as<Number, bool>     ? form::boolean
               : std::signed_integral<Number> ? form::sint
                                              : form::uint),
          bits(static_cast<std::uint64_t>(number)) {}
    template <std::floating_point Number>
    constexpr spec_literal(Number number)
        : kind(form::real), bits(std::bit_cast<std::uint64_t>(static_cast<double>(number))) {}
    template <std::convertible_to<std::string_view> Text>
    constexpr spec_literal(const Text& written) : text(written) {}

    form kind = form::text;
    std::uint64_t bits = 0;
    std::string_view text;
};

struct spec_value {
    spec_key constant;
    spec_literal value;
};

/// What to take from the input. Nothing here is owned: it need only outlive the call.
struct read_options {
    /// Drops names, source text and line locations.
    bool strip = false;
    /// Keeps only the entry points of this name; empty keeps all.
    std::string_view entry;
    std::span<const spec_value> specs;
    /// Fixes the specialisation constants that `specs` leaves open at their defaults.
    bool freeze = false;
};

/// A module in the IR's text form (docs/text-form.md), as from a bug report. It takes none of the `read_options`.
struct text_form {
    explicit text_form(std::string_view source) : text(source) {}
    std::string_view text;
};

/// What one variant fixes. Nothing here is owned.
struct variant_options {
    std::span<const spec_value> specs;
    /// Fixes the specialisation constants that `specs` leaves open at their defaults.
    bool freeze = false;
};

class ir_module;
struct build_settings;

/// Runs the passes named in a comma-separated list, inside `workspace::attempt`.
using pass_runner = void (*)(ir_module& ir, std::string_view names, const build_settings& settings);

/// The runner for the passes of `pass_names()`. Header-only programs get its body from shaderkit.hpp.
SHADERKIT_API void run_builtin_passes(ir_module& ir, std::string_view names, const build_settings& settings);

/// Pass names, separated by commas. They come with their runner, so only a program that names passes links them all.
class pass_list {
public:
    constexpr pass_list() = default;
    template <std::convertible_to<std::string_view> Text>
    constexpr pass_list(const Text& listed) : names_(listed), runner_(run_builtin_passes) {}
    constexpr pass_list(std::string_view listed, pass_runner run) : names_(listed), runner_(run) {}

    constexpr std::string_view names() const { return names_; }
    constexpr pass_runner runner() const { return runner_; }
    constexpr bool empty() const { return names_.empty(); }

private:
    std::string_view names_;
    pass_runner runner_ = nullptr;
};

struct options : read_options {
    opt_level level = opt_level::speed;
    float_policy floats = float_policy::standard;
    /// Also removes the bindings, stage inputs and outputs and specialisation constants that no code uses.
    bool strip_unused = false;
    /// To run in place of the level's pipeline.
    pass_list passes;
};

} // namespace shaderkit
