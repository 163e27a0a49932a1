#pragma once

// Instructions whose operands alone decide their result.

#include <shaderkit/eval/evaluate.hpp>
#include <shaderkit/interpret/types.hpp>

namespace shaderkit::interpreter {

/// Where `from` is the shorter, the rest of `to` stays as it is.
inline void copy_cells(std::span<const cell> from, std::span<cell> to) {
    std::copy_n(from.begin(), (std::min)(from.size(), to.size()), to.begin());
}

/// A pointer counts as one 64-bit integer.
inline numeric to_numeric(const ir_module& ir, const operand& from) {
    const type_info& shape = ir.info(from.type);
    numeric made;
    made.width = shape.width ? shape.width : 64;
    if (shape.lanes) made.lanes = shape.lanes;
    if (shape.kind == type_kind::matrix) {
        made.lanes = ir.info(shape.element).lanes;
        made.columns = static_cast<u8>(shape.count);
    }
    for (u32 i = 0; i < made.size(); ++i) made.set(i, from[i]);
    return made;
}

inline void from_numeric(const numeric& from, std::span<cell> to) {
    for (u32 i = 0; i < from.size() && i < to.size(); ++i) to[i] = {from.bits[i], from.is_defined(i)};
}

/// One lane of a two-operand ALU opcode.
inline cell combine(op code, u32 width, cell a, cell b) {
    return a.defined && b.defined ? evaluate_scalar(code, width, {{a.bits, width}, {b.bits, width}}) : cell();
}

class value_operations {
public:
    value_operations(const type_layouts& layouts, run_status& status)
        : ir_(layouts.ir), layouts_(layouts), status_(status) {}

    /// False if the opcode is not of this kind. `result` starts out undefined.
    bool run(op code, type_id type, std::span<const operand> args, std::span<cell> result) const {
        switch (code) {
        case op::copy:
        case op::copy_logical: copy_cells(args[0].cells, result); return true;
        case op::construct:
            for (const operand& part : args) {
                copy_cells(part.cells, result);
                result = result.subspan((std::min)(part.cells.size(), result.size()));
            }
            return true;
        case op::extract:
            if (const auto first = part_at(args[0].type, args.subspan(1)))
                copy_cells(args[0].cells.subspan(*first), result);
            return true;
        case op::insert:
            copy_cells(args[1].cells, result);
            if (const auto first = part_at(type, args.subspan(2))) copy_cells(args[0].cells, result.subspan(*first));
            return true;
        case op::shuffle:
            for (std::size_t i = 0; i < result.size(); ++i) {
                const std::size_t lane = args[2 + i].literal, first_count = args[0].cells.size();
                result[i] = lane < first_count ? args[0][lane] : args[1][lane - first_count];
            }
            return true;
        case op::extract_dynamic:
            if (is_lane_of(args[0], args[1][0])) result[0] = args[0][args[1][0].bits];
            return true;
        case op::insert_dynamic:
            copy_cells(args[0].cells, result);
            if (is_lane_of(args[0], args[2][0])) result[args[2][0].bits] = args[1][0];
            return true;
        case op::select:
            for (std::size_t i = 0; i < result.size(); ++i) {
                const cell condition = args[0][args[0].cells.size() > 1 ? i : 0];
                if (condition.defined) result[i] = args[condition.bits ? 1 : 2][i];
            }
            return true;
        case op::convert_u_to_ptr:
        case op::convert_ptr_to_u:
            copy_cells(args[0].cells, result);
            if (ir_.info(type).lanes) result[0].bits &= eval::low_bits(ir_.info(type).width);
            return true;
        default:
            if (!can_evaluate(code) && !can_evaluate_pair(code)) return false;
            arithmetic(code, type, args, result);
            return true;
        }
    }

private:
    std::optional<std::size_t> part_at(type_id type, std::span<const operand> path) const {
        u64 first = 0;
        for (const operand& index : path) {
            if (index.literal >= layouts_.part_count(type)) {
                status_.undefined_behaviour("an index is out of range");
                return {};
            }
            first += layouts_.first_cell(type, index.literal);
            type = ir_.part_type(type, index.literal);
        }
        return first;
    }

    bool is_lane_of(const operand& vector, cell index) const {
        const bool in_range = index.defined && index.bits < vector.cells.size();
        if (!in_range) status_.undefined_behaviour("a vector's index is undefined or out of range");
        return in_range;
    }

    void arithmetic(op code, type_id type, std::span<const operand> args, std::span<cell> result) const {
        numeric given[4];
        std::size_t count = 0;
        for (const operand& arg : args)
            if (arg.type && count < std::size(given)) given[count++] = to_numeric(ir_, arg);
        if (count == 0 || (can_evaluate_pair(code) && layouts_[type].members.size() != 2))
            return status_.fail(error_code::invalid_ir, "an instruction has the wrong types");
        if (can_evaluate_pair(code)) {
            numeric first = to_numeric(ir_, {ir_.part_type(type, 0), {}});
            numeric second = to_numeric(ir_, {ir_.part_type(type, 1), {}});
            evaluate_pair(code, {given, count}, first, second);
            from_numeric(first, result);
            return from_numeric(second, result.subspan(layouts_.first_cell(type, 1)));
        }
        numeric made = to_numeric(ir_, {type, {}});
        evaluate(code, {given, count}, made);
        from_numeric(made, result);
        for (std::size_t lane = 0; made.undefined && count == 2 && lane < result.size(); ++lane)
            if (!result[lane].defined) result[lane] = settle(code, made.width, args[0][lane], args[1][lane]);
    }

    /// Looks again at a lane that the evaluator left undefined.
    cell settle(op code, u32 width, cell a, cell b) const {
        const auto either = [&](u64 bits) {
            return (a.defined && a.bits == bits) || (b.defined && b.bits == bits) ? cell{bits, true} : cell();
        };
        switch (code) {
        // One operand can decide these, and turning a branch into them relies on it.
        case op::land:
        case op::iand:
        case op::imul: return either(0);
        case op::lor:
        case op::ior: return either(eval::low_bits(width));
        case op::udiv:
        case op::umod:
        case op::sdiv:
        case op::srem:
        case op::smod:
            if (a.defined || !b.defined || b.bits == 0)
                status_.undefined_behaviour("an integer division overflows, or its divisor is zero or undefined");
            return {};
        default: return {};
        }
    }

    const ir_module& ir_;
    const type_layouts& layouts_;
    run_status& status_;
};

} // namespace shaderkit::interpreter
