#pragma once

#include <shaderkit/targets/msl/declarations.hpp>
#include <shaderkit/targets/msl/naming.hpp>
#include <shaderkit/targets/text/minify.hpp>

namespace shaderkit::msl_text {

/// Prints the functions first, and then what they turn out to need. Lives as long as the module.
class module_printer {
public:
    module_printer(shader& source, const text::stage_interface& io)
        : s_(source), ir_(source.ir), p_(source, io), out_(p_.out), slots_(p_.memory()), resources_(p_, io, slots_),
          declarations_(p_, slots_), globals_(p_.memory()), code_(p_.memory()) {}

    text::written_shader print() {
        global_naming(s_, p_.names).run();
        std::size_t size = ir_.globals.size();
        for (const u32 index : s_.functions) size += ir_.functions[index].body.size();
        out_.reserve(size * 24);

        resources_.plan();
        p_.stage.plan(slots_);
        for (const value variable : s_.variables)
            if (is_owned(variable)) declarations_.add_variable(variable);
        for (const u32 index : s_.functions) put_function(index);
        p_.current_function = no_index;

        const std::string_view interface_structs =
            printed([&] { resources_.put_argument_buffers(), p_.stage.put_declarations(); });
        declare_globals();
        const std::string_view spec_constants = printed([&] { put_spec_constants(); });
        return {assemble(spec_constants, interface_structs), slots_, s_.state(s_.entry).name};
    }

private:
    struct piece {
        u64 order;
        std::string_view text;
    };

    static void sort(arena_vector<piece>& pieces) {
        std::sort(pieces.begin(), pieces.end(), [](const piece& a, const piece& b) { return a.order < b.order; });
    }

    template <class Print>
    std::string_view printed(Print&& print) {
        const u32 first = out_.size();
        print();
        return out_.from(first);
    }

    bool is_owned(value variable) {
        return !resource_printer::is_resource(s_.storage(variable)) &&
               (s_.state(variable).is_used || variable == s_.demoted);
    }

    // Functions

    void put_function(u32 index) {
        const bool is_entry = ir_.functions[index].self == s_.entry;
        const u32 start = out_.size(), first_borrowed = p_.borrowed.size();
        p_.current_function = index;
        p_.local_constants.clear();
        p_.put_function(ir_.functions[index]);
        const std::string_view whole = out_.from(start);
        const u32 parameters = p_.parameters_gap - start, prologue = p_.prologue_gap - start;
        p_.borrowings[index] = p_.borrowed.from(first_borrowed);
        for (const value variable : s_.variables)
            if (is_entry && is_owned(variable)) declarations_.define(variable);

        code_.push_back(whole.substr(0, parameters));
        code_.push_back(
            printed([&] { is_entry ? put_arguments() : put_parameters(index, whole[parameters - 1] != '('); }));
        code_.push_back(whole.substr(parameters, prologue - parameters));
        add_local_constants();
        if (is_entry) code_.push_back(printed([&] { put_definitions(); }));
        code_.push_back(whole.substr(prologue));
    }

    void put_parameters(u32 function, bool has_others) {
        for (const u32 index : p_.borrowings[function]) {
            if (p_.entry_values[index].parameter.empty())
                p_.refuse("MSL output cannot pass an array of resources to a function that is too large to inline");
            out_ << (std::exchange(has_others, true) ? ", " : "") << p_.entry_values[index].parameter;
        }
    }

    void put_arguments() {
        text::separator comma(",");
        for (const entry_value& each : p_.entry_values)
            if (!each.argument.empty()) out_ << comma() << "\n    " << each.argument;
    }

    void put_definitions() {
        for (const entry_value& each : p_.entry_values)
            if (!each.definition.empty()) out_ << "    " << each.definition << ";\n";
    }

    void add_local_constants() {
        arena_vector<piece> pieces(ir_.home().scratch());
        for (u32 next = 0; next < p_.local_constants.size(); ++next) {
            const value constant = p_.local_constants[next];
            pieces.push_back(
                {constant.index(), printed([&] { out_ << "    ", declarations_.put_definition(constant); })});
        }
        sort(pieces);
        // One that has become an array's length is a global, which a local must not hide.
        for (const piece& each : pieces)
            if (!s_.state(value::global(static_cast<u32>(each.order))).is_fixed) code_.push_back(each.text);
    }

    // Globals

    /// A declaration may mention more, but a value's never mentions a struct in memory.
    void declare_globals() {
        for (u32 next = 0; next < p_.undeclared_stored.size(); ++next) {
            const type_id type = p_.undeclared_stored[next];
            globals_.push_back({u64{type.index()} << 1 | 1, printed([&] { declarations_.put_stored_struct(type); })});
        }
        for (u32 next = 0; next < p_.undeclared.size(); ++next) {
            const value global = p_.undeclared[next];
            const op code = ir_.global(global).code;
            const auto put = [&] {
                code == op::type_struct ? declarations_.put_struct(type_id(global))
                                        : declarations_.put_constant(global);
            };
            if (code != op::spec_constant) globals_.push_back({u64{global.index()} << 1, printed(put)});
        }
    }

    void put_spec_constants() {
        arena_vector<value> needed(ir_.home().scratch());
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            if (ir_.globals[at].code != op::spec_constant) continue;
            if (s_.options.omit_unused && !p_.named(value::global(at)).is_needed) continue;
            declarations_.see_spec_constant(needed.push_back(value::global(at)));
        }
        if (!needed.empty()) out_ << '\n';
        for (const value constant : needed) declarations_.put_spec_constant(constant);
    }

    std::string_view assemble(std::string_view spec_constants, std::string_view interface_structs) {
        text::text_buffer whole(ir_.home().module_memory());
        whole.reserve(std::size_t{out_.size()} + p_.helpers.size() + 1024);
        const u32 version = s_.language.needed;
        whole << "// MSL " << version / 100 << '.' << version / 10 % 10 << " or later, for "
              << s_.language.platform_name() << '\n';
        const u32 comment_size = whole.size();
        whole << "#include <metal_stdlib>\n";
        if (p_.uses_ray_tracing) whole << "#include <metal_raytracing>\n";
        if (s_.keeps_special_floats)
            whole << "#if __METAL_VERSION__ >= 320\n#pragma METAL fp math_mode(safe)\n#endif\n";
        whole << "using namespace metal;\n" << p_.helpers.view() << spec_constants;
        sort(globals_);
        bool follows_constant = false;
        for (const piece& each : globals_) {
            const bool is_constant = each.text[0] != '\n';
            if (!std::exchange(follows_constant, is_constant) && is_constant) whole << '\n';
            whole << each.text;
        }
        whole << interface_structs;
        for (const std::string_view part : code_) whole << part;
        if (!s_.options.minify) return whole.view();
        text::text_buffer shortened(ir_.home().module_memory());
        shortened.reserve(whole.size());
        shortened << whole.view().substr(0, comment_size);
        text::put_minified(shortened, whole.from(comment_size));
        return shortened.view();
    }

    shader& s_;
    ir_module& ir_;
    code_printer p_;
    text::text_buffer& out_;
    arena_vector<text::slot_view> slots_;
    resource_printer resources_;
    declaration_printer declarations_;
    arena_vector<piece> globals_;
    arena_vector<std::string_view> code_;
};

} // namespace shaderkit::msl_text
