#pragma once

#include <string>

#include "slime/v1/tournament.pb.h"

namespace slime::runner {

// For a person at a terminal.
std::string format_table(const v1::Summary& summary);

}  // namespace slime::runner
