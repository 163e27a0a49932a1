#pragma once

#include <shaderkit/generated/opcodes.hpp>
#include <shaderkit/support/containers.hpp>

#include <initializer_list>

namespace shaderkit {

/// A set of opcodes, an engine's own included.
class op_set {
public:
    static constexpr u32 capacity = 1024;

    constexpr op_set() = default;
    constexpr op_set(std::initializer_list<op> codes) {
        for (const op code : codes) add(code);
    }

    /// The built-in opcodes that pass `test(op)`.
    template <class Test>
    static constexpr op_set where(Test test) {
        op_set found;
        for (u16 code = 0; code < builtin_op_count; ++code)
            if (test(op{code})) found.add(op{code});
        return found;
    }

    /// From `first` to `last` in the opcode table, both included.
    static constexpr op_set between(op first, op last) {
        return where([=](op code) { return code >= first && code <= last; });
    }

    constexpr bool contains(op code) const {
        return u32(code) < capacity && (words_[u32(code) / 64] >> u32(code) % 64 & 1);
    }

    friend constexpr op_set operator|(op_set a, const op_set& b) {
        for (u32 i = 0; i < capacity / 64; ++i) a.words_[i] |= b.words_[i];
        return a;
    }

private:
    constexpr void add(op code) { words_[u32(code) / 64] |= u64{1} << u32(code) % 64; }

    u64 words_[capacity / 64] = {};
};

inline constexpr op_set alu_ops = op_set::where([](op code) { return builtin_ops[u16(code)].is_alu(); });

} // namespace shaderkit
