#pragma once

#include <cstdlib>

namespace slime::testing {

// Whether property tests are to try many more seeds than CI has time for.
inline bool is_long_run() { return std::getenv("SLIME_LONG_TESTS") != nullptr; }

}  // namespace slime::testing
