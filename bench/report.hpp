// Prints results as one table on standard output.
#pragma once

#include "measure.hpp"

namespace bench {

void print_heading(const arguments& args);

/// Prints the set's totals, after its modules if they were asked for. Our failures are always named.
void print_set(const set_result& set, const arguments& args);

} // namespace bench
