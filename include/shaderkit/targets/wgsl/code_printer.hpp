#pragma once

#include <shaderkit/targets/wgsl/barriers.hpp>
#include <shaderkit/targets/wgsl/image_calls.hpp>
#include <shaderkit/targets/wgsl/ports.hpp>

namespace shaderkit::wgsl_text {

/// Completes the shared printer: sends each instruction to its row in the table, or to the part that knows it.
class code_printer final : public printer {
public:
    explicit code_printer(shader& printed) : printer(printed), images(*this), ports(*this) {}

    image_printer images;
    port_printer ports;

    void put_global(value global, scalar_kind kind, level needed) override {
        const inst& each = ir.global(global);
        switch (each.code) {
        case op::constant: return put_scalar({kind, ir.info(each.type).width, 1}, ir.constant_bits(global), needed);
        case op::constant_composite:
            if (ir.info(each.type).is_aggregate() && !s.state(global).is_late) return put_name(global, "sk_constant_");
            [[fallthrough]];
        case op::constant_null:
        case op::undef: return put_constant(global, kind, needed);
        case op::variable:
        case op::function: out << named(global).name; return;
        case op::opaque_global: return put_opaque_constant(global, kind, needed);
        case op::spec_constant_composite: return put_construct(view(global));
        case op::spec_constant:
        case op::spec_constant_op: return put_name(global, "sk_override_");
        default: s.lacks(ir.info(each.code).name, " as an operand");
        }
    }

    void put_operation(const inst_view& operation, level needed) override {
        const operation_row& row = operations[operation.code];
        ++depth_;
        if (row.form.pattern.empty()) {
            put_structural(operation, needed);
        } else {
            // In `f(a < b, c > d)` the parser would see a template.
            const bool is_less = operation.code == op::flt || operation.code == op::slt || operation.code == op::ult;
            if (is_less && depth_ > 1) needed = level::unary;
            if (!row.helper.empty() || !ir.info(operation.code).is_alu() || operation.code == op::nclamp)
                prepare(operation);
            const bool is_scalar = !row.scalar.pattern.empty() && shape_of(operation.arg(0)).lanes == 1;
            put_spelled(is_scalar ? row.scalar : row.form, operation, needed);
        }
        --depth_;
    }

    void put_escape(char letter, const inst_view& operation, u32 operand) override {
        constexpr std::string_view scans[] = {"", "Inclusive", "Exclusive"}, directions[] = {"X", "Y", "Diagonal"};
        if (letter == 't') return put_type(ir.part_type(operation.type, operand));
        const value given = operation.arg(operand);
        if (letter == 'p') return put_place(given);
        if (letter == 'g') return void(out << scans[given.index()]);
        if (!ir.is_scalar_constant(given) || ir.constant_bits(given) >= std::size(directions))
            s.lacks("quad swaps whose direction is not a constant");
        out << directions[ir.constant_bits(given)];
    }

    scalar_kind fixed_kind(value) override { return scalar_kind::none; }
    void put_file_name(value) override {}
    void put_hint(op, u32) override {}
    void put_epilogue(const function&) override {}

    text::demands demands_of(const inst_view& operation) override {
        using enum text::demands;
        if (operation.code == op::switch_)
            check_case_count(ir, body(), structure(body()).opener_of(operation.arg(0).index()));
        if (ir.info(operation.code).is(trait::control)) return none;
        // Most types are never printed, since `let` infers them.
        const type_info& type = ir.info(operation.type);
        if (type.width > 1 && type.width != 32) require_number(type.scalar, type.width);
        if (type.kind == type_kind::foreign) refuse_type(operation.type);
        switch (operation.code) {
        case op::variable:
        case op::access_chain:
        case op::call: return none;
        case op::load:
        case op::store:
            if (ir.info(shape_of(operation.arg(0)).element).is(type_flags::unsized)) refuse_override_length();
            return none;
        case op::atomic_compare_exchange: return named_result;
        case op::shuffle:
            if (runs_of(operation) > 2)
                return named_operands | (is_constant_expression(operation) ? named_result : none);
            break;
        default:
            if (text::is_image_access(operation.code)) return images.demands_of(operation);
        }
        return operations[operation.code].form.asks | (is_constant_expression(operation) ? named_result : none);
    }

    void put_signature(const function& printed) override {
        if (printed.self == s.entry) return ports.put_entry_signature();
        out << "fn " << named(printed.self).name << '(';
        text::separator comma;
        for (u32 at = 0; body()[at].code == op::param; ++at) {
            constexpr u32 most_parameters = 255;
            if (at == most_parameters) exceed(ir, most_parameters, " parameters");
            const type_info& type = ir.info(body()[at].type);
            out << comma() << local_name(at) << ": ";
            if (type.kind == type_kind::pointer && type.storage() == spv::storage_class::function)
                out << "ptr<function, ", put_type(type.element), out << '>';
            else
                put_type(body()[at].type);
        }
        out << ')';
        const type_id returned = ir.global(printed.self).type;
        if (ir.info(returned).kind != type_kind::void_) out << " -> ", put_type(returned);
    }

    void put_prologue(const function& printed) override {
        is_in_entry_ = printed.self == s.entry;
        if (!is_in_entry_) return;
        ports.put_prologue();
        if (s.has_kills) kills_return_ = needs_return_after_kill();
    }

    std::string_view implied_result(const function& printed) override {
        return printed.self == s.entry ? ports.result() : std::string_view();
    }

private:
    /// As a `let`, it is no longer one, and so nothing that is computed from it can fail to compile.
    bool is_constant_expression(const inst_view& operation) const {
        return operation.code < op::atomic_load && !ir.info(operation.type).is(type_flags::has_handle) &&
               operation.code != op::array_length &&
               std::none_of(operation.args.begin(), operation.args.end(), [](value v) { return v.is_local(); });
    }

    /// Adds the helpers that an operation's row calls.
    void prepare(const inst_view& operation) {
        const auto add_for = [&](op code, type_id result) {
            add_helper(operations[code].helper, {code, result, operation.args, {}});
        };
        const op code = operation.code;
        if (code >= op::nmin && code <= op::nclamp)
            add_for(op::is_nan, ir.vector_type(ir.bool_type(), ir.info(operation.type).lanes));
        if (code == op::nclamp) add_for(op::nmin, operation.type), add_for(op::nmax, operation.type);
        if (code == op::u_mul_extended || code == op::s_mul_extended) add_helper(mul_high_helper, operation);
        if (!operations[code].helper.empty()) add_for(code, operation.type);
        uses_packed_dots |= code == op::s_dot || code == op::u_dot;
        if (code < op::ddx || code > op::fwidth_coarse) return;
        if (s.stage != spv::execution_model::fragment) s.lacks("derivatives outside fragment shaders");
        if (ir.info(operation.type).width != 32) s.lacks("derivatives of 16-bit floats");
    }

    void put_structural(const inst_view& operation, level needed) {
        switch (operation.code) {
        case op::load: return put_place(operation.arg(0));
        case op::access_chain: return put_place(operation.arg(0)); // What a store assigns to.
        case op::extract: return put_extract(operation);
        case op::shuffle: return put_shuffle(operation);
        case op::construct: return put_construct(operation);
        case op::bitcast: return put_bitcast(operation, needed);
        case op::copy: return put(operation.arg(0), needed);
        case op::extract_dynamic:
            return put(operation.arg(0), level::postfix), put_index(type_of(operation.arg(0)), operation.arg(1));
        case op::call: return put_call(operation);
        case op::array_length: return put_length(operation, needed);
        case op::control_barrier: return put_barrier(operation.arg(0).index());
        case op::kill:
        case op::terminate_invocation: return put_kill();
        case op::opaque: // Only predication's vote is left.
            add_helper([&] { out << vote_helper; });
            return put_spelled("sk_any_in_workgroup($1)", operation, needed);
        case op::is_helper_invocation: s.lacks("a test for helper invocations");
        case op::interpolate_at_centroid:
        case op::interpolate_at_sample:
        case op::interpolate_at_offset: s.lacks("interpolation at a chosen place");
        default: break;
        }
        if (text::is_image_access(operation.code)) return images.put_access(operation, needed);
        if (is_image_query(operation.code)) return images.put_query(operation, needed);
        for (const value arg : operation.args)
            if (!arg.is_immediate() && shape_of(arg).lanes) require_number(shape_of(arg).scalar, shape_of(arg).width);
        s.lacks("the operation ", ir.info(operation.code).name);
    }

    /// What a pointer leads to.
    void put_place(value pointer) {
        const address place = address_of(body(), pointer);
        const inst& root = def(place.root);
        if (root.code != op::variable && root.code != op::param) s.lacks("variable pointers");
        enclose(root.code == op::param, [&] { out << (root.code == op::param ? "*" : ""), put(place.root); });
        type_id type = ir.info(root.type).element;
        for (const value index : place.path) {
            if (ir.info(type).kind == type_kind::structure)
                type = put_part(type, static_cast<u32>(ir.constant_bits(index)));
            else
                put_index(type, index), type = ir.info(type).element;
        }
    }

    void put_call(const inst_view& call) {
        text::separator comma;
        put(call.arg(0)), out << '(';
        for (const value arg : call.args.subspan(1)) {
            out << comma();
            if (shape_of(arg).kind != type_kind::pointer || def(arg).code == op::param) {
                put(arg);
            } else {
                passes_parts |= def(arg).code == op::access_chain;
                out << '&', put_place(arg);
            }
        }
        out << ')';
    }

    void put_length(const inst_view& query, level needed) {
        put_converted(query.type, scalar_kind::uint, needed, [&](level) {
            out << "arrayLength(&", put_place(query.arg(0));
            put_part(shape_of(query.arg(0)).element, query.arg(1).index()), out << ')';
        });
    }

    void put_construct(const inst_view& construct) {
        put_type(construct.type);
        enclose(true, [&] { put_list(text::is_splat(ir, construct) ? construct.args.first(1) : construct.args); });
    }

    void put_bitcast(const inst_view& cast, level needed) {
        const type_info &from = shape_of(cast.arg(0)), &to = ir.info(cast.type);
        if (!from.lanes || !to.lanes) s.lacks("buffer device addresses");
        if (from.scalar == to.scalar ? from.width == to.width : is_integer(from.scalar) && is_integer(to.scalar))
            return put_as(cast.arg(0), to.scalar, needed);
        put_spelled("bitcast<$T>($0)", cast, needed);
    }

    void put_barrier(u32 kinds) {
        bool is_first = true;
        for (const auto& [kind, call] :
             {std::pair(storage_barrier, "storageBarrier()"), std::pair(texture_barrier, "textureBarrier()"),
              std::pair(workgroup_barrier, "workgroupBarrier()")}) {
            if (!(kinds & kind)) continue;
            if (!std::exchange(is_first, false)) out << ";\n", begin_line();
            out << std::string_view(call);
        }
    }

    /// WGSL's `discard` only demotes. Running on can do no harm unless it enters a loop that never ends or joins a
    /// subgroup operation, and it keeps the neighbours' derivatives as they are on most devices.
    bool needs_return_after_kill() const {
        const auto kills = [](const inst& each) {
            return each.code == op::kill || each.code == op::terminate_invocation;
        };
        return std::any_of(
            std::find_if(body().insts.begin(), body().insts.end(), kills), body().insts.end(), [](const inst& each) {
                return each.code == op::repeat || each.code == op::call || is_subgroup_operation(each.code);
            });
    }

    void put_kill() {
        if (!is_in_entry_) s.lacks("ending an invocation in a function that is too large to inline");
        out << "discard";
        if (!kills_return_) return;
        out << ";\n";
        begin_line() << "return" << (ports.result().empty() ? "" : " ") << ports.result();
    }

    void put_opaque_constant(value global, scalar_kind kind, level needed) {
        const inst_view given = view(global);
        const u32 opcode = given.arg(0).index();
        if (opcode == spv::op_poison_khr) return put_arbitrary(given.type);
        if (opcode != spv::op_constant_composite_replicate_ext &&
            opcode != spv::op_spec_constant_composite_replicate_ext)
            s.lacks(text::spirv_opcode_name(opcode), " of this type");
        put_constant(global, kind, needed);
    }

    u32 depth_ = 0; ///< Of the operation being printed, within its statement.
    bool is_in_entry_ = false, kills_return_ = false;
};

} // namespace shaderkit::wgsl_text
