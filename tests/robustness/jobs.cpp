#include "jobs.hpp"

#include <shaderkit/link.hpp>
#include <shaderkit/reflect.hpp>
#include <shaderkit/shaderkit.hpp>
#include <shaderkit/translate.hpp>

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

namespace shaderkit::test {
namespace {

/// Only the ends of an output are hashed, or that would take a good part of the time measured.
void describe(job_outcome& to, std::string_view output) {
    const std::size_t sampled = std::min(output.size(), std::size_t{128});
    to.output_bytes += output.size();
    for (const std::string_view end : {output.substr(0, sampled), output.substr(output.size() - sampled)})
        to.fingerprint = to.fingerprint * 31 + std::hash<std::string_view>()(end);
}

void describe(job_outcome& to, const words& code) {
    describe(to, std::string_view(reinterpret_cast<const char*>(code.data()), code.size() * 4));
}

void describe(job_outcome& to, const text_shader& shader) { describe(to, shader.text); }
void describe(job_outcome& to, const prepared_shader& shader) { to.fingerprint = shader.identity().low; }
void describe(job_outcome& to, const reflection& found) { to.fingerprint = found.entry_points.size(); }

void describe(job_outcome& to, const linked_pipeline& linked) {
    for (const words& stage : linked.stages) describe(to, stage);
}

job_outcome outcome_of(const error& failure) {
    job_outcome outcome{failure.code()};
    failure.message().copy(outcome.cause.data(), outcome.cause.size() - 1);
    return outcome;
}

template <class Output>
job_outcome outcome_of(const result<Output>& made) {
    if (!made) return outcome_of(made.error());
    job_outcome outcome;
    describe(outcome, *made);
    return outcome;
}

options at_level(opt_level level) {
    options chosen;
    chosen.level = level;
    return chosen;
}

template <opt_level Level>
job_outcome to_spirv(workspace& scratch, const subject& input, allocator) {
    return outcome_of(compile(scratch, input.module, at_level(Level)));
}

template <class Target, opt_level Level = opt_level::speed>
job_outcome to_text(workspace& scratch, const subject& input, allocator) {
    return outcome_of(translate(scratch, input.module, Target{}, at_level(Level)));
}

job_outcome from_text(workspace& scratch, const subject& input, allocator) {
    if (!input.text()) return outcome_of(input.text());
    return outcome_of(compile(scratch, text_form(*input.text()), at_level(opt_level::none)));
}

job_outcome link_stages(workspace& scratch, const subject& input, allocator) {
    const link_stage stages[] = {{input.module}, {input.producer}};
    return outcome_of(link(scratch, std::span(stages, input.producer.empty() ? 1 : 2)));
}

job_outcome prepare(workspace& scratch, const subject& input, allocator source) {
    return outcome_of(prepared_shader::prepare(scratch, input.module, {}, source));
}

job_outcome load(workspace&, const subject& input, allocator source) {
    if (!input.prepared()) return outcome_of(input.prepared());
    return outcome_of(prepared_shader::load(input.prepared()->saved(), source));
}

job_outcome specialize(workspace& scratch, const subject& input, allocator) {
    if (!input.prepared()) return outcome_of(input.prepared());
    return outcome_of(input.prepared()->specialize(scratch, {{}, true}));
}

job_outcome reflect_module(workspace& scratch, const subject& input, allocator) {
    const result<reflection> found = reflect(scratch, input.module);
    if (found)
        if (const auto merged = merge_reflections({&*found, 1}); !merged) return outcome_of(merged.error());
    return outcome_of(found);
}

constexpr job all[] = {
    {"spirv-O0", to_spirv<opt_level::none>},
    {"spirv", to_spirv<opt_level::speed>},
    {"spirv-Os", to_spirv<opt_level::size>},
    {"glsl-O0", to_text<glsl_options, opt_level::none>},
    {"glsl", to_text<glsl_options>},
    {"hlsl-O0", to_text<hlsl_options, opt_level::none>},
    {"hlsl", to_text<hlsl_options>},
    {"msl-O0", to_text<msl_options, opt_level::none>},
    {"msl", to_text<msl_options>},
    {"wgsl-O0", to_text<wgsl_options, opt_level::none>},
    {"wgsl", to_text<wgsl_options>},
    {"print-ir", to_text<ir_output, opt_level::none>},
    {"read-ir", from_text},
    {"link", link_stages},
    {"prepare", prepare},
    {"load", load},
    {"specialize", specialize},
    {"reflect", reflect_module},
};

} // namespace

std::span<const job> jobs() { return all; }

const result<std::string>& subject::text() const {
    if (workspace scratch; !text_) text_ = compile_to_ir(scratch, module, at_level(opt_level::none));
    return *text_;
}

const result<prepared_shader>& subject::prepared() const {
    if (workspace scratch; !prepared_) prepared_ = prepared_shader::prepare(scratch, module);
    return *prepared_;
}

std::size_t stack_bytes_used(const std::function<void()>& work) {
    constexpr std::size_t size = std::size_t{8} << 20, guard = std::size_t{1} << 20;
    void* const pages = mmap(nullptr, guard + size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages, guard, PROT_NONE)) throw std::runtime_error("cannot map a stack");
    madvise(pages, guard + size, MADV_NOHUGEPAGE);
    char* const stack = static_cast<char*>(pages) + guard;
    const auto start = [](void* given) -> void* { return (*static_cast<std::function<void()>*>(given))(), nullptr; };
    std::function<void()> given = work;
    pthread_attr_t settings;
    pthread_t thread;
    if (pthread_attr_init(&settings) || pthread_attr_setstack(&settings, stack, size) ||
        pthread_create(&thread, &settings, start, &given) || pthread_join(thread, nullptr))
        throw std::runtime_error("cannot run a thread");
    pthread_attr_destroy(&settings);
    // It grows downwards, and only the pages that it reached were ever brought in.
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    std::vector<unsigned char> is_present(size / page);
    if (mincore(stack, size, is_present.data())) throw std::runtime_error("cannot inspect a stack");
    munmap(pages, guard + size);
    const auto deepest = std::ranges::find_if(is_present, [](unsigned char state) { return state & 1; });
    return static_cast<std::size_t>(is_present.end() - deepest) * page;
}

} // namespace shaderkit::test
