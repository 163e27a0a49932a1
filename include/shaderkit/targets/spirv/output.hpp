#pragma once

#include <shaderkit/ir/lowered.hpp>

namespace shaderkit::spv {

/// A run of SPIR-V instructions.
class section {
public:
    explicit section(workspace& home) : words(home.scratch()), home_(&home) {}

    arena_vector<u32> words;

    SHADERKIT_ALWAYS_INLINE void put(u32 opcode, std::initializer_list<u32> operands) {
        u32* to = words.extend(operands.size() + 1);
        *to++ = static_cast<u32>(operands.size() + 1) << 16 | opcode;
        for (const u32 word : operands) *to++ = word;
    }

    /// An instruction of unknown length: `open`, add words, `close`.
    u32 open(u32 opcode) {
        words.push_back(opcode);
        return words.size() - 1;
    }
    SHADERKIT_ALWAYS_INLINE void close(u32 start) {
        if (words.size() - start > limits::instruction_words)
            home_->fail(error_code::limit_exceeded, "an instruction would be longer than SPIR-V's 65,535 words");
        words[start] |= (words.size() - start) << 16;
    }

private:
    workspace* home_;
};

/// A scalar constant as a literal: narrow signed integers are sign-extended to a word.
inline void put_number(section& to, const ir_module& ir, value scalar) {
    const type_info& type = ir.info(ir.global(scalar).type);
    u64 bits = ir.constant_bits(scalar);
    if (type.scalar == scalar_kind::sint && type.width < 32 && bits >> (type.width - 1)) bits |= ~u64{0} << type.width;
    to.words.push_back(static_cast<u32>(bits));
    if (type.width == 64) to.words.push_back(static_cast<u32>(bits >> 32));
}

/// What the writers of functions and of globals share. A global gets its id when first mentioned, and only those with
/// an id are written.
class output {
public:
    explicit output(ir_module& source)
        : ir(source), names(source.home()), decorations(source.home()), unvisited(source.home().scratch()),
          ids_(source.home().scratch(), source.globals.size(), 0) {}

    ir_module& ir;
    section names, decorations;
    /// Globals that have an id, while what they mention may not.
    arena_vector<value> unvisited;

    u32 new_id() { return bound_++; }
    u32 bound() const { return bound_; }
    bool is_used(u32 global) const { return global < ids_.size() && ids_[global]; }

    SHADERKIT_ALWAYS_INLINE u32 id(value global) {
        return is_used(global.index()) ? ids_[global.index()] : first_use(global);
    }
    u32 id(type_id type) { return id(type.as_value()); }

    /// Any operand but a local.
    SHADERKIT_ALWAYS_INLINE void put_operand(section& to, value arg) {
        if (arg.is_immediate())
            to.words.push_back(arg.index());
        else if (is_used(arg.index()))
            to.words.push_back(ids_[arg.index()]);
        else
            put_new_operand(to, arg);
    }

    u32 glsl_set() {
        if (!glsl_set_) glsl_set_ = id(find_glsl_set());
        return glsl_set_;
    }

    /// Writes the names and decorations of `owner`.
    SHADERKIT_ALWAYS_INLINE void annotate(u32 id, const inst& owner) {
        if (has(owner.flags, inst_flags::relaxed | inst_flags::non_uniform | inst_flags::precise))
            put_flags(id, owner.flags);
        if (owner.notes && !has(owner.flags, inst_flags::borrowed_notes)) put_notes(id, owner.notes);
    }

    /// Writes the debug instructions among the notes of `owner`.
    void describe(section& to, u32 owner_id, const inst& owner) {
        if (has(owner.flags, inst_flags::borrowed_notes)) return;
        for (u32 at = owner.notes; at; at = ir.notes[at].next) {
            if (ir.notes[at].opcode != op_ext_inst) continue;
            const std::span<const u32> words = ir.words(ir.notes[at]);
            const u32 start = to.open(op_ext_inst);
            to.words.push_back(id(value::from_bits(words[0])));
            to.words.push_back(new_id());
            for (const u32 bits : words.subspan(1)) {
                if (value::from_bits(bits))
                    put_operand(to, value::from_bits(bits));
                else
                    to.words.push_back(owner_id);
            }
            to.close(start);
        }
    }

private:
    SHADERKIT_NOINLINE u32 first_use(value global) {
        if (global.index() >= ids_.size()) ids_.resize(ir.globals.size(), 0);
        unvisited.push_back(global);
        return ids_[global.index()] = new_id();
    }

    SHADERKIT_NOINLINE void put_new_operand(section& to, value global) {
        if (ir.global(global).code != op::literal) return void(to.words.push_back(first_use(global)));
        for (const value word : ir.globals.args(ir.global(global))) to.words.push_back(word.bits());
    }

    SHADERKIT_NOINLINE value find_glsl_set() {
        const u32 name[] = {0x4C534C47, 0x6474732E, 0x3035342E, 0}; // "GLSL.std.450"
        for (u32 at = 0; at < ir.globals.size(); ++at) {
            if (ir.globals[at].code != op::import_) continue;
            const operand_list text = ir.globals.view(ir.globals.arg(at, 0).index()).args;
            if (std::equal(text.begin(), text.end(), name, name + 4, [](value a, u32 b) { return a.bits() == b; }))
                return value::global(at);
        }
        const value text = ir.literal(name);
        return ir.add_global({op::import_, {}, {&text, 1}, {}});
    }

    SHADERKIT_NOINLINE void put_flags(u32 id, inst_flags flags) {
        const auto put = [&](inst_flags flag, decoration kind) {
            if (has(flags, flag)) decorations.put(op_decorate, {id, static_cast<u32>(kind)});
        };
        put(inst_flags::relaxed, decoration::relaxed_precision);
        put(inst_flags::non_uniform, decoration::non_uniform);
        put(inst_flags::precise, decoration::no_contraction);
    }

    SHADERKIT_NOINLINE void put_notes(u32 target, u32 list) {
        for (; list; list = ir.notes[list].next) {
            const note entry = ir.notes[list];
            if (entry.opcode == op_ext_inst || entry.opcode == placement_note) continue;
            section& to = entry.opcode == op_name || entry.opcode == op_member_name ? names : decorations;
            u32* const words = to.words.extend(entry.count + 2);
            words[0] = (entry.count + 2) << 16 | entry.opcode;
            words[1] = target;
            std::copy_n(ir.words(entry).begin(), entry.count, words + 2);
            if (entry.opcode != op_decorate_id && entry.opcode != op_member_decorate_id_ext) continue;
            for (u32 at = entry.opcode == op_decorate_id ? 3 : 4; at < entry.count + 2; ++at)
                words[at] = id(value::from_bits(words[at]));
        }
    }

    arena_vector<u32> ids_;
    u32 bound_ = 1;
    u32 glsl_set_ = 0;
};

} // namespace shaderkit::spv
