#pragma once

#include <shaderkit/targets/msl/code_printer.hpp>

namespace shaderkit::msl_text {

/// Prints the declarations of structs, constants and the variables that are no resources.
class declaration_printer {
public:
    declaration_printer(code_printer& output, arena_vector<text::slot_view>& slots)
        : p_(output), s_(output.s), ir_(output.ir), out_(output.out), slots_(slots), ids_(output.memory()) {}

    // Structs

    void put_struct(type_id type) {
        out_ << "\nstruct " << s_.state(type).name << " {\n";
        for (u32 member = 0; member < ir_.info(type).count; ++member)
            put_member(type, member,
                       [&] { p_.put_named(ir_.part_type(type, member), p_.member_name(type, member), false); });
        out_ << "};\n";
    }

    void put_stored_struct(type_id type) {
        const storage_layouts::struct_layout& layout = *s_.layouts.find(type);
        out_ << "\nstruct " << s_.state(type).stored_name << " {\n";
        u32 end = 0;
        for (const storage_layouts::member_layout& each : std::span(layout.by_offset, ir_.info(type).count)) {
            if (!each.size) continue; // It would take a byte.
            if (each.offset > end) out_ << "    char sk_gap_" << end << '[' << each.offset - end << "];\n";
            put_member(type, each.index,
                       [&] { p_.places.put_stored(layout.members[each.index], p_.member_name(type, each.index)); });
            end = each.offset + each.size;
        }
        out_ << "};\n";
    }

    // Variables

    /// Makes an entry value of a variable that the entry point owns. Its definition waits for `define`.
    void add_variable(value variable) {
        const std::string_view name = s_.state(variable).name;
        const spv::storage_class storage = s_.storage(variable);
        entry_value made{name, {}};
        if (!s_.is_stored(ir_.global(variable).type)) {
            made.parameter = p_.aside([&] { p_.put_named(s_.pointee(variable), name, true); });
        } else if (storage == spv::storage_class::workgroup || storage == spv::storage_class::output) {
            made.parameter =
                p_.aside([&] { out_ << "threadgroup ", p_.places.put_stored(root_of(variable), name, true); });
        } else if (storage == spv::storage_class::task_payload_workgroup_ext) {
            made.parameter = p_.aside([&] {
                out_ << p_.places.space_of(variable) << ' ', p_.places.put_referent(root_of(variable)),
                    out_ << "& " << name;
            });
            made.argument = p_.names.keep(made.parameter, " [[payload]]");
            s_.state(variable).is_boxed = p_.places.needs_box(root_of(variable));
        } else {
            p_.refuse("MSL output lacks the storage class ",
                      text::name_of(spv::storage_class_names, static_cast<u32>(storage)));
        }
        if (is_overlaid(variable)) add_overlay(variable);
        const u32 holder = p_.add_entry_value(made);
        s_.state(variable).holder = holder;
    }

    /// An initialiser may name constants that the entry point computes, so this comes with its code.
    void define(value variable) {
        const global_state state = s_.state(variable);
        if (s_.storage(variable) == spv::storage_class::task_payload_workgroup_ext) return;
        const std::string_view definition = p_.aside([&] {
            if (is_overlaid(variable)) {
                out_ << p_.entry_values[state.holder].parameter << " = *(threadgroup ";
                return p_.places.put_stored(root_of(variable)), void(out_ << "*)sk_overlay");
            }
            if (s_.is_stored(ir_.global(variable).type))
                return out_ << "threadgroup ", p_.places.put_stored(root_of(variable), state.name);
            p_.put_named(s_.pointee(variable), state.name, false);
            if (ir_.global(variable).count > 1) out_ << " = ", p_.put(ir_.globals.arg(variable.index(), 1));
            if (s_.storage(variable) == spv::storage_class::output) out_ << " = {}";
        });
        p_.entry_values[state.holder].definition = definition;
    }

    // Constants

    void put_constant(value constant) {
        const inst_view given = ir_.globals.view(constant.index());
        if (given.code == op::spec_constant_op &&
            (ir_.info(given.type).lanes != 1 || op_for(given.arg(0).index()) == op::extract))
            p_.refuse("MSL output lacks array lengths that are computed from vectors or arrays");
        out_ << "constant ";
        put_definition(constant);
    }

    /// A constant's type, name and value.
    void put_definition(value constant) {
        const inst_view given = ir_.globals.view(constant.index());
        const std::string_view name = s_.state(constant).name;
        p_.put_named(given.type, name, false);
        out_ << " = ";
        if (given.code == op::spec_constant_op)
            put_operation(given, name);
        else
            p_.put_constant(constant, ir_.info(given.type).scalar, level::any);
        out_ << ";\n";
    }

    /// Call it for every specialisation constant before printing any.
    void see_spec_constant(value constant) {
        const u32 id = s_.notes.of(constant).spec_id;
        constexpr u32 highest_index = 65535;
        spec_id* known = ids_.find(id);
        if (!known) known = &ids_.insert(id, {constant, id > highest_index});
        known->is_macro |= s_.state(constant).is_fixed;
    }

    /// Metal allows an index once, so a second constant with an id takes the value of the first.
    void put_spec_constant(value constant) {
        const u32 id = s_.notes.of(constant).spec_id;
        const spec_id shared = *ids_.find(id);
        const type_id type = ir_.global(constant).type;
        const type_info shape = ir_.info(type), first = p_.shape_of(shared.first);
        const std::string_view name = p_.name_of(constant, "sk_constant_");
        const std::string_view given = p_.names.keep(shared.is_macro ? "SPEC_CONSTANT_" : "sk_given_", id);
        const auto put_default = [&] {
            p_.put_scalar({shape.scalar, shape.width, 1}, ir_.constant_bits(constant), level::unary);
        };
        if (id != no_index && shared.first == constant) {
            slots_.push_back({.kind = slot_kind::spec_constant,
                              .source_name = p_.names.unpack(s_.notes.of(constant).name),
                              .name = given,
                              .location = id});
            if (shared.is_macro)
                out_ << "#ifndef " << given << "\n#define " << given << ' ', put_default(), out_ << "\n#endif\n";
            else
                out_ << "constant ", p_.put_named(type, given, false),
                    out_ << " [[function_constant(" << id << ")]];\n";
        }
        out_ << "constant ", p_.put_named(type, name, false), out_ << " = ";
        if (id == no_index) return put_default(), void(out_ << ";\n");
        if (!shared.is_macro) out_ << "is_function_constant_defined(" << given << ") ? ";
        const bool reinterprets =
            first.width == shape.width && (first.scalar == scalar_kind::real) != (shape.scalar == scalar_kind::real);
        const bool converts = shared.is_macro || p_.type_of(shared.first) != type;
        if (converts) out_ << (reinterprets ? "as_type<" : ""), p_.put_type(type), out_ << (reinterprets ? ">" : "");
        p_.enclose(converts, [&] { out_ << given; });
        if (!shared.is_macro) out_ << " : ", put_default();
        out_ << ";\n";
    }

private:
    static constexpr u32 most_compared = 256;

    struct spec_id {
        value first;
        bool is_macro; ///< Because a function constant cannot be an array's length.
    };

    stored_type root_of(value variable) { return s_.stored_root(variable, ir_.global(variable).type); }

    template <class Print>
    void put_member(type_id owner, u32 member, Print&& print) {
        out_ << "    ";
        const type_id inner = text::without_arrays(ir_, ir_.part_type(owner, member));
        if (ir_.info(inner).kind == type_kind::structure)
            put_struct_member(owner, p_.aside(print));
        else
            print();
        out_ << ";\n";
    }

    /// A member hides a struct of the same name from the members after it, unless they say `struct`.
    void put_struct_member(type_id owner, std::string_view declared) {
        const std::size_t start = declared.find_last_of('<') + 1, end = declared.find_first_of(" ,[", start);
        const std::string_view type = declared.substr(start, end - start);
        const u32 count = ir_.info(owner).count;
        bool may_be_hidden = count > most_compared;
        for (u32 member = 0; member < count && !may_be_hidden; ++member)
            may_be_hidden = p_.member_name(owner, member) == type;
        out_ << declared.substr(0, start) << (may_be_hidden ? "struct " : "") << declared.substr(start);
    }

    /// Workgroup blocks all start at the same address.
    bool is_overlaid(value variable) {
        return s_.storage(variable) == spv::storage_class::workgroup && s_.twins.is_block(s_.pointee(variable));
    }

    void add_overlay(value variable) {
        const storage_layouts::struct_layout& layout = *s_.layouts.find(s_.pointee(variable));
        if (!layout.is_possible || ir_.info(s_.pointee(variable)).is(type_flags::unsized))
            p_.refuse("MSL output lacks workgroup blocks whose size is not a constant, or whose members overlap");
        if (overlay_ == no_index) overlay_ = p_.add_entry_value({});
        overlay_size_ = (std::max)(overlay_size_, layout.size / 16 + (layout.size % 16 != 0));
        p_.entry_values[overlay_].definition = p_.names.keep("threadgroup uint4 sk_overlay[", overlay_size_, ']');
    }

    bool is_known_divisor(value divisor) const { return ir_.is_scalar_constant(divisor) && ir_.constant_bits(divisor); }

    /// Every constant is computed, even one that a select leaves out because it would divide by zero.
    void put_guarded_division(const inst_view& division) {
        const bool is_signed = division.code >= op::sdiv;
        const std::string_view divisor = "$A($1 + $A($1 == $A(0)))";
        std::string_view pattern = p_.names.keep("$A($0 ", division.code == op::umod ? '%' : '/', ' ', divisor, ')');
        if (division.code == op::srem) pattern = p_.names.keep("$A($0 - $1 * ($0 / ", divisor, "))");
        if (division.code == op::smod) p_.need(helper::modulo), pattern = p_.names.keep("sk_modulo($0, ", divisor, ')');
        p_.put_spelled(spelling(pattern).on(is_signed ? sign::sint : sign::uint), division, level::any);
    }

    /// An insert is a copy and an assignment, so that it can go to any depth.
    void put_operation(const inst_view& given, std::string_view name) {
        const inst_view operation{op_for(given.arg(0).index()), given.type, given.args.subspan(1), {}};
        if (ir_.info(operation.code).is(trait::effect) || operation.code == op::access_chain)
            p_.refuse("MSL output cannot apply this operation to specialisation constants");
        if (operation.code >= op::udiv && operation.code <= op::smod && operation.count() == 2 &&
            !is_known_divisor(operation.arg(1)))
            return put_guarded_division(operation);
        if (operation.code != op::insert) return p_.put_spec_operation(given, [](type_id, auto&&) {});
        p_.put(operation.arg(1));
        out_ << ";\n    " << name;
        type_id type = operation.type;
        for (const value index : operation.args.subspan(2)) type = p_.put_part(type, index.index());
        out_ << " = ", p_.put(operation.arg(0));
    }

    code_printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    arena_vector<text::slot_view>& slots_;
    sparse_map<spec_id> ids_;
    u32 overlay_ = no_index, overlay_size_ = 1;
};

} // namespace shaderkit::msl_text
