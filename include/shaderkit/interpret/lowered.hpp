#pragma once

// Runs the opcodes of docs/lowering-io.md. It works from their numbers alone, and shares no code with the passes.

#include <shaderkit/interpret/program.hpp>

namespace shaderkit::interpreter {

/// One invocation's registers and scratch memory, and the instructions on them and on the program's memory.
class lowered_operations {
public:
    explicit lowered_operations(program& shared) : program_(shared), ir_(shared.ir), memory_(shared.memory) {}

    /// `own` is the instruction's result, which starts out undefined. `held` is that of its first operand.
    void run(const inst_view& next, std::span<const operand> args, std::span<cell> own, std::span<cell> held,
             bool is_helper) {
        if (is_io_access(next.code)) return stage_access(next, args, own);
        if (is_memory_access(next.code)) return access_memory(next, args, own, is_helper);
        if (is_register_op(next.code)) return access_register(next, args, own, held);
        // An input is the same all over the primitive, so any point of it will do.
        if (is_barycentric(next.code)) return void(std::ranges::fill(own, cell{0, true}));
        const u32 width = ir_.info(next.type).width;
        switch (next.code) {
        case op::buffer_index: own[0] = buffer_index(args[0][0], args[1][0]); break;
        case op::buffer_size: own[0] = memory_.size_of(start_of_buffer(args[0][0])); break;
        case op::buffer_base: own[0] = address_of(start_of_buffer(args[0][0]), width); break;
        case op::memory_base: own[0] = address_of(start_of(spv::storage_class{args[0].literal}), width); break;
        default: memory_.load(args[0][0], next.type, own); // A system value.
        }
    }

private:
    static constexpr u32 window_bits = 20;

    // Inputs and outputs

    void stage_access(const inst_view& next, std::span<const operand> args, std::span<cell> own) {
        const io_access access(next);
        const operand& stored = args[args.size() - 2];
        const type_id type = access.stored ? stored.type : next.type;
        const cell place = find_components(access, args, ir_.info(type));
        if (!access.stored) return memory_.load(place, type, own);
        for (u32 lane = 0; lane < stored.cells.size(); ++lane)
            if (access.write_mask >> lane & 1)
                memory_.store({place.bits + lane * lane_bytes(ir_.info(type)), place.defined},
                              {ir_.lane_type(type), stored.cells.subspan(lane, 1)});
    }

    /// Undefined if they are not all in one scalar or vector of the variable.
    cell find_components(const io_access& access, std::span<const operand> args, const type_info& accessed) const {
        const inst& variable = ir_.global(access.variable);
        const placement placed = placement_of(ir_, variable);
        const spv::storage_class storage = ir_.info(variable.type).storage();
        pointer place = pointer::from(args[0][0]);
        type_id type = ir_.info(variable.type).element;
        u64 component = access.component;
        component -= argument_of(ir_.find_decoration(variable.notes, spv::decoration::component)).value_or(0);
        const auto enter = [&](u64 part) {
            if (part >= program_.layouts.part_count(type)) return false;
            place.offset += static_cast<u32>(program_.layouts.offset_of(type, part, place.matrices));
            type = ir_.part_type(type, static_cast<u32>(part));
            return true;
        };
        if (!args[3][0].defined || (access.vertex && !(args[4][0].defined && enter(args[4][0].bits)))) return {};
        u64 rest = access.base - placed.start + args[3][0].bits;
        for (;;) {
            const operand_list steps = program_.recorded_layout(storage, type);
            if (steps.empty()) return {};
            if (ir_.info(type).lanes) {
                if (rest && rest != steps[0].index()) return {};
                break;
            }
            u64 part = 0;
            if (ir_.info(type).kind == type_kind::structure) {
                while (part + 1 < steps.size() && steps[part + 1].index() <= rest) ++part;
                rest -= steps[part].index();
                component -=
                    argument_of(find_member_decoration(ir_, type, static_cast<u32>(part), spv::decoration::component))
                        .value_or(0);
            } else if (steps[0].index()) {
                part = rest / steps[0].index();
                rest %= steps[0].index();
            }
            if (!enter(part)) return {};
        }
        const type_info& leaf = ir_.info(type);
        const u64 byte = (component + (rest ? 4 : 0)) * (lane_bytes(leaf) / components_per_lane(leaf));
        const u64 size = program_.layouts[type].bytes;
        if (byte >= size || byte + accessed.lanes * lane_bytes(accessed) > size) return {};
        place.offset += static_cast<u32>(byte);
        return place.as_cell();
    }

    // Memory

    cell buffer_index(cell variable, cell element) const {
        const u32 table = pointer::from(variable).allocation;
        const std::map<u64, u32>& elements = memory_.allocations[table].elements;
        if (elements.empty()) return {table, true};
        const auto found = elements.find(element.bits);
        return element.defined && found != elements.end() ? cell{found->second, true} : cell();
    }

    static cell start_of_buffer(cell index) { return {index.bits << 32, index.defined}; }

    cell start_of(spv::storage_class space) {
        if (space == spv::storage_class::push_constant) return program_.push_constants;
        if (space == spv::storage_class::workgroup) return program_.shared_memory;
        if (!scratch_.defined) scratch_ = memory_.add_bytes(memory_size_of(ir_, space)).as_cell();
        return scratch_;
    }

    /// A 32-bit address has 12 bits for the allocation.
    cell address_of(cell start, u32 width) const {
        if (width == 64 || !start.defined) return start;
        const u32 index = pointer::from(start).allocation;
        if (index >> (32 - window_bits) || memory_.size_of(start).bits >> window_bits)
            program_.status.refuse("32-bit addresses for over 4095 allocations, or for one of 1 MiB");
        return {index << window_bits, true};
    }

    cell find_bytes(const memory_access& access, std::span<const operand> args) {
        const cell address = args[2][0];
        if (address.defined && address.bits % access.alignment)
            program_.status.undefined_behaviour("an address lacks the alignment that its access states");
        if (access.space != spv::storage_class::physical_storage_buffer) {
            const cell start = args[1].type ? start_of_buffer(args[1][0]) : start_of(access.space);
            return {start.bits | address.bits, start.defined && address.defined};
        }
        if (ir_.info(args[2].type).width == 64) return address;
        return {address.bits >> window_bits << 32 | (address.bits & eval::low_bits(window_bits)), address.defined};
    }

    void access_memory(const inst_view& next, std::span<const operand> args, std::span<cell> own, bool is_helper) {
        const memory_access access(next);
        const cell place = find_bytes(access, args);
        if (next.code == op::store_memory) return memory_.store(place, args[5], is_helper);
        if (next.code != op::atomic_memory) return memory_.load(place, next.type, own);
        const type_id type = next.type ? next.type : args[8].type;
        cell old;
        memory_.load(place, type, {&old, 1});
        const cell updated = atomic_update(access.kind, ir_.info(type).width, old, access.stored ? args[8][0] : cell(),
                                           access.comparator ? args[9][0] : cell());
        memory_.store(place, {type, {&updated, 1}}, is_helper);
        if (!is_helper) copy_cells({&old, 1}, own);
    }

    // Registers. One with a single element is its own result; an array is an allocation.

    void access_register(const inst_view& next, std::span<const operand> args, std::span<cell> own,
                         std::span<cell> held) {
        if (next.code == op::register_) {
            if (args[0].literal == 1) return;
            pointer& array = arrays_[own.data()];
            if (!array.allocation) array = memory_.add_bytes(args[0].literal * program_.layouts[next.type].bytes);
            std::vector<bool>& defined = memory_.allocations[array.allocation].contents.defined;
            return defined.assign(defined.size(), false);
        }
        const bool stores = next.code == op::store_register;
        if (args.size() == 1u + stores) return stores ? copy_cells(args[1].cells, held) : copy_cells(held, own);
        const cell element = args.back()[0];
        const u64 offset = element.bits * program_.layouts[args[0].type].bytes;
        const cell place{arrays_[held.data()].as_cell().bits + offset, element.defined && offset < no_index};
        stores ? memory_.store(place, args[1]) : memory_.load(place, next.type, own);
    }

    program& program_;
    const ir_module& ir_;
    address_space& memory_;
    cell scratch_;
    std::map<const cell*, pointer> arrays_; ///< By where the register's own result is kept.
};

} // namespace shaderkit::interpreter
