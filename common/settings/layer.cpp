#include "common/settings/layer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/files.hpp"
#include "common/input_error.hpp"
#include "common/settings/reader.hpp"
#include "common/words.hpp"

namespace slime {
namespace {

constexpr int kMaxDotsInKeyLine = 64;
constexpr std::size_t kMaxKeyMarks = 200'000;

// A run of dots is a row of a map, and no key.
int count_dots_before_words(std::string_view line) {
  int dots = 0;
  for (std::size_t i = 0; i + 1 < line.size(); ++i) dots += static_cast<int>(line[i] == '.' && line[i + 1] != '.');
  return dots;
}

// toml++ recurses once for each part of a dotted key, with no limit of its own, and builds a node for each value.
void check_complexity(std::string_view toml, const std::string& name) {
  std::size_t marks = 0;
  int number = 0;
  for (const std::string_view line : lines_of(toml)) {
    ++number;
    marks += std::ranges::count_if(line, [](char c) { return c == ',' || c == '=' || c == '['; });
    if (marks > kMaxKeyMarks) {
      throw InputError(fmt::format("{}:{}: there are more than {} keys and values.", name, number, kMaxKeyMarks));
    }
    const bool may_hold_key = line.find_first_of("=[") != std::string_view::npos && !line.starts_with('#');
    if (may_hold_key && count_dots_before_words(line) > kMaxDotsInKeyLine) {
      throw InputError(fmt::format("{}:{}: a key may have at most {} parts.", name, number, kMaxDotsInKeyLine));
    }
  }
}

toml::table parse_toml(std::string_view toml, const std::string& name) {
  check_complexity(toml, name);
  try {
    return toml::parse(toml);
  } catch (const toml::parse_error& error) {
    const std::size_t number = std::max(error.source().begin.line, 1U);
    auto rest = lines_of(toml) | std::views::drop(number - 1);
    const std::string_view line = rest.empty() ? "" : trimmed(rest.front());
    throw InputError(fmt::format("{}:{}: {} is not valid TOML, which must be saved as UTF-8. {}", name, number,
                                 in_quotes(line), error.description()));
  }
}

toml::table parse_assigned_value(const std::string& key, std::string_view text) {
  toml::table table;
  try {
    toml::table parsed = parse_toml(fmt::format("value = {}", text), key);
    if (parsed.size() == 1) table.insert(key, std::move(*parsed.get("value")));
  } catch (const InputError&) {
    // It is text, then.
  }
  if (table.empty()) table.insert(key, text);
  return table;
}

}  // namespace

Layer Layer::from_file(const std::filesystem::path& path, std::size_t max_bytes) {
  toml::table table = parse_toml(read_text_file(path, max_bytes), path.string());
  return Layer(std::make_shared<Source>(Source{std::move(table), path.string(), path.parent_path()}));
}

Layer Layer::from_text(std::string_view toml, std::string name) {
  if (toml.size() > kMaxSettingsBytes) throw InputError(fmt::format("{}: the settings are too large.", name));
  toml::table table = parse_toml(toml, name);
  return Layer(std::make_shared<Source>(Source{std::move(table), std::move(name)}));
}

Layer Layer::from_assignment(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const std::string_view key = trimmed(assignment.substr(0, equals));
  std::vector<std::string_view> parts = split(key, '.');
  if (equals == std::string_view::npos || key.empty() || std::ssize(parts) > kMaxDotsInKeyLine) {
    throw InputError(fmt::format("--set {}: write KEY=VALUE, as in --set contestants=50.", in_quotes(assignment)));
  }
  const std::string_view text = trimmed(assignment.substr(equals + 1));
  toml::table table = parse_assigned_value(std::string(parts.back()), text);
  for (parts.pop_back(); !parts.empty(); parts.pop_back()) {
    toml::table outer;
    outer.insert(parts.back(), std::move(table));
    table = std::move(outer);
  }
  return Layer(std::make_shared<Source>(Source{std::move(table), fmt::format("--set {}", key), {}, std::string(text)}));
}

void Layer::read(const Fields::Schema& schema) const {
  read_table(*source_, hidden_keys_, schema, UnknownKeys::Reject);
}

void Layer::read_some(const Fields::Schema& schema) const {
  read_table(*source_, hidden_keys_, schema, UnknownKeys::Leave);
}

Layer Layer::without(std::string_view key) const {
  Layer rest = *this;
  rest.hidden_keys_.push_back(plain_word(key));
  return rest;
}

Layer Layer::only(std::string_view key) const {
  Layer part = *this;
  for (const auto& [name, node] : source_->table) {
    if (plain_word(name.str()) != plain_word(key)) part.hidden_keys_.push_back(plain_word(name.str()));
  }
  return part;
}

bool Layer::is_empty() const { return source_->table.empty(); }

const std::string& Layer::name() const { return source_->name; }

std::filesystem::path Layer::resolve(const std::filesystem::path& written) const { return source_->folder / written; }

}  // namespace slime
