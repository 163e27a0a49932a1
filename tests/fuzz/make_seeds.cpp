// Usage: make_seeds OUT FOLDER... Turns the folders' small modules into first inputs for each target, in OUT/TARGET.
#include "cache_folder.hpp"

#include <shaderkit/prepared.hpp>
#include <shaderkit/shaderkit.hpp>

#include <iostream>

namespace shaderkit::test {
namespace {

namespace fs = std::filesystem;

class seed_writer {
public:
    explicit seed_writer(fs::path folder) : folder_(std::move(folder)) {}

    void add(const module_file& module) {
        constexpr std::size_t most_words = 3000; // Larger ones are slow, and reach little more.
        if (module.code.size() > most_words) return;
        ++count_;
        write_file(path_for("spirv"), std::as_bytes(std::span(module.code)));
        options settings;
        settings.level = count_ % 2 ? opt_level::none : opt_level::size;
        if (const auto printed = compile_to_ir(scratch_, module.code, settings))
            write_file(path_for("text"), std::as_bytes(std::span(*printed)));

        // The stages of one pipeline are neighbours in name order.
        const link_stage pair[] = {{previous_}, {module.code}};
        auto shader = prepared_shader::prepare(scratch_, pair, {settings, false, {}});
        if (!shader) shader = prepared_shader::prepare(scratch_, module.code, settings);
        previous_ = module.code;
        if (!shader) return;
        write_file(path_for("prepared"), shader->save());
        if (const auto stages = shader->specialize_stages(scratch_, {})) {
            cache_.store({stages->begin(), stages->end()});
            copy_file(cache_.entry_file(), path_for("cache"), fs::copy_options::overwrite_existing);
        }
    }

private:
    fs::path path_for(const char* target) const {
        create_directories(folder_ / target);
        return folder_ / target / ("seed-" + std::to_string(count_));
    }

    fs::path folder_;
    workspace scratch_;
    cache_folder cache_;
    words previous_;
    std::size_t count_ = 0;
};

} // namespace
} // namespace shaderkit::test

int main(int argc, char** argv) {
    try {
        if (argc < 3) throw std::runtime_error("usage: make_seeds OUT FOLDER...");
        shaderkit::test::seed_writer seeds(argv[1]);
        for (const char* folder : std::span(argv + 2, argv + argc))
            for (const auto& module : shaderkit::test::load_modules(folder)) seeds.add(module);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
