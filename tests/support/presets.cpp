#include "tests/support/presets.hpp"

#include <algorithm>

namespace slime::testing {

std::shared_ptr<const content::Preset> preset_with(const std::string& name, const Settings& settings) {
  std::vector<Layer> layers;
  std::ranges::transform(settings, std::back_inserter(layers), Layer::from_assignment);
  return content::load_preset(name, layers);
}

std::vector<match::Seat> seats_of(const std::string& bot, int count) {
  std::vector<match::Seat> seats;
  seats.reserve(count);
  for (int seat = 0; seat < count; ++seat) seats.push_back({"seat " + std::to_string(seat), bot});
  return seats;
}

}  // namespace slime::testing
