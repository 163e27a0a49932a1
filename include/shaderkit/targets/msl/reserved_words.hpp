#pragma once

#include <shaderkit/targets/text/identifier_table.hpp>

namespace shaderkit::msl_text {

/// C++14's and Metal's keywords, and the macros of Metal's headers that fit no pattern.
inline constexpr text::word_set<512> keywords(
    "alignas alignof and and_eq asm auto bitand bitor break case catch char16_t char32_t class compl const const_cast "
    "constexpr continue decltype default delete do dynamic_cast else enum explicit export extern false for friend goto "
    "if inline mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast return signed sizeof static static_assert static_cast struct switch template this thread_local "
    "throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq "
    "char8_t concept consteval constinit co_await co_return co_yield requires restrict defined "
    "kernel vertex fragment device constant thread threadgroup threadgroup_imageblock object_data ray_data coherent "
    "metal main assert as_type is_function_constant_defined offsetof sampler array size_t ptrdiff_t "
    "NULL NAN INFINITY MAXFLOAT MAXHALF MAXBFLOAT HUGE_VAL HUGE_VALF HUGE_VALH HUGE_VALBF CHAR_BIT CHAR_MAX CHAR_MIN "
    "SCHAR_MAX SCHAR_MIN UCHAR_MAX SHRT_MAX SHRT_MIN USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX "
    "FP_ILOGB0 FP_ILOGBNAN TARGET_OS_SIMULATOR ");

/// What `using namespace metal` brings in, but for the families that `is_reserved` knows by their start.
inline constexpr text::word_set<1024> library_names(
    "abs absdiff acos acosh addsat all any asin asinh atan atan2 atanh ceil clamp clz copysign cos cosh cospi cross "
    "ctz "
    "determinant dfdx dfdy discard_fragment distance distance_squared divide dot exp exp10 exp2 extract_bits fabs "
    "faceforward fdim floor fma fmax fmax3 fmedian3 fmin fmin3 fmod fract frexp fwidth hadd ilogb insert_bits isfinite "
    "isinf isnan isnormal isordered isunordered ldexp length length_squared log log10 log2 mad24 madhi madsat max max3 "
    "median3 min min3 mix modf mul24 mulhi nextafter normalize popcount pow powr reflect refract reverse_bits rhadd "
    "rint rotate round rsqrt saturate select sign signbit sin sincos sinh sinpi smoothstep sqrt step subsat tan tanh "
    "tanpi transpose trunc get_num_samples get_sample_position is_null_texture threadgroup_barrier mem_flags "
    "fast precise raytracing access array_ref make_array_ref bias level component gradient2d gradient3d gradientcube "
    "min_lod_clamp atomic vec matrix interpolant interpolation mesh mesh_grid_properties topology sparse_color os_log "
    "os_log_default numeric_limits ");

/// Names of the library that the text never uses. A local may hide them, but a global would be ambiguous.
inline constexpr text::word_set<256> unused_library_names(
    "address border_color compare_func coord filter mag_filter min_filter mip_filter s_address t_address r_address "
    "lod_clamp max_anisotropy reduction imageblock imageblock_slice imageblock_layout_explicit "
    "imageblock_layout_implicit patch_control_point uniform make_uniform command_buffer render_command compute_command "
    "render_pipeline_state compute_pipeline_state primitive_type cull_mode winding depth_clip_mode triangle_fill_mode "
    "visible_function_table rasterization_rate_map_data rasterization_rate_map_decoder conditional enable_if "
    "integral_constant bool_constant true_type false_type is_same is_integral is_signed is_unsigned is_floating_point "
    "is_scalar is_vector is_array is_const is_pointer is_enum is_class is_empty is_void extent rank decay declval "
    "conjunction disjunction negation make_signed make_unsigned r8unorm r8snorm r16unorm r16snorm rg8unorm rg8snorm "
    "rg16unorm rg16snorm rgba8unorm rgba8snorm rgba16unorm rgba16snorm srgba8unorm rgb10a2 rg11b10f rgb9e5 simd ");

inline constexpr text::word_set<32>
    scalar_names("bool char uchar short ushort int uint long ulong half bfloat float double ");

/// A scalar's name, with the size of a vector or matrix if any.
constexpr bool is_numeric_type(std::string_view word) {
    if (word.ends_with("_t")) return word.starts_with("int") || word.starts_with("uint");
    std::string_view stem = word;
    while (!stem.empty() && (text::is_digit(stem.back()) || stem.back() == 'x')) stem.remove_suffix(1);
    if (stem.size() < 3 || stem.size() > 6) return false;
    return scalar_names.contains(text::hashed_word(stem));
}

inline constexpr std::string_view macro_families[] = {"M_",    "FLT_",   "HALF_",         "DBL_",
                                                      "BFLT_", "METAL_", "SPEC_CONSTANT_"};
inline constexpr std::string_view library_families[] = {
    "atomic_",   "simd_",     "simdgroup_", "quad_",       "memory_",        "thread_scope", "pack_",    "unpack_",
    "texture1d", "texture2d", "texture3d",  "texturecube", "texture_buffer", "depth2d",      "depthcube"};

constexpr bool starts_with_any(std::string_view word, std::span<const std::string_view> starts) {
    return std::any_of(starts.begin(), starts.end(),
                       [&](std::string_view start) { return word[0] == start[0] && word.starts_with(start); });
}

/// What not even a member may be called.
inline bool is_keyword(const text::hashed_word& word) {
    const std::string_view name = word.text;
    if (name[0] == '_') return name.size() > 1 && name[1] >= 'A' && name[1] <= 'Z';
    if (keywords.contains(word)) return true;
    if (name[0] <= 'Z') return starts_with_any(name, macro_families);
    return is_numeric_type(name) || name.starts_with("packed_");
}

inline bool is_reserved(const text::hashed_word& word) {
    return is_keyword(word) || library_names.contains(word) || starts_with_any(word.text, library_families);
}

} // namespace shaderkit::msl_text
