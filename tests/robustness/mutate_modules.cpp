// Feeds seeded mutations of real modules to the compiler. A child process does the work, so that a crash, a hang or a
// sanitizer's report is put down to its input and the run goes on.
#include "mutations.hpp"
#include "trial.hpp"

#include <CLI/CLI.hpp>

#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>

namespace shaderkit::test {
namespace {

constexpr int cpu_seconds_per_input = 10;
constexpr std::uint64_t most_failures_per_module = 3;

struct settings {
    std::vector<std::string> inputs;
    std::uint64_t iterations = 1000, first_seed = 0;
    std::string keep;
};

/// Shared with the child.
struct progress {
    std::uint64_t seed = 0, tried = 0, accepted = 0;
};

void try_seeds(const words& original, std::uint64_t end_seed, progress& shared) {
    workspace scratch;
    for (; shared.seed < end_seed; ++shared.seed) {
        const itimerval deadline{{0, 0}, {cpu_seconds_per_input, 0}};
        setitimer(ITIMER_PROF, &deadline, nullptr);
        ++shared.tried;
        const verdict outcome = try_input(scratch, mutated(original, shared.seed), shared.seed);
        shared.accepted += outcome.is_accepted;
        if (outcome.fault.empty()) continue;
        std::fprintf(stderr, "%s\n", outcome.fault.c_str());
        _exit(1);
    }
}

/// Why the child stopped at `shared.seed`, or null if it got to the end.
const char* try_seeds_in_child(const words& original, std::uint64_t end_seed, progress& shared) {
    const pid_t child = fork();
    if (child == 0) {
        try_seeds(original, end_seed, shared);
        _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (WIFSIGNALED(status)) return WTERMSIG(status) == SIGPROF ? "hang" : strsignal(WTERMSIG(status));
    return WEXITSTATUS(status) ? "see above" : nullptr;
}

std::uint64_t count_failures(const module_file& module, const settings& chosen, progress& shared) {
    std::uint64_t failures = 0;
    for (shared.seed = chosen.first_seed; failures < most_failures_per_module; ++shared.seed, ++failures) {
        const char* const cause = try_seeds_in_child(module.code, chosen.first_seed + chosen.iterations, shared);
        if (!cause) break;
        const std::string seed = std::to_string(shared.seed);
        std::fprintf(stderr, "FAILED %s, seed %s: %s\n", module.path.c_str(), seed.c_str(), cause);
        if (chosen.keep.empty()) continue;
        std::filesystem::create_directories(chosen.keep);
        const words failed = mutated(module.code, shared.seed);
        write_file(chosen.keep / module.path.filename().replace_extension(seed + ".spv"),
                   std::as_bytes(std::span(failed)));
    }
    return failures;
}

bool run(const settings& chosen) {
    void* const page = mmap(nullptr, sizeof(progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mmap");
    progress& shared = *new (page) progress;
    std::uint64_t failures = 0;
    for (const std::string& input : chosen.inputs)
        for (const module_file& module : load_modules(input)) failures += count_failures(module, chosen, shared);
    std::cout << shared.tried << " inputs, " << shared.accepted << " accepted, " << failures << " failures\n";
    const bool reached_optimizer = shared.accepted * 20 > shared.tried;
    if (!reached_optimizer) std::cout << "too few were accepted to test the optimiser\n";
    return failures == 0 && reached_optimizer;
}

} // namespace
} // namespace shaderkit::test

int main(int argc, char** argv) {
    shaderkit::test::settings chosen;
    CLI::App app("Compiles seeded mutations of SPIR-V modules, and fails on a crash, a hang or invalid IR.");
    app.add_option("IN", chosen.inputs, "Modules, or folders of .spv files")->required();
    app.add_option("--iterations", chosen.iterations, "Mutations of each module")->capture_default_str();
    app.add_option("--seed", chosen.first_seed, "The first mutation's seed; 0 is the module unchanged");
    app.add_option("--keep", chosen.keep, "A folder for the inputs that fail");
    CLI11_PARSE(app, argc, argv);
    try {
        return shaderkit::test::run(chosen) ? 0 : 1;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
