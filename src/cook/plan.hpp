// Checks a manifest, and spells out its permutations.
#pragma once

#include "../cli/shader_arguments.hpp"

#include <shaderkit/cook.hpp>
#include <shaderkit/permute/cache_key.hpp>

#include <deque>
#include <unordered_map>

namespace shaderkit::cooking {

struct hash_of_digest {
    std::size_t operator()(digest key) const { return static_cast<std::size_t>(key.low); }
};

template <class Value>
using by_digest = std::unordered_map<digest, Value, hash_of_digest>;

inline digest digest_of_text(std::string_view text) { return digest_of(std::as_bytes(std::span(text))); }

template <class... Fields>
digest key_of(std::string_view purpose, const Fields&... fields) {
    key_builder key(purpose);
    (key.add(fields), ...);
    return key.finish();
}

/// A program for one target.
struct route {
    const cook_program* program;
    const cook_target* target;
    /// In the pipeline's order.
    std::vector<const cook_stage*> stages;
    std::shared_ptr<const cli::shader_recipe> recipe;
    /// Of the flags and the compilers; of those flags that linking takes; and of all that the manifest says of it.
    digest flags_key, link_key, whole_key;
};

struct permutation {
    std::string name;
    std::vector<const cook_case*> cases;
    /// Of the cases' constants; and of those and their macros.
    digest constants_key, whole_key;
};

/// A permutation for one target.
struct order {
    const route* way;
    const permutation* choice;

    cook_item item() const { return {way->program->name, choice->name, way->target->name}; }
};

/// It points into its manifest and into itself.
class cook_plan {
public:
    explicit cook_plan(const cook_manifest& manifest) : manifest_(manifest) {}

    result<void> make(const cook_options& settings);

    /// By program, permutation and target. Only this shard's.
    std::vector<order> orders;

    std::size_t permutation_count() const { return permutations_.size(); }
    std::string path_of(const cook_stage& stage) const;
    source_options source_options_of(const order& wanted, const cook_stage& stage) const;

private:
    result<void> add_program(const cook_program& program, const cook_options& settings);
    result<void> add_route(const cook_program& program, const cook_target& target, const cook_flags& more_flags);

    const cook_manifest& manifest_;
    digest compilers_key_;
    std::deque<route> routes_;
    std::deque<permutation> permutations_;
    std::size_t permutations_of_all_shards_ = 0;
    by_digest<std::shared_ptr<const cli::shader_recipe>> recipes_;
};

/// Of every field but `read`.
digest key_of_source(const std::string& path, const source_options& settings);

} // namespace shaderkit::cooking
