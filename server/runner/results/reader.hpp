// Reads a results file, line by line.
#pragma once

#include <cstddef>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "slime/v1/tournament.pb.h"

namespace slime::runner {

constexpr std::size_t kMaxResultsLineBytes = std::size_t{32} << 20;

// Throws InputError if the file holds results, which replacing it would lose.
void check_replaceable(const std::string& path);

// Everything here throws InputError, naming the file and line.
class ResultsReader {
 public:
  explicit ResultsReader(std::string path);

  // Valid until the next call. Null at the end, or at a last line that was cut short by the death of its writer.
  const v1::MatchRecord* next();

  // At the end: the length of the file without any such line, and whether what is left needs a newline.
  std::size_t whole_bytes() const { return whole_bytes_; }
  bool lacks_last_newline() const { return lacks_last_newline_; }

  // These are about the last record.
  [[noreturn]] void fail(std::string_view phrase) const;
  [[noreturn]] void refuse_settings() const;

 private:
  std::optional<std::string_view> read_line();
  bool parse(std::string_view line);

  std::string path_;
  std::ifstream file_;
  std::unique_ptr<char[]> buffer_;
  std::size_t line_number_ = 0;
  std::size_t whole_bytes_ = 0;
  bool lacks_last_newline_ = false;
  v1::MatchRecord record_;
};

}  // namespace slime::runner
