#pragma once

#include <shaderkit/opt/fold_spec_op.hpp>
#include <shaderkit/targets/msl/reserved_words.hpp>
#include <shaderkit/targets/msl/shader.hpp>
#include <shaderkit/targets/msl/spellings.hpp>
#include <shaderkit/targets/text/global_printer.hpp>

namespace shaderkit::msl_text {

using text::numeric_type;

/// Metal has no global variables. Each is a parameter or a local of the entry point, and goes to every function that
/// uses it as one more argument. Any of these texts may be empty.
struct entry_value {
    std::string_view name;
    std::string_view parameter;       ///< How another function takes it.
    std::string_view argument = {};   ///< Among the entry point's parameters.
    std::string_view definition = {}; ///< A statement at the start of the entry point.
    u32 last_user = no_index;
};

/// MSL's types and constants.
class printer : public text::global_printer {
public:
    explicit printer(shader& printed)
        : global_printer(printed, printed.options, is_reserved, is_keyword,
                         {.wraps_integers = false, .assigns_unsized = true}),
          s(printed), undeclared_stored(memory()), entry_values(memory()), borrowed(memory()),
          local_constants(memory()), asides_(memory()), added_helpers_(memory()) {}

    shader& s;
    arena_vector<type_id> undeclared_stored; ///< Structs whose forms in memory the text has mentioned.
    arena_vector<entry_value> entry_values;
    /// The entry values that each function uses, one function after another.
    arena_vector<u32> borrowed;
    /// The specialisation constants that this function computes from others. At global scope that could need a global
    /// constructor, which Metal lacks.
    arena_vector<value> local_constants;
    u32 current_function = no_index;
    bool uses_ray_tracing = false;

    void require(const feature& wanted) { s.language.require(wanted); }

    using global_printer::need;
    void need(const std::string_view& helper_text) {
        if (std::find(added_helpers_.begin(), added_helpers_.end(), helper_text.data()) != added_helpers_.end()) return;
        added_helpers_.push_back(helper_text.data());
        helpers << helper_text;
    }

    /// Returns what `print` prints, and leaves it out of the text. Does not nest.
    template <class Print>
    std::string_view aside(Print&& print) {
        std::swap(out, asides_);
        const u32 first = out.size();
        print();
        std::swap(out, asides_);
        return asides_.from(first);
    }

    template <class Print>
    void indented(Print&& print) {
        ++indent_, print(), --indent_;
    }

    u32 add_entry_value(const entry_value& added) { return entry_values.push_back(added), entry_values.size() - 1; }

    void put_entry_value(u32 index) {
        entry_value& used = entry_values[index];
        if (std::exchange(used.last_user, current_function) != current_function) borrowed.push_back(index);
        out << used.name;
    }

    /// Gives it a name that starts with `fallback` if it has none.
    std::string_view name_of(value global, std::string_view fallback) {
        std::string_view& name = s.state(global).name;
        if (name.empty()) name = names.keep(s.options.minify ? "sk_" : fallback, ++unnamed_globals_);
        return name;
    }

    // Types

    void put_type(numeric_type type) final {
        static constexpr std::string_view words[][4] = {{"bool"},
                                                        {"char", "short", "int", "long"},
                                                        {"uchar", "ushort", "uint", "ulong"},
                                                        {"", "half", "float", ""}};
        if (type.kind == scalar_kind::none || type.lanes - 1 >= max_lanes)
            ir.home().fail(error_code::invalid_input, "an operand is not a scalar or vector");
        if (type.width == 64) require_wide(type.kind);
        const int size = type.kind == scalar_kind::boolean ? 0 : std::countr_zero(type.width) - 3;
        out << words[static_cast<u32>(type.kind) - 1][size & 3];
        if (type.lanes > 1) out << type.lanes;
    }

    void put_type(type_id type) final {
        const type_info& shape = ir.info(type);
        if (shape.lanes) return put_type({shape.scalar, shape.width, shape.lanes});
        switch (shape.kind) {
        case type_kind::void_: out << "void"; break;
        case type_kind::matrix: put_matrix_type(shape, false); break;
        case type_kind::array:
            need(helper::array);
            out << "sk_array<", put_type(shape.element), out << ", ", put_length(type), out << '>';
            break;
        case type_kind::structure: {
            const value first = s.twins.first_of(type).as_value();
            need(first);
            out << name_of(first, "sk_struct_");
            break;
        }
        case type_kind::pointer:
            if (shape.storage() != spv::storage_class::physical_storage_buffer) s.refuse_variable_pointers();
            put_type({scalar_kind::uint, 64, 1}); // It gets its type where it is followed.
            break;
        default: put_opaque_type(type);
        }
    }

    void put_matrix_type(const type_info& shape, bool transposes) {
        const u32 rows = ir.info(shape.element).lanes;
        put_type({shape.scalar, shape.width, 1});
        out << (transposes ? rows : shape.count) << 'x' << (transposes ? shape.count : rows);
    }

    void put_length(type_id array) {
        if (ir.info(array).count) return void(out << ir.info(array).count);
        if (ir.globals[array.index()].code != op::type_array) refuse("Metal lacks values that are run-time arrays");
        const value length = resolved(ir.globals.arg(array.index(), 1));
        if (ir.is_scalar_constant(length)) return put(length);
        fix(length);
        // A member may have the constant's own name.
        const u32 id = ir.is_global(length, op::spec_constant) ? notes.of(length).spec_id : no_index;
        if (id != no_index) return void(out << "SPEC_CONSTANT_" << id);
        const std::string_view name = name_of(length, "sk_spec_");
        out << (name.starts_with("sk_") ? "" : "::") << name;
    }

    /// Makes a specialisation constant one that is known when the text is compiled.
    void fix(value constant) {
        s.state(constant).is_fixed = true;
        need(constant);
    }

    /// What a specialisation constant takes straight out of a composite, or else itself.
    value resolved(value constant) {
        for (;;) {
            const inst_view given = view(constant);
            if (given.code != op::spec_constant_op || given.arg(0).index() != spv::op_composite_extract)
                return constant;
            value part = given.arg(1);
            for (const value index : given.args.subspan(2))
                part = part ? part_of_global(ir, part, index.index()) : part;
            if (!part) return constant;
            constant = part;
        }
    }

    void put_declarator(type_id type, inst_flags, std::string_view name) final { put_named(type, name, false); }

    /// A variable in the thread's own memory, or a reference to one.
    void put_named(type_id type, std::string_view name, bool is_reference) {
        if (is_reference) out << "thread ";
        const bool is_bare_array = ir.info(type).kind == type_kind::array && ir.info(type).is(type_flags::has_handle);
        put_type(is_bare_array ? text::without_arrays(ir, type) : type);
        put_declared_name(name, is_reference, is_bare_array);
        for (; is_bare_array && ir.info(type).kind == type_kind::array; type = ir.info(type).element)
            out << '[', put_length(type), out << ']';
    }

    void put_declared_name(std::string_view name, bool is_reference, bool has_dimensions) {
        out << (!is_reference ? " " : has_dimensions ? " (&" : "& ") << name;
        if (is_reference && has_dimensions) out << ')';
    }

    // Constants

    void put_scalar(numeric_type type, u64 bits, level needed) {
        if (type.kind == scalar_kind::boolean) return void(out << (bits ? "true" : "false"));
        if (type.width == 64) require_wide(type.kind);
        if (type.kind == scalar_kind::real && !text::has_decimal_form(bits, type.width)) {
            out << "as_type<", put_type(type), out << ">(";
            return put_scalar({scalar_kind::uint, type.width, 1}, bits, level::any), void(out << ')');
        }
        if (type.width >= 32) return put_literal(type, bits, needed);
        put_type(type);
        enclose(true, [&] { put_literal(type, bits, level::any); });
    }

    /// A constant, spelt out. Anything undefined is zero.
    void put_constant(value constant, scalar_kind kind, level needed) {
        constexpr u32 most_parts = 1 << 22;
        const inst_view given = view(constant);
        const type_info type = ir.info(given.type);
        if (given.code == op::constant) return put_scalar({kind, type.width, 1}, ir.constant_bits(constant), needed);
        if (given.code == op::undef || given.code == op::constant_null) return put_zero(given.type, kind);
        const bool is_replicated = given.code == op::opaque_global;
        if (is_replicated && !type.count) refuse("MSL output lacks replicated constants of this type");
        const u32 count = text::is_splat(ir, given) ? 1 : is_replicated ? type.count : given.count();
        if (count > most_parts || (spelt_parts_ += count) > most_parts)
            ir.home().fail(error_code::limit_exceeded, "the constants would have over ", most_parts, " parts");
        put_composite(given.type, kind, [&] {
            text::separator comma;
            for (u32 at = 0; at < count; ++at) {
                const value part = given.arg(is_replicated ? 1 : at);
                const scalar_kind own = type.lanes ? kind : shape_of(part).scalar;
                out << comma();
                ir.is_constant(part) ? put_constant(part, own, level::any) : put_as(part, own);
            }
        });
    }

    /// `kind` is the signedness that a vector is to have.
    template <class Parts>
    void put_composite(type_id type, scalar_kind kind, Parts&& put_parts) {
        const type_info shape = ir.info(type);
        shape.lanes ? put_type({kind, shape.width, shape.lanes}) : put_type(type);
        out << (shape.kind == type_kind::array ? "{{" : shape.is_aggregate() ? "{" : "(");
        put_parts();
        out << (shape.kind == type_kind::array ? "}}" : shape.is_aggregate() ? "}" : ")");
    }

    void put_zero(type_id type, scalar_kind kind) {
        const type_info shape = ir.info(type);
        if (shape.is(type_flags::has_handle)) refuse("Metal lacks null and undefined pointers and textures");
        if (shape.is_aggregate()) return put_type(type), void(out << "{}");
        if (shape.lanes == 1) return put_scalar({kind, shape.width, 1}, 0, level::any);
        put_composite(type, kind, [&] {
            shape.width ? put_scalar({kind, shape.width, 1}, 0, level::any) : void(out << '0');
        });
    }

    void put_arbitrary(type_id type) final { put_zero(type, ir.info(type).scalar); }

    /// Converts as C does, unless the value has that type already.
    void put_cast(numeric_type wanted, value printed, level needed = level::any) {
        const type_info& given = shape_of(printed);
        const bool is_alike = given.width == wanted.width && given.lanes == wanted.lanes &&
                              (given.scalar == scalar_kind::real) == (wanted.kind == scalar_kind::real);
        if (is_alike) return put_as(printed, wanted.kind, needed);
        put_type(wanted);
        enclose(true, [&] { put(printed); });
    }

protected:
    ~printer() = default;

private:
    void require_wide(scalar_kind kind) {
        if (kind == scalar_kind::real) refuse("Metal lacks 64-bit floats");
        require(features::int64);
    }

    void put_literal(numeric_type type, u64 bits, level needed) {
        const std::string_view suffix = type.width == 64 ? "l" : "";
        if (type.kind == scalar_kind::uint) return text::put_unsigned(out, bits), void(out << 'u' << suffix);
        const bool is_negative = bits >> (type.width - 1);
        if (type.kind == scalar_kind::real)
            return enclose(is_negative && needed > level::unary,
                           [&] { text::put_decimal(out, bits, type.width), out << 'f'; });
        const u64 magnitude = is_negative ? (0 - bits) & (~u64{0} >> (64 - type.width)) : bits;
        const bool is_lowest = is_negative && magnitude == bits && type.width >= 32; // Its magnitude is no literal.
        enclose(is_lowest || (is_negative && needed > level::unary), [&] {
            (out << (is_negative ? "-" : "")).put_digits(magnitude - is_lowest) << suffix << (is_lowest ? " - 1" : "");
        });
    }

    void put_opaque_type(type_id type) {
        const inst_view declared = ir.globals.view(type.index());
        const u32 opcode = declared.code == op::type_opaque ? declared.arg(0).index() : 0;
        if (declared.code == op::type_float) refuse("MSL output lacks bfloat16 and 8-bit floats");
        if (declared.code == op::type_vector && ir.info(ir.info(type).element).kind == type_kind::foreign)
            return put_opaque_type(ir.info(type).element);
        if (declared.code == op::type_vector) refuse("Metal lacks vectors of more than four lanes");
        if (!opcode) refuse("MSL output cannot keep a texture or a sampler in a variable");
        if (opcode != spv::op_type_ray_query_khr) refuse("MSL output lacks ", text::spirv_opcode_name(opcode));
        require(features::ray_queries), uses_ray_tracing = true;
        out << "raytracing::intersection_query<raytracing::instancing, raytracing::triangle_data>";
    }

    text::text_buffer asides_;
    arena_vector<const char*> added_helpers_;
    u32 unnamed_globals_ = 0, spelt_parts_ = 0;
};

} // namespace shaderkit::msl_text
