#pragma once

#include <shaderkit/targets/text/decorations.hpp>
#include <shaderkit/targets/text/image_operands.hpp>
#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::text {

/// Gives each access a sampled image whose type says whether it compares depths, which in SPIR-V only the access does.
/// A variable that is used both ways gets a twin. If asked, also gives each pair of an image and a sampler a variable.
class combine_samplers {
public:
    struct combination {
        value variable, image;
        value sampler = {}; ///< None for a twin.
        u32 sampler_index = no_index;
        bool compares = false;
    };

    combine_samplers(ir_module& ir, bool combines)
        : added(ir.home().module_memory()), ir_(ir), table_(ir.home().module_memory(), 0), combines_(combines) {}

    /// The new variables have the names and decorations of their images.
    arena_vector<combination> added;

    bool matches(const inst_list& body, const inst& each) const {
        if (each.code < op::image_query_size_lod || each.code > op::image_sparse_dref_gather || !each.count)
            return false;
        const inst& source = ir_.def(body, without_image(body, body.arg(each, 0)));
        if (combines_ && source.code == op::sampled_image) return true;
        const image_type type(ir_, source.type);
        return type.has_sampler && is_image_access(each.code) && type.is_depth != image_access::compares(each.code);
    }

    value rewrite(builder& b, const inst_view& access) {
        const value source = without_image(b.code, access.arg(0));
        const inst_view given = b.view(source);
        const bool compares =
            is_image_access(access.code) ? image_access::compares(access.code) : image_type(ir_, given.type).is_depth;
        arena_vector<value> args(ir_.home().scratch());
        args.append(access.args);
        b.ambient.flags = given.extras.flags & inst_flags::non_uniform;
        const type_id type = with_depth(given.type, compares);
        if (given.code != op::sampled_image)
            args[0] = load_combined(b, {{}, source, {}, no_index, compares}, type);
        else if (combines_)
            args[0] = load_combined(b, {{}, given.arg(0), given.arg(1), no_index, compares}, type);
        else
            args[0] = b.emit({op::sampled_image, type, given.args, given.extras});
        return b.emit({access.code, access.type, args, access.extras});
    }

private:
    static value without_image(const inst_list& body, value handle) {
        return handle.is_local() && body[handle.index()].code == op::image ? body.arg(handle.index(), 0) : handle;
    }

    type_id with_depth(type_id sampled, bool compares) {
        return type_id(ir_.intern(op::type_sampled_image, {}, {image_with_depth(ir_, sampled, compares).as_value()}));
    }

    address variable_behind(builder& b, value handle) const {
        const address place = b.def(handle).code == op::load ? address_of(b.code, b.view(handle).arg(0)) : address{};
        if (!place.root.is_global() || without_arrays(ir_, b.shape_of(place.root).element) != b.type_of(handle))
            ir_.home().fail(error_code::unsupported,
                            "a texture or sampler that has to be combined is not a variable of its own");
        b.ambient.flags |= (b.def(handle).flags | b.def(b.view(handle).arg(0)).flags) & inst_flags::non_uniform;
        return place;
    }

    /// `wanted` comes with loaded handles in place of variables.
    value load_combined(builder& b, combination wanted, type_id type) {
        const address image = variable_behind(b, wanted.image);
        wanted.image = image.root;
        if (wanted.sampler) {
            const address sampler = variable_behind(b, wanted.sampler);
            if (sampler.path.size() > 1 || (!sampler.path.empty() && !ir_.is_scalar_constant(sampler.path[0])))
                ir_.home().fail(error_code::unsupported,
                                "combining a texture with a sampler that is chosen at run time");
            wanted.sampler = sampler.root;
            if (!sampler.path.empty()) wanted.sampler_index = static_cast<u32>(ir_.constant_bits(sampler.path[0]));
        }
        const value variable = variable_for(wanted, type);
        return b.load(image.path.empty() ? variable : extend_chain(b, variable, image.path, type));
    }

    value variable_for(combination wanted, type_id type) {
        const u32 hash =
            hash_of(op::nop, type, std::array{wanted.image, wanted.sampler, value::from_bits(wanted.sampler_index)});
        const u32 found = table_.find(hash, [&](u32 index) {
            const combination& known = added[index];
            return known.image == wanted.image && known.sampler == wanted.sampler &&
                   known.sampler_index == wanted.sampler_index && known.compares == wanted.compares;
        });
        if (found != no_index) return added[found].variable;
        const inst_view original = ir_.globals.view(wanted.image.index());
        const type_id pointer = ir_.pointer_type(spv::storage_class::uniform_constant,
                                                 with_innermost(ir_, ir_.info(original.type).element, type));
        wanted.variable = ir_.add_global({op::variable, pointer, original.args.first(1), original.extras});
        table_.insert(hash, added.size());
        return added.push_back(wanted).variable;
    }

    ir_module& ir_;
    index_table table_;
    bool combines_;
};

} // namespace shaderkit::text
