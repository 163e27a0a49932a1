#pragma once

#include <shaderkit/ir/target_options.hpp>
#include <shaderkit/lower/lanes.hpp>
#include <shaderkit/opt/op_set.hpp>

namespace shaderkit {

namespace detail {

/// The determinants of a square matrix's parts, each expanded along its first column and built once.
class matrix_minors {
public:
    matrix_minors(builder& output, value matrix) : b_(output), size_(output.shape_of(matrix).count) {
        for (u32 column = 0; column < size_; ++column) {
            const value vector = part_of(b_, matrix, column);
            for (u32 row = 0; row < size_; ++row) known_[1u << row][1u << column] = part_of(b_, vector, row);
        }
    }

    value determinant() { return of(all(), all()); }

    value cofactor_over(value divisor, u32 row, u32 column) {
        const value part = b_.fdiv(of(all() ^ 1u << row, all() ^ 1u << column), divisor);
        return (row + column) & 1 ? b_.fneg(part) : part;
    }

private:
    u32 all() const { return (1u << size_) - 1; }

    /// For two bit sets of equal size.
    value of(u32 rows, u32 columns) {
        value& sum = known_[rows][columns];
        if (sum) return sum;
        const u32 column = 1u << std::countr_zero(columns);
        bool subtracts = false;
        for (u32 row = 1; row <= rows; row *= 2) {
            if (!(rows & row)) continue;
            const value term = b_.fmul(known_[row][column], of(rows ^ row, columns ^ column));
            sum = sum ? b_.alu(subtracts ? op::fsub : op::fadd, {sum, term}) : term;
            subtracts = !subtracts;
        }
        return sum;
    }

    builder& b_;
    u32 size_;
    value known_[1 << max_lanes][1 << max_lanes];
};

} // namespace detail

/// Does matrix arithmetic on columns. Afterwards a matrix is only put together, taken apart or carried.
struct lower_matrices {
    static constexpr std::string_view name = "lower-matrices";
    static constexpr target_flags keeps = target_flags::lower_matrices;
    static constexpr op_set matches = op_set::between(op::transpose, op::matrix_inverse) | op_set{op::select};

    static bool applies(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        return (inst.code != op::select || ir.info(inst.type).kind == type_kind::matrix) && can_lower(ir, body, inst);
    }

    SHADERKIT_NOINLINE static value rewrite(builder& b, const inst_view& inst) {
        const value left = inst.arg(0), right = inst.args.back();
        if (inst.code == op::determinant) return detail::matrix_minors(b, left).determinant();
        if (inst.code == op::matrix_inverse) return inverse(b, left);
        if (inst.code == op::matrix_times_vector) return times_vector(b, left, right);
        const type_id part = b.ir.info(inst.type).element;
        return assemble(b, inst.type, [&](u32 i) {
            switch (inst.code) {
            case op::select: return b.emit(op::select, part, {left, part_of(b, inst.arg(1), i), part_of(b, right, i)});
            case op::transpose: return assemble(b, part, [&](u32 k) { return part_of(b, part_of(b, left, k), i); });
            case op::matrix_times_scalar: return b.scale(part_of(b, left, i), right);
            case op::vector_times_matrix:
                return b.emit(op::dot, part, {reversed(b, left), reversed(b, part_of(b, right, i))});
            case op::outer_product: return b.scale(left, part_of(b, right, i));
            default: return times_vector(b, left, part_of(b, right, i));
            }
        });
    }

private:
    // Products are summed from last to first, as in the evaluator.
    static value times_vector(builder& b, value matrix, value vector) {
        const u32 last = b.shape_of(vector).lanes - 1u;
        return reduce(b, op::fadd, last + 1, [&](u32 step) {
            return b.alu(op::scale, {part_of(b, matrix, last - step), part_of(b, vector, last - step)});
        });
    }

    static value reversed(builder& b, value vector) {
        const u32 last = b.shape_of(vector).lanes - 1u;
        return assemble(b, b.type_of(vector), [&](u32 lane) { return part_of(b, vector, last - lane); });
    }

    static value inverse(builder& b, value matrix) {
        detail::matrix_minors minors(b, matrix);
        const value divisor = minors.determinant();
        return assemble(b, b.type_of(matrix), [&](u32 column) {
            return assemble(b, b.shape_of(matrix).element,
                            [&](u32 row) { return minors.cofactor_over(divisor, column, row); });
        });
    }
};

} // namespace shaderkit
