#include "subject.hpp"

#include <shaderkit/interpret/interpret.hpp>
#include <shaderkit/pass_registry.hpp>
#include <shaderkit/read/text_reader.hpp>

namespace shaderkit::test {

namespace {

template <class... Passes>
constexpr auto check_table(pass_types<Passes...>) {
    return std::array{checked_pass{Passes::name, postcondition_holds<Passes>, kept_options<Passes>()}...};
}

u64 hash_of_code(const ir_module& ir) {
    u64 state = 0;
    for (const function& each : ir.functions)
        for (const inst& one : each.body.insts)
            state = hash_step(state, hash_of(one.code, one.type, each.body.args(one)));
    return state;
}

thread_local u32 depth_now = 0, deepest = 0;

value measuring_simplifier(builder& b, const inst_view& inst) {
    deepest = std::max(deepest, ++depth_now);
    const value simpler = simplify_for_settings(b, inst);
    --depth_now;
    return simpler;
}

} // namespace

bool checked_pass::is_exact() const {
    using enum target_flags;
    return !has(keeps, lower_pow | lower_fdiv | lower_sqrt | lower_rsqrt);
}

std::span<const checked_pass> checked_passes() {
    static constexpr auto table = check_table(builtin_pass_types());
    return table;
}

const checked_pass& pass_named(std::string_view name) {
    for (const checked_pass& pass : checked_passes())
        if (pass.name == name) return pass;
    throw failure(error_code::invalid_option, "there is no pass named " + std::string(name));
}

subject::subject(const std::function<void(ir_module&)>& fill) : settings(default_settings) {
    attempt([&] {
        ir_ = new (home_.module_memory().allocate(sizeof(shader_module))) shader_module(home_);
        fill(*ir_);
    });
}

subject::subject(std::span<const u32> words) : subject([&](ir_module& ir) { read_spirv(ir, words); }) {}

subject::subject(const std::string& text) : subject([](ir_module&) {}) {
    const bool is_whole = text.find("memory_model") != std::string::npos;
    const std::string whole = is_whole ? text : "capability Shader\nmemory_model Logical, GLSL450\n" + text;
    attempt([&] { read_text(*ir_, whole); });
}

void subject::attempt(const std::function<void()>& job) {
    if (const result<void> outcome = home_.attempt(std::cref(job)); !outcome)
        throw failure(outcome.error().code(), history + outcome.error().message());
}

bool subject::run(std::string_view names) {
    const std::size_t comma = names.find(',');
    const bool changed = run_one(names.substr(0, comma));
    return (comma != std::string_view::npos && run(names.substr(comma + 1))) || changed;
}

bool subject::run_one(std::string_view name) {
    history += "[" + std::string(name) + "] ";
    add_options(pass_named(name).keeps);
    const u64 code_before = hash_of_code(*ir_);
    const u32 declared_before = ir_->globals.size() + ir_->notes.size();
    bool reported = false;
    attempt([&] {
        reported = run_passes(*ir_, name, settings);
        validate(*ir_);
    });
    const bool changed_code = hash_of_code(*ir_) != code_before;
    const bool declared_more = ir_->globals.size() + ir_->notes.size() != declared_before;
    if (reported ? !changed_code && !declared_more : changed_code)
        throw failure(error_code::invalid_ir, history + "reports its progress wrongly");
    if (!holds(name)) throw failure(error_code::invalid_ir, history + "breaks its postcondition");
    return reported;
}

bool subject::holds(std::string_view name) {
    const checked_pass& pass = pass_named(name);
    bool held = false;
    attempt([&] { held = pass.holds(*ir_); });
    return held;
}

void subject::add_options(target_flags options) {
    if (options != target_flags::none) attempt([&] { settings = with_options(*ir_, settings, options); });
}

std::string subject::text() const { return to_text(*ir_); }

std::vector<u32> subject::spirv() {
    std::span<const u32> words;
    attempt([&] { words = write_spirv(*ir_); });
    return {words.begin(), words.end()};
}

run_outcome subject::interpret(const run_request& request) const {
    result<run_outcome> outcome = shaderkit::interpret(*ir_, request);
    if (!outcome) throw failure(error_code::invalid_ir, history + outcome.error().message());
    return std::move(*outcome);
}

u32 subject::count(op code) const {
    u32 found = 0;
    for (const function& each : ir_->functions)
        for (const inst& one : each.body.insts) found += one.code == code;
    return found;
}

u32 rewrite_depth(subject& tried, target_flags options) {
    ir_module& ir = tried.ir();
    deepest = 0;
    tried.attempt([&] {
        for (const function& each : ir.functions) {
            builder b(ir, {measuring_simplifier, float_policy::fast, options}, each.body.size() * 8);
            // Rules that need a single use are to fire too.
            b.intercept.rewrite = [](void*, builder& in, const inst_view& inst) {
                for (const value arg : inst.args)
                    if (!in.single_use(arg)) in.expect_uses(arg, 1);
                return value();
            };
            copy_sweep(b).run(each.body);
            for (const inst& made : b.code.insts) {
                const inst_view inst = b.code.view(made);
                if (detail::needs_expanding(ir, b.code, inst, options) ||
                    detail::is_wanted<lower_alu_to_scalar>(b, inst, options) ||
                    detail::is_wanted<lower_matrices>(b, inst, options))
                    ir.home().fail(error_code::invalid_ir, ir.info(made.code).name, " is left");
            }
        }
    });
    return deepest;
}

} // namespace shaderkit::test
