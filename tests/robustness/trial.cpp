#include "trial.hpp"

#include "variations.hpp"

#include <shaderkit/ir/validate.hpp>
#include <shaderkit/link.hpp>
#include <shaderkit/prepared.hpp>
#include <shaderkit/reflect.hpp>
#include <shaderkit/shaderkit.hpp>
#include <shaderkit/transform.hpp>

namespace shaderkit::test {
namespace {

using spirv_words = std::span<const std::uint32_t>;

class trial {
public:
    trial(workspace& scratch, std::uint64_t variation) : scratch_(scratch), vary_(variation) {}

    verdict found;

    void run(spirv_words input) {
        input_words_ = input.size();
        options chosen = vary_.optimising();
        vary_.add_reading(chosen);
        if (!check_optimizer(input, chosen)) return;
        write_every_target(input, chosen);
        if (const auto described = reflect(scratch_, input, chosen); passes("reflecting", described))
            passes("merging reflections", merge_reflections({&*described, 1}));
        const link_stage only{input};
        passes("linking", link(scratch_, {&only, 1}, {chosen, vary_.coin(), {}}));
    }

    void run(text_form input) {
        const options chosen = vary_.optimising();
        if (check_optimizer(input, chosen)) write_every_target(input, chosen);
    }

    void run(std::span<const std::byte> saved) {
        input_words_ = saved.size();
        const auto shader = prepared_shader::load(saved);
        if (!passes("loading", shader)) return;
        found.is_accepted = true;
        passes("specialising", shader->specialize_stages(scratch_, {vary_.values(), vary_.coin()}));
        const auto stages = shader->specialize_stages(scratch_, {{}, vary_.coin()});
        if (!passes("specialising", stages)) return;
        options finished;
        finished.level = opt_level::none;
        for (const auto& stage : *stages) {
            input_words_ = stage.size();
            write_every_target(spirv_words(stage), finished);
        }
    }

private:
    template <class Outcome>
    bool passes(const char* step, const Outcome& outcome) {
        if (outcome) return true;
        const error& cause = outcome.error();
        const bool blames_input = cause.code() != error_code::invalid_ir && cause.code() != error_code::out_of_memory;
        if (!blames_input || cause.message().empty()) found.fault = std::string(step) + " failed: " + cause.message();
        if (cause.word_offset() >= input_words_) found.fault = "the offset is outside the input: " + cause.message();
        return false;
    }

    template <class Input>
    bool check_optimizer(Input input, const options& chosen) {
        options only_read = chosen;
        only_read.level = opt_level::none;
        const char* step = nullptr;
        scratch_.reset();
        const result<void> outcome = scratch_.attempt([&] {
            ir_module& ir = scratch_.module_memory().make<shader_module>(scratch_);
            detail::load(ir, input, only_read);
            step = "reading";
            validate(ir);
            step = "optimising";
            detail::transform(ir, chosen);
            validate(ir);
        });
        // Only text can break the IR's rules by its own fault.
        if (!step && std::same_as<Input, text_form> && outcome.error().code() == error_code::invalid_ir) return false;
        return found.is_accepted = passes(step ? step : "reading", outcome);
    }

    template <class Input>
    void write_every_target(Input input, options chosen) {
        for (const any_target& target : vary_.targets()) {
            passes(extension_of(target), translate(scratch_, input, target, chosen));
            chosen.level = vary_.optimising().level;
        }
    }

    workspace& scratch_;
    variations vary_;
    std::size_t input_words_ = 0;
};

template <class Input>
verdict run_trial(workspace& scratch, Input input, std::uint64_t variation) {
    trial attempt(scratch, variation);
    attempt.run(input);
    return attempt.found;
}

} // namespace

verdict try_input(workspace& scratch, spirv_words input, std::uint64_t variation) {
    return run_trial(scratch, input, variation);
}

verdict try_input(workspace& scratch, text_form input, std::uint64_t variation) {
    return run_trial(scratch, input, variation);
}

verdict try_prepared(workspace& scratch, std::span<const std::byte> saved, std::uint64_t variation) {
    return run_trial(scratch, saved, variation);
}

} // namespace shaderkit::test
