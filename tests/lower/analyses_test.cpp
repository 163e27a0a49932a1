#include "subject.hpp"

#include <shaderkit/analysis/dominance.hpp>
#include <shaderkit/analysis/gather_info.hpp>
#include <shaderkit/analysis/liveness.hpp>
#include <shaderkit/analysis/uniformity.hpp>

#include <doctest/doctest.h>

namespace shaderkit::test {
namespace {

/// The first function of a text, whose values are found by name.
struct named_subject : subject {
    using subject::subject;

    template <class Analysis>
    const Analysis& analysis() {
        const Analysis* found = nullptr;
        attempt([&] { found = &analysis_of<Analysis>(ir(), 0); });
        return *found;
    }

    const shader_info& info() {
        const shader_info* found = nullptr;
        attempt([&] { found = &info_of(ir()); });
        return *found;
    }

    u32 at(std::string_view name) {
        const inst_list& body = ir().functions[0].body;
        for (u32 position = 0; position < body.size(); ++position) {
            const note& first = ir().notes[body[position].notes];
            if (first.opcode == spv::op_name && name == reinterpret_cast<const char*>(ir().words(first).data()))
                return position;
        }
        throw std::runtime_error("nothing is named " + std::string(name));
    }
    value operator[](std::string_view name) { return value::local(at(name)); }
};

const std::string nested_loops = R"(
    entry_point GLCompute, @main, "main", @id, @group
    execution_mode @main, LocalSize, 8, 1, 1
    @id: ptr<Input, u32> = variable [BuiltIn(LocalInvocationIndex)]
    @group: ptr<Input, u32x3> = variable [BuiltIn(WorkgroupId)]
    function @main() {
        %own = load @id
        %groups = load @group
        %shared = extract %groups, 0
        ^outer: loop {
            %i: u32 = phi 0u, %next
            %done = uge %i, 4u
            if %done { exit ^outer }
            ^inner: loop {
                %j: u32 = phi %shared, %further
                %found = ugt %j, %own
                if %found {
                    %leaving = iadd %j, 2u
                    exit ^inner
                }
                %further = iadd %j, 1u
            }
            %stopped = phi %leaving
            %next = iadd %i, 1u
        }
        %count = phi %i
        %large = ugt %shared, 3u
        if %large { %a = iadd %count, 1u } else { %b = iadd %count, 2u }
        %chosen = phi %a, %b
        %odd = ugt %own, 3u
        if %odd { %c = iadd %count, 3u }
        %mixed = phi 1u, 2u
        %sum: u32 = subgroup_i_add 3u, 0, %own
        %scan: u32 = subgroup_i_add 3u, 1, %shared
        if %odd { return }
        %late = iadd %shared, 1u
    })";

TEST_CASE("dominance follows the paths, not the scopes") {
    named_subject s(nested_loops);
    const dominance& tree = s.analysis<dominance>();
    CHECK(tree.dominates(s.at("leaving"), s.at("next")));
    CHECK(tree.dominates(s.at("done"), s.at("count")));
    CHECK(tree.dominates(s.at("a"), s.at("a")));
    CHECK_FALSE(tree.dominates(s.at("further"), s.at("stopped")));
    CHECK_FALSE(tree.dominates(s.at("next"), s.at("count")));
    CHECK_FALSE(tree.dominates(s.at("a"), s.at("b")));
    CHECK_FALSE(tree.dominates(s.at("b"), s.at("chosen")));
    CHECK_FALSE(tree.dominates(s.at("count"), s.at("own")));
    CHECK(tree.common_dominator(s.at("a"), s.at("b")) == s.at("large") + 1);
    CHECK(tree.immediate_dominator(0) == no_index);
}

TEST_CASE("loops know their nesting and their trip counts") {
    named_subject s(nested_loops);
    const loops& nest = s.analysis<loops>();
    REQUIRE(nest.all().size() == 2);
    const loops::loop &outer = nest.all()[0], &inner = nest.all()[1];
    CHECK(nest.around(s.at("further")) == &inner);
    CHECK(nest.around(s.at("stopped")) == &outer);
    CHECK(nest.around(s.at("count")) == nullptr);
    CHECK((outer.repeats == 4 && outer.depth == 1 && !outer.is_innermost));
    CHECK((inner.repeats == no_index && inner.depth == 2 && inner.is_innermost));
    CHECK(inner.is_invariant(s["i"]));
    CHECK_FALSE(outer.is_invariant(s["i"]));
}

TEST_CASE("a value lives to its last use, to its phi's jump, or round the loop that uses it") {
    named_subject s(R"(
        function @f(%x: u32, %y: u32): u32 {
            %unused = iadd %x, 9u
            ^l: loop {
                %i: u32 = phi %y, %next
                %done = uge %i, %x
                if %done { exit ^l }
                %next = iadd %i, 1u
                %filler = iadd %next, 1u
            }
            %r = phi %i
            return %r
        })");
    const liveness& live = s.analysis<liveness>();
    const u32 repeat = s.at("filler") + 1;
    CHECK(live.last_use(s["x"]) == repeat);
    CHECK(live.last_use(s["next"]) == repeat);
    CHECK(live.last_use(s["y"]) == s.at("i") - 1);
    CHECK(live.last_use(s["i"]) == s.at("next"));
    CHECK(live.use_count(s["i"]) == 3);
    CHECK_FALSE(live.is_live_after(s["unused"], s.at("unused")));
    CHECK(live.peak() == 3);
}

TEST_CASE("uniformity follows values, branches and loops that invocations leave one by one") {
    named_subject s(nested_loops);
    const uniformity& same = s.analysis<uniformity>();
    for (const char* name : {"shared", "i", "j", "leaving", "count", "chosen", "c", "sum", "late"})
        CHECK_MESSAGE(same.is_uniform(s[name]), std::string(name));
    for (const char* name : {"own", "found", "stopped", "mixed", "scan"})
        CHECK_MESSAGE(!same.is_uniform(s[name]), std::string(name));
    for (const char* name : {"own", "done", "next", "a", "mixed", "scan"})
        CHECK_MESSAGE(same.is_reached_together(s.at(name)), std::string(name));
    for (const char* name : {"found", "further", "c", "late"})
        CHECK_MESSAGE(!same.is_reached_together(s.at(name)), std::string(name));
}

TEST_CASE("an analysis is kept until a pass changes its function") {
    named_subject s(nested_loops);
    s.analysis<loops>();
    s.analysis<liveness>();
    CHECK(s.ir().analyses->computations == 2);
    CHECK_FALSE(s.run("lower-matrices"));
    s.analysis<liveness>();
    CHECK(s.ir().analyses->computations == 2);
    CHECK(s.run("optimize"));
    CHECK(s.analysis<loops>().all().empty());
    CHECK_FALSE(s.run("optimize"));
    s.analysis<loops>();
    CHECK(s.ir().analyses->computations == 3);
}

TEST_CASE("gather-info lists what an entry point reaches") {
    named_subject s(R"(
        version 1.3
        entry_point Fragment, @main, "main", @basis, @idle, @block, @facing, @colour, @depth
        @basis: ptr<Input, matrix<f32x2, 2>> = variable [Location(1)]
        @idle: ptr<Input, f32> = variable [Location(0)]
        @Block = type_struct [Block] { first: array<f32, 2u>
                                       second: f32 }
        @block: ptr<Input, @Block> = variable [Location(4)]
        @facing: ptr<Input, bool> = variable [BuiltIn(FrontFacing)]
        @colour: ptr<Output, f32x4> = variable [Location(2)]
        @depth: ptr<Output, f32> = variable [BuiltIn(FragDepth)]
        @Counter = type_struct [Block] { count: u32 [Offset(0)] }
        @counter: ptr<StorageBuffer, @Counter> = variable [DescriptorSet(1), Binding(0)]
        @target: ptr<UniformConstant, image<f32, 2D, 0, 0, 0, 2, 1>> = variable [DescriptorSet(0), Binding(3)]
        function @main() {
            %0 = load @basis
            %second = access_chain @block, 1u
            %z = load %second
            store @depth, %z
            store @colour, f32x4(1.0)
            %count = access_chain @counter, 0u
            %1: u32 = atomic_i_add %count, 1u, 0u, 1u
            %image = load @target
            image_write %image, i32x2(0i), f32x4(0.0)
            call @cull
        }
        function @cull() {
            %front = load @facing
            if %front { kill }
        })");
    CHECK_FALSE(s.run("gather-info"));
    const shader_info& info = s.info();
    CHECK(s.ir().analyses->computations == 1);
    CHECK(info.inputs_read == 0b1000110);
    CHECK((info.outputs_written == 0b100 && info.outputs_read == 0));
    CHECK((info.system_values.size() == 1 && info.system_values[0] == spv::built_in::front_facing));
    CHECK((info.built_ins_written.size() == 1 && info.built_ins_written[0] == spv::built_in::frag_depth));
    REQUIRE(info.resources.size() == 2);
    CHECK((info.resources[0].binding == 3 && !info.resources[0].is_read && info.resources[0].is_written));
    CHECK((info.resources[1].set == 1 && info.resources[1].is_read && info.resources[1].is_written));
    CHECK((info.discards && !info.demotes && !info.uses_derivatives));
    s.run("optimize");
    CHECK(s.info().inputs_read == 0b1000000);

    s.run("assign-locations,lower-system-values,lower-io,lower-explicit-io");
    const shader_info& lowered = s.info();
    CHECK(s.count(op::store) + s.count(op::atomic_i_add) == 0);
    CHECK((lowered.inputs_read == 0b1110000 && lowered.outputs_written == 0b100));
    CHECK((lowered.system_values.size() == 1 && lowered.built_ins_written.size() == 1));
    CHECK((lowered.resources.size() == 2 && lowered.resources[1].is_written));
}

TEST_CASE("gather-info adds up the shared variables that are used") {
    named_subject s(R"(
        entry_point GLCompute, @main, "main"
        @flag: ptr<Workgroup, bool> = variable
        @tile: ptr<Workgroup, array<f32x3, 10u>> = variable
        @idle: ptr<Workgroup, u32> = variable
        function @main() {
            store @flag, true
            %0 = load @tile
        })");
    CHECK(s.info().shared_size == 124);
    CHECK(s.info().shared_size_is_final);
    s.run("lower-vars-to-explicit-types");
    CHECK(s.info().shared_size == memory_size_of(s.ir(), spv::storage_class::workgroup));
}

} // namespace
} // namespace shaderkit::test
