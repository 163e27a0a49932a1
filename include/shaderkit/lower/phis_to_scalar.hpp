#pragma once

#include <shaderkit/ir/phis.hpp>
#include <shaderkit/lower/split_access.hpp>
#include <shaderkit/opt/rewrite_passes.hpp>
#include <shaderkit/support/dependencies.hpp>

namespace shaderkit {

namespace detail {

/// Splits a function's composite phis: extracts go before each jump, and a construct takes the old phi's place after
/// the new ones. It lives in scratch memory.
class phi_splitter {
public:
    static constexpr u32 most_leaves = 16;

    phi_splitter(const ir_module& ir, const inst_list& body, bool whatever_the_sources)
        : ir_(ir), body_(body), stays_(scratch()), code_(scratch()), added_(scratch()), first_added_(scratch()),
          path_(scratch()), operands_(scratch()) {
        const auto is_wide_phi = [&](const inst& each) { return is_candidate(each); };
        if (std::none_of(body.insts.begin(), body.insts.end(), is_wide_phi)) return;
        stays_.resize(body.size(), 0);
        if (!whatever_the_sources) find_whole_sources();
        for (u32 at = 0; at < body.size() && !has_work_; ++at) has_work_ = splits(at);
    }

    bool has_work() const { return has_work_; }

    void split_into(inst_list& result) {
        code_.insts.append(body_.insts);
        code_.operands.append(body_.operands);
        first_added_.resize(body_.size(), no_index);
        arena_vector<u8> moved(scratch(), body_.size(), 0);
        u32 last_label = no_index;
        for_each_phi(body_, [&](u32 phi, u32 label, u32 opener) {
            if (std::exchange(last_label, label) != label) after_phis_ = structure(body_).after_phis(label);
            if (!splits(phi)) return;
            phi_ = phi;
            label_ = label;
            opener_ = opener;
            moved[phi] = 1;
            const u32 whole = split(body_[phi].type).index();
            code_[phi] = code_[whole];
            added_.back().position = phi;
        });
        gather(scratch(), code_, final_order(moved), result);
    }

private:
    /// An instruction that goes before one of the old body's.
    struct addition {
        u32 position, before;
    };

    arena& scratch() const { return ir_.home().scratch(); }

    bool is_candidate(const inst& each) const {
        if (each.code != op::phi || has(each.flags, inst_flags::decorated)) return false;
        const type_info& type = ir_.info(each.type);
        return (type.lanes > 1 || has_parts(type)) && type.leaves <= most_leaves &&
               !type.is(type_flags::unsized | type_flags::has_handle | type_flags::storage_only);
    }
    bool splits(u32 at) const { return is_candidate(body_[at]) && !stays_[at]; }

    /// Whether its parts are at hand once arithmetic is scalar, or can be loaded one by one.
    bool scalarises(value source) const {
        if (!source.is_local()) return true;
        const inst& made = body_[source.index()];
        if (made.code == op::phi) return is_candidate(made);
        if (made.code == op::load) return mutability_of(ir_, body_, body_.arg(made, 0)) == mutability::fixed;
        if (made.code == op::load_constant || is_io_access(made.code)) return true;
        if (made.code == op::extract) return false;
        return lower_alu_to_scalar::matches.contains(made.code) || lower_matrices::matches.contains(made.code);
    }

    /// Phis that feed each other are split unless something whole feeds one of them.
    void find_whole_sources() {
        dependencies feeds(scratch(), body_.size());
        for (u32 at = 0; at < body_.size(); ++at) {
            if (!is_candidate(body_[at])) continue;
            for (const value source : body_.args(body_[at])) {
                if (!scalarises(source)) stays_[at] = 1;
                if (source.is_local()) feeds.add(source.index(), at);
            }
        }
        feeds.spread(stays_);
    }

    value add(const inst_view& added, u32 before) {
        return value::local(added_.push_back({code_.append(added), before}).position);
    }

    /// The part of the current phi at `path_`.
    value split(type_id type) {
        const type_info shape = ir_.info(type);
        const inst_extras extras = inherited_extras(body_.view(phi_));
        const u32 base = operands_.size();
        const bool is_whole = shape.lanes > 1 || has_parts(shape);
        for (u32 i = 0; i < (is_whole ? shape.count : body_[phi_].count); ++i) {
            if (is_whole) path_.push_back(value::immediate(i));
            const value operand = is_whole ? split(ir_.part_type(type, i)) : incoming(type, i);
            if (is_whole) path_.pop_back();
            operands_.push_back(operand);
        }
        const value made = is_whole ? add({op::construct, type, operands_.from(base), extras}, after_phis_)
                                    : add({op::phi, type, operands_.from(base), extras}, phi_);
        operands_.truncate(base);
        return made;
    }

    value incoming(type_id type, u32 edge) {
        const u32 base = operands_.size(), jump = phi_jump(body_, label_, edge, opener_);
        operands_.push_back(body_.arg(phi_, edge));
        operands_.append(path_);
        const value part = add({op::extract, type, operands_.from(base), {{}, 0, body_[jump].location}}, jump);
        operands_.truncate(base);
        return part;
    }

    /// A jump may come straight after phis, so constructs go before extracts.
    arena_vector<u32> final_order(const arena_vector<u8>& moved) {
        arena_vector<u32> next(scratch(), added_.size()), order(scratch());
        for (const bool extracts : {true, false})
            for (u32 i = added_.size(); i-- > 0;)
                if ((code_[added_[i].position].code == op::extract) == extracts)
                    next[i] = std::exchange(first_added_[added_[i].before], i);
        order.reserve(code_.size());
        for (u32 at = 0; at < body_.size(); ++at) {
            for (u32 i = first_added_[at]; i != no_index; i = next[i]) order.push_back(added_[i].position);
            if (!moved[at]) order.push_back(at);
        }
        return order;
    }

    const ir_module& ir_;
    const inst_list& body_;
    arena_vector<u8> stays_;
    bool has_work_ = false;
    inst_list code_;
    arena_vector<addition> added_;
    arena_vector<u32> first_added_;
    arena_vector<value> path_, operands_;
    u32 phi_ = 0, label_ = 0, opener_ = 0, after_phis_ = 0;
};

} // namespace detail

/// Splits phis of vectors, matrices and small structs and arrays into phis of scalars. Unless `Always`, only where
/// every source scalarises: splitting a texture sample's phi would only add extracts.
template <bool Always>
struct basic_lower_phis_to_scalar {
    static constexpr std::string_view name = Always ? "lower-all-phis-to-scalar" : "lower-phis-to-scalar";

    static bool run(ir_module& ir, const build_settings& settings) {
        bool changed = false;
        // Folding may show that the sources of another phi scalarise too.
        for (function& each : ir.functions)
            while (ir.home().with_scratch([&] { return split(ir, each.body, settings); })) changed = true;
        return changed;
    }

    static bool holds(const ir_module& ir) {
        return std::none_of(ir.functions.begin(), ir.functions.end(), [&](const function& each) {
            return ir.home().with_scratch([&] { return detail::phi_splitter(ir, each.body, Always).has_work(); });
        });
    }

private:
    static bool split(ir_module& ir, inst_list& body, const build_settings& settings) {
        detail::phi_splitter splitter(ir, body, Always);
        if (!splitter.has_work()) return false;
        inst_list spliced(ir.home().scratch());
        splitter.split_into(spliced);
        return rebuild(ir, body, settings, [&](builder& b) {
            copy_sweep(b).run(spliced);
            return true;
        });
    }
};

using lower_phis_to_scalar = basic_lower_phis_to_scalar<false>;
using lower_all_phis_to_scalar = basic_lower_phis_to_scalar<true>;

} // namespace shaderkit
