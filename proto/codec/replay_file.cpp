#include "proto/codec/replay_file.hpp"

#include <zstd.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "proto/codec/framing.hpp"

namespace slime::codec {
namespace {

using Label = v1::ReplayLabel;

constexpr std::size_t kMaxLabelBytes = 63;

std::unique_ptr<std::istream> open_replay(const std::filesystem::path& path) {
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  file->peek();  // A folder opens, and fails only when read.
  if (file->fail()) throw BadReplay("The file cannot be read: " + std::generic_category().message(errno) + ".");
  return file;
}

std::string read_at(std::istream& bytes, std::streamoff offset, std::size_t most) {
  std::string piece(most, '\0');
  bytes.clear();
  bytes.seekg(offset).read(piece.data(), static_cast<std::streamsize>(most));
  piece.resize(bytes.gcount());
  bytes.clear();
  return piece;
}

bool may_follow(Label::Kind kind, Label::Kind previous) {
  switch (kind) {
    case Label::HEADER: return previous == Label::UNKNOWN;
    case Label::RULES: return previous == Label::HEADER;
    case Label::LEVEL: return previous == Label::RULES || previous == Label::TICKS;
    case Label::TICKS: return previous == Label::LEVEL || previous == Label::TICKS;
    case Label::RESULTS: return previous == Label::TICKS;
    default: return false;
  }
}

}  // namespace

void report_damage(const ReplayFile::Entry& frame) {
  throw BadReplay("The replay is damaged from tick " + std::to_string(frame.first_tick) + " on.");
}

ReplayFile::ReplayFile(const std::filesystem::path& path) : ReplayFile(open_replay(path)) {}

ReplayFile::ReplayFile(std::unique_ptr<std::istream> bytes) : bytes_(std::move(bytes)) {
  bytes_->clear();
  const std::streamoff size = bytes_->seekg(0, std::ios::end).tellg();
  if (size < 0) throw BadReplay("A replay must be a file, not a pipe.");
  if (!kReplayMagic.starts_with(read_at(*bytes_, 0, kReplayMagic.size()))) throw BadReplay("This is not a replay.");

  Label::Kind previous = Label::UNKNOWN;
  std::streamoff end = kReplayMagic.size();
  while (frames_.size() < kMaxReplayFrames) {
    const std::optional<Entry> frame = read_label(end);
    if (!frame || frame->offset + frame->packed_bytes > size || !may_follow(frame->kind, previous)) break;
    if (!take(*frame)) break;
    previous = frame->kind;
    end = frame->offset + frame->packed_bytes;
  }
  if (next_tick_ == 0) throw BadReplay("The replay is incomplete: it ends before its first tick.");
  if (previous == Label::LEVEL) frames_.pop_back();  // It has nothing to show.
  is_complete_ = previous == Label::RESULTS && end == size;
}

std::optional<ReplayFile::Entry> ReplayFile::read_label(std::streamoff offset) {
  const std::string piece = read_at(*bytes_, offset, kMaxLabelBytes + 1);
  std::string_view rest = piece;
  Label label;
  if (FrameReader(kMaxLabelBytes).read(rest, label) != FrameStatus::Message) return std::nullopt;
  if (!Label::Kind_IsValid(label.kind())) return std::nullopt;
  if (label.packed_bytes() > ZSTD_compressBound(max_content_bytes(label.kind()))) return std::nullopt;
  const auto label_bytes = static_cast<std::streamoff>(piece.size() - rest.size());
  return Entry{label.kind(), label.first_tick(), label.ticks(), label.packed_bytes(), offset + label_bytes};
}

bool ReplayFile::take(Entry frame) {
  if (frame.kind == Label::TICKS) {
    if (frame.first_tick != next_tick_ || frame.ticks == 0 || frame.ticks > kMaxReplayFrameTicks) return false;
    next_tick_ += frame.ticks;
  } else {
    frame.first_tick = frame.kind == Label::RESULTS ? last_tick() : next_tick_;
  }
  if (frame.kind == Label::HEADER) {
    read_header(frame);
  } else if (frame.kind == Label::RULES) {
    rules_ = frame;
  } else {
    frames_.push_back(frame);
  }
  return true;
}

void ReplayFile::read_header(const Entry& frame) {
  if (!header_.ParseFromString(unpack(frame))) report_damage(frame);
  if (header_.format_version() > kReplayFormatVersion) {
    throw BadReplay("The replay has format version " + std::to_string(header_.format_version()) +
                    ", which only a newer release can read.");
  }
}

std::string ReplayFile::rules() { return unpack(rules_); }

std::string ReplayFile::unpack(const Entry& frame) {
  std::optional<std::string> content = unpack_content(read_at(*bytes_, frame.offset, frame.packed_bytes), frame.kind);
  if (!content) report_damage(frame);
  return std::move(*content);
}

v1::ReplayTicks ReplayFile::unpack_ticks(const Entry& frame) {
  v1::ReplayTicks ticks;
  if (!ticks.ParseFromString(unpack(frame)) || ticks.checks().size() != frame.ticks * kReplayCheckBytes) {
    report_damage(frame);
  }
  return ticks;
}

}  // namespace slime::codec
