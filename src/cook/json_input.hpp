// What manifests and variants files share. nlohmann/json is slow to compile: include this in few files.
#pragma once

#include "../source/input_file.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace shaderkit::cooking {

/// A repeated key is refused: JSON's rule that the last one wins would lose an entry unseen.
inline result<nlohmann::json> parse_json(const std::string& text) {
    using nlohmann::json;
    std::vector<std::set<std::string>> keys_at_depth;
    std::optional<std::string> repeated;
    // It keeps nothing, since a parser with a callback takes quadratic time to build an object of objects.
    const auto watch_keys = [&](int depth, json::parse_event_t event, const json& parsed) {
        const bool is_key = event == json::parse_event_t::key;
        if (is_key || event == json::parse_event_t::object_start) keys_at_depth.resize(static_cast<std::size_t>(depth));
        if (is_key && !keys_at_depth.back().insert(parsed.get<std::string>()).second)
            repeated = parsed.get<std::string>();
        return false;
    };
    try {
        [[maybe_unused]] const json nothing = json::parse(text, watch_keys);
        if (repeated) return io::refusal("'" + *repeated + "' is given twice");
        return json::parse(text);
    } catch (const json::exception& failure) {
        return io::refusal(failure.what());
    }
}

/// A constant's value as `--spec` takes it.
inline std::optional<std::string> value_text(const nlohmann::json& value) {
    if (value.is_string()) return value.get<std::string>();
    const auto is_scalar = [](const nlohmann::json& each) { return each.is_number() || each.is_boolean(); };
    if (is_scalar(value)) return value.dump();
    if (!value.is_array() || !std::all_of(value.begin(), value.end(), is_scalar)) return {};
    const std::string lanes = value.dump();
    return lanes.substr(1, lanes.size() - 2);
}

} // namespace shaderkit::cooking
