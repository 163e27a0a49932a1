#pragma once

#include <shaderkit/ir/module.hpp>

#include <new>

namespace shaderkit {

/// The analyses that have been asked of a module. An analysis is a type that is constructed from the arena for its
/// tables, and has `compute(ir, subject)`, which may be called again.
struct analysis_cache {
    struct entry {
        const void* kind;
        u32 subject;
        u64 revision;
        void* result;
    };

    explicit analysis_cache(arena& memory) : entries(memory), table(memory, 0) {}

    arena_vector<entry> entries;
    index_table table;
    u32 computations = 0; ///< How many requests found nothing up to date.
};

namespace detail {

/// Its address tells the analyses apart. It holds that address so that no linker merges two of them.
template <class Analysis>
inline const void* const analysis_kind = &analysis_kind<Analysis>;

template <class Analysis>
const Analysis& cached(ir_module& ir, u32 subject, u64 revision) {
    static_assert(std::is_trivially_destructible_v<Analysis>, "it lives in the module's arena");
    arena& memory = ir.home().module_memory();
    if (!ir.analyses) ir.analyses = new (memory.allocate(sizeof(analysis_cache))) analysis_cache(memory);
    analysis_cache& cache = *ir.analyses;
    const void* const kind = analysis_kind<Analysis>;
    u32 at = cache.table.find(subject, [&](u32 index) { return cache.entries[index].kind == kind; });
    if (at == no_index) {
        at = cache.entries.size();
        cache.entries.push_back({kind, subject, ~revision, new (memory.allocate(sizeof(Analysis))) Analysis(memory)});
        cache.table.insert(subject, at);
    }
    auto& result = *static_cast<Analysis*>(cache.entries[at].result);
    if (cache.entries[at].revision != revision) {
        ir.home().with_scratch([&] { result.compute(ir, subject); });
        cache.entries[at].revision = revision;
        ++cache.computations;
    }
    return result;
}

} // namespace detail

/// An analysis of the function at this position, computed now unless its body has not changed since the last time. Ask
/// again after a pass. Runs inside `workspace::attempt`.
template <class Analysis>
const Analysis& analysis_of(ir_module& ir, u32 function) {
    return detail::cached<Analysis>(ir, function, ir.functions[function].body.revision);
}

} // namespace shaderkit
