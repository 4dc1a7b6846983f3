#include "server/runner/results/reader.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "common/descriptor.hpp"
#include "common/input_error.hpp"
#include "server/runner/json/json.hpp"
#include "server/runner/results/record.hpp"

namespace slime::runner {
namespace {

constexpr std::string_view kOpening = R"({"version":1,"match":)";
static_assert(kResultsVersion == 1);

// Only what slime-match itself may have left is dropped: the start of one line, or the zeros that follow a power cut.
bool is_torn(std::string_view line) {
  return kOpening.starts_with(line.substr(0, std::min(line.find('\0'), kOpening.size()))) &&
         line.find(kOpening, 1) == std::string_view::npos;
}

}  // namespace

void check_replaceable(const std::string& path) {
  std::error_code unreadable;
  std::string start(2 * kOpening.size(), ' ');
  if (std::filesystem::is_regular_file(path, unreadable)) std::ifstream(path).read(start.data(), std::ssize(start));
  if (start.find(kOpening) != std::string::npos)
    throw InputError(path + ": this file holds results, so it is not replaced.");
}

ResultsReader::ResultsReader(std::string path)
    : path_(std::move(path)),
      file_(path_, std::ios::binary),
      buffer_(std::make_unique_for_overwrite<char[]>(kMaxResultsLineBytes)) {
  file_.peek();  // A folder opens, and fails only when read.
  if (!file_.fail()) return;
  throw InputError(fmt::format("{}: cannot read the file: {}.", path_, errno_text()));
}

const v1::MatchRecord* ResultsReader::next() {
  while (const std::optional<std::string_view> line = read_line()) {
    const bool is_blank = line->find_first_not_of(" \t\r") == std::string_view::npos;
    if (!is_blank && !parse(*line)) return nullptr;
    whole_bytes_ += file_.gcount();
    lacks_last_newline_ = file_.eof();
    if (!is_blank) return &record_;
  }
  return nullptr;
}

std::optional<std::string_view> ResultsReader::read_line() {
  ++line_number_;
  file_.getline(buffer_.get(), kMaxResultsLineBytes);
  if (file_.bad()) fail("the file cannot be read");
  if (file_.gcount() == 0) return std::nullopt;
  if (file_.fail()) fail(fmt::format("the line is longer than the limit of {} MiB", kMaxResultsLineBytes >> 20));
  return std::string_view(buffer_.get(), file_.gcount() - (file_.eof() ? 0 : 1));
}

bool ResultsReader::parse(std::string_view line) {
  try {
    parse_json(line, record_, UnknownKeys::Ignore);
  } catch (const JsonError& error) {
    if (file_.eof() && is_torn(line)) return false;
    fail(fmt::format("this is not a line of results in UTF-8: {}", error.what()));
  }
  if (const std::string problem = record_problem(record_); !problem.empty()) {
    fail("this line of results cannot be counted: " + problem);
  }
  return true;
}

void ResultsReader::fail(std::string_view phrase) const {
  throw InputError(fmt::format("{}:{}: {}.", path_, line_number_, phrase));
}

void ResultsReader::refuse_settings() const {
  fail(fmt::format("this match was played under other settings (rules, map, seed, bots or limits): {:?}",
                   record_.rerun()));
}

}  // namespace slime::runner
