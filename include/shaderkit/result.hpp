#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <string>
#include <utility>

namespace shaderkit {

enum class error_code : std::uint8_t {
    invalid_input,  ///< Not SPIR-V, damaged, or against the specification.
    unsupported,    ///< Valid, but the named feature cannot be read or written.
    limit_exceeded, ///< Past one of the limits in limits.hpp.
    invalid_option, ///< An option names something that the module lacks.
    invalid_ir,     ///< A pass or hand-written IR broke a rule of the IR.
    out_of_memory,
};

class error {
public:
    error(error_code code, std::string message, std::optional<std::size_t> word_offset = {})
        : code_(code), word_offset_(word_offset), message_(std::move(message)) {}

    error_code code() const { return code_; }
    /// The cause and the place, ready to show.
    const std::string& message() const { return message_; }
    /// Where in the input the offending instruction starts, if one is to blame.
    std::optional<std::size_t> word_offset() const { return word_offset_; }

private:
    error_code code_;
    std::optional<std::size_t> word_offset_;
    std::string message_;
};

/// A value or the reason why there is none. Test it before reading either.
template <class T>
class [[nodiscard]] result {
public:
    result(T value) : value_(std::move(value)) {}
    result(shaderkit::error failure) : error_(std::move(failure)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() & { return *value_; }
    T&& operator*() && { return std::move(*value_); }
    const T& operator*() const& { return *value_; }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const shaderkit::error& error() const { return *error_; }

private:
    std::optional<T> value_;
    std::optional<shaderkit::error> error_;
};

template <>
class [[nodiscard]] result<void> {
public:
    result() = default;
    result(shaderkit::error failure) : error_(std::move(failure)) {}

    explicit operator bool() const { return !error_.has_value(); }
    const shaderkit::error& error() const { return *error_; }

private:
    std::optional<shaderkit::error> error_;
};

namespace detail {

/// Calls `make`, which returns a result that may need the heap. The standard containers can only report a full heap by
/// throwing, so a build without exceptions leaves that to the program's `operator new`.
template <class Make>
auto unless_heap_is_full(Make&& make) -> decltype(make()) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        return make();
    } catch (const std::bad_alloc&) {
        return error(error_code::out_of_memory, "no memory"); // Short enough to lie inside any library's string.
    }
#else
    return make();
#endif
}

} // namespace detail

} // namespace shaderkit
