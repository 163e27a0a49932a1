#pragma once

#include <shaderkit/targets/msl/extension_calls.hpp>
#include <shaderkit/targets/msl/stage_structs.hpp>
#include <shaderkit/targets/msl/subgroup_calls.hpp>
#include <shaderkit/targets/msl/synchronisation.hpp>

namespace shaderkit::msl_text {

/// Completes the shared printer: sends each instruction to its row in a table, or to the part that knows it.
class code_printer final : public printer {
public:
    code_printer(shader& printed, const text::stage_interface& io)
        : printer(printed), built_ins(*this), places(*this), images(*this, built_ins, places),
          stage(*this, built_ins, io), borrowings(memory(), ir.functions.size()), ordering_(*this, places, images),
          subgroups_(*this), extensions_(*this) {}

    built_in_inputs built_ins;
    place_printer places;
    image_printer images;
    stage_structs stage;

    /// What a function's body needs is known only once it is printed, so its text has two gaps.
    u32 parameters_gap = 0, prologue_gap = 0;
    /// For each function that has been printed, its part of `borrowed`.
    arena_vector<std::span<const u32>> borrowings;

    void put_global(value global, scalar_kind kind, level needed) override {
        const inst& each = ir.global(global);
        switch (each.code) {
        case op::constant: return put_scalar({kind, ir.info(each.type).width, 1}, ir.constant_bits(global), needed);
        case op::constant_composite:
            if (!ir.info(each.type).is_aggregate()) return put_constant(global, kind, needed);
            return need(global), void(out << name_of(global, "sk_constant_"));
        case op::spec_constant:
            current_function == no_index ? fix(global) : need(global); // Only lengths are computed outside functions.
            return void(out << name_of(global, "sk_constant_"));
        case op::constant_null:
        case op::undef: return put_zero(each.type, kind);
        case op::variable: return places.put_variable(global);
        case op::opaque_global: return put_opaque_constant(global, kind, needed);
        case op::spec_constant_op:
        case op::spec_constant_composite: return put_derived_constant(global, needed);
        default: ir.home().fail(error_code::invalid_input, "an operand is not a value");
        }
    }

    void put_operation(const inst_view& operation, level needed) override {
        const operation_row& row = operations[operation.code];
        if (row.usual.pattern.empty()) return put_structural(operation, needed);
        const bool varies = row.when != variant::none && takes_variant(row.when, operation);
        if (row.helper && (varies || row.when == variant::none)) need(*row.helper);
        s.keeps_special_floats |= varies && row.when == variant::precise;
        if (operation.code <= op::fwidth_coarse && operation.code >= op::ddx && !s.is_fragment())
            refuse("Metal lacks derivatives outside fragment functions");
        const spelling& form = varies ? row.other : row.usual;
        if (!is_narrow_scalar(operation.type) || form.binds == level::postfix)
            return put_spelled(form, operation, needed);
        // C++ computes on these in ints.
        put_type(operation.type);
        enclose(true, [&] { put_spelled(form.on(form.reads, sign::kept), operation, level::any); });
    }

    void put_escape(char letter, const inst_view& operation, u32 operand) override {
        const value given = operation.arg(operand);
        switch (letter) {
        case 'w': return put_cast({scalar_kind::uint, 32, 1}, given, level::unary);
        case 'c': return put_shift_count(operation);
        case 'e': return put_cast({scalar_kind::real, ir.info(operation.type).width, 1}, given);
        case 'h': return put_type({scalar_kind::real, 16, shape_of(given).lanes});
        case 's': return put_type({scalar_kind::sint, 32, shape_of(given).lanes});
        case 'k': return void(out << (extensions_.is_committed(given) ? "committed" : "candidate"));
        case 'l': return built_ins.put(spv::built_in::subgroup_local_invocation_id);
        default: return built_ins.put(spv::built_in::subgroup_size);
        }
    }

    scalar_kind fixed_kind(value) override { return scalar_kind::none; }

    bool put_unusual_store(const inst_view& store) override {
        return !places.is_plain_store(store) && (places.put_store(store), true);
    }

    void put_file_name(value file) override {
        out << ' ';
        text::put_quoted(out, extensions_.string_of(ir.globals.arg(file.index(), 0)));
    }

    text::demands demands_of(const inst_view& operation) override {
        using enum text::demands;
        const operation_row& row = operations[operation.code];
        s.keeps_special_floats |= row.tests_special_floats;
        if (!row.usual.pattern.empty())
            return row.when != variant::none && takes_variant(row.when, operation) ? row.other.asks : row.usual.asks;
        switch (operation.code) {
        case op::switch_: return shape_of(operation.arg(1)).width == 32 ? none : named_operands;
        case op::shuffle: return runs_of(operation) > 2 ? named_operands : none;
        case op::image_texel_pointer:
        case op::set_mesh_outputs: return named_operands;
        default: break;
        }
        const bool is_on_image = operation.code >= op::image_query_size_lod && operation.code <= op::image_write;
        return is_on_image ? images.demands_of(operation) : none;
    }

    void put_signature(const function& printed) override {
        if (printed.self == s.entry) {
            put_entry_head();
        } else {
            out << "static ", put_type(ir.global(printed.self).type);
        }
        out << ' ' << s.state(printed.self).name << '(';
        text::separator comma;
        for (u32 at = 0; body()[at].code == op::param; ++at) {
            const type_info type = ir.info(body()[at].type);
            const bool is_reference = type.kind == type_kind::pointer && type.is(type_flags::has_handle);
            if (is_reference && s.is_stored(body()[at].type))
                refuse("MSL output cannot pass a pointer to a function that is too large to inline");
            out << comma();
            put_named(is_reference ? type.element : body()[at].type, local_name(at), is_reference);
        }
        parameters_gap = out.size();
        out << ')';
    }

    void put_prologue(const function&) override { prologue_gap = out.size(); }

    void put_epilogue(const function& printed) override {
        if (printed.self != s.entry) return;
        if (s.demoted) begin_line() << "if (", put(s.demoted), out << ") discard_fragment();\n";
        stage.put_epilogue();
    }

    std::string_view implied_result(const function& printed) override {
        return printed.self == s.entry && stage.returns_outputs() ? "sk_out" : "";
    }

    void put_hint(op, u32) override {}

private:
    bool has_fixed_sign(op code) const override {
        return (code >= op::ineg && code <= op::imul) || code == op::shl || code == op::array_length ||
               (code >= op::image_query_size_lod && code <= op::image_query_samples);
    }

    bool is_narrow_scalar(type_id type) const {
        const type_info& shape = ir.info(type);
        return shape.width < 32 && shape.lanes == 1 && is_integer(shape.scalar);
    }

    bool takes_variant(variant when, const inst_view& operation) const {
        switch (when) {
        case variant::precise: return operation.flagged(inst_flags::precise);
        case variant::scalar_operand: return shape_of(operation.arg(0)).lanes == 1;
        case variant::half: return ir.info(operation.type).width == 16;
        case variant::narrow_scalar: return is_narrow_scalar(type_of(operation.arg(0)));
        default: {
            const type_info& exponent = ir.info(ir.part_type(operation.type, 1));
            return exponent.scalar != scalar_kind::sint || exponent.width != 32;
        }
        }
    }

    void put_shift_count(const inst_view& shift) {
        const type_info& type = ir.info(shift.type);
        if (type.lanes == 1) return put(shift.arg(1), level::unary);
        put_cast({shift.code == op::sshr ? scalar_kind::sint : scalar_kind::uint, type.width, type.lanes}, shift.arg(1),
                 level::unary);
    }

    void put_entry_head() {
        if (s.is_fragment() && s.find_mode(spv::execution_mode::early_fragment_tests))
            out << "[[early_fragment_tests]] ";
        if (const u32 threads = s.stage == spv::execution_model::gl_compute ? known_thread_count() : 0)
            out << "[[max_total_threads_per_threadgroup(" << threads << ")]] ";
        out << (s.is_fragment()                               ? "fragment "
                : s.stage == spv::execution_model::vertex     ? "vertex "
                : s.stage == spv::execution_model::gl_compute ? "kernel "
                : s.is_mesh()                                 ? "[[mesh]] "
                                                              : "[[object]] ");
        out << (stage.returns_outputs() ? "sk_outputs" : "void");
    }

    /// Stating it makes the compiler leave each thread few enough registers. Zero if it may change.
    u32 known_thread_count() {
        constexpr u64 most = 1024;
        const value* sides =
            s.workgroup_size ? view(s.workgroup_size).args.data() : s.find_mode(spv::execution_mode::local_size);
        if (!sides) sides = s.find_mode(spv::execution_mode::local_size_id);
        u64 total = sides != nullptr;
        for (u32 axis = 0; axis < 3 && total && total <= most; ++axis)
            total *= sides[axis].is_immediate()           ? sides[axis].index()
                     : ir.is_scalar_constant(sides[axis]) ? ir.constant_bits(sides[axis])
                                                          : 0;
        return total <= most ? static_cast<u32>(total) : 0;
    }

    void put_derived_constant(value constant, level needed) {
        if (const value part = resolved(constant); part != constant) return put(part, needed);
        if (current_function == no_index)
            fix(constant);
        else if (std::exchange(s.state(constant).last_user, current_function) != current_function)
            local_constants.push_back(constant);
        out << name_of(constant, "sk_spec_");
    }

    void put_opaque_constant(value global, scalar_kind kind, level needed) {
        const inst_view given = view(global);
        const u32 opcode = given.arg(0).index();
        if (opcode == spv::op_poison_khr) return put_zero(given.type, kind);
        if (opcode == spv::op_constant) put_type(given.type); // Refuses the type by its name.
        if (opcode != spv::op_constant_composite_replicate_ext &&
            opcode != spv::op_spec_constant_composite_replicate_ext)
            refuse("MSL output lacks ", text::spirv_opcode_name(opcode));
        put_constant(global, kind, needed);
    }

    void put_structural(const inst_view& operation, level needed) {
        const op code = operation.code;
        switch (code) {
        case op::load: return put_load(operation);
        case op::extract: return put_extract(operation);
        case op::shuffle: return put_shuffle(operation);
        case op::construct: return put_construct(operation);
        case op::select: return put_select(operation, needed);
        case op::bitcast: return put_bitcast(operation, needed);
        case op::copy: return put(operation.arg(0), needed);
        case op::access_chain:
            return operation.count() == 1 ? places.put(operation.arg(0))
                                          : places.put({operation.arg(0), operation.args.subspan(1)});
        case op::extract_dynamic:
            return put(operation.arg(0), level::postfix), put_index(type_of(operation.arg(0)), operation.arg(1));
        case op::call: return put_call(operation);
        case op::array_length: return places.put_length(operation, needed);
        case op::memory_barrier:
        case op::control_barrier: return ordering_.put_barrier(operation);
        case op::kill:
        case op::terminate_invocation:
        case op::emit_mesh_tasks: return put_stop(operation);
        case op::set_mesh_outputs: return put_mesh_counts(operation);
        case op::is_helper_invocation: return require(features::helper_threads), void(out << "simd_is_helper_thread()");
        case op::image_sparse_texels_resident: return put_spelled("($u0 != 0u)", operation, needed);
        case op::cooperative_matrix_load: refuse("MSL output lacks cooperative matrices");
        case op::opaque:
        case op::foreign: return extensions_.put(operation, needed);
        default: break;
        }
        if (text::is_image_access(code)) return images.put_access(operation, needed);
        if (code >= op::image_query_size_lod && code <= op::image_query_lod) return images.put_query(operation);
        if (is_atomic(code)) return ordering_.put_atomic(operation);
        if (code >= op::subgroup_elect && code <= op::subgroup_quad_any) return subgroups_.put(operation, needed);
        if (code >= op::s_dot && code <= op::su_dot_acc_sat) return put_integer_dot(operation);
        if (code >= op::interpolate_at_centroid && code <= op::interpolate_at_offset) return put_load(operation);
        if (code == op::pack_double2x32 || code == op::unpack_double2x32) refuse("Metal lacks 64-bit floats");
        refuse("Metal lacks the operation ", ir.info(code).name);
    }

    /// Or an interpolation, which for a flat input is a load.
    void put_load(const inst_view& load) {
        const address place = address_of(body(), load.arg(0));
        if (!place.root.is_global() || !s.state(place.root).is_interpolant)
            return places.put_load({op::load, load.type, load.code == op::load ? load.args : load.args.first(1), {}});
        places.put(place.root);
        switch (load.code) {
        case op::load: stage.put_default_interpolation(place.root); break;
        case op::interpolate_at_centroid: out << ".interpolate_at_centroid()"; break;
        case op::interpolate_at_sample:
            put_spelled(spelling(".interpolate_at_sample($w1)").on(sign::kept), load, level::any);
            break;
        default: // Metal counts sixteenths from the pixel's corner.
            out << ".interpolate_at_offset(", put_cast({scalar_kind::real, 32, 2}, load.arg(1), level::unary),
                out << " + 0.4375f)";
        }
        places.put_path(s.pointee(place.root), place.path);
    }

    void put_call(const inst_view& call) {
        text::separator comma;
        out << s.state(call.arg(0)).name << '(';
        for (const value argument : call.args.subspan(1)) out << comma(), put(argument);
        for (const u32 index : borrowings[ir.function_index(call.arg(0))]) out << comma(), put_entry_value(index);
        out << ')';
    }

    /// Neither of these ends the invocation in Metal.
    void put_stop(const inst_view& stop) {
        if (current_function != ir.function_index(s.entry))
            refuse("MSL output cannot end the invocation in a function that is too large to inline");
        if (stop.code == op::emit_mesh_tasks ? stage.grid == no_index : !s.is_fragment())
            ir.home().fail(error_code::invalid_input, "an instruction belongs to another stage");
        put_spelled(stop.count() ? "sk_grid.set_threadgroups_per_grid(uint3($u0, $u1, $u2))" : "discard_fragment()",
                    stop, level::any);
        out << ";\n";
        begin_line() << (stage.returns_outputs() ? "return sk_out" : "return");
    }

    void put_mesh_counts(const inst_view& counts) {
        if (!s.is_mesh()) ir.home().fail(error_code::invalid_input, "an instruction belongs to another stage");
        out << "if (", built_ins.put(spv::built_in::local_invocation_index), out << " == 0u) ";
        put_entry_value(stage.mesh_counts);
        put_spelled(" = uint2($u0, $u1)", counts, level::any);
    }

    void put_construct(const inst_view& construct) {
        put_composite(construct.type, ir.info(construct.type).scalar,
                      [&] { put_list(text::is_splat(ir, construct) ? construct.args.first(1) : construct.args); });
    }

    void put_select(const inst_view& select, level needed) {
        static constexpr spelling by_lanes = "select($2, $1, $0)";
        if (ir.info(select.type).is(type_flags::has_handle)) s.refuse_variable_pointers();
        if (shape_of(select.arg(0)).lanes > 1) return put_spelled(by_lanes, select, needed);
        // Two of these in different address spaces have no common type.
        const bool copies =
            ir.info(select.type).kind >= type_kind::matrix && ir.info(select.type).kind <= type_kind::structure;
        const auto put_choice = [&](value choice, level inner) {
            if (copies) put_type(select.type);
            enclose(copies, [&] { put(choice, inner); });
        };
        enclose(needed > level::any, [&] {
            put(select.arg(0), level::logical_or);
            out << " ? ", put_choice(select.arg(1), level::logical_or);
            out << " : ", put_choice(select.arg(2), level::any);
        });
    }

    void put_bitcast(const inst_view& cast, level needed) {
        const type_info &from = shape_of(cast.arg(0)), &to = ir.info(cast.type);
        if (from.width == to.width && (from.scalar == scalar_kind::real) == (to.scalar == scalar_kind::real))
            return put_type_check(cast.type), put_as(cast.arg(0), to.scalar, needed);
        out << "as_type<", put_type(cast.type), out << '>';
        enclose(true, [&] { put(cast.arg(0)); });
    }

    /// Refuses a type that Metal lacks, although the text does not name it.
    void put_type_check(type_id type) {
        if (ir.info(type).lanes) return;
        const u32 size = out.size();
        put_type(type);
        out.truncate(size);
    }

    /// The lanes are widened by their own signedness. The low bits of their products do not depend on any.
    void put_integer_dot(const inst_view& product) {
        const bool saturates = product.code >= op::s_dot_acc_sat;
        const op plain = saturates ? static_cast<op>(static_cast<u32>(product.code) - 3) : product.code;
        const u32 width = ir.info(product.type).width;
        const scalar_kind total = plain == op::u_dot ? scalar_kind::uint : scalar_kind::sint;
        const auto put_factor = [&](value factor, scalar_kind kind) {
            const u32 lanes = shape_of(factor).lanes;
            put_type({scalar_kind::uint, (std::max)(width, u32{32}), 4}), out << '(';
            if (lanes == 1)
                return out << "as_type<", put_type({kind, 8, 4}), out << ">(", put(factor), void(out << "))");
            if (lanes < 4) put_type({kind, shape_of(factor).width, 4}), out << '(';
            put_as(factor, kind);
            for (u32 lane = lanes; lane < 4; ++lane)
                out << ", ", put_scalar({kind, shape_of(factor).width, 1}, 0, level::any);
            out << (lanes < 4 ? "))" : ")");
        };
        need(helper::sum);
        put_type(product.type), out << '(';
        if (saturates)
            out << "addsat(", put_as(product.arg(2), total), out << ", ", put_type({total, width, 1}), out << '(';
        out << "sk_sum(", put_factor(product.arg(0), total);
        out << " * ", put_factor(product.arg(1), plain == op::s_dot ? scalar_kind::sint : scalar_kind::uint);
        out << (saturates ? "))))" : "))");
    }

    synchronisation_printer ordering_;
    subgroup_printer subgroups_;
    extension_printer extensions_;
};

} // namespace shaderkit::msl_text
