#pragma once

#include <shaderkit/targets/spirv/raise/io.hpp>

namespace shaderkit::spv {

/// Declares the variables through which SPIR-V reaches memory by offset, each when first asked for.
class memory_views {
public:
    explicit memory_views(ir_module& module)
        : ir_(module), layouts_(module), made_(module.home().scratch()), viewed_(module.home().scratch()) {}

    /// An array of scalars at the binding of a storage buffer.
    value storage(value buffer, type_id scalar, access_flags access) {
        access &= access_flags::coherent | access_flags::non_writable;
        const type_info shape = ir_.info(scalar);
        const u32 variant = static_cast<u32>(access) << 16 | static_cast<u32>(shape.scalar) << 8 | shape.width;
        return once(buffer, variant, [&] {
            const bool is_old_style = ir_.info(ir_.global(buffer).type).storage() == storage_class::uniform;
            const type_id block = block_of(strided(scalar, 0, lane_bytes(shape)), access,
                                           is_old_style ? decoration::buffer_block : decoration::block);
            return rebound(buffer, block, decorated(decoration::aliased));
        });
    }

    /// An array of four-word vectors at the binding of a uniform buffer, whose arrays must have a stride of 16.
    value uniform(value buffer) {
        return once(buffer, 0, [&] {
            const type_info target = ir_.info(ir_.info(ir_.global(buffer).type).element);
            const u32 size = size_of(target.kind == type_kind::array ? target.element : target_of(buffer));
            return rebound(buffer, block_of(strided(lowering::word_type(ir_, 4), (size + 15) / 16, 16)), 0);
        });
    }

    /// An array of words for the push constants, shared memory or scratch memory.
    value words(storage_class space, type_id word) {
        return once(value::global(0), static_cast<u32>(space), [&] {
            if (space == storage_class::push_constant) return push_constants();
            const u32 bytes = lane_bytes(ir_.info(word)), size = (std::max)(memory_size_of(ir_, space), 1u);
            const value length = ir_.uint_constant((size + bytes - 1) / bytes);
            const type_id array(ir_.intern(op::type_array, {}, {word.as_value(), length}));
            // The initialiser must come before the variable, although `zero_scratch` may never ask for it.
            const value view = declare(space, array, 0, space == storage_class::private_ ? ir_.null(array) : value());
            ir_.globals[view.index()].count = 1;
            return view;
        });
    }

    /// For code that writes a part of a word by reading the whole, which must not be undefined.
    void zero_scratch() {
        const value view = words(storage_class::private_, lowering::word_type(ir_));
        ir_.globals[view.index()].count = 2;
    }

    /// A block that holds one coherent value, for a buffer address to point to.
    type_id coherent_block(type_id held) {
        return type_id(
            once(held.as_value(), no_index, [&] { return block_of(held, access_flags::coherent).as_value(); }));
    }

    /// Whether code must not use the variable now that it has a view.
    bool is_displaced(value variable) {
        const inst& declared = ir_.global(variable);
        const bool is_exclusive = has(declared.flags, inst_flags::unaliased) ||
                                  ir_.info(declared.type).storage() == storage_class::push_constant;
        return declared.code == op::variable && is_exclusive && viewed_.find(variable.index());
    }

private:
    static constexpr u32 largest_uniform_buffer = 65536;

    template <class Make>
    value once(value owner, u32 variant, Make&& make) {
        const u64 key = u64{owner.index()} << 32 | variant;
        if (const value* const known = made_.find(key)) return *known;
        return made_.insert(key, make());
    }

    type_id target_of(value variable) const { return ir_.info(ir_.global(variable).type).element; }
    u32 size_of(type_id block) const {
        const u32 size = layouts_[block].extent.size;
        return size == layout_table::unknown_size ? largest_uniform_buffer : (std::max)(size, 1u);
    }

    u32 decorated(decoration kind, u32 rest = 0) {
        const u32 word = static_cast<u32>(kind);
        return ir_.add_note(op_decorate, {&word, 1}, rest);
    }

    type_id add_type(op code, std::initializer_list<value> args, u32 notes) {
        return type_id(ir_.add_global({code, {}, {args.begin(), args.size()}, {inst_flags::decorated, notes}}));
    }

    /// A length of 0 leaves it to the buffer.
    type_id strided(type_id element, u32 length, u32 stride) {
        const u32 words[] = {static_cast<u32>(decoration::array_stride), stride};
        const u32 notes = ir_.add_note(op_decorate, words);
        return length ? add_type(op::type_array, {element.as_value(), ir_.uint_constant(length)}, notes)
                      : add_type(op::type_runtime_array, {element.as_value()}, notes);
    }

    type_id block_of(type_id member, access_flags access = access_flags::none, decoration kind = decoration::block) {
        const u32 offset[] = {0, static_cast<u32>(decoration::offset), 0};
        u32 notes = ir_.add_note(op_member_decorate, offset, decorated(kind));
        const auto carry = [&](access_flags flag, decoration as) {
            const u32 words[] = {0, static_cast<u32>(as)};
            if (has(access, flag)) notes = ir_.add_note(op_member_decorate, words, notes);
        };
        carry(access_flags::coherent, decoration::coherent);
        carry(access_flags::non_writable, decoration::non_writable);
        return add_type(op::type_struct, {member.as_value()}, notes);
    }

    value add_variable(storage_class storage, type_id type, u32 notes, value initialiser = {}) {
        const value args[] = {enum_operand(storage), initialiser};
        const type_id pointer = ir_.pointer_type(storage, type);
        return ir_.add_global({op::variable, pointer, operand_list(args, initialiser ? 2 : 1), {{}, notes}});
    }

    value declare(storage_class storage, type_id type, u32 notes, value initialiser = {}) {
        const value variable = add_variable(storage, type, notes, initialiser);
        lowering::add_to_interfaces(ir_, variable);
        return variable;
    }

    /// Another variable for the same descriptors.
    value rebound(value buffer, type_id block, u32 notes) {
        const inst original = ir_.global(buffer);
        for (const decoration kind : {decoration::binding, decoration::descriptor_set})
            if (const std::span<const u32> words = ir_.find_decoration(original.notes, kind); !words.empty())
                notes = ir_.add_note(op_decorate, words, notes);
        if (ir_.info(target_of(buffer)).kind == type_kind::array) {
            const inst_view array = ir_.globals.view(target_of(buffer).index());
            const value args[] = {block.as_value(), array.args.back()};
            block = type_id(ir_.intern(array.code, {}, operand_list(args, array.count())));
        }
        viewed_.insert(buffer.index(), true);
        return declare(ir_.info(original.type).storage(), block, notes);
    }

    /// An entry point may use only one such block, so this takes the place of the others.
    value push_constants() {
        const auto is_pushed = [&](value global) {
            return ir_.is_global(global, op::variable) &&
                   ir_.info(ir_.global(global).type).storage() == storage_class::push_constant;
        };
        u32 size = 1;
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            if (!is_pushed(value::global(at))) continue;
            size = (std::max)(size, size_of(target_of(value::global(at))));
            viewed_.insert(at, true);
        }
        const type_id block = block_of(strided(lowering::word_type(ir_), (size + 3) / 4, 4));
        const value variable = add_variable(storage_class::push_constant, block, 0);
        lowering::add_to_interfaces(ir_, variable, is_pushed);
        return variable;
    }

    ir_module& ir_;
    layout_table layouts_;
    sparse_map<value> made_;
    sparse_map<bool> viewed_;
};

} // namespace shaderkit::spv
