#pragma once

#include <shaderkit/ir/text/literals.hpp>

#include <unordered_map>
#include <vector>

namespace shaderkit::text {

/// Spells operands and attributes. It trusts no handle, range or link, since broken IR is what most needs printing.
class value_printer {
public:
    explicit value_printer(const ir_module& printed)
        : ir(printed), globals_(printed.globals.size()), declared_(printed.globals.size()) {
        name_pool names{'@'};
        for (u32 at = 1; at < ir.globals.size(); ++at)
            if (ir.globals[at].code == op::literal) globals_[at] = literal_text(view(ir.globals, at).args);
        for (u32 at = 1; at < ir.globals.size(); ++at) {
            const inst_view global = view(ir.globals, at);
            if (global.code == op::nop || global.code == op::literal || global.code == op::function) continue;
            globals_[at] = inline_text(at);
            declared_[at] = globals_[at].empty();
            if (declared_[at] && !is(global.code, trait::effect)) globals_[at] = names.take(own_name(global));
        }
        for (const function& each : ir.functions)
            if (is_known(each.self)) globals_[each.self.index()] = names.take(own_name(global_view(each.self)));
    }

    const ir_module& ir;

    void name_locals(const inst_list& body) {
        name_pool names{'%'};
        locals_.assign(body.size(), {});
        for (u32 at = 0; at < body.size(); ++at) {
            const inst_view local = view(body, at);
            if (local.code == op::nop || is(local.code, trait::control)) continue;
            const std::optional<std::string> name = own_name(local);
            const bool void_call = local.code == op::call && shape(local.type).kind == type_kind::void_;
            if (name || (local.type && !void_call)) locals_[at] = names.take(name);
        }
    }

    /// As `inst_list::view`, without operands if they lie outside the pool.
    static inst_view view(const inst_list& list, u32 at) {
        const inst& each = list[at];
        const bool in_pool = u64{each.first} + each.count <= list.operands.size();
        return {each.code, each.type, in_pool ? list.args(each) : operand_list(), each.extras()};
    }
    bool is_known(value v) const { return v.is_global() && v.index() < ir.globals.size(); }
    inst_view global_view(value v) const { return is_known(v) ? view(ir.globals, v.index()) : inst_view(); }
    const type_info& shape(type_id type) const { return ir.info(is_known(type.as_value()) ? type : type_id()); }
    bool is(op code, trait any_of) const { return static_cast<u16>(code) < ir.ops.size() && ir.info(code).is(any_of); }
    std::string opcode(op code) const {
        const auto number = static_cast<u16>(code);
        return number < ir.ops.size() ? std::string(ir.info(code).name) : "op?" + digits_of(number);
    }

    /// False for a global that is spelled out wherever it is used.
    bool is_declared(value global) const { return is_known(global) && declared_[global.index()]; }
    /// Empty if it goes by no name.
    std::string_view spelling(value v) const {
        const std::vector<std::string>& names = v.is_local() ? locals_ : globals_;
        return v.index() < names.size() ? names[v.index()] : std::string_view();
    }

    std::string operand(value v) const {
        if (!v) return "none";
        if (v.is_immediate()) return digits_of(v.index());
        if (v.is_placeholder()) return "placeholder?" + digits_of(v.index());
        if (spelling(v).empty()) return (v.is_local() ? "%?" : "@?") + digits_of(v.index());
        return std::string(spelling(v));
    }

    std::string operands(op code, operand_list args) const {
        std::string list;
        for (std::size_t i = 0; i < args.size(); ++i) {
            std::string_view name;
            if (args[i].is_immediate())
                name = i == 0 && starts_with_spirv_opcode(code) ? spirv_opcode_name(args[i].index())
                                                                : name_of(enumerants_of(code, i), args[i].index());
            add_entry(list, name.empty() ? operand(args[i]) : std::string(name));
        }
        return list;
    }

    std::string constant_number(const inst_view& constant) const {
        if (constant.count() != 2) return "?";
        return number_text(shape(constant.type), u64{constant.arg(1).bits()} << 32 | constant.arg(0).bits());
    }

    bool refers_forward(u32 at) const {
        const inst_view global = view(ir.globals, at);
        const auto is_later = [&](value v) {
            return v.is_global() && v.index() >= at && global_view(v).code != op::literal;
        };
        return is_later(global.type.as_value()) ||
               (!is(global.code, trait::raw) && std::any_of(global.args.begin(), global.args.end(), is_later));
    }

    bool is_interned(u32 at) const {
        return view(ir.globals, at).count() == ir.globals[at].count && ir.is_interned(value::global(at));
    }

    /// What stands between the brackets for one struct member, and its name.
    struct member_text {
        std::optional<std::string> name;
        std::span<const u32> name_words;
        std::string attributes;
    };

    /// What stands between the brackets. `named` says that the first name is shown elsewhere.
    std::string attributes(const inst_view& owner, bool named, std::span<member_text> members = {}) const {
        const inst_extras& extras = owner.extras;
        bool has_decoration = false;
        for_each_note(extras.notes, [&](spv::opcode kind, auto) { has_decoration |= is_decoration(kind); });
        const bool is_directive = is(owner.code, trait::global) && is(owner.code, trait::effect);
        const inst_flags implied = implied_flags(is_directive, has_decoration, extras.flags);
        std::string list;
        inst_flags unnamed = extras.flags;
        for (const flag_word& each : flag_words) {
            if (has(extras.flags & ~implied, each.flag)) add_entry(list, each.word);
            if (has(implied & ~extras.flags, each.flag)) add_entry(list, "not " + std::string(each.word));
            unnamed &= ~each.flag;
        }
        if (unnamed != inst_flags::none) add_entry(list, "flags(" + digits_of(static_cast<u16>(unnamed)) + ")");
        for_each_note(extras.notes, [&](spv::opcode kind, std::span<const u32> words) {
            if (kind == spv::op_name && unpack_string(words) && std::exchange(named, false)) return;
            if (!words.empty() && words[0] < members.size() && add_member_note(kind, words, members[words[0]], list))
                return;
            const std::string spelled = note_text(kind, words);
            add_entry(list, spelled.empty() ? raw_note_text(kind, words) : spelled);
        });
        if (extras.location) add_entry(list, location_text(extras.location));
        return list;
    }

private:
    struct name_pool {
        char sigil;
        u32 unnamed = 0;
        std::unordered_map<std::string, u32> uses{};

        std::string take(const std::optional<std::string>& name) {
            if (!name) return sigil + digits_of(unnamed++);
            const u32 earlier = uses[*name]++;
            return sigil + name_text(*name) + (earlier ? "." + digits_of(earlier) : "");
        }
    };

    template <class Visit>
    void for_each_note(u32 list, Visit&& visit) const {
        for (u32 steps = 0; list && list < ir.notes.size() && steps < ir.notes.size(); ++steps) {
            const note& entry = ir.notes[list];
            if (u64{entry.first} + entry.count <= ir.note_words.size()) visit(entry.opcode, ir.words(entry));
            list = entry.next;
        }
    }

    std::optional<std::string> own_name(const inst_view& owner) const {
        std::optional<std::string> name;
        for_each_note(owner.extras.notes, [&](spv::opcode kind, std::span<const u32> words) {
            if (kind == spv::op_name && !name) name = unpack_string(words);
        });
        return name;
    }

    static std::string literal_text(operand_list args) {
        std::vector<u32> words;
        for (const value word : args) words.push_back(word.bits());
        if (words.size() == 1 && words[0] >= value::index_limit) return digits_of(words[0]);
        const std::optional<std::string> bytes = unpack_string(words);
        return bytes ? in_quotes(*bytes) : "words(" + word_list(words) + ")";
    }

    /// Empty for a global that needs a declaration.
    std::string inline_text(u32 at) const {
        constexpr std::size_t longest = 72; // Also bounds how deep the reader must recurse.
        const inst_view global = view(ir.globals, at);
        if (global.extras.flags != inst_flags::none || global.extras.notes || global.extras.location) return {};
        if (global.count() > longest || !is_interned(at) || refers_forward(at)) return {};
        std::string text = is(global.code, trait::type) ? inline_type(at) : inline_constant(global);
        return text.size() <= longest ? text : std::string();
    }

    std::string inline_type(u32 at) const {
        const inst_view type = view(ir.globals, at);
        const type_info& described = shape(type_id(value::global(at)));
        switch (type.code) {
        case op::type_void: return "void";
        case op::type_bool: return "bool";
        case op::type_int: return (described.scalar == scalar_kind::sint ? "i" : "u") + digits_of(described.width);
        case op::type_float: return described.lanes ? "f" + digits_of(described.width) : "";
        case op::type_vector:
            if (!described.lanes || is_declared(described.element.as_value())) return {};
            return operand(described.element.as_value()) + "x" + digits_of(described.lanes);
        case op::type_pointer: return "ptr<" + operands(type.code, type.args) + ">";
        case op::type_matrix:
        case op::type_array:
        case op::type_runtime_array:
        case op::type_function:
            return opcode(type.code).substr(std::string_view("type_").size()) + "<" + operands(type.code, type.args) +
                   ">";
        default: return {};
        }
    }

    std::string inline_constant(const inst_view& constant) const {
        const type_info& described = shape(constant.type);
        const std::string type = operand(constant.type.as_value());
        switch (constant.code) {
        case op::undef: return "undef(" + type + ")";
        case op::constant_null: return "null(" + type + ")";
        case op::constant: {
            std::string number = constant_number(constant);
            if (type == "u32" || type == "i32") return number + type[0];
            const bool plain_float = type == "f32" && constant.count() == 2 && is_finite(constant.arg(0).bits(), 32);
            return plain_float || type == "bool" ? number : type + "(" + number + ")";
        }
        case op::constant_composite: {
            const operand_list lanes = constant.args;
            const bool splat =
                described.lanes && lanes.size() > 1 && same_operands(lanes.first(lanes.size() - 1), lanes.subspan(1));
            std::string parts;
            for (const value part : splat ? constant.args.first(1) : constant.args) {
                const bool bare = described.lanes && global_view(part).code == op::constant && !is_declared(part);
                add_entry(parts, bare ? constant_number(global_view(part)) : operand(part));
            }
            return type + "(" + parts + ")";
        }
        default: return {};
        }
    }

    bool add_member_note(spv::opcode kind, std::span<const u32> words, member_text& member,
                         std::string& own_list) const {
        std::string spelled;
        if (kind == spv::op_member_name && unpack_string(words.subspan(1))) {
            // Slang names some members several times. The last name counts, and is read back last.
            if (member.name) add_entry(own_list, raw_note_text(kind, member.name_words));
            member.name = unpack_string(words.subspan(1));
            member.name_words = words;
            return true;
        }
        if (kind == spv::op_member_decorate) spelled = note_text(spv::op_decorate, words.subspan(1));
        if (kind == spv::op_member_decorate_string) spelled = note_text(spv::op_decorate_string, words.subspan(1));
        if (kind == spv::op_member_decorate_id_ext) spelled = note_text(spv::op_decorate_id, words.subspan(1));
        if (!spelled.empty()) add_entry(member.attributes, spelled);
        return !spelled.empty();
    }

    std::string id_list(std::span<const u32> words) const {
        std::string list;
        for (const u32 word : words) add_entry(list, word == no_index ? "self" : operand(value::from_bits(word)));
        return list;
    }

    /// Empty for a note that has no spelling of its own.
    std::string note_text(spv::opcode kind, std::span<const u32> words) const {
        if (kind == spv::op_ext_inst) return "debug(" + id_list(words) + ")";
        std::string name(words.empty() ? "" : name_of(spv::decoration_names, words[0]));
        if (name.empty()) return {};
        const std::span<const u32> rest = words.subspan(1);
        if (kind == spv::op_decorate_id && !rest.empty()) return name + "(" + id_list(rest) + ")";
        if (kind == spv::op_decorate_string) {
            const std::optional<std::string> bytes = unpack_string(rest);
            return bytes ? name + "(" + in_quotes(*bytes) + ")" : "";
        }
        if (kind != spv::op_decorate) return {};
        if (rest.empty()) return name;
        const bool is_built_in = spv::decoration{words[0]} == spv::decoration::built_in && rest.size() == 1;
        const std::string built_in(is_built_in ? name_of(spv::built_in_names, rest[0]) : "");
        return name + "(" + (built_in.empty() ? word_list(rest) : built_in) + ")";
    }

    static std::string raw_note_text(spv::opcode kind, std::span<const u32> words) {
        if (kind == placement_note && !words.empty()) return "placed(" + word_list(words) + ")";
        return "note(" + digits_of(u32{kind}) + (words.empty() ? "" : ", ") + word_list(words) + ")";
    }

    std::string location_text(u32 index) const {
        if (index >= ir.locations.size()) return "at?" + digits_of(index);
        const source_location& place = ir.locations[index];
        std::string list = operand(place.file) + ", " + digits_of(place.line) + ", " + digits_of(place.column);
        if (place.debug_line || place.debug_scope)
            list += ", " + operand(place.debug_line) + ", " + operand(place.debug_scope);
        return "at(" + list + ")";
    }

    std::vector<std::string> globals_;
    std::vector<bool> declared_;
    std::vector<std::string> locals_;
};

} // namespace shaderkit::text
