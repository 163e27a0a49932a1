#include "shader_sketch.hpp"

namespace shaderkit::test {

using namespace spv;
using word = shader_sketch::word;

void shader_sketch::append(words& section, opcode operation, const words& operands, const words& more) {
    section.push_back(static_cast<word>(operands.size() + more.size() + 1) << 16 | operation);
    section.insert(section.end(), operands.begin(), operands.end());
    section.insert(section.end(), more.begin(), more.end());
}

word shader_sketch::type(opcode kind, const words& operands) {
    words key = operands;
    key.push_back(kind);
    word& id = shared_[key];
    if (!id) append(globals_, kind, {id = fresh_id()}, operands);
    return id;
}

word shader_sketch::structure(const words& members) {
    const word id = fresh_id();
    append(globals_, op_type_struct, {id}, members);
    return id;
}

word shader_sketch::pointer(storage_class storage, word target) {
    return type(op_type_pointer, {static_cast<word>(storage), target});
}

word shader_sketch::constant(word number) {
    word& id = shared_[{number, op_constant}];
    return id ? id : id = global(op_constant, integer(), {number});
}

word shader_sketch::spec_constant(word id) {
    const word made = global(op_spec_constant, integer(), {1});
    decorate(made, decoration::spec_id, {id});
    return made;
}

word shader_sketch::global(opcode kind, word of_type, const words& operands) {
    const word id = fresh_id();
    append(globals_, kind, {of_type, id}, operands);
    return id;
}

word shader_sketch::variable(storage_class storage, word held, word initial) {
    words operands{static_cast<word>(storage)};
    if (initial) operands.push_back(initial);
    const word id = global(op_variable, pointer(storage, held), operands);
    if (storage == storage_class::input || storage == storage_class::output) interface_.push_back(id);
    return id;
}

word shader_sketch::resource(storage_class storage, word held) {
    const word id = variable(storage, held);
    decorate(id, decoration::descriptor_set, {0});
    decorate(id, decoration::binding, {bindings_++});
    return id;
}

word shader_sketch::buffer(storage_class storage, const words& members, word stride) {
    const word block = structure(members);
    decorate(block, decoration::block);
    set_offsets(block, members.size(), stride);
    return resource(storage, block);
}

void shader_sketch::name(word id, std::string_view text) { append(names_, op_name, {id}, packed_string(text)); }

void shader_sketch::member_name(word id, word member, std::string_view text) {
    append(names_, op_member_name, {id, member}, packed_string(text));
}

void shader_sketch::decorate(word id, decoration kind, const words& operands) {
    append(decorations_, op_decorate, {id, static_cast<word>(kind)}, operands);
}

void shader_sketch::set_offsets(word structure, std::size_t members, word stride) {
    for (word at = 0; at < members; ++at)
        append(decorations_, op_member_decorate, {structure, at, static_cast<word>(decoration::offset), at * stride});
}

word shader_sketch::forward_pointer() {
    has_addresses_ = true;
    const word id = fresh_id();
    append(globals_, op_type_forward_pointer, {id, static_cast<word>(storage_class::physical_storage_buffer)});
    return id;
}

void shader_sketch::define_pointer(word forward, word target) {
    append(globals_, op_type_pointer, {forward, static_cast<word>(storage_class::physical_storage_buffer), target});
}

word shader_sketch::file() {
    if (!file_) append(strings_, op_string, {file_ = fresh_id()}, packed_string("sketch"));
    return file_;
}

void shader_sketch::add_entry_point(word entered, std::string_view entry_name) {
    entry_points_.emplace_back(entered, packed_string(entry_name));
}

word shader_sketch::stage_variable(word& made, storage_class storage) {
    if (made) return made;
    made = variable(storage, integer());
    decorate(made, decoration::location, {0});
    if ((storage == storage_class::input) == (stage_ == execution_model::fragment)) decorate(made, decoration::flat);
    return made;
}

word shader_sketch::value(opcode operation, word of_type, const words& operands) {
    const word id = fresh_id();
    append(open_.back().code, operation, {of_type, id}, operands);
    return id;
}

word shader_sketch::local(word held, word initial) {
    const word id = fresh_id();
    words operands{pointer(storage_class::function, held), id, static_cast<word>(storage_class::function)};
    if (initial) operands.push_back(initial);
    append(open_.back().variables, op_variable, operands);
    return id;
}

word shader_sketch::integer_at(storage_class storage, const words& variable_and_indices) {
    return value(op_access_chain, pointer(storage, integer()), variable_and_indices);
}

word shader_sketch::total() {
    if (!open_.back().total) open_.back().total = local(integer());
    return load(open_.back().total);
}

void shader_sketch::set_total(word to) {
    if (!open_.back().total) open_.back().total = local(integer());
    store(open_.back().total, to);
}

void shader_sketch::mix(word with) {
    const word old = total();
    set_total(value(op_bitwise_xor, integer(), {value(op_i_mul, integer(), {old, old}), with}));
}

word shader_sketch::condition() {
    mix(constant(5));
    return value(op_s_less_than, type(op_type_bool), {total(), constant(7)});
}

word shader_sketch::begin_if() {
    const word holds = condition(), taken = fresh_id(), end = fresh_id();
    add(op_selection_merge, {end, 0});
    add(op_branch_conditional, {holds, taken, end});
    label(taken);
    return end;
}

void shader_sketch::leave_if(word target) {
    const word end = begin_if();
    target ? branch(target) : add_return();
    label(end);
}

shader_sketch::loop shader_sketch::begin_loop() {
    const loop begun{fresh_id(), fresh_id(), fresh_id()};
    enter(begun.header);
    const word goes_on = condition(), body = fresh_id();
    add(op_loop_merge, {begun.end, begun.next, 0});
    add(op_branch_conditional, {goes_on, body, begun.end});
    label(body);
    return begun;
}

void shader_sketch::end_loop(const loop& ended) {
    enter(ended.next);
    branch(ended.header);
    label(ended.end);
}

void shader_sketch::add_return() {
    if (open_.size() > 1) return add(op_return_value, {total()});
    if (open_.back().total) publish();
    add(op_return);
}

word shader_sketch::end_function() {
    add_return();
    open_.back().parameter = fresh_id();
    return write_function(integer(), type(op_type_function, {integer(), integer()}));
}

word shader_sketch::end_procedure() {
    if (open_.back().total) publish();
    add(op_return);
    return write_function(type(op_type_void), type(op_type_function, {type(op_type_void)}));
}

word shader_sketch::write_function(word result, word signature) {
    open_function& ended = open_.back();
    const words body = std::exchange(ended.code, {});
    if (ended.total) set_total(ended.parameter ? ended.parameter : load(stage_variable(input_, storage_class::input)));
    const word id = fresh_id();
    append(functions_, op_function, {result, id, 0, signature});
    if (ended.parameter) append(functions_, op_function_parameter, {integer(), ended.parameter});
    append(functions_, op_label, {fresh_id()});
    for (const words& part : {ended.variables, ended.code, body})
        functions_.insert(functions_.end(), part.begin(), part.end());
    append(functions_, op_function_end, {});
    open_.pop_back();
    return id;
}

words shader_sketch::finish() {
    entry_points_.emplace(entry_points_.begin(), end_procedure(), packed_string("main"));
    words code{0x07230203, 0x10300, 0, bound_, 0}, modes;
    append(code, op_capability, {static_cast<word>(capability::shader)});
    if (has_addresses_) {
        append(code, op_capability, {static_cast<word>(capability::physical_storage_buffer_addresses)});
        append(code, op_extension, packed_string("SPV_KHR_physical_storage_buffer"));
    }
    constexpr word logical = 0, with_buffer_addresses = 5348, glsl450 = 1;
    append(code, op_memory_model, {has_addresses_ ? with_buffer_addresses : logical, glsl450});
    for (auto [entered, operands] : entry_points_) {
        operands.insert(operands.end(), interface_.begin(), interface_.end());
        append(code, op_entry_point, {static_cast<word>(stage_), entered}, operands);
        if (stage_ == execution_model::fragment)
            append(modes, op_execution_mode, {entered, static_cast<word>(execution_mode::origin_upper_left)});
    }
    for (const words* section : {&modes, &strings_, &names_, &decorations_, &globals_, &functions_})
        code.insert(code.end(), section->begin(), section->end());
    return code;
}

} // namespace shaderkit::test
