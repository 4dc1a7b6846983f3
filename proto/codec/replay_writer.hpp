// Puts a replay on disk, frame by frame.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

#include "proto/codec/replay_frame.hpp"

namespace slime::codec {

// Everything here throws std::system_error, naming the file. What was written before a failure still plays.
class ReplayWriter {
 public:
  // Makes the folder if need be, and in it STEM.slime, or else the first of STEM-2.slime, STEM-3.slime... that is free.
  ReplayWriter(const std::filesystem::path& folder, std::string_view stem);

  // Compresses the frames and writes them at once. Nothing is held back, so there is nothing to close.
  void write(std::span<const ReplayFrame> frames);
  // Writes what append_packed() made.
  void write_packed(std::string_view bytes);

  const std::filesystem::path& path() const { return path_; }
  std::uint64_t bytes_written() const { return bytes_written_; }

 private:
  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  std::uint64_t bytes_written_ = 0;
};

}  // namespace slime::codec
