#pragma once

#include <shaderkit/lower/alu_to_scalar.hpp>
#include <shaderkit/lower/arithmetic.hpp>
#include <shaderkit/lower/matrices.hpp>
#include <shaderkit/targets/hlsl/shader.hpp>
#include <shaderkit/targets/hlsl/spellings.hpp>

namespace shaderkit::hlsl_text {

/// The arithmetic that HLSL lacks, rejects or gets wrong, mostly through the kit's lowering passes. What it builds may
/// need it again.
class missing_arithmetic {
public:
    static constexpr op_set candidates =
        op_set::between(op::bitcast, op::su_dot_acc_sat) | op_set::between(op::udiv, op::smod) |
        op_set::between(op::bitfield_insert, op::bit_reverse) | op_set::between(op::is_nan, op::is_inf) |
        op_set::between(op::feq, op::fuge) | op_set::between(op::pack_snorm4x8, op::unpack_unorm2x16) |
        op_set::between(op::frem, op::fmod) | op_set::between(op::fsign, op::refract) |
        op_set{op::insert_dynamic, op::lnot};

    explicit missing_arithmetic(shader& owner) : s_(owner), ir_(owner.ir) {}

    bool applies(const inst_list& body, const inst_view& each) const {
        const type_info& first = ir_.info(ir_.def(body, each.arg(0)).type);
        const op code = each.code;
        if (code >= op::dot) return first.width == 64 || first.lanes == 1;
        if (code >= op::frem) return first.width == 64 && needs_more_for_doubles(code, first.lanes);
        if (code >= op::pack_snorm4x8) return true;
        if (code >= op::feq) {
            const bool is_unordered = (static_cast<u32>(code) - static_cast<u32>(op::feq)) % 2;
            if (code == op::feq || code == op::fune) return each.arg(0) == each.arg(1);
            return code == op::fne || code == op::fueq || (is_unordered && s_.is_for_fxc());
        }
        if (code >= op::is_nan)
            return first.width == 64 || (code == op::is_nan && s_.is_for_fxc() && first.width == 32);
        if (code == op::lnot) return s_.is_for_fxc() && is_float_order(ir_.def(body, each.arg(0)).code);
        if (code >= op::bitfield_insert) return first.width != 32;
        if (code >= op::udiv) return may_be_zero(each.arg(1));
        if (code >= op::s_dot) return true;
        if (code >= op::modf_struct) return code <= op::frexp_struct && first.width == 64 && first.lanes > 1;
        if (code == op::bitcast) return regroups(first, ir_.info(each.type));
        if (code == op::insert_dynamic || code == op::outer_product || code == op::matrix_inverse) return true;
        return first.width == 64;
    }

    value rewrite(builder& b, const inst_view& each) {
        const op code = each.code;
        if (code >= op::dot || code == op::insert_dynamic || detail::pair_ops.contains(code))
            return detail::scalarizer(b, each).run();
        if (code >= op::frem) return double_math(b, each);
        if (code >= op::pack_snorm4x8 || (code >= op::bitfield_insert && code <= op::bit_reverse))
            return detail::expand(b, each);
        if (code >= op::feq) return comparison(b, each);
        if (code >= op::is_nan) return classified(b, each);
        if (code == op::lnot)
            return b.emit(text::opposite_of(b.def(each.arg(0)).code), each.type, b.view(each.arg(0)).args);
        if (code >= op::udiv) return division(b, each);
        if (code >= op::s_dot) return integer_dot(b, each);
        return code == op::bitcast ? regrouped(b, each) : lower_matrices::rewrite(b, each);
    }

private:
    type_id unsigned_type(u32 width, u32 lanes = 1) {
        return ir_.vector_type(ir_.scalar_type(scalar_kind::uint, width), lanes);
    }

    // Doubles

    static bool is_expanded(op code) {
        return code == op::frem || code == op::fmod || code == op::mix || code == op::rsqrt || code == op::fclamp ||
               code == op::smoothstep;
    }

    static bool needs_more_for_doubles(op code, u32 lanes) {
        return is_expanded(code) ||
               (lanes > 1 && std::any_of(std::begin(double_operations), std::end(double_operations),
                                         [&](const special_row& each) { return each.code == code; }));
    }

    value double_math(builder& b, const inst_view& each) {
        if (!is_expanded(each.code)) return detail::scalarizer(b, each).run();
        if (each.code != op::smoothstep) return detail::expand(b, each);
        const auto number = [&](int whole) { return float_constant(ir_, each.type, whole); };
        const value along = b.alu(op::fdiv, {b.fsub(each.arg(2), each.arg(0)), b.fsub(each.arg(1), each.arg(0))});
        const value t = b.alu(op::fclamp, {along, number(0), number(1)});
        return b.alu(op::fmul, {b.fmul(t, t), b.alu(op::fsub, {number(3), b.fadd(t, t)})});
    }

    // NaNs. Compilers assume that there are none, unless the test is on the bits.

    static bool is_float_order(op code) {
        return code == op::flt || code == op::fle || code == op::fgt || code == op::fge;
    }

    value classified(builder& b, const inst_view& test) {
        const value tested = test.arg(0);
        const type_info type = b.shape_of(tested);
        if (type.width == 64 && type.lanes > 1) return detail::scalarizer(b, test).run();
        const type_id bits = unsigned_type(32, type.lanes);
        const value words = b.bitcast(type.width == 64 ? unsigned_type(32, 2) : bits, tested);
        value size = b.alu(op::iand, {type.width == 64 ? b.extract(words, 1) : words, b.splat(bits, 0x7FFFFFFF)});
        if (type.width == 64) size = b.ior(size, b.alu(op::umin, {b.extract(words, 0), b.splat(bits, 1)}));
        return b.emit(test.code == op::is_nan ? op::ugt : op::ieq, test.type,
                      {size, b.splat(bits, type.width == 64 ? 0x7FF00000 : 0x7F800000)});
    }

    bool is_known_number(value operand) const {
        if (!ir_.is_constant(operand)) return false;
        const inst_view given = ir_.globals.view(operand.index());
        const u32 width = ir_.info(given.type).width;
        if (given.code == op::constant)
            return ir_.constant_bits(operand) << (65 - width) <= text::infinity_bits(width) << (65 - width);
        return std::all_of(given.args.begin(), given.args.end(), [&](value lane) { return is_known_number(lane); });
    }

    value comparison(builder& b, const inst_view& test) {
        const value left = test.arg(0), right = test.arg(1);
        const auto compare = [&](op code) { return b.emit(code, test.type, {left, right}); };
        if (test.code == op::fne) return b.alu(op::lor, {compare(op::flt), compare(op::fgt)});
        if (test.code == op::feq || test.code == op::fune) {
            const value is_nan = b.emit(op::is_nan, test.type, {left});
            return test.code == op::fune ? is_nan : b.lnot(is_nan);
        }
        value holds = compare(static_cast<op>(static_cast<u32>(test.code) - 1)); // Its ordered twin.
        for (const value operand : {left, right})
            if (!is_known_number(operand)) holds = b.lor(holds, b.emit(op::is_nan, test.type, {operand}));
        return holds;
    }

    // Integers

    /// Compilers reject a division by zero that they can see, even if it is never reached.
    bool may_be_zero(value divisor) const {
        if (!divisor.is_global()) return false;
        const inst_view given = ir_.globals.view(divisor.index());
        if (given.code == op::constant || given.code == op::spec_constant) return !ir_.constant_bits(divisor);
        return given.code != op::spec_constant_op &&
               (given.args.empty() ||
                std::any_of(given.args.begin(), given.args.end(), [&](value lane) { return may_be_zero(lane); }));
    }

    value division(builder& b, const inst_view& each) {
        const value divisor = each.arg(1);
        const type_id type = b.type_of(divisor);
        const value safe = b.emit(op::select, type, {b.ieq(divisor, b.splat(type, 0)), b.splat(type, 1), divisor});
        return b.emit(each.code, each.type, {each.arg(0), safe});
    }

    value integer_dot(builder& b, const inst_view& each) {
        const bool is_unsigned = each.code == op::u_dot || each.code == op::u_dot_acc_sat;
        const bool is_signed = each.code == op::s_dot || each.code == op::s_dot_acc_sat;
        value args[] = {each.arg(0), each.arg(1), each.arg(each.code >= op::s_dot_acc_sat ? 2 : 1)};
        for (u32 operand = 0; operand < 2 && b.shape_of(each.arg(1)).lanes == 1; ++operand) {
            const bool has_sign = operand ? is_signed : !is_unsigned;
            const type_id lanes = ir_.vector_type(ir_.scalar_type(has_sign ? scalar_kind::sint : scalar_kind::uint), 4);
            const value spread = broadcast(b, lanes, b.bitcast(ir_.lane_type(lanes), args[operand]));
            const type_id words = unsigned_type(32, 4);
            const value counts =
                ir_.intern(op::constant_composite, words,
                           {ir_.uint_constant(24), ir_.uint_constant(16), ir_.uint_constant(8), ir_.uint_constant(0)});
            args[operand] = b.emit(has_sign ? op::sshr : op::ushr, lanes,
                                   {b.emit(op::shl, lanes, {spread, counts}), b.splat(lanes, 24)});
        }
        return detail::scalarizer(b, {each.code, each.type, args, each.extras}).run();
    }

    // Bit casts go through unsigned pieces of at most 32 bits.

    static bool is_double(const type_info& type) { return type.scalar == scalar_kind::real && type.width == 64; }
    static bool regroups(const type_info& from, const type_info& to) {
        return from.lanes && to.lanes && (from.width != to.width || is_double(from) != is_double(to));
    }

    void split(builder& b, value lane, u32 size, arena_vector<value>& pieces) {
        const type_info type = b.shape_of(lane);
        if (is_double(type)) {
            const value words = b.emit(op::unpack_double2x32, unsigned_type(32, 2), {lane});
            for (u32 word = 0; word < 2; ++word) split(b, b.extract(words, word), size, pieces);
            return;
        }
        const type_id whole = unsigned_type(type.width), piece = unsigned_type(size);
        const value bits = b.bitcast(whole, lane);
        for (u32 first = 0; first < type.width; first += size)
            pieces.push_back(
                resize_integer(b, piece, first ? b.ushr(bits, b.splat(whole, first)) : bits, scalar_kind::uint));
    }

    value joined(builder& b, type_id to, operand_list pieces) {
        const type_info type = ir_.info(to);
        if (is_double(type)) {
            const type_id word = unsigned_type(32), pair = unsigned_type(32, 2);
            const std::size_t half = pieces.size() / 2;
            const value words = b.emit(op::construct, pair,
                                       {joined(b, word, pieces.first(half)), joined(b, word, pieces.subspan(half))});
            return b.emit(op::pack_double2x32, to, {words});
        }
        const type_id whole = unsigned_type(type.width);
        const auto count = static_cast<u32>(pieces.size());
        return b.bitcast(to, reduce(b, op::ior, count, [&](u32 at) {
                             const value piece = resize_integer(b, whole, pieces[at], scalar_kind::uint);
                             return at ? b.shl(piece, b.splat(whole, at * type.width / count)) : piece;
                         }));
    }

    value regrouped(builder& b, const inst_view& cast) {
        const type_info from = b.shape_of(cast.arg(0)), to = ir_.info(cast.type);
        const u32 size = (std::min)({u32{from.width}, u32{to.width}, u32{32}}), each = to.width / size;
        arena_vector<value> pieces(ir_.home().scratch());
        for (u32 lane = 0; lane < from.lanes; ++lane) split(b, lane_of(b, cast.arg(0), lane), size, pieces);
        return assemble(b, cast.type, [&](u32 lane) {
            return joined(b, ir_.lane_type(cast.type), pieces.from(lane * each).first(each));
        });
    }

    shader& s_;
    ir_module& ir_;
};

} // namespace shaderkit::hlsl_text
