// The options of `-t msl`. docs/msl.md describes them.
#include "target_arguments.hpp"

namespace shaderkit::cli {
namespace {

std::optional<binding_remap> read_sampler_remap(const std::string& text) {
    if (const auto n = numbers_in(text, "N.N=N")) return binding_remap{{(*n)[0], (*n)[1]}, {(*n)[0], (*n)[2]}};
    return {};
}

std::optional<metal_argument_buffer> read_argument_buffer(const std::string& text) {
    if (const auto n = numbers_in(text, "N=N")) return metal_argument_buffer{(*n)[0], (*n)[1]};
    return {};
}

std::optional<metal_argument> read_argument(const std::string& text) {
    for (const auto& [word, kind] :
         {std::pair("buffer", metal_resource::buffer), std::pair("texture", metal_resource::texture),
          std::pair("sampler", metal_resource::sampler)}) {
        const std::string form = std::string("N.N=") + word + ":N";
        if (const auto n = numbers_in(text, form)) return metal_argument{{(*n)[0], (*n)[1]}, kind, (*n)[2]};
        if (const auto n = numbers_in(text, form + ":N"))
            return metal_argument{{(*n)[0], (*n)[1]}, kind, (*n)[2], (*n)[3]};
    }
    return {};
}

} // namespace

void add_flags(flag_group& group, msl_options& language) {
    group.add_choice("--msl-version", language.version,
                     {{"2.1", 210}, {"2.2", 220}, {"2.3", 230}, {"2.4", 240}, {"3.0", 300}, {"3.1", 310}, {"3.2", 320}},
                     "Use nothing newer (default: whatever the shader needs)");
    group.add_switch("--ios", language.ios, "Write for iOS instead of macOS");
    group.add_list("--bind-sampler", language.sampler_bindings, "SET.BINDING=SLOT",
                   "Move a sampler, but not its texture", read_sampler_remap);
    group.add_list("--argument-buffer", language.argument_buffers, "SET=SLOT", "Gather a set in an argument buffer",
                   read_argument_buffer);
    group.add_list("--argument", language.arguments, "SET.BINDING=buffer|texture|sampler:ID[:COUNT]",
                   "Give an entry of an argument buffer's layout", read_argument);
    group.add_switch("--device-argument-buffers", language.device_argument_buffers,
                     "Put argument buffers in device memory");
    group.add_number("--sizes-buffer", language.sizes_buffer, "The buffer slot of sk_buffer_sizes (default: 25)");
    group.add_switch("--no-point-size", language.point_size, "Leave out the point size", false);
    group.add_switch("--widen-varyings", language.widen_varyings, "Give each varying location four lanes");
}

} // namespace shaderkit::cli
