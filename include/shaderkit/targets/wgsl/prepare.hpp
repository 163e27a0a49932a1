#pragma once

// WGSL's list of repairs.

#include <shaderkit/targets/text/fast_math.hpp>
#include <shaderkit/targets/text/inline_references.hpp>
#include <shaderkit/targets/text/join_chains.hpp>
#include <shaderkit/targets/text/split_samplers.hpp>
#include <shaderkit/targets/text/stage_interface.hpp>
#include <shaderkit/targets/wgsl/barriers.hpp>
#include <shaderkit/targets/wgsl/descriptor_arrays.hpp>
#include <shaderkit/targets/wgsl/missing_operations.hpp>
#include <shaderkit/targets/wgsl/runtime_values.hpp>
#include <shaderkit/targets/wgsl/stored_access.hpp>

namespace shaderkit::wgsl_text {

class preparation {
public:
    explicit preparation(shader& prepared) : s_(prepared), ir_(prepared.ir) {}

    void run() {
        check_request();
        survey();
        inline_calls();
        read_globals();
        read_constants();
        store_initialisers();
        if (has_local_overrides_) local_overrides::run_on(s_);
        for (const u32 index : s_.functions) text::join_chains(ir_.functions[index].body);
        s_.repair(text::plain_forms(ir_, s_.twins, false));
        flatten_interface();
        if (s_.has_images) split_samplers();
        s_.repair(missing_operations(s_));
        find_uses();
        check_modes();
        if (descriptor_arrays(s_).run()) find_uses();
        stored_access(s_).run(writes_shared_memory_);
        fence_floats();
        if (has_barriers_) barrier_repair(s_, has_storage_atomics_).run();
        s_.splice(hide_constants{ir_});
    }

private:
    using enum spv::storage_class;

    template <class Visit>
    void for_each_inst(Visit&& visit) {
        for (const u32 index : s_.functions) {
            const shaderkit::function& owner = ir_.functions[index];
            for (const inst& each : owner.body.insts) visit(owner, each);
        }
    }

    void check_request() const {
        using enum spv::execution_model;
        if (s_.stage != vertex && s_.stage != fragment && s_.stage != gl_compute)
            s_.lacks("the stage ", text::name_of(spv::execution_model_names, static_cast<u32>(s_.stage)));
        if (s_.options.line_directives) ir_.home().fail(error_code::invalid_option, "WGSL has no line directives");
        if (!s_.options.fetches.empty()) ir_.home().fail(error_code::invalid_option, "WGSL has no framebuffer fetch");
    }

    void survey() {
        for_each_inst([&](const shaderkit::function&, const inst& each) {
            has_barriers_ |= each.code == op::control_barrier || each.code == op::memory_barrier;
            has_precise_ |= has(each.flags, inst_flags::precise);
            has_scalar_variables_ |= each.code == op::variable && ir_.info(ir_.info(each.type).element).lanes;
            s_.has_kills |= each.code == op::kill || each.code == op::terminate_invocation;
        });
    }

    /// Barriers are judged in SSA form and in one function, and only the entry point can end an invocation.
    void inline_calls() {
        const auto needs_entry = [&](const inst_list&, const inst& each) {
            return has_barriers_ || each.code == op::kill || each.code == op::terminate_invocation;
        };
        if (text::inline_references(
                ir_, s_.functions, [](const inst_list&, value) { return false; }, needs_entry))
            s_.find_functions();
        else if (has_barriers_ && has_scalar_variables_)
            vars_to_ssa::run(ir_, {});
    }

    void read_globals() {
        bool has_fast_math_modes = false;
        s_.read_globals(
            [&](spv::capability declared) { has_fast_math_modes |= declared == spv::capability::float_controls2; });
        if (!has_fast_math_modes) return;
        keeps_special_values_ = text::restate_fast_math(s_);
        has_precise_ = true;
    }

    bool needs_code(const inst_view& derived) {
        const auto is_unfit = [&](value arg) {
            return arg.is_global() && (s_.state(arg).is_local || s_.state(arg).is_late);
        };
        return derived.code == op::spec_constant_composite || !can_be_override(ir_, derived) ||
               std::any_of(derived.args.begin(), derived.args.end(), is_unfit);
    }

    void read_constants() {
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const inst& each = ir_.globals[at];
            const value self = value::global(at);
            if (each.code == op::spec_constant_op || each.code == op::spec_constant_composite)
                has_local_overrides_ |= s_.state(self).is_local = needs_code(ir_.globals.view(each));
            if (each.code == op::constant && ir_.info(each.type).scalar == scalar_kind::real) {
                const u64 infinity = text::infinity_bits(ir_.info(each.type).width);
                s_.state(self).is_late = (ir_.constant_bits(self) & infinity) == infinity;
            }
            if (each.code != op::constant_composite) continue;
            for (const value part : ir_.globals.args(each)) s_.state(self).is_late |= s_.state(part).is_late;
        }
    }

    /// Those of private variables that are not constant expressions in WGSL.
    void store_initialisers() {
        const auto is_late = [&](value variable) {
            if (s_.storage(variable) != private_ || ir_.global(variable).count < 2) return false;
            const value initial = ir_.globals.arg(variable.index(), 1);
            return !ir_.is_constant(initial) || s_.state(initial).is_late;
        };
        if (std::none_of(s_.variables.begin(), s_.variables.end(), is_late)) return;
        s_.prepend([&](builder& b) {
            for (const value variable : s_.variables) {
                if (!is_late(variable)) continue;
                b.store(variable, ir_.globals.arg(variable.index(), 1));
                ir_.globals[variable.index()].count = 1;
            }
        });
    }

    void flatten_interface() {
        const text::stage_interface stage(s_, s_.options, {.widens_varyings = s_.options.pad_varyings});
        s_.ports.copy_from(stage.ports);
        for (const text::stage_port& port : s_.ports) {
            if (port.is(spv::built_in::point_size) && !stage.only_stores_one(port))
                s_.lacks("point sizes other than 1");
            if (port.vertices) s_.lacks("per-vertex inputs");
            has_invariant_varying_ |= s_.stage == spv::execution_model::vertex && port.built_in == no_index &&
                                      port.has(spv::decoration::invariant);
        }
    }

    void split_samplers() {
        text::split_samplers splitting(s_, true);
        splitting.run();
        for (const text::split_samplers::added_sampler& each : splitting.added) {
            s_.state(each.variable).owner = each.source;
            s_.state(each.variable).sampler_rank = each.is_twin ? 2 : 1;
        }
    }

    void find_uses() {
        for (const value variable : s_.variables) s_.state(variable).is_used = false;
        for_each_inst([&](const shaderkit::function& owner, const inst& each) {
            if (each.code < op::access_chain || each.code > op::fwidth_coarse || !each.count) return;
            s_.has_derivatives |= ir_.info(each.code).is(trait::derivative);
            if (each.code == op::image_texel_pointer) s_.lacks("atomics on images");
            if (each.code == op::image_read || each.code == op::image_write)
                see_image_access(owner.body, each);
            else if (goes_through_pointer(each.code))
                see_access(owner, each);
        });
        for (const value variable : s_.variables) // A sampler's binding and name follow from its owner's.
            if (const global_state& state = s_.state(variable); state.owner && state.is_used)
                s_.state(state.owner).is_used = true;
        if (!s_.is_one_of_many) return;
        for (const value variable : s_.variables) s_.state(variable).is_omitted |= !s_.state(variable).is_used;
    }

    void see_access(const shaderkit::function& owner, const inst& each) {
        const value root = address_of(owner.body, owner.body.arg(each, 0)).root;
        if (!ir_.is_global(root, op::variable)) {
            const op source = ir_.def(owner.body, root).code;
            if (ir_.info(ir_.def(owner.body, root).type).storage() == physical_storage_buffer)
                s_.lacks("buffer device addresses");
            if (source != op::variable && source != op::param) s_.lacks("variable pointers");
            return;
        }
        global_state& state = s_.state(root);
        state.is_used = true;
        state.is_used_by_callee |= owner.self != s_.entry;
        if (each.code == op::load || each.code == op::array_length) return;
        state.is_written = true;
        if (s_.storage(root) == output || s_.storage(root) == private_) return;
        writes_shared_memory_ = true;
        if (s_.storage(root) == workgroup) return;
        has_storage_atomics_ |= each.code != op::store;
        see_side_effect();
    }

    void see_image_access(const inst_list& body, const inst& each) {
        global_state& state = s_.state(address_of(body, ir_.view(body, body.arg(each, 0)).arg(0)).root);
        (each.code == op::image_read ? state.is_read : state.is_written) = true;
        if (each.code == op::image_write) see_side_effect();
    }

    void see_side_effect() {
        if (s_.stage == spv::execution_model::vertex) s_.lacks("writes to memory in vertex shaders");
        has_side_effects_ = true;
    }

    bool has_port(spv::built_in which) const {
        return std::any_of(s_.ports.begin(), s_.ports.end(), [&](const auto& port) { return port.is(which); });
    }

    /// Whether the mode changes nothing for this shader, or is stated in the text.
    bool is_honoured(spv::execution_mode mode) const {
        using enum spv::execution_mode;
        switch (mode) {
        case origin_upper_left:
        case origin_lower_left:
        case depth_replacing:
        case depth_greater:
        case depth_less:
        case depth_unchanged:
        case local_size:
        case local_size_id:
        case fp_fast_math_default:
        case signed_zero_inf_nan_preserve:
        case subgroup_uniform_control_flow_khr: return true;
        case pixel_center_integer: return !has_port(spv::built_in::frag_coord);
        case early_fragment_tests:
            return !has_side_effects_ && !s_.has_kills && !s_.demotes && !has_port(spv::built_in::frag_depth) &&
                   !has_port(spv::built_in::sample_mask);
        default: return false;
        }
    }

    /// WGSL has `@invariant` only for the position, but precise arithmetic is invariant too.
    void fence_floats() {
        using enum fence_precise::reach;
        for (const value mode : s_.modes)
            keeps_special_values_ |= spv::execution_mode{ir_.globals.arg(mode.index(), 1).index()} ==
                                     spv::execution_mode::signed_zero_inf_nan_preserve;
        if (has_precise_ || has_invariant_varying_ || keeps_special_values_)
            fence_precise(s_, keeps_special_values_    ? special_values
                              : has_invariant_varying_ ? all_arithmetic
                                                       : precise)
                .run();
    }

    void check_modes() const {
        for (const value mode : s_.modes)
            if (const u32 number = ir_.globals.arg(mode.index(), 1).index(); !is_honoured(spv::execution_mode{number}))
                s_.lacks("the execution mode ", text::name_of(spv::execution_mode_names, number));
    }

    shader& s_;
    ir_module& ir_;
    bool has_barriers_ = false, has_precise_ = false, has_scalar_variables_ = false, has_local_overrides_ = false;
    bool has_invariant_varying_ = false, has_side_effects_ = false, has_storage_atomics_ = false;
    bool writes_shared_memory_ = false, keeps_special_values_ = false;
};

} // namespace shaderkit::wgsl_text
