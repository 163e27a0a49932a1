#pragma once

#include <shaderkit/permute/prepared_form.hpp>
#include <shaderkit/prepared.hpp>

namespace shaderkit {

namespace detail {

/// Does all the work that no variant's values can change, and gives the saved form.
inline result<std::vector<std::byte>> prepare_stages(workspace& scratch, std::span<const link_stage> stages,
                                                     const link_options& chosen, stage_linker linker) {
    if (stages.empty() || stages.size() > saved_shader::most_stages)
        return error(error_code::invalid_option, "a pipeline has one to eight stages");
    scratch.reset();
    std::span<const u32> words[saved_shader::most_stages];
    const result<void> outcome = scratch.attempt([&] {
        ir_module* all_modules[saved_shader::most_stages];
        std::string_view entries[saved_shader::most_stages];
        const std::span<ir_module* const> modules(all_modules, stages.size());
        for (std::size_t i = 0; i < stages.size(); ++i) {
            all_modules[i] = &scratch.module_memory().make<shader_module>(scratch);
            words[i] = stages[i].spirv;
            entries[i] = stages[i].entry;
        }
        // Variants are asked for by name, so names are stripped from them only.
        read_specialized(modules, words, chosen, entries, true);
        const build_settings settings = settings_for(chosen);
        for (ir_module* stage : modules)
            if (chosen.passes.empty()) run_level(*stage, chosen.level, settings);
        if (linker) linker(modules, chosen, settings);
        for (std::size_t i = 0; i < stages.size(); ++i) words[i] = write_spirv(*modules[i]);
    });
    if (!outcome) return outcome.error();
    return saved_shader::write(chosen, linker != nullptr, {words, stages.size()});
}

inline result<std::shared_ptr<const prepared_form>> open_form(result<std::vector<std::byte>> saved, allocator source,
                                                              pass_runner passes, stage_linker linker) {
    if (!saved) return saved.error();
    auto made = std::make_shared<prepared_form>(*std::move(saved), source, linker);
    if (const result<void> opened = made->open(passes); !opened) return opened.error();
    return {std::move(made)};
}

} // namespace detail

SHADERKIT_API result<prepared_shader> prepared_shader::prepare(workspace& scratch, std::span<const std::uint32_t> words,
                                                               const options& settings, allocator source) {
    const link_stage only{words};
    return detail::unless_heap_is_full([&]() -> result<prepared_shader> {
        auto saved = detail::prepare_stages(scratch, {&only, 1}, {settings, false, {}}, nullptr);
        return holding(detail::open_form(std::move(saved), source, settings.passes.runner(), nullptr));
    });
}

SHADERKIT_API result<prepared_shader> prepared_shader::prepare(workspace& scratch, std::span<const link_stage> stages,
                                                               const link_options& settings, allocator source) {
    return detail::unless_heap_is_full([&]() -> result<prepared_shader> {
        auto saved = detail::prepare_stages(scratch, stages, settings, link_modules);
        return holding(detail::open_form(std::move(saved), source, settings.passes.runner(), link_modules));
    });
}

SHADERKIT_API result<prepared_shader> prepared_shader::load(std::span<const std::byte> saved, allocator source,
                                                            pass_runner passes) {
    return detail::unless_heap_is_full([&]() -> result<prepared_shader> {
        if (saved.size() > saved_shader::most_stages * u64{limits::module_bytes})
            return error(error_code::limit_exceeded, "the prepared shader is larger than eight modules of 256 MiB");
        return holding(detail::open_form(std::vector(saved.begin(), saved.end()), source, passes, link_modules));
    });
}

SHADERKIT_API std::vector<std::byte> prepared_shader::save() const { return form_->saved; }
SHADERKIT_API std::span<const std::byte> prepared_shader::saved() const { return form_->saved; }
SHADERKIT_API std::size_t prepared_shader::stage_count() const { return form_->stage_count(); }
SHADERKIT_API digest prepared_shader::identity() const { return form_->identity; }

SHADERKIT_API result<std::vector<std::vector<std::uint32_t>>>
prepared_shader::specialize_stages(workspace& scratch, const variant_options& wanted) const {
    return specialize_for<spirv>(scratch, *form_, wanted, form_->writing());
}

SHADERKIT_API result<std::vector<std::uint32_t>> prepared_shader::specialize(workspace& scratch,
                                                                             const variant_options& wanted) const {
    return detail::unless_heap_is_full([&]() -> result<std::vector<std::uint32_t>> {
        if (stage_count() != 1)
            return error(error_code::invalid_option, "the shader has several stages: use specialize_stages");
        auto stages = specialize_stages(scratch, wanted);
        if (!stages) return stages.error();
        return std::move(stages->front());
    });
}

} // namespace shaderkit
