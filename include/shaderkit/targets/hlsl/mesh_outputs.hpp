#pragma once

#include <shaderkit/targets/hlsl/shader.hpp>

namespace shaderkit::hlsl_text {

/// DXC's validator wants a mesh's size set in one place, and a primitive's indices written at once. This repair drops
/// the calls that say nothing: those that repeat one before all branches, and those that ask for an empty mesh.
class mesh_outputs {
public:
    explicit mesh_outputs(shader& owner) : s_(owner), ir_(owner.ir) {}

    void run() {
        const inst_list& body = s_.entry_function().body;
        u32 depth = 0, calls = 0;
        for (const inst& each : body.insts) {
            if (opens_region(each.code)) ++depth;
            if (each.code == op::end) --depth;
            if (each.code == op::store) check_store(address_of(body, body.arg(each, 0)));
            if (each.code != op::set_mesh_outputs || is_empty(body.args(each))) continue;
            if (calls++ == 0) {
                if (depth == 0) first_ = body.args(each);
            } else if (!same_operands(first_, body.args(each))) {
                s_.lacks("setting a mesh's size in several places");
            }
        }
        if (calls) s_.repair(*this);
    }

    bool matches(const inst_list&, const inst& each) const { return each.code == op::set_mesh_outputs; }
    value rewrite(builder&, const inst_view& call) {
        return is_empty(call.args) || std::exchange(is_set_, true) ? call.arg(0) : value();
    }

private:
    bool is_empty(operand_list counts) const {
        return std::all_of(counts.begin(), counts.end(),
                           [&](value count) { return ir_.is_scalar_constant(count) && !ir_.constant_bits(count); });
    }

    void check_store(const address& place) const {
        for (const spv::built_in which :
             {spv::built_in::primitive_line_indices_ext, spv::built_in::primitive_triangle_indices_ext})
            if (const stage_port* const indices = s_.find_port(which, false);
                indices && indices->variable == place.root && place.path.size() > 1)
                s_.lacks("writing a primitive's indices one by one");
    }

    shader& s_;
    ir_module& ir_;
    operand_list first_;
    bool is_set_ = false;
};

} // namespace shaderkit::hlsl_text
