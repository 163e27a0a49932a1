#pragma once

// GLSL and HLSL input, through glslang. Link shaderkit::source. docs/source-input.md is the manual.

#include <shaderkit/reflect/reflection.hpp>
#include <shaderkit/result.hpp>

#include <functional>

namespace shaderkit {

enum class source_language : std::uint8_t { by_name, glsl, hlsl };

/// The API whose rules apply. Each Vulkan version gets the newest SPIR-V that it guarantees.
enum class source_environment : std::uint8_t {
    automatic, ///< Vulkan 1.0, or 1.2 for mesh, task and ray tracing stages.
    vulkan_1_0,
    vulkan_1_1,
    vulkan_1_2,
    vulkan_1_3,
    opengl,
};

struct macro_definition {
    std::string name; ///< With its parameters, if it has any: "SQUARE(x)".
    /// Nothing leaves it undefined, whatever an earlier definition says.
    std::optional<std::string> value = "1";
};

/// Added to the numbers of HLSL's registers, whose four classes would otherwise share bindings.
struct register_shifts {
    std::uint32_t b = 0, t = 0, s = 0, u = 0;
};

/// A file's content, or nothing if there is no such file. The path is UTF-8, with `/` and no inner `.` or `..`.
using file_reader = std::function<std::optional<std::string>(const std::string& path)>;

struct source_options {
    /// If `none`, the file's name tells: `lit.frag`, `lit.frag.glsl`, `lit.frag.hlsl`.
    stage_mask stage = stage_mask::none;
    source_language language = source_language::by_name;
    source_environment environment = source_environment::automatic;
    /// HLSL's entry function, if not `main`.
    std::string entry = {};
    /// Of two with one name, the last holds.
    std::vector<macro_definition> defines = {};
    std::vector<std::string> include_folders = {};
    /// Serves the main file and its includes. If empty, they come from the disk.
    file_reader read = {};
    /// Keeps the source text and line locations.
    bool debug_info = false;
    /// Numbers the bindings and locations that the source leaves open.
    bool auto_bind = false;
    register_shifts shifts = {};
};

struct loaded_shader {
    std::vector<std::uint32_t> spirv;
    /// The main file, then each file that it included.
    std::vector<std::string> files = {};
    /// Lines of the form `FILE:LINE: warning: CAUSE`.
    std::string warnings = {};
    bool was_source = false;
};

/// Whether this build has glslang. Without it, only SPIR-V files can be loaded.
bool has_source_input();

/// Compiles a source file to SPIR-V, or reads a file that is SPIR-V already. An error's message is lines of the form
/// `FILE:LINE: error: CAUSE`. Safe to call from many threads.
result<loaded_shader> load_shader(const std::string& path, const source_options& settings = {});

/// Compiles `text` as if it were the file at `path`.
result<loaded_shader> compile_source(std::string_view text, const std::string& path,
                                     const source_options& settings = {});

} // namespace shaderkit
