#include <fmt/format.h>

#include "common/descriptor.hpp"
#include "common/program.hpp"
#include "server/runner/commands.hpp"
#include "server/runner/interrupt.hpp"
#include "server/runner/play/check.hpp"
#include "server/runner/play/run.hpp"
#include "server/runner/report/presenter.hpp"

namespace slime::runner {
namespace {

int tell_what_is_amiss(const RunOptions& options, const Run& run) {
  if (!options.seed) fmt::print(stderr, "To play these matches again, add --seed {}\n", run.seed());
  if (run.lost_replays() > 0) fmt::print(stderr, "{} replays could not be written.\n", run.lost_replays());
  if (run.matches_left() > 0) {
    fmt::print(stderr, "Interrupted with {} matches to go.{}\n", run.matches_left(),
               options.results.empty() ? "" : " The same command resumes the run.");
  }
  return run.lost_replays() > 0 || run.matches_left() > 0 ? kExitFailed : kExitDone;
}

}  // namespace

int run_matches(const RunOptions& options) {
  check_distinct_files({options.events, options.results, options.report},
                       {options.preset.name_or_file, options.preset.map});
  Settings settings = resolve_settings(options);
  raise_descriptor_limit();  // Each thread holds four pipes to each bot.
  catch_interrupts();
  if (options.check) return check_bots(settings) == 0 ? kExitDone : kExitFailed;

  Presenter presenter(options.json, options.report);
  Run run(options, std::move(settings));
  run.play();
  presenter.present(run.tally(), run.matches_left(), run.actions_per_cpu_second());
  return tell_what_is_amiss(options, run);
}

int print_preset(const PresetOptions& options) {
  print_result(content::preset_to_toml(*load_preset(options)));
  return kExitDone;
}

}  // namespace slime::runner
