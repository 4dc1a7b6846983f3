#include "client/sdl/logic/steering.hpp"

#include <limits>

namespace slime::client {
namespace {

constexpr std::size_t kMaxWaitingTurns = 8;
constexpr std::size_t kMaxGuesses = 3;  // Further ahead, the view would leave the server's window.
constexpr double kGuessSeconds = 1;
constexpr std::uint32_t kWalkGoesOn = std::numeric_limits<std::uint32_t>::max();

}  // namespace

void Steering::press(v1::Direction direction) {
  facing_ = direction;
  if (only_turns_) return;
  release(direction);
  held_.push_back(direction);
  v1::Command command;
  command.set_step(direction);
  queue(command);
}

void Steering::release(v1::Direction direction) { std::erase(held_, direction); }

void Steering::release_all() {
  held_.clear();
  only_turns_ = false;
}

void Steering::build(std::uint32_t material) {
  v1::Command command;
  command.set_build(facing_);
  command.set_material(material);
  queue(command);
}

void Steering::strike() {
  v1::Command command;
  command.set_strike(facing_);
  queue(command);
}

void Steering::queue(const v1::Command& command) {
  if (waiting_.size() < kMaxWaitingTurns) waiting_.push_back(command);
}

void Steering::reset() {
  waiting_.clear();
  guesses_.clear();
  walking_ = v1::NO_DIRECTION;
}

void Steering::confirm(const Scene& scene) {
  const v1::Body* body = scene.own_body();
  if (body == nullptr || body->foe() != 0) return reset();
  const auto is_settled = [&](const Guess& guess) { return guess.settled_by <= scene.mirror().ack(); };
  const bool has_moved = std::exchange(confirmed_tile_, tile_of(*body)) != tile_of(*body);
  // A walk's steps have no numbers of their own: each move that no acknowledgement explains is one of them.
  if (std::erase_if(guesses_, is_settled) == 0 && has_moved && !guesses_.empty()) guesses_.pop_front();
}

void Steering::update(const Scene& scene, Line& line, double now) {
  const v1::Body* body = scene.own_body();
  if (body == nullptr || body->foe() != 0) return reset();
  std::erase_if(guesses_, [&](const Guess& guess) { return now > guess.made_at + kGuessSeconds; });
  const bool walks_on = waiting_.empty() && !held_.empty() && held_.back() == walking_;
  if (walking_ != v1::NO_DIRECTION && !walks_on && now >= turn_began_at_ + turn_seconds_ / 2) stop_walking(line);
  if (now >= turn_began_at_ + turn_seconds_ && !(waiting_.empty() && held_.empty())) take_turn(scene, line, now);
}

void Steering::stop_walking(Line& line) {
  v1::Command command;
  command.set_walk(walking_ = v1::NO_DIRECTION);
  const std::uint32_t sequence = line.send_command(command);
  for (Guess& guess : guesses_) guess.settled_by = std::min(guess.settled_by, sequence);
}

void Steering::take_turn(const Scene& scene, Line& line, double now) {
  const double free_at = turn_began_at_ + turn_seconds_;
  turn_seconds_ = scene.seconds_of(scene.species_of(*scene.own_body()).step_ticks());
  const bool is_in_stride = now < free_at + scene.seconds_of(1) || (walking_ != 0 && now < free_at + turn_seconds_);
  turn_began_at_ = is_in_stride ? free_at : now;
  if (!waiting_.empty()) {
    const v1::Command command = waiting_.front();
    waiting_.pop_front();
    const std::uint32_t sequence = line.send_command(command);
    if (command.has_step()) guess(scene, command.step(), sequence);
    return;
  }
  if (walking_ == v1::NO_DIRECTION) {
    v1::Command command;
    command.set_walk(facing_ = walking_ = held_.back());
    line.send_command(command);
  }
  guess(scene, walking_, kWalkGoesOn);
}

void Steering::guess(const Scene& scene, v1::Direction direction, std::uint32_t settled_by) {
  const codec::Mirror& mirror = scene.mirror();
  const Point from = expected_tile(scene);
  if (guesses_.size() == kMaxGuesses || !looks_open(mirror, from, direction)) return;
  guesses_.push_back({direction, settled_by, turn_began_at_});
  if (surface_level(mirror, from + offset_of(direction)) > surface_level(mirror, from)) turn_seconds_ *= 2;
}

Point Steering::expected_tile(const Scene& scene) const {
  Point tile = tile_of(*scene.own_body());
  for (const Guess& guess : guesses_) {
    if (looks_open(scene.mirror(), tile, guess.direction)) tile = tile + offset_of(guess.direction);
  }
  return tile;
}

}  // namespace slime::client
