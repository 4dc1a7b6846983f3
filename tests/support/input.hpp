#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>

#include "common/input_error.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::testing {

// The text of the InputError that it throws.
inline std::string complaint_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

// Each test works in a folder of its own, so that messages name files plainly.
class InOwnFolder : public ::testing::Test {
 protected:
  InOwnFolder() { std::filesystem::current_path(folder_.path()); }
  ~InOwnFolder() override { std::filesystem::current_path(previous_); }

  static std::string save(const std::string& name, const std::string& bytes) {
    std::ofstream(name, std::ios::binary) << bytes;
    return name;
  }

 private:
  std::filesystem::path previous_ = std::filesystem::current_path();
  ScratchFolder folder_;
};

}  // namespace slime::testing
