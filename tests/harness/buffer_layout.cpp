#include "buffer_layout.hpp"

#include "refusal.hpp"

namespace harness {
namespace {

constexpr word largest_buffer = 4 << 20;

/// Enough for every invocation of a few workgroups to have an element of its own.
word runtime_length(word stride) { return std::clamp((64U << 10) / std::max(stride, 1U), 64U, 4096U); }

struct placement {
    word offset = 0;
    field_role role = field_role::parameter;
    word matrix_stride = 0;
    bool row_major = false;

    placement moved(word bytes) const { return {offset + bytes, role, matrix_stride, row_major}; }
};

/// Addresses get their pointer type as `target`, which `link_addresses` replaces.
struct flattener {
    const spirv_module& module;
    const spec_values& specs;
    std::vector<field> fields;
    word size = 0;

    void add_field(const field& added) {
        if (added.offset > largest_buffer) throw refusal("buffer too large");
        fields.push_back(added);
        size = std::max(size, added.offset + added.type.bytes);
    }

    void add_array(word element, word stride, word length, placement at) {
        for (word i = 0; i < length; ++i) add(element, at.moved(i * stride));
        size = std::max(size, at.offset + length * stride);
    }

    void add_matrix(const instruction& matrix, placement at) {
        const instruction& column = module.definition(matrix[1]);
        const scalar element = module.scalar_of(column[1]);
        const word across = at.row_major ? element.bytes : at.matrix_stride;
        const word down = at.row_major ? at.matrix_stride : element.bytes;
        for (word c = 0; c < matrix[2]; ++c)
            for (word r = 0; r < column[2]; ++r)
                add_field({at.offset + c * across + r * down, element,
                           c == r ? field_role::diagonal : field_role::off_diagonal});
    }

    void add(word type, placement at) {
        const instruction& inst = module.definition(type);
        const word stride = module.decoration(type, spv::DecorationArrayStride).value_or(0);
        switch (inst.op) {
        case spv::OpTypeVector: add_array(inst[1], module.scalar_of(inst[1]).bytes, inst[2], at); break;
        case spv::OpTypeMatrix: add_matrix(inst, at); break;
        case spv::OpTypeArray: add_array(inst[1], stride, module.evaluate(inst[2], specs), at); break;
        case spv::OpTypeRuntimeArray:
            at.role = field_role::bulk;
            add_array(inst[1], stride, runtime_length(stride), at);
            break;
        case spv::OpTypeStruct:
            for (word member = 0; member + 1 < inst.operands.size(); ++member)
                add(inst[member + 1],
                    {at.offset + module.decoration(type, spv::DecorationOffset, member).value_or(0), at.role,
                     module.decoration(type, spv::DecorationMatrixStride, member).value_or(0),
                     module.decoration(type, spv::DecorationRowMajor, member).has_value()});
            break;
        case spv::OpTypePointer: add_field({at.offset, {scalar_kind::address, 8}, at.role, type}); break;
        default: add_field({at.offset, module.scalar_of(type), at.role});
        }
    }
};

/// Covers the gaps too, where a store with the wrong offset would land. Addresses differ from run to run.
std::vector<field> observed_fields(const std::vector<field>& fields, word size) {
    std::vector<field> observed;
    std::vector<bool> covered(size);
    for (const field& one : fields) {
        std::fill_n(covered.begin() + one.offset, one.type.bytes, true);
        if (one.type.kind != scalar_kind::address) observed.push_back(one);
    }
    for (word offset = 0; offset < size; ++offset)
        if (!covered[offset]) observed.push_back({offset, {scalar_kind::padding, 1}});
    return observed;
}

word padded(word size) { return std::max((size + 15) / 16 * 16, 16U); }

region pointee_region(const spirv_module& module, const spec_values& specs, word pointer_type, std::string name) {
    flattener layout{module, specs, {}};
    const word pointee = module.definition(pointer_type)[2];
    if (const auto stride = module.decoration(pointer_type, spv::DecorationArrayStride)) {
        layout.add_array(pointee, *stride, runtime_length(*stride), {0, field_role::bulk, 16});
    } else {
        layout.add(pointee, {0, field_role::parameter, 16});
    }
    // Nothing checks bounds behind an address, so leave room for small overruns.
    const word size = padded(layout.size) + 4096;
    return {std::move(name), size, layout.fields, observed_fields(layout.fields, size)};
}

/// The first few addresses get a region each; later ones share by type, which also ends recursive types.
void link_addresses(plan& to, const spirv_module& module, word first) {
    constexpr word private_regions = 8;
    std::map<word, word> by_type;
    for (word at = first; at < to.regions.size(); ++at) {
        for (std::size_t i = 0; i < to.regions[at].seeded.size(); ++i) {
            const field pointer = to.regions[at].seeded[i];
            if (pointer.type.kind != scalar_kind::address) continue;
            if (!by_type.contains(pointer.target) || to.regions.size() <= first + private_regions) {
                const std::string name = to.regions[at].name + " -> address at " + std::to_string(pointer.offset);
                by_type[pointer.target] = to.add(pointee_region(module, to.specs, pointer.target, name));
            }
            to.regions[at].seeded[i].target = by_type[pointer.target];
        }
    }
}

bool is_writable(const spirv_module& module, word variable) {
    if (!is_storage_buffer(module, variable) || module.decoration(variable, spv::DecorationNonWritable)) return false;
    const word block = descriptor_type_of(module, variable);
    for (word member = 0; member + 1 < module.definition(block).operands.size(); ++member)
        if (!module.decoration(block, spv::DecorationNonWritable, member)) return true;
    return false;
}

bool has_floats(const std::vector<field>& fields) {
    return std::ranges::any_of(fields, [](const field& one) { return one.type.kind == scalar_kind::real; });
}

} // namespace

word descriptor_type_of(const spirv_module& module, word variable) {
    const instruction& type = module.definition(module.pointee_of(variable));
    return type.op == spv::OpTypeArray || type.op == spv::OpTypeRuntimeArray ? type[1] : type.result();
}

bool is_storage_buffer(const spirv_module& module, word variable) {
    return module.definition(variable)[2] == spv::StorageClassStorageBuffer ||
           module.decoration(descriptor_type_of(module, variable), spv::DecorationBufferBlock);
}

word add_buffer(plan& to, const spirv_module& module, const words& variables, const std::string& name) {
    region buffer{name};
    std::vector<field> written;
    for (const word variable : variables) {
        flattener view{module, to.specs, {}};
        view.add(descriptor_type_of(module, variable), {});
        // A view with floats wins: sane floats are harmless integers, but random integers make NaNs.
        if (!has_floats(buffer.seeded)) buffer.seeded = view.fields;
        if (is_writable(module, variable) && !has_floats(written)) written = view.fields;
        buffer.size = std::max(buffer.size, padded(view.size));
    }
    if (!written.empty()) buffer.observed = observed_fields(written, buffer.size);
    const word index = to.add(std::move(buffer));
    link_addresses(to, module, index);
    return index;
}

} // namespace harness
