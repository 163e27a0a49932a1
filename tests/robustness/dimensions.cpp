#include "dimensions.hpp"

#include <shaderkit/limits.hpp>

#include <algorithm>
#include <string>

namespace shaderkit::test {
namespace {

using namespace spv;
using word = std::uint32_t;
using sketch = shader_sketch;

template <class Make>
auto several(word count, Make make) {
    std::vector<decltype(make())> made;
    while (made.size() < count) made.push_back(make());
    return made;
}

template <class Write>
void times(word count, Write write) {
    for (word done = 0; done < count; ++done) write();
}

// Straight code

void instructions(sketch& s, word count) {
    times(count / 4, [&] { s.mix(s.constant(3)); });
}

/// Each value has one use, so a text target is tempted to print one expression.
void expression_depth(sketch& s, word depth) {
    const word other = s.total();
    word result = other;
    for (word level = 0; level < depth; ++level)
        result = s.value(level % 2 ? op_i_mul : op_shift_right_arithmetic, s.integer(), {result, other});
    s.set_total(result);
}

void live_values(sketch& s, word count) {
    const words values = several(count, [&] { return s.mix(s.constant(3)), s.total(); });
    for (const word each : values) s.mix(each);
}

void lines(sketch& s, word count) {
    for (word line = 1; line <= count; ++line) {
        s.add(op_line, {s.file(), line, 0});
        s.mix(s.constant(3));
    }
}

/// All the loads come first, so each is live across the stores before its own.
void buffer_accesses(sketch& s, word count) {
    const word items = s.type(op_type_runtime_array, {s.integer()});
    s.decorate(items, decoration::array_stride, {4});
    const word buffer = s.buffer(storage_class::storage_buffer, {items}, 0);
    const auto item = [&](word at) {
        return s.integer_at(storage_class::storage_buffer, {buffer, s.constant(0), s.constant(at)});
    };
    words loaded;
    for (word at = 0; at < count; ++at) loaded.push_back(s.load(item(at)));
    for (word at = 0; at < count; ++at) s.store(item(count - at), loaded[at]);
}

// Control flow

void one_branch(sketch& s) {
    const word end = s.begin_if();
    s.publish();
    s.enter(end);
}

void branches(sketch& s, word count) {
    times(count, [&] { one_branch(s); });
}

void loops(sketch& s, word count) {
    times(count, [&] { s.end_loop(s.begin_loop()); });
}

void if_nesting(sketch& s, word depth) {
    words ends = several(depth, [&] { return s.begin_if(); });
    for (; !ends.empty(); ends.pop_back()) {
        s.mix(s.constant(3));
        s.publish();
        s.enter(ends.back());
    }
}

void loop_nesting(sketch& s, word depth) {
    for (auto open = several(depth, [&] { return s.begin_loop(); }); !open.empty(); open.pop_back())
        s.end_loop(open.back());
}

void else_ifs(sketch& s, word depth) {
    words ends = several(depth, [&] {
        const word holds = s.condition(), taken = s.fresh_id(), other = s.fresh_id(), end = s.fresh_id();
        s.add(op_selection_merge, {end, 0});
        s.add(op_branch_conditional, {holds, taken, other});
        s.label(taken);
        s.publish();
        s.branch(end);
        s.label(other);
        return end;
    });
    for (; !ends.empty(); ends.pop_back()) s.enter(ends.back());
}

/// Inlining turns the return into an exit from every loop.
void return_depth(sketch& s, word depth) {
    s.begin_function();
    auto open = several(depth - 1, [&] { return s.begin_loop(); });
    s.leave_if();
    for (; !open.empty(); open.pop_back()) s.end_loop(open.back());
    s.call(s.end_function());
}

void early_returns(sketch& s, word count) {
    s.begin_function();
    times(count, [&] { s.leave_if(); });
    s.call(s.end_function());
}

void breaks(sketch& s, word count) {
    const sketch::loop loop = s.begin_loop();
    for (word made = 0; made < count; ++made) s.leave_if(made % 2 ? loop.end : loop.next);
    s.end_loop(loop);
}

template <class Body>
void write_switch(sketch& s, word count, bool falls, Body body) {
    const word end = s.fresh_id();
    const words labels = several(count, [&] { return s.fresh_id(); });
    words operands{s.total(), end};
    for (word at = 0; at < count; ++at) operands.insert(operands.end(), {at, labels[at]});
    s.add(op_selection_merge, {end, 0});
    s.add(op_switch, operands);
    for (word at = 0; at < count; ++at) {
        s.label(labels[at]);
        body(at);
        s.branch(falls && at + 1 < count ? labels[at + 1] : end);
    }
    s.label(end);
}

void switch_cases(sketch& s, word count) {
    write_switch(s, count, false, [&](word at) { s.mix(s.constant(at)); });
}

void fallthroughs(sketch& s, word count) {
    write_switch(s, count, true, [&](word at) { s.mix(s.constant(at)); });
}

// Variables

/// Sets `count` variables, lets `between` change them, and then uses them all.
template <class Between>
void with_variables(sketch& s, word count, Between between) {
    const words variables = several(count, [&] { return s.local(s.integer()); });
    for (const word each : variables) s.mix(s.constant(3)), s.store(each, s.total());
    between(variables);
    for (const word each : variables) s.mix(s.load(each));
}

void live_across_branches(sketch& s, word count) {
    with_variables(s, count, [&](const words& variables) {
        for (const word each : variables) {
            const word end = s.begin_if();
            s.store(each, s.total());
            s.publish();
            s.enter(end);
        }
    });
}

void rotate(sketch& s, const words& variables) {
    for (std::size_t at = 0; at < variables.size(); ++at)
        s.store(variables[at], s.load(variables[(at + 1) % variables.size()]));
}

void live_across_a_loop(sketch& s, word count) {
    with_variables(s, count, [&](const words& variables) {
        const sketch::loop loop = s.begin_loop();
        rotate(s, variables);
        s.end_loop(loop);
    });
}

/// In SSA form each variable has a value for each case, which is quadratic.
void a_variable_for_each_case(sketch& s, word count) {
    with_variables(s, count, [&](const words& variables) {
        write_switch(s, count, false, [&](word at) { s.store(variables[at], s.constant(at)); });
    });
}

void equal_names(sketch& s, word count) {
    with_variables(s, count, [&](const words& variables) {
        for (const word each : variables) s.name(each, "same");
    });
}

void private_variables(sketch& s, word count) {
    times(count, [&] {
        const word kept = s.variable(storage_class::private_, s.integer(), s.constant(1));
        s.name(kept, "same");
        const sketch::loop loop = s.begin_loop();
        s.begin_function();
        s.mix(s.load(kept));
        s.store(kept, s.total());
        s.call(s.end_function());
        s.end_loop(loop);
    });
}

// Functions

void call_depth(sketch& s, word depth) {
    word callee = 0;
    times(depth, [&] {
        s.begin_function();
        s.mix(s.constant(3));
        if (callee) s.call(callee);
        callee = s.end_function();
    });
    s.call(callee);
}

word branching_function(sketch& s) {
    s.begin_function();
    one_branch(s);
    return s.end_function();
}

void functions(sketch& s, word count) {
    times(count, [&] {
        const word called = branching_function(s);
        s.name(called, "same");
        s.call(called);
        s.call(called);
    });
}

void calls(sketch& s, word count) {
    const word called = branching_function(s);
    times(count, [&] { s.call(called); });
}

void entry_points(sketch& s, word count) {
    s.mix(s.constant(3));
    for (word made = 1; made < count; ++made) {
        s.begin_function();
        s.mix(s.constant(made));
        s.add_entry_point(s.end_procedure(), "entry" + std::to_string(made));
    }
}

// Arrays, types and constants

void constant_table(sketch& s, word length) {
    word number = 0;
    const word table = s.array(s.integer(), length);
    const word contents = s.global(op_constant_composite, table, several(length, [&] { return s.constant(number++); }));
    const word held = s.local(table);
    s.store(held, contents);
    s.mix(s.load(s.integer_at(storage_class::function, {held, s.index_below(length)})));
}

void filled_array(sketch& s, word length) {
    const word held = s.local(s.array(s.integer(), length));
    for (word at = 0; at < length; ++at) {
        s.mix(s.constant(3));
        s.store(s.integer_at(storage_class::function, {held, s.constant(at)}), s.total());
    }
    s.mix(s.load(s.integer_at(storage_class::function, {held, s.index_below(length)})));
}

/// The module stays small however long its arrays are.
void array_length(sketch& s, word length) {
    const word items = s.array(s.integer(), length), zeros = s.global(op_constant_null, items);
    const word held = s.variable(storage_class::private_, items, zeros);
    s.store(s.integer_at(storage_class::private_, {held, s.index_below(length)}), s.total());
    s.mix(s.load(s.integer_at(storage_class::private_, {held, s.constant(0)})));
    const word stored = s.array(s.integer(), length + 1);
    s.decorate(stored, decoration::array_stride, {4});
    const words buffers = several(2, [&] {
        const word buffer = s.buffer(storage_class::storage_buffer, {stored}, 0);
        return s.value(op_access_chain, s.pointer(storage_class::storage_buffer, stored), {buffer, s.constant(0)});
    });
    s.store(buffers[0], s.value(op_load, stored, {buffers[1]}));
}

void types(sketch& s, word count) {
    for (word made = 0; made < count; ++made) {
        const word pair = s.structure({s.array(s.integer(), made + 300), s.integer()}), held = s.local(pair);
        s.name(pair, "same");
        const auto item = [&] {
            return s.integer_at(storage_class::function, {held, s.constant(0), s.index_below(2)});
        };
        s.store(item(), s.total());
        s.mix(s.constant(3));
        s.mix(s.load(item()));
    }
}

void struct_members(sketch& s, word count) {
    const words members(count, s.integer());
    const word block = s.structure(members);
    s.decorate(block, decoration::block);
    s.set_offsets(block, count, 4);
    const word buffer = s.resource(storage_class::uniform, block);
    for (word at = 0; at < count; ++at) {
        s.member_name(block, at, "same");
        s.mix(s.load(s.integer_at(storage_class::uniform, {buffer, s.constant(at)})));
    }
}

/// Copies a value of the deepest type between a buffer, a constant and a variable.
template <class Wrap>
void nested_types(sketch& s, word depth, Wrap wrap) {
    word type = s.integer(), contents = s.constant(1);
    times(depth - 1, [&] {
        type = wrap(type);
        contents = s.global(op_constant_composite, type, {contents});
    });
    const word buffer = s.buffer(storage_class::storage_buffer, {type}, 0), held = s.local(type, contents);
    const word whole =
        s.value(op_access_chain, s.pointer(storage_class::storage_buffer, type), {buffer, s.constant(0)});
    const word end = s.begin_if();
    s.store(held, s.value(op_load, type, {whole}));
    words path(depth, s.constant(0));
    path[0] = held;
    s.store(s.integer_at(storage_class::function, path), s.total());
    s.enter(end);
    s.store(whole, s.value(op_load, type, {held}));
}

void struct_nesting(sketch& s, word depth) {
    nested_types(s, depth, [&](word inner) {
        const word outer = s.structure({inner});
        s.set_offsets(outer, 1, 0);
        return outer;
    });
}

void array_nesting(sketch& s, word depth) {
    nested_types(s, depth, [&](word inner) {
        const word outer = s.array(inner, 1);
        s.decorate(outer, decoration::array_stride, {4});
        return outer;
    });
}

/// Each block holds the address of the one before, so the types chain without nesting.
void pointer_depth(sketch& s, word depth) {
    word next = s.integer();
    times(depth, [&] {
        const word address = s.forward_pointer(), block = s.structure({s.integer(), next});
        s.decorate(block, decoration::block);
        s.set_offsets(block, 2, 8);
        s.define_pointer(next = address, block);
    });
    const word buffer = s.buffer(storage_class::uniform, {next}, 0);
    const word held = s.value(op_access_chain, s.pointer(storage_class::uniform, next), {buffer, s.constant(0)});
    const word item =
        s.integer_at(storage_class::physical_storage_buffer, {s.value(op_load, next, {held}), s.constant(0)});
    constexpr word aligned = 2;
    s.mix(s.value(op_load, s.integer(), {item, aligned, 4}));
}

void constants(sketch& s, word count) {
    for (word made = 0; made < count; ++made) s.mix(s.constant(made << 8));
}

void spec_constants(sketch& s, word count) {
    for (word id = 0; id < count; ++id) {
        const word made = s.spec_constant(id);
        s.name(made, "same");
        s.mix(made);
    }
}

void spec_expression_depth(sketch& s, word depth) {
    const word first = s.spec_constant(0);
    word result = first;
    times(depth, [&] { result = s.global(op_spec_constant_op, s.integer(), {op_i_add, result, first}); });
    s.mix(result);
}

void buffers(sketch& s, word count) {
    times(count, [&] {
        const word buffer = s.buffer(storage_class::uniform, {s.integer()}, 0);
        s.name(buffer, "same");
        s.mix(s.load(s.integer_at(storage_class::uniform, {buffer, s.constant(0)})));
    });
}

void textures(sketch& s, word count) {
    const word image = s.type(op_type_image, {s.real(), 0, 0, 0, 0, 1, 0}), sampler = s.type(op_type_sampler);
    const word shared = s.resource(storage_class::uniform_constant, sampler);
    times(count, [&] {
        const word texture = s.resource(storage_class::uniform_constant, image);
        const word place = s.value(op_convert_s_to_f, s.real(), {s.total()});
        const word both = s.value(op_sampled_image, s.type(op_type_sampled_image, {image}),
                                  {s.value(op_load, image, {texture}), s.value(op_load, sampler, {shared})});
        constexpr word with_lod = 2;
        const word texel = s.value(op_image_sample_explicit_lod, s.type(op_type_vector, {s.real(), 4}),
                                   {both, place, with_lod, place});
        s.mix(s.value(op_bitcast, s.integer(), {s.value(op_composite_extract, s.real(), {texel, 0})}));
    });
}

/// Some of everything, in `units` of about a kilobyte. With none, the shader does nothing.
void mixture(sketch& s, word units) {
    for (word made = 0; made < units; ++made) {
        s.begin_function();
        s.leave_if();
        const sketch::loop loop = s.begin_loop();
        s.mix(s.constant(made));
        s.publish();
        s.end_loop(loop);
        instructions(s, 20);
        s.call(s.end_function());
    }
}

constexpr word most_cases = 16'383, most_members = 16'383;

constexpr dimension all[] = {
    {"mixture", 10'000, mixture},
    {"instructions", 200'000, instructions},
    {"expression-depth", 100'000, expression_depth},
    {"live-values", 20'000, live_values},
    {"lines", 20'000, lines},
    {"buffer-accesses", 20'000, buffer_accesses},
    {"branches", 10'000, branches},
    {"loops", 10'000, loops},
    {"if-nesting", limits::control_nesting, if_nesting},
    {"loop-nesting", limits::control_nesting, loop_nesting},
    {"else-ifs", limits::control_nesting, else_ifs},
    {"return-depth", 200, return_depth},
    {"early-returns", 10'000, early_returns},
    {"breaks", 10'000, breaks},
    {"switch-cases", most_cases, switch_cases},
    {"fallthroughs", most_cases, fallthroughs},
    {"live-across-branches", 10'000, live_across_branches},
    {"live-across-a-loop", 10'000, live_across_a_loop},
    {"a-variable-for-each-case", 3'000, a_variable_for_each_case},
    {"equal-names", 10'000, equal_names},
    {"private-variables", 5'000, private_variables},
    {"call-depth", 10'000, call_depth},
    {"functions", 5'000, functions},
    {"calls", 10'000, calls},
    {"entry-points", 5'000, entry_points},
    {"constant-table", 60'000, constant_table},
    {"filled-array", 10'000, filled_array},
    {"array-length", 1'000'000, array_length},
    {"types", 5'000, types},
    {"struct-members", most_members, struct_members},
    {"struct-nesting", limits::type_nesting, struct_nesting},
    {"array-nesting", limits::type_nesting, array_nesting},
    {"pointer-depth", 5'000, pointer_depth},
    {"constants", 20'000, constants},
    {"spec-constants", 10'000, spec_constants},
    {"spec-expression-depth", 20'000, spec_expression_depth},
    {"buffers", 5'000, buffers},
    {"textures", 5'000, textures},
};

} // namespace

words dimension::module(std::uint32_t size, execution_model stage) const {
    sketch s(stage);
    write(s, size);
    return s.finish();
}

std::span<const dimension> dimensions() { return all; }

const dimension& dimension_named(std::string_view name) {
    const dimension* const found = std::ranges::find(all, name, &dimension::name);
    if (found == std::end(all)) throw std::runtime_error("there is no dimension " + std::string(name));
    return *found;
}

} // namespace shaderkit::test
