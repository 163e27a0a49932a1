#pragma once

#include <shaderkit/ir/region_builder.hpp>
#include <shaderkit/read/spirv/globals.hpp>

namespace shaderkit::spv {

/// Reads the instructions of one function that are not control flow, and tracks which of their ids are in scope.
class instruction_reader {
public:
    instruction_reader(parser& input, global_reader& globals, region_builder& output, u32 function)
        : in_(input), ir_(input.ir), globals_(globals), out_(output), checker_(input.ir, output.code),
          function_(function), in_scope_(input.ir.home().scratch()) {}

    /// Whether a value was used outside its sequence, which SPIR-V allows and the IR does not.
    bool has_escapes = false;

    SHADERKIT_ALWAYS_INLINE value resolve(u32 id) {
        const id_entry& found = in_.entry(id);
        if (found.kind == id_kind::global || found.kind == id_kind::local) return found.meaning;
        return resolve_distant(id);
    }

    /// A value that has a type.
    value resolve_value(u32 id) {
        const value found = resolve(id);
        if (!checker_.type_of(found)) in_.reject_id(id, "is not a value");
        return found;
    }

    SHADERKIT_ALWAYS_INLINE void define(u32 id, value meaning) {
        id_entry& defined = in_.define(id, id_kind::local, meaning);
        defined.function = function_;
        in_scope_.push_back(&defined);
    }

    u32 scope_mark() const { return in_scope_.size(); }
    void close_scope(u32 mark) {
        while (in_scope_.size() > mark) in_scope_.pop_back()->kind = id_kind::hidden_local;
    }

    /// Line information ends with its block.
    void begin_block() {
        location_ = {};
        out_.ambient.location = 0;
    }

    /// Reads the current instruction.
    SHADERKIT_ALWAYS_INLINE void read() {
        const instruction at = in_.current;
        if (at.words[0] == (4 << 16 | op_load) && read_plain_load()) return;
        if (at.words[0] == (3 << 16 | op_store) && read_plain_store()) return;
        const op code = op_for(at.opcode());
        if (code == op::nop || ir_.info(code).is(trait::global)) return read_unlisted();
        const instruction_shape& shape = shape_of(at.opcode());
        in_.operands.clear();
        decode(shape, 1u + shape.has_type + shape.has_result);
        add(code, shape);
    }

    /// The current instruction as a terminator that leaves the function.
    inst_view read_terminator() {
        in_.operands.clear();
        in_.decode(shape_of(in_.current.opcode()).operands, in_.current.words + 1, [&](u32 id) { return resolve(id); });
        const inst_view terminator{op_for(in_.current.opcode()), {}, in_.operands, out_.ambient};
        if (const char* fault = checker_.instruction(terminator)) in_.reject(fault);
        return terminator;
    }

private:
    // Numbers in NonSemantic.Shader.DebugInfo.100.
    enum debug_instruction : u32 {
        debug_scope = 23,
        debug_no_scope = 24,
        debug_declare = 28,
        debug_value = 29,
        debug_function_definition = 101,
        debug_line = 103,
        debug_no_line = 104,
    };

    // Half of what front ends write. These two leave anything unusual to the general path.

    SHADERKIT_ALWAYS_INLINE bool read_plain_load() {
        const instruction at = in_.current;
        const value pointer = resolve(at[3]);
        const type_id type = in_.type(at[1]);
        if (!checker_.points_to(pointer, type)) return false;
        const id_entry& result = in_.entry(at[2]);
        define(at[2],
               out_.append({op::load, type, {&pointer, 1}, {result.flags, result.first_note, out_.ambient.location}}));
        return true;
    }

    SHADERKIT_ALWAYS_INLINE bool read_plain_store() {
        const instruction at = in_.current;
        const value args[] = {resolve(at[1]), resolve(at[2])};
        if (!checker_.points_to(args[0], checker_.type_of(args[1]))) return false;
        out_.append({op::store, {}, args, out_.ambient});
        return true;
    }

    SHADERKIT_NOINLINE value resolve_distant(u32 id) {
        const id_entry& found = in_.entry(id);
        if (found.kind != id_kind::hidden_local) return in_.global(id);
        if (found.function != function_) in_.reject_id(id, "belongs to another function");
        has_escapes = true;
        return recomputed(found.meaning, 0);
    }

    /// Pointers and images cannot pass through phis, so they are derived again where they are needed.
    value recomputed(value original, u32 depth) {
        constexpr u32 deepest = 8;
        if (!original.is_local() || depth == deepest) return original;
        const inst_view source = out_.view(original);
        const bool derives =
            source.code == op::access_chain || source.code == op::sampled_image || source.code == op::image ||
            source.code == op::copy || source.code == op::image_texel_pointer ||
            (source.code == op::load && out_.shape_of(source.arg(0)).storage() == storage_class::uniform_constant);
        if (!derives || !ir_.info(source.type).is(type_flags::has_handle)) return original;
        arena_vector<value> args(ir_.home().scratch());
        for (const value arg : source.args) args.push_back(args.size() < 2 ? recomputed(arg, depth + 1) : arg);
        return out_.append({source.code, source.type, args, source.extras});
    }

    SHADERKIT_ALWAYS_INLINE void decode_ids(u32 first_word) {
        const std::span<const u32> ids = in_.current.from(first_word);
        value* to = in_.operands.extend(ids.size());
        for (const u32 id : ids) *to++ = resolve(id);
    }

    SHADERKIT_ALWAYS_INLINE void decode(const instruction_shape& shape, u32 first_word) {
        if (shape.only_ids) return decode_ids(first_word);
        in_.decode(shape.operands, in_.current.words + first_word, [&](u32 id) { return resolve(id); });
    }

    void add(op code, const instruction_shape& shape) {
        const instruction at = in_.current;
        inst_view added{code, shape.has_type ? in_.type(at[1]) : type_id(), in_.operands, out_.ambient};
        if (shape.has_result) {
            const id_entry& result = in_.entry(at[1u + shape.has_type]);
            added.extras.flags = result.flags;
            added.extras.notes = result.first_note;
        }
        if (code == op::copy_logical && added.count() == 1 && checker_.type_of(added.arg(0)) == added.type)
            added.code = op::copy; // The two types were interned as one.
        if (const char* fault = checker_.instruction(added)) {
            // Old inliners left such a variable for a function's result, and never used it.
            if (code == op::variable && ir_.info(ir_.info(added.type).element).kind == type_kind::void_)
                return void(in_.define(at[2], id_kind::dropped));
            added = repaired(added, fault);
        }
        if (added.code == op::variable && ir_.info(added.type).storage() != storage_class::function)
            in_.reject("a function's variable must have Function storage");
        if (added.code == op::param) in_.reject("it must directly follow OpFunction");
        if (added.code == op::call && ir_.function_index(added.arg(0)) == function_)
            in_.reject("the function is recursive, which shaders may not be");
        const value result = out_.append(added);
        if (shape.has_result) define(at[1u + shape.has_type], result);
    }

    /// Gives valid instructions that the checker refuses a form that it accepts, and rejects the rest.
    SHADERKIT_NOINLINE inst_view repaired(inst_view refused, const char* fault) {
        if (refused.code == op::shuffle) {
            for (value& lane : in_.operands) // An undefined component may be any.
                if (ir_.is_global(lane, op::literal) && ir_.literal_word(lane) == 0xFFFFFFFF)
                    lane = value::immediate(0);
            if (!checker_.instruction(refused)) return refused;
        }
        const auto is_unmodelled = [&](type_id type) {
            if (ir_.info(type).kind == type_kind::pointer) type = ir_.info(type).element;
            return ir_.info(type).kind == type_kind::foreign || ir_.globals[type.index()].code == op::type_opaque;
        };
        const bool excused =
            is_unmodelled(refused.type) || std::any_of(refused.args.begin(), refused.args.end(),
                                                       [&](value arg) { return is_unmodelled(checker_.type_of(arg)); });
        if (!excused || refused.code == op::call || refused.code == op::variable) in_.reject(fault);
        const op_info& info = ir_.info(refused.code);
        refused.code = info.is(trait::pure) && refused.code != op::access_chain ? op::foreign : op::opaque;
        decode_opaque();
        refused.args = in_.operands;
        return refused;
    }

    void decode_opaque() {
        const instruction at = in_.current;
        const instruction_shape& shape = shape_of(at.opcode());
        in_.operands.clear();
        in_.operands.push_back(value::immediate(at.opcode()));
        in_.decode(shape.operands, at.words + 1 + shape.has_type + shape.has_result, [&](u32 id) {
            const value arg = in_.entry(id).kind == id_kind::glsl_set ? in_.entry(id).meaning : resolve(id);
            if (ir_.is_global(arg, op::function)) ir_.globals[arg.index()].flags |= inst_flags::pinned;
            if (arg.is_local() && !out_.type_of(arg)) in_.reject_id(id, "is not a value");
            return arg;
        });
    }

    SHADERKIT_NOINLINE void read_unlisted() {
        const instruction at = in_.current;
        const instruction_shape& shape = shape_of(at.opcode());
        op code = op::opaque;
        switch (at.opcode()) {
        case op_nop: return;
        case op_line:
        case op_no_line: return read_line();
        case op_undef: return globals_.read(shape);
        case op_ext_inst:
            if (read_extended()) return;
            break;
        case op_in_bounds_access_chain:
            in_.operands.clear();
            decode_ids(3);
            return add(op::access_chain, shape);
        case op_phi: in_.reject("it must come first in its block");
        case op_cooperative_matrix_mul_add_khr:
        case op_cooperative_matrix_mul_add_nv:
        case op_cooperative_matrix_length_khr:
        case op_cooperative_matrix_length_nv:
        case op_composite_construct_replicate_ext:
        case op_fma_khr:
        case op_create_tensor_layout_nv:
        case op_create_tensor_view_nv:
        case op_tensor_layout_set_dimension_nv:
        case op_tensor_layout_set_stride_nv:
        case op_tensor_layout_slice_nv:
        case op_tensor_layout_set_clamp_value_nv:
        case op_tensor_layout_set_block_size_nv: code = op::foreign; break;
        default:
            if (at.opcode() < op_variable || (at.opcode() >= op_decorate && at.opcode() <= op_group_member_decorate) ||
                op_for(at.opcode()) != op::nop || std::string_view(shape.name).starts_with("OpType"))
                in_.reject("it cannot stand inside a function");
        }
        decode_opaque();
        add(code, shape);
    }

    void read_line() {
        if (!globals_.keeps_debug) return;
        const bool set = in_.current.opcode() == op_line;
        location_.file = set ? globals_.file_of_line() : value();
        location_.line = set ? in_.current[2] : 0;
        location_.column = set ? in_.current[3] : 0;
        out_.ambient.location = globals_.add_location(location_);
    }

    /// False if it is left to be opaque.
    bool read_extended() {
        const instruction at = in_.current;
        const id_entry& set = in_.entry(at[3]);
        if (set.kind == id_kind::glsl_set) {
            const auto code = static_cast<op>(at[4] < std::size(op_of_glsl) ? op_of_glsl[at[4]] : 0);
            if (code == op::nop) return false;
            in_.operands.clear();
            decode_ids(5);
            add(code, shape_of(op_ext_inst));
            return true;
        }
        if (set.kind == id_kind::debug_set)
            read_debug();
        else if (set.kind == id_kind::dropped)
            in_.define(at[2], id_kind::dropped);
        else if (!ir_.is_global(in_.global(at[3]), op::import_))
            in_.reject_id(at[3], "is not an instruction set");
        return set.kind == id_kind::debug_set || set.kind == id_kind::dropped;
    }

    /// Debug instructions become locations and notes, where no pass can trip over them.
    void read_debug() {
        const instruction at = in_.current;
        if (at[4] != debug_scope && at[4] != debug_no_scope && at[4] != debug_declare && at[4] != debug_value &&
            at[4] != debug_function_definition && at[4] != debug_line && at[4] != debug_no_line)
            return globals_.read(shape_of(op_ext_inst));
        in_.define(at[2], id_kind::dropped);
        in_.operands.clear();
        in_.operands.push_back(value::immediate(op_ext_inst));
        in_.operands.push_back(in_.global(at[3]));
        in_.operands.push_back(value::immediate(at[4]));
        for (const u32 id : at.from(5)) {
            // Front ends describe variables before defining them, and values that are out of scope.
            if (in_.entry(id).kind != id_kind::global && in_.entry(id).kind != id_kind::local) return;
            in_.operands.push_back(in_.entry(id).meaning);
        }
        const type_id type = in_.type(at[1]);
        const auto locals =
            std::count_if(in_.operands.begin(), in_.operands.end(), [](value v) { return v.is_local(); });
        if (at[4] == debug_value) return void(out_.append({op::debug_value, type, in_.operands, out_.ambient}));
        if (at[4] == debug_declare || at[4] == debug_function_definition) {
            if (at.size() > 6 && locals == in_.operands[4].is_local()) attach_to_subject(type);
            return;
        }
        if (locals) in_.reject("its operands must be globals");
        const bool clears = at[4] == debug_no_scope || at[4] == debug_no_line;
        (at[4] >= debug_line ? location_.debug_line : location_.debug_scope) =
            clears ? value() : ir_.intern(op::opaque_global, type, in_.operands);
        out_.ambient.location = globals_.add_location(location_);
    }

    void attach_to_subject(type_id type) {
        const value subject = std::exchange(in_.operands[4], value());
        const op code = out_.def(subject).code;
        if (subject.is_local() ? code != op::variable && code != op::param : subject != ir_.functions[function_].self)
            return;
        in_.operands[0] = type.as_value();
        arena_vector<u32> words(ir_.home().scratch());
        for (const value arg : in_.operands) words.push_back(arg.bits());
        inst& described = (subject.is_local() ? out_.code : ir_.globals)[subject.index()];
        described.notes = ir_.add_note(op_ext_inst, words, described.notes);
        if (subject.is_local()) described.location = out_.ambient.location;
    }

    parser& in_;
    ir_module& ir_;
    global_reader& globals_;
    region_builder& out_;
    type_checker checker_;
    u32 function_;
    arena_vector<id_entry*> in_scope_;
    source_location location_;
};

} // namespace shaderkit::spv
