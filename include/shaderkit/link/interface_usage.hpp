#pragma once

#include <shaderkit/link/output_history.hpp>
#include <shaderkit/opt/dead_code.hpp>

namespace shaderkit::linking {

constexpr bool reads_input(op code) {
    return code == op::load || code == op::interpolate_at_centroid || code == op::interpolate_at_sample ||
           code == op::interpolate_at_offset;
}

/// Finds which lanes a stage reads, which fields it indexes at run time, and which variables it uses in a way that
/// cannot be followed, so that they stay.
class interface_usage {
public:
    /// Only outputs have a `history`.
    interface_usage(stage_interface& side, output_history* history)
        : side_(side), ir_(side.ir), history_(history), uses_(side.scratch()),
          is_shared_(side.scratch(), side.variables.size(), false) {}

    void analyse() {
        if (side_.variables.empty()) return;
        for (const inst& global : ir_.globals.insts)
            if (global.code == op::opaque_global)
                for (const value arg : ir_.globals.args(global)) escape(use_of(arg));
        for (stage_variable& each : side_.variables) record_initialiser(each);
        side_.owner.for_each_function([&](u32 index) { analyse(ir_.functions[index].body); });
        for (u32 i = 0; i < side_.variables.size(); ++i) {
            stage_variable& each = side_.variables[i];
            // An output that is read back gets a private copy, if that can stand for it.
            if (side_.is_output() && each.is_read)
                each.stays |= is_shared_[i] || ir_.info(each.type).is(type_flags::storage_only);
        }
    }

private:
    struct use {
        place at;
        bool is_indexed = false; ///< Somewhere within the field at `at`.
        bool is_loaded = false;  ///< The contents, not a pointer to them.
    };

    use use_of(value arg) const { return arg.is_local() ? uses_[arg.index()] : use{side_.place_of(arg)}; }
    stage_variable& variable_of(const use& used) { return side_.variables[used.at.variable]; }
    field& field_of(const use& used) { return side_.fields[side_.rows[used.at.first_row].field]; }

    void record_initialiser(stage_variable& each) {
        if (!history_ || ir_.global(each.self).count < 2) return;
        each.is_mentioned = true;
        each.stays |= side_.owner.shares_outputs();
        if (!each.stays) history_->record(side_.place_of(each.self), ir_.globals.arg(each.self.index(), 1));
    }

    void analyse(inst_list& body) {
        body_ = &body;
        live_ = {};
        uses_.assign(body.size(), {});
        if (history_) history_->enter(body);
        for (u32 at = 0; at < body.size(); ++at) {
            const inst& each = body[at];
            if (each.code == op::phi || ir_.info(each.code).is(trait::raw)) continue;
            const operand_list args = body.args(each);
            const use first = args.empty() ? use{} : use_of(args[0]);
            for (const value arg : args.subspan(first.at && follow(at, first))) escape(use_of(arg), each.code);
            if (history_ && each.code != op::store && ir_.info(each.code).is(trait::control | trait::effect))
                history_->end_stretch();
        }
        // A loop's phi comes before its operand.
        for (const inst& each : body.insts)
            if (each.code == op::phi)
                for (const value arg : body.args(each)) escape(use_of(arg));
    }

    void escape(const use& used, op user = op::nop) {
        if (!used.at) return;
        variable_of(used).is_mentioned = true;
        if (user == op::debug_value) return;
        if (used.is_loaded)
            read(used, 0xF);
        else
            variable_of(used).stays = true;
    }

    /// False if the instruction does something else with its first operand.
    bool follow(u32 at, use used) {
        const inst_view each = body_->view(at);
        variable_of(used).is_mentioned = true;
        if (variable_of(used).stays) return true;
        if (each.code == (used.is_loaded ? op::extract : op::access_chain)) {
            for (const value index : each.args.subspan(1)) step(used, index);
            return define(at, used), true;
        }
        const bool stores = each.code == op::store;
        if (used.is_loaded || !(stores || reads_input(each.code))) return false;
        if (each.flagged(inst_flags::decorated) || (stores && !history_) ||
            ((stores || each.code == op::load) && is_ordered_access(each, stores ? 2 : 1)))
            return false;
        if (used.at.lacks_vertex && !is_short(variable_of(used).vertices)) return false;
        if (side_.owner.shares_outputs() && !is_own_vertex(used.at.vertex)) is_shared_[used.at.variable] = true;
        if (!stores) {
            used.is_loaded = true;
            define(at, used);
        } else if (used.at.lacks_vertex) {
            return false;
        } else if (!used.is_indexed) {
            history_->record(used.at, each.arg(1));
        }
        return true;
    }

    /// Whether a load of all vertices can become a load for each.
    bool is_short(value length) const { return ir_.is_scalar_constant(length) && ir_.constant_bits(length) <= 32; }

    bool is_own_vertex(value index) const {
        if (!index.is_local() || side_.owner.kind != stage_kind::control) return false;
        if ((*body_)[index.index()].code == op::bitcast) index = body_->arg(index.index(), 0);
        if (!index.is_local() || (*body_)[index.index()].code != op::load) return false;
        const value pointer = body_->arg(index.index(), 0);
        return pointer.is_global() &&
               spv::built_in{declaration(ir_, ir_.global(pointer).notes).built_in} == spv::built_in::invocation_id;
    }

    void step(use& used, value index) {
        if (used.is_indexed) return;
        if (std::exchange(used.at.lacks_vertex, false)) {
            used.at.vertex = index;
            return;
        }
        u64 number = index.is_immediate() ? index.index() : no_index;
        if (ir_.is_scalar_constant(index)) number = ir_.constant_bits(index);
        if (number < ir_.info(used.at.type).count) {
            used.at = side_.part_of(used.at, static_cast<u32>(number));
            return;
        }
        used.is_indexed = field_of(used).is_whole = true;
        // The members of a block may have locations of their own.
        variable_of(used).stays |= ir_.info(field_of(used).type).is(type_flags::block);
    }

    /// A loaded aggregate is followed further, since front ends load whole arrays to extract from them.
    void define(u32 at, const use& defined) {
        if (!defined.is_loaded || !ir_.info((*body_)[at].type).lanes) {
            uses_[at] = defined;
            return;
        }
        if (live_.empty()) live_ = dead_code_remover(ir_, *body_).live_lanes();
        if (live_[at]) read(defined, defined.at.lane == no_index ? live_[at] : 1u << defined.at.lane);
    }

    void read(const use& used, u32 lanes) {
        variable_of(used).is_read = true;
        for (row& each : used.is_indexed ? side_.rows_of(field_of(used)) : side_.rows_of(used.at))
            each.read |= static_cast<u8>((used.is_indexed ? 0xF : lanes) & ((1u << ir_.info(each.type).lanes) - 1));
    }

    stage_interface& side_;
    ir_module& ir_;
    output_history* history_;
    inst_list* body_ = nullptr;
    std::span<const u8> live_;
    arena_vector<use> uses_;
    arena_vector<bool> is_shared_; ///< By variable: whether an invocation may touch what another does.
};

} // namespace shaderkit::linking
