#pragma once

#include <shaderkit/lower/indirect_derefs.hpp>
#include <shaderkit/targets/hlsl/missing_arithmetic.hpp>
#include <shaderkit/targets/hlsl/plain_atomics.hpp>
#include <shaderkit/targets/text/core_forms.hpp>

namespace shaderkit::hlsl_text {

/// The repair that leaves only what the printer has words for. It also sees whatever it builds.
class missing_operations {
public:
    explicit missing_operations(shader& owner) : s_(owner), ir_(owner.ir), arithmetic_(owner) {
        for (const stage_port& port : s_.ports)
            if (port.is(spv::built_in::point_size)) point_sizes_[port.is_input] = port.variable;
    }

    void run() {
        // Many vertex shaders need nothing but this, which takes no sweep.
        for (u32 at = 0; point_sizes_[false] && at < s_.functions.size(); ++at) {
            inst_list& body = ir_.functions[s_.functions[at]].body;
            for (inst& each : body.insts)
                if (each.code == op::store && is_point_size(body, body.arg(each, 0)) &&
                    is_float_constant(ir_, body, body.arg(each, 1), 1))
                    each = {};
        }
        s_.repair(*this);
    }

    SHADERKIT_ALWAYS_INLINE bool matches(const inst_list& body, const inst& each) const {
        return candidates.contains(each.code) && applies(body, body.view(each));
    }

    value rewrite(builder& b, const inst_view& each) {
        b.intercept = {intercept, this};
        return b.emit(each);
    }

private:
    static constexpr op_set candidates = missing_arithmetic::candidates |
                                         op_set::between(op::atomic_load, op::control_barrier) |
                                         op_set{op::load,
                                                op::store,
                                                op::opaque,
                                                op::foreign,
                                                op::image_gather,
                                                op::image_dref_gather,
                                                op::image_sparse_gather,
                                                op::image_sparse_dref_gather,
                                                op::load_memory,
                                                op::load_volatile,
                                                op::store_memory,
                                                op::atomic_memory};

    static value intercept(void* state, builder& b, const inst_view& each) {
        missing_operations& self = *static_cast<missing_operations*>(state);
        return candidates.contains(each.code) && self.applies(b.code, each) ? self.replacement(b, each) : value();
    }

    bool applies(const inst_list& body, const inst_view& each) const {
        switch (each.code) {
        case op::load:
            if (s_.allows_calls() && !point_sizes_[false]) return false;
            return reads_unreadable(body, each.arg(0)) ||
                   (s_.stage == stage::tessellation_evaluation && picks_factor(body, each.arg(0)));
        case op::store: return is_point_size(body, each.arg(0)) || first_searched(body, each.arg(0)) != no_index;
        case op::load_memory:
        case op::load_volatile: return ir_.info(each.type).width == 64;
        case op::store_memory: return ir_.info(ir_.def(body, each.arg(5)).type).width == 64;
        case op::memory_barrier:
        case op::control_barrier: return barrier_name(s_, each).empty();
        case op::opaque:
        case op::foreign: return true;
        default:
            if (text::is_image_access(each.code)) return bool(text::image_access(ir_, each).offsets);
            return !missing_arithmetic::candidates.contains(each.code) || arithmetic_.applies(body, each);
        }
    }

    /// For an instruction without a result, any value says that it is gone.
    value replacement(builder& b, const inst_view& each) {
        switch (each.code) {
        case op::load:
            if (picks_factor(b.code, each.arg(0)))
                return detail::index_search(b, each, pointer_path(ir_, b.code, each.arg(0))).run(0);
            if (!is_point_size(b.code, each.arg(0))) s_.lacks("reading a mesh's outputs");
            return float_constant(ir_, each.type, 1);
        case op::store: return store(b, each);
        case op::load_memory:
        case op::load_volatile:
        case op::store_memory: return by_words(b, each);
        case op::memory_barrier:
        case op::control_barrier: return each.arg(0);
        case op::opaque:
        case op::foreign: return extension(b, each);
        default:
            if (text::is_image_access(each.code)) return four_gathers(b, each);
            return missing_arithmetic::candidates.contains(each.code) ? arithmetic_.rewrite(b, each)
                                                                      : plain_atomics(s_, b).rewrite(each);
        }
    }

    // Variables

    /// An output that is ignored on request stays, as a variable of its own.
    bool is_point_size(const inst_list& body, value pointer) const {
        const value root = address_of(body, pointer).root;
        return root == point_sizes_[true] || (root == point_sizes_[false] && !s_.options.ignore_point_size);
    }

    bool reads_unreadable(const inst_list& body, value pointer) const {
        return is_point_size(body, pointer) ||
               (s_.is_mesh() && address_of(body, pointer).root != point_sizes_[false] &&
                ir_.info(ir_.def(body, pointer).type).storage() == spv::storage_class::output);
    }

    /// The level of a pointer's path from which on its indices have to be constants, or `no_index`. FXC cannot assign
    /// to a column or a lane that is picked at run time, nor to such an element of an array in a struct.
    u32 first_searched(const inst_list& body, value pointer) const {
        constexpr u64 most_stores = 256;
        const address place = address_of(body, pointer);
        const type_info& root = ir_.info(ir_.def(body, place.root).type);
        if (!s_.is_for_fxc() && root.storage() == spv::storage_class::function) return no_index;
        const bool minds_structs = s_.is_for_fxc() && root.storage() != spv::storage_class::workgroup;
        type_id type = root.element;
        u32 first = no_index;
        u64 stores = 1;
        bool is_in_struct = false;
        for (u32 level = 0; level < place.path.size() && place.path.size() < pointer_path::longest; ++level) {
            const type_info& whole = ir_.info(type);
            const bool is_known = ir_.is_scalar_constant(place.path[level]);
            const bool is_numeric = whole.kind == type_kind::vector || whole.kind == type_kind::matrix;
            if (!is_known && (is_numeric || (is_in_struct && minds_structs) || first != no_index)) {
                first = (std::min)(first, level);
                stores *= whole.count;
                if (!stores || stores > most_stores) return no_index;
            }
            is_in_struct |= whole.kind == type_kind::structure;
            type = ir_.part_type(type, is_known ? static_cast<u32>(ir_.constant_bits(place.path[level])) : 0);
        }
        return first;
    }

    /// Nor can it read a tessellation factor that is picked at run time.
    bool picks_factor(const inst_list& body, value pointer) const {
        const address place = address_of(body, pointer);
        return s_.is_for_fxc() && place.path.size() == 1 && !ir_.is_scalar_constant(place.path[0]) &&
               std::any_of(s_.ports.begin(), s_.ports.end(), [&](const stage_port& port) {
                   return port.variable == place.root &&
                          (port.is(spv::built_in::tess_level_outer) || port.is(spv::built_in::tess_level_inner));
               });
    }

    value store(builder& b, const inst_view& each) {
        if (!is_point_size(b.code, each.arg(0)))
            return detail::index_search(b, each, pointer_path(ir_, b.code, each.arg(0)))
                .run(first_searched(b.code, each.arg(0)));
        if (!is_float_constant(ir_, b.code, each.arg(1), 1) && !ir_.is_undef(each.arg(1)))
            s_.lacks("point sizes other than 1; ignore the point size to drop them");
        return each.arg(0);
    }

    /// Before shader model 6.2 a buffer has only words.
    value by_words(builder& b, const inst_view& each) {
        const memory_access access(each);
        const type_id word = ir_.scalar_type(scalar_kind::uint), pair = ir_.vector_type(word, 2);
        const auto access_lane = [&](u32 lane, value stored) {
            const value address = lane ? b.iadd(access.address, ir_.uint_constant(8 * lane)) : access.address;
            const value args[] = {each.arg(0), each.arg(1), address, value::immediate(8), value::immediate(0), stored};
            return b.emit(each.code, stored ? type_id() : pair, operand_list(args, stored ? 6 : 5));
        };
        const type_id lane_type = ir_.lane_type(each.type);
        if (!access.stored)
            return assemble(b, each.type, [&](u32 lane) { return b.bitcast(lane_type, access_lane(lane, {})); });
        for (u32 lane = 0; lane < b.shape_of(access.stored).lanes; ++lane)
            access_lane(lane, b.bitcast(pair, lane_of(b, access.stored, lane)));
        return access.stored;
    }

    /// HLSL's gather with four offsets takes another texel of each footprint than SPIR-V's does.
    value four_gathers(builder& b, const inst_view& each) {
        constexpr u32 constant_offset = 0x8, first_texel = 3;
        const text::image_access access(ir_, each);
        if (access.is_sparse || each.count() != 5) s_.lacks("sparse or biased gathers with four offsets");
        return assemble(b, each.type, [&](u32 lane) {
            const value offset = text::part_or_zero(b, access.offsets, lane);
            return b.extract(b.emit(each.code, each.type,
                                    {each.arg(0), each.arg(1), each.arg(2), value::immediate(constant_offset), offset}),
                             first_texel);
        });
    }

    // Extensions. What is left stays for the printer.

    value extension(builder& b, const inst_view& each) {
        if (const value core = text::core_form(b, each, [&](const inst_view& made) { return b.emit(made); }))
            return core;
        switch (each.arg(0).index()) {
        case spv::op_begin_invocation_interlock_ext:
        case spv::op_end_invocation_interlock_ext:
            return s_.require(51, "rasteriser-ordered views"), s_.is_interlocked = true, s_.entry;
        case spv::op_ext_inst: {
            arena_vector<u32> words(ir_.home().scratch());
            s_.lacks("the instructions of ",
                     text::text_buffer(s_.memory()).put_packed(text::instruction_set_of(ir_, each.arg(1), words)));
        }
        default: return {};
        }
    }

    shader& s_;
    ir_module& ir_;
    missing_arithmetic arithmetic_;
    value point_sizes_[2]; ///< The output, and the input.
};

} // namespace shaderkit::hlsl_text
