// Prints a compute shader as C++.
//
//     spirv_to_cpp MODULE.spv [ID=VALUE...]
//
// Each ID=VALUE fixes a specialisation constant; the others keep their defaults.
#include "cpp_target.hpp"

#include <fstream>
#include <iostream>
#include <iterator>

int main(int argc, char** argv) {
    namespace sk = shaderkit;
    std::ifstream file(argc > 1 ? argv[1] : "", std::ios::binary);
    if (!file) {
        std::cerr << "usage: spirv_to_cpp MODULE.spv [ID=VALUE...]\n";
        return 2;
    }
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    std::vector<sk::u32> words(bytes.size() / 4);
    std::copy_n(bytes.data(), words.size() * 4, reinterpret_cast<char*>(words.data()));

    std::vector<sk::spec_value> specs;
    for (const std::string_view setting : std::span(argv + 2, argv + argc)) {
        const std::size_t equals = setting.find('=');
        specs.push_back({setting.substr(0, equals), equals == setting.npos ? "" : setting.substr(equals + 1)});
    }
    sk::read_options reading;
    reading.specs = specs;
    reading.freeze = true;

    sk::workspace scratch;
    const sk::result<std::string> source = cpp_backend::compiler::run(scratch, words, reading);
    if (!source) {
        std::cerr << "spirv_to_cpp: " << source.error().message() << '\n';
        return 1;
    }
    std::cout << *source;
    return 0;
}
