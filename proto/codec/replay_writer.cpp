#include "proto/codec/replay_writer.hpp"

#include <cerrno>
#include <string>
#include <system_error>

namespace slime::codec {
namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
}

}  // namespace

ReplayWriter::ReplayWriter(const std::filesystem::path& folder, std::string_view stem) {
  std::filesystem::create_directories(folder);
  for (int copy = 1; !file_; ++copy) {
    const std::string suffix = copy == 1 ? "" : "-" + std::to_string(copy);
    path_ = folder / std::string(stem).append(suffix).append(kReplayExtension);
    file_.reset(std::fopen(path_.c_str(), "wxe"));  // "x" fails if the name is taken.
    if (!file_ && errno != EEXIST) fail_to_write(path_);
  }
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

void ReplayWriter::write(std::span<const ReplayFrame> frames) {
  std::string bytes;
  for (const ReplayFrame& frame : frames) append_packed(frame, bytes);
  write_packed(bytes);
}

void ReplayWriter::write_packed(std::string_view bytes) {
  const std::size_t written = std::fwrite(bytes.data(), 1, bytes.size(), file_.get());
  bytes_written_ += written;
  if (written != bytes.size()) fail_to_write(path_);
}

}  // namespace slime::codec
