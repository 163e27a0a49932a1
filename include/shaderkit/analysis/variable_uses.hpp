#pragma once

#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/ir/memory_model.hpp>

namespace shaderkit {

/// What code does with a global variable.
struct variable_traffic {
    static constexpr u64 everything = ~u64{0};
    /// Members from the 64th on share a bit.
    static constexpr u64 member_bit(u64 member) { return u64{1} << (std::min)(member, u64{63}); }

    value variable;
    /// Members of its outermost struct, which may be in arrays; `everything` if it has none.
    u64 read = 0, written = 0, interpolated = 0;
    bool is_indexed = false; ///< By something that is not a constant.
    /// Goes where it cannot be followed, such as into a call. It then counts as read and, if it can be, as written.
    bool escapes = false;
};

/// The functions that one function reaches, itself first, and the global variables that they use, in order of
/// discovery. Lives in scratch memory.
class variable_uses {
public:
    variable_uses(const ir_module& ir, u32 root)
        : functions(ir.home().scratch()), variables(ir.home().scratch()), ir_(ir),
          places_(ir.home().scratch(), ir.globals.size(), no_index), origins_(ir.home().scratch()) {
        reach(ir.functions[root].self);
        for (u32 i = 0; i < functions.size(); ++i) scan(ir.functions[functions[i]].body);
    }

    arena_vector<u32> functions;
    arena_vector<variable_traffic> variables;

private:
    /// The variable that a pointer, handle or buffer index comes from.
    struct origin {
        u32 use = no_index;
        u64 members = variable_traffic::everything;
    };

    void reach(value callee) {
        if (std::exchange(places_[callee.index()], 0u) == no_index) functions.push_back(ir_.function_index(callee));
    }

    SHADERKIT_ALWAYS_INLINE origin origin_of(value arg) {
        if (arg.is_local()) return origins_[arg.index()];
        if (!ir_.is_global(arg, op::variable)) return {};
        u32& place = places_[arg.index()];
        if (place == no_index) {
            place = variables.size();
            variables.push_back({arg});
        }
        return {place};
    }

    void scan(const inst_list& body) {
        origins_.assign(body.size(), {});
        for (u32 at = 0; at < body.size(); ++at) {
            const inst_view inst = body.view(at);
            if (inst.code == op::call) reach(inst.arg(0));
            if (inst.code == op::debug_value || inst.code == op::phi) continue;
            for (u32 i = 0; i < inst.count(); ++i)
                if (const origin from = origin_of(inst.arg(i)); from.use != no_index) note(body, at, i, from);
        }
        // A loop's phi comes before its operand.
        for (const inst& each : body.insts)
            for (u32 i = 0; each.code == op::phi && i < each.count; ++i)
                if (const origin from = origin_of(body.arg(each, i)); from.use != no_index) escape(variables[from.use]);
    }

    void note(const inst_list& body, u32 at, u32 operand, origin from) {
        const inst_view inst = body.view(at);
        variable_traffic& use = variables[from.use];
        if (inst.code == op::access_chain) {
            origins_[at] = narrowed(body, inst, from);
        } else if (passes_on(inst)) {
            if (operand) use.read |= from.members; // A sampler: the result stands for the image.
            if (!operand) origins_[at] = from;
        } else if (inst.code >= op::interpolate_at_centroid && inst.code <= op::interpolate_at_offset) {
            use.interpolated |= from.members;
        } else if (!is_access(inst, operand)) {
            escape(use);
        } else {
            if (is_io_access(inst.code)) use.is_indexed |= !ir_.is_scalar_constant(io_access(inst).offset);
            const bool only_writes = inst.code == op::copy_memory ? operand == 0 : is_plain_store(inst);
            if (!only_writes) use.read |= from.members;
            if (only_writes || is_update(inst)) use.written |= from.members;
        }
    }

    bool passes_on(const inst_view& inst) const {
        if (inst.code == op::load) return ir_.info(inst.type).kind == type_kind::handle;
        return inst.code == op::copy || inst.code == op::sampled_image || inst.code == op::image ||
               inst.code == op::image_texel_pointer || inst.code == op::buffer_index;
    }

    static bool is_access(const inst_view& inst, u32 operand) {
        if (inst.code == op::store) return operand == 0;
        if (is_lowered(inst.code)) return inst.code != op::buffer_base && inst.code != op::memory_base;
        return inst.code == op::load || inst.code == op::copy_memory || inst.code == op::array_length ||
               is_atomic(inst.code) || (inst.code >= op::image_query_size_lod && inst.code <= op::image_write);
    }

    static bool is_plain_store(const inst_view& inst) {
        if (inst.code == op::atomic_memory) return memory_access(inst).kind == atomic_kind::store;
        return inst.code == op::store || inst.code == op::atomic_store || inst.code == op::image_write ||
               inst.code == op::store_memory || io_access::is_store(inst.code);
    }

    static bool is_update(const inst_view& inst) {
        if (inst.code == op::atomic_memory) return memory_access(inst).kind != atomic_kind::load;
        return is_atomic(inst.code) && inst.code != op::atomic_load;
    }

    origin narrowed(const inst_list& body, const inst_view& chain, origin from) {
        type_id type = ir_.info(ir_.def(body, chain.arg(0)).type).element;
        for (const value index : chain.args.subspan(1)) {
            const bool is_known = ir_.is_scalar_constant(index);
            const u32 part = is_known ? static_cast<u32>(ir_.constant_bits(index)) : 0;
            variables[from.use].is_indexed |= !is_known;
            if (ir_.info(type).kind == type_kind::structure && from.members == variable_traffic::everything)
                from.members = variable_traffic::member_bit(part);
            type = ir_.part_type(type, part);
        }
        return from;
    }

    void escape(variable_traffic& use) const {
        use.escapes = true;
        use.read = variable_traffic::everything;
        if (is_writable(use.variable)) use.written = variable_traffic::everything;
    }

    bool is_writable(value variable) const {
        constexpr u32 sampled_operand = 5, for_storage = 2;
        const type_info& pointer = ir_.info(ir_.global(variable).type);
        type_id held = pointer.element;
        while (ir_.info(held).kind == type_kind::array) held = ir_.info(held).element;
        if (ir_.is_global(held.as_value(), op::type_image))
            return ir_.globals.arg(held.index(), sampled_operand) == value::immediate(for_storage);
        return pointer.storage() != spv::storage_class::input &&
               mutability_of(ir_, ir_.globals, variable) != mutability::fixed;
    }

    const ir_module& ir_;
    arena_vector<u32> places_; ///< By global: a variable's place in `variables`; 0 for a function that was reached.
    arena_vector<origin> origins_;
};

} // namespace shaderkit
