#pragma once

#include <shaderkit/targets/spirv/output.hpp>

namespace shaderkit::spv {

/// Writes the instructions of one function that are not control flow, with their line information.
class instruction_writer {
public:
    instruction_writer(output& shared, section& code, const inst_list& body)
        : ids(shared.ir.home().scratch(), body.size(), 0), out_(shared), ir_(shared.ir), code_(code), body_(body),
          combined_in_(shared.ir.home().scratch()) {}

    /// By position: a result's id, a marker's label, or the label that an exit left from.
    arena_vector<u32> ids;

    u32 label() const { return label_; }

    void begin_block(u32 label) {
        code_.put(op_label, {label_ = label});
        written_ = {};
        location_ = 0;
        splats_[2] = splats_[3] = splats_[4] = {};
    }

    u32 id(value of) {
        const u32 found = of.is_local() ? ids[of.index()] : out_.id(of);
        if (!found) ir_.home().fail(error_code::unsupported, "SPIR-V cannot pass a sampled image between blocks");
        return found;
    }

    SHADERKIT_ALWAYS_INLINE void locate(u32 location) {
        if (location != location_) change_location(location);
    }

    /// Writes an instruction in its place.
    SHADERKIT_ALWAYS_INLINE void write(u32 at) {
        const inst& each = body_[at];
        locate(each.location);
        if (each.code == op::sampled_image) return combined_in_.resize(body_.size(), 0);
        if (!combined_in_.empty()) combine_images(each);
        if (each.code == op::select && needs_splat(each)) return write_splat_select(at);
        if (each.code == op::access_chain && has_negative_index(each)) return write_hidden_indices(at);
        put(at);
    }

    /// Writes it as it is, wherever the output stands.
    SHADERKIT_ALWAYS_INLINE void put(u32 at) { put(at, body_.args(body_[at])); }

    SHADERKIT_ALWAYS_INLINE void put(u32 at, operand_list args) {
        const inst& each = body_[at];
        const op_info& info = ir_.info(each.code);
        u32 opcode = info.spirv;
        if (opcode == op_nop) {
            opcode = opaque_opcode(each);
            args = args.subspan(1);
        }
        const u32 start = open(at, opcode);
        if (info.glsl) {
            code_.words.push_back(out_.glsl_set());
            code_.words.push_back(info.glsl);
        }
        for (const value arg : args) {
            if (arg.is_local())
                code_.words.push_back(ids[arg.index()]);
            else
                out_.put_operand(code_, arg);
        }
        code_.close(start);
    }

    /// Starts an instruction, with its result if it has one.
    SHADERKIT_ALWAYS_INLINE u32 open(u32 at, u32 opcode) {
        const inst& each = body_[at];
        const u32 start = code_.open(opcode);
        if (each.type) {
            code_.words.push_back(out_.id(each.type));
            code_.words.push_back(ids[at] = out_.new_id());
            out_.annotate(ids[at], each);
        }
        return start;
    }

private:
    u32 opaque_opcode(const inst& each) const {
        if (each.code != op::opaque && each.code != op::foreign && each.code != op::debug_value)
            ir_.home().fail(error_code::unsupported, "SPIR-V cannot express the operation ", ir_.info(each.code).name);
        return body_.arg(each, 0).index();
    }

    /// An OpSampledImage must be in its user's block, so it is written there, once for each such block.
    SHADERKIT_NOINLINE void combine_images(const inst& user) {
        for (const value arg : body_.args(user)) {
            if (!arg.is_local() || body_[arg.index()].code != op::sampled_image) continue;
            if (std::exchange(combined_in_[arg.index()], label_) == label_) continue;
            if (const value image = body_.arg(arg.index(), 0); image.is_local()) id(image);
            put(arg.index());
        }
    }

    bool is_negative(value index) const {
        return ir_.is_scalar_constant(index) &&
               ir_.constant_bits(index) >> (ir_.info(ir_.global(index).type).width - 1);
    }

    bool has_negative_index(const inst& chain) const {
        const operand_list indices = body_.args(chain).subspan(1);
        return std::any_of(indices.begin(), indices.end(), [&](value index) { return is_negative(index); });
    }

    /// An index may be negative at run time, where robust access defines the outcome, but not as a constant.
    SHADERKIT_COLD void write_hidden_indices(u32 at) {
        const inst& chain = body_[at];
        arena_vector<u32> operands(ir_.home().scratch());
        for (const value arg : body_.args(chain)) {
            operands.push_back(is_negative(arg) ? out_.new_id() : id(arg));
            if (is_negative(arg)) code_.put(op_copy_object, {out_.id(ir_.global(arg).type), operands.back(), id(arg)});
        }
        const u32 start = open(at, op_access_chain);
        code_.words.append(operands);
        code_.close(start);
    }

    /// Before 1.4 a vector is selected only by a vector.
    bool needs_splat(const inst& select) const {
        return ir_.version < 0x10400 && ir_.info(select.type).lanes > 1 &&
               ir_.info(ir_.def(body_, body_.arg(select, 0)).type).lanes == 1;
    }

    SHADERKIT_NOINLINE void write_splat_select(u32 at) {
        const inst& select = body_[at];
        const u32 lanes = ir_.info(select.type).lanes, condition = id(body_.arg(select, 0));
        splat& cached = splats_[lanes];
        if (cached.scalar != condition) {
            const u32 start = code_.open(op_composite_construct);
            code_.words.push_back(out_.id(ir_.vector_type(ir_.bool_type(), lanes)));
            cached = {condition, out_.new_id()};
            code_.words.push_back(cached.vector);
            std::fill_n(code_.words.extend(lanes), lanes, condition);
            code_.close(start);
        }
        code_.put(op_select, {out_.id(select.type), ids[at] = out_.new_id(), cached.vector, id(body_.arg(select, 1)),
                              id(body_.arg(select, 2))});
        out_.annotate(ids[at], select);
    }

    SHADERKIT_NOINLINE void change_location(u32 location) {
        constexpr u32 debug_no_scope = 24, debug_no_line = 104;
        const source_location wanted = ir_.locations[location_ = location];
        if (wanted.debug_scope != written_.debug_scope)
            put_debug(wanted.debug_scope, written_.debug_scope, debug_no_scope);
        if (wanted.debug_line != written_.debug_line) put_debug(wanted.debug_line, written_.debug_line, debug_no_line);
        if (wanted.file != written_.file || wanted.line != written_.line || wanted.column != written_.column) {
            if (wanted.file)
                code_.put(op_line, {out_.id(wanted.file), wanted.line, wanted.column});
            else
                code_.put(op_no_line, {});
        }
        written_ = wanted;
    }

    void put_debug(value wanted, value previous, u32 clearing_instruction) {
        const inst_view held = ir_.globals.view((wanted ? wanted : previous).index());
        const u32 start = code_.open(op_ext_inst);
        code_.words.push_back(out_.id(held.type));
        code_.words.push_back(out_.new_id());
        for (const value arg : held.args.subspan(1, wanted ? held.count() - 1 : 1)) out_.put_operand(code_, arg);
        if (!wanted) code_.words.push_back(clearing_instruction);
        code_.close(start);
    }

    struct splat {
        u32 scalar = 0, vector = 0;
    };

    output& out_;
    ir_module& ir_;
    section& code_;
    const inst_list& body_;
    arena_vector<u32> combined_in_; ///< Empty until the first sampled image.
    splat splats_[max_lanes + 1];
    source_location written_;
    u32 location_ = 0;
    u32 label_ = 0;
};

} // namespace shaderkit::spv
