#pragma once

#include <shaderkit/generated/opcodes.hpp>
#include <shaderkit/ir/handles.hpp>

namespace shaderkit {

/// op::nop if the IR has no opcode of its own for this one of SPIR-V's.
constexpr op op_for(u32 spirv_opcode) {
    return static_cast<op>(spirv_opcode < std::size(op_of_spirv) ? op_of_spirv[spirv_opcode] : 0);
}

enum class inst_flags : u16 {
    none = 0,
    relaxed = 1 << 0,     ///< RelaxedPrecision.
    non_uniform = 1 << 1, ///< NonUniform.
    precise = 1 << 2,     ///< NoContraction: only bit-exact rewrites.
    /// Has a decoration that the IR does not model, such as a rounding mode: never merged, folded or looked through.
    decorated = 1 << 3,
    /// Its notes are those of the variable that held it: a hint for naming, not its own decorations.
    borrowed_notes = 1 << 4,
    /// A variable, or an access, whose every load and store must happen.
    is_volatile = 1 << 5,
    /// An input that can change while the shader runs, such as HelperInvocation.
    changing = 1 << 6,
    /// A variable that no other variable aliases.
    unaliased = 1 << 7,
    /// A global that stays although nothing uses it; a function that is exported or used as a callback.
    pinned = 1 << 8,
    /// A function's variable that nothing writes: a table that holds its initialiser.
    read_only = 1 << 9,
};
SHADERKIT_BIT_SET(inst_flags, u16)

/// What an instruction carries besides its meaning.
struct inst_extras {
    inst_flags flags = inst_flags::none;
    u32 notes = 0;
    u32 location = 0;
};

struct inst {
    op code = op::nop;
    inst_flags flags = inst_flags::none;
    type_id type;
    u32 first = 0; ///< In the operand pool.
    u32 count = 0;
    u32 notes = 0;    ///< Its first name or decoration in `ir_module::notes`; 0 for none.
    u32 location = 0; ///< In `ir_module::locations`; 0 for none.

    inst_extras extras() const { return {flags, notes, location}; }
};
static_assert(sizeof(inst) == 24);

/// An instruction with its operands at hand. It need not be stored anywhere yet.
struct inst_view {
    op code = op::nop;
    type_id type;
    operand_list args;
    inst_extras extras;

    value arg(std::size_t index) const {
        assert(index < args.size());
        return args[index];
    }
    u32 count() const { return static_cast<u32>(args.size()); }
    bool flagged(inst_flags any_of) const { return has(extras.flags, any_of); }
};

/// Instructions in order, with their pooled operands.
class inst_list {
public:
    explicit inst_list(arena& memory) : insts(memory), operands(memory) {}

    arena_vector<inst> insts;
    arena_vector<value> operands;
    /// Changes with the contents. Code that edits in place adds one.
    u32 revision = 0;

    u32 size() const { return insts.size(); }
    inst& operator[](u32 index) { return insts[index]; }
    const inst& operator[](u32 index) const { return insts[index]; }

    std::span<value> args(const inst& of) { return {operands.data() + of.first, of.count}; }
    operand_list args(const inst& of) const { return {operands.data() + of.first, of.count}; }
    value arg(const inst& of, u32 which) const {
        assert(which < of.count);
        return operands[of.first + which];
    }
    value arg(u32 index, u32 which) const { return arg(insts[index], which); }
    inst_view view(const inst& of) const { return {of.code, of.type, args(of), of.extras()}; }
    inst_view view(u32 index) const { return view(insts[index]); }

    SHADERKIT_ALWAYS_INLINE u32 append(const inst_view& added) {
        const inst_extras& extras = added.extras;
        *insts.extend(1) = {added.code,    extras.flags, added.type,     operands.size(),
                            added.count(), extras.notes, extras.location};
        operands.append(added.args);
        return insts.size() - 1;
    }

    void copy_from(const inst_list& other) {
        insts.copy_from(other.insts);
        operands.copy_from(other.operands);
        ++revision;
    }

    void clear() {
        insts.clear();
        operands.clear();
        ++revision;
    }
};

SHADERKIT_ALWAYS_INLINE u32 hash_of(op code, type_id type, operand_list args) {
    u64 state = hash_step(0, u64{type.index()} << 16 | static_cast<u16>(code));
    for (const value arg : args) state = hash_step(state, arg.bits());
    return hash_finish(state);
}

SHADERKIT_ALWAYS_INLINE bool same_operands(operand_list a, operand_list b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (a[i] != b[i]) return false;
    return true;
}

} // namespace shaderkit
