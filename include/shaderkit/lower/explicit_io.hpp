#pragma once

#include <shaderkit/lower/explicit_types.hpp>
#include <shaderkit/opt/rewrite_passes.hpp>

namespace shaderkit {

enum class address_format : u8 {
    keep,         ///< The class is not lowered.
    offset32,     ///< From the start of the push constants, of shared memory or of scratch memory.
    index_offset, ///< A buffer's index, and a 32-bit offset in it.
    global32,
    global64,
};

/// A format for each memory class. Derive from it and replace what differs.
struct default_address_formats {
    static constexpr std::string_view name = "lower-explicit-io";
    static constexpr address_format uniform = address_format::index_offset;
    static constexpr address_format storage = address_format::index_offset;
    static constexpr address_format push_constant = address_format::offset32;
    static constexpr address_format buffer_address = address_format::global64;
    static constexpr address_format shared = address_format::offset32;
    static constexpr address_format scratch = address_format::offset32; ///< Private and Function variables.
    /// Accesses a vector lane by lane.
    static constexpr bool scalar_access = false;
};

/// All memory in one address space.
template <address_format Format>
struct global_address_formats : default_address_formats {
    static constexpr std::string_view name =
        Format == address_format::global32 ? "lower-explicit-io-global32" : "lower-explicit-io-global64";
    static constexpr address_format uniform = Format, storage = Format, push_constant = Format, shared = Format,
                                    scratch = Format;
};

namespace lowering {

/// Buffers, push constants, shared memory and scratch memory start on a multiple of this.
inline constexpr u32 base_alignment = 16;

constexpr u32 lowest_bit(u64 number) { return u32{1} << std::countr_zero(number | u64{1} << 29); }

struct memory_place {
    type_id type;
    value root;
    spv::storage_class space;
    address_format format;
    const layout_table* layouts;
    type_id address_type;
    bool is_constant = false, awaits_descriptor = false;
    value buffer = value::immediate(0);
    offset_sum address{};
    /// The address was a multiple of `alignment` when its constant part was `aligned_at`.
    u32 alignment = base_alignment;
    u64 aligned_at = 0;
    u32 decorations = 0, matrix_stride = 0;
    bool row_major = false;
    access_operands operands{};
};

class memory_lowering : public access_rewriter<memory_lowering, memory_place> {
public:
    static constexpr op_set matches = [] {
        op_set codes{op::load, op::store, op::copy_memory, op::array_length, op::variable};
        for (auto code = u16(op::atomic_load); is_atomic(op{code}); ++code) codes = codes | op_set{op{code}};
        return codes;
    }();

    struct choices {
        address_format uniform, storage, push_constant, buffer_address, shared, scratch;
        bool scalar_access;
    };

    memory_lowering(const ir_module& module, const choices& chosen)
        : access_rewriter(module), chosen_(chosen), decorated_(module), shared_(module, spv::storage_class::workgroup),
          scratch_(module, spv::storage_class::private_) {}

    /// A quick test, which spares some functions the sweep.
    static bool applies(const ir_module& module, const inst_list& body, const inst_view& access) {
        if (access.code == op::variable) return access.count() > 1;
        return has_root(module, body, access, [&](const inst& root) {
            const spv::storage_class storage = module.info(root.type).storage();
            if (is_buffer(storage) || storage == push_constant) return true;
            return (storage == workgroup || lowering::space_of(storage) == private_) && placement_of(module, root);
        });
    }

    value rewrite(builder& b, const inst_view& inst) {
        if (!applies_to(b.code, inst)) return {};
        if (inst.code == op::variable) return initialise(b, inst);
        if (inst.code == op::array_length) return array_length(b, inst);
        return is_atomic(inst.code) ? atomic(b, inst) : rewrite_access(b, inst);
    }

protected:
    /// Inlining and unrolling copy a variable with its offset, and the optimiser may then lengthen one copy's life.
    void separate_copies(ir_module& module) const {
        u64 size = memory_size_of(ir, spv::storage_class::private_);
        if (!size || chosen_.scratch == address_format::keep) return;
        const u64 old_size = size;
        sparse_map<bool> taken(ir.home().scratch());
        for (shaderkit::function& each : module.functions) {
            for (inst& variable : each.body.insts) {
                const placement placed = placement_of(ir, variable);
                if (!placed) continue;
                if (!taken.find(placed.start)) {
                    taken.insert(placed.start, true);
                    continue;
                }
                const memory_extent extent = scratch_[ir.info(variable.type).element].extent;
                size = round_up(size, extent.alignment) + extent.size;
                set_placement(module, variable, {static_cast<u32>(size - extent.size)});
            }
        }
        if (size != old_size) set_memory_size(module, spv::storage_class::private_, size);
    }

private:
    friend access_rewriter;
    using enum spv::storage_class;

    bool applies_to(const inst_list& body, const inst_view& access) const {
        if (access.code == op::variable) {
            const inst variable{op::variable, access.extras.flags, access.type, 0, 0, access.extras.notes};
            return access.count() > 1 && format_of(variable) != address_format::keep;
        }
        if (access.code != op::array_length) return takes_either(body, access);
        const value root = root_of(body, access.arg(0));
        return root.is_global() && owns(body, root);
    }

    spv::storage_class space_of(const type_info& pointer) const {
        const bool is_writable = pointer.storage() == uniform && ir.info(pointer.element).is(type_flags::buffer_block);
        return is_writable ? storage_buffer : lowering::space_of(pointer.storage());
    }

    address_format format_of(const inst& root) const {
        const type_info& pointer = ir.info(root.type);
        const auto only_if = [](bool holds, address_format format) { return holds ? format : address_format::keep; };
        if (pointer.kind != type_kind::pointer) return address_format::keep;
        const type_info& target = ir.info(pointer.element);
        if (pointer.storage() == physical_storage_buffer)
            return only_if((!target.is_aggregate() || decorated_.known(pointer.element)) &&
                               !holds_matrices(ir, pointer.element),
                           chosen_.buffer_address);
        if (root.code != op::variable) return address_format::keep;
        const type_id block = target.kind == type_kind::array ? target.element : pointer.element;
        const bool is_block = ir.info(block).kind == type_kind::structure && decorated_.known(block);
        switch (space_of(pointer)) {
        case uniform: return only_if(is_block, chosen_.uniform);
        case storage_buffer: return only_if(is_block, chosen_.storage);
        case push_constant: return only_if(is_block && block == pointer.element, chosen_.push_constant);
        case workgroup: return only_if(static_cast<bool>(placement_of(ir, root)), chosen_.shared);
        case private_: return only_if(static_cast<bool>(placement_of(ir, root)), chosen_.scratch);
        default: return address_format::keep;
        }
    }

    bool owns(const inst_list& body, value root) const { return format_of(ir.def(body, root)) != address_format::keep; }

    static bool is_global(address_format format) { return format >= address_format::global32; }

    memory_place open(builder& b, value root) const {
        const inst variable = b.def(root);
        const type_info pointer = ir.info(variable.type);
        const address_format format = format_of(variable);
        const type_id address_type = b.ir.scalar_type(scalar_kind::uint, format == address_format::global64 ? 64 : 32);
        memory_place at{pointer.element, root, space_of(pointer), format, &decorated_, address_type};
        at.decorations = qualifiers::of(ir, variable).present;
        at.is_constant = at.space == uniform || at.space == push_constant;
        if (at.space == physical_storage_buffer) {
            at.address.dynamic = address_in(b, root, address_type);
            at.alignment = 1;
        } else if (at.space == uniform || at.space == storage_buffer) {
            at.awaits_descriptor = ir.info(at.type).kind == type_kind::array;
            if (!at.awaits_descriptor) select_buffer(b, at, b.ir.uint_constant(0));
        } else {
            const value space = enum_operand(at.space);
            if (is_global(format))
                at.address.dynamic = b.emit({op::memory_base, address_type, {&space, 1}, plain_extras(b)});
            if (at.space == push_constant) return at;
            at.layouts = at.space == workgroup ? &shared_ : &scratch_;
            at.address.constant = placement_of(ir, variable).start;
        }
        return at;
    }

    static value address_in(builder& b, value pointer, type_id type) {
        const inst_view made = b.view(pointer);
        if (made.code == op::convert_u_to_ptr && b.type_of(made.arg(0)) == type) return made.arg(0);
        return b.emit({op::convert_ptr_to_u, type, {&pointer, 1}, plain_extras(b)});
    }

    static void select_buffer(builder& b, memory_place& at, value element) {
        b.ambient.flags |= b.def(element).flags & inst_flags::non_uniform;
        const value args[] = {at.root, index_as(b, word_type(b.ir), element)};
        at.buffer = b.emit({op::buffer_index, word_type(b.ir), args, plain_extras(b, inst_flags::non_uniform)});
        if (is_global(at.format))
            at.address.dynamic = b.emit({op::buffer_base, at.address_type, {&at.buffer, 1}, plain_extras(b)});
    }

    static inst_extras plain_extras(const builder& b, inst_flags kept = inst_flags::none) {
        return {b.ambient.flags & kept, 0, b.ambient.location};
    }

    void step(builder& b, memory_place& at, part_index index) const {
        const type_info whole = ir.info(at.type);
        if (std::exchange(at.awaits_descriptor, false)) return select_buffer(b, at, as_value(b, index));
        if (whole.kind == type_kind::structure) {
            const qualifiers& member = at.layouts->member(at.type, index.constant);
            at.address.constant += member.offset;
            at.decorations |= member.present;
            at.matrix_stride = holds_matrices(ir, ir.part_type(at.type, index.constant)) ? member.matrix_stride : 0;
            at.row_major = at.matrix_stride && member.has(spv::decoration::row_major);
            return;
        }
        u32 stride = (*at.layouts)[at.type].stride;
        if (whole.lanes) stride = at.row_major ? at.matrix_stride : lane_bytes(whole);
        if (whole.kind == type_kind::matrix && at.matrix_stride)
            stride = at.row_major ? lane_bytes(whole) : at.matrix_stride;
        at.address.add(b, at.address_type, index, stride);
        if (index.dynamic) at.alignment = (std::min)(at.alignment, lowest_bit(stride));
    }

    static void qualify(memory_place& at, const access_operands& operands) {
        at.operands = operands;
        if (lowest_bit(operands.alignment) <= alignment_of(at) || !operands.alignment) return;
        at.alignment = lowest_bit(operands.alignment);
        at.aligned_at = at.address.constant;
    }

    static u32 alignment_of(const memory_place& at) {
        return lowest_bit(at.alignment | (at.address.constant - at.aligned_at));
    }

    static access_flags flags_of(const memory_place& at) {
        const qualifiers said{at.decorations};
        const u32 mask = at.operands.mask;
        const auto flag = [](bool holds, access_flags which) { return holds ? which : access_flags::none; };
        return flag(said.has(spv::decoration::volatile_) || (mask & memory_operand::is_volatile),
                    access_flags::is_volatile) |
               flag(said.has(spv::decoration::coherent), access_flags::coherent) |
               flag(said.has(spv::decoration::restrict_), access_flags::unaliased) |
               flag(said.has(spv::decoration::non_writable), access_flags::non_writable) |
               flag(said.has(spv::decoration::non_readable), access_flags::non_readable) |
               flag(mask & memory_operand::nontemporal, access_flags::nontemporal) |
               flag(mask & memory_operand::non_private, access_flags::non_private) |
               flag(static_cast<bool>(at.operands.scope), access_flags::scoped);
    }

    value emit_access(builder& b, op code, type_id type, const memory_place& at,
                      std::initializer_list<value> rest) const {
        const bool global = is_global(at.format);
        value args[12] = {enum_operand(global ? physical_storage_buffer : at.space),
                          global ? value::immediate(0) : at.buffer, at.address.total(b, at.address_type),
                          value::immediate((std::max)(alignment_of(at), lane_bytes(ir.info(at.type)))),
                          enum_operand(flags_of(at))};
        value* end = std::copy_if(rest.begin(), rest.end(), args + 5, [](value arg) { return static_cast<bool>(arg); });
        if (at.operands.scope) *end++ = at.operands.scope;
        return b.emit(code, type, operand_list(args, end));
    }

    bool goes_by_lanes(const memory_place& at) const {
        return ir.info(at.type).lanes > 1 && (at.row_major || chosen_.scalar_access);
    }

    /// Memory holds a boolean as a 32-bit 0 or 1, and a buffer address as a 64-bit integer.
    static type_id stored_type(ir_module& module, type_id type) {
        const type_info shape = module.info(type);
        if (shape.kind == type_kind::pointer) return module.scalar_type(scalar_kind::uint, 64);
        return shape.scalar == scalar_kind::boolean ? word_type(module, shape.lanes) : type;
    }

    value load_leaf(builder& b, const memory_place& from) {
        if (goes_by_lanes(from))
            return from_lanes(b, from.type, [&](u32 lane) { return load_leaf(b, part(b, from, {{}, lane})); });
        constexpr access_flags ordered =
            access_flags::is_volatile | access_flags::coherent | access_flags::non_private | access_flags::scoped;
        const op code = has(flags_of(from), ordered) ? op::load_volatile
                        : from.is_constant           ? op::load_constant
                                                     : op::load_memory;
        const type_id type = stored_type(b.ir, from.type);
        const value loaded = emit_access(b, code, type, from, {});
        if (type == from.type) return loaded;
        if (ir.info(from.type).lanes)
            return b.emit({op::ine, from.type, std::array{loaded, b.splat(type, 0)}, plain_extras(b)});
        return b.emit(op::convert_u_to_ptr, from.type, {loaded});
    }

    void store_leaf(builder& b, const memory_place& to, value stored) {
        if (goes_by_lanes(to)) {
            for (u32 lane = 0; lane < ir.info(to.type).lanes; ++lane) {
                const memory_place place = part(b, to, {{}, lane});
                store_leaf(b, place, take_lane(b, stored, lane));
            }
            return;
        }
        if (const type_id type = stored_type(b.ir, to.type); type != to.type)
            stored = ir.info(to.type).lanes ? b.emit(op::select, type, {stored, b.splat(type, 1), b.splat(type, 0)})
                                            : address_in(b, stored, type);
        emit_access(b, op::store_memory, {}, to, {stored});
    }

    value initialise(builder& b, const inst_view& declared) {
        const value variable = b.append({op::variable, declared.type, declared.args.first(1), declared.extras});
        store(b, open(b, variable), declared.arg(1));
        return variable;
    }

    value array_length(builder& b, const inst_view& query) {
        memory_place at = locate(b, query, 0);
        const u32 member = ir.literal_word(query.arg(1));
        const u64 start = at.address.constant + decorated_.member(at.type, member).offset;
        const u32 stride = decorated_[ir.part_type(at.type, member)].stride;
        const type_id word = word_type(b.ir);
        const value size = b.emit(op::buffer_size, word, {at.buffer, value::immediate(lowest_bit(start | stride | 4))});
        const value skipped = b.ir.constant(word, start);
        const value bytes = start ? b.isub(b.umax(size, skipped), skipped) : size;
        const value length = b.udiv(bytes, b.ir.constant(word, stride));
        return ir.info(query.type).width == 32 ? b.bitcast(query.type, length) : b.emit(op::u2u, query.type, {length});
    }

    value atomic(builder& b, const inst_view& inst) {
        const memory_place at = locate(b, inst, 0);
        const bool swaps = inst.code == op::atomic_compare_exchange;
        value data = inst.count() > 3 ? inst.arg(swaps ? 4 : 3) : value();
        if (inst.code == op::atomic_i_sub) data = b.ineg(data);
        if (inst.code == op::atomic_i_increment) data = b.splat(at.type, 1);
        if (inst.code == op::atomic_i_decrement) data = b.splat(at.type, -1);
        const atomic_kind kind = atomic_kind_of(inst.code, ir.info(at.type));
        return emit_access(b, op::atomic_memory, inst.type, at,
                           {enum_operand(kind), inst.arg(1), inst.arg(2), data, swaps ? inst.arg(5) : value(),
                            swaps ? inst.arg(3) : value()});
    }

    choices chosen_;
    layout_table decorated_, shared_, scratch_;
};

} // namespace lowering

/// Turns accesses to buffers, push constants, buffer addresses and the variables that `lower_vars_to_explicit_types`
/// placed into address arithmetic, `load_memory`, `store_memory`, `atomic_memory` and their kin.
template <class Formats = default_address_formats>
struct lower_explicit_io : lowering::memory_lowering {
    static constexpr std::string_view name = Formats::name;

    static_assert(Formats::uniform != address_format::offset32 && Formats::storage != address_format::offset32,
                  "an offset alone cannot say which buffer");
    static_assert(Formats::push_constant != address_format::index_offset &&
                      Formats::shared != address_format::index_offset &&
                      Formats::scratch != address_format::index_offset,
                  "only buffers have an index");
    static_assert(Formats::buffer_address != address_format::offset32 &&
                      Formats::buffer_address != address_format::index_offset,
                  "a buffer address is global");

    explicit lower_explicit_io(ir_module& module) : memory_lowering(module, formats) { separate_copies(module); }

    /// No such memory is accessed through a pointer, but by a parameter or as a composite of unknown length.
    static bool holds(const ir_module& module) {
        return module.home().with_scratch([&] { return !memory_lowering(module, formats).has_work(matches); });
    }

private:
    static constexpr choices formats{Formats::uniform,        Formats::storage, Formats::push_constant,
                                     Formats::buffer_address, Formats::shared,  Formats::scratch,
                                     Formats::scalar_access};
};

} // namespace shaderkit
