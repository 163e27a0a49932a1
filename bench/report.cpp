#include "report.hpp"

#include "peer.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace bench {
namespace {

// The name comes last, so that a long one cannot push the figures out of line.
constexpr const char* group_format = "%7s | %-23s | %-26s | %-19s | %-15s | %6s |\n";
constexpr const char* row_format = "%7s | %7s %7s %7s | %8s %8s %8s | %9s %9s | %7s %7s | %6s | %s\n";

std::string fixed(double value, int decimals, const char* unit = "") {
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%.*f%s", decimals, value, unit);
    return text.data();
}

double speedup(const measurement& m) { return m.ours.seconds > 0 ? m.theirs.seconds / m.ours.seconds : 0; }

void print_row(const std::string& modules, const measurement& m, const std::string& worst, const arguments& args) {
    using std::to_string;
    const auto compared = [&](const std::string& cell) { return args.ours_only ? "-" : cell; };
    std::printf(row_format, modules.c_str(), to_string(m.input.instructions).c_str(),
                compared(to_string(m.theirs.size.instructions)).c_str(), to_string(m.ours.size.instructions).c_str(),
                to_string(m.input.bytes).c_str(), compared(to_string(m.theirs.size.bytes)).c_str(),
                to_string(m.ours.size.bytes).c_str(), compared(fixed(m.theirs.seconds * 1e3, 3)).c_str(),
                fixed(m.ours.seconds * 1e3, 3).c_str(), compared(fixed(speedup(m), 1, "x")).c_str(),
                compared(worst).c_str(), fixed(m.budget_share * 100, 1, "%").c_str(), m.name.c_str());
}

measurement total_of(const set_result& set) {
    measurement total{set.name, {}, {}, {}, 0};
    for (const measurement& m : set.measured) {
        total.input += m.input;
        total.theirs.size += m.theirs.size;
        total.theirs.seconds += m.theirs.seconds;
        total.ours.size += m.ours.size;
        total.ours.seconds += m.ours.seconds;
        total.budget_share = std::max(total.budget_share, m.budget_share);
    }
    return total;
}

std::string worst_speedup(const set_result& set) {
    const auto worst = std::min_element(set.measured.begin(), set.measured.end(),
                                        [](const auto& a, const auto& b) { return speedup(a) < speedup(b); });
    return worst == set.measured.end() ? "-" : fixed(speedup(*worst), 1, "x");
}

const char* label(fault kind) {
    switch (kind) {
    case fault::invalid_input: return "invalid";
    case fault::peer_failed: return "spirv-opt failed";
    case fault::we_failed: return "shaderkit failed";
    }
    return "";
}

std::string left_out_note(const set_result& set) {
    std::string note;
    for (const fault kind : {fault::invalid_input, fault::peer_failed, fault::we_failed}) {
        if (set.count(kind) == 0) continue;
        note += note.empty() ? " (left out: " : ", ";
        note += std::to_string(set.count(kind)) + " " + label(kind);
    }
    return note.empty() ? note : note + ")";
}

} // namespace

void print_heading(const arguments& args) {
    const char* const level = args.wanted.for_size ? "-Os" : "-O";
    std::printf("shaderkit %s", level);
    if (!args.ours_only) std::printf(" beside spirv-opt %s %s without validation", peer::version(), level);
    std::printf("%s; one thread, best of %u\n\n", args.wanted.strip ? ", stripped" : "", args.repeat);
    std::printf(group_format, "", "instructions", "bytes", "CPU ms", "speed-up", "memory");
    std::printf(row_format, "modules", "in", "peer", "ours", "in", "peer", "ours", "peer", "ours", "set", "worst",
                "budget", "name");
}

void print_set(const set_result& set, const arguments& args) {
    if (args.per_module)
        for (const measurement& m : set.measured) print_row("", m, "", args);
    measurement total = total_of(set);
    total.name += left_out_note(set);
    print_row(std::to_string(set.measured.size()), total, worst_speedup(set), args);
    for (const exclusion& e : set.left_out)
        if (args.per_module || e.kind == fault::we_failed)
            std::printf("%s: %s: %s\n", label(e.kind), e.name.c_str(), e.reason.c_str());
    std::fflush(stdout);
}

} // namespace bench
