#include "variants_file.hpp"
#include "input_file.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace shaderkit::cli {
namespace {

using nlohmann::json;

error malformed(const std::string& cause) { return {error_code::invalid_input, cause}; }

/// A repeated key is refused: JSON's rule that the last one wins would lose a variant unseen.
result<json> parse(const std::string& text) {
    std::vector<std::set<std::string>> open_objects;
    std::optional<std::string> repeated;
    const auto watch_keys = [&](int, json::parse_event_t event, const json& parsed) {
        if (event == json::parse_event_t::object_start) open_objects.emplace_back();
        if (event == json::parse_event_t::object_end) open_objects.pop_back();
        if (event == json::parse_event_t::key && !open_objects.back().insert(parsed.get<std::string>()).second)
            repeated = parsed.get<std::string>();
        return true;
    };
    try {
        json all = json::parse(text, watch_keys);
        return repeated ? result<json>(malformed("'" + *repeated + "' is given twice")) : std::move(all);
    } catch (const json::exception& failure) {
        return malformed(failure.what());
    }
}

std::optional<std::string> value_text(const json& value) {
    if (value.is_string()) return value.get<std::string>();
    const auto is_scalar = [](const json& each) { return each.is_number() || each.is_boolean(); };
    if (is_scalar(value)) return value.dump();
    if (!value.is_array() || !std::all_of(value.begin(), value.end(), is_scalar)) return {};
    const std::string lanes = value.dump();
    return lanes.substr(1, lanes.size() - 2);
}

bool is_file_name(const std::string& name) {
    return !name.empty() && name.find_first_of(std::string_view("/\\:\0", 4)) == std::string::npos;
}

} // namespace

result<std::vector<named_variant>> read_variants(const std::filesystem::path& file) {
    const result<std::string> text = read_text_file(file);
    const result<json> all = text ? parse(*text) : text.error();
    if (!all) return all.error();
    if (!all->is_object()) return malformed(R"(it is not of the form {"name": {"ID or NAME": value, ...}, ...})");
    std::vector<named_variant> variants;
    for (const auto& [name, values] : all->items()) {
        if (!is_file_name(name)) return malformed("the variant '" + name + "' cannot be the name of a file");
        if (!values.is_object()) return malformed("the variant '" + name + "' is not an object");
        named_variant& added = variants.emplace_back(named_variant{name, {}});
        for (const auto& [constant, value] : values.items()) {
            const std::optional<std::string> written = value_text(value);
            if (!written)
                return malformed(std::string("in '").append(name).append("', '").append(constant).append(
                    "' is not a number, a boolean, a string or a vector"));
            added.values.emplace_back(constant, *written);
        }
    }
    return variants;
}

} // namespace shaderkit::cli
