// A tally that counts each match from a file once, however often it comes.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "server/runner/results/reader.hpp"
#include "server/runner/results/tally.hpp"

namespace slime::runner {

class Archive {
 public:
  // False for a repeat. One that had another result the first time is the reader's failure.
  bool add(const v1::MatchRecord& record, const ResultsReader& reader);
  // A match that has just been played, and will not come again.
  void add_new(const v1::MatchRecord& record) { tally_.add(record); }

  // Of those from files.
  bool has(std::uint64_t match) const { return hashes_.contains(match); }
  // The first few gaps below `matches`, as "3, 10-19".
  std::string list_missing(std::uint64_t matches) const;

  const Tally& tally() const { return tally_; }

 private:
  Tally tally_;
  std::map<std::uint64_t, std::uint64_t> hashes_;
};

}  // namespace slime::runner
