#include "isolate.hpp"

#include "refusal.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace harness {
namespace {

using enum outcome::ending;

outcome attempt(const std::function<std::string()>& work) {
    try {
        return {returned, work()};
    } catch (const refusal& error) {
        return {refused, error.what()};
    } catch (const std::exception& error) {
        return {failed, error.what()};
    }
}

[[noreturn]] void run_child(int to_parent, unsigned cpu_seconds, const std::function<std::string()>& work) {
    const rlimit no_core{0, 0}, cpu{cpu_seconds, cpu_seconds + 5};
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_CPU, &cpu);
    alarm(cpu_seconds * 10);            // A deadlock uses no processor time.
    dup2(STDERR_FILENO, STDOUT_FILENO); // Whatever the driver prints must not mix with the results.
    const outcome result = attempt(work);
    const std::string message = result.text + static_cast<char>(result.how);
    std::FILE* pipe = fdopen(to_parent, "w");
    const bool sent = pipe && std::fwrite(message.data(), 1, message.size(), pipe) == message.size();
    _exit(sent && std::fclose(pipe) == 0 ? 0 : 1);
}

} // namespace

outcome isolate(unsigned cpu_seconds, const std::function<std::string()>& work) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start a process");
    if (child == 0) {
        close(ends[0]);
        run_child(ends[1], cpu_seconds, work);
    }
    close(ends[1]);
    std::string message;
    std::array<char, 1 << 16> chunk{};
    for (ssize_t got = 0; (got = read(ends[0], chunk.data(), chunk.size())) > 0;)
        message.append(chunk.data(), static_cast<std::size_t>(got));
    close(ends[0]);

    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) {
        const int signal = WTERMSIG(status);
        if (signal == SIGXCPU || signal == SIGALRM) return {hung, "over " + std::to_string(cpu_seconds) + " s"};
        return {crashed, strsignal(signal)};
    }
    if (WEXITSTATUS(status) != 0 || message.empty())
        return {crashed, "exit status " + std::to_string(WEXITSTATUS(status))};
    const auto how = static_cast<outcome::ending>(message.back());
    message.pop_back();
    return {how, std::move(message)};
}

} // namespace harness
