#pragma once

#include <shaderkit/link/boundary.hpp>
#include <shaderkit/link/interface_rewriter.hpp>
#include <shaderkit/link/link_options.hpp>
#include <shaderkit/link/payload_constants.hpp>
#include <shaderkit/link/tessellator_modes.hpp>
#include <shaderkit/link/unread_members.hpp>
#include <shaderkit/pipeline.hpp>

// Constants and duplicates flow forwards through a pipeline, and the need for a value flows backwards. So one pass from
// the first interface to the last propagates, leaving variables where they are, and one pass back removes and packs.
// The optimiser runs on each stage that changed before the next interface is looked at, which makes both cascade.

namespace shaderkit {
namespace linking {

class linker {
public:
    linker(std::span<ir_module* const> modules, const link_options& chosen, const build_settings& settings)
        : home_(modules[0]->home()), stages_(ordered_stages(modules, chosen.separable)), level_(chosen.level),
          settings_(chosen.level == opt_level::none ? build_settings{} : settings),
          // Unless another program follows, nothing reads the outputs of a last stage before the rasteriser.
          writers_(stages_.size() - (chosen.separable || stages_.back().kind == stage_kind::fragment)),
          may_move_(chosen.packs) {}

    link_savings run() {
        measure(saved_.instructions.before, saved_.locations.before);
        for (u32 i = 1; i < stages_.size(); ++i) {
            if (stages_[i].kind != stage_kind::evaluation) continue;
            share_tessellator_modes(stages_[i - 1], stages_[i]);
            share_tessellator_modes(stages_[i], stages_[i - 1]);
        }
        // The last interface propagates on the way back.
        for (u32 i = 0; i + 1 < writers_; ++i) home_.with_scratch([&] { link(i, false); });
        for (u32 i = writers_; i-- > 0;) home_.with_scratch([&] { link(i, true); });
        measure(saved_.instructions.after, saved_.locations.after);
        return saved_;
    }

private:
    void measure(u32& instructions, u32& locations) {
        home_.with_scratch([&] {
            for (const stage& each : stages_)
                each.for_each_function([&](u32 index) { instructions += each.ir->functions[index].body.size(); });
            for (u32 i = 0; i < writers_; ++i)
                locations += stage_interface(stages_[i], spv::storage_class::output).count_locations();
        });
    }

    void optimise(const stage& changed) const {
        if (level_ == opt_level::none) remove_dead_code::run(*changed.ir, settings_);
        run_level(*changed.ir, level_, settings_);
    }

    void link(u32 index, bool packs) {
        const stage& writer = stages_[index];
        const stage* const reader = index + 1 < stages_.size() ? &stages_[index + 1] : nullptr;
        if (writer.kind == stage_kind::task) {
            const u32 constants = payload_constants(writer, *reader).propagate(settings_);
            saved_.constants += constants;
            if (constants) optimise(*reader);
        } else {
            boundary first(writer, reader);
            // What the reader learns may leave it needing less, so packing waits for a second look.
            const bool propagates = first.constants || first.duplicates;
            if (propagates || packs) apply(first, !propagates);
            if (propagates && packs) {
                boundary second(writer, reader);
                apply(second, true);
            }
        }
        if (packs && reader && unread_members(writer, *reader).drop_stores()) optimise(writer);
    }

    void apply(boundary& plan, bool packs) {
        if (packs && may_move_) plan.pack();
        plan.settle();
        saved_.constants += plan.constants;
        saved_.duplicates += plan.duplicates;
        if (interface_rewriter(plan.outputs, plan.pieces).rewrite(settings_)) optimise(plan.outputs.owner);
        if (interface_rewriter(plan.inputs, plan.pieces).rewrite(settings_) && (plan.constants || plan.duplicates))
            optimise(plan.inputs.owner);
    }

    workspace& home_;
    arena_vector<stage> stages_;
    opt_level level_;
    build_settings settings_;
    u32 writers_; ///< How many stages have outputs to link.
    bool may_move_;
    link_savings saved_;
};

} // namespace linking

/// Checks and optimises the interfaces between modules of one workspace, inside `workspace::attempt`. They come in any
/// order, each with one entry point, and should be optimised already; specialisation constants may be open. Of the
/// options, only `separable`, `pins`, `packs` and `level` count here.
SHADERKIT_API link_savings link_modules(std::span<ir_module* const> modules, const link_options& chosen = {},
                                        const build_settings& settings = default_settings);

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/link/link_modules-inl.hpp>
#endif
