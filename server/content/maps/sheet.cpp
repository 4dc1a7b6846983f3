#include "server/content/maps/sheet.hpp"

#include <fmt/format.h>

#include <cctype>

#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime::content {
namespace {

bool is_gap(char c) { return c == ' ' || c == '\t' || c == '\r'; }

}  // namespace

Sheet::Sheet(const Drawing& drawing, std::string_view key, std::string_view alphabet) : drawing_(drawing), key_(key) {
  int number = drawing.first_line;
  for (const std::string_view line : lines_of(drawing.text)) {
    Row row{line, number++};
    for (const char c : line) {
      if (!is_gap(c)) row.cells.push_back(static_cast<char>(std::toupper(static_cast<unsigned char>(c))));
    }
    if (row.cells.empty()) continue;
    rows_.push_back(std::move(row));
    check_last_row(alphabet);
  }
  if (rows_.empty()) throw InputError(fmt::format("{}:{}: '{}' has no rows.", drawing.source, drawing.first_line, key));
}

void Sheet::check_last_row(std::string_view alphabet) const {
  const std::string& cells = rows_.back().cells;
  const auto reject = [&](std::size_t x, std::string_view text) {
    throw InputError(remark({static_cast<int>(x), height() - 1}, text));
  };
  if (height() > sim::kMaxSide || cells.size() > sim::kMaxSide) {
    reject(0, fmt::format("is past the limit of {0} by {0} tiles.", sim::kMaxSide));
  }
  if (const std::size_t x = cells.find_first_not_of(alphabet); x != std::string::npos) {
    const std::size_t end = cells.find_first_of(alphabet, x);
    reject(x,
           fmt::format("has the unknown character {}. Use one of {}", in_quotes(cells.substr(x, end - x)), alphabet));
  }
  if (std::ssize(cells) != width()) {
    reject(std::min<std::size_t>(cells.size(), width()),
           fmt::format("has {} tiles in this row, but {} in the first. Spaces do not count as tiles.", cells.size(),
                       width()));
  }
}

std::string Sheet::remark(sim::Point at, std::string_view text) const {
  const Row& row = rows_[at.y];
  const std::string_view line = row.line.substr(0, row.line.find_last_not_of(" \t\r") + 1);
  std::size_t column = 0;
  for (int passed = 0; column < line.size() && (passed < at.x || is_gap(line[column])); ++column) {
    if (!is_gap(line[column])) ++passed;
  }
  return fmt::format("{}:{}:{}: '{}' {}", drawing_.source, row.number, column + 1, key_, text);
}

}  // namespace slime::content
