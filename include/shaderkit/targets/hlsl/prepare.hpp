#pragma once

// HLSL's list of repairs, and the decisions about variables that they depend on.

#include <shaderkit/lower/explicit_io.hpp>
#include <shaderkit/targets/hlsl/hull_phases.hpp>
#include <shaderkit/targets/hlsl/mesh_outputs.hpp>
#include <shaderkit/targets/hlsl/missing_operations.hpp>
#include <shaderkit/targets/hlsl/single_jumps.hpp>
#include <shaderkit/targets/hlsl/stage_modes.hpp>
#include <shaderkit/targets/hlsl/zero_sums.hpp>
#include <shaderkit/targets/text/byte_addresses.hpp>
#include <shaderkit/targets/text/fast_math.hpp>
#include <shaderkit/targets/text/inline_references.hpp>
#include <shaderkit/targets/text/join_chains.hpp>
#include <shaderkit/targets/text/stage_interface.hpp>

namespace shaderkit::hlsl_text {

/// The kit's `lower_explicit_io` as a repair, for storage buffers alone.
class address_storage {
public:
    explicit address_storage(shader& owner) : s_(owner), lowering_(owner.ir) {}

    bool matches(const inst_list& body, const inst& each) const {
        if (each.code == op::variable || !lowering::memory_lowering::matches.contains(each.code)) return false;
        const value root = address_of(body, body.arg(each, 0)).root;
        return root.is_global() && s_.state(root).shape == form::bytes;
    }
    value rewrite(builder& b, const inst_view& each) { return lowering_.rewrite(b, each); }

private:
    struct formats : default_address_formats {
        static constexpr address_format uniform = address_format::keep, push_constant = address_format::keep,
                                        buffer_address = address_format::keep, shared = address_format::keep,
                                        scratch = address_format::keep;
    };

    shader& s_;
    lower_explicit_io<formats> lowering_;
};

class preparation {
public:
    explicit preparation(shader& prepared) : s_(prepared), ir_(prepared.ir) {}

    void run() {
        if (!s_.options.fetches.empty()) s_.lacks("framebuffer fetch");
        stage_modes(s_).require_stage();
        for (const value listed : s_.listed()) s_.state(listed).is_listed = true;
        inline_calls();
        read_globals();
        for (const u32 index : s_.functions) text::join_chains(ir_.functions[index].body);
        s_.repair(text::plain_forms(ir_, s_.twins, false));
        keep_special_floats();

        s_.ports = text::stage_interface(s_, s_.options, {.packs_distances = true, .keeps_signed_inputs = true}).ports;
        split_samplers();
        classify_variables();
        store_initialisers();
        const auto needs_split = [&](const inst_list& body, value pointer) { return !is_whole(body, pointer); };
        if (splits_) s_.repair(text::split_places(ir_, needs_split, longest_unrolled));
        if (has_storage_) address_buffers();
        if (s_.stage == stage::tessellation_control) {
            hull_phases(s_).run();
            if (s_.phases.size() > 1) s_.repair(text::plain_forms(ir_, s_.twins, false));
        }
        missing_operations(s_).run();
        if (s_.is_mesh()) mesh_outputs(s_).run();
        for (u32 at = 0; s_.is_for_fxc() && at < s_.functions.size(); ++at)
            single_jumps::apply(ir_, ir_.functions[s_.functions[at]]);
    }

private:
    using enum spv::storage_class;

    /// A longer array is copied to or from a buffer in a loop.
    static constexpr u32 longest_unrolled = 64;

    void inline_calls() {
        const auto needs_entry = [&](const inst_list&, const inst& each) {
            return !s_.allows_calls() || each.code == op::kill || each.code == op::terminate_invocation;
        };
        if (text::inline_references(
                ir_, s_.functions, [](const inst_list&, value) { return false; }, needs_entry))
            s_.find_functions();
        if (!s_.allows_calls() && s_.functions.size() > 1)
            ir_.home().fail(error_code::limit_exceeded,
                            "HLSL needs this stage in one function, and it is too large to inline");
    }

    void read_globals() {
        s_.read_globals([&](spv::capability declared) {
            using enum spv::capability;
            if (declared == untyped_pointers_khr) s_.lacks("variable and untyped pointers");
            has_fast_math_modes_ |= declared == float_controls2;
        });
        if (s_.has_addresses) refuse_addresses();

        stage_modes(s_).check();
    }

    /// Before any repair fails on them in other words.
    void refuse_addresses() const {
        for (const u32 index : s_.functions)
            for (const inst& each : ir_.functions[index].body.insts)
                if (ir_.info(each.type).kind == type_kind::pointer &&
                    ir_.info(each.type).storage() == physical_storage_buffer)
                    s_.lacks("buffer device addresses");
    }

    /// `precise` is also what keeps signed zeros, infinities and NaNs.
    void keep_special_floats() {
        u32 widths = has_fast_math_modes_ ? text::restate_fast_math(s_) : 0;
        if (s_.find_mode(spv::execution_mode::signed_zero_inf_nan_preserve)) widths |= ir_.floats.bit_exact;
        s_.keeps_special_floats = widths != 0;
        if (widths && s_.is_for_fxc()) s_.repair(zero_sums{ir_});
        for (u32 at = 0; widths && at < s_.functions.size(); ++at)
            for (inst& each : ir_.functions[s_.functions[at]].body.insts)
                if (ir_.info(each.code).is_alu() && ir_.info(each.type).scalar == scalar_kind::real &&
                    (ir_.info(each.type).width & widths))
                    each.flags |= inst_flags::precise;
    }

    void split_samplers() {
        if (s_.has_images) s_.samplers.split_variables();
        for (const text::split_samplers::added_sampler& each : s_.samplers.added) {
            s_.state(each.variable).origin = each.source;
            s_.state(each.variable).is_twin = each.is_twin;
        }
    }

    // Variables

    void classify_variables() {
        text::flatten_blocks flattening(ir_, s_.notes, true);
        sparse_map<value> storage_by_binding(s_.memory());
        u32 shared_blocks = 0;
        for (const value variable : s_.variables) {
            const spv::storage_class storage = s_.storage(variable);
            const type_info& held = ir_.info(s_.pointee(variable));
            if (storage == atomic_counter) s_.lacks("atomic counters");
            if (storage == workgroup && held.is(type_flags::block) && ++shared_blocks > 1)
                s_.lacks("overlapping blocks of shared memory");
            if (storage == uniform || storage == storage_buffer || storage == push_constant ||
                storage == shader_record_buffer_khr) {
                if (ir_.info(text::without_arrays(ir_, s_.pointee(variable))).kind != type_kind::structure)
                    ir_.home().fail(error_code::invalid_input, "a buffer is not a struct");
                const bool is_nested = held.kind == type_kind::array && ir_.info(held.element).kind == type_kind::array;
                if (is_nested && (s_.is_storage_buffer(variable) || held.is(type_flags::unsized) || !held.count))
                    s_.lacks("arrays of arrays of storage buffers, or of an unknown number of buffers");
                s_.is_storage_buffer(variable) ? classify_storage(variable, storage_by_binding)
                                               : classify_constants(variable, flattening);
            } else if (storage >= callable_data_khr && held.kind != type_kind::structure) {
                s_.state(variable).shape = form::wrapped;
            }
            if (storage == uniform_constant && s_.has_vulkan_memory) s_.state(variable).is_coherent = true;
        }
        if (flattening.is_needed()) s_.repair(flattening);
    }

    void classify_constants(value variable, text::flatten_blocks& flattening) {
        const type_id block = text::without_arrays(ir_, s_.pointee(variable));
        const bool is_array = block != s_.pointee(variable);
        if (!(is_array ? s_.layouts.fits_as_struct(block) : s_.layouts.fits_as_members(block)))
            flattening.to_words(variable, false, true);
        s_.state(variable).shape = is_array ? form::constant_buffer : form::members;
        splits_ = true;
    }

    /// Bytes have no types, so the buffers at one binding are one.
    void classify_storage(value variable, sparse_map<value>& by_binding) {
        const decorations& own = s_.notes.of(variable);
        const type_id whole = s_.pointee(variable), block = text::without_arrays(ir_, whole);
        u64 all_marks = ~u64{0}, any_marks = own.marks;
        for (u32 member = 0; member < ir_.info(block).count; ++member) {
            all_marks &= s_.notes.of_member(block, member).marks;
            any_marks |= s_.notes.of_member(block, member).marks;
        }
        const u64 key = u64{own.set} << 32 | own.binding;
        const value* const first = own.binding == no_index ? nullptr : by_binding.find(key);
        const auto length_of = [&](type_id type) {
            return type == text::without_arrays(ir_, type) ? no_index : ir_.info(type).count;
        };
        const value origin = first && length_of(s_.pointee(*first)) == length_of(whole) ? *first : value();
        if (!first) by_binding.insert(key, variable);
        s_.state(variable).shape = form::bytes;
        s_.state(variable).origin = origin;
        variable_state& declared = s_.state(origin ? origin : variable);
        declared.is_written |= s_.options.read_only_as_uav ||
                               !((own.marks | all_marks) & decorations::mark_of(spv::decoration::non_writable));
        declared.is_coherent |= (any_marks & (decorations::mark_of(spv::decoration::coherent) |
                                              decorations::mark_of(spv::decoration::volatile_))) != 0;
        s_.state(variable).is_written = declared.is_written;
        has_storage_ = true;
        splits_ = true;
    }

    bool is_whole(const inst_list& body, value pointer) {
        const type_id type = ir_.info(ir_.def(body, pointer).type).element;
        if (!ir_.info(type).is_aggregate()) return true;
        const auto [root, path] = address_of(body, pointer);
        const form shape = root.is_global() ? s_.state(root).shape : form::plain;
        if (shape == form::bytes)
            return lowering::is_splittable(ir_, type) && ir_.info(type).leaves <= longest_unrolled;
        if (shape != form::members && shape != form::constant_buffer) return true;
        const type_id inner = text::without_arrays(ir_, type);
        const bool is_block = path.empty() || inner == text::without_arrays(ir_, s_.pointee(root));
        return !is_block && (ir_.info(inner).kind != type_kind::structure || s_.layouts.is_plain(inner));
    }

    /// Shared memory has no initialisers, and a hull shader's functions run several invocations.
    void store_initialisers() {
        const auto is_stored = [&](value variable) {
            return ir_.global(variable).count > 1 &&
                   (s_.storage(variable) == workgroup || s_.state(variable).shape == form::wrapped ||
                    (s_.storage(variable) == private_ && s_.stage == stage::tessellation_control));
        };
        if (std::none_of(s_.variables.begin(), s_.variables.end(), is_stored)) return;
        text::rebuild(ir_, s_.entry_function(), [&](builder& b) {
            constexpr u32 workgroup_scope = 2;
            for (const value variable : s_.variables) {
                if (!is_stored(variable)) continue;
                b.store(variable, ir_.globals.arg(variable.index(), 1));
                ir_.globals[variable.index()].count = 1;
            }
            const value scope = ir_.uint_constant(workgroup_scope);
            if (s_.has_workgroups())
                b.emit(op::control_barrier, {}, {scope, scope, ir_.uint_constant(semantics::shared)});
            copy_sweep(b).run(s_.entry_function().body);
        });
    }

    void address_buffers() {
        s_.repair(address_storage(s_));
        for (const u32 index : s_.functions) {
            inst_list& body = ir_.functions[index].body;
            for (inst& each : body.insts) {
                // As a handle it gets no variable, and is spelt out at each access.
                if (each.code == op::buffer_index) each.type = ir_.global(body.arg(each, 0)).type;
                if (!is_memory_access(each.code)) continue;
                const memory_access access(body.view(each));
                const value variable = body.arg(access.buffer.index(), 0), origin = s_.state(variable).origin;
                variable_state& declared = s_.state(origin ? origin : variable);
                declared.is_coherent |= has(access.access, access_flags::scoped | access_flags::is_volatile);
                declared.is_written |= each.code == op::store_memory ||
                                       (each.code == op::atomic_memory && access.kind != atomic_kind::load);
            }
        }
    }

    shader& s_;
    ir_module& ir_;
    bool has_fast_math_modes_ = false, has_storage_ = false, splits_ = false;
};

} // namespace shaderkit::hlsl_text
