// File descriptors, and how the process shares them out.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <utility>

namespace slime::host {

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() {
    if (is_valid()) ::close(number_);
  }

  int get() const { return number_; }
  bool is_valid() const { return number_ >= 0; }

 private:
  int number_;
};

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
