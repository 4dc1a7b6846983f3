// Hints for a newcomer. Each comes up when it is first of use, and never again once it has been on show long enough.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "client/sdl/logic/controls.hpp"
#include "client/sdl/logic/scene.hpp"

namespace slime::client {

struct Hint {
  std::string topic;
  std::string text;
};

class Tutor {
 public:
  using KeyLabels = std::function<std::string(Action)>;

  // Adds a topic to `seen` when it is done with.
  void update(const Scene& scene, double now, const KeyLabels& label, std::vector<std::string>& seen);
  const std::optional<Hint>& hint() const { return hint_; }

 private:
  std::optional<Hint> hint_;
  std::map<std::string, double> seconds_shown_;
  double updated_at_ = 0;
};

}  // namespace slime::client
