#pragma once

#include <shaderkit/lower/indirect_derefs.hpp>
#include <shaderkit/lower/io_discipline.hpp>
#include <shaderkit/lower/returns.hpp>

namespace shaderkit {

enum class io_direction : u8 { inputs = 1, outputs = 2, both = 3 };

namespace detail {

/// Which inputs and outputs get a temporary, and what each entry point uses of them. Lives in scratch memory.
class io_plan {
public:
    static constexpr u32 most_leaves = 1024;

    struct stage {
        value entry;
        spv::execution_model model;
        arena_vector<u32> functions;
        arena_vector<variable_traffic> variables;
    };

    io_plan(const ir_module& ir, io_direction direction)
        : stages(ir.home().scratch()), ir_(ir), direction_(direction),
          chosen_(ir.home().scratch(), ir.globals.size(), 0) {
        arena_vector<value> staying(ir.home().scratch());
        for (const value entry : ir.entry_points) {
            const spv::execution_model model{ir.globals.arg(entry.index(), 0).index()};
            const variable_uses uses(ir, ir.function_index(ir.globals.arg(entry.index(), 1)));
            io_discipline(ir, uses, model == spv::execution_model::geometry, chosen_);
            stages.push_back({entry, model, uses.functions, uses.variables});
            for (const variable_traffic& use : uses.variables)
                if (!can_shadow(use, model)) staying.push_back(use.variable);
        }
        // No entry point comes before or after an exported function.
        for (u32 index = 0; index < ir.functions.size(); ++index) {
            if (!has(ir.global(ir.functions[index].self).flags, inst_flags::pinned)) continue;
            const variable_uses uses(ir, index);
            for (const variable_traffic& use : uses.variables) staying.push_back(use.variable);
        }
        for (const value variable : staying) chosen_[variable.index()] = 0;
        // Joining the returns takes every output's stores away from the end, so the outputs go together.
        for (const stage& each : stages)
            for (const variable_traffic& use : each.variables)
                moves_outputs |= is_output(use) && is_chosen(use.variable);
        for (const stage& each : stages)
            for (const variable_traffic& use : each.variables)
                if (moves_outputs && is_output(use)) chosen_[use.variable.index()] = 1;
        for (const value variable : staying) chosen_[variable.index()] = 0;
    }

    arena_vector<stage> stages;
    bool moves_outputs = false;

    bool is_chosen(value variable) const { return chosen_[variable.index()]; }
    bool is_empty() const { return std::find(chosen_.begin(), chosen_.end(), 1) == chosen_.end(); }

private:
    bool is_output(const variable_traffic& use) const {
        return ir_.info(ir_.global(use.variable).type).storage() == spv::storage_class::output;
    }

    bool can_shadow(const variable_traffic& use, spv::execution_model model) const {
        using enum spv::execution_model;
        const inst& variable = ir_.global(use.variable);
        const type_info &pointer = ir_.info(variable.type), &type = ir_.info(pointer.element);
        const bool is_input = pointer.storage() == spv::storage_class::input;
        const bool is_shared = !is_input && (model == tessellation_control || model == mesh_nv || model == mesh_ext);
        constexpr type_flags uncopyable =
            type_flags::storage_only | type_flags::unsized | type_flags::has_volatile | type_flags::has_handle;
        return direction_ != (is_input ? io_direction::outputs : io_direction::inputs) && !is_shared && !use.escapes &&
               !has(variable.flags, inst_flags::changing | inst_flags::is_volatile) && !type.is(uncopyable) &&
               type.leaves <= most_leaves && type.depth < pointer_path::longest / 2;
    }

    const ir_module& ir_;
    io_direction direction_;
    arena_vector<u8> chosen_;
};

/// Points a function's accesses at the temporaries, and copies to and from those.
class io_sweep : public single_return_sweep<io_sweep> {
public:
    io_sweep(builder& output, std::span<const value> temporaries, const io_plan::stage* owner)
        : single_return_sweep(output), temporaries_(temporaries), stage_(owner) {}

    void run_entry(const function& entry, bool moves_outputs) {
        for (const variable_traffic& use : stage_->variables) {
            const value temporary = temporary_of(use.variable);
            const inst_view variable = ir.globals.view(use.variable.index());
            if (temporary && use.read && is_input(use.variable)) copy(temporary, use.variable, use.read);
            if (temporary && variable.count() > 1) store_parts(b, temporary, variable.arg(1), {});
        }
        if (!moves_outputs || stage_->model == spv::execution_model::geometry) return run(entry.body);
        run_with_single_return(entry);
    }

    void visit(const inst& each, u32 at) {
        if (enters_original(each)) return;
        if (emits_vertex(each.code)) write_outputs();
        const value redirected = each.count ? redirect(each) : value();
        bind(at, redirected ? redirected : b.emit(mapped(each)));
    }

    void after_call() {
        if (b.reachable()) write_outputs();
    }

private:
    bool is_input(value variable) const { return b.shape_of(variable).storage() == spv::storage_class::input; }

    value temporary_of(value root) const {
        return root.is_global() && root.index() < temporaries_.size() ? temporaries_[root.index()] : value();
    }

    /// What a pointer of the source has become, if that leads into a temporary.
    value shadow_of(value pointer) const {
        if (!pointer.is_local()) return temporary_of(pointer);
        const type_id type = source()[pointer.index()].type;
        return ir.info(type).kind == type_kind::pointer && b.type_of(mapped(pointer)) != type ? mapped(pointer)
                                                                                              : value();
    }

    value redirect(const inst& each) {
        if (ir.info(each.code).is(trait::per_lane) || each.code == op::debug_value) return {};
        const inst_view original = source().view(each);
        const value shadow = shadow_of(original.arg(0));
        if (each.code == op::copy_memory) return shadow || shadow_of(original.arg(1)) ? copy_memory(each) : value();
        if (!shadow) return {};
        const inst_extras outer = std::exchange(b.ambient, inherited_extras(original));
        value made = shadow;
        if (interpolates(each.code))
            made = interpolate(each);
        else if (each.code == op::load)
            made = load(shadow, each.type);
        else if (each.code == op::store)
            store(shadow, mapped(original.arg(1)));
        else // An access chain or a copy: any other use is an escape.
            made = follow(each, shadow);
        b.ambient = outer;
        return made;
    }

    value follow(const inst& each, value shadow) {
        if (each.code != op::access_chain && each.code != op::copy) return {};
        for (const value index : source().args(each).subspan(1)) shadow = part_pointer(b, shadow, mapped(index));
        return shadow;
    }

    // A temporary's structs have no decorations, so they are other types than the values'.
    value load(value pointer, type_id type) {
        return b.shape_of(pointer).element == type ? b.load(pointer) : load_parts(b, pointer, type, {});
    }
    void store(value pointer, value stored) {
        if (b.shape_of(pointer).element == b.type_of(stored)) return void(b.store(pointer, stored));
        store_parts(b, pointer, stored, {});
    }

    value copy_memory(const inst& each) {
        const inst_view copy = mapped(each);
        const value to = shadow_of(source().arg(each, 0)), from = shadow_of(source().arg(each, 1));
        const type_id type = ir.info(ir.def(source(), source().arg(each, 0)).type).element;
        part_access writing(copy), reading(copy, 1);
        const value copied = from ? load(from, type) : b.emit(reading.as_load(b, copy.arg(1)));
        if (to) store(to, copied);
        return to ? to : b.emit(writing.as_store(b, copy.arg(0), copied));
    }

    value interpolate(const inst& each) {
        pointer_path path(ir, source(), source().arg(each, 0));
        if (!path.root().is_global())
            ir.home().fail(error_code::limit_exceeded, "an interpolant is behind too many pointers");
        for (u32 level = 0; level < path.size(); ++level) path[level] = mapped(path[level]);
        return index_search(b, mapped(each), path).run(0);
    }

    void write_outputs() {
        for (const variable_traffic& use : stage_->variables)
            if (use.written && temporary_of(use.variable)) copy(use.variable, temporary_of(use.variable), use.written);
    }

    /// Only the members that the shader uses: writing an undefined ClipDistance would clip.
    void copy(value to, value from, u64 members) {
        const type_info type = ir.info(b.shape_of(to).element);
        if (!has_parts(type)) return void(b.store(to, b.load(from)));
        const bool selects = type.kind == type_kind::structure;
        for (u32 i = 0; i < type.count; ++i) {
            if (selects && !(members & variable_traffic::member_bit(i))) continue;
            const value part = part_pointer(b, from, i);
            copy(part_pointer(b, to, i), part, selects ? variable_traffic::everything : members);
        }
    }

    std::span<const value> temporaries_;
    const io_plan::stage* stage_;
};

inline type_id undecorated(ir_module& ir, type_id type) {
    if (!ir.info(type).is_aggregate()) return type;
    const inst_view declared = ir.globals.view(type.index());
    arena_vector<value> args(ir.home().scratch());
    args.append(declared.args);
    for (u32 i = 0; i < (declared.code == op::type_struct ? args.size() : 1); ++i)
        args[i] = undecorated(ir, type_id(args[i])).as_value();
    return type_id(ir.intern(declared.code, {}, args));
}

inline value add_temporary(ir_module& ir, value variable) {
    constexpr spv::storage_class storage = spv::storage_class::private_;
    const inst original = ir.global(variable);
    const type_id type = ir.pointer_type(storage, undecorated(ir, ir.info(original.type).element));
    const value args[] = {enum_operand(storage)};
    return ir.add_global({op::variable, type, args, {original.flags & inst_flags::relaxed}});
}

/// Since SPIR-V 1.4 an entry point lists every global variable that it uses.
inline void list_temporaries(ir_module& ir, const io_plan::stage& stage, std::span<const value> temporaries) {
    const u32 first = ir.globals.operands.size();
    ir.globals.operands.append(ir.globals.view(stage.entry.index()).args);
    for (const variable_traffic& use : stage.variables)
        if (const value temporary = temporaries[use.variable.index()]) ir.globals.operands.push_back(temporary);
    inst& entry = ir.globals[stage.entry.index()];
    entry.first = first;
    entry.count = ir.globals.operands.size() - first;
}

/// The stage whose inputs and outputs each function copies, or null for one that no entry point reaches.
inline arena_vector<const io_plan::stage*> find_owners(const ir_module& ir, const io_plan& plan) {
    arena_vector<const io_plan::stage*> owners(ir.home().scratch(), ir.functions.size(), nullptr);
    for (const io_plan::stage& stage : plan.stages) {
        for (const u32 index : stage.functions) {
            const io_plan::stage* const other = std::exchange(owners[index], &stage);
            const arena_vector<inst>& code = ir.functions[index].body.insts;
            if (other && other->functions[0] != stage.functions[0] &&
                std::any_of(code.begin(), code.end(), [](const inst& each) { return emits_vertex(each.code); }))
                ir.home().fail(error_code::unsupported,
                               "lower-io-to-temporaries: two entry points share a function that emits vertices");
        }
    }
    return owners;
}

inline bool move_io_to_temporaries(ir_module& ir, io_direction direction) {
    const io_plan plan(ir, direction);
    if (plan.is_empty()) return false;
    const arena_vector<const io_plan::stage*> owners = find_owners(ir, plan);
    arena_vector<value> temporaries(ir.home().scratch(), ir.globals.size());
    for (u32 at = 0; at < temporaries.size(); ++at)
        if (plan.is_chosen(value::global(at))) temporaries[at] = add_temporary(ir, value::global(at));
    for (const io_plan::stage& stage : plan.stages)
        if (ir.version >= 0x10400) list_temporaries(ir, stage, temporaries);

    for (u32 index = 0; index < ir.functions.size(); ++index) {
        function& each = ir.functions[index];
        if (!owners[index] || !each.has_code()) continue;
        // Not optimised: the copies must stay where they are put.
        rebuild(ir, each.body, {}, [&](builder& b) {
            io_sweep sweep(b, temporaries, owners[index]);
            owners[index]->functions[0] == index ? sweep.run_entry(each, plan.moves_outputs) : sweep.run(each.body);
            return true;
        });
    }
    return true;
}

} // namespace detail

/// Reads each input once at the start, and writes each output once at the end or before each emitted vertex, with
/// constant indices. In between, the code works on Private variables, which `optimize` turns into values.
template <io_direction Direction>
struct basic_lower_io_to_temporaries {
    static constexpr std::string_view name = Direction == io_direction::both     ? "lower-io-to-temporaries"
                                             : Direction == io_direction::inputs ? "lower-inputs-to-temporaries"
                                                                                 : "lower-outputs-to-temporaries";

    static bool run(ir_module& ir, const build_settings&) {
        return ir.home().with_scratch([&] { return detail::move_io_to_temporaries(ir, Direction); });
    }

    static bool holds(const ir_module& ir) {
        return ir.home().with_scratch([&] { return detail::io_plan(ir, Direction).is_empty(); });
    }
};

using lower_io_to_temporaries = basic_lower_io_to_temporaries<io_direction::both>;
using lower_inputs_to_temporaries = basic_lower_io_to_temporaries<io_direction::inputs>;
using lower_outputs_to_temporaries = basic_lower_io_to_temporaries<io_direction::outputs>;

} // namespace shaderkit
