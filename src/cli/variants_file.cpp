#include "variants_file.hpp"

#include "../cook/json_input.hpp"
#include "../source/paths.hpp"

namespace shaderkit::cli {
namespace {

using nlohmann::json;

bool is_file_name(const std::string& name) {
    return !name.empty() && name.find_first_of(std::string_view("/\\:\0", 4)) == std::string::npos;
}

} // namespace

result<std::vector<named_variant>> read_variants(const std::string& file) {
    const result<std::string> text = io::read_text_file(io::path_of(file));
    const result<json> all = text ? cooking::parse_json(*text) : text.error();
    if (!all) return all.error();
    if (!all->is_object()) return io::refusal(R"(it is not of the form {"name": {"ID or NAME": value, ...}, ...})");
    std::vector<named_variant> variants;
    for (const auto& [name, values] : all->items()) {
        if (!is_file_name(name)) return io::refusal("the variant '" + name + "' cannot be the name of a file");
        if (!values.is_object()) return io::refusal("the variant '" + name + "' is not an object");
        named_variant& added = variants.emplace_back(named_variant{name, {}});
        for (const auto& [constant, value] : values.items()) {
            const std::optional<std::string> written = cooking::value_text(value);
            if (!written)
                return io::refusal(std::string("in '").append(name).append("', '").append(constant).append(
                    "' is not a number, a boolean, a string or a vector"));
            added.values.emplace_back(constant, *written);
        }
    }
    return variants;
}

} // namespace shaderkit::cli
