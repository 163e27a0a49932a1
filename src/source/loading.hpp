// What the tool and the cook need of source input, beyond source.hpp.
#pragma once

#include "source_files.hpp"

#include <algorithm>

namespace shaderkit::source {

/// In the order of `stage_mask`'s bits.
inline constexpr const char* stage_extensions[] = {"vert", "tesc", "tese",  "geom",  "frag",  "comp", "task",
                                                   "mesh", "rgen", "rahit", "rchit", "rmiss", "rint", "rcall"};

template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        visit(text.substr(start, end - start));
    }
}

/// From "fragment" or "frag"; `none` for any other word.
stage_mask stage_named(std::string_view word);

/// Why this cannot be a line of the preamble; empty if it can.
std::string check_macro(const macro_definition& macro);

/// As `load_shader`, with `open` in the place of `settings.read`.
result<loaded_shader> load(const std::string& path, const source_options& settings, const file_opener& open);

/// Equal for two inputs only if `load` gives them the same SPIR-V. It takes no more than preprocessing, and is
/// nothing if that fails.
std::optional<std::string> essence_of(const std::string& path, const source_options& settings, const file_opener& open);

} // namespace shaderkit::source
