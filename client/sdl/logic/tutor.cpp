#include "client/sdl/logic/tutor.hpp"

#include <fmt/format.h>

namespace slime::client {
namespace {

constexpr double kHintSeconds = 8;
constexpr double kStormWarningSeconds = 15;
constexpr int kReadingSteps = 6;

bool is_near_a_wild_slime(const Scene& scene, const v1::Body& own) {
  return std::ranges::any_of(scene.mirror().bodies(), [&](const auto& entry) {
    return scene.species_of(entry.second).role() == v1::Species::WILD &&
           steps_between(tile_of(entry.second), tile_of(own)) <= kReadingSteps;
  });
}

// The most pressing first.
std::vector<Hint> useful_hints(const Scene& scene, const v1::Body& own, double now, const Tutor::KeyLabels& label) {
  using enum Action;
  if (own.foe() != 0) {
    return {{"throw",
             fmt::format("A duel! Throw with {}, {} or {} before the bar runs out. Beat what your foe throws most.",
                         label(Rock), label(Paper), label(Scissors))}};
  }
  std::vector<Hint> hints{{"move", fmt::format("Hop with {} {} {} {}. Move next to a slime to duel it.", label(North),
                                               label(West), label(South), label(East))}};
  const v1::Status& status = scene.mirror().status();
  if (status.has_storm() && scene.seconds_until(status.storm().closing_starts(), now) < kStormWarningSeconds) {
    hints.push_back({"storm", "The storm hurts. Get inside the white ring on the map before it closes."});
  }
  if (is_near_a_wild_slime(scene, own)) {
    hints.push_back({"read", "The icons over a slime are its last throws. Most have a favourite: pick on those."});
  }
  if (!scene.rules().materials().empty()) {
    hints.push_back(
        {"build", fmt::format("{} builds a block in front of you, and {} strikes. Crates hold better blocks.",
                              label(Build), label(Strike))});
  }
  return hints;
}

}  // namespace

void Tutor::update(const Scene& scene, double now, const KeyLabels& label, std::vector<std::string>& seen) {
  const double elapsed = now - std::exchange(updated_at_, now);
  if (hint_) seconds_shown_[hint_->topic] += elapsed;
  if (hint_ && seconds_shown_[hint_->topic] >= kHintSeconds) {
    seen.push_back(hint_->topic);
    seconds_shown_.erase(hint_->topic);
  }
  const std::optional<Hint> last = std::exchange(hint_, std::nullopt);
  if (scene.own_body() == nullptr) return;
  for (const Hint& hint : useful_hints(scene, *scene.own_body(), now, label)) {
    // One that is on show stays, rather than flicker as slimes come and go.
    if (std::ranges::count(seen, hint.topic) == 0 && (!hint_ || (last && hint.topic == last->topic))) hint_ = hint;
  }
}

}  // namespace slime::client
