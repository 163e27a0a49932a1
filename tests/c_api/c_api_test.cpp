// The C interface against the C++ calls that it stands for.
#include "permute/samples.hpp"

#include <shaderkit/reflect.hpp>
#include <shaderkit/shaderkit.h>
#include <shaderkit/translate.hpp>
#include <shaderkit/version.hpp>

#include <filesystem>

namespace shaderkit::test {
namespace {

words words_of(const shaderkit_output& output) { return {output.words, output.words + output.size / 4}; }

void check_equal(const shaderkit_output& output, const text_shader& expected) {
    CHECK(output.words == nullptr);
    CHECK(output.text == expected.text);
    CHECK(output.size == expected.text.size());
    CHECK(output.entry_name == expected.entry_name);
    REQUIRE(output.slot_count == expected.slots.size());
    for (std::size_t i = 0; i < output.slot_count; ++i) {
        const shaderkit_slot& slot = output.slots[i];
        const final_slot& wanted = expected.slots[i];
        CHECK((slot.name == wanted.name && slot.source_name == wanted.source_name &&
               slot_kind(slot.kind) == wanted.kind));
        CHECK(binding_point{slot.source.set, slot.source.binding} == wanted.source);
        CHECK(binding_point{slot.slot.set, slot.slot.binding} == wanted.slot);
        CHECK((slot.location == wanted.location && slot.component == wanted.component));
    }
}

shaderkit_spec switched(const char* name, bool on) {
    shaderkit_spec spec{};
    spec.name = name;
    spec.kind = SHADERKIT_VALUE_BOOL;
    spec.value.boolean = on;
    return spec;
}

struct fixture {
    fixture() = default;
    fixture(const fixture&) = delete;
    ~fixture() {
        shaderkit_shader_destroy(shader);
        shaderkit_cache_destroy(cache);
        shaderkit_context_destroy(context);
    }

    void succeeds(shaderkit_status status) const {
        REQUIRE(std::string(shaderkit_error_message(context)) == "");
        REQUIRE(status == SHADERKIT_OK);
    }

    void fails(shaderkit_status status, shaderkit_status expected, const std::string& cause) const {
        const std::string message = shaderkit_error_message(context);
        CHECK(status == expected);
        CHECK_MESSAGE(message.find(cause) != message.npos, message);
    }

    void open_cache(const shaderkit_cache_options* settings = nullptr) {
        shaderkit_cache_destroy(cache);
        succeeds(shaderkit_cache_create(context, settings, &cache));
        shaderkit_context_use_cache(context, cache);
    }

    const words vertex = sample("lit.vert.spv"), fragment = sample("lit.frag.spv");
    const link_stage linked[2] = {{vertex}, {fragment}};
    const shaderkit_module stages[2] = {{vertex.data(), vertex.size(), nullptr},
                                        {fragment.data(), fragment.size(), nullptr}};
    workspace scratch;
    shaderkit_context* context = shaderkit_context_create(nullptr);
    shaderkit_shader* shader = nullptr;
    shaderkit_cache* cache = nullptr;
    shaderkit_options given{};
    shaderkit_target target{};
    shaderkit_output outputs[2]{};
};

TEST_CASE_FIXTURE(fixture, "options reach the compiler, and an output can be the next input") {
    CHECK(shaderkit_version() == version);
    succeeds(shaderkit_compile(context, &stages[1], nullptr, nullptr, outputs));
    CHECK(words_of(outputs[0]) == value_of(compile(scratch, fragment)));

    const shaderkit_module again{outputs[0].words, outputs[0].size / 4, "main"};
    const words once = words_of(outputs[0]);
    shaderkit_spec specs[] = {switched(nullptr, true),
                              {"material.metallic", SHADERKIT_VALUE_REAL, {}, 0},
                              {"light_count", SHADERKIT_VALUE_UINT, {}, 0},
                              {"emissive", SHADERKIT_VALUE_TEXT, {"1,0,0"}, 0}};
    specs[0].id = 3;
    specs[1].value.real = 0.25;
    specs[2].value.uint = 2;
    given = {
        SHADERKIT_LEVEL_SIZE, SHADERKIT_FLOATS_FAST, true, true, {specs, 4, true}, nullptr, false, false, nullptr, 0};
    const spec_value values[] = {{3, true}, {"material.metallic", 0.25}, {"light_count", 2u}, {"emissive", "1,0,0"}};
    options chosen{{true, "main", values, true}, opt_level::size, float_policy::fast, true, {}};
    succeeds(shaderkit_compile(context, &again, &given, nullptr, outputs));
    CHECK(words_of(outputs[0]) == value_of(compile(scratch, once, chosen)));

    chosen.passes = given.passes = "inline";
    succeeds(shaderkit_compile(context, &stages[1], &given, nullptr, outputs));
    CHECK(words_of(outputs[0]) == value_of(compile(scratch, fragment, chosen)));
}

TEST_CASE_FIXTURE(fixture, "every language gives the same text and slots, fresh or cached") {
    glsl_options es, vulkan;
    es.dialect = glsl_dialect::es;
    vulkan.dialect = glsl_dialect::vulkan;
    const std::pair<std::uint32_t, any_target> languages[] = {
        {SHADERKIT_GLSL, glsl_options()}, {SHADERKIT_ESSL, es},           {SHADERKIT_VULKAN_GLSL, vulkan},
        {SHADERKIT_HLSL, hlsl_options()}, {SHADERKIT_MSL, msl_options()}, {SHADERKIT_WGSL, wgsl_options()},
        {SHADERKIT_IR, ir_output()}};
    for (int round = 0; round < 3; ++round) {
        if (round == 1) open_cache();
        for (const auto& [language, expected] : languages) {
            target.language = language;
            succeeds(shaderkit_compile(context, &stages[1], nullptr, &target, outputs));
            check_equal(outputs[0], value_of(translate(scratch, fragment, expected)));
        }
    }
    CHECK(shaderkit_cache_statistics(cache).hits == std::size(languages));
}

TEST_CASE_FIXTURE(fixture, "a target's options reach the printer and the cache's key") {
    open_cache();
    target.language = SHADERKIT_GLSL;
    glsl_options language;
    const auto check = [&] {
        succeeds(shaderkit_compile(context, stages, nullptr, &target, outputs));
        check_equal(outputs[0], value_of(translate(scratch, vertex, language)));
    };
    const shaderkit_remap moved{{2, 0}, {0, 7}};
    const binding_remap remap{{2, 0}, {0, 7}};
    check();
    language.version = target.glsl.version = 430;
    check();
    language.flip_y = target.flip_y = true;
    check();
    language.push_constants_as_block = target.glsl.push_constants_as_block = true;
    check();
    language.depth = depth_range::to_minus_one_to_one;
    target.depth = SHADERKIT_DEPTH_TO_MINUS_ONE_TO_ONE;
    check();
    language.bindings = {&remap, 1};
    target.bindings = &moved;
    target.binding_count = 1;
    check();
    CHECK(shaderkit_cache_statistics(cache).hits == 0);
}

TEST_CASE_FIXTURE(fixture, "linking, with pins and to text") {
    open_cache();
    const shaderkit_spec flat = switched("use_normal_map", false);
    const spec_value value{"use_normal_map", false};
    link_options chosen;
    chosen.specs = {&value, 1};
    given.fixed = {&flat, 1, false};
    succeeds(shaderkit_link(context, stages, 2, &given, nullptr, outputs));
    const words unpinned = words_of(outputs[0]);
    CHECK(std::vector{unpinned, words_of(outputs[1])} == value_of(link(scratch, linked, chosen)).stages);

    const char* const pin = "world_tangent";
    const std::string_view pin_name = pin;
    chosen.pins = {&pin_name, 1};
    given.pins = &pin;
    given.pin_count = 1;
    const linked_pipeline pinned = value_of(link(scratch, linked, chosen));
    succeeds(shaderkit_link(context, stages, 2, &given, nullptr, outputs));
    CHECK(words_of(outputs[0]) == pinned.stages[0]);
    CHECK(words_of(outputs[0]) != unpinned);

    target.language = SHADERKIT_GLSL;
    succeeds(shaderkit_link(context, stages, 2, &given, &target, outputs));
    check_equal(outputs[1], value_of(translate_finished(scratch, pinned.stages[1], glsl_options())));

    target.language = SHADERKIT_ESSL;
    target.glsl.version = 310;
    given.pin_count = 0;
    succeeds(shaderkit_link(context, stages, 2, &given, &target, outputs));
}

TEST_CASE_FIXTURE(fixture, "only the last stage before the rasteriser is flipped") {
    const words first = sample("../c_api/point.vert.spv"), last = sample("../c_api/point.geom.spv");
    const shaderkit_module both[] = {{first.data(), first.size(), nullptr}, {last.data(), last.size(), nullptr}};
    target.language = SHADERKIT_GLSL;
    succeeds(shaderkit_link(context, both, 2, nullptr, &target, outputs));
    const std::string upright[] = {outputs[0].text, outputs[1].text};
    target.flip_y = true;
    succeeds(shaderkit_link(context, both, 2, nullptr, &target, outputs));
    CHECK(outputs[0].text == upright[0]);
    CHECK(outputs[1].text != upright[1]);
}

TEST_CASE_FIXTURE(fixture, "a prepared shader gives its variants, also after saving and from the disk") {
    const shaderkit_spec fog = switched("use_fog", true);
    const shaderkit_variant variant{&fog, 1, true};
    const spec_value value{"use_fog", true};
    const auto expected =
        value_of(value_of(prepared_shader::prepare(scratch, linked)).specialize_stages(scratch, {{&value, 1}, true}));
    succeeds(shaderkit_prepare(context, stages, 2, nullptr, &shader));
    CHECK(shaderkit_shader_stage_count(shader) == 2);
    fails(shaderkit_specialize(context, shader, &variant, nullptr, outputs, 1), SHADERKIT_INVALID_OPTION, "stages, 2");

    const void* bytes = nullptr;
    std::size_t size = 0;
    succeeds(shaderkit_shader_save(context, shader, &bytes, &size));
    shaderkit_shader_destroy(std::exchange(shader, nullptr));
    fails(shaderkit_shader_load(context, bytes, size - 1, &shader), SHADERKIT_INVALID_INPUT, "checksum");
    succeeds(shaderkit_shader_load(context, bytes, size, &shader));

    const char* const folder = BUILT_SHADERS "/c caché";
    std::filesystem::remove_all(folder);
    const shaderkit_cache_options on_disk{0, folder, 0};
    for (std::uint64_t run = 0; run < 2; ++run) {
        open_cache(&on_disk);
        succeeds(shaderkit_specialize(context, shader, &variant, nullptr, outputs, 2));
        CHECK(std::vector{words_of(outputs[0]), words_of(outputs[1])} == expected);
        CHECK(shaderkit_cache_statistics(cache).disk_hits == run);
    }
    CHECK(std::filesystem::remove_all(folder) == 2);
}

TEST_CASE_FIXTURE(fixture, "a vertex shader prepared alone keeps its outputs") {
    succeeds(shaderkit_prepare(context, stages, 1, nullptr, &shader));
    succeeds(shaderkit_specialize(context, shader, nullptr, nullptr, outputs, 1));
    CHECK(value_of(reflect(scratch, words_of(outputs[0]))).entry_points[0].outputs.size() ==
          value_of(reflect(scratch, vertex)).entry_points[0].outputs.size());
}

TEST_CASE_FIXTURE(fixture, "a shader with named passes loads unless they are left out") {
    options chosen;
    chosen.passes = "inline";
    const std::vector<std::byte> saved = value_of(prepared_shader::prepare(scratch, vertex, chosen)).save();
    succeeds(shaderkit_shader_load(context, saved.data(), saved.size(), &shader));
    succeeds(shaderkit_specialize(context, shader, nullptr, nullptr, outputs, 1));
    const auto without = prepared_shader::load(saved, {}, nullptr);
    REQUIRE(!without);
    CHECK(without.error().code() == error_code::unsupported);
}

TEST_CASE_FIXTURE(fixture, "reflection gives what the source declares") {
    shaderkit_reflection module;
    shaderkit_layout layout;
    succeeds(shaderkit_reflect(context, stages, &module));
    succeeds(shaderkit_reflect_layout(context, stages, 2, &layout));

    REQUIRE(module.entry_point_count == 1);
    CHECK((module.entry_points->stage == 1 && module.entry_points->input_count == 6));
    REQUIRE(module.spec_constant_count == 1);
    CHECK((module.spec_constants->name == std::string("use_skinning") && module.spec_constants->id == 4));
    REQUIRE(module.push_constant_count == 1);
    const shaderkit_struct& draw = module.structs[module.push_constants->type.structure];
    REQUIRE(draw.member_count == 3);
    CHECK((draw.members[0].type.columns == 4 && draw.members[0].matrix_stride == 16 && draw.members[0].size == 64));
    CHECK((draw.members[2].name == std::string("first_joint") && draw.members[2].offset == 80));
    CHECK(draw.members[2].type.base == SHADERKIT_TYPE_UINT);

    REQUIRE(module.resource_count == 2);
    const shaderkit_resource& joints = module.resources[module.resources[0].set != 2];
    CHECK((joints.kind == 7 && joints.binding == 0 && joints.read && !joints.written));
    const shaderkit_type& matrices = module.structs[joints.type.structure].members[0].type;
    REQUIRE(matrices.dimension_count == 1);
    CHECK((matrices.dimensions->size == 0 && matrices.dimensions->stride == 64));

    REQUIRE(layout.binding_count == 8);
    CHECK((layout.bindings[2].name == std::string("shadow_map") && layout.bindings[2].kind == 1));
    CHECK((layout.bindings[2].set == 0 && layout.bindings[2].binding == 2 && layout.bindings[2].stages == 16));
    CHECK((layout.push_constant_count == 1 && layout.push_constants->size == 84));
}

TEST_CASE_FIXTURE(fixture, "mistakes give a status and their cause, and leave the last output whole") {
    succeeds(shaderkit_compile(context, stages, nullptr, nullptr, outputs));
    const shaderkit_module cut{vertex.data(), vertex.size() - 1, nullptr}, no_words{nullptr, 5, nullptr};
    const shaderkit_module misnamed{vertex.data(), vertex.size(), "other"};
    const auto compile_with = [&](const shaderkit_module* module) {
        return shaderkit_compile(context, module, &given, &target, outputs);
    };
    fails(compile_with(&cut), SHADERKIT_INVALID_INPUT, "truncated");
    fails(compile_with(&misnamed), SHADERKIT_INVALID_OPTION, "other");
    fails(compile_with(&no_words), SHADERKIT_INVALID_OPTION, "`words` is NULL");
    fails(compile_with(nullptr), SHADERKIT_INVALID_OPTION, "the input is NULL");
    fails(shaderkit_compile(context, stages, nullptr, nullptr, nullptr), SHADERKIT_INVALID_OPTION,
          "the output is NULL");
    fails(shaderkit_link(context, stages, 0, nullptr, nullptr, outputs), SHADERKIT_INVALID_OPTION, "no stages");
    fails(shaderkit_specialize(context, nullptr, nullptr, nullptr, outputs, 1), SHADERKIT_INVALID_OPTION, "`shader`");
    fails(shaderkit_reflect(context, stages, nullptr), SHADERKIT_INVALID_OPTION, "the output is NULL");
    target.language = 99;
    fails(compile_with(stages), SHADERKIT_INVALID_OPTION, "`language` cannot be 99");
    given.fixed.spec_count = 1;
    fails(compile_with(stages), SHADERKIT_INVALID_OPTION, "`specs` is NULL");
    given.level = 3;
    fails(compile_with(stages), SHADERKIT_INVALID_OPTION, "`level` cannot be 3");
    CHECK(shaderkit_compile(nullptr, stages, nullptr, nullptr, outputs) == SHADERKIT_INVALID_OPTION);
    CHECK(words_of(outputs[0]) == value_of(compile(scratch, vertex)));
}

TEST_CASE_FIXTURE(fixture, "the caller's allocator is used, may fail, and gets everything back") {
    struct budget {
        std::size_t left = 0;
    } memory;
    shaderkit_allocator source{[](void* user, std::size_t bytes) -> void* {
                                   std::size_t& left = static_cast<budget*>(user)->left;
                                   if (bytes > left) return nullptr;
                                   left -= bytes;
                                   return std::malloc(bytes);
                               },
                               nullptr, &memory};
    CHECK(shaderkit_context_create(&source) == nullptr);
    source.release = [](void* user, void* block, std::size_t bytes) {
        static_cast<budget*>(user)->left += bytes;
        std::free(block);
    };
    shaderkit_context_destroy(std::exchange(context, shaderkit_context_create(&source)));
    fails(shaderkit_compile(context, stages, nullptr, nullptr, outputs), SHADERKIT_OUT_OF_MEMORY, "out of memory");
    memory.left = 1 << 24;
    succeeds(shaderkit_compile(context, stages, nullptr, nullptr, outputs));
    shaderkit_context_destroy(std::exchange(context, nullptr));
    CHECK(memory.left == 1 << 24);
}

} // namespace
} // namespace shaderkit::test
