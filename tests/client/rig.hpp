// The client's logic with no window, no clock and no server: a test is all three.
#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "client/sdl/logic/app.hpp"
#include "client/sdl/shell/input.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::client {

inline v1::ServerMessage server_message(const std::string& text) { return from_text<v1::ServerMessage>(text); }

// A 20 by 20 meadow with a wall at (9, 10). The player, Ada, is body 1 and her friend Bo is body 2.
constexpr const char* kMatchStart = R"(match_start {
  contestants: 9  players { body: 1 name: "Ada" }  players { body: 2 name: "Bo" }
  map { width: 20 height: 20 runs: [209, 0, 1, 1, 190, 0] theme: "meadow" }
  rules {
    species { role: PLAYER look: "slime" step_ticks: 4 }
    species { role: WILD look: "slime" step_ticks: 10 }
    species { name: "rat" role: ENEMY look: "rat" step_ticks: 8 moves { x: 1 } }
    materials { name: "wood" durability: 3 }  materials { name: "steel" durability: 18 }
    heart_points: 4  round_ticks: 40  toward_after_ticks: 60
  }})";
constexpr const char* kKeyframe = R"(keyframe {
  focus: 1  window { left: -10 top: -2 width: 41 height: 25 }  status { alive: 9 }  self { body: 1 blocks: [6, 0] }
  bodies { id: 1 x: 10 y: 10 health: 12 max_health: 12 }
  bodies { id: 3 x: 18 y: 18 species: 1 health: 12 max_health: 12 throws: [ROCK, ROCK] }})";
constexpr const char* kDuelStarts = R"(delta {
  bodies { id: 1 x: 10 y: 10 health: 12 max_health: 12 foe: 3 round_ends: 41 }
  bodies { id: 3 x: 11 y: 10 species: 1 health: 12 max_health: 12 foe: 1 round_ends: 41 throws: [ROCK, ROCK] }})";

class Rig : public Platform {
 public:
  explicit Rig(const std::string& settings = "") {
    if (!settings.empty()) folder.write("settings.toml", settings);
    restart();
  }

  void restart() {
    app.emplace(*this, folder / "settings.toml");
    pass(0);
  }
  void pass(double seconds) { app->update(now += seconds); }
  void play_for(double seconds) {
    for (const double end = now + seconds; now < end;) pass(0.01);
  }
  void tap(const std::string& key) {
    app->press_key(key);
    app->release_key(key);
    pass(0);
  }
  void click(Point at) {
    app->move_mouse(at);
    app->press_mouse();
    app->release_mouse();
    pass(0);
  }
  void click(const std::string& label) {
    const Page page = app->page();
    const auto found = std::ranges::find(page.widgets, label, &Widget::label);
    ASSERT_NE(found, page.widgets.end()) << label << " is not on the " << name_of(page.screen) << " page";
    click(found->area.centre());
  }
  void receive(const v1::ServerMessage& message) {
    inbox.push_back(message);
    pass(0);
  }
  void receive(const std::string& text) { receive(server_message(text)); }
  void enter_lobby() {
    app->join("example.org");
    receive(R"(welcome { ticks_per_second: 20 name: "Ada" })");
    receive(
        R"(lobby { preset: "royale" names: "Ada" players: 1 contestants: 9 starts_in_ms: 3000 counting_down: true })");
  }
  void enter_match() {
    enter_lobby();
    receive(kMatchStart);
    receive(kKeyframe);
  }

  const Scene& scene() const { return app->session()->scene(); }
  // What has been sent since the last call, as text.
  std::vector<std::string> take_sent() {
    std::vector<std::string> texts;
    for (v1::ClientMessage& message : std::exchange(sent, {})) {
      if (message.has_command()) message.mutable_command()->clear_sequence();
      texts.push_back(message.has_command() ? message.command().ShortDebugString() : message.ShortDebugString());
    }
    return texts;
  }

  std::unique_ptr<Line> dial(const Destination& destination, link::Connection::Handler on_message) override {
    dialled.push_back(destination);
    failure.reset();
    return std::make_unique<ScriptedLine>(*this, std::move(on_message));
  }
  std::vector<std::filesystem::path> find_replays() override { return replays; }
  std::string spell_key(const std::string& name) override { return spell_key_name(name); }
  std::string key_label(const std::string& key) override { return key; }

  ScratchFolder folder;
  double now = 0;
  std::vector<Destination> dialled;
  std::vector<v1::ServerMessage> inbox;
  std::vector<v1::ClientMessage> sent;
  std::optional<link::Failure> failure;
  std::vector<std::filesystem::path> replays;
  std::optional<App> app;

 private:
  class ScriptedLine : public Line {
   public:
    ScriptedLine(Rig& rig, link::Connection::Handler on_message) : rig_(rig), on_message_(std::move(on_message)) {}

    void poll() override {
      try {
        for (const v1::ServerMessage& message : std::exchange(rig_.inbox, {})) {
          if (!rig_.failure) on_message_(message);
        }
      } catch (const codec::BadSnapshot& error) {
        rig_.failure = {link::Failure::Kind::BadServer, error.what()};
      }
    }
    State state() const override { return rig_.failure ? State::Failed : State::Online; }
    link::Failure failure() const override { return *rig_.failure; }
    void accept_certificate() override { rig_.failure.reset(); }
    std::optional<std::chrono::milliseconds> ping() const override { return std::chrono::milliseconds(90); }
    void send(const v1::ClientMessage& message) override { rig_.sent.push_back(message); }
    std::uint32_t send_command(const v1::Command& command) override {
      v1::Command& numbered = *rig_.sent.emplace_back().mutable_command() = command;
      numbered.set_sequence(++sequence_);
      return sequence_;
    }

   private:
    Rig& rig_;
    link::Connection::Handler on_message_;
    std::uint32_t sequence_ = 0;
  };
};

}  // namespace slime::client
