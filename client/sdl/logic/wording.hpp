// Facts of a match, put into words.
#pragma once

#include <string>
#include <string_view>

#include "slime/v1/snapshot.pb.h"

namespace slime::client {

// "1st", "12th", "23rd".
std::string ordinal(std::uint32_t place);
// A name from the rules as a label: "wood_planks" gives "Wood planks".
std::string as_label(std::string_view name);
// "3:07".
std::string clock_text(double seconds);
// A line of the feed. `killer` is empty if there was none.
std::string elimination_text(std::string_view victim, v1::Cause cause, std::string_view killer);
// The same without the victim: "Absorbed by Ada".
std::string fate_text(v1::Cause cause, std::string_view killer);

}  // namespace slime::client
