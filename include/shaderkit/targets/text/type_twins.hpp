#pragma once

#include <shaderkit/targets/text/decorations.hpp>

namespace shaderkit::text {

/// Finds the types that differ only in their layout. Front ends repeat a struct for each layout that it has; the text
/// declares it once, so that it keeps its name in every stage and can be assigned as a whole.
class type_twins {
public:
    type_twins(const ir_module& ir, decoration_table& notes)
        : ir_(ir), notes_(notes), first_(ir.home().module_memory(), ir.globals.size(), 0) {
        index_table seen(ir.home().scratch(), 0);
        for (u32 at = 1; at < ir.globals.size(); ++at) {
            const type_id type(value::global(at));
            if (ir.globals[at].code != op::type_struct || is_block(type)) continue;
            u64 state = 0;
            for (const u32 word : notes.of(type).name) state = hash_step(state, word);
            for (u32 member = 0; member < ir.info(type).count; ++member) {
                type_id part = ir.part_type(type, member);
                for (; ir.info(part).kind == type_kind::array; part = ir.info(part).element)
                    state = hash_step(state, ir.info(part).count);
                state = hash_step(state, first_of(part).index());
                for (const u32 word : notes.of_member(type, member).name) state = hash_step(state, word);
            }
            const u32 twin = seen.find(hash_finish(state),
                                       [&](u32 other) { return look_alike(type, type_id(value::global(other))); });
            if (twin == no_index)
                seen.insert(hash_finish(state), at);
            else
                first_[at] = twin;
        }
    }

    /// The struct that is declared for this one. Any other type stands for itself.
    type_id first_of(type_id type) const {
        return type.index() < first_.size() && first_[type.index()] ? type_id(value::global(first_[type.index()]))
                                                                    : type;
    }

    bool are_same(type_id a, type_id b) const {
        for (; ir_.info(a).kind == type_kind::array && ir_.info(b).kind == type_kind::array;
             a = ir_.info(a).element, b = ir_.info(b).element)
            if (ir_.info(a).count != ir_.info(b).count ||
                (!ir_.info(a).count &&
                 ir_.globals.view(a.index()).args.back() != ir_.globals.view(b.index()).args.back()))
                return false;
        return first_of(a) == first_of(b);
    }

    bool is_block(type_id type) const {
        return notes_.of(type).has(spv::decoration::block) || notes_.of(type).has(spv::decoration::buffer_block);
    }

private:
    bool look_alike(type_id a, type_id b) const {
        const auto same_text = [](const decorations& x, const decorations& y) {
            return std::equal(x.name.begin(), x.name.end(), y.name.begin(), y.name.end()) &&
                   x.has(spv::decoration::relaxed_precision) == y.has(spv::decoration::relaxed_precision);
        };
        if (ir_.info(a).count != ir_.info(b).count || !same_text(notes_.of(a), notes_.of(b))) return false;
        for (u32 member = 0; member < ir_.info(a).count; ++member)
            if (!are_same(ir_.part_type(a, member), ir_.part_type(b, member)) ||
                !same_text(notes_.of_member(a, member), notes_.of_member(b, member)))
                return false;
        return true;
    }

    const ir_module& ir_;
    decoration_table& notes_;
    arena_vector<u32> first_;
};

} // namespace shaderkit::text
