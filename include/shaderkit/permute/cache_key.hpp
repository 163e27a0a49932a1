#pragma once

#include <shaderkit/options.hpp>
#include <shaderkit/permute/bytes.hpp>
#include <shaderkit/version.hpp>

namespace shaderkit {

/// Hashes everything that decides an output. Each field has its length before it, so no two requests read alike.
class key_builder {
public:
    explicit key_builder(std::string_view purpose) {
        add(version);
        add(purpose);
        add(u32{0x01020304}); // Outputs are in the host's byte order.
    }

    template <class Plain>
    requires std::has_unique_object_representations_v<Plain>
    void add(const Plain& field) { add_bytes(&field, sizeof field); }

    void add(std::string_view text) {
        add(static_cast<u32>(text.size()));
        add_bytes(text.data(), text.size());
    }

    void add(std::span<const spec_value> specs) {
        add(static_cast<u32>(specs.size()));
        for (const spec_value& each : specs) {
            const bool has_text = !each.constant.name.empty() || !each.value.text.empty();
            add(u64{each.constant.id} << 32 | static_cast<u32>(each.value.kind) << 1 | has_text);
            add(each.value.bits);
            if (!has_text) continue;
            add(each.constant.name);
            add(each.value.text);
        }
    }

    void add(const options& settings) {
        // Names every field, so that a new one cannot be forgotten here.
        const auto& [strip, entry, specs, freeze] = static_cast<const read_options&>(settings);
        static_assert(sizeof(options) == sizeof(all_options));
        add(static_cast<u32>(strip) | static_cast<u32>(freeze) << 1 | static_cast<u32>(settings.strip_unused) << 2);
        add(settings.level);
        add(settings.floats);
        add(entry);
        add(specs);
        add(settings.passes.names());
    }

    digest finish() const { return digest_of({buffer_, size_}); }

private:
    struct all_options : read_options {
        opt_level level;
        float_policy floats;
        bool strip_unused;
        pass_list passes;
    };

    SHADERKIT_ALWAYS_INLINE void add_bytes(const void* bytes, std::size_t count) {
        if (count > sizeof buffer_ - size_) return add_beyond_buffer(bytes, count);
        std::copy_n(static_cast<const std::byte*>(bytes), count, buffer_ + size_);
        size_ += count;
    }

    /// The hashes of both take the place of the buffer and the new bytes.
    SHADERKIT_NOINLINE void add_beyond_buffer(const void* bytes, std::size_t count) {
        const digest both[] = {finish(), digest_of({static_cast<const std::byte*>(bytes), count})};
        std::memcpy(buffer_, both, size_ = sizeof both);
    }

    std::size_t size_ = 0;
    std::byte buffer_[2048];
};

} // namespace shaderkit
