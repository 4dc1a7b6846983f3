// Inferring a wild slime's table from its public throws.
#pragma once

#include <span>

#include "server/sim/world.hpp"

namespace slime::bots {

struct Reading {
  sim::Hand best_throw = sim::Hand::Rock;
  std::int8_t edge_percent = 0;  // How much more often that throw should win than lose.
};

// Weighs each table by how likely it is to have given those throws.
Reading read_throws(const sim::Throws& throws, std::span<const sim::AttackTable> tables);

}  // namespace slime::bots
