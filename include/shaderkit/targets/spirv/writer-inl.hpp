#pragma once

#include <shaderkit/targets/spirv/writer.hpp>

namespace shaderkit {

SHADERKIT_API std::span<const u32> write_spirv(ir_module& source, const write_options& options) {
    spv::raise_lowered(source);
    return source.home().with_scratch([&] { return spv::module_writer(source, options).write(); });
}

} // namespace shaderkit
