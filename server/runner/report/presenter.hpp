// Shows a tally: on stdout as a table or JSON, and as a page if one is wanted.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/runner/output.hpp"
#include "server/runner/results/tally.hpp"

namespace slime::runner {

class Presenter {
 public:
  // Throws InputError if the page cannot be written, so make one before the work that it is to show.
  Presenter(bool json, const std::string& page_path);

  void present(const Tally& tally, std::uint64_t missing, std::optional<double> actions_per_cpu_second);

 private:
  bool json_;
  std::optional<OutputFile> page_;
};

}  // namespace slime::runner
