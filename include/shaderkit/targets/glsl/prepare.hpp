#pragma once

// GLSL's list of repairs, and the decisions about variables that they depend on.

#include <shaderkit/targets/glsl/interlock.hpp>
#include <shaderkit/targets/glsl/shader.hpp>
#include <shaderkit/targets/text/byte_addresses.hpp>
#include <shaderkit/targets/text/combine_samplers.hpp>
#include <shaderkit/targets/text/defer_discard.hpp>
#include <shaderkit/targets/text/fast_math.hpp>
#include <shaderkit/targets/text/inline_references.hpp>
#include <shaderkit/targets/text/plain_forms.hpp>

namespace shaderkit::glsl_text {

/// GLSL computes at the precision of the operands, SPIR-V at that of the result. Arithmetic that is not relaxed
/// therefore gets a copy of a relaxed operand, which the printer makes a highp variable.
struct widen_operands {
    const ir_module& ir;

    bool matches(const inst_list& body, const inst& each) const {
        const bool computes = ir.info(each.code).is_alu() ||
                              (each.code >= op::matrix_times_scalar && each.code <= op::su_dot_acc_sat) ||
                              each.code == op::bitcast;
        if (!computes || has(each.flags, inst_flags::relaxed) || ir.info(each.type).scalar == scalar_kind::boolean)
            return false;
        const operand_list args = body.args(each);
        return std::any_of(args.begin(), args.end(), [&](value arg) { return is_relaxed(body, arg); });
    }

    value rewrite(builder& b, const inst_view& each) const {
        value args[4];
        for (u32 i = 0; i < each.count(); ++i)
            args[i] =
                is_relaxed(b.code, each.arg(i)) ? b.emit(op::copy, b.type_of(each.arg(i)), {each.arg(i)}) : each.arg(i);
        return b.emit({each.code, each.type, {args, each.count()}, each.extras});
    }

    static bool is_relaxed(const inst_list& body, value v) {
        return v.is_local() && has(body[v.index()].flags, inst_flags::relaxed);
    }
};

/// GLSL ES interpolates an input or an element of an array of them, but not a lane or a member.
struct interpolate_whole_vectors {
    const ir_module& ir;

    bool matches(const inst_list& body, const inst& each) const {
        return each.code >= op::interpolate_at_centroid && each.code <= op::interpolate_at_offset &&
               ir.def(body, body.arg(each, 0)).code == op::access_chain;
    }

    value rewrite(builder& b, const inst_view& each) const {
        const address place = address_of(b.code, each.arg(0));
        type_id holder = b.shape_of(place.root).element;
        for (const value index : place.path.first(place.path.size() - 1))
            holder = ir.part_type(
                holder, ir.info(holder).kind == type_kind::structure ? static_cast<u32>(ir.constant_bits(index)) : 0);
        if (ir.info(holder).kind != type_kind::vector) return {};
        const value lane = place.path.back();
        const value args[] = {place.path.size() == 1
                                  ? place.root
                                  : text::extend_chain(b, place.root, place.path.first(place.path.size() - 1), holder),
                              each.args.back()};
        const value whole = b.emit({each.code, holder, {args, each.count()}, each.extras});
        return b.emit(op::extract_dynamic, each.type, {whole, lane});
    }
};

class preparation {
public:
    explicit preparation(shader& prepared) : s_(prepared), ir_(prepared.ir) {}

    void run() {
        if (!s_.options.entry_name.empty() && s_.options.entry_name != "main")
            ir_.home().fail(error_code::invalid_option, "GLSL's entry point is always named main");
        for (const value listed : s_.listed()) s_.state(listed).is_listed = true;
        if (text::inline_references(
                ir_, s_.functions, [&](const inst_list& body, value handle) { return passes(body, handle); },
                [&](const inst_list&, const inst& each) { return needs_main(each); }))
            s_.find_functions();
        read_globals();
        s_.repair(text::plain_forms(ir_, s_.twins, !s_.language.is_es));
        if (has_fast_math_modes_) s_.special_float_widths = text::restate_fast_math(s_);
        s_.is_all_interlocked = has_interlock_ && widen_interlock{ir_}.is_needed(s_.functions);
        if (s_.is_all_interlocked) s_.repair(widen_interlock{ir_});
        if (s_.language.is_es && s_.stage == spv::execution_model::fragment) s_.repair(interpolate_whole_vectors{ir_});
        if (s_.has_addresses) compute_addresses();
        flatten_blocks();
        if (s_.has_images) combine_samplers();
        if (s_.demotes && !s_.language.is_vulkan) {
            text::defer_discard deferral(ir_);
            s_.variables.push_back(s_.demoted = deferral.flag);
            s_.repair(deferral);
        }
        for (const value variable : s_.variables) classify(variable);
        store_initialisers();
        s_.repair(text::split_accesses(ir_, [&](value root, spv::storage_class storage, std::size_t depth,
                                                type_id type) { return is_whole(root, storage, depth, type); }));
        s_.uses_mediump = s_.options.mediump && (s_.language.is_es || s_.language.is_vulkan) && has_relaxed_precision();
        if (s_.uses_mediump) s_.repair(widen_operands{ir_});
    }

private:
    using enum spv::storage_class;

    /// A storage image's qualifiers, and the sampler that goes with a texture, would have to be those of the argument.
    bool passes(const inst_list& body, value handle) const {
        const inst& source = ir_.def(body, handle);
        const type_info& given = ir_.info(source.type);
        const type_id type = text::without_arrays(ir_, given.kind == type_kind::pointer ? given.element : source.type);
        if (source.code == op::sampled_image || source.code == op::image || source.code == op::copy) return false;
        if (given.kind == type_kind::pointer && given.storage() != uniform_constant) return false;
        switch (ir_.globals[type.index()].code) {
        case op::type_sampled_image: return ir_.globals.arg(ir_.globals.arg(type.index(), 0).index(), 2).index() != 2;
        case op::type_image: return s_.language.is_vulkan && !text::image_type(ir_, type).is_storage;
        case op::type_sampler: return s_.language.is_vulkan;
        default: return true;
        }
    }

    bool needs_main(const inst& each) const {
        return each.code == op::control_barrier && s_.stage == spv::execution_model::tessellation_control;
    }

    void read_globals() {
        s_.read_globals([&](spv::capability declared) {
            using enum spv::capability;
            s_.has_nv_rays |= declared == ray_tracing_nv;
            s_.has_nv_meshes |= declared == mesh_shading_nv;
            has_fast_math_modes_ |= declared == float_controls2;
            has_interlock_ |=
                declared == fragment_shader_pixel_interlock_ext || declared == fragment_shader_sample_interlock_ext;
            if (declared == ray_tracing_opacity_micromap_ext) s_.language.require(features::opacity_micromaps);
            if (declared == atomic_float16_vector_nv) s_.language.require(features::atomic_half_vectors);
            s_.has_arb_ballot |= !s_.language.is_vulkan && declared == subgroup_ballot_khr;
        });
    }

    void compute_addresses() {
        text::compute_addresses sums(ir_, s_.notes);
        for (const u32 index : s_.functions) sums.copy_escaping_chains(ir_.functions[index]);
        s_.repair(sums);
    }

    /// On request, and where no packing rule gives a block's layout.
    void flatten_blocks() {
        text::flatten_blocks flattening(ir_, s_.notes);
        const bool is_gl = !s_.language.is_vulkan;
        for (const value variable : s_.variables) {
            const spv::storage_class storage = s_.storage(variable);
            if (storage != uniform && storage != storage_buffer && storage != push_constant) continue;
            const bool is_storage = s_.is_storage_buffer(variable),
                       is_uniform = !is_storage && (is_gl || storage == uniform);
            const type_id block = text::without_arrays(ir_, s_.pointee(variable));
            if (ir_.info(block).kind != type_kind::structure)
                ir_.home().fail(error_code::invalid_input, "a buffer is not a struct");
            if (is_gl && is_uniform && s_.options.flatten_uniform_blocks) {
                s_.state(variable).number = block.index(); // Until it is named, after the block.
                flattening.to_uniform_array(variable);
            } else if (!is_loose(variable)) {
                s_.state(variable).rule = s_.layouts.choose(block, is_uniform);
                if (s_.state(variable).rule == packing::none) flattening.to_words(variable, is_storage, is_uniform);
            }
        }
        if (flattening.is_needed()) s_.repair(flattening);
    }

    bool is_loose(value variable) const {
        return s_.storage(variable) == push_constant && !s_.language.is_vulkan && !s_.options.push_constants_as_block;
    }

    void combine_samplers() {
        text::combine_samplers combining(ir_, !s_.language.is_vulkan);
        s_.repair(combining);
        for (const text::combine_samplers::combination& each : combining.added) {
            s_.variables.push_back(each.variable);
            s_.state(each.variable).sampler = each.sampler;
            s_.state(each.variable).is_combination = s_.state(each.image).is_replaced = true;
        }
    }

    static bool limits_access(u64 marks) {
        return marks & (decorations::mark_of(spv::decoration::non_readable) |
                        decorations::mark_of(spv::decoration::non_writable));
    }

    void classify(value variable) {
        const spv::storage_class storage = s_.storage(variable);
        const decorations& own = s_.notes.of(variable);
        const type_id inner = text::without_arrays(ir_, s_.pointee(variable));
        global_state& state = s_.state(variable);
        s_.has_access_limits = s_.has_access_limits ||
                               (s_.is_storage_buffer(variable) && ir_.info(inner).kind == type_kind::structure &&
                                ir_.info(inner).count && limits_access(own.marks | s_.notes.of_member(inner, 0).marks));
        const bool can_be_block = storage != private_ && storage != uniform_constant && !is_loose(variable) &&
                                  storage != task_payload_workgroup_ext &&
                                  (storage < callable_data_khr || storage == shader_record_buffer_khr);
        if (can_be_block && s_.twins.is_block(inner)) {
            // In OpenGL the members of such blocks would clash with those of other stages.
            const bool is_nameless = (s_.language.is_vulkan || s_.stage == spv::execution_model::gl_compute) &&
                                     !own.name.empty() && own.name[0] == 0 && inner == s_.pointee(variable) &&
                                     !s_.is_stage_variable(variable);
            state.shape = is_nameless ? form::anonymous_block : form::block;
        }
        if (s_.is_stage_variable(variable)) classify_stage_variable(variable, own, inner);
        if (own.attachment != no_index && !s_.language.is_vulkan)
            for (const framebuffer_fetch& fetch : s_.options.fetches)
                if (fetch.input_attachment == own.attachment) fetch_from_output(variable, fetch.location);
    }

    void classify_stage_variable(value variable, const decorations& own, type_id inner) {
        using enum spv::execution_model;
        u64 member_marks = 0;
        if (ir_.info(inner).kind == type_kind::structure)
            for (u32 member = 0; member < ir_.info(inner).count; ++member)
                member_marks |= s_.notes.of_member(inner, member).marks;
        const auto is_marked = [&](spv::decoration kind) {
            return ((own.marks | member_marks) & decorations::mark_of(kind)) != 0;
        };
        const bool is_input = s_.storage(variable) == input;
        const bool has_vertices =
            s_.stage == tessellation_control ||
            (is_input ? s_.stage == tessellation_evaluation || s_.stage == geometry : s_.is_mesh());
        const spv::built_in which{own.built_in};
        global_state& state = s_.state(variable);
        state.is_arrayed = (has_vertices || is_marked(spv::decoration::per_vertex_khr)) &&
                           !is_marked(spv::decoration::patch) && !is_marked(spv::decoration::per_task_nv) &&
                           ir_.info(s_.pointee(variable)).kind == type_kind::array &&
                           (own.built_in == no_index || is_per_vertex(which) || is_per_primitive(which));
        if (own.built_in != no_index) state.shape = form::built_in;
        if (inner != s_.per_vertex_type(variable) || ir_.info(inner).kind != type_kind::structure) return;
        const bool keeps_block = s_.is_varying(variable) && s_.language.has(features::io_blocks) &&
                                 (s_.language.has(features::varying_locations) || s_.options.keep_varying_names) &&
                                 (s_.language.has(features::enhanced_layouts) || s_.language.is_es ||
                                  !s_.language.has(features::varying_locations));
        const u64 harmless =
            decorations::mark_of(spv::decoration::relaxed_precision) | decorations::mark_of(spv::decoration::offset) |
            decorations::mark_of(spv::decoration::col_major) | decorations::mark_of(spv::decoration::matrix_stride);
        const bool keeps_struct = s_.is_varying(variable) && !(member_marks & ~harmless) &&
                                  (s_.language.has(features::varying_locations) || s_.options.keep_varying_names);
        if (is_marked(spv::decoration::built_in) || !(state.shape == form::plain ? keeps_struct : keeps_block))
            state.shape = form::dissolved;
    }

    void fetch_from_output(value attachment, u32 location) {
        for (const value variable : s_.variables) {
            if (s_.storage(variable) != output || s_.notes.of(variable).location != location ||
                !ir_.info(s_.pointee(variable)).lanes)
                continue;
            s_.state(variable).is_fetched_from = true;
            s_.state(attachment).shape = form::fetched;
            s_.state(attachment).number = variable.index();
            return;
        }
        ir_.home().fail(error_code::invalid_option, "there is no colour output at location ", location,
                        " to fetch from");
    }

    /// Those that GLSL does not allow in a declaration.
    void store_initialisers() {
        const auto is_initialised = [&](value variable) {
            if (ir_.global(variable).count < 2) return false;
            return s_.storage(variable) == output
                       ? s_.state(variable).is_listed
                       : s_.storage(variable) == private_ && ir_.info(s_.pointee(variable)).is(type_flags::unsized);
        };
        if (std::none_of(s_.variables.begin(), s_.variables.end(), is_initialised)) return;
        shaderkit::function& entry = ir_.functions[ir_.function_index(s_.entry)];
        text::rebuild(ir_, entry, [&](builder& b) {
            for (const value variable : s_.variables)
                if (is_initialised(variable)) b.store(variable, ir_.globals.arg(variable.index(), 1));
            copy_sweep(b).run(entry.body);
        });
        for (const value variable : s_.variables)
            if (is_initialised(variable)) ir_.globals[variable.index()].count = 1;
    }

    bool is_whole(value root, spv::storage_class storage, std::size_t depth, type_id type) {
        if (storage == physical_storage_buffer) return depth || ir_.info(type).kind != type_kind::structure;
        if (!root.is_global()) return true;
        const global_state& state = s_.state(root);
        if (state.shape == form::built_in || (state.is_arrayed && !depth)) return false;
        const type_id outer = text::without_arrays(ir_, s_.pointee(root));
        if (state.shape == form::plain) return true;
        const bool has_built_ins = state.shape == form::dissolved && s_.notes.of_member(outer, 0).built_in != no_index;
        return !has_built_ins && text::without_arrays(ir_, type) != outer;
    }

    bool has_relaxed_precision() const {
        const auto any_relaxed = [](const inst_list& list) {
            return std::any_of(list.insts.begin(), list.insts.end(),
                               [](const inst& each) { return has(each.flags, inst_flags::relaxed); });
        };
        const auto relaxes_member = [&](const note& each) {
            return each.opcode == spv::op_member_decorate && each.count == 2 &&
                   spv::decoration{ir_.words(each)[1]} == spv::decoration::relaxed_precision;
        };
        return any_relaxed(ir_.globals) || std::any_of(ir_.notes.begin(), ir_.notes.end(), relaxes_member) ||
               std::any_of(s_.functions.begin(), s_.functions.end(),
                           [&](u32 index) { return any_relaxed(ir_.functions[index].body); });
    }

    shader& s_;
    ir_module& ir_;
    bool has_fast_math_modes_ = false, has_interlock_ = false;
};

} // namespace shaderkit::glsl_text
