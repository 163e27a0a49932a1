// Runs driver code in a child process, because lavapipe crashes or spins on what it does not like.
#pragma once

#include <functional>
#include <string>

namespace harness {

struct outcome {
    enum class ending : char { returned, refused, failed, crashed, hung };

    ending how;
    std::string text; ///< What the work returned, or else what went wrong.
};

/// The limit is on processor time, so that a busy machine does not make hangs.
outcome isolate(unsigned cpu_seconds, const std::function<std::string()>& work);

} // namespace harness
