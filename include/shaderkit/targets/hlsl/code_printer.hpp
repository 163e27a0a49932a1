#pragma once

#include <shaderkit/targets/hlsl/entry_point.hpp>
#include <shaderkit/targets/hlsl/memory_calls.hpp>
#include <shaderkit/targets/hlsl/wave_calls.hpp>

#include <optional>

namespace shaderkit::hlsl_text {

/// Completes the shared printer: sends each instruction to its row in a table, or to the part that knows it.
class code_printer final : public printer {
public:
    code_printer(shader& printed, arena_vector<slot_view>& slots)
        : printer(printed), ports(*this, slots), entry(*this, ports), places_(*this), images_(*this, places_),
          memory_(*this, places_, images_), waves_(*this) {}

    signature ports;
    entry_printer entry;

    void put_global(value global, scalar_kind kind, level needed) override {
        const inst& each = ir.global(global);
        switch (each.code) {
        case op::constant: return put_scalar({kind, ir.info(each.type).width, 1}, ir.constant_bits(global), needed);
        case op::opaque_global:
            if (const u32 opcode = ir.globals.arg(each, 0).index(); opcode == spv::op_poison_khr)
                return put(ir.null(each.type), needed);
            else if (opcode != spv::op_constant_composite_replicate_ext &&
                     opcode != spv::op_spec_constant_composite_replicate_ext)
                put_type(each.type), s.lacks(text::spirv_opcode_name(opcode));
            [[fallthrough]];
        case op::constant_composite:
        case op::constant_null:
        case op::undef:
            if (ir.info(each.type).is(type_flags::has_handle)) s.lacks("null and undefined pointers and images");
            return ir.info(each.type).is_aggregate() ? put_name(global, "sk_constant_")
                                                     : put_constant(global, kind, needed);
        case op::variable: return places_.put(global, {});
        case op::function: out << named(global).name; return;
        case op::literal: out << ir.literal_word(global); return;
        default: put_name(global, "sk_spec_");
        }
    }

    void put_operation(const inst_view& operation, level needed) override {
        const operation_row& row = row_for(operation);
        if (row.form.pattern.empty()) return put_structural(operation, needed);
        if (operation.code < op::ineg) require_for(operation.code);
        if ((operation.code == op::land || operation.code == op::lor) && ir.info(operation.type).lanes > 1)
            return put_spelled(operation.code == op::land ? "$T($0 & $1)" : "$T($0 | $1)", operation, needed);
        put_row(row, operation, needed);
    }

    void put_escape(char letter, const inst_view& operation, u32 operand) override {
        const value given = operation.arg(operand);
        switch (letter) {
        case 'w':
            if (shape_of(given).width == 32) return put_as(given, scalar_kind::uint, level::unary);
            return out << "uint(", put(given), void(out << ')');
        case 's': return put_shift_count(operation);
        case 'c': out << (is_committed(operation) ? "Committed" : "Candidate"); return;
        case 'h': {
            const value attributes = s.find_variable(spv::storage_class::hit_attribute_khr);
            return attributes ? put_name(attributes, {}) : void(out << "sk_no_attributes");
        }
        default: return put_name(payload_of(operation), {});
        }
    }

    scalar_kind fixed_kind(value) override { return scalar_kind::none; }

    void put_file_name(value file) override {
        arena_vector<u32> words(ir.home().scratch());
        for (const value word : view(ir.globals.arg(file.index(), 0)).args) words.push_back(word.bits());
        out << " \"";
        for (const char c : names.unpack(words)) out << (c == '\\' ? '/' : c == '"' || c < ' ' || c > '~' ? '_' : c);
        out << '"';
    }

    text::demands demands_of(const inst_view& operation) override {
        using enum text::demands;
        const op code = operation.code;
        if (code >= op::ineg && code <= op::refract) return row_for(operation).form.asks;
        switch (code) {
        case op::switch_: return shape_of(operation.arg(1)).width == 32 ? none : named_operands;
        case op::shuffle: return runs_of(operation) > 2 ? named_operands : none;
        case op::construct: return ir.info(operation.type).is_aggregate() ? steps : none;
        case op::buffer_size:
        case op::atomic_memory: return steps;
        // Under a `?:`, DXC would choose between the inputs first, and then reject that.
        case op::interpolate_at_centroid:
        case op::interpolate_at_sample:
        case op::interpolate_at_offset: return named_result;
        default: break;
        }
        if (is_atomic(code)) return steps;
        if (code >= op::image_query_lod && code <= op::image_write) return image_printer::demands_of(code);
        return row_for(operation).form.asks | (is_wave_operation(code) ? wave_printer::demands_of(operation) : none);
    }

    void put_signature(const function& printed) override {
        if (printed.self == s.entry || !s.allows_calls()) return entry.put_signature(printed.self);
        const type_id result = ir.global(printed.self).type;
        const std::string_view name = named(printed.self).name;
        if (ir.info(result).kind == type_kind::array) {
            const std::string_view alias = names.keep("sk_result_", printed.self.index());
            out << "typedef ", put_typed_name(result, alias), out << ";\n" << alias;
        } else {
            put_type(result);
        }
        out << ' ' << name << '(';
        text::separator comma;
        for (u32 at = 0; body()[at].code == op::param; ++at) {
            const type_info& type = ir.info(body()[at].type);
            const bool is_reference = type.kind == type_kind::pointer && type.is(type_flags::has_handle);
            if (is_reference && type.storage() != spv::storage_class::function)
                s.lacks("pointers as arguments of a function that is too large to inline");
            out << comma() << (is_reference ? "inout " : "");
            put_declarator(is_reference ? type.element : body()[at].type, {}, local_name(at));
        }
        out << ')';
    }

    void put_prologue(const function& printed) override {
        is_in_entry_ = printed.self == s.entry;
        has_undefined_.reset();
        has_checked_loops_ = false;
        if (is_in_entry_) entry.put_prologue();
    }
    void put_epilogue(const function&) override {}
    std::string_view implied_result(const function& printed) override {
        return printed.self == s.entry && entry.returns_outputs() ? "sk_out" : "";
    }

    /// Compilers reject a request that they cannot meet, so none is made to unroll, and FXC gets none for branches. It
    /// also fails where it tries to unroll by itself.
    void put_hint(op opener, u32 control) override {
        if (opener == op::loop && !std::exchange(has_checked_loops_, true)) refuse_endless_loops();
        if (opener == op::loop && (s.is_for_fxc() || (control & 2))) out << "[loop] ";
        if (opener == op::if_ && !s.is_for_fxc() && (control & 3)) out << (control & 1 ? "[flatten] " : "[branch] ");
    }

    /// Compilers reject code that they can see store or return an undefined value.
    void put_uninitialised(const text::variable_plan::variable& declared) override {
        constexpr u32 most_zeroed = 64;
        const type_info& type = ir.info(declared.type);
        put_declarator(declared.type, declared.flags, declared.name);
        if ((type.leaves > most_zeroed && !type.is(type_flags::unsized)) || type.is(type_flags::has_handle)) return;
        if (body()[declared.declared_at].code == op::variable || has_undefined_values())
            out << " = ", put_zero(declared.type, type.scalar, level::any);
    }

private:
    static bool is_wave_operation(op code) { return code >= op::subgroup_elect && code <= op::subgroup_quad_any; }

    SHADERKIT_ALWAYS_INLINE const operation_row& row_for(const inst_view& operation) const {
        const op code = operation.code;
        const bool may_differ =
            (code >= op::fsign && code <= op::sqrt) || code == op::modf_struct || code == op::frexp_struct;
        if (may_differ && shape_of(operation.arg(0)).width == 64)
            for (const special_row& each : double_operations)
                if (each.code == code) return each.row;
        return operations[code];
    }

    void require_for(op code) {
        if (is_wave_operation(code)) s.require(60, "wave operations");
        if (code == op::is_helper_invocation) s.require(66, "IsHelperLane");
        if (code >= op::ddx && code <= op::fwidth_coarse) images_.require_derivatives();
    }

    /// Both compilers reject one that they can see.
    void refuse_endless_loops() const {
        const structure regions(body());
        u32 last_way_out = 0; // The end of the outermost region that the jumps so far leave.
        arena_vector<u32> reach(ir.home().scratch());
        for (u32 at = 0; at < body().size(); ++at) {
            const op code = body()[at].code;
            if (code == op::loop) reach.push_back(std::exchange(last_way_out, 0));
            if (code == op::exit) last_way_out = (std::max)(last_way_out, regions.end_of(regions.opener_of(at)));
            if (code == op::return_ || (code > op::unreachable && code <= op::abort)) last_way_out = body().size();
            if (code != op::repeat) continue;
            if (last_way_out <= at) s.lacks("loops that never end");
            last_way_out = (std::max)(last_way_out, reach.pop_back());
        }
    }

    /// Whether a phi or an insert leaves a variable, or a part of one, unassigned.
    bool has_undefined_values() {
        if (!has_undefined_)
            has_undefined_ = std::any_of(body().insts.begin(), body().insts.end(), [&](const inst& each) {
                const operand_list args = body().args(each);
                return (each.code == op::phi || each.code == op::insert) &&
                       std::any_of(args.begin(), args.end(), [&](value arg) { return ir.is_undef(arg); });
            });
        return *has_undefined_;
    }

    /// Mixed types would be converted to a common one, which decides the kind of shift.
    void put_shift_count(const inst_view& shift) {
        const type_info& type = ir.info(shift.type);
        const scalar_kind kind = shift.code == op::shl    ? type.scalar
                                 : shift.code == op::sshr ? scalar_kind::sint
                                                          : scalar_kind::uint;
        if (shape_of(shift.arg(1)).width == type.width) return put_as(shift.arg(1), kind, level::additive);
        put_type({kind, type.width, type.lanes});
        enclose(true, [&] { put(shift.arg(1)); });
    }

    bool is_committed(const inst_view& query) const {
        return query.count() > 1 && ir.is_scalar_constant(query.arg(1)) && ir.constant_bits(query.arg(1));
    }

    /// NVIDIA's instructions name it by its location.
    value payload_of(const inst_view& call) {
        const value given = call.args.back();
        if (ir.is_global(given, op::variable)) return given;
        using enum spv::storage_class;
        const bool is_callable = call.count() == 2;
        for (const value each : s.variables) {
            const spv::storage_class storage = s.storage(each);
            if ((is_callable ? storage == callable_data_khr || storage == incoming_callable_data_khr
                             : storage == ray_payload_khr || storage == incoming_ray_payload_khr) &&
                ir.is_scalar_constant(given) && notes.of(each).location == ir.constant_bits(given))
                return each;
        }
        s.lacks("payloads that are not variables of their own");
    }

    void put_structural(const inst_view& operation, level needed) {
        const op code = operation.code;
        switch (code) {
        case op::load: return places_.put_pointee(operation.arg(0), operation.extras.flags);
        case op::access_chain:
            if (operation.count() == 1) return places_.put_pointee(operation.arg(0));
            return places_.put(operation.arg(0), operation.args.subspan(1), operation.extras.flags);
        case op::extract: return put_extract(operation);
        case op::shuffle: return put_shuffle(operation);
        case op::construct: return put_construct(operation, needed);
        case op::select: return put_select(operation, needed);
        case op::bitcast: return put_bitcast(operation, needed);
        case op::copy: return put(operation.arg(0), needed);
        case op::extract_dynamic:
            return put(operation.arg(0), level::postfix), put_index(type_of(operation.arg(0)), operation.arg(1));
        case op::call: return put(operation.arg(0)), enclose(true, [&] { put_list(operation.args.subspan(1)); });
        case op::buffer_index: return places_.put_buffer(operation);
        case op::load_memory:
        case op::load_volatile: return memory_.put_load(operation);
        case op::store_memory: return memory_.put_store(operation);
        case op::buffer_size: return memory_.put_size(operation);
        case op::atomic_memory: return memory_.put_buffer_atomic(operation);
        case op::memory_barrier:
        case op::control_barrier: out << barrier_name(s, operation) << "()"; return;
        case op::opaque: return put_ray_call(operation, needed);
        default: put_rare(operation, needed);
        }
    }

    void put_rare(const inst_view& operation, level needed) {
        const op code = operation.code;
        if (text::is_image_access(code)) return images_.put_access(operation);
        if (code >= op::image_query_size_lod && code <= op::image_query_lod) return images_.put_query(operation);
        if (is_atomic(code)) return memory_.put_atomic(operation);
        if (is_wave_operation(code)) return require_for(code), waves_.put(operation, needed);
        if (code >= op::emit_vertex && code <= op::end_stream_primitive) return put_emit(operation);
        switch (code) {
        case op::kill:
        case op::terminate_invocation: // HLSL's discard only demotes.
            if (!is_in_entry_) s.lacks("a way to end an invocation from a function that is too large to inline");
            out << "discard;\n", begin_line() << (entry.returns_outputs() ? "return sk_out" : "return");
            return;
        case op::emit_mesh_tasks:
            put_spelled("sk_groups = uint3($u0, $u1, $u2);\n", operation, level::any), begin_line() << "return";
            return;
        case op::array_length: return places_.put_pointee(operation.arg(0)), s.lacks("the length of this array");
        case op::convert_u_to_ptr:
        case op::convert_ptr_to_u:
        case op::convert_u_to_acceleration_structure: s.lacks("buffer device addresses");
        case op::foreign: put_type(operation.type), s.lacks(text::spirv_opcode_name(operation.arg(0).index()));
        default: s.lacks("the operation ", ir.info(code).name);
        }
    }

    void put_ray_call(const inst_view& opaque, level needed) {
        const u32 opcode = opaque.arg(0).index();
        const inst_view call{opaque.code, opaque.type, opaque.args.subspan(1), opaque.extras};
        const std::string_view pattern = ray_pattern(opcode, is_committed(call));
        if (pattern.empty()) s.lacks(text::spirv_opcode_name(opcode));
        if (pattern.find("sk_ray(") != pattern.npos) add_fixed_helper(helper::ray);
        put_spelled(spelling(pattern).on(sign::kept, sign::uint), call, needed);
    }

    void put_emit(const inst_view& operation) {
        const u32 stream = ports.stream_of(operation);
        out << "sk_stream" << stream;
        if (operation.code == op::emit_vertex || operation.code == op::emit_stream_vertex)
            out << ".Append(" << ports.outputs[stream].name << ')';
        else
            out << ".RestartStrip()";
    }

    /// Only a declaration can have a list in braces.
    void put_construct(const inst_view& construct, level needed) {
        const type_info& type = ir.info(construct.type);
        if (text::is_splat(ir, construct))
            return put_splat({type.scalar, type.width, type.lanes}, construct.arg(0), needed);
        if (!type.is_aggregate()) return put_parts(construct.type, type.scalar, [&] { put_list(construct.args); });
        for (u32 part = 0; part < construct.count(); ++part) {
            if (part) out << ";\n", begin_line();
            out << result_name(), put_part(construct.type, part), out << " = ", put(construct.arg(part));
        }
    }

    /// No spelling of a choice by lanes suits both HLSL 2021 and the versions before it.
    void put_select(const inst_view& select, level needed) {
        if (ir.info(select.type).is(type_flags::has_handle)) s.lacks("choosing between pointers or images");
        constexpr std::string_view by_lanes[] = {
            "$T sk_select_$T($B c, $T a, $T b) {\n    return $T(c.x ? a.x : b.x, c.y ? a.y : b.y);\n}",
            "$T sk_select_$T($B c, $T a, $T b) {\n    return $T(c.x ? a.x : b.x, c.y ? a.y : b.y, c.z ? a.z : b.z);\n}",
            "$T sk_select_$T($B c, $T a, $T b) {\n    return $T(c.x ? a.x : b.x, c.y ? a.y : b.y, c.z ? a.z : b.z, c.w "
            "? a.w : b.w);\n}"};
        if (const u32 lanes = shape_of(select.arg(0)).lanes; lanes > 1)
            return put_row({"sk_select_$T($0, $1, $2)", {by_lanes[lanes - 2]}}, select, needed);
        // Between two literals, DXC would leave the type open.
        const bool needs_type =
            ir.info(select.type).scalar == scalar_kind::sint && select.arg(1).is_global() && select.arg(2).is_global();
        if (needs_type) put_type(select.type);
        enclose(needs_type || needed > level::any, [&] {
            put(select.arg(0), level::logical_or), out << " ? ", put(select.arg(1), level::logical_or), out << " : ",
                put(select.arg(2));
        });
    }

    /// Between types of one width, and not to or from a double.
    void put_bitcast(const inst_view& cast, level needed) {
        const type_info &from = shape_of(cast.arg(0)), &to = ir.info(cast.type);
        if (!from.lanes || !to.lanes) put_type(from.lanes ? cast.type : type_of(cast.arg(0))), s.lacks("this bit cast");
        if ((from.scalar == scalar_kind::real) == (to.scalar == scalar_kind::real))
            return put_as(cast.arg(0), to.scalar, needed);
        out << "as", put_type({to.scalar, 32, 1});
        if (to.width == 16) require_width(to.scalar, 16), out << "16";
        enclose(true,
                [&] { put_as(cast.arg(0), ir.is_constant(cast.arg(0)) ? scalar_kind::uint : scalar_kind::none); });
    }

    place_printer places_;
    image_printer images_;
    memory_printer memory_;
    wave_printer waves_;
    std::optional<bool> has_undefined_;
    bool is_in_entry_ = false, has_checked_loops_ = false;
};

} // namespace shaderkit::hlsl_text
