#pragma once

#include <shaderkit/targets/glsl/declarations.hpp>
#include <shaderkit/targets/text/binding_map.hpp>

namespace shaderkit::glsl_text {

/// Declares the global variables that are not inputs or outputs, and gives resources their slots.
class resource_printer : declaration_printer {
public:
    resource_printer(code_printer& code, arena_vector<slot_view>& slots)
        : declaration_printer(code, slots), bindings_(code.memory(), code.s.options.bindings) {}

    /// Before any code is printed. GLSL names a payload by its location, which SPV_KHR_ray_tracing does not need.
    void number_payloads() {
        u32 next = 0;
        for (const value variable : s_.variables) {
            if (!s_.has_nv_rays || !is_payload(s_.storage(variable)) || p_.notes.of(variable).location == no_index)
                continue;
            s_.state(variable).number = p_.notes.of(variable).location;
            next = (std::max)(next, s_.state(variable).number + 1);
        }
        for (const value variable : s_.variables)
            if (is_payload(s_.storage(variable)) && s_.state(variable).number == no_index)
                s_.state(variable).number = next++;
    }

    /// Once it is known which variables are needed.
    void assign_slots() {
        if (s_.language.is_vulkan) return;
        const auto for_each_request = [&](auto&& visit) {
            for (const value variable : s_.variables) {
                const global_state& state = s_.state(variable);
                const slot_kind kind = kind_of(variable);
                if (!state.is_needed || kind <= slot_kind::uniform || state.shape == form::fetched) continue;
                if (source_of(variable).binding == no_slot && s_.storage(variable) != spv::storage_class::push_constant)
                    continue;
                const slot_kind row = kind == slot_kind::input_attachment ? slot_kind::texture : kind;
                u32 count = 1;
                for (type_id type = s_.pointee(variable); ir_.info(type).kind == type_kind::array;
                     type = ir_.info(type).element)
                    count *= kind == slot_kind::atomic_counter ? 1 : (std::max)(ir_.info(type).count, u32{1});
                visit(variable, text::binding_map::request{static_cast<u32>(row) % text::binding_map::class_count,
                                                           source_of(variable), count,
                                                           state.is_combination ? variable.index() : 0});
            }
        };
        for (const bool is_remapped : {true, false})
            for_each_request(
                [&](value, const text::binding_map::request& wanted) { bindings_.reserve(wanted, is_remapped); });
        for_each_request([&](value variable, const text::binding_map::request& wanted) {
            s_.state(variable).number = bindings_.place(wanted);
        });
    }

    void put_variable(value variable) {
        const global_state& state = s_.state(variable);

        if (state.shape == form::block || state.shape == form::anonymous_block) return put_buffer(variable);
        if (state.shape == form::fetched) {
            p_.put_typed_name(ir_.vector_type(text::image_type(ir_, s_.pointee(variable)).texel, 4),
                              is_relaxed(variable), state.name);
            return void(out_ << ";\n");
        }
        const spv::storage_class storage = s_.storage(variable);
        if (storage == uniform_constant || storage == push_constant || storage == atomic_counter)
            return put_uniform(variable);
        layout_list layout(out_);
        if (is_payload(storage)) layout.add("location", state.number);
        layout.close();
        out_ << storage_word(storage);
        if (storage >= callable_data_khr && storage <= incoming_ray_payload_khr) out_ << s_.ray_suffix() << ' ';
        p_.put_declarator(s_.pointee(variable), ir_.global(variable).flags, state.name);
        put_initialiser(variable);
    }

    /// The block that pointers to `target` are.
    void put_reference(type_id target) {
        p_.require(features::references);
        const global_state state = s_.state(target);
        const packing rule = s_.layouts.choose(target, false);
        if (rule == packing::none) p_.refuse("no GLSL packing rule gives the layout behind a buffer address");
        layout_list layout(out_);
        layout.add("buffer_reference");
        layout.add("buffer_reference_align",
                   state.number == no_index ? 4 : (std::max)(state.number, state.is_wide ? 8u : 1u));
        add_packing(layout, rule, false);
        layout.close();
        const bool is_struct = ir_.info(target).kind == type_kind::structure;
        const u64 shared = put_memory_qualifiers(state, is_struct ? shared_marks(target) : 0);
        out_ << "buffer " << state.block_name << " {\n";
        if (is_struct)
            put_buffer_members(target, nullptr, rule, state, shared);
        else
            out_ << "    ", p_.put_typed_name(target, false, "value"), out_ << ";\n";
        out_ << "};\n";
    }

private:
    using enum spv::storage_class;

    static constexpr qualifier memory_qualifiers[] = {{mark::coherent, "coherent "},
                                                      {mark::volatile_, "volatile "},
                                                      {mark::restrict_, "restrict "},
                                                      {mark::non_writable, "readonly "},
                                                      {mark::non_readable, "writeonly "}};
    static bool is_payload(spv::storage_class storage) {
        return storage == ray_payload_khr || storage == incoming_ray_payload_khr || storage == callable_data_khr ||
               storage == incoming_callable_data_khr || storage == hit_object_attribute_nv ||
               storage == hit_object_attribute_ext;
    }

    std::string_view storage_word(spv::storage_class storage) const {
        switch (storage) {
        case private_: return "";
        case workgroup:
            if (!s_.has_workgroups()) ir_.home().fail(error_code::invalid_input, "this stage has no workgroup memory");
            return "shared ";
        case task_payload_workgroup_ext: return "taskPayloadSharedEXT ";
        case ray_payload_khr: return "rayPayload";
        case incoming_ray_payload_khr: return "rayPayloadIn";
        case callable_data_khr: return "callableData";
        case incoming_callable_data_khr: return "callableDataIn";
        case hit_attribute_khr: return "hitAttribute";
        case hit_object_attribute_nv: return p_.require(features::reorder), "hitObjectAttributeNV ";
        case hit_object_attribute_ext: return p_.require(features::reorder_ext), "hitObjectAttributeEXT ";
        default:
            p_.refuse("GLSL output lacks the storage class ",
                      text::name_of(spv::storage_class_names, static_cast<u32>(storage)));
        }
    }

    void put_initialiser(value variable) {
        const value initial = ir_.global(variable).count > 1 ? ir_.globals.arg(variable.index(), 1) : value();
        if (initial && !ir_.is_undef(initial)) {
            if (s_.storage(variable) == uniform_constant) p_.require(features::uniform_initialisers);
            out_ << " = ";
            if (s_.storage(variable) == workgroup)
                p_.require(features::null_initialiser), out_ << "{}";
            else
                p_.put(initial);
        }
        out_ << ";\n";
    }

    // Slots

    binding_point source_of(value variable) const {
        const decorations& own = p_.notes.of(variable);
        return {own.set == no_index && own.binding != no_index ? 0 : own.set, own.binding};
    }

    /// `input` for a variable that has no slot.
    slot_kind kind_of(value variable) const {
        const type_id type = text::without_arrays(ir_, s_.pointee(variable));
        switch (s_.storage(variable)) {
        case atomic_counter: return slot_kind::atomic_counter;
        case push_constant:
            return s_.language.is_vulkan                     ? slot_kind::push_constants
                   : s_.state(variable).shape == form::plain ? slot_kind::uniform
                                                             : slot_kind::uniform_buffer;
        case uniform:
        case storage_buffer:
            return s_.is_storage_buffer(variable) ? slot_kind::storage_buffer : slot_kind::uniform_buffer;
        case uniform_constant: break;
        default: return slot_kind::input;
        }
        if (ir_.info(type).kind != type_kind::handle) return slot_kind::uniform;
        if (!p_.is_image_type(type))
            return ir_.globals[type.index()].code == op::type_sampler ? slot_kind::sampler
                                                                      : slot_kind::acceleration_structure;
        const text::image_type held(ir_, type);
        return held.is_storage                      ? slot_kind::storage_image
               : held.dim == spv::dim::subpass_data ? slot_kind::input_attachment
                                                    : slot_kind::texture;
    }

    /// Lists a resource and gives its layout what the language can state.
    void add_binding(layout_list& layout, value variable, std::string_view name) {
        const global_state& state = s_.state(variable);
        slot_view listed{kind_of(variable), p_.names.unpack(p_.notes.of(variable).name), name, source_of(variable)};
        if (listed.kind == slot_kind::input) return;
        if (state.sampler) listed.source_sampler = source_of(state.sampler);
        if (listed.kind == slot_kind::uniform) {
            if (s_.language.has(features::uniform_locations))
                layout.add("location", listed.location = p_.notes.of(variable).location);
        } else {
            listed.slot =
                s_.language.is_vulkan ? bindings_.remapped(listed.source) : binding_point{no_slot, state.number};
            layout.add("set", listed.slot.set);
            if (s_.language.has(features::bindings) || listed.kind == slot_kind::atomic_counter)
                layout.add("binding", listed.slot.binding);
        }
        slots_.push_back(listed);
    }

    // Uniforms

    void put_uniform(value variable) {
        const decorations& own = p_.notes.of(variable);
        global_state state = s_.state(variable);
        const slot_kind kind = kind_of(variable);
        const type_id type = s_.pointee(variable);
        if (s_.language.is_vulkan && (kind == slot_kind::uniform || kind == slot_kind::atomic_counter))
            p_.refuse("Vulkan GLSL lacks loose uniforms and atomic counters");
        if (!s_.language.is_vulkan && kind == slot_kind::sampler) p_.refuse("OpenGL lacks separate samplers");
        if (ir_.globals[type.index()].code == op::type_runtime_array) p_.require(features::non_uniform);
        layout_list layout(out_);
        add_binding(layout, variable, state.name);
        if (s_.language.is_vulkan && kind == slot_kind::input_attachment)
            layout.add("input_attachment_index", own.attachment == no_index ? 0 : own.attachment);
        if (kind == slot_kind::atomic_counter) p_.require(features::atomic_counters), layout.add("offset", own.offset);
        const u64 marks = kind == slot_kind::storage_image ? add_format(layout, variable) : 0;
        layout.close();
        out_ << "uniform ";
        if (kind == slot_kind::storage_image) put_memory_qualifiers(state, marks);
        if (kind == slot_kind::atomic_counter)
            out_ << "atomic_uint " << state.name, p_.put_dimensions(type);
        else
            p_.put_typed_name(type, is_relaxed(variable), state.name);
        put_initialiser(variable);
    }

    /// Returns the image's decorations, with those that its use implies where GLSL needs them.
    u64 add_format(layout_list& layout, value variable) {
        constexpr std::string_view formats[] = {"",          "rgba32f",      "rgba16f",
                                                "r32f",      "rgba8",        "rgba8_snorm",
                                                "rg32f",     "rg16f",        "r11f_g11f_b10f",
                                                "r16f",      "rgba16",       "rgb10_a2",
                                                "rg16",      "rg8",          "r16",
                                                "r8",        "rgba16_snorm", "rg16_snorm",
                                                "rg8_snorm", "r16_snorm",    "r8_snorm",
                                                "rgba32i",   "rgba16i",      "rgba8i",
                                                "r32i",      "rg32i",        "rg16i",
                                                "rg8i",      "r16i",         "r8i",
                                                "rgba32ui",  "rgba16ui",     "rgba8ui",
                                                "r32ui",     "rgb10_a2ui",   "rg32ui",
                                                "rg16ui",    "rg8ui",        "r16ui",
                                                "r8ui",      "r64ui",        "r64i"};
        const u32 format = text::image_type(ir_, text::without_arrays(ir_, s_.pointee(variable))).format;
        const std::string_view name = format < std::size(formats) ? formats[format] : "";
        const global_state& state = s_.state(variable);
        u64 marks = p_.notes.of(variable).marks;
        const bool is_one_way = s_.language.is_es && !name.starts_with("r32");
        if (is_one_way && state.is_read && state.is_written)
            p_.refuse("GLSL ES cannot both read and write an image of this format");
        if (is_one_way && state.is_read) marks |= decorations::mark_of(mark::non_writable);
        if ((is_one_way || name.empty()) && !state.is_read) marks |= decorations::mark_of(mark::non_readable);
        if (name.empty()) {
            p_.require(state.is_read ? features::formatless_reads : features::formatless_writes);
            return marks;
        }
        if (!name.starts_with("r32") && (!name.starts_with("rgba") || name == "rgba16" || name == "rgba16_snorm"))
            p_.require(features::extended_formats);
        layout.add(name);
        return marks;
    }

    // Buffers

    /// Returns the marks that it printed.
    u64 put_memory_qualifiers(const global_state& state, u64 marks) {
        // An access that the decorations rule out is undefined, but must compile.
        if (state.is_read) marks &= ~decorations::mark_of(mark::non_readable);
        if (state.is_written) marks &= ~decorations::mark_of(mark::non_writable);
        if (state.is_coherent) marks |= decorations::mark_of(mark::coherent);
        if (state.is_volatile) marks |= decorations::mark_of(mark::volatile_);
        for (const qualifier& each : memory_qualifiers)
            if (marks & decorations::mark_of(each.decoration)) out_ << each.word;
        return marks;
    }

    void add_packing(layout_list& layout, packing rule, bool is_uniform) {
        if (rule == packing::scalar || (is_uniform && rule == packing::std430)) p_.require(features::scalar_layout);
        layout.add(rule == packing::std140 ? "std140" : rule == packing::std430 ? "std430" : "scalar");
    }

    void put_buffer(value variable) {
        const global_state state = s_.state(variable);
        const spv::storage_class storage = s_.storage(variable);
        const type_id block = text::without_arrays(ir_, s_.pointee(variable));
        const slot_kind kind = kind_of(variable);
        const packing rule =
            state.rule != packing::none ? state.rule : s_.layouts.choose(block, kind == slot_kind::uniform_buffer);
        if (rule == packing::none) p_.refuse("no GLSL packing rule gives the layout of ", state.block_name);
        if (kind == slot_kind::storage_buffer) p_.require(features::storage_buffers);
        if (storage == workgroup) p_.require(features::shared_blocks);
        if (ir_.globals[s_.pointee(variable).index()].code == op::type_runtime_array) p_.require(features::non_uniform);
        layout_list layout(out_);
        if (kind == slot_kind::push_constants) layout.add("push_constant");
        if (storage == shader_record_buffer_khr) layout.add("shaderRecord"), out_ << s_.ray_suffix();
        add_binding(layout, variable, state.block_name);
        add_packing(layout, rule, kind == slot_kind::uniform_buffer);
        layout.close();
        const bool is_writable = kind == slot_kind::storage_buffer || storage == shader_record_buffer_khr;
        const u64 shared =
            is_writable ? put_memory_qualifiers(state, shared_marks(block) | p_.notes.of(variable).marks) : ~u64{0};
        out_ << (is_writable ? "buffer " : storage == workgroup ? "shared " : "uniform ") << state.block_name << " {\n";
        put_buffer_members(block, state.members, rule, state, shared);
        put_instance(variable);
    }

    void put_buffer_members(type_id block, const std::string_view* names, packing rule, const global_state& use,
                            u64 shared) {
        const u64 uniform_marks = shared_marks(block);
        s_.layouts.for_each_member(block, rule, [&](u32 member, const block_layouts::member_plan& plan) {
            const decorations& own = p_.notes.of_member(block, member);
            for (u32 rest = s_.layouts.has_offsets() ? 0 : plan.gap; rest; rest -= 4)
                out_ << "    float sk_pad_" << block.index() * u32{names != nullptr} << '_' << own.offset - rest
                     << ";\n";
            out_ << "    ";
            layout_list layout(out_);
            if (s_.layouts.has_offsets() && (plan.gap || (plan.follows_unsized && s_.language.is_vulkan)))
                layout.add("offset", own.offset);
            if (plan.is_row_major) layout.add("row_major");
            layout.close();
            // Members that differ in this are taken at their word.
            const u64 marks = own.marks & ~shared & ~(use.is_read || use.is_written ? uniform_marks : 0);
            if (marks) put_memory_qualifiers({}, marks);
            p_.put_typed_name(ir_.part_type(block, member), own.has(mark::relaxed_precision),
                              names ? names[member] : p_.member_name(block, member));
            out_ << ";\n";
        });
        if (!ir_.info(block).count) out_ << "    int sk_empty_" << block.index() << ";\n";
    }

    text::binding_map bindings_;
};

} // namespace shaderkit::glsl_text
