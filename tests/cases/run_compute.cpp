// Runs one workgroup of a compute shader over one storage buffer, on Vulkan.
//
//     run_compute MODULE.spv [ID=VALUE...] < words
//
// The words fill the buffer at set 0, binding 0, and are printed in hex after the run. Each ID=VALUE sets a
// specialisation constant. A word is decimal, 0x hex, or a float with a dot.
#include "executor.hpp"
#include "isolate.hpp"
#include "literals.hpp"

#include <iomanip>
#include <iostream>
#include <sstream>

namespace {

using namespace harness;

constexpr unsigned cpu_seconds = 30;

std::string run(const words& code, const spec_values& specs, const words& buffer) {
    region data{"data", count_of(buffer) * 4};
    inputs given{{std::vector<std::uint8_t>(data.size)}};
    for (word i = 0; i < buffer.size(); ++i) {
        data.observed.push_back({i * 4, scalar{}});
        store(given.regions[0], i * 4, scalar{}, buffer[i]);
    }
    const plan one_buffer{.specs = specs, .regions = {data}, .bindings = {{.regions = {0}}}};
    const device gpu;
    const executor runner(gpu, one_buffer);
    const memory result = runner.run(runner.compile(code), given);

    std::ostringstream text;
    text << std::hex << std::setfill('0');
    for (const field& slot : data.observed)
        text << (slot.offset ? " 0x" : "0x") << std::setw(8) << load(result[0], slot.offset, slot.type);
    return text.str();
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc < 2) throw std::runtime_error("usage: run_compute MODULE.spv [ID=VALUE...] < words");
        const words code = read_spirv(argv[1]);
        const spec_values specs = parse_specs({argv + 2, argv + argc});
        words buffer;
        for (std::string text; std::cin >> text;) buffer.push_back(parse_word(text));
        if (buffer.empty()) throw std::runtime_error("no input words");
        const outcome result = isolate(cpu_seconds, [&] { return run(code, specs, buffer); });
        if (result.how != outcome::ending::returned) throw std::runtime_error(result.text);
        std::cout << result.text << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "run_compute: " << error.what() << '\n';
        return 1;
    }
}
