#pragma once

#include <shaderkit/support/containers.hpp>
#include <shaderkit/targets/msl/msl_options.hpp>

namespace shaderkit::msl_text {

/// Something that MSL has from a version on.
struct feature {
    std::string_view name;
    u16 macos, ios;
};

namespace features {
inline constexpr feature base{"", 210, 210};
inline constexpr feature int64{"64-bit integers", 220, 220};
inline constexpr feature stored_int64{"64-bit integers and addresses in memory", 230, 230};
inline constexpr feature simd_groups{"SIMD-group functions", 210, 220};
inline constexpr feature simd_reductions{"SIMD-group reductions", 210, 230};
inline constexpr feature fragment_lanes{"SIMD-group built-ins in fragment functions", 220, 220};
inline constexpr feature helper_threads{"a test for helper invocations", 210, 230};
inline constexpr feature primitive_id{"the primitive's id in fragment functions", 220, 230};
inline constexpr feature barycentrics{"barycentric coordinates", 220, 230};
inline constexpr feature post_depth_coverage{"post-depth coverage", 230, 210};
inline constexpr feature framebuffer_fetch{"framebuffer fetch", 230, 210};
inline constexpr feature interpolants{"interpolation functions", 230, 230};
inline constexpr feature lod_queries{"level-of-detail queries", 220, 230};
inline constexpr feature lod_clamps{"a minimum level of detail", 220, 220};
inline constexpr feature compared_levels{"depth comparisons with a bias, gradients or a level", 230, 210};
inline constexpr feature sparse_textures{"sparse textures", 230, 220};
inline constexpr feature ray_queries{"ray queries", 240, 240};
inline constexpr feature mesh_stages{"mesh and object functions", 300, 300};
inline constexpr feature resource_tables{"resource arrays that are unbounded or outgrow the slots", 300, 300};
inline constexpr feature aliased_arguments{"entries of an argument buffer that have several types", 300, 300};
inline constexpr feature float_atomics{"float atomics", 300, 300};
inline constexpr feature texture_atomics{"texture atomics", 310, 310};
inline constexpr feature fences{"memory barriers without a control barrier", 320, 320};
inline constexpr feature coherence{"device coherence", 320, 320};
inline constexpr feature logging{"debugPrintf", 320, 320};
} // namespace features

/// The version that was asked for, and the lowest that has what the text uses.
class dialect {
public:
    dialect(workspace& home, const msl_options& options) : is_ios(options.ios), home_(home), allowed_(options.version) {
        const bool is_known =
            allowed_ % 10 == 0 && ((allowed_ >= 210 && allowed_ <= 240) || (allowed_ >= 300 && allowed_ <= 320));
        if (allowed_ && !is_known)
            home.fail(error_code::invalid_option, "the MSL version must be 2.1 to 2.4 or 3.0 to 3.2");
    }

    bool is_ios;
    u32 needed = features::base.macos;

    std::string_view platform_name() const { return is_ios ? "iOS" : "macOS"; }
    bool has(const feature& wanted) const { return !allowed_ || allowed_ >= since(wanted); }

    void require(const feature& wanted) {
        const u32 first = since(wanted);
        if (!has(wanted))
            home_.fail(error_code::unsupported, "MSL ", allowed_ / 100, ".", allowed_ / 10 % 10, " for ",
                       platform_name(), " lacks ", wanted.name, ": use ", first / 100, ".", first / 10 % 10);
        needed = (std::max)(needed, first);
    }

    /// For what has a substitute.
    bool prefer(const feature& wanted) { return has(wanted) && (require(wanted), true); }

private:
    u32 since(const feature& wanted) const { return is_ios ? wanted.ios : wanted.macos; }

    workspace& home_;
    u32 allowed_;
};

} // namespace shaderkit::msl_text
