// Each kind of malformed input is refused with its cause and its place.
#include "module_sketch.hpp"

namespace shaderkit::test {
namespace {

words smallest_module() {
    module_sketch m;
    m.begin_main();
    m.end_function();
    return m.code;
}

words with_word(std::size_t offset, word changed) {
    words code = smallest_module();
    code[offset] = changed;
    return code;
}

TEST_CASE("the module that the other tests damage is sound") { check_accepted(smallest_module()); }

TEST_CASE("empty input") { check_refused({}, {}, "not SPIR-V: the input is empty"); }
TEST_CASE("DXBC") { check_refused(with_word(0, 0x43425844), 0, "not SPIR-V"); }
TEST_CASE("half a header") { check_refused(words{0x07230203, 0x10000}, {}, "the header is incomplete"); }
TEST_CASE("a future version") { check_refused(with_word(1, 0x10700), 1, "version 1.7", error_code::unsupported); }
TEST_CASE("a word count of zero") { check_refused(with_word(5, op_capability), 5, "word count is too small"); }
TEST_CASE("a word count past the end") { check_refused(with_word(5, 0xFFFF0000 | op_capability), 5, "past the end"); }
TEST_CASE("an unknown opcode") { check_refused(with_word(5, 0x2FFFE), 5, "opcode 65534", error_code::unsupported); }
TEST_CASE("an OpenCL kernel") { check_refused(with_word(6, 6), 5, "OpenCL", error_code::unsupported); }
TEST_CASE("an entry point that is a type") { check_refused(with_word(12, int_t), 10, "is not a function"); }

TEST_CASE("id zero") { check_global_refused({}, op_type_bool, {0}, "id %0 is outside"); }
TEST_CASE("an id past the bound") { check_global_refused({}, op_type_bool, {900}, "id %900 is outside"); }
TEST_CASE("an id defined twice") { check_global_refused({}, op_constant, {int_t, one, 2}, "is defined twice"); }
TEST_CASE("an unterminated string") { check_global_refused({}, op_string, {a, 0x61616161}, "no terminator"); }
TEST_CASE("a surplus operand") { check_global_refused({}, op_type_bool, {a, 1}, "too many operands"); }
TEST_CASE("a 24-bit integer") { check_global_refused({}, op_type_int, {a, 24, 0}, "width"); }
TEST_CASE("a vector of vectors") { check_global_refused({}, op_type_vector, {a, vec4_t, 2}, "scalars"); }
TEST_CASE("an empty array") { check_global_refused({}, op_type_array, {a, int_t, zero}, "length"); }
TEST_CASE("a struct that holds itself") { check_global_refused({}, op_type_struct, {a, a}, "not defined before"); }
TEST_CASE("a constant as a type") { check_global_refused({}, op_constant, {one, a, 0}, "is not a type"); }
TEST_CASE("an overlong constant") { check_global_refused({}, op_constant, {int_t, a, 0, 0}, "wrong size"); }
TEST_CASE("a short vector") { check_global_refused({}, op_constant_composite, {vec4_t, a, half}, "number of parts"); }
TEST_CASE("code among globals") { check_global_refused({}, op_load, {int_t, a, sink}, "outside a function"); }

TEST_CASE("a type among code") { check_code_refused({}, op_type_bool, {a}, "inside a function"); }
TEST_CASE("a value that uses itself") { check_code_refused({}, op_i_add, {int_t, a, a, one}, "not defined before"); }
TEST_CASE("a float in an integer sum") { check_code_refused({}, op_i_add, {int_t, a, half, one}, "operand's type"); }
TEST_CASE("a dot product of scalars") { check_code_refused({}, op_dot, {real_t, a, half, half}, "not a vector"); }
TEST_CASE("a void phi") { check_code_refused({}, op_phi, {void_t, a}, "cannot hold a value"); }
TEST_CASE("a load from a number") { check_code_refused({}, op_load, {int_t, a, one}, "do not match"); }
TEST_CASE("a store of another type") { check_code_refused({}, op_store, {sink, half}, "stored value"); }
TEST_CASE("an index into a scalar") { check_code_refused({}, op_composite_extract, {int_t, a, one, 0}, "indices"); }
TEST_CASE("a call of a number") { check_code_refused({}, op_function_call, {void_t, a, one}, "not a function"); }
TEST_CASE("recursion") { check_code_refused({}, op_function_call, {void_t, a, main_fn}, "recursive"); }
TEST_CASE("a block without a terminator") { check_code_refused({}, op_label, {a}, "no terminator"); }

TEST_CASE("a variable of a storage class that has none") {
    constexpr auto storage = static_cast<word>(storage_class::physical_storage_buffer);
    module_sketch m;
    m.add(op_type_pointer, {a, storage, int_t});
    check_global_refused(m, op_variable, {a, b, storage}, "no variable can have its storage class");
}

TEST_CASE("a decoration without its operand") {
    check_global_refused({}, op_decorate, {a, static_cast<word>(decoration::location)}, "lacks its operand");
}

TEST_CASE("a workgroup size of two numbers") {
    check_global_refused({}, op_execution_mode, {main_fn, static_cast<word>(execution_mode::local_size), 1, 1},
                         "lacks an operand");
}

TEST_CASE("instructions that back ends take apart") {
    module_sketch m;
    m.add(op_type_image, {a, real_t, 1, 0, 0, 0, 1, 0});
    m.add(op_undef, {a, b});
    check_global_refused(m, op_type_image, {c, vec4_t, 1, 0, 0, 0, 1, 0}, "not a number");
    check_global_refused(m, op_type_image, {c, real_t, 9, 0, 0, 0, 1, 0}, "is unknown");
    check_global_refused(m, op_type_sampled_image, {c, int_t}, "holds no image");
    check_code_refused(m, op_image_fetch, {vec4_t, c, b, one}, "do not suit");
    check_code_refused(m, op_image_query_size, {int_t, c, one}, "do not suit");
    check_code_refused(m, op_atomic_i_add, {int_t, c, one, one, zero, one}, "do not suit");
    check_code_refused(m, op_group_non_uniform_ballot, {int_t, c, one, yes}, "do not suit");
    check_code_refused(m, op_i_add_carry, {int_t, c, one, one}, "do not suit");
    check_code_refused(m, op_array_length, {int_t, c, sink, 0}, "do not suit");
}

TEST_CASE("a logical copy between structs that differ") {
    module_sketch m;
    m.add(op_type_struct, {a, int_t, real_t});
    m.add(op_type_struct, {b, real_t, int_t});
    m.add(op_constant_null, {a, c});
    check_code_refused(m, op_copy_logical, {b, d, c}, "do not match");
}

TEST_CASE("an extended instruction without operands") {
    constexpr word frexp_struct = 52;
    module_sketch m;
    m.add(op_ext_inst_import, {a, 0x4C534C47, 0x6474732E, 0x3035342E, 0}); // "GLSL.std.450"
    m.add(op_type_struct, {b, real_t, int_t});
    check_code_refused(m, op_ext_inst, {b, c, a, frexp_struct}, "do not suit");
}

TEST_CASE("a use of a call that returns nothing") {
    module_sketch m;
    m.begin_function(a, b);
    m.end_function();
    m.begin_main();
    const word nothing = m.value(op_function_call, void_t, {a});
    const std::size_t use = m.add(op_ptr_access_chain, {int_pointer_t, c, nothing, one});
    m.end_function();
    check_refused(m.code, use, "is not a value");
}

TEST_CASE("a function that never ends") {
    module_sketch m;
    m.begin_main();
    const std::size_t last = m.add(op_return);
    check_refused(m.code, last, "the module ends inside a function");
}

TEST_CASE("recursion through another function") {
    module_sketch m;
    m.begin_main();
    m.value(op_function_call, void_t, {a});
    m.end_function();
    m.begin_function(a, b);
    m.value(op_function_call, void_t, {main_fn});
    m.end_function();
    check_refused(m.code, {}, "recursive");
}

TEST_CASE("malformed control flow") {
    module_sketch m;
    m.begin_main();
    const auto check_at = [&](std::size_t offset, const char* cause) {
        m.end_function();
        check_refused(m.code, offset, cause);
    };
    SUBCASE("a branch to a number") {
        const std::size_t branch = m.add(op_branch, {one});
        m.add(op_label, {a});
        check_at(branch, "is not a block of this function");
    }
    SUBCASE("a back edge without a loop") {
        m.add(op_branch, {a});
        m.add(op_label, {a});
        const std::size_t branch = m.add(op_branch_conditional, {yes, a, b});
        m.add(op_label, {b});
        check_at(branch, "not structured");
    }
    SUBCASE("an integer as a condition") {
        m.add(op_selection_merge, {a, 0});
        const std::size_t branch = m.add(op_branch_conditional, {one, a, a});
        m.add(op_label, {a});
        check_at(branch, "not a boolean");
    }
    SUBCASE("a phi that lacks a predecessor") {
        m.add(op_selection_merge, {b, 0});
        m.add(op_branch_conditional, {yes, a, b});
        m.add(op_label, {a});
        m.add(op_branch, {b});
        m.add(op_label, {b});
        check_at(m.add(op_phi, {int_t, c, one, a}), "no value for one of its predecessors");
    }
    SUBCASE("a use that its definition does not dominate") {
        const std::size_t function = m.code.size() - 7;
        m.add(op_selection_merge, {b, 0});
        m.add(op_branch_conditional, {yes, a, b});
        m.add(op_label, {a});
        m.add(op_load, {int_t, c, sink});
        m.add(op_branch, {b});
        m.add(op_label, {b});
        m.add(op_store, {sink, c});
        check_at(function, "does not dominate");
    }
    SUBCASE("a case value that appears twice") {
        m.add(op_selection_merge, {a, 0});
        const std::size_t branch = m.add(op_switch, {one, a, 7, b, 7, b});
        m.add(op_label, {b});
        m.add(op_branch, {a});
        m.add(op_label, {a});
        check_at(branch, "appears twice");
    }
    SUBCASE("an operand on OpUnreachable") {
        const std::size_t terminator = m.add(op_unreachable, {one});
        m.add(op_label, {a});
        check_at(terminator, "too many operands");
    }
    SUBCASE("a type as a count of mesh tasks") {
        const std::size_t terminator = m.add(op_emit_mesh_tasks_ext, {int_t, one, one});
        m.add(op_label, {a});
        check_at(terminator, "not a value");
    }
    SUBCASE("a result from a void function") {
        const std::size_t result = m.add(op_return_value, {one});
        m.add(op_label, {a});
        check_at(result, "return type");
    }
}

} // namespace
} // namespace shaderkit::test
