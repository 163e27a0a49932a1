#pragma once

#include <shaderkit/ir/call_graph.hpp>
#include <shaderkit/permute/fixed_values.hpp>
#include <shaderkit/read/close_scopes.hpp>
#include <shaderkit/read/spirv/regions.hpp>

namespace shaderkit {
namespace spv {

/// One pass reads the globals and finds every function's blocks; then the functions are read one by one.
class module_reader {
public:
    module_reader(ir_module& target, std::span<const u32> words, const read_options& options, bool keeps_names)
        : ir_(target), in_(target, words), globals_(in_, options, keeps_names), functions_(scratch()),
          blocks_(scratch()) {}

    void read() {
        const u32 expected_globals = (std::min)(in_.word_count() / 8, u32{1024}) + 64;
        ir_.reserve_globals(expected_globals, expected_globals * 3);
        ir_.notes.reserve(expected_globals);
        ir_.note_words.reserve(expected_globals * 3);
        for (const u32* at = in_.begin(); at != in_.end(); at = in_.current.end()) {
            const instruction_shape& shape = in_.scan(at);
            if (in_.current.opcode() == op_function)
                scan_function();
            else
                globals_.read(shape);
        }
        globals_.finish();
        if (has_switch_ && globals_.has_64_bit_integers) mark_64_bit_ids();
        for (u32 index = 0; index < functions_.size(); ++index) read_function(index);
        if (call_graph(ir_).callees_first.empty() && !is_library())
            ir_.home().fail(error_code::invalid_input, "the module has no entry point: it may be truncated");
    }

private:
    struct function_span {
        instruction header;
        u32 first_block, block_count, instruction_count;
    };

    arena& scratch() const { return ir_.home().scratch(); }

    bool is_library() const {
        return std::any_of(ir_.globals.insts.begin(), ir_.globals.insts.end(), [&](const inst& global) {
            return global.code == op::capability &&
                   capability{ir_.globals.arg(global, 0).index()} == capability::linkage;
        });
    }

    /// Leaves its OpFunctionEnd current.
    void scan_function() {
        globals_.declare_function();
        function_span span{in_.current, blocks_.size(), 0, 0};
        basic_block* open = nullptr;
        for (;; ++span.instruction_count) {
            if (in_.current.end() == in_.end()) in_.reject("truncated: the module ends inside a function");
            in_.scan(in_.current.end());
            const instruction at = in_.current;
            switch (at.opcode()) {
            case op_function_end:
            case op_label:
                if (open) in_.reject("the block before it has no terminator");
                if (at.opcode() == op_function_end) {
                    span.block_count = blocks_.size() - span.first_block;
                    functions_.push_back(span);
                    return;
                }
                in_.define(at[1], id_kind::label, value::immediate(blocks_.size())).function = functions_.size();
                open = &blocks_.push_back({at, {}, {}});
                break;
            case op_loop_merge:
            case op_selection_merge:
                if (!open || open->merge.words) in_.reject("it is not at the end of a block");
                open->merge = at;
                break;
            case op_switch: has_switch_ = true; [[fallthrough]];
            case op_branch:
            case op_branch_conditional:
            case op_return:
            case op_return_value:
            case op_unreachable:
            case op_kill:
            case op_terminate_invocation:
            case op_ignore_intersection_khr:
            case op_terminate_ray_khr:
            case op_emit_mesh_tasks_ext:
            case op_abort_khr:
                if (!open) in_.reject("it is not in a block");
                std::exchange(open, nullptr)->terminator = at;
                break;
            default:
                if (!open) check_outside_block(blocks_.size() == span.first_block);
            }
        }
    }

    void check_outside_block(bool before_first) {
        const u32 opcode = in_.current.opcode();
        if (opcode != op_line && opcode != op_no_line && opcode != op_ext_inst &&
            !(before_first && opcode == op_function_parameter))
            in_.reject("it is not in a block");
    }

    /// The size of an OpSwitch's literals depends on its selector's type, which is needed before the selector is read.
    void mark_64_bit_ids() {
        for (const u32* at = in_.begin(); at != in_.end(); at = in_.current.end()) {
            if (!in_.scan(at).has_type) continue;
            const id_entry& type = in_.entry(in_.current[1]);
            in_.entry(in_.current[2]).is_64_bit =
                type.kind == id_kind::global && ir_.info(type_id(type.meaning)).width == 64;
        }
    }

    void read_function(u32 index) {
        const function_span span = functions_[index];
        // Sparse ids and decoded operands outlive the function, so the scratch memory cannot be rewound in between.
        out_.restart(span.instruction_count + 8);
        instruction_reader instructions(in_, globals_, out_, index);
        read_parameters(index, instructions);
        flow_graph graph(in_, index, {blocks_.data() + span.first_block, span.block_count}, span.first_block);
        if (span.block_count)
            region_reader(in_, graph, instructions, out_, ir_.global(ir_.functions[index].self).type).read();
        instructions.close_scope(0);

        inst_list& body = ir_.functions[index].body;
        ir_.home().with_scratch([&] {
            if (!instructions.has_escapes) return compact(scratch(), out_.code, body);
            inst_list extended = out_.code; // The phis that it gains go with the scratch memory.
            in_.current = span.header;
            if (!scope_closer(scratch(), extended).close_into(body))
                in_.reject("the function uses a value where its definition does not dominate");
        });
    }

    void read_parameters(u32 index, instruction_reader& instructions) {
        const value signature = ir_.globals.arg(ir_.functions[index].self.index(), 1);
        const operand_list types = ir_.globals.view(signature.index()).args.subspan(1);
        u32 count = 0;
        in_.current = functions_[index].header;
        for (instruction at{in_.current.end()}; at.opcode() != op_label && at.opcode() != op_function_end;
             at = {at.end()}) {
            if (at.opcode() != op_function_parameter) continue;
            in_.current = at;
            if (count == types.size() || in_.type(at[1]) != type_id(types[count]))
                in_.reject("it does not match the function's type");
            const id_entry& result = in_.entry(at[2]);
            instructions.define(
                at[2], out_.append({op::param, type_id(types[count++]), {}, {result.flags, result.first_note, 0}}));
        }
        if (count != types.size()) in_.reject("the function has fewer parameters than its type");
    }

    ir_module& ir_;
    parser in_;
    global_reader globals_;
    arena_vector<function_span> functions_;
    arena_vector<basic_block> blocks_;
    region_builder out_{ir_, 0};
    bool has_switch_ = false;
};

} // namespace spv

/// Reads the stages of a pipeline into empty modules of one workspace. A name in `specs` need only exist in one of
/// them. `entries`, if given, has a name for each stage that takes the place of `options.entry` unless it is empty.
SHADERKIT_API void read_specialized(std::span<ir_module* const> stages, std::span<const std::span<const u32>> words,
                                    const read_options& options, std::span<const std::string_view> entries = {},
                                    bool keeps_names = false);

/// Fills an empty module from SPIR-V 1.0 to 1.6 of either byte order. Runs inside `workspace::attempt`.
inline void read_spirv(ir_module& target, std::span<const u32> words, const read_options& options = {}) {
    ir_module* const stage = &target;
    read_specialized({&stage, 1}, {&words, 1}, options);
}

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/read/spirv_reader-inl.hpp>
#endif
