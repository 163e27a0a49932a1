#include "measure.hpp"

#include "isolate.hpp"
#include "peer.hpp"
#include "timing.hpp"

#include <shaderkit/shaderkit.hpp>

#include <algorithm>

namespace bench {
namespace {

module_size measured_size(word_span module) { return shaderkit::size_of(module).value_or(module_size{}); }

shaderkit::options options_for(goal wanted) {
    shaderkit::options options;
    options.level = wanted.for_size ? shaderkit::opt_level::size : shaderkit::opt_level::speed;
    options.strip = wanted.strip;
    options.strip_unused = wanted.strip_unused;
    if (wanted.strip_unused && wanted.for_size) options.passes = "optimize-size,strip-unused-members";
    return options;
}

std::string output_error(word_span output) {
    const std::string error = validation_error(output);
    return error.empty() ? error : "invalid output: " + error;
}

std::string peer_error(word_span module, goal wanted) {
    peer optimizer(wanted);
    optimizer.prepare();
    const auto out = optimizer.run(module);
    return out ? output_error(*out) : "refused";
}

std::string our_error(word_span module, const arguments& args) {
    shaderkit::workspace scratch;
    auto out = shaderkit::compile(scratch, module, options_for(args.wanted));
    if (!out) return "refused: " + out.error().message();
    return args.ours_only ? "" : output_error(*out);
}

/// Why a module cannot be compared, if it cannot.
std::optional<exclusion> screen(const module_file& module, const arguments& args) {
    if (auto why = run_isolated([&] { return validation_error(module.words); }); !why.empty())
        return exclusion{module.name, fault::invalid_input, why};
    if (auto why = run_isolated([&] { return peer_error(module.words, args.wanted); }); !why.empty())
        return exclusion{module.name, fault::peer_failed, why};
    if (auto why = run_isolated([&] { return our_error(module.words, args); }); !why.empty())
        return exclusion{module.name, fault::we_failed, why};
    return std::nullopt;
}

/// Stays in this process, for a debugger, and validates only what we refuse, to keep spirv-val out of a profile.
std::optional<exclusion> screen_ours_only(const module_file& module, const arguments& args) {
    const std::string why = our_error(module.words, args);
    if (why.empty()) return std::nullopt;
    if (auto invalid = run_isolated([&] { return validation_error(module.words); }); !invalid.empty())
        return exclusion{module.name, fault::invalid_input, invalid};
    return exclusion{module.name, fault::we_failed, why};
}

double budget_share(word_span module, const shaderkit::options& options) {
    shaderkit::workspace fresh;
    static_cast<void>(shaderkit::compile(fresh, module, options));
    return static_cast<double>(fresh.peak_bytes()) / static_cast<double>(20 * module.size_bytes() + 1'000'000);
}

template <class Optimise>
void time_once(outcome& best, bool is_first, Optimise optimise) {
    std::optional<decltype(optimise())> made;
    const double seconds = cpu_seconds([&] { made.emplace(optimise()); });
    const auto& out = *made;
    if (is_first && out) best.size = measured_size(*out);
    if (is_first || seconds < best.seconds) best.seconds = seconds;
}

} // namespace

std::size_t set_result::count(fault kind) const {
    return static_cast<std::size_t>(
        std::count_if(left_out.begin(), left_out.end(), [&](const exclusion& e) { return e.kind == kind; }));
}

set_result measure(const module_set& set, const arguments& args) {
    const shaderkit::options options = options_for(args.wanted);
    set_result result{set.name, {}, {}};
    std::vector<word_span> inputs;
    for (const module_file& module : set.modules) {
        if (auto excluded = args.ours_only ? screen_ours_only(module, args) : screen(module, args)) {
            result.left_out.push_back(std::move(*excluded));
            continue;
        }
        inputs.emplace_back(module.words);
        result.measured.push_back(
            {module.name, measured_size(module.words), {}, {}, budget_share(module.words, options)});
    }

    // The two take turns, so a noisy spell hits both. A turn covers the whole set, as an engine's build does:
    // repeating one module back to back would let the branch predictor learn it.
    peer optimizer(args.wanted);
    shaderkit::workspace scratch;
    for (unsigned round = 0; round < args.repeat; ++round) {
        for (std::size_t i = 0; i < inputs.size() && !args.ours_only; ++i) {
            optimizer.prepare();
            time_once(result.measured[i].theirs, round == 0, [&] { return optimizer.run(inputs[i]); });
        }
        for (std::size_t i = 0; i < inputs.size(); ++i)
            time_once(result.measured[i].ours, round == 0,
                      [&] { return shaderkit::compile(scratch, inputs[i], options); });
    }
    return result;
}

} // namespace bench
