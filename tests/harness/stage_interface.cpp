#include "stage_interface.hpp"

#include "refusal.hpp"

namespace harness {
namespace {

std::string built_in_name(word built_in) {
    switch (built_in) {
    case spv::BuiltInPosition: return "Position";
    case spv::BuiltInPointSize: return "PointSize";
    case spv::BuiltInClipDistance: return "ClipDistance";
    case spv::BuiltInCullDistance: return "CullDistance";
    case spv::BuiltInFragDepth: return "FragDepth";
    case spv::BuiltInSampleMask: return "SampleMask";
    default: return "built-in " + std::to_string(built_in);
    }
}

/// Walks one variable.
struct splitter {
    const spirv_module& module;
    const spec_values& specs;
    std::vector<stage_scalar>& scalars;
    word variable;
    words path{};
    std::optional<word> built_in{};
    word location = 0;
    word component = 0;
    word element = 0; ///< Counts the scalars of a built-in.

    void read_decorations(word id, word member) {
        if (const auto found = module.decoration(id, spv::DecorationBuiltIn, member)) {
            built_in = found;
            element = 0;
        }
        location = module.decoration(id, spv::DecorationLocation, member).value_or(location);
        component = module.decoration(id, spv::DecorationComponent, member).value_or(0);
    }

    /// glslang declares both distances in every vertex shader; only a capability allows touching them.
    bool is_declared_only() const {
        return (built_in == spv::BuiltInClipDistance && !module.capabilities.contains(spv::CapabilityClipDistance)) ||
               (built_in == spv::BuiltInCullDistance && !module.capabilities.contains(spv::CapabilityCullDistance));
    }

    void add_scalar(word type, word lane) {
        if (built_in) {
            const std::string name = built_in_name(*built_in) + '[' + std::to_string(element++) + ']';
            if (!is_declared_only()) scalars.push_back({name, variable, path, type, std::nullopt});
            return;
        }
        if (module.scalar_of(type).bytes > 4) throw refusal("64-bit stage input or output");
        std::string name = "location " + std::to_string(location) + '.' + "xyzw"[(component + lane) % 4];
        if (module.decoration(variable, spv::DecorationIndex).value_or(0) != 0) name += " index 1";
        scalars.push_back({name, variable, path, type, location});
    }

    void add(word type) {
        const instruction& inst = module.definition(type);
        const auto for_each_part = [&](std::size_t count, auto visit) {
            for (word i = 0; i < count; ++i) {
                path.push_back(i);
                visit(i);
                path.pop_back();
            }
        };
        switch (inst.op) {
        case spv::OpTypeStruct:
            for_each_part(inst.operands.size() - 1, [&](word member) {
                read_decorations(type, member);
                add(inst[member + 1]);
            });
            return;
        case spv::OpTypeArray: for_each_part(module.evaluate(inst[2], specs), [&](word) { add(inst[1]); }); return;
        case spv::OpTypeMatrix: for_each_part(inst[2], [&](word) { add(inst[1]); }); return;
        case spv::OpTypeVector: for_each_part(inst[2], [&](word lane) { add_scalar(inst[1], lane); }); break;
        default: add_scalar(type, 0);
        }
        ++location;
    }
};

} // namespace

std::vector<stage_scalar> stage_scalars(const spirv_module& module, const entry_point& entry, spv::StorageClass storage,
                                        const spec_values& specs) {
    std::vector<stage_scalar> scalars;
    for (const word variable : std::set(entry.interface.begin(), entry.interface.end())) {
        if (module.definition(variable)[2] != storage) continue;
        splitter walk{module, specs, scalars, variable};
        walk.read_decorations(variable, spirv_module::whole);
        walk.add(module.pointee_of(variable));
    }
    return scalars;
}

} // namespace harness
