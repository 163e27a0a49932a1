#pragma once

#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::text {

/// Demotion for a language whose `discard` may end the invocation, and so spoil its neighbours' derivatives. A demoted
/// invocation sets a flag and runs on without writing memory; the printer discards it when the entry point returns.
class defer_discard {
public:
    explicit defer_discard(ir_module& ir) : ir_(ir) {
        const value args[] = {value::immediate(static_cast<u32>(spv::storage_class::private_)),
                              ir.bool_constant(false)};
        flag = ir.add_global({op::variable, ir.pointer_type(spv::storage_class::private_, ir.bool_type()), args, {}});
    }

    value flag;

    bool matches(const inst_list& body, const inst& each) const {
        if (each.code == op::store) return is_buffer(ir_.info(ir_.def(body, body.arg(each, 0)).type).storage());
        return each.code == op::demote_to_helper_invocation || each.code == op::is_helper_invocation ||
               each.code == op::image_write || (each.code >= op::atomic_store && each.code <= op::atomic_f_add);
    }

    value rewrite(builder& b, const inst_view& each) const {
        if (each.code == op::demote_to_helper_invocation) return b.store(flag, ir_.bool_constant(true));
        if (each.code == op::is_helper_invocation) return b.alu(op::lor, {b.load(flag), b.emit(each)});
        const slot outcome = each.type ? b.declare(each.type, each.extras, ir_.null(each.type)) : slot();
        b.begin_if(b.alu(op::lnot, {b.load(flag)}));
        const value done = b.emit(each);
        if (each.type) b.set(outcome, done);
        b.end();
        return each.type ? b.get(outcome) : flag;
    }

private:
    ir_module& ir_;
};

} // namespace shaderkit::text
