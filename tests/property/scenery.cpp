#include "scenery.hpp"

#include "random_program.hpp"

#include <shaderkit/ir/text/spelling.hpp>

#include <limits>

namespace shaderkit::test {

namespace {

using spv::decoration;
using spv::storage_class;

constexpr u32 spec_id = 5;

template <class Enum>
constexpr u32 word(Enum enumerant) {
    return static_cast<u32>(enumerant);
}

template <class Enum>
constexpr value number(Enum enumerant) {
    return value::immediate(word(enumerant));
}

double notable_float(dice& roll) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (roll.one_in(12)) return roll.pick({infinity, -infinity, 60000.0, 0x1p-20});
    if (roll.one_in(2)) return roll.pick({0.0, -0.0, 1.0, -1.0, 2.0, 0.5});
    return (static_cast<double>(roll.below(200)) - 80) / 10;
}

} // namespace

scenery::scenery(ir_module& target, dice& rolls) : ir(target), roll(rolls) {
    ir.version = roll.pick({0x10000u, 0x10300u, 0x10500u});
    is_fragment = roll.one_in(3);
    invocations = is_fragment || roll.one_in(2) ? 1 : most_invocations;
    has_subgroups = invocations > 1 && ir.version >= 0x10300;
    has_odd_widths = roll.one_in(3);
    add_directives();
    boolean = ir.bool_type();
    uint = ir.scalar_type(scalar_kind::uint);
    sint = ir.scalar_type(scalar_kind::sint);
    real = ir.scalar_type(scalar_kind::real);
    choose_palette();
    add_buffers();
    add_stage_variables();
    add_spec_constants();
    for (u32 count = roll.below(4); count > 0; --count) {
        const type_id type = roll.pick(palette);
        privates.push_back(add_variable(storage_class::private_, type, {}, roll.one_in(2) ? constant(type) : value()));
    }
}

void scenery::add_directives() {
    using enum spv::capability;
    const auto require = [&](std::initializer_list<spv::capability> capabilities) {
        for (const spv::capability each : capabilities)
            ir.add_global({op::capability, {}, std::array{number(each)}, {inst_flags::pinned}});
    };
    require({shader});
    if (has_odd_widths) require({int8, int16, int64, float16, float64});
    if (has_subgroups) require({group_non_uniform, group_non_uniform_arithmetic, group_non_uniform_ballot});
    constexpr u32 logical = 0, glsl450 = 1;
    ir.add_global({op::memory_model, {}, std::array{number(logical), number(glsl450)}, {inst_flags::pinned}});
}

type_id scenery::random_scalar() {
    if (!has_odd_widths || roll.one_in(2)) return roll.pick({uint, sint, real, boolean});
    const scalar_kind kind = roll.pick({scalar_kind::uint, scalar_kind::sint, scalar_kind::real});
    return ir.scalar_type(kind, kind == scalar_kind::real ? roll.pick({16u, 64u}) : roll.pick({8u, 16u, 64u}));
}

type_id scenery::matrix_type(type_id column, u32 columns) {
    return type_id(ir.intern(op::type_matrix, {}, {column.as_value(), value::immediate(columns)}));
}

void scenery::choose_palette() {
    palette = {uint, uint, real, random_scalar(), random_scalar()};
    for (u32 count = roll.between(1, 3); count > 0; --count) {
        const type_id scalar = roll.one_in(2) ? real : random_scalar();
        palette.push_back(ir.vector_type(scalar, roll.between(2, 4)));
    }
    if (roll.one_in(2)) {
        const type_id column = ir.vector_type(real, roll.between(2, 3));
        palette.push_back(matrix_type(column, roll.between(2, 3)));
    }
    for (u32 count = roll.below(4); count > 0; --count) {
        std::vector<value> args{roll.pick(palette).as_value()};
        const bool is_array = roll.one_in(2);
        if (is_array) args.push_back(ir.uint_constant(roll.between(1, 4)));
        for (u32 more = is_array ? 0 : roll.below(3); more > 0; --more) args.push_back(roll.pick(palette).as_value());
        const type_id made(is_array ? ir.intern(op::type_array, {}, args)
                                    : ir.add_global({op::type_struct, {}, args, {}}));
        if (ir.info(made).leaves <= 12) palette.push_back(made);
    }
}

u64 scenery::scalar_bits(const type_info& type) {
    if (type.scalar == scalar_kind::real) {
        const double chosen = notable_float(roll);
        return type.width == 16   ? text::double_to_half(chosen)
               : type.width == 32 ? std::bit_cast<u32>(static_cast<float>(chosen))
                                  : std::bit_cast<u64>(chosen);
    }
    const u64 sign = u64{1} << (type.width - 1);
    return roll.one_in(3) ? roll.pick({~u64{0}, sign, sign - 1, u64{255}, u64{16}, roll.bits()}) : roll.below(6);
}

value scenery::constant(type_id type) {
    const type_info shape = ir.info(type);
    if (shape.lanes == 1 || (shape.lanes && roll.one_in(3))) return ir.constant(type, scalar_bits(shape));
    if (roll.one_in(8)) return ir.null(type);
    std::vector<value> parts;
    for (u32 i = 0; i < shape.count; ++i) parts.push_back(constant(ir.part_type(type, i)));
    return ir.intern(op::constant_composite, type, parts);
}

inst_extras scenery::decorated(std::initializer_list<std::vector<u32>> decorations, spv::opcode kind,
                               inst_extras earlier) {
    for (const std::vector<u32>& words : decorations) earlier.notes = ir.add_note(kind, words, earlier.notes);
    earlier.flags |= inst_flags::decorated;
    return earlier;
}

value scenery::add_variable(storage_class storage, type_id type, inst_extras extras, value initial) {
    const value args[] = {number(storage), initial};
    const value added =
        ir.add_global({op::variable, ir.pointer_type(storage, type), {args, initial ? 2u : 1u}, extras});
    if (ir.version >= 0x10400 || storage == storage_class::input || storage == storage_class::output)
        interface_.push_back(added);
    return added;
}

type_id scenery::strided_array(type_id element, u32 length, u32 stride) {
    const value args[] = {element.as_value(), ir.uint_constant(length)};
    return type_id(ir.add_global({op::type_array, {}, args, decorated({{word(decoration::array_stride), stride}})}));
}

value scenery::add_buffer(type_id element, u32 stride, u32 binding) {
    const bool is_old = ir.version < 0x10300;
    const value items = strided_array(element, most_invocations, stride).as_value();
    const inst_extras layout = decorated({{0, word(decoration::offset), 0}}, spv::op_member_decorate,
                                         decorated({{word(is_old ? decoration::buffer_block : decoration::block)}}));
    const type_id block(ir.add_global({op::type_struct, {}, {&items, 1}, layout}));
    return add_variable(is_old ? storage_class::uniform : storage_class::storage_buffer, block,
                        decorated({{word(decoration::descriptor_set), 0}, {word(decoration::binding), binding}}));
}

void scenery::add_buffers() {
    const type_id matrix = matrix_type(ir.vector_type(real, 2), 2), words = strided_array(uint, 4, 4);
    for (u32 view = 0; view < 2; ++view) {
        // The matrix comes first, and every field takes 16 bytes.
        std::vector<value> fields{matrix.as_value()};
        inst_extras layout = decorated(
            {{0, word(view ? decoration::row_major : decoration::col_major)}, {0, word(decoration::matrix_stride), 8}},
            spv::op_member_decorate);
        for (u32 i = 0; i < record_words / 4; ++i) {
            const type_id field =
                roll.pick({words, uint, sint, real, ir.vector_type(uint, 2), ir.vector_type(real, 4)});
            if (i) fields.push_back((i == 1 ? words : field).as_value());
            layout = decorated({{i, word(decoration::offset), i * 16}}, spv::op_member_decorate, layout);
        }
        records[view] =
            add_buffer(type_id(ir.add_global({op::type_struct, {}, fields, layout})), record_words * 4, view);
    }
    log = add_buffer(strided_array(uint, log_words, 4), log_words * 4, 2);
    if (roll.one_in(2)) return;
    inst& unaliased = ir.globals[log.index()];
    unaliased.notes = decorated({{word(decoration::restrict_)}}, spv::op_decorate, unaliased.extras()).notes;
    unaliased.flags |= inst_flags::unaliased;
}

void scenery::add_stage_variables() {
    if (is_fragment) {
        for (u32 location = 0; location < 2; ++location) {
            const type_id scalar = location ? uint : real;
            const std::vector<u32> at{word(decoration::location), location};
            inputs.push_back(add_variable(storage_class::input, ir.vector_type(scalar, 4),
                                          decorated({at, {word(decoration::flat)}})));
            const type_id written = ir.vector_type(scalar, roll.between(1, 4));
            outputs.push_back(add_variable(storage_class::output, written, decorated({at})));
        }
    } else if (invocations > 1) {
        const std::vector<u32> built_in{word(decoration::built_in), word(spv::built_in::local_invocation_index)};
        invocation_index = add_variable(storage_class::input, uint, decorated({built_in}));
        inputs.push_back(invocation_index);
        const type_id cells(ir.intern(op::type_array, {}, {uint.as_value(), ir.uint_constant(invocations)}));
        exchange = add_variable(storage_class::workgroup, cells);
    }
}

void scenery::add_spec_constants() {
    if (!roll.one_in(4)) return;
    const value default_bits[] = {value::from_bits(1), value::from_bits(0)};
    const value given =
        ir.add_global({op::spec_constant, uint, default_bits, decorated({{word(decoration::spec_id), spec_id}})});
    const value sum[] = {value::immediate(spv::op_i_add), given, ir.uint_constant(2)};
    spec_constants = {given, ir.add_global({op::spec_constant_op, uint, sum, {}})};
}

void scenery::add_entry_point(value main) {
    constexpr u32 main_words[] = {0x6E69616D, 0};
    std::vector<value> args{number(is_fragment ? spv::execution_model::fragment : spv::execution_model::gl_compute),
                            main, ir.literal(main_words)};
    args.insert(args.end(), interface_.begin(), interface_.end());
    ir.add_global({op::entry_point, {}, args, {inst_flags::pinned}});
    if (is_fragment)
        args = {main, number(spv::execution_mode::origin_upper_left)};
    else
        args = {main, number(spv::execution_mode::local_size), number(invocations), number(1), number(1)};
    ir.add_global({op::execution_mode, {}, args, {inst_flags::pinned}});
}

run_request generate_request(u64 seed) {
    dice roll(~seed);
    const auto data = [&](u32 count) {
        std::vector<u32> words(count);
        for (u32& each : words)
            each = roll.pick({roll.below(8), roll.below(100), static_cast<u32>(roll.bits()), 0 - roll.below(4),
                              std::bit_cast<u32>(static_cast<float>(notable_float(roll))),
                              std::bit_cast<u32>(static_cast<float>(notable_float(roll)))});
        return tracked_bytes::from_words(words);
    };
    run_request request;
    request.buffers = {data(most_invocations * record_words), data(most_invocations * log_words)};
    request.bindings = {{0, 0, 0}, {0, 1, 0}, {0, 2, 1}};
    request.inputs = {{interface_slot::location(0), data(4)}, {interface_slot::location(1), data(4)}};
    request.specs = {{spec_id, roll.below(5)}};
    request.subgroup_size = roll.pick({2u, 4u});
    request.step_limit = 5'000'000;
    return request;
}

} // namespace shaderkit::test
