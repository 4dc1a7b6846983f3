// How the process shares out its file descriptors.
#pragma once

#include <algorithm>

namespace slime::host {

// Players' sockets are kept to the high numbers. So no crowd can leave the database, the replays or the control socket
// without a descriptor, and those stay below 1024, past which the HTTP library's select() cannot go.
struct DescriptorBudget {
  explicit DescriptorBudget(int limit)
      : first_for_players(std::min(1024, limit / 4)),
        handshakes(std::min(512, limit / 4)),
        connections(limit - first_for_players - handshakes),
        replays(first_for_players * 3 / 4) {}

  int first_for_players;
  int handshakes;
  int connections;
  int replays;
};

}  // namespace slime::host
