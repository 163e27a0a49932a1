// For languages whose textures and samplers are separate objects, and whose types say what in SPIR-V only an access
// does: whether it compares depths. Afterwards
//
// - no variable is a sampled image: it has become the texture, and has a sampler variable beside it;
// - an access or query takes a `load` of a texture, or if it samples a `sampled_image` of two such loads;
// - a texture's type `is_depth` if it is compared, or if it was declared so and no access reads its texels otherwise.
//   Any other access to a depth texture keeps its four lanes, which are (depth, 0, 0, 1);
// - a sampler's type says whether it compares: see `is_comparison_sampler`.
//
// It comes after `plain_forms`, and after an `inline_references` that passes no image or sampler.
#pragma once

#include <shaderkit/targets/text/entry_shader.hpp>
#include <shaderkit/targets/text/image_operands.hpp>
#include <shaderkit/targets/text/splice.hpp>

namespace shaderkit::text {

inline bool is_comparison_sampler(const ir_module& ir, type_id type) {
    return ir.globals[type.index()].code == op::type_sampler && ir.globals[type.index()].count;
}

class split_samplers {
public:
    /// A new variable, with the name, decorations and arrays of its source.
    struct added_sampler {
        value variable, source;
        /// The one that compares, of a sampler that is used both ways. Its source may be a texture or a sampler.
        bool is_twin;
    };

    /// `has_comparison_type`: whether a sampler that is used both ways must be declared twice.
    split_samplers(entry_shader& shader, bool has_comparison_type)
        : added(shader.ir.home().module_memory()), s_(shader), ir_(shader.ir), uses_(ir_.home().module_memory()),
          makes_twins_(has_comparison_type) {}

    /// In the order of their sources. They are also at the end of `entry_shader::variables`.
    arena_vector<added_sampler> added;

    /// Both are loads, and they are the same one for a combined sampler.
    struct handles {
        value texture, sampler;
    };

    void run() {
        split_variables();
        run_splicing(ir_, s_.functions, *this);
    }

    /// Leaves the code as it is, for a printer that asks `handles_of` and `sampler_for` at each access.
    void split_variables() {
        for (const u32 index : s_.functions) {
            const inst_list& body = ir_.functions[index].body;
            for (const inst& each : body.insts)
                if (is_image_use(each)) see_use(body, each);
        }
        const u32 count = s_.variables.size();
        for (u32 at = 0; at < count; ++at) split(s_.variables[at]);
    }

    /// What stands for the variable that an access took its sampler from.
    value sampler_for(value variable, op access) { return use_of(variable).samplers[image_access::compares(access)]; }

    handles handles_of(const inst_list& body, value given) const {
        handles found{given, given};
        for (bool has_sampler = false; found.texture.is_local();) {
            const inst& source = body[found.texture.index()];
            if (source.code != op::image && source.code != op::sampled_image) break;
            if (source.code == op::sampled_image && !std::exchange(has_sampler, true))
                found.sampler = body.arg(source, 1);
            found.texture = body.arg(source, 0);
        }
        return found;
    }

    bool matches(const inst_list& body, const inst& each) {
        if (!is_image_use(each)) return false;
        const inst& given = ir_.def(body, body.arg(each, 0));
        return given.code != op::load || use_of(place_of(body, body.arg(each, 0)).root).is_retyped;
    }

    value rewrite(builder& b, const inst_view& access) {
        const handles given = handles_of(b.code, access.arg(0));
        b.ambient.flags = (access.extras.flags | b.def(access.arg(0)).flags) & inst_flags::non_uniform;
        arena_vector<value> args(ir_.home().scratch());
        args.append(access.args);
        args[0] = load_like(b, given.texture, place_of(b.code, given.texture).root);
        if (takes_sampler(access.code)) {

            const value sampler =
                load_like(b, given.sampler, sampler_for(place_of(b.code, given.sampler).root, access.code));
            const type_id pair(ir_.intern(op::type_sampled_image, {}, {b.type_of(args[0]).as_value()}));
            args[0] = b.emit(op::sampled_image, pair, {args[0], sampler});
        }
        return b.emit({access.code, access.type, args, access.extras});
    }

private:
    struct use {
        bool is_compared = false, is_read = false; ///< As a texture.
        bool samples[2] = {};                      ///< As a sampler: without and with a comparison.
        bool is_retyped = false;
        value samplers[2];
    };

    static bool is_image_use(const inst& each) {
        return each.count && (is_image_access(each.code) ||
                              (each.code >= op::image_query_size_lod && each.code <= op::image_query_lod));
    }

    static bool takes_sampler(op code) {
        code = image_access::without_sparseness(code);
        return code >= op::image_query_lod && code <= op::image_dref_gather && code != op::image_fetch;
    }

    use& use_of(value variable) {
        use* const known = uses_.find(variable.bits());
        return known ? *known : uses_.insert(variable.bits(), {});
    }

    address place_of(const inst_list& body, value handle) const {
        const bool is_load = handle.is_local() && body[handle.index()].code == op::load;
        const address place = is_load ? address_of(body, body.arg(handle.index(), 0)) : address{};
        if (!ir_.is_global(place.root, op::variable) ||
            ir_.info(without_arrays(ir_, s_.pointee(place.root))).kind != type_kind::handle)
            ir_.home().fail(error_code::unsupported,
                            "a texture or sampler is in a struct, or is chosen at run time other than by an index");
        return place;
    }

    void see_use(const inst_list& body, const inst& each) {
        const handles given = handles_of(body, body.arg(each, 0));
        const bool compares = image_access::compares(each.code);
        use& texture = use_of(place_of(body, given.texture).root);
        texture.is_compared |= compares;
        texture.is_read |= is_image_access(each.code) && !compares;
        if (takes_sampler(each.code)) use_of(place_of(body, given.sampler).root).samples[compares] = true;
    }

    type_id pointer_like(value variable, type_id handle) {
        return ir_.pointer_type(s_.storage(variable), with_innermost(ir_, s_.pointee(variable), handle));
    }

    type_id sampler_type(bool compares) {
        const value mark = value::immediate(1);
        return type_id(ir_.intern(op::type_sampler, {}, operand_list(&mark, compares ? 1 : 0)));
    }

    value add_sampler(value source, bool compares, bool is_twin) {
        const type_id pointer = pointer_like(source, sampler_type(compares));
        const inst_view original = ir_.globals.view(source.index());
        const value variable = ir_.add_global({op::variable, pointer, original.args.first(1), original.extras});
        s_.variables.push_back(variable);
        return added.push_back({variable, source, is_twin}).variable;
    }

    void retype(value variable, type_id handle) {
        const type_id pointer = pointer_like(variable, handle);
        ir_.globals[variable.index()].type = pointer;
        use_of(variable).is_retyped = true;
    }

    /// Returns whether it is a depth texture.
    bool make_texture(value variable, type_id declared) {
        const image_type image(ir_, declared);
        const use& seen = use_of(variable);
        const bool is_depth = seen.is_compared || (image.is_depth && !seen.is_read && !image.is_storage &&
                                                   ir_.info(image.texel).scalar == scalar_kind::real);
        if (!image.has_sampler && is_depth == image.is_depth) return is_depth;
        retype(variable, image_with_depth(ir_, declared, is_depth));
        return is_depth;
    }

    void split(value variable) {
        const type_id declared = without_arrays(ir_, s_.pointee(variable));
        const op kind = ir_.globals[declared.index()].code;
        if (kind != op::type_image && kind != op::type_sampled_image && kind != op::type_sampler) return;
        const bool is_depth = kind != op::type_sampler && make_texture(variable, declared);
        if (kind == op::type_image) return;
        if (kind == op::type_sampled_image && image_type(ir_, declared).dim == spv::dim::buffer) return;
        use& seen = use_of(variable);
        const bool needs_twin = makes_twins_ && seen.samples[0] && seen.samples[1];
        const bool compares = !needs_twin && (seen.samples[1] || (is_depth && !seen.samples[0]));
        if (kind == op::type_sampler && compares) retype(variable, sampler_type(true));
        seen.samplers[0] = kind == op::type_sampler ? variable : add_sampler(variable, compares, false);
        seen.samplers[1] = needs_twin ? add_sampler(variable, true, true) : seen.samplers[0];
    }

    /// Loads from `variable` with the indices that the load `original` has.
    value load_like(builder& b, value original, value variable) {
        const value pointer = b.view(original).arg(0);
        const operand_list path = address_of(b.code, pointer).path;
        b.ambient.flags |= (b.def(original).flags | b.def(pointer).flags) & inst_flags::non_uniform;
        return b.load(path.empty() ? variable
                                   : extend_chain(b, variable, path, without_arrays(ir_, s_.pointee(variable))));
    }

    entry_shader& s_;
    ir_module& ir_;
    sparse_map<use> uses_;
    bool makes_twins_;
};

} // namespace shaderkit::text
