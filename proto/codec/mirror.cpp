#include "proto/codec/mirror.hpp"

#include <algorithm>

#include "proto/codec/step.hpp"

namespace slime::codec {
namespace {

constexpr std::size_t kMaxBodies = 1 << 20;
constexpr int kMaxListed = 64;  // Species, materials, tables, moves, throws, blocks on a tile, bodies in a stack.
constexpr std::uint32_t kMaxHealth = 10'000;

void require(bool holds, const char* complaint) {
  if (!holds) throw BadSnapshot(std::string("The server sent ") + complaint + ".");
}

bool is_inside(const v1::Window& window, std::int64_t x, std::int64_t y) {
  x -= window.left();
  y -= window.top();
  return x >= 0 && y >= 0 && x < window.width() && y < window.height();
}

void check_rules(const v1::PublicRules& rules) {
  require(rules.heart_points() > 0 && rules.round_ticks() > 0, "rules without hearts or rounds");
  require(std::max({rules.species_size(), rules.materials_size(), rules.tables_size()}) <= kMaxListed,
          "too many species, materials or tables");
  for (const v1::Species& species : rules.species()) require(species.moves_size() <= kMaxListed, "too many moves");
}

}  // namespace

void sort_bodies(v1::Snapshot& keyframe) {
  std::sort(keyframe.mutable_bodies()->pointer_begin(), keyframe.mutable_bodies()->pointer_end(),
            [](const v1::Body* a, const v1::Body* b) { return a->id() < b->id(); });
}

void Mirror::apply(const v1::ServerMessage& message) {
  if (message.has_match_start()) start(message.match_start());
  if (!message.has_delta() && !message.has_keyframe()) return;
  const bool had_view = std::exchange(has_view_, false);  // One that is left half changed is no view.
  require(had_view || message.has_keyframe(), "a delta before any keyframe");
  message.has_delta() ? apply_delta(message.delta()) : apply_keyframe(message.keyframe());
  has_view_ = true;
}

void Mirror::start(const v1::MatchStart& match) {
  check_rules(match.rules());
  std::optional<TileMap> tiles = TileMap::unpack(match.map());
  require(tiles.has_value(), "a map that cannot be read");
  *this = {};
  match_ = match;
  v1::Map().mutable_runs()->Swap(match_.mutable_map()->mutable_runs());  // tiles_ holds them now.
  tiles_ = std::move(*tiles);
}

void Mirror::apply_keyframe(const v1::Snapshot& keyframe) {
  require(tiles_.width() > 0, "a snapshot before any match");
  const v1::Window& window = keyframe.window();
  require(std::max(window.width(), window.height()) <= kMaxMapSide, "a window that is too large");
  require(std::min(window.left(), window.top()) >= -kMaxMapSide && std::max(window.left(), window.top()) <= kMaxMapSide,
          "a window off the map");
  head_.Clear();
  bodies_.clear();
  piles_.clear();
  changed_reach_.clear();
  head_.set_tick(keyframe.tick());
  head_.set_focus(keyframe.focus());
  *head_.mutable_window() = window;
  apply_contents(keyframe);
}

void Mirror::apply_delta(const v1::Snapshot& delta) {
  head_.set_tick(tick() + 1 + delta.skipped_ticks());
  for (const std::uint32_t step : delta.steps()) apply_step(step);
  apply_contents(delta);
  for (const std::uint32_t id : delta.gone()) bodies_.erase(id);
  if (focus() != 0) follow_focus();
}

void Mirror::apply_contents(const v1::Snapshot& snapshot) {
  for (const v1::Body& body : snapshot.bodies()) {
    check(body);
    bodies_[body.id()] = body;
  }
  if (snapshot.has_far_foe()) {
    check(snapshot.far_foe());
    *head_.mutable_far_foe() = snapshot.far_foe();
  }
  for (const v1::Pile& pile : snapshot.piles()) put(pile);
  for (const v1::TileReach& tile : snapshot.reach()) put(tile);
  if (snapshot.ack() != 0) head_.set_ack(snapshot.ack());
  if (snapshot.has_status()) *head_.mutable_status() = snapshot.status();
  if (snapshot.has_self()) *head_.mutable_self() = snapshot.self();
}

void Mirror::apply_step(std::uint32_t step) {
  const auto found = bodies_.find(step_body(step));
  require(found != bodies_.end(), "a step of an unknown body");
  v1::Body& body = found->second;
  const std::uint32_t x = body.x() + kStepX[step_direction(step)];
  const std::uint32_t y = body.y() + kStepY[step_direction(step)];
  check_on_map(x, y);
  body.set_x(x);
  body.set_y(y);
}

void Mirror::check(const v1::Body& body) const {
  const auto is_hand = [](int hand) { return hand != v1::NO_HAND && v1::Hand_IsValid(hand); };
  check_on_map(body.x(), body.y());
  require(body.id() != 0 && body.id() <= kMaxBodies, "a body with an impossible id");
  require(body.species() < static_cast<std::uint32_t>(match_.rules().species_size()), "an unknown species");
  require(body.health() <= body.max_health() && body.max_health() <= kMaxHealth, "an impossible health");
  require(body.throws_size() <= kMaxListed && std::ranges::all_of(body.throws(), is_hand), "an impossible throw");
  require(body.perch() <= kMaxListed, "an impossible stack");
}

void Mirror::put(const v1::Pile& pile) {
  const auto is_material = [&](std::uint32_t index) {
    return index < static_cast<std::uint32_t>(match_.rules().materials_size());
  };
  check_on_map(pile.x(), pile.y());
  require(pile.blocks_size() <= kMaxListed && std::ranges::all_of(pile.blocks(), is_material), "an impossible block");
  require(pile.damage_size() == pile.blocks_size(), "blocks without their damage");
  if (pile.blocks().empty() && !pile.crate()) {
    piles_.erase({pile.y(), pile.x()});
  } else {
    piles_[{pile.y(), pile.x()}] = pile;
  }
}

void Mirror::put(const v1::TileReach& tile) {
  check_on_map(tile.x(), tile.y());
  if (tile.reach() == first_reach(tile.x(), tile.y())) {
    changed_reach_.erase({tile.y(), tile.x()});
  } else {
    changed_reach_[{tile.y(), tile.x()}] = tile;
  }
}

void Mirror::follow_focus() {
  v1::Window& window = *head_.mutable_window();
  if (const v1::Body* centre = find_body(focus())) {
    window.set_left(static_cast<int>(centre->x() - window.width() / 2));
    window.set_top(static_cast<int>(centre->y() - window.height() / 2));
  }
  const auto is_outside = [&](const auto& entry) { return !is_inside(window, entry.second.x(), entry.second.y()); };
  std::erase_if(bodies_, is_outside);
  std::erase_if(piles_, is_outside);
  if (head_.has_far_foe() && foe() != &head_.far_foe()) head_.clear_far_foe();
}

void Mirror::check_on_map(std::uint32_t x, std::uint32_t y) const {
  require(tiles_.contains(x, y), "a position off the map");
}

const v1::Body* Mirror::find_body(std::uint32_t id) const {
  const auto found = bodies_.find(id);
  return found == bodies_.end() ? nullptr : &found->second;
}

const v1::Body* Mirror::foe() const {
  const v1::Body* duellist = find_body(focus());
  if (duellist == nullptr || duellist->foe() == 0) return nullptr;
  return duellist->foe() == head_.far_foe().id() ? &head_.far_foe() : find_body(duellist->foe());
}

const v1::Pile* Mirror::find_pile(int x, int y) const {
  const auto found = piles_.find(TileKey(y, x));
  return found == piles_.end() ? nullptr : &found->second;
}

std::uint32_t Mirror::first_reach(std::uint32_t x, std::uint32_t y) const {
  const std::string& masks = match_.map().reach();
  const std::size_t index = std::size_t{y} * tiles_.width() + x;
  return index < masks.size() ? static_cast<std::uint8_t>(masks[index]) : 0;
}

std::uint32_t Mirror::reach(int x, int y) const {
  if (!tiles_.contains(x, y)) return 0;
  const auto changed = changed_reach_.find(TileKey(y, x));
  return changed == changed_reach_.end() ? first_reach(x, y) : changed->second.reach();
}

v1::Snapshot Mirror::keyframe() const {
  v1::Snapshot view = head_;
  for (const auto& [id, body] : bodies_) *view.add_bodies() = body;
  sort_bodies(view);
  for (const auto& [key, pile] : piles_) *view.add_piles() = pile;
  for (const auto& [key, tile] : changed_reach_) *view.add_reach() = tile;
  return view;
}

}  // namespace slime::codec
