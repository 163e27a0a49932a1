#pragma once

#include <shaderkit/opt/fold_vectors.hpp>

// Slang and other HLSL front ends transpose a matrix lane by lane to change its order in memory. These folds find the
// transposition, and then do without it. Each returns as a `rewrite_function` does.

namespace shaderkit::detail {

inline type_id transposed_type(ir_module& ir, type_id matrix) {
    const type_info shape = ir.info(matrix), column = ir.info(shape.element);
    const type_id row = ir.vector_type(column.element, shape.count);
    return type_id(ir.intern(op::type_matrix, {}, {row.as_value(), value::immediate(column.lanes)}));
}

/// A matrix whose rows are each the first lanes of one vector.
inline value fold_rows_into_transpose(builder& b, const inst_view& construct) {
    const u32 row_count = b.shape_of(construct.arg(0)).lanes;
    value rows[max_lanes];
    for (u32 column = 0; column < construct.count(); ++column)
        for (u32 row = 0; row < row_count; ++row) {
            const vector_folder::origin from = vector_folder(b).trace(construct.arg(column), row);
            if (!from.vector.is_local() || from.vector == construct.arg(column) || from.lane != column ||
                (column && from.vector != rows[row]))
                return {};
            rows[row] = from.vector;
        }
    const type_id by_rows = transposed_type(b.ir, construct.type), row_type = b.ir.info(by_rows).element;
    for (value& row : std::span(rows, row_count)) {
        const value args[] = {row, row, value::immediate(0), value::immediate(1), value::immediate(2)};
        if (b.type_of(row) != row_type) row = b.emit(op::shuffle, row_type, operand_list(args, 2 + construct.count()));
    }
    const value whole = b.emit(op::construct, by_rows, operand_list(rows, row_count));
    return b.emit({op::transpose, construct.type, {&whole, 1}, construct.extras});
}

/// The matrix that `v` is the transpose of, or none.
inline value transposed_by(const builder& b, value v) {
    const inst& made = b.def(v);
    return made.code == op::transpose && !has(made.flags, inst_flags::decorated) ? b.code.arg(made, 0) : value();
}

/// A column or an element of a transposed matrix that was put together from its rows.
inline value fold_extract_of_transpose(builder& b, const inst_view& extract) {
    const value source = transposed_by(b, extract.arg(0));
    if (!source) return {};
    const auto element = [&](value row) {
        return b.emit(op::extract, b.ir.lane_type(extract.type), {source, row, extract.arg(1)});
    };
    if (extract.count() == 3) return element(extract.arg(2));
    if (b.def(source).code != op::construct) return {};
    const u32 lanes = b.ir.info(extract.type).lanes;
    value parts[max_lanes];
    for (u32 row = 0; row < lanes; ++row) parts[row] = element(value::immediate(row));
    return b.emit({op::construct, extract.type, {parts, lanes}, extract.extras});
}

/// The same products are summed in the same order, but a device may fuse them in another way.
inline value fold_product_of_transposes(builder& b, const inst_view& product) {
    const value first = transposed_by(b, product.arg(0)), second = transposed_by(b, product.arg(1));
    if (!first && !second) return {};
    if (!b.allows(float_loss::device_rounding, b.ir.info(product.type).width, product.extras.flags)) return {};
    const value args[] = {second ? second : product.arg(1), first ? first : product.arg(0)};
    if (product.code == op::vector_times_matrix)
        return b.emit({op::matrix_times_vector, product.type, args, product.extras});
    if (product.code == op::matrix_times_vector)
        return b.emit({op::vector_times_matrix, product.type, args, product.extras});
    if (!first || !second) return {};
    const value swapped = b.emit(op::matrix_times_matrix, transposed_type(b.ir, product.type), args);
    return b.emit({op::transpose, product.type, {&swapped, 1}, product.extras});
}

} // namespace shaderkit::detail
