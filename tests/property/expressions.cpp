#include "expressions.hpp"

// Operands are made inside braces or in statements of their own: the order of a call's arguments is the compiler's
// choice, and a seed must give the same program everywhere.

namespace shaderkit::test {

value expressions::operate(op code, type_id type, std::initializer_list<value> args) {
    return build.emit({code, type, {args.begin(), args.size()}, {precise_ ? inst_flags::precise : inst_flags::none}});
}

type_id expressions::like(type_id shape, scalar_kind kind, u32 width) {
    const type_info model = ir.info(shape);
    return ir.vector_type(ir.scalar_type(kind, width ? width : model.width), model.lanes);
}

bool expressions::contains(type_id whole, type_id wanted) const {
    for (u32 i = 0; whole != wanted && i < ir.info(whole).count; ++i)
        if (contains(ir.part_type(whole, i), wanted)) return true;
    return whole == wanted;
}

std::vector<u32> expressions::path_to(type_id whole, type_id wanted) {
    std::vector<u32> path;
    while (whole != wanted) {
        const u32 index = roll.below(ir.info(whole).count);
        if (!contains(ir.part_type(whole, index), wanted)) continue;
        path.push_back(index);
        whole = ir.part_type(whole, index);
    }
    return path;
}

type_id expressions::random_part_type(type_id whole) {
    while (ir.info(whole).count && !roll.one_in(3)) whole = ir.part_type(whole, roll.below(ir.info(whole).count));
    return whole;
}

value expressions::index_below(u32 count) {
    const value any = roll.one_in(2) ? leaf(world.uint) : make(world.uint, 1);
    return std::has_single_bit(count) ? build.iand(any, ir.uint_constant(count - 1))
                                      : build.umod(any, ir.uint_constant(count));
}

value expressions::pointer_into(const place& whole, type_id wanted) {
    const spv::storage_class storage = build.shape_of(whole.root).storage();
    std::vector<value> args{whole.root};
    args.insert(args.end(), whole.path.begin(), whole.path.end());
    type_id type = whole.type;
    const auto chain = [&] {
        if (args.size() > 1) args = {build.emit(op::access_chain, ir.pointer_type(storage, type), args)};
        return args[0];
    };
    for (const u32 index : path_to(whole.type, wanted)) {
        if (roll.one_in(5)) chain();
        const bool dynamic = ir.info(type).kind != type_kind::structure && roll.one_in(5);
        args.push_back(dynamic ? index_below(ir.info(type).count)
                               : ir.constant(roll.one_in(4) ? world.sint : world.uint, index));
        type = ir.part_type(type, index);
    }
    return chain();
}

value expressions::leaf(type_id type) {
    for (u32 tries = 0; tries < 6; ++tries) {
        const u32 kind = roll.below(8);
        if (kind == 0) break;
        if (kind < 3 && !visible.values.empty()) {
            const value known = roll.pick_recent(visible.values);
            if (build.type_of(known) == type) return known;
        } else if (kind < 5 && !visible.slots.empty()) {
            const typed_slot known = roll.pick_recent(visible.slots);
            if (known.type == type) return build.get(known.held);
        } else if (const place known = roll.pick_recent(visible.places); contains(known.type, type)) {
            return build.load(pointer_into(known, type));
        }
    }
    return world.constant(type);
}

value expressions::make(type_id type, u32 depth) {
    if (depth == 0 || roll.one_in(6)) return leaf(type);
    const type_info shape = ir.info(type);
    const u32 kind = roll.below(shape.lanes == 1 ? 12 : 8);
    value made;
    if (kind == 0)
        made = selected(type, depth - 1);
    else if (kind == 1)
        made = from_composite(type, depth - 1);
    else if (shape.kind == type_kind::matrix && kind < 4)
        made = product(type, depth - 1);
    else if (!shape.lanes || (shape.lanes > 1 && kind < 5))
        made = shape.lanes && roll.one_in(2) ? rearranged(type, depth - 1) : composite(type, depth - 1);
    else if (shape.scalar == scalar_kind::boolean)
        made = boolean(type, depth - 1);
    else if (roll.one_in(7))
        made = converted(type, depth - 1);
    else
        made = shape.scalar == scalar_kind::real ? real(type, depth - 1) : integer(type, depth - 1);
    if (roll.one_in(30)) made = build.emit(op::copy, type, {made});
    if (roll.one_in(2)) visible.values.push_back(made);
    return made;
}

value expressions::selected(type_id type, u32 depth) {
    const u32 lanes = ir.info(type).lanes;
    const bool any_shape = ir.version >= 0x10400;
    if (!lanes && !any_shape) return leaf(type);
    const type_id condition = ir.vector_type(world.boolean, !lanes || (any_shape && roll.one_in(2)) ? 1 : lanes);
    return operate(op::select, type, {make(condition, depth), make(type, depth), make(type, depth)});
}

value expressions::from_composite(type_id type, u32 depth) {
    type_id whole = roll.pick(world.palette);
    if (whole == type || !contains(whole, type)) {
        if (ir.info(type).lanes != 1) return leaf(type);
        whole = ir.vector_type(type, roll.between(2, 4));
    }
    std::vector<value> args{make(whole, depth)};
    if (ir.info(whole).lanes && roll.one_in(4))
        return build.emit(op::extract_dynamic, type, {args[0], index_below(ir.info(whole).lanes)});
    for (const u32 index : path_to(whole, type)) args.push_back(value::immediate(index));
    return build.emit(op::extract, type, args);
}

value expressions::composite(type_id type, u32 depth) {
    const type_info shape = ir.info(type);
    if (shape.kind == type_kind::matrix && roll.one_in(3)) return from_rows(type, depth);
    if (shape.lanes && shape.scalar != scalar_kind::boolean && roll.one_in(4)) return lane_by_lane(type, depth);
    std::vector<value> args;
    if (const type_id part = random_part_type(type); part != type && roll.one_in(2)) {
        args = {make(part, depth), make(type, depth)};
        for (const u32 index : path_to(type, part)) args.push_back(value::immediate(index));
        return build.emit(op::insert, type, args);
    }
    for (u32 filled = 0; filled < shape.count;) {
        const u32 lanes = shape.lanes > 2 && filled + 1 < shape.lanes && roll.one_in(3) ? 2 : 1;
        args.push_back(make(ir.vector_type(ir.part_type(type, filled), lanes), depth / 2));
        filled += lanes;
    }
    return build.emit(op::construct, type, args);
}

/// As scalarised code has it, now and then with one lane out of line.
value expressions::lane_by_lane(type_id type, u32 depth) {
    const type_info shape = ir.info(type);
    const auto pick_code = [&] {
        return shape.scalar == scalar_kind::real ? roll.pick({op::fadd, op::fsub, op::fmul})
                                                 : roll.pick({op::iadd, op::isub, op::iand});
    };
    const op code = pick_code();
    const value sources[] = {make(type, depth), leaf(type)};
    std::vector<value> lanes;
    for (u32 lane = 0; lane < shape.lanes; ++lane) {
        const value first = build.extract(sources[0], roll.one_in(6) ? 0 : lane),
                    second = build.extract(sources[1], lane);
        const bool swaps = roll.one_in(4);
        lanes.push_back(operate(roll.one_in(12) ? pick_code() : code, shape.element,
                                {swaps ? second : first, swaps ? first : second}));
    }
    return build.emit(op::construct, type, lanes);
}

/// As Slang changes a matrix's order.
value expressions::from_rows(type_id type, u32 depth) {
    const type_info shape = ir.info(type), column = ir.info(shape.element);
    std::vector<value> rows, columns;
    for (u32 row = 0; row < column.lanes; ++row)
        rows.push_back(make(ir.vector_type(column.element, roll.between(shape.count, 4)), depth / 2));
    for (u32 at = 0; at < shape.count; ++at) {
        std::vector<value> lanes;
        lanes.reserve(rows.size());
        for (const value row : rows) lanes.push_back(build.extract(row, roll.one_in(20) ? 0 : at));
        columns.push_back(build.emit(op::construct, shape.element, lanes));
    }
    return build.emit(op::construct, type, columns);
}

value expressions::bounded(type_id type, u32 steps) {
    if (!steps) return leaf(type);
    const value number = bounded(type, steps - 1);
    const bool is_signed = ir.info(type).scalar == scalar_kind::sint;
    const op code =
        roll.pick({op::iand, op::iand, op::ior, op::iadd, op::imul, op::umin, op::shl, op::ushr, op::sshr,
                   is_signed ? op::sdiv : op::udiv, is_signed ? op::srem : op::umod, is_signed ? op::smod : op::ixor});
    const bool shifts = code == op::shl || code == op::ushr || code == op::sshr;
    const u64 constant = shifts ? roll.below(ir.info(type).width)
                                : roll.pick({u64{1} << roll.below(7), u64{roll.between(1, 40)}, u64{15}, u64{127}});
    return operate(code, type, {number, ir.constant(type, constant)});
}

value expressions::compared_with_constant(value number) {
    const op code =
        roll.pick({op::ieq, op::ine, op::ult, op::ule, op::ugt, op::uge, op::slt, op::sle, op::sgt, op::sge});
    const type_id type = build.type_of(number), result = like(type, scalar_kind::boolean, 1);
    return operate(code, result, {number, ir.constant(type, u64{roll.below(9)} - 2)});
}

value expressions::rearranged(type_id type, u32 depth) {
    const type_info shape = ir.info(type);
    if (roll.one_in(6))
        return build.emit(op::insert_dynamic, type,
                          {make(type, depth), make(shape.element, depth), index_below(shape.lanes)});
    const auto source = [&] {
        return make(roll.one_in(2) ? type : ir.vector_type(shape.element, roll.between(2, 4)), depth);
    };
    std::vector<value> args{source()};
    args.push_back(roll.one_in(2) ? args[0] : source());
    const u32 choices = u32{build.shape_of(args[0]).lanes} + build.shape_of(args[1]).lanes;
    for (u32 lane = 0; lane < shape.lanes; ++lane) args.push_back(value::immediate(roll.below(choices)));
    return build.emit(op::shuffle, type, args);
}

/// For an opcode whose operands have the result's width.
value expressions::from_table(op code, type_id type, u32 depth) {
    const op_info& info = ir.info(code);
    const bool is_int = is_integer(ir.info(type).scalar);
    std::vector<value> args;
    for (u32 i = 0; i < info.arity; ++i) {
        type_id given = info.args[i].lanes == 1 ? ir.lane_type(type) : type;
        if (is_int && !info.args[i].exact && roll.one_in(8))
            given = like(given, roll.pick({scalar_kind::sint, scalar_kind::uint}));
        const bool repeats = i && build.type_of(args[0]) == given && roll.one_in(10);
        args.push_back(repeats ? args[0] : make(given, depth));
    }
    return build.emit({code, type, args, {precise_ ? inst_flags::precise : inst_flags::none}});
}

value expressions::masked(type_id type, u64 mask, u32 depth) {
    if (roll.one_in(2)) return ir.constant(type, roll.bits() & mask);
    return operate(op::iand, type, {make(type, depth), ir.constant(type, mask)});
}

value expressions::boolean(type_id type, u32 depth) {
    if (roll.one_in(4)) return from_table(roll.pick({op::lnot, op::land, op::lor, op::leq, op::lne}), type, depth);
    const u32 lanes = ir.info(type).lanes;
    if (lanes == 1 && roll.one_in(10)) {
        const op code = roll.pick({op::any, op::all});
        return operate(code, type, {make(ir.vector_type(type, roll.between(2, 4)), depth)});
    }
    type_id scalar = world.random_scalar();
    if (scalar == world.boolean) scalar = world.uint;
    const type_id compared = ir.vector_type(scalar, lanes);
    const bool floats = ir.info(scalar).scalar == scalar_kind::real;
    if (floats && roll.one_in(8)) {
        const op code = roll.pick({op::is_nan, op::is_inf});
        return operate(code, type, {make(compared, depth)});
    }
    if (!floats && roll.one_in(6)) return compared_with_constant(bounded(compared, roll.between(1, 3)));
    if (!floats && roll.one_in(3)) // Taken about half of the time, unlike most comparisons.
        return operate(op::ieq, type, {masked(compared, 1, depth), ir.constant(compared, 0)});
    const op code =
        floats ? roll.pick({op::feq, op::fne, op::flt, op::fle, op::fgt, op::fge, op::fueq, op::fune, op::fult,
                            op::fule, op::fugt, op::fuge})
               : roll.pick({op::ieq, op::ine, op::ult, op::ule, op::ugt, op::uge, op::slt, op::sle, op::sgt, op::sge});
    return operate(code, type, {make(compared, depth), make(compared, depth)});
}

value expressions::integer(type_id type, u32 depth) {
    const type_info shape = ir.info(type);
    const bool is_signed = shape.scalar == scalar_kind::sint;
    switch (roll.below(13)) {
    case 12: return bounded(type, roll.between(2, 5));
    case 0: {
        const op code = is_signed ? roll.pick({op::sdiv, op::srem, op::smod}) : roll.pick({op::udiv, op::umod});
        const value divisor = roll.one_in(2) ? ir.constant(type, roll.pick({u64{1}, u64{4}, u64{7}, 0 - u64{2}}))
                                             : operate(op::iadd, type, {masked(type, 15, depth), ir.constant(type, 1)});
        return operate(code, type, {make(type, depth), divisor});
    }
    case 1: {
        const op code = roll.pick({op::shl, op::ushr, op::sshr});
        const type_id amount = roll.one_in(2) ? type : like(type, scalar_kind::uint, 32);
        return operate(code, type, {make(type, depth), masked(amount, shape.width - 1u, depth)});
    }
    case 2: {
        const value a = make(type, depth), b = make(type, 0);
        return operate(is_signed ? op::sclamp : op::uclamp, type,
                       {make(type, depth), operate(is_signed ? op::smin : op::umin, type, {a, b}),
                        operate(is_signed ? op::smax : op::umax, type, {a, b})});
    }
    case 3:
        if (shape.width != 32) break; // Vulkan has these for no other.
        if (roll.one_in(2))
            return from_table(roll.pick({op::bit_reverse, op::bit_count, op::find_lsb, op::find_umsb, op::find_smsb}),
                              type, depth);
        if (roll.one_in(3))
            return operate(op::bitfield_insert, type,
                           {make(type, depth), make(type, 0), masked(world.uint, 15, 0), masked(world.uint, 15, 0)});
        return operate(is_signed ? op::sbitfield_extract : op::ubitfield_extract, type,
                       {make(type, depth), masked(world.uint, 15, 0), masked(world.uint, 15, 0)});
    case 4:
    case 5:
        return from_table(roll.pick({op::ineg, op::inot, op::iabs, op::isign, op::umin, op::umax, op::smin, op::smax}),
                          type, depth);
    default: break;
    }
    return from_table(roll.pick({op::iadd, op::iadd, op::isub, op::imul, op::iand, op::ior, op::ixor}), type, depth);
}

value expressions::real(type_id type, u32 depth) {
    const u32 kind = roll.below(10);
    if (kind == 0) return product(type, depth);
    if (kind == 1 && ir.info(type).lanes > 1) return from_table(op::scale, type, depth);
    if (kind > 4) return from_table(roll.pick({op::fadd, op::fsub, op::fmul, op::fmul, op::fneg}), type, depth);
    return from_table(roll.pick({op::fdiv, op::fabs, op::floor, op::ceil, op::trunc, op::fract, op::round_even,
                                 op::nmin, op::nmax, op::step, op::fma, op::mix}),
                      type, depth);
}

value expressions::partial(type_id type) {
    return from_table(roll.pick({op::fmin, op::fmax, op::fclamp, op::fsign, op::round, op::fmod, op::frem, op::sqrt,
                                 op::rsqrt, op::pow, op::log2, op::exp2, op::sin, op::smoothstep}),
                      type, 2);
}

value expressions::product(type_id type, u32 depth) {
    const type_info shape = ir.info(type);
    const type_id scalar = ir.scalar_type(scalar_kind::real, shape.width);
    const u32 inner = roll.between(2, 3);
    const type_id across = ir.vector_type(scalar, inner);
    const auto matrix = [&](type_id column, u32 columns) { return make(world.matrix_type(column, columns), depth); };
    if (shape.lanes == 1)
        return roll.one_in(5) ? operate(op::determinant, type, {matrix(across, inner)})
                              : operate(op::dot, type, {make(across, depth), make(across, depth)});
    if (shape.lanes)
        return roll.one_in(2)
                   ? operate(op::matrix_times_vector, type, {matrix(type, inner), make(across, depth)})
                   : operate(op::vector_times_matrix, type, {make(across, depth), matrix(across, shape.lanes)});
    const type_id row = ir.vector_type(scalar, shape.count);
    switch (roll.below(4)) {
    case 0: return operate(op::transpose, type, {matrix(row, ir.info(shape.element).lanes)});
    case 1: return operate(op::outer_product, type, {make(shape.element, depth), make(row, depth)});
    case 2: return operate(op::matrix_times_scalar, type, {make(type, depth), make(scalar, depth)});
    default: return operate(op::matrix_times_matrix, type, {matrix(shape.element, inner), matrix(across, shape.count)});
    }
}

value expressions::converted(type_id type, u32 depth) {
    const type_info to = ir.info(type);
    const type_id source = ir.vector_type(world.random_scalar(), to.lanes);
    const type_info from = ir.info(source);
    const value given = make(source, depth);
    const bool to_real = to.scalar == scalar_kind::real, from_real = from.scalar == scalar_kind::real;
    if (from.scalar == scalar_kind::boolean)
        return operate(op::select, type, {given, world.constant(type), world.constant(type)});
    if (from.width == to.width && (to_real == from_real || roll.one_in(3)))
        return build.bitcast(type, without_nans(given));
    if (to_real) return operate(from_real ? op::f2f : roll.pick({op::u2f, op::s2f}), type, {given});
    const bool is_signed = to.scalar == scalar_kind::sint;
    if (!from_real) return operate(is_signed || roll.one_in(2) ? op::s2s : op::u2u, type, {given});
    const auto bound = [&](std::int64_t number) {
        return operate(op::s2f, source, {build.splat(like(source, scalar_kind::sint, 32), number)});
    };
    const value in_range = operate(op::nclamp, source, {given, bound(is_signed ? -100 : 0), bound(100)});
    return operate(is_signed ? op::f2s : op::f2u, type, {in_range});
}

value expressions::without_nans(value from) {
    const type_id type = build.type_of(from);
    const type_info shape = ir.info(type);
    if (shape.scalar != scalar_kind::real) return from;
    if (shape.lanes)
        return operate(op::select, type,
                       {operate(op::is_nan, like(type, scalar_kind::boolean), {from}), ir.constant(type, 77), from});
    std::vector<value> columns;
    for (u32 i = 0; i < shape.count; ++i) columns.push_back(without_nans(build.extract(from, i)));
    return build.emit(op::construct, type, columns);
}

value expressions::hash(value from) {
    const type_info shape = build.shape_of(from);
    if (shape.lanes != 1) {
        value sum = hash(build.extract(from, 0));
        for (u32 i = 1; i < shape.count; ++i) {
            const value scaled = build.imul(sum, ir.uint_constant(31));
            sum = build.iadd(scaled, hash(build.extract(from, i)));
        }
        return sum;
    }
    if (shape.scalar == scalar_kind::boolean)
        return operate(op::select, world.uint, {from, ir.uint_constant(3), ir.uint_constant(8)});
    from = without_nans(from);
    if (shape.width == 64) return hash(build.bitcast(ir.vector_type(world.uint, 2), from));
    const value bits = build.bitcast(ir.scalar_type(scalar_kind::uint, shape.width), from);
    return shape.width == 32 ? bits : build.u2u(world.uint, bits);
}

} // namespace shaderkit::test
