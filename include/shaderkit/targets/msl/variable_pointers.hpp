#pragma once

#include <shaderkit/targets/msl/shader.hpp>

namespace shaderkit::msl_text {

/// Turns the pointers into storage buffers into addresses, if code chooses among them, keeps them or compares them.
/// Each buffer gets a new variable, and the old one stands for its address. It comes before all other repairs.
class variable_pointers {
public:
    explicit variable_pointers(shader& changed) : s_(changed), ir_(changed.ir) {}

    void run() {
        if (!is_needed()) return;
        const u32 count = ir_.globals.size();
        for (u32 at = 1; at < count; ++at) {
            const value global = value::global(at);
            if (ir_.globals[at].code != op::variable || !leads_into_buffer(ir_.globals[at].type)) continue;
            if (s_.is_descriptor_array(global)) s_.refuse_variable_pointers();
            const inst_view original = ir_.globals.view(at);
            const type_id own(ir_.add_global(ir_.globals.view(original.type.index())));
            const value buffer = ir_.add_global({op::variable, own, original.args, original.extras});
            s_.state(global).addressed = buffer;
            s_.state(buffer).is_used = s_.state(buffer).is_written = true;
        }
        for (u32 at = 1; at < count; ++at) {
            const type_id type(value::global(at));
            if (leads_into_buffer(type))
                ir_.globals.args(ir_.globals[at])[0] =
                    value::immediate(static_cast<u32>(spv::storage_class::physical_storage_buffer));
            if (ir_.info(ir_.globals[at].code).is(trait::type)) ir_.describe_type(type);
        }
    }

private:
    bool leads_into_buffer(type_id type) const {
        return ir_.info(type).kind == type_kind::pointer &&
               ir_.info(type).storage() == spv::storage_class::storage_buffer;
    }

    bool treats_as_value(const inst_list& body, const inst& each) const {
        if (each.code == op::select || each.code == op::phi || each.code == op::load || each.code == op::call)
            return leads_into_buffer(each.type);
        if (each.code != op::opaque || each.count < 2) return false;
        const u32 opcode = body.arg(each, 0).index();
        return (opcode == spv::op_ptr_access_chain || (opcode >= spv::op_ptr_equal && opcode <= spv::op_ptr_diff)) &&
               leads_into_buffer(ir_.def(body, body.arg(each, 1)).type);
    }

    bool is_needed() const {
        bool is_allowed = false;
        for (const inst& each : ir_.globals.insts) {
            if (each.code != op::capability) continue;
            const spv::capability declared{ir_.globals.arg(each, 0).index()};
            is_allowed |= declared == spv::capability::variable_pointers ||
                          declared == spv::capability::variable_pointers_storage_buffer;
        }
        return is_allowed && std::any_of(s_.functions.begin(), s_.functions.end(), [&](u32 index) {
                   const inst_list& body = ir_.functions[index].body;
                   return std::any_of(body.insts.begin(), body.insts.end(),
                                      [&](const inst& each) { return treats_as_value(body, each); });
               });
    }

    shader& s_;
    ir_module& ir_;
};

} // namespace shaderkit::msl_text
