#pragma once

#include <shaderkit/targets/hlsl/code_printer.hpp>
#include <shaderkit/targets/text/minify.hpp>

namespace shaderkit::hlsl_text {

/// Lives as long as the module.
class module_printer {
public:
    explicit module_printer(shader& printed)
        : s_(printed), ir_(printed.ir), slots_(printed.memory()), p_(printed, slots_), out_(p_.out),
          resources_(p_, slots_), pieces_(printed.memory()), macros_(printed.memory()) {}

    text::written_shader print() {
        const std::string_view stage_prefix = stage_modes(s_).require_stage();
        std::size_t size = ir_.globals.size();
        for (const u32 index : s_.functions) size += ir_.functions[index].body.size();
        out_.reserve(size * 24 + 512);
        name_globals();
        p_.ports.plan();
        add_piece(section::functions, 0, [&] {
            for (const u32 index : s_.functions) p_.put_function(ir_.functions[index]);
            p_.entry.put_caller();
        });
        add_piece(section::signature, 0, [&] { p_.entry.put_declarations(); });
        keep_interface();
        resources_.assign_registers(p_.ports.uses_parameters, p_.ports.render_targets);
        if (p_.ports.uses_parameters) add_piece(section::variables, no_index, [&] { resources_.put_parameters(); });
        for (const value variable : s_.variables)
            if (p_.named(variable).is_needed) add_variable(variable);
        for (const stage_port& port : s_.ports)
            if (p_.named(port.variable).is_needed) add_variable(port.variable);
        for (u32 next = 0; next < resources_.packed_structs.size(); ++next) {
            const type_id type = resources_.packed_structs[next];
            add_piece(section::types_and_constants, 2 * type.index() + 1, [&] { resources_.put_packed_struct(type); });
        }
        for (u32 next = 0; next < p_.undeclared.size(); ++next) declare(p_.undeclared[next]);
        return {assemble(stage_prefix), slots_, p_.entry.name};
    }

private:
    using enum spv::storage_class;
    enum class section : u8 { twin_macros, macros, helpers, types_and_constants, variables, signature, functions };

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

    // Names. Every global gets one before any local does, and what an engine looks up chooses first.

    /// Empty if there is none to be had.
    std::string_view claim(std::span<const u32> name) {
        return name.empty() || !name[0] ? std::string_view() : p_.names.claim(name);
    }

    std::string_view private_name(value global, std::string_view fallback) {
        if (s_.options.minify) return p_.names.shortest();
        const std::string_view name = claim(find_name(ir_, ir_.global(global).notes));
        return name.empty() ? p_.names.claim_exact(fallback) : name;
    }

    void name_entry() {
        const std::string_view name = s_.options.entry_name.empty() ? "main" : p_.names.keep(s_.options.entry_name);
        if (name != "main" &&
            (!std::all_of(name.begin(), name.end(), text::is_word_character) || text::is_digit(name[0]) ||
             name[0] == '_' || name.starts_with("sk_") || is_reserved(text::hashed_word(name))))
            ir_.home().fail(error_code::invalid_option, "HLSL does not allow the entry point's name ", name);
        p_.entry.name = p_.names.claim_exact(name);
    }

    void name_resource(value variable) {
        const variable_state state = s_.state(variable);
        const decorations& own = p_.notes.of(variable);
        const type_id inner = text::without_arrays(ir_, s_.pointee(variable));
        const std::span<const u32> block_name =
            ir_.info(inner).kind == type_kind::structure ? p_.notes.of(inner).name : std::span<const u32>();
        std::string_view name;
        if (state.origin && state.shape == form::plain)
            name = p_.names.claim_exact(
                p_.names.keep(p_.named(state.origin).name, state.is_twin ? "_comparison" : "_sampler"));
        else if (state.shape == form::members)
            name = claim(block_name);
        if (name.empty()) name = claim(own.name);
        if (name.empty() && state.shape == form::bytes) name = claim(block_name);
        if (name.empty())
            name = p_.names.claim_exact(
                own.binding == no_index
                    ? "sk_resource"
                    : p_.names.keep("sk_resource_", own.set == no_index ? 0 : own.set, '_', own.binding));
        p_.named(variable).name = name;
        if (state.shape != form::members) return;
        arena_vector<std::string_view> members(s_.memory(), ir_.info(inner).count);
        for (u32 member = 0; member < members.size(); ++member)
            members[member] = p_.names.claim(p_.notes.of_member(inner, member).name);
        p_.named(variable).members = members.data();
    }

    bool is_resource(value variable) {
        const form shape = s_.state(variable).shape;
        return (shape != form::plain && shape != form::wrapped) || s_.storage(variable) == uniform_constant;
    }

    void name_globals() {
        name_entry();
        for (const value variable : s_.variables)
            if (is_resource(variable)) name_resource(variable);
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const value global = value::global(at);
            const op code = ir_.globals[at].code;
            const bool is_named_struct = code == op::type_struct &&
                                         s_.twins.first_of(type_id(global)) == type_id(global) &&
                                         !s_.twins.is_block(type_id(global));
            if (code == op::spec_constant || ((is_named_struct || code == op::spec_constant_op) && !s_.options.minify))
                p_.named(global).name = claim(p_.notes.of(global).name);
            if (code != op::spec_constant) continue;
            if (p_.named(global).name.empty()) p_.named(global).name = p_.names.claim_exact("sk_option");
            if (!s_.options.omit_unused) p_.need(global);
        }
        for (const u32 index : s_.functions) {
            const value self = ir_.functions[index].self;
            if (self != s_.entry || p_.entry.has_caller())
                p_.named(self).name =
                    s_.allows_calls() ? private_name(self, "sk_function") : p_.names.claim_exact("sk_phase");
        }
        for (const value variable : s_.variables)
            if (!is_resource(variable))
                p_.named(variable).name =
                    private_name(variable, variable == s_.invocation ? "sk_invocation" : "sk_global");
    }

    // Declarations

    /// Engines build their layouts from the declarations, so what is unused stays, unless it is another entry point's.
    void keep_interface() {
        for (const value variable : s_.variables) {
            const variable_state state = s_.state(variable);
            const bool is_own =
                !s_.is_one_of_many || state.is_listed || (state.origin && s_.state(state.origin).is_listed);
            if (!is_resource(variable) || s_.options.omit_unused || !is_own) continue;
            p_.need(variable);
            if (state.origin) p_.need(state.origin);
        }
    }

    void add_variable(value variable) {
        add_piece(section::variables, variable.index(), [&] { resources_.put_variable(variable); });
    }

    void declare(value global) {
        const op code = ir_.global(global).code;
        if (code == op::variable) return;
        if (code == op::spec_constant) declare_macro(global);
        add_piece(section::types_and_constants, 2 * global.index(),
                  [&] { code == op::type_struct ? put_struct(type_id(global)) : put_constant(global); });
    }

    void put_struct(type_id type) {
        out_ << "struct " << p_.named(type.as_value()).name << " {\n";
        for (u32 member = 0; member < ir_.info(type).count; ++member) {
            const type_id part = ir_.part_type(type, member);
            if (ir_.globals[part.index()].code == op::type_runtime_array) s_.lacks("run-time arrays in structs");
            out_ << "    ", p_.put_typed_name(part, p_.member_name(type, member)), out_ << ";\n";
        }
        out_ << (ir_.info(type).count ? "};\n" : "    int sk_empty;\n};\n");
    }

    void put_constant(value constant) {
        const inst_view given = p_.view(constant);
        const scalar_kind kind = ir_.info(given.type).scalar;
        out_ << "static const ", p_.put_typed_name(given.type, p_.named(constant).name), out_ << " = ";
        const u32 id = given.code == op::spec_constant ? p_.notes.of(constant).spec_id : no_index;
        if (given.code == op::spec_constant_op)
            p_.put_spec_operation(given,
                                  [&](type_id type, auto&& put_listed) { p_.put_parts(type, kind, put_listed); });
        else if (id == no_index)
            p_.put_constant(constant, kind, level::any);
        else if (*macros_.find(id) != constant)
            out_ << "sk_same_" << constant.index();
        else
            out_ << "SPEC_CONSTANT_" << id;
        out_ << ";\n";
    }

    void declare_macro(value constant) {
        const decorations& own = p_.notes.of(constant);
        if (own.spec_id == no_index) return;
        if (const value* const first = macros_.find(own.spec_id)) return declare_twin_macro(constant, *first);
        macros_.insert(own.spec_id, constant);
        const std::string_view macro = p_.names.keep("SPEC_CONSTANT_", own.spec_id);
        add_piece(section::macros, constant.index(), [&] {
            out_ << "#ifndef " << macro << "\n#define " << macro << ' ';
            p_.put_constant(constant, p_.shape_of(constant).scalar, level::any);
            out_ << "\n#endif\n";
        });
        slots_.push_back({.kind = slot_kind::spec_constant,
                          .source_name = p_.names.unpack(own.name),
                          .name = macro,
                          .location = own.spec_id});
    }

    /// A second constant with the same id has its own default, and otherwise the first one's bits.
    void declare_twin_macro(value constant, value first) {
        const type_info &own = p_.shape_of(constant), &given = p_.shape_of(first);
        const u32 id = p_.notes.of(constant).spec_id;
        const bool reinterprets = (own.scalar == scalar_kind::real) != (given.scalar == scalar_kind::real);
        if (reinterprets && (own.width == 16 || own.width == 64 || given.width == 16 || given.width == 64))
            s_.lacks("a way to give one specialisation id to types of different sizes");
        add_piece(section::twin_macros, constant.index(), [&] {
            out_ << "#ifdef SPEC_CONSTANT_" << id << "\n#define sk_same_" << constant.index() << ' ';
            out_ << (!reinterprets ? "((" : own.scalar == scalar_kind::real ? "asfloat(uint(" : "asuint(float(");
            out_ << "SPEC_CONSTANT_" << id << "))\n#else\n#define sk_same_" << constant.index() << ' ';
            p_.put_constant(constant, own.scalar, level::any);
            out_ << "\n#endif\n";
        });
    }

    std::string_view assemble(std::string_view stage_prefix) {
        if (!p_.helpers.empty()) pieces_.push_back({section::helpers, 0, p_.helpers.view()});
        std::sort(pieces_.begin(), pieces_.end(), [](const piece& a, const piece& b) {
            return a.part != b.part ? a.part < b.part : a.order < b.order;
        });
        text::text_buffer whole(s_.memory());
        whole.reserve(std::size_t{out_.size()} + p_.helpers.size() + pieces_.size() + 64);
        whole << "// Profile: " << stage_prefix << '_' << s_.model / 10 << '_' << s_.model % 10;
        if (s_.uses_16_bits) whole << " -enable-16bit-types";
        if (s_.keeps_special_floats) whole << " -Gis";
        if (s_.keeps_denormals) whole << " -denorm preserve";
        whole << '\n';
        const u32 header = whole.size();
        const piece* last = nullptr;
        for (const piece& each : pieces_) {
            const auto is_block = [](const piece& declared) {
                return declared.text.find('\n') + 1 < declared.text.size();
            };
            if (each.text[0] != '\n' && (!last || last->part != each.part || is_block(*last) || is_block(each)))
                whole << '\n';
            whole << (each.text.ends_with("\n\n") ? each.text.substr(0, each.text.size() - 1) : each.text);
            last = &each;
        }
        if (!s_.options.minify) return whole.view();
        text::text_buffer shortened(s_.memory());
        shortened << whole.view().substr(0, header);
        text::put_minified(shortened, whole.from(header));
        return shortened.view();
    }

    shader& s_;
    ir_module& ir_;
    arena_vector<slot_view> slots_;
    code_printer p_;
    text::text_buffer& out_;
    resource_printer resources_;
    arena_vector<piece> pieces_;
    sparse_map<value> macros_; ///< By specialisation id: the constant that gave the default.
};

} // namespace shaderkit::hlsl_text
