// An open file or pipe.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace slime::runner {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  int number() const { return number_; }

 private:
  int number_ = -1;
};

struct Pipe {
  Pipe();
  Descriptor read_end;
  Descriptor write_end;
};

// Throws std::system_error for errno.
[[noreturn]] void throw_errno(std::string_view what);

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
