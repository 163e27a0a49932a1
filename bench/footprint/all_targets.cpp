#include "io.hpp"

#include <shaderkit/prepared.hpp>
#include <shaderkit/translate.hpp>

int main() {
    namespace sk = shaderkit;
    sk::workspace scratch;
    const auto prepared = sk::prepared_shader::prepare(scratch, read_input());
    if (!prepared) return 1;
    const auto variant = prepared->specialize(scratch, {{}, true});
    if (!variant) return 1;
    const sk::any_target targets[] = {sk::spirv_output(), sk::glsl_options(), sk::hlsl_options(), sk::msl_options(),
                                      sk::wgsl_options()};
    for (const sk::any_target& target : targets) {
        const auto shader = sk::translate(scratch, *variant, target);
        if (!shader) return 1;
        write_output(shader->text);
    }
}
