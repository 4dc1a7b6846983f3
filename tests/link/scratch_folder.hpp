#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "proto/link/secrets.hpp"

namespace slime::link {

// A folder that lasts as long as a test.
class ScratchFolder {
 public:
  ScratchFolder() { create_directories(path_); }
  ~ScratchFolder() { remove_all(path_); }

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
  std::filesystem::path write(const std::string& name, const std::string& text) const {
    create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << text;
    return path_ / name;
  }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() / ("slime-test-" + to_hex(random_bytes(8)));
};

}  // namespace slime::link
