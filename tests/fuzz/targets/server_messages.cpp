// A server says anything to the client: through framing and the mirror, to its scenes, its pages and their pixels.
#include "inputs.pb.h"
#include "tests/fuzz/targets/desk.hpp"
#include "tests/fuzz/targets/mutators.hpp"
#include "tests/fuzz/targets/play.hpp"

namespace slime::fuzz {
namespace {

constexpr std::array kPlayersKeys{"", "W", "D", "S", "A", "1", "2", "3", "E", "Space", "Q", "N", "F", "R"};
constexpr int kMaxPictures = 3;  // Drawing takes most of the time.

// In pieces of at most `limit` bytes, if that is not 0. False if the framing is broken.
bool deliver(std::string_view bytes, std::size_t limit, codec::FrameReader& reader, Desk& desk) {
  for (v1::ServerMessage message; !bytes.empty();) {
    std::string_view piece = bytes.substr(0, limit == 0 ? bytes.size() : limit);
    const std::size_t offered = piece.size();
    const codec::FrameStatus status = reader.read(piece, message);
    if (status == codec::FrameStatus::Malformed || status == codec::FrameStatus::Oversized) return false;
    if (status == codec::FrameStatus::Message) desk.receive(message);
    bytes.remove_prefix(offered - piece.size());
  }
  return true;
}

bool run_server_script(std::string_view input) {
  ServerScript script;
  if (!script.ParseFromString(std::string(input))) return false;
  Desk desk;
  desk.app->join("localhost");
  codec::FrameReader reader(codec::kMaxServerFrameBytes);
  int pictures = 0;
  for (const ServerScript::Step& step : script.steps()) {
    std::string bytes;
    codec::append_frame(step.message(), bytes);
    if (!deliver(bytes + step.junk(), script.read_limit(), reader, desk)) return false;
    if (const std::string key = kPlayersKeys[step.key() % kPlayersKeys.size()]; !key.empty()) desk.tap(key);
    desk.wait(0.05 + step.wait_ms() % 20'000 / 1000.);
    if (step.draws() && ++pictures < kMaxPictures) desk.draw();
  }
  desk.draw();
  return desk.app->screen() != client::Screen::Trouble;
}

ServerScript lobby_script() {
  return from_text<ServerScript>(R"(
      steps {message {welcome {protocol_version: 1 ticks_per_second: 20 window_width: 41 window_height: 25
                               name: 'Ann' server_name: 'Pond'}}}
      steps {message {leaderboard {rows {name: 'Bo' matches: 9 wins: 2 duels_won: 14}}}}
      steps {message {lobby {room: 'den' preset: 'royale' names: ['Ann', 'Bo'] players: 2 contestants: 8
                             starts_in_ms: 900 counting_down: true}}}
      steps {message {chat {name: 'Bo' text: 'good luck'}}})");
}

// A change is most often seen in the last picture, so the scripts stop at different points of their matches.
std::vector<std::string> server_script_seeds() {
  std::vector<std::string> seeds{lobby_script().SerializeAsString()};
  for (const Played& played : play_brief_matches()) {
    ServerScript script = lobby_script();
    for (const v1::ServerMessage& message : played.messages) {
      ServerScript::Step& step = *script.add_steps();
      *step.mutable_message() = message;
      if (message.has_results()) step.set_wait_ms(2000);
      if (script.steps_size() % 5 == 0) step.set_key(script.steps_size() / 5 % 11);
      if (script.steps_size() == 6 || script.steps_size() == 36) seeds.push_back(script.SerializeAsString());
    }
    seeds.push_back(script.SerializeAsString());
  }
  return seeds;
}

}  // namespace

Target server_messages_target() {
  return {"server_messages", run_server_script, server_script_seeds, mutate_message<ServerScript>};
}

}  // namespace slime::fuzz
