// The JSON file that lists the variants for `shaderkit specialize`.
#pragma once

#include <shaderkit/result.hpp>

#include <vector>

namespace shaderkit::cli {

struct named_variant {
    std::string name;
    /// Each constant with its value, as `--spec` would give them.
    std::vector<std::pair<std::string, std::string>> values;
};

result<std::vector<named_variant>> read_variants(const std::string& file);

} // namespace shaderkit::cli
