// The Fields that reads: it checks each value's type and range, and notices keys that the schema never asked for.
#pragma once

#include "common/settings/source.hpp"

namespace slime {

enum class UnknownKeys { Reject, Leave };

void read_table(const Layer::Source& source, std::span<const std::string> hidden_keys, const Fields::Schema& schema,
                UnknownKeys unknown_keys);

}  // namespace slime
