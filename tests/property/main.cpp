// Interprets random programs before and after each pass, pipeline and round trip. docs/interpreter.md has the options.
#include "dice.hpp"
#include "random_program.hpp"

#include <shaderkit/interpret/interpret.hpp>
#include <shaderkit/pass_registry.hpp>
#include <shaderkit/read/text_reader.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace shaderkit;
using namespace shaderkit::test;

struct arguments {
    u64 first_seed = 0, seed_count = 200;
    std::string dump_folder, spirv_val;
    bool plants_bugs = false, only_levels = false;
};

/// A module, and the steps that made it from a seed's program. After the first problem it ignores further steps.
class trial {
public:
    explicit trial(u64 seed) : seed_(seed), request_(generate_request(seed)) {}

    /// Begins again with the generated program.
    trial& restart() {
        if (failed()) return *this;
        home_.reset();
        steps_.clear();
        ir_ = nullptr;
        return step("generate", [&] { generate_program(fresh_module(), seed_); });
    }

    template <class Change>
    trial& step(std::string_view name, Change&& change) {
        if (failed()) return *this;
        const bool generates = !ir_;
        if (remembers_text_ && ir_) before_ = to_text(*ir_);
        steps_.emplace_back(name);
        const result<void> changed = home_.attempt([&] {
            change();
            validate(*ir_);
        });
        if (!changed)
            problem_ = changed.error().message();
        else if (!generates || !expected_)
            check_behaviour();
        return *this;
    }

    trial& run(const named_pass& pass) {
        return step(pass.name, [&] { pass.run(*ir_, settings()); });
    }

    template <class Pipeline>
    trial& run_pipeline(std::string_view name) {
        return step(name, [&] { Pipeline::run(*ir_, settings()); });
    }

    trial& through_spirv(const read_options& reading = {}) {
        return step("write and read SPIR-V", [&] {
            const std::span<const u32> written = write_spirv(*ir_);
            words_.assign(written.begin(), written.end());
            read_spirv(fresh_module(), words_, reading);
        });
    }

    trial& through_text() {
        const std::string text = failed() ? "" : to_text(*ir_);
        step("print and read text", [&] { read_text(fresh_module(), text); });
        expect(failed() || to_text(*ir_) == text, "the text changed");
        return *this;
    }

    std::vector<op> opcodes() const {
        std::vector<op> found;
        for (u32 i = 0; !failed() && i < ir_->functions.size(); ++i)
            for (const inst& each : ir_->functions[i].body.insts) found.push_back(each.code);
        return found;
    }

    void expect(bool holds, std::string_view otherwise) {
        if (!failed() && !holds) problem_ = otherwise;
    }

    /// Dumps the last SPIR-V written, and has it validated, as far as the arguments ask.
    trial& keep(const arguments& given, std::string_view suffix) {
        if (failed() || given.dump_folder.empty()) return *this;
        const std::string path = given.dump_folder + "/" + std::to_string(seed_) + std::string(suffix) + ".spv";
        std::ofstream file(path, std::ios::binary);
        file.write(reinterpret_cast<const char*>(words_.data()), static_cast<std::streamsize>(words_.size() * 4));
        if (!file.flush()) throw std::runtime_error("cannot write " + path);
        const std::string command = '"' + given.spirv_val + "\" --target-env vulkan1.2 \"" + path + '"';
        if (!given.spirv_val.empty() && std::system(command.c_str()) != 0) problem_ = "spirv-val refuses " + path;
        return *this;
    }

    /// Printing before every step would take most of the time, so only a failing seed's second run does.
    void remember_text() { remembers_text_ = true; }
    bool failed() const { return !problem_.empty(); }
    ir_module& module() { return *ir_; }

    void report(bool with_text) const {
        std::cout << "seed " << seed_ << " fails after";
        for (const std::string& name : steps_) std::cout << " [" << name << "]";
        std::cout << ": " << problem_ << std::endl;
        if (with_text)
            std::cout << "// Before the last step\n" << before_ << "\n// After it\n" << to_text(*ir_) << '\n';
    }

private:
    ir_module& fresh_module() {
        ir_ = new (home_.module_memory().allocate(sizeof(shader_module))) shader_module(home_);
        return *ir_;
    }

    build_settings settings() const {
        const float_policy loose = seed_ % 2 ? float_policy::standard : float_policy::fast;
        return {default_settings.simplify, is_precise(seed_) ? loose : float_policy::strict};
    }

    void check_behaviour() {
        result<run_outcome> outcome = interpret(*ir_, request_);
        if (!outcome)
            problem_ = outcome.error().message();
        else if (!expected_)
            expected_ = std::move(*outcome);
        else
            problem_ = find_difference(*expected_, *outcome).value_or("");
    }

    u64 seed_;
    run_request request_;
    workspace home_;
    ir_module* ir_ = nullptr;
    std::optional<run_outcome> expected_;
    std::vector<std::string> steps_;
    bool remembers_text_ = false;
    std::vector<u32> words_;
    std::string before_, problem_;
};

void try_everything(trial& tried, u64 seed, const arguments& given) {
    // The reader shapes control flow in its own way, so the pipelines get that.
    tried.restart().through_spirv().keep(given, "");
    const std::vector<op> with_names = tried.run_pipeline<speed_pipeline>("-O").opcodes();
    tried.through_spirv().keep(given, "-O");

    tried.restart().through_spirv();
    tried.run_pipeline<size_pipeline>("-Os").through_spirv().keep(given, "-Os");
    if (given.only_levels) return;

    read_options stripping;
    stripping.strip = true;
    tried.restart().through_spirv(stripping).run_pipeline<speed_pipeline>("-O without names");
    tried.expect(tried.opcodes() == with_names, "names changed the code");
    tried.restart().through_text();
    for (const named_pass& pass : optimizer_passes) tried.restart().run(pass).through_spirv();

    dice roll(seed);
    tried.restart();
    for (int i = 0; i < 4; ++i) tried.run(optimizer_passes[roll.below(std::size(optimizer_passes))]);
    tried.through_text().through_spirv();
}

int check_seeds(const arguments& given) {
    u64 failures = 0;
    for (u64 seed = given.first_seed; seed < given.first_seed + given.seed_count; ++seed) {
        trial tried(seed);
        try_everything(tried, seed, given);
        if (!tried.failed()) continue;
        if (failures++) {
            tried.report(false);
            continue;
        }
        trial again(seed);
        again.remember_text();
        try_everything(again, seed, given);
        (again.failed() ? again : tried).report(true);
    }
    std::cout << failures << " of " << given.seed_count << " seeds fail\n";
    return failures ? 1 : 0;
}

/// Programs whose code is mostly dead or unobserved would pass whatever the optimiser did. So in each, one store that
/// survives optimising is made to write zero, and most of those must be noticed.
int check_planted_bugs(const arguments& given) {
    u64 planted = 0, noticed = 0;
    for (u64 seed = given.first_seed; seed < given.first_seed + given.seed_count; ++seed) {
        trial tried(seed);
        if (tried.restart().run_pipeline<speed_pipeline>("-O").failed()) continue;
        ir_module& ir = tried.module();
        inst_list& body = ir.functions[ir.function_index(ir.globals.arg(ir.entry_points[0].index(), 1))].body;
        std::vector<value*> stored;
        for (const inst& each : body.insts)
            if (each.code == op::store && body.arg(each, 1).is_local()) stored.push_back(&body.args(each)[1]);
        if (stored.empty()) continue;
        value& victim = *dice(seed).pick(stored);
        ++planted;
        noticed += tried.step("plant a bug", [&] { victim = ir.null(body[victim.index()].type); }).failed();
    }
    std::cout << noticed << " of " << planted << " planted bugs are noticed\n";
    return noticed * 2 > planted ? 0 : 1;
}

arguments parse_arguments(const std::vector<std::string>& words) {
    const char* const usage = "usage: property_test [--first SEED] [--count N] [--levels] [--dump FOLDER [--spirv-val "
                              "PROGRAM]] [--plant-bugs]";
    arguments given;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string& option = words[at];
        if (option == "--plant-bugs")
            given.plants_bugs = true;
        else if (option == "--levels")
            given.only_levels = true;
        else if (++at == words.size())
            throw std::runtime_error(usage);
        else if (option == "--first" || option == "--count")
            (option == "--first" ? given.first_seed : given.seed_count) = std::stoull(words[at]);
        else if (option == "--dump" || option == "--spirv-val")
            (option == "--dump" ? given.dump_folder : given.spirv_val) = words[at];
        else
            throw std::runtime_error(usage);
    }
    if (!given.spirv_val.empty() && given.dump_folder.empty()) throw std::runtime_error(usage);
    return given;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const arguments given = parse_arguments({argv + 1, argv + argc});
        if (!given.dump_folder.empty()) std::filesystem::create_directories(given.dump_folder);
        return given.plants_bugs ? check_planted_bugs(given) : check_seeds(given);
    } catch (const std::exception& failure) {
        std::cerr << "property_test: " << failure.what() << '\n';
        return 2;
    }
}
