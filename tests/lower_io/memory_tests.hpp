#pragma once

#include "lowered_run.hpp"

namespace shaderkit::test {

using all_global32 = global_address_formats<address_format::global32>;
using all_global64 = global_address_formats<address_format::global64>;

struct lane_by_lane : default_address_formats {
    static constexpr bool scalar_access = true;
};
struct narrow_addresses : default_address_formats {
    static constexpr address_format buffer_address = address_format::global32;
};

/// `@data` is a buffer of words at binding 0.
inline std::string compute(std::string_view rest) {
    return shader("GLCompute", "", R"(
        @words = type_runtime_array u32 [ArrayStride(4)]
        @Data = type_struct [Block] { items: @words [Offset(0)] }
        @data: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
        )" + std::string(rest));
}

inline run_request with_buffers(std::initializer_list<word_list> contents) {
    run_request request;
    for (const word_list& each : contents) {
        const auto index = static_cast<u32>(request.buffers.size());
        request.bindings.push_back({0, index, index});
        request.buffers.push_back(bytes_of(each));
    }
    return request;
}

/// Lowers to every address format. SPIR-V has no address for a bound buffer, so only the interpreter runs those.
inline void check_formats(const std::string& text, const run_request& request, u32 index, const word_list& expected) {
    CHECK(words_of(buffer(index)(outcome_of(text, request))) == expected);
    check_words(lowered(text, {checked<lower_explicit_io<>>}), request, buffer(index), expected);
    check_words(lowered(text, {checked<lower_explicit_io<lane_by_lane>>}, default_settings), request, buffer(index),
                expected);
    for (const checked_pass pass :
         {checked<lower_explicit_io<all_global32>>, checked<lower_explicit_io<all_global64>>}) {
        const std::string global = lowered(text, {pass});
        CHECK(words_of(buffer(index)(outcome_of(global, request))) == expected);
        CHECK_CONTAINS(writing_error(global), "SPIR-V cannot express the operation ");
    }
}

TEST_CASE("each layout gives its own sizes, alignments, strides and offsets") {
    const std::string text = compute(R"(
        @Inner = type_struct { d: f64
            e: f32 }
        @Outer = type_struct { a: f32
            b: f32x3
            c: array<f32, 2u>
            m: matrix<f32x2, 2>
            inner: @Inner
            last: bool }
        @first: ptr<Workgroup, u32> = variable
        @second: ptr<Workgroup, @Outer> = variable
        @unused: ptr<Workgroup, u32> = variable
        function @main() {
            store @first, 1u
            store @second, null(@Outer)
        })");
    const auto check = [&](checked_pass pass, const char* outer, const char* start, const char* size) {
        const std::string after = lowered(text, {pass});
        CHECK_CONTAINS(after, std::string("type_layout Workgroup, @Outer, ") + outer + "\n");
        CHECK_CONTAINS(after, std::string("@Outer> = variable [placed(") + start + ", 0)]");
        CHECK_CONTAINS(after, std::string("memory_size Workgroup, ") + size + "\n");
    };
    check(checked<lower_vars_to_explicit_types<std140_layout>>, "128, 16, 0, 16, 32, 64, 96, 112", "16", "144");
    check(checked<lower_vars_to_explicit_types<std430_layout>>, "80, 16, 0, 16, 28, 40, 56, 72", "16", "96");
    check(checked<lower_vars_to_explicit_types<natural_layout>>, "64, 8, 0, 4, 16, 24, 40, 56", "8", "72");
    check(checked<lower_vars_to_explicit_types<scalar_layout>>, "56, 8, 0, 4, 16, 24, 40, 52", "8", "64");
}

TEST_CASE("a variable whose address is passed on, or whose length is open, is not placed") {
    const std::string text = compute(R"(
        @length: u32 = spec_constant 4 [SpecId(0)]
        @open: ptr<Workgroup, array<u32, @length>> = variable
        function @set(%p: ptr<Function, u32>) { store %p, 1u }
        function @main() {
            %local: ptr<Function, u32> = variable
            %none = call @set, %local
            %p = access_chain @open, 0u
            copy_memory %p, %local
        })");
    check_left_alone(text, checked<lower_vars_to_explicit_types<>>);
    check_left_alone(text, checked<lower_explicit_io<>>);
    check_left_alone(text, checked<lower_locals_to_regs>);
}

TEST_CASE("row-major and column-major matrices are read and written at their own bytes") {
    const std::string text = shader("GLCompute", "", R"(
        @Pushed = type_struct [Block] { column: i32 [Offset(4)] }
        @In = type_struct [Block] { m: matrix<f32x3, 2> [Offset(16), RowMajor, MatrixStride(16)] }
        @Out = type_struct [Block] {
            columns: matrix<f32x3, 2> [Offset(0), ColMajor, MatrixStride(16)]
            rows: matrix<f32x3, 2> [Offset(32), RowMajor, MatrixStride(8)]
            one: f32 [Offset(56)]
        }
        @pushed: ptr<PushConstant, @Pushed> = variable
        @in: ptr<Uniform, @In> = variable [DescriptorSet(0), Binding(0)]
        @out: ptr<StorageBuffer, @Out> = variable [DescriptorSet(0), Binding(1)]
        function @main() {
            %c = access_chain @pushed, 0u
            %i = load %c
            %m = access_chain @in, 0u
            %columns = access_chain @out, 0u
            copy_memory %columns, %m
            %from = access_chain @in, 0u, 0u
            %to = access_chain @out, 1u, %i
            copy_memory %to, %from
            %element = access_chain %m, %i, 2u
            %one = access_chain @out, 2u
            copy_memory %one, %element
        })");
    run_request request = with_buffers({counting(16), word_list(15)});
    request.push_constants = bytes_of({9, 1});
    check_formats(text, request, 1, {104, 108, 112, 0, 105, 109, 113, 0, 0, 104, 0, 108, 0, 112, 113});
}

TEST_CASE("alignment, access flags and NonUniform are kept") {
    const std::string text = shader("GLCompute", "", R"(
        @pairs = type_runtime_array u32x2 [ArrayStride(8)]
        @Data = type_struct [Block] {
            flag: u32 [Offset(0), Coherent]
            fixed: u32 [Offset(4), NonWritable]
            pairs: @pairs [Offset(16)]
        }
        @data: ptr<StorageBuffer, array<@Data, 2u>> = variable [unaliased, Restrict, DescriptorSet(0), Binding(0)]
        function @main() {
            %p = access_chain @data, 0u, 0u
            %i = load %p
            %q = access_chain @data, %i, 1u [non_uniform]
            %j = load %q
            %block = access_chain @data, 1u
            %n: u32 = array_length %block, 2
            %v: u32x2 = construct %j, %n
            %r = access_chain @data, 0u, 2u, %i
            store %r, %v, 4
        })");
    const std::string after = lowered(text, {checked<lower_explicit_io<>>});
    CHECK_CONTAINS(after, "load_volatile StorageBuffer, %0, 0u, 16, 6");
    CHECK_CONTAINS(after, "buffer_index @data, %1 [non_uniform]");
    CHECK_CONTAINS(after, "load_memory StorageBuffer, %2, 4u, 4, 12");
    CHECK_CONTAINS(after, ", 8, 36, %v");
    run_request request = with_buffers({{1, 0, 0, 0, 0, 0, 0, 0}, counting(11)});
    request.bindings[1] = {0, 0, 1, 1};
    check_formats(text, request, 0, {1, 0, 0, 0, 0, 0, 101, 3});
}

TEST_CASE("narrow and wide scalars share words in uniform and scratch memory") {
    const std::string text = shader("GLCompute", "", R"(
        @Mixed = type_struct [Block] { a: u16 [Offset(0)]
            b: i16 [Offset(2)]
            c: f64 [Offset(8)] }
        @Plain = type_struct { a: u16
            b: i16
            c: f64 }
        @in: ptr<Uniform, @Mixed> = variable [DescriptorSet(0), Binding(0)]
        @out: ptr<StorageBuffer, @Mixed> = variable [DescriptorSet(0), Binding(1)]
        @own: ptr<Private, @Plain> = variable
        function @main() {
            %whole = load @in
            %plain: @Plain = copy_logical %whole
            store @own, %plain
            %p = access_chain @own, 0u
            store %p, u16(5)
            %back = load @own
            %mixed: @Mixed = copy_logical %back
            store @out, %mixed
        })");
    const std::string placed = lowered(text, {checked<lower_vars_to_explicit_types<>>});
    check_formats(placed, with_buffers({{0x80020001, 0, 7, 8}, word_list(4, 9)}), 1, {0x80020005, 9, 7, 8});
}

TEST_CASE("every atomic gives the old value and leaves the new one") {
    struct row {
        const char *type, *operation, *operands, *kind;
        u32 old, updated;
    };
    constexpr u32 minus_3 = 0xFFFFFFFD, one = 0x3F800000, two = 0x40000000, three = 0x40400000, minus_0 = 0x80000000;
    constexpr u32 nan = 0x7FC00000;
    for (const row& each : std::initializer_list<row>{
             {"u32", "load", "", "Load", 7, 7},
             {"u32", "i_add", ", 5u", "Add", 7, 12},
             {"u32", "i_sub", ", 5u", "Add", 7, 2},
             {"u32", "i_increment", "", "Add", 7, 8},
             {"i32", "i_decrement", "", "Add", 7, 6},
             {"i32", "s_min", ", -3i", "SMin", 7, minus_3},
             {"i32", "u_min", ", -3i", "UMin", 7, 7},
             {"i32", "s_max", ", -3i", "SMax", 7, 7},
             {"i32", "u_max", ", -3i", "UMax", 7, minus_3},
             {"u32", "and", ", 6u", "And", 12, 4},
             {"u32", "or", ", 6u", "Or", 12, 14},
             {"u32", "xor", ", 6u", "Xor", 12, 10},
             {"f32", "exchange", ", 2.0", "Exchange", one, two},
             {"u32", "compare_exchange", ", 0u, 9u, 7u", "CompareSwap", 7, 9},
             {"u32", "compare_exchange", ", 0u, 7u, 9u", "CompareSwap", 8, 8},
             {"f32", "f_add", ", 2.0", "FAdd", one, three},
             {"f32", "f_min", ", 1.0", "FMin", two, one},
             {"f32", "f_max", ", 3.0", "FMax", two, three},
             {"f32", "compare_exchange", ", 0u, 2.0, 0.0", "FCompareSwap", minus_0, two},
             {"f32", "compare_exchange", ", 0u, 2.0, f32(0x7fc00000)", "FCompareSwap", nan, nan}}) {
        std::string text = shader("GLCompute", "", R"(
            @four = type_array TYPE, 4u [ArrayStride(4)]
            @Data = type_struct [Block] { items: @four [Offset(0)] }
            @data: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
            @shared: ptr<Workgroup, TYPE> = variable
            function @main() {
                %p = access_chain @data, 0u, 1u
                copy_memory @shared, %p
                %a: TYPE = atomic_OPERATION %p, 1u, 0u OPERANDS
                %b: TYPE = atomic_OPERATION @shared, 1u, 0u OPERANDS
                %first = access_chain @data, 0u, 0u
                atomic_store %first, 1u, 0u, %a
                %third = access_chain @data, 0u, 2u
                store %third, %b
                %fourth = access_chain @data, 0u, 3u
                copy_memory %fourth, @shared
            })");
        replace_all(text, "TYPE", each.type);
        replace_all(text, "OPERATION", each.operation);
        replace_all(text, " OPERANDS", each.operands);
        const std::string placed = lowered(text, {checked<lower_vars_to_explicit_types<>>});
        CHECK_CONTAINS(lowered(placed, {checked<lower_explicit_io<>>}),
                       std::string("Workgroup, 0, 0u, 16, 0, ") + each.kind + ",");
        check_formats(placed, with_buffers({{0, each.old, 0, 0}}), 0, {each.old, each.updated, each.old, each.updated});
    }
}

TEST_CASE("buffer addresses become global accesses of either width") {
    const std::string text = compute(R"(
        @Node = type_struct [Block] { next: ptr<PhysicalStorageBuffer, u32> [Offset(0)]
            pair: u32x2 [Offset(8)] }
        @Pushed = type_struct [Block] { node: ptr<PhysicalStorageBuffer, @Node> [Offset(0)] }
        @pushed: ptr<PushConstant, @Pushed> = variable
        function @main() {
            %p = access_chain @pushed, 0u
            %node = load %p
            %q = access_chain %node, 0u
            %next = load %q, 2, 16
            %r = access_chain %node, 1u, 1u
            %v = load %r, 2, 4
            store %next, %v, 2, 4
        })");
    run_request request = with_buffers({{0, 0}, {4, 1, 5, 6}});
    request.push_constants = bytes_of({0, 2});
    const std::string wide = lowered(text, {checked<lower_explicit_io<>>});
    CHECK_CONTAINS(wide, "u64 = load_memory PhysicalStorageBuffer, 0, %0, 16, 0");
    check_words(wide, request, buffer(0), {0, 6});

    request = with_buffers({{0, 0}, {buffer_address32(0) + 4, 0, 5, 6}});
    request.push_constants = bytes_of({buffer_address32(1), 0});
    const std::string narrow = lowered(text, {checked<lower_explicit_io<narrow_addresses>>});
    CHECK(words_of(buffer(0)(outcome_of(narrow, request))) == word_list{0, 6});
    CHECK_CONTAINS(writing_error(narrow), "SPIR-V cannot express 32-bit global addresses");
}

TEST_CASE("copies of one placed variable get memory of their own") {
    const std::string text = compute(R"(
        type_layout Private, u32, 4, 4, 0
        memory_size Private, 4
        function @main() {
            %a: ptr<Function, u32> = variable 1u [placed(0, 0)]
            %b: ptr<Function, u32> = variable 2u [placed(0, 0)]
            %first = access_chain @data, 0u, 0u
            copy_memory %first, %a
            %second = access_chain @data, 0u, 1u
            copy_memory %second, %b
        })");
    check_formats(text, with_buffers({{0, 0}}), 0, {1, 2});
}

TEST_CASE("the optimiser keeps lowered loads and stores in order") {
    const std::string text = compute(R"(
        function @main() {
            %b: u32 = buffer_index @data, 0u
            %p = access_chain @data, 0u, 0u
            store %p, 1u
            %x: u32 = load_memory StorageBuffer, %b, 0u, 4, 0
            store %p, 2u
            %y: u32 = load_memory StorageBuffer, %b, 0u, 4, 0
            store_memory StorageBuffer, %b, 0u, 4, 0, 4u
            %z = load %p
            %unused: u32 = load_volatile StorageBuffer, %b, 0u, 4, 1
            %v: u32x3 = construct %x, %y, %z
            store_memory StorageBuffer, %b, 4u, 4, 0, %v
        })");
    std::string after;
    with_module(text, [&](ir_module& ir) {
        speed_pipeline::run(ir);
        after = to_text(ir);
    });
    CHECK_CONTAINS(after, "load_volatile");
    check_words(after, with_buffers({word_list(4)}), buffer(0), {4, 1, 2, 4});
}

TEST_CASE("the validator and the interpreter reject lowered code that is wrong") {
    const auto module_with = [](const char* line) {
        return compute(std::string("function @main() {\n%b: u32 = buffer_index @data, 0u\n%r: u32 = register 2\n") +
                       line + "\n}");
    };
    const auto error_of = [&](const char* line) {
        return message_of(try_with_module(module_with(line), [](ir_module&) {}));
    };
    CHECK_CONTAINS(error_of("store_memory Uniform, %b, 0u, 4, 0, 1u"), "it writes constant memory");
    CHECK_CONTAINS(error_of("store_memory Workgroup, %b, 0u, 4, 0, 1u"), "does not suit its address space");
    CHECK_CONTAINS(error_of("store_memory StorageBuffer, %b, 0u, 3, 0, 1u"), "its alignment");
    CHECK_CONTAINS(error_of("%x: u32 = atomic_memory StorageBuffer, %b, 0u, 4, 0, FAdd, 1u, 0u, 1u"), "do not suit");
    CHECK_CONTAINS(error_of("store_register %r, 1u"), "it must have an index");
    CHECK_CONTAINS(error_of("store_register %b, 1u"), "is not a register");
    CHECK_CONTAINS(error_of("store_output @data, 0, 0, 0u, 1u, 1"), "not a variable of its storage class");
    const auto run_error = [&](const char* line) {
        std::string message;
        with_module(module_with(line), [&](const ir_module& ir) {
            message = message_of(interpret(ir, with_buffers({{0, 0}})));
        });
        return message;
    };
    CHECK_CONTAINS(run_error("store_memory StorageBuffer, %b, 4u, 8, 0, 1u"), "lacks the alignment");
    CHECK_CONTAINS(run_error("store_memory StorageBuffer, %b, 8u, 4, 0, 1u"), "out of bounds");
    CHECK_CONTAINS(run_error("store_register %r, 1u, 2u"), "out of bounds");
}

} // namespace shaderkit::test
