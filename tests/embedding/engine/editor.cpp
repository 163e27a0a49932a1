// Compiles GLSL at run time, and fails unless it gets SPIR-V or the library was built without glslang.
#include <shaderkit/source.hpp>

int main() {
    const auto shader = shaderkit::compile_source("#version 450\nvoid main() {}\n", "empty.comp");
    const bool compiled = shader && shader->spirv.at(0) == 0x07230203;
    return compiled == shaderkit::has_source_input() ? 0 : 1;
}
