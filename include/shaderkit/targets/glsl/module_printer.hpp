#pragma once

#include <shaderkit/targets/glsl/naming.hpp>
#include <shaderkit/targets/glsl/resources.hpp>
#include <shaderkit/targets/glsl/stage_layouts.hpp>
#include <shaderkit/targets/glsl/stage_variables.hpp>
#include <shaderkit/targets/text/minify.hpp>

namespace shaderkit::glsl_text {

class module_printer {
public:
    explicit module_printer(shader& printed)
        : s_(printed), ir_(printed.ir), p_(printed), out_(p_.out), slots_(p_.memory()), resources_(p_, slots_),
          stage_variables_(p_, slots_), layouts_(p_), pieces_(ir_.home().module_memory()),
          spec_ids_(ir_.home().module_memory()) {}

    text::written_shader print() {
        layouts_.require_stage();
        global_naming(s_, p_.names).run();
        resources_.number_payloads();
        layouts_.prepare();
        std::size_t size = ir_.globals.size();
        for (const u32 index : s_.functions) size += ir_.functions[index].body.size();
        out_.reserve(size * 24);

        add_piece(section::functions, 0, [&] {
            for (const u32 index : s_.functions) p_.put_function(ir_.functions[index]);
            if (s_.is_all_interlocked) p_.put_interlocked_main();
        });
        keep_interface();
        resources_.assign_slots();
        // In OpenGL a layout may name a constant; in Vulkan a constant may name the workgroup's size.
        add_piece(s_.language.is_vulkan ? section::early_layouts : section::late_layouts, 0,
                  [&] { layouts_.put_modes(); });
        add_piece(section::late_layouts, 1, [&] {
            layouts_.put_late_modes();
            layouts_.put_redeclarations();
        });
        for (const value variable : s_.variables)
            if (s_.state(variable).is_needed)
                add_piece(section::variables, variable.index(), [&] { put_variable(variable); });
        stage_variables_.check_shared_locations();
        add_piece(section::variables, no_index, [&] { put_draw_bases(); });
        for (u32 next = 0; next < p_.undeclared.size(); ++next) declare(p_.undeclared[next]);
        return {assemble(), slots_};
    }

private:
    enum class section : u8 {
        macros,
        early_layouts,
        reference_names,
        types_and_constants,
        late_layouts,
        references,
        variables,
        helpers,
        functions
    };

    struct piece {
        section part;
        u32 order;
        std::string_view text;
    };

    template <class Print>
    void add_piece(section part, u32 order, Print&& print) {
        const u32 first = out_.size();
        print();
        if (out_.size() > first) pieces_.push_back({part, order, out_.from(first)});
    }

    /// Engines build their layouts from the declarations, so what is unused stays, unless it is another entry point's.
    void keep_interface() {
        using enum spv::storage_class;
        for (const value variable : s_.variables) {
            const global_state& state = s_.state(variable);
            const spv::storage_class storage = s_.storage(variable);
            const op type = ir_.globals[text::without_arrays(ir_, s_.pointee(variable)).index()].code;
            const bool is_payload = s_.has_nv_rays && storage >= callable_data_khr; // Named only by its location.
            if (storage == private_ || storage == workgroup || state.is_replaced ||
                (s_.options.omit_unused && !is_payload))
                continue;
            if (!s_.language.is_vulkan && type == op::type_sampler) continue;
            if (state.is_listed || !s_.is_one_of_many) p_.need(variable);
        }
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const value constant = value::global(at);
            const op code = ir_.globals[at].code;
            if (code == op::spec_constant_op || code == op::spec_constant_composite)
                s_.state(constant).is_computed_late = is_computed_late(constant);
            if (code == op::constant_composite && !s_.language.is_es && has_bits_of_floats(constant))
                s_.state(constant).is_computed_late = true;
            if (code != op::spec_constant) continue;
            if (!s_.options.omit_unused) p_.need(constant);
            const u32 id = p_.notes.of(constant).spec_id;
            if (s_.state(constant).is_replaced) continue;
            if (s_.state(constant).is_implicit) {
                list_spec_constant(constant, s_.state(constant).name);
                continue;
            }
            const bool is_first = !spec_ids_.find(id);
            if (is_first) spec_ids_.insert(id, constant);
            if (id != no_index && !s_.language.is_vulkan)
                s_.state(constant).macro =
                    is_first ? p_.names.keep("SPEC_CONSTANT_", id) : p_.names.keep("sk_value_", at);
        }
    }

    /// Older versions of glslang do not take `uintBitsToFloat` of a literal for a constant.
    bool has_bits_of_floats(value composite) {
        const operand_list parts = p_.view(composite).args;
        return std::any_of(parts.begin(), parts.end(), [&](value part) {
            if (!ir_.is_scalar_constant(part)) return s_.state(part).is_computed_late;
            return p_.shape_of(part).scalar == scalar_kind::real &&
                   !text::has_decimal_form(ir_.constant_bits(part), p_.shape_of(part).width);
        });
    }

    /// Vulkan GLSL has no specialisation of arrays and structs, so those are ordinary variables.
    bool is_computed_late(value constant) {
        const inst_view given = p_.view(constant);
        const auto is_late = [&](value v) {
            return v.is_global() && (s_.state(v).is_computed_late || p_.shape_of(v).is_aggregate());
        };
        if (const value part = extracted_part(given)) return s_.state(part).is_computed_late;
        return s_.language.is_vulkan &&
               (is_late(constant) || std::any_of(given.args.begin(), given.args.end(), is_late));
    }

    /// What a specialisation constant takes straight out of a composite of them, if it does.
    value extracted_part(const inst_view& given) const {
        if (given.code != op::spec_constant_op || given.count() != 3 ||
            given.arg(0).index() != spv::op_composite_extract ||
            !ir_.is_global(given.arg(1), op::spec_constant_composite))
            return {};
        const inst_view whole = p_.view(given.arg(1));
        return given.arg(2).index() < whole.count() ? whole.arg(given.arg(2).index()) : value();
    }

    void put_variable(value variable) {
        if (s_.state(variable).shape == form::built_in) return;
        if (s_.is_stage_variable(variable)) return stage_variables_.put_stage_variable(variable);
        resources_.put_variable(variable);
    }

    void put_draw_bases() {
        for (const std::string_view name :
             {p_.uses_base_vertex ? "sk_base_vertex" : "", p_.uses_base_instance ? "sk_base_instance" : ""}) {
            if (name.empty()) continue;
            out_ << "uniform int " << name << ";\n";
            slots_.push_back({.kind = slot_kind::uniform, .name = name});
        }
    }

    void declare(value global) {
        const op code = ir_.global(global).code;
        if (code == op::variable) return;
        if (code == op::type_pointer) {
            const type_id target = ir_.info(type_id(global)).element;
            add_piece(section::reference_names, target.index(),
                      [&] { out_ << "layout(buffer_reference) buffer " << s_.state(target).block_name << ";\n"; });
            return add_piece(section::references, target.index(), [&] { resources_.put_reference(target); });
        }
        if (code == op::spec_constant) return declare_spec_constant(global);
        add_piece(section::types_and_constants, global.index(),
                  [&] { code == op::type_struct ? put_struct(type_id(global)) : put_constant(global); });
    }

    void put_struct(type_id type) {
        out_ << "struct " << s_.state(type).name << " {\n";
        for (u32 member = 0; member < ir_.info(type).count; ++member) {
            const type_id part = ir_.part_type(type, member);
            if (ir_.globals[part.index()].code == op::type_runtime_array)
                p_.refuse("GLSL lacks run-time arrays in structs");
            out_ << "    ";
            p_.put_typed_name(part, p_.notes.of_member(type, member).has(spv::decoration::relaxed_precision),
                              p_.member_name(type, member));
            out_ << ";\n";
        }
        out_ << (ir_.info(type).count ? "};\n" : "    int sk_empty;\n};\n");
    }

    void put_constant(value constant) {
        const inst_view given = ir_.globals.view(constant.index());
        if (given.code != op::undef && !s_.state(constant).is_computed_late &&
            ir_.info(given.type).kind != type_kind::pointer)
            out_ << "const ";

        p_.put_typed_name(given.type, false, s_.state(constant).name);
        if (given.code != op::undef) out_ << " = ";
        if (const value part = extracted_part(given))
            p_.put(part);
        else if (given.code == op::spec_constant_op)
            put_spec_operation({op_for(given.arg(0).index()), given.type, given.args.subspan(1), {}});
        else if (given.code == op::constant_null && s_.language.is_vulkan && ir_.info(given.type).leaves == 0xFFFF)
            p_.require(features::null_initialiser), out_ << "{}";
        else if (given.code != op::undef)
            p_.put_constant(constant, ir_.info(given.type).scalar, level::any);
        out_ << ";\n";
    }

    void put_spec_operation(const inst_view& operation) {
        if (operation.code == op::nop || operation.code == op::quantize_f16)
            p_.refuse("GLSL cannot apply this operation to specialisation constants");
        if (operation.code == op::shuffle) {
            arena_vector<value> args(ir_.home().scratch());
            for (const value arg : operation.args)
                args.push_back(ir_.is_global(arg, op::literal) ? value::immediate(0) : arg); // An undefined lane.
            return p_.put_shuffle({op::shuffle, operation.type, args, {}});
        }
        if (operation.code != op::insert) return p_.put_operation(operation, level::any);
        if (operation.count() != 3 || !ir_.info(operation.type).count)
            p_.refuse("GLSL cannot insert deep into a specialisation constant");
        text::separator comma;
        p_.put_type(operation.type);
        out_ << '(';
        for (u32 part = 0; part < ir_.info(operation.type).count; ++part) {
            out_ << comma();
            p_.put(operation.arg(part != operation.arg(2).index()), level::postfix);
            if (part != operation.arg(2).index()) p_.put_part(operation.type, part);
        }
        out_ << ')';
    }

    void list_spec_constant(value constant, std::string_view name) {
        const decorations& own = p_.notes.of(constant);
        slots_.push_back({.kind = slot_kind::spec_constant,
                          .source_name = p_.names.unpack(own.name),
                          .name = name,
                          .location = own.spec_id});
    }

    /// Whether converting `first` gives `second`, both by default and when specialised.
    bool follows_from(value second, value first) const {
        const type_info &from = p_.shape_of(first), &to = p_.shape_of(second);
        if (is_integer(from.scalar) && to.scalar == scalar_kind::boolean)
            return from.width == 32 && (ir_.constant_bits(first) != 0) == (ir_.constant_bits(second) != 0);
        return from.width == to.width &&
               (from.scalar == to.scalar || (is_integer(from.scalar) && is_integer(to.scalar))) &&
               ir_.constant_bits(first) == ir_.constant_bits(second);
    }

    void declare_spec_constant(value constant) {
        const u32 id = p_.notes.of(constant).spec_id;
        const value first = id == no_index ? constant : *spec_ids_.find(id);
        const std::string_view macro = s_.state(constant).macro, name = s_.state(constant).name;
        if (first != constant) p_.need(first);
        if (!macro.empty())
            add_piece(section::macros, first == constant ? value::index_limit + constant.index() : constant.index(),
                      [&] { put_macro(constant, first); });
        // Vulkan GLSL allows an id once, so a second constant with it must be the first by another name.
        if (macro.empty() && first != constant && !follows_from(constant, first))
            p_.refuse("GLSL cannot give specialisation id ", id, " to constants of these different types or defaults");
        add_piece(section::types_and_constants, constant.index(), [&] {
            const type_id type = p_.type_of(constant);
            if (id != no_index && macro.empty() && first == constant) out_ << "layout(constant_id = " << id << ") ";
            out_ << "const ", p_.put_typed_name(type, false, name), out_ << " = ";
            if (!macro.empty())
                p_.put_type(type), out_ << '(' << macro << ')';
            else if (first == constant)
                put_default(constant);
            else if (p_.type_of(first) == type)
                p_.put(first);
            else
                p_.put_spelled("$T($0)", {op::copy, type, {&first, 1}, {}}, level::any);
            out_ << ";\n";
        });
        if (id != no_index && first == constant) list_spec_constant(constant, macro.empty() ? name : macro);
    }

    void put_default(value constant) {
        const type_info& type = p_.shape_of(constant);
        p_.put_scalar({type.scalar, type.width, 1}, ir_.constant_bits(constant), level::any);
    }

    /// A second constant with an id follows the first's macro only if the user has defined that, so it comes earlier.
    void put_macro(value constant, value first) {
        const std::string_view own = s_.state(constant).macro, shared = s_.state(first).macro;
        if ((p_.shape_of(constant).scalar == scalar_kind::real) != (p_.shape_of(first).scalar == scalar_kind::real))
            p_.refuse("GLSL cannot give one specialisation id to a float and to another type");
        out_ << "#ifndef " << shared << "\n#define " << own << ' ', put_default(constant);
        if (constant != first) out_ << "\n#else\n#define " << own << ' ' << shared;
        out_ << "\n#endif\n";
    }

    std::string_view assemble() {
        if (!p_.helpers.empty()) pieces_.push_back({section::helpers, 0, p_.helpers.view()});
        std::sort(pieces_.begin(), pieces_.end(), [](const piece& a, const piece& b) {
            return a.part != b.part ? a.part < b.part : a.order < b.order;
        });
        text::text_buffer whole(ir_.home().module_memory());
        whole.reserve(std::size_t{out_.size()} + p_.helpers.size() + 1024);
        whole << "#version " << s_.language.version << (s_.language.is_es ? " es\n" : "\n");
        for (const std::string_view extension : s_.language.extensions)
            whole << "#extension " << extension << " : require\n";
        if (s_.has_vulkan_memory && s_.language.is_vulkan) whole << "#pragma use_vulkan_memory_model\n";
        if (s_.language.is_es) whole << "precision highp float;\nprecision highp int;\n";
        const piece* last = nullptr;
        for (const piece& each : pieces_) {
            const auto is_block = [](const piece& declared) {
                return declared.text.find('\n') + 1 < declared.text.size();
            };
            if (each.part < section::helpers && (!last || last->part != each.part || is_block(*last) || is_block(each)))
                whole << '\n';
            whole << each.text;
            last = &each;
        }
        if (!s_.options.minify) return whole.view();
        text::text_buffer minified(ir_.home().module_memory());
        minified.reserve(whole.size());
        text::put_minified(minified, whole.view());
        return minified.view();
    }

    shader& s_;
    ir_module& ir_;
    code_printer p_;
    text::text_buffer& out_;
    arena_vector<slot_view> slots_;
    resource_printer resources_;
    stage_variable_printer stage_variables_;
    stage_layout_printer layouts_;
    arena_vector<piece> pieces_;
    sparse_map<value> spec_ids_;
};

} // namespace shaderkit::glsl_text
