#pragma once

// In SPIR-V a patch's invocations run together: they read each other's outputs after a barrier, and any of them may
// write the patch's. HLSL has one function for a control point, which sees no other, and one for the patch.
//
// The barriers cut the code into phases, each a function. The patch's function runs every phase for every invocation in
// turn. A control point's does so up to the last phase that writes control points, which it runs for itself alone; that
// is nearly always the first. The outputs are static arrays, and the compiler drops what each function does not need.

#include <shaderkit/ir/lowered.hpp>
#include <shaderkit/targets/hlsl/shader.hpp>

namespace shaderkit::hlsl_text {

class hull_phases {
public:
    explicit hull_phases(shader& owner)
        : s_(owner), ir_(owner.ir), body_(owner.memory()), starts_(owner.memory(), 1, 0), arrays_(owner.memory()),
          imported_(owner.memory()), word_(owner.ir.scalar_type(scalar_kind::uint)) {}

    void run() {
        s_.invocation = s_.add_private(word_);
        write_memory_once();
        body_ = s_.entry_function().body;
        find_barriers();
        s_.phases.push_back(s_.entry);
        if (starts_.size() == 2) return;
        for (u32 phase = 1; phase + 1 < starts_.size(); ++phase)
            for (u32 at = starts_[phase]; at < starts_[phase + 1]; ++at)
                for (const value arg : body_.args(body_[at]))
                    if (arg.is_local() && arg.index() < starts_[phase]) keep_across(arg);
        for (u32 phase = 0; phase + 1 < starts_.size(); ++phase) make_phase(phase);
    }

    // The repair for `write_memory_once`.
    bool matches(const inst_list&, const inst& each) const { return writes_memory(each); }
    value rewrite(builder& b, const inst_view& each) const {
        b.begin_if(b.load(s_.is_patch_pass));
        b.emit(each);
        b.end();
        return s_.is_patch_pass;
    }

private:
    static bool writes_memory(const inst& each) {
        return each.code == op::store_memory || each.code == op::image_write || each.code == op::atomic_memory ||
               is_atomic(each.code);
    }

    /// Both of HLSL's functions run the code, so only the patch's may write. The other must not depend on that.
    void write_memory_once() {
        const inst_list& body = s_.entry_function().body;
        if (std::none_of(body.insts.begin(), body.insts.end(), writes_memory)) return;
        for (const inst& each : body.insts) {
            const operand_list args = body.args(each);
            const bool reads = each.code == op::load_memory || each.code == op::load_volatile
                                   ? !has(memory_access(body.view(each)).access, access_flags::non_writable)
                                   : each.code == op::image_read;
            if (reads || std::any_of(args.begin(), args.end(),
                                     [&](value arg) { return arg.is_local() && writes_memory(body[arg.index()]); }))
                s_.lacks("hull shaders that both write and read storage");
        }
        s_.is_patch_pass = s_.add_private(ir_.bool_type());
        s_.repair(*this);
    }

    bool writes_point(const inst& each) const {
        if (each.code != op::store) return false;
        const value root = address_of(body_, body_.arg(each, 0)).root;
        return std::any_of(s_.ports.begin(), s_.ports.end(),
                           [&](const stage_port& port) { return port.variable == root && port.vertices; });
    }

    void find_barriers() {
        u32 depth = 0;
        bool may_have_returned = false;
        for (u32 at = 0; at < body_.size(); ++at) {
            const op code = body_[at].code;
            if (opens_region(code)) ++depth;
            if (code == op::end) --depth;
            may_have_returned |= code == op::return_;
            if (writes_point(body_[at])) s_.last_point_phase = starts_.size() - 1;
            if (code != op::control_barrier) continue;
            if (depth || may_have_returned) s_.lacks("barriers in a hull shader's control flow");
            starts_.push_back(at + 1);
        }
        starts_.push_back(body_.size());
    }

    bool is_variable(value of) const { return ir_.def(body_, of).code == op::variable; }
    /// Pointers and handles cannot be stored, so each phase derives them again.
    bool is_derived(value of) const {
        return !is_variable(of) && ir_.info(ir_.def(body_, of).type).is(type_flags::has_handle);
    }
    type_id held_type(value of) const {
        const type_id type = ir_.def(body_, of).type;
        return is_variable(of) ? ir_.info(type).element : type;
    }

    /// Gives a value or a variable an array, with an element for each invocation.
    value keep_across(value kept) {
        if (is_derived(kept)) {
            for (const value arg : body_.args(body_[kept.index()]))
                if (arg.is_local()) keep_across(arg);
            return {};
        }
        if (const value* const known = arrays_.find(kept.bits())) return *known;
        const value length = ir_.uint_constant(s_.output_vertices());
        return arrays_.insert(
            kept.bits(), s_.add_private(type_id(ir_.intern(op::type_array, {}, {held_type(kept).as_value(), length}))));
    }

    value append(inst_list& made, op code, type_id type, std::initializer_list<value> args) const {
        return value::local(made.append({code, type, {args.begin(), args.size()}, {}}));
    }

    value own_element(inst_list& made, value kept) {
        const value array = keep_across(kept), invocation = append(made, op::load, word_, {s_.invocation});
        return append(made, op::access_chain, ir_.pointer_type(spv::storage_class::private_, held_type(kept)),
                      {array, invocation});
    }

    bool is_shared_by_phases(value arg, u32 start) {
        if (arg.is_local()) return arg.index() < start || (is_variable(arg) && arrays_.find(arg.bits()));
        return ir_.is_global(arg, op::variable) && s_.storage(arg) == spv::storage_class::private_ &&
               arg != s_.is_patch_pass;
    }

    /// Makes something from before the phase available at its start.
    value bring_in(inst_list& made, value arg, u32 start) {
        if (!is_shared_by_phases(arg, start)) return arg;
        const u64 key = u64{start} << 32 | arg.bits();
        if (const value* const known = imported_.find(key)) return *known;
        if (!is_derived(arg)) {
            const value element = own_element(made, arg);
            return imported_.insert(key,
                                    is_variable(arg) ? element : append(made, op::load, held_type(arg), {element}));
        }
        inst_view again = body_.view(arg.index());
        arena_vector<value> args(ir_.home().scratch());
        for (const value operand : again.args) args.push_back(bring_in(made, operand, start));
        again.args = args;
        return imported_.insert(key, value::local(made.append(again)));
    }

    void make_phase(u32 phase) {
        const u32 start = starts_[phase], end = starts_[phase + 1];
        inst_list made(s_.memory());
        for (u32 at = start; at < end; ++at) {
            for (const value arg : body_.args(body_[at])) bring_in(made, arg, start);
            if (body_[at].code == op::variable) bring_in(made, value::local(at), start);
        }
        const u32 first = made.size();
        const auto moved = [&](value arg) {
            return is_shared_by_phases(arg, start) || !arg.is_local() ? bring_in(made, arg, start)
                                                                      : value::local(arg.index() - start + first);
        };
        arena_vector<value> args(ir_.home().scratch());
        for (u32 at = start; at < end; ++at) {
            inst_view each = body_.view(at);
            args.clear();
            for (const value arg : each.args) args.push_back(moved(arg));
            if (each.code == op::variable && arrays_.find(value::local(at).bits())) {
                args[0] = moved(value::local(at)); // It keeps its place, so that the positions after it hold.
                each = {each.count() > 1 ? op::store : op::load,
                        each.count() > 1 ? type_id() : held_type(value::local(at)),
                        {},
                        {}};
            }
            each.args = args;
            made.append(each);
        }
        if (end != body_.size()) {
            for (u32 at = start; at < end; ++at)
                if (const value kept = value::local(at); !is_variable(kept) && arrays_.find(kept.bits()))
                    append(made, op::store, {}, {own_element(made, kept), moved(kept)});
            append(made, op::return_, {}, {});
        }
        if (phase) {
            s_.phases.push_back(ir_.add_function(type_id(ir_.globals.arg(s_.entry.index(), 1))));
            s_.functions.push_back(ir_.function_index(s_.phases.back()));
        }
        ir_.functions[ir_.function_index(s_.phases.back())].body = made;
    }

    shader& s_;
    ir_module& ir_;
    inst_list body_;
    arena_vector<u32> starts_; ///< Of each phase, and then the end of the last.
    sparse_map<value> arrays_, imported_;
    type_id word_;
};

} // namespace shaderkit::hlsl_text
