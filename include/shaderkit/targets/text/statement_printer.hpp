#pragma once

#include <shaderkit/targets/text/expression_printer.hpp>
#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit::text {

/// Where a language's statements differ from GLSL's.
struct syntax {
    bool falls_through = true; ///< A case may run on into the next.
    bool continues_from_switch = true;
    bool has_do_while = true; ///< Otherwise every block is a `switch`.
    bool has_comma = true;    ///< A loop's header may take several steps.
    bool lists_cases = false; ///< `case 1, 2: { }`, always with braces, and with no need of a last `break`.
    /// Otherwise signed overflow is undefined and narrow integers are promoted to signed ones, as in C++.
    bool wraps_integers = true;
    bool assigns_unsized = false; ///< An array whose length is a specialisation constant is assigned like any other.
    std::string_view endless_loop = "for (;;)";
    /// For a loop that nothing but a return leaves.
    std::string_view inescapable_loop = "for (;;)";
};

/// Prints the statements that are not control flow: declarations, assignments and the copies that phis need.
class statement_printer : public expression_printer {
public:
    statement_printer(ir_module& source, decoration_table& decorated, const text_options& options,
                      identifier_table::reserved_test is_reserved, syntax rules = {})
        : expression_printer(source, decorated, is_reserved), options_(options), syntax_(rules), copies_(memory()),
          copy_of_(memory()) {}

    // What a language supplies

    /// Qualifiers, type and name.
    virtual void put_declarator(type_id type, inst_flags flags, std::string_view name) = 0;
    /// The same for a local variable whose initialiser follows.
    virtual void put_initialised(const variable_plan::variable& declared) {
        put_declarator(declared.type, declared.flags, declared.name);
    }
    /// The same for one that has none.
    virtual void put_uninitialised(const variable_plan::variable& declared) {
        put_declarator(declared.type, declared.flags, declared.name);
    }
    /// The signedness of what a pointer leads to in the text, where the language fixes that; else none.
    virtual scalar_kind fixed_kind(value pointer) = 0;
    /// Prints a store that is more than an assignment, and says whether it was one.
    virtual bool put_unusual_store(const inst_view& /*store*/) { return false; }
    /// What follows the number in a `#line`.
    virtual void put_file_name(value file) = 0;

    text_buffer& begin_line() {
        constexpr u32 deepest_indent = 32;
        out.repeat(' ', 4 * (std::min)(indent_, deepest_indent));
        return out;
    }

protected:
    ~statement_printer() = default;

    using variable = variable_plan::variable;

    variable& variable_at(u32 index) { return variables_->variables[index]; }
    const expression_plan::fact& fact_at(u32 at) const { return expressions_->facts[at]; }

    void begin_function() { copy_of_.assign(variables_->variables.size(), no_index); }

    void mark_line(u32 at) {
        if (!options_.line_directives) return;
        const source_location& place = ir.locations[body()[at].location];
        value file = place.file;
        u32 line = place.line;
        if (!file && place.debug_line) {
            // After the opcode, the set and the instruction's number come a DebugSource and the line.
            const operand_list debug = ir.globals.view(place.debug_line.index()).args;
            if (debug.size() < 5 || !ir.is_scalar_constant(debug[4]) || ir.global(debug[3]).count < 4) return;
            file = ir.globals.arg(debug[3].index(), 3);
            line = static_cast<u32>(ir.constant_bits(debug[4]));
        }
        if (!ir.is_global(file, op::string) || !line || line >> 31) return;
        out << "#line " << line;
        if (std::exchange(file_, file) != file) put_file_name(file);
        out << '\n';
    }

    /// Whether the statement at `at` prints anything.
    bool is_printed(u32 at) {
        const inst& each = body()[at];
        if (fact_at(at).place != placement::statement || each.code == op::phi || each.code == op::param) return false;
        return each.code != op::variable || variable_at(variables_->variable_of(value::local(at))).declared_at == at;
    }

    void put_statement(u32 at) {
        mark_line(at);
        begin_line();
        if (has(fact_at(at).asks, demands::steps))
            put_steps(at);
        else
            put_simple_statement(at);
        out << ";\n";
    }

    /// Without indentation or semicolon, as a `for` takes it.
    void put_simple_statement(u32 at) {
        const inst_view each = body().view(at);
        if (each.code == op::store) return put_store(each, at);
        const u32 index = variables_->variable_of(value::local(at));
        if (index == no_index) return put_operation(each, level::any);
        const bool declares = variable_at(index).declared_at == at;
        if (is_unsized(variable_at(index).type) && (each.code != op::variable || each.count() > 1))
            return put_elements(index, declares, each.code == op::variable ? each.arg(1) : value(),
                                [&] { put_operation(each, level::postfix); });
        if (each.code == op::variable && (each.count() < 2 || ir.is_undef(each.arg(1)))) return put_declaration(index);
        put_target(index, declares);
        if (each.code == op::variable) {
            out << " = ", put(each.arg(1));
        } else if (declares || !put_update(each, [&](value old) { return variables_->variable_of(old) == index; })) {
            out << " = ";
            put_operation(each, level::any);
        }
    }

    void put_declaration(u32 index) { put_uninitialised(variable_at(index)); }

    /// What stands before the `=`.
    void put_target(u32 index, bool declares) {
        const variable& target = variable_at(index);
        if (declares)
            put_initialised(target);
        else
            out << target.name;
    }

    bool needs_copy(u32 phi, u32 edge) const {
        const value source = body().arg(phi, edge);
        return !ir.is_undef(source) && variables_->variable_of(source) != variables_->variable_of(value::local(phi));
    }

    bool needs_copies(u32 label, u32 edge) const {
        for (u32 phi = label + 1; body()[phi].code == op::phi; ++phi)
            if (needs_copy(phi, edge)) return true;
        return false;
    }

    /// Assigns the phis after `label` all at once. Those that are to be declared at `opener` are declared here.
    void put_copies(u32 label, u32 edge, u32 opener = no_index, u32 skipped_phi = no_index) {
        copies_.clear();
        for (u32 phi = label + 1; body()[phi].code == op::phi; ++phi) {
            if (phi == skipped_phi || !needs_copy(phi, edge)) continue;
            copy added{variables_->variable_of(value::local(phi)), body().arg(phi, edge), {}};
            const u32 source = variables_->variable_of(added.source);
            if (source != no_index && copy_of_[source] != no_index) added.saved = save(source);
            copy_of_[added.target] = copies_.size();
            copies_.push_back(added);
        }
        for (const copy& each : copies_) {
            begin_line();
            put_assignment(each.target, take_declaration(each.target, opener), each.source, each.saved);
            out << ";\n";
            copy_of_[each.target] = no_index;
        }
    }

    /// True the first time that it is asked about a variable which is declared before `opener`.
    bool take_declaration(u32 index, u32 opener) {
        variable& declared = variable_at(index);
        return declared.declared_at == opener && !std::exchange(declared.is_declared, true);
    }

    void put_declarations(u32 opener) {
        for (u32 index = variables_->first_declared(opener); index != no_index;
             index = variable_at(index).next_declared)
            if (take_declaration(index, opener)) begin_line(), put_declaration(index), out << ";\n";
    }

    /// Such an array, whose length is a specialisation constant, can be assigned only in a loop.
    bool is_unsized(type_id type) const { return ir.info(type).is(type_flags::unsized) && !syntax_.assigns_unsized; }

    std::string_view unnamed() { return options_.minify ? names.shortest() : names.numbered(); }

    const text_options& options_;
    syntax syntax_;
    u32 indent_ = 0;

private:
    struct copy {
        u32 target;
        value source;
        std::string_view saved; ///< Where the source went, if an earlier copy overwrites it.
    };

    /// `saved` names the source, unless it is empty.
    void put_assignment(u32 index, bool declares, value source, std::string_view saved = {}) {
        if (is_unsized(variable_at(index).type)) return put_elements(index, declares, source, [] {});
        put_target(index, declares);
        out << " = " << saved;
        if (saved.empty()) put(source);
    }

    template <class Source>
    void put_elements(u32 index, bool declares, value source, Source&& put_source) {
        if (declares) put_declaration(index), out << ";\n", begin_line();
        put_element_loops(
            variable_at(index).type, [&] { out << variable_at(index).name; }, source, put_source);
    }

    /// Copies `source`, or if that is none what `put_source` prints.
    template <class Target, class Source>
    void put_element_loops(type_id type, Target&& put_whole, value source, Source&& put_source) {
        u32 depth = 0;
        for (; is_unsized(type); type = ir.info(type).element, ++depth) {
            if (ir.globals[type.index()].code != op::type_array)
                refuse("copying a struct whose size is a specialisation constant");
            out << "for (int sk_i" << depth << " = 0; sk_i" << depth << " < ";
            put_as(ir.globals.arg(type.index(), 1), scalar_kind::sint, level::unary);
            out << "; sk_i" << depth << "++) ";
        }
        const auto put_indices = [&] {
            for (u32 at = 0; at < depth; ++at) out << "[sk_i" << at << ']';
        };
        put_whole(), put_indices(), out << " = ";
        if (ir.is_undef(source) || ir.is_global(source, op::constant_null)) return put(ir.null(type));
        source ? put(source, level::postfix) : put_source();
        put_indices();
    }

    std::string_view save(u32 index) {
        if (is_unsized(variable_at(index).type)) refuse("swapping arrays whose length is a specialisation constant");
        const std::string_view name = unnamed();
        begin_line();
        put_declarator(variable_at(index).type, variable_at(index).flags, name);
        out << " = " << variable_at(index).name << ";\n";
        return name;
    }

    void put_store(const inst_view& store, u32 at) {
        const value pointer = store.arg(0), stored = store.arg(1);
        const u32 index = variables_->variable_of(pointer);
        const bool declares =
            index != no_index && def(pointer).code == op::variable && variable_at(index).declared_at == at;
        const scalar_kind kind = fixed_kind(pointer);
        const auto is_old = [&](value old) { return is_nested(old, op::load) && view(old).arg(0) == pointer; };
        const auto put_place = [&] {
            put_operation({op::access_chain, type_of(pointer), {&pointer, 1}, {}}, level::any);
        };
        if (declares) return put_assignment(index, true, stored);
        if (put_unusual_store(store)) return;
        if (is_unsized(type_of(stored))) return put_element_loops(type_of(stored), put_place, stored, [] {});
        put_place();
        if (kind == scalar_kind::none && is_nested(stored) && put_update(view(stored), is_old)) return;
        out << " = ";
        put_as(stored, kind);
    }

    /// Prints the rest of `x += y` or `x++`, if the operation is such a change to what `is_old` knows.
    template <class IsOld>
    bool put_update(const inst_view& change, IsOld&& is_old) {
        char symbol = '\0';
        switch (change.code) {
        case op::iadd:
        case op::fadd: symbol = '+'; break;
        case op::isub:
        case op::fsub: symbol = '-'; break;
        case op::imul:
        case op::fmul:
        case op::scale: symbol = '*'; break;
        case op::fdiv: symbol = '/'; break;
        case op::iand: symbol = '&'; break;
        case op::ior: symbol = '|'; break;
        case op::ixor: symbol = '^'; break;
        default: return false;
        }
        const type_info& type = ir.info(change.type);
        const bool is_first = is_old(change.arg(0));
        if (!type.lanes || !(is_first || (ir.info(change.code).is(trait::commutes) && is_old(change.arg(1)))))
            return false;
        const value other = change.arg(is_first);
        const bool may_overflow = !syntax_.wraps_integers && change.code <= op::imul && is_integer(type.scalar) &&
                                  (type.scalar == scalar_kind::sint || type.width < 32);
        if (may_overflow) {
            if (type.lanes > 1 || type.width < 32) return false;
            out << ' ' << symbol << "= ";
            put_as(other, scalar_kind::uint);
        } else if ((change.code == op::iadd || change.code == op::isub) && ir.is_scalar_constant(other) &&
                   ir.constant_bits(other) == 1) {
            out << symbol << symbol;
        } else {
            out << ' ' << symbol << "= ";
            put_as(other, type.scalar);
        }
        return true;
    }

    void put_steps(u32 at) {
        const inst_view each = body().view(at);
        const u32 index = variables_->variable_of(value::local(at));
        const bool is_dynamic = each.code == op::insert_dynamic, inserts = is_dynamic || each.code == op::insert;
        const value whole = inserts ? each.arg(!is_dynamic) : value();
        const bool declares = variable_at(index).declared_at == at;
        const bool copies = inserts && !ir.is_undef(whole) && variables_->variable_of(whole) != index;
        if (declares || copies) {
            copies ? put_assignment(index, declares, whole) : put_declaration(index);
            out << ";\n";
            begin_line();
        }
        result_name_ = variable_at(index).name;
        if (!inserts) return put_operation(each, level::any);
        out << result_name_;
        type_id type = each.type;
        if (is_dynamic)
            put_index(type, each.arg(2));
        else
            for (const value part : each.args.subspan(2)) type = put_part(type, part.index());
        out << " = ";
        put(each.arg(is_dynamic));
    }

    arena_vector<copy> copies_;
    arena_vector<u32> copy_of_;
    value file_;
};

} // namespace shaderkit::text
