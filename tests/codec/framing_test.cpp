#include "proto/codec/framing.hpp"

#include <gmock/gmock.h>

#include "slime/v1/session.pb.h"

namespace slime::testing {
namespace {

using namespace codec;

TEST(Framing, GivesTheSameMessagesHoweverTheStreamIsCut) {
  const std::vector<std::string> texts{"", "short", std::string(300, 'x'), "last"};
  std::string stream;
  v1::Chat chat;
  for (const std::string& text : texts) {
    chat.set_text(text);
    append_frame(chat, stream);
  }
  for (std::size_t piece = 1; piece <= stream.size(); ++piece) {
    FrameReader reader(1024);
    std::vector<std::string> read;
    for (std::size_t start = 0; start < stream.size(); start += piece) {
      std::string_view input = std::string_view(stream).substr(start, piece);
      while (reader.read(input, chat) == FrameStatus::Message) read.push_back(chat.text());
      ASSERT_TRUE(input.empty());
    }
    ASSERT_EQ(read, texts) << piece;
    EXPECT_FALSE(reader.is_mid_frame());
  }
}

FrameStatus status_of(std::string_view bytes) {
  v1::Chat chat;
  return FrameReader(1024).read(bytes, chat);
}

TEST(Framing, RefusesALengthPastTheLimitBeforeItsBodyComes) {
  EXPECT_EQ(status_of("\x80\x08"), FrameStatus::NeedMore);
  EXPECT_EQ(status_of("\x81\x08"), FrameStatus::Oversized);
  EXPECT_EQ(status_of("\x80\x80\x80\x80\x10"), FrameStatus::Oversized);  // 2 to the 32nd, which must not wrap to 0.
}

TEST(Framing, RefusesAnEndlessLengthAndABadBody) {
  EXPECT_EQ(status_of("\x80\x80\x80\x80\x80"), FrameStatus::Malformed);
  EXPECT_EQ(status_of("\x02\x0a\x05"), FrameStatus::Malformed);
  EXPECT_EQ(status_of("\x03\x0a\x01\xff"), FrameStatus::Malformed);  // Not UTF-8.
}

}  // namespace
}  // namespace slime::testing
