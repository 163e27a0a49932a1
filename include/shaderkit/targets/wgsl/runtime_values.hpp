#pragma once

// Repairs that keep a WGSL compiler from evaluating, or rearranging, what must be left to run time.

#include <shaderkit/targets/text/image_operands.hpp>
#include <shaderkit/targets/wgsl/shader.hpp>

namespace shaderkit::wgsl_text {

/// Whether an operation on specialisation constants gives a scalar and can never fail, and so may be an override.
inline bool can_be_override(const ir_module& ir, const inst_view& derived) {
    const op code = op_for(derived.arg(0).index());
    const bool is_total = (code >= op::iadd && code <= op::imul) || (code >= op::inot && code <= op::ixor) ||
                          (code >= op::lnot && code <= op::lne) || (code >= op::ieq && code <= op::sge) ||
                          code == op::select;
    const operand_list args = derived.args.subspan(1);
    return is_total && ir.info(derived.type).lanes == 1 && std::any_of(args.begin(), args.end(), [&](value arg) {
               return ir.is_global(arg, op::spec_constant) || ir.is_global(arg, op::spec_constant_op);
           });
}

/// Computes the rest of what is derived from specialisation constants at the start of each function that uses it. An
/// override that shifts too far or divides by zero would fail the pipeline even if no invocation read it.
class local_overrides : public basic_sweep<local_overrides> {
public:
    static void run_on(shader& s) {
        ir_module& ir = s.ir;
        arena_vector<value> table(s.memory()), used(s.memory());
        for (u32 at = 0; at < ir.globals.size(); ++at) table.push_back(value::global(at));
        const auto see = [&](operand_list operands) {
            for (const value each : operands)
                if (each.is_global() && s.state(each).is_local && table[each.index()])
                    table[each.index()] = value(), used.push_back(each);
        };
        for (const u32 index : s.functions) {
            used.clear();
            see(ir.functions[index].body.operands);
            for (u32 next = 0; next < used.size(); ++next) see(ir.globals.view(used[next].index()).args);
            if (used.empty()) continue;
            std::sort(used.begin(), used.end(), [](value a, value b) { return a.index() < b.index(); });
            text::rebuild(ir, ir.functions[index],
                          [&](builder& b) { local_overrides(b, table, used).sweep(ir.functions[index].body); });
            for (const value each : used) table[each.index()] = each;
        }
    }

    void visit(const inst& each, u32 at) {
        inst_view plain = mapped(each);
        const value initial = each.code == op::variable && each.count > 1 ? plain.arg(1) : value();
        if (initial.is_local()) plain.args = plain.args.first(1), plain.extras.flags &= ~inst_flags::read_only;
        const value made = b.emit(plain);
        bind(at, made);
        if (initial.is_local()) b.store(made, initial);
        if (each.code == op::param && source()[at + 1].code != op::param) compute();
    }

private:
    local_overrides(builder& output, std::span<value> table, operand_list used)
        : basic_sweep(output), table_(table), used_(used) {}

    void sweep(const inst_list& body) {
        replace_globals(table_.data());
        if (body[0].code != op::param) compute();
        run(body);
    }

    void compute() {
        for (const value constant : used_) {
            const inst_view given = ir.globals.view(constant.index());
            const bool is_composite = given.code == op::spec_constant_composite;
            const op code = is_composite ? op::construct : op_for(given.arg(0).index());
            if (code == op::nop) ir.home().fail(error_code::unsupported, "this operation on specialisation constants");
            args_.clear();
            for (const value arg : given.args.subspan(!is_composite)) // A literal is a shuffle's undefined lane.
                args_.push_back(ir.is_global(arg, op::literal) ? value::immediate(0) : mapped(arg));
            table_[constant.index()] =
                b.emit({code, given.type, args_, {inst_flags::borrowed_notes, given.extras.notes}});
        }
    }

    std::span<value> table_;
    operand_list used_;
};

/// WGSL rejects a constant expression that overflows or leaves a function's domain, and some constant operands beside
/// any others, where SPIR-V only leaves the result undefined. Such an operand gets a copy, which is printed as a `let`.
struct hide_constants {
    const ir_module& ir;

    bool matches(const inst_list& body, const inst& each) const {
        if (each.code < op::extract_dynamic || !each.count) return false;
        const operand_list args = body.args(each);
        if (args[0].is_local() && (each.count == 1 || (args[1].is_local() && args.back().is_local()))) return false;
        return operand_to_hide(body.view(each)) != no_index;
    }

    value rewrite(builder& b, const inst_view& each) const {
        const u32 position = operand_to_hide(each);
        arena_vector<value> args(ir.home().scratch());
        args.append(each.args);
        args[position] = b.emit(op::copy, b.type_of(args[position]), {args[position]});
        const inst_view hidden{each.code, each.type, args, each.extras};
        return operand_to_hide(hidden) == no_index ? b.emit(hidden) : rewrite(b, hidden);
    }

private:
    /// Whether `test(bits of a, bits of b)` is known to hold in every lane.
    template <class Test>
    bool holds(value a, value b, Test&& test) const {
        const auto lane_of = [&](value whole, u32 lane) {
            return ir.is_global(whole, op::constant_composite) ? ir.globals.arg(whole.index(), lane) : whole;
        };
        for (u32 lane = 0; lane < ir.info(ir.global(a).type).lanes; ++lane) {
            const value first = lane_of(a, lane), second = lane_of(b, lane);
            if (!ir.is_scalar_constant(first) || !ir.is_scalar_constant(second) ||
                !test(ir.constant_bits(first), ir.constant_bits(second)))
                return false;
        }
        return true;
    }

    template <class Test>
    u32 unless(const inst_view& each, u32 first, u32 second, Test&& test) const {
        if (!each.arg(first).is_global() || !each.arg(second).is_global()) return no_index;
        return holds(each.arg(first), each.arg(second), test) ? no_index : second;
    }
    u32 unless_below(const inst_view& each, u32 position, u64 limit) const {
        return unless(each, position, position, [&](u64 bits, u64) { return bits < limit; });
    }

    u32 operand_to_hide(const inst_view& each) const {
        const bool computes =
            ir.info(each.code).is_alu() || (each.code >= op::bitcast && each.code <= op::su_dot_acc_sat);
        if (computes && std::none_of(each.args.begin(), each.args.end(), [](value v) { return v.is_local(); }))
            return 0;
        const u32 sign = ir.info(each.type).width - 1u;
        const auto rank = [&](u64 real) { // Orders floats as they compare.
            const auto magnitude = static_cast<std::int64_t>(real & ((u64{1} << sign) - 1));
            return real >> sign ? -magnitude : magnitude;
        };
        const auto fits = [](u64 offset, u64 count) { return offset + count <= 32; };
        switch (each.code) {
        case op::udiv:
        case op::umod:
        case op::sdiv:
        case op::srem: return unless(each, 1, 1, [](u64 bits, u64) { return bits != 0; });
        case op::shl:
        case op::ushr:
        case op::sshr: return unless_below(each, 1, 32);
        case op::ldexp: return unless_below(each, 1, 16);
        case op::uclamp: return unless(each, 1, 2, [](u64 low, u64 high) { return low <= high; });
        case op::sclamp:
            return unless(each, 1, 2,
                          [&](u64 low, u64 high) { return (low ^ u64{1} << sign) <= (high ^ u64{1} << sign); });
        case op::fclamp: return unless(each, 1, 2, [&](u64 low, u64 high) { return rank(low) <= rank(high); });
        case op::smoothstep: return unless(each, 0, 1, [&](u64 low, u64 high) { return rank(low) < rank(high); });
        case op::bitfield_insert: return unless(each, 2, 3, fits);
        case op::ubitfield_extract:
        case op::sbitfield_extract: return unless(each, 1, 2, fits);
        case op::subgroup_broadcast:
        case op::subgroup_shuffle:
        case op::subgroup_shuffle_xor:
        case op::subgroup_shuffle_up:
        case op::subgroup_shuffle_down: return unless_below(each, 2, 128);
        case op::extract_dynamic:
        case op::insert_dynamic:
        case op::access_chain: return override_index(each);
        default:
            const bool divides =
                each.code >= op::image_sample_proj_implicit_lod && each.code <= op::image_sample_proj_dref_explicit_lod;
            return divides && each.arg(1).is_global() ? 1 : no_index;
        }
    }

    u32 override_index(const inst_view& each) const {
        for (u32 at = 1; at < each.count(); ++at)
            if (ir.is_global(each.arg(at), op::spec_constant) || ir.is_global(each.arg(at), op::spec_constant_op))
                return at;
        return no_index;
    }
};

/// WGSL has no `precise`, and lets drivers fuse and reassociate. So each precise result has its bits or-ed with a zero
/// that comes from a built-in input, which no compiler sees through.
class fence_precise {
public:
    enum class reach : u8 {
        precise,
        all_arithmetic,
        /// Also keeps signed zeros, infinities and NaNs: constants are hidden too, and comparisons look at the bits.
        special_values,
    };

    fence_precise(shader& owner, reach fenced) : s_(owner), ir_(owner.ir), reach_(fenced) {}

    void run() {
        s_.splice(*this);
        if (zero_) s_.prepend([&](builder& b) { store_zero(b); });
    }

    bool matches(const inst_list&, const inst& each) const {
        if (each.code >= op::feq && each.code <= op::fuge) return reach_ == reach::special_values;
        return (reach_ != reach::precise || has(each.flags, inst_flags::precise)) && rounds(each);
    }

    value rewrite(builder& b, const inst_view& each) {
        if (ir_.info(each.type).scalar == scalar_kind::boolean) return compare(b, each);
        value args[3];
        for (u32 at = 0; at < each.count(); ++at) {
            const value given = each.arg(at);
            const bool hides =
                given.is_local() ? rounds(b.def(given)) : reach_ == reach::special_values && b.shape_of(given).lanes;
            args[at] = hides ? fenced(b, given) : given;
        }
        return fenced(b, b.emit({each.code, each.type, {args, each.count()}, each.extras}));
    }

private:
    bool rounds(const inst& each) const {
        return ir_.info(each.type).lanes &&
               ((each.code >= op::fadd && each.code <= op::scale) || each.code == op::fma || each.code == op::dot ||
                each.code == op::vector_times_matrix || each.code == op::matrix_times_vector);
    }

    /// The ordered comparisons and the unordered take turns among the opcodes.
    static value compare(builder& b, const inst_view& each) {
        const bool is_unordered = (static_cast<u32>(each.code) - static_cast<u32>(op::feq)) % 2;
        const value has_nan = b.alu(op::lor, {b.alu(op::is_nan, {each.arg(0)}), b.alu(op::is_nan, {each.arg(1)})});
        return b.alu(is_unordered ? op::lor : op::land,
                     {is_unordered ? has_nan : b.alu(op::lnot, {has_nan}), b.emit(each)});
    }

    value fenced(builder& b, value real) {
        if (!zero_) {
            zero_ = s_.add_variable(spv::storage_class::private_, s_.word());
            s_.own_names.push_back({zero_, "sk_zero"});
            s_.state(zero_).is_used = true;
        }
        const type_id type = b.type_of(real);
        const u32 lanes = ir_.info(type).lanes;
        const type_id wide = ir_.vector_type(ir_.scalar_type(scalar_kind::real), lanes);
        const type_id words = ir_.vector_type(s_.word(), lanes);
        const value bits = b.bitcast(words, type == wide ? real : b.emit(op::f2f, wide, {real}));
        const value same = b.bitcast(wide, b.alu(op::ior, {bits, broadcast(b, words, b.load(zero_))}));
        return type == wide ? same : b.emit(op::f2f, type, {same});
    }

    /// No count of workgroups, index of a vertex or position of a fragment has all its bits set.
    void store_zero(builder& b) {
        const type_id word = s_.word();
        const value input = s_.stage == spv::execution_model::vertex ? s_.built_in(spv::built_in::vertex_index, word)
                            : s_.stage == spv::execution_model::fragment
                                ? s_.fragment_position()
                                : s_.built_in(spv::built_in::num_workgroups, ir_.vector_type(word, 3));
        const value bits = b.bitcast(word, lane_of(b, b.load(input), 0));
        const value never = b.alu(op::ieq, {bits, ir_.uint_constant(no_index)});
        b.store(zero_, b.emit(op::select, word, {never, ir_.uint_constant(1), ir_.uint_constant(0)}));
    }

    shader& s_;
    ir_module& ir_;
    value zero_;
    reach reach_;
};

} // namespace shaderkit::wgsl_text
