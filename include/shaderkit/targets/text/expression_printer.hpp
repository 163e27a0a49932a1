#pragma once

#include <shaderkit/targets/text/decorations.hpp>
#include <shaderkit/targets/text/identifier_table.hpp>
#include <shaderkit/targets/text/literals.hpp>
#include <shaderkit/targets/text/spelling.hpp>
#include <shaderkit/targets/text/variable_plan.hpp>

namespace shaderkit::text {

/// A scalar or vector type, which the module need not have.
struct numeric_type {
    scalar_kind kind;
    u32 width, lanes;
};

/// Prints expressions with the parentheses and sign conversions that they need. A language supplies the words.
class expression_printer {
public:
    expression_printer(ir_module& source, decoration_table& decorated, identifier_table::reserved_test is_reserved)
        : ir(source), notes(decorated), out(memory()), names(memory(), is_reserved), helpers(memory()),
          no_body_(memory()), helper_starts_(memory()) {}

    ir_module& ir;
    decoration_table& notes;
    text_buffer out;
    identifier_table names;
    text_buffer helpers; ///< What `add_helper` has printed.

    // What a language supplies

    virtual void put_type(type_id type) = 0;
    virtual void put_type(numeric_type type) = 0;
    /// `kind` is the signedness that a constant is to have.
    virtual void put_global(value global, scalar_kind kind, level needed) = 0;
    /// Any instruction but control flow, variables, phis and inserts.
    virtual void put_operation(const inst_view& operation, level needed) = 0;
    virtual std::string_view member_name(type_id structure, u32 member) = 0;
    /// A part of a pattern that spelling.hpp leaves to the language.
    virtual void put_escape(char letter, const inst_view& operation, u32 operand) = 0;

    arena& memory() const { return ir.home().module_memory(); }
    const inst_list& body() const { return *body_; }
    const inst& def(value of) const { return ir.def(*body_, of); }
    inst_view view(value of) const { return ir.view(*body_, of); }
    type_id type_of(value of) const { return def(of).type; }
    const type_info& shape_of(value of) const { return ir.info(type_of(of)); }
    bool is_nested(value of) const { return of.is_local() && expressions_->is_nested(of); }
    bool is_nested(value of, op code) const { return is_nested(of) && def(of).code == code; }

    template <class... Parts>
    [[noreturn]] void refuse(const Parts&... parts) const {
        ir.home().fail(error_code::unsupported, parts...);
    }

    /// Prints a function or other declaration among the helpers, unless the same text is there. Does not nest.
    template <class Print>
    void add_helper(Print&& print) {
        std::swap(out, helpers);
        const u32 first = out.size();
        print();
        const std::string_view added = out.from(first);
        if (std::any_of(helper_starts_.begin(), helper_starts_.end(),
                        [&](u32 start) { return out.from(start).starts_with(added); }))
            out.truncate(first);
        else
            helper_starts_.push_back(first);
        std::swap(out, helpers);
    }
    /// A helper whose text is a pattern over the types of `operation`.
    void add_helper(std::string_view pattern, const inst_view& operation) {
        spelling definition;
        definition.pattern = pattern;
        definition.gives = sign::kept;
        add_helper([&] { out << '\n', put_spelled(definition, operation, level::any), out << '\n'; });
    }

    void put(value printed, level needed = level::any) {
        if (printed.is_local()) {
            if (const u32 index = variables_->variable_of(printed); index != no_index)
                out << variables_->variables[index].name;
            else
                put_operation(body_->view(printed.index()), needed);
        } else if (printed.is_global()) {
            put_global(printed, shape_of(printed).scalar, needed);
        } else {
            out << printed.index();
        }
    }

    /// Gives an integer this signedness; anything else stays as it is.
    void put_as(value printed, scalar_kind kind, level needed = level::any) {
        if (!is_integer(kind) || printed.is_immediate()) return put(printed, needed);
        const type_info& type = shape_of(printed);
        if (type.scalar == kind || !is_integer(type.scalar)) return put(printed, needed);
        if (ir.is_constant(printed)) return put_global(printed, kind, needed);
        if (is_nested(printed, op::bitcast)) {
            const value source = view(printed).arg(0);
            if (shape_of(source).scalar == kind && shape_of(source).width == type.width) return put(source, needed);
        }
        if (is_nested(printed) && has_fixed_sign(def(printed).code)) {
            inst_view retyped = view(printed);
            retyped.type = ir.vector_type(ir.scalar_type(kind, type.width), type.lanes);
            return put_operation(retyped, needed);
        }
        put_type({kind, type.width, type.lanes});
        enclose(true, [&] { put(printed); });
    }

    template <class Inner>
    SHADERKIT_ALWAYS_INLINE void enclose(bool is_needed, Inner&& inner) {
        if (is_needed) out << '(';
        inner();
        if (is_needed) out << ')';
    }

    /// Converts what `inner(level)` prints, which has the signedness `given`, to `type`.
    template <class Inner>
    SHADERKIT_ALWAYS_INLINE void put_converted(type_id type, scalar_kind given, level needed, Inner&& inner) {
        const scalar_kind wanted = ir.info(type).scalar;
        const bool converts = wanted != given && is_integer(wanted) && is_integer(given);
        if (converts) put_type(type);
        enclose(converts, [&] { inner(converts ? level::any : needed); });
    }

    void put_list(operand_list values) {
        separator comma;
        for (const value each : values) out << comma(), put(each);
    }

    void put_spelled(const spelling& form, const inst_view& operation, level needed) {
        put_converted(operation.type, kind_for(form.gives, operation), needed,
                      [&](level inner) { enclose(form.binds < inner, [&] { put_pattern(form, operation); }); });
    }

    /// One step into a composite, by a literal. Returns the part's type.
    type_id put_part(type_id whole, u32 index) {
        const type_kind kind = ir.info(whole).kind;
        if (kind == type_kind::structure)
            out << '.' << member_name(whole, index);
        else if (kind == type_kind::vector)
            out << '.' << "xyzw"[index];
        else
            out << '[' << index << ']';
        return ir.part_type(whole, index);
    }

    /// One step into anything but a struct. Compilers reject a constant that is out of range, so that becomes 0.
    void put_index(type_id whole, value index) {
        const u32 count = ir.info(whole).count;
        if (ir.is_scalar_constant(index) || ir.is_undef(index)) {
            const u64 number = ir.is_undef(index) ? 0 : ir.constant_bits(index);
            const u64 limit = count ? count : u64{1} << (std::min)(shape_of(index).width - 1, 31);
            return void(put_part(whole, number < limit ? static_cast<u32>(number) : 0));
        }
        out << '[';
        put_as_word(index);
        out << ']';
    }

    /// An integer scalar, in 32 bits.
    void put_as_word(value number) {
        const type_info& type = shape_of(number);
        if (type.width != 32) put_type({type.scalar, 32, 1});
        enclose(type.width != 32, [&] { put(number); });
    }

    void put_extract(const inst_view& extract) {
        put(extract.arg(0), level::postfix);
        type_id type = type_of(extract.arg(0));
        for (const value index : extract.args.subspan(1)) type = put_part(type, index.index());
    }

    /// A swizzle, or a constructor of one for each run of lanes from the same vector.
    void put_shuffle(const inst_view& shuffle) {
        const u32 split = shape_of(shuffle.arg(0)).lanes;
        const bool is_mixed = runs_of(shuffle) > 1;
        const operand_list lanes = shuffle.args.subspan(2);
        if (is_mixed) put_type(shuffle.type);
        enclose(is_mixed, [&] {
            separator comma;
            for (std::size_t at = 0; at < lanes.size();) {
                const value source = shuffle.arg(lanes[at].index() >= split);
                char letters[max_lanes];
                u32 count = 0;
                for (; at < lanes.size() && shuffle.arg(lanes[at].index() >= split) == source; ++at)
                    letters[count++] =
                        "xyzw"[lanes[at].index() < split ? lanes[at].index() : lanes[at].index() - split];
                if (is_mixed && ir.is_global(source, op::constant_composite)) {
                    for (u32 i = 0; i < count; ++i)
                        out << comma(), put(view(source).arg(static_cast<u32>(letters[i] - 'w' + 3) % 4));
                    continue;
                }
                const bool is_whole =
                    std::string_view(letters, count) == std::string_view("xyzw", shape_of(source).lanes);
                out << comma(), put(source, is_whole && is_mixed ? level::any : level::postfix);
                if (!is_whole) out << '.' << std::string_view(letters, count);
            }
        });
    }

    u32 runs_of(const inst_view& shuffle) const {
        const u32 split = shape_of(shuffle.arg(0)).lanes;
        u32 runs = 0;
        value last;
        for (const value lane : shuffle.args.subspan(2)) {
            const value source = shuffle.arg(lane.index() >= split);
            runs += std::exchange(last, source) != source;
        }
        return runs;
    }

    void put_negation(value condition, level needed) {
        if (is_nested(condition)) {
            inst_view test = view(condition);
            if (test.code == op::lnot) return put(test.arg(0), needed);
            test.code = opposite_of(test.code);
            if (test.code != op::nop) return put_operation(test, needed);
        }
        out << '!';
        put(condition, level::unary);
    }

    /// The variable that an instruction with `demands::steps` is filling.
    std::string_view result_name() const { return result_name_; }

protected:
    ~expression_printer() = default;

    /// The text of these has one signedness, which is converted to whatever their type asks.
    virtual bool has_fixed_sign(op code) const {
        return code == op::array_length || (code >= op::image_query_size_lod && code <= op::image_query_samples) ||
               (code >= op::bit_count && code <= op::find_smsb);
    }

    inst_list no_body_;
    const inst_list* body_ = &no_body_;
    const expression_plan* expressions_ = nullptr;
    variable_plan* variables_ = nullptr;
    std::string_view result_name_;

private:
    arena_vector<u32> helper_starts_;

    scalar_kind kind_for(sign rule, const inst_view& operation) const {
        switch (rule) {
        case sign::kept: return scalar_kind::none;
        case sign::of_result: return ir.info(operation.type).scalar;
        case sign::of_first:
            return shape_of(operation.arg(ir.is_constant(operation.arg(0)) && operation.count() > 1)).scalar;
        default: return rule == sign::sint ? scalar_kind::sint : scalar_kind::uint;
        }
    }

    /// What an operand's place in the pattern, from `first` up to `after`, asks of it.
    static level level_at(const spelling& form, std::size_t first, std::size_t after) {
        if (form.is_infix) return first ? form.right : form.left;
        const std::string_view text = form.pattern;
        const char next = after < text.size() ? text[after] : '\0';
        const char last = first ? text[first - 1] : '\0';
        const bool starts_argument = last == '(' || (last == ' ' && text[first - 2] == ',');
        if (starts_argument && (next == ',' || next == ')' || next == '$')) return level::any;
        return next == '.' || next == '[' || last == '-' ? level::postfix : level::unary;
    }

    void put_pattern(const spelling& form, const inst_view& operation) {
        const std::string_view text = form.pattern;
        const scalar_kind read_as = kind_for(form.reads, operation);
        if (form.is_plain_infix && operation.count() == 2) {
            put_as(operation.arg(0), read_as, form.left);
            out << text.substr(2, text.size() - 4);
            return put_as(operation.arg(1), read_as, form.right);
        }
        u32 next_operand = 0;
        for (std::size_t at = 0; at < text.size();) {
            if (text[at] != '$') {
                const std::size_t literal = at;
                while (++at < text.size() && text[at] != '$') {
                }
                out << std::string_view(text.data() + literal, at - literal);
                continue;
            }
            const std::size_t first = at;
            const char letter = text[at + 1];
            at += 2;
            if (letter == '*') {
                for (; next_operand < operation.count(); ++next_operand) out << ", ", put(operation.arg(next_operand));
            } else if (letter == 'r') {
                out << result_name_;
            } else if (letter >= 'A' && letter <= 'Z') {
                put_pattern_type(letter, operation, read_as);
            } else {
                const auto operand = static_cast<u32>((letter <= ':' ? letter : text[at++]) - '0');
                next_operand = operand + 1;
                put_pattern_operand(letter, operation, operand, read_as, level_at(form, first, at));
            }
        }
    }

    void put_pattern_operand(char letter, const inst_view& operation, u32 operand, scalar_kind read_as, level needed) {
        if (letter == 'm') return void(out << member_name(operation.type, operand));
        if (operand >= operation.count() && letter != 'x' && letter != 't')
            ir.home().fail(error_code::invalid_input, "an instruction lacks an operand");
        if (letter == 'i' || letter == 'u') read_as = letter == 'i' ? scalar_kind::sint : scalar_kind::uint;
        if (letter == 'n') read_as = scalar_kind::none;
        if (letter > ':' && letter != 'i' && letter != 'u' && letter != 'n')
            return put_escape(letter, operation, operand);
        put_as(operation.arg(operand), read_as, needed);
    }

    void put_pattern_type(char letter, const inst_view& operation, scalar_kind read_as) {
        if (letter == 'T') return put_type(operation.type);
        const bool is_pair = ir.info(operation.type).kind == type_kind::structure;
        const type_info& type = letter == 'A' || is_pair ? shape_of(operation.arg(0)) : ir.info(operation.type);
        if (letter == 'W') return void(out << u32{type.width});
        if (!type.lanes) return put_type(letter == 'A' ? type_of(operation.arg(0)) : operation.type);
        if (letter == 'A')
            return put_type(
                {is_integer(read_as) && is_integer(type.scalar) ? read_as : type.scalar, type.width, type.lanes});
        const scalar_kind kind = letter == 'I'   ? scalar_kind::sint
                                 : letter == 'U' ? scalar_kind::uint
                                 : letter == 'F' ? scalar_kind::real
                                                 : scalar_kind::boolean;
        put_type({kind, is_integer(kind) && is_integer(type.scalar) ? type.width : 32u, type.lanes});
    }
};

} // namespace shaderkit::text
