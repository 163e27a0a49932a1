#pragma once

#include <shaderkit/ir/module.hpp>
#include <shaderkit/limits.hpp>

namespace shaderkit::detail {

/// The operand and result types of the image, atomic, subgroup and other instructions that the optimiser only carries.
/// Back ends take them apart, and rely on these. Every operand must already be a literal or a value.
class signature_rules {
public:
    signature_rules(const ir_module& ir, const inst_list& body, const inst_view& checked)
        : ir_(ir), body_(body), inst_(checked), result_(ir.info(checked.type)) {}

    /// What is wrong, or null.
    const char* check() const {
        const op code = inst_.code;
        const bool is_image = code >= op::sampled_image && code <= op::image_write;
        const bool holds = is_image && code != op::image_sparse_texels_resident ? image() : other();
        return holds ? nullptr : "its operands or its result type do not suit the operation";
    }

    /// The same for an image type or a sampled image type.
    static const char* check_type(const ir_module& ir, const inst_view& declared) {
        if (declared.code == op::type_sampled_image)
            return declared.count() == 1 && ir.is_global(declared.arg(0), op::type_image) ? nullptr
                                                                                          : "it holds no image";
        if (declared.count() < 7) return "it has too few operands";
        const type_info& texel = ir.info(type_id(declared.arg(0)));
        if (texel.kind != type_kind::void_ && (texel.lanes != 1 || texel.scalar == scalar_kind::boolean))
            return "its sampled type is not a number";
        const auto at_most = [&](u32 at, u32 most) {
            return declared.arg(at).is_immediate() && declared.arg(at).index() <= most;
        };
        constexpr u32 last_format = 41;
        const bool has_dim = at_most(1, static_cast<u32>(spv::dim::subpass_data)) ||
                             declared.arg(1) == value::immediate(static_cast<u32>(spv::dim::tile_image_data_ext));
        const bool is_known =
            has_dim && at_most(2, 2) && at_most(3, 1) && at_most(4, 1) && at_most(5, 2) && at_most(6, last_format);
        return is_known ? nullptr : "its dimension, format or a flag is unknown";
    }

    /// Pointers of the other classes are only ever computed.
    static bool has_variables(spv::storage_class storage) {
        using enum spv::storage_class;
        return storage != generic && storage != image && storage != physical_storage_buffer;
    }

    /// A pointer or a foreign vector is no level of `limits::type_nesting`, yet printing one follows what it wraps.
    /// Only a struct, which has a name, may end a longer chain or close a circle.
    static const char* check_chain(const ir_module& ir, type_id wrapped) {
        for (u32 length = 0; wrapped; wrapped = ir.info(wrapped).element)
            if (++length > limits::type_nesting + 2) return "it wraps types deeper than the limit of 255, or itself";
        return nullptr;
    }

private:
    type_id type_at(u32 at) const {
        return at < inst_.count() && !inst_.arg(at).is_immediate() ? ir_.def(body_, inst_.arg(at)).type : type_id();
    }
    const type_info& shape_at(u32 at) const { return ir_.info(type_at(at)); }

    /// `i`, `f` and `b` are integer, float and boolean scalars and `n` either kind of number; as capitals they may be
    /// vectors too. `V` is any of those, `=` the result's type or its twin of the other signedness, `*` a pointer to
    /// it, `4` four integers, `&` any pointer, and `.` anything.
    bool is(char kind, type_id type) const {
        const type_info& shape = ir_.info(type);
        const bool lanes_fit = kind >= 'a' ? shape.lanes == 1 : shape.lanes >= 1;
        switch (kind) {
        case 'i':
        case 'I': return lanes_fit && is_integer(shape.scalar);
        case 'f':
        case 'F': return lanes_fit && shape.scalar == scalar_kind::real;
        case 'b':
        case 'B': return lanes_fit && shape.scalar == scalar_kind::boolean;
        case 'n':
        case 'N': return lanes_fit && shape.scalar != scalar_kind::boolean;
        case 'V': return lanes_fit;
        case '=': return type == inst_.type || (is('I', inst_.type) && same_size(type, inst_.type));
        case '*': return shape.kind == type_kind::pointer && shape.element == inst_.type;
        case '&': return shape.kind == type_kind::pointer;
        case '4': return shape.lanes == 4 && is_integer(shape.scalar);
        default: return true;
        }
    }

    /// A letter for the result and then for each operand, of which the last may be missing if it is `optional`.
    bool has(std::string_view signature, bool optional = false) const {
        if (inst_.count() + 1 != signature.size() && inst_.count() + 1 + optional != signature.size()) return false;
        for (u32 at = 0; at < inst_.count(); ++at)
            if (!is(signature[at + 1], type_at(at))) return false;
        return is(signature[0], inst_.type);
    }

    /// None unless the result is a struct of two members.
    type_id member(u32 index) const {
        return result_.kind == type_kind::structure && result_.count == 2 ? ir_.part_type(inst_.type, index)
                                                                          : type_id();
    }

    bool is_number(u32 at, u32 most) const { return inst_.arg(at).is_immediate() && inst_.arg(at).index() <= most; }

    bool other() const {
        const op code = inst_.code;
        if (code >= op::atomic_load && code <= op::atomic_f_add) return atomic();
        if (code >= op::ddx && code <= op::fwidth_coarse) return has("F=");
        if (code >= op::subgroup_elect && code <= op::subgroup_quad_any) return subgroup();
        if (code >= op::i_add_carry && code <= op::s_mul_extended)
            return has(".II") && member(0) == member(1) && same_size(member(0), type_at(0)) &&
                   same_size(member(0), type_at(1));
        if (code >= op::s_dot && code <= op::su_dot_acc_sat) {
            const bool accumulates = code >= op::s_dot_acc_sat;
            return has(accumulates ? "iII=." : "iII.", true) && same_size(type_at(0), type_at(1)) &&
                   (shape_at(0).lanes > 1 || shape_at(0).width == 32);
        }
        switch (code) {
        case op::modf_struct: return has(".F") && member(0) == type_at(0) && member(1) == type_at(0);
        case op::frexp_struct:
            return has(".F") && member(0) == type_at(0) && is('I', member(1)) &&
                   ir_.info(member(1)).lanes == shape_at(0).lanes;
        case op::interpolate_at_centroid: return has("F*");
        case op::interpolate_at_sample: return has("F*i");
        case op::interpolate_at_offset: return has("F*F") && shape_at(1).lanes == 2;
        case op::array_length: return has("i&.") && ends_in_runtime_array(shape_at(0).element);
        case op::image_texel_pointer:
            return has("&&Ii") && is('N', result_.element) && has_coordinates(shape_at(0).element, 0);
        case op::convert_u_to_ptr: return has("&i");
        case op::convert_ptr_to_u: return has("i&");
        case op::convert_u_to_acceleration_structure: return has(".I") && result_.kind == type_kind::handle;
        case op::memory_barrier:
        case op::set_mesh_outputs: return has(".ii");
        case op::control_barrier: return has(".iii");
        case op::emit_mesh_tasks: return has(".iii&", true);
        case op::emit_stream_vertex:
        case op::end_stream_primitive: return has(".i");
        case op::is_helper_invocation: return has("b");
        case op::image_sparse_texels_resident: return has("bi");
        case op::cooperative_matrix_load:
            return result_.kind == type_kind::foreign && is('&', type_at(0)) && is('i', type_at(1));
        default: return true;
        }
    }

    bool same_size(type_id a, type_id b) const {
        return is('I', a) && ir_.info(a).lanes == ir_.info(b).lanes && ir_.info(a).width == ir_.info(b).width;
    }

    bool ends_in_runtime_array(type_id block) const {
        const type_info& shape = ir_.info(block);
        return shape.kind == type_kind::structure && shape.count && inst_.arg(1) == value::immediate(shape.count - 1) &&
               ir_.is_global(ir_.part_type(block, shape.count - 1).as_value(), op::type_runtime_array);
    }

    bool atomic() const {
        switch (inst_.code) {
        case op::atomic_load: return has("n*ii");
        case op::atomic_store: return has(".&iin") && shape_at(0).element == type_at(3);
        case op::atomic_exchange: return has("N*ii=");
        case op::atomic_compare_exchange: return has("N*iii==");
        case op::atomic_i_increment:
        case op::atomic_i_decrement: return has("i*ii");
        default: return has(inst_.code >= op::atomic_f_min ? "F*ii=" : "i*ii=");
        }
    }

    bool subgroup() const {
        switch (inst_.code) {
        case op::subgroup_elect: return has("bi");
        case op::subgroup_all:
        case op::subgroup_any: return has("bib");
        case op::subgroup_all_equal: return has("biV");
        case op::subgroup_broadcast_first: return has("Vi=");
        case op::subgroup_ballot: return has("4ib");
        case op::subgroup_inverse_ballot: return has("bi4");
        case op::subgroup_ballot_bit_extract: return has("bi4i");
        case op::subgroup_ballot_bit_count: return has("ii.4") && is_number(1, 2);
        case op::subgroup_ballot_find_lsb:
        case op::subgroup_ballot_find_msb: return has("ii4");
        case op::subgroup_rotate: return has("Vi=ii", true);
        case op::subgroup_quad_all:
        case op::subgroup_quad_any: return has("bb");
        default: break;
        }
        if (inst_.code < op::subgroup_i_add || inst_.code > op::subgroup_logical_xor) return has("Vi=i");
        // A clustered reduction has a size, and a partitioned one a ballot.
        constexpr u32 last_scan = 2, last_partitioned = 8;
        return has("Vi.=I", true) && is_number(1, last_partitioned) && (is_number(1, last_scan) || inst_.count() == 4);
    }

    // Images

    bool is_of(type_id type, op declaration) const { return ir_.globals[type.index()].code == declaration; }

    /// The image of a sampled image; none for any other type.
    type_id image_in(type_id type) const {
        return is_of(type, op::type_sampled_image) ? type_id(ir_.globals.arg(type.index(), 0)) : type_id();
    }

    u32 axes_of(type_id image) const {
        const spv::dim dim{ir_.globals.arg(image.index(), 1).index()};
        return dim == spv::dim::d1 || dim == spv::dim::buffer ? 1
               : dim == spv::dim::d3 || dim == spv::dim::cube ? 3
                                                              : 2;
    }

    /// Whether operand 1 can address `image`, with `extra` lanes to spare.
    bool has_coordinates(type_id image, u32 extra) const {
        if (!is_of(image, op::type_image) || !is('N', type_at(1))) return false;
        // A cube's face and layer share an integer coordinate.
        const bool has_layer = ir_.globals.arg(image.index(), 3).index() && (axes_of(image) < 3 || is('F', type_at(1)));
        return shape_at(1).lanes >= axes_of(image) + has_layer + extra;
    }

    bool image() const {
        const type_id first = type_at(0);
        switch (inst_.code) {
        case op::sampled_image:
            return has("...") && image_in(inst_.type) && is_of(first, op::type_image) &&
                   is_of(type_at(1), op::type_sampler);
        case op::image: return has("..") && image_in(first) && is_of(inst_.type, op::type_image);
        case op::image_query_size_lod: return has("I.i") && is_of(first, op::type_image);
        case op::image_query_size: return has("I.") && is_of(first, op::type_image);
        case op::image_query_levels:
        case op::image_query_samples: return has("i.") && is_of(first, op::type_image);
        case op::image_query_lod:
            return has("F.N") && result_.lanes == 2 && image_in(first) && shape_at(1).lanes >= axes_of(image_in(first));
        case op::image_write:
            return has_coordinates(first, 0) && is('N', type_at(2)) && image_operands(3, first, false);
        default: return image_access();
        }
    }

    bool image_access() const {
        constexpr auto forms = static_cast<u32>(op::image_sparse_read) - static_cast<u32>(op::image_read);
        const bool is_sparse = inst_.code > op::image_read;
        const u32 form = (static_cast<u32>(inst_.code) - static_cast<u32>(op::image_sample_implicit_lod)) % forms;
        const auto plain = static_cast<op>(static_cast<u32>(op::image_sample_implicit_lod) + form);
        // The eight ways to sample count through these three choices.
        const bool samples = plain < op::image_fetch;
        const bool is_explicit = samples && (form & 1), compares = samples && (form & 2),
                   projects = samples && (form & 4);
        const bool gathers = plain == op::image_gather || plain == op::image_dref_gather;

        const type_id texel = is_sparse ? member(1) : inst_.type;
        if (!is('N', texel) || (is_sparse && !is('i', member(0)))) return false;
        if (plain != op::image_read && ir_.info(texel).lanes != (compares ? 1 : 4)) return false;
        const type_id image = samples || gathers ? image_in(type_at(0)) : type_at(0);
        if (!has_coordinates(image, projects)) return false;
        if ((compares || gathers) && !is(plain == op::image_gather ? 'i' : 'f', type_at(2))) return false;
        return image_operands(2u + (compares || gathers), image, is_explicit);
    }

    bool image_operands(u32 at, type_id image, bool needs_level) const {
        if (at == inst_.count()) return !needs_level;
        if (at > inst_.count() || !inst_.arg(at).is_immediate()) return false;
        const u32 mask = inst_.arg(at++).index();
        constexpr u32 lod = 0x2, gradients = 0x4, one_offset = 0x18;
        if ((needs_level && !(mask & (lod | gradients))) || (mask & one_offset) == one_offset) return false;
        // By bit: bias, level, gradients, the two kinds of offset, four offsets, sample, least level and two scopes.
        constexpr std::string_view kinds[] = {"f", "n", "FF", "I", "I", "o", "i", "f", "i", "i"};
        for (u32 bit = 0; bit < std::size(kinds); ++bit)
            for (const char kind : mask >> bit & 1 ? kinds[bit] : "") {
                const type_info& shape = shape_at(at);
                if (kind == 'o' && (shape.kind != type_kind::array || shape.count != 4 || !is('I', shape.element)))
                    return false;
                if (!is(kind, type_at(at++)) || (kind < 'a' && shape.lanes < axes_of(image))) return false;
            }
        return true;
    }

    const ir_module& ir_;
    const inst_list& body_;
    const inst_view& inst_;
    const type_info& result_;
};

} // namespace shaderkit::detail
