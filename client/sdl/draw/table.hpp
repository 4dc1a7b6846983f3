// Rows of names and numbers.
#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/session.hpp"

namespace slime::client {

constexpr int kTableRowPixels = 12;

struct TableColumn {
  std::string_view heading;
  int x;
  Align align = Align::Right;
  int max_width = 60;
};

struct TableRow {
  std::vector<std::string> cells;
  bool is_own = false;
};

// As many rows as fit.
void draw_table(const Pen& pen, Rect area, const std::vector<TableColumn>& columns, const std::vector<TableRow>& rows);
void draw_leaderboard(const Pen& pen, const Session& session, Rect area);

}  // namespace slime::client
