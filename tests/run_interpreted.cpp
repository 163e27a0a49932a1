// Runs one workgroup of a compute shader over one storage buffer, in the interpreter.
//
//     run_interpreted MODULE.spv [ID=VALUE...] < words
//
// It is called like cases/run_compute.cpp and prints the same, or `undefined` for a word without a value. The exit
// status is 3 if the module needs something that the interpreter lacks.
#include <shaderkit/interpret/interpret.hpp>
#include <shaderkit/ir/validate.hpp>
#include <shaderkit/read/spirv_reader.hpp>

#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>

namespace {

using namespace shaderkit;

constexpr int exit_refused = 3;

template <class Number, class... Base>
Number parse_number(std::string_view text, Base... base) {
    Number number{};
    const char* const last = text.data() + text.size();
    const auto [end, problem] = std::from_chars(text.data(), last, number, base...);
    if (problem != std::errc() || end != last) throw std::runtime_error("bad number: " + std::string(text));
    return number;
}

u32 parse_word(std::string_view text) {
    if (text == "true" || text == "false") return text == "true";
    if (text.starts_with("0x")) return parse_number<u32>(text.substr(2), 16);
    if (text.find('.') != text.npos) return std::bit_cast<u32>(parse_number<float>(text));
    return text.starts_with('-') ? static_cast<u32>(parse_number<std::int32_t>(text)) : parse_number<u32>(text);
}

std::vector<u32> read_module(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    if (bytes.empty() || bytes.size() % 4) throw std::runtime_error("not a SPIR-V module");
    std::vector<u32> words(bytes.size() / 4);
    std::memcpy(words.data(), bytes.data(), bytes.size());
    return words;
}

run_request read_request(std::span<char* const> settings) {
    run_request request;
    for (const std::string_view setting : settings) {
        const std::size_t equals = setting.find('=');
        if (equals == setting.npos) throw std::runtime_error("expected ID=VALUE: " + std::string(setting));
        request.specs[parse_number<u32>(setting.substr(0, equals))] = parse_word(setting.substr(equals + 1));
    }
    std::vector<u32> words;
    for (std::string text; std::cin >> text;) words.push_back(parse_word(text));
    if (words.empty()) throw std::runtime_error("no input words");
    request.buffers = {tracked_bytes::from_words(words)};
    request.bindings = {{}};
    return request;
}

result<run_outcome> run(std::span<const u32> words, const run_request& request) {
    workspace home;
    std::optional<shader_module> ir;
    const result<void> read = home.attempt([&] {
        read_spirv(ir.emplace(home), words);
        validate(*ir);
    });
    return read ? interpret(*ir, request) : read.error();
}

void print(const tracked_bytes& buffer) {
    for (std::size_t at = 0; at < buffer.size(); at += 4) {
        if (const std::optional<u64> word = buffer.read(at, 4))
            std::cout << "0x" << std::hex << std::setfill('0') << std::setw(8) << *word;
        else
            std::cout << "undefined";
        std::cout << (at + 4 < buffer.size() ? ' ' : '\n');
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc < 2) throw std::runtime_error("usage: run_interpreted MODULE.spv [ID=VALUE...] < words");
        const std::vector<u32> words = read_module(argv[1]);
        const result<run_outcome> outcome = run(words, read_request({argv + 2, argv + argc}));
        if (outcome) {
            print(outcome->buffers[0]);
            return 0;
        }
        std::cerr << "run_interpreted: " << outcome.error().message() << '\n';
        return outcome.error().code() == error_code::unsupported ? exit_refused : 1;
    } catch (const std::exception& failure) {
        std::cerr << "run_interpreted: " << failure.what() << '\n';
        return 1;
    }
}
