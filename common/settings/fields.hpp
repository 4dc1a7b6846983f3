// A schema is a function that shows each key of a struct to a Fields. The same function then reads the struct from
// TOML and prints it with its comments, so a key, its range and its meaning are written once.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slime {

struct Range {
  int least = 0;
  int most = 0;
  // A word that stands for a number, as "auto" does for 0. That number need not lie in the range.
  std::string_view word;
  int word_means = 0;

  // As in: 1 to 48, or "auto"
  std::string text() const;
};

struct Key {
  std::string_view name;
  std::string_view help;
};

// Text of several lines, which knows where it was written.
struct Drawing {
  std::string text;
  std::string source;
  int first_line = 1;
};

class Fields {
 public:
  using Schema = std::function<void(Fields&)>;

  virtual ~Fields() = default;

  virtual void flag(Key key, bool& value) = 0;
  virtual void integer(Key key, int& value, Range range) = 0;
  virtual void text(Key key, std::string& value) = 0;
  virtual void drawing(Key key, Drawing& value) = 0;
  // One of `names`, kept as its index.
  virtual void choice(Key key, int& index, std::span<const std::string_view> names) = 0;
  // `count` bounds the length of the list. A single value reads as a list of one.
  virtual void integers(Key key, std::vector<int>& values, Range range, Range count) = 0;
  virtual void texts(Key key, std::vector<std::string>& values, Range count) = 0;
  // A list of lists of numbers, with `row_length` bounding each inner one.
  virtual void rows(Key key, std::vector<std::vector<int>>& values, Range range, Range row_length, Range count) = 0;
  virtual void section(Key key, const Schema& schema) = 0;
  // Sections whose names the user chooses, as in [species.rat]. `names` are the ones that exist already.
  virtual void named_sections(Key key, const std::vector<std::string>& names,
                              const std::function<void(const std::string& name, Fields&)>& schema) = 0;

  // When reading: whether this layer gives the key, and where, as "FILE:LINE" or "--set KEY=VALUE".
  virtual bool gives(std::string_view name) const = 0;
  virtual std::string origin(std::string_view name) const = 0;

  // Throws InputError for a value that is wrong in a way that its type and range do not show.
  [[noreturn]] virtual void reject(std::string_view name, std::string_view complaint) const = 0;

  template <class Enum>
  void choice(Key key, Enum& value, std::span<const std::string_view> names) {
    int index = static_cast<int>(value);
    choice(key, index, names);
    value = static_cast<Enum>(index);
  }
};

// The values as commented TOML, which reads back to the same values.
std::string print_toml(const Fields::Schema& schema);

}  // namespace slime
