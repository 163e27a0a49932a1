#include "jobs.hpp"
#include "output_file.hpp"

#include <atomic>
#include <cstring>
#include <thread>

namespace shaderkit::cli {
namespace {

void run_in_parallel(unsigned threads, std::span<job> jobs, const std::function<void(workspace&, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_jobs = [&] {
        workspace scratch;
        for (std::size_t at = next++; at < jobs.size(); at = next++)
            if (jobs[at].failure.empty()) work(scratch, at);
    };
    const std::size_t wanted = threads ? threads : std::thread::hardware_concurrency();
    std::vector<std::thread> others;
    while (others.size() + 1 < std::min(wanted, jobs.size())) others.emplace_back(take_jobs);
    take_jobs();
    for (std::thread& other : others) other.join();
}

void print_report(const job& done) {
    const auto change = [&](std::size_t module_size::*measure) {
        const auto side = [&](const std::optional<module_size>& size) {
            return size ? std::to_string(*size.*measure) : "-";
        };
        return side(done.before) + " -> " + side(done.after);
    };
    std::printf("%s: %s instructions, %s bytes, %.0f us\n", done.source.string().c_str(),
                change(&module_size::instructions).c_str(), change(&module_size::bytes).c_str(),
                std::chrono::duration<double, std::micro>(done.time).count());
}

} // namespace

void job::produce(const compile_command& command, const std::function<translation()>& make) {
    const auto start = std::chrono::steady_clock::now();
    const translation made = make();
    time = std::chrono::steady_clock::now() - start;
    if (!made) {
        failure = made.error().message();
        return;
    }
    if (const std::error_code problem = write_whole_file(output, std::as_bytes(std::span(made->text))))
        failure = "cannot write " + output.string() + ": " + problem.message();
    if (!command.report || !std::holds_alternative<spirv_output>(command.target)) return;
    std::vector<std::uint32_t> words(made->text.size() / 4);
    std::memcpy(words.data(), made->text.data(), made->text.size());
    after = size_of(words);
}

exit_status run_jobs(const compile_command& command, std::span<job> jobs,
                     const std::function<void(workspace&, std::size_t)>& work) {
    std::error_code failure;
    if (command.output_is_folder) create_directories(command.output, failure);
    if (failure) {
        print_error(command.output, "cannot create the folder: " + failure.message());
        return exit_status::failed_input;
    }
    run_in_parallel(command.threads, jobs, work);

    // Only now, so that the order does not depend on the threads.
    exit_status status = exit_status::success;
    for (const job& done : jobs) {
        if (!done.failure.empty()) {
            print_error(done.source, done.failure);
            status = exit_status::failed_input;
        } else if (command.report) {
            print_report(done);
        }
    }
    return status;
}

} // namespace shaderkit::cli
