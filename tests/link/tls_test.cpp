#include "proto/link/tls.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "common/input_error.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::link {
namespace {

// Carries `wire` across one byte at a time, and gives the answer.
std::string deliver(const std::string& wire, TlsStream& to, std::string& plain) {
  std::string answer;
  for (const char byte : wire) EXPECT_EQ(to.receive({&byte, 1}, plain, answer), TlsStream::Status::Open);
  return answer;
}

void shake_hands(TlsStream& client, TlsStream& server) {
  std::string plain;
  std::string wire;
  client.receive({}, plain, wire);
  deliver(deliver(deliver(wire, server, plain), client, plain), server, plain);
  EXPECT_TRUE(client.is_established() && server.is_established());
}

TEST(Tls, CarriesTextHoweverItIsCutAndNoticesTampering) {
  const ScratchFolder folder;
  const auto pem = folder.write("tls.pem", make_certificate_pem());
  const TlsContext context = TlsContext::for_server(pem, pem);
  TlsStream server(context);
  TlsStream client(TlsContext::for_client(), "localhost");
  shake_hands(client, server);
  EXPECT_EQ(client.peer_fingerprint(), context.fingerprint());
  EXPECT_FALSE(client.is_signed_by_authority());

  const std::string text(40'000, 's');
  std::string wire;
  std::string plain;
  server.send(text, wire);
  server.send("!", wire);
  EXPECT_EQ(wire.find("ssssssss"), std::string::npos);
  EXPECT_EQ(client.receive(std::exchange(wire, ""), plain, wire), TlsStream::Status::Open);
  EXPECT_EQ(plain, text + "!");

  client.send("step north", wire);
  wire[10] ^= 1;
  EXPECT_EQ(server.receive(std::exchange(wire, ""), plain, wire), TlsStream::Status::Broken);
}

TEST(Tls, AnAuthorityVouchesOnlyForTheNamesInTheCertificate) {
  const ScratchFolder folder;
  const std::string command = fmt::format(
      "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=DNS:game.test,IP:127.0.0.1 "
      "-out '{}' -keyout '{}' 2>/dev/null",
      (folder / "certificate.pem").string(), (folder / "key.pem").string());
  ASSERT_EQ(std::system(command.c_str()), 0);
  ::setenv("SSL_CERT_FILE", (folder / "certificate.pem").c_str(), 1);
  const TlsContext trusting = TlsContext::for_client();
  ::unsetenv("SSL_CERT_FILE");
  for (const auto& [host, is_named] :
       {std::pair("game.test", true), {"127.0.0.1", true}, {"other.test", false}, {"::1", false}}) {
    TlsStream server(TlsContext::for_server(folder / "certificate.pem", folder / "key.pem"));
    TlsStream client(trusting, host);
    shake_hands(client, server);
    EXPECT_EQ(client.is_signed_by_authority(), is_named) << host;
  }
}

TEST(Tls, AMissingFileOrAnotherCertificatesKeyIsBadInput) {
  const ScratchFolder folder;
  const auto pem = folder.write("a.pem", make_certificate_pem());
  EXPECT_THROW(TlsContext::for_server(folder / "none.pem", pem), InputError);
  EXPECT_THROW(TlsContext::for_server(pem, folder.write("b.pem", make_certificate_pem())), InputError);
}

}  // namespace
}  // namespace slime::link
