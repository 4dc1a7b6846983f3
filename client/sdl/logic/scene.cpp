// Where everything in a scene is. What happens there is in scene_events.cpp.
#include "client/sdl/logic/scene.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "client/sdl/logic/wording.hpp"
#include "common/utf8.hpp"
#include "proto/codec/limits.hpp"
#include "proto/codec/step.hpp"

namespace slime::client {
namespace {

constexpr std::uint32_t kMaxTicksPerSecond = 1000;
constexpr std::size_t kMaxHeldBack = 40;
constexpr double kShortestHopSeconds = 0.05;
constexpr double kLongestHopSeconds = 0.3;  // A slower body rests between hops.
constexpr double kPerchLevels = 1.4;        // A body is taller than a block.

}  // namespace

void Scene::apply(const v1::ServerMessage& message, double now) {
  if (message.has_welcome()) {
    const std::uint32_t rate = message.welcome().ticks_per_second();
    if (rate == 0 || rate > kMaxTicksPerSecond) throw codec::BadSnapshot("The server sent an impossible tick rate.");
    ticks_per_second_ = rate;
  }
  if (message.has_match_start()) start(message, now);
  const bool is_snapshot = message.has_keyframe() || message.has_delta();
  // The server turns at once to somebody else. The view first stays a moment on the player's own end.
  if (is_snapshot && now < eliminated_at_ + kDuelLingerSeconds && held_back_.size() < kMaxHeldBack) {
    return held_back_.push_back(message);
  }
  if (!is_snapshot && !message.has_results()) return;
  for (const v1::ServerMessage& held : std::exchange(held_back_, {})) take_snapshot(held, now);
  if (is_snapshot) take_snapshot(message, now);
}

void Scene::start(const v1::ServerMessage& message, double now) {
  static std::uint64_t maps_shown = 0;
  const double ticks_per_second = ticks_per_second_;
  *this = {};
  ticks_per_second_ = ticks_per_second;
  serial_ = ++maps_shown;
  mirror_.apply(message);
  for (const v1::Player& player : mirror_.match().players()) {
    player_names_[player.body()] = tidy_text(player.name(), 2 * codec::kMaxNameCharacters);
    players_left_.push_back(player.body());
  }
  still_since_ = now;
}

void Scene::take_snapshot(const v1::ServerMessage& message, double now) {
  const v1::Snapshot& snapshot = message.has_delta() ? message.delta() : message.keyframe();
  mirror_.apply(message);
  set_clock(now);
  // A replay of a large arena has thousands of bodies, so only those that were named are visited.
  const auto place_if_seen = [&](std::uint32_t id) {
    if (const v1::Body* body = mirror_.find_body(id)) place(*body, now);
  };
  for (const std::uint32_t step : snapshot.steps()) place_if_seen(codec::step_body(step));
  for (const v1::Body& body : snapshot.bodies()) place_if_seen(body.id());
  if (message.has_delta() && !snapshot.piles().empty()) {  // The ground may have gone from under somebody.
    for (const auto& [id, actor] : actors_) {
      if (actor.to.z > 0) place_if_seen(id);
    }
  }
  for (const v1::Event& event : snapshot.events()) take_event(event, now);
  for (const std::uint32_t id : message.delta().gone()) actors_.erase(id);
  if (actors_.size() != mirror_.bodies().size()) {
    std::erase_if(actors_, [&](const auto& entry) { return mirror_.find_body(entry.first) == nullptr; });
  }
  follow_self(now);
  follow_duel(now);
  aim_camera();
  announce_status(now);
}

// The snapshot that was least delayed sets the clock, so that jitter does not shake the countdowns.
void Scene::set_clock(double now) {
  constexpr double kDriftSeconds = 0.001;
  constexpr double kStallSeconds = 0.5;
  const double zero_at = now - seconds_of(mirror_.tick());
  tick_zero_at_ = zero_at > tick_zero_at_ + kStallSeconds ? zero_at : std::min(zero_at, tick_zero_at_ + kDriftSeconds);
}

double Scene::hop_seconds(const v1::Body& body) const {
  return std::clamp(seconds_of(species_of(body).step_ticks()), kShortestHopSeconds, kLongestHopSeconds);
}

void Scene::place(const v1::Body& body, double now) {
  if (!is_contestant(body)) creature_species_[body.id()] = body.species();
  last_tiles_.resize(std::max<std::size_t>(last_tiles_.size(), body.id() + 1), {-1, -1});
  last_tiles_[body.id()] = tile_of(body);
  Spot spot = spot_on(mirror_, tile_of(body));
  spot.z += body.perch() * kPerchLevels;
  Actor& actor = actors_.try_emplace(body.id(), Actor{.from = spot, .to = spot}).first->second;
  if (&body != own_body()) {
    actor.face(tile_of(body) - actor.tile());
    actor.head_for(spot, now, hop_seconds(body));
  }
  if (const v1::Body* foe = mirror_.find_body(body.foe())) actor.face(tile_of(*foe) - tile_of(body));
}

void Scene::steer(Point tile, Point facing, double now) {
  const v1::Body* body = own_body();
  if (body == nullptr) return;
  Actor& actor = actors_.at(body->id());
  if (tile != actor.tile()) play(Sound::Hop);
  if (body->foe() == 0) actor.face(facing);
  actor.head_for(spot_on(mirror_, tile), now, hop_seconds(*body));
  aim_camera();
}

void Scene::watch(std::uint32_t body, double now) {
  if (body == watched_) return;
  watched_ = body;
  duel_.reset();
  follow_duel(now);
  aim_camera();
}

void Scene::aim_camera() {
  if (const auto found = actors_.find(focus()); found != actors_.end()) camera_ = found->second;
}

std::vector<const v1::Body*> Scene::bodies_within(Rect tiles) const {
  std::vector<const v1::Body*> found;
  tiles = tiles.clipped({0, 0, mirror_.tiles().width(), mirror_.tiles().height()});
  for (std::uint32_t id = 0; id < last_tiles_.size(); ++id) {
    const v1::Body* body = tiles.contains(last_tiles_[id]) ? mirror_.find_body(id) : nullptr;
    if (body != nullptr) found.push_back(body);
  }
  return found;
}

const v1::Body* Scene::own_body() const { return mirror_.find_body(mirror_.self().body()); }

void Scene::follow_self(double now) {
  const v1::Body* body = own_body();
  if (body != nullptr && tile_of(*body) != own_tile_) {
    own_tile_ = tile_of(*body);
    still_since_ = now;
    spdlog::debug("at ({}, {})", own_tile_.x, own_tile_.y);
  }
  if (duel_ && !duel_->ended_at) still_since_ = now;
  const bool is_called = stillness(now) == 1;
  if (is_called && !is_called_) play(Sound::Alert);
  is_called_ = is_called;
  const bool is_out = mirror_.self().cause() != v1::NO_CAUSE;
  if (is_out && !is_out_) {
    eliminated_at_ = now;
    spdlog::debug("out, in place {}", mirror_.self().place());
    play(Sound::Defeat);
    if (mirror_.self().place() == 0) {  // In a story, that is not the end.
      banner_ = {"SPLAT!", fate_text(mirror_.self().cause(), name_of(mirror_.self().eliminated_by())), now};
    }
  }
  is_out_ = is_out;
}

double Scene::stillness(double now) const {
  const v1::Body* body = own_body();
  if (body == nullptr || body->foe() != 0 || rules().toward_after_ticks() == 0) return 0;
  return progress(now - still_since_, seconds_of(rules().toward_after_ticks()));
}

void Scene::follow_duel(double now) {
  const v1::Body* own = mirror_.find_body(focus());
  const bool is_under_way = duel_ && !duel_->ended_at;
  if (is_under_way && (own == nullptr || own->id() != duel_->own.id() || own->foe() != duel_->foe.id())) {
    duel_->ended_at = now;
    if (const v1::Body* winner = mirror_.find_body(duel_->own.id())) duel_->own = *winner;
  }
  if (own == nullptr || own->foe() == 0) return;
  if (!duel_ || duel_->ended_at) {
    if (duel(now) != nullptr && duel_->own.id() != own->id()) return;  // The player's last round is still on show.
    duel_ = Duel{.started_at = now};
    duel_->foe.set_id(own->foe());
    play(Sound::Duel);
    spdlog::debug("duel with {}", name_of(own->foe()));
  }
  duel_->own = *own;
  if (const v1::Body* foe = mirror_.focus() != 0 ? mirror_.foe() : mirror_.find_body(own->foe())) duel_->foe = *foe;
}

const Duel* Scene::duel(double now) const {
  return duel_ && now < duel_->ended_at.value_or(now) + kDuelLingerSeconds ? &*duel_ : nullptr;
}

bool Scene::is_contestant(const v1::Body& body) const {
  const v1::Species::Role role = species_of(body).role();
  return role == v1::Species::PLAYER || role == v1::Species::WILD;
}

std::string Scene::name_of(std::uint32_t body) const {
  if (body == 0) return "";
  if (const auto player = player_names_.find(body); player != player_names_.end()) return player->second;
  if (const auto creature = creature_species_.find(body); creature != creature_species_.end()) {
    return "the " + tidy_text(rules().species(creature->second).name(), codec::kMaxNameCharacters);
  }
  return body > mirror_.match().contestants() ? "a creature" : fmt::format("Slime {}", body);
}

}  // namespace slime::client
