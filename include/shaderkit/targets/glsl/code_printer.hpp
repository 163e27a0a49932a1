#pragma once

#include <shaderkit/targets/glsl/extension_calls.hpp>
#include <shaderkit/targets/glsl/synchronisation.hpp>

namespace shaderkit::glsl_text {

/// Completes the shared printer: sends each instruction to its row in a table, or to the part that knows it.
class code_printer final : public printer {
public:
    explicit code_printer(shader& printed)
        : printer(printed), places(*this), images(*this, places), extensions(*this, places, images),
          ordering_(*this, places, images) {}

    place_printer places;
    image_printer images;
    extension_printer extensions;

    void put_global(value global, scalar_kind kind, level needed) override {
        const inst& each = ir.global(global);
        switch (each.code) {
        case op::constant: return put_scalar({kind, ir.info(each.type).width, 1}, ir.constant_bits(global), needed);
        case op::constant_composite:
        case op::constant_null:
        case op::undef:
            if (ir.info(each.type).is(type_flags::has_handle))
                refuse("GLSL lacks null and undefined pointers and images");
            // glslang crashes on a member of a reference that it can fold.
            return ir.info(each.type).is_aggregate() || ir.info(each.type).kind == type_kind::pointer
                       ? put_name(global, "sk_constant_")
                       : put_constant(global, kind, needed);
        case op::variable: return places.put(global, {});
        case op::function: out << s.state(global).name; return;
        case op::string: return extensions.put_string(ir.globals.arg(each, 0));
        case op::literal: out << ir.literal_word(global); return;
        case op::opaque_global: return put_opaque_constant(global, kind, needed);
        case op::spec_constant_composite:
            if (ir.info(each.type).kind == type_kind::foreign) return put_constant(global, kind, needed);
            [[fallthrough]];
        default:
            if (ir.info(each.code).is(trait::type)) return put_type(type_id(global));
            put_name(global, "sk_spec_");
        }
    }

    void put_operation(const inst_view& operation, level needed) override {
        const operation_row& row = operations[operation.code];
        if (row.scalar.pattern.empty()) return put_structural(operation, needed);
        if (!ir.info(operation.code).is_alu() && put_special(operation, needed)) return;
        if (operation.code == op::smod && !s.language.is_vulkan) return put_modulo(operation, needed);
        if (row.needs && !s.language.has(*row.needs)) {
            if (const polyfill* const substitute = find_polyfill(operation.code))
                return put_polyfill(*substitute, operation, needed);
            require(*row.needs);
        }
        put_spelled(form_of(row, operation), operation, needed);
    }

    void put_escape(char letter, const inst_view& operation, u32 operand) override {
        extensions.put_escape(letter, operation, operand);
    }
    scalar_kind fixed_kind(value pointer) override { return places.fixed_kind(pointer); }

    void put_file_name(value file) override {
        if (!s.language.is_vulkan) return;
        require(features::file_names);
        out << " \"";
        for (const char c : extensions.string_of(ir.globals.arg(file.index(), 0)))
            out << (c == '\\' ? '/' : c == '"' || c < ' ' || c > '~' ? '_' : c);
        out << '"';
    }

    text::demands demands_of(const inst_view& operation) override {
        using enum text::demands;
        text::demands asks = s.uses_mediump && !operation.flagged(inst_flags::relaxed) && is_below_highp(operation)
                                 ? named_result
                                 : none;
        switch (operation.code) {
        case op::opaque:
        case op::foreign: return asks | extensions.demands_of(operation);
        case op::switch_: return shape_of(operation.arg(1)).width == 32 ? none : named_operands;
        case op::bitcast:
        case op::convert_u_to_ptr:
            if (ir.info(operation.type).kind == type_kind::pointer && operation.arg(0).is_global()) return named_result;
            break;
        case op::shuffle: return runs_of(operation) > 2 ? asks | named_operands : asks;
        case op::select: return needs_masks(operation) ? asks | named_operands : asks;
        case op::store: places.see_access(operation, 2); return none;
        case op::load: places.see_access(operation, 1); return asks;
        case op::cooperative_matrix_load: places.see_access(operation, 3); break;
        default: break;
        }
        if (text::is_image_access(operation.code)) return asks | image_printer::demands_of(operation.code);
        return asks | operations[operation.code].scalar.asks;
    }

    void put_signature(const function& printed) override {
        const inst& self = ir.global(printed.self);
        put_precision(text::without_arrays(ir, self.type), has(self.flags, inst_flags::relaxed));
        put_type(self.type);
        out << ' ' << s.state(printed.self).name << '(';
        text::separator comma;
        for (u32 at = 0; body()[at].code == op::param; ++at) {
            const type_info& type = ir.info(body()[at].type);
            const bool is_reference = type.kind == type_kind::pointer && type.is(type_flags::has_handle);
            if (is_reference && type.storage() != spv::storage_class::function &&
                type.storage() != spv::storage_class::uniform_constant)
                refuse("GLSL cannot pass a pointer to a function that is too large to inline");
            out << comma();
            if (is_reference && !ir.info(type.element).is(type_flags::has_handle)) out << "inout ";
            if (!is_reference && has(self.flags, inst_flags::pinned)) out << "const in "; // As callbacks need.
            put_typed_name(is_reference ? type.element : body()[at].type, has(body()[at].flags, inst_flags::relaxed),
                           local_name(at));
        }
        out << ')';
        if (printed.self == s.entry && !s.is_all_interlocked) put_entry_attributes();
    }

    void put_prologue(const function& printed) override {
        if (printed.self != s.entry || s.options.fetches.empty()) return;
        for (const value fetched : s.variables) {
            if (s.state(fetched).shape != form::fetched) continue;
            const value source = value::global(s.state(fetched).number);
            constexpr std::string_view missing_lanes[] = {"", ", 0, 0, 1)", ", 0, 1)", ", 1)", ")"};
            begin_line(), put(fetched), out << " = ";
            put_type(ir.vector_type(text::image_type(ir, s.pointee(fetched)).texel, 4));
            out << '(', put(source), out << missing_lanes[ir.info(s.pointee(source)).lanes] << ";\n";
        }
    }

    void put_epilogue(const function& printed) override {
        if (printed.self != s.entry) return;
        if (s.demoted) begin_line() << "if (", put(s.demoted), out << ") discard;\n";
        if (s.stage == spv::execution_model::vertex || s.stage == spv::execution_model::tessellation_evaluation)
            for_each_clip_change([&](std::string_view change) { begin_line() << change; });
    }

    /// The `main` that runs the entry point as one critical section.
    void put_interlocked_main() {
        require(features::interlock);
        out << "\nvoid main()";
        put_entry_attributes();
        out << " {\n    beginInvocationInterlockARB();\n    " << s.state(s.entry).name
            << "();\n    endInvocationInterlockARB();\n}\n";
    }

    void put_hint(op opener, u32 control) override {
        if (!s.language.is_vulkan || !(control & 3)) return;
        require(features::hints);
        out << (control & 1 ? "[[" : "[[dont_") << (opener == op::loop ? "unroll]] " : "flatten]] ");
    }

private:
    const spelling& form_of(const operation_row& row, const inst_view& operation) const {
        return !row.vector.pattern.empty() && shape_of(operation.arg(0)).lanes > 1 ? row.vector : row.scalar;
    }

    template <class Put>
    void for_each_clip_change(Put&& put_line) {
        if (s.options.flip_y) put_line("gl_Position.y = -gl_Position.y;\n");
        if (s.options.depth == depth_range::to_minus_one_to_one)
            put_line("gl_Position.z = 2.0 * gl_Position.z - gl_Position.w;\n");
        if (s.options.depth == depth_range::to_zero_to_one)
            put_line("gl_Position.z = 0.5 * (gl_Position.z + gl_Position.w);\n");
    }

    void put_entry_attributes() {
        for (const value mode : s.modes) {
            const spv::execution_mode which{ir.globals.arg(mode.index(), 1).index()};
            if (which == spv::execution_mode::subgroup_uniform_control_flow_khr)
                require(features::uniform_control_flow), out << " [[subgroup_uniform_control_flow]]";
            if (which == spv::execution_mode::maximally_reconverges_khr)
                require(features::maximal_reconvergence), out << " [[maximally_reconverges]]";
        }
    }

    /// Whether GLSL might give the instruction's text less than full precision.
    bool is_below_highp(const inst_view& operation) {
        const auto is_relaxed = [&](value v) { return !v.is_immediate() && has(def(v).flags, inst_flags::relaxed); };
        if (ir.info(operation.code).is(trait::control) || ir.info(operation.type).width != 32) return false;
        if (operation.code == op::load) {
            const address place = address_of(body(), operation.arg(0));
            return is_relaxed(place.root) || has_relaxed_member(shape_of(place.root).element, place.path);
        }
        if (operation.code == op::extract && has_relaxed_member(type_of(operation.arg(0)), operation.args.subspan(1)))
            return true;
        if (s.language.is_es && ((operation.code >= op::bit_count && operation.code <= op::find_smsb) ||
                                 (operation.code >= op::pack_snorm4x8 && operation.code <= op::unpack_half2x16)))
            return true;
        return std::any_of(operation.args.begin(), operation.args.end(), is_relaxed);
    }

    bool has_relaxed_member(type_id type, operand_list path) {
        for (const value index : path) {
            const bool is_struct = ir.info(type).kind == type_kind::structure;
            const u32 member = !is_struct             ? 0
                               : index.is_immediate() ? index.index()
                                                      : static_cast<u32>(ir.constant_bits(index));
            if (is_struct && notes.of_member(type, member).has(spv::decoration::relaxed_precision)) return true;
            type = ir.part_type(type, member);
        }
        return false;
    }

    void put_polyfill(const polyfill& substitute, const inst_view& operation, level needed) {
        if (!substitute.definition.empty()) {
            if (ir.info(operation.type).width == 64 && operation.code == op::ldexp) require(features::bit_functions);
            add_helper(substitute.definition, operation);
        }
        put_spelled(substitute.call, operation, needed);
    }

    /// A specialisation constant's initialiser cannot call a function of ours.
    void put_modulo(const inst_view& modulo, level needed) {
        constexpr spelling in_place =
            spelling("$0 - $1 * ($0 / $1 + min(sign($0 - $1 * ($0 / $1)) * sign($1), $I(0)))", level::additive)
                .on(sign::sint);
        if (modulo.arg(0).is_global() && modulo.arg(1).is_global()) return put_spelled(in_place, modulo, needed);
        put_polyfill(*find_polyfill(op::smod), modulo, needed);
    }

    /// What has a row, but needs more than that. False leaves it to the row.
    bool put_special(const inst_view& operation, level needed) {
        if (operation.code == op::emit_vertex || operation.code == op::emit_stream_vertex)
            for_each_clip_change([&](std::string_view change) { out << change, begin_line(); });
        if (operation.code == op::is_helper_invocation && s.demoted)
            return places.put_built_in(spv::built_in::helper_invocation, true), true;
        if (operation.code == op::convert_u_to_ptr && shape_of(operation.arg(0)).width == 32)
            return require(features::reference_pairs), put_spelled("$T(uvec2($0, 0))", operation, needed), true;
        if (operation.code >= op::s_dot && operation.code <= op::su_dot_acc_sat) {
            const u32 natural = (std::max)(u32{shape_of(operation.arg(0)).width}, u32{32}),
                      width = ir.info(operation.type).width;
            if (operation.code >= op::s_dot_acc_sat ? width != natural : width > natural)
                refuse("GLSL lacks integer dot products of ", width, " bits");
        }
        if (operation.code == op::subgroup_quad_all || operation.code == op::subgroup_quad_any) require(features::vote);
        if (operation.code >= op::i_add_carry && operation.code <= op::s_mul_extended) {
            const type_info& halves = shape_of(operation.arg(0));
            if (halves.width != 32 || (halves.scalar == scalar_kind::sint) != (operation.code == op::s_mul_extended))
                return put_polyfill(*find_polyfill(operation.code), operation, needed), true;
        }
        if (operation.code < op::subgroup_elect || operation.code > op::subgroup_rotate) return false;
        const type_info& data =
            operation.code == op::subgroup_all_equal ? shape_of(operation.arg(1)) : ir.info(operation.type);
        if (data.scalar == scalar_kind::real ? data.width == 16 : is_integer(data.scalar) && data.width != 32)
            require(data.scalar == scalar_kind::real ? features::subgroup_float16
                    : data.width == 8                ? features::subgroup_int8
                    : data.width == 16               ? features::subgroup_int16
                                                     : features::subgroup_int64);
        if (operation.code != op::subgroup_rotate || operation.count() < 4) return false;
        return require(features::rotate), put_spelled("subgroupClusteredRotate($1, $u2, $u3)", operation, needed), true;
    }

    void put_structural(const inst_view& operation, level needed) {
        const op code = operation.code;
        switch (code) {
        case op::load: return put_load(operation, needed);
        case op::extract:
            return shape_of(operation.arg(0)).is(type_flags::unsized) ? put_unsized_extract(operation)
                                                                      : put_extract(operation);
        case op::shuffle: return put_shuffle(operation);
        case op::construct: return put_construct(operation);
        case op::select: return put_select(operation, needed);
        case op::bitcast: return put_bitcast(operation, needed);
        case op::copy:
        case op::image: return put(operation.arg(0), needed);
        case op::access_chain:
            if (operation.count() == 1) return places.put_pointee(operation.arg(0), true);
            return with_uniformity_of(operation, [&] { places.put(operation.arg(0), operation.args.subspan(1)); });
        case op::extract_dynamic:
            return put(operation.arg(0), level::postfix), put_index(type_of(operation.arg(0)), operation.arg(1));
        case op::call: return put(operation.arg(0)), enclose(true, [&] { put_list(operation.args.subspan(1)); });
        case op::array_length: return put_length(operation, needed);
        case op::sampled_image: return put_sampled_image(operation);
        case op::convert_ptr_to_u:
            return require_width(scalar_kind::uint, 64),
                   put_spelled(operation.type == ir.scalar_type(scalar_kind::uint, 64) ? "$T($0)" : "$T(uint64_t($0))",
                               operation, needed);
        case op::memory_barrier:
        case op::control_barrier: return ordering_.put_barrier(operation);
        case op::opaque:
        case op::foreign: return extensions.put(operation, needed);
        default: break;
        }
        if (text::is_image_access(code)) return images.put_access(operation);
        if (code >= op::image_query_size_lod && code <= op::image_query_lod) return images.put_query(operation, needed);
        if (code >= op::atomic_load && code <= op::atomic_f_add) return ordering_.put_atomic(operation, needed);
        if (const polyfill* const substitute = find_polyfill(code)) return put_polyfill(*substitute, operation, needed);
        refuse("GLSL cannot express the operation ", ir.info(code).name);
    }

    template <class Inner>
    void with_uniformity_of(const inst_view& operation, Inner&& inner) {
        const bool outer = places.is_non_uniform;
        places.is_non_uniform |= operation.flagged(inst_flags::non_uniform);
        inner();
        places.is_non_uniform = outer;
    }

    void put_unsized_extract(const inst_view& extract) {
        put(extract.arg(0), level::postfix);
        type_id type = type_of(extract.arg(0));
        for (const value index : extract.args.subspan(1))
            type = places.put_within_specialised_length(type, index) ? ir.info(type).element
                                                                     : put_part(type, index.index());
    }

    void put_load(const inst_view& load, level needed) {
        put_converted(load.type, places.fixed_kind(load.arg(0)), needed,
                      [&](level) { with_uniformity_of(load, [&] { places.put_pointee(load.arg(0)); }); });
    }

    void put_length(const inst_view& query, level needed) {
        arena_vector<value> path(ir.home().scratch());
        const address block = address_of(body(), query.arg(0));
        path.append(block.path);
        path.push_back(ir.uint_constant(query.arg(1).index()));
        put_converted(query.type, scalar_kind::sint, needed,
                      [&](level) { places.put(block.root, path), out << ".length()"; });
    }

    void put_sampled_image(const inst_view& pair) {
        if (!s.language.is_vulkan || def(pair.arg(0)).code == op::image) refuse("GLSL cannot make this sampled image");
        const bool varies = pair.flagged(inst_flags::non_uniform);
        if (varies) require(features::non_uniform), out << "nonuniformEXT";
        enclose(varies, [&] { with_uniformity_of(pair, [&] { put_spelled("$T($0, $1)", pair, level::any); }); });
    }

    void put_construct(const inst_view& construct) {
        put_type(construct.type);
        out << '(';
        put_list(text::is_splat(ir, construct) ? construct.args.first(1) : construct.args);
        out << (construct.args.empty() ? "0)" : ")");
    }

    bool needs_masks(const inst_view& select) const {
        return shape_of(select.arg(0)).lanes > 1 && is_integer(ir.info(select.type).scalar) &&
               !s.language.has(features::integer_mix);
    }

    void put_select(const inst_view& select, level needed) {
        if (ir.info(select.type).is(type_flags::has_handle)) refuse("GLSL cannot choose between pointers or images");
        if (shape_of(select.arg(0)).lanes == 1)
            return enclose(needed > level::any, [&] {
                put(select.arg(0), level::logical_or), out << " ? ", put(select.arg(1), level::logical_or),
                    out << " : ", put(select.arg(2), level::any);
            });
        if (needs_masks(select)) return put_spelled({"$2 ^ ($1 ^ $2) & -$T($0)", level::bit_xor}, select, needed);
        const bool is_native =
            ir.info(select.type).scalar == scalar_kind::real || s.language.has(features::integer_mix);
        constexpr spelling native = "mix($2, $1, $0)", through_floats = "$T(mix($F($2), $F($1), $0))";
        put_spelled(is_native ? native : through_floats, select, needed);
    }

    /// From a float to its bits, from one number to several or back, and from bits to a float, each as needed.
    void put_bitcast(const inst_view& cast, level needed) {
        const value source = cast.arg(0);
        const type_info &from = shape_of(source), &to = ir.info(cast.type);
        if (!from.lanes || !to.lanes) return put_unusual_bitcast(cast, needed);
        if (from.width == to.width && (from.scalar == scalar_kind::real) == (to.scalar == scalar_kind::real))
            return put_as(source, to.scalar, needed);
        const bool from_real = from.scalar == scalar_kind::real, to_real = to.scalar == scalar_kind::real;
        const auto call = [&](const auto& inner) { enclose(true, inner); };
        if (from.width == to.width) {
            put_reinterpreter(from.width, from_real ? to.scalar : from.scalar, to_real);
            return call([&] { put(source); });
        }
        const auto put_bits = [&] {
            if (!from_real) return put_as(source, scalar_kind::uint);
            put_reinterpreter(from.width, scalar_kind::uint, false), call([&] { put(source); });
        };
        const bool splits_64 = from.width == 64 && to.width == 32, joins_64 = from.width == 32 && to.width == 64;
        if (joins_64 && to_real) return require(features::float64), out << "packDouble2x32", call(put_bits);
        const auto put_regrouped = [&](level) {
            if (splits_64 && from_real) return out << "unpackDouble2x32", call([&] { put(source); });
            require_width(scalar_kind::uint, from.width), require_width(scalar_kind::uint, to.width);
            if (splits_64 || joins_64)
                out << (joins_64 ? "packUint2x32" : "unpackUint2x32");
            else if (!s.language.is_vulkan)
                out << (from.lanes > 1 ? "packUint" : "unpackUint") << u32{from.lanes} * to.lanes << "x16";
            else
                out << (from.lanes > 1 ? "pack" : "unpack") << u32{to.width};
            call(put_bits);
        };
        if (!to_real) return put_converted(cast.type, scalar_kind::uint, needed, put_regrouped);
        put_reinterpreter(to.width, scalar_kind::uint, true);
        call([&] { put_regrouped(level::any); });
    }

    void put_reinterpreter(u32 width, scalar_kind integer, bool to_real) {
        const bool is_signed = integer == scalar_kind::sint;
        require_width(integer, width), require_width(scalar_kind::real, width);
        if (!to_real) out << (width == 32 ? "float" : width == 64 ? "double" : "float16") << "BitsTo";
        out << (to_real ? is_signed ? "int" : "uint" : is_signed ? "Int" : "Uint");
        if (width != 32) out << width;
        if (to_real) out << "BitsTo" << (width == 32 ? "Float" : width == 64 ? "Double" : "Float16");
    }

    /// Buffer references convert by constructors; nothing else in GLSL takes a cooperative matrix's or a bfloat16's
    /// bits.
    void put_unusual_bitcast(const inst_view& cast, level needed) {
        const type_info &from = shape_of(cast.arg(0)), &to = ir.info(cast.type);
        if (from.kind != type_kind::pointer && to.kind != type_kind::pointer) {
            const value args[] = {value::immediate(spv::op_bitcast), cast.arg(0)};
            return extensions.put({op::foreign, cast.type, args, cast.extras}, needed);
        }
        if (from.lanes == 2 || to.lanes == 2) require(features::reference_pairs);
        put_spelled(spelling(to.lanes ? "$U($0)" : "$T($0)").on(sign::uint), cast, needed);
    }

    void put_opaque_constant(value global, scalar_kind kind, level needed) {
        const inst_view given = view(global);
        const u32 opcode = given.arg(0).index();
        if (opcode == spv::op_constant_composite_replicate_ext ||
            opcode == spv::op_spec_constant_composite_replicate_ext)
            return put_constant(global, kind, needed);
        if (opcode == spv::op_poison_khr) return put_arbitrary(given.type);
        const inst_view type = ir.globals.view(given.type.index());
        if (opcode != spv::op_constant || type.code != op::type_float)
            refuse("GLSL output lacks ", text::spirv_opcode_name(opcode), " of this type");
        constexpr u32 e5m2 = 4215;
        const u32 bits = ir.literal_word(given.arg(1));
        put_type(given.type);
        enclose(true, [&] {
            if (type.arg(0).index() == 16)
                return put_scalar({scalar_kind::real, 32, 1}, u64{bits & 0xFFFF} << 16, level::any);
            if (type.arg(1).index() == e5m2)
                return put_scalar({scalar_kind::real, 32, 1}, widened_half((bits & 0xFF) << 8), level::any);
            const double scaled = text::half_to_double(static_cast<u16>((bits & 0x80) << 8 | (bits & 0x7F) << 7)) * 256;
            put_scalar({scalar_kind::real, 32, 1},
                       (bits & 0x7F) == 0x7F ? 0x7FC00000 : std::bit_cast<u32>(static_cast<float>(scaled)), level::any);
        });
    }

    synchronisation_printer ordering_;
};

} // namespace shaderkit::glsl_text
