#include "proto/link/trust.hpp"

#include <gmock/gmock.h>

#include "proto/link/secrets.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::link {
namespace {

const std::string kKeyA(kFingerprintDigits, 'a');
const std::string kKeyB(kFingerprintDigits, 'b');

class Trust : public testing::Test {
 protected:
  Verdict meet(const std::string& address, const Credentials& shown) {
    return judge_server({.address = parse_address(address), .known_servers_file = file}, shown, "");
  }

  ScratchFolder folder;
  std::filesystem::path file = folder / "config/known_servers";
};

TEST_F(Trust, TheFirstCertificateIsPinnedInAPrivateFile) {
  EXPECT_FALSE(meet("host", {kKeyA}).failure);
  EXPECT_FALSE(meet("HOST:7546", {kKeyA}).failure);
  EXPECT_EQ(meet("host", {kKeyB}).failure->kind, Failure::Kind::CertificateChanged);
  EXPECT_FALSE(meet("host:1", {kKeyB}).failure);
  EXPECT_EQ(status(file).permissions(), std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
}

TEST_F(Trust, AnInviteDecidesAloneAndReplacesThePin) {
  meet("host", {kKeyA});
  EXPECT_EQ(meet("host#" + kKeyB, {kKeyA, true}).failure->kind, Failure::Kind::WrongCertificate);
  EXPECT_FALSE(meet("host#" + kKeyB, {kKeyB}).failure);
  EXPECT_FALSE(meet("host", {kKeyB}).failure);
}

TEST_F(Trust, AnAuthorityMayRenewTheKeyButAnImpostorMayNot) {
  const std::string identity = meet("host", {kKeyA, true}).identity;
  EXPECT_EQ(meet("host", {kKeyB, true}).identity, identity);
  EXPECT_EQ(meet("host", {kKeyA}).failure->kind, Failure::Kind::CertificateChanged);
}

TEST_F(Trust, AnIdentityFollowsTheServersKeyAndNoOtherServerGetsIt) {
  const std::string identity = meet("host", {kKeyA}).identity;
  EXPECT_EQ(identity.size(), 32);
  EXPECT_EQ(meet("moved:99", {kKeyA}).identity, identity);
  EXPECT_NE(meet("host#" + kKeyB, {kKeyB}).identity, identity);
  file = folder / "another user's";
  EXPECT_NE(meet("host", {kKeyA}).identity, identity);
}

TEST_F(Trust, TheFileReadsAsEditorsSaveIt) {
  file = folder.write("clean", "secret " + kKeyB + "\nhost:7546 " + kKeyA + "\n");
  const std::string identity = meet("host", {kKeyA}).identity;
  file = folder.write("saved", "\xEF\xBB\xBF\r\n# note\r\nSecret\t" + std::string(32, 'B') + "\r\n\r\n Host  " + kKeyA);
  EXPECT_TRUE(meet("host", {kKeyB}).failure);
  EXPECT_FALSE(meet("other", {kKeyB}).failure);
  EXPECT_EQ(meet("host", {kKeyA}).identity, identity);
}

TEST_F(Trust, ADamagedFileIsNamedWithItsLine) {
  file = folder.write("damaged", "secret " + kKeyB + "\nhost abc\n");
  const Failure failure = *meet("host", {kKeyA}).failure;
  EXPECT_EQ(failure.kind, Failure::Kind::BadKnownServers);
  EXPECT_THAT(failure.text, testing::HasSubstr("damaged:2:"));
}

}  // namespace
}  // namespace slime::link
