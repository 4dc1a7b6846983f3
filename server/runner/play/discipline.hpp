// Retires the bots that keep failing.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/runner/play/settings.hpp"
#include "slime/v1/tournament.pb.h"

namespace slime::runner {

class Discipline {
 public:
  explicit Discipline(Names retired) : retired_(std::move(retired)) {}

  // With each match in order. Gives sentences for the user: each bot's first few faults, and its retirement.
  std::vector<std::string> judge(const v1::MatchRecord& record);

  const Names& retired() const { return retired_; }

 private:
  struct Conduct {
    int faults = 0;
    int bad_matches_running = 0;
  };

  std::map<std::string, Conduct> offenders_;
  Names retired_;
};

}  // namespace slime::runner
