// The C interface, but for reflection.
#include "arguments.hpp"
#include "outputs.hpp"

#include <shaderkit/permute/cache_key.hpp>

using namespace shaderkit;
using namespace shaderkit::c_api;

namespace {

digest key_of(std::string_view purpose, std::span<const link_stage> stages, const link_options& chosen,
              const argument_reader& arguments) {
    key_builder key(purpose);
    key.add(static_cast<const options&>(chosen));
    key.add(u8{chosen.separable});
    key.add(u8{chosen.packs});
    key.add(static_cast<u32>(chosen.pins.size()));
    for (const std::string_view pin : chosen.pins) key.add(pin);
    key.add(arguments.target_key());
    for (const link_stage& each : stages) {
        key.add(digest_of(std::as_bytes(each.spirv)));
        key.add(each.entry);
    }
    return key.finish();
}

result<blobs> compile_stage(workspace& scratch, std::span<const link_stage> only, link_options chosen,
                            const any_target& target) {
    chosen.entry = only[0].entry;
    blobs made;
    if (std::holds_alternative<spirv_output>(target)) {
        auto words = compile(scratch, only[0].spirv, chosen);
        if (!words) return words.error();
        made.emplace_back(*std::move(words));
    } else {
        const result<text_shader> translated = translate(scratch, only[0].spirv, target, chosen);
        if (!translated) return translated.error();
        add_text(made, *translated);
    }
    return made;
}

result<blobs> link_stages(workspace& scratch, std::span<const link_stage> stages, link_options chosen,
                          const any_target& target) {
    chosen.packs = chosen.packs && takes_packed_varyings(target);
    result<linked_pipeline> linked = link(scratch, stages, chosen);
    if (!linked) return linked.error();
    return blobs_of(scratch, std::move(linked->stages), target);
}

template <class Job>
shaderkit_status run(shaderkit_context* context, std::string_view purpose, Job job, const shaderkit_module* modules,
                     std::size_t count, const shaderkit_options* given, const shaderkit_target* language,
                     shaderkit_output* outputs) {
    return guarded(context, [&]() -> result<void> {
        if (!outputs) return missing("the output");
        const auto stages = stages_of(modules, count);
        if (!stages) return stages.error();
        argument_reader arguments;
        const link_options chosen = arguments.read(or_defaults(given));
        const any_target target = arguments.read(or_defaults(language));
        if (arguments.problem) return *arguments.problem;
        return deliver(
            *context, target, {outputs, count}, [&] { return key_of(purpose, *stages, chosen, arguments); },
            [&] { return job(context->scratch, *stages, chosen, target); });
    });
}

result<void> hand_over(result<prepared_shader> made, shaderkit_shader** shader) {
    if (!made) return made.error();
    *shader = new shaderkit_shader{*std::move(made)};
    return {};
}

} // namespace

const char* shaderkit_version() { return std::string_view(version).data(); }

shaderkit_context* shaderkit_context_create(const shaderkit_allocator* given) {
    const shaderkit_allocator own = or_defaults(given);
    if (!own.allocate != !own.release) return nullptr;
    return new (std::nothrow)
        shaderkit_context(own.allocate ? allocator{own.allocate, own.release, own.user} : allocator());
}

void shaderkit_context_destroy(shaderkit_context* context) { delete context; }

const char* shaderkit_error_message(const shaderkit_context* context) {
    return context ? context->message.c_str() : "the context is NULL";
}

shaderkit_status shaderkit_compile(shaderkit_context* context, const shaderkit_module* module,
                                   const shaderkit_options* given, const shaderkit_target* target,
                                   shaderkit_output* output) {
    return run(context, "c-compile", compile_stage, module, 1, given, target, output);
}

shaderkit_status shaderkit_link(shaderkit_context* context, const shaderkit_module* stages, size_t stage_count,
                                const shaderkit_options* given, const shaderkit_target* target,
                                shaderkit_output* outputs) {
    return run(context, "c-link", link_stages, stages, stage_count, given, target, outputs);
}

shaderkit_status shaderkit_prepare(shaderkit_context* context, const shaderkit_module* modules, size_t stage_count,
                                   const shaderkit_options* given, shaderkit_shader** shader) {
    return guarded(context, [&]() -> result<void> {
        if (!shader) return missing("`shader`");
        const auto stages = stages_of(modules, stage_count);
        if (!stages) return stages.error();
        argument_reader arguments;
        link_options chosen = arguments.read(or_defaults(given));
        if (arguments.problem) return *arguments.problem;
        if (stage_count != 1)
            return hand_over(prepared_shader::prepare(context->scratch, *stages, chosen, context->source), shader);
        // One stage is not linked, which would take its outputs for unread.
        chosen.entry = stages->front().entry;
        return hand_over(prepared_shader::prepare(context->scratch, stages->front().spirv, chosen, context->source),
                         shader);
    });
}

shaderkit_status shaderkit_specialize(shaderkit_context* context, const shaderkit_shader* shader,
                                      const shaderkit_variant* variant, const shaderkit_target* language,
                                      shaderkit_output* outputs, size_t output_count) {
    return guarded(context, [&]() -> result<void> {
        if (!shader || !outputs) return missing(shader ? "the output" : "`shader`");
        const prepared_shader& prepared = shader->prepared;
        if (output_count != prepared.stage_count())
            return error(error_code::invalid_option,
                         "`output_count` must be the number of stages, " + std::to_string(prepared.stage_count()));
        argument_reader arguments;
        const variant_options wanted = arguments.read(or_defaults(variant));
        const any_target target = arguments.read(or_defaults(language));
        if (arguments.problem) return *arguments.problem;
        return deliver(
            *context, target, {outputs, output_count},
            [&] { return shader_cache::key_of(prepared, wanted, arguments.target_key()); },
            [&]() -> result<blobs> {
                auto stages = prepared.specialize_stages(context->scratch, wanted);
                if (!stages) return stages.error();
                return blobs_of(context->scratch, *std::move(stages), target);
            });
    });
}

size_t shaderkit_shader_stage_count(const shaderkit_shader* shader) {
    return shader ? shader->prepared.stage_count() : 0;
}

shaderkit_status shaderkit_shader_save(shaderkit_context* context, const shaderkit_shader* shader, const void** bytes,
                                       size_t* size) {
    return guarded(context, [&]() -> result<void> {
        if (!shader || !bytes || !size) return missing(shader ? "the output" : "`shader`");
        context->saved = shader->prepared.save();
        *bytes = context->saved.data();
        *size = context->saved.size();
        return {};
    });
}

shaderkit_status shaderkit_shader_load(shaderkit_context* context, const void* bytes, size_t size,
                                       shaderkit_shader** shader) {
    return guarded(context, [&]() -> result<void> {
        if (!shader || !bytes) return missing(shader ? "`bytes`" : "`shader`");
        return hand_over(prepared_shader::load({static_cast<const std::byte*>(bytes), size}, context->source), shader);
    });
}

void shaderkit_shader_destroy(shaderkit_shader* shader) { delete shader; }

shaderkit_status shaderkit_cache_create(shaderkit_context* context, const shaderkit_cache_options* given,
                                        shaderkit_cache** cache) {
    return guarded(context, [&]() -> result<void> {
        if (!cache) return missing("`cache`");
        const auto [memory_bytes, folder, disk_bytes] = or_defaults(given);
        cache_options chosen;
        if (memory_bytes) chosen.memory_bytes = memory_bytes;
        if (disk_bytes) chosen.disk_bytes = disk_bytes;
        const std::string_view path = text_of(folder);
        chosen.folder = std::u8string(path.begin(), path.end());
        *cache = new shaderkit_cache{std::make_shared<shader_cache>(std::move(chosen))};
        return {};
    });
}

void shaderkit_context_use_cache(shaderkit_context* context, shaderkit_cache* cache) {
    if (context) context->cache = cache ? cache->shared : nullptr;
}

shaderkit_cache_counts shaderkit_cache_statistics(const shaderkit_cache* cache) {
    const cache_statistics counts = cache ? cache->shared->statistics() : cache_statistics();
    return {counts.hits, counts.disk_hits, counts.compiles, counts.entries, counts.memory_bytes};
}

void shaderkit_cache_destroy(shaderkit_cache* cache) { delete cache; }
