#pragma once

#include <shaderkit/link/access_rewriter.hpp>
#include <shaderkit/link/packing.hpp>

namespace shaderkit::linking {

/// Gives one side of a boundary the variables that were decided on. A variable that only moves keeps its identity.
class interface_rewriter {
public:
    interface_rewriter(stage_interface& side, std::span<const piece> pieces)
        : side_(side), ir_(side.ir), pieces_(pieces), with_{{side.scratch(), side.variables.size(), false},
                                                            {side.scratch(), static_cast<u32>(pieces.size())},
                                                            {side.scratch(), side.rows.size()}},
          added_(side.scratch()) {}

    /// Returns whether any code changed.
    bool rewrite(const build_settings& settings) {
        for (u32 i = 0; i < side_.variables.size(); ++i) with_.is_replaced[i] = !side_.variables[i].stays;
        for (u32 i = 0; i < pieces_.size(); ++i) with_.pieces[i] = declare(i);
        bool changes_code = false;
        for (u32 i = 0; i < side_.variables.size(); ++i)
            changes_code |= with_.is_replaced[i] && side_.variables[i].is_mentioned;
        if (side_.is_output()) declare_copies();
        if (changes_code) side_.owner.for_each_function([&](u32 index) { rewrite_function(index, settings); });
        retire_replaced();
        return changes_code;
    }

private:
    bool is_replaced(value operand) const {
        const place found = side_.place_of(operand);
        return found && with_.is_replaced[found.variable];
    }

    bool mentions_replaced(const inst_list& body) const {
        return std::any_of(body.operands.begin(), body.operands.end(), [&](value arg) { return is_replaced(arg); });
    }

    /// This side's row of a piece.
    const row& row_of(const piece& part) const {
        if (side_.is_output()) return side_.rows[part.source];
        return *std::find_if(side_.rows.begin(), side_.rows.end(),
                             [&](const row& each) { return each.partner == part.source; });
    }

    value declare(u32 index) {
        const piece& part = pieces_[index];
        const row& source = row_of(part);
        const field& whole = side_.fields[source.field];
        const stage_variable& old = side_.variables[whole.variable];
        type_id type =
            part.is_whole ? whole.type : ir_.vector_type(ir_.scalar_type(part.scalar, part.width), part.count);
        inst_extras extras = extras_for(part, source);
        if (type == old.type) {
            with_.is_replaced[whole.variable] = false;
            inst& moved = ir_.globals[old.self.index()];
            for (u32 at = moved.notes; at; at = ir_.notes[at].next)
                if (const note kept = ir_.notes[at]; kept.opcode != spv::op_decorate)
                    extras.notes = ir_.add_note(kept.opcode, ir_.words(kept), extras.notes);
            moved.notes = extras.notes;
            return old.self;
        }
        if (old.vertices) type = type_id(ir_.intern(op::type_array, {}, {type.as_value(), old.vertices}));
        if (!whole.name.empty()) extras.notes = ir_.add_note(spv::op_name, whole.name, extras.notes);
        return add_variable(side_.storage, type, extras);
    }

    inst_extras extras_for(const piece& part, const row& source) {
        constexpr qualifier own = qualifier::invariant | qualifier::relaxed;
        qualifier marks = (part.marks & ~own) | (source.marks & own);
        // These need capabilities that the writer may not have.
        if (side_.is_output()) marks &= source.marks | ~(qualifier::sample | qualifier::per_vertex);
        // The members of a struct may differ, and keep their own.
        if (part.locations) marks = outer_marks(source);

        inst_extras extras{inst_flags::decorated};
        const auto decorate = [&](std::initializer_list<u32> words) {
            extras.notes = ir_.add_note(spv::op_decorate, words, extras.notes);
        };
        for (const qualifier_spelling& known : qualifier_spellings)
            if (has(marks & ~qualifier::relaxed, known.mark)) decorate({static_cast<u32>(known.decoration)});
        if (has(marks, qualifier::relaxed)) extras.flags |= inst_flags::relaxed;
        if (part.at.component) decorate({static_cast<u32>(spv::decoration::component), part.at.component});
        decorate({static_cast<u32>(spv::decoration::location), part.at.location});
        return extras;
    }

    /// What all rows of a field have.
    qualifier outer_marks(const row& first) const {
        qualifier marks = first.marks;
        for (const row& each : side_.rows_of(side_.fields[first.field])) marks &= each.marks;
        return marks;
    }

    value add_variable(spv::storage_class storage, type_id type, inst_extras extras) {
        const value args[] = {value::immediate(static_cast<u32>(storage))};
        const value variable = ir_.add_global({op::variable, ir_.pointer_type(storage, type), args, extras});
        if (storage != spv::storage_class::private_ || ir_.version >= 0x10400) added_.push_back(variable);
        return variable;
    }

    void declare_copies() {
        for (const field& each : side_.fields) {
            if (!with_.is_replaced[each.variable]) continue;
            for (u32 at = each.first_row; at < each.first_row + each.row_count; ++at) {
                value& copy = with_.copies[each.is_whole ? each.first_row : at];
                if (side_.rows[at].read && !copy)
                    copy =
                        add_variable(spv::storage_class::private_, each.is_whole ? each.type : side_.rows[at].type, {});
            }
        }
    }

    void rewrite_function(u32 index, const build_settings& settings) {
        inst_list& body = ir_.functions[index].body;
        const bool may_initialise = side_.is_output() && index == side_.owner.entry_function();
        if (!may_initialise && !mentions_replaced(body)) return;
        ir_.home().with_scratch([&] {
            builder b(ir_, settings, body.size());
            access_rewriter sweep(b, side_, with_);
            if (may_initialise) sweep.store_initialisers();
            sweep.run(body);
            keep_live_code(ir_, b.code, body);
        });
    }

    void retire_replaced() {
        if (std::find(with_.is_replaced.begin(), with_.is_replaced.end(), true) == with_.is_replaced.end()) return;
        // Only functions that nothing calls can still mention one.
        for (function& each : ir_.functions) {
            if (!mentions_replaced(each.body)) continue;
            u32 params = 0;
            while (each.body[params].code == op::param) ++params;
            each.body.insts.truncate(params);
            each.body.operands.clear();
            ++each.body.revision;
            each.body.append({op::unreachable, {}, {}, {}});
        }
        const u32 entry = side_.owner.entry().index(), first = ir_.globals.operands.size();
        for (const value arg : ir_.globals.view(entry).args)
            if (!is_replaced(arg)) ir_.globals.operands.push_back(arg);
        ir_.globals.operands.append(added_);
        ir_.globals[entry].first = first;
        ir_.globals[entry].count = ir_.globals.operands.size() - first;
        for (u32 i = 0; i < side_.variables.size(); ++i)
            if (with_.is_replaced[i]) ir_.globals[side_.variables[i].self.index()] = {};
    }

    stage_interface& side_;
    ir_module& ir_;
    std::span<const piece> pieces_;
    replacements with_;
    arena_vector<value> added_; ///< To the entry point's list.
};

} // namespace shaderkit::linking
