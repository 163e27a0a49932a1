#pragma once

#include <shaderkit/link/stage.hpp>

#include <bitset>

// One side of an interface, at three levels. A variable is made of fields, the parts that are not structs, which are
// what Vulkan matches. A field is made of rows, its scalars, vectors and matrix columns, each at a location.

namespace shaderkit::linking {

/// Far more than any device has. It bounds the work that is quadratic in the size of an interface.
inline constexpr u32 most_locations = 1024;

struct position {
    u32 location = 0, component = 0;
    bool operator==(const position&) const = default;
};

/// Counts locations. Those of patch variables are apart from the others.
class location_set {
public:
    void add(u32 first, u32 count, qualifier marks) {
        for (u32 at = first; at < first + count; ++at) taken_[2 * at + has(marks, qualifier::patch)] = true;
    }
    u32 size() const { return static_cast<u32>(taken_.count()); }

private:
    std::bitset<std::size_t{2} * (most_locations + 1)> taken_;
};

/// What becomes of one lane of a row.
struct lane_fate {
    u32 piece = no_index; ///< The new variable that carries it, if any.
    u8 lane = 0;          ///< Within that.
    bool is_copy = false; ///< An equal lane is written there instead.
    bool is_constant = false;
    u64 bits = 0;
};

struct row {
    type_id type;
    u32 field;
    position at;
    qualifier marks;
    u8 read = 0; ///< The lanes that its own stage uses.
    u32 partner = no_index;
    std::array<lane_fate, max_lanes> fates = {};
};

struct field {
    type_id type;
    u32 variable, first_row, row_count;
    std::span<const u32> name;
    /// Moves in one piece, as it is indexed at run time or has no arithmetic.
    bool is_whole = false;
    u32 partner = no_index;
    u32 piece = no_index; ///< If it is whole and needed.
};

struct stage_variable {
    value self;
    type_id type;   ///< Of one vertex or primitive.
    value vertices; ///< The length of the array of them, if there is one.
    u32 first_row, row_count = 0;
    bool stays = false;
    bool is_unsized = false; ///< A specialisation constant decides how many locations it takes.
    bool is_mentioned = false, is_read = false;
};

/// A part of a stage variable, as a pointer or an extract names it.
struct place {
    u32 variable = no_index, first_row = 0;
    type_id type;
    value vertex;
    bool lacks_vertex = false;
    u32 lane = no_index;

    explicit operator bool() const { return variable != no_index; }
};

constexpr u32 components_of(const type_info& shape) { return shape.lanes * (shape.width == 64 ? 2u : 1u); }
constexpr u32 locations_of(const type_info& shape) { return components_of(shape) > 4 ? 2 : 1; }

/// The inputs or outputs of a stage, without its built-ins. Lives in scratch memory.
class stage_interface {
public:
    stage_interface(const stage& of, spv::storage_class which)
        : owner(of), ir(*of.ir), storage(which), variables(scratch()), fields(scratch()), rows(scratch()),
          variable_at_(scratch(), ir.globals.size(), no_index), rows_of_(scratch(), ir.globals.size(), 0),
          captures_(is_output() && of.has_transform_feedback()) {
        for (const value variable : owner.listed())
            if (owner.storage_of(variable) == storage && variable_at_[variable.index()] == no_index) add(variable);
    }

    stage owner;
    ir_module& ir;
    spv::storage_class storage;
    arena_vector<stage_variable> variables;
    arena_vector<field> fields;
    arena_vector<row> rows;

    arena& scratch() const { return ir.home().scratch(); }
    bool is_output() const { return storage == spv::storage_class::output; }
    stage_variable& variable_of(const row& part) { return variables[fields[part.field].variable]; }
    std::span<row> rows_of(const field& whole) { return {rows.data() + whole.first_row, whole.row_count}; }
    std::span<row> rows_of(const place& part) { return {rows.data() + part.first_row, rows_in(part.type)}; }

    /// None unless `global` is one of the variables.
    place place_of(value global) const {
        if (!global.is_global() || global.index() >= variable_at_.size()) return {};
        const u32 index = variable_at_[global.index()];
        if (index == no_index) return {};
        const stage_variable& found = variables[index];
        return {index, found.first_row, found.type, {}, bool(found.vertices)};
    }

    /// Goes to a member, element, column or lane, which must exist.
    place part_of(place whole, u32 index) const {
        const type_info& shape = ir.info(whole.type);
        if (shape.lanes) {
            whole.lane = index;
            return whole;
        }
        if (shape.kind != type_kind::structure) whole.first_row += index * rows_in(shape.element);
        for (u32 i = 0; shape.kind == type_kind::structure && i < index; ++i)
            whole.first_row += rows_in(ir.part_type(whole.type, i));
        whole.type = ir.part_type(whole.type, index);
        return whole;
    }

    u32 count_locations() const {
        location_set taken;
        for (const row& each : rows) taken.add(each.at.location, locations_of(ir.info(each.type)), each.marks);
        return taken.size();
    }

    template <class... Parts>
    [[noreturn]] void reject(error_code code, std::span<const u32> name, const Parts&... parts) const {
        ir.home().fail(code, owner.name(), is_output() ? " output '" : " input '", text_of(ir, name), "' ", parts...);
    }

private:
    /// What a part takes from those around it.
    struct context {
        u32 component;
        qualifier marks;
        std::span<const u32> name;
        bool in_field;
    };

    u32 rows_in(type_id type) const { return rows_of_[type.index()]; }

    bool is_arrayed(qualifier marks) const {
        if (owner.kind == stage_kind::fragment) return has(marks, qualifier::per_vertex);
        if (has(marks, qualifier::patch)) return false;
        return is_output() ? owner.shares_outputs() : owner.kind != stage_kind::vertex;
    }

    void add(value variable) {
        const inst declared = ir.global(variable);
        qualifier any_marks = qualifier::none;
        bool is_built_in = false;
        for_each_declaration(ir, variable, [&](const declaration& part) {
            any_marks |= part.marks;
            is_built_in |= part.built_in != no_index;
        });
        if (is_built_in) return;

        const declaration own(ir, declared.notes);
        stage_variable added{variable, ir.info(declared.type).element, {}, rows.size()};
        if (is_arrayed(any_marks)) {
            if (ir.globals[added.type.index()].code != op::type_array)
                reject(error_code::invalid_input, own.name, "must be an array, with an element for each vertex");
            added.vertices = ir.globals.arg(added.type.index(), 1);
            added.type = ir.info(added.type).element;
        }
        added.stays = has(declared.flags, inst_flags::pinned | inst_flags::is_volatile);
        variable_at_[variable.index()] = variables.size();
        variables.push_back(added);
        next_location_ = no_index;
        const qualifier precision = has(declared.flags, inst_flags::relaxed) ? qualifier::relaxed : qualifier::none;
        add_rows(added.type, within({0, precision, {}, false}, own));
        variables.back().row_count = rows.size() - added.first_row;
    }

    context within(context outer, const declaration& part) {
        if (part.location != no_index) next_location_ = part.location;
        if (part.component != no_index) outer.component = part.component;
        if (!outer.in_field && !part.name.empty()) outer.name = part.name;
        outer.marks |= part.marks;
        variables.back().stays |= part.is_special || (part.has_offset && captures_);
        return outer;
    }

    void add_rows(type_id type, context around) {
        const type_info shape = ir.info(type);
        const u32 first = rows.size();
        const bool opens_field = !around.in_field && (shape.kind != type_kind::structure || !shape.count);
        if (opens_field) {
            fields.push_back({type, variables.size() - 1, first, 0, around.name, shape.is(type_flags::storage_only)});
            around.in_field = true;
        }
        if (shape.kind == type_kind::structure && shape.count) {
            // Taking it apart would need arithmetic.
            variables.back().stays |= shape.is(type_flags::storage_only);
            for (u32 i = 0; i < shape.count; ++i)
                add_rows(ir.part_type(type, i), within(around, declaration(ir, ir.globals[type.index()].notes, i)));
        } else if (shape.kind == type_kind::array || shape.kind == type_kind::matrix) {
            if (!shape.count) variables.back().stays = variables.back().is_unsized = true;
            for (u32 i = 0; i < (std::max)(shape.count, 1u); ++i) add_rows(shape.element, around);
        } else {
            add_row(type, around);
        }
        rows_of_[type.index()] = rows.size() - first;
        if (opens_field) fields.back().row_count = rows.size() - first;
    }

    void add_row(type_id type, const context& around) {
        const type_info& shape = ir.info(type);
        if (next_location_ == no_index) reject(error_code::invalid_input, around.name, "has no location");
        if (next_location_ >= most_locations || rows.size() == 4 * most_locations)
            reject(error_code::limit_exceeded, around.name, "goes past the limit of ", most_locations, " locations");
        if (around.component && (around.component > 3 || around.component + components_of(shape) > 4))
            reject(error_code::invalid_input, around.name, "does not fit its location");
        variables.back().stays |= !shape.lanes || shape.scalar == scalar_kind::boolean;
        rows.push_back(row{type, fields.size() - 1, {next_location_, around.component}, around.marks});
        next_location_ += locations_of(shape);
    }

    arena_vector<u32> variable_at_; ///< By global.
    arena_vector<u32> rows_of_;     ///< By type, for those that the variables hold.
    bool captures_;
    u32 next_location_ = no_index;
};

} // namespace shaderkit::linking
