#pragma once

#include <shaderkit/targets/glsl/image_calls.hpp>

namespace shaderkit::glsl_text {

/// Prints atomics and barriers: with GLSL's plain functions where those mean the same, and otherwise with explicit
/// scopes in Vulkan and with stronger barriers in OpenGL.
class synchronisation_printer {
public:
    synchronisation_printer(printer& output, place_printer& places, image_printer& texels)
        : p_(output), places_(places), images_(texels), ir_(output.ir), out_(output.out) {}

    void put_atomic(const inst_view& atomic, level needed) {
        const value pointer = atomic.arg(0);
        if (p_.shape_of(pointer).storage() == spv::storage_class::atomic_counter) return put_counter(atomic, needed);
        const type_info& type = ir_.info(p_.shape_of(pointer).element);
        const bool is_image = p_.def(pointer).code == op::image_texel_pointer,
                   swaps = atomic.code == op::atomic_compare_exchange;
        const bool is_transfer = atomic.code == op::atomic_load || atomic.code == op::atomic_store;
        const bool is_scoped =
            p_.s.language.is_vulkan && (is_transfer || (semantics_of(atomic.arg(2)) & orderings) ||
                                        (p_.s.has_vulkan_memory && word_of(atomic.arg(1)) != queue_family));
        require_for(atomic.code, type, is_image);
        if (is_scoped) p_.require(features::memory_scopes);
        if (global_state* const owner = places_.owner_of(pointer)) owner->is_read = owner->is_written = true;

        out_ << (is_image ? "imageAtomic" : "atomic")
             << (is_transfer && is_scoped ? atomic.type ? "Load" : "Store" : verb_of(atomic.code)) << '(';
        if (is_image)
            put_texel(p_.view(pointer));
        else
            places_.put_pointee(pointer);
        if (atomic.code != op::atomic_load || !is_scoped) put_data(atomic, type);
        if (is_scoped) {
            out_ << ", ", put_scope(atomic.arg(1));
            put_semantics(semantics_of(atomic.arg(2)));
            if (swaps) put_semantics(semantics_of(atomic.arg(3)));
        }
        out_ << ')';
    }

    void put_barrier(const inst_view& barrier) {
        const bool is_control = barrier.code == op::control_barrier;
        const value scope = barrier.arg(is_control);
        const u32 semantics = semantics_of(barrier.args.back()), memory = semantics & all_memory,
                  reach = word_of(scope);
        const u32 waits = is_control ? word_of(barrier.arg(0)) : no_index;
        const bool is_patch = p_.s.stage == spv::execution_model::tessellation_control;
        const bool is_usual = (semantics & ~all_memory) == acquire_release && !p_.s.has_vulkan_memory;
        if (waits == workgroup &&
            (is_patch ? !(memory & ~outputs) : memory == shared && reach == workgroup && is_usual))
            return void(out_ << "barrier()");
        if (p_.s.language.is_vulkan) {
            p_.require(features::memory_scopes);
            if (!is_control && (!memory || !(semantics & orderings))) return void(out_ << "memoryBarrier()");
            out_ << (is_control ? "controlBarrier(" : "memoryBarrier(");
            if (is_control) put_scope(barrier.arg(0)), out_ << ", ";
            put_scope(scope), put_semantics(semantics), out_ << ')';
            return;
        }
        const bool orders = memory || !is_control;
        if (orders) {
            p_.require(features::memory_barriers);
            const bool is_compute = p_.s.stage == spv::execution_model::gl_compute,
                       has_kinds = is_compute || p_.s.language.has(features::compute);
            out_ << (memory == shared && is_compute     ? "memoryBarrierShared()"
                     : memory == buffers && has_kinds   ? "memoryBarrierBuffer()"
                     : memory == images && has_kinds    ? "memoryBarrierImage()"
                     : reach == workgroup && is_compute ? "groupMemoryBarrier()"
                                                        : "memoryBarrier()");
        }
        if (waits == subgroup) p_.require(features::subgroups);
        if (is_control && orders) out_ << ";\n", p_.begin_line();
        if (is_control) out_ << (waits == subgroup ? "subgroupBarrier()" : "barrier()");
    }

private:
    // SPIR-V's scopes and memory semantics.
    static constexpr u32 workgroup = 2, subgroup = 3, queue_family = 5;
    static constexpr u32 acquire_release = 0x8, sequential = 0x10, orderings = 0x1E;
    static constexpr u32 buffers = 0x40, shared = 0x100, counters = 0x400, images = 0x800, outputs = 0x1000,
                         all_memory = 0x1FC0;

    u32 word_of(value constant) const {
        if (!ir_.is_scalar_constant(constant)) p_.refuse("a scope or memory semantics that is not a constant");
        return static_cast<u32>(ir_.constant_bits(constant));
    }

    u32 semantics_of(value constant) const {
        const u32 given = word_of(constant);
        return given & sequential ? (given & ~sequential) | acquire_release : given;
    }

    void put_scope(value scope) {
        constexpr std::string_view names[] = {"Device",     "Device",      "Workgroup",    "Subgroup",
                                              "Invocation", "QueueFamily", "ShaderCallEXT"};
        out_ << "gl_Scope" << names[word_of(scope) < std::size(names) ? word_of(scope) : 0];
    }

    /// GLSL wants an ordering exactly when there is memory to order.
    void put_semantics(u32 semantics) {
        struct flag {
            u32 bit;
            std::string_view name;
        };
        if (semantics & counters) semantics |= buffers;
        if (!(semantics & orderings) || !(semantics & (buffers | shared | images | outputs))) semantics &= 0x8000;
        const auto put_flags = [&](std::string_view start, std::initializer_list<flag> flags,
                                   std::string_view nothing) {
            text::separator bar(" | ");
            out_ << ", ";
            for (const flag& each : flags)
                if (semantics & each.bit) out_ << bar() << start << each.name;
            if (!bar.is_used()) out_ << start << nothing;
        };
        put_flags("gl_StorageSemantics",
                  {{buffers, "Buffer"}, {shared, "Shared"}, {images, "Image"}, {outputs, "Output"}}, "None");
        put_flags("gl_Semantics",
                  {{0x2, "Acquire"},
                   {0x4, "Release"},
                   {0x8, "AcquireRelease"},
                   {0x2000, "MakeAvailable"},
                   {0x4000, "MakeVisible"},
                   {0x8000, "Volatile"}},
                  "Relaxed");
    }

    void require_for(op code, const type_info& type, bool is_image) {
        if (is_image) p_.require(features::image_atomics);
        if (type.scalar != scalar_kind::real)
            return type.width == 64
                       ? p_.require(p_.s.language.is_vulkan ? features::atomic_int64 : features::nv_atomic_int64)
                       : void();
        if (is_image && code == op::atomic_exchange) return;
        p_.require(p_.s.language.is_vulkan || type.width != 32 ? features::atomic_float : features::nv_atomic_float);
        if (type.width == 16 || code == op::atomic_f_min || code == op::atomic_f_max)
            p_.require(features::atomic_float2);
    }

    static std::string_view verb_of(op code) {
        switch (code) {
        case op::atomic_store:
        case op::atomic_exchange: return "Exchange";
        case op::atomic_compare_exchange: return "CompSwap";
        case op::atomic_s_min:
        case op::atomic_u_min:
        case op::atomic_f_min: return "Min";
        case op::atomic_s_max:
        case op::atomic_u_max:
        case op::atomic_f_max: return "Max";
        case op::atomic_and: return "And";
        case op::atomic_or: return "Or";
        case op::atomic_xor: return "Xor";
        default: return "Add";
        }
    }

    void put_data(const inst_view& atomic, const type_info& type) {
        out_ << ", ";
        const numeric_type number{type.scalar, type.width, 1};
        switch (atomic.code) {
        case op::atomic_load: return p_.put_scalar(number, 0, level::any);
        case op::atomic_i_increment: return p_.put_scalar(number, 1, level::any);
        case op::atomic_i_decrement: return p_.put_scalar(number, ~u64{0} >> (64 - type.width), level::any);
        case op::atomic_i_sub: return out_ << '-', p_.put(atomic.arg(3), level::postfix);
        case op::atomic_compare_exchange: return p_.put(atomic.arg(5)), out_ << ", ", p_.put(atomic.arg(4));
        default: p_.put(atomic.arg(3));
        }
    }

    void put_texel(const inst_view& pointer) {
        const text::image_type image(ir_, p_.shape_of(pointer.arg(0)).element);
        const bool outer = std::exchange(places_.is_non_uniform, pointer.flagged(inst_flags::non_uniform));
        places_.put_pointee(pointer.arg(0));
        places_.is_non_uniform = outer;
        images_.put_texel_coordinate(pointer.arg(1), image);
        if (image.is_multisampled) out_ << ", ", p_.put_as(pointer.arg(2), scalar_kind::sint);
    }

    void put_counter(const inst_view& atomic, level needed) {
        if (atomic.code == op::atomic_load) return p_.put_spelled("atomicCounter($0)", atomic, needed);
        if (atomic.code == op::atomic_i_increment) return p_.put_spelled("atomicCounterIncrement($0)", atomic, needed);
        if (atomic.code == op::atomic_i_decrement)
            return p_.put_spelled({"atomicCounterDecrement($0) + 1u", level::additive}, atomic, needed);
        p_.require(features::counter_operations);
        out_ << "atomicCounter" << verb_of(atomic.code)
             << (p_.s.language.has(features::counter_operations) ? "(" : "ARB(");
        places_.put_pointee(atomic.arg(0));
        put_data(atomic, ir_.info(p_.shape_of(atomic.arg(0)).element));
        out_ << ')';
    }

    printer& p_;
    place_printer& places_;
    image_printer& images_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::glsl_text
