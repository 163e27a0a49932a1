#pragma once

#include <shaderkit/analysis/variable_uses.hpp>
#include <shaderkit/lower/pointer_path.hpp>

namespace shaderkit::detail {

constexpr bool emits_vertex(op code) { return code == op::emit_vertex || code == op::emit_stream_vertex; }
constexpr bool interpolates(op code) {
    return code >= op::interpolate_at_centroid && code <= op::interpolate_at_offset;
}

/// Finds the inputs and outputs that an entry point does not use as lower-io-to-temporaries leaves them: with constant
/// indices, inputs read once before any control flow, and outputs written once just before every way out.
class io_discipline {
public:
    /// Sets `unruly` for those, by global.
    io_discipline(const ir_module& ir, const variable_uses& uses, bool is_geometry, std::span<u8> unruly)
        : ir_(ir), is_geometry_(is_geometry), unruly_(unruly), touched_(ir.home().scratch()),
          pending_(ir.home().scratch()), flushes_of_(ir.home().scratch(), ir.globals.size(), 0) {
        for (const u32 index : uses.functions) scan(ir.functions[index].body, index == uses.functions[0]);
        for (const variable_traffic& use : uses.variables) {
            const u32 flushes = flushes_of_[use.variable.index()];
            if (flushes && flushes != flushes_) unruly_[use.variable.index()] = 1;
        }
    }

private:
    void scan(const inst_list& body, bool is_entry) {
        bool at_start = is_entry;
        for (const inst& each : body.insts) {
            if (each.code == op::block) continue; // It leads straight on.
            if (ir_.info(each.code).is(trait::control) || each.code == op::call || emits_vertex(each.code)) {
                end_run(is_geometry_ ? emits_vertex(each.code) : is_entry && each.code == op::return_);
                at_start = false;
            } else if (each.code == op::load || each.code == op::store || interpolates(each.code)) {
                access(body, each.code, body.arg(each, 0), at_start);
            } else if (each.code == op::copy_memory) {
                access(body, op::store, body.arg(each, 0), at_start);
                access(body, op::load, body.arg(each, 1), at_start);
            }
        }
    }

    void access(const inst_list& body, op code, value pointer, bool at_start) {
        const spv::storage_class storage = ir_.info(ir_.def(body, pointer).type).storage();
        const bool is_input = storage == spv::storage_class::input;
        if (!is_input && storage != spv::storage_class::output) return;
        const pointer_path path(ir_, body, pointer);
        if (!path.root().is_global()) return;
        u8& unruly = unruly_[path.root().index()];
        if (path.next_indirect(ir_) < path.size()) unruly = 1;
        if (unruly || interpolates(code)) return;
        if (is_input ? !at_start : code == op::load) unruly = 1;
        if (!is_first_touch(path)) unruly = 1;
        if (!is_input && is_new(hash_step(key_of(path.root()), ~u64{0}))) pending_.push_back(path.root());
    }

    /// A collision of keys could only cause needless lowering.
    u64 key_of(value root) const { return hash_step(hash_step(0, run_), root.bits()); }

    bool is_new(u64 key, bool whole = false) {
        if (touched_.find(key)) return false;
        touched_.insert(key, whole);
        return true;
    }

    /// Whether nothing in this run of straight code overlapped it.
    bool is_first_touch(const pointer_path& path) {
        u64 key = key_of(path.root());
        for (u32 level = 0; level < path.size(); ++level) {
            if (!is_new(key) && *touched_.find(key)) return false;
            key = hash_step(key, ir_.constant_bits(path[level]) + 1);
        }
        return is_new(key, true);
    }

    void end_run(bool flushes) {
        ++run_;
        flushes_ += flushes;
        for (const value output : pending_) {
            if (!flushes) unruly_[output.index()] = 1;
            ++flushes_of_[output.index()];
        }
        pending_.clear();
    }

    const ir_module& ir_;
    bool is_geometry_;
    std::span<u8> unruly_;
    sparse_map<bool> touched_; ///< Each place accessed (true), and the composites around it.
    arena_vector<value> pending_;
    arena_vector<u32> flushes_of_;
    u32 run_ = 1, flushes_ = 0;
};

} // namespace shaderkit::detail
