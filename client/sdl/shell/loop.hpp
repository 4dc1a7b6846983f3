// Runs the client until it is closed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/sdl/geometry.hpp"
#include "proto/link/connection.hpp"

namespace slime::client {

struct Launch {
  std::string target;  // An address, a replay, or nothing for the menu.
  std::optional<std::vector<std::string>> practice;
  link::ConnectionOptions connection;
  Point window_size{1280, 720};
};

// Throws InputError if the target or the practice server's flags are bad.
void run_client(const Launch& launch);

}  // namespace slime::client
