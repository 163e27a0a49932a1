#pragma once

#include <cstddef>
#include <cstdint>

/// Input past any of these is refused with error_code::limit_exceeded.
namespace shaderkit::limits {

inline constexpr std::size_t module_bytes = std::size_t{256} << 20;
inline constexpr std::uint32_t id_bound = 4'194'303;
inline constexpr std::uint32_t control_nesting = 1'023;
inline constexpr std::uint32_t type_nesting = 255;
inline constexpr std::uint32_t instruction_words = 65'535;

} // namespace shaderkit::limits
