#pragma once

#include <shaderkit/ir/builder.hpp>
#include <shaderkit/ir/names.hpp>
#include <shaderkit/permute/literals.hpp>

namespace shaderkit {

/// Uniform and push-constant members whose loads give a constant, whatever the buffer holds. The block keeps its
/// layout.
class fixed_members {
public:
    explicit fixed_members(ir_module& target) : ir_(target), members_(target.home().scratch()) {}

    bool empty() const { return members_.empty(); }

    /// False if no member has that name.
    bool fix(const spec_value& given) {
        const std::string_view name = given.constant.name;
        member found;
        for (u32 at = 1; at < ir_.globals.size() && !name.empty(); ++at) {
            const member candidate = is_uniform(ir_.globals[at]) ? lookup(value::global(at), name) : member{};
            if (!candidate.variable) continue;
            if (found.variable)
                refuse(name, "names a member of several blocks: put the block's name and a dot before it");
            found = candidate;
        }
        if (!found.variable) return false;
        if (!ir_.info(found.type).lanes) refuse(name, "cannot be fixed: it is not a scalar or a vector");
        if (ir_.info(found.type).is(type_flags::storage_only))
            refuse(name, "cannot be fixed: the module has no capability for constants of its width");
        found.constant = constant_of(ir_, given, found.type);
        for (member& earlier : members_)
            if (earlier.variable == found.variable && same_operands(earlier.indices(), found.indices()))
                return earlier = found, true;
        members_.push_back(found);
        return true;
    }

    builder::interceptor interceptor() {
        if (empty()) return {};
        return {[](void* self, builder& b, const inst_view& inst) {
                    return static_cast<fixed_members*>(self)->rewrite(b, inst);
                },
                this};
    }

private:
    static constexpr u32 deepest = 8;

    struct member {
        value variable, constant;
        type_id type;
        u32 depth = 0;
        value path[deepest]; ///< Immediates.
        operand_list indices() const { return {path, depth}; }
    };

    [[noreturn]] void refuse(std::string_view name, const char* cause) const {
        ir_.home().fail(error_code::invalid_option, "'", name, "' ", cause);
    }

    bool is_uniform(const inst& global) const {
        if (global.code != op::variable) return false;
        const type_info &pointer = ir_.info(global.type), &held = ir_.info(pointer.element);
        if (pointer.storage() == spv::storage_class::uniform_constant) return !held.is(type_flags::has_handle);
        return pointer.storage() == spv::storage_class::push_constant ||
               (pointer.storage() == spv::storage_class::uniform && !held.is(type_flags::buffer_block));
    }

    member lookup(value variable, std::string_view name) const {
        const type_id block = ir_.info(ir_.global(variable).type).element;
        const std::size_t dot = (std::min)(name.find('.'), name.size());
        const auto is_named = [&](u32 notes) {
            return dot && spv::string_equals(find_name(ir_, notes), {name.data(), dot});
        };
        const bool is_block = ir_.info(block).is(type_flags::block);
        if (is_named(ir_.global(variable).notes) || (is_block && is_named(ir_.globals[block.index()].notes))) {
            if (dot == name.size() && !is_block) return {variable, {}, block, 0, {}}; // A loose uniform.
            if (const member found = follow(variable, block, {name.data() + dot, name.size() - dot}); found.variable)
                return found;
        }
        return is_block && name[0] != '.' ? follow(variable, block, name) : member{};
    }

    member follow(value variable, type_id type, std::string_view path) const {
        member found{variable, {}, type, 0, {}};
        do {
            if (path.starts_with('.')) path.remove_prefix(1);
            const std::string_view step(path.data(), (std::min)(path.find('.'), path.size()));
            const bool has_members = ir_.info(found.type).kind == type_kind::structure && found.depth < deepest;
            const u32 index = has_members && !step.empty() ? find_member(ir_, found.type, step) : no_index;
            if (index == no_index) return {};
            found.path[found.depth++] = value::immediate(index);
            found.type = ir_.part_type(found.type, index);
            path.remove_prefix(step.size());
        } while (!path.empty());
        return found;
    }

    /// The variable that a pointer leads into, with the indices from there. None if they are too many to matter.
    struct place {
        value variable;
        u32 first = deepest + 1;
        value path[deepest + 1];
        operand_list indices() const { return {path + first, std::size(path) - first}; }
    };

    static place trace(const builder& b, value pointer) {
        place found;
        for (; pointer.is_local(); pointer = b.view(pointer).arg(0)) {
            const inst_view step = b.view(pointer);
            if ((step.code != op::access_chain && step.code != op::copy) || step.count() - 1 > found.first) return {};
            found.first -= step.count() - 1;
            std::copy(step.args.begin() + 1, step.args.end(), found.path + found.first);
        }
        found.variable = pointer;
        return found;
    }

    bool overlaps(const member& fixed, const place& accessed) const {
        const operand_list path = accessed.indices();
        for (u32 i = 0; fixed.variable == accessed.variable; ++i) {
            if (i == fixed.depth || i == path.size()) return true;
            if (ir_.constant_bits(path[i]) != fixed.path[i].index()) break;
        }
        return false;
    }

    bool touches(const builder& b, value pointer) const {
        if (!pointer.is_local() && !ir_.is_global(pointer, op::variable)) return false;
        const place accessed = trace(b, pointer);
        return std::any_of(members_.begin(), members_.end(),
                           [&](const member& fixed) { return overlaps(fixed, accessed); });
    }

    value rewrite(builder& b, const inst_view& inst) {
        if (inst.code == op::load) return is_loading_ || !touches(b, inst.arg(0)) ? value() : load(b, inst);
        if (inst.code == op::copy_memory && inst.count() == 2 && touches(b, inst.arg(1)))
            return b.store(inst.arg(0), b.load(inst.arg(1)));
        if (inst.code == op::call || inst.code == op::opaque || inst.code == op::copy_memory)
            for (const value arg : inst.args)
                if (touches(b, arg))
                    ir_.home().fail(error_code::unsupported,
                                    "a uniform cannot be fixed where the code passes on a pointer to it");
        return {};
    }

    value load(builder& b, const inst_view& inst) {
        const place accessed = trace(b, inst.arg(0));
        const operand_list path = accessed.indices();
        value loaded;
        for (const member& fixed : members_) {
            if (!overlaps(fixed, accessed)) continue;
            if (path.size() == fixed.depth) return fixed.constant;
            if (path.size() > fixed.depth) return b.emit(op::extract_dynamic, inst.type, {fixed.constant, path.back()});
            if (!loaded) {
                is_loading_ = true;
                loaded = b.emit(inst);
                is_loading_ = false;
            }
            value args[2 + deepest] = {fixed.constant, loaded};
            const value* const end = std::copy(fixed.path + path.size(), fixed.path + fixed.depth, args + 2);
            loaded = b.emit(op::insert, inst.type, operand_list(+args, end));
        }
        return loaded;
    }

    ir_module& ir_;
    arena_vector<member> members_;
    bool is_loading_ = false;
};

} // namespace shaderkit
