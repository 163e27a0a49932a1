// link_modules on IR. The Python suites beside this file cover each rule through the tool.
#include "support/text_module.hpp"

#include <shaderkit/link/link_modules.hpp>

using namespace shaderkit;

namespace {

constexpr std::string_view vertex = R"(
capability Shader
memory_model Logical, GLSL450
entry_point Vertex, @main, "main", @a, @v, @copy, @unread
@a: ptr<Input, f32x4> = variable [Location(0)]
@v: ptr<Output, f32x4> = variable [Location(1)]
@copy: ptr<Output, f32> = variable [Location(2)]
@unread: ptr<Output, f32x4> = variable [Location(5)]
function @uncalled(%p: f32x4) {
    store @unread, %p
}
function @main() {
    %a = load @a
    %v = insert 2.0, %a, 1
    store @v, %v
    %x = extract %a, 0
    store @copy, %x
    store @unread, %a
}
)";

constexpr std::string_view fragment = R"(
capability Shader
memory_model Logical, GLSL450
entry_point Fragment, @main, "main", @v, @copy, @colour
execution_mode @main, OriginUpperLeft
@v: ptr<Input, f32x4> = variable [Location(1)]
@copy: ptr<Input, f32> = variable [Location(2)]
@colour: ptr<Output, f32x4> = variable [Location(0)]
function @main() {
    %v = load @v
    %copy = load @copy
    %c = insert %copy, %v, 3
    store @colour, %c
}
)";

/// Hands the two stages to `use`, fragment first.
template <class Use>
std::string with_stages(workspace& home, std::string_view first, Use&& use) {
    return test::message_of(home.attempt([&] {
        shader_module writer(home), reader(home);
        read_text(writer, first);
        read_text(reader, fragment);
        ir_module* const stages[] = {&reader, &writer};
        use(std::span(stages));
    }));
}

std::string edited_vertex(std::string_view old_part, std::string_view new_part) {
    std::string text(vertex);
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

} // namespace

TEST_CASE("linking reports its savings, leaves valid IR, and finds nothing the second time") {
    workspace home;
    link_savings first, second;
    const auto link_twice = [&](std::span<ir_module* const> stages) {
        first = link_modules(stages);
        for (ir_module* const each : stages) validate(*each);
        second = link_modules(stages);
    };
    REQUIRE(with_stages(home, vertex, link_twice) == "no error");
    CHECK(first.locations.before == 3);
    CHECK(first.locations.after == 1);
    CHECK(first.constants == 1);
    CHECK(first.duplicates == 1);
    CHECK(second.constants + second.duplicates == 0);
    CHECK(second.instructions.after == first.instructions.after);
}

TEST_CASE("interfaces that cannot be linked are refused by name") {
    workspace home;
    const auto refusal = [&](std::string_view old_part, std::string_view new_part) {
        return with_stages(home, edited_vertex(old_part, new_part), [](auto stages) { link_modules(stages); });
    };
    CHECK_CONTAINS(refusal(" [Location(5)]", ""), "vertex output 'unread' has no location");
    CHECK_CONTAINS(refusal("Location(5)", "Location(4000000000)"), "limit of 1024 locations");
    CHECK_CONTAINS(refusal("Location(5)", "Location(5), Component(9)"), "does not fit its location");
    CHECK_CONTAINS(refusal("@a:", "entry_point Vertex, @main, \"other\"\n@a:"), "2 entry points");
    CHECK_CONTAINS(refusal("Vertex", "MeshNV"), "NV task and mesh");
}
