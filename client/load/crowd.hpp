// Many scripted players on one thread.
#pragma once

#include "client/load/tally.hpp"
#include "proto/link/connection.hpp"

namespace slime::load {

struct Plan {
  link::ConnectionOptions connection;
  int clients = 0;
  int warmup_seconds = 0;
  int seconds = 0;
};

// Joins them all, lets them play for the warm-up, and then measures. It ends early if every one of them has failed.
Tally run_crowd(const Plan& plan);

}  // namespace slime::load
