#pragma once

// What the generated C++ needs. Include this, then the generated file, and call `cpp_runtime::run<shader>(job)`.
// It does not depend on shaderkit. Compile without floating-point contraction.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <vector>

namespace cpp_runtime {

struct binding {
    std::uint32_t set = 0, number = 0, element = 0;
    std::span<std::byte> bytes;
};

struct dispatch {
    std::vector<binding> buffers;
    std::span<std::byte> push_constants{};
    std::array<std::uint32_t, 3> workgroups{1, 1, 1};
};

/// The base of a generated shader. Accesses out of range read zero and write nothing.
struct invocation {
    using u32 = std::uint32_t;
    using u64 = std::uint64_t;
    using f32 = float;
    using f64 = double;
    using extent = std::array<u32, 3>;
    using memory = std::span<std::byte>;

    static constexpr u32 finished = ~u32{0}, subgroup_size = 32;
    template <class T>
    static constexpr u32 bits = 8 * sizeof(T);

    const dispatch* job = nullptr;
    memory shared, scratch;
    extent workgroup_id{}, local_id{}, global_id{};
    u32 local_index = 0;
    u32 position = 0;     ///< Where it waits, counted along the code.
    u32 subgroup_sum = 0; ///< Its own term when it stops, and the sum when it goes on.

    void wait_at(u32 point) { position = point; }

    u32 buffer_index(u32 set, u32 number, u32 element) const {
        const auto is_it = [&](const binding& each) {
            return each.set == set && each.number == number && each.element == element;
        };
        return static_cast<u32>(std::find_if(job->buffers.begin(), job->buffers.end(), is_it) - job->buffers.begin());
    }
    memory buffer(u32 index) const { return index < job->buffers.size() ? job->buffers[index].bytes : memory(); }

    template <class T>
    static T load(memory from, u32 offset) {
        T loaded{};
        if (u64{offset} + sizeof(T) <= from.size()) std::memcpy(&loaded, from.data() + offset, sizeof(T));
        return loaded;
    }
    template <class T>
    static void store(memory to, u32 offset, T stored) {
        if (u64{offset} + sizeof(T) <= to.size()) std::memcpy(to.data() + offset, &stored, sizeof(T));
    }

    // Where a shader gets an undefined value, C++ would have undefined behaviour. These give some value instead.

    template <class T>
    static std::make_signed_t<T> s(T number) {
        return static_cast<std::make_signed_t<T>>(number);
    }
    template <class T>
    static T quotient(T dividend, T divisor) {
        const bool overflows = std::is_signed_v<T> && divisor == T(-1) && dividend == std::numeric_limits<T>::min();
        return divisor == 0 || overflows ? dividend : dividend / divisor;
    }
    template <class T, class Real>
    static T whole(Real number) {
        const Real limit = std::ldexp(Real{1}, std::numeric_limits<T>::digits);
        return number < limit && number >= (std::is_signed_v<T> ? -limit : 0) ? static_cast<T>(number) : T();
    }
};

/// Resumes the invocations that are furthest behind, until all have finished.
template <class Shader>
void run_to_end(std::span<Shader> group) {
    for (;;) {
        std::uint32_t earliest = invocation::finished;
        for (const Shader& each : group) earliest = std::min(earliest, each.position);
        if (earliest == invocation::finished) return;
        for (std::size_t first = 0; first < group.size(); first += invocation::subgroup_size) {
            const auto subgroup =
                group.subspan(first, std::min<std::size_t>(invocation::subgroup_size, group.size() - first));
            std::uint32_t sum = 0;
            for (const Shader& each : subgroup) sum += each.position == earliest ? each.subgroup_sum : 0;
            for (Shader& each : subgroup) {
                if (each.position != earliest) continue;
                each.subgroup_sum = sum;
                each.resume();
            }
        }
    }
}

template <class Shader>
void run(const dispatch& job) {
    using u32 = std::uint32_t;
    const auto split = [](u32 index, const invocation::extent& size) {
        return invocation::extent{index % size[0], index / size[0] % size[1], index / size[0] / size[1]};
    };
    constexpr u32 count = Shader::size[0] * Shader::size[1] * Shader::size[2];
    std::vector<std::byte> shared(Shader::shared_bytes), scratch(std::size_t{count} * Shader::scratch_bytes);
    for (u32 workgroup = 0; workgroup < job.workgroups[0] * job.workgroups[1] * job.workgroups[2]; ++workgroup) {
        std::vector<Shader> group(count);
        for (u32 index = 0; index < count; ++index) {
            Shader& each = group[index];
            each.job = &job;
            each.shared = shared;
            each.scratch =
                std::span(scratch).subspan(std::size_t{index} * Shader::scratch_bytes, Shader::scratch_bytes);
            each.local_index = index;
            each.local_id = split(index, Shader::size);
            each.workgroup_id = split(workgroup, job.workgroups);
            for (u32 axis = 0; axis < 3; ++axis)
                each.global_id[axis] = each.workgroup_id[axis] * Shader::size[axis] + each.local_id[axis];
        }
        run_to_end(std::span(group));
    }
}

} // namespace cpp_runtime
