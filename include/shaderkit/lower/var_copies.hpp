#pragma once

#include <shaderkit/lower/split_access.hpp>
#include <shaderkit/opt/op_set.hpp>

namespace shaderkit {

/// Turns `copy_memory`, and loads and stores of structs, arrays and matrices, into loads and stores of scalars and
/// vectors. Beyond `most_parts`, or where a specialisation constant gives a length, a copy becomes a loop, and a load
/// or store stays.
struct lower_var_copies {
    static constexpr std::string_view name = "lower-var-copies";
    static constexpr op_set matches{op::copy_memory, op::load, op::store};
    static constexpr u32 most_parts = 256;

    static bool applies(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        const type_info& type = ir.info(ir.info(ir.def(body, inst.arg(0)).type).element);
        if (inst.code != op::copy_memory && !(has_parts(type) && fits_a_value(type))) return false;
        return type.kind != type_kind::none && !type.is(type_flags::has_handle) &&
               !inst.flagged(inst_flags::decorated) && part_access(inst, 1).is_understood();
    }

    static value rewrite(builder& b, const inst_view& inst) {
        const part_access first(inst);
        if (inst.code == op::load) return load_parts(b, inst.arg(0), inst.type, first);
        if (inst.code == op::store)
            store_parts(b, inst.arg(0), inst.arg(1), first);
        else
            copier{b, first, part_access(inst, 1)}.copy(inst.arg(0), inst.arg(1));
        return inst.arg(0);
    }

private:
    static bool is_short(const type_info& type) { return !type.is(type_flags::unsized) && type.leaves <= most_parts; }
    static bool fits_a_value(const type_info& type) { return is_short(type) && !type.is(type_flags::storage_only); }

    struct copier {
        builder& b;
        part_access writing, reading;

        void copy(value to, value from) {
            const type_id type = b.shape_of(to).element;
            const type_info shape = b.ir.info(type);
            if (!has_parts(shape) || fits_a_value(shape))
                return store_parts(b, to, load_parts(b, from, type, reading), writing);
            if (shape.kind == type_kind::array && !is_short(shape))
                return loop(to, from, b.ir.globals.arg(type.index(), 1));
            for (u32 i = 0; i < shape.count; ++i) copy_part(to, from, b.ir.uint_constant(i));
        }

        void copy_part(value to, value from, value index) {
            const value source = part_pointer(b, from, index);
            copy(part_pointer(b, to, index), source);
        }

        void loop(value to, value from, value length) {
            const type_id type = b.type_of(length);
            const slot counter = b.declare(type, {}, b.splat(type, 0));
            const region_ref each = b.begin_loop({&counter, 1});
            const value index = b.get(counter);
            b.begin_if(b.uge(index, length));
            b.exit(each);
            b.end();
            copy_part(to, from, index);
            b.set(counter, b.iadd(index, b.splat(type, 1)));
            b.end();
        }
    };
};

} // namespace shaderkit
