#pragma once

#include <shaderkit/targets/msl/image_calls.hpp>
#include <shaderkit/targets/msl/places.hpp>
#include <shaderkit/targets/msl/repairs.hpp>

namespace shaderkit::msl_text {

/// Prints barriers and atomics.
class synchronisation_printer {
public:
    synchronisation_printer(printer& output, place_printer& places, image_printer& images)
        : p_(output), s_(output.s), ir_(output.ir), out_(output.out), places_(places), images_(images) {}

    void put_barrier(const inst_view& barrier) {
        const bool meets = barrier.code == op::control_barrier;
        const u32 scope = ordering::scope(ir_, barrier.arg(meets)),
                  semantics = ordering::semantics(ir_, barrier.args.back());
        if (!meets) return put_fence(scope, semantics);
        const bool is_subgroup = ordering::scope(ir_, barrier.arg(0)) >= ordering::subgroup;
        if (s_.stage == spv::execution_model::vertex) p_.refuse("Metal lacks barriers in vertex functions");
        // A barrier orders memory only among the threads that meet at it.
        const bool reaches_further = scope == ordering::device && s_.has_coherence &&
                                     (semantics & (ordering::buffers | ordering::images)) &&
                                     s_.language.has(features::fences);
        if (reaches_further) put_fence(scope, semantics), out_ << ";\n", p_.begin_line();
        out_ << (is_subgroup ? "simdgroup_barrier(" : "threadgroup_barrier(");
        put_flags(semantics);
        out_ << ')';
        if (reaches_further) out_ << ";\n", p_.begin_line(), put_fence(scope, semantics);
    }

    void put_atomic(const inst_view& atomic) {
        const type_info target = ir_.info(p_.shape_of(atomic.arg(0)).element);
        if (target.width != 32 || target.lanes != 1)
            p_.refuse("Metal lacks atomics on ", u32{target.width}, "-bit numbers");
        if (p_.def(atomic.arg(0)).code == op::image_texel_pointer) return put_on_texel(atomic, target);
        if (target.scalar == scalar_kind::real) return put_on_float(atomic);
        const bool compares = atomic.code == op::atomic_compare_exchange;
        if (compares) p_.need(helper::compare_exchange);
        compares ? out_ << "sk_compare_exchange(" : out_ << "atomic_" << verb_of(atomic.code) << "_explicit(";
        put_target(atomic, target.scalar == scalar_kind::sint ? "atomic_int" : "atomic_uint");
        if (atomic.code != op::atomic_load) out_ << ", ", put_operands(atomic, target.scalar);
        out_ << (compares ? ")" : ", memory_order_relaxed)");
    }

private:
    void put_flags(u32 semantics) {
        text::separator bar(" | ");
        if (semantics & ordering::buffers) out_ << bar() << "mem_flags::mem_device";
        if (semantics & ordering::threadgroup) out_ << bar() << "mem_flags::mem_threadgroup";
        if (semantics & ordering::images) out_ << bar() << "mem_flags::mem_texture";
        if (s_.stage == spv::execution_model::task_ext && (semantics & ordering::threadgroup))
            out_ << bar() << "mem_flags::mem_object_data";
        if (!bar.is_used()) out_ << "mem_flags::mem_none";
    }

    void put_fence(u32 scope, u32 semantics) {
        p_.require(features::fences);
        if (!(semantics & (ordering::buffers | ordering::images))) scope = (std::max)(scope, ordering::workgroup);
        constexpr std::string_view scopes[] = {"device", "threadgroup", "simdgroup", "thread"};
        out_ << "atomic_thread_fence(", put_flags(semantics);
        out_ << ", memory_order_seq_cst, thread_scope_" << scopes[scope > ordering::invocation ? 0 : scope - 1] << ')';
    }

    static std::string_view verb_of(op code) {
        switch (code) {
        case op::atomic_load: return "load";
        case op::atomic_store: return "store";
        case op::atomic_exchange: return "exchange";
        case op::atomic_i_increment:
        case op::atomic_i_add: return "fetch_add";
        case op::atomic_i_decrement:
        case op::atomic_i_sub: return "fetch_sub";
        case op::atomic_s_min:
        case op::atomic_u_min: return "fetch_min";
        case op::atomic_s_max:
        case op::atomic_u_max: return "fetch_max";
        case op::atomic_and: return "fetch_and";
        case op::atomic_or: return "fetch_or";
        default: return "fetch_xor";
        }
    }

    void put_target(const inst_view& atomic, std::string_view type) {
        places_.put_address(atomic.arg(0), false, [&] { out_ << type; });
    }

    void put_operands(const inst_view& atomic, scalar_kind kind) {
        if (atomic.code == op::atomic_i_increment || atomic.code == op::atomic_i_decrement)
            return p_.put_scalar({kind, 32, 1}, 1, level::any);
        if (atomic.code == op::atomic_compare_exchange) p_.put_as(atomic.arg(4), kind), out_ << ", ";
        p_.put_as(atomic.args.back(), kind);
    }

    /// Metal adds floats only in device memory. All else goes through their bits.
    void put_on_float(const inst_view& atomic) {
        const bool is_native = atomic.code == op::atomic_f_add && is_buffer(p_.shape_of(atomic.arg(0)).storage()) &&
                               s_.language.prefer(features::float_atomics);
        if (is_native) {
            out_ << "atomic_fetch_add_explicit(", put_target(atomic, "atomic_float");
            return out_ << ", ", p_.put(atomic.arg(3)), void(out_ << ", memory_order_relaxed)");
        }
        if (atomic.code >= op::atomic_f_min) {
            p_.need(helper::float_atomic);
            out_ << "sk_atomic_float(", put_target(atomic, "atomic_uint"), out_ << ", ", p_.put(atomic.arg(3));
            return void(out_ << ", " << static_cast<u32>(atomic.code) - static_cast<u32>(op::atomic_f_min) << "u)");
        }
        if (atomic.type) out_ << "as_type<float>";
        p_.enclose(bool(atomic.type), [&] {
            out_ << "atomic_" << verb_of(atomic.code) << "_explicit(", put_target(atomic, "atomic_uint");
            if (atomic.code != op::atomic_load) out_ << ", as_type<uint>(", p_.put(atomic.arg(3)), out_ << ')';
            out_ << ", memory_order_relaxed)";
        });
    }

    void put_on_texel(const inst_view& atomic, const type_info& target) {
        const inst_view texel = p_.view(atomic.arg(0));
        const text::image_type image(ir_, p_.shape_of(texel.arg(0)).element);
        if (target.scalar == scalar_kind::real) p_.refuse("Metal lacks atomics on float textures");
        if (image.dim == spv::dim::cube) p_.refuse("Metal lacks atomics on cube textures");
        p_.require(features::texture_atomics);
        const auto put_place = [&] { images_.put_texel_place(image, texel.arg(1)); };
        const auto put_texel = [&] {
            p_.put_type({target.scalar, 32, 4}), p_.enclose(true, [&] { put_operands(atomic, target.scalar); });
        };
        if (atomic.code == op::atomic_compare_exchange) {
            p_.need(helper::compare_exchange_texel);
            out_ << "sk_compare_exchange_texel(", places_.put(texel.arg(0)), out_ << ", ";
            return put_operands(atomic, target.scalar), out_ << ", ", put_place(), void(out_ << ')');
        }
        places_.put(texel.arg(0));
        out_ << ".atomic_" << verb_of(atomic.code) << '(';
        if (atomic.code == op::atomic_store) return put_texel(), out_ << ", ", put_place(), void(out_ << ')');
        put_place();
        if (atomic.code != op::atomic_load) out_ << ", ", put_texel();
        out_ << ").x";
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    place_printer& places_;
    image_printer& images_;
};

} // namespace shaderkit::msl_text
