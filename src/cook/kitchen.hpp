// Makes what is out of date, doing each piece of work once however many orders share it:
//
//     source (a file and its macros) -> module (equal once preprocessed) -> base (a program's modules and link flags)
//         -> variant (and constants) -> dish (and a target's flags)
//
// Each step is one parallel loop, so that no job waits for another. The later ones go in waves, which bounds memory.
#pragma once

#include "source_snapshot.hpp"
#include "workspace_pool.hpp"

#include <shaderkit/prepared.hpp>

#include <atomic>

namespace shaderkit::cooking {

/// An order and what came of it: a record, a failure, or neither if the cook was stopped.
struct outcome {
    order wanted;
    digest name, request;
    const record* made = nullptr;
    std::string failure = {};
    /// An earlier cook's record of this name, if its files are whole.
    const record* last_good = nullptr;
};

/// Things that are made once for each key, in the order of their first use.
template <class Node>
class shared_work {
public:
    std::deque<Node> nodes;

    /// `make` gives the node for a new key.
    template <class Make>
    Node& find_or_add(digest key, Make make) {
        Node*& found = by_key_[key];
        if (!found) found = &nodes.emplace_back(make());
        return *found;
    }

private:
    by_digest<Node*> by_key_;
};

class kitchen {
public:
    kitchen(const cook_plan& plan, const cook_options& settings, source_snapshot& sources, output_folder& folder,
            cook_report& report)
        : plan_(plan), settings_(settings), snapshot_(sources), folder_(folder), report_(report) {}

    /// Fills in the outcomes, whose records then live as long as this. Between waves no job runs, and `pause` is
    /// called.
    result<void> make(std::span<outcome* const> stale, const std::function<result<void>()>& pause);

private:
    struct source_node {
        std::string path;
        source_options settings;
        digest essence = {};
        input_set inputs = {};
        /// Its own errors, if its module failed: another source with equal code has other files and lines.
        std::optional<std::string> errors = {};
    };

    struct module_node {
        source_node* source;
        std::size_t bases_left = 0;
        bool is_started = false;
        std::optional<loaded_shader> loaded = {};
    };

    struct base_node {
        const route* way;
        std::vector<module_node*> modules;
        /// Only where there are constants, so that the output does not depend on what else is being cooked.
        bool is_prepared;
        std::size_t variants_left = 0;
        bool is_started = false;
        std::optional<result<prepared_shader>> prepared = {};

        bool has_modules() const;
        std::vector<link_stage> stages() const;
        link_options settings() const;
    };

    struct ticket {
        outcome* of;
        std::vector<source_node*> sources;
        digest essence = {};
    };

    struct dish_node {
        const route* way;
        std::vector<const ticket*> tickets = {};
        decltype(record::files) files = {};
        std::string failure = {};
    };

    struct variant_node {
        base_node* base;
        const permutation* choice;
        std::vector<dish_node*> dishes = {};
    };

    using stage_words = std::vector<std::vector<std::uint32_t>>;

    /// A variant's stages, ready for its targets.
    struct linked_variant {
        stage_words stages;
        std::string reflection;
    };

    void preprocess(std::span<outcome* const> stale);
    void share_work();
    void cook_wave(std::size_t first, std::size_t count);
    void compile(module_node& module);
    void find_errors(std::span<variant_node* const> wave);
    void cook_variant(workspace& scratch, variant_node& variant);
    result<stage_words> link_variant(workspace& scratch, const variant_node& variant) const;
    result<void> serve(workspace& scratch, dish_node& dish, const linked_variant& linked);
    void settle(const variant_node& variant);
    void add_record(const ticket& done, decltype(record::files) files);

    /// Runs a loop whose jobs are timed, count as progress, and do nothing once the cook has stopped.
    void for_each(std::size_t count, std::chrono::duration<double>& time, bool is_progress,
                  const std::function<void(std::size_t)>& job);

    const cook_plan& plan_;
    const cook_options& settings_;
    source_snapshot& snapshot_;
    output_folder& folder_;
    cook_report& report_;

    std::deque<ticket> tickets_;
    shared_work<source_node> sources_;
    shared_work<module_node> modules_;
    shared_work<base_node> bases_;
    shared_work<variant_node> variants_;
    shared_work<dish_node> dishes_;
    std::deque<record> records_;
    std::set<std::string> warnings_;

    workspace_pool workspaces_;
    std::mutex reporting_;
    cook_progress progress_{};
    std::atomic<bool> is_stopped_ = false;
    std::optional<error> write_failure_;
};

} // namespace shaderkit::cooking
