// A visit to one server: lobby, match and results in a loop.
#pragma once

#include <deque>
#include <optional>

#include "client/sdl/logic/controls.hpp"
#include "client/sdl/logic/platform.hpp"
#include "client/sdl/logic/steering.hpp"

namespace slime::client {

// A draw shares first place, and is no win.
bool has_won(const v1::Results& results, const v1::Self& self);

class Session {
 public:
  enum class Stage { Connecting, Lobby, Match, Results };

  Session(Platform& platform, Destination destination);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Takes what has arrived, and sends what is due.
  void update(double now);
  // Any message from the server. Throws codec::BadSnapshot.
  void receive(const v1::ServerMessage& message);

  void act(Action action, bool is_down);
  void release_keys() { steering_.release_all(); }
  void choose(v1::Hand hand);
  void choose_material(int index) { material_ = index; }
  void follow(std::uint32_t body);
  void queue_again();
  void say(const std::string& text);

  const Destination& destination() const { return destination_; }
  Line& line() const { return *line_; }
  Stage stage() const;
  const Scene& scene() const { return scene_; }
  const v1::Welcome& welcome() const { return welcome_; }
  const v1::Lobby& lobby() const { return lobby_; }
  double seconds_to_start() const { return starts_at_ - now_; }
  const v1::Results& results() const { return results_; }
  const v1::Leaderboard& leaderboard() const { return leaderboard_; }
  const std::deque<Notice>& chat() const { return chat_; }  // Each one's detail is who said it.

  // The throw that the player has made in the round under way.
  v1::Hand chosen_hand() const;
  int material() const { return material_; }
  // The tile that a block or a blow would land on.
  std::optional<Point> target() const;
  std::vector<Sound> take_sounds();

 private:
  void take_chat(const v1::Chat& chat);
  void take_results(const v1::Results& results);

  Destination destination_;
  double now_ = 0;
  Stage stage_ = Stage::Connecting;
  v1::Welcome welcome_;
  v1::Lobby lobby_;
  double starts_at_ = 0;
  v1::Results results_;
  double results_at_ = 0;
  v1::Leaderboard leaderboard_;
  std::deque<Notice> chat_;
  std::optional<Sound> sound_;

  Scene scene_;
  Steering steering_;
  v1::Command throw_;
  int material_ = 0;
  std::unique_ptr<Line> line_;
};

}  // namespace slime::client
