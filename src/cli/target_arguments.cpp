#include "target_arguments.hpp"

namespace shaderkit::cli {
namespace {

std::optional<binding_remap> read_remap(const std::string& text) {
    if (const auto n = numbers_in(text, "N.N=N.N")) return binding_remap{{(*n)[0], (*n)[1]}, {(*n)[2], (*n)[3]}};
    if (const auto n = numbers_in(text, "N.N=N")) return binding_remap{{(*n)[0], (*n)[1]}, {(*n)[0], (*n)[2]}};
    if (const auto n = numbers_in(text, "push=N.N")) return binding_remap{{}, {(*n)[0], (*n)[1]}};
    if (const auto n = numbers_in(text, "push=N")) return binding_remap{{}, {no_slot, (*n)[0]}};
    return {};
}

std::optional<framebuffer_fetch> read_fetch(const std::string& text) {
    if (const auto n = numbers_in(text, "N=N")) return framebuffer_fetch{(*n)[0], (*n)[1]};
    return {};
}

void add_flags(flag_group& group, text_options& shared) {
    group.add_list("--bind", shared.bindings, "SET.BINDING=[SET.]BINDING",
                   "Move a resource, or with push= the push constants", read_remap);
    group.add_list("--fetch", shared.fetches, "ATTACHMENT=LOCATION", "Read an input attachment from a colour output",
                   read_fetch);
    group.add_text("--rename-entry", shared.entry_name, "NAME", "The entry point's name in the text");
    group.add_switch("--flip-y", shared.flip_y, "Negate the position's y");
    group.add_choice("--depth-range", shared.depth,
                     {{"gl", depth_range::to_minus_one_to_one}, {"vulkan", depth_range::to_zero_to_one}},
                     "Convert the position's z to this API's range");
    group.add_choice(
        "--draw-bases", shared.bases,
        {{"built-in", draw_bases::built_in}, {"uniforms", draw_bases::uniforms}, {"zero", draw_bases::zero}},
        "Where the base vertex and instance come from");
    group.add_switch("--line-directives", shared.line_directives, "Print #line for the original source");
    group.add_switch("--minify", shared.minify, "Print short names and no spare white space");
}

} // namespace

target_arguments::target_arguments(CLI::App& subcommand)
    : shared_group_(subcommand, "Text targets"), glsl_group_(subcommand, "GLSL"), hlsl_group_(subcommand, "HLSL"),
      msl_group_(subcommand, "Metal"), wgsl_group_(subcommand, "WGSL") {
    add_flags(shared_group_, shared_);
    add_flags(glsl_group_, glsl_);
    add_flags(hlsl_group_, hlsl_);
    add_flags(msl_group_, msl_);
    add_flags(wgsl_group_, wgsl_);
}

std::vector<std::string> target_arguments::names() {
    return {"spirv", "glsl", "essl", "vulkan-glsl", "hlsl", "msl", "wgsl", "ir"};
}

template <class Language>
Language target_arguments::with_shared(Language language) const {
    static_cast<text_options&>(language) = shared_;
    return language;
}

any_target target_arguments::finish(const std::string& name) const {
    const bool is_glsl = name == "glsl" || name == "essl" || name == "vulkan-glsl";
    if (glsl_group_.was_used() && !is_glsl) refuse_flag("-t", "the GLSL options need glsl, essl or vulkan-glsl");
    if (hlsl_group_.was_used() && name != "hlsl") refuse_flag("-t", "the HLSL options need hlsl");
    if (msl_group_.was_used() && name != "msl") refuse_flag("-t", "the Metal options need msl");
    if (wgsl_group_.was_used() && name != "wgsl") refuse_flag("-t", "the WGSL options need wgsl");
    if (is_glsl) {
        glsl_options language = with_shared(glsl_);
        language.dialect = name == "glsl"   ? glsl_dialect::desktop
                           : name == "essl" ? glsl_dialect::es
                                            : glsl_dialect::vulkan;
        return language;
    }
    if (name == "hlsl") return with_shared(hlsl_);
    if (name == "msl") return with_shared(msl_);
    if (name == "wgsl") return with_shared(wgsl_);
    if (shared_group_.was_used()) refuse_flag("-t", "the options of text targets do not apply to " + name);
    return name == "ir" ? any_target(ir_output()) : any_target(spirv_output());
}

} // namespace shaderkit::cli
