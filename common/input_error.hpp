#pragma once

#include <stdexcept>

namespace slime {

// Something that the user gave is wrong. The text says where and how; the program exits with 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace slime
