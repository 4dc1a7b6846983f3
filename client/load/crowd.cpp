#include "client/load/crowd.hpp"

#include <fmt/format.h>

#include <deque>

#include "client/load/scripted_player.hpp"
#include "common/descriptor.hpp"
#include "common/input_error.hpp"

namespace slime::load {
namespace {

constexpr int kMostJoiningAtOnce = 200;  // Fewer than a server lets one address keep in mid-handshake.
constexpr int kSpareDescriptors = 16;

// Each player steers twice a second, in one of these slots. Their number is prime, so they fall all over a tick.
constexpr std::size_t kSlots = 97;
constexpr std::chrono::microseconds kSlotLength{500'000 / kSlots};
constexpr std::chrono::milliseconds kLateness{25};

class Crowd {
 public:
  explicit Crowd(const Plan& plan) : plan_(plan), tally_{.clients = plan.clients} {}

  Tally run() {
    const Clock::time_point start = Clock::now();
    while (count_settled() < plan_.clients) {
      add_players();
      play_a_moment();
    }
    tally_.join_seconds = seconds_since(start);
    play_for(plan_.warmup_seconds);
    tally_.readings = {};
    tally_.seconds = play_for(plan_.seconds);
    return tally_;
  }

 private:
  static double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
  }

  int count_settled() const { return tally_.joined + tally_.never_joined; }

  void add_players() {
    while (std::ssize(players_) < std::min(plan_.clients, count_settled() + kMostJoiningAtOnce)) {
      link::ConnectionOptions options = plan_.connection;
      options.name = fmt::format("load-{}", players_.size() + 1);
      players_.emplace_back(network_, std::move(options), seeds_(), tally_);
    }
  }

  double play_for(int seconds) {
    const Clock::time_point start = Clock::now();
    while (seconds_since(start) < seconds && tally_.failed < plan_.clients) play_a_moment();
    return seconds_since(start);
  }

  // After a stall of this program's own, each player steers once and not for all that it missed.
  void play_a_moment() {
    network_.wait(slot_due_ - Clock::now());
    const Clock::time_point now = Clock::now();
    for (slot_due_ = std::max(slot_due_, now - static_cast<int>(kSlots) * kSlotLength); slot_due_ <= now;) {
      for (std::size_t i = slot_; i < players_.size(); i += kSlots) players_[i].steer(now - slot_due_ > kLateness);
      slot_ = (slot_ + 1) % kSlots;
      slot_due_ += kSlotLength;
    }
  }

  const Plan& plan_;
  Tally tally_;
  std::mt19937 seeds_{std::random_device()()};
  link::Network network_;
  std::deque<ScriptedPlayer> players_;
  std::size_t slot_ = 0;
  Clock::time_point slot_due_ = Clock::now();
};

}  // namespace

Tally run_crowd(const Plan& plan) {
  if (const int most = raise_descriptor_limit() - kSpareDescriptors; plan.clients > most) {
    throw InputError(fmt::format("--clients: this system's limit on open files (ulimit -Hn) allows {}.", most));
  }
  return Crowd(plan).run();
}

}  // namespace slime::load
