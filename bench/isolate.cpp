#include "isolate.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bench {
namespace {

constexpr rlim_t cpu_limit_seconds = 60;

/// A broken system must not be booked as either optimiser's failure.
[[noreturn]] void give_up(const char* call) {
    std::perror(call);
    std::exit(2);
}

[[noreturn]] void be_child(const std::function<std::string()>& check, int pipe_end) {
    const rlimit no_core{0, 0};
    const rlimit cpu{cpu_limit_seconds, cpu_limit_seconds + 1};
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_CPU, &cpu);
    const std::string message = check();
    _exit(write(pipe_end, message.data(), message.size()) < 0 ? 1 : 0);
}

std::string read_all(int pipe_end) {
    std::string text;
    std::array<char, 256> buffer{};
    for (ssize_t count = 0; (count = read(pipe_end, buffer.data(), buffer.size())) > 0;)
        text.append(buffer.data(), static_cast<std::size_t>(count));
    return text;
}

} // namespace

std::string run_isolated(const std::function<std::string()>& check) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) give_up("pipe");
    std::fflush(nullptr); // A child that calls exit() would print pending output a second time.
    const pid_t child = fork();
    if (child < 0) give_up("fork");
    if (child == 0) be_child(check, ends[1]);

    close(ends[1]);
    std::string message = read_all(ends[0]);
    close(ends[0]);
    int status = 0;
    if (waitpid(child, &status, 0) < 0) give_up("waitpid");

    if (WIFSIGNALED(status)) return std::string("killed: ") + strsignal(WTERMSIG(status));
    if (WEXITSTATUS(status) != 0) return "exited with status " + std::to_string(WEXITSTATUS(status));
    return message;
}

} // namespace bench
