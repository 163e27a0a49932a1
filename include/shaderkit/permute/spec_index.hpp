#pragma once

#include <shaderkit/ir/names.hpp>

namespace shaderkit {

/// A module's specialisation constants, and what depends on them. It serves every copy of the module.
class spec_index {
public:
    struct constant {
        value global;
        u32 id; ///< `no_index` without a SpecId. Several may share one.
    };
    struct position {
        u32 function, at;
    };

    spec_index(const ir_module& ir, arena& memory)
        : constants(memory), dependents(memory), sized_uses(memory), workgroup_sizes(memory), by_id_(memory, 64),
          by_name_(memory, 64) {
        arena_vector<bool> depends(ir.home().scratch(), ir.globals.size(), false);
        bool has_open_types = false;
        for (u32 at = 1; at < ir.globals.size(); ++at) {
            const inst& global = ir.globals[at];
            const operand_list args = ir.globals.args(global);
            if (gives_workgroup_size(ir, global)) workgroup_sizes.push_back(value::global(at));
            if (global.code == op::spec_constant) {
                add_constant(ir, value::global(at));
                depends[at] = true;
            } else if (can_depend(global.code)) {
                depends[at] = depends[global.type.index()] || std::any_of(args.begin(), args.end(), [&](value arg) {
                                  return arg.is_global() && depends[arg.index()];
                              });
                if (depends[at]) dependents.push_back(value::global(at));
                has_open_types = has_open_types || (depends[at] && global.code == op::type_array);
            }
        }
        for (u32 index = 0; has_open_types && index < ir.functions.size(); ++index) {
            const inst_list& body = ir.functions[index].body;
            for (u32 at = 0; at < body.size(); ++at) {
                const op code = body[at].code;
                const type_id type = code == op::extract ? ir.def(body, body.arg(at, 0)).type : body[at].type;
                if ((code == op::construct || code == op::insert || code == op::extract) && depends[type.index()])
                    sized_uses.push_back({index, at});
            }
        }
    }

    arena_vector<constant> constants;
    /// The expressions, composites, arrays and structs built on them, in order.
    arena_vector<value> dependents;
    /// Instructions that are only right for some lengths of an array.
    arena_vector<position> sized_uses;
    /// The composites and execution modes that give a workgroup size by constants.
    arena_vector<value> workgroup_sizes;

    /// Calls `visit(value)` for each constant with this id.
    template <class Visit>
    void for_id(u32 id, Visit&& visit) const {
        by_id_.find(hash_id(id), [&](u32 index) {
            if (constants[index].id == id) visit(constants[index].global);
            return false;
        });
    }

    /// Calls `visit(u32)` with the id of each constant of this name.
    template <class Visit>
    void for_name(const ir_module& ir, std::string_view name, Visit&& visit) const {
        by_name_.find(hash_name([&](std::size_t at) { return at < name.size() ? name[at] : '\0'; }), [&](u32 index) {
            if (spv::string_equals(find_name(ir, ir.global(constants[index].global).notes), name))
                visit(constants[index].id);
            return false;
        });
    }

private:
    static bool can_depend(op code) {
        return code == op::spec_constant_op || code == op::spec_constant_composite || code == op::constant_composite ||
               code == op::type_array || code == op::type_runtime_array || code == op::type_struct;
    }

    static bool gives_workgroup_size(const ir_module& ir, const inst& global) {
        if (global.code == op::execution_mode_id)
            return ir.globals.arg(global, 1) == value::immediate(static_cast<u32>(spv::execution_mode::local_size_id));
        return global.code == op::spec_constant_composite &&
               !ir.find_decoration(global.notes, spv::decoration::built_in).empty();
    }

    static u32 hash_id(u32 id) { return hash_finish(hash_step(0, id)); }

    template <class Character>
    static u32 hash_name(Character character) {
        u32 state = 0;
        for (std::size_t at = 0; character(at); ++at) state = state * 33 + static_cast<u8>(character(at));
        return hash_id(state);
    }

    void add_constant(const ir_module& ir, value global) {
        const u32 notes = ir.global(global).notes;
        const std::span<const u32> id = ir.find_decoration(notes, spv::decoration::spec_id);
        if (id.size() > 1) {
            by_id_.insert(hash_id(id[1]), constants.size());
            const std::span<const u32> name = find_name(ir, notes);
            if (!name.empty())
                by_name_.insert(hash_name([&](std::size_t at) { return spv::string_char(name, at); }),
                                constants.size());
        }
        constants.push_back({global, id.size() > 1 ? id[1] : no_index});
    }

    index_table by_id_, by_name_;
};

} // namespace shaderkit
