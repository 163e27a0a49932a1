#pragma once

#include <ctime>

namespace bench {

/// By the calling thread's CPU clock.
template <class Work>
double cpu_seconds(Work&& work) {
    timespec start{}, stop{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    work();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &stop);
    return static_cast<double>(stop.tv_sec - start.tv_sec) + static_cast<double>(stop.tv_nsec - start.tv_nsec) * 1e-9;
}

} // namespace bench
