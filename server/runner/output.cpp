#include "server/runner/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "common/input_error.hpp"

namespace slime::runner {

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (file_.is_valid()) return;
  throw InputError(fmt::format("{}: cannot write the file: {}.", path_.c_str(), errno_text()));
}

void OutputFile::write(std::string_view bytes) {
  if (!file_.write_all(bytes)) throw_errno("cannot write " + path_.string());
}

void OutputFile::cut_to(std::size_t size) {
  if (ftruncate(file_.get(), static_cast<off_t>(size)) != 0 && errno != EINVAL) {
    throw_errno("cannot write " + path_.string());
  }
}

bool OutputFile::try_lock() { return flock(file_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

void print_result(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw_errno("cannot write to stdout");
  }
}

void check_distinct_files(const std::vector<std::string>& written, const std::vector<std::string>& read) {
  const auto resolved = [](const std::string& path) {
    std::error_code unresolved;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, unresolved), unresolved);
  };
  std::vector<std::filesystem::path> taken;
  std::ranges::transform(read, std::back_inserter(taken), resolved);
  for (const std::string& path : written) {
    const std::filesystem::path file = resolved(path);
    if (file.empty() || std::filesystem::is_character_file(file)) continue;
    if (std::ranges::count(taken, file) > 0) throw InputError(path + ": the same file is named for two purposes.");
    taken.push_back(file);
  }
}

}  // namespace slime::runner
