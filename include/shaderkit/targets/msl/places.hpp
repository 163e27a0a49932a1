#pragma once

#include <shaderkit/targets/msl/printer.hpp>

namespace shaderkit::msl_text {

/// Prints variables and their parts, and the types that memory has.
class place_printer {
public:
    explicit place_printer(printer& output)
        : p_(output), s_(output.s), ir_(output.ir), out_(output.out), layouts_(s_.layouts) {}

    /// Where `sk_buffer_sizes` is among the entry values.
    u32 buffer_sizes = no_index;

    // Types

    /// Declares `name`, or with none names the type.
    void put_stored(const stored_type& whole, std::string_view name = {}, bool is_reference = false) {
        const auto has_dimension = [&](const stored_type& at) {
            const type_kind kind = ir_.info(at.type).kind;
            return kind == type_kind::array || (kind == type_kind::matrix && !layouts_.is_native_matrix(at));
        };
        stored_type at = whole;
        u32 dimensions = 0, padding = 0;
        for (; has_dimension(at) && !padding; at = layouts_.element(at), ++dimensions) padding = layouts_.padding(at);
        if (padding)
            p_.need(helper::padded), out_ << "sk_padded<", put_stored(at), out_ << ", " << padding << '>';
        else
            put_stored_leaf(at);
        if (!name.empty()) p_.put_declared_name(name, is_reference, dimensions);
        for (at = whole; dimensions--; at = layouts_.element(at)) {
            out_ << '[';
            layouts_.length(at) ? void(out_ << layouts_.length(at)) : p_.put_length(at.type);
            out_ << ']';
        }
    }

    /// Only a struct or a number can be what a parameter or an address refers to.
    bool needs_box(const stored_type& at) const {
        const type_kind kind = ir_.info(at.type).kind;
        return kind == type_kind::array || kind == type_kind::matrix;
    }
    void put_referent(const stored_type& at) {
        if (!needs_box(at)) return put_stored(at);
        p_.need(helper::entry), out_ << "sk_entry<", put_stored(at), out_ << '>';
    }

    /// The address space of a variable in memory, with its qualifiers.
    std::string_view space_of(value variable) {
        const global_state& state = s_.state(variable);
        switch (s_.storage(variable)) {
        case spv::storage_class::atomic_counter: return "device";
        case spv::storage_class::output:
        case spv::storage_class::workgroup: return "threadgroup";
        case spv::storage_class::task_payload_workgroup_ext: return s_.is_mesh() ? "const object_data" : "object_data";
        default: break;
        }
        if (!s_.is_storage_buffer(variable)) return "constant";
        return state.is_coherent ? shared_space(state.is_volatile) : state.is_written ? "device" : "const device";
    }

    // Accesses

    /// A variable as an operand: the place itself, or a buffer's address.
    void put_variable(value variable) {
        const value buffer = s_.state(variable).addressed;
        if (!buffer) return put(variable);
        p_.require(features::stored_int64);
        out_ << "reinterpret_cast<ulong>(&", put(buffer), out_ << ')';
    }

    void put(value pointer) { put(address_of(p_.body(), pointer)); }

    void put(const address& place, bool is_ordered = false) {
        const type_id pointer = p_.type_of(place.root);
        const bool is_array = s_.is_descriptor_array(place.root) && !place.path.empty();
        put_root(place.root, is_array ? place.path[0] : value(), is_ordered);
        const operand_list path = place.path.subspan(is_array);
        if (s_.is_stored(pointer)) return put_stored_path(s_.stored_root(place.root, pointer), path);
        put_path(is_array ? ir_.info(s_.pointee(place.root)).element : ir_.info(pointer).element, path);
    }

    void put_path(type_id type, operand_list path) {
        for (const value index : path) {
            if (ir_.info(type).kind == type_kind::structure) {
                type = p_.put_part(type, static_cast<u32>(ir_.constant_bits(index)));
                continue;
            }
            p_.put_index(type, index);
            type = ir_.info(type).element;
        }
    }

    void put_load(const inst_view& load) {
        const address place = address_of(p_.body(), load.arg(0));
        const type_info& shape = ir_.info(load.type);
        bool converts = false;
        if ((shape.lanes != 1 || shape.width == 1) && s_.is_stored(p_.type_of(place.root))) {
            const stored_type at = s_.destination_of(p_.body(), load.arg(0)).at;
            const bool transposes = shape.kind == type_kind::matrix && at.is_row_major;
            converts = transposes || shape.width == 1 || layouts_.is_packed(at);
            if (converts) transposes ? void(out_ << "transpose") : p_.put_type(load.type);
        }
        p_.enclose(converts, [&] { put(place, is_ordered_access(load, 1)); });
    }

    /// Whether a store is more than an assignment to what `put` prints.
    bool is_plain_store(const inst_view& store) {
        if (!s_.is_stored(p_.type_of(store.arg(0)))) return true;
        const storage_layouts::destination end = s_.destination_of(p_.body(), store.arg(0));
        const type_info& shape = ir_.info(end.at.type);
        return !end.is_lane && shape.width != 1 && !layouts_.is_packed(end.at) && !is_ordered_access(store, 2) &&
               !(shape.kind == type_kind::matrix && end.at.is_row_major);
    }

    void put_store(const inst_view& store) {
        const storage_layouts::destination end = s_.destination_of(p_.body(), store.arg(0));
        const type_info& shape = p_.shape_of(store.arg(1));
        const bool is_ordered = is_ordered_access(store, 2);
        if (end.is_lane) // Assigning a lane could write the whole vector, over other threads' lanes.
            out_ << "*", put_address(store.arg(0), is_ordered, [&] { put_stored_leaf(end.at); });
        else
            put(address_of(p_.body(), store.arg(0)), is_ordered);
        out_ << " = ";
        if (shape.width == 1) return p_.put_cast({scalar_kind::uint, 32, shape.lanes}, store.arg(1));
        if (shape.kind == type_kind::matrix && end.at.is_row_major) out_ << "transpose";
        p_.enclose(shape.kind == type_kind::matrix && end.at.is_row_major, [&] { p_.put(store.arg(1)); });
    }

    /// A pointer to a scalar in memory, as one to what `put_target` names. A lane has no address of its own.
    template <class Target>
    void put_address(value pointer, bool is_ordered, Target&& put_target) {
        const address place = address_of(p_.body(), pointer);
        if (!s_.is_stored(p_.type_of(place.root))) p_.refuse("Metal lacks atomics on a thread's own memory");
        const bool is_lane = s_.destination_of(p_.body(), pointer).is_lane;
        p_.enclose(is_lane, [&] {
            out_ << '(' << (is_address(place.root) ? address_space(place.root, is_ordered) : space_of(place.root))
                 << ' ';
            put_target();
            out_ << "*)&";
            lane_as_offset_ = is_lane ? &place.path.back() : nullptr;
            put(place, is_ordered);
        });
    }

    void put_length(const inst_view& query, level needed) {
        const address block = address_of(p_.body(), query.arg(0));
        const value addressed = block.root.is_global() ? s_.state(block.root).addressed : value();
        const global_state buffer =
            block.root.is_global() ? s_.state(addressed ? addressed : block.root) : global_state();
        if (buffer.size_index == no_index)
            p_.refuse("MSL output lacks the length of a run-time array that is in no bound buffer");
        const type_id type = p_.shape_of(query.arg(0)).element;
        const u32 member = query.arg(1).index(), offset = s_.notes.of_member(type, member).offset;
        p_.put_converted(query.type, scalar_kind::uint, needed, [&](level inner) {
            p_.enclose(inner > level::multiplicative, [&] {
                if (offset) out_ << "(max(";
                p_.put_entry_value(buffer_sizes);
                out_ << '[' << buffer.size_index;
                if (!block.path.empty())
                    out_ << " + ", p_.put_cast({scalar_kind::uint, 32, 1}, block.path[0], level::unary);
                if (buffer.size_stride > 1) out_ << " * " << buffer.size_stride;
                out_ << ']';
                if (offset) out_ << ", " << offset << "u) - " << offset << "u)";
                out_ << " / " << layouts_.stride(layouts_.find(type)->members[member]) << 'u';
            });
        });
    }

private:
    /// Before 3.2, `volatile` is the nearest that Metal has.
    std::string_view shared_space(bool is_volatile) {
        return !is_volatile && s_.language.prefer(features::coherence) ? "coherent device" : "volatile device";
    }

    bool is_address(value root) const {
        return p_.shape_of(root).storage() == spv::storage_class::physical_storage_buffer;
    }

    std::string_view address_space(value root, bool is_ordered) {
        return is_ordered || ir_.info(p_.shape_of(root).element).is(type_flags::has_volatile) ? shared_space(false)
                                                                                              : "device";
    }

    void put_stored_leaf(const stored_type& at) {
        const type_info& shape = ir_.info(at.type);
        if (shape.width == 64 || shape.kind == type_kind::pointer) p_.require(features::stored_int64);
        if (layouts_.is_packed(at)) out_ << "packed_";
        if (shape.width == 1) return p_.put_type({scalar_kind::uint, 32, shape.lanes}); // A bool's size varies.
        if (shape.kind == type_kind::matrix) return p_.put_matrix_type(shape, at.is_row_major);
        if (shape.kind != type_kind::structure) return p_.put_type(at.type);
        global_state& state = s_.state(at.type);
        if (!std::exchange(state.is_stored_declared, true)) p_.undeclared_stored.push_back(at.type);
        out_ << state.stored_name;
    }

    void put_root(value root, value descriptor, bool is_ordered) {
        if (is_address(root)) return put_referenced(root, is_ordered);
        if (root.is_local() && p_.def(root).code != op::variable && p_.def(root).code != op::param)
            s_.refuse_variable_pointers();
        if (root.is_local()) return p_.put(root);
        const global_state state = s_.state(root);
        if (state.holder == no_index) s_.refuse_variable_pointers();
        const bool is_pointer = descriptor && shader::is_block_storage(s_.storage(root));
        if (is_pointer) out_ << "(*";
        p_.put_entry_value(state.holder);
        if (state.is_member) out_ << '.' << state.name;
        if (descriptor) p_.put_index(s_.pointee(root), descriptor);
        if (state.is_boxed) out_ << ".value";
        if (is_pointer) out_ << ')';
    }

    void put_referenced(value root, bool is_ordered) {
        const stored_type at = s_.stored_root(root, p_.type_of(root));
        if (!layouts_.is_possible(at))
            p_.refuse("MSL output lacks addresses of members that lie in each other's padding");
        out_ << "(*reinterpret_cast<" << address_space(root, is_ordered) << ' ';
        put_referent(at);
        out_ << "*>(", p_.put(root), out_ << (needs_box(at) ? ")).value" : "))");
    }

    void put_subscript(u32 count, value index) {
        const bool is_known = ir_.is_scalar_constant(index);
        out_ << '[';
        if (is_known && ir_.constant_bits(index) < (count ? count : u32{1} << 31))
            out_ << static_cast<u32>(ir_.constant_bits(index));
        else
            is_known&& count ? void(out_ << '0') : p_.put(index);
        out_ << ']';
    }

    void put_stored_path(stored_type at, operand_list path) {
        const bool ends_as_offset = !path.empty() && lane_as_offset_ == &path.back();
        value column; // Of a row-major matrix, where it is the last index.
        for (std::size_t depth = 0; depth < path.size(); ++depth) {
            const type_info shape = ir_.info(at.type);
            value index = column ? column : path[depth];
            if (shape.kind == type_kind::structure) {
                const auto member = static_cast<u32>(ir_.constant_bits(index));
                out_ << '.' << p_.member_name(at.type, member);
                at = layouts_.find(at.type)->members[member];
            } else if (!shape.lanes) {
                if (shape.kind == type_kind::matrix && at.is_row_major) column = std::exchange(index, path.back());
                put_subscript(shape.kind == type_kind::matrix ? layouts_.length(at) : shape.count, index);
                if (layouts_.padding(at)) out_ << ".value";
                at = layouts_.element(at);
            } else if (ends_as_offset) {
                lane_as_offset_ = nullptr;
                out_ << " + ", p_.put(index, level::unary);
            } else {
                layouts_.is_packed(at) ? put_subscript(shape.count, index) : p_.put_index(at.type, index);
            }
        }
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    const storage_layouts& layouts_;
    /// The last index of the chain whose address is being printed, if it picks a lane.
    const value* lane_as_offset_ = nullptr;
};

} // namespace shaderkit::msl_text
