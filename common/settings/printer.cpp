// The Fields that prints.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <sstream>
#include <stdexcept>

#include "common/settings/fields.hpp"

namespace slime {
namespace {

std::string toml_string(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
  return out.str();
}

class Printer final : public Fields {
 public:
  Printer(std::string prefix, bool with_help) : prefix_(std::move(prefix)), with_help_(with_help) {}

  // TOML needs a table's own keys before its sections.
  std::string print(const Schema& schema) {
    schema(*this);
    return keys_ + sections_;
  }

  void flag(Key key, bool& value) override { put(key, value ? "true" : "false"); }
  void integer(Key key, int& value, Range range) override {
    const bool is_word = !range.word.empty() && value == range.word_means;
    put(key, is_word ? toml_string(range.word) : std::to_string(value), range.text());
  }
  void text(Key key, std::string& value) override { put(key, toml_string(value)); }
  // A drawing that has been read holds no quote, so it needs no escapes.
  void drawing(Key key, Drawing& value) override {
    put(key, value.text.empty() ? "\"\"" : fmt::format("'''\n{}'''", value.text));
  }
  void choice(Key key, int& index, std::span<const std::string_view> names) override {
    put(key, toml_string(names[index]), fmt::to_string(fmt::join(names, ", ")));
  }
  void integers(Key key, std::vector<int>& values, Range /*range*/, Range /*count*/) override {
    put(key, fmt::format("{}", values));
  }
  void texts(Key key, std::vector<std::string>& values, Range /*count*/) override {
    std::vector<std::string> quoted;
    std::ranges::transform(values, std::back_inserter(quoted), toml_string);
    put(key, fmt::format("[{}]", fmt::join(quoted, ", ")));
  }
  void rows(Key key, std::vector<std::vector<int>>& values, Range /*range*/, Range /*row_length*/,
            Range /*count*/) override {
    put(key, fmt::format("{}", values));
  }
  void section(Key key, const Schema& schema) override { put_section(key, schema, with_help_); }
  // They all have the same keys, so only the first is explained.
  void named_sections(Key key, const std::vector<std::string>& names,
                      const std::function<void(const std::string&, Fields&)>& schema) override {
    for (const std::string& name : names) {
      const bool is_first = &name == &names.front();
      put_section(
          {fmt::format("{}.{}", key.name, name), is_first ? key.help : ""},
          [&](Fields& fields) { schema(name, fields); }, is_first);
    }
  }

  bool gives(std::string_view /*name*/) const override { return false; }
  std::string origin(std::string_view /*name*/) const override { return ""; }
  [[noreturn]] void reject(std::string_view name, std::string_view complaint) const override {
    throw std::logic_error(fmt::format("{}{} {}", prefix_, name, complaint));
  }

 private:
  void put(Key key, std::string_view value, std::string_view limits = "") {
    if (with_help_) keys_ += fmt::format("# {}{}\n", key.help, limits.empty() ? "" : fmt::format(" ({})", limits));
    keys_ += fmt::format("{} = {}\n", key.name, value);
  }

  void put_section(Key key, const Schema& schema, bool with_help) {
    const std::string name = prefix_ + std::string(key.name);
    sections_ += key.help.empty() ? "\n" : fmt::format("\n# {}\n", key.help);
    sections_ += fmt::format("[{}]\n{}", name, Printer(name + ".", with_help).print(schema));
  }

  std::string prefix_;
  bool with_help_;
  std::string keys_;
  std::string sections_;
};

}  // namespace

std::string Range::text() const {
  return fmt::format("{} to {}{}", least, most, word.empty() ? "" : fmt::format(", or \"{}\"", word));
}

std::string print_toml(const Fields::Schema& schema) { return Printer("", true).print(schema); }

}  // namespace slime
