#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "common/input_error.hpp"
#include "common/program.hpp"
#include "server/runner/commands.hpp"
#include "server/runner/report/presenter.hpp"
#include "server/runner/results/archive.hpp"

namespace slime::runner {
namespace {

struct Merged {
  Archive archive;
  std::optional<std::string> settings;
  std::uint64_t planned = 0;
  std::uint64_t repeats = 0;
};

void merge_file(const std::string& path, Merged& merged) {
  ResultsReader reader(path);
  while (const v1::MatchRecord* record = reader.next()) {
    if (!merged.settings) merged.settings = record->settings();
    if (record->settings() != merged.settings) reader.refuse_settings();
    merged.planned = std::max(merged.planned, record->matches());
    if (!merged.archive.add(*record, reader)) ++merged.repeats;
  }
}

}  // namespace

int rate_results(const RateOptions& options) {
  check_distinct_files({options.report}, options.files);
  Presenter presenter(options.json, options.report);
  Merged merged;
  for (const std::string& path : options.files) merge_file(path, merged);
  const Tally& tally = merged.archive.tally();
  if (tally.matches == 0) throw InputError(fmt::format("{}: there are no results.", fmt::join(options.files, ", ")));

  const std::uint64_t missing = tally.comparison.is_decided() ? 0 : merged.planned - tally.matches;
  presenter.present(tally, missing, std::nullopt);
  if (merged.repeats > 0) fmt::print(stderr, "{} lines repeat a match, which counts once.\n", merged.repeats);
  if (missing == 0) return kExitDone;
  fmt::print(stderr, "{} of {} matches are missing: {}.\n", missing, merged.planned,
             merged.archive.list_missing(merged.planned));
  return kExitFailed;
}

}  // namespace slime::runner
