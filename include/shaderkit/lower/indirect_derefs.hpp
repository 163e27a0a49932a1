#pragma once

#include <shaderkit/lower/pointer_path.hpp>
#include <shaderkit/lower/split_access.hpp>
#include <shaderkit/opt/op_set.hpp>

namespace shaderkit {

/// A set of the storage classes up to StorageBuffer.
constexpr u32 storage_set(std::initializer_list<spv::storage_class> classes) {
    u32 set = 0;
    for (const spv::storage_class each : classes) set |= 1u << static_cast<u32>(each);
    return set;
}

namespace detail {

/// Whether an input or output is an array with an element for each vertex or primitive.
inline bool has_vertex_index(const ir_module& ir, value variable) {
    using enum spv::execution_model;
    if (!ir.is_global(variable, op::variable)) return false;
    const type_info& pointer = ir.info(ir.global(variable).type);
    const bool is_input = pointer.storage() == spv::storage_class::input;
    if ((!is_input && pointer.storage() != spv::storage_class::output) ||
        ir.info(pointer.element).kind != type_kind::array ||
        !ir.find_decoration(ir.global(variable).notes, spv::decoration::patch).empty())
        return false;
    return std::any_of(ir.entry_points.begin(), ir.entry_points.end(), [&](value entry) {
        const operand_list args = ir.globals.view(entry.index()).args;
        const spv::execution_model stage{args[0].index()};
        const bool is_arrayed =
            stage == tessellation_control ||
            (is_input ? stage == tessellation_evaluation || stage == geometry : stage == mesh_nv || stage == mesh_ext);
        return is_arrayed && std::find(args.begin(), args.end(), variable) != args.end();
    });
}

/// Repeats an access for each value of its indirect indices, and finds the right one by binary search. An index that is
/// out of range takes the last.
class index_search {
public:
    /// `path` replaces the access's first operand.
    index_search(builder& output, const inst_view& access, const pointer_path& path)
        : b_(output), access_(access), path_(path),
          // An interpolation may need its quad's neighbours, so it stays out of branches.
          selects_(output.ir.info(access.code).is(trait::pure)) {}

    /// The indices before `level` stay as they are.
    value run(u32 level) {
        if (selects_) return from(level);
        if (access_.type) result_ = b_.declare(access_.type, {access_.extras.flags & inst_flags::relaxed});
        from(level);
        return access_.type ? b_.get(result_) : path_.root();
    }

private:
    value from(u32 level) {
        level = path_.next_indirect(b_.ir, level);
        if (level < path_.size()) return between(level, 0, b_.ir.info(path_.type_at(b_.ir, level)).count);
        value args[8];
        std::copy(access_.args.begin(), access_.args.end(), args);
        args[0] = path_.build(b_);
        const value made = b_.emit({access_.code, access_.type, {args, access_.count()}, access_.extras});
        if (!selects_ && access_.type) b_.set(result_, made);
        return made;
    }

    value between(u32 level, u32 first, u32 end) {
        const value index = path_[level];
        if (end - first == 1) {
            path_[level] = b_.ir.uint_constant(first);
            const value made = from(level + 1);
            path_[level] = index;
            return made;
        }
        const u32 middle = first + (end - first) / 2, width = b_.shape_of(index).width;
        if (width < 32 && middle >> width) return between(level, first, middle);
        const value is_low = b_.emit({op::ult,
                                      b_.ir.bool_type(),
                                      std::array{index, b_.splat(b_.type_of(index), middle)},
                                      {{}, 0, b_.ambient.location}});
        if (!selects_) b_.begin_if(is_low);
        const value low = between(level, first, middle);
        if (!selects_) b_.begin_else();
        const value high = between(level, middle, end);
        if (selects_) return b_.select(is_low, low, high);
        b_.end();
        return {};
    }

    builder& b_;
    const inst_view& access_;
    pointer_path path_;
    bool selects_;
    slot result_;
};

} // namespace detail

/// Replaces an access with indirect indices by a search among accesses with constant ones, in the storage classes of a
/// `storage_set`. What stays: the vertex index of an input or output, arrays of unknown length, and an access that
/// would become more than `MostAccesses`.
template <u32 Storage, u32 MostAccesses = 256>
struct basic_lower_indirect_derefs {
    static constexpr std::string_view name = "lower-indirect-derefs";
    static constexpr op_set matches = op_set::between(op::load, op::copy_memory) | op_set::where(is_atomic) |
                                      op_set::between(op::interpolate_at_centroid, op::interpolate_at_offset);

    static bool applies(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        const bool is_copy = inst.code == op::copy_memory;
        if (!is_searchable(ir, body, inst.arg(0)) && !(is_copy && is_searchable(ir, body, inst.arg(1)))) return false;
        // What is read goes through phis.
        const type_id read = is_copy ? ir.info(ir.def(body, inst.arg(0)).type).element : inst.type;
        return !ir.info(read).is(type_flags::storage_only | type_flags::has_handle) && inst.count() <= 8 &&
               !inst.flagged(inst_flags::decorated) && (!is_copy || part_access(inst, 1).is_understood());
    }

    static value rewrite(builder& b, const inst_view& inst) {
        if (inst.code != op::copy_memory) return search(b, inst);
        const auto emit = [&](const inst_view& half) {
            return is_searchable(b.ir, b.code, half.arg(0)) ? search(b, half) : b.emit(half);
        };
        part_access writing(inst), reading(inst, 1);
        emit(writing.as_store(b, inst.arg(0), emit(reading.as_load(b, inst.arg(1)))));
        return inst.arg(0);
    }

private:
    static value search(builder& b, const inst_view& inst) {
        const pointer_path path(b.ir, b.code, inst.arg(0));
        return detail::index_search(b, inst, path).run(detail::has_vertex_index(b.ir, path.root()));
    }

    static bool is_searchable(const ir_module& ir, const inst_list& body, value pointer) {
        if (!pointer.is_local()) return false;
        const type_info& type = ir.info(body[pointer.index()].type);
        if (type.kind != type_kind::pointer || type.count >= 32 || !(Storage >> type.count & 1)) return false;
        const pointer_path path(ir, body, pointer);
        u32 level = path.next_indirect(ir);
        if (level == 0 && detail::has_vertex_index(ir, path.root())) level = path.next_indirect(ir, 1);
        if (level >= path.size()) return false;
        u64 accesses = 1;
        for (; level < path.size() && accesses <= MostAccesses; level = path.next_indirect(ir, level + 1))
            accesses *= ir.info(path.type_at(ir, level)).count;
        return accesses && accesses <= MostAccesses;
    }
};

using lower_indirect_derefs =
    basic_lower_indirect_derefs<storage_set({spv::storage_class::function, spv::storage_class::private_,
                                             spv::storage_class::input, spv::storage_class::output})>;

} // namespace shaderkit
