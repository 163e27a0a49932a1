#include "commands.hpp"
#include "input_file.hpp"
#include "output_file.hpp"

#include <shaderkit/module_size.hpp>

#include <atomic>
#include <chrono>
#include <thread>
#include <unordered_map>

namespace shaderkit::cli {
namespace {

namespace fs = std::filesystem;
using clock = std::chrono::steady_clock;

struct job {
    fs::path input, output;
    /// Empty while all is well.
    std::string failure = {};
    /// Empty for the text form.
    std::optional<module_size> before = {}, after = {};
    clock::duration time = {};
};

std::vector<job> plan_jobs(const compile_command& command) {
    const char* const extension = command.format == target::ir ? "ir" : "spv";
    std::vector<job> jobs;
    std::unordered_map<std::string, std::size_t> first_writer;
    for (const fs::path& input : command.inputs) {
        job& added = jobs.emplace_back(job{input, command.output});
        if (!command.output_is_folder || !input.has_filename()) continue;
        added.output /= input.filename().replace_extension(extension);
        const auto [writer, is_first] = first_writer.emplace(added.output.string(), jobs.size() - 1);
        if (is_first) continue;
        // Neither is written: the output may be the other one itself.
        job& other = jobs[writer->second];
        const std::string clash = "its output, " + added.output.string() + ", would also be that of ";
        added.failure = clash + other.input.string();
        other.failure = clash + added.input.string();
    }
    return jobs;
}

class worker {
public:
    explicit worker(const compile_command& command) : command_(command) {}

    void run(job& work) {
        if (work.input.extension() == ".ir") {
            const auto text = read_text_file(work.input);
            if (!text) return fail(work, text.error());
            translate(work, text_form(*text));
        } else {
            const auto words = read_spirv_file(work.input);
            if (!words) return fail(work, words.error());
            if (command_.report) work.before = size_of(*words);
            translate(work, *words);
        }
    }

private:
    static void fail(job& work, const error& cause) { work.failure = cause.message(); }

    template <class Input>
    void translate(job& work, const Input& input) {
        const clock::time_point start = clock::now();
        if (command_.format == target::ir) return store(work, compile_to_ir(scratch_, input, command_.settings), start);
        const auto words = compile(scratch_, input, command_.settings);
        store(work, words, start);
        if (words && command_.report) work.after = size_of(*words);
    }

    template <class Output>
    static void store(job& work, const result<Output>& compiled, clock::time_point start) {
        work.time = clock::now() - start;
        if (!compiled) return fail(work, compiled.error());
        if (const std::error_code failure = write_whole_file(work.output, std::as_bytes(std::span(*compiled))))
            work.failure = "cannot write " + work.output.string() + ": " + failure.message();
    }

    const compile_command& command_;
    workspace scratch_;
};

void run_jobs(const compile_command& command, std::span<job> jobs) {
    std::atomic<std::size_t> next = 0;
    const auto take_jobs = [&] {
        worker own(command);
        for (std::size_t at = next++; at < jobs.size(); at = next++)
            if (jobs[at].failure.empty()) own.run(jobs[at]);
    };
    const std::size_t wanted = command.threads ? command.threads : std::thread::hardware_concurrency();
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
    std::printf("%s: %s instructions, %s bytes, %.0f us\n", done.input.string().c_str(),
                change(&module_size::instructions).c_str(), change(&module_size::bytes).c_str(),
                std::chrono::duration<double, std::micro>(done.time).count());
}

} // namespace

exit_status run(const compile_command& command) {
    std::error_code failure;
    if (command.output_is_folder) create_directories(command.output, failure);
    if (failure) {
        print_error(command.output, "cannot create the folder: " + failure.message());
        return exit_status::failed_input;
    }
    std::vector<job> jobs = plan_jobs(command);
    run_jobs(command, jobs);

    // Only now, so that the order does not depend on the threads.
    exit_status status = exit_status::success;
    for (const job& done : jobs) {
        if (!done.failure.empty()) {
            print_error(done.input, done.failure);
            status = exit_status::failed_input;
        } else if (command.report) {
            print_report(done);
        }
    }
    return status;
}

} // namespace shaderkit::cli
