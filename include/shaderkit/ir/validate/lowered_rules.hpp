#pragma once

#include <shaderkit/ir/check.hpp>
#include <shaderkit/ir/lowered.hpp>

namespace shaderkit::detail {

/// The operands and types of the opcodes of docs/lowering-io.md. Each check returns what is wrong, or null.
class lowered_rules {
public:
    lowered_rules(const ir_module& ir, const inst_list& body, const inst_view& checked)
        : ir_(ir), body_(body), inst_(checked), result_(ir.info(checked.type)) {}

    const char* check() const {
        if (is_io_access(inst_.code)) return stage_access();
        if (is_memory_access(inst_.code)) return memory();
        if (is_register_op(inst_.code)) return register_op();
        return agrees() ? nullptr : mismatch;
    }

private:
    static constexpr const char* mismatch = "its operands or its result type do not suit the operation";

    value arg(u32 at) const { return at < inst_.count() ? inst_.arg(at) : value(); }
    type_id type_at(u32 at) const { return type_checker(ir_, body_).type_of(arg(at)); }
    const type_info& shape_at(u32 at) const { return ir_.info(type_at(at)); }

    static bool is_uint(const type_info& type, u32 width = 32) {
        return type.lanes == 1 && type.scalar == scalar_kind::uint && type.width == width;
    }
    static bool is_address(const type_info& type) { return is_uint(type) || is_uint(type, 64); }
    static bool is_float_pair(const type_info& type) { return type.lanes == 2 && type.scalar == scalar_kind::real; }
    bool is_integer_at(u32 at) const { return shape_at(at).lanes == 1 && is_integer(shape_at(at).scalar); }
    bool is_number(u32 at, u32 limit = value::index_limit) const {
        return arg(at).is_immediate() && arg(at).index() < limit;
    }
    bool is_power_of_two(u32 at) const { return is_number(at) && std::has_single_bit(arg(at).index()); }
    bool is_space(u32 at, std::initializer_list<spv::storage_class> spaces) const {
        return std::any_of(spaces.begin(), spaces.end(), [&](auto space) { return arg(at) == enum_operand(space); });
    }
    bool starts_with_variable(spv::storage_class storage) const {
        return ir_.is_global(arg(0), op::variable) && shape_at(0).storage() == storage;
    }

    bool agrees() const {
        using enum spv::storage_class;
        const u32 count = inst_.count();
        const bool is_weights = is_float_pair(result_) && is_number(0, 2);
        switch (inst_.code) {
        case op::type_layout: return layout();
        case op::memory_size: return count == 2 && is_space(0, {workgroup, private_}) && is_number(1);
        case op::barycentric_at_sample: return is_weights && count == 2 && is_integer_at(1);
        case op::barycentric_at_offset: return is_weights && count == 2 && is_float_pair(shape_at(1));
        case op::load_system_value:
        case op::load_changing_system_value:
            return count == 2 && starts_with_variable(input) && shape_at(0).element == inst_.type && is_number(1);
        case op::buffer_index:
            return count == 2 && (starts_with_variable(uniform) || starts_with_variable(storage_buffer)) &&
                   is_uint(shape_at(1)) && is_uint(result_);
        case op::buffer_size:
            return count == 2 && is_uint(shape_at(0)) && is_power_of_two(1) && is_number(1, 5) && is_uint(result_);
        case op::buffer_base: return count == 1 && is_uint(shape_at(0)) && is_address(result_);
        case op::memory_base:
            return count == 1 && is_space(0, {push_constant, workgroup, private_}) && is_address(result_);
        default: return is_weights && count == 1;
        }
    }

    bool layout() const {
        if (!is_number(0) || !arg(1).is_global() || !is_power_of_two(3)) return false;
        const type_info& type = ir_.info(type_id(arg(1)));
        for (u32 at = 2; at < inst_.count(); ++at)
            if (!is_number(at)) return false;
        return type.kind != type_kind::none &&
               inst_.count() == 4 + (type.kind == type_kind::structure ? type.count : 1);
    }

    const char* stage_access() const {
        using enum spv::storage_class;
        const op code = inst_.code;
        const bool stores = io_access::is_store(code), per_vertex = io_access::is_per_vertex(code);
        const bool interpolates = code == op::load_interpolated_input;
        const u32 count = 4u + (per_vertex || interpolates) + 2u * stores;
        if (inst_.count() != count || !is_number(1) || !is_number(2, 8) || !is_uint(shape_at(3))) return mismatch;
        if (!starts_with_variable(code == op::load_uniform  ? uniform_constant
                                  : code >= op::load_output ? output
                                                            : input))
            return "its first operand is not a variable of its storage class";
        const placement placed = placement_of(ir_, ir_.global(arg(0)));
        if (!placed || arg(1).index() < placed.start) return "its base is not within its variable's locations";
        if (per_vertex != (placed.kind == io_kind::per_vertex) || (per_vertex && !is_uint(shape_at(4))))
            return "it must name a vertex exactly if its variable has one element for each";
        if (interpolates && !is_float_pair(shape_at(4))) return mismatch;
        if (!stores) return result_.lanes ? nullptr : mismatch;
        const u32 lanes = shape_at(count - 2).lanes;
        return lanes && !inst_.type && is_number(count - 1, 1u << lanes) ? nullptr
                                                                         : "its write mask does not suit its value";
    }

    const char* memory() const {
        using enum spv::storage_class;
        const bool indexed = is_space(0, {uniform, storage_buffer}), global = is_space(0, {physical_storage_buffer});
        if (!indexed && !global && !is_space(0, {push_constant, workgroup, private_}))
            return "it names no address space";
        if (!(indexed ? is_uint(shape_at(1)) : arg(1) == value::immediate(0)) ||
            !(global ? is_address(shape_at(2)) : is_uint(shape_at(2))))
            return "its buffer or address does not suit its address space";
        if (!is_power_of_two(3) || !is_number(4, 256)) return "its alignment or access flags are not allowed";
        if (inst_.code >= op::store_memory && is_space(0, {uniform, push_constant})) return "it writes constant memory";
        if (inst_.code == op::atomic_memory) return atomic() ? nullptr : mismatch;
        const bool stores = inst_.code == op::store_memory;
        const bool scoped = has(access_flags{arg(4).index()}, access_flags::scoped);
        const type_info& moved = stores ? shape_at(5) : result_;
        const bool sound = inst_.count() == 5u + stores + scoped && stores != static_cast<bool>(inst_.type) &&
                           moved.lanes && moved.scalar != scalar_kind::boolean &&
                           (!scoped || is_integer_at(inst_.count() - 1));
        return sound ? nullptr : mismatch;
    }

    bool atomic() const {
        if (!is_number(5, std::size(atomic_meanings)) || !is_integer_at(6) || !is_integer_at(7)) return false;
        const auto kind = static_cast<atomic_kind>(arg(5).index());
        const type_info& held = kind == atomic_kind::store ? shape_at(8) : result_;
        const bool is_float = held.scalar == scalar_kind::real;
        if (held.lanes != 1 || held.scalar == scalar_kind::boolean) return false;
        if (kind > atomic_kind::exchange && is_float != (kind >= atomic_kind::fmin)) return false;
        if (kind == atomic_kind::load) return inst_.count() == 8;
        if (kind == atomic_kind::store) return inst_.count() == 9 && !inst_.type;
        if (type_at(8) != inst_.type) return false;
        if (kind != atomic_kind::compare_swap && kind != atomic_kind::fcompare_swap) return inst_.count() == 9;
        return inst_.count() == 11 && type_at(9) == inst_.type && is_integer_at(10);
    }

    const char* register_op() const {
        if (inst_.code == op::register_) {
            const bool may_repeat = result_.lanes || result_.kind == type_kind::pointer;
            const bool sound = inst_.count() == 1 && inst_.type && is_number(0) && arg(0).index() != 0;
            return sound && (may_repeat || arg(0).index() == 1) ? nullptr : mismatch;
        }
        if (!arg(0).is_local() || body_[arg(0).index()].code != op::register_)
            return "its first operand is not a register";
        const bool stores = inst_.code == op::store_register, indexed = body_.arg(arg(0).index(), 0).index() > 1;
        if (inst_.count() != 1u + stores + indexed || (indexed && !is_uint(shape_at(inst_.count() - 1))))
            return "it must have an index exactly if its register has several elements";
        return (stores ? !inst_.type && type_at(1) == type_at(0) : inst_.type == type_at(0)) ? nullptr : mismatch;
    }

    const ir_module& ir_;
    const inst_list& body_;
    inst_view inst_;
    const type_info& result_;
};

} // namespace shaderkit::detail
