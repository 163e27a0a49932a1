#pragma once

#include <shaderkit/cache.hpp>
#include <shaderkit/permute/cache_key.hpp>
#include <shaderkit/permute/disk_cache.hpp>

#include <condition_variable>
#include <list>
#include <unordered_map>

namespace shaderkit {

class shader_cache::state {
public:
    explicit state(cache_options settings) : budget_(settings.memory_bytes) {
        if (!settings.folder.empty()) disk_.emplace(std::move(settings.folder), settings.disk_bytes);
    }

    /// A stored entry must have `stage_count` stages, unless that is 0.
    template <class Make>
    result<handle> find_or_make(digest key, std::size_t stage_count, Make&& make) {
        return detail::unless_heap_is_full([&] { return look_up(key, stage_count, make); });
    }

    cache_statistics statistics() {
        const std::lock_guard lock(mutex_);
        counts_.entries = entries_.size();
        return counts_;
    }

private:
    template <class Make>
    result<handle> look_up(digest key, std::size_t stage_count, Make& make) {
        std::unique_lock lock(mutex_);
        for (;;) {
            if (const auto found = entries_.find(key); found != entries_.end()) {
                by_use_.splice(by_use_.begin(), by_use_, found->second);
                ++counts_.hits;
                return found->second->shader;
            }
            const auto running = in_progress_.find(key);
            if (running == in_progress_.end()) break;
            const std::shared_ptr<job> awaited = running->second;
            finished_.wait(lock, [&] { return awaited->is_over; });
            if (!awaited->outcome) continue; // It ended in an exception.
            ++counts_.hits;
            return *awaited->outcome;
        }
        const claim own(*this, key);
        lock.unlock();

        std::optional<std::vector<shader_blob>> stored = disk_ ? disk_->read(key) : std::nullopt;
        const bool was_stored = stored && (!stage_count || stored->size() == stage_count);
        result<std::vector<shader_blob>> made = was_stored ? std::move(*stored) : make();
        if (made && disk_ && !was_stored) disk_->write(key, *made);
        std::vector<digest> contents;
        for (std::size_t i = 0; made && i < made->size(); ++i) contents.push_back(digest_of((*made)[i].bytes()));

        const std::lock_guard relock(mutex_);
        ++(was_stored ? counts_.disk_hits : counts_.compiles);
        return own.work->outcome.emplace(made ? result<handle>(add(key, *made, std::move(contents))) : made.error());
    }

    /// Roughly what the containers below spend on an entry, and on a blob.
    static constexpr std::size_t bookkeeping_bytes = 256;

    struct digest_hash {
        std::size_t operator()(digest key) const { return static_cast<std::size_t>(key.low); }
    };
    template <class T>
    using digest_map = std::unordered_map<digest, T, digest_hash>;

    struct entry {
        digest key;
        handle shader;
        std::vector<digest> contents;
    };
    struct shared_blob {
        std::shared_ptr<const shader_blob> blob;
        std::size_t users = 0;
    };
    struct job {
        bool is_over = false;
        std::optional<result<handle>> outcome;
    };

    /// Makes other threads wait for a key. Made with the mutex held, destroyed without.
    struct claim {
        claim(state& cache, digest claimed) : owner(cache), key(claimed) { owner.in_progress_[key] = work; }
        claim(const claim&) = delete;
        claim& operator=(const claim&) = delete;
        ~claim() {
            const std::lock_guard lock(owner.mutex_);
            work->is_over = true;
            owner.in_progress_.erase(key);
            owner.finished_.notify_all();
        }

        state& owner;
        digest key;
        std::shared_ptr<job> work = std::make_shared<job>();
    };

    /// Everything is allocated before anything changes, so that a full heap leaves the cache as it was.
    handle add(digest key, std::vector<shader_blob>& stages, std::vector<digest> contents) {
        auto shader = std::make_shared<cached_shader>();
        digest_map<shared_blob> new_blobs;
        for (std::size_t i = 0; i < stages.size(); ++i) {
            const auto known = blobs_.find(contents[i]);
            shared_blob& shared = known != blobs_.end() ? known->second : new_blobs[contents[i]];
            if (!shared.blob) shared.blob = std::make_shared<const shader_blob>(std::move(stages[i]));
            shader->stages.push_back(shared.blob);
        }
        std::list<entry> added;
        added.push_back({key, shader, std::move(contents)});
        if (const std::size_t needed = blobs_.size() + new_blobs.size(); needed >= blobs_.bucket_count())
            blobs_.reserve(needed * 2);
        entries_[key] = added.begin();

        by_use_.splice(by_use_.begin(), added);
        blobs_.merge(new_blobs);
        for (const digest content : by_use_.front().contents)
            if (shared_blob& shared = blobs_.find(content)->second; shared.users++ == 0)
                counts_.memory_bytes += shared.blob->bytes().size() + bookkeeping_bytes;
        counts_.memory_bytes += bookkeeping_bytes;
        while (counts_.memory_bytes > budget_) drop_oldest();
        return shader;
    }

    void drop_oldest() {
        for (const digest content : by_use_.back().contents) {
            const auto shared = blobs_.find(content);
            if (--shared->second.users) continue;
            counts_.memory_bytes -= shared->second.blob->bytes().size() + bookkeeping_bytes;
            blobs_.erase(shared);
        }
        counts_.memory_bytes -= bookkeeping_bytes;
        entries_.erase(by_use_.back().key);
        by_use_.pop_back();
    }

    const std::size_t budget_;
    std::optional<disk_cache> disk_;
    std::mutex mutex_;
    std::condition_variable finished_;
    std::list<entry> by_use_; ///< The latest first.
    digest_map<std::list<entry>::iterator> entries_;
    digest_map<shared_blob> blobs_;
    digest_map<std::shared_ptr<job>> in_progress_;
    cache_statistics counts_;
};

SHADERKIT_API shader_cache::shader_cache(cache_options settings)
    : state_(std::make_unique<state>(std::move(settings))) {}
SHADERKIT_API shader_cache::~shader_cache() = default;

SHADERKIT_API digest shader_cache::key_of(const prepared_shader& shader, const variant_options& wanted,
                                          std::string_view target) {
    const auto& [specs, freeze] = wanted;
    key_builder key("variant");
    key.add(shader.identity());
    key.add(specs);
    key.add(u8{freeze});
    key.add(target);
    return key.finish();
}

SHADERKIT_API result<shader_cache::handle> shader_cache::specialize(workspace& scratch, const prepared_shader& shader,
                                                                    const variant_options& wanted) {
    return state_->find_or_make(
        key_of(shader, wanted), shader.stage_count(), [&]() -> result<std::vector<shader_blob>> {
            auto stages = shader.specialize_stages(scratch, wanted);
            if (!stages) return stages.error();
            return std::vector<shader_blob>(std::move_iterator(stages->begin()), std::move_iterator(stages->end()));
        });
}

SHADERKIT_API result<shader_cache::handle>
shader_cache::compile(workspace& scratch, std::span<const std::uint32_t> words, const options& settings) {
    key_builder key("compile");
    key.add(digest_of(std::as_bytes(words)));
    key.add(settings);
    return state_->find_or_make(key.finish(), 1, [&]() -> result<std::vector<shader_blob>> {
        auto compiled = shaderkit::compile(scratch, words, settings);
        if (!compiled) return compiled.error();
        std::vector<shader_blob> stages;
        stages.emplace_back(std::move(*compiled));
        return stages;
    });
}

SHADERKIT_API result<shader_cache::handle>
shader_cache::find_or_make(digest key, const std::function<result<std::vector<shader_blob>>()>& make) {
    return state_->find_or_make(key, 0, make);
}

SHADERKIT_API cache_statistics shader_cache::statistics() const { return state_->statistics(); }

} // namespace shaderkit
