#pragma once

#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/lower/access_rewriter.hpp>
#include <shaderkit/opt/dead_code.hpp>

namespace shaderkit {

namespace lowering {

inline bool fits_registers(const ir_module& ir, const inst& variable, confinement::uses use) {
    return variable.code == op::variable && use.accessed && !use.escapes && !use.atomic &&
           !has(variable.flags, inst_flags::is_volatile) && is_splittable(ir, ir.info(variable.type).element);
}

inline bool has_register_candidates(const ir_module& ir, const inst_list& body, confinement& uses) {
    if (std::none_of(body.insts.begin(), body.insts.end(), [](const inst& each) { return each.code == op::variable; }))
        return false;
    uses.scan(body);
    for (u32 at = 0; at < body.size(); ++at)
        if (fits_registers(ir, body[at], uses[value::local(at)])) return true;
    return false;
}

struct register_place {
    type_id type;
    u32 first_register; ///< Those of one variable follow each other in the builder.
    offset_sum element{};
    type_id vector{}; ///< Where one lane is picked, the register's type.
    part_index lane{};
};

/// A variable becomes one register for each scalar or vector member; the arrays and matrices around a member flatten
/// into its register's elements.
class register_rewriter : public access_rewriter<register_rewriter, register_place> {
public:
    explicit register_rewriter(const ir_module& module) : access_rewriter(module), declared_(module.home().scratch()) {}

    /// The variable stays as the root of its access chains, until all are found dead.
    value declare(builder& b, const inst_view& variable) {
        const value root = b.append(variable);
        declared_.insert(root.index(), true);
        add_registers(b, ir.info(variable.type).element, 1, variable.extras);
        if (variable.count() > 1) store(b, open(b, root), variable.arg(1));
        return root;
    }

    value rewrite(builder& b, const inst_view& access) {
        return takes_either(b.code, access) ? rewrite_access(b, access) : value();
    }

private:
    friend access_rewriter;

    static bool repeats(const type_info& type) {
        return type.kind == type_kind::array || type.kind == type_kind::matrix;
    }

    void add_registers(builder& b, type_id type, u32 elements, inst_extras variable) const {
        const type_info shape = ir.info(type);
        if (repeats(shape)) return add_registers(b, shape.element, elements * shape.count, variable);
        if (shape.kind == type_kind::structure) {
            for (u32 i = 0; i < shape.count; ++i) add_registers(b, ir.part_type(type, i), elements, variable);
            return;
        }
        const value count = value::immediate(elements);
        b.append({op::register_, type, {&count, 1}, {variable.flags & inst_flags::relaxed, 0, variable.location}});
    }

    u32 registers_in(type_id type, u32 members = no_index) const {
        const type_info& shape = ir.info(type);
        if (repeats(shape)) return registers_in(shape.element);
        if (shape.kind != type_kind::structure) return 1;
        u32 count = 0;
        for (u32 i = 0; i < (std::min)(members, shape.count); ++i) count += registers_in(ir.part_type(type, i));
        return count;
    }

    bool owns(const inst_list&, value root) const { return root.is_local() && declared_.find(root.index()); }
    static register_place open(builder& b, value root) { return {b.shape_of(root).element, root.index() + 1}; }
    static void qualify(register_place&, const access_operands&) {}

    void step(builder& b, register_place& at, part_index index) const {
        const type_info whole = ir.info(at.type);
        if (whole.lanes) {
            at.vector = at.type;
            at.lane = index;
        } else if (repeats(whole)) {
            const offset_sum outer = std::exchange(at.element, {});
            at.element.add(b, word_type(b.ir), {outer.dynamic, static_cast<u32>(outer.constant)}, whole.count);
            at.element.add(b, word_type(b.ir), index, 1);
        } else {
            at.first_register += registers_in(at.type, index.constant);
        }
    }

    static value access(builder& b, const register_place& at, value stored) {
        value args[3] = {value::local(at.first_register), stored};
        u32 count = stored ? 2 : 1;
        if (b.view(args[0]).arg(0).index() > 1) args[count++] = at.element.total(b, word_type(b.ir));
        return b.emit(stored ? op::store_register : op::load_register, stored ? type_id() : b.type_of(args[0]),
                      operand_list(args, count));
    }

    static value load_leaf(builder& b, const register_place& from) {
        const value held = access(b, from, {});
        if (from.lane.dynamic) return b.emit(op::extract_dynamic, from.type, {held, from.lane.dynamic});
        return from.vector ? b.extract(held, from.lane.constant) : held;
    }

    static void store_leaf(builder& b, const register_place& to, value stored) {
        if (to.lane.dynamic)
            stored = b.emit(op::insert_dynamic, to.vector, {access(b, to, {}), stored, to.lane.dynamic});
        else if (to.vector)
            stored = b.insert(stored, access(b, to, {}), to.lane.constant);
        access(b, to, stored);
    }

    mutable sparse_map<bool> declared_;
};

class register_sweep : public basic_sweep<register_sweep> {
public:
    register_sweep(builder& output, confinement& uses) : basic_sweep(output), uses_(uses), registers_(output.ir) {}

private:
    friend class basic_sweep<register_sweep>;

    void visit(const inst& each, u32 at) {
        const inst_view copy = mapped(each);
        value made;
        if (each.code == op::variable && fits_registers(ir, each, uses_[value::local(at)])) {
            made = registers_.declare(b, copy);
        } else if (each.code == op::load || each.code == op::store || each.code == op::copy_memory) {
            const inst_extras outer = std::exchange(b.ambient, inherited_extras(copy));
            made = registers_.rewrite(b, copy);
            b.ambient = outer;
        }
        bind(at, made ? made : b.emit(copy));
    }

    confinement& uses_;
    register_rewriter registers_;
};

} // namespace lowering

/// Turns function variables into registers, indexed ones included.
struct lower_locals_to_regs {
    static constexpr std::string_view name = "lower-locals-to-regs";

    static bool run(ir_module& ir, const build_settings& settings) {
        bool changed = false;
        const auto lower = [&](inst_list& body) {
            lowering::confinement uses(ir);
            if (!lowering::has_register_candidates(ir, body, uses)) return false;
            builder b(ir, settings, body.size());
            lowering::register_sweep(b, uses).run(body);
            keep_live_code(ir, b.code, body);
            return true;
        };
        // A sweep may fold away the call that another variable's address was passed to.
        for (function& each : ir.functions)
            while (ir.home().with_scratch([&] { return lower(each.body); })) changed = true;
        return changed;
    }

    /// A function variable that is still used is volatile, of unknown size, a handle, or has its address passed on.
    static bool holds(const ir_module& ir) {
        return ir.home().with_scratch([&] {
            lowering::confinement uses(ir);
            return std::none_of(ir.functions.begin(), ir.functions.end(), [&](const function& each) {
                return lowering::has_register_candidates(ir, each.body, uses);
            });
        });
    }
};

} // namespace shaderkit
