// The limits of limits.hpp, and small modules that would unfold into huge ones.
#include "counting_heap.hpp"
#include "jobs.hpp"
#include "module_sketch.hpp"

#include <shaderkit/limits.hpp>

#include <ctime>
#include <memory>

namespace shaderkit::test {
namespace {

#ifdef NDEBUG
constexpr std::clock_t allowed_seconds = 5;
#else
constexpr std::clock_t allowed_seconds = 100; // Sanitised and not optimised, it is fifty times as slow.
#endif

/// What it guards against takes minutes in a release build.
struct cpu_deadline {
    std::clock_t start = std::clock();
    ~cpu_deadline() { CHECK(std::clock() - start < allowed_seconds * CLOCKS_PER_SEC); }
};

#define QUICK_TEST_CASE(name) TEST_CASE_FIXTURE(cpu_deadline, name)

/// Every job refuses the module by the limit's name, although it gets little more memory than the module takes.
void check_limit(const words& code, const std::string& cause) {
    const subject input(code);
    for (const job& each : jobs()) {
        counting_heap heap{.capacity = 20 * code.size() * 4 + (1 << 20)};
        workspace scratch(heap.source());
        const job_outcome outcome = each.run(scratch, input, heap.source());
        INFO(each.name, ": ", outcome.message());
        CHECK(outcome.failure == error_code::limit_exceeded);
        CHECK(outcome.message().find(cause) != std::string::npos);
    }
}

void check_text_limit(std::string_view text, const std::string& cause) {
    counting_heap heap{.capacity = 2 << 20};
    workspace scratch(heap.source());
    const auto compiled = compile(scratch, text_form(text));
    REQUIRE_MESSAGE(outcome_of(compiled).find(cause) != std::string::npos, outcome_of(compiled));
    CHECK(compiled.error().code() == error_code::limit_exceeded);
}

std::string repeated(const std::string& part, int count) {
    std::string text;
    while (count-- > 0) text += part;
    return text;
}

QUICK_TEST_CASE("the size of a module") {
    const std::size_t count = limits::module_bytes / 4 + 1;
    const std::unique_ptr<word, decltype(&std::free)> zeros(static_cast<word*>(std::calloc(count, 4)), std::free);
    check_refused({zeros.get(), count}, {}, "256 MiB", error_code::limit_exceeded);
    check_refused({zeros.get(), count - 1}, 0, "magic number");
    check_text_limit({reinterpret_cast<const char*>(zeros.get()), count * 4}, "longer than the limit");
}

QUICK_TEST_CASE("the id bound") {
    module_sketch m;
    m.code[3] = limits::id_bound - 1;
    m.begin_main();
    m.add(op_store, {sink, m.value(op_i_add, int_t, {one, one})});
    m.end_function();
    workspace scratch;
    CHECK(outcome_of(compile(scratch, m.code)) == "accepted");
    CHECK(scratch.peak_bytes() < 1'000'000);
    m.fresh_id();
    check_refused(m.code, 3, "the limit of 4194303", error_code::limit_exceeded);
    check_limit(m.code, "the limit of 4194303");
}

struct nest {
    words code;
    std::size_t innermost = 0;
};

nest nested_constructs(word depth, opcode merge) {
    module_sketch m;
    m.begin_main();
    std::size_t innermost = 0;
    std::vector<words> open;
    for (word level = 0; level < depth; ++level) {
        const word header = m.fresh_id(), body = m.fresh_id(), end = m.fresh_id(), next = m.fresh_id();
        m.add(op_branch, {header});
        m.add(op_label, {header});
        const word condition =
            m.value(op_i_equal, bool_t, {m.value(op_atomic_i_increment, int_t, {sink, one, zero}), one});
        const std::size_t declared = m.add(merge, merge == op_loop_merge ? words{end, next, 0} : words{end, 0});
        const std::size_t branch = m.add(op_branch_conditional, {condition, body, end});
        innermost = merge == op_loop_merge ? declared : branch;
        m.add(op_label, {body});
        open.push_back(merge == op_loop_merge ? words{next, next, header, end} : words{end, end});
    }
    for (; !open.empty(); open.pop_back())
        for (std::size_t at = 0; at < open.back().size(); at += 2) {
            m.add(op_branch, {open.back()[at]});
            m.add(op_label, {open.back()[at + 1]});
        }
    m.end_function();
    return {m.code, innermost};
}

QUICK_TEST_CASE("the nesting of control flow") {
    for (const opcode merge : {op_selection_merge, op_loop_merge}) {
        check_accepted(nested_constructs(limits::control_nesting, merge).code);
        const nest too_deep = nested_constructs(limits::control_nesting + 1, merge);
        check_refused(too_deep.code, too_deep.innermost, "the limit of 1023", error_code::limit_exceeded);
    }
}

/// Copies a null of a struct that nests `depth` deep, each level holding the one below `width` times.
words nested_structs(word depth, word width) {
    module_sketch m;
    word type = int_t;
    for (word level = 0; level < depth; ++level) type = m.type(op_type_struct, words(width, type));
    const word local = m.type(op_type_pointer, {function_storage, type});
    const word shared = m.value(op_variable, m.type(op_type_pointer, {workgroup_storage, type}), {workgroup_storage});
    const word leaf_pointer = m.type(op_type_pointer, {function_storage, int_t});
    const word null = m.value(op_constant_null, type);
    m.begin_main();
    words path(depth + 1, zero);
    path[0] = m.value(op_variable, local, {function_storage, null});
    m.add(op_store, {m.value(op_access_chain, leaf_pointer, path), one});
    m.add(op_store, {shared, m.value(op_load, type, {path[0]})});
    m.end_function();
    return m.code;
}

QUICK_TEST_CASE("the nesting of types") {
    check_accepted(nested_structs(limits::type_nesting, 1));
    check_refused(nested_structs(limits::type_nesting + 1, 1), {}, "the limit of 255", error_code::limit_exceeded);
}

QUICK_TEST_CASE("nesting far beyond its limit") {
    for (const char* name : {"if-nesting", "loop-nesting", "else-ifs"})
        check_limit(dimension_named(name).module(5'000), "the limit of 1023");
    for (const char* name : {"struct-nesting", "array-nesting"})
        check_limit(dimension_named(name).module(5'000), "the limit of 255");
    check_text_limit("function @f() {\n" + repeated("block {\n", 100'000) + repeated("}", 100'001),
                     "the limit of 1023");
    check_text_limit("@t = type_runtime_array " + repeated("runtime_array<", 100'000), "deeper than 64");
}

QUICK_TEST_CASE("pointers to pointers") {
    shader_sketch circle(execution_model::fragment), chain(execution_model::fragment);
    const word first = circle.forward_pointer();
    circle.define_pointer(first, circle.array(first, 2));
    word last = chain.integer();
    for (int link = 0; link < 300; ++link) last = chain.pointer(storage_class::physical_storage_buffer, last);
    workspace scratch;
    for (shader_sketch* each : {&circle, &chain})
        CHECK(outcome_of(compile(scratch, each->finish())).find("the limit of 255, or itself") != std::string::npos);
}

QUICK_TEST_CASE("decoration groups that multiply") {
    module_sketch m;
    for (word number = 0; number < 20'000; ++number) m.add(op_decorate, {a, static_cast<word>(decoration::offset), 0});
    m.add(op_decoration_group, {a});
    words targets{a};
    while (targets.size() < 20'000) targets.push_back(m.fresh_id());
    m.add(op_group_decorate, targets);
    m.begin_main();
    m.end_function();
    check_limit(m.code, "decoration groups expand");
}

QUICK_TEST_CASE("the stages of a prepared shader") {
    const words stage = dimension_named("mixture").module(0);
    const std::vector<link_stage> stages(9, {stage});
    workspace scratch;
    CHECK(outcome_of(prepared_shader::prepare(scratch, stages)) == "a pipeline has one to eight stages");
}

QUICK_TEST_CASE("the length of an instruction") {
    const auto with_extension = [](std::size_t letters) {
        workspace scratch;
        return compile(scratch, text_form("capability Shader\nextension \"" + std::string(letters, 'x') +
                                          "\"\nmemory_model Logical, GLSL450\n"));
    };
    const std::size_t most_letters = (limits::instruction_words - 1) * 4 - 1;
    CHECK(outcome_of(with_extension(most_letters)) == "accepted");
    const auto too_long = with_extension(most_letters + 1);
    REQUIRE(!too_long);
    CHECK(too_long.error().code() == error_code::limit_exceeded);
}

/// Every job gives a result or a refusal within a few megabytes.
void check_no_job_unfolds(const words& code) {
    const subject input(code);
    for (const job& each : jobs()) {
        INFO(each.name);
        counting_heap heap{.capacity = 32 << 20};
        workspace scratch(heap.source());
        const job_outcome outcome = each.run(scratch, input, heap.source());
        CHECK(outcome.failure != error_code::out_of_memory);
        CHECK(outcome.output_bytes < heap.capacity);
    }
}

word doubled_struct(shader_sketch& s) {
    word type = s.integer();
    for (word level = 0; level < 100; ++level) {
        type = s.structure({type, type});
        s.set_offsets(type, 2, 4u << std::min(level, 28u));
    }
    return type;
}

word long_array(shader_sketch& s) {
    const word type = s.array(s.integer(), 0x0FFFFFFF);
    s.decorate(type, decoration::array_stride, {4});
    return type;
}

word array_of_empty_structs(shader_sketch& s) {
    word type = s.structure({});
    for (int level = 0; level < 3; ++level) s.decorate(type = s.array(type, 0x7FFFFFFF), decoration::array_stride, {0});
    return type;
}

word list_node(shader_sketch& s) {
    const word next = s.forward_pointer(), node = s.structure({next});
    s.set_offsets(node, 1, 0);
    s.define_pointer(next, node);
    return node;
}

/// Copies a whole variable of this storage class from or to a private one.
words copy_of_huge_type(word (*make_type)(shader_sketch&), storage_class storage) {
    using enum storage_class;
    shader_sketch s(execution_model::fragment);
    const word type = make_type(s), kept = s.variable(private_, type, s.global(op_constant_null, type));
    word place = 0;
    if (storage == uniform || storage == storage_buffer) {
        place = s.value(op_access_chain, s.pointer(storage, type), {s.buffer(storage, {type}, 0), s.constant(0)});
    } else {
        place = s.variable(storage, type);
        s.decorate(place, decoration::location, {1});
        s.decorate(place, decoration::flat);
    }
    const shader_sketch::loop loop = s.begin_loop();
    const word before = s.value(op_load, type, {kept});
    s.store(kept, s.value(op_load, type, {place}));
    if (storage == output || storage == storage_buffer) s.store(place, before);
    s.end_loop(loop);
    return s.finish();
}

TEST_CASE("huge types are not unfolded") {
    using enum storage_class;
    int kind = 0;
    for (const auto make_type : {doubled_struct, long_array, array_of_empty_structs, list_node}) {
        ++kind;
        for (const storage_class storage : {input, output, uniform, storage_buffer, uniform_constant}) {
            INFO("type ", kind, " in storage class ", static_cast<word>(storage));
            const cpu_deadline quick;
            check_no_job_unfolds(copy_of_huge_type(make_type, storage));
        }
    }
}

QUICK_TEST_CASE("a struct with 2^100 members is not split") { check_accepted(nested_structs(100, 2)); }

/// `depth` functions, each of which calls the next `calls` times.
words call_chain(word depth, word calls) {
    module_sketch m;
    for (word level = 0, self = main_fn; level < depth; ++level) {
        const word callee = m.fresh_id();
        m.begin_function(std::exchange(self, callee), m.fresh_id());
        m.value(op_atomic_i_increment, int_t, {sink, one, zero});
        for (word call = 0; call < calls && level + 1 < depth; ++call) m.value(op_function_call, void_t, {callee});
        m.end_function();
    }
    return m.code;
}

QUICK_TEST_CASE("2^100 calls are not all inlined") {
    check_accepted(call_chain(100, 2));
    check_no_job_unfolds(call_chain(100, 2));
}

QUICK_TEST_CASE("a long chain of calls does not exhaust the stack") { check_accepted(call_chain(20'000, 1)); }

QUICK_TEST_CASE("a long chain of values does not exhaust the stack") {
    module_sketch m;
    m.add(op_type_vector, {a, int_t, 2});
    m.add(op_constant_null, {a, b});
    m.begin_main();
    word sum = m.value(op_load, int_t, {sink}), pair = b, pointer = sink;
    for (int link = 0; link < 10'000; ++link) {
        pair = m.value(op_composite_insert, a, {sum, pair, 0});
        sum = m.value(op_i_add, int_t, {sum, m.value(op_composite_extract, int_t, {pair, 1})});
        sum = m.value(op_i_mul, int_t, {sum, sum});
        pointer = m.value(op_access_chain, int_pointer_t, {pointer});
    }
    m.add(op_store, {pointer, sum});
    m.end_function();
    check_accepted(m.code);
}

QUICK_TEST_CASE("nested constant loops are not all unrolled") {
    module_sketch m;
    const word trips = m.value(op_constant, int_t, {4});
    m.begin_main();
    struct loop {
        word header, next, end, counter, increased;
    };
    std::vector<loop> open;
    for (word before = entry; open.size() < 20;) {
        const loop& each =
            open.emplace_back(loop{m.fresh_id(), m.fresh_id(), m.fresh_id(), m.fresh_id(), m.fresh_id()});
        m.add(op_branch, {each.header});
        m.add(op_label, {each.header});
        m.add(op_phi, {int_t, each.counter, zero, before, each.increased, each.next});
        const word goes_on = m.value(op_s_less_than, bool_t, {each.counter, trips});
        m.add(op_loop_merge, {each.end, each.next, 1}); // Unroll
        m.add(op_branch_conditional, {goes_on, before = m.fresh_id(), each.end});
        m.add(op_label, {before});
    }
    m.value(op_atomic_i_add, int_t, {sink, one, zero, open.back().counter});
    for (; !open.empty(); open.pop_back()) {
        const loop& each = open.back();
        m.add(op_branch, {each.next});
        m.add(op_label, {each.next});
        m.add(op_i_add, {int_t, each.increased, each.counter, one});
        m.add(op_branch, {each.header});
        m.add(op_label, {each.end});
    }
    m.end_function();
    check_accepted(m.code);
}

} // namespace
} // namespace shaderkit::test
