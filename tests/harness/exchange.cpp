#include "exchange.hpp"

#include "capture.hpp"
#include "seeding.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace harness {
namespace {

using nlohmann::json;

bool is_returned(const plan& with, word area) { return area == with.capture || !with.regions[area].observed.empty(); }

json describe(const plan& with, word area) {
    const region& described = with.regions[area];
    json made{{"size", described.size}, {"returned", is_returned(with, area)}, {"format", described.format}};
    if (const auto& image = described.image)
        made["image"] = {{"extent", {image->extent.width, image->extent.height, image->extent.depth}},
                         {"layers", image->layers},
                         {"levels", image->levels},
                         {"texel_bytes", image->texel_bytes}};
    return made;
}

json describe(const plan& with) {
    json made{{"regions", json::array()}, {"bindings", json::array()},    {"attributes", json::array()},
              {"capture", with.capture},  {"outputs", with.outputs},      {"header_words", capture_header_words},
              {"frame_side", frame_side}, {"vertex_count", vertex_count}, {"specs", json::object()}};
    for (word area = 0; area < with.regions.size(); ++area) made["regions"].push_back(describe(with, area));
    for (const binding& one : with.bindings)
        made["bindings"].push_back({{"set", one.set}, {"binding", one.number}, {"regions", one.regions}});
    for (const attribute& one : with.attributes) {
        const char* const type = one.kind == scalar_kind::real ? "f32" : one.kind == scalar_kind::sint ? "i32" : "u32";
        made["attributes"].push_back({{"location", one.location}, {"type", type}});
    }
    for (const auto& [id, bits] : with.specs) made["specs"][std::to_string(id)] = bits;
    if (with.push_constants) made["push_constants"] = *with.push_constants;
    if (with.vertices) made["vertices"] = *with.vertices;
    return made;
}

} // namespace

void export_inputs(const std::filesystem::path& folder, const plan& with, const baseline& runs) {
    std::filesystem::create_directories(folder);
    json described = describe(with);
    std::ofstream bytes(folder / "inputs.bin", std::ios::binary), text(folder / "plan.json");
    for (const seed_baseline& run : runs) {
        const inputs given = seed_inputs(with, run.seed);
        described["runs"].push_back({{"workgroups", given.workgroups}, {"instance", given.instance}});
        for (const auto& area : given.regions)
            bytes.write(reinterpret_cast<const char*>(area.data()), static_cast<std::streamsize>(area.size()));
    }
    text << described;
    if (!bytes.flush() || !text.flush()) throw std::runtime_error("cannot write to " + folder.string());
}

std::vector<memory> import_results(const std::filesystem::path& folder, const plan& with, const baseline& runs) {
    std::ifstream bytes(folder / "results.bin", std::ios::binary);
    std::vector<memory> results(runs.size(), memory(with.regions.size()));
    for (memory& result : results)
        for (word area = 0; area < result.size(); ++area) {
            if (!is_returned(with, area)) continue;
            result[area].resize(with.regions[area].size);
            bytes.read(reinterpret_cast<char*>(result[area].data()), with.regions[area].size);
        }
    if (!bytes || bytes.peek() != EOF) throw std::runtime_error("results.bin is missing or has the wrong size");
    return results;
}

} // namespace harness
