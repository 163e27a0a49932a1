#pragma once

#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/targets/hlsl/image_calls.hpp>

namespace shaderkit::hlsl_text {

/// The bits of SPIR-V's memory semantics.
namespace semantics {
inline constexpr u32 acquires = 0x2 | 0x8 | 0x10, releases = 0x4 | 0x8 | 0x10;
inline constexpr u32 shared = 0x100, device = 0x40 | 0x200 | 0x400 | 0x800, any = ~u32{0};

/// One that is a specialisation constant may ask for anything.
inline u32 of(const ir_module& ir, value given) {
    return ir.is_scalar_constant(given) ? static_cast<u32>(ir.constant_bits(given)) : any;
}
} // namespace semantics

/// The intrinsic that does a barrier's work; empty if it has none in this stage.
inline std::string_view barrier_name(const shader& owner, const inst_view& barrier) {
    constexpr u64 subgroup = 3;
    const u32 asked = semantics::of(owner.ir, barrier.args.back());
    const bool orders_device = asked & semantics::device, orders_shared = asked & semantics::shared;
    if (!owner.has_workgroups()) return orders_device ? "DeviceMemoryBarrier" : "";
    // A wave runs in step.
    const bool waits = barrier.code == op::control_barrier && !(owner.ir.is_scalar_constant(barrier.arg(0)) &&
                                                                owner.ir.constant_bits(barrier.arg(0)) >= subgroup);
    if (!orders_device) return waits ? "GroupMemoryBarrierWithGroupSync" : orders_shared ? "GroupMemoryBarrier" : "";
    if (orders_shared) return waits ? "AllMemoryBarrierWithGroupSync" : "AllMemoryBarrier";
    return waits ? "DeviceMemoryBarrierWithGroupSync" : "DeviceMemoryBarrier";
}

/// Accesses to byte-address buffers, and atomics as `plain_atomics` leaves them.
class memory_printer {
public:
    memory_printer(printer& output, place_printer& places, image_printer& images)
        : p_(output), places_(places), images_(images), s_(output.s), ir_(output.ir), out_(output.out) {}

    void put_load(const inst_view& load) {
        const memory_access access(load);
        const type_info& type = ir_.info(load.type);
        const bool converts = type.width == 32 && type.scalar != scalar_kind::uint;
        if (converts) out_ << (type.scalar == scalar_kind::real ? "asfloat" : "asint");
        p_.enclose(converts, [&] { put_method(access, ".Load", load.type), out_ << ')'; });
    }

    void put_store(const inst_view& store) {
        const memory_access access(store);
        const type_info& type = p_.shape_of(access.stored);
        put_method(access, ".Store", p_.type_of(access.stored));
        out_ << ", ";
        if (type.width == 32 && type.scalar == scalar_kind::real)
            out_ << "asuint(", p_.put(access.stored), out_ << ')';
        else
            p_.put_as(access.stored, type.width == 32 ? scalar_kind::uint : type.scalar);
        out_ << ')';
    }

    void put_size(const inst_view& query) {
        p_.put(query.arg(0));
        out_ << ".GetDimensions(" << p_.result_name() << ')';
    }

    void put_buffer_atomic(const inst_view& atomic) {
        const memory_access access(atomic);
        p_.put(access.buffer), out_ << '.', put_atomic_name(access.kind, atomic.type);
        out_ << (ir_.info(atomic.type).width == 64 ? "64(" : "("), p_.put(access.address);
        put_atomic_operands(access.kind, atomic.type, access.comparator, access.stored);
    }

    void put_atomic(const inst_view& atomic) {
        const atomic_kind kind = atomic_kind_of(atomic.code, ir_.info(atomic.type));
        const inst_view pointer = p_.view(atomic.arg(0));
        put_atomic_name(kind, atomic.type), out_ << '(';
        if (pointer.code == op::image_texel_pointer) {
            places_.put_pointee(pointer.arg(0), pointer.extras.flags);
            images_.put_texel({ir_, p_.shape_of(pointer.arg(0)).element}, pointer.arg(1));
        } else {
            places_.put_pointee(atomic.arg(0));
        }
        const bool swaps = kind == atomic_kind::compare_swap;
        put_atomic_operands(kind, atomic.type, swaps ? atomic.arg(5) : value(), atomic.arg(swaps ? 4 : 3));
    }

private:
    /// Up to the address.
    void put_method(const memory_access& access, std::string_view method, type_id type) {
        const type_info& shape = ir_.info(type);
        p_.put(access.buffer), out_ << method;
        if (shape.width != 32)
            out_ << '<', p_.put_type(type), out_ << '>';
        else if (shape.lanes > 1)
            out_ << u32{shape.lanes};
        out_ << '(', p_.put(access.address);
    }

    void put_atomic_name(atomic_kind kind, type_id type) {
        constexpr std::string_view names[] = {
            "", "", "Exchange", "CompareExchange", "Add", "Min", "Min", "Max", "Max", "And", "Or", "Xor"};
        const type_info& shape = ir_.info(type);
        if (kind > atomic_kind::xor_ || shape.lanes != 1 || shape.width < 32 ||
            (shape.scalar == scalar_kind::real && (kind != atomic_kind::exchange || shape.width != 32)))
            s_.lacks("float atomics, but on 32-bit floats in storage buffers");
        if (shape.width == 64) s_.require(66, "64-bit atomics");
        out_ << "Interlocked" << names[static_cast<u32>(kind)];
    }

    /// The operand's type decides between the signed and the unsigned minimum, so a literal needs one.
    void put_atomic_operands(atomic_kind kind, type_id type, value comparator, value operand) {
        if (comparator) out_ << ", ", p_.put(comparator);
        const bool needs_type = operand.is_global() && (kind == atomic_kind::smin || kind == atomic_kind::smax);
        out_ << ", ";
        if (needs_type) p_.put_type(type);
        p_.enclose(needs_type, [&] { p_.put_as(operand, ir_.info(type).scalar); });
        out_ << ", " << p_.result_name() << ')';
    }

    printer& p_;
    place_printer& places_;
    image_printer& images_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::hlsl_text
