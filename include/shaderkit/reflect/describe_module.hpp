#pragma once

#include <shaderkit/opt/fold_spec_op.hpp>
#include <shaderkit/reflect/describe_types.hpp>
#include <shaderkit/reflect/variable_uses.hpp>

namespace shaderkit {

struct write_options;

namespace reflecting {

/// The part of reflection that needs the workspace. Made inside the job, in the module's memory.
struct analysis {
    explicit analysis(ir_module& module)
        : ir(module), defaults(module.home().module_memory()), uses(module), stages(module.home().module_memory()) {
        for (const value entry : ir.entry_points) stages.push_back(stage_of(ir, entry));
        arena_vector<value> parts(ir.home().scratch());
        const u32 count = ir.globals.size();
        defaults.reserve(count);
        for (u32 at = 0; at < count; ++at) {
            const inst made = ir.globals[at];
            value known = value::global(at);
            if (made.code == op::spec_constant) {
                known = module.constant(made.type, ir.constant_bits(known));
            } else if (made.code == op::spec_constant_op || made.code == op::spec_constant_composite) {
                parts.clear();
                for (const value arg : ir.globals.args(made))
                    parts.push_back(arg.is_global() && arg.index() < at ? defaults[arg.index()] : arg);
                const value folded = made.code == op::spec_constant_op
                                         ? fold_spec_op(module, made.type, parts)
                                         : module.intern(composite_constant_op(ir, made.type, parts), made.type, parts);
                if (folded) known = folded;
            }
            defaults.push_back(known);
        }
    }

    const ir_module& ir;
    arena_vector<value> defaults; ///< For each global that the module had, what it is unless specialised.
    variable_uses uses;
    arena_vector<stage_mask> stages; ///< By entry point.
};

class module_describer {
public:
    explicit module_describer(const analysis& found)
        : ir_(found.ir), found_(found), types_(found.ir, found.defaults, out_.structs) {}

    reflection describe() && {
        stage_mask all_stages = stage_mask::none;
        for (const stage_mask stage : found_.stages) all_stages |= stage;
        std::vector<operand_list> sizes(ir_.functions.size());
        operand_list built_in_size;
        for (u32 at = 1; at < found_.defaults.size(); ++at) {
            const inst_view global = ir_.globals.view(at);
            switch (global.code) {
            case op::variable: add_resource(value::global(at)); break;
            case op::spec_constant:
                add_constant(value::global(at), ir_.constant_bits(value::global(at)), all_stages);
                break;
            case op::opaque_global:
                if (global.arg(0).index() == spv::op_spec_constant && global.count() > 1)
                    add_constant(value::global(at), ir_.literal_word(global.arg(1)), all_stages);
                add_resource(value::global(at));
                break;
            case op::execution_mode:
            case op::execution_mode_id:
                if (is_workgroup_mode(global)) sizes[ir_.function_index(global.arg(0))] = global.args.subspan(2);
                break;
            case op::constant_composite:
            case op::spec_constant_composite:
                if (decoration_or(ir_, global.extras.notes, spv::decoration::built_in, no_slot) ==
                    static_cast<u32>(spv::built_in::workgroup_size))
                    built_in_size = global.args;
                break;
            default: break;
            }
        }
        for (u32 i = 0; i < ir_.entry_points.size(); ++i) {
            const inst_view entry = ir_.globals.view(ir_.entry_points[i].index());
            add_entry_point(entry, found_.stages[i],
                            built_in_size.empty() ? sizes[ir_.function_index(entry.arg(1))] : built_in_size);
        }
        types_.finish();
        return std::move(out_);
    }

private:
    struct held {
        spv::storage_class storage;
        type_id type;
    };

    /// No type if the global is not a variable, or is an untyped one that does not say what it holds.
    held held_by(value variable) const {
        const inst& global = ir_.global(variable);
        if (global.code == op::variable) return {ir_.info(global.type).storage(), ir_.info(global.type).element};
        if (!is_untyped_variable(ir_, global) || global.count < 3) return {};
        return {spv::storage_class{ir_.globals.arg(global, 1).index()}, type_id(ir_.globals.arg(global, 2))};
    }

    static bool is_workgroup_mode(const inst_view& mode) {
        const spv::execution_mode kind{mode.arg(1).index()};
        return kind == spv::execution_mode::local_size || kind == spv::execution_mode::local_size_id;
    }

    void add_entry_point(const inst_view& declared, stage_mask stage, operand_list size) {
        entry_point_info& entry = out_.entry_points.emplace_back();
        std::vector<u32> name;
        for (const value word : ir_.globals.view(declared.arg(2).index()).args) name.push_back(word.bits());
        entry.name = text_of(name);
        entry.stage = stage;
        if (size.size() == 3 && has(stage, stage_mask::compute | stage_mask::task | stage_mask::mesh))
            for (u32 axis = 0; axis < 3; ++axis) entry.workgroup_size[axis] = types_.extent_of(size[axis]);
        for (const value variable : declared.args.subspan(3)) {
            const auto [storage, type] = held_by(variable);
            if (storage != spv::storage_class::input && storage != spv::storage_class::output) continue;
            stage_io& added = (storage == spv::storage_class::input ? entry.inputs : entry.outputs).emplace_back();
            read_notes(variable, added.name, [&](spv::decoration kind, u32 operand) { apply(added, kind, operand); });
            added.type = types_.describe(type);
            added.used = has(found_.uses.of(variable).stages, stage);
        }
    }

    template <class Apply>
    void read_notes(value owner, std::string& name, Apply&& apply_decoration) const {
        for (u32 at = ir_.global(owner).notes; at; at = ir_.notes[at].next) {
            const std::span<const u32> words = ir_.words(ir_.notes[at]);
            if (ir_.notes[at].opcode == spv::op_name) name = text_of(words);
            if (ir_.notes[at].opcode == spv::op_decorate) apply_decoration(spv::decoration{words[0]}, words.back());
        }
    }

    void add_constant(value constant, u64 default_bits, stage_mask stages) {
        const data_type type = types_.describe(ir_.global(constant).type);
        spec_constant_info added{{}, no_slot, type.base, type.bits, default_bits, stages};
        read_notes(constant, added.name, [&](spv::decoration kind, u32 operand) {
            if (kind == spv::decoration::spec_id) added.id = operand;
        });
        if (added.id != no_slot) out_.spec_constants.push_back(std::move(added));
    }

    void add_resource(value variable) {
        const auto [storage, type] = held_by(variable);
        if (!type) return;
        const type_id element = types_.without_arrays(type);
        shader_resource added;
        switch (storage) {
        case spv::storage_class::uniform_constant: describe_handle(element, added); break;
        case spv::storage_class::uniform:
            added.kind = ir_.info(element).is(type_flags::buffer_block) ? resource_kind::storage_buffer
                                                                        : resource_kind::uniform_buffer;
            break;
        case spv::storage_class::storage_buffer: added.kind = resource_kind::storage_buffer; break;
        case spv::storage_class::push_constant: added.kind = resource_kind::push_constants; break;
        case spv::storage_class::shader_record_buffer_khr: added.kind = resource_kind::shader_record; break;
        case spv::storage_class::atomic_counter: added.kind = resource_kind::atomic_counter; break;
        default: return;
        }
        read_notes(variable, added.name, [&](spv::decoration kind, u32 operand) { decorate(added, kind, operand); });
        added.type = types_.describe(type);
        for (const array_dimension& dimension : added.type.dimensions)
            added.count = static_cast<u32>((std::min)(u64{added.count} * dimension.size, u64{no_slot}));
        if (added.type.base == base_type::structure) describe_block(out_.structs[added.type.structure], added);
        static_cast<variable_use&>(added) = found_.uses.of(variable);
        // An instruction that the IR does not model counts as reading and writing, but only where it could.
        added.written = added.written && is_writable(added.kind) && !added.readonly;
        added.read = added.read && !added.writeonly;
        (added.kind == resource_kind::push_constants ? out_.push_constants : out_.resources)
            .push_back(std::move(added));
    }

    static bool is_writable(resource_kind kind) {
        using enum resource_kind;
        return kind == storage_buffer || kind == storage_image || kind == storage_texel_buffer ||
               kind == atomic_counter || kind == tensor || kind == other;
    }

    static void decorate(shader_resource& resource, spv::decoration kind, u32 operand) {
        switch (kind) {
        case spv::decoration::descriptor_set: resource.set = operand; break;
        case spv::decoration::binding: resource.binding = operand; break;
        case spv::decoration::input_attachment_index: resource.input_attachment = operand; break;
        case spv::decoration::location: resource.location = operand; break;
        case spv::decoration::offset: resource.offset = operand; break;
        case spv::decoration::non_writable: resource.readonly = true; break;
        case spv::decoration::non_readable: resource.writeonly = true; break;
        default: break;
        }
    }

    static void describe_block(const struct_type& block, shader_resource& resource) {
        u32 first = no_slot;
        bool readonly = true, writeonly = true;
        for (const struct_member& member : block.members) {
            first = (std::min)(first, member.offset);
            readonly = readonly && member.readonly;
            writeonly = writeonly && member.writeonly;
        }
        if (first == no_slot) return;
        resource.offset = first;
        resource.size = block.size - first;
        resource.readonly = resource.readonly || readonly;
        resource.writeonly = resource.writeonly || writeonly;
    }

    void describe_handle(type_id type, shader_resource& resource) const {
        using enum resource_kind;
        const bool is_combined = ir_.global(type.as_value()).code == op::type_sampled_image;
        const inst_view declared =
            ir_.globals.view(is_combined ? ir_.globals.arg(type.index(), 0).index() : type.index());
        if (declared.code == op::type_image) return describe_image(declared, is_combined, resource);
        if (declared.code == op::type_sampler)
            resource.kind = sampler;
        else if (types_.is_opaque_type(type, spv::op_type_acceleration_structure_khr))
            resource.kind = acceleration_structure;
        else if (types_.is_opaque_type(type, spv::op_type_tensor_arm))
            resource.kind = tensor;
        else
            resource.kind = ir_.info(type).kind == type_kind::handle ? other : plain_uniform;
    }

    void describe_image(const inst_view& declared, bool is_combined, shader_resource& resource) const {
        using enum resource_kind;
        const auto operand = [&](u32 at) { return at < declared.count() ? declared.arg(at).index() : 0; };
        const type_info& texel = ir_.info(type_id(declared.arg(0)));
        const spv::dim dim{operand(1)};
        const bool is_storage = operand(5) == 2;
        resource.image = {dim <= spv::dim::subpass_data ? static_cast<image_dimension>(operand(1) + 1)
                                                        : image_dimension::none,
                          base_of(texel.scalar),
                          texel.width,
                          operand(3) != 0,
                          operand(4) != 0,
                          operand(2) == 1,
                          operand(6)};
        if (dim == spv::dim::subpass_data)
            resource.kind = input_attachment;
        else if (dim == spv::dim::buffer)
            resource.kind = is_storage ? storage_texel_buffer : uniform_texel_buffer;
        else
            resource.kind = is_combined ? combined_image_sampler : is_storage ? storage_image : sampled_image;
    }

    const ir_module& ir_;
    const analysis& found_;
    reflection out_;
    type_describer types_;
};

} // namespace reflecting

/// Reflection as a pipeline's target: `pipeline<optimize<policy::fast>, emit<reflected>>` says what is used after
/// optimising. With IR at hand, call `write` inside `workspace::attempt` and `keep` after it.
struct reflected {
    using output = reflection;
    static const reflecting::analysis* write(ir_module& ir) {
        return new (ir.home().module_memory().allocate(sizeof(reflecting::analysis))) reflecting::analysis(ir);
    }
    static const reflecting::analysis* write(ir_module& ir, const write_options&) { return write(ir); }
    static reflection keep(const reflecting::analysis* found) {
        return reflecting::module_describer(*found).describe();
    }
};

} // namespace shaderkit
