// The real platform: sockets, processes, files and the keyboard's layout.
#pragma once

#include "client/sdl/logic/platform.hpp"

namespace slime::client {

class Desktop : public Platform {
 public:
  std::unique_ptr<Line> dial(const Destination& destination, link::Connection::Handler on_message) override;
  std::vector<std::filesystem::path> find_replays() override;
  std::string spell_key(const std::string& name) override;
  std::string key_label(const std::string& key) override;

  // What a practice server said if it would not take its flags.
  const std::optional<std::string>& bad_practice_flags() const { return bad_practice_flags_; }

 private:
  class Wire;

  link::Network network_;
  std::optional<std::string> bad_practice_flags_;
};

}  // namespace slime::client
