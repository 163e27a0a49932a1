#pragma once

#include <shaderkit/targets/hlsl/printer.hpp>

namespace shaderkit::hlsl_text {

/// The subgroup operations that need more than a row of the table.
class wave_printer {
public:
    explicit wave_printer(printer& output) : p_(output), s_(output.s), ir_(output.ir), out_(output.out) {}

    static text::demands demands_of(const inst_view& operation) {
        const bool reduces = operation.code >= op::subgroup_i_add && operation.code <= op::subgroup_logical_xor;
        const bool repeats = reduces ? operation.arg(1).index() == inclusive
                                     : operation.code == op::subgroup_rotate || operation.code >= op::subgroup_quad_all;
        return repeats ? text::demands::named_operands : text::demands::none;
    }

    void put(const inst_view& operation, level needed) {
        switch (operation.code) {
        case op::subgroup_ballot_bit_count: return put_count(operation, needed);
        case op::subgroup_quad_swap: {
            constexpr spelling swaps[] = {"QuadReadAcrossX($1)", "QuadReadAcrossY($1)", "QuadReadAcrossDiagonal($1)"};
            if (!ir_.is_scalar_constant(operation.arg(2))) s_.lacks("quad swaps whose direction is not a constant");
            return p_.put_spelled(swaps[ir_.constant_bits(operation.arg(2)) % std::size(swaps)], operation, needed);
        }
        case op::subgroup_rotate:
            return p_.put_spelled(
                operation.count() < 4
                    ? "WaveReadLaneAt($1, WaveGetLaneIndex() + $w2 & WaveGetLaneCount() - 1u)"
                    : "WaveReadLaneAt($1, WaveGetLaneIndex() + $w2 & $w3 - 1u | WaveGetLaneIndex() & 0u - $w3)",
                operation, needed);
        case op::subgroup_quad_all:
            return p_.put_spelled(
                "all(bool4($0, QuadReadAcrossX($0), QuadReadAcrossY($0), QuadReadAcrossDiagonal($0)))", operation,
                needed);
        case op::subgroup_quad_any:
            return p_.put_spelled(
                "any(bool4($0, QuadReadAcrossX($0), QuadReadAcrossY($0), QuadReadAcrossDiagonal($0)))", operation,
                needed);
        default: return put_reduction(operation);
        }
    }

private:
    /// SPIR-V's group operations.
    static constexpr u32 whole = 0, inclusive = 1, exclusive = 2, clustered = 3;

    struct reduction {
        std::string_view name, step;
        char symbol = '\0'; ///< Of the two that HLSL can scan.
    };

    void put_count(const inst_view& count, level needed) {
        constexpr spelling forms[] = {"$T(sk_count_lanes($2, WaveGetLaneCount()))",
                                      "$T(sk_count_lanes($2, WaveGetLaneIndex() + 1u))",
                                      "$T(sk_count_lanes($2, WaveGetLaneIndex()))"};
        p_.put_row({forms[count.arg(1).index() % std::size(forms)], {helper::lanes_below, helper::count_lanes}}, count,
                   needed);
    }

    static reduction reduction_for(op code) {
        if (code <= op::subgroup_f_add) return {"Sum", "total + other", '+'};
        if (code <= op::subgroup_f_mul) return {"Product", "total * other", '*'};
        if (code <= op::subgroup_f_min) return {"Min", "min(total, other)"};
        if (code <= op::subgroup_f_max) return {"Max", "max(total, other)"};
        if (code == op::subgroup_bitwise_and || code == op::subgroup_logical_and) return {"BitAnd", "total & other"};
        if (code == op::subgroup_bitwise_or || code == op::subgroup_logical_or) return {"BitOr", "total | other"};
        return {"BitXor", "total ^ other"};
    }

    /// The type to compute in. Booleans are reduced as bits.
    numeric_type working_type(const inst_view& operation) const {
        const type_info& type = ir_.info(operation.type);
        if (operation.code >= op::subgroup_logical_and) return {scalar_kind::uint, 32, type.lanes};
        const bool is_signed = operation.code == op::subgroup_s_min || operation.code == op::subgroup_s_max;
        const bool keeps = type.scalar == scalar_kind::real || operation.code <= op::subgroup_f_mul;
        return {keeps ? type.scalar : is_signed ? scalar_kind::sint : scalar_kind::uint, type.width, type.lanes};
    }

    static u64 identity_of(op code, u32 width) {
        const u64 top = u64{1} << (width - 1), ones = top | (top - 1),
                  infinity = width > 8 ? text::infinity_bits(width) : 0;
        switch (code) {
        case op::subgroup_i_mul:
        case op::subgroup_logical_and: return 1;
        case op::subgroup_f_mul: return infinity >> 1 & infinity;
        case op::subgroup_s_min: return top - 1;
        case op::subgroup_u_min:
        case op::subgroup_bitwise_and: return ones;
        case op::subgroup_f_min: return infinity;
        case op::subgroup_s_max: return top;
        case op::subgroup_f_max: return top | infinity;
        default: return 0;
        }
    }

    void put_helper_name(const inst_view& operation, numeric_type type) {
        out_ << "sk_" << ir_.info(operation.code).name << '_', p_.put_type(type);
    }

    /// Combines the active lanes from `first` up to `end`. Every lane goes round equally often.
    void put_range_helper(const inst_view& operation, numeric_type type) {
        out_ << '\n', p_.put_type(type), out_ << ' ', put_helper_name(operation, type), out_ << '(', p_.put_type(type);
        out_ << " x, uint first, uint end) {\n    uint4 active = WaveActiveBallot(true);\n    ", p_.put_type(type);
        out_ << " total = ", p_.put_scalar(type, identity_of(operation.code, type.width), level::any);
        out_ << ";\n    for (uint lane = 0u; lane < WaveGetLaneCount(); lane++) {\n"
                "        if (!sk_has_lane(active, lane)) continue;\n        ";
        p_.put_type(type), out_ << " other = WaveReadLaneAt(x, lane);\n";
        out_ << "        total = lane >= first && lane < end ? " << reduction_for(operation.code).step
             << " : total;\n    }\n    return total;\n}\n";
    }

    void put_reduction(const inst_view& operation) {
        const u32 group = operation.arg(1).index();
        if (group > clustered || (group == clustered && operation.count() < 4))
            s_.lacks("partitioned subgroup operations");
        const reduction kind = reduction_for(operation.code);
        const numeric_type type = working_type(operation);
        const bool converts = type.kind != ir_.info(operation.type).scalar || operation.arg(2).is_global();
        const auto put_operand = [&](level needed) {
            if (converts) p_.put_type(type);
            p_.enclose(converts, [&] { p_.put(operation.arg(2), converts ? level::any : needed); });
        };
        const bool is_native = group == whole || (kind.symbol && group != clustered);
        if (converts) p_.put_type(operation.type);
        p_.enclose(converts || (is_native && group == inclusive), [&] {
            if (is_native) {
                out_ << (group == whole ? "WaveActive" : "WavePrefix") << kind.name << '(', put_operand(level::any),
                    out_ << ')';
                if (group == inclusive) out_ << ' ' << kind.symbol << ' ', put_operand(level::unary);
                return;
            }
            p_.add_fixed_helper(helper::has_lane);
            p_.add_helper([&] { put_range_helper(operation, type); });
            put_helper_name(operation, type), out_ << '(', put_operand(level::any);
            p_.put_spelled(spelling(group == clustered
                                        ? ", WaveGetLaneIndex() & 0u - $w3, (WaveGetLaneIndex() | $w3 - 1u) + 1u)"
                                    : group == exclusive ? ", 0u, WaveGetLaneIndex())"
                                                         : ", 0u, WaveGetLaneIndex() + 1u)"),
                           operation, level::any);
        });
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::hlsl_text
