// Times each call of the C interface beside the C++ call that it stands for, on the modules of some folders.
#include "module_set.hpp"
#include "timing.hpp"

#include <shaderkit/cache.hpp>
#include <shaderkit/reflect.hpp>
#include <shaderkit/shaderkit.h>
#include <shaderkit/translate.hpp>

#include <cstdio>

namespace sk = shaderkit;

namespace {

struct timing {
    const char* call;
    double cpp = 0, c = 0;
    unsigned count = 0;

    /// Adds the best of several turns at each. An input that both refuse is left out.
    template <class Cpp, class C>
    void add(Cpp in_cpp, C in_c) {
        const bool succeeds = bool(in_cpp());
        if (succeeds != (in_c() == SHADERKIT_OK)) {
            std::fprintf(stderr, "%s: only one of the two interfaces succeeded\n", call);
            std::exit(1);
        }
        if (!succeeds) return;
        double best_cpp = 1e9, best_c = 1e9;
        for (int turn = 0; turn < 7; ++turn) {
            best_cpp = std::min(best_cpp, bench::cpu_seconds([&] { return bool(in_cpp()); }));
            best_c = std::min(best_c, bench::cpu_seconds(in_c));
        }
        cpp += best_cpp;
        c += best_c;
        ++count;
    }
};

class comparison {
public:
    comparison() { shaderkit_cache_create(context_.get(), nullptr, &c_cache_); }
    comparison(const comparison&) = delete;
    ~comparison() { shaderkit_cache_destroy(c_cache_); }

    void add_module(bench::word_span words) {
        shaderkit_context* const context = context_.get();
        const shaderkit_module module{words.data(), words.size(), nullptr};
        shaderkit_target text{};
        text.language = SHADERKIT_GLSL;
        shaderkit_reflection reflected;
        spirv_.add([&] { return sk::compile(scratch_, words); },
                   [&] { return shaderkit_compile(context, &module, nullptr, nullptr, outputs_); });
        glsl_.add([&] { return sk::translate(scratch_, words, sk::glsl_options()); },
                  [&] { return shaderkit_compile(context, &module, nullptr, &text, outputs_); });
        reflect_.add([&] { return sk::reflect(scratch_, words); },
                     [&] { return shaderkit_reflect(context, &module, &reflected); });

        const auto prepared = sk::prepared_shader::prepare(scratch_, words);
        shaderkit_shader* shader = nullptr;
        if (!prepared || shaderkit_prepare(context, &module, 1, nullptr, &shader) != SHADERKIT_OK) return;
        const shaderkit_variant frozen{nullptr, 0, true};
        const auto specialize_in_c = [&] {
            return shaderkit_specialize(context, shader, &frozen, nullptr, outputs_, 1);
        };
        specialize_.add([&] { return prepared->specialize(scratch_, {{}, true}); }, specialize_in_c);
        shaderkit_context_use_cache(context, c_cache_);
        hit_.add([&] { return cache_.specialize(scratch_, *prepared, {{}, true}); }, specialize_in_c);
        shaderkit_context_use_cache(context, nullptr);
        shaderkit_shader_destroy(shader);
    }

    void add_pair(bench::word_span first, bench::word_span second) {
        const sk::link_stage stages[] = {{first}, {second}};
        const shaderkit_module modules[] = {{first.data(), first.size(), nullptr},
                                            {second.data(), second.size(), nullptr}};
        link_.add([&] { return sk::link(scratch_, stages); },
                  [&] { return shaderkit_link(context_.get(), modules, 2, nullptr, nullptr, outputs_); });
    }

    void print() const {
        std::puts("| Call | Inputs | C++, mean µs | C, mean µs |\n|---|---|---|---|");
        for (const timing& each : {spirv_, glsl_, link_, specialize_, hit_, reflect_})
            if (each.count)
                std::printf("| %s | %u | %.1f | %.1f |\n", each.call, each.count, each.cpp * 1e6 / each.count,
                            each.c * 1e6 / each.count);
    }

private:
    sk::workspace scratch_;
    sk::shader_cache cache_;
    std::unique_ptr<shaderkit_context, void (*)(shaderkit_context*)> context_{shaderkit_context_create(nullptr),
                                                                              shaderkit_context_destroy};
    shaderkit_cache* c_cache_ = nullptr;
    shaderkit_output outputs_[2]{};
    timing spirv_{"Compile to SPIR-V"}, glsl_{"Compile to GLSL"}, link_{"Link"}, specialize_{"Specialise"},
        hit_{"Cache hit"}, reflect_{"Reflect"};
};

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::fputs("usage: shaderkit_bench_c FOLDER...\n", stderr);
        return 2;
    }
    comparison timed;
    for (const char* folder : std::span(argv + 1, argv + argc)) {
        const std::optional<bench::module_set> set = bench::load_set(folder);
        if (!set) return 1;
        for (std::size_t i = 0; i < set->modules.size(); ++i) {
            const bench::module_file& each = set->modules[i];
            timed.add_module(each.words);
            // In name order, a vertex shader follows its fragment shader.
            if (i && each.name.ends_with(".vert.spv")) timed.add_pair(each.words, set->modules[i - 1].words);
        }
    }
    timed.print();
}
