#pragma once

#include <shaderkit/workspace.hpp>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>
#include <span>

namespace shaderkit {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

inline constexpr u32 no_index = ~u32{0};

/// A growing array in an arena. It has no destructor, and a copy shares the elements.
///
/// Growing leaves the old elements readable, so a span taken earlier still shows what it showed then.
template <class T>
class arena_vector {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= 8);

public:
    using value_type = T;

    explicit arena_vector(arena& memory) : memory_(&memory) {}
    arena_vector(arena& memory, u32 count, const T& fill = T{}) : memory_(&memory) { resize(count, fill); }

    u32 size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T* data() { return data_; }
    const T* data() const { return data_; }
    T* begin() { return data_; }
    T* end() { return data_ + size_; }
    const T* begin() const { return data_; }
    const T* end() const { return data_ + size_; }
    T& back() { return (*this)[size_ - 1]; }
    const T& back() const { return (*this)[size_ - 1]; }
    std::span<const T> from(u32 first) const { return {data_ + first, size_ - first}; }

    T& operator[](u32 index) {
        assert(index < size_);
        return data_[index];
    }
    const T& operator[](u32 index) const {
        assert(index < size_);
        return data_[index];
    }

    void reserve(std::size_t count) {
        if (count > capacity_) move_to(count);
    }

    SHADERKIT_ALWAYS_INLINE T& push_back(const T& element) { return *new (extend(1)) T(element); }

    /// Adds `count` elements for the caller to fill.
    SHADERKIT_ALWAYS_INLINE T* extend(std::size_t count) {
        if (count > capacity_ - size_) grow(count);
        T* added = data_ + size_;
        size_ += static_cast<u32>(count);
        return added;
    }

    SHADERKIT_ALWAYS_INLINE void append(std::span<const T> elements) {
        T* to = extend(elements.size());
        for (const T& element : elements) *to++ = element;
    }

    void copy_from(const arena_vector& other, u32 spare = 0) {
        clear();
        reserve(std::size_t{other.size_} + spare);
        std::copy_n(other.data_, other.size_, extend(other.size_));
    }

    void resize(u32 count, const T& fill = T{}) {
        if (count <= size_) return truncate(count);
        const u32 added = count - size_;
        std::fill_n(extend(added), added, fill);
    }

    void assign(u32 count, const T& fill) {
        clear();
        resize(count, fill);
    }

    void truncate(u32 count) {
        assert(count <= size_);
        size_ = count;
    }
    void clear() { size_ = 0; }
    T pop_back() {
        assert(size_ > 0);
        return data_[--size_];
    }

private:
    SHADERKIT_NOINLINE void grow(std::size_t added) {
        move_to((std::max)({size_ + added, std::size_t{capacity_} * 2, std::size_t{16}}));
    }

    SHADERKIT_NOINLINE void move_to(std::size_t capacity) {
        // Handles have 30 bits, and the size in bytes must fit a 32-bit host.
        constexpr std::size_t most = (std::min)((std::size_t{1} << 30) - 1, ~std::size_t{0} / 2 / sizeof(T));
        if (capacity > most) memory_->owner().fail(error_code::limit_exceeded, "the module needs too large a table");
        T* moved = static_cast<T*>(memory_->allocate(capacity * sizeof(T)));
        if (size_) std::memcpy(static_cast<void*>(moved), data_, size_ * sizeof(T));
        data_ = moved;
        capacity_ = static_cast<u32>(capacity);
    }

    T* data_ = nullptr;
    u32 size_ = 0;
    u32 capacity_ = 0;
    arena* memory_;
};

/// A side table with one `T` for each handle.
template <class Handle, class T>
class dense_map {
public:
    dense_map(arena& memory, u32 count, const T& fill = T{}) : entries_(memory, count, fill) {}

    u32 size() const { return entries_.size(); }
    void resize(u32 count, const T& fill = T{}) { entries_.resize(count, fill); }
    T& operator[](Handle key) { return entries_[key.index()]; }
    const T& operator[](Handle key) const { return entries_[key.index()]; }

private:
    arena_vector<T> entries_;
};

constexpr u64 hash_step(u64 state, u64 word) { return (std::rotl(state, 26) ^ word) * 0x9E3779B97F4A7C15; }
constexpr u32 hash_finish(u64 state) { return static_cast<u32>(state >> 32); }

/// Finds indices by hash; the keys stay with the caller. The newest entries can be taken out again, as scopes need.
class index_table {
public:
    index_table(arena& memory, u32 expected) : heads_(memory), entries_(memory) {
        heads_.resize(std::bit_ceil(expected | 15), no_index);
        entries_.reserve(heads_.size());
    }

    /// The newest index with this hash that `matches`, or `no_index`.
    template <class Matches>
    SHADERKIT_ALWAYS_INLINE u32 find(u32 hash, Matches&& matches) const {
        for (u32 at = heads_[bucket(hash)]; at != no_index; at = entries_[at].older)
            if (entries_[at].hash == hash && matches(entries_[at].index)) return entries_[at].index;
        return no_index;
    }

    SHADERKIT_ALWAYS_INLINE void insert(u32 hash, u32 index) {
        if (entries_.size() == heads_.size()) grow();
        u32& head = heads_[bucket(hash)];
        const u32 added = entries_.size();
        entries_.push_back({hash, index, head});
        head = added;
    }

    void copy_from(const index_table& other) {
        heads_.copy_from(other.heads_);
        entries_.copy_from(other.entries_, other.heads_.size() - other.entries_.size());
    }

    u32 size() const { return entries_.size(); }

    void truncate(u32 count) {
        while (entries_.size() > count) {
            const entry newest = entries_.pop_back();
            heads_[bucket(newest.hash)] = newest.older;
        }
    }

private:
    struct entry {
        u32 hash, index, older;
    };

    u32 bucket(u32 hash) const { return hash & (heads_.size() - 1); }

    SHADERKIT_NOINLINE void grow() {
        heads_.assign(heads_.size() * 2, no_index);
        for (u32 at = 0; at < entries_.size(); ++at)
            entries_[at].older = std::exchange(heads_[bucket(entries_[at].hash)], at);
    }

    arena_vector<u32> heads_;
    arena_vector<entry> entries_;
};

/// Maps 64-bit keys to values, for tables too sparse to be dense.
template <class T>
class sparse_map {
public:
    explicit sparse_map(arena& memory) : table_(memory, 0), entries_(memory) {}

    T* find(u64 key) {
        const u32 at = table_.find(hash_of(key), [&](u32 index) { return entries_[index].key == key; });
        return at == no_index ? nullptr : &entries_[at].mapped;
    }

    T& insert(u64 key, const T& mapped) {
        table_.insert(hash_of(key), entries_.size());
        return entries_.push_back({key, mapped}).mapped;
    }

private:
    struct entry {
        u64 key;
        T mapped;
    };

    static u32 hash_of(u64 key) { return hash_finish(hash_step(hash_step(0, key >> 32), key)); }

    index_table table_;
    arena_vector<entry> entries_;
};

} // namespace shaderkit
