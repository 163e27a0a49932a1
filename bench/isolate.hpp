// Tries code that may crash or hang without losing the whole run to it.
#pragma once

#include <functional>
#include <string>

namespace bench {

/// Runs `check` in a child process. Returns what it returned (empty means success), or how it died.
std::string run_isolated(const std::function<std::string()>& check);

} // namespace bench
