#pragma once

#include <shaderkit/link/link_modules.hpp>
#include <shaderkit/permute/prepared_stage.hpp>
#include <shaderkit/permute/saved_shader.hpp>
#include <shaderkit/transform.hpp>

namespace shaderkit {

/// `link_modules`, or null where a program has only single stages and so need not hold the linker.
using stage_linker = decltype(&link_modules);

/// What a `prepared_shader` holds. It is always made from the saved bytes, so loading and preparing agree exactly.
class prepared_form {
public:
    prepared_form(std::vector<std::byte> bytes, allocator source, stage_linker linker)
        : saved(std::move(bytes)), identity(digest_of(saved)), home_(source), linker_(linker) {}

    const std::vector<std::byte> saved;
    const digest identity;

    result<void> open(pass_runner passes) {
        result<void> outcome = home_.attempt([&] {
            contents_ = saved_shader::read(home_, saved, passes);
            for (const std::span<const std::byte> stage : contents_.stages) open_stage(stage);
        });
        home_.release_scratch();
        return outcome;
    }

    std::size_t stage_count() const { return stages_.size(); }
    write_options writing() const { return {contents_.settings.strip_unused}; }

    /// A variant's modules, made in `scratch`, inside `workspace::attempt`.
    std::span<ir_module* const> make_variant(workspace& scratch, const variant_options& wanted) const {
        arena_vector<ir_module*> modules(scratch.module_memory());
        arena_vector<fixed_values> fixed(scratch.scratch());
        fixed.reserve(stages_.size());
        for (const prepared_stage* stage : stages_) {
            ir_module& variant = scratch.module_memory().make<shader_module>(scratch);
            variant.borrow_from(stage->ir);
            modules.push_back(&variant);
            fixed.push_back({variant, stage->specs});
        }
        fix_all(fixed, wanted.specs, wanted.freeze, scratch);
        for (u32 i = 0; i < modules.size(); ++i) specialize(*stages_[i], *modules[i], fixed[i]);
        if (contents_.links) linker_(modules, contents_.settings, settings());
        for (ir_module* variant : modules)
            if (contents_.settings.strip) strip_names(*variant);
        return modules;
    }

private:
    build_settings settings() const { return detail::settings_for(contents_.settings); }
    /// Passes of the user's choice run on each variant instead.
    opt_level level() const { return contents_.settings.passes.empty() ? contents_.settings.level : opt_level::none; }

    void open_stage(std::span<const std::byte> stage) {
        ir_module& ir = home_.module_memory().make<shader_module>(home_);
        home_.with_scratch([&] {
            // The reader takes either byte order.
            arena_vector<u32> words(home_.scratch(), static_cast<u32>(stage.size() / 4));
            std::copy(stage.begin(), stage.end(), reinterpret_cast<std::byte*>(words.data()));
            read_spirv(ir, words);
        });
        // Takes out again what only SPIR-V's rules had put in.
        if (level() != opt_level::none) size_pipeline::run(ir, settings());
        stages_.push_back(&home_.module_memory().make<prepared_stage>(ir));
    }

    void specialize(const prepared_stage& stage, ir_module& variant, fixed_values& fixed) const {
        if (level() != opt_level::none) return stage.specialize(variant, fixed, level(), settings());
        for (function& each : variant.functions) {
            const inst_list borrowed = std::exchange(each.body, inst_list(variant.home().module_memory()));
            each.body.copy_from(borrowed);
        }
        fixed.apply();
        detail::transform(variant, contents_.settings);
    }

    workspace home_;
    stage_linker linker_;
    saved_shader contents_;
    arena_vector<const prepared_stage*> stages_{home_.module_memory()};
};

/// Each stage of a variant, for any target. `writing` is what the target's `write` takes. Resets `scratch`.
template <class Target, class Writing>
result<std::vector<typename Target::output>> specialize_for(workspace& scratch, const prepared_form& shader,
                                                            const variant_options& wanted, const Writing& writing) {
    scratch.reset();
    decltype(Target::write(std::declval<ir_module&>(), writing)) written[saved_shader::most_stages]{};
    const auto job = [&] {
        auto* next = written;
        for (ir_module* stage : shader.make_variant(scratch, wanted)) *next++ = Target::write(*stage, writing);
    };
    return scratch.attempt(job, [&] {
        std::vector<typename Target::output> outputs;
        outputs.reserve(shader.stage_count());
        for (std::size_t i = 0; i < shader.stage_count(); ++i) outputs.push_back(Target::keep(written[i]));
        return outputs;
    });
}

} // namespace shaderkit
