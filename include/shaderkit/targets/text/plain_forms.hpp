#pragma once

#include <shaderkit/ir/names.hpp>
#include <shaderkit/targets/text/split_accesses.hpp>
#include <shaderkit/targets/text/type_twins.hpp>

namespace shaderkit::text {

/// The name of the instruction set that an `opaque` OpExtInst uses.
inline std::span<const u32> instruction_set_of(const ir_module& ir, value import_, arena_vector<u32>& words) {
    for (const value word : ir.globals.view(ir.globals.arg(import_.index(), 0).index()).args)
        words.push_back(word.bits());
    return words;
}

/// Leaves one way to say each thing, for the repairs and printers that follow: a pointer is a root or one access chain
/// from it, pointers and handles are never copied, and an instruction is `opaque` only if it has no opcode of its own.
class plain_forms {
public:
    /// `selects_aggregates`: whether the language's `?:` takes arrays and structs.
    plain_forms(ir_module& ir, const type_twins& twins, bool selects_aggregates)
        : ir_(ir), twins_(twins), selects_aggregates_(selects_aggregates) {}

    SHADERKIT_ALWAYS_INLINE bool matches(const inst_list& body, const inst& each) const {
        switch (each.code) {
        case op::opaque:
        case op::foreign:
        case op::copy_memory:
        case op::copy_logical: return true;
        case op::copy:
            return ir_.info(each.type).kind == type_kind::pointer || ir_.info(each.type).is(type_flags::has_handle);
        case op::access_chain: {
            const op base = ir_.def(body, body.arg(each, 0)).code;
            return each.count == 1 || base == op::access_chain || base == op::copy || base == op::opaque;
        }
        case op::select: return !selects_aggregates_ && ir_.info(each.type).is_aggregate();
        case op::bitcast: return regroups_lanes(ir_.info(ir_.def(body, body.arg(each, 0)).type), ir_.info(each.type));
        case op::atomic_s_min:
        case op::atomic_s_max: return ir_.info(each.type).scalar == scalar_kind::uint;
        case op::atomic_u_min:
        case op::atomic_u_max: return ir_.info(each.type).scalar == scalar_kind::sint;
        default: return computes_from_literals(body, each);
        }
    }

    value rewrite(builder& b, const inst_view& each) {
        switch (each.code) {
        case op::opaque:
        case op::foreign: return give_opcode(b, each);
        case op::copy_memory: return b.store(each.arg(0), b.load(each.arg(1)));
        case op::copy_logical: return converted(b, each.arg(0), each.type);
        case op::copy: return without_copy(b, each);
        case op::access_chain:
            return each.count() == 1 ? each.arg(0)
                                     : extend_chain(b, each.arg(0), each.args.subspan(1), ir_.info(each.type).element);
        case op::select: return branch_for(b, each);
        case op::bitcast: return cast_by_groups(b, each);
        case op::atomic_s_min:
        case op::atomic_s_max:
        case op::atomic_u_min:
        case op::atomic_u_max: return exchange_until_done(b, each);
        default: return hide_first_operand(b, each);
        }
    }

private:
    /// Compilers fold such arithmetic from the decimal digits, in double precision, and so get other bits.
    bool computes_from_literals(const inst_list& body, const inst& each) const {
        if (each.code < op::transpose || !each.count || !ir_.is_constant(body.arg(each, 0))) return false;
        const operand_list args = body.args(each);
        return (ir_.info(each.code).is_alu() || each.code <= op::matrix_inverse) &&
               ir_.info(ir_.global(args[0]).type).scalar == scalar_kind::real &&
               std::all_of(args.begin(), args.end(), [&](value arg) { return ir_.is_constant(arg); });
    }

    static value hide_first_operand(builder& b, const inst_view& each) {
        value args[4];
        std::copy(each.args.begin(), each.args.end(), args);
        args[0] = b.emit(op::copy, b.type_of(args[0]), {args[0]});
        return b.emit({each.code, each.type, {args, each.count()}, each.extras});
    }

    value give_opcode(builder& b, const inst_view& each) {
        const u32 opcode = each.arg(0).index();
        inst_view plain{op_for(opcode), each.type, each.args.subspan(1), each.extras};
        switch (opcode) {
        case spv::op_assume_true_khr:
        case spv::op_expect_khr: return plain.arg(0);
        case spv::op_freeze_khr: plain.code = op::copy; break;
        case spv::op_in_bounds_access_chain: plain.code = op::access_chain; break;
        case spv::op_composite_construct_replicate_ext:
            if (ir_.info(each.type).count) return build_parts(b, each.type, [&](u32, type_id) { return plain.arg(0); });
            plain.code = op::construct;
            break;
        case spv::op_ptr_access_chain: return check_chain(b, plain, 2), step_along_array(b, plain);
        case spv::op_ext_inst: {
            constexpr u32 modf = 35, frexp = 51;
            arena_vector<u32> words(ir_.home().scratch());
            const std::span<const u32> set = instruction_set_of(ir_, plain.arg(0), words);
            const u32 number = plain.arg(1).index();
            if (spv::string_starts_with(set, "NonSemantic.") && !spv::string_equals(set, "NonSemantic.DebugPrintf"))
                return ir_.undef(each.type);
            const bool is_standard = spv::string_equals(set, "GLSL.std.450") && number < std::size(op_of_glsl);
            plain.code = is_standard ? static_cast<op>(op_of_glsl[number]) : op::nop;
            plain.args = plain.args.subspan(2);
            if (is_standard && (number == modf || number == frexp) && plain.count() == 2)
                return through_struct(b, plain, number == modf);
            break;
        }
        default: break;
        }
        if (plain.code == op::nop) return {};
        if (plain.code == op::access_chain) check_chain(b, plain, 1);
        const bool needs_more = plain.code == op::access_chain || plain.code == op::copy_memory ||
                                (plain.code == op::copy && ir_.info(plain.type).is(type_flags::has_handle));
        return needs_more ? rewrite(b, plain) : b.emit(plain);
    }

    /// The reader has not checked an instruction that it left opaque.
    void check_chain(builder& b, const inst_view& chain, u32 first_index) const {
        const auto is_value = [](value arg) { return !arg.is_immediate(); };
        bool is_sound = chain.count() >= first_index && std::all_of(chain.args.begin(), chain.args.end(), is_value) &&
                        b.shape_of(chain.arg(0)).kind == type_kind::pointer &&
                        ir_.info(chain.type).kind == type_kind::pointer;
        type_id type = is_sound ? b.shape_of(chain.arg(0)).element : type_id();
        for (u32 at = first_index; is_sound && at < chain.count() && ir_.info(type).kind != type_kind::foreign; ++at) {
            const type_info& whole = ir_.info(type);
            const bool is_member = whole.kind == type_kind::structure;
            is_sound = is_member
                           ? ir_.is_scalar_constant(chain.arg(at)) && ir_.constant_bits(chain.arg(at)) < whole.count
                           : whole.kind >= type_kind::vector && whole.kind <= type_kind::array;
            if (is_sound)
                type = ir_.part_type(type, is_member ? static_cast<u32>(ir_.constant_bits(chain.arg(at))) : 0);
        }
        if (!is_sound || (type != ir_.info(chain.type).element && ir_.info(type).kind != type_kind::foreign))
            ir_.home().fail(error_code::invalid_input, "an access chain does not lead to a part of its type");
    }

    /// The `modf` and `frexp` that store their second result through a pointer.
    value through_struct(builder& b, const inst_view& call, bool is_modf) {
        const type_id pair(
            ir_.intern(op::type_struct, {}, {call.type.as_value(), b.shape_of(call.arg(1)).element.as_value()}));
        const value both = b.emit(is_modf ? op::modf_struct : op::frexp_struct, pair, {call.arg(0)});
        b.store(call.arg(1), b.extract(both, 1));
        return b.extract(both, 0);
    }

    /// A logical pointer into an array moves by its last index.
    value step_along_array(builder& b, const inst_view& chain) {
        const address place = address_of(b.code, chain.arg(0));
        const bool stays = ir_.is_scalar_constant(chain.arg(1)) && ir_.constant_bits(chain.arg(1)) == 0;
        const type_id part = ir_.info(chain.type).element;
        if (stays)
            return chain.count() == 2 ? chain.arg(0) : extend_chain(b, chain.arg(0), chain.args.subspan(2), part);
        if (place.path.empty() || ir_.info(chain.type).storage() == spv::storage_class::physical_storage_buffer ||
            b.shape_of(place.path.back()).width != b.shape_of(chain.arg(1)).width)
            return {};
        arena_vector<value> path(ir_.home().scratch());
        path.append(place.path);
        path.back() = b.emit(op::iadd, b.type_of(path.back()), {path.back(), chain.arg(1)});
        path.append(chain.args.subspan(2));
        return extend_chain(b, place.root, path, part);
    }

    value without_copy(builder& b, const inst_view& copy) const {
        const value source = copy.arg(0);
        if (copy.flagged(inst_flags::non_uniform) && source.is_local())
            b.code[source.index()].flags |= inst_flags::non_uniform;
        return source;
    }

    value converted(builder& b, value source, type_id to) {
        if (twins_.are_same(b.type_of(source), to)) return source;
        return build_parts(b, to,
                           [&](u32 index, type_id part) { return converted(b, part_or_zero(b, source, index), part); });
    }

    static value branch_for(builder& b, const inst_view& select) {
        const slot chosen = b.declare(select.type, select.extras, select.arg(2));
        b.begin_if(select.arg(0));
        b.set(chosen, select.arg(1));
        b.end();
        return b.get(chosen);
    }

    /// Languages pack a vector into one number, or unpack one number, but not several at once.
    static bool regroups_lanes(const type_info& from, const type_info& to) {
        return from.lanes > 1 && to.lanes > 1 && from.lanes != to.lanes;
    }

    value cast_by_groups(builder& b, const inst_view& cast) {
        const value source = cast.arg(0);
        const type_id from = ir_.lane_type(b.type_of(source)), to = ir_.lane_type(cast.type);
        const bool packs = b.shape_of(source).lanes == 4;
        value halves[2];
        for (u32 half = 0; half < 2; ++half) {
            const value part =
                packs ? b.emit(op::shuffle, ir_.vector_type(from, 2),
                               {source, source, value::immediate(2 * half), value::immediate(2 * half + 1)})
                      : b.extract(source, half);
            halves[half] = b.bitcast(ir_.vector_type(to, packs ? 1 : 2), part);
        }
        return b.emit(op::construct, cast.type, halves);
    }

    /// The languages' atomic minimum and maximum take their signedness from the memory.
    static value exchange_until_done(builder& b, const inst_view& atomic) {
        const value pointer = atomic.arg(0), scope = atomic.arg(1), relaxed = b.ir.uint_constant(0);
        const op choice = atomic.code == op::atomic_s_min   ? op::smin
                          : atomic.code == op::atomic_s_max ? op::smax
                          : atomic.code == op::atomic_u_min ? op::umin
                                                            : op::umax;
        const slot seen = b.declare(atomic.type, {}, b.splat(atomic.type, 0));
        const region_ref loop = b.begin_loop({&seen, 1});
        const value expected = b.get(seen), wanted = b.emit(choice, atomic.type, {expected, atomic.arg(3)});
        b.set(seen, b.emit(op::atomic_compare_exchange, atomic.type,
                           {pointer, scope, atomic.arg(2), relaxed, wanted, expected}));
        b.begin_if(b.emit(op::ieq, b.ir.bool_type(), {b.get(seen), expected}));
        b.exit(loop);
        b.end();
        b.end();
        return b.get(seen);
    }

    ir_module& ir_;
    const type_twins& twins_;
    bool selects_aggregates_;
};

} // namespace shaderkit::text
