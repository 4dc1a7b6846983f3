// A drawing as a rectangle of characters, each of which knows its line and column.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/settings/fields.hpp"
#include "server/sim/geometry.hpp"

namespace slime::content {

// Blank lines, and spaces anywhere, are ignored. Letters are read as capitals.
class Sheet {
 public:
  // Throws InputError for ragged rows, a character that is not in `alphabet`, or a size past the limit.
  Sheet(const Drawing& drawing, std::string_view key, std::string_view alphabet);

  int width() const { return static_cast<int>(rows_.front().cells.size()); }
  int height() const { return static_cast<int>(rows_.size()); }
  sim::Rect bounds() const { return {0, 0, width() - 1, height() - 1}; }
  char operator[](sim::Point at) const { return rows_[at.y].cells[at.x]; }

  // "FILE:LINE:COLUMN: 'KEY' " and then the remark.
  std::string remark(sim::Point at, std::string_view text) const;

 private:
  struct Row {
    std::string_view line;
    int number;
    std::string cells;
  };

  void check_last_row(std::string_view alphabet) const;

  const Drawing& drawing_;
  std::string_view key_;
  std::vector<Row> rows_;
};

}  // namespace slime::content
