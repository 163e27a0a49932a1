#pragma once

#include <shaderkit/targets/text/image_operands.hpp>
#include <shaderkit/targets/wgsl/shader.hpp>

namespace shaderkit::wgsl_text {

/// Gives each element of an array of textures, samplers or buffers a variable. An index that is not a constant becomes
/// a switch around the access.
class descriptor_arrays {
public:
    explicit descriptor_arrays(shader& owner) : s_(owner), ir_(owner.ir), choices_(owner.memory()) {}

    /// Returns whether there were any.
    bool run() {
        const u32 count = s_.variables.size();
        for (u32 at = 0; at < count; ++at) expand(s_.variables[at]);
        if (count != s_.variables.size()) s_.repair(*this);
        return count != s_.variables.size();
    }

    bool matches(const inst_list& body, const inst& each) {
        if (goes_through_pointer(each.code)) {
            const bool is_handle = ir_.info(each.type).kind == type_kind::handle;
            return !is_handle && is_expanded(address_of(body, body.arg(each, 0)).root);
        }
        if (!text::is_image_access(each.code) && !is_image_query(each.code)) return false;
        return any_pointer(body, body.arg(each, 0), [&](const address& place) { return is_expanded(place.root); });
    }

    value rewrite(builder& b, const inst_view& access) {
        value index;
        u32 count = 0;
        any_pointer(b.code, access.arg(0), [&](const address& place) {
            if (!is_expanded(place.root)) return false;
            if (place.path.empty()) s_.lacks("arrays of resources as values");
            if (element_of(place) != no_index) return false;
            index = place.path[0];
            count = ir_.info(s_.pointee(place.root)).count;
            return true;
        });
        if (!index) return emit_with(b, access, 0, resolved(b, access.arg(0)));
        // Neighbours that took other cases would spoil a derivative.
        const bool varies = has(b.def(access.arg(0)).flags, inst_flags::non_uniform);
        return varies && ir_.info(access.code).is(trait::derivative) ? try_all(b, access, index, count)
                                                                     : choose_one(b, access, index, count);
    }

private:
    /// WebGPU promises only 16 textures to a stage.
    static constexpr u32 most_elements = 64;

    struct choice {
        value index;
        u32 element;
    };

    bool is_expanded(value root) { return root.is_global() && s_.state(root).first_element; }

    void expand(value variable) {
        const type_info array = ir_.info(s_.pointee(variable));
        const global_state whole = s_.state(variable);
        if (array.kind != type_kind::array || whole.is_omitted ||
            !(s_.is_block_variable(variable) || array.is(type_flags::has_handle)))
            return;
        s_.state(variable).is_omitted = true;
        if (!array.count || array.count > most_elements || ir_.info(array.element).kind == type_kind::array) {
            if (!whole.is_used) return;
            s_.lacks("arrays of resources, and only those with a constant length of up to ", most_elements,
                     " are taken apart");
        }
        for (u32 element = 0; element < array.count; ++element) {
            const value added = s_.add_variable(s_.storage(variable), array.element, ir_.global(variable).notes);
            if (!element) s_.state(variable).first_element = added;
            global_state& state = s_.state(added) = whole;
            state.element = element;
            if (whole.owner) state.owner = value::global(s_.state(whole.owner).first_element.index() + element);
        }
    }

    /// Whether `test(address)` holds for a pointer, or for one behind a texture or a sampled image.
    template <class Test>
    bool any_pointer(const inst_list& body, value operand, Test&& test) const {
        const inst_view source = ir_.view(body, operand);
        if (source.code == op::sampled_image)
            return test(address_of(body, ir_.view(body, source.arg(0)).arg(0))) ||
                   test(address_of(body, ir_.view(body, source.arg(1)).arg(0)));
        return test(address_of(body, source.code == op::load ? source.arg(0) : operand));
    }

    /// `no_index` if that is still open. Out of range is undefined, so it may as well be the last.
    u32 element_of(const address& place) const {
        const u32 last = ir_.info(s_.pointee(place.root)).count - 1;
        if (ir_.is_scalar_constant(place.path[0]))
            return static_cast<u32>((std::min)(ir_.constant_bits(place.path[0]), u64{last}));
        for (const choice& made : choices_)
            if (made.index == place.path[0]) return (std::min)(made.element, last);
        return no_index;
    }

    value resolved(builder& b, value operand) {
        const inst_view source = b.view(operand);
        if (source.code == op::load) return b.load(resolved(b, source.arg(0)));
        if (source.code == op::sampled_image)
            return b.emit(op::sampled_image, source.type, {resolved(b, source.arg(0)), resolved(b, source.arg(1))});
        const address place = address_of(b.code, operand);
        if (!is_expanded(place.root)) return operand;
        const value element = value::global(s_.state(place.root).first_element.index() + element_of(place));
        if (place.path.size() == 1) return element;
        return text::extend_chain(b, element, place.path.subspan(1), ir_.info(source.type).element);
    }

    value with_choice(builder& b, const inst_view& access, choice made) {
        choices_.push_back(made);
        const value outcome = rewrite(b, access);
        choices_.pop_back();
        return outcome;
    }

    value choose_one(builder& b, const inst_view& access, value index, u32 count) {
        const slot outcome = access.type ? b.declare(access.type, access.extras) : slot();
        b.begin_switch(index);
        for (u32 element = 0; element < count; ++element) {
            const value label = ir_.constant(b.type_of(index), element);
            b.begin_case({&label, element + 1 < count ? 1u : 0u});
            const value done = with_choice(b, access, {index, element});
            if (access.type) b.set(outcome, done);
        }
        b.end();
        return access.type ? b.get(outcome) : index;
    }

    value try_all(builder& b, const inst_view& access, value index, u32 count) {
        value outcome = with_choice(b, access, {index, count - 1});
        for (u32 element = 0; element + 1 < count; ++element) {
            const value done = with_choice(b, access, {index, element});
            outcome = b.select(b.alu(op::ieq, {index, ir_.constant(b.type_of(index), element)}), done, outcome);
        }
        return outcome;
    }

    shader& s_;
    ir_module& ir_;
    arena_vector<choice> choices_;
};

} // namespace shaderkit::wgsl_text
