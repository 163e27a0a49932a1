#pragma once

#include "scenery.hpp"

#include <shaderkit/ir/builder.hpp>

namespace shaderkit::test {

/// Memory that the code may use: `root`, and from there `path`.
struct place {
    value root;
    std::vector<value> path;
    type_id type;
    bool writable = true;
    /// Whatever is stored here can be seen from outside.
    bool external = false;
};

struct typed_slot {
    slot held;
    type_id type;
};

/// What the sequence being built can use. Everything in it is defined.
struct scope {
    std::vector<value> values;
    std::vector<typed_slot> slots;
    std::vector<place> places;
};

/// Builds random values that are always defined.
class expressions {
public:
    expressions(scenery& globals, builder& output, bool precise)
        : world(globals), ir(globals.ir), roll(globals.roll), build(output), precise_(precise) {}

    scenery& world;
    ir_module& ir;
    dice& roll;
    builder& build;
    scope visible;

    value make(type_id type, u32 depth);
    /// A float operation that is undefined for some operands.
    value partial(type_id type);
    /// A few integer operations with small constants, of which much can be known.
    value bounded(type_id type, u32 steps);
    /// A comparison of an integer with a small constant.
    value compared_with_constant(value number);
    /// A `u32` below `count`.
    value index_below(u32 count);
    /// Something in `whole` that has the type, or the whole itself.
    value pointer_into(const place& whole, type_id wanted);
    type_id random_part_type(type_id whole);
    /// With every NaN replaced, since its payload may change.
    value without_nans(value from);
    /// A `u32` that depends on all of `from`.
    value hash(value from);
    value operate(op code, type_id type, std::initializer_list<value> args);

private:
    value leaf(type_id type);
    value from_composite(type_id type, u32 depth);
    value composite(type_id type, u32 depth);
    value rearranged(type_id type, u32 depth);
    value lane_by_lane(type_id type, u32 depth);
    value from_rows(type_id type, u32 depth);
    value selected(type_id type, u32 depth);
    value boolean(type_id type, u32 depth);
    value integer(type_id type, u32 depth);
    value real(type_id type, u32 depth);
    value product(type_id type, u32 depth);
    value converted(type_id type, u32 depth);
    value from_table(op code, type_id type, u32 depth);
    value masked(type_id type, u64 mask, u32 depth);
    bool contains(type_id whole, type_id wanted) const;
    std::vector<u32> path_to(type_id whole, type_id wanted);
    type_id like(type_id shape, scalar_kind kind, u32 width = 0);

    bool precise_;
};

} // namespace shaderkit::test
