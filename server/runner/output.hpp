// Where results go: stdout, and the files that the user names.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "common/descriptor.hpp"

namespace slime::runner {

// A file that the user asked for. Each write goes to its end, whole and at once.
class OutputFile {
 public:
  // Makes the file if need be, and leaves what it holds. Throws InputError.
  explicit OutputFile(std::filesystem::path path);

  // These throw std::system_error, naming the file.
  void write(std::string_view bytes);
  void cut_to(std::size_t size);  // Does nothing to a pipe or device.

  // Until the file is closed, however that happens. False if another process has the lock.
  bool try_lock();

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

// To stdout. Throws std::system_error, so that a full disk is not taken for success.
void print_result(std::string_view text);

// Throws InputError if a file that will be written is also named for something else. Empty paths are ignored.
void check_distinct_files(const std::vector<std::string>& written, const std::vector<std::string>& read);

}  // namespace slime::runner
