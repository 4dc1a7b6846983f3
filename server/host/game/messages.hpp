// What a room says outside the match's own snapshots, as frames that any number of sessions can be sent.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "server/host/game/member.hpp"
#include "server/host/game/room_table.hpp"

namespace slime::host {

std::string welcome_frame(const Player& player, const std::string& server_name, bool resumed);
// With no name, it is the server that speaks.
std::string chat_frame(const std::string& text, const std::string& name = "");
std::string lobby_frame(const std::string& room, const Plan& plan, std::span<const std::unique_ptr<Member>> members,
                        std::optional<int> ticks_left);
std::string results_frame(const v1::Results& results);
std::string leaderboard_frame(const v1::Leaderboard& leaderboard);

}  // namespace slime::host
