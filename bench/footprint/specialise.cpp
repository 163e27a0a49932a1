#include "io.hpp"

#include <shaderkit/prepared.hpp>

int main() {
    shaderkit::workspace scratch;
    const auto optimised = shaderkit::compile(scratch, read_input());
    if (!optimised) return 1;
    auto shader = shaderkit::prepared_shader::prepare(scratch, *optimised);
#ifdef LOAD_WITH_PASSES
    if (shader) shader = shaderkit::prepared_shader::load(shader->save(), {}, LOAD_WITH_PASSES);
#endif
    if (!shader) return 1;
    const auto variant = shader->specialize(scratch, {{}, true});
    if (!variant) return 1;
    write_output(*variant);
}
