// The lifecycle of an Agones game server, spoken to the SDK's sidecar on this machine. The server reports that it is
// ready, and then that it is healthy. It allocates itself when a player comes unannounced, so that the fleet does not
// scale it away. Once it is allocated and has stood empty for a while, it ends, and the fleet replaces it.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <thread>

#include "server/host/admin/commands.hpp"

namespace slime::host {

// From $AGONES_SDK_HTTP_PORT. Throws InputError if that is set to something else.
std::optional<int> agones_port();

class Agones {
 public:
  // The fingerprint is published as an annotation, which an allocation's answer carries.
  Agones(int port, Console& console, std::string fingerprint);
  // Tells Agones to shut the game server down.
  ~Agones();

 private:
  void beat();
  void follow_allocation();
  bool post(const std::string& path) const;
  bool publish_fingerprint() const;
  std::string fetch_state() const;

  int port_;
  Console& console_;
  std::string fingerprint_;
  bool is_ready_ = false;
  bool is_allocated_ = false;
  std::uint64_t admitted_ = 0;
  std::chrono::steady_clock::time_point last_in_use_;
  std::jthread thread_;
};

}  // namespace slime::host
