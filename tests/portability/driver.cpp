// Runs every kind of job on a bundle of modules and prints a hash of each output, for check_portability.py to compare
// between hosts. It is built header-only, so one compiler call makes it.
//
//     driver BUNDLE [FOLDER]      With a folder, the outputs are also written there.
//
// A bundle is a series of pipelines, in 32-bit words: the number of stages, then each stage's length and its words.
#include <shaderkit/link.hpp>
#include <shaderkit/permute/bytes.hpp>
#include <shaderkit/prepared.hpp>
#include <shaderkit/reflect.hpp>
#include <shaderkit/translate.hpp>

#include <cstdio>
#include <fstream>

namespace sk = shaderkit;

namespace {

using words = std::vector<std::uint32_t>;

void put(sk::byte_writer& out, const words& spirv) { out.words(spirv); }
void put(sk::byte_writer& out, const sk::prepared_shader& shader) { out.block(shader.save()); }

void put(sk::byte_writer& out, const std::vector<words>& stages) {
    for (const words& each : stages) out.words(each);
}

void put(sk::byte_writer& out, const sk::linked_pipeline& linked) { put(out, linked.stages); }

void put(sk::byte_writer& out, const sk::text_shader& shader) {
    out.text(shader.text);
    out.text(shader.entry_name);
    for (const sk::final_slot& each : shader.slots) {
        out.text(each.name);
        out.words(words{std::uint32_t(each.kind), each.slot.set, each.slot.binding, each.location, each.component});
    }
}

void put(sk::byte_writer& out, const sk::reflection& module) {
    for (const sk::shader_resource& each : module.resources) {
        out.text(each.name);
        out.words(words{std::uint32_t(each.kind), each.set, each.binding, each.count, std::uint32_t(each.size),
                        std::uint32_t(each.stages), each.read, each.written, each.type.structure});
    }
    for (const sk::struct_type& type : module.structs)
        for (const sk::struct_member& each : type.members) out.words(words{each.offset, std::uint32_t(each.size)});
    for (const sk::entry_point_info& entry : module.entry_points)
        for (const auto* side : {&entry.inputs, &entry.outputs})
            for (const sk::stage_io& each : *side) out.words(words{each.location, each.built_in, each.used});
}

class runner {
public:
    explicit runner(const char* folder) : folder_(folder) {}

    void run(const std::vector<words>& stages) {
        std::vector<sk::link_stage> linked;
        linked.reserve(stages.size());
        for (const words& each : stages) linked.push_back({each});
        if (stages.size() == 1) {
            optimise(stages[0]);
            translate(stages[0]);
            report("reflect", sk::reflect(scratch_, stages[0]));
            specialize(sk::prepared_shader::prepare(scratch_, stages[0]));
        } else {
            report("link", sk::link(scratch_, linked));
            specialize(sk::prepared_shader::prepare(scratch_, linked));
        }
        ++index_;
    }

private:
    void optimise(const words& spirv) {
        sk::options settings;
        report("spirv", sk::compile(scratch_, spirv, settings));
        settings.level = sk::opt_level::size;
        settings.floats = sk::float_policy::fast;
        settings.strip = settings.strip_unused = settings.freeze = true;
        report("spirv-small", sk::compile(scratch_, spirv, settings));
        settings = {};
        settings.passes =
            "lower-io-to-temporaries,optimize,lower-indirect-derefs,lower-var-copies,lower-fsub,lower-pow,"
            "lower-to-scalar,lower-system-values,assign-locations,lower-io,"
            "lower-vars-to-explicit-types,lower-explicit-io,from-ssa";
        report("lowered", sk::compile(scratch_, spirv, settings));
    }

    void translate(const words& spirv) {
        sk::glsl_options es, vulkan;
        es.dialect = sk::glsl_dialect::es;
        es.version = 320;
        es.minify = true;
        vulkan.dialect = sk::glsl_dialect::vulkan;
        const std::pair<const char*, sk::any_target> targets[] = {
            {"ir", sk::ir_output()},     {"glsl", sk::glsl_options()}, {"essl", es},
            {"vulkan-glsl", vulkan},     {"hlsl", sk::hlsl_options()}, {"msl", sk::msl_options()},
            {"wgsl", sk::wgsl_options()}};
        for (const auto& [name, target] : targets) report(name, sk::translate(scratch_, spirv, target));
    }

    void specialize(const sk::result<sk::prepared_shader>& shader) {
        report("prepare", shader);
        if (shader) report("specialize", shader->specialize_stages(scratch_, {{}, true}));
    }

    /// A refusal must be the same everywhere too.
    template <class Output>
    void report(const char* job, const sk::result<Output>& outcome) {
        sk::byte_writer out;
        if (outcome)
            put(out, *outcome);
        else
            out.text(outcome.error().message());
        std::printf("%u %s %s %016llx\n", index_, job, outcome ? "made" : "refused",
                    static_cast<unsigned long long>(sk::digest_of(out.bytes).low));
        if (!folder_) return;
        std::ofstream(std::string(folder_) + "/" + std::to_string(index_) + "." + job, std::ios::binary)
            .write(reinterpret_cast<const char*>(out.bytes.data()), static_cast<std::streamsize>(out.bytes.size()));
    }

    const char* folder_;
    sk::workspace scratch_;
    unsigned index_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    std::ifstream bundle(argc > 1 ? argv[1] : "", std::ios::binary);
    if (!bundle) {
        std::fputs("usage: driver BUNDLE [FOLDER]\n", stderr);
        return 2;
    }
    const auto read = [&](std::size_t count) {
        words next(count);
        bundle.read(reinterpret_cast<char*>(next.data()), static_cast<std::streamsize>(count * 4));
        return next;
    };
    runner jobs(argc > 2 ? argv[2] : nullptr);
    while (const std::uint32_t count = read(1)[0]) {
        std::vector<words> stages(count);
        for (words& each : stages) each = read(read(1)[0]);
        jobs.run(stages);
    }
}
