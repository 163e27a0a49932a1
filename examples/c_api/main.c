/* Prepares a vertex and a fragment shader, prints their pipeline layout, and makes variants of them through a cache.
 *
 *     glslangValidator -V examples/shaders/lit.vert -o lit.vert.spv
 *     glslangValidator -V examples/shaders/lit.frag -o lit.frag.spv
 *     c_example lit.vert.spv lit.frag.spv */
#include <shaderkit/shaderkit.h>

#include <stdio.h>
#include <stdlib.h>

static void check(shaderkit_context* context, shaderkit_status status) {
    if (status == SHADERKIT_OK) return;
    fprintf(stderr, "error: %s\n", shaderkit_error_message(context));
    exit(1);
}

static shaderkit_module read_module(const char* path) {
    FILE* file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    uint32_t* words = size > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size) : NULL;
    if (!words) {
        fprintf(stderr, "error: cannot read %s\n", path);
        exit(1);
    }
    const shaderkit_module module = {.words = words, .word_count = fread(words, 4, (size_t)size / 4, file)};
    fclose(file);
    return module;
}

static void print_layout(shaderkit_context* context, const shaderkit_module stages[2]) {
    shaderkit_layout layout;
    check(context, shaderkit_reflect_layout(context, stages, 2, &layout));
    for (size_t i = 0; i < layout.binding_count; ++i) {
        const shaderkit_layout_binding* each = &layout.bindings[i];
        printf("set %u, binding %u: %s, VkDescriptorType %u\n", each->set, each->binding, each->name, each->kind);
    }
}

static void print_variant(shaderkit_context* context, const shaderkit_shader* shader, bool normal_map) {
    const shaderkit_spec specs[] = {
        {.name = "use_normal_map", .kind = SHADERKIT_VALUE_BOOL, .value.boolean = normal_map},
        {.name = "use_skinning", .value.text = "false"}};
    const shaderkit_variant variant = {specs, 2, /*freeze=*/true};
    shaderkit_output outputs[2];

    /* `words` and `size` are what vkCreateShaderModule takes. */
    check(context, shaderkit_specialize(context, shader, &variant, NULL, outputs, 2));
    printf("normal map %d: %zu + %zu bytes of SPIR-V", normal_map, outputs[0].size, outputs[1].size);

    const shaderkit_target web = {.language = SHADERKIT_ESSL, .glsl.webgl = true};
    check(context, shaderkit_specialize(context, shader, &variant, &web, outputs, 2));
    printf(", %zu + %zu of %.15s\n", outputs[0].size, outputs[1].size, outputs[1].text);
}

int main(int argc, char** argv) {
    if (argc != 3) {
        fputs("usage: c_example VERTEX.spv FRAGMENT.spv\n", stderr);
        return 2;
    }
    const shaderkit_module stages[2] = {read_module(argv[1]), read_module(argv[2])};
    shaderkit_context* context = shaderkit_context_create(NULL);
    print_layout(context, stages);

    shaderkit_cache* cache;
    check(context, shaderkit_cache_create(context, NULL, &cache));
    shaderkit_context_use_cache(context, cache);

    shaderkit_shader* shader;
    const shaderkit_options options = {.strip = true, .strip_unused = true};
    check(context, shaderkit_prepare(context, stages, 2, &options, &shader));
    for (int i = 0; i < 3; ++i) print_variant(context, shader, i == 1);

    const shaderkit_cache_counts counts = shaderkit_cache_statistics(cache);
    printf("%d compiled, %d from the cache\n", (int)counts.compiles, (int)counts.hits);

    shaderkit_shader_destroy(shader);
    shaderkit_cache_destroy(cache);
    shaderkit_context_destroy(context);
    for (int i = 0; i < 2; ++i) free((void*)stages[i].words);
    return 0;
}
