#pragma once

// Finds which stages use each global variable, and whether they read, write or compare with it.
//
// Pointers and handles are the nodes of a graph, with an edge from each to those that it was derived from, through
// calls, phis and variables too. An access marks its operand, and marks then flow back along the edges. A node can
// gain a mark only three times, so this is linear, and a function that only reads its argument adds only that mark.

#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/ir/names.hpp>
#include <shaderkit/reflect/reflection.hpp>

namespace shaderkit::reflecting {

inline stage_mask stage_of(const ir_module& ir, value entry_point) {
    using enum spv::execution_model;
    const u32 model = ir.literal_word(ir.globals.arg(entry_point.index(), 0));
    switch (spv::execution_model{model}) {
    case task_nv:
    case task_ext: return stage_mask::task;
    case mesh_nv:
    case mesh_ext: return stage_mask::mesh;
    case ray_generation_khr: return stage_mask::ray_generation;
    case any_hit_khr: return stage_mask::any_hit;
    case closest_hit_khr: return stage_mask::closest_hit;
    case miss_khr: return stage_mask::miss;
    case intersection_khr: return stage_mask::intersection;
    case callable_khr: return stage_mask::callable;
    default:
        if (model > static_cast<u32>(gl_compute))
            ir.home().fail(error_code::unsupported, "execution model ", model, " is not a shader stage");
        return stage_mask{1u << model};
    }
}

inline bool is_untyped_variable(const ir_module& ir, const inst& global) {
    return global.code == op::opaque_global && ir.globals.arg(global, 0).index() == spv::op_untyped_variable_khr;
}

/// Lives in the module's memory.
class variable_uses {
public:
    explicit variable_uses(const ir_module& ir)
        : ir_(ir), stages_(ir.home().module_memory(), ir.globals.size()), marks_(ir.home().module_memory()),
          first_node_(ir.home().scratch(), ir.functions.size()), newest_edge_(ir.home().scratch()),
          edges_(ir.home().scratch(), 1), marked_(ir.home().scratch()), reached_(ir.home().scratch()) {
        u32 nodes = ir.globals.size();
        for (u32 index = 0; index < ir.functions.size(); ++index)
            first_node_[index] = std::exchange(nodes, nodes + ir.functions[index].body.size());
        marks_.resize(nodes);
        newest_edge_.resize(nodes);
        for (const value entry : ir.entry_points) reach(ir.globals.arg(entry.index(), 1), stage_of(ir, entry));
        while (!reached_.empty()) scan(reached_.pop_back());
        while (!marked_.empty()) {
            const u32 node = marked_.pop_back();
            for (u32 at = newest_edge_[node]; at; at = edges_[at].older) mark(edges_[at].source, marks_[node]);
        }
    }

    variable_use of(value variable) const {
        const u8 marks = marks_[variable.index()];
        return {stages_[variable.index()], (marks & reads) != 0, (marks & writes) != 0, (marks & compares) != 0};
    }

private:
    static constexpr u8 reads = 1, writes = 2, compares = 4;
    struct edge {
        u32 source, older;
    };

    /// A function is scanned again for each new stage that reaches it.
    void reach(value global, stage_mask stages) {
        if (!has(stages, ~stages_[global.index()])) return;
        stages_[global.index()] |= stages;
        if (ir_.global(global).code == op::function) reached_.push_back(ir_.function_index(global));
    }

    void mark(u32 node, u8 marks) {
        if (!(marks & ~marks_[node])) return;
        marks_[node] |= marks;
        marked_.push_back(node);
    }

    void derive(u32 node, u32 source) { edges_.push_back({source, std::exchange(newest_edge_[node], edges_.size())}); }

    /// Whether a value of this type can lead to a resource or a stage variable.
    bool is_followed(type_id type) const {
        const type_info& shape = ir_.info(type);
        if (!shape.is(type_flags::has_handle)) return false;
        return shape.kind != type_kind::pointer || shape.storage() != spv::storage_class::function ||
               ir_.info(shape.element).is(type_flags::has_handle);
    }

    bool holds_handles(const inst_list& body, value pointer) const {
        return ir_.info(ir_.info(ir_.def(body, pointer).type).element).is(type_flags::has_handle);
    }

    void scan(u32 index) {
        const function& scanned = ir_.functions[index];
        const inst_list& body = scanned.body;
        const stage_mask stages = stages_[scanned.self.index()];
        for (u32 at = 0; at < body.size(); ++at) {
            const inst& user = body[at];
            if (user.code == op::debug_value || (user.code == op::opaque && is_non_semantic(body.view(user)))) continue;
            const operand_list args = body.args(user);
            for (u32 i = 0; i < args.size(); ++i) {
                if (args[i].is_global())
                    reach(args[i], stages);
                else if (!args[i].is_local())
                    continue;
                if (is_followed(ir_.def(body, args[i]).type)) follow(index, at, i);
            }
        }
    }

    bool is_non_semantic(const inst_view& user) const {
        if (user.arg(0).index() != spv::op_ext_inst || user.count() < 2 || !ir_.is_global(user.arg(1), op::import_))
            return false;
        const operand_list name = ir_.globals.view(ir_.globals.arg(user.arg(1).index(), 0).index()).args;
        return name.size() >= 3 &&
               spv::string_starts_with(std::array{name[0].bits(), name[1].bits(), name[2].bits()}, "NonSemantic.");
    }

    void follow(u32 function, u32 at, u32 operand) {
        const inst_list& body = ir_.functions[function].body;
        const inst_view user = body.view(at);
        const auto node_of = [&](value v) { return v.index() + (v.is_local() ? first_node_[function] : 0); };
        const u32 source = node_of(user.arg(operand)), result = node_of(value::local(at));
        switch (user.code) {
        case op::call:
            if (operand == 0) return derive(result, source); // A function's node stands for what it returns.
            return derive(first_node_[ir_.function_index(user.arg(0))] + operand - 1, source);
        case op::return_: return derive(ir_.functions[function].self.index(), source);
        case op::store:
        case op::copy_memory:
            if (!holds_handles(body, user.arg(0))) return mark(source, operand == 0 ? writes : reads);
            if (operand == 1) derive(node_of(address_of(body, user.arg(0)).root), source);
            return;
        default: return is_followed(user.type) ? derive(result, source) : mark(source, marks_of(user));
        }
    }

    u8 marks_of(const inst_view& user) const {
        const op_info& info = ir_.info(user.code);
        switch (info.spirv ? info.spirv : user.code == op::opaque ? user.arg(0).index() : 0) {
        case spv::op_array_length:
        case spv::op_untyped_array_length_khr:
        case spv::op_image_query_size:
        case spv::op_image_query_size_lod:
        case spv::op_image_query_levels:
        case spv::op_image_query_samples:
        case spv::op_image_query_lod: return 0;
        case spv::op_atomic_load:
        case spv::op_cooperative_matrix_load_nv:
        case spv::op_cooperative_matrix_load_tensor_nv:
        case spv::op_cooperative_vector_load_nv:
        case spv::op_cooperative_vector_matrix_mul_nv:
        case spv::op_cooperative_vector_matrix_mul_add_nv:
        case spv::op_tensor_read_arm: return reads;
        case spv::op_atomic_store:
        case spv::op_image_write:
        case spv::op_cooperative_matrix_store_khr:
        case spv::op_cooperative_matrix_store_nv:
        case spv::op_cooperative_matrix_store_tensor_nv:
        case spv::op_cooperative_vector_store_nv:
        case spv::op_tensor_write_arm: return writes;
        default:
            if (info.is(trait::writes)) return reads | writes;
            return info.name.find("dref") == info.name.npos ? reads : reads | compares;
        }
    }

    const ir_module& ir_;
    arena_vector<stage_mask> stages_; ///< By global.
    arena_vector<u8> marks_;          ///< By node: the globals, then each function's instructions.
    // Only for the constructor.
    arena_vector<u32> first_node_, newest_edge_;
    arena_vector<edge> edges_;
    arena_vector<u32> marked_, reached_;
};

} // namespace shaderkit::reflecting
