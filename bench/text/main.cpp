// Times the text targets and reflection beside SPIRV-Cross, in process and on one thread. bench/README.md has the
// method.
#include "isolate.hpp"
#include "peer.hpp"
#include "spirv_cross_peer.hpp"
#include "timing.hpp"

#include <shaderkit/reflect.hpp>
#include <shaderkit/translate.hpp>

#include <algorithm>
#include <cstdio>
#include <limits>

namespace bench {
namespace {

namespace sk = shaderkit;

struct input {
    const module_file* file;
    std::vector<std::uint32_t> optimised; ///< By spirv-opt.
};

/// Returns its CPU time, and throws if it fails.
using side = std::function<double(const input&)>;

/// One job, as each side does it.
struct contest {
    std::string title;
    side theirs, ours;
};

template <class T>
void require(const sk::result<T>& outcome) {
    if (!outcome) throw std::runtime_error(outcome.error().message());
}

/// Why the work failed or crashed, or nothing.
std::string failure_of(const std::function<void()>& work) {
    return run_isolated([&]() -> std::string {
        try {
            work();
            return {};
        } catch (const std::exception& failure) {
            return failure.what();
        }
    });
}

class benchmark {
public:
    explicit benchmark(const arguments& args) : args_(args), optimizer_(args.wanted) {
        sk::glsl_options vulkan;
        vulkan.dialect = sk::glsl_dialect::vulkan;
        add_language("glsl", vulkan, glsl_by_spirv_cross);
        add_language("hlsl", sk::hlsl_options(), hlsl_by_spirv_cross);
        add_language("msl", sk::msl_options(), msl_by_spirv_cross);
        contests_.push_back({"wgsl print (peer: our glsl)", printing(vulkan), printing(sk::wgsl_options())});
        contests_.push_back(
            {"reflect", [](const input& in) { return cpu_seconds([&] { reflect_with_spirv_cross(in.file->words); }); },
             [this](const input& in) { return cpu_seconds([&] { require(sk::reflect(scratch_, in.file->words)); }); }});
        std::erase_if(contests_, [&](const contest& each) { return !each.title.starts_with(args.only); });
    }

    void run(const module_set& set) {
        std::vector<input> inputs;
        for (const module_file& module : set.modules) {
            const auto screen = [&] {
                if (!validation_error(module.words).empty()) throw std::runtime_error("invalid");
                optimise(module.words);
            };
            if (failure_of(screen).empty()) inputs.push_back({&module, optimise(module.words)});
        }
        std::printf("%s: %zu of %zu modules pass spirv-val and spirv-opt\n", set.name.c_str(), inputs.size(),
                    set.modules.size());
        for (const contest& each : contests_) measure(each, inputs);
        std::fflush(stdout);
    }

private:
    void add_language(const std::string& name, const sk::any_target& target, std::string (*peer_printer)(word_span)) {
        const sk::opt_level level = args_.wanted.for_size ? sk::opt_level::size : sk::opt_level::speed;
        contests_.push_back({name + " print",
                             [=](const input& in) { return cpu_seconds([&] { peer_printer(in.optimised); }); },
                             printing(target)});
        contests_.push_back({name + " optimise and print",
                             [=, this](const input& in) {
                                 optimizer_.prepare();
                                 return cpu_seconds([&] { peer_printer(optimizer_.run(in.file->words).value()); });
                             },
                             [=, this](const input& in) { return translate(in.file->words, target, level); }});
    }

    side printing(const sk::any_target& target) {
        return [=, this](const input& in) { return translate(in.optimised, target, sk::opt_level::none); };
    }

    double translate(word_span module, const sk::any_target& target, sk::opt_level level) {
        sk::options settings;
        settings.level = level;
        settings.strip = args_.wanted.strip;
        return cpu_seconds([&] { require(sk::translate(scratch_, module, target, settings)); });
    }

    std::vector<std::uint32_t> optimise(word_span module) {
        optimizer_.prepare();
        return optimizer_.run(module).value();
    }

    /// Those that both sides can do. Counts the others that the peer can.
    std::vector<const input*> common_inputs(const contest& job, const std::vector<input>& inputs,
                                            std::size_t& refused) const {
        std::vector<const input*> common;
        for (const input& each : inputs) {
            if (!failure_of([&] { job.theirs(each); }).empty()) continue;
            const std::string why = failure_of([&] { job.ours(each); });
            if (why.empty()) {
                common.push_back(&each);
                continue;
            }
            ++refused;
            if (args_.per_module) std::printf("    %s: %s\n", each.file->name.c_str(), why.c_str());
        }
        return common;
    }

    /// The sides take turns over the whole set, and each module's fastest round counts.
    void measure(const contest& job, const std::vector<input>& all_inputs) const {
        std::size_t refused = 0;
        const std::vector<const input*> inputs = common_inputs(job, all_inputs, refused);
        std::vector<double> theirs(inputs.size(), std::numeric_limits<double>::infinity()), ours = theirs;
        for (unsigned round = 0; round < args_.repeat; ++round) {
            for (std::size_t i = 0; i < inputs.size() && !args_.ours_only; ++i)
                theirs[i] = std::min(theirs[i], job.theirs(*inputs[i]));
            for (std::size_t i = 0; i < inputs.size(); ++i) ours[i] = std::min(ours[i], job.ours(*inputs[i]));
        }
        double their_total = 0, our_total = 0, worst = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            their_total += theirs[i];
            our_total += ours[i];
            worst = std::min(worst, theirs[i] / ours[i]);
            if (args_.per_module)
                std::printf("    %s: %.1f us, %.1fx\n", inputs[i]->file->name.c_str(), ours[i] * 1e6,
                            theirs[i] / ours[i]);
        }
        std::printf("  %-28s %4zu modules, %3zu refused   shaderkit %8.2f ms", job.title.c_str(), inputs.size(),
                    refused, our_total * 1e3);
        if (!args_.ours_only && !inputs.empty())
            std::printf("   peer %9.2f ms   %6.2fx   worst module %5.2fx", their_total * 1e3, their_total / our_total,
                        worst);
        std::putchar('\n');
    }

    const arguments& args_;
    peer optimizer_;
    sk::workspace scratch_;
    std::vector<contest> contests_;
};

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const auto args = bench::parse_arguments({argv + 1, argv + argc});
    if (!args) return 2;
    if (args->help) return std::fputs(bench::usage, stdout) < 0;
    bench::benchmark benchmark(*args);
    for (const auto& path : args->sets) {
        const auto set = bench::load_set(path);
        if (!set) return 2;
        benchmark.run(*set);
    }
}
