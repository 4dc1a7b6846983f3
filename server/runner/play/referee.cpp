#include "server/runner/play/referee.hpp"

#include <algorithm>
#include <list>
#include <optional>

#include "common/cpu_time.hpp"
#include "server/match/recorder.hpp"
#include "server/runner/interrupt.hpp"
#include "server/runner/json/json.hpp"
#include "server/runner/play/describe.hpp"
#include "server/runner/play/external_seat.hpp"
#include "server/runner/results/record.hpp"

namespace slime::runner {
namespace {

// All that needs to see a match tick by tick.
class Audience {
 public:
  Audience(match::Match& match, const Wanted& wanted, Played& played)
      : match_(match), wanted_(wanted), played_(played) {
    if (wanted.replay) recorder_.emplace(match, broadcast());
  }

  ExternalSeat& seat(sim::SeatId seat, const Entrant& entrant, const BotLimits& limits,
                     std::unique_ptr<BotProcess>& process) {
    return seats_.emplace_back(match_, broadcast(), seat, entrant, limits, process);
  }

  void play() {
    watch();
    while (!match_.is_over() && is_watching() && match_.now() < wanted_.ticks) {
      if (is_interrupted()) throw Interrupted();
      match_.tick();
      if (recorder_) recorder_->record_tick();
      watch();
    }
    if (!is_watching()) match_.play_out();
  }

  const std::list<ExternalSeat>& seats() const { return seats_; }

 private:
  match::Broadcast& broadcast() { return broadcast_ ? *broadcast_ : broadcast_.emplace(match_); }

  bool is_watching() const {
    return wanted_.events || wanted_.replay || !std::ranges::all_of(seats_, &ExternalSeat::is_done);
  }

  void watch() {
    if (wanted_.events) played_.events.add_tick(match_, played_.record.match());
    if (recorder_) {
      for (const codec::ReplayFrame& frame : recorder_->take_frames()) codec::append_packed(frame, played_.replay);
    }
    for (ExternalSeat& seat : seats_) seat.prompt();
    for (ExternalSeat& seat : seats_) seat.collect();
  }

  match::Match& match_;
  const Wanted& wanted_;
  Played& played_;
  std::optional<match::Broadcast> broadcast_;
  std::optional<match::Recorder> recorder_;
  std::list<ExternalSeat> seats_;
};

}  // namespace

Played Referee::play(std::uint64_t index, const Names& retired) {
  Played played;
  label(index, retired, played.record);
  const std::vector<std::size_t> seated = seating(settings_, index);
  match::Match match(set_up(index, seated));
  Audience audience(match, wanted_, played);
  for (std::uint32_t seat = 0; seat < seated.size(); ++seat) {
    const Entrant& entrant = settings_.entrants[seated[seat]];
    if (!entrant.is_external()) continue;
    ExternalSeat& external = audience.seat(sim::SeatId{seat}, entrant, settings_.limits, processes_[seated[seat]]);
    if (retired.contains(entrant.name)) external.retire();
  }

  const std::chrono::nanoseconds cpu_before = thread_cpu_time();
  audience.play();
  played.tick_loop_cpu = thread_cpu_time() - cpu_before;

  describe_match(match, played.record);
  for (const ExternalSeat& seat : audience.seats()) seat.describe(played.record);
  if (wanted_.line) {
    append_json(played.record, played.line);
    played.line += '\n';
  }
  return played;
}

match::Setup Referee::set_up(std::uint64_t index, const std::vector<std::size_t>& seated) const {
  match::Setup setup{.preset = settings_.preset, .seed = match_seed(settings_, index)};
  for (const std::size_t entered : seated) {
    const Entrant& entrant = settings_.entrants[entered];
    setup.seats.push_back({.name = entrant.name, .built_in_bot = entrant.is_external() ? "" : entrant.name});
  }
  return setup;
}

void Referee::label(std::uint64_t index, const Names& retired, v1::MatchRecord& record) const {
  record.set_version(kResultsVersion);
  record.set_match(index);
  record.set_matches(settings_.matches);
  record.set_seed(std::to_string(settings_.seed));
  record.set_preset(settings_.preset->name);
  record.set_settings(wanted_.digest);
  record.set_compare(settings_.compare);
  if (wanted_.rerun) record.set_rerun(rerun_command(settings_, index, retired));
}

}  // namespace slime::runner
