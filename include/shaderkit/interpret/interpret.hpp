#pragma once

// A reference interpreter: exact, deterministic and slow. docs/interpreter.md says what it runs.

#include <shaderkit/interpret/interface.hpp>
#include <shaderkit/interpret/invocation.hpp>
#include <shaderkit/ir/print.hpp>

namespace shaderkit {

namespace interpreter {

/// Runs the workgroups one after another. Within one, each invocation runs until it must meet others; then those that
/// are furthest behind go on together. Nobody else can still arrive where they are, so they are the active set.
class dispatch {
public:
    dispatch(const ir_module& ir, const run_request& request)
        : ir_(ir), request_(request), program_(ir, request), status_(program_.status), memory_(program_.memory) {}

    result<run_outcome> run() {
        check_request();
        find_entry_point();
        if (!status_.failure) find_workgroup_size();
        if (!status_.failure) bind_resources();
        const extent count = is_compute_ ? request_.workgroups : extent{1, 1, 1};
        for (u32 z = 0; z < count[2] && !status_.failure; ++z)
            for (u32 y = 0; y < count[1] && !status_.failure; ++y)
                for (u32 x = 0; x < count[0] && !status_.failure; ++x) run_workgroup({x, y, z});
        if (status_.failure) return *status_.failure;
        for (std::size_t i = 0; i < request_.buffers.size(); ++i)
            outcome_.buffers.push_back(std::move(memory_.allocations[i + 1].contents));
        outcome_.steps = program_.steps;
        return std::move(outcome_);
    }

private:
    static constexpr u64 most_invocations = 65'536;

    void check_request() {
        if (!std::has_single_bit(request_.subgroup_size) || request_.subgroup_size > 128)
            status_.fail(error_code::invalid_option, "the subgroup size is not a power of two up to 128");
        for (const buffer_binding& each : request_.bindings)
            if (each.buffer >= request_.buffers.size())
                status_.fail(error_code::invalid_option, "a binding names a buffer that the request lacks");
        if (ir_.floats.untouched) status_.refuse("DenormFlushToZero or RoundingModeRTZ");
    }

    void find_entry_point() {
        for (const value entry : ir_.entry_points) {
            const inst_view declared = ir_.globals.view(entry.index());
            if (!request_.entry.empty() && string_of(ir_, declared.arg(2)) != request_.entry) continue;
            const spv::execution_model stage{declared.arg(0).index()};
            entry_ = declared.arg(1);
            is_compute_ = stage == spv::execution_model::gl_compute;
            if (!is_compute_ && stage != spv::execution_model::vertex && stage != spv::execution_model::fragment)
                status_.refuse(std::string(text::name_of(spv::execution_model_names, declared.arg(0).index())) +
                               " shaders");
            return;
        }
        status_.fail(error_code::invalid_option, "the module has no entry point named '" + request_.entry + "'");
    }

    /// A constant that is the WorkgroupSize built-in overrides the execution mode.
    void find_workgroup_size() {
        bool overridden = false;
        for (u32 at = 1; is_compute_ && !overridden && at < ir_.globals.size(); ++at) {
            const inst_view global = ir_.globals.view(at);
            overridden = global.code != op::variable && global.type &&
                         argument_of(ir_.find_decoration(global.extras.notes, spv::decoration::built_in)) ==
                             static_cast<u32>(spv::built_in::workgroup_size);
            const bool is_mode = global.code == op::execution_mode || global.code == op::execution_mode_id;
            const bool sets_size = is_mode && global.count() == 5 && global.arg(0) == entry_ &&
                                   (spv::execution_mode{global.arg(1).index()} == spv::execution_mode::local_size ||
                                    spv::execution_mode{global.arg(1).index()} == spv::execution_mode::local_size_id);
            for (u32 axis = 0; (overridden || sets_size) && axis < 3; ++axis) {
                const operand given =
                    program_.fetch(overridden ? value::global(at) : global.arg(2 + axis), program_.constants);
                size_[axis] = given.type ? static_cast<u32>(given[overridden ? axis : 0].bits) : given.literal;
            }
        }
        u64 count = 1;
        for (const u32 length : size_) count = (std::min)(count * length, most_invocations + 1);
        if (count == 0 || count > most_invocations)
            status_.fail(error_code::limit_exceeded, "a workgroup must have 1 to 65536 invocations");
    }

    spv::storage_class storage_of(value variable) const { return ir_.info(ir_.global(variable).type).storage(); }
    type_id target_of(value variable) const { return ir_.info(ir_.global(variable).type).element; }
    tracked_bytes& contents_of(value variable, std::span<cell> registers) {
        return memory_.allocations[pointer::from(program_.cells_of(variable, registers)[0]).allocation].contents;
    }

    void create(value variable, std::span<cell> registers) {
        const cell place = program_.cells_of(variable, registers)[0] =
            memory_.add_variable(target_of(variable)).as_cell();
        const inst_view declared = ir_.globals.view(variable.index());
        if (declared.count() > 1) memory_.store(place, program_.fetch(declared.arg(1), registers));
    }

    void bind_resources() {
        for (const tracked_bytes& buffer : request_.buffers) memory_.add({buffer, true});
        program_.push_constants = memory_.add({request_.push_constants}).as_cell();
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            if (ir_.globals[at].code != op::variable) continue;
            const value variable = value::global(at);
            cell& held = program_.cells_of(variable, program_.constants)[0];
            switch (storage_of(variable)) {
            case spv::storage_class::uniform:
            case spv::storage_class::storage_buffer: held = bind_buffer(program_, ir_.globals[at]).as_cell(); break;
            case spv::storage_class::push_constant: held = program_.push_constants; break;
            case spv::storage_class::uniform_constant: create(variable, program_.constants); break;
            case spv::storage_class::workgroup: shared_.push_back(variable); break;
            case spv::storage_class::input:
            case spv::storage_class::output:
            case spv::storage_class::private_: own_.push_back(variable); break;
            default:
                status_.refuse(std::string(text::name_of(spv::storage_class_names, u32(storage_of(variable)))) +
                               " variables");
            }
        }
    }

    /// Workgroup variables that are blocks all start at the same address.
    void create_shared_variables() {
        program_.shared_memory = memory_.add_bytes(memory_size_of(ir_, spv::storage_class::workgroup)).as_cell();
        value largest_block;
        const auto is_block = [&](value variable) { return ir_.info(target_of(variable)).is(type_flags::block); };
        const auto bytes = [&](value variable) { return program_.layouts[target_of(variable)].bytes; };
        for (const value variable : shared_) {
            create(variable, program_.constants);
            if (is_block(variable) && (!largest_block || bytes(variable) > bytes(largest_block)))
                largest_block = variable;
        }
        for (const value variable : shared_)
            if (is_block(variable))
                program_.cells_of(variable, program_.constants)[0] =
                    program_.fetch(largest_block, program_.constants)[0];
    }

    void start(invocation& started, const extent& workgroup) {
        if (status_.failure || !memory_.reserve(program_.register_count * sizeof(cell))) return;
        started.registers = program_.constants;
        started.registers.resize(program_.register_count);
        for (const value variable : own_) {
            create(variable, started.registers);
            if (storage_of(variable) != spv::storage_class::input) continue;
            const inst& input = ir_.global(variable);
            fill_input(program_, input, contents_of(variable, started.registers), {size_, workgroup, started.index});
            if (argument_of(ir_.find_decoration(input.notes, spv::decoration::built_in)) ==
                static_cast<u32>(spv::built_in::helper_invocation))
                started.helper_input = started.fetch(variable)[0];
        }
        resume(started);
    }

    void resume(invocation& resumed) {
        if (status_.failure) return;
        resumed.run();
        if (status_.failure) return blame(resumed);
        if (!resumed.finished) return;
        outcome_.discarded = resumed.discarded;
        for (const value variable : own_) {
            if (resumed.discarded || storage_of(variable) != spv::storage_class::output) continue;
            for (const auto& [slot, offset, bytes] : slots_of(program_, ir_.global(variable)))
                (outcome_.outputs[slot] = tracked_bytes(bytes))
                    .copy(0, contents_of(variable, resumed.registers), offset, bytes);
        }
        memory_.give_back(resumed.registers.size() * sizeof(cell));
        resumed.registers = std::vector<cell>();
    }

    void blame(const invocation& failed) {
        status_.failure = error(status_.failure->code(), status_.failure->message() + ", at `" +
                                                             to_text(ir_, failed.body(), failed.place()) + "`");
    }

    void run_workgroup(const extent& workgroup) {
        const std::size_t lasting_allocations = memory_.allocations.size();
        create_shared_variables();
        std::vector<invocation> invocations;
        for (u32 index = 0; index < size_[0] * size_[1] * size_[2]; ++index)
            start(invocations.emplace_back(program_, ir_.function_index(entry_), index), workgroup);
        while (!status_.failure && meet(invocations)) {
        }
        memory_.release_from(lasting_allocations);
    }

    /// False once all have finished.
    bool meet(std::vector<invocation>& invocations) {
        std::vector<invocation*> group;
        std::vector<invocation::step> earliest;
        std::size_t waiting = 0;
        for (invocation& each : invocations) {
            if (each.finished) continue;
            const std::vector<invocation::step> progress = each.progress();
            if (waiting++ == 0 || progress < earliest) {
                earliest = progress;
                group.clear();
            }
            if (progress == earliest) group.push_back(&each);
        }
        if (group.empty()) return false;

        constexpr u64 subgroup_scope = 3;
        const inst_view meeting = group[0]->current();
        if (meeting.code != op::control_barrier)
            run_subgroups(meeting.code, group);
        else if (group.size() != waiting && group[0]->fetch(meeting.arg(0))[0].bits != subgroup_scope)
            status_.undefined_behaviour("only some invocations reach a workgroup barrier");
        if (status_.failure) blame(*group[0]);
        for (invocation* each : group) {
            each->pass_meeting_point();
            resume(*each);
        }
        return true;
    }

    void run_subgroups(op code, std::span<invocation* const> group) {
        const u32 size = request_.subgroup_size;
        std::vector<active_lane> lanes;
        for (std::size_t i = 0; i < group.size(); ++i) {
            lanes.push_back(group[i]->as_lane(group[i]->index % size));
            if (i + 1 < group.size() && group[i + 1]->index / size == group[i]->index / size) continue;
            subgroup_operation(ir_, code, size, lanes, status_).run();
            lanes.clear();
        }
    }

    const ir_module& ir_;
    const run_request& request_;
    program program_;
    run_status& status_;
    address_space& memory_;
    value entry_;
    bool is_compute_ = false;
    extent size_{1, 1, 1};
    std::vector<value> shared_; ///< Variables with an instance for each workgroup.
    std::vector<value> own_;    ///< Variables with an instance for each invocation.
    run_outcome outcome_;
};

} // namespace interpreter

/// Runs an entry point of a valid module. It only reads the module, so it needs no `workspace::attempt`.
///
/// Gives `unsupported` for what it cannot run, `invalid_input` for undefined behaviour, `invalid_option` for a request
/// that does not fit the module, and `limit_exceeded` past the request's limits.
inline result<run_outcome> interpret(const ir_module& ir, const run_request& request) {
    return interpreter::dispatch(ir, request).run();
}

} // namespace shaderkit
