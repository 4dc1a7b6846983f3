// The fuzz targets. They know nothing of libFuzzer, so ordinary tests can run them too.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "server/sim/random.hpp"

namespace slime::fuzz {

// What a change to an input is made with.
struct Mutation {
  sim::Dice dice;
  std::function<void(std::string&)> mutate_bytes;  // Knows no structure.
};

struct Target {
  std::string_view name;
  // True if the input was taken whole, and false if it was refused. Anything thrown is a fault.
  bool (*run)(std::string_view input);
  // They are made anew each time, so they follow the rules and the protocol.
  std::vector<std::string> (*seeds)();
  // Makes a small change that is likely to leave the input readable.
  void (*mutate)(std::string& input, Mutation& mutation);
};

Target client_messages_target();
Target server_messages_target();
Target replays_target();
Target maps_target();
Target presets_target();

inline std::vector<Target> all_targets() {
  return {client_messages_target(), server_messages_target(), replays_target(), maps_target(), presets_target()};
}

inline void hold(bool invariant, const char* name) {
  if (!invariant) throw std::logic_error(name);
}

}  // namespace slime::fuzz
