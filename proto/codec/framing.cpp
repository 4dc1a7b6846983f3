#include "proto/codec/framing.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/stubs/logging.h>

#include <algorithm>

namespace slime::codec {
namespace {

using google::protobuf::io::CodedOutputStream;

constexpr std::size_t kMaxLengthBytes = 5;

// The frame at the front of some bytes. While its length is incomplete, `size` asks for one more byte.
struct FrameExtent {
  FrameStatus status;
  std::size_t header = 0;
  std::size_t size = 0;
};

FrameExtent measure_frame(std::string_view bytes, std::size_t max_bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  google::protobuf::io::CodedInputStream stream(data, static_cast<int>(std::min(bytes.size(), kMaxLengthBytes)));
  std::uint64_t length = 0;
  if (!stream.ReadVarint64(&length)) {
    if (bytes.size() >= kMaxLengthBytes) return {FrameStatus::Malformed};
    return {.status = FrameStatus::NeedMore, .size = bytes.size() + 1};
  }
  if (length > max_bytes) return {FrameStatus::Oversized};
  const auto header = static_cast<std::size_t>(stream.CurrentPosition());
  return {header + length <= bytes.size() ? FrameStatus::Message : FrameStatus::NeedMore, header, header + length};
}

FrameStatus parse_frame(std::string_view bytes, const FrameExtent& frame, google::protobuf::MessageLite& message) {
  // Protobuf reports bad UTF-8 on stderr, which a stranger must not be able to write to.
  [[maybe_unused]] static const auto kPreviousHandler = google::protobuf::SetLogHandler(nullptr);
  const bool parsed = message.ParseFromArray(bytes.data() + frame.header, static_cast<int>(frame.size - frame.header));
  return parsed ? FrameStatus::Message : FrameStatus::Malformed;
}

}  // namespace

void append_frame(const google::protobuf::MessageLite& message, std::string& out) {
  const auto length = static_cast<std::uint32_t>(message.ByteSizeLong());
  const std::size_t start = out.size();
  out.resize(start + CodedOutputStream::VarintSize32(length) + length);
  auto* target = reinterpret_cast<std::uint8_t*>(out.data() + start);
  message.SerializeWithCachedSizesToArray(CodedOutputStream::WriteVarint32ToArray(length, target));
}

FrameStatus FrameReader::read(std::string_view& input, google::protobuf::MessageLite& message) {
  if (partial_.empty()) {
    const FrameExtent frame = measure_frame(input, max_frame_bytes_);
    if (frame.status == FrameStatus::Message) {
      const FrameStatus status = parse_frame(input, frame, message);
      input.remove_prefix(frame.size);
      return status;
    }
  }
  FrameExtent frame = measure_frame(partial_, max_frame_bytes_);
  while (frame.status == FrameStatus::NeedMore && !input.empty()) {
    const std::size_t taken = std::min(frame.size - partial_.size(), input.size());
    partial_.append(input.substr(0, taken));
    input.remove_prefix(taken);
    frame = measure_frame(partial_, max_frame_bytes_);
  }
  if (frame.status != FrameStatus::Message) return frame.status;
  const FrameStatus status = parse_frame(partial_, frame, message);
  std::string().swap(partial_);
  return status;
}

}  // namespace slime::codec
