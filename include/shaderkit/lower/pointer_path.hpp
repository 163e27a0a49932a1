#pragma once

#include <shaderkit/ir/builder.hpp>

namespace shaderkit {

/// A pointer as what it was first derived from and all the indices since, through any number of chains and copies.
class pointer_path {
public:
    static constexpr u32 longest = 32;

    /// Past `longest` steps or indices it stops early, at a root that is itself derived.
    pointer_path(const ir_module& ir, const inst_list& body, value pointer) {
        for (u32 step = 0; step < longest && pointer.is_local(); ++step) {
            const inst_view made = body.view(pointer.index());
            if ((made.code != op::access_chain && made.code != op::copy) || made.count() - 1 > root_at_) break;
            for (u32 i = made.count(); i-- > 1;) operands_[root_at_--] = made.arg(i);
            flags_ |= made.extras.flags & inst_flags::non_uniform;
            pointer = made.arg(0);
        }
        operands_[root_at_] = pointer;
        const type_info& type = ir.info(ir.def(body, pointer).type);
        storage_ = type.storage();
        root_type_ = type.element;
    }

    value root() const { return operands_[root_at_]; }
    spv::storage_class storage() const { return storage_; }
    u32 size() const { return longest - root_at_; }
    value& operator[](u32 level) { return operands_[root_at_ + 1 + level]; }
    value operator[](u32 level) const { return operands_[root_at_ + 1 + level]; }

    /// What the index at `level` selects from; past the last, what the pointer points to.
    type_id type_at(const ir_module& ir, u32 level) const {
        type_id type = root_type_;
        for (u32 i = 0; i < level; ++i) {
            const bool is_struct = ir.info(type).kind == type_kind::structure;
            type = ir.part_type(type, is_struct ? static_cast<u32>(ir.constant_bits((*this)[i])) : 0);
        }
        return type;
    }

    /// The first level from `level` on whose index is not a constant; `size()` if there is none.
    u32 next_indirect(const ir_module& ir, u32 level = 0) const {
        while (level < size() && ir.is_scalar_constant((*this)[level])) ++level;
        return level;
    }

    /// The pointer as one access chain. The root and the indices must be the builder's values.
    value build(builder& b) const {
        if (!size()) return root();
        const type_id type = b.ir.pointer_type(storage_, type_at(b.ir, size()));
        return b.emit({op::access_chain, type, {operands_ + root_at_, size() + 1}, {flags_, 0, b.ambient.location}});
    }

private:
    value operands_[longest + 1];
    u32 root_at_ = longest;
    type_id root_type_;
    spv::storage_class storage_;
    inst_flags flags_ = inst_flags::none;
};

} // namespace shaderkit
