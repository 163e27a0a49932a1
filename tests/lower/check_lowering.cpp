// Checks the passes on random programs, on SPIR-V files and under combined target options. See docs/lowering.md.
#include "../property/dice.hpp"
#include "../property/random_program.hpp"
#include "subject.hpp"

#include <shaderkit/ir/target_options.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace shaderkit;
using namespace shaderkit::test;
using pass_order = std::vector<const checked_pass*>;

struct tally {
    u64 checked = 0, refused = 0, failed = 0;

    /// A pass or the writer may refuse a module by name.
    template <class Check>
    void run(const std::string& what, Check&& check) {
        try {
            check();
            ++checked;
        } catch (const failure& problem) {
            if (problem.code == error_code::unsupported) return void(++refused);
            if (failed++ < 40) std::cout << what << ": " << problem.what() << std::endl;
        }
    }

    int report() const {
        std::cout << checked << " checks pass, " << refused << " are refused, " << failed << " fail\n";
        return failed || !checked ? 1 : 0;
    }
};

/// Arithmetic options are picked less often, as they would crowd the rest out.
pass_order random_order(dice& roll, u32 length) {
    pass_order order;
    target_flags options{};
    while (order.size() < length) {
        const checked_pass& pass = checked_passes()[roll.below(checked_passes().size())];
        const bool is_option =
            pass.keeps != target_flags::none && !has(pass.keeps, pass_named("lower-to-scalar").keeps);
        if ((is_option && !roll.one_in(3)) || find_contradiction(options | pass.keeps) != target_flags::none) continue;
        options |= pass.keeps;
        order.push_back(&pass);
    }
    return order;
}

/// What a pass lowers must not come back in the optimiser.
void check_stays_lowered(subject& tried, const checked_pass& pass) {
    tried.run("optimize");
    if (!tried.holds(pass.name)) throw failure(error_code::invalid_ir, tried.history + "undoes the lowering");
}

void check_program(u64 seed, const pass_order& order, const run_outcome& original) {
    const run_request request = generate_request(seed);
    subject tried([&](ir_module& ir) { generate_program(ir, seed); });
    tried.settings.floats = is_precise(seed) ? float_policy::fast : float_policy::strict;
    bool is_exact = true;
    const auto compare = [&](const subject& changed) {
        if (!is_exact) return;
        if (const auto difference = find_difference(original, changed.interpret(request)))
            throw failure(error_code::invalid_ir, tried.history + *difference);
    };
    for (const checked_pass* pass : order) {
        is_exact = is_exact && pass->is_exact();
        if (tried.run(pass->name)) compare(tried);
    }
    if (order.size() == 1 && tried.history.starts_with("[lower") && tried.run(order[0]->name))
        throw failure(error_code::invalid_ir, tried.history + "makes progress twice");
    const std::vector<u32> words = tried.spirv();
    tried.history += "[through SPIR-V] ";
    compare(subject(words));
}

int check_random(u64 first, u64 count) {
    tally counts;
    for (u64 seed = first; seed < first + count; ++seed) {
        const run_outcome original =
            subject([&](ir_module& ir) { generate_program(ir, seed); }).interpret(generate_request(seed));
        const auto check = [&](const pass_order& order) {
            counts.run("seed " + std::to_string(seed), [&] { check_program(seed, order, original); });
        };
        for (const checked_pass& pass : checked_passes()) check({&pass});
        dice roll(seed);
        for (const u32 length : {2u, 3u, 4u, 4u, 6u, 6u, 8u, 8u, 12u, 24u}) check(random_order(roll, length));
    }
    return counts.report();
}

std::vector<u32> read_words(const std::filesystem::path& path) {
    std::vector<u32> words(std::filesystem::file_size(path) / 4);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(words.data()), static_cast<std::streamsize>(words.size() * 4)))
        throw std::runtime_error("cannot read " + path.string());
    return words;
}

dice dice_for(std::span<const u32> words, u64 seed) {
    for (const u32 word : words) seed = hash_step(seed, word);
    return dice(seed);
}

void check_module(const std::string& name, std::span<const u32> words, tally& counts) {
    // A module that one pass left alone serves for the next.
    for (const bool optimises_first : {false, true}) {
        std::optional<subject> tried;
        for (const checked_pass& pass : checked_passes()) {
            counts.run(name, [&] {
                if (!tried) {
                    tried.emplace(words);
                    if (optimises_first) tried->run("optimize");
                }
                tried->settings.target = {};
                if (!tried->run(pass.name)) return;
                if (optimises_first && pass.keeps != target_flags::none) check_stays_lowered(*tried, pass);
                tried->history += "(changed) ";
            });
            if (tried && tried->history.ends_with("(changed) ")) tried.reset();
            if (tried) tried->history = optimises_first ? "[optimize] " : "";
        }
    }
    dice roll = dice_for(words, 0);
    counts.run(name, [&] {
        subject tried(words);
        for (const checked_pass* pass : random_order(roll, 12)) tried.run(pass->name);
        tried.spirv();
    });
}

int check_folders(std::span<const std::string> folders) {
    std::vector<std::filesystem::path> files;
    for (const std::string& folder : folders)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
            if (entry.path().extension() == ".spv") files.push_back(entry.path());
    std::sort(files.begin(), files.end());
    tally counts;
    u32 unread = 0;
    for (const std::filesystem::path& file : files) {
        const std::vector<u32> words = read_words(file);
        try {
            subject{words};
        } catch (const failure&) {
            ++unread;
            continue;
        }
        check_module(file.string(), words, counts);
    }
    std::cout << files.size() - unread << " modules, and " << unread << " that cannot be read\n";
    return counts.report();
}

/// For check_corpus.py. A random order is drawn again until SPIR-V can be written.
int apply(const std::string& passes, const std::string& from, const std::string& to) {
    const std::vector<u32> input = read_words(from);
    const bool is_random = passes.starts_with("random:");
    dice roll = dice_for(input, is_random ? std::stoull(passes.substr(7)) : 0);
    for (u32 attempt = 0;; ++attempt) {
        try {
            subject tried(input);
            if (!is_random) tried.run(passes);
            for (const checked_pass* pass : random_order(roll, is_random ? 10 : 0)) tried.run(pass->name);
            const std::vector<u32> words = tried.spirv();
            std::ofstream file(to, std::ios::binary);
            file.write(reinterpret_cast<const char*>(words.data()), static_cast<std::streamsize>(words.size() * 4));
            std::cerr << tried.history << '\n';
            return file.flush() ? 0 : 1;
        } catch (const failure& problem) {
            if (!is_random || problem.code != error_code::unsupported || attempt == 100) throw;
        }
    }
}

/// Every allowed combination of the options for floats, then of the others, each with a random choice of the rest.
int check_targets(const std::string& path) {
    using enum target_flags;
    constexpr target_flags for_floats = lower_fsub | lower_fneg | lower_scale | lower_fma | lower_mix | lower_saturate |
                                        lower_fclamp | lower_pow | lower_fdiv | lower_sqrt | lower_rsqrt | lower_fmod |
                                        fuse_fma | form_mix | form_saturate | form_pow | form_sqrt | form_fmod;
    constexpr u32 builder_gives_up = 24;
    std::ifstream file(path);
    subject tried(std::string{std::istreambuf_iterator<char>(file), {}});
    if (tried.ir().functions.empty()) throw std::runtime_error(path + " has no function");
    dice roll(1);
    tally counts;
    u32 deepest = 0;
    for (const u32 family : {u32(for_floats), ~u32(for_floats)}) {
        for (u32 chosen = family; chosen; chosen = (chosen - 1) & family) {
            if (find_contradiction(target_flags{chosen}) != none) continue;
            target_flags options{chosen | (static_cast<u32>(roll.bits()) & ~family)};
            while (find_contradiction(options) != none)
                options &= ~(find_contradiction(options) & target_flags{u32(roll.bits())});
            counts.run("options " + std::to_string(u32(options)), [&] {
                const u32 depth = rewrite_depth(tried, options);
                if (depth >= builder_gives_up / 2)
                    throw failure(error_code::invalid_ir, "rewrites go round in circles");
                deepest = std::max(deepest, depth);
            });
        }
    }
    std::cout << "rewrites nest " << deepest << " deep at most\n";
    return counts.report();
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string mode = words.empty() ? "" : words[0];
    try {
        if (mode == "random" && words.size() == 3) return check_random(std::stoull(words[1]), std::stoull(words[2]));
        if (mode == "corpus" && words.size() > 1) return check_folders(std::span(words).subspan(1));
        if (mode == "apply" && words.size() == 4) return apply(words[1], words[2], words[3]);
        if (mode == "targets" && words.size() == 2) return check_targets(words[1]);
        std::cerr << "usage: check_lowering random FIRST_SEED COUNT | corpus FOLDER... | targets FILE.ir |\n"
                     "                      apply PASSES|random:SEED IN.spv OUT.spv\n";
    } catch (const std::exception& problem) {
        std::cerr << "check_lowering: " << problem.what() << '\n';
    }
    return 2;
}
