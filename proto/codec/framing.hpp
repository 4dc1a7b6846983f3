// Messages in a byte stream: each stands behind its length, as a varint.
#pragma once

#include <google/protobuf/message_lite.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace slime::codec {

constexpr std::uint32_t kProtocolVersion = 1;
constexpr std::size_t kMaxClientFrameBytes = 1024;
constexpr std::size_t kMaxServerFrameBytes = std::size_t{32} << 20;  // The largest map fits.

void append_frame(const google::protobuf::MessageLite& message, std::string& out);

enum class FrameStatus { Message, NeedMore, Oversized, Malformed };

// Cuts a stream into messages, however it arrives. Whole frames are parsed where they lie; only a partial one is
// copied.
class FrameReader {
 public:
  explicit FrameReader(std::size_t max_frame_bytes) : max_frame_bytes_(max_frame_bytes) {}

  // Takes bytes off the front of `input` until one message is whole. Call it until it needs more, which leaves `input`
  // empty. After Oversized or Malformed the stream is of no further use.
  FrameStatus read(std::string_view& input, google::protobuf::MessageLite& message);

  bool is_mid_frame() const { return !partial_.empty(); }

 private:
  std::size_t max_frame_bytes_;
  std::string partial_;
};

}  // namespace slime::codec
