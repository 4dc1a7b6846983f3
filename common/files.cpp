#include "common/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/descriptor.hpp"
#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (file && bytes.size() <= max_bytes) {
    file.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), file.gcount());
  }
  if (bytes.size() > max_bytes) {
    throw InputError(fmt::format("{}: the file is larger than the limit of {} KiB.", path.string(), max_bytes / 1024));
  }
  if (!file.eof()) {
    throw InputError(fmt::format("{}: cannot read the file: {}.", path.string(), errno_text()));
  }
  return bytes;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string text = read_file(path, max_bytes);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  if (text.find('\n') == std::string::npos && trimmed(text).find('\r') != std::string_view::npos) {
    throw InputError(fmt::format("{}:1: its lines end with CR alone. Save it with LF or CRLF.", path.string()));
  }
  return text;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes, AwaitDisk await_disk) {
  const std::filesystem::path target = std::filesystem::weakly_canonical(path);
  const std::string draft = fmt::format("{}.{}", target.string(), ::getpid());
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR));
  const bool is_written = file.write_all(bytes) && (await_disk == AwaitDisk::No || ::fsync(file.get()) == 0);
  if (is_written && ::rename(draft.c_str(), target.c_str()) == 0) return;
  const int cause = errno;
  ::unlink(draft.c_str());
  throw std::system_error(cause, std::generic_category(), "Cannot write " + path.string());
}

}  // namespace slime
