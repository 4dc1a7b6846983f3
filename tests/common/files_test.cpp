#include "common/files.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch_folder.hpp"

namespace slime::testing {

namespace {

TEST(ReplaceFile, KeepsALinkAndLeavesNoDraft) {
  const ScratchFolder folder;
  std::filesystem::create_symlink(folder.write("real", "old"), folder / "link");
  replace_file(folder / "link", "new", AwaitDisk::Yes);
  EXPECT_TRUE(is_symlink(folder / "link"));
  EXPECT_EQ(read_file(folder / "real", 10), "new");
  create_directory(folder / "taken");
  EXPECT_THROW(replace_file(folder / "taken", "new", AwaitDisk::No), std::system_error);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

}  // namespace

}  // namespace slime::testing
