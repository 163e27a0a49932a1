#pragma once

// The globals that a random program plays among.

#include "dice.hpp"

#include <shaderkit/ir/module.hpp>

namespace shaderkit::test {

inline constexpr u32 most_invocations = 4;
/// Each invocation has a record and a log of its own, so that none races with another.
inline constexpr u32 record_words = 20, hashed_log_words = 48, log_words = 64;

struct scenery {
    scenery(ir_module& target, dice& rolls);

    /// The last step, since it lists the variables.
    void add_entry_point(value main);

    ir_module& ir;
    dice& roll;
    bool is_fragment, has_subgroups, has_odd_widths;
    u32 invocations;
    type_id boolean, uint, sint, real;
    /// The types of variables and parameters. Few, so that values find uses.
    std::vector<type_id> palette;
    std::vector<value> privates, inputs, outputs, spec_constants;
    /// Two views of one buffer, with their fields at different offsets.
    value records[2];
    value log, invocation_index, exchange;

    type_id random_scalar();
    type_id matrix_type(type_id column, u32 columns);
    value constant(type_id type);

private:
    void add_directives();
    void choose_palette();
    void add_buffers();
    void add_stage_variables();
    void add_spec_constants();
    u64 scalar_bits(const type_info& type);
    inst_extras decorated(std::initializer_list<std::vector<u32>> decorations, spv::opcode kind = spv::op_decorate,
                          inst_extras earlier = {});
    type_id strided_array(type_id element, u32 length, u32 stride);
    value add_buffer(type_id element, u32 stride, u32 binding);
    value add_variable(spv::storage_class storage, type_id type, inst_extras extras = {}, value initial = {});

    std::vector<value> interface_;
};

} // namespace shaderkit::test
