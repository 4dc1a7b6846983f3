#include "proto/codec/replay_frame.hpp"

#include <zstd.h>

#include <memory>
#include <stdexcept>

#include "proto/codec/framing.hpp"

namespace slime::codec {
namespace {

std::string compress(std::string_view content) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string packed(ZSTD_compressBound(content.size()), '\0');
  const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), content.data(), content.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  packed.resize(size);
  return packed;
}

}  // namespace

void append_packed(const ReplayFrame& frame, std::string& out) {
  if (frame.content.size() > max_content_bytes(frame.kind)) throw std::length_error("a replay frame is too large");
  const std::string packed = compress(frame.content);
  v1::ReplayLabel label;
  label.set_kind(frame.kind);
  label.set_packed_bytes(packed.size());
  label.set_first_tick(frame.first_tick);
  label.set_ticks(frame.ticks);
  if (frame.kind == v1::ReplayLabel::HEADER) out += kReplayMagic;
  append_frame(label, out);
  out += packed;
}

std::optional<std::string> unpack_content(std::string_view packed, v1::ReplayLabel::Kind kind) {
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());  // Its errors are huge sizes too.
  if (size > max_content_bytes(kind)) return std::nullopt;
  if (ZSTD_findFrameCompressedSize(packed.data(), packed.size()) != packed.size()) return std::nullopt;
  std::string content(size, '\0');
  if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) != size) return std::nullopt;
  return content;
}

}  // namespace slime::codec
