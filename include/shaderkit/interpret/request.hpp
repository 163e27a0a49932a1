#pragma once

// What goes into a run of the interpreter, and what comes out.

#include <shaderkit/generated/spirv_enums.hpp>
#include <shaderkit/support/containers.hpp>

#include <array>
#include <map>
#include <vector>

namespace shaderkit {

/// Little-endian memory in which each byte may be undefined.
struct tracked_bytes {
    std::vector<u8> bytes;
    std::vector<bool> defined;

    tracked_bytes() = default;
    /// All undefined.
    explicit tracked_bytes(std::size_t count) : bytes(count), defined(count) {}

    static tracked_bytes from_words(std::span<const u32> words) {
        tracked_bytes made(words.size() * 4);
        for (std::size_t i = 0; i < words.size(); ++i) made.write(i * 4, 4, words[i]);
        return made;
    }

    std::size_t size() const { return bytes.size(); }

    /// Up to eight bytes, which must be in range. None if any of them is undefined.
    std::optional<u64> read(std::size_t offset, u32 count) const {
        u64 bits = 0;
        for (u32 i = 0; i < count; ++i) {
            if (!defined[offset + i]) return {};
            bits |= u64{bytes[offset + i]} << 8 * i;
        }
        return bits;
    }

    void write(std::size_t offset, u32 count, std::optional<u64> bits) {
        for (u32 i = 0; i < count; ++i) {
            bytes[offset + i] = static_cast<u8>(bits.value_or(0) >> 8 * i);
            defined[offset + i] = bits.has_value();
        }
    }

    /// Copies as much as both sides have room for.
    void copy(std::size_t offset, const tracked_bytes& from, std::size_t from_offset, std::size_t count) {
        for (std::size_t i = 0; i < count && offset + i < size() && from_offset + i < from.size(); ++i)
            write(offset + i, 1, from.read(from_offset + i, 1));
    }
};

/// A stage input or output. Its scalars are packed without gaps; a boolean takes four bytes.
struct interface_slot {
    bool is_built_in = false;
    u32 number = 0; ///< The location, or the built-in.
    u32 component = 0;
    u32 index = 0; ///< For dual-source blending.

    static interface_slot location(u32 number) { return {false, number}; }
    static interface_slot built_in(spv::built_in which) { return {true, static_cast<u32>(which)}; }
    auto operator<=>(const interface_slot&) const = default; // NOLINT(modernize-use-nullptr): it misreads `< 0`
};

struct buffer_binding {
    u32 set = 0;
    u32 binding = 0;
    u32 buffer = 0;  ///< In `run_request::buffers`. Bindings that name the same one alias.
    u32 element = 0; ///< Of a descriptor array.
};

/// What to put in a push constant or a buffer so that the shader can address `run_request::buffers[buffer]`.
constexpr u64 buffer_address(u32 buffer) { return (u64{buffer} + 1) << 32; }
/// The same for a module whose buffer addresses were lowered to 32 bits. The buffer must be below 1 MiB.
constexpr u32 buffer_address32(u32 buffer) { return (buffer + 1) << 20; }

struct run_request {
    /// Empty takes the first entry point.
    std::string entry;
    /// The bits of specialisation constants, by id.
    std::map<u32, u64> specs;
    std::vector<tracked_bytes> buffers;
    std::vector<buffer_binding> bindings;
    tracked_bytes push_constants;
    /// Those left out are undefined, except for the built-ins that say where an invocation is.
    std::map<interface_slot, tracked_bytes> inputs;
    /// For compute shaders. Any other stage runs one invocation.
    std::array<u32, 3> workgroups{1, 1, 1};
    /// A power of two up to 128.
    u32 subgroup_size = 32;
    /// Instructions, over all invocations.
    u64 step_limit = 100'000'000;
    /// Bytes of variables and values, for one workgroup.
    u64 memory_limit = u64{1} << 30;
};

struct run_outcome {
    std::vector<tracked_bytes> buffers;
    /// Empty if the invocation was discarded.
    std::map<interface_slot, tracked_bytes> outputs;
    bool discarded = false;
    u64 steps = 0;
};

/// The first place where `actual` lacks something that `expected` defines; none if it can stand in for it.
inline std::optional<std::string> find_difference(const run_outcome& expected, const run_outcome& actual) {
    const auto differs = [](const tracked_bytes& wanted, const tracked_bytes& got) -> std::optional<std::string> {
        for (std::size_t at = 0; at < wanted.size(); ++at) {
            const bool has_byte = at < got.size() && got.defined[at];
            if (wanted.defined[at] && (!has_byte || got.bytes[at] != wanted.bytes[at]))
                return ", byte " + std::to_string(at) + ": expected " + std::to_string(wanted.bytes[at]) + ", got " +
                       (has_byte ? std::to_string(got.bytes[at]) : "an undefined value");
        }
        return {};
    };
    const tracked_bytes nothing;
    if (expected.discarded != actual.discarded) return "only one of the two runs discards its invocation";
    for (std::size_t i = 0; i < expected.buffers.size(); ++i)
        if (const auto where = differs(expected.buffers[i], i < actual.buffers.size() ? actual.buffers[i] : nothing))
            return "buffer " + std::to_string(i) + *where;
    for (const auto& [slot, wanted] : expected.outputs) {
        const auto got = actual.outputs.find(slot);
        if (const auto where = differs(wanted, got == actual.outputs.end() ? nothing : got->second))
            return (slot.is_built_in ? "built-in output " : "output location ") + std::to_string(slot.number) + *where;
    }
    return {};
}

} // namespace shaderkit
