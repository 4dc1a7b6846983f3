#include "proto/link/address.hpp"

#include <gtest/gtest.h>

#include "common/input_error.hpp"

namespace slime::link {
namespace {

const std::string kPrint = "0123456789abcdef0123456789abcdef";

TEST(Address, ReadsEveryFormAndWritesItBack) {
  const std::vector<std::pair<std::string, Address>> cases{
      {"example.org", {"example.org", 7546}},
      {" Example.ORG:080\r\n", {"example.org", 80}},
      {"127.0.0.1:9#" + kPrint, {"127.0.0.1", 9, kPrint}},
      {"localhost#0123456789ABCDEF0123456789ABCDEF", {"localhost", 7546, kPrint}},
      {"::1", {"::1", 7546}},
      {"[::1]", {"::1", 7546}},
      {"[2001:db8::1]:65535#" + kPrint, {"2001:db8::1", 65535, kPrint}},
      {"[fe80::1%eth0]:1", {"fe80::1%eth0", 1}}};
  for (const auto& [text, address] : cases) {
    EXPECT_EQ(parse_address(text), address) << text;
    EXPECT_EQ(parse_address(address.invite()), address) << text;
  }
}

TEST(Address, RejectsWhatIsNotOne) {
  for (const char* text : {"", ":7546", "host:", "host:0", "host:65536", "host:-1", "host:port", "a:1:2", "[::1",
                           "two words", "https://host", "host#", "host#0123", "host\n:1"}) {
    EXPECT_THROW(parse_address(text), InputError) << text;
  }
}

}  // namespace
}  // namespace slime::link
