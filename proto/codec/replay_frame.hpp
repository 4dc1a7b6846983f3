// The frames of a replay file, packed and unpacked. slime/v1/replay.proto gives the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "slime/v1/replay.pb.h"

namespace slime::codec {

constexpr std::uint32_t kReplayFormatVersion = 1;
constexpr std::string_view kReplayMagic = "SLIME\r\n\x1a";  // A copy made in text mode does not match.
constexpr std::string_view kReplayExtension = ".slime";
constexpr std::size_t kReplayCheckBytes = 2;
constexpr std::uint32_t kMaxReplayFrameTicks = 1200;
constexpr std::size_t kMaxReplayFrames = 1 << 20;

struct ReplayFrame {
  v1::ReplayLabel::Kind kind = v1::ReplayLabel::UNKNOWN;
  std::string content;  // Unpacked.
  std::uint32_t first_tick = 0;
  std::uint32_t ticks = 0;
};

// The most that a frame may hold, unpacked.
constexpr std::size_t max_content_bytes(v1::ReplayLabel::Kind kind) {
  if (kind == v1::ReplayLabel::HEADER) return std::size_t{4} << 20;
  return std::size_t{kind == v1::ReplayLabel::RULES ? 80U : 32U} << 20;
}

// Compresses a frame and appends it as it stands in a file. A header brings the file's first bytes with it.
// Throws std::length_error for a frame that no reader would take.
void append_packed(const ReplayFrame& frame, std::string& out);

// Gives nothing unless `packed` is exactly one zstd frame, whole and within the limit.
std::optional<std::string> unpack_content(std::string_view packed, v1::ReplayLabel::Kind kind);

}  // namespace slime::codec
