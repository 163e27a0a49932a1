#include "baseline.hpp"

#include "capture.hpp"
#include "executor.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>

namespace harness {
namespace {

using enum seed_baseline::soundness;

constexpr word nudges = 3;
/// Rounding errors arise at every step of a shader, while a nudge only models those at its inputs.
constexpr double slack_per_movement = 4;

/// Every run of one seed.
struct evidence {
    inputs given;
    memory plain;
    memory repeated;
    memory probed;
    std::vector<memory> nudged;
};

double rounding_slack(const evidence& runs, word area, const field& slot, std::uint64_t bits) {
    if (slot.type.kind == scalar_kind::sint || slot.type.kind == scalar_kind::uint) return 0;
    double movement = 0;
    for (const memory& nudged : runs.nudged) {
        const double moved = decode(slot.type, load(nudged[area], slot.offset, slot.type)) - decode(slot.type, bits);
        movement = std::isnan(moved) ? HUGE_VAL : std::max(movement, std::abs(moved));
    }
    return slack_per_movement * movement;
}

seed_baseline weigh(const plan& with, word seed, const evidence& runs) {
    seed_baseline result{seed, sound, {}};
    for (word area = 0; area < with.regions.size(); ++area) {
        const std::vector<field>& fields = with.regions[area].observed;
        for (word index = 0; index < fields.size(); ++index) {
            const field& slot = fields[index];
            const auto in = [&](const memory& run) { return load(run[area], slot.offset, slot.type); };
            const std::uint64_t bits = in(runs.plain), probed = in(runs.probed);
            if (bits != in(runs.repeated)) return {seed, unstable, {}};
            if (bits == probed && bits == in(runs.given.regions)) continue;

            const bool unwritten = area == with.capture &&
                                   bits == unwritten_mark(slot.type.kind, build_mode::reference) &&
                                   probed == unwritten_mark(slot.type.kind, build_mode::probed);
            result.changes.push_back(
                {area, index, bits, probed, unwritten ? HUGE_VAL : rounding_slack(runs, area, slot, bits)});
            if (!result.changes.back().is_defined(slot.type)) result.state = undefined;
        }
    }
    if (load(runs.probed[with.capture], 0, scalar{}) != 0) result.state = out_of_range;
    return result;
}

template <class T>
void append(std::string& bytes, const T* values, std::size_t count) {
    bytes.append(reinterpret_cast<const char*>(values), count * sizeof(T));
}

template <class T>
void take(std::string_view& bytes, T* values, std::size_t count) {
    if (bytes.size() < count * sizeof(T)) throw std::runtime_error("truncated baseline");
    if (count != 0) std::memcpy(values, bytes.data(), count * sizeof(T));
    bytes.remove_prefix(count * sizeof(T));
}

} // namespace

baseline record_baseline(const program& stages, const plan& with, word seeds) {
    const device gpu;
    for (const shader& stage : stages) gpu.require_capabilities(*stage.module);
    const executor runner(gpu, with);
    VkPipeline plain = runner.compile(instrument(stages, with, build_mode::reference));
    VkPipeline probed = runner.compile(instrument(stages, with, build_mode::probed));
    baseline result;
    for (word seed = 0; seed < seeds; ++seed) {
        evidence runs{seed_inputs(with, seed)};
        runs.plain = runner.run(plain, runs.given);
        runs.repeated = runner.run(plain, runs.given);
        for (word nudge = 1; nudge <= nudges; ++nudge)
            runs.nudged.push_back(runner.run(plain, seed_inputs(with, seed, nudge)));
        runs.probed = runner.run(probed, runs.given);
        result.push_back(weigh(with, seed, runs));
    }
    return result;
}

std::string serialise(const baseline& runs) {
    std::string bytes;
    for (const seed_baseline& run : runs) {
        const std::array header{run.seed, static_cast<word>(run.state), count_of(run.changes)};
        append(bytes, header.data(), header.size());
        append(bytes, run.changes.data(), run.changes.size());
    }
    return bytes;
}

baseline deserialise(std::string_view bytes) {
    baseline runs;
    while (!bytes.empty()) {
        std::array<word, 3> header{};
        take(bytes, header.data(), header.size());
        runs.push_back(
            {header[0], static_cast<seed_baseline::soundness>(header[1]), std::vector<expectation>(header[2])});
        take(bytes, runs.back().changes.data(), header[2]);
    }
    return runs;
}

} // namespace harness
