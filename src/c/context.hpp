// What the C interface's handles stand for, and the frame that each of its calls runs in.
#pragma once

#include <shaderkit/cache.hpp>
#include <shaderkit/shaderkit.h>

#include <new>

namespace shaderkit::c_api {

/// Owns everything that the pointers in a C result lead to.
class holdings {
public:
    template <class Value>
    Value& keep(Value kept) {
        auto held = std::make_shared<Value>(std::move(kept));
        held_.push_back(held);
        return *held;
    }

    /// An array of what `convert` makes of each item.
    template <class Items, class Convert>
    auto* keep_each(const Items& items, Convert convert) {
        std::vector<decltype(convert(items[0]))> converted;
        converted.reserve(items.size());
        for (const auto& each : items) converted.push_back(convert(each));
        return converted.empty() ? nullptr : keep(std::move(converted)).data();
    }

private:
    std::vector<std::shared_ptr<const void>> held_;
};

} // namespace shaderkit::c_api

struct shaderkit_context {
    explicit shaderkit_context(shaderkit::allocator memory) : source(memory), scratch(memory) {}

    shaderkit::allocator source;
    shaderkit::workspace scratch;
    std::shared_ptr<shaderkit::shader_cache> cache;
    std::string message;
    // Each is replaced only when a call ends, so that one call's result can be the next one's input.
    shaderkit::c_api::holdings outputs, reflection, layout;
    std::vector<std::byte> saved;
};

struct shaderkit_shader {
    shaderkit::prepared_shader prepared;
};

struct shaderkit_cache {
    std::shared_ptr<shaderkit::shader_cache> shared;
};

namespace shaderkit::c_api {

static_assert(SHADERKIT_NONE == ~std::uint32_t{0});
static_assert(SHADERKIT_OUT_OF_MEMORY == 1 + int(error_code::out_of_memory));

inline error missing(const char* argument) { return {error_code::invalid_option, std::string(argument) + " is NULL"}; }

inline std::string_view text_of(const char* text) { return text ? text : ""; }

inline result<std::vector<link_stage>> stages_of(const shaderkit_module* modules, std::size_t count) {
    if (!modules) return missing("the input");
    std::vector<link_stage> stages;
    stages.reserve(count);
    for (const shaderkit_module& each : std::span(modules, count)) {
        if (!each.words) return missing("a module's `words`");
        stages.push_back({{each.words, each.word_count}, text_of(each.entry)});
    }
    return stages;
}

/// Turns what `call` returns into a status and a message. No exception gets past it.
template <class Call>
shaderkit_status guarded(shaderkit_context* context, Call&& call) {
    if (!context) return SHADERKIT_INVALID_OPTION;
    const auto run = [&] {
        const result<void> outcome = call();
        context->message = outcome ? std::string_view() : outcome.error().message();
        return outcome ? SHADERKIT_OK : shaderkit_status(1 + int(outcome.error().code()));
    };
#ifdef __cpp_exceptions
    // These messages are short enough to need no memory.
    try {
        return run();
    } catch (const std::bad_alloc&) {
        context->message = "out of memory";
        return SHADERKIT_OUT_OF_MEMORY;
    } catch (const std::exception&) { // A count that no array can have, or a path that is not UTF-8.
        context->message = "bad argument";
        return SHADERKIT_INVALID_OPTION;
    }
#else
    return run();
#endif
}

} // namespace shaderkit::c_api
