#include "io.hpp"

#include <shaderkit/shaderkit.hpp>

int main() {
    shaderkit::workspace scratch;
    const auto optimised = shaderkit::compile(scratch, read_input());
    if (!optimised) return 1;
    write_output(*optimised);
}
