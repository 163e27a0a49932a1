#pragma once

#include <shaderkit/ir/instruction.hpp>
#include <shaderkit/ir/type_info.hpp>
#include <shaderkit/limits.hpp>

#include <array>
#include <initializer_list>

namespace shaderkit {

/// A name or decoration, in a list that `inst::notes` starts.
struct note {
    /// OpName, OpMemberName, one of the OpDecorate family, or OpExtInst for debug information about the owner.
    spv::opcode opcode = spv::op_nop;
    u32 next = 0;
    /// The words after the target, in `ir_module::note_words`. An id is stored as `value::bits`; in an OpExtInst
    /// note every word is, and the owner itself is the empty value.
    u32 first = 0;
    u32 count = 0;
};

struct source_location {
    value file; ///< An op::string, as OpLine gives it.
    u32 line = 0;
    u32 column = 0;
    /// The operands of the DebugLine and DebugScope in force, each held by an op::opaque_global that is never written.
    value debug_line;
    value debug_scope;
};

struct function {
    value self;     ///< Its op::function among the globals: [control, function type, position in `functions`].
    inst_list body; ///< Parameters first. An imported function has nothing else.

    bool has_code() const { return !body.insts.empty() && body.insts.back().code != op::param; }
};

/// What the module's execution modes and decorations demand of float rewrites, as sets of widths (16 | 32 | 64).
struct float_controls {
    u8 bit_exact = 0; ///< Signed zeros, infinities, NaNs and rounding are kept.
    u8 untouched = 0; ///< Denormals flush or rounding goes towards zero, so not even constants fold.
};

struct analysis_cache;

/// A shader module: types, constants, variables and directives as one list of globals, and a list for each function.
/// It lives in its workspace until that is reset. docs/ir.md describes the instructions.
class ir_module {
public:
    ir_module(workspace& home, std::span<const op_info> op_table, bool track_debug)
        : ops(op_table), tracks_debug(track_debug), globals(home.module_memory()), functions(home.module_memory()),
          entry_points(home.module_memory()), notes(home.module_memory()), note_words(home.module_memory()),
          locations(home.module_memory()), home_(&home), types_(home.module_memory()),
          interned_(home.module_memory(), 127) {
        add_global({});
        notes.push_back({});
        locations.push_back({});
    }
    ir_module(const ir_module&) = delete;
    ir_module& operator=(const ir_module&) = delete;

    std::span<const op_info> ops;
    bool tracks_debug;
    u32 version = 0x10000; ///< As in the SPIR-V header.
    float_controls floats;
    inst_list globals;
    arena_vector<function> functions;
    /// The op::entry_point globals, [execution model, function, name, interface...]; `add_global` lists them.
    arena_vector<value> entry_points;
    arena_vector<note> notes;
    arena_vector<u32> note_words;
    arena_vector<source_location> locations;
    mutable analysis_cache* analyses = nullptr; ///< See analysis/cache.hpp.

    workspace& home() const { return *home_; }
    const op_info& info(op code) const { return ops[static_cast<u16>(code)]; }
    const type_info& info(type_id type) const { return types_[type.index()]; }
    const inst& global(value which) const { return globals[which.index()]; }

    /// The instruction behind a local of `body` or a global.
    const inst& def(const inst_list& body, value of) const { return (of.is_local() ? body : globals)[of.index()]; }
    inst_view view(const inst_list& body, value of) const { return (of.is_local() ? body : globals).view(of.index()); }

    /// Makes this new module a copy of `original`, which may be in another workspace and in use by other threads. The
    /// functions' bodies are borrowed: each must be replaced, never changed.
    void borrow_from(const ir_module& original) {
        constexpr u32 room = 96; // For the constants that a variant adds.
        version = original.version;
        floats = original.floats;
        integer_widths_ = original.integer_widths_;
        float_widths_ = original.float_widths_;
        globals.insts.copy_from(original.globals.insts, room);
        globals.operands.copy_from(original.globals.operands, room * 4);
        types_.copy_from(original.types_, room);
        interned_.copy_from(original.interned_);
        functions.copy_from(original.functions);
        entry_points.copy_from(original.entry_points);
        notes.copy_from(original.notes);
        note_words.copy_from(original.note_words);
        locations.copy_from(original.locations);
    }

    void reserve_globals(u32 count, u32 operands) {
        globals.insts.reserve(count);
        globals.operands.reserve(operands);
        types_.reserve(count);
    }

    /// Adds a global that is distinct from every other. A type's operands must be well formed (see check.hpp).
    value add_global(const inst_view& added) {
        const u32 index = globals.append(added);
        types_.push_back({});
        if (info(added.code).is(trait::type)) describe_type(type_id(value::global(index)));
        if (added.code == op::entry_point) entry_points.push_back(value::global(index));
        if (added.code == op::capability) note_capability(spv::capability{added.arg(0).index()});
        return value::global(index);
    }

    /// The one global with this opcode, type and operands.
    value intern(op code, type_id type, operand_list args) {
        const u32 hash = hash_of(code, type, args);
        const u32 found = interned_.find(hash, [&](u32 index) {
            const inst& known = globals[index];
            return known.code == code && known.type == type && same_operands(globals.args(known), args);
        });
        if (found != no_index) return value::global(found);
        interned_.insert(hash, globals.size());
        return add_global({code, type, args, {}});
    }
    value intern(op code, type_id type, std::initializer_list<value> args) {
        return intern(code, type, operand_list(args.begin(), args.size()));
    }

    /// Whether `intern` would give this very global.
    bool is_interned(value which) const {
        const inst_view known = globals.view(which.index());
        const auto is_it = [&](u32 index) { return index == which.index(); };
        return interned_.find(hash_of(known.code, known.type, known.args), is_it) != no_index;
    }

    /// Works out `info(type)` again after its operands or notes changed.
    inline void describe_type(type_id type);

    // Literals

    value literal(u32 word) {
        return word < value::index_limit ? value::immediate(word) : intern(op::literal, {}, {value::from_bits(word)});
    }
    /// Several words as one operand: a string.
    value literal(std::span<const u32> words) {
        const value added = add_global({op::literal, {}, {}, {}});
        value* to = globals.operands.extend(words.size());
        for (const u32 word : words) *to++ = value::from_bits(word);
        globals[added.index()].count = static_cast<u32>(words.size());
        return added;
    }
    u32 literal_word(value literal) const {
        return literal.is_immediate() ? literal.index() : globals.arg(literal.index(), 0).bits();
    }

    // Types

    type_id scalar_type(scalar_kind kind, u32 width = 32) {
        if (kind == scalar_kind::boolean) return type_id(intern(op::type_bool, {}, {}));
        if (kind == scalar_kind::real) return type_id(intern(op::type_float, {}, {value::immediate(width)}));
        return type_id(
            intern(op::type_int, {}, {value::immediate(width), value::immediate(kind == scalar_kind::sint)}));
    }
    type_id void_type() { return type_id(intern(op::type_void, {}, {})); }
    type_id bool_type() { return scalar_type(scalar_kind::boolean); }
    /// One lane gives the scalar itself.
    type_id vector_type(type_id scalar, u32 lanes) {
        return lanes == 1 ? scalar : type_id(intern(op::type_vector, {}, {scalar.as_value(), value::immediate(lanes)}));
    }
    type_id pointer_type(spv::storage_class storage, type_id target) {
        return type_id(intern(op::type_pointer, {}, {value::immediate(static_cast<u32>(storage)), target.as_value()}));
    }
    /// A vector's element, or a scalar itself.
    type_id lane_type(type_id type) const { return info(type).lanes > 1 ? info(type).element : type; }
    /// The type of a composite's part. Only a struct needs the index, which must be in range.
    type_id part_type(type_id composite, u32 index) const {
        const type_info& shape = info(composite);
        return shape.kind == type_kind::structure ? type_id(globals.arg(composite.index(), index)) : shape.element;
    }

    // Constants. A constant scalar is always an op::constant, and a constant vector an op::constant_composite of them,
    // some of which may be op::undef.

    /// A scalar, or a vector with `bits` in every lane. Bits beyond the type's width are dropped.
    value constant(type_id type, u64 bits) {
        const type_info shape = info(type);
        if (shape.width < 64) bits &= (u64{1} << shape.width) - 1;
        const value low = value::from_bits(static_cast<u32>(bits)),
                    high = value::from_bits(static_cast<u32>(bits >> 32));
        const value lane = intern(op::constant, lane_type(type), {low, high});
        const value lanes[max_lanes] = {lane, lane, lane, lane};
        return shape.lanes == 1 ? lane : intern(op::constant_composite, type, operand_list(lanes, shape.lanes));
    }
    value bool_constant(bool truth) { return constant(bool_type(), truth); }
    value uint_constant(u32 number) { return constant(scalar_type(scalar_kind::uint), number); }
    value null(type_id type) { return info(type).lanes ? constant(type, 0) : intern(op::constant_null, type, {}); }
    value undef(type_id type) { return intern(op::undef, type, {}); }

    bool is_global(value v, op code) const { return v.is_global() && global(v).code == code; }
    bool is_undef(value v) const { return is_global(v, op::undef); }
    bool is_scalar_constant(value v) const { return is_global(v, op::constant); }
    /// Known now, unlike a specialisation constant.
    bool is_constant(value v) const {
        if (!v.is_global()) return false;
        const op code = global(v).code;
        return code == op::constant || code == op::constant_composite || code == op::constant_null;
    }
    /// The zero-extended bits of an op::constant, or the default of an op::spec_constant.
    u64 constant_bits(value scalar) const {
        const operand_list words = globals.args(global(scalar));
        return u64{words[1].bits()} << 32 | words[0].bits();
    }

    // Functions

    value add_function(type_id signature, u32 control = 0, inst_extras extras = {}) {
        const value args[] = {literal(control), signature.as_value(), value::immediate(functions.size())};
        const value self = add_global({op::function, type_id(globals.arg(signature.index(), 0)), args, extras});
        functions.push_back({self, inst_list(home_->module_memory())});
        return self;
    }
    u32 function_index(value self) const { return globals.arg(self.index(), 2).index(); }

    // Notes

    std::span<const u32> words(const note& of) const { return {note_words.data() + of.first, of.count}; }

    /// Returns the list that has this note before those of `rest`.
    SHADERKIT_ALWAYS_INLINE u32 add_note(spv::opcode opcode, std::span<const u32> words, u32 rest = 0) {
        notes.push_back({opcode, rest, note_words.size(), static_cast<u32>(words.size())});
        note_words.append(words);
        return notes.size() - 1;
    }

    /// The words of the first OpDecorate of this kind, the kind included; empty if there is none.
    std::span<const u32> find_decoration(u32 list, spv::decoration kind) const {
        for (; list; list = notes[list].next)
            if (notes[list].opcode == spv::op_decorate && words(notes[list])[0] == static_cast<u32>(kind))
                return words(notes[list]);
        return {};
    }

private:
    void note_capability(spv::capability declared) {
        if (declared == spv::capability::int8) integer_widths_ |= 8;
        if (declared == spv::capability::int16) integer_widths_ |= 16;
        if (declared == spv::capability::float16) float_widths_ |= 16;
    }

    inline void describe_scalar(type_info& described, scalar_kind kind, u32 width) const;
    inline void describe_part(type_info& whole, type_id part) const;
    inline type_flags decoration_flags(u32 list) const;

    workspace* home_;
    arena_vector<type_info> types_;
    index_table interned_;
    u32 integer_widths_ = 32 | 64; ///< Those with arithmetic.
    u32 float_widths_ = 32 | 64;
};

/// The compile-time choices of a module. Derive from it and replace what should differ.
struct default_config {
    /// Without it, names, source text and locations are never read.
    static constexpr bool track_debug = true;
    /// The engine's own opcodes; the first is `extra_op(0)`.
    static constexpr std::array<op_info, 0> extra_ops{};
};

constexpr op extra_op(u16 index) { return static_cast<op>(builtin_op_count + index); }

/// An `ir_module` set up by `Config`. Passes take the base class, so they are compiled once for all configurations.
template <class Config>
class basic_module : public ir_module {
public:
    static constexpr auto op_table = [] {
        std::array<op_info, builtin_op_count + Config::extra_ops.size()> table{};
        std::copy(Config::extra_ops.begin(), Config::extra_ops.end(),
                  std::copy_n(builtin_ops, builtin_op_count, table.begin()));
        return table;
    }();

    explicit basic_module(workspace& home) : ir_module(home, known_ops(), Config::track_debug) {}

private:
    /// Without extra opcodes a program needs no second copy of the table.
    static std::span<const op_info> known_ops() {
        if constexpr (Config::extra_ops.empty())
            return {builtin_ops, builtin_op_count};
        else
            return op_table;
    }
};

using shader_module = basic_module<default_config>;

} // namespace shaderkit

#include <shaderkit/ir/describe_type-inl.hpp>
