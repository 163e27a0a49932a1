#pragma once

#include <shaderkit/targets/text/entry_shader.hpp>
#include <shaderkit/targets/text/function_printer.hpp>

namespace shaderkit::text {

/// Names globals and members. Whatever global the text mentions goes on a list, to be declared afterwards.
class global_printer : public function_printer {
public:
    /// `is_keyword` says which names a struct's member may not have.
    global_printer(entry_shader& printed, const text_options& options, identifier_table::reserved_test is_reserved,
                   identifier_table::reserved_test is_keyword, syntax rules = {})
        : function_printer(printed.ir, printed.notes, options, is_reserved, rules), undeclared(memory()),
          member_names(memory(), is_keyword), twins_(printed.twins), globals_(memory(), printed.ir.globals.size()) {}

    struct global_names {
        std::string_view name;
        const std::string_view* members = nullptr;
        bool is_needed = false;
    };

    arena_vector<value> undeclared;
    identifier_table member_names; ///< Each struct uses it in a scope of its own.

    /// The reference lasts until a global is added.
    SHADERKIT_ALWAYS_INLINE global_names& named(value global) {
        if (global.index() >= globals_.size()) add_globals();
        return globals_[global.index()];
    }

    void need(value global) {
        if (!std::exchange(named(global).is_needed, true)) undeclared.push_back(global);
    }

    /// Marks a global as needed and prints its name, which is `fallback` and a number if it has none.
    void put_name(value global, std::string_view fallback) {
        need(global);
        std::string_view& name = named(global).name;
        if (name.empty()) name = names.keep(options_.minify ? "sk_" : fallback, ++unnamed_globals_);
        out << name;
    }

    std::string_view member_name(type_id structure, u32 member) override {
        structure = twins_.first_of(structure);
        global_names& known = named(structure.as_value());
        if (!known.members) {
            arena_vector<std::string_view> members(memory(), ir.info(structure).count);
            const identifier_table::scope scope = member_names.open_scope();
            for (u32 at = 0; at < members.size(); ++at)
                members[at] = member_names.claim(notes.of_member(structure, at).name);
            member_names.close_scope(scope);
            known.members = members.data();
        }
        return known.members[member];
    }

    /// What a specialisation constant takes straight out of a composite of them, if it does.
    value extracted_part(const inst_view& given) const {
        if (given.code != op::spec_constant_op || given.count() != 3 ||
            given.arg(0).index() != spv::op_composite_extract ||
            !ir.is_global(given.arg(1), op::spec_constant_composite))
            return {};
        const inst_view whole = view(given.arg(1));
        return given.arg(2).index() < whole.count() ? whole.arg(given.arg(2).index()) : value();
    }

    /// The initialiser of an op::spec_constant_op. `put_parts(type, print)` makes a composite of what `print()` lists.
    template <class PutParts>
    void put_spec_operation(const inst_view& given, PutParts&& put_parts) {
        if (const value part = extracted_part(given)) return put(part);
        const inst_view operation{op_for(given.arg(0).index()), given.type, given.args.subspan(1), {}};
        if (operation.code == op::nop) refuse("an unknown operation on specialisation constants");
        if (operation.code == op::shuffle) {
            arena_vector<value> args(ir.home().scratch());
            for (const value arg : operation.args)
                args.push_back(ir.is_global(arg, op::literal) ? value::immediate(0) : arg); // An undefined lane.
            return put_shuffle({op::shuffle, operation.type, args, {}});
        }
        if (operation.code != op::insert) return put_operation(operation, level::any);
        if (operation.count() != 3 || !ir.info(operation.type).count)
            refuse("inserting deep into a specialisation constant");
        put_parts(operation.type, [&] {
            separator comma;
            for (u32 part = 0; part < ir.info(operation.type).count; ++part) {
                out << comma();
                put(operation.arg(part != operation.arg(2).index()), level::postfix);
                if (part != operation.arg(2).index()) put_part(operation.type, part);
            }
        });
    }

protected:
    ~global_printer() = default;

private:
    SHADERKIT_NOINLINE void add_globals() { globals_.resize(ir.globals.size()); }

    const type_twins& twins_;
    arena_vector<global_names> globals_;
    u32 unnamed_globals_ = 0;
};

} // namespace shaderkit::text
