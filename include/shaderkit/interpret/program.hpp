#pragma once

#include <shaderkit/interpret/memory.hpp>
#include <shaderkit/ir/check.hpp>
#include <shaderkit/ir/text/literals.hpp>

namespace shaderkit::interpreter {

/// The text of an op::literal.
inline std::string string_of(const ir_module& ir, value literal) {
    std::vector<u32> words;
    if (ir.is_global(literal, op::literal))
        for (const value word : ir.globals.view(literal.index()).args) words.push_back(word.bits());
    return text::unpack_string(words).value_or("");
}

/// What all invocations share: a specialised module, and its memory.
///
/// No function is recursive, so each value has one fixed place in an invocation's registers. The globals come first.
class program {
public:
    program(const ir_module& module, const run_request& given)
        : ir(module), request(given), layouts(module), memory(layouts, status, given.memory_limit),
          operations(layouts, status), global_places_(module.globals.size(), no_index) {
        for (u32 at = 1; at < ir.globals.size() && !status.failure; ++at) add_global(value::global(at));
        register_count = constants.size();
        for (const function& each : ir.functions) {
            std::vector<u64>& places = local_places_.emplace_back();
            for (const inst& local : each.body.insts)
                places.push_back(std::exchange(register_count, register_count + layouts[local.type].cells));
        }
    }
    program(const program&) = delete;
    program& operator=(const program&) = delete;

    const ir_module& ir;
    const run_request& request;
    run_status status;
    type_layouts layouts;
    address_space memory;
    value_operations operations;
    /// The first registers of every invocation. The variables' pointers are filled in later.
    std::vector<cell> constants;
    u64 register_count = 0;
    u64 steps = 0;
    /// Where lowered code finds these.
    cell push_constants, shared_memory;

    /// The stride or the member offsets that an op::type_layout gives; empty if there is none.
    operand_list recorded_layout(spv::storage_class storage, type_id type) const {
        const auto found = recorded_layouts_.find({static_cast<u32>(storage), type.index()});
        return found == recorded_layouts_.end() ? operand_list() : found->second;
    }

    /// Where a global, or a local of that function, is kept.
    std::span<cell> cells_of(value v, std::span<cell> registers, u32 function_index = 0) {
        if (v.is_local())
            return registers.subspan(local_places_[function_index][v.index()],
                                     layouts[ir.functions[function_index].body[v.index()].type].cells);
        if (global_places_[v.index()] != no_index)
            return registers.subspan(global_places_[v.index()], layouts[ir.global(v).type].cells);
        refuse(ir.globals.view(v.index()));
        return {};
    }

    operand fetch(value v, std::span<cell> registers, u32 function_index = 0) {
        if (v.is_immediate() || ir.is_global(v, op::literal)) return {{}, {}, ir.literal_word(v)};
        const type_id type = (v.is_local() ? ir.functions[function_index].body[v.index()] : ir.global(v)).type;
        return {type, cells_of(v, registers, function_index)};
    }

    /// Names the instruction as SPIR-V does, if SPIR-V has it.
    void refuse(const inst_view& refused) {
        const op_info& info = ir.info(refused.code);
        const bool carries_opcode = starts_with_spirv_opcode(refused.code) && !refused.args.empty();
        const u32 opcode = carries_opcode ? refused.arg(0).index() : info.glsl ? 0 : info.spirv;
        std::string name(opcode ? text::spirv_opcode_name(opcode) : info.name);
        if (opcode == spv::op_ext_inst) name += " of " + instruction_set(refused);
        status.refuse(name);
    }

    /// For an opaque OpExtInst.
    std::string instruction_set(const inst_view& extended) const {
        const bool imports = extended.count() > 1 && ir.is_global(extended.arg(1), op::import_);
        return imports ? string_of(ir, ir.globals.arg(extended.arg(1).index(), 0)) : "";
    }

private:
    void add_global(value self) {
        const inst_view global = ir.globals.view(self.index());
        if (ir.info(global.code).is(trait::type)) {
            const cell length = global.code == op::type_array ? fetch(global.arg(1), constants)[0] : cell{1, true};
            if (length.bits == 0) status.undefined_behaviour("an array's length is zero or undefined");
            return layouts.add(type_id(self), global.code == op::type_array ? length.bits : 0);
        }
        if (global.code == op::type_layout)
            recorded_layouts_[{global.arg(0).index(), global.arg(1).index()}] = global.args.subspan(4);
        if (!global.type || global.code == op::function || global.code == op::opaque_global) return;
        const u64 count = layouts[global.type].cells;
        if (!memory.reserve(count * sizeof(cell))) return;
        global_places_[self.index()] = static_cast<u32>(constants.size());
        constants.resize(constants.size() + count);
        const std::span<cell> result = cells_of(self, constants);
        switch (global.code) {
        case op::constant: result[0] = {ir.constant_bits(self), true}; break;
        case op::spec_constant: result[0] = {specialised(self), true}; break;
        case op::constant_null: std::ranges::fill(result, cell{0, true}); break;
        case op::constant_composite:
        case op::spec_constant_composite: compute(self, {op::construct, global.type, global.args, {}}); break;
        case op::spec_constant_op: {
            const u32 opcode = global.arg(0).index();
            const auto code = static_cast<op>(opcode < std::size(op_of_spirv) ? op_of_spirv[opcode] : 0);
            compute(self, {code, global.type, global.args.subspan(1), {}});
            break;
        }
        default: break;
        }
    }

    u64 specialised(value constant) const {
        const inst& declared = ir.global(constant);
        const std::optional<u32> id = argument_of(ir.find_decoration(declared.notes, spv::decoration::spec_id));
        const auto given = id ? request.specs.find(*id) : request.specs.end();
        if (given == request.specs.end()) return ir.constant_bits(constant);
        const u32 width = ir.info(declared.type).width;
        return width == 1 ? given->second != 0 : given->second & eval::low_bits(width);
    }

    /// A constant that cannot be worked out is refused only if it is used.
    void compute(value self, const inst_view& expression) {
        const auto has_place = [&](value arg) { return arg.is_immediate() || global_places_[arg.index()] != no_index; };
        bool known = !expression.args.empty() || expression.code == op::construct;
        known = known && std::ranges::all_of(expression.args, has_place) &&
                !type_checker(ir, ir.globals).instruction(expression);
        if (known) {
            std::vector<operand> args;
            for (const value arg : expression.args) args.push_back(fetch(arg, constants));
            run_status ignored; // A division by zero here only makes the constant undefined.
            known = value_operations(layouts, ignored)
                        .run(expression.code, expression.type, args, cells_of(self, constants));
        }
        if (!known) global_places_[self.index()] = no_index;
    }

    std::vector<u32> global_places_;
    std::map<std::pair<u32, u32>, operand_list> recorded_layouts_;
    std::vector<std::vector<u64>> local_places_;
};

} // namespace shaderkit::interpreter
