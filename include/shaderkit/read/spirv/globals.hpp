#pragma once

#include <shaderkit/ir/check.hpp>
#include <shaderkit/opt/fold_spec_op.hpp>
#include <shaderkit/options.hpp>
#include <shaderkit/read/spirv/annotations.hpp>

namespace shaderkit::spv {

/// Reads everything outside function bodies.
class global_reader {
public:
    global_reader(parser& input, const read_options& options, bool keeps_names)
        : keeps_debug(input.ir.tracks_debug && !options.strip), in_(input), ir_(input.ir), options_(options),
          annotations_(input), keeps_names_(keeps_names), deferred_(input.ir.home().scratch()),
          forward_pointers_(input.ir.home().scratch()), no_body_(input.ir.home().scratch()) {}

    const bool keeps_debug;
    bool has_64_bit_integers = false;

    /// Reads the current instruction.
    void read(const instruction_shape& shape) {
        const instruction at = in_.current;
        switch (at.opcode()) {
        case op_nop: return;
        case op_name:
        case op_member_name: return keeps_debug || keeps_names_ ? annotations_.read_name() : void();
        case op_decorate:
        case op_member_decorate:
        case op_decorate_id:
        case op_member_decorate_id_ext:
        case op_decorate_string:
        case op_member_decorate_string: return annotations_.read_decoration();
        case op_decoration_group: return void(in_.define(at[1], id_kind::decoration_group));
        case op_group_decorate:
        case op_group_member_decorate: return annotations_.read_group_decoration();
        case op_line: location_ = keeps_debug ? add_location({file_of_line(), at[2], at[3], {}, {}}) : 0; return;
        case op_no_line: location_ = 0; return;
        case op_source:
        case op_source_continued:
        case op_source_extension:
        case op_module_processed: return keeps_debug ? read_generic(shape) : void();
        case op_entry_point:
        case op_execution_mode:
        case op_execution_mode_id: return void(deferred_.push_back({at, {}}));
        case op_capability:
            if (capability{at[1]} == capability::kernel)
                in_.refuse(error_code::unsupported, "the Kernel capability: this is an OpenCL module, not a shader");
            return read_generic(shape);
        case op_memory_model: has_memory_model_ = true; return read_generic(shape);
        case op_ext_inst_import: return read_import();
        case op_ext_inst:
        case op_ext_inst_with_forward_refs_khr: return read_extended();
        case op_type_forward_pointer: return read_forward_pointer();
        case op_constant_true:
        case op_constant_false:
        case op_constant:
        case op_spec_constant_true:
        case op_spec_constant_false:
        case op_spec_constant: return read_scalar();
        case op_spec_constant_op: return read_spec_op();
        case op_graph_arm:
        case op_graph_entry_point_arm: in_.refuse(error_code::unsupported, "graphs are not shaders");
        default: return read_generic(shape);
        }
    }

    /// Declares the function that the current OpFunction starts.
    void declare_function() {
        const instruction at = in_.current;
        const type_id signature = in_.type(at[4]);
        if (ir_.info(signature).kind != type_kind::function) in_.reject_id(at[4], "is not a function type");
        if (ir_.globals.arg(signature.index(), 0) != in_.type(at[1]).as_value())
            in_.reject("its result type is not that of its function type");
        id_entry& defined = in_.define(at[2], id_kind::global);
        defined.meaning = ir_.add_function(signature, at[3], {defined.flags, defined.first_note, location_});
        location_ = 0;
    }

    /// Reads what refers forwards, now that every global and function is declared.
    void finish() {
        if (!has_memory_model_) ir_.home().fail(error_code::invalid_input, "truncated: there is no OpMemoryModel");
        for (const instruction& forward : forward_pointers_) {
            in_.current = forward;
            if (!ir_.info(in_.type(forward[1])).element)
                in_.reject("truncated or damaged: the pointer type is never defined");
            check(ir_.globals.view(in_.type(forward[1]).index()));
        }
        for (const auto& [source, placeholder] : deferred_) {
            in_.current = source;
            in_.operands.clear();
            if (source.opcode() == op_entry_point)
                read_entry_point();
            else if (placeholder)
                fill_extended(placeholder);
            else
                read_execution_mode();
        }
        annotations_.resolve_ids();

        if (!options_.entry.empty() && ir_.entry_points.empty())
            ir_.home().fail(error_code::invalid_option, "the module has no entry point named '", options_.entry, "'");
    }

    value file_of_line() {
        const value file = in_.global(in_.current[1]);
        if (!ir_.is_global(file, op::string)) in_.reject_id(in_.current[1], "is not a string");
        return file;
    }

    u32 add_location(const source_location& location) {
        ir_.locations.push_back(location);
        return ir_.locations.size() - 1;
    }

private:
    struct deferred {
        instruction source;
        value placeholder;
    };

    void decode(const char* pattern, u32 first_word) {
        in_.decode(pattern, in_.current.words + first_word, [&](u32 id) { return in_.global(id); });
    }

    void read_generic(const instruction_shape& shape) {
        const instruction at = in_.current;
        op code = op_for(at.opcode());
        in_.operands.clear();
        if (code == op::nop) {
            if (!shape.has_result && at.opcode() != op_sampler_image_addressing_mode_nv) reject_misplaced();
            const bool is_type = std::string_view(shape.name).starts_with("OpType");
            if (!is_type && shape.has_result && !is_opaque_global(shape.name)) reject_misplaced();
            code = is_type ? op::type_opaque : op::opaque_global;
            in_.operands.push_back(value::immediate(at.opcode()));
        } else if (!ir_.info(code).is(trait::global) && code != op::variable) {
            reject_misplaced();
        }
        decode(shape.operands, 1u + shape.has_type + shape.has_result);
        if (!shape.has_result) {
            const inst_view directive{code, {}, in_.operands, {inst_flags::pinned}};
            check(directive);
            ir_.add_global(directive);
            return;
        }
        const u32 id = at[1u + shape.has_type];
        if (code == op::type_pointer && in_.entry(id).kind == id_kind::global) return complete_forward_pointer(id);
        declare(id, code, shape.has_type ? in_.type(at[1]) : type_id());
    }

    static bool is_opaque_global(std::string_view name) {
        return name.find("Constant") != name.npos || name == "OpUntypedVariableKHR" || name == "OpPoisonKHR";
    }

    [[noreturn]] void reject_misplaced() const { in_.reject("it cannot stand outside a function"); }

    void check(const inst_view& added) const {
        if (const char* fault = type_checker(ir_, no_body_).global(added)) in_.reject(fault);
    }

    /// Defines `id` as the global with the decoded operands.
    void declare(u32 id, op code, type_id type) {
        id_entry& defined = in_.entry(id);
        inst_view added{code, type, in_.operands, {defined.flags, defined.first_note, 0}};
        check(added);
        if (code == op::constant_composite || code == op::spec_constant_composite)
            added.code = code = composite_constant_op(ir_, type, added.args);
        if (code == op::type_int && added.arg(0).index() == 64) has_64_bit_integers = true;
        if (code == op::variable) {
            if (ir_.info(type).storage() == storage_class::function)
                in_.reject("a global cannot have Function storage");
            added.extras.location = location_;
        }
        if (code == op::opaque_global && in_.current.opcode() == op_untyped_variable_khr)
            added.extras.flags |= inst_flags::pinned;

        if (code == op::constant_null) return define_shared(id, ir_.null(type));
        if (code == op::undef || (is_shared(code) && !added.flagged(inst_flags::decorated)))
            return define_shared(id, ir_.intern(code, type, added.args));
        in_.define(id, id_kind::global, ir_.add_global(added));
    }

    /// Whether two declarations with equal operands are one thing.
    bool is_shared(op code) const {
        if (ir_.info(code).is(trait::type)) return code != op::type_struct;
        return code == op::constant || code == op::constant_composite;
    }

    void define_shared(u32 id, value shared) {
        const id_entry& defined = in_.define(id, id_kind::global, shared);
        u32& notes = ir_.globals[shared.index()].notes;
        if (!notes && !has(defined.flags, inst_flags::decorated)) notes = defined.first_note;
    }

    void read_scalar() {
        const instruction at = in_.current;
        const type_id type = in_.type(at[1]);
        const type_info shape = ir_.info(type);
        const bool is_number = at.opcode() == op_constant || at.opcode() == op_spec_constant;
        in_.operands.clear();
        if (is_number && shape.kind == type_kind::foreign) {
            in_.operands.push_back(value::immediate(at.opcode()));
            decode("n", 3);
            if (at.opcode() == op_spec_constant) in_.entry(at[2]).flags |= inst_flags::pinned;
            return declare(at[2], op::opaque_global, type);
        }
        if (shape.lanes != 1 || is_number == (shape.scalar == scalar_kind::boolean))
            in_.reject("its type is not the right kind of scalar");
        if (at.size() != (is_number ? 3u + (shape.width + 31u) / 32 : 3)) in_.reject("its value has the wrong size");
        u64 bits = is_number ? at[3] : at.opcode() == op_constant_true || at.opcode() == op_spec_constant_true;
        if (shape.width == 64)
            bits |= u64{at[4]} << 32;
        else
            bits &= (u64{1} << shape.width) - 1;

        if (at.opcode() < op_spec_constant_true) return define_shared(at[2], ir_.constant(type, bits));

        in_.operands.push_back(value::from_bits(static_cast<u32>(bits)));
        in_.operands.push_back(value::from_bits(static_cast<u32>(bits >> 32)));
        declare(at[2], op::spec_constant, type);
    }

    void read_spec_op() {
        const instruction at = in_.current;
        const instruction_shape& inner = shape_of(at[3]);
        if (!inner.has_type || at.size() <= inner.min_words) in_.reject("its operation is unknown or lacks operands");
        in_.operands.clear();
        in_.operands.push_back(value::immediate(at[3]));
        decode(inner.operands, 4);
        declare(at[2], op::spec_constant_op, in_.type(at[1]));
    }

    void read_forward_pointer() {
        const instruction at = in_.current;
        if (in_.entry(at[1]).kind == id_kind::global) return;
        if (storage_class{at[2]} != storage_class::physical_storage_buffer)
            in_.reject("only a PhysicalStorageBuffer pointer can be declared ahead");
        id_entry& defined = in_.define(at[1], id_kind::global);
        const value args[] = {value::immediate(at[2]), type_id().as_value()};
        defined.meaning = ir_.add_global({op::type_pointer, {}, args, {defined.flags, defined.first_note, 0}});
        forward_pointers_.push_back(at);
    }

    void complete_forward_pointer(u32 id) {
        const type_id pointer = in_.type(id);
        if (ir_.info(pointer).kind != type_kind::pointer || ir_.info(pointer).element)
            in_.reject_id(id, "is defined twice");
        check({op::type_pointer, {}, in_.operands, {}});
        const type_info& target = ir_.info(type_id(in_.operands[1]));
        if (in_.operands[0].index() != ir_.info(pointer).count ||
            (target.kind == type_kind::pointer && !target.element))
            in_.reject("it does not match its OpTypeForwardPointer");
        ir_.globals.args(ir_.globals[pointer.index()])[1] = in_.operands[1];
        ir_.describe_type(pointer);
    }

    void read_import() {
        const instruction at = in_.current;
        const std::span<const u32> name = in_.string_at(at.words + 2);
        const bool is_debug = string_starts_with(name, "NonSemantic.Shader.DebugInfo.");
        id_kind kind = is_debug ? id_kind::debug_set : id_kind::global;
        if (string_equals(name, "GLSL.std.450")) kind = id_kind::glsl_set;
        // No graphics driver accepts the two older debug sets.
        if ((is_debug && !keeps_debug) || string_equals(name, "OpenCL.DebugInfo.100") ||
            string_equals(name, "DebugInfo"))
            return void(in_.define(at[1], id_kind::dropped));
        if (string_equals(name, "OpenCL.std")) in_.refuse(error_code::unsupported, "the OpenCL.std instruction set");
        const value text = ir_.literal(name);
        in_.define(at[1], kind, ir_.add_global({op::import_, {}, {&text, 1}, {}}));
    }

    void read_extended() {
        const instruction at = in_.current;
        if (in_.entry(at[3]).kind == id_kind::dropped) return void(in_.define(at[2], id_kind::dropped));
        if (!ir_.is_global(in_.global(at[3]), op::import_)) in_.reject_id(at[3], "is not an instruction set");
        const value added = ir_.add_global({op::opaque_global, in_.type(at[1]), {}, {inst_flags::pinned}});
        if (at.opcode() == op_ext_inst)
            fill_extended(added);
        else
            deferred_.push_back({at, added});
        in_.define(at[2], id_kind::global, added);
    }

    void fill_extended(value extended) {
        in_.operands.clear();
        in_.operands.push_back(value::immediate(in_.current.opcode()));
        decode("ili*", 3);
        for (const value arg : in_.operands)
            if (ir_.is_global(arg, op::function)) ir_.globals[arg.index()].flags |= inst_flags::pinned;
        ir_.globals[extended.index()].first = ir_.globals.operands.size();
        ir_.globals[extended.index()].count = in_.operands.size();
        ir_.globals.operands.append(in_.operands);
    }

    void read_entry_point() {
        const instruction at = in_.current;
        if (!options_.entry.empty() && !string_equals(in_.string_at(at.words + 3), options_.entry)) return;
        decode("lisi*", 1);
        if (!ir_.is_global(in_.operands[1], op::function)) in_.reject_id(at[2], "is not a function");
        for (const value listed : in_.operands.from(3))
            if (!ir_.is_global(listed, op::variable) && !ir_.is_global(listed, op::opaque_global))
                in_.reject("its interface lists something that is not a variable");
        ir_.add_global({op::entry_point, {}, in_.operands, {inst_flags::pinned}});
        in_.entry(at[2]).function = 1;
    }

    void read_execution_mode() {
        const instruction at = in_.current;
        if (!ir_.is_global(in_.global(at[1]), op::function)) in_.reject_id(at[1], "is not a function");
        if (!in_.entry(at[1]).function) {
            if (options_.entry.empty()) in_.reject_id(at[1], "is not an entry point");
            return;
        }
        if (at.size() < 3 + least_operands(execution_mode{at[2]})) in_.reject("the mode lacks an operand");
        decode(at.opcode() == op_execution_mode ? "in" : "ili*", 1);
        ir_.add_global({op_for(at.opcode()), {}, in_.operands, {inst_flags::pinned}});
        const auto width = static_cast<u8>(at.size() > 3 ? at[3] & (16 | 32 | 64) : 0);
        switch (execution_mode{at[2]}) {
        case execution_mode::signed_zero_inf_nan_preserve:
        case execution_mode::denorm_preserve:
        case execution_mode::rounding_mode_rte: ir_.floats.bit_exact |= width; break;
        case execution_mode::denorm_flush_to_zero:
        case execution_mode::rounding_mode_rtz: ir_.floats.untouched |= width; break;
        case execution_mode::fp_fast_math_default: ir_.floats.bit_exact = 16 | 32 | 64; break;
        default: break;
        }
    }

    parser& in_;
    ir_module& ir_;
    const read_options& options_;
    annotation_reader annotations_;
    bool keeps_names_;
    arena_vector<deferred> deferred_;
    arena_vector<instruction> forward_pointers_;
    inst_list no_body_;
    u32 location_ = 0;
    bool has_memory_model_ = false;
};

} // namespace shaderkit::spv
