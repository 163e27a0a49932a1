#pragma once

#include <shaderkit/lower/access_rewriter.hpp>
#include <shaderkit/lower/layout_table.hpp>
#include <shaderkit/opt/rewrite_passes.hpp>

namespace shaderkit {

/// The built-in that an input variable stands for, unless the stage before writes it; otherwise `no_index`.
inline u32 system_value_of(const ir_module& ir, const inst& variable) {
    if (variable.code != op::variable || ir.info(variable.type).storage() != spv::storage_class::input) return no_index;
    const u32 built_in = qualifiers::of(ir, variable).built_in;
    switch (spv::built_in{built_in}) {
    case spv::built_in::position:
    case spv::built_in::point_size:
    case spv::built_in::clip_distance:
    case spv::built_in::cull_distance: return no_index;
    default: return built_in;
    }
}

namespace lowering {

struct system_place {
    type_id type;
    value held;
};

} // namespace lowering

/// Loads of FrontFacing, FragCoord, LocalInvocationId and the other built-ins that the hardware supplies become
/// `load_system_value`, which gives the whole of one.
class lower_system_values : public lowering::access_rewriter<lower_system_values, lowering::system_place> {
public:
    static constexpr std::string_view name = "lower-system-values";
    static constexpr op_set matches{op::load, op::copy_memory};

    explicit lower_system_values(const ir_module& module) : access_rewriter(module) {}

    /// A quick test, which spares most functions the sweep.
    static bool applies(const ir_module& module, const inst_list& body, const inst_view& access) {
        const auto is_system_value = [&](const inst& root) { return system_value_of(module, root) != no_index; };
        return lowering::has_root(module, body, access, is_system_value);
    }

    value rewrite(builder& b, const inst_view& inst) {
        return applies_to(b.code, inst) ? rewrite_access(b, inst) : value();
    }

    /// No system value is loaded through a pointer into its variable.
    static bool holds(const ir_module& module) { return !lower_system_values(module).has_work(matches); }

private:
    friend access_rewriter;
    using place = lowering::system_place;

    bool applies_to(const inst_list& body, const inst_view& inst) const { return takes_either(body, inst); }
    bool owns(const inst_list&, value root) const {
        return root.is_global() && system_value_of(ir, ir.global(root)) != no_index &&
               lowering::is_splittable(ir, ir.info(ir.global(root).type).element);
    }

    place open(builder& b, value root) const {
        const inst variable = ir.global(root);
        const type_id type = ir.info(variable.type).element;
        const bool changes = has(variable.flags, inst_flags::changing | inst_flags::is_volatile);
        const op code = changes ? op::load_changing_system_value : op::load_system_value;
        return {type, b.emit(code, type, {root, value::immediate(system_value_of(ir, variable))})};
    }

    void step(builder& b, place& at, lowering::part_index index) const {
        const type_info whole = ir.info(at.type);
        if (index.dynamic && whole.lanes) {
            at.held = b.emit(op::extract_dynamic, whole.element, {at.held, index.dynamic});
            return;
        }
        value picked = b.extract(at.held, index.constant);
        for (u32 i = 1; index.dynamic && i < whole.count; ++i) {
            const value is_it = b.ieq(index.dynamic, b.splat(b.type_of(index.dynamic), i));
            picked = b.select(is_it, b.extract(at.held, i), picked);
        }
        at.held = picked;
    }

    static void qualify(place&, const lowering::access_operands&) {}
    static value load_leaf(builder&, const place& from) { return from.held; }
    static void store_leaf(builder& b, const place&, value) {
        b.ir.home().fail(error_code::invalid_input, "a built-in input is written");
    }
};

} // namespace shaderkit
