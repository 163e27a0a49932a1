#pragma once

// The tests' way to the passes, so that only subject.cpp compiles them.

#include <shaderkit/interpret/request.hpp>
#include <shaderkit/ir/builder.hpp>

#include <functional>
#include <stdexcept>

namespace shaderkit::test {

struct checked_pass {
    std::string_view name;
    bool (*holds)(const ir_module&);
    target_flags keeps;

    /// Whether it gives the very same bits under the strict policy.
    bool is_exact() const;
};

/// The whole registry.
std::span<const checked_pass> checked_passes();
const checked_pass& pass_named(std::string_view name);

/// A job failed, or a pass broke a promise.
struct failure : std::runtime_error {
    failure(error_code cause, const std::string& message) : std::runtime_error(message), code(cause) {}
    error_code code;
};

/// A module under test. Every method throws `failure`.
class subject {
public:
    /// The usual directives are added if the text has none.
    explicit subject(const std::string& text);
    explicit subject(std::span<const u32> words);
    explicit subject(const std::function<void(ir_module&)>& fill);

    ir_module& ir() { return *ir_; }
    void attempt(const std::function<void()>& job);

    /// Runs a comma-separated list as `--passes` does. After each pass the IR must be valid, the postcondition must
    /// hold and the progress reported must be true. Returns whether any made progress.
    bool run(std::string_view names);
    bool holds(std::string_view name);
    /// Options of no pass in particular.
    void add_options(target_flags options);

    std::string text() const;
    std::vector<u32> spirv();
    run_outcome interpret(const run_request& request) const;
    u32 count(op code) const;

    build_settings settings;
    /// The passes run so far.
    std::string history;

private:
    bool run_one(std::string_view name);

    workspace home_;
    ir_module* ir_ = nullptr;
};

/// Simplifies every function for these options without keeping the outcome. Returns how deep rewrites nested; fails if
/// something that the options lower is left.
u32 rewrite_depth(subject& tried, target_flags options);

} // namespace shaderkit::test
