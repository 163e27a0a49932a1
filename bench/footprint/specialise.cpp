#include "io.hpp"

#include <shaderkit/prepared.hpp>

int main() {
    shaderkit::workspace scratch;
    const auto optimised = shaderkit::compile(scratch, read_input());
    if (!optimised) return 1;
    const auto prepared = shaderkit::prepared_shader::prepare(scratch, *optimised);
    if (!prepared) return 1;
#ifdef WITH_NAMED_PASSES
    const auto loaded = shaderkit::prepared_shader::load(prepared->save());
#else
    const auto loaded = shaderkit::prepared_shader::load(prepared->save(), {}, nullptr);
#endif
    if (!loaded) return 1;
    const auto variant = loaded->specialize(scratch, {{}, true});
    if (!variant) return 1;
    write_output(*variant);
}
