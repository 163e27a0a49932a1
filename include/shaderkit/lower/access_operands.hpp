#pragma once

#include <shaderkit/ir/lowered.hpp>

namespace shaderkit::lowering {

/// The memory operands of one side of a load, store or copy.
struct access_operands {
    u32 mask = 0, alignment = 0;
    value scope{};

    /// False if they ask for something that lowered code cannot say.
    bool is_understood() const { return mask < 2 * memory_operand::non_private; }

    /// `side` is the position of the pointer among the operands.
    static access_operands of(const inst_view& access, u32 side) {
        using namespace memory_operand;
        access_operands read;
        if (access.code != op::load && access.code != op::store && access.code != op::copy_memory) return read;
        const bool reads = access.code == op::load || side == 1;
        u32 at = access.code == op::load ? 1 : 2;
        const auto next = [&] { return at < access.count() ? access.arg(at++) : value::immediate(0); };
        // A copy has one set for both sides, or one for each.
        for (u32 set = 0; set <= side && at < access.count() && read.is_understood(); ++set) {
            const value mask = next();
            read = {mask.is_immediate() ? mask.index() : no_index};
            if (read.mask & aligned) read.alignment = next().index();
            const value scopes[] = {read.mask & available ? next() : value(), read.mask & visible ? next() : value()};
            read.scope = scopes[reads];
        }
        return read;
    }
};

} // namespace shaderkit::lowering
