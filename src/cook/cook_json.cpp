// The manifest that a cook reads, and the index that it writes. schemas/cook-manifest.schema.json follows this.
#include "cook_json.hpp"
#include "json_input.hpp"

#include "../source/loading.hpp"
#include "../source/paths.hpp"

namespace shaderkit {
namespace cooking {
namespace {

using nlohmann::json;

/// A value and the way to it. Reading it as what it is not throws an `error`, which `read_manifest` returns.
class node {
public:
    node(const json& given, std::string place) : value(given), place_(std::move(place)) {}

    const json& value;

    [[noreturn]] void refuse(const std::string& cause) const {
        throw io::refusal(place_.empty() ? cause : place_ + ": " + cause);
    }

    std::vector<std::pair<std::string, node>> members() const {
        if (!value.is_object()) refuse("it must be an object");
        std::vector<std::pair<std::string, node>> all;
        for (const auto& [key, member] : value.items()) all.emplace_back(key, inner(member, key));
        return all;
    }

    std::vector<node> elements() const {
        if (!value.is_array()) refuse("it must be an array");
        std::vector<node> all;
        for (const json& each : value) all.push_back(node(each, place_ + '[' + std::to_string(all.size()) + ']'));
        return all;
    }

    std::string text() const {
        if (!value.is_string() || value.get_ref<const std::string&>().empty())
            refuse("it must be a string, and not empty");
        return value.get<std::string>();
    }

    std::vector<std::string> texts() const {
        std::vector<std::string> all;
        for (const node& each : elements()) all.push_back(each.text());
        return all;
    }

    /// A value as a permutation's name and `--spec` have it.
    std::string literal() const {
        const std::optional<std::string> written = value_text(value);
        if (!written) refuse("it must be a number, a boolean, a string or a vector");
        return *written;
    }

    void allow_only(std::initializer_list<std::string_view> keys) const {
        for (const auto& member : members()) {
            if (std::find(keys.begin(), keys.end(), member.first) != keys.end()) continue;
            std::string known;
            for (const std::string_view key : keys) known.append(known.empty() ? "" : ", ") += key;
            refuse("unknown key '" + member.first + "'; the keys are " + known);
        }
    }

    std::optional<node> find(const std::string& key) const {
        const auto found = value.find(key);
        return found == value.end() ? std::nullopt : std::optional(inner(*found, key));
    }

    node at(const std::string& key) const {
        const std::optional<node> found = find(key);
        if (!found) refuse("'" + key + "' is missing");
        return *found;
    }

    std::vector<node> elements_of(const std::string& key) const {
        return value.contains(key) ? at(key).elements() : std::vector<node>();
    }
    std::vector<std::pair<std::string, node>> members_of(const std::string& key) const {
        return value.contains(key) ? at(key).members() : std::vector<std::pair<std::string, node>>();
    }
    std::vector<std::string> texts_of(const std::string& key) const {
        return value.contains(key) ? at(key).texts() : std::vector<std::string>();
    }

private:
    node inner(const json& member, const std::string& key) const {
        return {member, place_.empty() ? key : place_ + '.' + key};
    }

    std::string place_;
};

macro_definition macro_of(const std::string& name, const node& given) {
    if (given.value.is_structured() || given.value.is_null())
        given.refuse("it must be a number, a boolean or a string");
    macro_definition macro{name};
    if (!given.value.is_boolean())
        macro.value = given.literal();
    else if (!given.value.get<bool>())
        macro.value.reset();
    if (const std::string cause = source::check_macro(macro); !cause.empty()) given.refuse(cause);
    return macro;
}

std::vector<macro_definition> defines_of(const node& owner) {
    std::vector<macro_definition> all;
    for (const auto& [name, value] : owner.members_of("defines")) all.push_back(macro_of(name, value));
    return all;
}

cook_axis axis_of_cases(const node& given) {
    given.allow_only({"name", "cases"});
    cook_axis axis{given.at("name").text(), {}};
    for (const auto& [name, each] : given.at("cases").members()) {
        each.allow_only({"defines", "constants"});
        cook_case& added = axis.cases.emplace_back(cook_case{name, defines_of(each)});
        for (const auto& [constant, value] : each.members_of("constants"))
            added.constants.emplace_back(constant, value.literal());
    }
    return axis;
}

cook_axis axis_of(const node& given) {
    if (given.value.contains("cases")) return axis_of_cases(given);
    const bool is_macro = given.value.contains("macro");
    if (!is_macro && !given.value.contains("constant"))
        given.refuse("an axis is an object with 'macro', 'constant' or 'cases'");
    const char* const kind = is_macro ? "macro" : "constant";
    given.allow_only({kind, "values"});
    const node named = given.at(kind);
    cook_axis axis{!is_macro && named.value.is_number_unsigned() ? named.literal() : named.text(), {}};
    const json off_and_on = {false, true};
    for (const node& value : given.find("values").value_or(node(off_and_on, "")).elements()) {
        cook_case& added = axis.cases.emplace_back(cook_case{value.literal()});
        if (is_macro)
            added.defines.push_back(macro_of(axis.name, value));
        else
            added.constants.emplace_back(axis.name, added.name);
    }
    return axis;
}

cook_exclusion exclusion_of(const node& given) {
    cook_exclusion exclusion;
    for (const auto& [axis, values] : given.members()) {
        std::vector<std::string>& cases = exclusion[axis];
        for (const node& each : values.value.is_array() ? values.elements() : std::vector{values})
            cases.push_back(each.literal());
        if (cases.empty()) values.refuse("it lists no value");
    }
    return exclusion;
}

cook_stage stage_of(const std::string& name, const node& given) {
    const stage_mask stage = source::stage_named(name);
    if (stage == stage_mask::none || name != stage_name(stage)) {
        std::string known;
        for (const char* each : stage_names) known.append(known.empty() ? "" : ", ") += each;
        given.refuse("there is no such stage; the stages are " + known);
    }
    if (!given.value.is_object()) return {stage, given.text()};
    given.allow_only({"file", "entry", "defines"});
    return {stage, given.at("file").text(), given.find("entry") ? given.at("entry").text() : "", defines_of(given)};
}

cook_program program_of(const std::string& name, const node& given) {
    given.allow_only({"stages", "axes", "exclude", "defines", "flags", "targets"});
    cook_program program{.name = name, .stages = {}, .defines = defines_of(given), .flags = given.texts_of("flags")};
    for (const auto& [stage, file] : given.at("stages").members()) program.stages.push_back(stage_of(stage, file));
    for (const node& each : given.elements_of("axes")) program.axes.push_back(axis_of(each));
    for (const node& each : given.elements_of("exclude")) program.exclusions.push_back(exclusion_of(each));
    const std::optional<node> targets = given.find("targets");
    if (!targets) return program;
    if (targets->value.is_array())
        for (const std::string& target : targets->texts()) program.targets[target] = {};
    else
        for (const auto& [target, flags] : targets->members()) program.targets[target] = flags.texts();
    if (program.targets.empty()) targets->refuse("it lists no target");
    return program;
}

cook_target target_of(const std::string& name, const node& given) {
    given.allow_only({"format", "flags", "defines"});
    cook_target target{name, given.texts_of("flags"), defines_of(given)};
    target.flags.insert(target.flags.begin(), {"-t", given.at("format").text()});
    return target;
}

cook_manifest manifest_of(const node& given, std::string folder) {
    given.allow_only({"$schema", "programs", "targets", "include", "defines", "flags"});
    cook_manifest manifest{std::move(folder),      {}, {}, given.texts_of("include"), defines_of(given),
                           given.texts_of("flags")};
    for (const auto& [name, each] : given.at("programs").members()) manifest.programs.push_back(program_of(name, each));
    for (const auto& [name, each] : given.members_of("targets")) manifest.targets.push_back(target_of(name, each));
    if (!given.find("targets")) manifest.targets.push_back({"spirv"});
    return manifest;
}

} // namespace

std::string index_of(std::span<const cooked_shader> shaders) {
    json index = {{"format", 1}, {"programs", json::object()}};
    json& programs = index["programs"];
    for (const cooked_shader& each : shaders) {
        json& files = programs[each.program][each.permutation][each.target];
        for (const auto& [role, path] : each.files) files[role] = path;
        if (each.is_stale) files["stale"] = true;
    }
    return index.dump(1, ' ', false, json::error_handler_t::replace) + '\n';
}

} // namespace cooking

result<cook_manifest> read_manifest(const std::string& path, const file_reader& read) {
    const result<std::string> text = source::opener_for(read)(path);
    const result<nlohmann::json> parsed = text ? cooking::parse_json(*text) : text.error();
    if (!parsed) return parsed.error();
    try {
        return cooking::manifest_of({*parsed, ""}, io::folder_of(path));
    } catch (const error& refused) {
        return refused;
    }
}

} // namespace shaderkit
