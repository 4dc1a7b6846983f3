// Turns what happens in a match into effects, notices and sounds.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "client/sdl/logic/scene.hpp"
#include "client/sdl/logic/wording.hpp"
#include "common/utf8.hpp"

namespace slime::client {
namespace {

constexpr std::size_t kMaxEffects = 512;
constexpr std::size_t kMaxFeedLines = 5;
constexpr std::size_t kMaxSoundsAtOnce = 16;
constexpr std::size_t kMaxAdviceCharacters = 200;
constexpr int kEarshotSteps = 9;
constexpr int kFarthestEffectSteps = 100;  // Past the corners of the widest view.

std::optional<Sound> sound_of(v1::Event::Kind kind) {
  switch (kind) {
    case v1::Event::ELIMINATED: return Sound::Splat;
    case v1::Event::SHOT: return Sound::Shot;
    case v1::Event::STRUCK:
    case v1::Event::PUSHED: return Sound::Strike;
    case v1::Event::BUILT: return Sound::Build;
    case v1::Event::BLOCK_BROKE: return Sound::Break;
    case v1::Event::CRATE_OPENED: return Sound::Loot;
    case v1::Event::SHRINE_REACHED: return Sound::Victory;
    default: return std::nullopt;
  }
}

Throw throw_in(const v1::Event& round, std::uint32_t body, double now) {
  const bool is_first = body == round.body();
  const RoundOutcome decided = round.winner() == body ? RoundOutcome::Won : RoundOutcome::Lost;
  return {.hand = is_first ? round.hand() : round.other_hand(),
          .against = is_first ? round.other_hand() : round.hand(),
          .outcome = round.winner() == 0 ? RoundOutcome::Tied : decided,
          .at = now};
}

}  // namespace

void Scene::take_event(const v1::Event& event, double now) {
  if (event.kind() == v1::Event::ROUND) return take_round(event, now);
  if (event.kind() == v1::Event::ELIMINATED) take_elimination(event, now);
  if (event.kind() == v1::Event::HINT && event.other() == focus()) {
    advice_ = {.text = tidy_text(event.text(), kMaxAdviceCharacters), .at = now};
    play(Sound::Message);
  }
  if (event.kind() == v1::Event::SHRINE_REACHED) banner_ = {"SHRINE REACHED", "by " + name_of(event.body()), now};
  if (event.kind() == v1::Event::HURT) {
    if (const auto hurt = actors_.find(event.body()); hurt != actors_.end()) hurt->second.hurt_at = now;
    if (event.body() == focus() && event.cause() != v1::DUEL) {
      shaken_at_ = now;
      play(Sound::Hurt);
    }
  }
  if (!event.distant() && sound_of(event.kind())) add_effect(event, now);
}

void Scene::take_round(const v1::Event& round, double now) {
  for (const std::uint32_t body : {round.body(), round.other()}) {
    const Throw thrown = throw_in(round, body, now);
    if (const auto found = actors_.find(body); found != actors_.end()) {
      found->second.last_throw = thrown;
      if (thrown.outcome == RoundOutcome::Lost) found->second.hurt_at = now;
    }
    if (!duel_ || duel_->ended_at || body != duel_->own.id()) continue;
    duel_->last_throw = thrown;
    spdlog::debug("threw {} against {}", v1::Hand_Name(thrown.hand), v1::Hand_Name(thrown.against));
    if (thrown.outcome != RoundOutcome::Tied) shaken_at_ = now;
    play(std::array{Sound::Win, Sound::Lose, Sound::Tie}[static_cast<int>(thrown.outcome)]);
  }
}

void Scene::take_elimination(const v1::Event& event, double now) {
  if (is_player(event.body())) std::erase(players_left_, event.body());
  if (duel_ && event.body() == duel_->own.id()) duel_->own.set_health(0);
  if (duel_ && event.body() == duel_->foe.id()) duel_->foe.set_health(0);
  const auto winner = actors_.find(event.other());
  if (winner != actors_.end() && event.cause() == v1::DUEL) winner->second.fed_at = now;
  if (event.amount() == 0) return;  // A creature has no place.
  feed_.push_back({.text = elimination_text(name_of(event.body()), event.cause(), name_of(event.other())),
                   .at = now,
                   .is_notable = is_player(event.body()) || is_player(event.other())});
  if (feed_.size() > kMaxFeedLines) {  // A flood of wild slimes must not wash away the news of a player.
    const auto plain = std::ranges::find(feed_, false, &Notice::is_notable);
    const bool is_stale = now > feed_.front().at + kEffectSeconds;
    feed_.erase(plain == feed_.end() || is_stale ? feed_.begin() : plain);
  }
}

void Scene::add_effect(const v1::Event& event, double now) {
  const codec::TileMap& tiles = mirror_.tiles();
  if (!tiles.contains(event.x(), event.y())) return;
  const int distance = steps_between(tile_of(event), camera_.tile());
  if (focus() != 0 && distance > kFarthestEffectSteps) return;
  if (distance <= kEarshotSteps) play(*sound_of(event.kind()));
  const bool has_target = event.has_to() && tiles.contains(event.to().x(), event.to().y());
  while (!effects_.empty() && (effects_.size() == kMaxEffects || now > effects_.front().started_at + kEffectSeconds)) {
    effects_.pop_front();
  }
  effects_.push_back({.event = event,
                      .at = spot_on(mirror_, tile_of(event)),
                      .to = spot_on(mirror_, has_target ? tile_of(event.to()) : tile_of(event)),
                      .started_at = now,
                      .is_slime = !creature_species_.contains(event.body())});
}

void Scene::announce_status(double now) {
  const v1::Status& status = mirror_.status();
  const v1::StoryLevel& level = mirror_.match().level();
  if (!announced_) {
    if (level.number() != 0 && own_body() != nullptr) {
      announce(fmt::format("LEVEL {} OF {}", level.number(), level.count()),
               level.attempt() > 1 ? "Try again: reach the shrine" : "Reach the shrine", Sound::Duel, now);
    } else if (own_body() != nullptr && own_body()->in_grace()) {
      announce("GO!", "The last slime standing wins", Sound::Duel, now);
    }
  } else if (status.phase() != announced_->phase() && status.phase() == v1::Status::SHOWDOWN) {
    announce("SHOWDOWN", "Every meeting is a duel", Sound::Thunder, now);
  } else if (status.phase() != announced_->phase() && status.phase() == v1::Status::FINAL_PAIRING) {
    announce("FINAL PAIRING", "The survivors duel where they stand", Sound::Thunder, now);
  } else if (status.storm().ring().radius() < announced_->storm().ring().radius() &&
             announced_closing_ != status.storm().stage()) {
    announced_closing_ = status.storm().stage();
    announce("THE STORM IS CLOSING", "Get inside the white ring", Sound::Thunder, now);
  }
  announced_ = status;
}

void Scene::announce(std::string text, std::string detail, Sound sound, double now) {
  banner_ = {.text = std::move(text), .detail = std::move(detail), .at = now};
  play(sound);
}

void Scene::play(Sound sound) {
  if (sounds_.size() < kMaxSoundsAtOnce) sounds_.push_back(sound);
}

}  // namespace slime::client
