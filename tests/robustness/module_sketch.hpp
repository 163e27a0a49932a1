// Writes modules word by word, since no assembler will write the malformed ones.
#pragma once

#include "module_files.hpp"

#include <shaderkit/generated/spirv_enums.hpp>
#include <shaderkit/shaderkit.hpp>

#include <doctest/doctest.h>

namespace shaderkit::test {

using namespace spv;
using word = std::uint32_t;

/// The ids that every sketch declares, and some left for the test.
enum sketch_id : word {
    main_fn = 1,
    void_t,
    main_t,
    bool_t,
    int_t,
    real_t,
    vec4_t,
    int_pointer_t,
    zero,
    one,
    half,
    yes,
    sink, ///< A Workgroup integer.
    entry,
    a,
    b,
    c,
    d,
    e,
    f,
    first_fresh_id
};

inline constexpr word function_storage = 7, private_storage = 6, workgroup_storage = 4;

/// A compute shader: `add` globals, `begin_main`, `add` code, `end_function`.
class module_sketch {
public:
    words code{0x07230203, 0x10300, 0, first_fresh_id, 0};

    module_sketch() {
        add(op_capability, {1});
        add(op_memory_model, {0, 1});
        add(op_entry_point, {5, main_fn, 0x6E69616D, 0}); // GLCompute "main"
        add(op_execution_mode, {main_fn, 17, 1, 1, 1});   // LocalSize
        add(op_type_void, {void_t});
        add(op_type_function, {main_t, void_t});
        add(op_type_bool, {bool_t});
        add(op_type_int, {int_t, 32, 1});
        add(op_type_float, {real_t, 32});
        add(op_type_vector, {vec4_t, real_t, 4});
        add(op_type_pointer, {int_pointer_t, workgroup_storage, int_t});
        add(op_constant, {int_t, zero, 0});
        add(op_constant, {int_t, one, 1});
        add(op_constant, {real_t, half, 0x3F000000});
        add(op_constant_true, {bool_t, yes});
        add(op_variable, {int_pointer_t, sink, workgroup_storage});
    }

    word fresh_id() { return code[3]++; }

    /// Returns the instruction's offset.
    std::size_t add(opcode operation, const words& operands = {}) {
        const std::size_t offset = code.size();
        code.push_back(static_cast<word>(operands.size() + 1) << 16 | operation);
        code.insert(code.end(), operands.begin(), operands.end());
        return offset;
    }

    /// Adds an instruction with a fresh result id, which it returns.
    word value(opcode operation, word type, words operands = {}) {
        operands.insert(operands.begin(), {type, fresh_id()});
        add(operation, operands);
        return operands[1];
    }

    word type(opcode operation, words operands) {
        operands.insert(operands.begin(), fresh_id());
        add(operation, operands);
        return operands[0];
    }

    void begin_function(word id, word label) {
        add(op_function, {void_t, id, 0, main_t});
        add(op_label, {label});
    }
    void begin_main() { begin_function(main_fn, entry); }
    void end_function() {
        add(op_return);
        add(op_function_end);
    }
};

/// "accepted", or the message.
template <class T>
std::string outcome_of(const result<T>& compiled) {
    return compiled ? "accepted" : compiled.error().message();
}

/// Calls `check` with the outcome of each way to compile.
template <class Check>
void compile_every_way(std::span<const word> input, Check check) {
    workspace scratch;
    options chosen;
    for (const opt_level level : {opt_level::none, opt_level::speed, opt_level::size}) {
        chosen.level = level;
        check(compile(scratch, input, chosen));
    }
    check(compile_to_ir(scratch, input));
}

inline void check_accepted(std::span<const word> input) {
    compile_every_way(input, [](const auto& compiled) { CHECK(outcome_of(compiled) == "accepted"); });
}

inline void check_refused(std::span<const word> input, std::optional<std::size_t> offset, const std::string& cause,
                          error_code code = error_code::invalid_input) {
    compile_every_way(input, [&](const auto& compiled) {
        const std::string outcome = outcome_of(compiled);
        REQUIRE_MESSAGE(outcome.find(cause) != std::string::npos, "no `", cause, "` in: ", outcome);
        CHECK(compiled.error().code() == code);
        CHECK(compiled.error().word_offset().value_or(SIZE_MAX) == offset.value_or(SIZE_MAX));
        if (offset >= 5u) CHECK(outcome.find("at word " + std::to_string(*offset) + ":") != std::string::npos);
    });
}

/// The instruction is the last global of an otherwise sound module.
inline void check_global_refused(module_sketch m, opcode operation, const words& operands, const std::string& cause,
                                 error_code code = error_code::invalid_input) {
    const std::size_t offset = m.add(operation, operands);
    m.begin_main();
    m.end_function();
    check_refused(m.code, offset, cause, code);
}

/// The instruction is all the code of an otherwise sound module.
inline void check_code_refused(module_sketch m, opcode operation, const words& operands, const std::string& cause) {
    m.begin_main();
    const std::size_t offset = m.add(operation, operands);
    m.end_function();
    check_refused(m.code, offset, cause);
}

} // namespace shaderkit::test
