#include "client/sdl/logic/session.hpp"

#include <spdlog/spdlog.h>

#include "common/utf8.hpp"
#include "proto/codec/limits.hpp"

namespace slime::client {
namespace {

constexpr std::size_t kMaxChatLines = 20;

}  // namespace

bool has_won(const v1::Results& results, const v1::Self& self) {
  return results.ending() == v1::Results::STORY_FINISHED || (results.ending() == v1::Results::WON && self.place() == 1);
}

Session::Session(Platform& platform, Destination destination)
    : destination_(std::move(destination)),
      line_(platform.dial(destination_, [this](const v1::ServerMessage& message) { receive(message); })) {}

void Session::update(double now) {
  now_ = now;
  line_->poll();
  if (stage_ != Stage::Match || line_->state() != Line::State::Online) return steering_.reset();
  steering_.update(scene_, *line_, now);
  if (scene_.own_body() != nullptr) scene_.steer(steering_.expected_tile(scene_), offset_of(steering_.facing()), now);
}

void Session::receive(const v1::ServerMessage& message) {
  scene_.apply(message, now_);
  switch (message.kind_case()) {
    case v1::ServerMessage::kWelcome:
      welcome_ = message.welcome();
      spdlog::debug(welcome_.resumed() ? "seat taken back" : "welcomed");
      break;
    case v1::ServerMessage::kLeaderboard: leaderboard_ = message.leaderboard(); break;
    case v1::ServerMessage::kChat: take_chat(message.chat()); break;
    case v1::ServerMessage::kResults: take_results(message.results()); break;
    case v1::ServerMessage::kKeyframe:
    case v1::ServerMessage::kDelta: steering_.confirm(scene_); break;
    case v1::ServerMessage::kLobby:
      stage_ = Stage::Lobby;
      lobby_ = message.lobby();
      starts_at_ = now_ + lobby_.starts_in_ms() / 1000.;
      break;
    case v1::ServerMessage::kMatchStart:
      stage_ = Stage::Match;
      steering_.reset();
      throw_.Clear();
      material_ = 0;
      break;
    default: break;
  }
}

void Session::take_chat(const v1::Chat& chat) {
  if (chat_.size() == kMaxChatLines) chat_.pop_front();
  chat_.push_back(
      {tidy_text(chat.text(), codec::kMaxChatCharacters), tidy_text(chat.name(), 2 * codec::kMaxNameCharacters), now_});
  sound_ = Sound::Message;
}

void Session::take_results(const v1::Results& results) {
  // The last round is played out before the results cover it.
  results_at_ = now_ + (stage() == Stage::Match ? kDuelLingerSeconds : 0);
  stage_ = Stage::Results;
  results_ = results;
  if (has_won(results, scene_.mirror().self())) sound_ = Sound::Victory;
}

Session::Stage Session::stage() const { return stage_ == Stage::Results && now_ < results_at_ ? Stage::Match : stage_; }

void Session::act(Action action, bool is_down) {
  if (action <= Action::West) {
    const auto direction = static_cast<v1::Direction>(v1::NORTH + static_cast<int>(action));
    return is_down ? steering_.press(direction) : steering_.release(direction);
  }
  if (action == Action::Turn) steering_.turn_on_the_spot(is_down);
  if (!is_down) return;
  if (action == Action::Rock) choose(v1::ROCK);
  if (action == Action::Paper) choose(v1::PAPER);
  if (action == Action::Scissors) choose(v1::SCISSORS);
  if (action == Action::Strike) steering_.strike();
  if (const int materials = scene_.rules().materials_size(); materials > 0) {
    if (action == Action::Build) steering_.build(material_);
    if (action == Action::Material) material_ = (material_ + 1) % materials;
  }
}

void Session::choose(v1::Hand hand) {
  const v1::Body* body = scene_.own_body();
  if (body == nullptr || body->foe() == 0 || hand == chosen_hand()) return;
  throw_.set_throw_(hand);
  throw_.set_round_ends(body->round_ends());
  line_->send_command(throw_);
  sound_ = Sound::Choose;
}

v1::Hand Session::chosen_hand() const {
  const v1::Body* body = scene_.own_body();
  return body != nullptr && body->round_ends() == throw_.round_ends() ? throw_.throw_() : v1::NO_HAND;
}

std::optional<Point> Session::target() const {
  const v1::Body* body = scene_.own_body();
  if (body == nullptr || body->foe() != 0 || scene_.rules().materials().empty()) return std::nullopt;
  return scene_.actor(body->id()).tile() + offset_of(steering_.facing());
}

void Session::follow(std::uint32_t body) {
  v1::ClientMessage message;
  message.mutable_follow()->set_body(body);
  line_->send(message);
}

void Session::queue_again() {
  v1::ClientMessage message;
  message.mutable_queue_again();
  line_->send(message);
}

void Session::say(const std::string& text) {
  if (text.find_first_not_of(' ') == std::string::npos) return;
  v1::ClientMessage message;
  message.mutable_chat()->set_text(text);
  line_->send(message);
}

std::vector<Sound> Session::take_sounds() {
  std::vector<Sound> sounds = scene_.take_sounds();
  if (sound_) sounds.push_back(*std::exchange(sound_, std::nullopt));
  return sounds;
}

}  // namespace slime::client
