#include "server/content/maps/moving_ai.hpp"

#include <fmt/format.h>

#include <cctype>
#include <sstream>

#include "common/files.hpp"
#include "common/input_error.hpp"
#include "common/settings/layer.hpp"
#include "common/words.hpp"
#include "server/content/maps/sheet.hpp"

namespace slime::content {
namespace {

// Swamp is floor, and water is ocean.
constexpr std::string_view kTheirTiles = ".GS@OTW";
constexpr std::string_view kOurTiles = "...###~";

struct MovingAiHeader {
  std::optional<std::uint64_t> width;
  std::optional<std::uint64_t> height;
  int lines = 0;
  std::size_t bytes = 0;
};

MovingAiHeader read_moving_ai_header(std::string_view text, const std::string& name) {
  MovingAiHeader header;
  for (const std::string_view line : lines_of(text)) {
    ++header.lines;
    header.bytes = std::min(text.size(), header.bytes + line.size() + 1);
    const std::string_view words = trimmed(line);
    const std::string key = plain_word(words.substr(0, words.find_first_of(" \t")));
    if (key == "map" && header.width && header.height) return header;
    if (key == "width") header.width = parse_decimal(trimmed(words.substr(key.size())));
    if (key == "height") header.height = parse_decimal(trimmed(words.substr(key.size())));
    if (key.empty() || key == "type" || (key == "width" && header.width) || (key == "height" && header.height))
      continue;
    throw InputError(
        fmt::format("{}:{}: expected 'type', 'height N', 'width N' and then 'map', in UTF-8 or ASCII, not {}.", name,
                    header.lines, in_quotes(words)));
  }
  throw InputError(fmt::format("{}:{}: the file ends before its 'map' line.", name, std::max(header.lines, 1)));
}

}  // namespace

Drawing read_moving_ai_map(const std::filesystem::path& path) {
  const std::string text = read_text_file(path, kMaxSettingsBytes);
  const MovingAiHeader header = read_moving_ai_header(text, path.string());
  Drawing drawing{text.substr(header.bytes), path.string(), header.lines + 1};
  const Sheet sheet(drawing, "map", kTheirTiles);
  if (std::cmp_not_equal(sheet.width(), *header.width) || std::cmp_not_equal(sheet.height(), *header.height)) {
    throw InputError(sheet.remark({0, sheet.height() - 1},
                                  fmt::format("is {} by {} tiles, but its header says {} by {}.", sheet.width(),
                                              sheet.height(), *header.width, *header.height)));
  }
  std::erase(drawing.text, '\r');
  for (char& c : drawing.text) {
    const std::size_t kind = kTheirTiles.find(static_cast<char>(std::toupper(c)));
    if (kind != std::string_view::npos) c = kOurTiles[kind];
  }
  return drawing;
}

std::vector<PathQuery> read_moving_ai_scenarios(const std::filesystem::path& path, const sim::Rect& bounds) {
  const std::string text = read_text_file(path, kMaxSettingsBytes);
  std::vector<PathQuery> queries;
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (trimmed(line).empty() || plain_word(trimmed(line)).starts_with("version")) continue;
    const auto reject = [&](std::string_view complaint) {
      throw InputError(fmt::format("{}:{}: {}.", path.string(), number, complaint));
    };
    std::istringstream words{std::string(line)};
    std::string bucket;
    std::string map;
    int width = 0;
    int height = 0;
    PathQuery& query = queries.emplace_back();
    words >> bucket >> map >> width >> height >> query.start.x >> query.start.y >> query.goal.x >> query.goal.y >>
        query.length;
    if (words.fail() || !(words >> std::ws).eof()) {
      reject("expected bucket, map, width, height, start x and y, goal x and y, and length, apart by spaces or tabs");
    }
    if (width != bounds.width() || height != bounds.height()) reject("this query is for a map of another size");
    if (!bounds.contains(query.start) || !bounds.contains(query.goal)) reject("this query leaves the map");
  }
  if (queries.empty()) throw InputError(fmt::format("{}: there are no queries.", path.string()));
  return queries;
}

}  // namespace slime::content
