// Outputs as blobs, so that fresh and cached ones take one way to the caller. SPIR-V has a blob for each stage; a text
// target has two, the text and its description.
#pragma once

#include "../cook/pipeline_steps.hpp"
#include "context.hpp"

#include <shaderkit/permute/bytes.hpp>
#include <shaderkit/reflect.hpp>

namespace shaderkit::c_api {

static_assert(SHADERKIT_SLOT_SPEC_CONSTANT == int(slot_kind::spec_constant));

using blobs = std::vector<shader_blob>;

inline std::span<const std::byte> with_nul(const std::string& text) {
    return std::as_bytes(std::span(text.c_str(), text.size() + 1));
}

inline void add_text(blobs& to, const text_shader& shader) {
    byte_writer out;
    out.block(with_nul(shader.entry_name));
    for (const final_slot& each : shader.slots) {
        out.word(u32(each.kind));
        out.block(with_nul(each.source_name));
        out.block(with_nul(each.name));
        for (const binding_point point : {each.source, each.source_sampler, each.slot}) {
            out.word(point.set);
            out.word(point.binding);
        }
        out.word(each.location);
        out.word(each.component);
    }
    to.emplace_back(with_nul(shader.text));
    to.emplace_back(out.bytes);
}

inline shaderkit_output text_output(const shader_blob& text, const shader_blob& description, holdings& owner) {
    byte_reader in(description.bytes());
    shaderkit_output output{nullptr, text.text().data(), text.text().size() - 1, in.text().data(), nullptr, 0};
    auto& slots = owner.keep(std::vector<shaderkit_slot>());
    const auto point = [&] { return shaderkit_binding{in.word(), in.word()}; };
    while (!in.is_complete() && !in.has_overrun())
        slots.push_back(
            {in.word(), in.text().data(), in.text().data(), point(), point(), point(), in.word(), in.word()});
    output.slots = slots.data();
    output.slot_count = slots.size();
    return output;
}

inline result<blobs> blobs_of(workspace& scratch, std::vector<std::vector<u32>> stages, const any_target& target) {
    if (std::holds_alternative<spirv_output>(target))
        return blobs(std::move_iterator(stages.begin()), std::move_iterator(stages.end()));
    std::vector<stage_mask> kinds(stages.size());
    for (std::size_t i = 0; stages.size() > 1 && i < stages.size(); ++i) {
        const result<reflection> module = reflect(scratch, stages[i]);
        if (!module) return module.error();
        kinds[i] = module->entry_points.front().stage;
    }
    blobs made;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const result<text_shader> translated =
            translate_finished(scratch, stages[i], cooking::target_for_stage(target, kinds[i], kinds));
        if (!translated) return translated.error();
        add_text(made, *translated);
    }
    return made;
}

/// Fills `outputs` from what `make` gives, or from the context's cache if it has one.
template <class Key, class Make>
result<void> deliver(shaderkit_context& context, const any_target& target, std::span<shaderkit_output> outputs,
                     Key&& key, Make&& make) {
    holdings owner;
    const auto fill = [&](auto blob_at) {
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            if (std::holds_alternative<spirv_output>(target))
                outputs[i] = {blob_at(i)->words().data(), nullptr, blob_at(i)->bytes().size(), nullptr, nullptr, 0};
            else
                outputs[i] = text_output(*blob_at(2 * i), *blob_at(2 * i + 1), owner);
        }
    };
    if (context.cache) {
        const result<shader_cache::handle> found = context.cache->find_or_make(key(), std::ref(make));
        if (!found) return found.error();
        fill([&stages = owner.keep(*found)->stages](std::size_t at) { return stages[at].get(); });
    } else {
        result<blobs> made = make();
        if (!made) return made.error();
        fill([&stages = owner.keep(*std::move(made))](std::size_t at) { return &stages[at]; });
    }
    context.outputs = std::move(owner);
    return {};
}

} // namespace shaderkit::c_api
