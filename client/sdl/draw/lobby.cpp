#include "client/sdl/draw/lobby.hpp"

#include <fmt/format.h>

#include <limits>

#include "client/sdl/art/noise.hpp"
#include "client/sdl/draw/chat.hpp"
#include "client/sdl/draw/table.hpp"
#include "client/sdl/logic/presets.hpp"
#include "client/sdl/logic/wording.hpp"

namespace slime::client {

namespace {

void draw_roster(const Pen& pen, const Session& session, Rect area) {
  constexpr Point kCell{62, 42};
  const v1::Lobby& lobby = session.lobby();
  const int columns = area.w / kCell.x;
  const int room = columns * ((area.h - 20) / kCell.y);
  const int shown = std::min(lobby.names_size(), room);
  pen.plate(area, kWell);
  for (int i = 0; i < room; ++i) {
    const Point feet = area.corner() + Point{i % columns * kCell.x + kCell.x / 2, i / columns * kCell.y + 32};
    if (i >= shown) {
      if (static_cast<std::uint32_t>(i) < lobby.contestants())
        pen.image.draw_standing(paint_slime({.size = {21, 16}, .color = slime_color(i), .face = "face_blink"}), feet,
                                {.tint = with_alpha(kWell, 170)});
      continue;
    }
    const bool is_own = lobby.names(i) == session.welcome().name();
    draw_bouncing_slime(pen.image,
                        {.size = {27, 21},
                         .color = is_own ? kLime : slime_color(i),
                         .headband = is_own ? kOwnHeadband : kPlayerHeadband},
                        feet, pen.now + chance(i));
    pen.text(lobby.names(i), feet + Point{0, 4},
             {.color = is_own ? kLime : kWhite, .align = Align::Centre, .max_width = kCell.x - 3});
  }
  const std::uint32_t wild = lobby.contestants() - std::min(lobby.contestants(), lobby.players());
  pen.text(fmt::format("{} {} and {} wild slimes", lobby.players(), lobby.players() == 1 ? "player" : "players", wild),
           {area.centre().x, area.bottom() - 12}, {.color = kGrey, .align = Align::Centre});
}

}  // namespace

void draw_lobby(const Pen& pen, const Session& session, Rect panel) {
  const v1::Lobby& lobby = session.lobby();
  pen.text(session.welcome().server_name(), panel.corner() + Point{12, 14}, {.color = kGrey, .max_width = 170});
  if (!lobby.room().empty())
    pen.text("Room " + lobby.room(), {panel.right() - 12, panel.y + 14},
             {.color = kGrey, .align = Align::Right, .max_width = 170});
  const auto* card = std::ranges::find(kPresetCards, lobby.preset(), &PresetCard::name);
  pen.text(
      card == kPresetCards.end() ? as_label(lobby.preset()) : fmt::format("{}. {}", as_label(card->name), card->blurb),
      {panel.centre().x, panel.y + 32}, {.align = Align::Centre, .max_width = panel.w - 24});
  draw_roster(pen, session, {panel.x + 12, panel.y + 48, 248, 214});
  draw_leaderboard(pen, session, {panel.x + 268, panel.y + 48, 260, 80});
  const Rect chat{panel.x + 268, panel.y + 134, 260, 128};
  pen.plate(chat, kWell);
  pen.text("Chat", chat.corner() + Point{8, 5}, {.color = kGrey});
  draw_chat(pen, session, {chat.x + 8, chat.y + 16, chat.w - 16, chat.h - 18}, std::numeric_limits<double>::infinity());
  const std::string wait = fmt::format("Starts in {:.0f}", std::ceil(std::max(0.01, session.seconds_to_start())));
  pen.text(lobby.counting_down() ? wait : "Waiting", {panel.x + 178, panel.bottom() - 28},
           {.color = kLime, .align = Align::Centre, .scale = 2});
}

}  // namespace slime::client
