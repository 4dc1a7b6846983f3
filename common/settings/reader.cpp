#include "common/settings/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime {
namespace {

struct Entry {
  const toml::node* node;
  int line;
  bool is_known = false;
};

// What the readers of one layer's sections share.
struct Reading {
  const Layer::Source& source;
  std::vector<std::string> known_keys;                       // With their sections, as in "storm.enabled".
  std::optional<std::pair<int, std::string>> first_unknown;  // Its line and key.

  std::string place(int line) const {
    return source.assigned_text ? source.name : fmt::format("{}:{}", source.name, line);
  }
};

class TableReader final : public Fields {
 public:
  TableReader(Reading& reading, const toml::table* table, std::string prefix, int line)
      : reading_(reading), prefix_(std::move(prefix)), line_(line) {
    if (table == nullptr) return;
    for (const auto& [key, node] : *table) {
      const Entry entry{&node, static_cast<int>(key.source().begin.line)};
      const auto [first, is_new] = entries_.emplace(plain_word(key.str()), entry);
      if (is_new) continue;
      first->second.line = std::max(first->second.line, entry.line);
      reject(first->first, "is given twice");
    }
  }

  void hide(const std::string& name) { entries_.erase(name); }

  void read(const Schema& schema) {
    schema(*this);
    for (const auto& [name, entry] : entries_) {
      if (entry.is_known || (reading_.first_unknown && reading_.first_unknown->first <= entry.line)) continue;
      reading_.first_unknown.emplace(entry.line, prefix_ + name + first_key_below(*entry.node));
    }
  }

  void flag(Key key, bool& value) override {
    const toml::node* node = take(key);
    if (node == nullptr) return;
    const std::string word = plain_word(node->value_exact<std::string>().value_or(""));
    if (!node->is_boolean() && word != "true" && word != "false") reject(key.name, "must be true or false");
    value = node->value_exact<bool>().value_or(word == "true");
  }

  void integer(Key key, int& value, Range range) override {
    if (const toml::node* node = take(key)) value = to_integer(key, *node, range);
  }

  void text(Key key, std::string& value) override {
    if (const toml::node* node = take(key)) value = to_text(key, *node);
  }

  void drawing(Key key, Drawing& value) override {
    const toml::node* node = take(key);
    if (node == nullptr) return;
    value = {to_text(key, *node), reading_.source.name};
    const toml::source_region& lines = node->source();
    value.first_line = std::max<int>(lines.begin.line, lines.end.line - std::ranges::count(value.text, '\n'));
  }

  void choice(Key key, int& index, std::span<const std::string_view> names) override {
    const toml::node* node = take(key);
    if (node == nullptr) return;
    const std::string word = to_text(key, *node);
    const auto found = std::ranges::find(names, plain_word(word), plain_word);
    if (found == names.end()) {
      reject(key.name, fmt::format("must be one of {}, not {}.{}", fmt::join(names, ", "), in_quotes(word),
                                   did_you_mean(word, std::vector<std::string>(names.begin(), names.end()))));
    }
    index = static_cast<int>(found - names.begin());
  }

  void integers(Key key, std::vector<int>& values, Range range, Range count) override {
    if (const toml::node* node = take(key)) values = to_integers(key, *node, range, count);
  }

  void texts(Key key, std::vector<std::string>& values, Range count) override {
    const toml::node* node = take(key);
    if (node == nullptr) return;
    values.clear();
    for (const toml::node* item : to_list(key, *node, count)) values.push_back(to_text(key, *item));
  }

  void rows(Key key, std::vector<std::vector<int>>& values, Range range, Range row_length, Range count) override {
    const toml::node* node = take(key);
    if (node == nullptr) return;
    values.clear();
    for (const toml::node* row : to_list(key, *node, count)) {
      if (!row->is_array()) reject(key.name, "must be a list of lists, as in [[1, 2], [3, 4]]");
      values.push_back(to_integers(key, *row, range, row_length));
    }
  }

  // An absent section is read too, so that its keys can be suggested.
  void section(Key key, const Schema& schema) override { open(key).read(schema); }

  void named_sections(Key key, const std::vector<std::string>& names,
                      const std::function<void(const std::string&, Fields&)>& schema) override {
    TableReader group = open(key);
    std::vector<std::string> all = names;
    for (const auto& [name, entry] : group.entries_) {
      if (std::ranges::find(names, name) == names.end()) all.push_back(name);
    }
    std::ranges::stable_sort(all.begin() + std::ssize(names), all.end(), {},
                             [&](const std::string& name) { return group.entries_.at(name).line; });
    for (const std::string& name : all) group.section({name}, [&](Fields& fields) { schema(name, fields); });
  }

  bool gives(std::string_view name) const override { return entries_.contains(name); }

  std::string origin(std::string_view name) const override {
    const auto found = entries_.find(name);
    return reading_.place(found == entries_.end() ? line_ : found->second.line);
  }

  [[noreturn]] void reject(std::string_view name, std::string_view complaint) const override {
    const std::string key = name.empty() ? prefix_.substr(0, prefix_.size() - 1) : prefix_ + std::string(name);
    const bool has_stop = complaint.ends_with('.') || complaint.ends_with('?');
    throw InputError(fmt::format("{}: {} {}{}", origin(name), in_quotes(key), complaint, has_stop ? "" : "."));
  }

 private:
  static std::string first_key_below(const toml::node& node) {
    const toml::table* table = node.as_table();
    return table == nullptr || table->empty() ? "" : "." + plain_word(table->cbegin()->first.str());
  }

  const toml::node* find(std::string_view name) {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return nullptr;
    found->second.is_known = true;
    return found->second.node;
  }

  const toml::node* take(Key key) {
    reading_.known_keys.push_back(prefix_ + std::string(key.name));
    return find(key.name);
  }

  TableReader open(Key key) {
    const toml::node* node = find(key.name);
    const std::string prefix = fmt::format("{}{}.", prefix_, key.name);
    if (node == nullptr) return {reading_, nullptr, prefix, line_};
    if (!node->is_table()) reject(key.name, fmt::format("is a section: set one of its keys, as {}KEY", prefix));
    return {reading_, node->as_table(), prefix, entries_.find(key.name)->second.line};
  }

  int to_integer(Key key, const toml::node& node, const Range& range) const {
    if (!range.word.empty() && plain_word(node.value_exact<std::string>().value_or("")) == range.word)
      return range.word_means;
    const std::optional<std::int64_t> value = node.value_exact<std::int64_t>();
    if (!value || *value < range.least || *value > range.most) {
      const bool is_quoted = parse_decimal(node.value_exact<std::string>().value_or("")).has_value();
      reject(key.name, "must be a whole number from " + range.text() + (is_quoted ? ", without quotes" : ""));
    }
    return static_cast<int>(*value);
  }

  std::string to_text(Key key, const toml::node& node) const {
    if (node.is_string()) return node.as_string()->get();
    if (!reading_.source.assigned_text) reject(key.name, "must be text, in quotes");
    return *reading_.source.assigned_text;
  }

  std::vector<const toml::node*> to_list(Key key, const toml::node& node, const Range& count) const {
    std::vector<const toml::node*> items;
    if (const toml::array* array = node.as_array()) {
      for (const toml::node& item : *array) items.push_back(&item);
    } else {
      items.push_back(&node);
    }
    if (std::ssize(items) < count.least || std::ssize(items) > count.most) {
      const std::string wanted =
          count.least == count.most ? std::to_string(count.most) : fmt::format("{} to {}", count.least, count.most);
      reject(key.name, fmt::format("has a list of {} where it needs one of {}", items.size(), wanted));
    }
    return items;
  }

  std::vector<int> to_integers(Key key, const toml::node& node, const Range& range, const Range& count) const {
    std::vector<int> values;
    for (const toml::node* item : to_list(key, node, count)) values.push_back(to_integer(key, *item, range));
    return values;
  }

  Reading& reading_;
  std::string prefix_;
  int line_;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace

void read_table(const Layer::Source& source, std::span<const std::string> hidden_keys, const Fields::Schema& schema,
                UnknownKeys unknown_keys) {
  Reading reading{source};
  TableReader reader(reading, &source.table, "", 1);
  for (const std::string& key : hidden_keys) reader.hide(key);
  reader.read(schema);
  if (!reading.first_unknown || unknown_keys == UnknownKeys::Leave) return;
  const auto& [line, key] = *reading.first_unknown;
  throw InputError(
      fmt::format("{}: unknown key {}.{}", reading.place(line), in_quotes(key), did_you_mean(key, reading.known_keys)));
}

}  // namespace slime
