#include "common/descriptor.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>

namespace slime {

Descriptor::~Descriptor() {
  if (is_valid()) ::close(number_);
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (is_valid() && !bytes.empty()) {
    const ssize_t written = ::write(number_, bytes.data(), bytes.size());
    if (written < 0) return false;
    bytes.remove_prefix(written);
  }
  return is_valid();
}

Pipe::Pipe(int flags) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC | flags) != 0) throw_errno("cannot make a pipe");
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
}

int raise_descriptor_limit() {
  constexpr rlim_t kMoreThanEnough = 1 << 20;
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{std::min(files.rlim_max, kMoreThanEnough), files.rlim_max};
  return static_cast<int>(::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur);
}

std::string errno_text() { return std::generic_category().message(errno); }

void throw_errno(std::string_view what) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), std::string(what));
}

}  // namespace slime
