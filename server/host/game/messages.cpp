#include "server/host/game/messages.hpp"

#include "server/content/preset.hpp"
#include "server/sim/geometry.hpp"

namespace slime::host {
namespace {

constexpr int kMaxLobbyNames = 100;

std::string frame_of(const v1::ServerMessage& message) {
  std::string frame;
  codec::append_frame(message, frame);
  return frame;
}

}  // namespace

std::string welcome_frame(const Player& player, const std::string& server_name, bool resumed) {
  v1::ServerMessage message;
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(codec::kProtocolVersion);
  welcome.set_ticks_per_second(sim::kTicksPerSecond);
  welcome.set_window_width(sim::kWindowWidth);
  welcome.set_window_height(sim::kWindowHeight);
  welcome.set_name(player.name);
  welcome.set_resume_token(player.resume_token);
  welcome.set_resumed(resumed);
  welcome.set_server_name(server_name);
  return frame_of(message);
}

std::string chat_frame(const std::string& text, const std::string& name) {
  v1::ServerMessage message;
  message.mutable_chat()->set_text(text);
  message.mutable_chat()->set_name(name);
  return frame_of(message);
}

std::string lobby_frame(const std::string& room, const Plan& plan, std::span<const std::unique_ptr<Member>> members,
                        std::optional<int> ticks_left) {
  v1::ServerMessage message;
  v1::Lobby& lobby = *message.mutable_lobby();
  int players = 0;
  for (const auto& member : members) {
    if (!member->player->spectates && ++players <= kMaxLobbyNames) lobby.add_names(member->player->name);
  }
  lobby.set_room(room);
  lobby.set_preset(plan.preset->name);
  lobby.set_players(players);
  lobby.set_contestants(std::max(plan.preset->contestants, std::min(players, plan.seats)));
  lobby.set_counting_down(ticks_left.has_value());
  lobby.set_starts_in_ms(ticks_left.value_or(0) * (1000 / sim::kTicksPerSecond));
  return frame_of(message);
}

std::string results_frame(const v1::Results& results) {
  v1::ServerMessage message;
  *message.mutable_results() = results;
  return frame_of(message);
}

std::string leaderboard_frame(const v1::Leaderboard& leaderboard) {
  v1::ServerMessage message;
  *message.mutable_leaderboard() = leaderboard;
  return frame_of(message);
}

}  // namespace slime::host
