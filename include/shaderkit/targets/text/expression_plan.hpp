#pragma once

#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/ir/structure.hpp>

// Decides which values are nested in their users' expressions and which get a statement, in one backward pass.
//
// A value nests if it has one use, in a statement that no control flow separates it from. One that reads memory or
// other invocations must also not pass a write, and a convergent one must not land under `?:`, `&&` or `||`.
// Pointers and handles have no variables in these languages, so they are spelt out at each use, as are swizzles and
// loads of plain uniforms; whatever those read gets a name.

namespace shaderkit::text {

/// What a language's way of writing an instruction asks of the plan.
enum class demands : u8 {
    none = 0,
    named_operands = 1 << 0, ///< It mentions an operand several times.
    named_result = 1 << 1,
    /// It fills its result in several statements, so that may not share a variable with anything that it reads.
    steps = 1 << 2,
};
SHADERKIT_BIT_SET(demands, u8)

enum class placement : u8 { unused, nested, statement };

inline bool is_splat(const ir_module& ir, const inst_view& construct) {
    const type_info& made = ir.info(construct.type);
    return made.lanes && made.lanes == construct.count() &&
           std::all_of(construct.args.begin(), construct.args.end(), [&](value v) { return v == construct.args[0]; });
}

class expression_plan {
public:
    struct fact {
        /// The first and last statement that evaluate it, if it nests, or else that read it.
        u32 first_read = no_index, last_read = 0;
        u32 first_user = no_index;
        u16 depth = 0;
        u8 uses = 0; ///< Saturates at 2.
        placement place = placement::unused;
        demands asks = demands::none;
        bool is_conditional = false, feeds_phi = false, has_imprecise_user = false;
    };

    /// `demands_of(position)` is asked about each instruction that is needed.
    template <class Demands>
    expression_plan(const ir_module& ir, const inst_list& body, Demands&& demands_of)
        : facts(ir.home().scratch(), body.size()), ir_(ir), body_(body) {
        for (u32 at = body.size(); at-- > 0;) {
            const inst& each = body[at];
            const op_info& info = ir.info(each.code);
            if (info.is(trait::control) || each.code == op::phi) {
                see_control(at, demands_of);
            } else if (facts[at].uses || info.is(trait::effect) || (each.code == op::load && is_volatile(each))) {
                facts[at].asks = demands_of(at);
                place_value(at, info);
            }
        }
    }

    arena_vector<fact> facts;
    /// Whether any value may share a variable with another.
    bool has_merges = false;

    bool is_nested(value v) const { return v.is_local() && facts[v.index()].place == placement::nested; }

    /// The operands that are read where the instruction stands.
    SHADERKIT_ALWAYS_INLINE operand_list read_operands(const inst& user) const {
        const operand_list args = body_.args(user);
        if (user.code > op::shuffle) return args;
        if (user.code == op::if_ || user.code == op::switch_) return args.subspan(1, 1);
        if (user.code < op::return_ || user.code == op::phi) return {};
        if (user.code == op::construct && is_splat(ir_, body_.view(user))) return args.first(1);
        return user.code == op::shuffle && args[0] == args[1] ? args.first(1) : args;
    }

private:
    /// Keeps lines readable, and the printer's recursion shallow.
    static constexpr u16 deepest_nesting = 10, deepest_pointer = 400;

    template <class Demands>
    void see_control(u32 at, Demands& demands_of) {
        const inst& each = body_[at];
        facts[at].place = placement::statement;
        if (each.code == op::phi) return void(has_merges = true), feed_phi(at);
        next_marker_ = next_write_ = at;
        if (each.code == op::repeat)
            for (u32 phi = body_.arg(each, 0).index() + 1; body_[phi].code == op::phi; ++phi) feed_phi(phi);
        if (each.code == op::switch_ || each.code > op::unreachable) facts[at].asks = demands_of(at);
        use_operands(at, at, at, 0, has(facts[at].asks, demands::named_operands), false);
    }

    void feed_phi(u32 phi) {
        for (const value arg : body_.args(body_[phi])) {
            if (!arg.is_local()) continue;
            facts[arg.index()].feeds_phi = true;
            facts[arg.index()].uses = 2;
        }
    }

    bool is_volatile(const inst& load) const {
        const inst& root = ir_.def(body_, address_of(body_, body_.arg(load, 0)).root);
        return is_ordered_access(body_.view(load), 1) || has(root.flags, inst_flags::is_volatile) ||
               ir_.info(ir_.info(root.type).element).is(type_flags::has_volatile);
    }

    bool has_no_variable(const inst& each) const {
        return each.code == op::access_chain || ir_.info(each.type).is(type_flags::has_handle);
    }

    /// As short as a name would be, and free at run time.
    bool is_trivial(const inst& each, bool is_fixed) const {
        if (each.code == op::extract) return ir_.info(each.type).lanes == 1;
        if (!is_fixed || !ir_.info(each.type).lanes) return false;
        const address place = address_of(body_, body_.arg(each, 0));
        return place.root.is_global() && place.path.size() <= 2 &&
               std::all_of(place.path.begin(), place.path.end(), [](value index) { return index.is_global(); });
    }

    /// Compilers fold such an expression, and then reject what is merely undefined at run time, such as a bad index.
    bool is_constant_expression(const inst& each) const {
        const operand_list args = body_.args(each);
        return (ir_.info(each.type).lanes || each.code == op::copy) &&
               std::all_of(args.begin(), args.end(), [&](value v) { return v.is_immediate() || ir_.is_constant(v); });
    }

    /// A call may nest where nothing else in the statement could see its effects.
    bool nests_effect(u32 at) const {
        if (ir_.info(body_[at].type).is(type_flags::unsized)) return false; // It is copied in a loop.
        if (facts[at].uses != 1 || facts[at].first_user != at + 1) return false;
        const inst& user = body_[at + 1];
        if (user.code == op::store) return ir_.def(body_, body_.arg(user, 0)).code == op::variable;
        return user.code == op::return_ || user.code == op::if_;
    }

    bool may_nest(u32 at) const {
        const fact& own = facts[at];
        return !own.feeds_phi && !has(own.asks, demands::named_result | demands::steps) &&
               own.depth < deepest_nesting && !(own.has_imprecise_user && has(body_[at].flags, inst_flags::precise));
    }

    /// The commonest case, which no memory or constant complicates.
    void place_arithmetic(u32 at) {
        fact& own = facts[at];
        const bool nests = own.uses == 1 && own.last_read <= next_marker_ && may_nest(at);
        if (nests) own.place = placement::nested;
        const u32 read = nests ? own.last_read : at;
        use_operands(at, read, read, nests ? own.depth + 1 : 0, has(own.asks, demands::named_operands),
                     nests && own.is_conditional);
    }

    void place_value(u32 at, const op_info& info) {
        const inst& each = body_[at];
        fact& own = facts[at];
        own.place = placement::statement;
        if (each.code == op::variable || each.code == op::param) return;
        if (each.code == op::insert || each.code == op::insert_dynamic) own.asks |= demands::steps, has_merges = true;

        if (info.is_alu() && each.count && body_.arg(each, 0).is_local()) return place_arithmetic(at);

        const bool is_load = each.code == op::load, is_spelt_out = has_no_variable(each) && !info.is(trait::effect);
        const bool is_effect = info.is(trait::effect) || (is_load && !is_spelt_out && is_volatile(each));
        const bool is_fixed = is_load && mutability_of(ir_, body_, body_.arg(each, 0)) == mutability::fixed;
        const bool is_local_use = own.uses == 1 && own.last_read <= next_marker_;
        bool nests = may_nest(at);
        if (is_effect)
            nests = nests && nests_effect(at);
        else if (is_local_use && (info.is(trait::convergent) || (info.is(trait::reads) && !is_fixed)))
            nests = nests && own.last_read <= next_write_ && !(own.is_conditional && info.is(trait::convergent));
        else
            nests = nests && (is_local_use || is_trivial(each, is_fixed)) && !is_constant_expression(each);
        if (is_spelt_out && own.depth > deepest_pointer)
            ir_.home().fail(error_code::limit_exceeded, "a pointer is derived in over ", deepest_pointer, " steps");

        const bool names_operands = has(own.asks, demands::named_operands);
        if (nests || is_spelt_out) {
            own.place = placement::nested;
            use_operands(at, own.first_read, own.last_read, own.depth + 1, names_operands || !is_local_use,
                         own.is_conditional);
        } else {
            use_operands(at, at, at, 0, names_operands, false);
        }
        if (is_effect) next_write_ = nests ? at + 1 : at;
    }

    SHADERKIT_ALWAYS_INLINE void use_operands(u32 at, u32 first_read, u32 last_read, int depth, bool repeatedly,
                                              bool conditionally) {
        const inst& user = body_[at];
        const bool short_circuits = user.code == op::select || user.code == op::land || user.code == op::lor;
        for (const value arg : read_operands(user)) {
            if (arg.is_local()) {
                fact& used = facts[arg.index()];
                used.uses = repeatedly || used.uses ? 2 : 1;
                used.first_user = at;
                used.first_read = (std::min)(used.first_read, first_read);
                used.last_read = (std::max)(used.last_read, last_read);
                used.depth = (std::max)(used.depth, static_cast<u16>(depth));
                used.is_conditional |= conditionally;
                used.has_imprecise_user |= !has(user.flags, inst_flags::precise);
            }
            conditionally |= short_circuits;
        }
    }

    const ir_module& ir_;
    const inst_list& body_;
    u32 next_marker_ = 0, next_write_ = 0;
};

} // namespace shaderkit::text
