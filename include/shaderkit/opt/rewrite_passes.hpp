#pragma once

#include <shaderkit/opt/passes.hpp>

namespace shaderkit {

/// A set of opcodes, an engine's own included.
class op_set {
public:
    static constexpr u32 capacity = 1024;

    constexpr op_set() = default;
    constexpr op_set(std::initializer_list<op> codes) {
        for (const op code : codes) words_[u32(code) / 64] |= u64{1} << u32(code) % 64;
    }

    constexpr bool contains(op code) const {
        return u32(code) < capacity && (words_[u32(code) / 64] >> u32(code) % 64 & 1);
    }

    friend constexpr op_set operator|(op_set a, const op_set& b) {
        for (u32 i = 0; i < capacity / 64; ++i) a.words_[i] |= b.words_[i];
        return a;
    }

private:
    u64 words_[capacity / 64] = {};
};

/// A pass that replaces one instruction at a time. `rewrite` returns the replacement, or none to keep the instruction;
/// for an instruction without a result, any value says that it was replaced.
template <class Pass>
concept rewrite_pass = requires(builder& b, inst_view inst) {
    { Pass::matches.contains(op::nop) } -> std::same_as<bool>;
    { Pass::rewrite(b, inst) } -> std::same_as<value>;
};

/// Runs several rewrite passes in one sweep. What one builds is seen by those after it, as if each ran alone.
template <rewrite_pass... Passes>
struct fused {
    static constexpr std::string_view name = "fused";

    static bool run(ir_module& ir, const build_settings& settings) {
        constexpr op_set wanted = (Passes::matches | ...);
        progress state;
        for (function& each : ir.functions) {
            const auto is_wanted = [&](const inst& candidate) { return wanted.contains(candidate.code); };
            if (std::none_of(each.body.insts.begin(), each.body.insts.end(), is_wanted)) continue;
            ir.home().with_scratch([&] {
                builder b(ir, settings, each.body.size());
                b.intercept = {intercept, &state};
                copy_sweep(b).run(each.body);
                keep_live_code(ir, b.code, each.body);
            });
        }
        return state.rewrote;
    }

private:
    struct progress {
        u32 first_pass = 0; ///< Those before it have had their turn at what is being built.
        bool rewrote = false;
    };

    static value intercept(void* opaque_state, builder& b, const inst_view& inst) {
        value replacement;
        u32 position = 0;
        (void)((replacement = offer<Passes>(*static_cast<progress*>(opaque_state), position++, b, inst)) || ...);
        return replacement;
    }

    template <class Pass>
    static value offer(progress& state, u32 position, builder& b, const inst_view& inst) {
        if (position < state.first_pass || !Pass::matches.contains(inst.code)) return {};
        const u32 outer_pass = std::exchange(state.first_pass, position + 1);
        const inst_extras outer = std::exchange(b.ambient, inherited_extras(inst));
        const value replacement = Pass::rewrite(b, inst);
        b.ambient = outer;
        state.first_pass = outer_pass;
        state.rewrote = state.rewrote || replacement;
        return replacement;
    }
};

} // namespace shaderkit
