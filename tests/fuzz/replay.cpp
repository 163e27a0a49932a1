// Stands in for libFuzzer with any compiler: runs a target once on each file, or each file of a folder.
#include "fuzz_target.hpp"

#include <iostream>

std::size_t LLVMFuzzerMutate(std::uint8_t*, std::size_t size, std::size_t) { return size; }

int main(int argc, char** argv) {
    namespace fs = std::filesystem;
    try {
        std::vector<fs::path> files;
        for (const fs::path given : std::span(argv + 1, argv + argc)) {
            if (is_directory(given))
                files.insert(files.end(), fs::directory_iterator(given), {});
            else
                files.push_back(given);
        }
        if (files.empty()) throw std::runtime_error("there are no inputs");
        for (const fs::path& file : files) {
            std::cerr << file.string() << '\n';
            const std::vector<std::byte> input = shaderkit::test::read_file(file);
            LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
        }
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
