#pragma once

#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/opt/dead_code.hpp>

namespace shaderkit {

namespace lowering {

/// A register becomes a slot of the builder, which makes the phis; one with several elements becomes a variable.
class register_promoter : public basic_sweep<register_promoter> {
public:
    using basic_sweep::basic_sweep;

private:
    friend class basic_sweep<register_promoter>;

    void visit(const inst& each, u32 at) {
        const inst_view copy = mapped(each);
        if (!is_register_op(each.code)) return bind(at, b.emit(copy));
        if (each.code == op::register_) return bind(at, declare(copy));
        const value home = copy.arg(0);
        if (home.is_placeholder() && each.code == op::load_register) return bind_forwarded(at, b.get({home.index()}));
        if (home.is_placeholder()) return b.set({home.index()}, copy.arg(1));
        const type_id element = ir.info(b.shape_of(home).element).element;
        const value pointer =
            b.emit(op::access_chain, ir.pointer_type(spv::storage_class::function, element), {home, copy.args.back()});
        bind(at, each.code == op::store_register ? b.store(pointer, copy.arg(1))
                                                 : b.emit({op::load, element, {&pointer, 1}, copy.extras}));
    }

    value declare(const inst_view& declared) {
        const u32 elements = declared.arg(0).index();
        if (elements == 1) return value::placeholder(b.declare(declared.type, declared.extras).index);
        const type_id array(ir.intern(op::type_array, {}, {declared.type.as_value(), ir.uint_constant(elements)}));
        const value storage = enum_operand(spv::storage_class::function);
        return b.append(
            {op::variable, ir.pointer_type(spv::storage_class::function, array), {&storage, 1}, declared.extras});
    }

    bool list_carried(u32 loop, arena_vector<slot>& carried) {
        for (u32 at = loop + 1, end = links().end_of(loop); at < end; ++at) {
            if (source()[at].code != op::store_register) continue;
            const value target = source().arg(at, 0);
            if (target.index() < loop && mapped(target).is_placeholder()) carried.push_back({mapped(target).index()});
        }
        return true;
    }
};

inline bool has_registers(const function& owner) {
    return std::any_of(owner.body.insts.begin(), owner.body.insts.end(),
                       [](const inst& each) { return each.code == op::register_; });
}

} // namespace lowering

/// Back to SSA: registers become values and phis, and register arrays become function variables.
struct regs_to_ssa {
    static constexpr std::string_view name = "regs-to-ssa";

    static bool run(ir_module& ir, const build_settings& settings) {
        bool changed = false;
        for (function& each : ir.functions) {
            if (!lowering::has_registers(each)) continue;
            ir.home().with_scratch([&] {
                builder b(ir, settings, each.body.size());
                lowering::register_promoter(b).run(each.body);
                keep_live_code(ir, b.code, each.body);
            });
            changed = true;
        }
        return changed;
    }

    /// No register is left.
    static bool holds(const ir_module& ir) {
        return std::none_of(ir.functions.begin(), ir.functions.end(), lowering::has_registers);
    }
};

} // namespace shaderkit
