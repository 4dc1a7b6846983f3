#include "server/runner/play/dispatcher.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

#include "server/runner/interrupt.hpp"

namespace slime::runner {
namespace {

// How far each thread may run ahead of the earliest match that is not counted. Quick matches need a long lead, to ride
// out a thread that is off its processor; what waits takes memory, and is lost with the process.
constexpr std::uint64_t kLongLead = 256;
constexpr std::uint64_t kShortLead = 4;

struct Ticket {
  std::uint64_t position = 0;  // In the order of counting.
  std::uint64_t match = 0;
  Names retired;
};

class Dispatcher {
 public:
  Dispatcher(Ledger& ledger, std::uint64_t most_ahead) : ledger_(ledger), most_ahead_(most_ahead) {}

  void work(const Settings& settings, const Wanted& wanted) {
    try {
      Referee referee(settings, wanted);
      while (std::optional<Ticket> ticket = claim()) {
        hand_in(*ticket, referee.play(ticket->match, ticket->retired));
      }
    } catch (const Interrupted&) {
      stop(nullptr);
    } catch (...) {
      stop(std::current_exception());
    }
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  std::optional<Ticket> claim() {
    std::unique_lock lock(mutex_);
    progress_.wait(lock, [&] { return is_stopped_ || again_ || claimed_ - counted_ < most_ahead_; });
    if (is_interrupted()) throw Interrupted();
    if (is_stopped_) return std::nullopt;
    if (again_) return Ticket{counted_, *std::exchange(again_, std::nullopt), ledger_.retired()};
    const std::optional<std::uint64_t> match = ledger_.next_match();
    return match ? std::optional(Ticket{claimed_++, *match, ledger_.retired()}) : std::nullopt;
  }

  void hand_in(const Ticket& ticket, Played&& played) {
    const std::lock_guard lock(mutex_);
    waiting_.try_emplace(ticket.position, ticket, std::move(played));
    while (!is_stopped_ && waiting_.contains(counted_)) {
      auto next = waiting_.extract(counted_);
      count(next.mapped().first, next.mapped().second);
    }
    progress_.notify_all();
  }

  // A match that began before an earlier one retired a bot is played again, as one thread would have played it.
  void count(const Ticket& ticket, Played& played) {
    if (ticket.retired.size() != ledger_.retired().size()) {
      again_ = ticket.match;
      return;
    }
    is_stopped_ = true;  // Nothing more is counted if this throws.
    ledger_.count(played);
    ++counted_;
    is_stopped_ = ledger_.has_enough();
  }

  void stop(const std::exception_ptr& error) {
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
    if (!error_) error_ = error;
    progress_.notify_all();
  }

  Ledger& ledger_;
  std::uint64_t most_ahead_;
  std::mutex mutex_;
  std::condition_variable progress_;
  std::uint64_t claimed_ = 0;
  std::uint64_t counted_ = 0;
  std::map<std::uint64_t, std::pair<Ticket, Played>> waiting_;
  std::optional<std::uint64_t> again_;
  bool is_stopped_ = false;
  std::exception_ptr error_;
};

}  // namespace

void dispatch_matches(const Settings& settings, const Wanted& wanted, std::size_t jobs, Ledger& ledger) {
  const bool is_slow = wanted.events || wanted.replay || std::ranges::any_of(settings.entrants, &Entrant::is_external);
  Dispatcher dispatcher(ledger, jobs * (is_slow ? kShortLead : kLongLead));
  {
    std::vector<std::jthread> others;
    while (others.size() + 1 < jobs) others.emplace_back([&] { dispatcher.work(settings, wanted); });
    dispatcher.work(settings, wanted);
  }
  dispatcher.rethrow();
}

}  // namespace slime::runner
