// An open file, pipe or socket.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace slime {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  bool is_valid() const { return number_ >= 0; }

  // If this fails, errno says why.
  bool write_all(std::string_view bytes) const;

 private:
  int number_ = -1;
};

struct Pipe {
  // Both ends close on exec, and have any further flags of pipe2().
  explicit Pipe(int flags = 0);

  Descriptor read_end;
  Descriptor write_end;
};

// Lets the process hold as many descriptors as the system allows it, and gives that number.
int raise_descriptor_limit();

// Why the last system call failed, as a phrase or as a std::system_error.
std::string errno_text();
[[noreturn]] void throw_errno(std::string_view what);

}  // namespace slime
