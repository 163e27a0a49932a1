#pragma once

// Metal's list of repairs, and the decisions about variables that they depend on.

#include <shaderkit/lower/returns.hpp>
#include <shaderkit/targets/msl/repairs.hpp>
#include <shaderkit/targets/msl/variable_pointers.hpp>
#include <shaderkit/targets/text/byte_addresses.hpp>
#include <shaderkit/targets/text/defer_discard.hpp>
#include <shaderkit/targets/text/fast_math.hpp>
#include <shaderkit/targets/text/inline_references.hpp>
#include <shaderkit/targets/text/join_chains.hpp>
#include <shaderkit/targets/text/plain_forms.hpp>
#include <shaderkit/targets/text/stage_interface.hpp>

namespace shaderkit::msl_text {

class preparation {
public:
    explicit preparation(shader& prepared) : s_(prepared), ir_(prepared.ir) {}

    text::stage_interface run() {
        require_stage();
        variable_pointers(s_).run();
        const auto passes = [&](const inst_list& body, value handle) {
            return is_ray_query(ir_.def(body, handle).type);
        };
        if (text::inline_references(ir_, s_.functions, passes,
                                    [&](const inst_list& body, const inst& each) { return needs_entry(body, each); }))
            s_.find_functions();
        read_globals();
        for (const u32 index : s_.functions) text::join_chains(ir_.functions[index].body);
        s_.repair(text::plain_forms(ir_, s_.twins, false));
        s_.repair(metal_repairs(s_));
        if (s_.has_addresses) compute_addresses();
        split_samplers();
        const text::stage_interface io(
            s_, s_.options,
            {.merges_varyings = s_.options.widen_varyings, .widens_varyings = s_.options.widen_varyings});
        if (s_.has_workgroups()) zero_shared_memory();
        find_uses();
        if (demotes_) defer_discard();
        plan_layouts();
        split_copies();
        if (s_.is_mesh()) lower_returns::run(ir_, {}); // Its outputs are handed over after a barrier.
        return io;
    }

private:
    using enum spv::storage_class;

    template <class... Parts>
    [[noreturn]] void refuse(const Parts&... parts) const {
        ir_.home().fail(error_code::unsupported, parts...);
    }

    void require_stage() {
        using enum spv::execution_model;
        switch (s_.stage) {
        case vertex:
        case fragment:
        case gl_compute: return;
        case task_ext:
        case mesh_ext: return s_.language.require(features::mesh_stages);
        case tessellation_control:
        case tessellation_evaluation: refuse("MSL output lacks tessellation");
        case geometry: refuse("Metal lacks geometry shaders");
        case task_nv:
        case mesh_nv: refuse("MSL output lacks NVIDIA's mesh shaders");
        default: refuse("Metal lacks ", s_.is_ray_stage() ? "ray tracing pipelines" : "this stage");
        }
    }

    bool is_ray_query(type_id pointer) const {
        if (ir_.info(pointer).kind != type_kind::pointer) return false;
        const inst_view held = ir_.globals.view(text::without_arrays(ir_, ir_.info(pointer).element).index());
        return held.code == op::type_opaque && held.arg(0).index() == spv::op_type_ray_query_khr;
    }

    /// Only a `return` from the entry point ends an invocation, and arrays of resources have no one type to be passed
    /// as.
    bool needs_entry(const inst_list& body, const inst& each) const {
        if (each.code == op::access_chain) return s_.is_descriptor_array(body.arg(each, 0));
        return each.code == op::kill || each.code == op::terminate_invocation || each.code == op::emit_mesh_tasks;
    }

    void read_globals() {
        bool has_fast_math = false;
        s_.read_globals([&](spv::capability declared) {
            has_fast_math |= declared == spv::capability::float_controls2;
            if (declared == spv::capability::untyped_pointers_khr || declared == spv::capability::descriptor_heap_ext)
                refuse("MSL output lacks untyped pointers and descriptor heaps");
        });
        const auto is_address = [&](value variable) { return bool(s_.state(variable).addressed); };
        s_.variables.truncate(static_cast<u32>(std::remove_if(s_.variables.begin(), s_.variables.end(), is_address) -
                                               s_.variables.begin()));
        for (const value variable : s_.variables)
            if (s_.is_descriptor_array(variable) &&
                ir_.info(ir_.info(s_.pointee(variable)).element).kind == type_kind::array)
                refuse("Metal lacks arrays of arrays of resources");
        s_.keeps_special_floats = (has_fast_math && text::restate_fast_math(s_)) ||
                                  s_.find_mode(spv::execution_mode::signed_zero_inf_nan_preserve);
        if (s_.find_mode(spv::execution_mode::xfb)) refuse("Metal lacks transform feedback");
        if (s_.find_mode(spv::execution_mode::rounding_mode_rtz)) refuse("Metal lacks rounding towards zero");
        const value* const preserved = s_.find_mode(spv::execution_mode::denorm_preserve);
        if (preserved && ir_.literal_word(*preserved) == 32) refuse("Metal lacks 32-bit denormals");
    }

    void compute_addresses() {
        text::compute_addresses sums(ir_, s_.notes);
        for (const u32 index : s_.functions) sums.copy_escaping_chains(ir_.functions[index]);
        s_.repair(sums);
    }

    void split_samplers() {
        if (s_.has_images) s_.samplers.split_variables();
        for (const text::split_samplers::added_sampler& each : s_.samplers.added)
            s_.state(each.variable).combined_with = each.source;
    }

    /// Every invocation stores the same zeros, and then they meet.
    void zero_shared_memory() {
        const auto is_zeroed = [&](value variable) {
            return s_.storage(variable) == workgroup && ir_.global(variable).count > 1;
        };
        if (std::none_of(s_.variables.begin(), s_.variables.end(), is_zeroed)) return;
        shaderkit::function& entry = ir_.functions[ir_.function_index(s_.entry)];
        text::rebuild(ir_, entry, [&](builder& b) {
            for (const value variable : s_.variables)
                if (is_zeroed(variable)) b.store(variable, ir_.globals.arg(variable.index(), 1));
            const value scope = ir_.uint_constant(ordering::workgroup);
            b.emit(op::control_barrier, {}, {scope, scope, ir_.uint_constant(ordering::threadgroup)});
            copy_sweep(b).run(entry.body);
        });
    }

    // Uses

    void find_uses() {
        for (const u32 index : s_.functions) {
            const inst_list& body = ir_.functions[index].body;
            for (const inst& each : body.insts)
                if (each.code >= op::load && each.code <= op::image_write)
                    see_use(body, each);
                else if (each.code == op::opaque || each.code == op::call)
                    for (const value arg : body.args(each)) see_mention(body, arg);
        }
        for (const value variable : s_.variables) {
            const decorations& own = s_.notes.of(variable);
            const type_id block = text::without_arrays(ir_, s_.pointee(variable));
            decorations any = own;
            for (u32 member = 0; ir_.info(block).is(type_flags::has_volatile) && member < ir_.info(block).count;
                 ++member)
                any.marks |= s_.notes.of_member(block, member).marks;
            global_state& state = s_.state(variable);
            state.is_volatile |= any.has(spv::decoration::volatile_);
            state.is_coherent |=
                state.is_volatile || own.has(spv::decoration::coherent) || ir_.info(block).is(type_flags::has_volatile);
            s_.has_coherence |= state.is_coherent && s_.storage(variable) != workgroup;
        }
        s_.has_coherence |= s_.has_addresses;
        keep_aliases_in_order();
    }

    /// Metal assumes that buffers do not overlap, and C++ that different types do not. `volatile` overrules both.
    void keep_aliases_in_order() {
        struct binding_use {
            u32 users = 0;
            bool is_written = false;
        };
        sparse_map<binding_use> bindings(ir_.home().scratch());
        for (const bool has_counted : {false, true})
            for (const value variable : s_.variables) {
                global_state& state = s_.state(variable);
                if (!state.is_used || !s_.is_storage_buffer(variable)) continue;
                const decorations& own = s_.notes.of(variable);
                const u64 key = u64{own.set} << 32 | own.binding;
                binding_use& use = bindings.find(key) ? *bindings.find(key) : bindings.insert(key, {});
                if (!has_counted)
                    ++use.users, use.is_written |= state.is_written;
                else if (own.has(spv::decoration::aliased) || (use.users > 1 && use.is_written))
                    state.is_coherent = state.is_volatile = true;
            }
    }

    void see_mention(const inst_list& body, value pointer) {
        if (const value root = address_of(body, pointer).root; ir_.is_global(root, op::variable))
            s_.state(root).is_used = true;
    }

    void see_use(const inst_list& body, const inst& each) {
        if (each.code == op::demote_to_helper_invocation) demotes_ = true;
        if (!each.count || each.code == op::image_sparse_texels_resident) return;
        value pointer = body.arg(each, 0);
        if (each.code >= op::image_query_size_lod) {
            if (!s_.has_images) ir_.home().fail(error_code::invalid_input, "an image is expected");
            if (shader::takes_sampler(each.code)) s_.state(s_.sampler_of(body, pointer).root).is_used = true;
            const bool is_stored_image =
                each.code == op::image_write || text::image_access::without_sparseness(each.code) == op::image_read;
            if (!is_stored_image || ir_.def(body, pointer).code != op::load) return;
            pointer = ir_.view(body, pointer).arg(0);
        }
        const value root = address_of(body, pointer).root;
        if (!ir_.is_global(root, op::variable)) return;
        const value buffer = s_.state(root).addressed;
        global_state& state = s_.state(buffer ? buffer : root);
        const bool is_exchanged = is_atomic(each.code) || each.code == op::image_texel_pointer;
        state.is_used = true;
        state.is_written |= is_exchanged || each.code == op::store || each.code == op::image_write;
        state.is_read |= is_exchanged || (each.code >= op::image_query_size_lod && each.code != op::image_write);
        state.needs_size |= each.code == op::array_length;
        state.is_interpolant |= each.code >= op::interpolate_at_centroid && each.code <= op::interpolate_at_offset;
        if (s_.has_vulkan_memory) see_ordering(body.view(each), state);
    }

    /// The Vulkan memory model marks accesses, and Metal variables.
    void see_ordering(const inst_view& access, global_state& state) const {
        constexpr u32 is_volatile = 0x1, available_or_visible = 0x18, non_private = 0x20;
        if (text::is_image_access(access.code))
            return void(state.is_coherent |= text::image_access(ir_, access).is_coherent);
        const u32 mask_at = access.code == op::store ? 2 : 1;
        if (access.code > op::store || access.count() <= mask_at) return;
        const u32 mask = ir_.literal_word(access.arg(mask_at));
        state.is_volatile |= (mask & is_volatile) != 0;
        state.is_coherent |= (mask & (available_or_visible | non_private)) != 0;
    }

    /// `discard_fragment` may end the invocation before 2.3, and some GPUs let it go on writing memory.
    void defer_discard() {
        text::defer_discard deferral(ir_);
        s_.variables.push_back(s_.demoted = deferral.flag);
        s_.repair(deferral);
    }

    // Memory

    bool is_possible(value root, type_id pointer) { return s_.layouts.is_possible(s_.stored_root(root, pointer)); }

    void add_roots() {
        s_.layouts.reset();
        for (const value variable : s_.variables)
            if (const type_id pointer = ir_.global(variable).type; s_.is_stored(pointer))
                s_.layouts.add_root(s_.stored_root(variable, pointer));
        for (u32 at = 1; s_.has_addresses && at < ir_.globals.size(); ++at) {
            const type_id pointer(value::global(at));
            if (ir_.globals[at].code == op::type_pointer && ir_.info(pointer).storage() == physical_storage_buffer)
                s_.layouts.add_root(s_.stored_root({}, pointer));
        }
        s_.layouts.plan();
    }

    /// A block whose members lie in each other's padding becomes an array of words.
    void plan_layouts() {
        add_roots();
        text::flatten_blocks flattening(ir_, s_.notes);
        for (const value variable : s_.variables) {
            if (!shader::is_block_storage(s_.storage(variable))) continue;
            if (ir_.info(text::without_arrays(ir_, s_.pointee(variable))).kind != type_kind::structure)
                ir_.home().fail(error_code::invalid_input, "a buffer is not a struct");
            if (!is_possible(variable, ir_.global(variable).type))
                flattening.to_words(variable, s_.is_storage_buffer(variable), false);
        }
        if (!flattening.is_needed()) return;
        s_.repair(flattening);
        add_roots();
    }

    void split_copies() {
        constexpr u32 longest_unrolled = 16;
        const auto needs_split = [&](const inst_list& body, value pointer) {
            const type_id type = ir_.def(body, pointer).type;
            const type_info& held = ir_.info(ir_.info(type).element);
            if (held.kind == type_kind::scalar || !s_.is_stored(type)) return false;
            if (held.is_aggregate()) return true;
            const storage_layouts::destination end = s_.destination_of(body, pointer);
            return end.is_scattered || (held.kind == type_kind::matrix && !s_.layouts.is_native_matrix(end.at));
        };
        s_.repair(text::split_places(ir_, needs_split, longest_unrolled));
    }

    shader& s_;
    ir_module& ir_;
    bool demotes_ = false;
};

} // namespace shaderkit::msl_text
