// What a kernel that was compiled against the stand-in shares with run_metal, which schedules its threads.
#pragma once

namespace stand_in {

inline constexpr unsigned buffer_slots = 31;
inline constexpr unsigned simd_width = 8; ///< As on lavapipe.
inline constexpr unsigned lane_bytes = 16;

/// What the lanes that reached a SIMD-group function together brought to it.
struct meeting {
    unsigned own_lane, active_lanes;
    unsigned char values[simd_width][lane_bytes];
};

struct invocation {
    unsigned local[3], group[3], group_size[3], group_count[3], index;
    void* const* buffers;
    const unsigned* buffer_sizes;
};

struct scheduler {
    void (*wait_for_group)();
    meeting (*meet_lanes)(const void* value, unsigned size);
};

using kernel_function = void(const invocation&, const scheduler&);

} // namespace stand_in
