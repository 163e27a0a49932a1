#include "capture.hpp"

#include "probe.hpp"
#include "spirv_editor.hpp"
#include "stage_interface.hpp"
#include "undefined.hpp"

namespace harness {
namespace {

spv::Op resize_op(scalar_kind kind) {
    return kind == scalar_kind::real ? spv::OpFConvert : kind == scalar_kind::sint ? spv::OpSConvert : spv::OpUConvert;
}

class wrapper {
public:
    wrapper(const spirv_module& module, const entry_point& entry, const plan& with)
        : module_(module), entry_(entry), plan_(with), edit_(module, entry),
          storage_(module.version >= 0x10300 ? spv::StorageClassStorageBuffer : spv::StorageClassUniform) {}

    words build(build_mode mode) {
        declare_buffer();
        drop_unroll_hints();
        undefined_values undefined(module_, plan_.specs, edit_, mode != build_mode::reference);
        std::optional<probe> probing;
        if (mode == build_mode::probed) probing.emplace(module_, plan_.specs, edit_);
        const auto outputs = stage_scalars(module_, entry_, spv::StorageClassOutput, plan_.specs);

        edit_.begin_main();
        undefined.fill_variables(entry_);
        for (const stage_scalar& output : outputs) mark_unwritten(output, mode);
        edit_.emit(spv::OpFunctionCall, edit_.type(spv::OpTypeVoid), {entry_.function});
        if (!plan_.outputs.empty()) copy_outputs(outputs);
        if (probing) {
            const word zero = edit_.uint_constant(0), one = edit_.uint_constant(1);
            write(edit_.emit(spv::OpSelect, edit_.uint_type(), {probing->emit_misbehaved(), zero, one}), one);
        }
        return edit_.finish(entry_.model);
    }

    words build_earlier_stage(build_mode mode) {
        drop_unroll_hints();
        undefined_values undefined(module_, plan_.specs, edit_, mode != build_mode::reference);
        edit_.begin_main();
        // Invocations of the other stages share their variables, and would overwrite one another's results.
        if (entry_.model == spv::ExecutionModelVertex || entry_.model == spv::ExecutionModelTessellationEvaluation ||
            entry_.model == spv::ExecutionModelGeometry) {
            undefined.fill_variables(entry_);
            undefined.fill_outputs(entry_);
        }
        edit_.emit(spv::OpFunctionCall, edit_.type(spv::OpTypeVoid), {entry_.function});
        return edit_.finish(entry_.model);
    }

private:
    /// lavapipe obeys them at any size, and then compiles for minutes.
    void drop_unroll_hints() {
        for (instruction& inst : edit_.functions)
            if (inst.op == spv::OpLoopMerge) inst.operands[2] &= ~word{spv::LoopControlUnrollMask};
    }

    void declare_buffer() {
        const word array = edit_.distinct_type(spv::OpTypeRuntimeArray, {edit_.uint_type()});
        const word block = edit_.distinct_type(spv::OpTypeStruct, {array});
        buffer_ = edit_.variable(storage_, block);
        const bool legacy = storage_ == spv::StorageClassUniform;
        edit_.annotate(spv::OpDecorate, {array, spv::DecorationArrayStride, 4});
        edit_.annotate(spv::OpDecorate, {block, legacy ? spv::DecorationBufferBlock : spv::DecorationBlock});
        edit_.annotate(spv::OpMemberDecorate, {block, 0, spv::DecorationOffset, 0});
        edit_.annotate(spv::OpDecorate, {buffer_, spv::DecorationDescriptorSet, 0});
        edit_.annotate(spv::OpDecorate, {buffer_, spv::DecorationBinding, plan_.capture_binding});
    }

    void write(word index, word value) {
        const word pointer = edit_.pointer_type(storage_, edit_.uint_type());
        edit_.emit_store(edit_.emit(spv::OpAccessChain, pointer, {buffer_, edit_.uint_constant(0), index}), value);
    }

    word pointer_to(const stage_scalar& output) {
        words chain{output.variable};
        for (const word index : output.path) chain.push_back(edit_.uint_constant(index));
        return edit_.emit(spv::OpAccessChain, edit_.pointer_type(spv::StorageClassOutput, output.type), chain);
    }

    void mark_unwritten(const stage_scalar& output, build_mode mode) {
        const bool has_initialiser = module_.definition(output.variable).operands.size() > 3;
        if (has_initialiser) return;
        const scalar type = module_.scalar_of(output.type);
        word mark = edit_.constant(spv::OpConstant, edit_.type({type.kind, 4}), {unwritten_mark(type.kind, mode)});
        if (type.bytes != 4) mark = edit_.emit(resize_op(type.kind), output.type, {mark});
        edit_.emit_store(pointer_to(output), mark);
    }

    word as_uint(word value, word type) {
        return type == edit_.uint_type() ? value : edit_.emit(spv::OpBitcast, edit_.uint_type(), {value});
    }

    /// Returns the value and its type, which is `fallback` unless the shader has declared the built-in.
    std::pair<word, word> load_built_in(spv::BuiltIn which, word fallback) {
        for (const word variable : entry_.interface) {
            if (module_.decoration(variable, spv::DecorationBuiltIn) != which) continue;
            const word type = module_.pointee_of(variable);
            return {edit_.emit(spv::OpLoad, type, {variable}), type};
        }
        const word variable = edit_.variable(spv::StorageClassInput, fallback);
        edit_.annotate(spv::OpDecorate, {variable, spv::DecorationBuiltIn, which});
        return {edit_.emit(spv::OpLoad, fallback, {variable}), fallback};
    }

    word scaled_sum(word scaled, word factor, word added) {
        const word product = edit_.emit(spv::OpIMul, edit_.uint_type(), {scaled, edit_.uint_constant(factor)});
        return edit_.emit(spv::OpIAdd, edit_.uint_type(), {product, added});
    }

    word invocation_index() {
        if (entry_.model == spv::ExecutionModelVertex) {
            const auto [index, type] = load_built_in(spv::BuiltInVertexIndex, edit_.uint_type());
            return as_uint(index, type);
        }
        const word position = load_built_in(spv::BuiltInFragCoord, edit_.type(f32, 4)).first;
        const auto pixel = [&](word axis) {
            const word centre = edit_.emit(spv::OpCompositeExtract, edit_.type(f32), {position, axis});
            return edit_.emit(spv::OpConvertFToU, edit_.uint_type(), {centre});
        };
        const word x = pixel(0), y = pixel(1);
        return scaled_sum(y, frame_side, x);
    }

    word load_output(const stage_scalar& output) {
        const scalar type = module_.scalar_of(output.type);
        const word wide = edit_.type({type.kind, 4});
        const word value = edit_.emit(spv::OpLoad, output.type, {pointer_to(output)});
        return as_uint(type.bytes == 4 ? value : edit_.emit(resize_op(type.kind), wide, {value}), wide);
    }

    /// An output that this module lacks keeps the `discarded` mark, and so differs unless it was never written.
    void copy_outputs(const std::vector<stage_scalar>& outputs) {
        const auto columns = static_cast<word>(plan_.outputs.size());
        const word row = scaled_sum(invocation_index(), columns, edit_.uint_constant(capture_header_words));
        for (word column = 0; column < columns; ++column) {
            const auto output = std::ranges::find(outputs, plan_.outputs[column], &stage_scalar::name);
            const bool survival = entry_.model == spv::ExecutionModelFragment && column == 0;
            if (!survival && output == outputs.end()) continue;
            const word value = survival ? edit_.uint_constant(0) : load_output(*output);
            write(edit_.emit(spv::OpIAdd, edit_.uint_type(), {row, edit_.uint_constant(column)}), value);
        }
    }

    const spirv_module& module_;
    const entry_point& entry_;
    const plan& plan_;
    spirv_editor edit_;
    spv::StorageClass storage_;
    word buffer_ = 0;
};

} // namespace

word unwritten_mark(scalar_kind kind, build_mode mode) {
    // All four survive a trip through 16 bits.
    const bool plain = mode != build_mode::probed;
    if (kind == scalar_kind::real) return static_cast<word>(encode(f32, plain ? 1349.0 / 4096 : 1733.0 / 2048));
    return plain ? 23131 : 9253;
}

void add_capture(plan& to, const program& stages) {
    const spirv_module& module = *stages.back().module;
    const entry_point& entry = *stages.back().entry;
    const bool fragment = entry.model == spv::ExecutionModelFragment;
    std::vector<scalar> columns;
    if (fragment) { // Shows a discard even in a shader with no outputs.
        to.outputs.emplace_back("survival");
        columns.emplace_back();
    }
    for (const stage_scalar& output : stage_scalars(module, entry, spv::StorageClassOutput, to.specs)) {
        to.outputs.push_back(output.name);
        columns.push_back({module.scalar_of(output.type).kind, 4});
    }
    region buffer{"stage outputs", capture_header_words * 4};
    for (word row = 0; row < (fragment ? frame_side * frame_side : vertex_count); ++row) {
        for (const scalar column : columns) {
            buffer.observed.push_back({buffer.size, column});
            buffer.size += 4;
        }
    }
    to.capture = to.add(std::move(buffer));

    // Clear of every declared binding, used or not.
    for (const shader& stage : stages)
        for (const instruction& inst : stage.module->code)
            if (inst.op == spv::OpDecorate && inst[1] == spv::DecorationBinding)
                to.capture_binding = std::max(to.capture_binding, inst[2] + 1);
    to.bindings.push_back({.number = to.capture_binding, .regions = {to.capture}});
}

std::string describe_capture(const plan& of, word offset) {
    const std::size_t index = offset / 4 - capture_header_words, row = index / of.outputs.size();
    const std::string& output = of.outputs[index % of.outputs.size()];
    if (of.model == spv::ExecutionModelVertex) return output + " of vertex " + std::to_string(row);
    return output + " of pixel " + std::to_string(row % frame_side) + ',' + std::to_string(row / frame_side);
}

std::vector<words> instrument(const program& stages, const plan& with, build_mode mode) {
    std::vector<words> built;
    for (const shader& stage : stages) {
        wrapper around(*stage.module, *stage.entry, with);
        built.push_back(&stage == &stages.back() ? around.build(mode) : around.build_earlier_stage(mode));
    }
    return built;
}

} // namespace harness
