#pragma once

#include <shaderkit/analysis/cache.hpp>
#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/ir/memory_model.hpp>
#include <shaderkit/ir/phis.hpp>
#include <shaderkit/support/dependencies.hpp>

namespace shaderkit {

/// Which values are the same for all the active invocations of a subgroup, and where all that entered the function are
/// still together. It errs towards "not uniform", as it does for parameters and the results of calls.
///
/// A region is marked, at its opener, if invocations may leave it by different exits or in different iterations. Values
/// leave a region only through its phis, so marking those covers loops that invocations leave one by one.
class uniformity {
public:
    explicit uniformity(arena& memory) : differs_(memory), parted_(memory) {}

    bool is_uniform(value tested) const { return !tested.is_local() || !differs_[tested.index()]; }
    bool is_reached_together(u32 at) const { return !parted_[at]; }

    enum class source : u8 { operands, invocation, subgroup };

    void compute(const ir_module& ir, u32 function) { compute(ir, function, source_of, false); }

    /// By a language's own rules. With `parts_loops`, invocations that `continue` apart stay so until the loop ends.
    template <class Source>
    void compute(const ir_module& ir, u32 function, Source&& find_source, bool parts_loops) {
        const inst_list& body = ir.functions[function].body;
        dependencies graph(ir.home().scratch(), body.size());
        arena_vector<u32> open(ir.home().scratch());
        differs_.assign(body.size(), 0);
        for (u32 at = 0; at < body.size(); ++at) {
            const inst_view inst = body.view(at);
            if (ir.info(inst.code).is(trait::control)) {
                if (parts_loops && inst.code == op::block && !open.empty() && body[open.back()].code == op::loop)
                    graph.add(at, open.back());
                link_control(ir, inst, at, open, graph);
                continue;
            }
            const source kind = find_source(ir, body, inst);
            differs_[at] = kind == source::invocation;
            for (const value arg : inst.args)
                if (kind == source::operands && arg.is_local()) graph.add(arg.index(), at);
        }
        for_each_phi(body, [&](u32 phi, u32 label, u32 opener) {
            if (label != opener) graph.add(opener, phi);
        });
        graph.spread(differs_);
        find_parted(ir, body);
    }

private:
    static bool leaves_function(const ir_module& ir, op code) {
        return ir.info(code).is(trait::terminator) && ir.info(code).is(trait::effect);
    }

    static void link_control(const ir_module& ir, const inst_view& inst, u32 at, arena_vector<u32>& open,
                             dependencies& graph) {
        if (opens_region(inst.code)) open.push_back(at);
        if (inst.code == op::end) open.pop_back();
        if ((inst.code == op::if_ || inst.code == op::switch_) && inst.arg(1).is_local())
            graph.add(inst.arg(1).index(), at);
        if (inst.code != op::exit && !leaves_function(ir, inst.code)) return;
        const u32 target = inst.code == op::exit ? inst.arg(0).index() : at;
        for (u32 depth = open.size(); depth-- > 0 && open[depth] != target;) graph.add(open[depth], target);
    }

    void find_parted(const ir_module& ir, const inst_list& body) {
        const structure links(body);
        parted_.assign(body.size(), 0);
        for (u32 at = 0, outermost = 0, until = 0; at < body.size(); ++at) {
            if (at == links.next(outermost)) outermost = at;
            parted_[at] = at < until;
            if (!differs_[at]) continue;
            if (opens_region(body[at].code)) until = (std::max)(until, links.end_of(at));
            // Those that left never come back, and a loop may bring the others round to any part of this region.
            if (leaves_function(ir, body[at].code))
                return std::fill(parted_.begin() + outermost + 1, parted_.end(), u8{1});
        }
    }

    static source source_of_built_in(u32 which) {
        using enum spv::built_in;
        for (const spv::built_in shared : {workgroup_id, num_workgroups, workgroup_size, subgroup_id, subgroup_size,
                                           num_subgroups, base_vertex, base_instance, draw_index})
            if (spv::built_in{which} == shared) return source::operands;
        return source::invocation;
    }

    static source source_of_load(const ir_module& ir, const inst_list& body, const inst_view& load) {
        using enum spv::storage_class;
        const inst& root = ir.def(body, address_of(body, load.arg(0)).root);
        const spv::storage_class storage = ir.info(root.type).storage();
        if (storage == input) {
            const std::span<const u32> built_in = ir.find_decoration(root.notes, spv::decoration::built_in);
            return built_in.empty() ? source::invocation : source_of_built_in(built_in[1]);
        }
        const mutability kind = mutability_of(ir, body, load.arg(0));
        const bool is_shared = kind == mutability::ordinary && (is_buffer(storage) || storage == workgroup);
        if (is_ordered_access(load, 1) || storage == shader_record_buffer_khr) return source::invocation;
        return is_shared || kind == mutability::fixed ? source::operands : source::invocation;
    }

    static source source_of(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        if (inst.flagged(inst_flags::non_uniform) || u16(inst.code) >= builtin_op_count) return source::invocation;
        if (inst.code >= op::subgroup_i_add && inst.code <= op::subgroup_logical_xor)
            return inst.arg(1) == value::immediate(0) ? source::subgroup : source::invocation; // Reduce, not a scan.
        switch (inst.code) {
        case op::phi:
        case op::variable:
        case op::load_uniform:
        case op::load_constant:
        case op::buffer_index:
        case op::buffer_size:
        case op::buffer_base: return source::operands;
        case op::load: return source_of_load(ir, body, inst);
        case op::load_system_value: return source_of_built_in(ir.literal_word(inst.arg(1)));
        case op::subgroup_all:
        case op::subgroup_any:
        case op::subgroup_all_equal:
        case op::subgroup_broadcast:
        case op::subgroup_broadcast_first:
        case op::subgroup_ballot: return source::subgroup;
        case op::interpolate_at_centroid:
        case op::interpolate_at_sample: return source::invocation;
        default: break;
        }
        const op_info& info = ir.info(inst.code);
        const bool follows = info.is(trait::pure) && !info.is(trait::convergent) && !is_lowered(inst.code);
        return follows ? source::operands : source::invocation;
    }

    arena_vector<u8> differs_, parted_;
};

} // namespace shaderkit
