#pragma once

#include "opcodes.hpp"

#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/ir/structure.hpp>

namespace cpp_backend {

/// Prints a fully lowered compute shader as a struct for runtime.hpp. Every value is a member and every jump a `goto`,
/// so an invocation can return to the scheduler at a barrier and later go on from there.
class cpp_writer {
public:
    explicit cpp_writer(sk::ir_module& ir)
        : ir_(ir), entry_(find_entry(ir)), body_(ir.functions[ir.function_index(entry_)].body), links_(body_),
          text_(ir.home().module_memory()) {}

    /// The text lives as long as the module.
    std::string_view write() {
        for (const sk::inst& each : body_.insts) has_subgroups_ |= each.code == op::subgroup_i_add;
        put("struct shader : cpp_runtime::invocation {\n    static constexpr extent size{");
        put_workgroup_size();
        put("};\n    static constexpr u32 shared_bytes = ", memory_size_of(ir_, storage::workgroup),
            ", scratch_bytes = ", memory_size_of(ir_, storage::private_), ";\n");
        for (u32 at = 0; at < body_.size(); ++at)
            if (body_[at].type && !is_system_vector(at)) put("    ", body_[at].type, " ", value::local(at), "{};\n");
        put("\n    void resume() {\n        switch (position) {\n");
        for (u32 at = 0; at < body_.size(); ++at)
            if (is_meeting_point(at)) put("        case ", at + 1, ": goto met", at, ";\n");
        put("        default: break;\n        }\n");
        for (u32 at = 0; at < body_.size(); ++at) {
            if (ir_.info(body_[at].code).is(sk::trait::control))
                control(at, body_.view(at));
            else
                statement(at, body_.view(at));
        }
        put("    }\n};\n");
        return {text_.data(), text_.size()};
    }

private:
    using storage = sk::spv::storage_class;

    [[noreturn]] static void refuse(const sk::ir_module& ir, std::string_view what) {
        ir.home().fail(sk::error_code::unsupported, "the C++ back end cannot express ", what);
    }

    static value find_entry(const sk::ir_module& ir) {
        if (ir.entry_points.size() != 1) refuse(ir, "several entry points");
        const sk::inst_view entry = ir.globals.view(ir.entry_points[0].index());
        if (entry.arg(0) != sk::enum_operand(sk::spv::execution_model::gl_compute)) refuse(ir, "graphics stages");
        return entry.arg(1);
    }

    // Text

    template <class... Parts>
    void put(const Parts&... parts) {
        (put_one(parts), ...);
    }
    template <class... Parts>
    void line(const Parts&... parts) {
        put("        ", parts..., "\n");
    }

    void put_one(std::string_view text) { text_.append(text); }
    void put_one(sk::u64 number) {
        char digits[24];
        put_one(std::string_view(digits, std::to_chars(digits, digits + sizeof digits, number).ptr));
    }

    void put_one(sk::type_id type) {
        const sk::type_info& shape = ir_.info(type);
        if (shape.lanes != 1) refuse(ir_, "values that are not scalars, such as images and pointers");
        if (shape.width == 8 || shape.width == 16) refuse(ir_, "8- and 16-bit types");
        if (shape.scalar == sk::scalar_kind::boolean) return put("bool");
        put(shape.scalar == sk::scalar_kind::real ? "f" : "u", sk::u64{shape.width});
    }

    void put_one(value operand) {
        if (operand.is_local()) return put("v", operand.index());
        const sk::inst& global = ir_.global(operand);
        if (global.code == op::undef) return put(global.type, "()");
        if (global.code != op::constant) refuse(ir_, ir_.info(global.code).name);
        const sk::type_info& shape = ir_.info(global.type);
        const sk::u64 bits = ir_.constant_bits(operand);
        if (shape.scalar == sk::scalar_kind::real)
            put("std::bit_cast<", global.type, ">(u", sk::u64{shape.width}, "(", bits, "u))");
        else
            put(global.type, "(", bits, "u)");
    }

    /// A constant that is the WorkgroupSize built-in overrides the execution mode.
    void put_workgroup_size() {
        sk::operand_list size;
        for (const sk::inst& global : ir_.globals.insts) {
            const sk::operand_list args = ir_.globals.args(global);
            const bool is_mode = global.code == op::execution_mode || global.code == op::execution_mode_id;
            if (is_mode && size.empty() && args.size() == 5 &&
                (args[1] == sk::enum_operand(sk::spv::execution_mode::local_size) ||
                 args[1] == sk::enum_operand(sk::spv::execution_mode::local_size_id)))
                size = args.subspan(2);
            if (global.code != op::variable &&
                !ir_.find_decoration(global.notes, sk::spv::decoration::built_in).empty())
                size = args;
        }
        for (const value length : size) length.is_immediate() ? put(length.index(), ", ") : put(length, ", ");
    }

    // Control flow

    /// The scheduler runs those invocations first that are furthest behind. With a stop at each `repeat` too, those
    /// that meet at a subgroup operation are in the same iteration.
    bool is_meeting_point(u32 at) const {
        const op code = body_[at].code;
        return code == op::control_barrier || code == op::subgroup_i_add || (code == op::repeat && has_subgroups_);
    }

    void meet(u32 at) {
        line("return wait_at(", at + 1, ");");
        put("    met", at, ":;\n");
    }

    void control(u32 at, const sk::inst_view& marker) {
        switch (marker.code) {
        case op::block:
        case op::fallthrough: break;
        case op::end:
            if (marker.count() > 1) put("    at", at, ":;\n");
            break;
        case op::loop:
        case op::else_:
        case op::case_: put("    at", at, ":;\n"); break;
        case op::if_: line("if (!", marker.arg(1), ") goto at", links_.else_of(at), ";"); break;
        case op::switch_: dispatch(at, marker.arg(1)); break;
        case op::exit: line("goto at", links_.end_of(links_.opener_of(at)), ";"); break;
        case op::repeat:
            if (is_meeting_point(at)) meet(at);
            line("goto at", links_.opener_of(at), ";");
            break;
        case op::return_:
        case op::unreachable: line("return wait_at(finished);"); break;
        default: refuse(ir_, ir_.info(marker.code).name);
        }
    }

    void dispatch(u32 opener, value selector) {
        line("switch (", selector, ") {");
        for (u32 label = opener + 1; label != links_.end_of(opener); label = links_.after_case(label)) {
            if (body_[label].count == 1) line("default: goto at", label, ";");
            for (const value constant : body_.view(label).args.subspan(1))
                line("case ", constant, ": goto at", label, ";");
        }
        line("}");
    }

    // Instructions

    bool is_system_vector(u32 at) const {
        return body_[at].code == op::load_system_value && ir_.info(body_[at].type).lanes > 1;
    }

    void statement(u32 at, const sk::inst_view& inst) {
        const value self = value::local(at);
        if (is_memory_access(inst.code)) return access(self, inst);
        switch (inst.code) {
        case op::register_:
            if (inst.arg(0).index() != 1) refuse(ir_, "register arrays");
            break;
        case op::load_register: line(self, " = ", inst.arg(0), ";"); break;
        case op::store_register: line(inst.arg(0), " = ", inst.arg(1), ";"); break;
        case op::buffer_index:
            line(self, " = buffer_index(", decoration(inst.arg(0), sk::spv::decoration::descriptor_set), ", ",
                 decoration(inst.arg(0), sk::spv::decoration::binding), ", ", inst.arg(1), ");");
            break;
        case op::buffer_size: line(self, " = u32(buffer(", inst.arg(0), ").size());"); break;
        case op::load_system_value:
        case op::load_changing_system_value:
            if (!is_system_vector(at)) line(self, " = ", system_value(inst), ";");
            break;
        case op::extract:
            if (!inst.arg(0).is_local() || !is_system_vector(inst.arg(0).index())) refuse(ir_, "composites");
            line(self, " = ", system_value(body_.view(inst.arg(0).index())), "[", inst.arg(1).index(), "];");
            break;
        case op::memory_barrier: break; // There is only one thread.
        case op::control_barrier: meet(at); break;
        case op::subgroup_i_add:
            if (inst.arg(1).index() != 0 || ir_.info(inst.type).width != 32) refuse(ir_, "scans and wide sums");
            line("subgroup_sum = ", inst.arg(2), ";");
            meet(at);
            line(self, " = subgroup_sum;");
            break;
        default: arithmetic(self, inst);
        }
    }

    u32 decoration(value variable, sk::spv::decoration kind) const {
        const std::span<const u32> words = ir_.find_decoration(ir_.global(variable).notes, kind);
        return words.size() > 1 ? words[1] : 0;
    }

    std::string_view system_value(const sk::inst_view& load) const {
        switch (sk::spv::built_in{load.arg(1).index()}) {
        case sk::spv::built_in::local_invocation_index: return "local_index";
        case sk::spv::built_in::local_invocation_id: return "local_id";
        case sk::spv::built_in::global_invocation_id: return "global_id";
        case sk::spv::built_in::workgroup_id: return "workgroup_id";
        case sk::spv::built_in::num_workgroups: return "job->workgroups";
        case sk::spv::built_in::subgroup_size: return "subgroup_size";
        case sk::spv::built_in::subgroup_id: return "local_index / subgroup_size";
        case sk::spv::built_in::subgroup_local_invocation_id: return "local_index % subgroup_size";
        default: refuse(ir_, "this built-in");
        }
    }

    void access(value self, const sk::inst_view& inst) {
        const sk::memory_access access(inst);
        const bool is_atomic = inst.code == op::atomic_memory;
        if (inst.type) {
            put("        ", self, " = load<", inst.type, ">(");
            put_address(access);
            put(");\n");
        }
        if (!access.stored) return;
        put("        store(");
        put_address(access);
        put(", ");
        // With one thread an atomic is a load, some arithmetic and a store.
        const op update = is_atomic ? sk::atomic_meanings[static_cast<u32>(access.kind)].arithmetic : op::nop;
        if (access.comparator)
            put(self, " == ", access.comparator, " ? ", access.stored, " : ", self);
        else if (update != op::nop)
            expression({update, inst.type, std::array{self, access.stored}, {}});
        else
            put(access.stored);
        put(");\n");
    }

    void put_address(const sk::memory_access& access) {
        switch (access.space) {
        case storage::uniform:
        case storage::storage_buffer: put("buffer(", access.buffer, ")"); break;
        case storage::push_constant: put("job->push_constants"); break;
        case storage::workgroup: put("shared"); break;
        case storage::private_: put("scratch"); break;
        default: refuse(ir_, "buffer addresses");
        }
        put(", ", access.address);
    }

    void arithmetic(value self, const sk::inst_view& inst) {
        put("        ", self, " = ");
        expression(inst);
        put(";\n");
    }

    void expression(const sk::inst_view& inst) {
        const auto is_it = [&](const spelling& each) { return each.code == inst.code; };
        const spelling* const found = std::find_if(std::begin(spellings), std::end(spellings), is_it);
        if (found == std::end(spellings)) refuse(ir_, ir_.info(inst.code).name);
        for (std::size_t i = 0; i < found->pattern.size(); ++i) {
            if (found->pattern[i] != '$')
                text_.push_back(found->pattern[i]);
            else if (const char which = found->pattern[++i]; which == 't')
                put(inst.type);
            else
                put(inst.arg(static_cast<u32>(which - '0')));
        }
    }

    const sk::ir_module& ir_;
    value entry_;
    const sk::inst_list& body_;
    sk::structure links_;
    sk::arena_vector<char> text_;
    bool has_subgroups_ = false;
};

} // namespace cpp_backend
