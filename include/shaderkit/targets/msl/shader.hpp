#pragma once

#include <shaderkit/targets/msl/features.hpp>
#include <shaderkit/targets/msl/storage_layout.hpp>
#include <shaderkit/targets/text/split_samplers.hpp>

namespace shaderkit::msl_text {

using text::decorations;

/// What has been decided and learnt about one global.
struct global_state {
    /// For a struct, that of its values. For a variable that is a part of an `entry_value`, that of the member.
    std::string_view name;
    std::string_view stored_name; ///< Of a struct in memory.
    u32 holder = no_index;        ///< A variable's `entry_value`.
    u32 size_index = no_index;    ///< A buffer's place in `sk_buffer_sizes`.
    u32 last_user = no_index;     ///< The last function that computes this specialisation constant.
    value combined_with;          ///< The texture that this sampler was split from.
    value addressed;              ///< The buffer whose address this stands for.
    u32 size_stride = 1;          ///< From one buffer of an array to the next, in `sk_buffer_sizes`.
    bool is_member = false;
    /// The variable, or each of its descriptors, is the `value` of an `sk_entry`.
    bool is_boxed = false;
    bool is_used = false, is_read = false, is_written = false, needs_size = false;
    bool is_coherent = false, is_volatile = false;
    bool is_interpolant = false, is_fetched = false;
    bool is_stored_declared = false;
    /// A specialisation constant that an array's length depends on.
    bool is_fixed = false;
};

/// One entry point on its way to MSL: what the repairs and the printers share.
class shader : public text::entry_shader {
public:
    shader(ir_module& source, const msl_options& chosen)
        : entry_shader(source, "MSL"), options(chosen), language(source.home(), chosen), layouts(source, notes),
          samplers(*this, false), states_(source.home().module_memory(), source.globals.size() + spare_states) {}

    const msl_options& options;
    dialect language;
    storage_layouts layouts;
    text::split_samplers samplers; ///< It splits only the variables: each access is resolved when it is printed.

    value demoted; ///< The flag of a deferred discard.
    bool has_coherence = false, has_interlock = false, keeps_special_floats = false;

    /// The reference lasts until a global is added.
    SHADERKIT_ALWAYS_INLINE global_state& state(value global) {
        if (global.index() >= states_.size()) states_.resize(ir.globals.size() + spare_states);
        return states_[global.index()];
    }
    global_state& state(type_id type) { return state(type.as_value()); }

    static bool takes_sampler(op code) {
        code = text::image_access::without_sparseness(code);
        return code >= op::image_query_lod && code <= op::image_dref_gather && code != op::image_fetch;
    }

    /// The variable, and the indices into it, of the texture that an access or a query uses.
    address texture_of(const inst_list& body, value image) const {
        return address_of(body, ir.view(body, samplers.handles_of(body, image).texture).arg(0));
    }
    address sampler_of(const inst_list& body, value image) {
        const address place = address_of(body, ir.view(body, samplers.handles_of(body, image).sampler).arg(0));
        const value sampler = samplers.sampler_for(place.root, op::image_sample_implicit_lod);
        if (!sampler) ir.home().fail(error_code::invalid_input, "an image is sampled without a sampler");
        return {sampler, place.path};
    }

    bool is_fragment() const { return stage == spv::execution_model::fragment; }

    /// The operands of an execution mode, after its kind; null if the entry point lacks it.
    const value* find_mode(spv::execution_mode wanted) const {
        for (const value mode : modes)
            if (ir.globals.arg(mode.index(), 1).index() == static_cast<u32>(wanted))
                return ir.globals.view(mode.index()).args.data() + 2;
        return nullptr;
    }

    static bool is_block_storage(spv::storage_class storage) {
        return storage == spv::storage_class::uniform || storage == spv::storage_class::storage_buffer ||
               storage == spv::storage_class::push_constant;
    }

    /// Whether what a pointer leads to has the forms of storage_layout.hpp.
    bool is_stored(type_id pointer) const {
        using enum spv::storage_class;
        const type_info& shape = ir.info(pointer);
        switch (shape.storage()) {
        case function:
        case private_:
        case input:
        case image: return false;
        case output: return is_mesh();
        case uniform_constant: return !ir.info(shape.element).is(type_flags::has_handle);
        default: return true;
        }
    }

    bool is_descriptor_array(value root) const {
        if (!ir.is_global(root, op::variable) || ir.info(pointee(root)).kind != type_kind::array) return false;
        return is_block_storage(storage(root)) || (storage(root) == spv::storage_class::uniform_constant &&
                                                   ir.info(pointee(root)).is(type_flags::has_handle));
    }

    /// What a variable or an address leads to; for an array of buffers, one of them.
    stored_type stored_root(value root, type_id pointer) {
        const type_info& shape = ir.info(pointer);
        if (shape.storage() == spv::storage_class::physical_storage_buffer)
            return {.type = shape.element, .is_explicit = true, .splits_matrices = true, .alignment = 1};
        if (!ir.is_global(root, op::variable)) refuse_variable_pointers();
        const bool is_block = is_block_storage(shape.storage());
        const bool overlays = shape.storage() == spv::storage_class::workgroup && twins.is_block(shape.element);
        return {.type = is_block ? text::without_arrays(ir, shape.element) : shape.element,
                .is_explicit = is_block || overlays,
                .splits_matrices = !is_block || state(root).is_coherent};
    }

    storage_layouts::destination destination_of(const inst_list& body, value pointer) {
        const address place = address_of(body, pointer);
        const std::size_t skipped = is_descriptor_array(place.root) && !place.path.empty();
        return layouts.follow(stored_root(place.root, ir.def(body, place.root).type), place.path.subspan(skipped));
    }

    [[noreturn]] void refuse_variable_pointers() const {
        ir.home().fail(error_code::unsupported,
                       "MSL output lacks variable pointers into threadgroup memory and arrays of buffers");
    }

private:
    static constexpr u32 spare_states = 32;

    arena_vector<global_state> states_;
};

} // namespace shaderkit::msl_text
