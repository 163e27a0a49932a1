#pragma once

#include <shaderkit/interpret/lowered.hpp>
#include <shaderkit/interpret/subgroups.hpp>

namespace shaderkit::interpreter {

/// Runs one invocation until it ends or must meet others, at a barrier or a subgroup operation.
class invocation {
public:
    /// An open call or loop.
    struct step {
        u32 position;
        u64 iteration;
        auto operator<=>(const step&) const = default; // NOLINT(modernize-use-nullptr): it misreads `< 0`
    };

    invocation(program& shared, u32 entry_function, u32 local_index)
        : index(local_index), program_(shared), ir_(shared.ir), lowered_(shared), function_(entry_function) {}

    u32 index; ///< Within its workgroup.
    std::vector<cell> registers;
    /// The HelperInvocation input, if the shader has one.
    cell helper_input;
    bool finished = false;
    bool discarded = false;

    const inst_list& body() const { return ir_.functions[function_].body; }
    inst_view current() const { return body().view(position_); }
    operand fetch(value v) { return program_.fetch(v, registers, function_); }

    /// Orders invocations by how far they have come. Control only moves forwards, except in a `repeat`, so two are
    /// at the same dynamic instruction exactly if these are equal.
    std::vector<step> progress() const {
        std::vector<step> steps = path_;
        steps.push_back({position_, 0});
        return steps;
    }

    void run() {
        while (!finished && !program_.status.failure) {
            if (position_ >= body().size()) return program_.status.refuse("an imported function");
            if (++program_.steps > program_.request.step_limit)
                return program_.status.fail(error_code::limit_exceeded, "the run takes more than its step limit");
            const inst_view next = current();
            if (next.code == op::control_barrier || is_subgroup_op(next.code)) return;
            if (ir_.info(next.code).is(trait::control) || next.code == op::call) {
                control(next);
            } else {
                execute(next);
                if (!program_.status.failure) ++position_;
            }
        }
    }

    /// The subgroup operation that it waits at.
    active_lane as_lane(u32 id) {
        fetch_all(current().args);
        return {id, args_, cleared_result()};
    }

    void pass_meeting_point() { ++position_; }

    /// For messages.
    value place() const { return value::local(position_); }

private:
    struct frame {
        u32 caller;
        std::size_t path_size; ///< With the call itself.
    };

    std::span<cell> cells_at(u32 position) { return program_.cells_of(value::local(position), registers, function_); }

    std::span<cell> cleared_result() {
        const std::span<cell> result = cells_at(position_);
        std::ranges::fill(result, cell());
        return result;
    }

    void fetch_all(operand_list args) {
        args_.clear();
        for (const value arg : args) args_.push_back(fetch(arg));
    }

    /// Goes to a marker along one of its edges. Its phis take their values all at once.
    void arrive(u32 marker, u32 edge) {
        moving_.clear();
        for (position_ = marker + 1; body()[position_].code == op::phi; ++position_) {
            const operand incoming = fetch(body().arg(position_, edge));
            moving_.insert(moving_.end(), incoming.cells.begin(), incoming.cells.end());
        }
        if (!moving_.empty()) std::ranges::copy(moving_, cells_at(marker + 1).data());
    }

    std::optional<u64> tested(value condition) {
        const cell held = fetch(condition)[0];
        if (!held.defined) program_.status.undefined_behaviour("a branch depends on an undefined value");
        return held.defined ? std::optional(held.bits) : std::nullopt;
    }

    u32 find_case(u64 selector) const {
        u32 otherwise = 0;
        for (u32 at = position_ + 1; body()[at].code == op::case_; at = body().arg(at, 0).index()) {
            if (body()[at].count == 1) otherwise = at;
            for (const value constant : body().view(at).args.subspan(1))
                if (ir_.constant_bits(constant) == selector) return at;
        }
        return otherwise;
    }

    void control(const inst_view& next) {
        switch (next.code) {
        case op::block: ++position_; break;
        case op::if_:
            if (const auto holds = tested(next.arg(1))) position_ = (*holds ? position_ : next.arg(2).index()) + 1;
            break;
        case op::switch_:
            if (const auto selector = tested(next.arg(1))) arrive(find_case(*selector), 0);
            break;
        case op::fallthrough: arrive(position_ + 1, 1); break;
        case op::loop:
            path_.push_back({position_, 0});
            arrive(position_, 0);
            break;
        case op::repeat:
            ++path_.back().iteration;
            arrive(next.arg(0).index(), 1);
            break;
        case op::exit: {
            const u32 opener = next.arg(0).index();
            const std::size_t outside = frames_.empty() ? 0 : frames_.back().path_size;
            while (path_.size() > outside && path_.back().position >= opener) path_.pop_back();
            arrive(body().arg(opener, 0).index(), next.arg(1).index());
            break;
        }
        case op::call: call(next); break;
        case op::return_: leave_function(next); break;
        case op::kill:
        case op::terminate_invocation: finished = discarded = true; break;
        case op::unreachable: program_.status.undefined_behaviour("unreachable was reached"); break;
        default: program_.refuse(next);
        }
    }

    void call(const inst_view& next) {
        fetch_all(next.args.subspan(1));
        path_.push_back({position_, 0});
        frames_.push_back({function_, path_.size()});
        function_ = ir_.function_index(next.arg(0));
        for (position_ = 0; position_ < args_.size(); ++position_)
            copy_cells(args_[position_].cells, cells_at(position_));
    }

    void leave_function(const inst_view& next) {
        finished = frames_.empty();
        if (finished) return;
        const operand returned = next.args.empty() ? operand() : fetch(next.arg(0));
        function_ = frames_.back().caller;
        position_ = path_[frames_.back().path_size - 1].position;
        path_.resize(frames_.back().path_size - 1);
        frames_.pop_back();
        copy_cells(returned.cells, cells_at(position_++));
    }

    void execute(const inst_view& next) {
        if (next.code == op::param || next.code == op::debug_value || next.code == op::memory_barrier) return;
        if (next.code == op::opaque && program_.instruction_set(next).starts_with("NonSemantic.")) return;
        if (next.code == op::opaque || next.code == op::foreign) return program_.refuse(next);
        if (next.flagged(inst_flags::decorated) &&
            argument_of(ir_.find_decoration(next.extras.notes, spv::decoration::fp_rounding_mode)).value_or(0))
            return program_.status.refuse("an FPRoundingMode other than RTE");
        fetch_all(next.args);
        if (next.code == op::variable) return variable(next);
        const std::span<cell> result = cleared_result();
        if (program_.status.failure || program_.operations.run(next.code, next.type, args_, result)) return;
        if (is_lowered(next.code)) {
            const std::span<cell> held = next.arg(0).is_local() ? cells_at(next.arg(0).index()) : std::span<cell>();
            return lowered_.run(next, args_, result, held, discarded);
        }
        address_space& memory = program_.memory;
        if (ir_.info(next.code).is(trait::reads | trait::writes) && !args_.empty()) memory.check_address(args_[0]);
        if (next.code == op::copy_memory) memory.check_address(args_[1]);
        switch (next.code) {
        case op::access_chain: return give(memory.access_chain(args_[0], std::span(args_).subspan(1)));
        case op::array_length: return give(memory.array_length(args_[0], args_[1].literal));
        case op::interpolate_at_centroid: // An input is the same all over the primitive.
        case op::interpolate_at_sample:
        case op::interpolate_at_offset:
        case op::load: return memory.load(args_[0][0], next.type, result);
        case op::store: return memory.store(args_[0][0], args_[1], discarded);
        case op::copy_memory: return copy_memory();
        case op::is_helper_invocation: return give({discarded, true});
        case op::demote_to_helper_invocation: return demote();
        default: return is_atomic(next.code) ? atomic(next.code) : program_.refuse(next);
        }
    }

    void give(cell result) { copy_cells({&result, 1}, cells_at(position_)); }

    /// Its register still points to the memory of the last time that it ran, which is dead by now.
    void variable(const inst_view& next) {
        cell& held = cells_at(position_)[0];
        if (!held.defined) held = program_.memory.add_variable(ir_.info(next.type).element).as_cell();
        tracked_bytes& contents = program_.memory.allocations[pointer::from(held).allocation].contents;
        contents.defined.assign(contents.size(), false);
        if (args_.size() > 1) program_.memory.store(held, args_[1]);
    }

    void copy_memory() {
        const type_id type = ir_.info(args_[0].type).element;
        const u64 count = program_.layouts[type].cells;
        if (!program_.memory.reserve(count * sizeof(cell))) return;
        moving_.assign(count, {});
        program_.memory.load(args_[1][0], type, moving_);
        program_.memory.store(args_[0][0], {type, moving_}, discarded);
        program_.memory.give_back(count * sizeof(cell));
    }

    void demote() {
        discarded = true;
        if (helper_input.defined)
            program_.memory.allocations[pointer::from(helper_input).allocation].contents =
                tracked_bytes::from_words(std::array{1u});
    }

    void atomic(op code) {
        const type_id type = ir_.info(args_[0].type).element;
        const bool floats = code >= op::atomic_f_min;
        if (ir_.info(type).lanes != 1 || (floats && ir_.info(type).scalar != scalar_kind::real))
            return program_.status.refuse("atomics on anything but a scalar of their kind");
        cell old;
        program_.memory.load(args_[0][0], type, {&old, 1});
        const u32 width = ir_.info(type).width;
        const bool counts = code == op::atomic_i_increment || code == op::atomic_i_decrement;
        cell given = counts ? cell{1, true} : args_[args_.size() - 1 - (code == op::atomic_compare_exchange)][0];
        if (code == op::atomic_i_sub || code == op::atomic_i_decrement)
            given = combine(op::isub, width, {0, true}, given);
        const cell updated = atomic_update(atomic_kind_of(code, ir_.info(type)), width, old, given, args_.back()[0]);
        program_.memory.store(args_[0][0], {type, {&updated, 1}}, discarded);
        give(discarded ? cell() : old);
    }

    program& program_;
    const ir_module& ir_;
    lowered_operations lowered_;
    u32 function_;
    u32 position_ = 0;
    std::vector<step> path_;
    std::vector<frame> frames_;
    std::vector<operand> args_;
    std::vector<cell> moving_;
};

} // namespace shaderkit::interpreter
