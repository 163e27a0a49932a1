#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit {

/// The functions that entry points and exports can reach, and how each is reached.
class call_graph {
public:
    struct node {
        u32 calls = 0;
        bool is_entry = false;
        /// Needed as a function in its own right: an entry point, an export or a callback.
        bool is_root = false;
    };

    /// Fails the job if a function is recursive.
    explicit call_graph(const ir_module& ir) : call_graph(ir, ir.home().scratch()) {}
    call_graph(const ir_module& ir, arena& memory)
        : nodes(memory, ir.functions.size()), callees_first(memory), ir_(ir),
          progress_(ir.home().scratch(), ir.functions.size(), state::unseen), path_(ir.home().scratch()) {
        for (const value entry : ir.entry_points) {
            const u32 index = ir.function_index(ir.globals.arg(entry.index(), 1));
            nodes[index].is_entry = true;
            visit_root(index);
        }
        for (u32 index = 0; index < ir.functions.size(); ++index)
            if (has(ir.global(ir.functions[index].self).flags, inst_flags::pinned)) visit_root(index);
    }

    arena_vector<node> nodes; ///< By position in `ir_module::functions`.
    arena_vector<u32> callees_first;

private:
    enum class state : u8 { unseen, open, done };
    struct cursor {
        u32 function, position;
    };

    void visit_root(u32 root) {
        nodes[root].is_root = true;
        enter(root);
        while (!path_.empty()) {
            const auto [caller, resume_at] = path_.back();
            const inst_list& body = ir_.functions[caller].body;
            // With a single function there is nothing to find, unless it calls itself; the reader checks that.
            u32 at = ir_.functions.size() == 1 ? body.size() : resume_at;
            while (at < body.size() && body[at].code != op::call) ++at;
            if (at == body.size()) {
                progress_[caller] = state::done;
                callees_first.push_back(path_.pop_back().function);
                continue;
            }
            path_.back().position = at + 1;
            const u32 callee = ir_.function_index(body.arg(at, 0));
            ++nodes[callee].calls;
            enter(callee);
        }
    }

    void enter(u32 function) {
        if (progress_[function] == state::open)
            ir_.home().fail(error_code::invalid_input, "a function is recursive, which shaders may not be");
        if (progress_[function] == state::done) return;
        progress_[function] = state::open;
        path_.push_back({function, 0});
    }

    const ir_module& ir_;
    arena_vector<state> progress_;
    arena_vector<cursor> path_;
};

} // namespace shaderkit
