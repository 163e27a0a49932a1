// The IR's text form. A comment at the start, as in `// 123`, seeds the options.
#include "fuzz_target.hpp"

#include <shaderkit/ir/text/spelling.hpp>

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

constexpr std::string_view seed_prefix = "// ";

/// Changes whole lines and tokens, which keeps most of the text readable.
class text_mutator {
public:
    text_mutator(std::string& text, dice& random) : text_(text), random_(random) {}

    void apply_one() {
        const std::size_t place = random_.below(text_.size() + 1);
        const std::string_view token = token_at(place), line = line_at(place);
        switch (random_.below(10)) {
        case 0: return replace(line, "");
        case 1: return replace(line.substr(0, 0), line_at(around(place)));
        case 2: return replace(token, random_.pick(builtin_ops).name);
        case 3: return replace(token, random_.pick(phrases));
        case 4: return replace(token.substr(token.size()), ", " + std::string(token_at(around(place))));
        case 5: return replace(line.substr(line.find_last_not_of('\n') + 1, 0), attribute());
        case 6: return replace(token, token_at(around(place)));
        default: return replace(token, token_like(token, place));
        }
    }

private:
    static constexpr std::string_view phrases[] = {"0",
                                                   "1",
                                                   "4",
                                                   "65536",
                                                   "0x3fffffff",
                                                   "0xffffffff",
                                                   "0u",
                                                   "3u",
                                                   "-1i",
                                                   "0xffffffffu",
                                                   "0.5",
                                                   "true",
                                                   "void",
                                                   "bool",
                                                   "u8",
                                                   "i16",
                                                   "u64",
                                                   "f16",
                                                   "f64",
                                                   "f32x3",
                                                   "u32x2",
                                                   "boolx4",
                                                   "\"\"",
                                                   "words()",
                                                   "words(1)",
                                                   "undef(f32)",
                                                   "null(u32x2)",
                                                   "f64(nan)",
                                                   "matrix<f32x2, 3>",
                                                   "array<f32, 2u>",
                                                   "runtime_array<u32>",
                                                   "ptr<Function, f32>",
                                                   "struct<>",
                                                   "sampler<>",
                                                   "Input",
                                                   "Output",
                                                   "Uniform",
                                                   "Private",
                                                   "Workgroup",
                                                   "PushConstant"};

    static bool is_in_token(char c) { return text::is_name_character(c) || c == '%' || c == '@' || c == '^'; }

    std::size_t around(std::size_t place) {
        if (random_.one_in(4)) return random_.below(text_.size() + 1);
        return std::min(place - std::min(place, std::size_t{300}) + random_.below(360), text_.size());
    }

    template <class Belongs>
    std::string_view run_at(std::size_t place, Belongs belongs) const {
        while (place < text_.size() && !belongs(text_[place])) ++place;
        std::size_t end = place;
        while (place > 0 && belongs(text_[place - 1])) --place;
        while (end < text_.size() && belongs(text_[end])) ++end;
        return std::string_view(text_).substr(place, end - place);
    }

    std::string_view token_at(std::size_t place) const { return run_at(place, is_in_token); }

    /// With its line break.
    std::string_view line_at(std::size_t place) const {
        const std::string_view line = run_at(place, [](char c) { return c != '\n'; });
        return std::string_view(text_).substr(offset_of(line), line.size() + 1);
    }

    /// Another local for a local, another number for a number, and so on.
    std::string_view token_like(std::string_view token, std::size_t place) {
        const auto kind_of = [](std::string_view of) { return of.empty() || text::is_digit(of[0]) ? '0' : of[0]; };
        for (int tries = 0; tries < 40; ++tries)
            if (const std::string_view other = token_at(around(place));
                other != token && kind_of(other) == kind_of(token))
                return other;
        return token;
    }

    std::string attribute() {
        if (random_.coin()) return " [" + std::string(random_.pick(text::flag_words).word) + "]";
        const std::string name = spv::decoration_names[random_.below(48)].name;
        return " [" + name + (random_.coin() ? "" : "(" + std::to_string(random_.below(20)) + ")") + "]";
    }

    std::size_t offset_of(std::string_view part) const { return static_cast<std::size_t>(part.data() - text_.data()); }
    void replace(std::string_view old, std::string_view with) {
        text_.replace(offset_of(old), old.size(), std::string(with));
    }

    std::string& text_;
    dice& random_;
};

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view source(reinterpret_cast<const char*>(data), size);
    std::uint64_t variation = 0;
    if (source.starts_with(seed_prefix))
        std::from_chars(source.data() + seed_prefix.size(), source.data() + size, variation);
    require_sound(try_input(shared_workspace(), text_form(source), variation));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    dice random(seed);
    if (random.one_in(8)) return LLVMFuzzerMutate(data, size, room);
    std::string source(reinterpret_cast<const char*>(data), size);
    if (random.one_in(3)) {
        if (source.starts_with(seed_prefix)) source.erase(0, source.find('\n') + 1);
        source.insert(0, std::string(seed_prefix) + std::to_string(random.below(1'000'000)) + "\n");
    }
    text_mutator(source, random).apply_one();
    return replace_input(std::as_bytes(std::span(source)), data, size, room);
}
