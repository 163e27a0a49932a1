#pragma once

#include <shaderkit/targets/msl/resources.hpp>

namespace shaderkit::msl_text {

/// Names every global before any local. What an engine looks up chooses first.
class global_naming {
public:
    global_naming(shader& named, text::identifier_table& names) : s_(named), ir_(named.ir), names_(names) {}

    void run() {
        name_entry();
        for (const value variable : s_.variables)
            if (resource_printer::is_resource(s_.storage(variable))) name_resource(variable);
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const type_id type(value::global(at));
            if (ir_.globals[at].code != op::type_struct || !s_.layouts.find(type)) continue;
            const std::string_view name = claim_global(s_.notes.of(type).name);
            s_.state(type).stored_name = name.empty() ? names_.claim_exact("sk_block") : name;
        }
        for (u32 at = 1; at < ir_.globals.size(); ++at)
            if (ir_.globals[at].notes) name_type_or_constant(value::global(at));
        for (const u32 index : s_.functions)
            if (const value self = ir_.functions[index].self; self != s_.entry)
                s_.state(self).name = private_name(self, "sk_function");
        for (const value variable : s_.variables)
            if (s_.state(variable).name.empty() && (s_.state(variable).is_used || variable == s_.demoted))
                s_.state(variable).name = private_name(variable, variable == s_.demoted ? "sk_demoted" : "sk_global");
    }

private:
    /// Empty if there is none to be had.
    std::string_view claim(std::span<const u32> name) {
        return name.empty() || !name[0] ? std::string_view() : names_.claim(name);
    }

    std::string_view claim_global(std::span<const u32> wanted) {
        const std::string_view name = claim(wanted);
        return is_ambiguous(name) ? names_.claim_exact(names_.keep("x_", name)) : name;
    }

    static bool is_ambiguous(std::string_view name) { return unused_library_names.contains(text::hashed_word(name)); }

    std::string_view private_name(value global, std::string_view fallback) {
        if (s_.options.minify) return names_.shortest();
        const std::string_view name = claim_global(find_name(ir_, ir_.global(global).notes));
        return name.empty() ? names_.claim_exact(fallback) : name;
    }

    void name_entry() {
        std::string_view name = s_.options.entry_name;
        if (name.empty()) {
            arena_vector<u32> words(ir_.home().scratch());
            for (const value word : ir_.globals.view(s_.entry_point().arg(2).index()).args)
                words.push_back(word.bits());
            if (!spv::string_equals(words, "main")) name = claim_global(words);
            if (name.empty()) name = names_.claim_exact("main0");
        } else {
            const bool is_identifier =
                std::all_of(name.begin(), name.end(), text::is_word_character) && !text::is_digit(name[0]);
            if (!is_identifier || name[0] == '_' || name.starts_with("sk_") || is_reserved(text::hashed_word(name)) ||
                is_ambiguous(name))
                ir_.home().fail(error_code::invalid_option, "'", name, "' cannot be the name of a Metal function");
            name = names_.claim_exact(names_.keep(name));
        }
        s_.state(s_.entry).name = name;
    }

    /// A block's instance that has no name is `camera` for `Camera`, and `ubo` for `UBO`.
    std::string_view claim_after_block(value variable) {
        arena_vector<u32> words(ir_.home().scratch());
        words.append(s_.notes.of(text::without_arrays(ir_, s_.pointee(variable))).name);
        u32 at = 0;
        for (; spv::string_char(words, at) >= 'A' && spv::string_char(words, at) <= 'Z'; ++at)
            words[at / 4] += u32{'a' - 'A'} << at % 4 * 8;
        return at && shader::is_block_storage(s_.storage(variable)) ? claim(words) : std::string_view();
    }

    void name_resource(value variable) {
        const decorations& own = s_.notes.of(variable);
        std::string_view name;
        if (const value texture = s_.state(variable).combined_with)
            name = names_.claim_exact(
                names_.keep(s_.state(texture).name, s_.state(texture).name.ends_with('_') ? "sampler" : "_sampler"));
        else
            name = claim(own.name);
        if (name.empty()) name = claim_after_block(variable);
        if (name.empty() && own.binding != no_index)
            name = names_.claim_exact(names_.keep("sk_resource_", own.set == no_index ? 0 : own.set, '_', own.binding));
        if (name.empty())
            name = names_.claim_exact(s_.storage(variable) == spv::storage_class::push_constant ? "sk_push_constants"
                                                                                                : "sk_resource");
        s_.state(variable).name = name;
    }

    void name_type_or_constant(value global) {
        const op code = ir_.global(global).code;
        const type_id type(global);
        const bool is_own_struct = code == op::type_struct && s_.twins.first_of(type) == type && !s_.layouts.find(type);
        const bool is_derived =
            (code == op::spec_constant_op || code == op::spec_constant_composite) && global != s_.workgroup_size;
        if (code == op::spec_constant || ((is_own_struct || is_derived) && !s_.options.minify))
            s_.state(global).name = claim_global(s_.notes.of(global).name);
    }

    shader& s_;
    ir_module& ir_;
    text::identifier_table& names_;
};

} // namespace shaderkit::msl_text
