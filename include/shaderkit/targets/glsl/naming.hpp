#pragma once

#include <shaderkit/ir/names.hpp>
#include <shaderkit/targets/glsl/shader.hpp>
#include <shaderkit/targets/text/identifier_table.hpp>

namespace shaderkit::glsl_text {

/// Names every global before any local. What an engine looks up or another stage must match chooses first; where that
/// has no name, it gets one from its binding or location, which is the same in every stage.
class global_naming {
public:
    global_naming(shader& named, text::identifier_table& names)
        : s_(named), ir_(named.ir), names_(names), block_names_(ir_.home().scratch()) {}

    void run() {
        for (const value variable : s_.variables)
            if (is_interface(variable) && !s_.state(variable).is_replaced) name_interface(variable);
        // A texture's first combination takes its name.
        for (const value variable : s_.variables)
            if (s_.state(variable).is_replaced) name_interface(variable);
        for (u32 at = 1; at < ir_.globals.size(); ++at)
            if (ir_.globals[at].code >= op::type_struct && ir_.globals[at].code != op::constant)
                name_type_or_constant(value::global(at));
        for (const u32 index : s_.functions) {
            const value self = ir_.functions[index].self;
            s_.state(self).name =
                self == s_.entry ? s_.is_all_interlocked ? "sk_main" : "main" : private_name(self, "sk_function");
        }
        for (const value variable : s_.variables)
            if (!is_interface(variable))
                s_.state(variable).name = private_name(variable, variable == s_.demoted ? "sk_demoted" : "sk_global");
    }

private:
    using enum spv::storage_class;

    bool is_interface(value variable) {
        return s_.storage(variable) != private_ &&
               (s_.storage(variable) != workgroup || s_.state(variable).shape != form::plain);
    }

    /// Empty if there is none to be had.
    std::string_view claim(std::span<const u32> name) {
        return name.empty() || !name[0] ? std::string_view() : names_.claim(name);
    }

    std::string_view private_name(value global, std::string_view fallback) {
        if (s_.options.minify) return names_.shortest();
        const std::string_view name = claim(find_name(ir_, ir_.global(global).notes));
        return name.empty() ? names_.claim_exact(fallback) : name;
    }

    std::string_view place_name(value variable, std::string_view start) {
        const decorations& own = s_.notes.of(variable);
        if (own.binding != no_index)
            return names_.claim_exact(names_.keep(start, '_', own.set == no_index ? 0 : own.set, '_', own.binding));
        if (own.location != no_index) return located_name(start, own.location, own.component);
        return names_.claim_exact(start);
    }

    std::string_view located_name(std::string_view start, u32 location, u32 component) {
        const std::string_view name = names_.keep(start, '_', location);
        return names_.claim_exact(component && component != no_index ? names_.keep(name, '_', component) : name);
    }

    /// Empty unless stages meet by name. A stage with varyings on both sides needs two sets of names.
    std::string_view varying_prefix(value variable) const {
        if (!s_.is_stage_variable(variable) || !s_.is_varying(variable) || s_.options.keep_varying_names ||
            s_.language.has(features::varying_locations))
            return {};
        if (s_.stage != spv::execution_model::vertex && s_.stage != spv::execution_model::fragment)
            ir_.home().fail(
                error_code::unsupported,
                "a middle stage cannot name its varyings after their locations: keep their names, or use GLSL 410");
        return "sk_varying";
    }

    /// Blocks of different interfaces may have one name, and drivers match blocks by it.
    struct shared_block_name {
        std::span<const u32> wanted;
        std::string_view given;
        u32 interfaces;
    };

    std::string_view claim_block_name(value variable, type_id block) {
        const std::span<const u32> wanted = s_.notes.of(block).name;
        const spv::storage_class storage = s_.storage(variable);
        const u32 own = storage == input ? 1 : storage == output ? 2 : s_.is_storage_buffer(variable) ? 4 : 8;
        for (shared_block_name& each : block_names_)
            if (!(each.interfaces & own) &&
                std::equal(wanted.begin(), wanted.end(), each.wanted.begin(), each.wanted.end())) {
                each.interfaces |= own;
                return each.given;
            }
        constexpr u32 most_remembered = 256; // More than any API binds, and it keeps the search short.
        const std::string_view given = claim(wanted);
        if (!given.empty() && block_names_.size() < most_remembered) block_names_.push_back({wanted, given, own});
        return given;
    }

    void name_interface(value variable) {
        const decorations& own = s_.notes.of(variable);
        const type_id inner = text::without_arrays(ir_, s_.pointee(variable));
        global_state& state = s_.state(variable);
        if (state.shape == form::built_in || (s_.is_stage_variable(variable) && s_.is_one_of_many && !state.is_listed))
            return;
        if (state.shape == form::dissolved) return name_dissolved(variable, inner);
        if (state.shape == form::block || state.shape == form::anonymous_block) {
            state.block_name = claim_block_name(variable, inner);
            if (state.block_name.empty()) state.block_name = place_name(variable, "sk_block");
        }
        if (state.shape == form::anonymous_block)
            return name_members(state, inner,
                                [&](u32 member) { return claim(s_.notes.of_member(inner, member).name); });
        if (const std::string_view prefix = varying_prefix(variable); !prefix.empty() && own.location != no_index)
            state.name = located_name(prefix, own.location, own.component);
        else if (state.shape == form::plain && state.number != no_index)
            state.name = claim(s_.notes.of(value::global(std::exchange(state.number, no_index))).name);
        else
            state.name = claim(own.name);
        const spv::storage_class storage = s_.storage(variable);
        if (state.name.empty())
            state.name = place_name(variable, storage == input           ? "sk_in"
                                              : storage == output        ? "sk_out"
                                              : storage == push_constant ? "sk_push_constants"
                                                                         : "sk_resource");
    }

    template <class Name>
    void name_members(global_state& state, type_id block, Name&& name) {
        arena_vector<std::string_view> members(ir_.home().module_memory(), ir_.info(block).count);
        for (u32 member = 0; member < members.size(); ++member) {
            if (s_.notes.of_member(block, member).built_in != no_index) continue;
            members[member] = name(member);
            if (members[member].empty()) members[member] = names_.claim_exact("sk_member");
        }
        state.members = members.data();
    }

    void name_dissolved(value variable, type_id block) {
        arena_vector<u32> locations(ir_.home().scratch(), ir_.info(block).count, no_index);
        s_.for_each_located_member(variable, [&](u32 member, u32 location) { locations[member] = location; });
        name_members(s_.state(variable), block, [&](u32 member) {
            const decorations& own = s_.notes.of_member(block, member);
            const std::string_view prefix = varying_prefix(variable);
            return prefix.empty() || locations[member] == no_index
                       ? claim(own.name)
                       : located_name(prefix, locations[member], own.component);
        });
    }

    void name_type_or_constant(value global) {
        const inst& each = ir_.global(global);
        const type_id type(global);
        switch (each.code) {
        case op::type_struct:
            // A block's name has gone to its variable, unless that is a plain uniform.
            if (s_.twins.first_of(type) == type && (!s_.twins.is_block(type) || is_plain_uniform(type)))
                s_.state(global).name = claim(s_.notes.of(type).name);
            break;
        case op::type_pointer:
            if (ir_.info(type).storage() == physical_storage_buffer) {
                const type_id target = ir_.info(type).element;
                std::string_view& name = s_.state(target).block_name;
                if (name.empty() && ir_.info(target).kind == type_kind::structure && s_.twins.is_block(target))
                    name = claim(s_.notes.of(target).name);
                if (name.empty()) name = names_.keep("sk_reference_", target.index());
            }
            break;
        case op::spec_constant:
            s_.state(global).name = claim(s_.notes.of(global).name);
            if (const u32 id = s_.notes.of(global).spec_id; s_.state(global).name.empty())
                s_.state(global).name = names_.claim_exact(id == no_index ? "sk_fixed" : names_.keep("sk_id_", id));
            break;
        case op::spec_constant_op:
        case op::spec_constant_composite:
            if (global != s_.workgroup_size && each.notes && !s_.options.minify)
                s_.state(global).name = claim(s_.notes.of(global).name);
            break;
        default: break;
        }
    }

    bool is_plain_uniform(type_id block) {
        if (!pushed_) {
            pushed_ = type_id().as_value();
            for (const value variable : s_.variables)
                if (s_.storage(variable) == push_constant && s_.state(variable).shape == form::plain)
                    pushed_ = s_.pointee(variable).as_value();
        }
        return pushed_ == block.as_value();
    }

    shader& s_;
    ir_module& ir_;
    text::identifier_table& names_;
    arena_vector<shared_block_name> block_names_;
    value pushed_;
};

} // namespace shaderkit::glsl_text
