#pragma once

// Permutations at run time: prepare once, specialise many times. docs/permutations.md is the manual.

#include <shaderkit/link.hpp>
#include <shaderkit/permute/digest.hpp>

#include <memory>

namespace shaderkit {

class prepared_form;

/// An uber-shader, or the linked stages of a pipeline, read, optimised and analysed once. It never changes, so any
/// number of threads may specialise it at once, each with its own workspace. Copies share one form.
class prepared_shader {
public:
    /// `settings` hold for every variant; its `specs` are fixed now. The form lives in memory from `source`. These
    /// two reset `scratch`.
    SHADERKIT_API static result<prepared_shader> prepare(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                         const options& settings = {}, allocator source = {});
    /// Each variant of several stages is linked after it is specialised.
    SHADERKIT_API static result<prepared_shader> prepare(workspace& scratch, std::span<const link_stage> stages,
                                                         const link_options& settings = {}, allocator source = {});
    /// Reads what `save` gave, on any host. Damaged input gives an error. With null for `passes`, so does a
    /// shader that was prepared with `options::passes`, and the program does not link them.
    SHADERKIT_API static result<prepared_shader> load(std::span<const std::byte> saved, allocator source = {},
                                                      pass_runner passes = run_builtin_passes);

    SHADERKIT_API std::vector<std::byte> save() const;
    /// The same bytes without a copy, which cannot run out of memory. They live as long as the shader.
    SHADERKIT_API std::span<const std::byte> saved() const;
    SHADERKIT_API std::size_t stage_count() const;
    /// Equal for equal inputs and settings, whether prepared or loaded.
    SHADERKIT_API digest identity() const;

    /// The SPIR-V of a variant of a single stage. These two reset `scratch`.
    SHADERKIT_API result<std::vector<std::uint32_t>> specialize(workspace& scratch,
                                                                const variant_options& wanted) const;
    /// The SPIR-V of each stage, in the order given to `prepare`.
    SHADERKIT_API result<std::vector<std::vector<std::uint32_t>>>
    specialize_stages(workspace& scratch, const variant_options& wanted) const;

    /// For `specialize_for`, in permute/prepared_form.hpp, which gives variants for any target.
    const prepared_form& contents() const { return *form_; }

private:
    explicit prepared_shader(std::shared_ptr<const prepared_form> made) : form_(std::move(made)) {}

    static result<prepared_shader> holding(result<std::shared_ptr<const prepared_form>> made) {
        if (!made) return made.error();
        return prepared_shader(*std::move(made));
    }

    std::shared_ptr<const prepared_form> form_;
};

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/prepared-inl.hpp>
#endif
