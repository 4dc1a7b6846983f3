// A match as it is being shown: the mirror, and around it whatever takes time to play out. Times are in seconds.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "client/sdl/logic/actor.hpp"
#include "client/sdl/logic/terrain.hpp"
#include "client/sdl/sound.hpp"

namespace slime::client {

constexpr double kEffectSeconds = 10;
constexpr double kDuelLingerSeconds = 1.3;

// An event that is seen in the world.
struct Effect {
  v1::Event event;
  Spot at;
  Spot to;
  double started_at = 0;
  bool is_slime = false;  // Its body.
};

struct Notice {
  std::string text;
  std::string detail;
  double at = kLongAgo;
  bool is_notable = false;
};

// The duel of whoever is being watched. It outlasts the loser, so that its last round can be shown.
struct Duel {
  v1::Body own;
  v1::Body foe;
  Throw last_throw;
  double started_at = 0;
  std::optional<double> ended_at;
};

class Scene {
 public:
  // Takes any message. Throws codec::BadSnapshot.
  void apply(const v1::ServerMessage& message, double now);
  // Shows the player's own slime on its way to a tile that the server has not yet confirmed.
  void steer(Point tile, Point facing, double now);
  // Chooses the body to watch in a replay, where no server does.
  void watch(std::uint32_t body, double now);

  const codec::Mirror& mirror() const { return mirror_; }
  const v1::PublicRules& rules() const { return mirror_.match().rules(); }
  // Changes with each map.
  std::uint64_t serial() const { return serial_; }

  double seconds_of(double ticks) const { return ticks / ticks_per_second_; }
  // The server's clock runs on between snapshots.
  double seconds_until(std::uint32_t tick, double now) const { return tick_zero_at_ + seconds_of(tick) - now; }
  double hop_seconds(const v1::Body& body) const;

  std::uint32_t focus() const { return mirror_.focus() != 0 ? mirror_.focus() : watched_; }
  // Null for a spectator, and for a player who is out.
  const v1::Body* own_body() const;
  // Where the view is centred. It lingers on a body that has just gone.
  Spot camera(double now) const { return camera_.spot(now); }
  // How much of the time that calls the wild slimes the player has sat still for, from 0 to 1.
  double stillness(double now) const;
  double eliminated_at() const { return eliminated_at_; }

  const Actor& actor(std::uint32_t body) const { return actors_.at(body); }
  std::vector<const v1::Body*> bodies_within(Rect tiles) const;
  const v1::Species& species_of(const v1::Body& body) const { return rules().species(body.species()); }
  bool is_contestant(const v1::Body& body) const;
  bool is_player(std::uint32_t body) const { return player_names_.contains(body); }
  std::string name_of(std::uint32_t body) const;
  // The players who are not known to be out, in seat order.
  const std::vector<std::uint32_t>& players_left() const { return players_left_; }

  const std::deque<Effect>& effects() const { return effects_; }
  const std::deque<Notice>& feed() const { return feed_; }
  const Notice& banner() const { return banner_; }
  const Notice& advice() const { return advice_; }  // From the player's guardian.
  const Duel* duel(double now) const;
  double shaken_at() const { return shaken_at_; }
  std::vector<Sound> take_sounds() { return std::exchange(sounds_, {}); }

 private:
  void start(const v1::ServerMessage& message, double now);
  void take_snapshot(const v1::ServerMessage& message, double now);
  void set_clock(double now);
  void place(const v1::Body& body, double now);
  void aim_camera();
  void follow_duel(double now);
  void follow_self(double now);
  void announce_status(double now);
  void announce(std::string text, std::string detail, Sound sound, double now);
  void take_event(const v1::Event& event, double now);
  void take_round(const v1::Event& round, double now);
  void take_elimination(const v1::Event& event, double now);
  void add_effect(const v1::Event& event, double now);
  void play(Sound sound);

  codec::Mirror mirror_;
  std::uint64_t serial_ = 0;
  double ticks_per_second_ = 20;
  double tick_zero_at_ = kLongAgo;

  std::unordered_map<std::uint32_t, Actor> actors_;
  std::vector<Point> last_tiles_;  // By id. It is far quicker to scan than a replay's thousands of bodies.
  std::unordered_map<std::uint32_t, std::string> player_names_;
  std::unordered_map<std::uint32_t, std::uint32_t> creature_species_;  // Kept after they leave the view.
  std::vector<std::uint32_t> players_left_;
  std::uint32_t watched_ = 0;
  Actor camera_;

  Point own_tile_;
  double still_since_ = 0;
  double eliminated_at_ = kLongAgo;
  std::vector<v1::ServerMessage> held_back_;
  bool is_out_ = false;
  bool is_called_ = false;
  std::optional<v1::Status> announced_;
  std::uint32_t announced_closing_ = 0;  // A stage of the storm.

  std::optional<Duel> duel_;
  std::deque<Effect> effects_;
  std::deque<Notice> feed_;
  Notice banner_;
  Notice advice_;
  double shaken_at_ = kLongAgo;
  std::vector<Sound> sounds_;
};

}  // namespace slime::client
