#include "build_files.hpp"

#include "../source/input_file.hpp"

#include <atomic>
#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace shaderkit::cli {
namespace {

std::atomic<int> caught_signal = 0;

/// The cook stops and keeps what it has made. A second signal ends the process at once.
void note_signal(int number) {
    caught_signal = number;
    std::signal(number, SIG_DFL);
}

bool errors_go_to_a_terminal() {
#ifdef _WIN32
    return _isatty(2) != 0;
#else
    return isatty(2) != 0;
#endif
}

/// One line that is drawn over and over, and wiped at the end.
class progress_line {
public:
    void show(const cook_progress& progress) {
        const auto now = std::chrono::steady_clock::now();
        if (now < next_ && progress.done != progress.total) return;
        next_ = now + std::chrono::milliseconds(100);
        const std::string line =
            (progress.now == cook_progress::step::preprocessing ? "preprocessing " : "compiling ") +
            std::to_string(progress.done) + '/' + std::to_string(progress.total);
        std::fprintf(stderr, "\r%-*s", width_, line.c_str());
        width_ = static_cast<int>(line.size());
    }

    void wipe() const {
        if (width_) std::fprintf(stderr, "\r%*s\r", width_, "");
    }

private:
    std::chrono::steady_clock::time_point next_;
    int width_ = 0;
};

/// Each message once, and below it a line for each permutation that it struck.
void print_failures(std::span<const cook_failure> failures) {
    std::map<std::string_view, std::size_t> place_of;
    std::vector<std::pair<const cook_failure*, std::string>> groups;
    for (const cook_failure& each : failures) {
        const auto [place, is_new] = place_of.emplace(each.message, groups.size());
        if (is_new) groups.emplace_back(nullptr, each.message);
        auto& [last, text] = groups[place->second];
        if (last && last->program == each.program && last->permutation == each.permutation)
            text += ", ";
        else
            text += "\n  in " + each.program + " [" + each.permutation + "] for ";
        text += each.target;
        last = &each;
    }
    for (const auto& group : groups) print_messages(group.second);
}

void print_summary(const cook_report& report, bool in_detail) {
    const cook_statistics& counts = report.statistics;
    std::printf("%zu permutations: %zu cooked, %zu up to date, %zu failed\n", counts.permutations, counts.cooked,
                counts.up_to_date, report.failures.size());
    if (!in_detail) return;
    std::printf("%zu sources preprocessed, %zu compiled, %zu files written\n", counts.sources_preprocessed,
                counts.sources_compiled, counts.files_written);
    std::printf("%.3f s in the front end, %.3f s in the other jobs\n", counts.front_end_time.count(),
                counts.other_time.count());
}

} // namespace

exit_status run(const cook_command& command) {
    const result<cook_manifest> manifest = read_manifest(command.manifest);
    if (!manifest) return fail_input(command.manifest, manifest.error().message());
    cook_options settings = command.settings;
    settings.output = command.output;
    settings.header_namespace = command.header_namespace;
    settings.run = on_threads(command.threads);
    for (const std::string& file : command.salt_files) {
        const result<std::string> content = io::read_file(io::path_of(file), std::size_t{1} << 30);
        if (!content) return fail_input(file, content.error().message());
        settings.salt += *content;
    }
    const bool shows_progress = command.shows_progress || errors_go_to_a_terminal();
    progress_line line;
    settings.progress = [&](const cook_progress& progress) {
        if (shows_progress) line.show(progress);
        return caught_signal == 0;
    };
    for (const int number : {SIGINT, SIGTERM})
        if (std::signal(number, note_signal) == SIG_IGN) std::signal(number, SIG_IGN);

    result<cook_report> report = cook(*manifest, settings);
    line.wipe();
    if (!report) return fail_input(command.manifest, report.error().message());
    for (const std::string& each : report->warnings) print_messages(each);
    print_failures(report->failures);
    if (caught_signal) std::raise(caught_signal);
    if (command.report || shows_progress) print_summary(*report, command.report);
    if (!report->failures.empty() || report->was_stopped) return exit_status::failed_input;
    report->inputs.push_back(command.manifest);
    report->inputs.insert(report->inputs.end(), command.salt_files.begin(), command.salt_files.end());
    return write_depfile(command, {&report->index, 1}, std::move(report->inputs));
}

} // namespace shaderkit::cli
