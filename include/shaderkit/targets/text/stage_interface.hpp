#pragma once

// For languages whose entry point takes and returns flat structs. Blocks, structs, arrays, matrices and packed
// components give way to ports (stage_ports.hpp), and every access goes straight to those: nothing is copied.

#include <shaderkit/lower/returns.hpp>
#include <shaderkit/targets/text/splice.hpp>
#include <shaderkit/targets/text/stage_ports.hpp>

#include <tuple>

namespace shaderkit::text {

/// Turns one access to a stage variable into accesses to ports. An index that is not a constant tries each part.
class port_access {
public:
    /// `operation` is a load, a store or an interpolation.
    port_access(builder& output, const port_plan& plan, const inst_view& operation)
        : b_(output), ir_(output.ir), plan_(plan), operation_(operation) {}

    value run(const port_plan::planned_variable& accessed, operand_list path) {
        const bool is_store = operation_.code == op::store;
        const auto access = [&](value vertex, operand_list rest, value stored) {
            vertex_ = vertex;
            return is_store ? store(accessed.root, rest, stored) : load(accessed.root, rest);
        };
        const value stored = is_store ? operation_.arg(1) : value();
        if (!accessed.is_arrayed) return access({}, path, stored);
        if (!path.empty()) return access(path[0], path.subspan(1), stored);
        if (!is_store)
            return build_parts(b_, operation_.type,
                               [&](u32 vertex, type_id) { return access(ir_.uint_constant(vertex), {}, {}); });
        for_each_part(ir_, b_.type_of(stored), [&](u32 vertex, type_id) {
            vertex_ = ir_.uint_constant(vertex);
            store_whole(plan_.nodes[accessed.root], part_or_zero(b_, stored, vertex));
        });
        return stored;
    }

private:
    using node = port_plan::node;

    /// Out of range is undefined, so it may as well be the last.
    u32 known_part(const node& whole, value index) const {
        return static_cast<u32>((std::min)(ir_.constant_bits(index), u64{whole.part_count - 1}));
    }
    value is_part(value index, u32 part) {
        return b_.emit(op::ieq, ir_.bool_type(), {index, ir_.constant(b_.type_of(index), part)});
    }

    type_id type_at(type_id type, operand_list path) const {
        for (std::size_t depth = 0; depth < path.size(); ++depth) type = ir_.info(type).element;
        return type;
    }

    value pointer_to(const stage_port& port, operand_list path) {
        arena_vector<value> indices(ir_.home().scratch());
        if (vertex_) indices.push_back(vertex_);
        indices.append(path);
        return indices.empty() ? port.variable : extend_chain(b_, port.variable, indices, type_at(port.type, path));
    }

    /// How many of the port's lanes a leaf takes.
    u32 lanes_in(const stage_port& port, const node& leaf) const {
        return u32{ir_.info(leaf.type).lanes} * ir_.info(leaf.type).width / ir_.info(port.type).width;
    }

    value choose(value condition, value yes, value no) {
        if (b_.shape_of(yes).lanes) return b_.select(condition, yes, no);
        return build_parts(b_, b_.type_of(yes), [&](u32 part, type_id) {
            const value first = part_of(b_, yes, part);
            return choose(condition, first, part_of(b_, no, part));
        });
    }

    value load(u32 at, operand_list path) {
        const node& from = plan_.nodes[at];
        if (from.port != no_index) return load_leaf(from, path);
        if (!from.part_count) return ir_.null(from.type);
        if (path.empty())
            return build_parts(b_, from.type, [&](u32 part, type_id) { return load(from.first_part + part, {}); });
        if (ir_.is_scalar_constant(path[0])) return load(from.first_part + known_part(from, path[0]), path.subspan(1));
        value chosen = load(from.first_part, path.subspan(1));
        for (u32 part = 1; part < from.part_count; ++part) {
            const value other = load(from.first_part + part, path.subspan(1));
            chosen = choose(is_part(path[0], part), other, chosen);
        }
        return chosen;
    }

    value load_leaf(const node& leaf, operand_list path) {
        const stage_port& port = plan_.ports[leaf.port];
        if (operation_.code == op::load && port.type == leaf.type) return b_.load(pointer_to(port, path));
        const value args[] = {pointer_to(port, {}), operation_.args.back()};
        const u32 count = operation_.code == op::load ? 1 : operation_.count(), lanes = lanes_in(port, leaf);
        value loaded = b_.emit(operation_.code, port.type, operand_list(args, count));
        if (lanes == 1) {
            loaded = lane_of(b_, loaded, leaf.first_lane);
        } else if (lanes != ir_.info(port.type).lanes) {
            const value picked[] = {loaded, loaded, value::immediate(leaf.first_lane),
                                    value::immediate(leaf.first_lane + 1), value::immediate(leaf.first_lane + 2)};
            loaded =
                b_.emit(op::shuffle, ir_.vector_type(ir_.lane_type(port.type), lanes), operand_list(picked, 2 + lanes));
        }
        loaded = b_.bitcast(leaf.type, loaded);
        return path.empty() ? loaded : b_.emit(op::extract_dynamic, ir_.lane_type(leaf.type), {loaded, path[0]});
    }

    void store_whole(const node& to, value stored) {
        if (to.port != no_index) return store_leaf(to, {}, stored);
        for (u32 part = 0; part < to.part_count; ++part)
            store_whole(plan_.nodes[to.first_part + part], part_or_zero(b_, stored, part));
    }

    value store(u32 at, operand_list path, value stored) {
        const node& to = plan_.nodes[at];
        if (to.port != no_index) return store_leaf(to, path, stored), stored;
        if (path.empty()) return store_whole(to, stored), stored;
        const value index = path[0];
        if (to.part_count && ir_.is_scalar_constant(index))
            return store(to.first_part + known_part(to, index), path.subspan(1), stored);
        for (u32 part = 0; part < to.part_count; ++part) {
            b_.begin_if(is_part(index, part));
            store(to.first_part + part, path.subspan(1), stored);
            b_.end();
        }
        return stored;
    }

    void store_leaf(const node& leaf, operand_list path, value stored) {
        const stage_port& port = plan_.ports[leaf.port];
        if (port.type == leaf.type) return void(b_.store(pointer_to(port, path), stored));
        const type_id lane = ir_.lane_type(port.type);
        const u32 lanes = path.empty() ? lanes_in(port, leaf) : 1;
        stored = b_.bitcast(ir_.vector_type(lane, lanes), stored);
        if (lanes == ir_.info(port.type).lanes) return void(b_.store(pointer_to(port, {}), stored));
        if (path.empty() && !port.vertices) return store_among_lanes(port, leaf.first_lane, stored);
        for (u32 each = 0; each < lanes; ++each) {
            const value index = lane_index(path.empty() ? ir_.uint_constant(each) : path[0], leaf.first_lane);
            const value pointer = pointer_to(port, {&index, 1});
            b_.store(pointer, lane_of(b_, stored, each));
        }
    }

    value lane_index(value within_leaf, u32 first_lane) {
        const type_id type = b_.type_of(within_leaf);
        if (ir_.is_scalar_constant(within_leaf)) return ir_.constant(type, ir_.constant_bits(within_leaf) + first_lane);
        return first_lane ? b_.emit(op::iadd, type, {within_leaf, ir_.constant(type, first_lane)}) : within_leaf;
    }

    /// One store instead of one for each lane. Only for a port that no other invocation writes.
    void store_among_lanes(const stage_port& port, u32 first, value stored) {
        const u32 total = ir_.info(port.type).lanes, lanes = b_.shape_of(stored).lanes;
        if (lanes == 1) {
            const value index = ir_.uint_constant(first);
            return void(b_.store(pointer_to(port, {&index, 1}), stored));
        }
        value args[2 + max_lanes] = {b_.load(port.variable), stored};
        for (u32 lane = 0; lane < total; ++lane)
            args[2 + lane] = value::immediate(lane - first < lanes ? total + lane - first : lane);
        b_.store(port.variable, b_.emit(op::shuffle, port.type, operand_list(args, 2 + total)));
    }

    builder& b_;
    ir_module& ir_;
    const port_plan& plan_;
    const inst_view& operation_;
    value vertex_;
};

/// Replaces the stage variables by ports, and applies the clip-space options. It expects `plain_forms` to have run, and
/// no stage variable to be passed to a function.
class stage_interface {
public:
    stage_interface(entry_shader& shader, const text_options& options, port_rules rules = {})
        : ports(shader.ir.home().module_memory()), s_(shader), ir_(shader.ir), options_(options), plan_(shader, rules),
          replaced_(ir_.home().module_memory(), ir_.globals.size(), no_index), indices_(ir_.home().module_memory()) {
        if (give_variables()) {
            bool needs_branches = false;
            for (const u32 index : s_.functions) needs_branches |= redirect_in_place(ir_.functions[index].body);
            needs_branches ? s_.repair(redirect{*this}) : run_splicing(ir_, s_.functions, redirect{*this});
        }
        store_initialisers();
        if (options.flip_y || options.depth != depth_range::unchanged) convert_position();
        keep_needed_ports();
        const auto is_stage_variable = [&](value variable) { return s_.is_stage_variable(variable); };
        s_.variables.truncate(static_cast<u32>(
            std::remove_if(s_.variables.begin(), s_.variables.end(), is_stage_variable) - s_.variables.begin()));
    }

    /// Inputs, then outputs; each by location, then the built-ins. Of the unused built-ins only Position is here.
    arena_vector<stage_port> ports;

    /// Where a global's port is in `ports`, or `no_index`.
    u32 index_of(value global) const {
        return global.is_global() && global.index() < indices_.size() ? indices_[global.index()] : no_index;
    }

    /// Whether all that is ever stored to a port is 1.0, which some languages imply for the point size.
    bool only_stores_one(const stage_port& port) const {
        for (const u32 index : s_.functions) {
            const inst_list& body = ir_.functions[index].body;
            for (const inst& each : body.insts)
                if (each.code == op::store && address_of(body, body.arg(each, 0)).root == port.variable &&
                    !is_float_constant(ir_, body, body.arg(each, 1), 1))
                    return false;
        }
        return true;
    }

private:
    static bool is_access(op code) {
        return code == op::load || code == op::store ||
               (code >= op::interpolate_at_centroid && code <= op::interpolate_at_offset);
    }

    struct redirect {
        stage_interface& owner;

        bool matches(const inst_list& body, const inst& each) const {
            if (!is_access(each.code)) return false;
            const value root = address_of(body, body.arg(each, 0)).root;
            return root.is_global() && root.index() < owner.replaced_.size() &&
                   owner.replaced_[root.index()] != no_index;
        }
        value rewrite(builder& b, const inst_view& each) const {
            const address place = address_of(b.code, each.arg(0));
            return port_access(b, owner.plan_, each)
                .run(owner.plan_.variables[owner.replaced_[place.root.index()]], place.path);
        }
    };

    /// Spares most functions the sweep: a chain that leads by constants to a part just like its port starts there.
    /// Returns whether an output is indexed at run time.
    bool redirect_in_place(inst_list& body) const {
        bool is_indexed = false;
        for (inst& each : body.insts) {
            if (is_access(each.code)) {
                value& pointer = body.args(each)[0];
                if (const address place = address_of(body, pointer); place.path.empty()) pointer = place.root;
            }
            const value root = each.code == op::access_chain ? body.arg(each, 0) : value();
            if (!root.is_global() || root.index() >= replaced_.size() || replaced_[root.index()] == no_index) continue;
            const operand_list path = body.args(each).subspan(1);
            is_indexed |=
                s_.storage(root) == spv::storage_class::output &&
                std::any_of(path.begin(), path.end(), [&](value index) { return !ir_.is_scalar_constant(index); });
            const port_plan::planned_variable& whole = plan_.variables[replaced_[root.index()]];
            const port_plan::node* part = &plan_.nodes[whole.root];
            u32 taken = 0;
            for (; !whole.is_arrayed && part->port == no_index && taken + 1 < each.count; ++taken) {
                const value index = body.arg(each, taken + 1);
                if (!ir_.is_scalar_constant(index) || ir_.constant_bits(index) >= part->part_count) break;
                part = &plan_.nodes[part->first_part + static_cast<u32>(ir_.constant_bits(index))];
            }
            if (whole.is_arrayed || part->port == no_index || plan_.ports[part->port].type != part->type) continue;
            each.first += taken;
            each.count -= taken;
            body.args(each)[0] = plan_.ports[part->port].variable;
        }
        ++body.revision;
        return is_indexed;
    }

    /// A variable that is just like its port is kept. Returns whether any is not.
    bool give_variables() {
        bool replaces = false;
        for (u32 at = 0; at < plan_.variables.size(); ++at) {
            const port_plan::planned_variable& each = plan_.variables[at];
            const port_plan::node& root = plan_.nodes[each.root];
            const bool stays = root.port != no_index && !each.is_arrayed && plan_.ports[root.port].type == root.type &&
                               !plan_.ports[root.port].variable;
            if (stays)
                plan_.ports[root.port].variable = each.variable;
            else
                replaced_[each.variable.index()] = at, replaces = true;
        }
        for (stage_port& port : plan_.ports) {
            if (port.variable) continue;
            const spv::storage_class storage = port.is_input ? spv::storage_class::input : spv::storage_class::output;
            const type_id held = port.vertices
                                     ? type_id(ir_.intern(op::type_array, {}, {port.type.as_value(), port.vertices}))
                                     : port.type;
            const value args[] = {value::immediate(static_cast<u32>(storage))};
            port.variable = ir_.add_global({op::variable, ir_.pointer_type(storage, held), args, {}});
        }
        return replaces;
    }

    function& entry() { return ir_.functions[ir_.function_index(s_.entry)]; }

    void store_initialisers() {
        const auto is_initialised = [&](const auto& each) { return ir_.global(each.variable).count > 1; };
        if (std::none_of(plan_.variables.begin(), plan_.variables.end(), is_initialised)) return;
        text::rebuild(ir_, entry(), [&](builder& b) {
            for (const port_plan::planned_variable& each : plan_.variables) {
                if (!is_initialised(each)) continue;
                const value args[] = {each.variable, ir_.globals.arg(each.variable.index(), 1)};
                port_access(b, plan_, {op::store, {}, args, {}}).run(each, {});
                ir_.globals[each.variable.index()].count = 1;
            }
            copy_sweep(b).run(entry().body);
        });
    }

    // Clip space

    struct position_repair {
        const text_options& options;
        const stage_port& position;

        value converted(builder& b, value original) const {
            const type_id real = b.ir.lane_type(position.type);
            value lanes[max_lanes];
            for (u32 lane = 0; lane < max_lanes; ++lane) lanes[lane] = part_of(b, original, lane);
            if (options.flip_y) lanes[1] = b.alu(op::fneg, {lanes[1]});
            if (options.depth == depth_range::to_minus_one_to_one)
                lanes[2] = b.alu(op::fsub, {b.alu(op::fadd, {lanes[2], lanes[2]}), lanes[3]});
            if (options.depth == depth_range::to_zero_to_one)
                lanes[2] = b.alu(op::fmul, {b.alu(op::fadd, {lanes[2], lanes[3]}), b.ir.constant(real, 0x3F000000)});
            return b.emit(op::construct, position.type, lanes);
        }
        value convert_in_place(builder& b) const {
            return b.store(position.variable, converted(b, b.load(position.variable)));
        }

        /// A mesh shader cannot read its outputs, so it converts what it stores.
        bool matches(const inst_list& body, const inst& each) const {
            if (!position.vertices) return each.code == op::emit_vertex || each.code == op::emit_stream_vertex;
            return each.code == op::store && address_of(body, body.arg(each, 0)).root == position.variable;
        }
        value rewrite(builder& b, const inst_view& each) const {
            if (each.code != op::store) return convert_in_place(b), value();
            const operand_list path = address_of(b.code, each.arg(0)).path;
            if (path.size() == 1) return b.store(each.arg(0), converted(b, each.arg(1)));
            if (options.depth != depth_range::unchanged || !b.ir.is_scalar_constant(path[1]))
                b.ir.home().fail(error_code::unsupported, "converting a mesh's position that is stored lane by lane");
            return b.ir.constant_bits(path[1]) == 1 ? b.store(each.arg(0), b.alu(op::fneg, {each.arg(1)})) : value();
        }
    };

    struct epilogue_sweep : single_return_sweep<epilogue_sweep> {
        epilogue_sweep(builder& output, const position_repair& last) : single_return_sweep(output), repair(last) {}
        void visit(const inst& each, u32 at) {
            if (!enters_original(each)) bind(at, b.emit(mapped(each)));
        }
        void after_call() {
            if (b.reachable()) repair.convert_in_place(b);
        }
        const position_repair& repair;
    };

    void convert_position() {
        using enum spv::execution_model;
        for (const stage_port& port : plan_.ports) {
            if (port.is_input || !port.is(spv::built_in::position) || s_.stage == tessellation_control) continue;
            if (ir_.info(port.type).lanes != max_lanes || ir_.info(port.type).width != 32)
                ir_.home().fail(error_code::invalid_input, "the position is not four floats");
            const position_repair repair{options_, port};
            if (s_.stage == vertex || s_.stage == tessellation_evaluation)
                text::rebuild(ir_, entry(),
                              [&](builder& b) { epilogue_sweep(b, repair).run_with_single_return(entry()); });
            else
                s_.repair(repair);
        }
    }

    // What is left

    void number_ports(std::span<const stage_port> numbered) {
        indices_.assign(ir_.globals.size(), no_index);
        for (u32 at = 0; at < numbered.size(); ++at) indices_[numbered[at].variable.index()] = at;
    }

    void keep_needed_ports() {
        number_ports(plan_.ports);
        for (const u32 index : s_.functions) {
            const inst_list& body = ir_.functions[index].body;
            for (const inst& each : body.insts)
                if (each.code >= op::access_chain && each.code <= op::interpolate_at_offset && each.count)
                    if (const u32 used = index_of(body.arg(each, 0)); used != no_index)
                        plan_.ports[used].is_used = true;
        }
        for (const stage_port& port : plan_.ports)
            if (port.is_used || (port.built_in == no_index ? !options_.omit_unused : port.is(spv::built_in::position)))
                ports.push_back(port);
        const auto order = [](const stage_port& port) {
            return std::tuple(!port.is_input, port.location, port.built_in, port.index, port.component,
                              port.variable.index());
        };
        std::sort(ports.begin(), ports.end(),
                  [&](const stage_port& a, const stage_port& b) { return order(a) < order(b); });
        number_ports(ports);
    }

    entry_shader& s_;
    ir_module& ir_;
    const text_options& options_;
    port_plan plan_;
    arena_vector<u32> replaced_; ///< By global: its place among the plan's variables.
    arena_vector<u32> indices_;
};

} // namespace shaderkit::text
