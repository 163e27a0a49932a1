// Every interface of the library, as a list that tests and benchmarks can go through.
#pragma once

#include "dimensions.hpp"

#include <shaderkit/prepared.hpp>

#include <array>
#include <functional>

namespace shaderkit::test {

/// A module in each form that some job takes.
class subject {
public:
    /// Linking takes `producer` as well, if there is one.
    explicit subject(words tested, words before = {}) : module(std::move(tested)), producer(std::move(before)) {}
    subject(const dimension& grown, std::uint32_t size)
        : subject(grown.module(size), grown.module(size, spv::execution_model::vertex)) {}

    words module, producer;

    // Made on first use.
    const result<std::string>& text() const;
    const result<prepared_shader>& prepared() const;

private:
    mutable std::optional<result<std::string>> text_;
    mutable std::optional<result<prepared_shader>> prepared_;
};

/// It needs no heap, so that tests can count and deny every allocation.
struct job_outcome {
    std::optional<error_code> failure;
    std::array<char, 200> cause{};
    std::size_t output_bytes = 0;
    /// Tells one output from another.
    std::size_t fingerprint = 0;

    /// "accepted", or the error's message.
    std::string message() const { return failure ? cause.data() : "accepted"; }
    bool operator==(const job_outcome&) const = default;
};

struct job {
    std::string_view name;
    /// A prepared shader lives in memory from `source`.
    job_outcome (*run)(workspace& scratch, const subject& input, allocator source);
};

std::span<const job> jobs();

/// Runs `work` on a new thread, and returns how much of the thread's stack it touched.
std::size_t stack_bytes_used(const std::function<void()>& work);

} // namespace shaderkit::test
