#pragma once

#include <shaderkit/ir/check.hpp>
#include <shaderkit/ir/compact.hpp>
#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/opt/fold_spec_op.hpp>
#include <shaderkit/permute/fixed_members.hpp>
#include <shaderkit/permute/spec_index.hpp>

namespace shaderkit {

/// The values that one module is specialised with.
///
/// Types and other globals refer to a constant by its position, so a fixed one is changed in place. Code needs the
/// interned constant instead, which `replacements` gives.
class fixed_values {
public:
    fixed_values(ir_module& target, const spec_index& index)
        : members(target), ir_(target), index_(index), replacements_(target.home().scratch()),
          parts_(target.home().scratch()) {
        value* const each = replacements_.extend(target.globals.size());
        for (u32 at = 0; at < replacements_.size(); ++at) each[at] = value::global(at);
    }

    fixed_members members;

    /// By the position of each global that the module had.
    const value* replacements() const { return replacements_.data(); }

    /// False if the module has nothing of that id or name. A later value for the same thing wins.
    bool fix(const spec_value& given) {
        bool found = false;
        const auto fix_id = [&](u32 id) {
            index_.for_id(id, [&](value global) {
                const type_id type = ir_.global(global).type;
                const std::optional<u64> bits = scalar_bits_of(given.value, ir_.info(type));
                if (!bits) refuse_value(ir_, given.constant, ir_.info(type));
                replacements_[global.index()] = ir_.constant(type, *bits);
                found = true;
            });
        };
        const std::string_view name = given.constant.name;
        const std::optional<u32> id = name.empty() ? given.constant.id : parse_whole<u32>(name);
        if (id)
            fix_id(*id);
        else
            index_.for_name(ir_, name, fix_id);
        return found || (!id && members.fix(given));
    }

    /// Works out what follows from the fixed constants; `freeze` first fixes the rest at their defaults.
    void settle(bool freeze) {
        for (const spec_index::constant& each : index_.constants) {
            value& fixed = replacements_[each.global.index()];
            if (fixed == each.global && (freeze || each.id == no_index))
                fixed = ir_.constant(ir_.global(each.global).type, ir_.constant_bits(each.global));
            if (fixed != each.global) become_scalar(each.global, fixed);
        }
        for (const value dependent : index_.dependents) settle_dependent(dependent);
        for (const auto [function, at] : index_.sized_uses) {
            const inst_list& body = ir_.functions[function].body;
            if (type_checker(ir_, body).instruction(body.view(at))) refuse_length();
        }
        check_workgroup_sizes();
    }

    /// Puts the values into the functions without optimising them.
    void apply() {
        for (function& each : ir_.functions) {
            ++each.body.revision;
            for (value& arg : each.body.operands)
                if (arg.is_global()) arg = replacements_[arg.index()];
            if (members.empty() || !each.has_code()) continue;
            builder b(ir_, {}, each.body.size());
            b.intercept = members.interceptor();
            copy_sweep(b).run(each.body);
            compact(ir_.home().scratch(), b.code, each.body);
        }
    }

private:
    void become_scalar(value global, value constant) {
        const inst source = ir_.global(constant);
        ir_.globals[global.index()] = {op::constant, {}, source.type, source.first, source.count};
    }

    [[noreturn]] void refuse_length() const {
        ir_.home().fail(error_code::invalid_option,
                        "an array's length is fixed at a value that its elements do not fit");
    }

    bool is_below_one(value number) const {
        if (!ir_.is_scalar_constant(number)) return false;
        const type_info& type = ir_.info(ir_.global(number).type);
        return ir_.constant_bits(number) == 0 ||
               (type.scalar == scalar_kind::sint && ir_.constant_bits(number) >> (type.width - 1));
    }

    void settle_dependent(value dependent) {
        const inst_view made = ir_.globals.view(dependent.index());
        if (ir_.info(made.code).is(trait::type)) {
            if (made.code == op::type_array && is_below_one(made.arg(1)))
                ir_.home().fail(error_code::invalid_option, "an array's length is fixed at less than 1");
            return ir_.describe_type(type_id(dependent));
        }
        parts_.clear();
        for (const value arg : made.args) parts_.push_back(arg.is_global() ? replacements_[arg.index()] : arg);
        value& fixed = replacements_[dependent.index()];
        if (made.code == op::spec_constant_op) {
            const value folded = fold_spec_op(ir_, made.type, parts_);
            if (folded) fixed = folded;
            if (ir_.is_scalar_constant(folded)) become_scalar(dependent, folded);
            return;
        }
        if (type_checker(ir_, ir_.globals).global(made)) refuse_length();
        ir_.globals[dependent.index()].code = composite_constant_op(ir_, made.type, made.args);
        if (composite_constant_op(ir_, made.type, parts_) == op::constant_composite)
            fixed = ir_.intern(op::constant_composite, made.type, parts_);
    }

    void check_workgroup_sizes() const {
        const auto check = [&](operand_list size) {
            if (std::any_of(size.begin(), size.end(), [&](value extent) { return is_below_one(extent); }))
                ir_.home().fail(error_code::invalid_option, "the workgroup size is fixed at less than 1");
        };
        for (const value size : index_.workgroup_sizes) {
            const inst_view declared = ir_.globals.view(size.index());
            check(declared.args.subspan(declared.code == op::execution_mode_id ? 2 : 0));
        }
    }

    ir_module& ir_;
    const spec_index& index_;
    arena_vector<value> replacements_, parts_;
};

/// Fixes each of `specs` in every stage that has it, and settles. Fails the job if no stage has one.
inline void fix_all(std::span<fixed_values> stages, std::span<const spec_value> specs, bool freeze, workspace& home) {
    for (const spec_value& given : specs) {
        bool found = false;
        for (fixed_values& stage : stages) found |= stage.fix(given);
        if (found) continue;
        if (given.constant.name.empty())
            home.fail(error_code::invalid_option, "there is no specialisation constant with the id ",
                      given.constant.id);
        home.fail(error_code::invalid_option, "there is no specialisation constant or uniform member '",
                  given.constant.name, "'");
    }
    for (fixed_values& stage : stages) stage.settle(freeze);
}

/// Specialises modules of one workspace where they stand, inside `workspace::attempt`.
inline void fix_values(std::span<ir_module* const> stages, std::span<const spec_value> specs, bool freeze) {
    workspace& home = stages[0]->home();
    home.with_scratch([&] {
        arena_vector<fixed_values> fixed(home.scratch());
        for (ir_module* stage : stages)
            fixed.push_back({*stage, home.scratch().make<spec_index>(*stage, home.scratch())});
        fix_all(fixed, specs, freeze, home);
        for (fixed_values& stage : fixed) stage.apply();
    });
}

} // namespace shaderkit
