#include "fuzz_target.hpp"

using namespace shaderkit::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_module(words_of(bytes_at(data, size)));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    dice random(seed);
    const words changed = mutated_module(words_of(bytes_at(data, size)), random);
    return replace_input(std::as_bytes(std::span(changed)), data, size, room);
}
