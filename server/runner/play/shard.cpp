#include "server/runner/play/shard.hpp"

#include <fmt/format.h>

#include "common/input_error.hpp"
#include "common/words.hpp"
#include "server/runner/play/options.hpp"

namespace slime::runner {

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = parse_decimal(text.substr(0, slash));
  const auto count = parse_decimal(slash == std::string_view::npos ? "" : text.substr(slash + 1));
  if (!index || !count || *count == 0 || *count > kMaxMatches || *index > *count) {
    throw InputError(fmt::format("--shard: {} is not I/N with I from 0 to N, as in 2/8.", in_quotes(text)));
  }
  return {*index % *count, *count};
}

}  // namespace slime::runner
