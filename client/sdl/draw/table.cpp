#include "client/sdl/draw/table.hpp"

#include "client/sdl/art/sprites.hpp"

namespace slime::client {

void draw_table(const Pen& pen, Rect area, const std::vector<TableColumn>& columns, const std::vector<TableRow>& rows) {
  pen.plate(area, kWell);
  const auto cell = [&](const TableColumn& column, std::string_view words, int y, Color color) {
    pen.text(words, {area.x + column.x, y}, {.color = color, .align = column.align, .max_width = column.max_width});
  };
  for (const TableColumn& column : columns) cell(column, column.heading, area.y + 5, kGrey);
  int y = area.y + 16;
  for (std::size_t i = 0; i < rows.size() && y + kTableRowPixels <= area.bottom(); ++i, y += kTableRowPixels) {
    if (i % 2 == 0 || rows[i].is_own)
      pen.image.fill({area.x + 1, y, area.w - 2, kTableRowPixels}, rows[i].is_own ? rgb(0x2c6c40) : kPanel);
    if (rows[i].is_own) pen.image.draw(sprite("pointer"), {area.x - 3, y + 2});
    for (std::size_t c = 0; c < columns.size(); ++c) cell(columns[c], rows[i].cells[c], y + 2, kWhite);
  }
}

void draw_leaderboard(const Pen& pen, const Session& session, Rect area) {
  std::vector<TableRow> rows;
  for (const v1::Leaderboard::Row& row : session.leaderboard().rows()) {
    if (std::ssize(rows) * kTableRowPixels > area.h) break;
    rows.push_back(
        {{row.name(), std::to_string(row.wins()), std::to_string(row.duels_won()), std::to_string(row.matches())},
         row.name() == session.welcome().name()});
  }
  draw_table(pen, area,
             {{"Leaderboard", 8, Align::Left, area.w - 112},
              {"Wins", area.w - 76},
              {"Duels", area.w - 44},
              {"Played", area.w - 6}},
             rows);
  if (rows.empty()) pen.text("Nobody is ranked yet", area.centre(), {.color = kGrey, .align = Align::Centre});
}

}  // namespace slime::client
