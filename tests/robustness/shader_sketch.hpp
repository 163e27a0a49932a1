#pragma once

#include "module_files.hpp"

#include <shaderkit/generated/spirv_enums.hpp>

#include <map>
#include <string_view>
#include <utility>

namespace shaderkit::test {

/// Writes a valid vertex or fragment shader as an unoptimising front end would. Each function keeps a running total in
/// a variable, and the entry point takes it from an input and gives it to an output, so that no code is dead.
class shader_sketch {
public:
    using word = std::uint32_t;

    explicit shader_sketch(spv::execution_model stage) : stage_(stage) { begin_function(); }

    /// Ends the entry point.
    words finish();

    // Globals

    word fresh_id() { return bound_++; }
    word type(spv::opcode kind, const words& operands = {});
    /// Unlike `type`, gives a new one each time.
    word structure(const words& members);
    word integer() { return type(spv::op_type_int, {32, 1}); }
    word real() { return type(spv::op_type_float, {32}); }
    word array(word element, word length) { return type(spv::op_type_array, {element, constant(length)}); }
    word pointer(spv::storage_class storage, word target);
    word constant(word number);
    word spec_constant(word id);
    word global(spv::opcode kind, word of_type, const words& operands = {});
    word variable(spv::storage_class storage, word held, word initial = 0);
    /// A variable at the next binding.
    word resource(spv::storage_class storage, word held);
    /// A block whose members lie `stride` bytes apart.
    word buffer(spv::storage_class storage, const words& members, word stride);
    void name(word id, std::string_view text);
    void member_name(word id, word member, std::string_view text);
    void decorate(word id, spv::decoration kind, const words& operands = {});
    void set_offsets(word structure, std::size_t members, word stride);
    /// A buffer address, whose target is given later.
    word forward_pointer();
    void define_pointer(word forward, word target);
    word file();
    void add_entry_point(word function, std::string_view name);

    // Code

    void add(spv::opcode operation, const words& operands = {}) { append(open_.back().code, operation, operands); }
    word value(spv::opcode operation, word of_type, const words& operands = {});
    word local(word held, word initial = 0);
    word load(word from) { return value(spv::op_load, integer(), {from}); }
    void store(word to, word stored) { add(spv::op_store, {to, stored}); }
    /// Points to an integer inside a variable.
    word integer_at(spv::storage_class storage, const words& variable_and_indices);

    word total();
    void set_total(word to);
    /// Changes the total in a way that nothing can fold.
    void mix(word with);
    /// A new condition that depends on the total.
    word condition();
    /// An index that depends on the total.
    word index_below(word limit) { return value(spv::op_s_mod, integer(), {total(), constant(limit)}); }
    /// Has an effect, so the branch around it stays.
    void publish() { store(output(), total()); }

    /// Starts the next block, after a terminator.
    void label(word id) { add(spv::op_label, {id}); }
    void branch(word to) { add(spv::op_branch, {to}); }
    /// Goes on in the new block.
    void enter(word id) { branch(id), label(id); }
    /// Returns the merge block, which `enter` goes on to.
    word begin_if();
    /// Returns from the function, or goes to `target`, on a new condition.
    void leave_if(word target = 0);
    struct loop {
        word header, next, end;
    };
    loop begin_loop();
    void end_loop(const loop& ended);

    /// Functions take a total and return another. Writing the outer function goes on after `end_function`.
    void begin_function() { open_.emplace_back(); }
    word end_function();
    /// One that takes and returns nothing.
    word end_procedure();
    void call(word function) { set_total(value(spv::op_function_call, integer(), {function, total()})); }

private:
    struct open_function {
        words variables, code;
        word total = 0, parameter = 0;
    };

    static void append(words& section, spv::opcode operation, const words& operands, const words& more = {});
    word stage_variable(word& made, spv::storage_class storage);
    word output() { return stage_variable(output_, spv::storage_class::output); }
    void add_return();
    word write_function(word result, word signature);

    spv::execution_model stage_;
    word bound_ = 1, bindings_ = 0, input_ = 0, output_ = 0, file_ = 0;
    bool has_addresses_ = false;
    words interface_, strings_, names_, decorations_, globals_, functions_;
    std::vector<std::pair<word, words>> entry_points_;
    std::vector<open_function> open_;
    std::map<words, word> shared_;
};

} // namespace shaderkit::test
