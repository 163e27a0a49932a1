#pragma once

// Lowered code back to variables and access chains, which is all that SPIR-V has. What cannot be raised stays, and the
// writer refuses it by name.

#include <shaderkit/lower/regs_to_ssa.hpp>
#include <shaderkit/targets/spirv/raise/memory.hpp>

namespace shaderkit::spv {

inline bool has_lowered_code(const function& owner) {
    return std::any_of(owner.body.insts.begin(), owner.body.insts.end(),
                       [](const inst& each) { return is_lowered(each.code); });
}

class raising_sweep : public basic_sweep<raising_sweep> {
public:
    raising_sweep(builder& output, io_raiser& io, memory_raiser& memory)
        : basic_sweep(output), io_(io), memory_(memory) {}

private:
    friend class basic_sweep<raising_sweep>;

    void visit(const inst& each, u32 at) {
        const inst_view copy = mapped(each);
        if (each.code == op::buffer_base || each.code == op::memory_base)
            ir.home().fail(error_code::unsupported, "SPIR-V cannot express the operation ", ir.info(each.code).name);
        if (is_io_access(each.code)) {
            b.ambient.flags = each.flags & inst_flags::relaxed;
            bind_forwarded(at, io_.raise(b, copy));
            b.ambient.flags = inst_flags::none;
        } else if (is_memory_access(each.code) || each.code == op::buffer_size) {
            bind_forwarded(at, memory_.raise(b, copy));
        } else if (each.code == op::load_system_value || each.code == op::load_changing_system_value) {
            bind(at, b.emit({op::load, each.type, copy.args.first(1), copy.extras}));
        } else {
            bind(at, b.emit(copy));
        }
    }

    io_raiser& io_;
    memory_raiser& memory_;
};

/// Arithmetic on buffer addresses is 64-bit, although a module can use them without such integers.
inline void allow_address_arithmetic(ir_module& ir) {
    bool addresses = false, integers = false;
    for (const inst& each : ir.globals.insts) {
        if (each.code != op::capability) continue;
        addresses |= ir.globals.arg(each, 0) == enum_operand(capability::physical_storage_buffer_addresses);
        integers |= ir.globals.arg(each, 0) == enum_operand(capability::int64);
    }
    const value wanted = enum_operand(capability::int64);
    if (addresses && !integers) ir.add_global({op::capability, {}, {&wanted, 1}, {inst_flags::pinned}});
}

SHADERKIT_NOINLINE inline void raise_functions(ir_module& ir) {
    regs_to_ssa::run(ir, {});
    io_raiser io(ir);
    memory_raiser memory(ir);
    bool has_addresses = false;
    for (function& each : ir.functions) {
        if (!has_lowered_code(each)) continue;
        for (const inst& lowered : each.body.insts) has_addresses |= is_memory_access(lowered.code);
        builder b(ir, {}, each.body.size() * 2);
        raising_sweep(b, io, memory).run(each.body);
        keep_live_code(ir, b.code, each.body);
    }
    if (!has_addresses) return;
    allow_address_arithmetic(ir);
    for (const function& each : ir.functions)
        for (const value arg : each.body.operands)
            if (arg.is_global() && memory.views.is_displaced(arg))
                cannot_express(ir, "push constants or a Restrict buffer accessed both by pointer and by offset");
}

/// Changes the module only if it holds lowered opcodes.
inline void raise_lowered(ir_module& ir) {
    if (std::any_of(ir.functions.begin(), ir.functions.end(), has_lowered_code))
        ir.home().with_scratch([&] { raise_functions(ir); });
}

} // namespace shaderkit::spv
