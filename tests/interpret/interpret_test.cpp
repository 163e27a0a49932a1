#include "support/text_module.hpp"

#include <shaderkit/interpret/interpret.hpp>

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

/// `@get(i)` and `@put(i, x)` reach the words of buffer 0.
constexpr std::string_view word_buffer = R"(
@words = type_runtime_array u32 [ArrayStride(4)]
@Data = type_struct [Block] { @words [Offset(0)] }
@data: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
@index: ptr<Input, u32> = variable [BuiltIn(LocalInvocationIndex)]
function @get(%i: u32): u32 {
    %p = access_chain @data, 0u, %i
    %x = load %p
    return %x
}
function @put(%i: u32, %x: u32) {
    %p = access_chain @data, 0u, %i
    store %p, %x
}
)";

std::string compute(const std::string& body, const std::string& globals = "", u32 invocations = 1) {
    return std::string(word_buffer) + globals + "\nentry_point GLCompute, @main, \"main\"\n" +
           "execution_mode @main, LocalSize, " + std::to_string(invocations) + ", 1, 1\nfunction @main() {\n" + body +
           "\n}";
}

run_request over(const std::vector<u32>& words) {
    run_request request;
    request.buffers = {tracked_bytes::from_words(words)};
    request.bindings = {{}};
    return request;
}

result<run_outcome> run(const std::string& text, const run_request& request) {
    std::optional<result<run_outcome>> outcome;
    with_module(text, [&](const ir_module& ir) { outcome = interpret(ir, request); });
    return std::move(*outcome);
}

std::string words_of(const tracked_bytes& buffer) {
    std::string words;
    for (std::size_t at = 0; at < buffer.size(); at += 4)
        words += (at ? " " : "") + (buffer.read(at, 4) ? std::to_string(*buffer.read(at, 4)) : "?");
    return words;
}

/// Buffer 0 after the run, or the error.
std::string after(const std::string& text, const run_request& request) {
    const result<run_outcome> outcome = run(text, request);
    return outcome ? words_of(outcome->buffers[0]) : outcome.error().message();
}

} // namespace

TEST_CASE("phis take their values all at once, and exits leave several regions") {
    CHECK(after(compute(R"(
        ^outer: block {
            loop {
                %a = phi 1u, %b
                %b = phi 2u, %a
                %i = phi 0u, %next
                %next = iadd %i, 1u
                switch %i {
                    case 3u { fallthrough }
                    case 9u {
                        %bonus = phi 0u, 10u
                        %sum = iadd %a, %bonus
                        exit ^outer
                    }
                    default { call @put, %i, %a }
                }
            }
            unreachable
        }
        %last = phi %sum
        call @put, 3u, %last)"),
                over({0, 0, 0, 0})) == "1 2 1 12");
}

TEST_CASE("buffers follow their offsets, strides and majorness") {
    const std::string globals = R"(
        @pairs = type_array u16x2, 2u [ArrayStride(8)]
        @View = type_struct [Block] {
            matrix<f32x2, 2> [Offset(4), RowMajor, MatrixStride(12)]
            @pairs [Offset(24)]
        }
        @view: ptr<StorageBuffer, @View> = variable [DescriptorSet(0), Binding(0)])";
    CHECK(after(compute(R"(
        %column = access_chain @view, 0u, 1u
        %bits: f32x2 = bitcast u32x2(71, 72)
        store %column, %bits
        %p = access_chain @view, 0u
        %whole = load %p
        %element = extract %whole, 0, 1
        %word: u32 = bitcast %element
        call @put, 0u, %word
        %half = access_chain @view, 1u, 1u, 1u
        store %half, u16(1)
        %length: u32 = array_length @data, 0
        call @put, 3u, %length)",
                        globals),
                over({0, 1, 2, 3, 4, 5, 6, 7, 8})) == "4 1 71 9 4 72 6 7 65544");
}

TEST_CASE("push constants, buffer addresses and descriptor arrays reach their buffers") {
    const std::string globals = R"(
        @Push = type_struct [Block] { ptr<PhysicalStorageBuffer, @Data> [Offset(0)] }
        @push: ptr<PushConstant, @Push> = variable
        @many: ptr<StorageBuffer, array<@Data, 2u>> = variable [DescriptorSet(1), Binding(3)])";
    run_request request = over({0, 0});
    request.buffers.push_back(tracked_bytes::from_words(std::array{11u, 22u}));
    request.bindings.push_back({.set = 1, .binding = 3, .buffer = 1, .element = 1});
    request.push_constants = tracked_bytes(8);
    request.push_constants.write(0, 8, buffer_address(1) + 4);
    CHECK(after(compute(R"(
        %field = access_chain @push, 0u
        %address = load %field
        %p = access_chain %address, 0u, 0u
        %a = load %p, 2, 4
        call @put, 0u, %a
        %q = access_chain @many, 1u, 0u, 0u
        %b = load %q
        call @put, 1u, %b)",
                        globals),
                request) == "22 11");
}

TEST_CASE("specialisation reaches expressions, array lengths and the workgroup size") {
    const std::string text = compute(R"(
        %local: ptr<Function, array<u32, @twice>> = variable
        %i = load @index
        %p = access_chain %local, 3u
        store %p, @twice
        %x = load %p
        call @put, %i, %x)",
                                     R"(
        @n: u32 = spec_constant 1 [SpecId(4)]
        @twice: u32 = spec_constant_op OpIMul, @n, 2u
        @size: u32x3 = spec_constant_composite @n, 1u, 1u [BuiltIn(WorkgroupSize)])");
    run_request request = over({0, 0, 0});
    CHECK_CONTAINS(after(text, request), "out of bounds");
    request.specs[4] = 2;
    CHECK(after(text, request) == "4 4 0");
}

TEST_CASE("invocations meet at barriers, and each workgroup has its own shared memory") {
    run_request request = over({0, 0, 0, 0, 0, 0});
    request.workgroups = {2, 1, 1};
    CHECK(after(compute(R"(
        %ids = load @global
        %id = extract %ids, 0
        %before: u32 = atomic_i_add @total, 2u, 0u, %id
        control_barrier 2u, 2u, 264u
        %sum = load @total
        call @put, %id, %sum)",
                        "@total: ptr<Workgroup, u32> = variable 0u\n"
                        "@global: ptr<Input, u32x3> = variable [BuiltIn(GlobalInvocationId)]",
                        3),
                request) == "3 3 3 12 12 12");
    CHECK_CONTAINS(after(compute("%i = load @index\n%c = ieq %i, 0u\nif %c { control_barrier 2u, 2u, 0u }\n"
                                 "control_barrier 2u, 2u, 0u",
                                 "", 2),
                         request),
                   "only some invocations reach a workgroup barrier");
}

TEST_CASE("each atomic returns the old value and leaves the new") {
    const std::pair<std::string, std::string> cases[] = {
        {"atomic_load %p, 1u, 0u", "6 6"},
        {"atomic_exchange %p, 1u, 0u, 3u", "3 6"},
        {"atomic_compare_exchange %p, 1u, 0u, 0u, 3u, 6u", "3 6"},
        {"atomic_compare_exchange %p, 1u, 0u, 0u, 6u, 3u", "6 6"},
        {"atomic_i_increment %p, 1u, 0u", "7 6"},
        {"atomic_i_decrement %p, 1u, 0u", "5 6"},
        {"atomic_i_sub %p, 1u, 0u, 4u", "2 6"},
        {"atomic_s_min %p, 1u, 0u, 0xffffffffu", "4294967295 6"},
        {"atomic_u_min %p, 1u, 0u, 0xffffffffu", "6 6"},
        {"atomic_s_max %p, 1u, 0u, 0xffffffffu", "6 6"},
        {"atomic_u_max %p, 1u, 0u, 0xffffffffu", "4294967295 6"},
        {"atomic_and %p, 1u, 0u, 3u", "2 6"},
        {"atomic_or %p, 1u, 0u, 3u", "7 6"},
        {"atomic_xor %p, 1u, 0u, 3u", "5 6"},
    };
    for (const auto& [atomic, words] : cases)
        CHECK(after(compute("%p = access_chain @data, 0u, 0u\n%old: u32 = " + atomic + "\ncall @put, 1u, %old"),
                    over({6, 0})) == words);
}

TEST_CASE("subgroup operations see the invocations of their own iteration, and all again afterwards") {
    run_request request = over({0, 0, 0, 0, 0, 0});
    request.subgroup_size = 4;
    CHECK(after(compute(R"(
        %id = load @index
        %trips = umod %id, 2u
        ^turns: loop {
            %i = phi 0u, %next
            %done = ieq %i, %trips
            if %done {
                %together: u32 = subgroup_i_add 3u, 0, %id
                exit ^turns
            }
            %next = iadd %i, 1u
        }
        %inside = phi %together
        %all: u32 = subgroup_i_add 3u, 0, 100u
        %sum = iadd %inside, %all
        call @put, %id, %sum)",
                        "", 6),
                request) == "402 404 402 404 204 205");
}

TEST_CASE("each kind of subgroup operation") {
    const std::pair<std::string, std::string> cases[] = {
        {"%r: u32 = subgroup_i_mul 3u, 1, %x", "5 35 70 630"},
        {"%r: u32 = subgroup_u_min 3u, 2, %x", "4294967295 5 5 2"},
        {"%r: u32 = subgroup_s_max 3u, 3, %x, 2u", "7 7 9 9"},
        {"%r: u32 = subgroup_broadcast 3u, %x, 2u", "2 2 2 2"},
        {"%r: u32 = subgroup_broadcast_first 3u, %x", "5 5 5 5"},
        {"%r: u32 = subgroup_shuffle_up 3u, %x, 1u", "? 5 7 2"},
        {"%r: u32 = subgroup_shuffle_down 3u, %x, 1u", "7 2 9 ?"},
        {"%r: u32 = subgroup_quad_swap 3u, %x, 1u", "2 9 5 7"},
        {"%r: u32 = subgroup_rotate 3u, %x, 1u, 4u", "7 2 9 5"},
        {"%r: u32 = subgroup_ballot_bit_count 3u, 2, %votes", "0 0 1 1"},
        {"%r: u32 = subgroup_ballot_find_lsb 3u, %votes", "1 1 1 1"},
        {"%r: u32 = subgroup_ballot_find_msb 3u, %votes", "3 3 3 3"},
        {"%b: bool = subgroup_elect 3u\n%r = select %b, 1u, 0u", "1 0 0 0"},
        {"%b: bool = subgroup_all 3u, %large\n%r = select %b, 1u, 0u", "0 0 0 0"},
        {"%b: bool = subgroup_all_equal 3u, 4u\n%r = select %b, 1u, 0u", "1 1 1 1"},
    };
    const std::string start = "%id = load @index\n%x = call @get, %id\n%large = ugt %x, 6u\n"
                              "%votes: u32x4 = subgroup_ballot 3u, %large\n";
    for (const auto& [operation, words] : cases)
        CHECK(after(compute(start + operation + "\ncall @put, %id, %r", "", 4), over({5, 7, 2, 9})) == words);
}

TEST_CASE("a fragment gives its outputs unless it is discarded, and a helper writes nothing") {
    const std::string text = std::string(word_buffer) + R"(
        @mode: ptr<Input, u32> = variable [Location(2)]
        @color: ptr<Output, u32x2> = variable [Location(0)]
        entry_point Fragment, @main, "main"
        function @main() {
            %m = load @mode
            %red = access_chain @color, 0u
            store %red, 9u
            call @put, 0u, 1u
            switch %m { case 1u { kill } case 2u { demote_to_helper_invocation } default { } }
            call @put, 1u, 1u
        })";
    for (const u32 mode : {0u, 1u, 2u}) {
        run_request request = over({0, 0});
        request.inputs[interface_slot::location(2)] = tracked_bytes::from_words({&mode, 1});
        result<run_outcome> outcome = run(text, request);
        REQUIRE(outcome);
        CHECK(outcome->discarded == (mode != 0));
        CHECK(words_of(outcome->buffers[0]) == (mode ? "1 0" : "1 1"));
        CHECK(words_of(outcome->outputs[interface_slot::location(0)]) == (mode ? "" : "9 ?"));
    }
}

TEST_CASE("undefined values are tracked, and only the expected side may have them") {
    const result<run_outcome> vague = run(compute(R"(
        ^twice: loop {
            %again = phi false, true
            %fresh: ptr<Function, u32> = variable
            %stale = load %fresh
            call @put, 0u, %stale
            store %fresh, 1u
            if %again { exit ^twice }
        }
        %shifted = shl 1u, 32u
        call @put, 1u, %shifted
        %masked = iand undef(u32), 0u
        call @put, 2u, %masked)"),
                                          over({7, 7, 7}));
    REQUIRE(vague);
    CHECK(words_of(vague->buffers[0]) == "? ? 0");
    CHECK_FALSE(find_difference(*vague, *run(compute(""), over({1, 2, 0}))));
    CHECK(*find_difference(*vague, *run(compute(""), over({1, 2, 3}))) == "buffer 0, byte 8: expected 0, got 3");
    CHECK_CONTAINS(*find_difference(*run(compute(""), over({1, 2, 0})), *vague), "got an undefined value");
}

TEST_CASE("what cannot be run is an error that names the cause") {
    struct failure {
        const char *body, *message;
        error_code code;
    };
    const failure cases[] = {
        {"%d: f32 = ddx 1.0", "the interpreter cannot run OpDPdx, at `%d: f32 = ddx 1.0`", error_code::unsupported},
        {"%t: u64 = opaque OpReadClockKHR, 3u", "cannot run OpReadClockKHR", error_code::unsupported},
        {"%s = load @sampler", "cannot run images, samplers or other handles", error_code::unsupported},
        {"if undef(bool) { }", "a branch depends on an undefined value", error_code::invalid_input},
        {"%q = udiv 1u, 0u", "divisor is zero", error_code::invalid_input},
        {"%x = call @get, 1u", "an access is out of bounds", error_code::invalid_input},
        {"%x = extract_dynamic u32x2(1), 2u", "out of range", error_code::invalid_input},
        {"%p: ptr<PhysicalStorageBuffer, u32> = convert_u_to_ptr u64(0x200000000)\nstore %p, 1u", "leads to no buffer",
         error_code::invalid_input},
        {"unreachable", "unreachable was reached", error_code::invalid_input},
        {"%n: u32 = array_length @unbound, 0", "no buffer at set 0, binding 5", error_code::invalid_option},
        {"loop { }", "step limit", error_code::limit_exceeded},
        {"%v: ptr<Function, array<u32x4, 0x7fffffffu>> = variable", "memory limit", error_code::limit_exceeded},
    };
    const std::string globals = "@sampler: ptr<UniformConstant, sampler<>> = variable\n"
                                "@unbound: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(5)]";
    run_request request = over({0});
    request.step_limit = 1000;
    for (const failure& each : cases) {
        const result<run_outcome> outcome = run(compute(each.body, globals), request);
        CHECK_CONTAINS(message_of(outcome), each.message);
        CHECK((!outcome && outcome.error().code() == each.code));
    }
}
