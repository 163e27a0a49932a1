// C++ structs with the layout of shaders' blocks. All padding is spelled out, so they need no packing or alignas, and
// a static_assert holds every offset against the shader's.
#pragma once

#include "cpp_header.hpp"
#include "cpp_names.hpp"

#include <algorithm>

namespace shaderkit::cooking {

class block_structs {
public:
    /// Layouts that share a name all get a number, so that no code takes one permutation's for another's.
    static std::string of(std::span<const labelled_module> modules, const cpp_scope& taken) {
        block_structs trial(modules, taken, {});
        std::set<std::string> ambiguous;
        for (const auto& [name, layouts] : trial.layouts_)
            if (layouts.size() > 1) ambiguous.insert(name);
        const block_structs written(modules, taken, std::move(ambiguous));
        if (!written.uses_padded_) return written.text_;
        return "/// An array's element, and the gap up to the next.\n"
               "template <class T, std::size_t Stride>\n"
               "struct padded {\n"
               "    T value;\n"
               "    std::uint8_t padding[Stride - sizeof(T)];\n"
               "};\n\n" +
               written.text_;
    }

private:
    using size = std::uint64_t;

    /// A declaration is `base name suffix`.
    struct cpp_type {
        std::string base, suffix;
        size bytes = 0, alignment = 1;
    };

    struct dimension {
        size count, stride;
    };

    /// The struct being written. `@` stands for its name, which depends on what it comes to hold.
    struct draft {
        cpp_scope names;
        std::string members = {}, checks = {};
        size end = 0, alignment = 1;
    };

    block_structs(std::span<const labelled_module> modules, cpp_scope taken, std::set<std::string> ambiguous)
        : names_(std::move(taken)), ambiguous_(std::move(ambiguous)) {
        for (const labelled_module& each : modules) {
            current_ = &each;
            known_.assign(each.module.structs.size(), {});
            for (const auto* list : {&each.module.resources, &each.module.push_constants})
                for (const shader_resource& resource : *list)
                    if (resource.type.structure != no_slot && resource.kind != resource_kind::plain_uniform)
                        pending_.push_back(resource.type.structure);
            // It grows by what buffer addresses point to.
            for (std::size_t at = 0; at < pending_.size(); ++at) struct_at(pending_[at]);
            pending_.clear();
        }
    }

    static cpp_type bytes_of(size count) { return {"std::uint8_t", '[' + std::to_string(count) + ']', count}; }

    /// What has no C++ type, such as a half, is an unsigned integer of its size.
    cpp_type element_of(const data_type& type) {
        if (type.base == base_type::structure) return struct_at(type.structure);
        if (type.base == base_type::address && type.structure != no_slot) pending_.push_back(type.structure);
        const unsigned bits = type.base == base_type::address ? 64 : type.bits < 8 ? 32 : type.bits;
        std::string name = (type.base == base_type::sint ? "std::int" : "std::uint") + std::to_string(bits) + "_t";
        if (type.base == base_type::real && bits >= 32) name = bits == 32 ? "float" : "double";
        return {name, "", bits / 8, bits / 8};
    }

    /// Outermost first: its arrays, a matrix's vectors, and a vector's lanes.
    static std::vector<dimension> dimensions_of(const struct_member& member, size lane_bytes) {
        const data_type& type = member.type;
        std::vector<dimension> all;
        for (const array_dimension& each : type.dimensions) all.push_back({each.size, each.stride});
        const bool has_rows_first = type.columns > 1 && member.row_major;
        if (type.columns > 1) all.push_back({has_rows_first ? type.rows : type.columns, member.matrix_stride});
        if (type.rows > 1) all.push_back({has_rows_first ? type.columns : type.rows, lane_bytes});
        return all;
    }

    cpp_type padded_to(cpp_type type, size stride) {
        if (type.bytes == stride) return type;
        if (type.bytes == 0 || type.bytes > stride || stride % type.alignment != 0) return bytes_of(stride);
        uses_padded_ = true;
        return {"padded<" + type.base + type.suffix + ", " + std::to_string(stride) + '>', "", stride, type.alignment};
    }

    cpp_type array_of(cpp_type type, std::span<const dimension> dimensions) {
        for (auto each = dimensions.rbegin(); each != dimensions.rend(); ++each) {
            type = padded_to(std::move(type), each->stride);
            type.suffix.insert(0, '[' + std::to_string(each->count) + ']');
            type.bytes *= each->count;
        }
        return type;
    }

    static void put(draft& to, const std::string& wanted_name, const cpp_type& type, size offset) {
        if (offset > to.end)
            to.members += "    std::uint8_t " + to.names.add("padding_" + std::to_string(to.end)) +
                          bytes_of(offset - to.end).suffix + ";\n";
        const std::string name = to.names.add(wanted_name);
        to.members += "    " + type.base + ' ' + name + type.suffix + ";\n";
        to.checks += "static_assert(offsetof(@, " + name + ") == " + std::to_string(offset) + ");\n";
        to.end = offset + type.bytes;
        to.alignment = std::max(to.alignment, type.alignment);
    }

    /// HLSL puts a member into the gap after an array's last element. That element then becomes a member of its own.
    void place(draft& to, std::string name, const cpp_type& element, std::vector<dimension> dimensions, size offset,
               size limit) {
        cpp_type whole = array_of(element, dimensions);
        while (offset + whole.bytes > limit && !dimensions.empty() &&
               offset + (dimensions[0].count - 1) * dimensions[0].stride < limit) {
            if (--dimensions[0].count != 0) {
                put(to, name, array_of(element, dimensions), offset);
                offset = to.end;
                name += "_last";
            }
            dimensions.erase(dimensions.begin());
            whole = array_of(element, dimensions);
        }
        if (offset + whole.bytes > limit || offset % whole.alignment != 0)
            whole = bytes_of(std::min(whole.bytes, limit - offset));
        if (whole.bytes != 0) put(to, name, whole, offset);
    }

    void add_member(draft& to, const struct_member& member, size limit) {
        const std::string name = cpp_identifier(member.name, "member");
        const cpp_type element = element_of(member.type);
        std::vector<dimension> dimensions = dimensions_of(member, element.bytes);
        if (dimensions.empty() || dimensions[0].count != 0) {
            if (!member.type.dimensions.empty() && member.type.dimensions[0].is_specializable)
                to.members += "    // This length is a specialisation constant's default.\n";
            return place(to, name, element, std::move(dimensions), member.offset, limit);
        }
        const cpp_type each = padded_to(array_of(element, std::span(dimensions).subspan(1)), dimensions[0].stride);
        const std::string type_name = to.names.add(name + "_element");
        to.members += "    // An array whose length is chosen at run time.\n    using " + type_name + " = " +
                      each.base + each.suffix + ";\n";
        to.members += "    static constexpr std::size_t " + to.names.add(name + "_offset") + " = " +
                      std::to_string(member.offset) + ";\n";
        to.checks += "static_assert(sizeof(@::" + type_name + ") == " + std::to_string(dimensions[0].stride) + ");\n";
    }

    /// Recurses as deep as structs nest, which the reader limits.
    cpp_type struct_at(std::uint32_t number) {
        if (known_[number]) return *known_[number];
        const struct_type& type = current_->module.structs[number];
        std::vector<const struct_member*> members;
        for (const struct_member& each : type.members)
            if (each.offset != no_slot) members.push_back(&each);
        std::stable_sort(members.begin(), members.end(),
                         [](const auto* a, const auto* b) { return a->offset < b->offset; });

        const std::string name = cpp_identifier(type.name, "unnamed");
        draft made;
        for (std::size_t at = 0; at < members.size(); ++at)
            add_member(made, *members[at], at + 1 < members.size() ? members[at + 1]->offset : ~size{0});
        const size bytes = (made.end + made.alignment - 1) / made.alignment * made.alignment;
        if (bytes != 0) made.checks += "static_assert(sizeof(@) == " + std::to_string(bytes) + ");\n";
        // With the keyword, a member may have the name of its type.
        known_[number] = cpp_type{"struct " + define(name, made), "", bytes, made.alignment};
        return *known_[number];
    }

    std::string define(const std::string& wanted_name, const draft& made) {
        std::map<std::string, std::string>& layouts = layouts_[wanted_name];
        std::string& name = layouts[made.members];
        if (!name.empty()) return name;
        const bool is_ambiguous = ambiguous_.contains(wanted_name);
        name = names_.add(is_ambiguous ? wanted_name + '_' + std::to_string(layouts.size()) : wanted_name);
        if (is_ambiguous && !current_->label.empty()) text_ += "/// As in " + cpp_string(current_->label) + ".\n";
        text_ += "struct " + name + " {\n" + made.members + "};\n";
        for (const char each : made.checks) text_ += each == '@' ? std::string_view(name) : std::string_view(&each, 1);
        text_ += '\n';
        return name;
    }

    cpp_scope names_;
    std::set<std::string> ambiguous_;
    /// For each name in the shaders, the C++ name of each distinct list of members.
    std::map<std::string, std::map<std::string, std::string>> layouts_;
    std::string text_;
    bool uses_padded_ = false;

    const labelled_module* current_ = nullptr;
    std::vector<std::optional<cpp_type>> known_;
    std::vector<std::uint32_t> pending_;
};

} // namespace shaderkit::cooking
