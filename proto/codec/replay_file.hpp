// A replay file as a list of frames. Opening one reads the labels and the header, and unpacks nothing else.
#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "proto/codec/replay_frame.hpp"

namespace slime::codec {

// The text is a plain sentence, without the file's name.
class BadReplay : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Everything here throws BadReplay.
class ReplayFile {
 public:
  struct Entry {
    v1::ReplayLabel::Kind kind = v1::ReplayLabel::UNKNOWN;
    std::uint32_t first_tick = 0;  // A level's is that of the ticks after it. The results' is the last tick.
    std::uint32_t ticks = 0;
    std::uint32_t packed_bytes = 0;
    std::streamoff offset = 0;
  };

  explicit ReplayFile(const std::filesystem::path& path);
  explicit ReplayFile(std::unique_ptr<std::istream> bytes);

  const v1::ReplayHeader& header() const { return header_; }
  // The preset as TOML.
  std::string rules();
  // The whole frames in order, from the first level on. There is at least one of ticks.
  const std::vector<Entry>& frames() const { return frames_; }
  std::string unpack(const Entry& frame);
  v1::ReplayTicks unpack_ticks(const Entry& frame);

  std::uint32_t last_tick() const { return next_tick_ - 1; }
  // False if the file stops short of its results, or goes on after them.
  bool is_complete() const { return is_complete_; }

 private:
  std::optional<Entry> read_label(std::streamoff offset);
  void read_header(const Entry& frame);
  bool take(Entry frame);

  std::unique_ptr<std::istream> bytes_;
  v1::ReplayHeader header_;
  Entry rules_;
  std::vector<Entry> frames_;
  std::uint32_t next_tick_ = 0;
  bool is_complete_ = false;
};

// Throws BadReplay, naming the frame's first tick.
[[noreturn]] void report_damage(const ReplayFile::Entry& frame);

}  // namespace slime::codec
