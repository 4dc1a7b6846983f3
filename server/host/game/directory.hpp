// The one thing that the server's threads share: who is admitted, which room each is in, and the orders that wait for
// each shard. Every call is safe from any thread, and holds the lock only for a few look-ups.
#pragma once

#include <functional>
#include <limits>
#include <mutex>
#include <set>
#include <vector>

#include "proto/link/secrets.hpp"
#include "server/host/game/orders.hpp"
#include "server/host/game/password_check.hpp"
#include "server/host/game/room_table.hpp"
#include "server/host/game/roster.hpp"

namespace slime::host {

enum class Mode { Open, Draining, Stopping };

inline const Refusal kShuttingDown{v1::Refusal::SHUTTING_DOWN, "The server is shutting down."};

class Directory {
 public:
  struct Setup {
    std::size_t shards = 1;
    int most_connections = std::numeric_limits<int>::max();  // What the process has descriptors for.
    std::function<std::string(std::size_t)> random_bytes = link::random_bytes;
    std::function<PasswordCheck::Clock::time_point()> now = PasswordCheck::Clock::now;
    // Runs work that is too slow for a tick, now or later, on any thread.
    std::function<void(std::function<void()>)> run_aside = [](const std::function<void()>& job) { job(); };
    // These two are called under the lock.
    std::function<void(std::size_t shard)> wake = [](std::size_t) {};
    std::function<void()> on_drained = [] {};
  };
  struct Mail {
    std::vector<order::Order> orders;
    std::shared_ptr<const Config> config;
    Mode mode = Mode::Open;
  };
  struct Census {
    std::vector<Presence> players;
    std::map<RoomId, RoomInfo> rooms;
  };
  struct Totals {
    std::size_t players = 0;
    std::size_t rooms = 0;
    std::uint64_t ever_admitted = 0;
    Mode mode = Mode::Open;
  };

  Directory(std::shared_ptr<const Config> config, Setup setup);

  // Sends the session on to its room, or refuses it.
  void admit(std::unique_ptr<Session> session, const v1::Hello& hello);

  // For shards and their rooms.
  void collect_mail(std::size_t shard, Mail& mail);
  // True if the shard has no orders. It is then woken for its next one.
  bool rest(std::size_t shard);
  Plan plan(RoomId room);
  void set_phase(RoomId room, RoomPhase phase, const std::string& preset = "");
  // Takes the member away to another public room, unless there is none to be had.
  void requeue(std::unique_ptr<Member>& member);
  void release(const Player& player);
  sim::Seed draw_seed() const;
  void run_aside(std::function<void()> job) const { setup_.run_aside(std::move(job)); }

  // For the administrator.
  std::shared_ptr<const Config> config();
  void set_config(std::shared_ptr<const Config> config);
  Totals totals();
  Census census();
  void dismiss(PlayerId player, const Refusal& refusal);
  // Persons and addresses. Whoever they cover is dismissed.
  void set_bans(std::set<std::string> bans);
  void announce(const std::string& text);
  void start_matches();
  void next_matches();
  // A server never goes back to an earlier mode.
  void wind_down(Mode mode);

 private:
  std::optional<Refusal> place(Player player, std::unique_ptr<Session>& session, const v1::Hello& hello);
  std::optional<Refusal> check_newcomer(const Player& player, const v1::Hello& hello);
  bool is_banned(const Player& player) const;
  void post(RoomId room, order::Order order);
  void post(std::size_t shard, order::Order order);
  template <class Order>
  void post_to_all(const Order& order);

  struct Mailbox {
    std::vector<order::Order> orders;
    bool is_resting = true;
  };

  const Setup setup_;
  std::mutex mutex_;
  std::shared_ptr<const Config> config_;
  Mode mode_ = Mode::Open;
  std::set<std::string> bans_;
  PasswordCheck passwords_;
  Roster roster_;
  RoomTable rooms_;
  std::uint64_t ever_admitted_ = 0;
  std::vector<Mailbox> mailboxes_;
};

}  // namespace slime::host
