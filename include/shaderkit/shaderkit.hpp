#pragma once

// The one-call interface. pipeline.hpp has the compile-time one.

#include <shaderkit/options.hpp>
#include <shaderkit/workspace.hpp>

#include <vector>

namespace shaderkit {

/// Optimises a SPIR-V module, of either byte order. Resets `scratch`.
SHADERKIT_API result<std::vector<std::uint32_t>> compile(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                         const options& settings = {});

/// As `compile`, but gives the IR's text form.
SHADERKIT_API result<std::string> compile_to_ir(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                const options& settings = {});

SHADERKIT_API result<std::vector<std::uint32_t>> compile(workspace& scratch, text_form input,
                                                         const options& settings = {});
SHADERKIT_API result<std::string> compile_to_ir(workspace& scratch, text_form input, const options& settings = {});

/// The names that `options::passes` takes.
SHADERKIT_API std::vector<std::string_view> pass_names();

namespace detail {

/// Reads a module and runs what `settings` ask for, inside `workspace::attempt`.
SHADERKIT_API void load(ir_module& ir, std::span<const std::uint32_t> spirv, const options& settings);
SHADERKIT_API void load(ir_module& ir, text_form input, const options& settings);

} // namespace detail

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/pass_registry-inl.hpp>
#include <shaderkit/shaderkit-inl.hpp>
#include <shaderkit/text_form-inl.hpp>
#endif
