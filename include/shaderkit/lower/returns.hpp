#pragma once

#include <shaderkit/opt/rewrite_passes.hpp>

namespace shaderkit {

/// A sweep that can replay a function as if it were inlined into an empty one, which makes its returns exits from a
/// block. `Pass::after_call` runs where they meet.
template <class Pass>
class single_return_sweep : public basic_sweep<Pass> {
public:
    using basic_sweep<Pass>::basic_sweep;

    void run_with_single_return(const function& original) {
        inst_list outer(this->scratch());
        arena_vector<value> call(this->scratch(), 1, original.self);
        while (original.body[outer.size()].code == op::param)
            call.push_back(value::local(outer.append(original.body.view(outer.size()))));
        const inst& declared = this->ir.global(original.self);
        const value result =
            value::local(outer.append({op::call, declared.type, call, {declared.flags & inst_flags::relaxed}}));
        const bool has_result = this->ir.info(declared.type).kind != type_kind::void_;
        outer.append({op::return_, {}, {&result, has_result}, {{}, 0, original.body.insts.back().location}});
        original_ = &original.body;
        this->run(outer);
    }

protected:
    /// For `visit` to call first. True if the instruction was the call that stands for the function.
    bool enters_original(const inst& each) {
        if (each.code != op::call || !original_) return false;
        const inst_list& body = *std::exchange(original_, nullptr);
        this->inline_call(this->mapped(each), body, count_returns(body));
        return true;
    }

private:
    static u32 count_returns(const inst_list& body) {
        const auto returns = [](const inst& each) { return each.code == op::return_; };
        return static_cast<u32>(std::count_if(body.insts.begin(), body.insts.end(), returns));
    }

    const inst_list* original_ = nullptr;
};

/// Leaves each function with at most one `return`, as its last instruction. A function stays as it is if no phi may
/// carry its result.
struct lower_returns {
    static constexpr std::string_view name = "lower-returns";

    static bool run(ir_module& ir, const build_settings& settings) {
        bool changed = false;
        for (function& each : ir.functions) {
            if (!returns_early(ir, each)) continue;
            changed = rebuild(ir, each.body, settings, [&](builder& b) {
                sweep(b).run_with_single_return(each);
                return true;
            });
        }
        return changed;
    }

    static bool holds(const ir_module& ir) {
        return std::none_of(ir.functions.begin(), ir.functions.end(),
                            [&](const function& each) { return returns_early(ir, each); });
    }

private:
    struct sweep : single_return_sweep<sweep> {
        using single_return_sweep::single_return_sweep;
        void visit(const inst& each, u32 at) {
            if (!enters_original(each)) bind(at, b.emit(mapped(each)));
        }
    };

    static bool returns_early(const ir_module& ir, const function& tested) {
        constexpr type_flags no_phi = type_flags::has_handle | type_flags::storage_only;
        return tested.has_code() && !ir.info(ir.global(tested.self).type).is(no_phi) &&
               std::any_of(tested.body.insts.begin(), tested.body.insts.end() - 1,
                           [](const inst& each) { return each.code == op::return_; });
    }
};

} // namespace shaderkit
