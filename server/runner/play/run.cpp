#include "server/runner/play/run.hpp"

#include <fmt/format.h>

#include <random>

#include "common/input_error.hpp"
#include "common/words.hpp"
#include "proto/codec/replay_writer.hpp"
#include "server/runner/external/bot_log.hpp"
#include "server/runner/play/check.hpp"

namespace slime::runner {
namespace {

std::uint64_t draw_seed() {
  std::random_device source;
  return std::uniform_int_distribution<std::uint64_t>()(source);
}

Shard shard_of(const RunOptions& options) {
  if (options.only) return {.first = *options.only};
  return options.shard.empty() ? Shard() : parse_shard(options.shard);
}

}  // namespace

Run::Run(const RunOptions& options, Settings settings)
    : options_(options),
      settings_(std::move(settings)),
      shard_(shard_of(options)),
      wanted_{.events = !options.events.empty(),
              .replay = !options.replays.empty(),
              .rerun = !options.results.empty() || !options.report.empty(),
              .line = !options.results.empty()},
      discipline_(Names(options.retired.begin(), options.retired.end())),
      next_(shard_.first) {
  settings_.seed = options.seed ? *options.seed : draw_seed();
  if (wanted_.line) resume();
  open_outputs();
}

// The file is changed only once all of it has been accepted.
void Run::resume() {
  results_.emplace(options_.results);
  if (!results_->try_lock()) throw InputError(options_.results + ": another run is writing to this file.");
  wanted_.digest = digest(settings_);
  if (!std::filesystem::is_regular_file(options_.results)) return;

  ResultsReader reader(options_.results);
  while (const v1::MatchRecord* record = reader.next()) {
    if (!options_.seed && tally().matches == 0) {
      settings_.seed = *parse_decimal(record->seed());
      wanted_.digest = digest(settings_);
    }
    if (record->settings() != wanted_.digest) reader.refuse_settings();
    if (record->match() >= settings_.matches || !shard_.holds(record->match())) {
      reader.fail(fmt::format("match {} is not among those that --matches and --shard ask for", record->match()));
    }
    if (archive_.add(*record, reader)) discipline_.judge(*record);
  }
  results_->cut_to(reader.whole_bytes());
  if (reader.lacks_last_newline()) results_->write("\n");
  if (tally().matches > 0) fmt::print(stderr, "{} already has {} of the matches.\n", options_.results, tally().matches);
}

void Run::open_outputs() {
  std::error_code error;
  if (wanted_.replay) std::filesystem::create_directories(options_.replays, error);
  if (error) throw InputError(fmt::format("{}: cannot make the folder: {}.", options_.replays, error.message()));
  if (wanted_.events) {
    check_replaceable(options_.events);
    events_.emplace(options_.events);
    events_->cut_to(length_of_kept_events(options_.events, [&](std::uint64_t match) { return archive_.has(match); }));
  }
  if (tally().matches > 0) return;  // A resumed run adds to its logs.
  for (const Entrant& entrant : settings_.entrants) {
    if (entrant.is_external()) clear_log(settings_.limits.log_folder, entrant.name);
  }
}

void Run::play() {
  if (has_enough()) return;
  if (!options_.roster.empty() && !options_.only) check_bots(settings_);
  progress_.emplace(tally().matches, tally().matches + matches_left());
  dispatch_matches(settings_, wanted_, std::min<std::uint64_t>(options_.jobs, matches_left()), *this);
  progress_.reset();
}

std::uint64_t Run::matches_left() const {
  return tally().comparison.is_decided() ? 0 : shard_.count_among(settings_.matches) - tally().matches;
}

double Run::actions_per_cpu_second() const {
  const double seconds = std::chrono::duration<double>(tick_loop_cpu_).count();
  return seconds > 0 ? std::round(static_cast<double>(actions_) / seconds) : 0;
}

std::optional<std::uint64_t> Run::next_match() {
  while (archive_.has(next_)) next_ += shard_.stride;
  if (next_ >= settings_.matches) return std::nullopt;
  return std::exchange(next_, next_ + shard_.stride);
}

// The line comes last, so a match that has one lacks nothing else.
void Run::count(Played& played) {
  if (events_) played.events.write_to(*events_);
  if (wanted_.replay) save_replay(played);
  if (results_) results_->write(played.line);
  archive_.add_new(played.record);
  actions_ += played.record.actions();
  tick_loop_cpu_ += played.tick_loop_cpu;
  for (const std::string& sentence : discipline_.judge(played.record)) progress_->say(sentence);
  progress_->advance();
}

void Run::save_replay(const Played& played) {
  try {
    const std::string stem = fmt::format("seed{}-match{:06}", settings_.seed, played.record.match());
    codec::ReplayWriter(options_.replays, stem).write_packed(played.replay);
  } catch (const std::system_error& error) {
    if (lost_replays_++ == 0) progress_->say(fmt::format("A replay is lost, and the run goes on: {}.", error.what()));
  }
}

}  // namespace slime::runner
