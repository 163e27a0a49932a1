#pragma once

#include <shaderkit/targets/text/text_target.hpp>

#include <shaderkit/targets/glsl/code_printer.hpp>

namespace shaderkit::glsl_text {

using text::slot_view;

/// Collects the parts of one `layout(...)`.
class layout_list {
public:
    explicit layout_list(text::text_buffer& out) : out_(out) {}

    void add(std::string_view word) { out_ << (std::exchange(is_open_, true) ? ", " : "layout(") << word; }
    /// Nothing for `no_index`.
    void add(std::string_view word, u32 number) {
        if (number != no_index) add(word), out_ << " = " << number;
    }
    void close() {
        if (is_open_) out_ << ") ";
    }

private:
    text::text_buffer& out_;
    bool is_open_ = false;
};

struct qualifier {
    spv::decoration decoration;
    std::string_view word;
    const feature* needs = nullptr;
};

/// What the printers of resources and of stage variables share.
class declaration_printer {
protected:
    using mark = spv::decoration;

    declaration_printer(code_printer& code, arena_vector<slot_view>& slots)
        : p_(code), s_(code.s), ir_(code.ir), out_(code.out), slots_(slots) {}

    bool is_relaxed(value variable) const { return has(ir_.global(variable).flags, inst_flags::relaxed); }

    u64 shared_marks(type_id block) const {
        u64 marks = ir_.info(block).count ? ~u64{0} : 0;
        for (u32 member = 0; member < ir_.info(block).count; ++member) marks &= p_.notes.of_member(block, member).marks;
        return marks;
    }

    void put_instance(value variable) {
        const global_state& state = s_.state(variable);
        out_ << '}';
        if (state.shape == form::block)
            out_ << ' ' << state.name << (state.is_arrayed ? "[]" : ""),
                p_.put_dimensions(s_.per_vertex_type(variable));
        out_ << ";\n";
    }

    code_printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    arena_vector<slot_view>& slots_;
};

} // namespace shaderkit::glsl_text
