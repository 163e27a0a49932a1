// What the measured programs share: SPIR-V from standard input, and bytes to standard output.
#pragma once

#include <cstdint>
#include <cstdio>
#include <vector>

inline std::vector<std::uint32_t> read_input() {
    std::vector<std::uint32_t> words;
    for (std::uint32_t word = 0; std::fread(&word, sizeof word, 1, stdin) == 1;) words.push_back(word);
    return words;
}

template <class Items>
void write_output(const Items& items) {
    std::fwrite(items.data(), sizeof items[0], items.size(), stdout);
}
