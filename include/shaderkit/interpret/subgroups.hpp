#pragma once

#include <shaderkit/interpret/values.hpp>

namespace shaderkit::interpreter {

constexpr bool is_subgroup_op(op code) { return code >= op::subgroup_elect && code <= op::subgroup_quad_any; }

/// An invocation that takes part in a subgroup operation.
struct active_lane {
    u32 id; ///< Within its subgroup.
    std::vector<operand> args;
    std::span<cell> result; ///< Starts out undefined.
};

/// Runs one instruction for the active invocations of a subgroup, which come in the order of their ids.
class subgroup_operation {
public:
    subgroup_operation(const ir_module& ir, op code, u32 subgroup_size, std::span<const active_lane> lanes,
                       run_status& status)
        : ir_(ir), code_(code), size_(subgroup_size), lanes_(lanes), status_(status) {}

    void run() const {
        for (const active_lane& self : lanes_)
            for (u32 at = 0; at < self.result.size(); ++at) self.result[at] = result_for(self, at);
    }

private:
    enum group_operation : u32 { reduce, inclusive_scan, exclusive_scan, clustered_reduce };

    cell result_for(const active_lane& self, u32 at) const {
        const auto everyone = [](u32) { return true; };
        const auto own_quad = [&](u32 id) { return id / 4 == self.id / 4; };
        const cell selector = self.args.size() > 2 ? self.args[2][0] : cell();
        const auto from_lane = [&](u64 id) { return selector.defined ? read(id, at) : cell(); };
        switch (code_) {
        case op::subgroup_elect: return {self.id == lanes_[0].id, true};
        case op::subgroup_all: return fold(op::land, 1, 0, everyone);
        case op::subgroup_any: return fold(op::lor, 1, 0, everyone);
        case op::subgroup_quad_all: return fold(op::land, 0, 0, own_quad);
        case op::subgroup_quad_any: return fold(op::lor, 0, 0, own_quad);
        case op::subgroup_all_equal: return all_equal();
        case op::subgroup_broadcast_first: return lanes_[0].args[1][at];
        case op::subgroup_broadcast:
        case op::subgroup_shuffle: return from_lane(selector.bits);
        case op::subgroup_shuffle_xor: return from_lane(self.id ^ selector.bits);
        case op::subgroup_shuffle_up: return from_lane(self.id - selector.bits);
        case op::subgroup_shuffle_down: return from_lane(self.id + selector.bits);
        case op::subgroup_quad_broadcast:
            return selector.bits < 4 ? from_lane((self.id & ~3u) + selector.bits) : cell();
        case op::subgroup_quad_swap: return from_lane(self.id ^ (selector.bits + 1));
        case op::subgroup_rotate: {
            const u64 mask = cluster_size(self) - 1;
            return from_lane(((self.id + selector.bits) & mask) + (self.id & ~mask));
        }
        case op::subgroup_ballot: return ballot(at);
        case op::subgroup_inverse_ballot: return bit(self.args[1], self.id);
        case op::subgroup_ballot_bit_extract: return selector.defined ? bit(self.args[1], selector.bits) : cell();
        case op::subgroup_ballot_bit_count:
        case op::subgroup_ballot_find_lsb:
        case op::subgroup_ballot_find_msb: return search_ballot(self);
        default: break;
        }
        if (self.args[1].literal > clustered_reduce) status_.refuse("partitioned subgroup operations");
        return fold(reduction(), 2, at, [&](u32 id) { return contributes(self, id); });
    }

    /// Undefined if that invocation is not active.
    cell read(u64 id, u32 at) const {
        for (const active_lane& other : lanes_)
            if (other.id == id) return other.args[1][at];
        return {};
    }

    u64 cluster_size(const active_lane& self) const {
        return self.args.size() > 3 && self.args[3][0].bits ? self.args[3][0].bits : size_;
    }

    bool contributes(const active_lane& self, u32 id) const {
        if (self.args[1].literal == inclusive_scan) return id <= self.id;
        if (self.args[1].literal == exclusive_scan) return id < self.id;
        return id / cluster_size(self) == self.id / cluster_size(self);
    }

    op reduction() const {
        constexpr op in_order[] = {op::iadd, op::fadd, op::imul, op::fmul, op::smin, op::umin, op::nmin, op::smax,
                                   op::umax, op::nmax, op::iand, op::ior,  op::ixor, op::land, op::lor,  op::lne};
        static_assert(std::size(in_order) == u16(op::subgroup_logical_xor) - u16(op::subgroup_i_add) + 1);
        return in_order[static_cast<u16>(code_) - static_cast<u16>(op::subgroup_i_add)];
    }

    static u64 identity(op code, u32 width) {
        const u64 all = eval::low_bits(width), sign = u64{1} << (width - 1);
        const auto infinity = [&] { return (eval::soft_float(1) / eval::soft_float(0)).bits(width); };
        switch (code) {
        case op::imul: return 1;
        case op::fmul: return eval::soft_float(1).bits(width);
        case op::smin: return all ^ sign;
        case op::smax: return sign;
        case op::nmin: return infinity();
        case op::nmax: return infinity() | sign;
        case op::umin:
        case op::iand:
        case op::land: return all;
        default: return 0;
        }
    }

    /// Floats are added in the order of the ids, which is one of the orders that a device may choose.
    template <class Includes>
    cell fold(op code, u32 which, u32 at, Includes&& includes) const {
        const type_info& type = ir_.info(lanes_[0].args[which].type);
        const bool floats = ir_.info(code).result.kind == scalar_kind::real;
        if (!type.lanes || floats != (type.scalar == scalar_kind::real)) return {};
        std::optional<cell> total;
        for (const active_lane& other : lanes_)
            if (includes(other.id))
                total = total ? combine(code, type.width, *total, other.args[which][at]) : other.args[which][at];
        return total ? *total : cell{identity(code, type.width), true};
    }

    cell all_equal() const {
        const operand& first = lanes_[0].args[1];
        const type_info& type = ir_.info(first.type);
        cell equal{1, true};
        for (const active_lane& other : lanes_)
            for (u32 at = 0; at < type.lanes; ++at)
                equal = combine(op::land, 1, equal,
                                combine(type.scalar == scalar_kind::real ? op::feq : op::ieq, type.width, first[at],
                                        other.args[1][at]));
        return equal;
    }

    cell ballot(u32 word) const {
        cell votes{0, true};
        for (const active_lane& other : lanes_) {
            if (other.id / 32 != word) continue;
            if (!other.args[1][0].defined) return {};
            votes.bits |= other.args[1][0].bits << other.id % 32;
        }
        return votes;
    }

    cell bit(const operand& mask, u64 id) const {
        return id < size_ && mask[id / 32].defined ? cell{mask[id / 32].bits >> id % 32 & 1, true} : cell();
    }

    cell search_ballot(const active_lane& self) const {
        const bool counts = code_ == op::subgroup_ballot_bit_count;
        cell found{0, counts};
        for (u32 id = 0; id < size_; ++id) {
            const cell vote = bit(self.args.back(), id);
            if (!vote.defined) return {};
            if (counts)
                found.bits += vote.bits && contributes(self, id);
            else if (vote.bits && (!found.defined || code_ == op::subgroup_ballot_find_msb))
                found = {id, true};
        }
        return found;
    }

    const ir_module& ir_;
    op code_;
    u32 size_;
    std::span<const active_lane> lanes_;
    run_status& status_;
};

} // namespace shaderkit::interpreter
