#pragma once

#include <shaderkit/targets/msl/argument_buffers.hpp>
#include <shaderkit/targets/msl/code_printer.hpp>

namespace shaderkit::msl_text {

/// Lists the resources, has them placed, and makes each an entry value.
class resource_printer {
public:
    resource_printer(code_printer& output, const text::stage_interface& io, arena_vector<text::slot_view>& slots)
        : p_(output), s_(output.s), ir_(output.ir), out_(output.out), io_(io), slots_(slots),
          resources_(output.memory()) {}

    static bool is_resource(spv::storage_class storage) {
        return shader::is_block_storage(storage) || storage == spv::storage_class::uniform_constant ||
               storage == spv::storage_class::atomic_counter;
    }

    void plan() {
        for (const value variable : s_.variables)
            if (is_resource(s_.storage(variable))) add(variable);
        add_own_buffers();
        check_argument_buffers();
        for (const metal_argument_buffer& each : s_.options.argument_buffers) gather(each, true);
        arena_vector<resource> unplaced(ir_.home().scratch());
        unplaced.copy_from(resources_);
        find_aliases();
        if (!slot_planner(s_, resources_).run()) {
            resources_.copy_from(unplaced);
            gather_other_sets();
            find_aliases();
            if (slot_planner again(s_, resources_); !again.run()) again.refuse();
        }
        place_sizes();
        for (const resource& each : resources_)
            if (each.layout) declare_own_buffer(each);
        for (u32 at = 0; at < resources_.size(); ++at)
            if (resources_[at].place != home::nowhere && !resources_[at].layout) declare(at);
    }

    void put_argument_buffers() {
        for (const resource& each : resources_) {
            if (!each.layout) continue;
            out_ << "\nstruct " << each.name << "_layout {\n";
            for (const argument_entry& entry : std::span(each.layout, each.layout_size)) put_argument(entry);
            out_ << "};\n";
        }
    }

private:
    using home = resource::home;

    /// The built-ins that Metal lacks, and that the engine provides instead. Their order gives their slots.
    static constexpr std::pair<spv::built_in, std::string_view> supplied[] = {
        {spv::built_in::view_index, "sk_view_index"},
        {spv::built_in::draw_index, "sk_draw_index"},
        {spv::built_in::base_vertex, "sk_base_vertex"},
        {spv::built_in::base_instance, "sk_base_instance"}};
    static constexpr std::string_view sizes_name = "sk_buffer_sizes";

    type_id element_of(value variable) const { return text::without_arrays(ir_, s_.pointee(variable)); }

    // Listing

    void add(value variable) {
        const decorations& own = s_.notes.of(variable);
        const global_state& state = s_.state(variable);
        resource added{.variable = variable,
                       .name = state.name,
                       .is_array = s_.is_descriptor_array(variable),
                       .is_used = state.is_used};
        const bool is_gathered = std::any_of(s_.options.argument_buffers.begin(), s_.options.argument_buffers.end(),
                                             [&](const metal_argument_buffer& each) { return each.set == own.set; });
        if (!added.is_used && !is_gathered && (s_.options.omit_unused || s_.is_one_of_many)) return;
        classify(added);
        if (added.kind != slot_kind::uniform && added.kind != slot_kind::push_constants)
            added.source = {own.set == no_index ? 0 : own.set, own.binding};
        if (added.kind == slot_kind::input_attachment && fetch(added, own.attachment)) return;
        // A specialisation constant may make an array any size, so that is as good as unbounded.
        if (added.is_array) added.count = ir_.info(s_.pointee(variable)).count;
        resources_.push_back(added);
    }

    void classify(resource& added) {
        const type_id type = element_of(added.variable);
        const inst_view declared = ir_.globals.view(type.index());
        if (s_.storage(added.variable) == spv::storage_class::push_constant) {
            added.kind = slot_kind::push_constants;
        } else if (s_.storage(added.variable) == spv::storage_class::atomic_counter) {
            added.kind = slot_kind::atomic_counter;
        } else if (s_.storage(added.variable) != spv::storage_class::uniform_constant) {
            added.kind = s_.is_storage_buffer(added.variable) ? slot_kind::storage_buffer : slot_kind::uniform_buffer;
        } else if (declared.code == op::type_sampler) {
            added.kind = slot_kind::sampler, added.row = metal_resource::sampler;
        } else if (declared.code == op::type_image) {
            const text::image_type image(ir_, type);
            added.kind = image.dim == spv::dim::subpass_data ? slot_kind::input_attachment
                         : image.is_storage                  ? slot_kind::storage_image
                                                             : slot_kind::texture;
            added.row = metal_resource::texture;
        } else if (declared.code == op::type_opaque &&
                   declared.arg(0).index() == spv::op_type_acceleration_structure_khr) {
            added.kind = slot_kind::acceleration_structure;
        } else if (ir_.info(type).is(type_flags::has_handle)) {
            if (declared.code == op::type_struct) p_.refuse("MSL output lacks textures and samplers in structs");
            p_.put_type(type); // Refuses it by name.
        } else {
            if (ir_.global(added.variable).count > 1) p_.refuse("Metal lacks initial values of uniforms");
            added.kind = slot_kind::uniform;
        }
    }

    bool fetch(const resource& attachment, u32 index) {
        for (const framebuffer_fetch& each : s_.options.fetches) {
            if (each.input_attachment != index) continue;
            if (attachment.is_array || text::image_type(ir_, s_.pointee(attachment.variable)).is_multisampled)
                p_.refuse("Metal lacks framebuffer fetch from arrays of attachments and from other samples");
            if (each.location >= 8)
                ir_.home().fail(error_code::invalid_option, "Metal has no colour attachment ", each.location,
                                " to fetch from");
            p_.require(features::framebuffer_fetch);
            const type_id texel = ir_.vector_type(text::image_type(ir_, s_.pointee(attachment.variable)).texel, 4);
            const std::string_view parameter = p_.aside([&] { p_.put_named(texel, attachment.name, false); });
            const u32 holder = p_.add_entry_value(
                {attachment.name, parameter, p_.names.keep(parameter, " [[color(", each.location, ")]]")});
            s_.state(attachment.variable).holder = holder;
            s_.state(attachment.variable).is_fetched = true;
            list(attachment).location = each.location;
            return true;
        }
        return false;
    }

    void add_own_buffers() {
        const auto uses = [&](spv::built_in which) {
            return std::any_of(io_.ports.begin(), io_.ports.end(),
                               [&](const text::stage_port& port) { return port.is_input && port.is(which); });
        };
        u32 wanted = s_.options.sizes_buffer;
        if (std::any_of(resources_.begin(), resources_.end(),
                        [&](const resource& each) { return each.variable && s_.state(each.variable).needs_size; }))
            resources_.push_back({.variable = {}, .name = sizes_name, .wanted = wanted});
        for (const auto& [which, name] : supplied) {
            --wanted;
            const bool is_base = which == spv::built_in::base_vertex || which == spv::built_in::base_instance;
            const bool is_used =
                uses(which) || (which == spv::built_in::base_instance && uses(spv::built_in::instance_id));
            if (is_used && (!is_base || s_.options.bases == draw_bases::uniforms))
                resources_.push_back({.variable = {}, .kind = slot_kind::uniform, .name = name, .wanted = wanted});
        }
    }

    void check_argument_buffers() const {
        const std::span<const metal_argument_buffer> buffers = s_.options.argument_buffers;
        const auto count_for = [&](u32 set) {
            return std::count_if(buffers.begin(), buffers.end(),
                                 [&](const metal_argument_buffer& each) { return each.set == set; });
        };
        for (const metal_argument& each : s_.options.arguments)
            if (!count_for(each.source.set))
                ir_.home().fail(error_code::invalid_option, "set ", each.source.set,
                                " has a layout but no argument buffer");
        for (const metal_argument_buffer& each : buffers) {
            if (count_for(each.set) > 1)
                ir_.home().fail(error_code::invalid_option, "set ", each.set, " has two argument buffers");
            if (has_remaps(each.set))
                ir_.home().fail(error_code::invalid_option, "set ", each.set,
                                " has an argument buffer, so its resources have ids and no slots to be moved to");
        }
    }

    bool has_remaps(u32 set) const {
        const auto in_set = [&](const binding_remap& each) { return each.from.set == set; };
        return std::any_of(s_.options.bindings.begin(), s_.options.bindings.end(), in_set) ||
               std::any_of(s_.options.sampler_bindings.begin(), s_.options.sampler_bindings.end(), in_set);
    }

    void gather(metal_argument_buffer buffer, bool insists) {
        const std::span<const argument_entry> entries =
            argument_layout(s_, resources_, buffer.set, resources_.size()).entries;
        if (entries.empty()) return;
        resources_.push_back({.variable = {},
                              .source = {buffer.set, no_slot},
                              .name = p_.names.keep("sk_set_", buffer.set),
                              .wanted = buffer.buffer,
                              .insists = insists,
                              .layout = entries.data(),
                              .layout_size = entries.size()});
    }

    /// The last resort when the slots run out. A set whose resources the caller has placed stays as it is.
    void gather_other_sets() {
        constexpr u32 most_sets = 31;
        for (u32 set = 0; set < most_sets; ++set) {
            const auto is_loose = [&](const resource& each) {
                return each.variable && each.source.set == set && each.place == home::slots;
            };
            if (std::any_of(resources_.begin(), resources_.end(), is_loose) && !has_remaps(set))
                gather({set, set}, false);
        }
    }

    /// A buffer's size is at the number of its slot. Those without slots follow, and last the unbounded arrays, in
    /// turns.
    void place_sizes() {
        const auto needs_size = [&](const resource& each) {
            return each.variable && s_.state(each.variable).needs_size;
        };
        u32 next = 31, unbounded = 0;
        for (const resource& each : resources_) {
            if (!needs_size(each)) continue;
            unbounded += !each.count;
            s_.state(each.variable).size_index =
                each.place == home::slots ? each.slot : std::exchange(next, next + each.count);
        }
        for (const resource& each : resources_)
            if (needs_size(each) && !each.count)
                s_.state(each.variable).size_index = next++, s_.state(each.variable).size_stride = unbounded;
    }

    /// Metal takes a slot only once, and assumes that different ones never overlap.
    void find_aliases() {
        sparse_map<u32> firsts(ir_.home().scratch());
        for (u32 at = 0; at < resources_.size(); ++at) {
            resource& each = resources_[at];
            const bool is_buffer = each.kind == slot_kind::storage_buffer || each.kind == slot_kind::uniform_buffer ||
                                   each.kind == slot_kind::atomic_counter;
            if (!each.variable || !is_buffer || each.place == home::argument || each.source.binding == no_slot)
                continue;
            const u64 key = (u64{each.source.set} << 32 | each.source.binding) ^ u64 { static_cast<u8>(each.kind) }
                                                                                     << 60;
            const u32* const known = firsts.find(key);
            if (!known) firsts.insert(key, at);
            if (!known) continue;
            resource& first = resources_[*known];
            if (first.kind != each.kind || first.is_array != each.is_array || first.count != each.count) continue;
            each.first_alias = first.first_alias = *known;
            first.is_used |= each.is_used;
            global_state &own = s_.state(each.variable), &leader = s_.state(first.variable);
            leader.is_written |= own.is_written, leader.is_coherent |= own.is_coherent,
                leader.is_volatile |= own.is_volatile;
        }
        for (resource& each : resources_)
            if (each.first_alias != no_index && each.place != home::argument)
                each.is_used = resources_[each.first_alias].is_used;
    }

    // Declaring

    text::slot_view& list(const resource& each) {
        const std::string_view source_name =
            each.variable ? p_.names.unpack(s_.notes.of(each.variable).name) : std::string_view();
        text::slot_view& listed =
            slots_.push_back({.kind = each.kind, .source_name = source_name, .name = each.name, .source = each.source});
        if (each.place == home::slots) listed.slot.binding = each.slot;
        if (each.place == home::table) listed.slot = {each.slot, 0};
        if (each.place == home::argument) listed.slot = {resources_[each.owner].slot, each.slot};
        if (each.variable && each.kind == slot_kind::uniform) listed.location = s_.notes.of(each.variable).location;
        if (each.variable && s_.state(each.variable).needs_size) listed.location = s_.state(each.variable).size_index;
        if (each.variable && s_.state(each.variable).size_stride > 1)
            listed.component = s_.state(each.variable).size_stride;
        return listed;
    }

    bool is_memory(const resource& each) const {
        return each.row == metal_resource::buffer && each.kind != slot_kind::acceleration_structure;
    }

    /// A texture's, sampler's or acceleration structure's type, or what a buffer holds.
    void put_type(const resource& each) {
        if (each.row == metal_resource::sampler) return void(out_ << "sampler");
        if (each.row == metal_resource::texture) return p_.images.put_type(each.variable);
        if (!is_memory(each)) {
            p_.require(features::ray_queries), p_.uses_ray_tracing = true;
            return void(out_ << "raytracing::acceleration_structure<raytracing::instancing>");
        }
        out_ << p_.places.space_of(each.variable) << ' ';
        p_.places.put_referent(s_.stored_root(each.variable, ir_.global(each.variable).type));
    }

    void put_attributes(const resource& each, std::string_view word, u32 number) {
        out_ << " [[" << word << '(' << number << ')';
        const bool is_writable = each.kind == slot_kind::storage_buffer || each.kind == slot_kind::storage_image;
        if (s_.has_interlock && is_writable) out_ << ", raster_order_group(0)";
        out_ << "]]";
    }

    std::string_view argument_space() const { return s_.options.device_argument_buffers ? "const device" : "constant"; }

    void declare(u32 index) {
        const resource& each = resources_[index];
        if (!each.variable) return declare_own_buffer(each);
        list(each);
        const std::string_view type = p_.aside([&] { put_type(each); });
        entry_value made{each.name, each.is_array ? std::string_view()
                                                  : p_.names.keep(type, is_memory(each) ? "& " : " ", each.name)};
        if (each.place == home::argument)
            made.definition =
                s_.state(each.variable).is_used ? p_.aside([&] { put_argument_use(index, type); }) : std::string_view();
        else if (each.place == home::table || each.kind == slot_kind::atomic_counter ||
                 (is_memory(each) && (each.is_array || each.first_alias != no_index)))
            declare_through_pointers(index, type, made);
        else
            made.argument = p_.aside([&] {
                each.is_array ? out_ << "array<" << type << ", " << each.count << "> " << each.name
                              : out_ << made.parameter;
                put_attributes(each, slot_planner::word_for(each.row), each.slot);
            });
        const bool is_boxed = each.place == home::table ||
                              (is_memory(each) && !each.is_array && p_.places.needs_box({s_.pointee(each.variable)}));
        global_state& state = s_.state(each.variable);
        state.holder = p_.add_entry_value(made);
        state.is_boxed = is_boxed;
    }

    void declare_own_buffer(const resource& each) {
        list(each);
        const std::string_view parameter =
            each.layout ? p_.names.keep(argument_space(), ' ', each.name, "_layout& ", each.name)
                        : p_.names.keep(each.name == sizes_name ? "constant uint* " : "constant uint& ", each.name);
        const u32 holder =
            p_.add_entry_value({each.name, parameter, p_.names.keep(parameter, " [[buffer(", each.slot, ")]]")});
        if (each.name == sizes_name) p_.places.buffer_sizes = holder;
        for (const auto& [which, name] : supplied)
            if (each.name == name) p_.built_ins.provide(which, holder);
    }

    /// Tables, counters, arrays of buffers and buffers with several types. The first of those that share slots declares
    /// them.
    void declare_through_pointers(u32 index, std::string_view type, entry_value& made) {
        const resource& each = resources_[index];
        const bool is_table = each.place == home::table,
                   is_first = each.first_alias == no_index || each.first_alias == index;
        const std::string_view space =
            is_table ? "const device" : p_.places.space_of(resources_[is_first ? index : each.first_alias].variable);
        const u32 width = is_table ? 1 : each.count;
        if (is_table) p_.require(features::resource_tables), p_.need(helper::entry);
        for (u32 at = 0; is_first && at < width; ++at)
            p_.add_entry_value({.name = {}, .parameter = {}, .argument = p_.aside([&] {
                                    out_ << space << " void* sk_buffer_" << each.slot + at,
                                        put_attributes(each, "buffer", each.slot + at);
                                })});
        if (!s_.state(each.variable).is_used) return;
        made.definition = p_.aside([&] {
            if (is_table) {
                const std::string_view entries =
                    p_.names.keep(space, " sk_entry<", type, is_memory(each) ? "*>*" : ">*");
                return void(out_ << entries << ' ' << each.name << " = (" << entries << ")sk_buffer_" << each.slot);
            }
            if (const u32 offset = s_.notes.of(each.variable).offset;
                each.kind == slot_kind::atomic_counter && offset != no_index)
                return void(out_ << made.parameter << " = *(" << type << "*)((device char*)sk_buffer_" << each.slot
                                 << " + " << offset << ')');
            if (!each.is_array) return void(out_ << made.parameter << " = *(" << type << "*)sk_buffer_" << each.slot);
            out_ << type << "* " << each.name << "[] = {";
            for (u32 at = 0; at < width; ++at) out_ << (at ? ", (" : "(") << type << "*)sk_buffer_" << each.slot + at;
            out_ << '}';
        });
    }

    void put_argument_use(u32 index, std::string_view type) {
        const resource& each = resources_[index];
        const bool is_pointer = is_memory(each) && !each.is_array;
        is_pointer ? out_ << type << "& " << each.name << " = *"
                   : out_ << argument_space() << " auto& " << each.name << " = ";
        const std::string_view member =
            p_.names.keep(resources_[each.owner].name, '.', resources_[each.first_alias].name);
        if (each.first_alias == index) return void(out_ << member);
        if (is_pointer && !resources_[each.first_alias].is_array) return void(out_ << '(' << type << "*)" << member);
        p_.require(features::aliased_arguments);
        out_ << "reinterpret_cast<" << (each.is_array ? "array<" : "") << type << (is_memory(each) ? "*" : "");
        if (each.is_array) out_ << ", " << each.count << '>';
        out_ << ' ' << argument_space() << "&>(" << member << ')';
    }

    /// What the shader lacks still takes its room, as a resource of the right kind.
    void put_argument(const argument_entry& entry) {
        constexpr std::string_view stand_ins[] = {"constant uint*", "texture2d<float>", "sampler"};
        const auto put_member = [&](const resource& each, std::string_view type, u32 id, u32 count) {
            const bool is_pointer = type.ends_with('*');
            out_ << "    ";
            each.is_array && !is_pointer ? out_ << "array<" << type << ", " << count << '>' : out_ << type;
            out_ << ' ' << each.name;
            put_attributes(each, "id", id);
            if (each.is_array && is_pointer) out_ << " [" << count << ']';
            out_ << ";\n";
        };
        u32 filled = 0;
        if (entry.first_user != no_index) {
            const resource& user = resources_[entry.first_user];
            filled = user.count;
            put_member(user, p_.aside([&] { put_type(user), out_ << (is_memory(user) ? "*" : ""); }), user.slot,
                       filled);
        }
        const u32 id = entry.given.id + filled, rest = entry.given.count - filled;
        if (rest)
            put_member({.variable = {}, .name = p_.names.keep("sk_unused_", id), .is_array = rest > 1},
                       stand_ins[static_cast<u32>(entry.given.kind)], id, rest);
    }

    code_printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    const text::stage_interface& io_;
    arena_vector<text::slot_view>& slots_;
    arena_vector<resource> resources_;
};

} // namespace shaderkit::msl_text
