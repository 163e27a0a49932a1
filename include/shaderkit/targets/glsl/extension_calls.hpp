#pragma once

#include <shaderkit/targets/glsl/extension_spellings.hpp>
#include <shaderkit/targets/glsl/hit_objects.hpp>
#include <shaderkit/targets/glsl/image_calls.hpp>
#include <shaderkit/targets/text/plain_forms.hpp>

namespace shaderkit::glsl_text {

/// Prints the `opaque` and `foreign` instructions, and the parts of patterns that GLSL adds.
class extension_printer {
public:
    extension_printer(printer& output, place_printer& places, image_printer& images)
        : p_(output), places_(places), images_(images), ir_(output.ir), out_(output.out) {}

    text::demands demands_of(const inst_view& opaque) const {
        const extension_row* const row = find_row(opcode_rows, opaque.arg(0).index());
        return row ? row->form.asks : text::demands::none;
    }

    void put(const inst_view& opaque, level needed) {
        const u32 opcode = opaque.arg(0).index();
        inst_view call{opaque.code, opaque.type, opaque.args.subspan(1), opaque.extras};
        switch (opcode) {
        case spv::op_ext_inst: return put_extended(call, needed);
        case spv::op_read_clock_khr: return put_clock(call);
        case spv::op_create_tensor_layout_nv:
        case spv::op_create_tensor_view_nv:
            out_ << (opcode == spv::op_create_tensor_view_nv ? "createTensorViewNV(" : "createTensorLayoutNV(");
            return p_.put_list(ir_.globals.view(call.type.index()).args.subspan(1)), void(out_ << ')');
        case spv::op_cooperative_matrix_mul_add_khr:
            if (call.count() > 3 && (call.arg(3).index() & 0x10))
                return p_.put_spelled("coopMatMulAdd($0, $1, $2, gl_MatrixOperandsSaturatingAccumulation)", call,
                                      needed);
            break;
        case spv::op_cooperative_matrix_store_khr: places_.see_access(call, 4); break;
        case spv::op_subgroup_ballot_khr: p_.require_width(scalar_kind::uint, 64); break;
        default: break;
        }
        if (const extension_row* const row = find_row(opcode_rows, opcode)) return put_row(*row, call, needed);
        for (const hit_object_row& row : hit_object_rows)
            if (opcode && (row.nv == opcode || row.ext == opcode))
                return put_hit_object_call(row, row.nv == opcode, call, needed);
        put_intrinsic(opcode, call);
    }

    void put_escape(char letter, const inst_view& call, u32 operand) {
        constexpr u32 clustered = 3, partitioned = 6;
        const value given = operand < call.count() ? call.arg(operand) : value();
        switch (letter) {
        case 'w': return put_signed_word(given);
        case 'b': out_ << (word_of(given) ? "true" : "false"); return;
        case 'x': out_ << p_.s.ray_suffix(); return;
        case 'q': out_ << (word_of(given) == 0 ? "Horizontal" : word_of(given) == 1 ? "Vertical" : "Diagonal"); return;
        case 'g':
            if (given.index() == clustered) return p_.require(features::clusters), void(out_ << "Clustered");
            if (given.index() >= partitioned) p_.require(features::partitions), out_ << "Partitioned";
            [[fallthrough]];
        case 's':
            if (given.index() % 3)
                out_ << (given.index() % 3 == 1 ? "Inclusive" : "Exclusive") << (letter == 's' ? "Scan" : "");
            return;
        case 'v': out_ << (given.index() >= partitioned ? "NV" : ""); return;
        case 'c':
            if (const text::image_type image(ir_, p_.type_of(call.arg(0))); image.dim != spv::dim::subpass_data)
                images_.put_texel_coordinate(given, image);
            return;
        case 'p': return put_payload(call.args.back());
        case 'e': return put_array_and_index(given);
        default: return put_tensor_operands(call.args.subspan(operand));
        }
    }

    /// The `extensions` and `capabilities` of a GL_EXT_spirv_intrinsics qualifier: all that the module has.
    void put_requirements() {
        p_.require(features::intrinsics);
        for (const op wanted : {op::extension, op::capability}) {
            text::separator comma;
            for (u32 at = 1; at < ir_.globals.size(); ++at) {
                if (ir_.globals[at].code != wanted) continue;
                out_ << (comma.is_used() ? "" : wanted == op::extension ? "extensions = [" : "capabilities = [");
                out_ << comma();
                if (wanted == op::extension)
                    put_string(ir_.globals.arg(at, 0));
                else
                    out_ << ir_.literal_word(ir_.globals.arg(at, 0));
            }
            if (comma.is_used()) out_ << "], ";
        }
    }

    std::string_view string_of(value literal) {
        arena_vector<u32> words(ir_.home().scratch());
        for (const value word : ir_.globals.view(literal.index()).args) words.push_back(word.bits());
        return p_.names.unpack(words);
    }
    void put_string(value literal) { text::put_quoted(out_, string_of(literal)); }

private:
    u32 word_of(value constant) const {
        if (!ir_.is_scalar_constant(constant))
            p_.refuse("GLSL needs a plain constant where a specialisation constant stands");
        return static_cast<u32>(ir_.constant_bits(constant));
    }

    void put_signed_word(value number) {
        const type_info& type = p_.shape_of(number);
        if (type.width == 32) return p_.put_as(number, scalar_kind::sint);
        p_.put_type({scalar_kind::sint, 32, type.lanes});
        p_.enclose(true, [&] { p_.put_as(number, scalar_kind::sint); });
    }

    void put_row(const extension_row& row, const inst_view& call, level needed) {
        if (row.needs) p_.require(*row.needs);
        p_.put_spelled(row.form, call, needed);
    }

    void put_hit_object_call(const hit_object_row& row, bool is_nv, const inst_view& call, level needed) {
        if (call.count() > row.operands.size())
            ir_.home().fail(error_code::invalid_input, row.name, " has too many operands");
        p_.require(is_nv ? features::reorder : features::reorder_ext);
        if (row.needs) p_.require(*row.needs);
        p_.put_converted(call.type, row.gives, needed, [&](level) {
            text::separator comma;
            out_ << row.name << (is_nv ? "NV(" : "EXT(");
            for (u32 at = 0; at < call.count(); ++at) {
                const char form = row.operands[at];
                out_ << comma();
                if (form == 'p')
                    put_payload(call.arg(at));
                else
                    p_.put_as(call.arg(at), form == 'u'   ? scalar_kind::uint
                                            : form == 'i' ? scalar_kind::sint
                                                          : scalar_kind::none);
            }
            out_ << ')';
        });
    }

    void put_extended(inst_view call, level needed) {
        const std::string_view name = string_of(ir_.globals.arg(call.arg(0).index(), 0));
        const u32 number = call.arg(1).index();
        call.args = call.args.subspan(2);
        for (const instruction_set& set : instruction_sets) {
            const extension_row* const row = set.name == name ? find_row(set.rows, number) : nullptr;
            if (!row) continue;
            if (set.needs) p_.require(*set.needs);
            return put_row(*row, call, needed);
        }
        p_.refuse("GLSL output lacks instruction ", number, " of ", name);
    }

    void put_clock(const inst_view& read) {
        const bool is_device = word_of(read.arg(0)) == 1, is_pair = ir_.info(read.type).lanes == 2;
        p_.require(is_device ? features::realtime_clock : features::clock);
        if (!is_pair) p_.require_width(scalar_kind::uint, 64);
        out_ << (is_device ? "clockRealtime" : "clock") << (is_pair ? "2x32" : "") << (is_device ? "EXT()" : "ARB()");
    }

    /// SPV_NV_ray_tracing gives the location, and its successor the variable.
    void put_payload(value payload) {
        if (ir_.is_scalar_constant(payload)) return void(out_ << word_of(payload));
        if (!ir_.is_global(payload, op::variable)) p_.refuse("GLSL needs a ray payload to be a whole variable");
        p_.need(payload);
        out_ << p_.s.state(payload).number;
    }

    void put_array_and_index(value pointer) {
        const address place = address_of(p_.body(), pointer);
        if (ir_.info(p_.shape_of(pointer).element).kind == type_kind::array)
            return places_.put_pointee(pointer), void(out_ << ", 0");
        if (place.path.empty()) p_.refuse("GLSL loads and stores cooperative matrices only in arrays");
        places_.put(place.root, place.path.first(place.path.size() - 1));
        out_ << ", ";
        p_.put_as(place.path.back(), scalar_kind::uint);
    }

    /// A view and a decoding function, after memory operands that GLSL has no place for.
    void put_tensor_operands(operand_list rest) {
        if (std::count_if(rest.begin(), rest.end(), [&](value v) { return ir_.is_global(v, op::function); }) > 1)
            p_.require(features::vector_decoding);
        for (const value operand : rest)
            if (!operand.is_immediate() && !ir_.is_scalar_constant(operand)) out_ << ", ", p_.put(operand);
    }

    /// GL_EXT_spirv_intrinsics lets Vulkan GLSL name any instruction on plain values.
    void put_intrinsic(u32 opcode, const inst_view& call) {
        const auto is_plain = [&](type_id type) {
            return ir_.info(type).kind != type_kind::pointer && ir_.info(type).kind != type_kind::none;
        };
        const bool can_declare =
            p_.s.language.is_vulkan && (!call.type || is_plain(call.type)) &&
            std::all_of(call.args.begin(), call.args.end(), [&](value arg) {
                return arg.is_immediate() || (is_plain(p_.type_of(arg)) && !ir_.is_global(arg, op::function));
            });
        const std::string_view name = text::spirv_opcode_name(opcode);
        if (!can_declare) p_.refuse("GLSL output lacks ", name);
        p_.add_helper([&] {
            out_ << "\nspirv_instruction(", put_requirements(), out_ << "id = " << opcode << ")\n";
            p_.put_type(call.type ? call.type : ir_.void_type());
            out_ << " sk_" << name << call.type.index() << '(';
            text::separator comma;
            for (const value arg : call.args) {
                out_ << comma() << (arg.is_immediate() ? "spirv_literal int" : "");
                if (!arg.is_immediate()) p_.put_type(p_.type_of(arg));
            }
            out_ << ");\n";
        });
        out_ << "sk_" << name << call.type.index() << '(', p_.put_list(call.args), out_ << ')';
    }

    printer& p_;
    place_printer& places_;
    image_printer& images_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::glsl_text
