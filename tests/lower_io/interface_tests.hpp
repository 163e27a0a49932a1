#pragma once

#include "lowered_run.hpp"

namespace shaderkit::test {

TEST_CASE("locations are dense, shared by components, and in the caller's units") {
    const std::string text = shader("Vertex", ", @a, @b, @c, @d, @id, @position", R"(
        @d: ptr<Input, f32> = variable [Location(9)]
        @a: ptr<Input, array<f32x2, 2u>> = variable [Location(2)]
        @b: ptr<Input, f32> = variable [Location(3), Component(3)]
        @c: ptr<Input, f64x3> = variable [Location(5)]
        @id: ptr<Input, i32> = variable [BuiltIn(VertexIndex)]
        @position: ptr<Output, f32x4> = variable [BuiltIn(Position)]
        function @main() { })");
    const std::string slots = lowered(text, {checked<assign_locations<>>});
    CHECK_CONTAINS(slots, "[placed(0, 0), Location(2)]");
    CHECK_CONTAINS(slots, "[placed(1, 0), Location(3), Component(3)]");
    CHECK_CONTAINS(slots, "[placed(2, 0), Location(5)]");
    CHECK_CONTAINS(slots, "[placed(4, 0), Location(9)]");
    CHECK_CONTAINS(slots, "[placed(0, 0), BuiltIn(Position)]");
    CHECK_CONTAINS(slots, "[BuiltIn(VertexIndex)]");
    CHECK_CONTAINS(lowered(text, {checked<assign_locations<size_in_components>>}), "[placed(16, 0), Location(9)]");
    check_left_alone(text, checked<lower_io<>>);
}

TEST_CASE("64-bit access splits across slots, at component 2 and for single lanes") {
    const std::string text = shader("Vertex", ", @wide, @high, @pick, @out, @lanes, @tail", R"(
        @wide: ptr<Input, array<f64x3, 2u>> = variable [Location(0)]
        @high: ptr<Input, f64> = variable [Location(4), Component(2)]
        @pick: ptr<Input, u32> = variable [Location(4)]
        @out: ptr<Output, f64x3> = variable [Location(0)]
        @lanes: ptr<Output, f64x4> = variable [Location(2)]
        @tail: ptr<Output, f64> = variable [Location(4), Component(2)]
        function @main() {
            %i = load @pick
            %p = access_chain @wide, %i
            %v = load %p
            store @out, %v
            %h = load @high
            %last = access_chain @lanes, 3u
            store %last, %h
            %q = access_chain @wide, 0u, 2u
            %z = load %q
            %picked = access_chain @lanes, %i
            store %picked, %z
            %r = access_chain @wide, %i, %i
            %y = load %r
            store @tail, %y
        })");
    run_request request;
    request.inputs = {
        {{false, 0}, bytes_of(counting(12))}, {{false, 4, 2}, bytes_of({7, 8})}, {{false, 4}, bytes_of({1})}};
    const std::string split = lowered(text, {checked<assign_locations<>>, checked<lower_io<split_64bit_io>>});
    CHECK_CONTAINS(split, "u32x4 = load_input @wide, 0, 0, %");
    CHECK_CONTAINS(split, "u32x2 = load_input @wide, 1, 0, %");
    CHECK_CONTAINS(split, "u32x2 = load_input @high, 4, 2, 0u");
    CHECK_CONTAINS(split, "store_output @lanes, 3, 2, 0u");
    CHECK_CONTAINS(split, "store_output @out, 1, 0, 0u");
    for (const std::string& each :
         {text, split, lowered(text, {checked<assign_locations<>>, checked<lower_io<>>}),
          lowered(text, {checked<assign_locations<size_in_components>>, checked<lower_io<split_64bit_io>>},
                  default_settings)}) {
        check_words(each, request, output(0), {106, 107, 108, 109, 110, 111});
        check_words(each, request, output(2), {unset, unset, 104, 105, unset, unset, 7, 8});
        check_words(each, request, output(4, 2), {108, 109});
    }
}

TEST_CASE("a write mask leaves the other lanes alone") {
    const std::string text = shader("Vertex", ", @a, @b", R"(
        @a: ptr<Output, u32x4> = variable [Location(0), placed(0, 0)]
        @b: ptr<Output, f64x2> = variable [Location(1), placed(1, 0)]
        type_layout Output, u32x4, 1, 1, 0
        type_layout Output, f64x2, 1, 1, 0
        function @main() {
            store_output @a, 0, 1, 0u, u32x3(1u, 2u, 3u), 5
            store_output @b, 1, 0, 0u, u32x4(1u, 2u, 3u, 4u), 12
        })");
    check_words(text, {}, output(0), {unset, 1, unset, 3});
    check_words(text, {}, output(1), {unset, unset, 3, 4});
}

TEST_CASE("arrays of structs, matrices and copies keep their places") {
    const std::string text = shader("Vertex", ", @in, @pick, @out, @column", R"(
        @Item = type_struct { a: u32
            m: matrix<f32x2, 2> }
        @in: ptr<Input, array<@Item, 2u>> = variable [Location(1)]
        @pick: ptr<Input, i32> = variable [Location(0)]
        @out: ptr<Output, @Item> = variable [Location(0)]
        @column: ptr<Output, f32x2> = variable [Location(3)]
        function @main() {
            %i = load @pick
            %item = access_chain @in, %i
            copy_memory @out, %item
            %p = access_chain %item, 1u, %i
            copy_memory @column, %p
        })");
    run_request request;
    request.inputs = {{{false, 1}, bytes_of(counting(10))}, {{false, 0}, bytes_of({1})}};
    const std::string after = lowered(text, {checked<assign_locations<>>, checked<lower_io<>>});
    check_words(after, request, output(0), {105, 106, 107, 108, 109});
    check_words(after, request, output(3), {108, 109});
}

TEST_CASE("fragment inputs go through barycentrics unless they are flat") {
    const std::string text = shader("Fragment", ", @a, @b, @c, @flat, @out", R"(
        @a: ptr<Input, f32> = variable [Location(0)]
        @b: ptr<Input, f32> = variable [Location(1), Centroid, NoPerspective]
        @c: ptr<Input, f32> = variable [Location(2), Sample]
        @flat: ptr<Input, f32> = variable [Location(3), Flat]
        @out: ptr<Output, array<f32, 7u>> = variable [Location(0)]
        function @main() {
            %0 = load @a
            %1 = load @b
            %2 = load @c
            %3: f32 = interpolate_at_centroid @a
            %4: f32 = interpolate_at_sample @a, 2i
            %5: f32 = interpolate_at_offset @b, f32x2(0.25)
            %6: f32 = interpolate_at_centroid @flat
            %all: array<f32, 7u> = construct %0, %1, %2, %3, %4, %5, %6
            store @out, %all
        })");
    const std::string after = lowered(text, {checked<assign_locations<>>, checked<lower_io<>>});
    for (const char* part :
         {"barycentric_pixel Smooth", "barycentric_centroid NoPerspective", "barycentric_sample Smooth",
          "barycentric_centroid Smooth", "barycentric_at_sample Smooth, 2i",
          "barycentric_at_offset NoPerspective, f32x2(0.25)", "load_input @flat, 3, 0, 0u"})
        CHECK_CONTAINS(after, part);
    run_request request;
    for (u32 i = 0; i < 4; ++i) request.inputs[{false, i}] = bytes_of({i + 1});
    check_words(after, request, output(0), {1, 2, 3, 1, 1, 2, 4});

    std::string raised;
    with_module(after, [&](ir_module& ir) {
        spv::raise_lowered(ir);
        raised = to_text(ir);
    });
    for (const char* part :
         {"interpolate_at_centroid @a", "interpolate_at_sample @a, 2i", "interpolate_at_offset @b", "load @c"})
        CHECK_CONTAINS(raised, part);
    CHECK(count_of(raised, "interpolate_at") == 3);
}

TEST_CASE("per-vertex arrays name their vertex, and patch variables do not") {
    const std::string after = lowered(shader("TessellationControl", ", @in, @out, @patch, @id", R"(
        @in: ptr<Input, array<f32x4, 32u>> = variable [Location(0)]
        @out: ptr<Output, array<f32x4, 3u>> = variable [Location(0)]
        @patch: ptr<Output, array<f32x4, 2u>> = variable [Location(1), Patch]
        @id: ptr<Input, u32> = variable [BuiltIn(InvocationId)]
        function @main() {
            %id = load @id
            %from = access_chain @in, %id
            %v = load %from
            %to = access_chain @out, %id
            store %to, %v
            %first = access_chain @out, 0u
            %w = load %first
            %second = access_chain @patch, 1u
            store %second, %w
        })"),
                                      {checked<assign_locations<>>, checked<lower_io<>>});
    CHECK_CONTAINS(after, "%id: u32 = load @id");
    CHECK_CONTAINS(after, "load_per_vertex_input @in, 0, 0, 0u, %id");
    CHECK_CONTAINS(after, "store_per_vertex_output @out, 0, 0, 0u, %id, %");
    CHECK_CONTAINS(after, "load_per_vertex_output @out, 0, 0, 0u, 0u");
    CHECK_CONTAINS(after, "store_output @patch, 2, 0, 0u");
}

TEST_CASE("uniforms outside blocks are loaded by location, and samplers stay") {
    const std::string after = lowered(shader("Vertex", ", @out", R"(
        @tint: ptr<UniformConstant, array<f32, 2u>> = variable [Location(4)]
        @state: ptr<UniformConstant, sampler<>> = variable [Binding(0)]
        @out: ptr<Output, f32> = variable [Location(0)]
        function @main() {
            %p = access_chain @tint, 1u
            copy_memory @out, %p
        })"),
                                      {checked<assign_locations<>>, checked<lower_io<>>});
    CHECK_CONTAINS(after, "load_uniform @tint, 1, 0, 0u");
    CHECK_CONTAINS(after, "[Binding(0)]");
}

TEST_CASE("system values become operations, and one that changes is read each time") {
    const std::string text = shader("Fragment", ", @facing, @helper, @coord, @out", R"(
        @facing: ptr<Input, bool> = variable [BuiltIn(FrontFacing)]
        @helper: ptr<Input, bool> = variable [changing, BuiltIn(HelperInvocation)]
        @coord: ptr<Input, f32x4> = variable [BuiltIn(FragCoord)]
        @out: ptr<Output, f32> = variable [Location(0)]
        function @main() {
            %front = load @facing
            %was = load @helper
            if %was { demote_to_helper_invocation }
            %is = load @helper
            %lane = select %front, 2u, 1u
            %p = access_chain @coord, %lane
            %c = load %p
            %r = select %is, 0.0, %c
            store @out, %r
        })");
    const std::string after = lowered(text, {checked<lower_system_values>}, default_settings);
    CHECK_CONTAINS(after, "load_system_value @facing, FrontFacing");
    CHECK(count_of(after, "load_changing_system_value @helper, HelperInvocation") == 2);
    run_request request;
    request.inputs = {{interface_slot::built_in(spv::built_in::front_facing), bytes_of({1})},
                      {interface_slot::built_in(spv::built_in::frag_coord), bytes_of(counting(4))}};
    check_words(after, request, output(0), {102});
}

} // namespace shaderkit::test
