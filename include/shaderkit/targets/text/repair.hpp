#pragma once

#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/lower/lanes.hpp>
#include <shaderkit/opt/dead_code.hpp>

// A repair rewrites what a language cannot say into what it can, before printing. Unlike a rewrite pass it has state,
// and it sees operands when it chooses, so that a function which needs nothing is only scanned:
//
//     bool matches(const inst_list& body, const inst& each);
//     value rewrite(builder& b, const inst_view& each);      // None keeps the instruction.

namespace shaderkit::text {

/// Not a template, so that a program has one copy of the sweep however many repairs its targets have.
class repair_sweep : public basic_sweep<repair_sweep> {
public:
    template <class Repair>
    repair_sweep(builder& output, Repair& repair)
        : basic_sweep(output), repair_(const_cast<std::remove_const_t<Repair>*>(&repair)), offer_(offer<Repair>) {}

    SHADERKIT_NOINLINE void run(const inst_list& body) { basic_sweep::run(body); }

    void visit(const inst& each, u32 at) {
        const inst_view original = mapped(each);
        b.ambient = inherited_extras(original);
        const value replacement = offer_(repair_, b, source(), each, original);
        bind(at, replacement ? replacement : b.emit(original));
    }

private:
    template <class Repair>
    static value offer(void* erased, builder& output, const inst_list& body, const inst& each,
                       const inst_view& original) {
        Repair& repair = *static_cast<Repair*>(erased);
        return repair.matches(body, each) ? repair.rewrite(output, original) : value();
    }

    void* repair_;
    value (*offer_)(void*, builder&, const inst_list&, const inst&, const inst_view&);
};

/// Gives a function the body that `build(builder&)` makes.
template <class Build>
void rebuild(ir_module& ir, function& changed, Build&& build) {
    ir.home().with_scratch([&] {
        builder b(ir, {}, changed.body.size());
        build(b);
        inst_list body(ir.home().module_memory());
        keep_live_code(ir, b.code, body);
        changed.body = body;
    });
}

/// The repair must keep its own tables in module memory.
template <class Repair>
void run_repair(ir_module& ir, std::span<const u32> functions, Repair&& repair) {
    for (const u32 index : functions) {
        const inst_list& body = ir.functions[index].body;
        if (std::any_of(body.insts.begin(), body.insts.end(),
                        [&](const inst& each) { return repair.matches(body, each); }))
            rebuild(ir, ir.functions[index], [&](builder& b) { repair_sweep(b, repair).run(body); });
    }
}

/// A pointer to a part of what `pointer` leads to, as one chain from its root.
inline value extend_chain(builder& b, value pointer, operand_list path, type_id part) {
    arena_vector<value> args(b.ir.home().scratch());
    const address place = address_of(b.code, pointer);
    args.push_back(place.root);
    args.append(place.path);
    args.append(path);
    inst_extras extras = b.ambient;
    extras.flags |= b.def(pointer).flags & inst_flags::non_uniform;
    return b.emit({op::access_chain, b.ir.pointer_type(b.shape_of(pointer).storage(), part), args, extras});
}

/// As `part_of`, but a null constant gives a null constant, so that the whole need not be printed.
inline value part_or_zero(builder& b, value whole, u32 index) {
    const bool is_null = b.ir.is_global(whole, op::constant_null);
    return is_null ? b.ir.null(b.ir.part_type(b.type_of(whole), index)) : part_of(b, whole, index);
}

/// Calls `visit(index, type)` for each part of a composite that has to be taken apart.
template <class Visit>
void for_each_part(ir_module& ir, type_id whole, Visit&& visit) {
    const type_info type = ir.info(whole);
    if (type.is(type_flags::unsized))
        ir.home().fail(error_code::unsupported,
                       "copying an array whose length is a specialisation constant, part by part");
    if (type.leaves == 0xFFFF) ir.home().fail(error_code::limit_exceeded, "a copy would take over 65,534 statements");
    for (u32 index = 0; index < type.count; ++index) visit(index, ir.part_type(whole, index));
}

/// A composite of what `make(index, type)` gives.
template <class Make>
value build_parts(builder& b, type_id whole, Make&& make) {
    arena_vector<value> parts(b.ir.home().scratch());
    for_each_part(b.ir, whole, [&](u32 index, type_id part) { parts.push_back(make(index, part)); });
    return b.emit(op::construct, whole, parts);
}

} // namespace shaderkit::text
