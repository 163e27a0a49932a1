// Optimises the SPIR-V on standard input to standard output. Both translation units include the library.
#include "cook.hpp"

#include <cstdio>

int main() {
    std::vector<std::uint32_t> spirv;
    for (std::uint32_t word = 0; std::fread(&word, sizeof word, 1, stdin) == 1;) spirv.push_back(word);
    shaderkit::workspace scratch;
    const auto cooked = cook(scratch, spirv);
    if (!cooked) {
        std::fputs(cooked.error().message().c_str(), stderr);
        return 1;
    }
    std::fwrite(cooked->data(), sizeof(std::uint32_t), cooked->size(), stdout);
}
