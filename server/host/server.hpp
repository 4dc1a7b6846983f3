#pragma once

#include "server/host/config.hpp"

namespace slime::host {

// Serves until SIGINT or SIGTERM, or until it has drained. Throws if it cannot start.
void serve(const Flags& flags);

}  // namespace slime::host
