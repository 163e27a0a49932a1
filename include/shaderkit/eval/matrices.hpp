#pragma once

#include <shaderkit/eval/shader_math.hpp>

namespace shaderkit::eval {

inline void transpose(const numeric& a, numeric& result) {
    for (u32 column = 0; column < a.columns; ++column)
        for (u32 row = 0; row < a.lanes; ++row)
            result.set(row * a.columns + column,
                       {a.bits[column * a.lanes + row], a.is_defined(column * a.lanes + row)});
}

/// Reads `a` as `rows` by `inner` and `b` as `inner` by whatever fills the result, which covers vectors on either side.
inline void multiply(const numeric& a, const numeric& b, u32 rows, u32 inner, numeric& result) {
    for (u32 at = 0; at < result.size(); ++at) {
        const u32 row = at % rows, column = at / rows;
        // Any order is allowed; lower-matrices uses this one too.
        const auto term = [&](u32 step) {
            const u32 k = inner - 1 - step;
            return a[k * rows + row].as_float() * b[column * inner + k].as_float();
        };
        result.set_float(at, sum_of(inner, term));
    }
}

/// The determinant of the rows and columns in two bit sets of equal size.
inline soft_float minor_of(const numeric& a, u32 rows, u32 columns) {
    if (!columns) return 1;
    const u32 column = static_cast<u32>(std::countr_zero(columns));
    soft_float sum = -soft_float();
    bool subtract = false;
    for (u32 row = 0; row < a.lanes; ++row) {
        if (!(rows >> row & 1)) continue;
        const soft_float term =
            a[column * a.lanes + row].as_float() * minor_of(a, rows ^ 1u << row, columns ^ 1u << column);
        sum = subtract ? sum - term : sum + term;
        subtract = !subtract;
    }
    return sum;
}

inline soft_float determinant(const numeric& a) {
    const u32 all = (1u << a.lanes) - 1;
    return minor_of(a, all, all);
}

inline void invert(const numeric& a, numeric& result) {
    const u32 all = (1u << a.lanes) - 1;
    const soft_float divisor = determinant(a);
    if (divisor.is_zero() || !divisor.is_finite()) return result.set_all_undefined();
    for (u32 column = 0; column < a.lanes; ++column) {
        for (u32 row = 0; row < a.lanes; ++row) {
            const soft_float part = minor_of(a, all ^ 1u << column, all ^ 1u << row) / divisor;
            result.set_float(column * a.lanes + row, (row + column) & 1 ? -part : part);
        }
    }
}

} // namespace shaderkit::eval
