#include "random_program.hpp"

#include "expressions.hpp"

#include <shaderkit/ir/compact.hpp>

namespace shaderkit::test {

namespace {

using spv::storage_class;

struct callee {
    value self;
    u32 cost; ///< About how many statements one call runs.
};

/// Builds the statements of one function.
class statements : expressions {
public:
    statements(scenery& globals, builder& output, bool precise, const std::vector<callee>& callees, u32& log_position)
        : expressions(globals, output, precise), callees_(callees), log_position_(log_position) {}

    callee function(bool is_main, u32 budget) {
        is_main_ = is_main;
        budget_ = budget;
        result_ = is_main || roll.one_in(3) ? ir.void_type() : roll.pick(world.palette);
        std::vector<value> signature{result_.as_value()};
        std::vector<value> params;
        for (u32 count = is_main ? 0 : roll.below(4); count > 0; --count) {
            signature.push_back(parameter_type().as_value());
            params.push_back(build.append({op::param, type_id(signature.back()), {}, {}}));
        }
        see_globals();
        for (const value param : params) {
            if (build.shape_of(param).kind == type_kind::pointer)
                visible.places.push_back({param, {}, build.shape_of(param).element});
            else
                visible.values.push_back(param);
        }
        for (u32 count = roll.between(1, 3); count > 0; --count) declare();
        while (budget_ > 0 && build.reachable()) statement();
        for (u32 count = is_main ? 4 : 1; count > 0 && build.reachable(); --count) observe_something();
        if (build.reachable()) leave_function();

        constexpr u32 dont_inline = 2;
        const u32 control = !is_main && roll.one_in(5) ? dont_inline : 0;
        const value self = ir.add_function(type_id(ir.intern(op::type_function, {}, signature)), control);
        compact(ir.home().scratch(), build.code, ir.functions.back().body);
        return {self, cost_};
    }

private:
    static constexpr u32 deepest = 5, most_repeats = 40, most_call_cost = 600;

    type_id parameter_type() {
        if (!world.privates.empty() && roll.one_in(8)) return ir.global(roll.pick(world.privates)).type;
        const type_id type = roll.pick(world.palette);
        return roll.one_in(2) ? ir.pointer_type(storage_class::function, type) : type;
    }

    type_id target_of(value pointer) const { return build.shape_of(pointer).element; }

    /// Main first gives a value to the variables that start without one.
    void see_globals() {
        own_index_ = world.invocation_index ? build.load(world.invocation_index) : ir.uint_constant(0);
        visible.values = world.spec_constants;
        for (const value input : world.inputs) visible.places.push_back({input, {}, target_of(input), false});
        for (const value buffer : world.records) {
            const type_id record = ir.info(ir.part_type(target_of(buffer), 0)).element;
            visible.places.push_back({buffer, {ir.uint_constant(0), own_index_}, record, true, true});
        }
        for (const std::vector<value>* variables : {&world.outputs, &world.privates}) {
            for (const value variable : *variables) {
                const place seen{variable, {}, target_of(variable), true, variables == &world.outputs};
                if (is_main_ && ir.global(variable).count == 1) store(seen, seen.type);
                visible.places.push_back(seen);
            }
        }
    }

    value small(type_id type) { return make(type, roll.below(4)); }
    value condition() { return roll.one_in(12) ? world.constant(world.boolean) : make(world.boolean, 2); }
    u32 selection_control() { return roll.one_in(4) ? roll.between(1, 2) : 0; }

    void statement() {
        budget_ -= budget_ > 0;
        cost_ += repeats_;
        const u32 kind = roll.below(build.depth() < deepest && budget_ > 0 ? 30 : 20);
        if (kind < 2) return declare();
        if (kind < 9) return assign();
        if (kind < 12) return observe_something();
        if (kind < 15) return call();
        if (kind < 17) return jump();
        if (kind < 20) return rarity();
        if (kind < 24) return branch();
        if (kind < 27) return loop();
        if (kind < 28) return block([&] { sequence(); });
        return choice();
    }

    template <class Body>
    void scoped(Body&& body) {
        const scope outer = visible;
        body();
        visible = outer;
    }

    /// Statements in the scope that is open, which may end by leaving it.
    void statements_here() {
        for (u32 count = roll.below(5); count > 0 && budget_ > 0 && build.reachable(); --count) statement();
        if (build.reachable() && roll.one_in(3)) assign();
        if (build.reachable() && roll.one_in(10)) leave();
    }
    void sequence() {
        scoped([&] { statements_here(); });
    }

    value new_variable(type_id type, value initial = {}) {
        const value args[] = {value::immediate(static_cast<u32>(storage_class::function)), initial};
        const u32 name = roll.one_in(2) ? ir.add_note(spv::op_name, std::array{'a' + roll.below(26)}) : 0;
        return build.emit(
            {op::variable, ir.pointer_type(storage_class::function, type), {args, initial ? 2u : 1u}, {{}, name}});
    }

    value initialised_variable(type_id type) {
        if (roll.one_in(4)) return new_variable(type, world.constant(type));
        const value variable = new_variable(type);
        const u32 parts = roll.one_in(3) ? ir.info(type).count : 0;
        if (!parts) build.store(variable, small(type));
        for (u32 i = 0; i < parts; ++i) {
            const type_id part = ir.part_type(type, i);
            const value pointer = build.emit(op::access_chain, ir.pointer_type(storage_class::function, part),
                                             {variable, ir.uint_constant(i)});
            build.store(pointer, make(part, 1));
        }
        return variable;
    }

    void declare() {
        const type_id type = roll.pick(world.palette);
        if (roll.one_in(3))
            visible.slots.push_back({build.declare(type, {}, small(type)), type});
        else
            visible.places.push_back({initialised_variable(type), {}, type});
    }

    void store(const place& target, type_id type) {
        const value stored = target.external ? without_nans(small(type)) : small(type);
        build.store(pointer_into(target, type), stored);
    }

    void assign() {
        if (!visible.slots.empty() && roll.one_in(3)) {
            const typed_slot target = roll.pick_recent(visible.slots);
            return build.set(target.held, small(target.type));
        }
        const place target = roll.pick_recent(visible.places);
        if (!target.writable) return;
        type_id type = random_part_type(target.type);
        while (target.external && ir.info(type).is_aggregate()) type = random_part_type(type);
        const place source = roll.pick(visible.places);
        if (!target.external && source.type == type && source.root != target.root && roll.one_in(2))
            build.emit(op::copy_memory, {}, {pointer_into(target, type), source.root});
        else
            store(target, type);
    }

    value log_entry(u32 position) {
        return build.emit(op::access_chain, ir.pointer_type(build.shape_of(world.log).storage(), world.uint),
                          {world.log, ir.uint_constant(0), own_index_, ir.uint_constant(position)});
    }

    /// Mixes it into the log, so that the number and order of visits show too.
    void observe(value seen) {
        const value entry = log_entry(log_position_++ % hashed_log_words);
        const value earlier = build.imul(build.load(entry), ir.uint_constant(33));
        build.store(entry, build.iadd(earlier, hash(seen)));
    }

    void observe_something() {
        if (!visible.slots.empty() && roll.one_in(3)) return observe(build.get(roll.pick(visible.slots).held));
        const place seen = roll.pick_recent(visible.places);
        if (seen.external || roll.one_in(4)) return observe(small(roll.pick(world.palette)));
        observe(build.load(pointer_into(seen, random_part_type(seen.type))));
    }

    void call() {
        if (callees_.empty()) return assign();
        const callee called = roll.pick(callees_);
        if (called.cost * repeats_ > most_call_cost) return assign();
        cost_ += called.cost * repeats_;
        const operand_list signature = ir.globals.view(ir.globals.arg(called.self.index(), 1).index()).args;
        std::vector<value> args{called.self};
        for (const value param : signature.subspan(1)) args.push_back(argument(type_id(param)));
        const value returned = build.emit(op::call, type_id(signature[0]), args);
        if (ir.info(type_id(signature[0])).kind == type_kind::void_) return;
        visible.values.push_back(returned);
        if (roll.one_in(2)) observe(returned);
    }

    /// One variable may be passed twice, and a private one may also be used by name.
    value argument(type_id type) {
        if (ir.info(type).kind != type_kind::pointer) return small(type);
        std::vector<value> fitting;
        for (const place& each : visible.places)
            if (build.type_of(each.root) == type) fitting.push_back(each.root);
        if (!fitting.empty() && (ir.info(type).storage() == storage_class::private_ || !roll.one_in(3)))
            return roll.pick(fitting);
        const type_id target = ir.info(type).element;
        return visible.places.emplace_back(place{initialised_variable(target), {}, target}).root;
    }

    void leave_function() {
        const bool has_result = ir.info(result_).kind != type_kind::void_;
        const value returned = has_result ? small(result_) : value();
        build.terminate({op::return_, {}, {&returned, has_result ? 1u : 0u}, {}});
    }

    void leave() {
        if (!exits_.empty() && !roll.one_in(4)) return build.exit(roll.pick_recent(exits_));
        if (world.is_fragment && roll.one_in(8)) return build.terminate({op::kill, {}, {}, {}});
        if (!is_main_ || (!world.exchange && roll.one_in(2))) leave_function(); // All must reach main's barriers.
    }

    template <class Body>
    void when(value holds, Body&& body) {
        build.begin_if(holds, selection_control());
        scoped(body);
        build.end();
    }

    void jump() {
        when(condition(), [&] {
            if (roll.one_in(2)) assign();
            leave();
        });
    }

    void branch() {
        const value holds = condition();
        exits_.push_back(build.begin_if(holds, selection_control()));
        const bool is_target = roll.one_in(4), is_cheap = !visible.slots.empty() && roll.one_in(4);
        if (!is_target) exits_.pop_back();
        for (u32 arm = 0, arms = roll.between(1, 2); arm < arms; ++arm) {
            if (arm) build.begin_else();
            is_cheap ? scoped([&] { assign(); }) : sequence();
        }
        if (is_target) exits_.pop_back();
        build.end();
    }

    template <class Body>
    void block(Body&& body) {
        exits_.push_back(build.begin_block());
        body();
        exits_.pop_back();
        build.end();
    }

    void choice() {
        type_id type = world.random_scalar();
        if (!is_integer(ir.info(type).scalar)) type = world.uint;
        const value selector =
            operate(op::isub, type, {build.iand(small(type), ir.constant(type, 7)), ir.constant(type, 1)});
        exits_.push_back(build.begin_switch(selector));
        const u32 count = roll.between(1, 4), default_at = roll.below(count);
        for (u32 i = 0, label = roll.below(8); i < count; ++i) {
            std::vector<value> constants;
            for (u32 labels = i == default_at ? 0 : roll.between(1, 2); labels > 0; --labels)
                constants.push_back(ir.constant(type, u64{(label += 3) % 8} - 1));
            build.begin_case(constants);
            sequence();
            if (build.reachable() && i + 1 < count && roll.one_in(3)) build.fallthrough();
        }
        exits_.pop_back();
        build.end();
    }

    /// Counts up or down, in a slot or in a variable, and tests at the top or at the bottom.
    void loop() {
        const u32 trips = roll.below(5);
        if (repeats_ * (trips + 1) > most_repeats) return branch();
        const type_id type = roll.pick({world.uint, world.sint});
        const bool counts_down = roll.one_in(4), tests_last = !counts_down && roll.one_in(3);
        const u32 step = counts_down ? 1 : roll.between(1, 2);
        const value bound =
            roll.one_in(3) ? build.bitcast(type, index_below(trips + 1)) : ir.constant(type, trips * step);
        const value first = counts_down ? bound : ir.constant(type, 0);
        const value variable = roll.one_in(2) ? new_variable(type) : value();
        const slot counter = build.declare(type, {}, first);
        if (variable) build.store(variable, first);
        const auto count = [&] { return variable ? build.load(variable) : build.get(counter); };

        std::vector<slot> carried;
        if (!variable) carried.push_back(counter);
        for (const typed_slot& each : visible.slots) carried.push_back(each.held);
        constexpr u32 unroll = 1, dont_unroll = 2;
        const region_ref self =
            build.begin_loop(carried, std::array{value::immediate(roll.pick({0u, 0u, 0u, unroll, dont_unroll}))});
        const auto test = [&] {
            const value now = count(), limit = counts_down ? ir.constant(type, 0) : bound;
            const bool by_else = roll.one_in(2), is_signed = type == world.sint;
            const op goes_on = counts_down ? op::ine : is_signed ? op::slt : op::ult;
            const op stops = counts_down ? op::ieq : is_signed ? op::sge : op::uge;
            build.begin_if(build.alu(by_else ? goes_on : stops, {now, limit}));
            if (by_else) build.begin_else();
            build.exit(self);
            build.end();
        };
        exits_.push_back(self);
        repeats_ *= trips + 1;
        scoped([&] {
            if (!tests_last) test();
            visible.values.push_back(build.bitcast(world.uint, count()));
            roll.one_in(2) ? block([&] { sequence(); }) : statements_here();
            if (!build.reachable()) return;
            if (roll.one_in(4)) assign();
            const value next = build.alu(counts_down ? op::isub : op::iadd, {count(), ir.constant(type, step)});
            variable ? void(build.store(variable, next)) : build.set(counter, next);
            if (tests_last) test();
        });
        repeats_ /= trips + 1;
        exits_.pop_back();
        build.end();
        if (build.reachable() && roll.one_in(2)) visible.values.push_back(count());
    }

    void rarity() {
        switch (roll.below(world.has_subgroups ? 12 : 9)) {
        case 0: return guarded_division();
        case 1: return guarded_variable();
        case 2: return partial_operation();
        case 3: return atomic();
        case 4: return swap_slots();
        case 5: return is_main_ && world.exchange && build.depth() == 0 ? exchange() : assign();
        case 6: return related_tests();
        case 7: return same_branch_twice();
        case 8: return store_lanes();
        default: return subgroup_operation();
        }
    }

    /// One comparison may decide the next.
    void related_tests() {
        const type_id type = roll.pick({world.uint, world.sint});
        const value number = operate(op::isub, type, {build.bitcast(type, index_below(8)), ir.constant(type, 2)});
        const auto test = [&] { return compared_with_constant(number); };
        build.begin_if(roll.one_in(3) ? operate(roll.pick({op::land, op::lor}), world.boolean, {test(), test()})
                                      : test());
        if (roll.one_in(2)) build.begin_else();
        scoped([&] {
            observe(operate(op::select, type, {test(), number, ir.constant(type, 9)}));
            when(test(), [&] { observe(number); });
            if (roll.one_in(4)) leave();
        });
        build.end();
        when(test(), [&] { observe(number); });
    }

    /// With the same rolls, though what lies between may change what they load.
    void same_branch_twice() {
        const dice before = roll;
        for (u32 copy = 0; copy < 2; ++copy) {
            roll = before;
            scoped([&] {
                guarded_division();
                observe(build.get(visible.slots.back().held));
            });
            if (!copy && roll.one_in(2)) scoped([&] { assign(); });
        }
    }

    /// As front ends assign to a swizzle.
    void store_lanes() {
        const place target = roll.pick(visible.places);
        type_id vector = target.type;
        while (ir.info(vector).count && !ir.info(vector).lanes)
            vector = ir.part_type(vector, roll.below(ir.info(vector).count));
        if (!target.writable || ir.info(vector).lanes < 2) return assign();
        const type_id lane_type = ir.info(vector).element;
        const value whole = pointer_into(target, vector), stored = without_nans(small(vector));
        if (roll.one_in(3)) build.store(whole, without_nans(small(vector)));
        for (u32 lane = roll.one_in(4); lane < ir.info(vector).lanes; ++lane) {
            const type_id pointer = ir.pointer_type(build.shape_of(whole).storage(), lane_type);
            const value at = build.emit(op::access_chain, pointer, {whole, ir.uint_constant(lane)});
            build.store(at, build.extract(stored, lane));
            if (roll.one_in(6)) roll.one_in(2) ? assign() : observe_something();
        }
    }

    /// Must stay in its branch.
    void guarded_division() {
        const value dividend = small(world.uint), divisor = index_below(2);
        const slot quotient = build.declare(world.uint, {}, dividend);
        when(build.ine(divisor, ir.uint_constant(0)), [&] { build.set(quotient, build.udiv(dividend, divisor)); });
        visible.slots.push_back({quotient, world.uint});
    }

    /// Undefined on the paths that do not read it.
    void guarded_variable() {
        const type_id type = roll.pick(world.palette);
        const value variable = new_variable(type), holds = condition();
        when(holds, [&] { build.store(variable, small(type)); });
        assign();
        when(holds, [&] { observe(build.load(variable)); });
    }

    /// What may be undefined goes where nothing reads it.
    void partial_operation() {
        const value seen = hash(partial(ir.vector_type(world.real, roll.between(1, 2))));
        build.store(log_entry(roll.between(hashed_log_words, log_words - 1)), seen);
    }

    void atomic() {
        const place record = visible.places[world.inputs.size() + roll.below(2)];
        const value words = ir.uint_constant(1), device_scope = ir.uint_constant(1), relaxed = ir.uint_constant(0);
        const value pointer =
            build.emit(op::access_chain, ir.pointer_type(build.shape_of(record.root).storage(), world.uint),
                       {record.root, record.path[0], record.path[1], words, index_below(4)});
        const op code = roll.pick({op::atomic_i_add, op::atomic_exchange, op::atomic_u_max, op::atomic_xor});
        visible.values.push_back(build.emit(code, world.uint, {pointer, device_scope, relaxed, small(world.uint)}));
    }

    /// In a loop this makes phis that read each other.
    void swap_slots() {
        if (visible.slots.empty()) return declare();
        const typed_slot first = roll.pick(visible.slots);
        for (const typed_slot& second : visible.slots) {
            if (second.type != first.type) continue;
            const value held = build.get(first.held);
            build.set(first.held, build.get(second.held));
            build.set(second.held, held);
        }
    }

    void exchange() {
        const auto cell = [&](value index) {
            return build.emit(op::access_chain, ir.pointer_type(storage_class::workgroup, world.uint),
                              {world.exchange, index});
        };
        const value workgroup = ir.uint_constant(2), acquire_release_shared = ir.uint_constant(0x108);
        const auto barrier = [&] {
            build.emit(op::control_barrier, {}, {workgroup, workgroup, acquire_release_shared});
        };
        const value given = small(world.uint);
        build.store(cell(own_index_), given);
        barrier();
        visible.values.push_back(build.load(cell(build.ixor(own_index_, ir.uint_constant(1)))));
        observe(visible.values.back());
        barrier();
    }

    /// The same operands come up often, to tempt value numbering across branches.
    void subgroup_operation() {
        const value subgroup = ir.uint_constant(3), given = roll.one_in(2) ? own_index_ : small(world.uint);
        const value seen = roll.one_in(3) ? build.emit(op::subgroup_broadcast_first, world.uint, {subgroup, given})
                                          : build.emit(op::subgroup_i_add, world.uint,
                                                       {subgroup, value::immediate(roll.below(2)), given});
        visible.values.push_back(seen);
        observe(seen);
    }

    const std::vector<callee>& callees_;
    u32& log_position_;
    std::vector<region_ref> exits_;
    type_id result_;
    value own_index_;
    bool is_main_ = false;
    u32 budget_ = 0;
    u32 repeats_ = 1; ///< How often the open loops run the current statement, at most.
    u32 cost_ = 1;
};

} // namespace

void generate_program(ir_module& ir, u64 seed) {
    dice roll(seed);
    scenery world(ir, roll);
    // Many programs are tiny, so that among the failing seeds one is easy to read.
    const u32 size = roll.pick({3u, 6u, 12u, 25u, 50u});
    std::vector<callee> functions;
    u32 log_position = 0;
    for (u32 left = roll.below(size < 12 ? 2 : 4) + 1; left-- > 0;) {
        builder build(ir);
        statements body(world, build, is_precise(seed), functions, log_position);
        functions.push_back(body.function(left == 0, left == 0 ? size : roll.between(1, size / 2)));
    }
    world.add_entry_point(functions.back().self);
}

} // namespace shaderkit::test
