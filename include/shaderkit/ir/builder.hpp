#pragma once

#include <shaderkit/generated/alu_methods.hpp>
#include <shaderkit/ir/float_policy.hpp>
#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/ir/region_builder.hpp>

#include <optional>

namespace shaderkit {

class builder;

/// Returns a value that stands for the instruction, built with the builder if need be, or none to keep it.
using rewrite_function = value (*)(builder&, const inst_view&);

/// What the instructions that replace this one take from it.
inline inst_extras inherited_extras(const inst_view& replaced) {
    constexpr inst_flags inherited = inst_flags::relaxed | inst_flags::precise | inst_flags::non_uniform;
    return {replaced.extras.flags & inherited, 0, replaced.extras.location};
}

enum class target_flags : u32;

struct build_settings {
    /// Folds and applies the algebraic rules. Without it the builder adds every instruction as it comes.
    rewrite_function simplify = nullptr;
    float_policy floats = float_policy::standard;
    target_flags target{};
};

/// Builds a function, optimising as it goes: an instruction is simplified, then looked up among those in scope, and
/// only then added. Loads take the value of an earlier load or store, and small branches become selects.
class builder : public region_builder, public alu_methods<builder> {
public:
    /// Sees each instruction before the simplifier does; returns as a `rewrite_function`.
    struct interceptor {
        value (*rewrite)(void* state, builder&, const inst_view&) = nullptr;
        void* state = nullptr;
    };

    builder(ir_module& built, build_settings settings = {}, u32 expected_size = 64)
        : region_builder(built, expected_size), settings_(settings), writes_(built.home().scratch()),
          uses_(built.home().scratch()) {}

    interceptor intercept;

    target_flags target() const { return settings_.target; }
    bool optimises() const { return settings_.simplify != nullptr; }

    /// Adds any instruction but control flow and phis.
    SHADERKIT_ALWAYS_INLINE value emit(const inst_view& added) {
        if (intercept.rewrite)
            if (const value replacement = intercept.rewrite(intercept.state, *this, added)) return replacement;
        return optimises() ? optimise(added) : append(added);
    }
    value emit(op code_, type_id type, operand_list args) { return emit({code_, type, args, ambient}); }
    value emit(op code_, type_id type, std::initializer_list<value> args) {
        return emit({code_, type, {args.begin(), args.size()}, ambient});
    }

    /// Arithmetic whose type follows from its operands.
    value alu(op code_, std::initializer_list<value> args) {
        return emit(code_, alu_result_type(code_, {args.begin(), args.size()}), args);
    }
    inline type_id alu_result_type(op code_, operand_list args);

    /// A scalar or vector constant with these bits in every lane.
    value splat(type_id type, std::int64_t bits) { return ir.constant(type, static_cast<u64>(bits)); }
    value select(value condition, value yes, value no) { return emit(op::select, type_of(yes), {condition, yes, no}); }
    value bitcast(type_id to, value from) { return type_of(from) == to ? from : emit(op::bitcast, to, {from}); }
    value extract(value whole, u32 index) {
        return emit(op::extract, ir.part_type(type_of(whole), index), {whole, value::immediate(index)});
    }
    value insert(value part, value whole, u32 index) {
        return emit(op::insert, type_of(whole), {part, whole, value::immediate(index)});
    }
    value load(value pointer) { return emit(op::load, shape_of(pointer).element, {pointer}); }
    value store(value pointer, value stored) { return emit(op::store, {}, {pointer, stored}); }

    /// Whether a rewrite may lose this much, given the float width and the flags of all the instructions it replaces.
    bool allows(float_loss loss, u32 width, inst_flags flags) const {
        if (ir.floats.untouched & width) return false;
        if (loss == float_loss::none) return true;
        if (has(flags, inst_flags::precise) || (ir.floats.bit_exact & width)) return false;
        return !has(loss, ~allowed_by(settings_.floats));
    }

    /// True only for a local that is known to have one use, so that replacing its user removes it too.
    bool single_use(value v) const { return v.is_local() && v.index() < uses_.size() && uses_[v.index()] == 1; }
    /// Tells the builder how many uses a value is going to get.
    void expect_uses(value v, u32 count) {
        if (!v.is_local()) return;
        if (v.index() >= uses_.size()) uses_.resize(code.size(), 0);
        uses_[v.index()] = static_cast<u8>((std::min)(uses_[v.index()] + count, u32{2}));
    }

    /// `writes_memory`: whether anything in the loop may, which spoils what was known before it.
    region_ref begin_loop(std::span<const slot> carried, operand_list controls = {}, bool writes_memory = true) {
        if (writes_memory) writes_.push_back({code.size(), value()});
        return region_builder::begin_loop(carried, controls);
    }

    inline void end();

    /// Says that a scalar condition has this value for the rest of the sequence.
    inline void assume(value condition, bool truth, u32 depth = 3);
    /// Its value, if the assumptions in force decide it.
    inline std::optional<bool> known_truth(value condition) const;
    bool has_assumptions() const { return !assumptions_.empty(); }

    /// Adds an instruction unless an equal one is in scope, whatever its traits.
    value append_once(const inst_view& added) { return numbered(added, false); }

private:
    struct memory_write {
        u32 position;
        value pointer; ///< None for anything at all.
    };

    inline value optimise(const inst_view& added);
    inline value simplified(const inst_view& added);
    inline value numbered(const inst_view& added, bool convergent);
    inline u32 find_equal(const inst_view& wanted, u32 hash) const;

    inline value optimise_load(const inst_view& load);
    inline value optimise_store(const inst_view& store);
    inline value load_from_whole(const inst_view& load, mutability kind);
    inline value store_whole_vector(const inst_view& store);
    inline value find_chain(operand_list args) const;
    inline u32 replaceable_store(value pointer) const;
    inline u32 last_access(value pointer) const;
    inline value known_contents(value pointer, mutability kind, inst_flags flags) const;

    inline bool flattens(const region& branch) const;
    inline bool repeats_code(u32 first, u32 second, u32 count) const;
    inline void reuse_equal_branch(u32 opener);

    build_settings settings_;
    arena_vector<memory_write> writes_;
    arena_vector<u8> uses_;
    u32 last_read_ = 0;
    u32 rewrite_depth_ = 0;
};

} // namespace shaderkit

#include <shaderkit/ir/builder_conditions-inl.hpp>
#include <shaderkit/ir/builder_memory-inl.hpp>
#include <shaderkit/ir/builder_values-inl.hpp>
