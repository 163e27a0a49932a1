// Compiles permutations of a vertex and fragment shader on demand, as a renderer would when it meets a new material.
//
//     glslangValidator -V examples/shaders/lit.vert -o lit.vert.spv
//     glslangValidator -V examples/shaders/lit.frag -o lit.frag.spv
//     permutations lit.vert.spv lit.frag.spv
#include <shaderkit/cache.hpp>

#include <chrono>
#include <cstdio>
#include <fstream>

namespace sk = shaderkit;

namespace {

struct material {
    const char* name;
    bool normal_map, alpha_test, skinned;
};

constexpr material scene[] = {
    {"stone", true, false, false}, {"leaves", false, true, false},   {"hero", true, false, true},
    {"brick", true, false, false}, {"plastic", false, false, false},
};

std::vector<std::uint32_t> read_words(const char* path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<std::uint32_t> words;
    for (std::uint32_t word = 0; file.read(reinterpret_cast<char*>(&word), sizeof word);) words.push_back(word);
    return words;
}

int report(const sk::error& failure) {
    std::fprintf(stderr, "error: %s\n", failure.message().c_str());
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fprintf(stderr, "usage: permutations VERTEX.spv FRAGMENT.spv\n");
        return 2;
    }
    const std::vector<std::uint32_t> vertex = read_words(argv[1]), fragment = read_words(argv[2]);

    // Once, at load time. A game would ship `shader->save()` and call `prepared_shader::load`.
    sk::workspace scratch;
    const sk::link_stage stages[] = {{vertex}, {fragment}};
    const sk::result<sk::prepared_shader> shader = sk::prepared_shader::prepare(scratch, stages);
    if (!shader) return report(shader.error());

    sk::shader_cache cache;
    for (const material& each : scene) {
        const sk::spec_value values[] = {
            {"use_normal_map", each.normal_map}, {"use_alpha_test", each.alpha_test}, {"use_skinning", each.skinned}};
        const auto start = std::chrono::steady_clock::now();
        const auto variant = cache.specialize(scratch, *shader, {values, true});
        const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
        if (!variant) return report(variant.error());

        const sk::cached_shader& compiled = **variant; // `stages[i]->words()` is what vkCreateShaderModule takes.
        std::printf("%-8s vertex %5zu bytes, fragment %5zu bytes, %6.1f us\n", each.name,
                    compiled.stages[0]->bytes().size(), compiled.stages[1]->bytes().size(), taken.count());
    }
    const sk::cache_statistics counts = cache.statistics();
    std::printf("%d compiled, %d from the cache\n", static_cast<int>(counts.compiles), static_cast<int>(counts.hits));
}
