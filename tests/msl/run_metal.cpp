// Runs a Metal kernel that stand_in.py has compiled for the CPU.
//
//     run_metal LIBRARY SYMBOL X Y Z words SLOT < words                  one threadgroup over one buffer, printed after
//     run_metal LIBRARY SYMBOL X Y Z MODULE.spv SEEDS [SET BINDING SLOT]...    compares it with the module on lavapipe
//
// X, Y and Z are the threadgroup's size. Push constants have the set and binding -1. A comparison prints its verdict,
// its seeds, those that did real work, and its reason, one to a line.
#include "compare.hpp"
#include "literals.hpp"
#include "stand_in/dispatch.hpp"

#include <dlfcn.h>
#include <sys/mman.h>
#include <ucontext.h>

#include <cstring>
#include <iostream>
#include <memory>

namespace {

using namespace harness;

constexpr unsigned cpu_seconds = 20;

/// Gives each thread of a threadgroup a stack of its own, and lets them take turns.
class threadgroup {
public:
    threadgroup(stand_in::kernel_function* kernel, const stand_in::invocation& shared) : kernel_(kernel) {
        const unsigned* const size = shared.group_size;
        threads_.resize(std::size_t{size[0]} * size[1] * size[2]);
        for (unsigned index = 0; index < threads_.size(); ++index) {
            thread& added = threads_[index];
            added.place = shared;
            added.place.index = index;
            added.place.local[0] = index % size[0];
            added.place.local[1] = index / size[0] % size[1];
            added.place.local[2] = index / size[0] / size[1];
            added.stack.reset(new char[stack_bytes]);
            getcontext(&added.context);
            added.context.uc_stack = {added.stack.get(), 0, stack_bytes};
            added.context.uc_link = &home_;
            makecontext(&added.context, start, 0);
        }
    }

    void run() {
        running = this;
        for (bool waits = true; waits;) {
            for (std::size_t first = 0; first < threads_.size(); first += stand_in::simd_width)
                run_lanes(std::span(threads_).subspan(
                    first, std::min<std::size_t>(stand_in::simd_width, threads_.size() - first)));
            waits = false;
            for (thread& each : threads_)
                if (each.now == state::at_barrier) each.now = state::ready, waits = true;
        }
    }

private:
    enum class state { ready, at_meeting, at_barrier, done };

    struct thread {
        stand_in::invocation place;
        ucontext_t context;
        std::unique_ptr<char[]> stack;
        state now = state::ready;
        std::vector<void*> site; ///< Its return addresses, outermost first.
        unsigned char brought[stand_in::lane_bytes];
    };

    static constexpr std::size_t stack_bytes = 1 << 18;
    static inline threadgroup* running = nullptr;

    static void start() {
        thread& own = *running->current_;
        running->outermost_frame_ = static_cast<char*>(__builtin_frame_address(0)) - own.stack.get();
        running->kernel_(own.place, {[] { pause(state::at_barrier); }, meet});
        own.now = state::done;
    }

    static void pause(state why) {
        running->current_->now = why;
        swapcontext(&running->current_->context, &running->home_);
    }

    static stand_in::meeting meet(const void* value, unsigned size) {
        thread& own = *running->current_;
        std::memcpy(own.brought, value, size);
        own.site.clear();
        for (auto* frame = static_cast<void**>(__builtin_frame_address(0));
             reinterpret_cast<char*>(frame) < own.stack.get() + running->outermost_frame_;
             frame = static_cast<void**>(frame[0]))
            own.site.insert(own.site.begin(), frame[1]);
        pause(state::at_meeting);
        stand_in::meeting met = running->meeting_;
        met.own_lane = own.place.index % stand_in::simd_width;
        return met;
    }

    /// Unoptimised code lies in the order of its source, so letting the earliest lanes go on reconverges branches.
    void run_lanes(std::span<thread> lanes) {
        for (;;) {
            const thread* earliest = nullptr;
            for (thread& each : lanes) {
                if (each.now == state::ready) current_ = &each, swapcontext(&home_, &each.context);
                if (each.now == state::at_meeting && (!earliest || each.site < earliest->site)) earliest = &each;
            }
            if (!earliest) return;
            meeting_ = {};
            for (unsigned lane = 0; lane < lanes.size(); ++lane) {
                if (lanes[lane].now != state::at_meeting || lanes[lane].site != earliest->site) continue;
                meeting_.active_lanes |= 1U << lane;
                std::memcpy(meeting_.values[lane], lanes[lane].brought, stand_in::lane_bytes);
                lanes[lane].now = state::ready;
            }
        }
    }

    stand_in::kernel_function* kernel_;
    std::vector<thread> threads_;
    ucontext_t home_{};
    thread* current_ = nullptr;
    stand_in::meeting meeting_{};
    std::ptrdiff_t outermost_frame_ = 0;
};

/// A copy of a buffer amid zeros, which is what lavapipe reads beyond a buffer's ends.
class guarded_buffer {
public:
    explicit guarded_buffer(const std::vector<std::uint8_t>& contents)
        : base_(mmap(nullptr, 2 * margin, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0),
                unmap) {
        if (base_.get() == MAP_FAILED) throw std::runtime_error("cannot reserve a buffer's addresses");
        bytes = {static_cast<std::uint8_t*>(base_.get()) + margin, contents.size()};
        std::ranges::copy(contents, bytes.begin());
    }

    std::span<std::uint8_t> bytes;

private:
    static constexpr std::size_t margin = std::size_t{1} << 37;
    static void unmap(void* base) { munmap(base, 2 * margin); }

    std::unique_ptr<void, void (*)(void*)> base_;
};

struct kernel {
    stand_in::kernel_function* function = nullptr;
    std::array<word, 3> size{};
    std::array<void*, stand_in::buffer_slots> buffers{};
    std::array<unsigned, stand_in::buffer_slots> buffer_sizes{};

    void bind(word slot, std::span<std::uint8_t> bytes) {
        buffers.at(slot) = bytes.data();
        buffer_sizes.at(slot) = static_cast<unsigned>(bytes.size());
    }

    void dispatch(std::array<word, 3> count) const {
        for (word at = 0; at < count[0] * count[1] * count[2]; ++at)
            threadgroup(function, {{},
                                   {at % count[0], at / count[0] % count[1], at / count[0] / count[1]},
                                   {size[0], size[1], size[2]},
                                   {count[0], count[1], count[2]},
                                   0,
                                   buffers.data(),
                                   buffer_sizes.data()})
                .run();
    }
};

void run_on_words(kernel& loaded, word slot) {
    words data;
    for (std::string text; std::cin >> text;) data.push_back(parse_word(text));
    loaded.bind(slot, {reinterpret_cast<std::uint8_t*>(data.data()), data.size() * sizeof(word)});
    loaded.dispatch({1, 1, 1});
    for (const word each : data) std::cout << each << '\n';
}

/// `slots` has a set, a binding and a slot for each buffer.
memory run_in_plan(kernel& loaded, const words& slots, const plan& with, const inputs& given) {
    std::vector<guarded_buffer> regions(given.regions.begin(), given.regions.end());
    for (std::size_t area = 0; area < regions.size(); ++area)
        for (const field& each : with.regions[area].seeded)
            if (each.type.kind == scalar_kind::address)
                store(regions[area].bytes, each.offset, each.type,
                      reinterpret_cast<std::uintptr_t>(regions[each.target].bytes.data()));
    for (std::size_t at = 0; at + 2 < slots.size(); at += 3) {
        if (slots[at] == ~word{0} && with.push_constants)
            loaded.bind(slots[at + 2], regions[*with.push_constants].bytes);
        for (const binding& each : with.bindings)
            for (word element = 0; each.set == slots[at] && each.number == slots[at + 1] && element < each.count;
                 ++element)
                loaded.bind(slots[at + 2] + element, regions[each.regions[element % each.regions.size()]].bytes);
    }
    loaded.dispatch(given.workgroups);
    memory result;
    for (const guarded_buffer& each : regions) result.emplace_back(each.bytes.begin(), each.bytes.end());
    return result;
}

void compare(kernel& loaded, const std::string& module, word seeds, const words& slots) {
    const comparison result = compare_with_foreign(
        spirv_module(read_spirv(module)),
        [&](const plan& with, const inputs& given) { return run_in_plan(loaded, slots, with, given); },
        {.seeds = seeds, .cpu_seconds = cpu_seconds});
    constexpr const char* verdicts[] = {"equal", "not runnable", "different"};
    std::cout << verdicts[static_cast<int>(result.result)] << '\n'
              << result.seeds << '\n'
              << result.working_seeds << '\n'
              << result.reason << '\n';
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> args(argv + 1, argv + argc);
        if (args.size() < 7) throw std::runtime_error("usage: see the top of run_metal.cpp");
        void* const library = dlopen(args[0].c_str(), RTLD_LAZY);
        void* const symbol = library ? dlsym(library, args[1].c_str()) : nullptr;
        if (!symbol) throw std::runtime_error(dlerror());
        kernel loaded{reinterpret_cast<stand_in::kernel_function*>(symbol),
                      {parse_word(args[2]), parse_word(args[3]), parse_word(args[4])}};
        words slots;
        for (std::size_t at = 7; at < args.size(); ++at) slots.push_back(parse_word(args[at]));
        if (args[5] == "words")
            run_on_words(loaded, parse_word(args[6]));
        else
            compare(loaded, args[5], parse_word(args[6]), slots);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "run_metal: " << error.what() << '\n';
        return 1;
    }
}
