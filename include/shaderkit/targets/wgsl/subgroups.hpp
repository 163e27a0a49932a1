#pragma once

#include <shaderkit/targets/wgsl/shader.hpp>

namespace shaderkit::wgsl_text {

constexpr bool is_subgroup_operation(op code) { return code >= op::subgroup_elect && code <= op::subgroup_quad_any; }
constexpr bool is_subgroup_arithmetic(op code) {
    return code >= op::subgroup_i_add && code <= op::subgroup_logical_xor;
}

/// SPIR-V's group operations.
enum class scan : u32 { reduce, inclusive, exclusive, clustered };

/// Builds the subgroup operations that WGSL lacks from those that it has.
class subgroup_builder {
public:
    subgroup_builder(shader& owner, builder& output) : s_(owner), ir_(owner.ir), b_(output) {}

    /// None if WGSL has the operation as it is.
    value lower(const inst_view& each) {
        if (s_.stage == spv::execution_model::vertex) s_.lacks("subgroup operations in vertex shaders");
        switch (each.code) {
        case op::subgroup_all_equal: return all_equal(each);
        case op::subgroup_inverse_ballot: return bit_at(each.arg(1), lane());
        case op::subgroup_ballot_bit_extract: return bit_at(each.arg(1), b_.bitcast(s_.word(), each.arg(2)));
        case op::subgroup_ballot_bit_count: return b_.bitcast(each.type, count_bits(each));
        case op::subgroup_ballot_find_msb:
            return emit_with(b_, each, 1, b_.alu(op::iand, {each.arg(1), below(size())}));
        case op::subgroup_rotate: return rotate(each);
        default: break;
        }
        const bool moves = (each.code >= op::subgroup_shuffle && each.code <= op::subgroup_quad_swap) ||
                           each.code == op::subgroup_broadcast || each.code == op::subgroup_broadcast_first;
        if (moves && ir_.info(each.type).scalar == scalar_kind::boolean) return on_words(each);
        if (each.code == op::subgroup_quad_broadcast && !ir_.is_scalar_constant(each.arg(2))) {
            const value quad = b_.alu(op::iand, {lane(), number(~u32{3})});
            return shuffle(each.arg(1), b_.alu(op::ior, {quad, each.arg(2)}));
        }
        const bool is_native = !is_subgroup_arithmetic(each.code) || scan{each.arg(1).index()} == scan::reduce ||
                               (each.code <= op::subgroup_f_mul && scan{each.arg(1).index()} < scan::clustered);
        return is_native ? value() : combine_lanes(each);
    }

    /// One of the five mask built-ins.
    value mask(spv::built_in which) {
        using enum spv::built_in;
        const value own = lane(), next = b_.alu(op::iadd, {own, number(1)});
        const value end = which == subgroup_lt_mask                                ? own
                          : which == subgroup_eq_mask || which == subgroup_le_mask ? next
                                                                                   : size();
        if (which == subgroup_lt_mask || which == subgroup_le_mask) return below(end);
        return b_.alu(op::ixor, {below(end), below(which == subgroup_gt_mask ? next : own)});
    }

private:
    value number(u32 bits) { return ir_.uint_constant(bits); }
    value scope() { return number(3); }
    value lane() { return b_.load(s_.built_in(spv::built_in::subgroup_local_invocation_id, s_.word())); }
    value size() { return b_.load(s_.built_in(spv::built_in::subgroup_size, s_.word())); }
    type_id ballot_type() { return ir_.vector_type(s_.word(), 4); }

    /// A ballot with its lowest `count` bits set.
    value below(value count) {
        return assemble(b_, ballot_type(), [&](u32 word) {
            const value rest = b_.alu(op::isub, {b_.alu(op::umax, {count, number(32 * word)}), number(32 * word)});
            return b_.alu(op::bitfield_insert,
                          {number(0), number(no_index), number(0), b_.alu(op::umin, {rest, number(32)})});
        });
    }

    value bit_at(value ballot, value position) {
        const value word = b_.emit(op::extract_dynamic, s_.word(), {ballot, b_.alu(op::ushr, {position, number(5)})});
        const value moved = b_.alu(op::ushr, {word, b_.alu(op::iand, {position, number(31)})});
        return b_.alu(op::ine, {b_.alu(op::iand, {moved, number(1)}), number(0)});
    }

    value count_bits(const inst_view& each) {
        const scan kind{each.arg(1).index()};
        const value end = kind == scan::reduce      ? size()
                          : kind == scan::exclusive ? lane()
                                                    : b_.alu(op::iadd, {lane(), number(1)});
        const value counts = b_.emit(op::bit_count, ballot_type(), {b_.alu(op::iand, {each.arg(2), below(end)})});
        return reduce(b_, op::iadd, 4, [&](u32 word) { return part_of(b_, counts, word); });
    }

    /// The instruction, or what it is lowered to.
    value lowered(const inst_view& each) {
        const value replacement = lower(each);
        return replacement ? replacement : b_.emit(each);
    }

    value shuffle(value data, value from) {
        const value args[] = {scope(), data, from};
        return lowered({op::subgroup_shuffle, b_.type_of(data), args, b_.ambient});
    }

    value all_equal(const inst_view& each) {
        const value data = each.arg(1);
        const type_info shape = b_.shape_of(data);
        const value first = lowered({op::subgroup_broadcast_first, b_.type_of(data), each.args, b_.ambient});
        const op equal = shape.scalar == scalar_kind::real ? op::feq : is_integer(shape.scalar) ? op::ieq : op::leq;
        const value same = b_.alu(equal, {data, first});
        return b_.emit(op::subgroup_all, each.type, {scope(), shape.lanes == 1 ? same : b_.alu(op::all, {same})});
    }

    value rotate(const inst_view& each) {
        const value last = b_.alu(op::isub, {each.count() > 3 ? each.arg(3) : size(), number(1)});
        const value within = b_.alu(op::iand, {b_.alu(op::iadd, {lane(), each.arg(2)}), last});
        return shuffle(each.arg(1), b_.alu(op::ior, {within, b_.alu(op::iand, {lane(), b_.alu(op::inot, {last})})}));
    }

    /// Booleans travel as 0 and 1.
    value on_words(const inst_view& each) {
        constexpr int to_bitwise =
            static_cast<int>(op::subgroup_bitwise_and) - static_cast<int>(op::subgroup_logical_and);
        const bool combines = is_subgroup_arithmetic(each.code);
        const type_id words = ir_.vector_type(s_.word(), ir_.info(each.type).lanes);
        const value zero = ir_.constant(words, 0), one = ir_.constant(words, 1);
        arena_vector<value> args(ir_.home().scratch());
        args.append(each.args);
        args[1 + combines] = b_.select(args[1 + combines], one, zero);
        const op code = combines ? static_cast<op>(static_cast<int>(each.code) + to_bitwise) : each.code;
        return b_.emit(op::ine, each.type, {lowered({code, words, args, b_.ambient}), zero});
    }

    struct combiner {
        op code;
        u32 identity, half_identity = 0;
    };
    static combiner combiner_of(op code) {
        constexpr combiner all[] = {{op::iadd, 0},
                                    {op::fadd, 0},
                                    {op::imul, 1},
                                    {op::fmul, 0x3F800000, 0x3C00},
                                    {op::smin, 0x7FFFFFFF},
                                    {op::umin, no_index},
                                    {op::fmin, 0x7F800000, 0x7C00},
                                    {op::smax, 0x80000000},
                                    {op::umax, 0},
                                    {op::fmax, 0xFF800000, 0xFC00},
                                    {op::iand, no_index},
                                    {op::ior, 0},
                                    {op::ixor, 0}};
        return all[static_cast<u32>(code) - static_cast<u32>(op::subgroup_i_add)];
    }

    /// A scan or a clustered reduction, by visiting every lane.
    value combine_lanes(const inst_view& each) {
        const scan kind{each.arg(1).index()};
        if (kind > scan::clustered || (kind == scan::clustered && each.count() < 4))
            s_.lacks("partitioned subgroup operations");
        const combiner with = combiner_of(each.code);
        const value identity =
            ir_.constant(each.type, ir_.info(each.type).width == 16 ? with.half_identity : with.identity);
        const value own = lane();
        const value active = b_.emit(op::subgroup_ballot, ballot_type(), {scope(), ir_.bool_constant(true)});
        const value count = kind == scan::clustered ? b_.bitcast(s_.word(), each.arg(3)) : size();
        const value first = b_.alu(op::isub, {own, b_.alu(op::umod, {own, count})});
        const slot slots[] = {b_.declare(each.type, {}, identity), b_.declare(s_.word(), {}, number(0))};
        const auto [total, step] = slots;
        const region_ref loop = b_.begin_loop(slots);
        b_.begin_if(b_.alu(op::uge, {b_.get(step), count}));
        b_.exit(loop);
        b_.end();
        const value other = b_.alu(op::iadd, {first, b_.get(step)});
        const value combined = b_.emit(with.code, each.type, {b_.get(total), shuffle(each.arg(2), other)});
        value counts = bit_at(active, other);
        if (kind != scan::clustered)
            counts = b_.alu(op::land, {counts, b_.alu(kind == scan::inclusive ? op::ule : op::ult, {other, own})});
        b_.set(total, b_.select(counts, combined, b_.get(total)));
        b_.set(step, b_.alu(op::iadd, {b_.get(step), number(1)}));
        b_.end();
        return b_.get(total);
    }

    shader& s_;
    ir_module& ir_;
    builder& b_;
};

} // namespace shaderkit::wgsl_text
