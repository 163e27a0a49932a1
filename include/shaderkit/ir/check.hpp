#pragma once

#include <shaderkit/ir/validate/signature_rules.hpp>

namespace shaderkit {

/// The type rules that passes rely on, shared by the SPIR-V reader and the validator. Every operand must already be a
/// sound handle. Each check returns what is wrong, or null.
class type_checker {
public:
    type_checker(const ir_module& checked, const inst_list& body) : ir_(checked), body_(body) {}

    /// An instruction of a function, other than the region markers and phis.
    const char* instruction(const inst_view& inst) const {
        const op_info& info = ir_.info(inst.code);
        if (inst.code == op::opaque || inst.code == op::foreign || inst.code == op::debug_value)
            return unmodelled(inst);
        if (inst.code == op::call) return call(inst);
        if (inst.code == op::abort)
            return expect(inst.count() == 2 && is_type(inst.arg(0)) && type_of(inst.arg(1)), "it has no typed message");
        if (inst.type && !is_data(inst.type)) return "its result type cannot hold a value";
        if (info.is_alu()) return arithmetic(info, inst);
        for (const value arg : inst.args)
            if (!is_literal(arg) && (!type_of(arg) || is_void_call(arg))) return "an operand is not a value";
        return by_opcode(inst);
    }

    /// Any global, before it is added.
    const char* global(const inst_view& inst) const {
        if (ir_.info(inst.code).is(trait::type)) {
            if (const char* fault = type_declaration(inst)) return fault;
            const bool wraps =
                inst.code == op::type_pointer || inst.code == op::type_vector || inst.code == op::type_opaque;
            const value wrapped = wraps && inst.count() > 1 ? inst.arg(inst.code != op::type_vector) : value();
            return is_type(wrapped) ? detail::signature_rules::check_chain(ir_, type_id(wrapped)) : nullptr;
        }
        switch (inst.code) {
        case op::constant:
        case op::spec_constant:
            return inst.count() == 2 && ir_.info(inst.type).lanes == 1 ? nullptr : "its type is not a scalar";
        case op::constant_composite:
        case op::spec_constant_composite:
            for (const value part : inst.args)
                if (!part.is_global() || !is_constant_part(ir_.global(part).code)) return "a part is not a constant";
            if (ir_.info(inst.type).lanes && inst.count() != ir_.info(inst.type).lanes)
                return "it has the wrong number of parts";
            return construct(inst);
        case op::constant_null:
        case op::undef:
        case op::spec_constant_op: return is_data(inst.type) ? nullptr : "its type cannot hold a value";
        case op::variable: return variable(inst);
        case op::capability: return expect(inst.count() == 1 && inst.arg(0).is_immediate(), "it is no capability");
        default: return nullptr;
        }
    }

    /// All that a load or a store without memory operands needs.
    SHADERKIT_ALWAYS_INLINE bool points_to(value pointer, type_id target) const {
        const type_info& type = shape(pointer);
        return type.kind == type_kind::pointer && type.element == target && is_data(target);
    }

    /// None unless `arg` is a value with a type.
    SHADERKIT_ALWAYS_INLINE type_id type_of(value arg) const {
        if (arg.is_local()) return body_[arg.index()].type;
        return arg.is_global() && ir_.global(arg).code != op::function ? ir_.global(arg).type : type_id();
    }

private:
    static const char* expect(bool holds, const char* otherwise) { return holds ? nullptr : otherwise; }
    static bool is_constant_part(op code) {
        return code != op::variable && code != op::function && code != op::literal && code != op::string;
    }

    SHADERKIT_ALWAYS_INLINE const type_info& shape(value arg) const { return ir_.info(type_of(arg)); }
    bool is_literal(value arg) const { return arg.is_immediate() || ir_.is_global(arg, op::literal); }
    bool is_integer_scalar(value arg) const { return shape(arg).lanes == 1 && is_integer(shape(arg).scalar); }
    bool is_type(value arg) const { return arg.is_global() && ir_.info(type_id(arg)).kind != type_kind::none; }
    bool is_data(type_id type) const {
        const type_kind kind = ir_.info(type).kind;
        return kind != type_kind::none && kind != type_kind::void_ && kind != type_kind::function;
    }
    bool is_data_type(value arg) const { return arg.is_global() && is_data(type_id(arg)); }
    /// Such a call has a type, but inlining leaves nothing to stand for it.
    bool is_void_call(value arg) const {
        return arg.is_local() && body_[arg.index()].code == op::call && !is_data(body_[arg.index()].type);
    }

    const char* unmodelled(const inst_view& inst) const {
        if (!inst.count() || !inst.arg(0).is_immediate()) return "it lacks its SPIR-V opcode";
        for (const value arg : inst.args)
            if (is_void_call(arg)) return "an operand is not a value";
        return nullptr;
    }

    static bool fits(const operand_shape& wanted, const type_info& type, const type_info& result,
                     const type_info& first) {
        const auto size_fits = [](u8 rule, u8 size, u8 of_result, u8 of_first) {
            if (rule == operand_shape::of_result) return size == of_result;
            return rule == operand_shape::any || size == (rule == operand_shape::of_first ? of_first : rule);
        };
        return type.lanes && (wanted.kind == type.scalar || (is_integer(wanted.kind) && is_integer(type.scalar))) &&
               size_fits(wanted.lanes, type.lanes, result.lanes, first.lanes) &&
               size_fits(wanted.width, type.width, result.width, first.width);
    }

    const char* arithmetic(const op_info& info, const inst_view& inst) const {
        if (inst.count() != info.arity) return "it has the wrong number of operands";
        const type_info& result = ir_.info(inst.type);
        if (!fits(info.result, result, result, result)) return "its result type does not suit the operation";
        for (u32 i = 0; i < info.arity; ++i) {
            const type_id type = type_of(inst.arg(i));
            const operand_shape& wanted = info.args[i];
            if (type == inst.type && wanted.kind == info.result.kind && wanted.lanes == info.result.lanes &&
                wanted.width == info.result.width)
                continue;
            if (!fits(wanted, ir_.info(type), result, shape(inst.arg(0))) || (wanted.exact && type != inst.type))
                return "an operand's type does not suit the operation";
        }
        const bool reduces = inst.code == op::dot || inst.code == op::any || inst.code == op::all;
        return expect(!reduces || shape(inst.arg(0)).lanes > 1, "its operand is not a vector");
    }

    SHADERKIT_ALWAYS_INLINE const char* by_opcode(const inst_view& inst) const {
        const auto operands = [&](u32 least, u32 most) { return inst.count() >= least && inst.count() <= most; };
        const char* const mismatch = "its operand and result types do not match";
        switch (inst.code) {
        case op::copy: return expect(operands(1, 1) && inst.type && type_of(inst.arg(0)) == inst.type, mismatch);
        case op::copy_logical:
            return expect(operands(1, 1) && ir_.info(inst.type).is_aggregate() &&
                              logically_match(type_of(inst.arg(0)), inst.type),
                          mismatch);
        case op::construct: return construct(inst);
        case op::extract:
            if (!operands(2, no_index)) return "it has no index";
            return expect(inst.type && part_at(type_of(inst.arg(0)), inst.args.subspan(1)) == inst.type,
                          "its indices do not lead to a part of its result type");
        case op::insert:
            if (!operands(3, no_index) || type_of(inst.arg(1)) != inst.type) return mismatch;
            return expect(type_of(inst.arg(0)) && part_at(inst.type, inst.args.subspan(2)) == type_of(inst.arg(0)),
                          "its indices do not lead to a part of the inserted type");
        case op::shuffle: return shuffle(inst);
        case op::extract_dynamic:
            return expect(operands(2, 2) && shape(inst.arg(0)).lanes > 1 && shape(inst.arg(0)).element == inst.type &&
                              is_integer_scalar(inst.arg(1)),
                          mismatch);
        case op::insert_dynamic:
            return expect(operands(3, 3) && type_of(inst.arg(0)) == inst.type && shape(inst.arg(0)).lanes > 1 &&
                              shape(inst.arg(0)).element == type_of(inst.arg(1)) && is_integer_scalar(inst.arg(2)),
                          mismatch);
        case op::select:
            return expect(operands(3, 3) && inst.type && type_of(inst.arg(1)) == inst.type &&
                              type_of(inst.arg(2)) == inst.type && shape(inst.arg(0)).scalar == scalar_kind::boolean &&
                              (shape(inst.arg(0)).lanes == 1 || shape(inst.arg(0)).lanes == ir_.info(inst.type).lanes),
                          mismatch);
        case op::bitcast:
            return expect(operands(1, 1) && reinterprets(shape(inst.arg(0)), ir_.info(inst.type)), mismatch);
        case op::transpose:
        case op::matrix_times_scalar:
        case op::vector_times_matrix:
        case op::matrix_times_vector:
        case op::matrix_times_matrix:
        case op::outer_product:
        case op::determinant:
        case op::matrix_inverse: return expect(matrix_shapes_agree(inst), mismatch);
        case op::variable: return variable(inst);
        case op::access_chain: return operands(1, no_index) ? access_chain(inst) : mismatch;
        case op::load: return expect(operands(1, no_index) && points_to(inst.arg(0), inst.type), mismatch);
        case op::store:
            return expect(operands(2, no_index) && points_to(inst.arg(0), type_of(inst.arg(1))),
                          "the stored value does not have the type that the pointer points to");
        case op::copy_memory:
            return expect(operands(2, no_index) && shape(inst.arg(0)).kind == type_kind::pointer &&
                              points_to(inst.arg(1), shape(inst.arg(0)).element),
                          mismatch);
        default: return detail::signature_rules(ir_, body_, inst).check();
        }
    }

    bool logically_match(type_id a, type_id b) const {
        return ir_.home().with_scratch([&] {
            sparse_map<bool> matched(ir_.home().scratch());
            return logically_match(a, b, matched);
        });
    }

    /// Types share their parts, so without `matched` this could take exponential time.
    bool logically_match(type_id a, type_id b, sparse_map<bool>& matched) const {
        const u64 pair = u64{a.index()} << 32 | b.index();
        if (a == b || matched.find(pair)) return true;
        const type_info &first = ir_.info(a), &second = ir_.info(b);
        if (!first.is_aggregate() || first.kind != second.kind || first.count != second.count) return false;
        for (u32 i = 0; i < (first.kind == type_kind::structure ? first.count : 1); ++i)
            if (!logically_match(ir_.part_type(a, i), ir_.part_type(b, i), matched)) return false;
        return matched.insert(pair, true);
    }

    static bool reinterprets(const type_info& from, const type_info& to) {
        const auto numeric = [](const type_info& type) { return type.lanes && type.scalar != scalar_kind::boolean; };
        if (numeric(from) && numeric(to)) return from.lanes * from.width == to.lanes * to.width;
        return (numeric(from) || from.kind == type_kind::pointer) && (numeric(to) || to.kind == type_kind::pointer);
    }

    bool matrix_shapes_agree(const inst_view& inst) const {
        struct size {
            u32 rows, columns;
            bool operator==(const size&) const = default;
        };
        const type_info& result = ir_.info(inst.type);
        const auto size_of = [&](const type_info& type) {
            if (type.scalar != scalar_kind::real || type.width != result.width) return size{0, 0};
            return type.kind == type_kind::matrix ? size{ir_.info(type.element).lanes, type.count}
                                                  : size{type.lanes, 1};
        };
        const bool unary =
            inst.code == op::transpose || inst.code == op::determinant || inst.code == op::matrix_inverse;
        if (inst.count() != (unary ? 1 : 2)) return false;
        const size made = size_of(result), a = size_of(shape(inst.arg(0))), b = size_of(shape(inst.args.back()));
        if (!made.rows || !a.rows || !b.rows) return false;
        switch (inst.code) {
        case op::transpose: return a.columns > 1 && made == size{a.columns, a.rows};
        case op::determinant: return a.columns > 1 && a.rows == a.columns && made == size{1, 1};
        case op::matrix_inverse: return a.columns > 1 && a.rows == a.columns && made == a;
        case op::matrix_times_scalar: return a.columns > 1 && made == a && b == size{1, 1};
        case op::vector_times_matrix: return b.columns > 1 && a == size{b.rows, 1} && made == size{b.columns, 1};
        case op::outer_product: return a.columns == 1 && b.columns == 1 && b.rows > 1 && made == size{a.rows, b.rows};
        default:
            return a.columns > 1 && a.columns == b.rows && made == size{a.rows, b.columns} &&
                   (b.columns == 1) == (inst.code == op::matrix_times_vector);
        }
    }

    /// None if there is no such part. An array of unknown length has any.
    type_id step_into(type_id composite, u64 index) const {
        const type_info& type = ir_.info(composite);
        if (type.kind == type_kind::pointer) return {};
        const bool any_length = type.count == 0 && type.kind != type_kind::structure;
        return any_length || index < type.count ? ir_.part_type(composite, static_cast<u32>(index)) : type_id();
    }

    type_id part_at(type_id type, operand_list path) const {
        for (const value index : path) type = index.is_immediate() ? step_into(type, index.index()) : type_id();
        return type;
    }

    const char* construct(const inst_view& inst) const {
        const type_info& made = ir_.info(inst.type);
        if (made.kind == type_kind::vector) {
            u32 lanes = 0;
            for (const value part : inst.args) {
                if (ir_.lane_type(type_of(part)) != made.element) return "a part has the wrong type";
                lanes += shape(part).lanes;
            }
            return expect(lanes == made.lanes, "it has the wrong number of parts");
        }
        if (!made.is_aggregate() && made.kind != type_kind::matrix && made.kind != type_kind::foreign)
            return "its type is not a composite";
        const bool counted = made.count || made.kind == type_kind::structure;
        if (counted && inst.count() != made.count) return "it has the wrong number of parts";
        for (u32 i = 0; i < inst.count(); ++i) {
            const type_id part = type_of(inst.arg(i));
            if (!part || (made.kind != type_kind::foreign && part != ir_.part_type(inst.type, i)))
                return "a part has the wrong type";
        }
        return nullptr;
    }

    const char* shuffle(const inst_view& inst) const {
        const type_info& made = ir_.info(inst.type);
        if (made.lanes < 2 || inst.count() != 2u + made.lanes) return "it has the wrong number of components";
        const type_info &first = shape(inst.arg(0)), &second = shape(inst.arg(1));
        if (first.lanes < 2 || second.lanes < 2 || first.element != made.element || second.element != made.element)
            return "its operands are not vectors of its component type";
        for (const value lane : inst.args.subspan(2))
            if (!lane.is_immediate() || lane.index() >= u32{first.lanes} + second.lanes)
                return "a component is out of range";
        return nullptr;
    }

    const char* variable(const inst_view& inst) const {
        const type_info& type = ir_.info(inst.type);
        if (type.kind != type_kind::pointer || !type.element) return "its type is not a pointer";
        if (inst.count() < 1 || inst.count() > 2 || inst.arg(0) != value::immediate(type.count))
            return "its storage class is not that of its type";
        if (!detail::signature_rules::has_variables(type.storage())) return "no variable can have its storage class";
        if (!is_data(type.element)) return "its type cannot hold a value";
        return expect(inst.count() == 1 || (inst.arg(1).is_global() && type_of(inst.arg(1)) == type.element),
                      "its initialiser is not a constant or global of the right type");
    }

    const char* access_chain(const inst_view& inst) const {
        const type_info &base = shape(inst.arg(0)), &made = ir_.info(inst.type);
        if (base.kind != type_kind::pointer || made.kind != type_kind::pointer || base.storage() != made.storage())
            return "its base and result are not pointers of one storage class";
        type_id type = base.element;
        for (const value index : inst.args.subspan(1)) {
            if (!is_integer_scalar(index)) return "an index is not an integer";
            if (ir_.info(type).kind != type_kind::structure)
                type = step_into(type, 0);
            else if (ir_.is_scalar_constant(index))
                type = step_into(type, ir_.constant_bits(index));
            else
                return "a struct's index is not a constant";
        }
        return expect(type && type == made.element, "its indices do not lead to its result type");
    }

    const char* call(const inst_view& inst) const {
        if (inst.args.empty() || !ir_.is_global(inst.arg(0), op::function)) return "its callee is not a function";
        const operand_list signature = ir_.globals.view(ir_.globals.arg(inst.arg(0).index(), 1).index()).args;
        if (signature.size() != inst.count()) return "it has the wrong number of arguments";
        for (u32 i = 1; i < inst.count(); ++i)
            if (type_of(inst.arg(i)) != type_id(signature[i])) return "an argument has the wrong type";
        return expect(inst.type == type_id(signature[0]), "its result type is not the callee's");
    }

    const char* type_declaration(const inst_view& inst) const {
        const auto number = [&](u32 at) {
            return at < inst.count() && inst.arg(at).is_immediate() ? inst.arg(at).index() : 0;
        };
        const auto first = [&] {
            return ir_.info(inst.count() && is_type(inst.arg(0)) ? type_id(inst.arg(0)) : type_id());
        };
        const auto all_data = [&](operand_list types) {
            return std::all_of(types.begin(), types.end(), [&](value type) { return is_data_type(type); });
        };
        const bool sized = number(0) >= 8 && number(0) <= 64 && std::has_single_bit(number(0));
        switch (inst.code) {
        case op::type_int:
            return expect(inst.count() == 2 && sized && inst.arg(1).is_immediate() && number(1) < 2,
                          "its width or signedness is not allowed");
        case op::type_float: return expect(inst.count() > 1 || (sized && number(0) > 8), "its width is not allowed");
        case op::type_vector:
            return expect(inst.count() == 2 && number(1) > 0 &&
                              (first().lanes == 1 || first().kind == type_kind::foreign),
                          "it is not one or more scalars");
        case op::type_matrix:
            return expect(inst.count() == 2 && number(1) > 1 && number(1) <= max_lanes && first().lanes > 1 &&
                              first().scalar == scalar_kind::real,
                          "it is not two to four float vectors");
        case op::type_array:
            if (inst.count() != 2 || !is_data_type(inst.arg(0))) return "its element is not a data type";
            return expect(inst.arg(1).is_global() && is_integer_scalar(inst.arg(1)) &&
                              !(ir_.is_scalar_constant(inst.arg(1)) && ir_.constant_bits(inst.arg(1)) == 0),
                          "its length is not a positive integer constant");
        case op::type_runtime_array:
            return expect(inst.count() == 1 && all_data(inst.args), "its element is not a data type");
        case op::type_struct: return expect(all_data(inst.args), "a member is not a data type");
        case op::type_pointer:
            return expect(inst.count() == 2 && inst.arg(0).is_immediate() && is_type(inst.arg(1)),
                          "its target is not a type");
        case op::type_function:
            return expect((first().kind == type_kind::void_ || (inst.count() && is_data_type(inst.arg(0)))) &&
                              all_data(inst.args.subspan(1)),
                          "its result or a parameter is not a data type");
        case op::type_image:
        case op::type_sampled_image:
            if (first().kind == type_kind::none) return "its first operand is not a type";
            return detail::signature_rules::check_type(ir_, inst);
        case op::type_opaque:
            if (!number(0)) return "it lacks its SPIR-V opcode";
            if (number(0) != spv::op_type_cooperative_matrix_khr && number(0) != spv::op_type_cooperative_matrix_nv &&
                number(0) != spv::op_type_vector_id_ext)
                return nullptr;
            return expect(inst.count() > 1 && is_data_type(inst.arg(1)), "its component is not a data type");
        default: return nullptr;
        }
    }

    const ir_module& ir_;
    const inst_list& body_;
};

} // namespace shaderkit
