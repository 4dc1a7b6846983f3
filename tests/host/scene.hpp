// A fixture for tests that play out a scene between a server and its clients.
#pragma once

#include <gmock/gmock.h>

#include "tests/host/harness.hpp"

namespace slime::host::testing {

using Kind = v1::ServerMessage::KindCase;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

// A client that keeps all that it hears, and keeps its connection alive.
struct Actor : MemoryClient {
  using MemoryClient::MemoryClient;

  int count(Kind kind) const {
    return static_cast<int>(std::ranges::count(heard, kind, &v1::ServerMessage::kind_case));
  }
  v1::ServerMessage last(Kind kind) const {
    const auto found = std::ranges::find(heard.rbegin(), heard.rend(), kind, &v1::ServerMessage::kind_case);
    return found == heard.rend() ? v1::ServerMessage() : *found;
  }
  v1::Lobby lobby() const { return last(Kind::kLobby).lobby(); }
  std::string last_chat() const { return last(Kind::kChat).chat().text(); }
  std::uint32_t body() const { return mirror.self().body(); }

  std::vector<v1::ServerMessage> heard;
  bool reads = true;
  bool beats = true;
};

class Scene : public ::testing::Test {
 protected:
  // The server starts with `config` when it is first used.
  MemoryServer& server() {
    if (!server_) server_.emplace(config, 2);
    return *server_;
  }

  Actor& connect(Peer peer = {"127.0.0.1", true}) { return actors_.emplace_back(server().connect(std::move(peer))); }

  Actor& join(const v1::Hello& hello, Peer peer = {"127.0.0.1", true}) {
    Actor& actor = connect(std::move(peer));
    actor.say_hello(hello);
    run(1);
    return actor;
  }
  Actor& join(const std::string& name, const std::string& room = "") { return join(hello_from(name, room)); }

  Actor& resume(const Actor& earlier) {
    v1::Hello hello = hello_from(earlier.welcome->name());
    hello.set_resume_token(earlier.welcome->resume_token());
    return join(hello);
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      const bool is_beat_due = ++now_ % ticks_in(1) == 0;
      server().tick();
      for (Actor& actor : actors_) {
        if (actor.reads) actor.read([&](const v1::ServerMessage& message) { actor.heard.push_back(message); });
        if (actor.beats && actor.welcome && is_beat_due && !actor.line->is_cut) actor.heartbeat();
      }
    }
  }

  // Gives the ticks that it took.
  int run_until(const Actor& actor, Kind kind) {
    const int before = actor.count(kind);
    int ticks = 0;
    for (; actor.count(kind) == before && ticks < ticks_in(120); ++ticks) run(1);
    EXPECT_GT(actor.count(kind), before) << "no message of kind " << kind << " came";
    return ticks;
  }

  Directory::Totals totals() { return server().directory.totals(); }

  Config config{.settings = {.lobby_seconds = 1, .results_seconds = 2}, .presets = {calm_preset()}};

 private:
  std::optional<MemoryServer> server_;
  std::deque<Actor> actors_;
  int now_ = 0;
};

}  // namespace slime::host::testing
