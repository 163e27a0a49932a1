#include "rule_instance.hpp"

#include <shaderkit/generated/rules.hpp>

#include <doctest/doctest.h>

#include <string>

namespace shaderkit::test {
namespace {

bool find_any_rule(rule_matcher& matcher) { return find_target_rule(matcher) || find_rule(matcher); }

value fold_and_apply_rules(builder& b, const inst_view& inst) {
    // The builder would stop a cycle of rules quietly, at a depth of 24.
    static int depth = 0;
    REQUIRE(depth < 12);
    ++depth;
    value simpler = fold_constants(b, inst);
    if (!simpler) simpler = apply_rules<find_any_rule>(b, inst, b.target());
    --depth;
    return simpler;
}

constexpr u32 rule_count = std::size(rule_table::rules);

u32 index_of(std::string_view name) {
    const auto* found = std::find(std::begin(rule_table::names), std::end(rule_table::names), name);
    REQUIRE(found != std::end(rule_table::names));
    return static_cast<u32>(found - rule_table::names);
}

template <class Body>
void with_module(Body&& body) {
    static workspace home;
    home.reset();
    const bool completed = static_cast<bool>(home.attempt([&] {
        shader_module ir(home);
        ir.version = 0x10400;
        declare_small_types(ir);
        body(ir);
    }));
    REQUIRE(completed);
}

/// The rules, in a copy that a test can spoil.
struct rule_set {
    std::vector<rule> rules{std::begin(rule_table::rules), std::end(rule_table::rules)};
    std::vector<rule_step> steps{std::begin(rule_table::steps), std::end(rule_table::steps)};

    rule& operator[](std::string_view name) { return rules[index_of(name)]; }
};

struct verdict {
    u32 fired = 0, ill_typed = 0, wrong = 0;
};

void judge(const builder& b, value before, value after, float_loss loses, sampler& random, verdict& seen) {
    bool valid = b.type_of(after) == b.type_of(before);
    for (u32 at = before.index() + 1; at < b.code.size(); ++at) valid = valid && is_valid(b, b.code.view(at));
    seen.ill_typed += !valid;
    for (int run = 0; valid && run < 24; ++run)
        seen.wrong += !trial(b, before.index() + 1, random).agrees(before, after, loses);
}

/// Offers instances of one rule's pattern to `use` until it has taken enough of them.
template <class Use>
void for_instances(u32 index, u32 enough, build_settings settings, Use&& use) {
    const rule& source = rule_table::rules[index];
    sampler random(index);
    for (u32 attempt = 0, taken = 0; attempt < (taken < 5 ? 300000 : 30000) && taken < enough; ++attempt) {
        with_module([&](ir_module& ir) {
            builder b(ir, settings);
            const value root = rule_instance(b, source, rule_table::steps + source.first_step, random).root;
            if (!root) return;
            for (u32 at = 0; at < root.index(); ++at) b.expect_uses(value::local(at), 1);
            taken += use(b, root, random);
        });
    }
}

/// Whichever rule takes an instance is checked, but only the one asked for counts as fired.
verdict check_rule(const rule_set& set, u32 index) {
    verdict seen;
    for_instances(index, 100, {nullptr, float_policy::fast}, [&](builder& b, value root, sampler& random) {
        const inst_view inst = b.view(root);
        rule_matcher matcher(b, inst, set.rules.data(), set.steps.data(), set.rules[index].needs);
        if (!find_any_rule(matcher)) return false;
        judge(b, root, matcher.result(), set.rules[matcher.fired()].loses, random, seen);
        seen.fired += matcher.fired() == index;
        return matcher.fired() == index;
    });
    return seen;
}

TEST_CASE("every rule fires, keeps the type, and loses only what it declares") {
    const rule_set set;
    for (u32 index = 0; index < rule_count; ++index) {
        const std::string name = rule_table::names[index];
        CAPTURE(name);
        const verdict seen = check_rule(set, index);
        CHECK(seen.fired >= 5);
        CHECK(seen.ill_typed == 0);
        CHECK(seen.wrong == 0);
    }
}

TEST_CASE("rules that feed each other come to an end, bit-exact under the strict policy") {
    for (const target_flags target : {target_flags::none, forming_options}) {
        for (u32 index = 0; index < rule_count; ++index) {
            const std::string name = rule_table::names[index];
            CAPTURE(name);
            verdict seen;
            for_instances(index, 8, {fold_and_apply_rules, float_policy::strict, target},
                          [&](builder& b, value root, sampler& random) {
                              judge(b, root, b.emit(b.view(root)), float_loss::none, random, seen);
                              return true;
                          });
            for_instances(index, 8, {fold_and_apply_rules, float_policy::fast, target},
                          [](builder& b, value root, sampler&) { return static_cast<bool>(b.emit(b.view(root))); });
            CHECK(seen.ill_typed + seen.wrong == 0);
        }
    }
}

TEST_CASE("the check catches planted mistakes") {
    rule_set set;
    const auto check = [&](std::string_view name) { return check_rule(set, index_of(name)); };
    const auto replace_result = [&](std::string_view name, op code) {
        set.steps[set[name].first_step + set[name].result].code = code;
        return check(name);
    };
    const auto omit_loss = [&](std::string_view name, float_loss loss) {
        const float_loss declared = std::exchange(set[name].loses, set[name].loses & ~loss);
        const verdict seen = check(name);
        set[name].loses = declared;
        return seen;
    };
    CHECK(replace_result("lnot_flt", op::fge).wrong > 0);
    CHECK(replace_result("udiv_power_of_two", op::sshr).wrong > 0);
    CHECK(replace_result("fadd_constants", op::fsub).wrong > 0);
    CHECK(omit_loss("fadd_zero", float_loss::signed_zero).wrong > 0);
    CHECK(omit_loss("fsub_self", float_loss::nan).wrong > 0);
    CHECK(omit_loss("fmul_after_doubling", float_loss::inf).wrong > 0);
    CHECK(omit_loss("fmul_constants", float_loss::rounding).wrong > 0);
    for (const char* name : {"shl_twice", "udiv_twice", "iand_keeps_set_bits", "f2f_there_and_back"}) {
        set[name].end = set[name].type_checks_end;
        CHECK(check(name).wrong > 0);
    }
    set["select_and"].end = set["select_and"].type_checks_end = set["select_and"].values_end;
    CHECK(check("select_and").ill_typed > 0);
}

/// A builder with float parameters, for the cases that generated instances do not reach.
struct scene : builder {
    explicit scene(ir_module& module, float_policy policy = float_policy::standard)
        : builder(module, {fold_and_apply_rules, policy}) {}

    type_id real = ir.scalar_type(scalar_kind::real);
    value x = parameter(real), y = parameter(real);

    value parameter(type_id type) { return append({op::param, type, {}, {}}); }
    value number(float of) { return ir.constant(real, std::bit_cast<u32>(of)); }
    value flagged(inst_flags flags, op opcode, std::initializer_list<value> args) {
        return emit({opcode, type_of(*args.begin()), {args.begin(), args.size()}, {flags}});
    }
};

TEST_CASE("the policy, precise and the float controls decide what may be lost") {
    with_module([](ir_module& ir) {
        scene strict(ir, float_policy::strict), standard(ir), fast(ir, float_policy::fast);
        CHECK(strict.fadd(strict.x, strict.number(0)) != strict.x);
        CHECK(standard.fadd(standard.x, standard.number(0)) == standard.x);
        CHECK(standard.flagged(inst_flags::precise, op::fadd, {standard.x, standard.number(0)}) != standard.x);
        CHECK(standard.fsub(standard.fadd(standard.x, standard.y), standard.y) != standard.x);
        CHECK(fast.fsub(fast.fadd(fast.x, fast.y), fast.y) == fast.x);
        CHECK(fast.fsub(fast.flagged(inst_flags::precise, op::fadd, {fast.x, fast.y}), fast.y) != fast.x);
        ir.floats.bit_exact = 32;
        CHECK(fast.fadd(fast.x, fast.number(0)) != fast.x);
        CHECK(fast.fmul(fast.x, fast.number(1)) == fast.x);
        ir.floats.untouched = 32;
        CHECK(fast.fmul(fast.x, fast.number(1)) != fast.x);
    });
}

TEST_CASE("a replacement is as exact as the most exact instruction it replaces") {
    with_module([](ir_module& ir) {
        scene s(ir);
        const auto flags_after = [&](inst_flags inner, inst_flags outer) {
            const value made = s.flagged(outer, op::fadd, {s.flagged(inner, op::fneg, {s.x}), s.y});
            CHECK(s.def(made).code == op::fsub);
            return s.def(made).flags;
        };
        CHECK(flags_after(inst_flags::precise, inst_flags::none) == inst_flags::precise);
        CHECK(flags_after(inst_flags::none, inst_flags::relaxed) == inst_flags::none);
        CHECK(flags_after(inst_flags::relaxed, inst_flags::relaxed) == inst_flags::relaxed);
    });
}

TEST_CASE("rules leave alone what they must not look into") {
    with_module([](ir_module& ir) {
        scene s(ir);
        CHECK(s.fneg(s.fneg(s.x)) == s.x);
        for (const inst_flags flag : {inst_flags::decorated, inst_flags::non_uniform})
            CHECK(s.fneg(s.flagged(flag, op::fneg, {s.x})) != s.x);

        const value shared = s.flt(s.x, s.y), single = s.fgt(s.x, s.y);
        s.expect_uses(shared, 2);
        s.expect_uses(single, 1);
        CHECK(s.def(s.lnot(shared)).code == op::lnot);
        CHECK(s.def(s.lnot(single)).code == op::fule);

        const type_id pair = ir.vector_type(s.real, 2);
        const value vector = s.parameter(pair),
                    half_known = ir.intern(op::constant_composite, pair, {s.number(1), ir.undef(s.real)});
        CHECK(s.def(s.fmul(vector, s.emit(op::construct, pair, {s.x, s.x}))).code == op::scale);
        CHECK(s.def(s.fmul(vector, s.emit(op::construct, pair, {s.x, s.y}))).code == op::fmul);
        CHECK(s.def(s.fdiv(vector, half_known)).code == op::fdiv);
    });
}

TEST_CASE("no arithmetic appears on a type that is only for storage") {
    workspace home;
    CHECK(home.attempt([&] {
        shader_module ir(home);
        scene s(ir);
        const value byte = s.parameter(ir.scalar_type(scalar_kind::uint, 8));
        const value widened = s.u2u(ir.scalar_type(scalar_kind::uint), byte);
        CHECK(s.view(s.u2f(s.real, widened)).arg(0) == widened);
    }));
}

} // namespace
} // namespace shaderkit::test
