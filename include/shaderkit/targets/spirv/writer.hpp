#pragma once

#include <shaderkit/ir/call_graph.hpp>
#include <shaderkit/targets/legalize_exits.hpp>
#include <shaderkit/targets/spirv/function_writer.hpp>
#include <shaderkit/targets/spirv/raise.hpp>

namespace shaderkit {

struct write_options {
    /// Also leaves out the bindings, stage inputs and outputs and specialisation constants that no code uses.
    bool strip_unused = false;
};

namespace spv {

/// Writes the functions first, which shows what globals are needed; then those, each into its section.
class module_writer {
public:
    module_writer(ir_module& source, const write_options& options)
        : ir_(source), options_(options), out_(source), code_(source.home()), head_(source.home()),
          declarations_(source.home()), trailer_(source.home()), directives_(source.home().scratch()),
          waiting_pointers_(source.home().scratch()) {}

    /// The words live as long as the module.
    std::span<const u32> write() {
        write_functions();
        mark_roots();
        while (!out_.unvisited.empty()) mark_mentioned(out_.unvisited.pop_back());
        for (u32 at = 1; at < ir_.globals.size(); ++at)
            if (out_.is_used(at)) write_declaration(at);
        if (out_.bound() > limits::id_bound)
            ir_.home().fail(error_code::limit_exceeded, "the output needs more ids than the limit of ",
                            limits::id_bound);

        const u32 header[] = {0x07230203, ir_.version, 0, out_.bound(), 0};
        head_.words.append(header);
        const u32 names_at = write_directives();

        arena_vector<u32> words(ir_.home().module_memory());
        const std::span<const u32> head = head_.words;
        const std::span<const u32> parts[] = {head.first(names_at),   out_.names.words,    head.subspan(names_at),
                                              out_.decorations.words, declarations_.words, code_.words,
                                              trailer_.words};
        std::size_t size = 0;
        for (const std::span<const u32> part : parts) size += part.size();
        u32* to = words.extend(size);
        for (const std::span<const u32> part : parts) to = std::copy(part.begin(), part.end(), to);
        return words;
    }

private:
    struct waiting_pointer {
        u32 pointer, target;
    };

    void write_functions() {
        arena_vector<u32> order = call_graph(ir_).callees_first;
        const auto is_import = [&](u32 index) { return !ir_.functions[index].has_code(); };
        std::sort(order.begin(), order.end(),
                  [&](u32 a, u32 b) { return is_import(a) != is_import(b) ? is_import(a) : a < b; });
        std::size_t words = 0;
        for (const u32 index : order)
            words += ir_.functions[index].body.size() * std::size_t{3} + ir_.functions[index].body.operands.size();
        code_.words.reserve(words + 32);
        head_.words.reserve(128);
        declarations_.words.reserve(std::size_t{ir_.globals.size()} * 4);
        out_.unvisited.reserve(ir_.globals.size());
        const std::size_t note_words = ir_.note_words.size() + std::size_t{2} * ir_.notes.size();
        out_.names.words.reserve(note_words);
        out_.decorations.words.reserve(note_words);
        for (const u32 index : order) write_function(ir_.functions[index]);
    }

    void write_function(const function& source) {
        with_legal_exits(ir_, source.body, {}, [&](const inst_list& body, const exit_plan& plan) {
            const function legal{source.self, body};
            function_writer(out_, code_, legal, plan).write();
        });
    }

    bool is_directive(const inst& global) const {
        return ir_.info(global.code).is(trait::effect) || (global.code == op::opaque_global && !global.type);
    }

    bool is_interface(const inst& global) const {
        if (global.code == op::spec_constant) return !options_.strip_unused;
        if (global.code != op::variable) return false;
        const storage_class storage = ir_.info(global.type).storage();
        if (storage == storage_class::output && global.count > 1) return true; // Its initialiser writes it.
        return !options_.strip_unused && storage != storage_class::private_ && storage != storage_class::workgroup;
    }

    void mark_roots() {
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const inst& global = ir_.globals[at];
            if (is_directive(global)) {
                add_directive(at);
                // Being listed in an interface is no reason to stay.
                const operand_list args = ir_.globals.args(global);
                mark_operands(global.code == op::entry_point ? args.first(3) : args);
            } else if (has(global.flags, inst_flags::pinned) || is_interface(global)) {
                out_.id(value::global(at));
            }
        }
    }

    void mark_operands(operand_list args) {
        for (const value arg : args)
            if (arg.is_global() && !out_.is_used(arg.index()) && ir_.global(arg).code != op::literal) out_.id(arg);
    }

    void mark_mentioned(value used) {
        const inst& global = ir_.global(used);
        out_.annotate(out_.id(used), global);
        if (global.type) out_.id(global.type);
        if (const value file = ir_.locations[global.location].file) out_.id(file);
        if (!ir_.info(global.code).is(trait::raw)) mark_operands(ir_.globals.args(global));
    }

    void write_declaration(u32 at) {
        const inst& global = ir_.globals[at];
        if (global.code == op::import_ || global.code == op::string) return add_directive(at);
        if (global.code == op::function) return;
        if (global.code == op::type_pointer && ir_.globals.arg(global, 1).index() > at) {
            declarations_.put(op_type_forward_pointer,
                              {out_.id(value::global(at)), ir_.globals.arg(global, 0).index()});
            const waiting_pointer added{at, ir_.globals.arg(global, 1).index()};
            waiting_pointers_.push_back(added);
            std::push_heap(waiting_pointers_.begin(), waiting_pointers_.end(), later_target);
            return;
        }
        const source_location& place = ir_.locations[global.location];
        if (place.file) declarations_.put(op_line, {out_.id(place.file), place.line, place.column});
        put_global(follows_functions(global) ? trailer_ : declarations_, at);
        if (place.file) declarations_.put(op_no_line, {});
        while (!waiting_pointers_.empty() && waiting_pointers_[0].target <= at) {
            std::pop_heap(waiting_pointers_.begin(), waiting_pointers_.end(), later_target);
            put_global(declarations_, waiting_pointers_.pop_back().pointer);
        }
    }

    static bool later_target(waiting_pointer a, waiting_pointer b) {
        return a.target != b.target ? a.target > b.target : a.pointer > b.pointer;
    }

    /// A non-semantic instruction that names a function comes after the functions, and so do those after it.
    bool follows_functions(const inst& global) const {
        if (global.code != op::opaque_global || ir_.globals.arg(global, 0).index() != op_ext_inst) return false;
        const operand_list args = ir_.globals.args(global);
        return !trailer_.words.empty() ||
               std::any_of(args.begin(), args.end(), [&](value arg) { return ir_.is_global(arg, op::function); });
    }

    /// The order of the module's first sections.
    static u32 rank(op code) {
        switch (code) {
        case op::capability: return 0;
        case op::extension: return 1;
        case op::import_: return 2;
        case op::memory_model: return 3;
        case op::opaque_global: return 4;
        case op::entry_point: return 5;
        case op::execution_mode:
        case op::execution_mode_id: return 6;
        case op::string: return 7;
        case op::module_processed: return 9;
        default: return 8;
        }
    }

    /// Returns where the names belong among them.
    u32 write_directives() {
        std::sort(directives_.begin(), directives_.end());
        u32 names_at = head_.words.size();
        for (const u64 each : directives_) {
            put_global(head_, static_cast<u32>(each));
            if (each >> 32 != rank(op::module_processed)) names_at = head_.words.size();
        }
        return names_at;
    }

    void add_directive(u32 at) { directives_.push_back(u64{rank(ir_.globals[at].code)} << 32 | at); }

    void put_global(section& to, u32 at) {
        const inst& global = ir_.globals[at];
        if (global.code == op::constant || global.code == op::spec_constant) return put_scalar(to, at);
        if (is_zeroed_shared(global)) return put_zeroed_shared(to, at);
        operand_list args = ir_.globals.args(global);
        const u32 known_opcode = ir_.info(global.code).spirv;
        const u32 start = to.open(known_opcode ? known_opcode : args[0].index());
        if (!known_opcode) args = args.subspan(1);
        if (global.type) to.words.push_back(out_.id(global.type));
        if (!is_directive(global)) to.words.push_back(out_.id(value::global(at)));
        for (u32 i = 0; i < args.size(); ++i)
            if (global.code != op::entry_point || i < 3 || out_.is_used(args[i].index())) out_.put_operand(to, args[i]);
        to.close(start);
    }

    bool is_zeroed_shared(const inst& global) const {
        if (global.code != op::variable || global.count < 2 ||
            ir_.info(global.type).storage() != storage_class::workgroup)
            return false;
        return ir_.globals.arg(global, 1) == ir_.null(ir_.info(global.type).element);
    }

    /// Shared memory may be initialised only by OpConstantNull, which the IR spells as zeros for scalars and vectors.
    void put_zeroed_shared(section& to, u32 at) {
        const type_id pointer = ir_.globals[at].type;
        const u32 null = out_.new_id();
        to.put(op_constant_null, {out_.id(ir_.info(pointer).element), null});
        to.put(op_variable, {out_.id(pointer), out_.id(value::global(at)), ir_.info(pointer).count, null});
    }

    void put_scalar(section& to, u32 at) {
        const inst& scalar = ir_.globals[at];
        u32 opcode = scalar.code == op::constant ? op_constant : op_spec_constant;
        const bool is_bool = ir_.info(scalar.type).scalar == scalar_kind::boolean;
        if (is_bool)
            opcode -=
                ir_.constant_bits(value::global(at)) ? op_constant - op_constant_true : op_constant - op_constant_false;
        const u32 start = to.open(opcode);
        to.words.push_back(out_.id(scalar.type));
        to.words.push_back(out_.id(value::global(at)));
        if (!is_bool) put_number(to, ir_, value::global(at));
        to.close(start);
    }

    ir_module& ir_;
    write_options options_;
    output out_;
    section code_, head_, declarations_, trailer_;
    arena_vector<u64> directives_;                   ///< Each one's rank above its position.
    arena_vector<waiting_pointer> waiting_pointers_; ///< A heap of forward pointers, by their targets' positions.
};

} // namespace spv

/// Writes what the entry points and exports reach. The words live as long as the module. Runs inside
/// `workspace::attempt`. Lowered code is first raised again, in the module itself.
SHADERKIT_API std::span<const u32> write_spirv(ir_module& source, const write_options& options = {});

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/targets/spirv/writer-inl.hpp>
#endif
