#pragma once

#include <shaderkit/targets/text/binding_map.hpp>
#include <shaderkit/targets/wgsl/shader.hpp>

namespace shaderkit::wgsl_text {

/// Gives each resource a group and a binding of its own. As far as it can, that follows from the resource's own
/// binding, and so is the same in every stage.
class binding_plan {
public:
    explicit binding_plan(shader& owner)
        : s_(owner), map_(owner.ir.home().scratch(), owner.options.bindings), owners_(owner.ir.home().scratch()) {}

    /// Those that the input has choose before those that were added, and the used before the unused.
    void assign(std::span<const value> resources) {
        for (u32 round = 0; round <= last_round; ++round)
            for (const value variable : resources)
                if (round_of(variable) == round) place(variable);
    }

    binding_point source_of(value variable) const {
        const decorations& own = s_.notes.of(variable);
        if (own.binding == no_index) return {};
        return {own.set == no_index ? 0 : own.set, own.binding};
    }

private:
    static constexpr u32 push_constant_binding = 254, first_spare_binding = 128, last_round = 6;

    bool is_sampler(value variable) const {
        return s_.ir.globals[s_.pointee(variable).index()].code == op::type_sampler;
    }
    bool is_pushed(value variable) const {
        return s_.storage(variable) == spv::storage_class::push_constant || variable == s_.draw_bases;
    }

    u32 round_of(value variable) {
        const global_state& state = s_.state(variable);
        if (state.sampler_rank) return last_round;
        if (is_pushed(variable)) return 4;
        if ((state.element && state.element != no_index) || source_of(variable).binding == no_slot) return 5;
        return 2u * is_sampler(variable) + !state.is_used;
    }

    const value* owner_of(binding_point slot) { return owners_.find(u64{slot.set} << 32 | slot.binding); }

    binding_point wanted_by(value variable) {
        const global_state& state = s_.state(variable);
        if (state.sampler_rank) {
            const binding_point beside = s_.state(state.owner).slot;
            const bool follows_sampler = is_sampler(state.owner);
            return {beside.set,
                    beside.binding + s_.options.sampler_offset * (follows_sampler ? 1u : state.sampler_rank)};
        }
        if (is_pushed(variable)) {
            const binding_point given = map_.remapped({});
            return {given.set == no_slot ? 0 : given.set,
                    (given.binding == no_slot ? push_constant_binding : given.binding) + (variable == s_.draw_bases)};
        }
        if (source_of(variable).binding == no_slot) return {0, first_spare_binding};
        binding_point slot = map_.remapped(source_of(variable));
        // HLSL numbers its textures and its samplers apart, so the two often have one binding.
        if (const value* const other = owner_of(slot); other && is_sampler(variable) && !is_sampler(*other))
            slot.binding += s_.options.sampler_offset;
        return slot;
    }

    void place(value variable) {
        global_state& state = s_.state(variable);
        if (state.owner && s_.state(state.owner).is_omitted) return void(state.is_omitted = true);
        binding_point slot = wanted_by(variable);
        if (const value* const other = owner_of(slot)) {
            const bool is_first = !state.sampler_rank && (!state.element || state.element == no_index);
            if (is_first && !state.is_used && !is_sampler(variable) && source_of(*other) == source_of(variable))
                return void(state.is_omitted = true);
            if (is_first && is_remapped(variable, *other))
                s_.ir.home().fail(error_code::invalid_option, "two resources are at group ", slot.set, ", binding ",
                                  slot.binding);
            for (slot.binding = next_spare_; owner_of(slot);) next_spare_ = ++slot.binding;
        }
        owners_.insert(u64{slot.set} << 32 | slot.binding, variable);
        state.slot = slot;
    }

    /// Whether two resources meet only because the caller moved one.
    bool is_remapped(value variable, value other) const {
        if (is_pushed(variable)) return map_.remapped({}).binding != no_slot;
        return source_of(variable).binding != no_slot && source_of(variable) != source_of(other) &&
               !s_.options.bindings.empty();
    }

    shader& s_;
    text::binding_map map_;
    sparse_map<value> owners_;
    u32 next_spare_ = first_spare_binding;
};

} // namespace shaderkit::wgsl_text
