#pragma once

#include <shaderkit/targets/text/minify.hpp>
#include <shaderkit/targets/wgsl/bindings.hpp>
#include <shaderkit/targets/wgsl/code_printer.hpp>

namespace shaderkit::wgsl_text {

/// Names the globals, prints the functions, and then declares what they mention; WGSL takes those in any order.
class module_printer {
public:
    explicit module_printer(shader& printed)
        : s_(printed), ir_(printed.ir), p_(printed), out_(p_.out), slots_(p_.memory()), resources_(p_.memory()),
          bindings_(printed), override_ids_(p_.memory()), defaults_(p_.memory()) {}

    text::written_shader print() {
        check_options();
        choose_resources();
        name_globals();
        std::size_t size = ir_.globals.size();
        for (const u32 index : s_.functions) size += ir_.functions[index].body.size();
        out_.reserve(size * 24);
        const std::string_view functions = printed([&] {
            for (const u32 index : s_.functions) p_.put_function(ir_.functions[index]);
        });
        check_nesting(ir_, functions);
        const std::string_view variables = printed([&] { put_variables(); });
        const std::string_view outputs = printed([&] { p_.ports.put_output_struct(); });
        text::text_buffer structs(p_.memory());
        const std::string_view constants = printed([&] { declare_mentioned(structs); });
        return {assemble(structs.view(), outputs, constants, variables, functions), slots_, p_.named(s_.entry).name};
    }

private:
    using enum spv::storage_class;

    struct agreed_default {
        u64 bits;
        bool is_disputed = false;
    };

    template <class Print>
    std::string_view printed(Print&& print) {
        const u32 first = out_.size();
        print();
        return out_.from(first);
    }

    void check_options() const {
        const std::string_view name = s_.options.entry_name, format = s_.options.image_format;
        if (!format.empty() && !is_texel_format(format))
            ir_.home().fail(error_code::invalid_option, format, " is not a storage format of WGSL's");
        if (!s_.options.sampler_offset)
            ir_.home().fail(error_code::invalid_option, "the samplers' offset may not be 0");
        if (name.empty()) return;
        if (!std::all_of(name.begin(), name.end(), text::is_word_character) || text::is_digit(name[0]) ||
            name[0] == '_' || name.starts_with("sk_") || is_reserved(text::hashed_word(name)))
            ir_.home().fail(error_code::invalid_option, "an entry point in WGSL cannot be named ", name);
    }

    // Resources

    std::string_view missing_for(value variable) const {
        const type_id type = s_.pointee(variable);
        const op code = ir_.globals[type.index()].code;
        if (s_.is_block_variable(variable) || code == op::type_sampler) return {};
        if (s_.storage(variable) != uniform_constant)
            return text::name_of(spv::storage_class_names, static_cast<u32>(s_.storage(variable)));
        if (code == op::type_image) return p_.images.missing_for({ir_, type});
        if (code == op::type_opaque) return text::spirv_opcode_name(ir_.globals.arg(type.index(), 0).index());
        return "uniforms outside blocks";
    }

    /// Engines build their layouts from the declarations, so what is unused stays if WGSL can declare it.
    void choose_resources() {
        for (const value variable : s_.variables) {
            global_state& state = s_.state(variable);
            if (s_.storage(variable) == private_ || s_.storage(variable) == workgroup || state.is_omitted) continue;
            const std::string_view missing = missing_for(variable);
            if (!missing.empty() && state.is_used) s_.lacks(missing);
            state.is_omitted = !missing.empty() || (s_.options.omit_unused && !state.is_used);
            if (!state.is_omitted) resources_.push_back(variable);
        }
        bindings_.assign(resources_);
    }

    slot_kind kind_of(value variable) const {
        if (s_.storage(variable) == push_constant) return slot_kind::push_constants;
        if (s_.is_block_variable(variable))
            return s_.is_storage_buffer(variable) ? slot_kind::storage_buffer : slot_kind::uniform_buffer;
        if (ir_.globals[s_.pointee(variable).index()].code == op::type_sampler) return slot_kind::sampler;
        const text::image_type texture(ir_, s_.pointee(variable));
        return texture.is_storage                      ? slot_kind::storage_image
               : texture.dim == spv::dim::subpass_data ? slot_kind::input_attachment
                                                       : slot_kind::texture;
    }

    // Names

    /// Empty if there is none to be had.
    std::string_view claim(value global) {
        const std::span<const u32> name = p_.notes.of(global).name;
        return name.empty() || !name[0] ? std::string_view() : p_.names.claim(name);
    }

    std::string_view private_name(value global, std::string_view fallback) {
        if (s_.options.minify) return p_.names.shortest();
        const std::string_view name = claim(global);
        return name.empty() ? p_.names.claim_exact(fallback) : name;
    }

    void name_resource(value variable) {
        const global_state& state = s_.state(variable);
        std::string_view& name = p_.named(variable).name;
        if (state.owner && name.empty())
            name = p_.names.claim_exact(
                p_.names.keep(p_.named(state.owner).name, state.sampler_rank == 1 ? "_sampler" : "_comparison"));
        if (name.empty()) name = claim(variable);
        if (name.empty()) name = claim(s_.pointee(variable).as_value()); // A block without an instance name.
        if (name.empty())
            name = s_.storage(variable) == push_constant
                       ? p_.names.claim_exact("sk_push_constants")
                       : p_.names.claim_exact(p_.names.keep("sk_resource_", state.slot.set, '_', state.slot.binding));
        slots_.push_back({.kind = kind_of(variable),
                          .source_name = p_.names.unpack(p_.notes.of(variable).name),
                          .name = name,
                          .source = bindings_.source_of(variable),
                          .slot = state.slot,
                          .component = state.element == no_index ? 0 : state.element});
    }

    /// Before any local. What an engine looks up chooses first.
    void name_globals() {
        p_.named(s_.entry).name =
            p_.names.claim_exact(s_.options.entry_name.empty() ? "main" : p_.names.keep(s_.options.entry_name));
        for (const value variable : resources_)
            if (!s_.state(variable).is_omitted) name_resource(variable);
        p_.ports.name_ports(slots_);
        for (const type_id stored : s_.stored_structs) p_.named(stored.as_value()).name = type_name(stored);
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const value global = value::global(at);
            if (ir_.globals[at].code == op::spec_constant) name_override(global);
            if (ir_.globals[at].code == op::spec_constant_op && !s_.options.minify)
                p_.named(global).name = claim(global);
            if (ir_.globals[at].code == op::type_struct && p_.named(global).name.empty() &&
                s_.twins.first_of(type_id(global)) == type_id(global))
                p_.named(global).name = type_name(type_id(global));
        }
        for (const u32 index : s_.functions)
            if (const value self = ir_.functions[index].self; self != s_.entry)
                p_.named(self).name = private_name(self, "sk_function");
        for (const value variable : s_.variables)
            if (is_own_variable(variable) && p_.named(variable).name.empty())
                p_.named(variable).name = private_name(variable, "sk_global");
    }

    std::string_view type_name(type_id type) { return s_.options.minify ? std::string_view() : claim(type.as_value()); }

    bool is_own_variable(value variable) const {
        return s_.storage(variable) == private_ || s_.storage(variable) == workgroup;
    }

    void name_override(value constant) {
        const u32 id = p_.notes.of(constant).spec_id;
        const type_info& type = p_.shape_of(constant);
        p_.named(constant).name = claim(constant);
        if (id == no_index || !shader::missing_number(type.scalar, type.width).empty()) return;
        if (p_.named(constant).name.empty())
            p_.named(constant).name = p_.names.claim_exact(p_.names.keep("sk_id_", id));
        if (!s_.options.omit_unused) p_.need(constant);
        agreed_default* const known = defaults_.find(id);
        if (!known) defaults_.insert(id, {ir_.constant_bits(constant)});
        if (known && known->bits != ir_.constant_bits(constant)) known->is_disputed = true;
    }

    // Declarations

    void put_variables() {
        for (const value variable : resources_)
            if (!s_.state(variable).is_omitted) put_resource(variable);
        u32 overlays = 0;
        for (const value variable : s_.variables) {
            if (!is_own_variable(variable) || !s_.state(variable).is_used) continue;
            check_variable_size(ir_, s_.pointee(variable));
            const bool is_shared = s_.storage(variable) == workgroup;
            if (is_shared && ir_.info(s_.pointee(variable)).is(type_flags::block) && ++overlays > 1)
                s_.lacks("workgroup blocks that overlay one another");
            out_ << (is_shared ? "var<workgroup> " : "var<private> ") << p_.named(variable).name << ": ";
            is_shared ? put_workgroup_type(s_.pointee(variable)) : p_.put_type(s_.pointee(variable));
            if (!is_shared && ir_.global(variable).count > 1)
                out_ << " = ", p_.put(ir_.globals.arg(variable.index(), 1));
            out_ << ";\n";
        }
        p_.ports.put_private_copies();
    }

    void put_workgroup_type(type_id type) {
        if (ir_.globals[type.index()].code != op::type_array || ir_.info(type).count) return p_.put_type(type);
        out_ << "array<", p_.put_type(ir_.info(type).element);
        out_ << ", ", p_.put(ir_.globals.arg(type.index(), 1)), out_ << '>';
    }

    void put_resource(value variable) {
        const global_state& state = s_.state(variable);
        const type_id type = s_.pointee(variable);
        if (!s_.is_storage_buffer(variable)) check_variable_size(ir_, type);
        out_ << "@group(" << state.slot.set << ") @binding(" << state.slot.binding << ") var";
        if (s_.is_block_variable(variable))
            out_ << (!s_.is_storage_buffer(variable) ? "<uniform>"
                     : s_.is_read_only(variable)     ? "<storage, read>"
                                                     : "<storage, read_write>");
        out_ << ' ' << p_.named(variable).name << ": ";
        if (s_.is_block_variable(variable))
            p_.put_type(type);
        else if (ir_.globals[type.index()].code == op::type_image)
            p_.images.put_type(variable);
        else
            out_ << (text::is_comparison_sampler(ir_, type) ? "sampler_comparison" : "sampler");
        out_ << ";\n";
    }

    void declare_mentioned(text::text_buffer& structs) {
        for (u32 next = 0; next < p_.undeclared.size(); ++next) {
            const value global = p_.undeclared[next];
            switch (ir_.global(global).code) {
            case op::type_struct:
                std::swap(out_, structs), put_struct(type_id(global)), std::swap(out_, structs);
                break;
            case op::spec_constant: put_override(global); break;
            case op::spec_constant_op: put_derived_override(global); break;
            default:
                out_ << "const " << p_.named(global).name << " = ";
                p_.put_constant(global, scalar_kind::none, level::any), out_ << ";\n";
            }
        }
    }

    void put_struct(type_id type) {
        const struct_layout* const layout = s_.state(type).layout;
        out_ << "struct " << p_.named(type.as_value()).name << " {\n";
        if (!ir_.info(type).count) out_ << "    sk_empty: u32,\n";
        if (layout && layout->padding) {
            out_ << "    @size(" << layout->padding << ") sk_padding: ";
            layout->padding % 4 ? p_.put_type({scalar_kind::real, 16, 1}) : p_.put_type(s_.word());
            out_ << ",\n";
        }
        for (u32 at = 0; at < ir_.info(type).count; ++at) {
            const struct_layout::member member = layout ? layout->members[at] : struct_layout::member{at};
            out_ << "    ";
            if (member.size) out_ << "@size(" << member.size << ") ";
            out_ << p_.member_name(type, member.index) << ": ", p_.put_type(ir_.part_type(type, member.index)),
                out_ << ",\n";
        }
        out_ << "}\n\n";
    }

    /// WGSL allows an id once, so a second constant with it is the first by another name. If their defaults
    /// differ it has none, so that the pipeline must give it a value.
    void put_override(value constant) {
        constexpr u32 highest_id = 65535;
        const decorations& own = p_.notes.of(constant);
        const type_id type = p_.type_of(constant);
        const type_info shape = ir_.info(type);
        const value* const twin = own.spec_id == no_index ? nullptr : override_ids_.find(own.spec_id);
        const bool converts = twin && p_.type_of(*twin) != type;
        if (converts && (shape.scalar == scalar_kind::real || p_.shape_of(*twin).scalar == scalar_kind::real))
            s_.lacks("one override id for a float and for another type");
        if (own.spec_id != no_index && !twin) {
            if (own.spec_id > highest_id) s_.lacks("override ids over ", highest_id);
            override_ids_.insert(own.spec_id, constant);
            out_ << "@id(" << own.spec_id << ") ";
            slots_.push_back({.kind = slot_kind::spec_constant,
                              .source_name = p_.names.unpack(own.name),
                              .name = p_.named(constant).name,
                              .location = own.spec_id});
        }
        const u64 bits = ir_.constant_bits(constant), infinity = text::infinity_bits(shape.width);
        if (shape.scalar == scalar_kind::real && (bits & infinity) == infinity)
            s_.lacks("overrides that are infinite or NaN");
        out_ << "override " << p_.named(constant).name << ": ", p_.put_type(type);
        if (const agreed_default* const known = defaults_.find(own.spec_id); !twin && known && known->is_disputed)
            return void(out_ << ";\n");
        out_ << " = ";
        if (converts) p_.put_type(type);
        p_.enclose(converts, [&] {
            twin ? p_.put(*twin) : p_.put_scalar({shape.scalar, shape.width, 1}, bits, level::any);
        });
        out_ << ";\n";
    }

    /// The size of a workgroup or of its arrays needs one even if `can_be_override` is false.
    void put_derived_override(value constant) {
        const inst_view given = p_.view(constant);
        const inst_view operation{op_for(given.arg(0).index()), given.type, given.args.subspan(1), {}};
        const bool is_plain =
            operation.code != op::nop && operation.code != op::insert && ir_.info(given.type).lanes == 1;
        if (!is_plain) s_.lacks("overrides that are composites, in the size of a workgroup or an array");
        constexpr spelling modulo = spelling("($0 % $1 + $1) % $1", level::multiplicative).on(sign::sint);
        out_ << "override " << p_.named(constant).name << ": ", p_.put_type(given.type), out_ << " = ";
        operation.code == op::smod ? p_.put_spelled(modulo, operation, level::any)
                                   : p_.put_operation(operation, level::any);
        out_ << ";\n";
    }

    void put_directives(text::text_buffer& whole) const {
        if (p_.uses_f16) whole << "enable f16;\n";
        p_.ports.put_directives(whole);
        if (p_.uses_packed_dots) whole << "requires packed_4x8_integer_dot_product;\n";
        if (p_.passes_parts) whole << "requires unrestricted_pointer_parameters;\n";
        // SPIR-V allows both anywhere, and asks less of them than WGSL can prove.
        if (s_.has_derivatives) whole << "diagnostic(off, derivative_uniformity);\n";
        if (s_.has_subgroups) whole << "diagnostic(off, subgroup_uniformity);\n";
    }

    std::string_view assemble(std::string_view structs, std::string_view outputs, std::string_view constants,
                              std::string_view variables, std::string_view functions) {
        text::text_buffer whole(p_.memory());
        whole.reserve(std::size_t{out_.size()} + structs.size() + p_.helpers.size() + 512);
        put_directives(whole);
        whole << (whole.empty() ? "" : "\n") << structs << outputs << constants << (constants.empty() ? "" : "\n")
              << variables;
        if (variables.empty() && !whole.empty()) whole.truncate(whole.size() - 1);
        whole << p_.helpers.view() << functions;
        const std::string_view all = whole.from(whole.view()[0] == '\n');
        if (!s_.options.minify) return all;
        text::text_buffer packed(p_.memory());
        packed.reserve(all.size());
        text::put_minified(packed, all);
        return packed.view();
    }

    shader& s_;
    ir_module& ir_;
    code_printer p_;
    text::text_buffer& out_;
    arena_vector<text::slot_view> slots_;
    arena_vector<value> resources_;
    binding_plan bindings_;
    sparse_map<value> override_ids_;
    sparse_map<agreed_default> defaults_; ///< By id.
};

} // namespace shaderkit::wgsl_text
