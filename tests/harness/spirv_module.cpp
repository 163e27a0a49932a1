#include "spirv_module.hpp"

#include "refusal.hpp"

#include <cstring>
#include <fstream>
#include <iterator>

namespace harness {
namespace {

constexpr std::size_t header_words = 5;

struct result_shape {
    bool has_result = false;
    bool has_type = false;
};

result_shape shape_of(spv::Op op) {
    result_shape shape;
    spv::HasResultAndType(op, &shape.has_result, &shape.has_type);
    return shape;
}

entry_point decode_entry(const instruction& inst) {
    entry_point entry{static_cast<spv::ExecutionModel>(inst[0]), inst[1], {}, {}};
    for (std::size_t at = 0;; ++at) {
        const auto letter = static_cast<char>(inst[2 + at / 4] >> at % 4 * 8);
        if (letter == 0) break;
        entry.name += letter;
    }
    entry.interface.assign(inst.operands.begin() + 3 + std::ssize(entry.name) / 4, inst.operands.end());
    return entry;
}

} // namespace

word instruction::result() const {
    const result_shape shape = shape_of(op);
    return shape.has_result ? operands.at(shape.has_type ? 1 : 0) : 0;
}

spirv_module::spirv_module(const words& binary) : version(binary.at(1)), bound(binary.at(3)) {
    for (std::size_t at = header_words; at < binary.size();) {
        const word length = binary[at] >> 16;
        if (length == 0 || length > binary.size() - at) throw std::runtime_error("truncated SPIR-V instruction");
        code.push_back({static_cast<spv::Op>(binary[at] & 0xffff), words(&binary[at] + 1, &binary[at] + length)});
        index(code.back());
        at += length;
    }
}

void spirv_module::index(const instruction& inst) {
    if (const word id = inst.result()) definitions_[id] = code.size() - 1;
    const auto literal = [&](std::size_t at) { return at < inst.operands.size() ? inst[at] : 0; };
    const auto apply_group = [&](word target, word member) {
        for (const auto& [key, value] : decorations_)
            if (std::get<0>(key) == inst[0]) decorations_[{target, member, std::get<2>(key)}] = value;
    };
    switch (inst.op) {
    case spv::OpCapability: capabilities.insert(inst[0]); break;
    case spv::OpEntryPoint: entries.push_back(decode_entry(inst)); break;
    case spv::OpDecorate: decorations_[{inst[0], whole, inst[1]}] = literal(2); break;
    case spv::OpMemberDecorate: decorations_[{inst[0], inst[1], inst[2]}] = literal(3); break;
    case spv::OpGroupDecorate:
        for (std::size_t at = 1; at < inst.operands.size(); ++at) apply_group(inst[at], whole);
        break;
    case spv::OpGroupMemberDecorate:
        for (std::size_t at = 1; at < inst.operands.size(); at += 2) apply_group(inst[at], inst[at + 1]);
        break;
    default: break;
    }
}

const instruction& spirv_module::definition(word id) const {
    static const instruction unknown;
    const auto found = definitions_.find(id);
    return found == definitions_.end() ? unknown : code[found->second];
}

word spirv_module::type_of(word id) const {
    const instruction& inst = definition(id);
    return shape_of(inst.op).has_type ? inst[0] : 0;
}

std::optional<word> spirv_module::decoration(word id, spv::Decoration which, word member) const {
    const auto found = decorations_.find({id, member, which});
    return found == decorations_.end() ? std::nullopt : std::optional(found->second);
}

scalar spirv_module::scalar_of(word type) const {
    const instruction& inst = definition(type);
    // A float with a further operand has another encoding, such as bfloat16.
    const bool real = inst.op == spv::OpTypeFloat && inst.operands.size() == 2;
    if (!real && inst.op != spv::OpTypeInt) throw refusal("unsupported type in an interface");
    const auto bytes = static_cast<std::uint8_t>(inst[1] / 8);
    if (real) return {scalar_kind::real, bytes};
    return {inst[2] ? scalar_kind::sint : scalar_kind::uint, bytes};
}

word spirv_module::evaluate(word id, const spec_values& specs) const {
    if (const auto spec = decoration(id, spv::DecorationSpecId); spec && specs.contains(*spec))
        return static_cast<word>(specs.at(*spec));
    const instruction& inst = definition(id);
    switch (inst.op) {
    case spv::OpConstant:
    case spv::OpSpecConstant: return inst[2];
    case spv::OpConstantTrue:
    case spv::OpSpecConstantTrue: return 1;
    case spv::OpConstantNull:
    case spv::OpConstantFalse:
    case spv::OpSpecConstantFalse: return 0;
    case spv::OpSpecConstantOp: return evaluate_operation(inst, specs);
    default: throw refusal("unsupported constant expression");
    }
}

/// Lengths are positive, so signed and unsigned operations are not told apart.
word spirv_module::evaluate_operation(const instruction& inst, const spec_values& specs) const {
    if (inst[2] == spv::OpCompositeExtract) return evaluate(definition(inst[3])[2 + inst[4]], specs);
    const word a = evaluate(inst[3], specs), b = inst.operands.size() > 4 ? evaluate(inst[4], specs) : 0;
    switch (inst[2]) {
    case spv::OpIAdd: return a + b;
    case spv::OpISub: return a - b;
    case spv::OpIMul: return a * b;
    case spv::OpUDiv:
    case spv::OpSDiv: return b ? a / b : 0;
    case spv::OpUMod:
    case spv::OpSMod: return b ? a % b : 0;
    case spv::OpShiftLeftLogical: return a << b % 32;
    case spv::OpShiftRightLogical:
    case spv::OpShiftRightArithmetic: return a >> b % 32;
    case spv::OpBitwiseAnd:
    case spv::OpLogicalAnd: return a & b;
    case spv::OpBitwiseOr:
    case spv::OpLogicalOr: return a | b;
    case spv::OpIEqual: return a == b;
    case spv::OpINotEqual: return a != b;
    case spv::OpULessThan:
    case spv::OpSLessThan: return a < b;
    case spv::OpUGreaterThan:
    case spv::OpSGreaterThan: return a > b;
    case spv::OpSelect: return a ? b : evaluate(inst[5], specs);
    default: throw refusal("unsupported constant expression: opcode " + std::to_string(inst[2]));
    }
}

std::map<word, word> spirv_module::spec_sizes() const {
    std::map<word, word> sizes;
    for (const auto& [key, spec] : decorations_) {
        if (std::get<2>(key) != spv::DecorationSpecId) continue;
        const instruction& type = definition(type_of(std::get<0>(key)));
        sizes[spec] = type.op == spv::OpTypeBool ? 4 : type[1] / 8;
    }
    return sizes;
}

words read_spirv(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    if (bytes.size() < header_words * 4 || bytes.size() % 4 != 0) throw std::runtime_error(path + " is not SPIR-V");
    words binary(bytes.size() / 4);
    std::memcpy(binary.data(), bytes.data(), bytes.size());
    if (binary[0] != spv::MagicNumber)
        for (word& w : binary) w = w << 24 | (w & 0xff00) << 8 | (w >> 8 & 0xff00) | w >> 24;
    if (binary[0] != spv::MagicNumber) throw std::runtime_error(path + " is not SPIR-V");
    return binary;
}

} // namespace harness
