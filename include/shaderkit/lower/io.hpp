#pragma once

#include <shaderkit/lower/assign_locations.hpp>

namespace shaderkit {

/// Derive from it and replace what differs.
struct default_io {
    static constexpr std::string_view name = "lower-io";
    static constexpr bool inputs = true, outputs = true, uniforms = true;
    /// Accesses 64-bit lanes as pairs of 32-bit words, low word first.
    static constexpr bool split_64bit = false;
};

struct split_64bit_io : default_io {
    static constexpr std::string_view name = "lower-io-split-64bit";
    static constexpr bool split_64bit = true;
};

namespace lowering {

struct io_place {
    type_id type;
    value variable;
    spv::storage_class storage;
    io_kind kind;
    qualifiers said;
    offset_sum offset;
    value vertex{};
    /// The last vector on the way. Where one of its lanes is picked, `type` is the lane's.
    type_id vector{};
    part_index lane{};
    /// What an interpolateAt asks for.
    op barycentric = op::nop;
    value barycentric_operand{};
};

class io_lowering : public access_rewriter<io_lowering, io_place> {
public:
    static constexpr op_set matches{op::load,
                                    op::store,
                                    op::copy_memory,
                                    op::interpolate_at_centroid,
                                    op::interpolate_at_sample,
                                    op::interpolate_at_offset};

    struct choices {
        bool inputs, outputs, uniforms, split_64bit;
    };

    io_lowering(const ir_module& module, choices chosen) : access_rewriter(module), chosen_(chosen), layouts_(module) {}

    /// A quick test, which spares some functions the sweep.
    static bool applies(const ir_module& module, const inst_list& body, const inst_view& access) {
        return has_root(module, body, access, [&](const inst& root) {
            const spv::storage_class storage = module.info(root.type).storage();
            return (storage == spv::storage_class::input || storage == spv::storage_class::output ||
                    storage == spv::storage_class::uniform_constant) &&
                   placement_of(module, root);
        });
    }

    value rewrite(builder& b, const inst_view& inst) {
        if (!applies_to(b.code, inst)) return {};
        if (accessed_pointers(inst.code)) return rewrite_access(b, inst);
        io_place place = locate(b, inst, 0);
        place.barycentric = inst.code == op::interpolate_at_centroid ? op::barycentric_centroid
                            : inst.code == op::interpolate_at_sample ? op::barycentric_at_sample
                                                                     : op::barycentric_at_offset;
        if (inst.count() > 1) place.barycentric_operand = inst.arg(1);
        return load(b, place);
    }

private:
    friend access_rewriter;

    /// Lanes that one instruction can reach: those of one slot.
    struct piece {
        u32 first_lane, lanes, base, component;
    };

    bool applies_to(const inst_list& body, const inst_view& inst) const { return takes_either(body, inst); }

    bool owns(const inst_list&, value root) const {
        if (!root.is_global() || ir.global(root).code != op::variable) return false;
        const spv::storage_class storage = ir.info(ir.global(root).type).storage();
        const bool wanted = storage == spv::storage_class::input ? chosen_.inputs
                            : storage == spv::storage_class::output
                                ? chosen_.outputs
                                : storage == spv::storage_class::uniform_constant && chosen_.uniforms;
        return wanted && placement_of(ir, ir.global(root));
    }

    io_place open(builder& b, value root) const {
        const inst& variable = ir.global(root);
        const placement placed = placement_of(ir, variable);
        const type_info& pointer = ir.info(variable.type);
        b.ambient.flags |= variable.flags & inst_flags::relaxed;
        return {pointer.element,   root, pointer.storage(), placed.kind, qualifiers::of(ir, variable),
                {{}, placed.start}};
    }

    void step(builder& b, io_place& at, part_index index) const {
        const layout_table& layouts = layouts_[at.storage];
        if (at.kind == io_kind::per_vertex && !at.vertex) {
            at.vertex = index_as(b, word_type(b.ir), as_value(b, index));
        } else if (ir.info(at.type).kind == type_kind::structure) {
            const qualifiers& member = layouts.member(at.type, index.constant);
            at.offset.constant += member.offset;
            at.said.present |= member.present;
            at.said.component += member.component;
        } else if (ir.info(at.type).lanes) {
            at.vector = at.type;
            at.lane = index;
        } else {
            at.offset.add(b, word_type(b.ir), index, layouts[at.type].stride);
        }
    }

    static void qualify(io_place&, const access_operands&) {}

    /// The piece that starts at a lane of `vector`, and has at most `lanes`.
    piece piece_at(const io_place& at, type_id vector, u32 lane, u32 lanes) const {
        const u32 per_lane = components_per_lane(ir.info(vector));
        piece found{lane, lanes, static_cast<u32>(at.offset.constant), at.said.component + lane * per_lane};
        const u32 second_slot = layouts_[at.storage][vector].stride;
        if (second_slot && found.component >= 4) {
            found.base += second_slot;
            found.component -= 4;
        }
        if (per_lane == 2 && chosen_.split_64bit) found.lanes = (std::min)(lanes, (5 - found.component % 4) / 2);
        return found;
    }

    bool splits(type_id type) const { return chosen_.split_64bit && ir.info(type).width == 64; }

    value emit_access(builder& b, op code, type_id type, const io_place& at, const piece& where,
                      std::initializer_list<value> rest) const {
        value args[7] = {at.variable, value::immediate(where.base), value::immediate(where.component),
                         at.offset.dynamic ? at.offset.dynamic : b.ir.uint_constant(0), at.vertex};
        const value* const end = std::copy(rest.begin(), rest.end(), args + (at.vertex ? 5 : 4));
        return b.emit(code, type, operand_list(args, end));
    }

    value load_piece(builder& b, const io_place& from, type_id type, const piece& where) const {
        op code = from.vertex ? op::load_per_vertex_input : op::load_input;
        if (from.storage == spv::storage_class::output)
            code = from.vertex ? op::load_per_vertex_output : op::load_output;
        if (from.storage == spv::storage_class::uniform_constant) code = op::load_uniform;
        const type_info leaf = ir.info(from.type);
        if (from.kind != io_kind::interpolated || from.said.has(spv::decoration::flat) ||
            leaf.scalar != scalar_kind::real || leaf.width == 64)
            return emit_access(b, code, type, from, where, {});
        const value args[] = {enum_operand(interpolation_of(from.said)), from.barycentric_operand};
        const value barycentric =
            b.emit({from.barycentric == op::nop ? default_barycentric(from.said) : from.barycentric,
                    b.ir.vector_type(b.ir.scalar_type(scalar_kind::real), 2),
                    operand_list(args, args[1] ? 2 : 1),
                    {{}, 0, b.ambient.location}});
        return emit_access(b, op::load_interpolated_input, type, from, where, {barycentric});
    }

    value load_lanes(builder& b, const io_place& from, type_id vector, u32 first, type_id type) const {
        const u32 count = ir.info(type).lanes;
        if (!splits(type)) return load_piece(b, from, type, piece_at(from, vector, first, count));
        piece current{first, 0, 0, 0};
        value words;
        return from_lanes(b, type, [&](u32 lane) {
            if (first + lane == current.first_lane + current.lanes) {
                current = piece_at(from, vector, first + lane, count - lane);
                words = load_piece(b, from, word_type(b.ir, 2 * current.lanes), current);
            }
            const u32 low = 2 * (first + lane - current.first_lane);
            const auto word = [&](u32 half) { return b.extract(words, low + half); };
            return b.bitcast(ir.lane_type(type), current.lanes == 1 ? words : from_lanes(b, word_type(b.ir, 2), word));
        });
    }

    value load_leaf(builder& b, const io_place& from) const {
        if (!from.lane.dynamic)
            return load_lanes(b, from, from.vector ? from.vector : from.type, from.lane.constant, from.type);
        const value whole = load_lanes(b, from, from.vector, 0, from.vector);
        const type_info lane = ir.info(from.type);
        if (!lane.is(type_flags::storage_only))
            return b.emit(op::extract_dynamic, from.type, {whole, from.lane.dynamic});
        const value wide = resized(b, whole, 32);
        return resized(b, b.emit(op::extract_dynamic, b.shape_of(wide).element, {wide, from.lane.dynamic}), lane.width);
    }

    void store_lanes(builder& b, const io_place& to, type_id vector, u32 first, value stored) const {
        const op code = to.vertex ? op::store_per_vertex_output : op::store_output;
        const u32 count = b.shape_of(stored).lanes;
        for (u32 done = 0; done < count;) {
            const piece where = piece_at(to, vector, first + done, count - done);
            value written = stored;
            if (splits(vector)) {
                const type_id pair_type = word_type(b.ir, 2);
                value pair;
                written = from_lanes(b, word_type(b.ir, 2 * where.lanes), [&](u32 word) {
                    if (word % 2 == 0) pair = b.bitcast(pair_type, take_lane(b, stored, done + word / 2));
                    return b.extract(pair, word % 2);
                });
            }
            emit_access(b, code, {}, to, where, {written, value::immediate((1u << b.shape_of(written).lanes) - 1)});
            done += where.lanes;
        }
    }

    void store_leaf(builder& b, const io_place& to, value stored) const {
        if (to.storage != spv::storage_class::output)
            ir.home().fail(error_code::invalid_input, "an input or a uniform is written");
        if (!to.lane.dynamic) return store_lanes(b, to, to.vector ? to.vector : to.type, to.lane.constant, stored);
        // Other invocations may be writing the other lanes, so those must not be read and written back.
        for (u32 lane = 0; lane < ir.info(to.vector).lanes; ++lane) {
            b.begin_if(b.ieq(to.lane.dynamic, b.splat(b.type_of(to.lane.dynamic), lane)));
            store_lanes(b, to, to.vector, lane, stored);
            b.end();
        }
    }

    choices chosen_;
    io_layouts layouts_;
};

} // namespace lowering

/// Turns accesses to the variables that `assign_locations` placed into `load_input`, `store_output` and their kin.
template <class Options = default_io>
struct lower_io : lowering::io_lowering {
    static constexpr std::string_view name = Options::name;

    explicit lower_io(const ir_module& module)
        : io_lowering(module, {Options::inputs, Options::outputs, Options::uniforms, Options::split_64bit}) {}

    /// No placed variable is accessed through a pointer into it.
    static bool holds(const ir_module& module) {
        return module.home().with_scratch([&] { return !lower_io(module).has_work(matches); });
    }
};

} // namespace shaderkit
