// All that the screens need from outside. The shell supplies the real thing, and tests their own.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "proto/link/connection.hpp"

namespace slime::client {

struct Destination {
  link::ConnectionOptions connection;
  // For practice: the flags of a private server, which is started in place of connecting to an address.
  std::optional<std::vector<std::string>> practice;
};

// The way to one server. Nothing here blocks.
class Line {
 public:
  using State = link::Connection::State;

  virtual ~Line() = default;

  // Messages are handed over only inside this call.
  virtual void poll() = 0;
  virtual State state() const = 0;
  virtual link::Failure failure() const = 0;
  virtual void accept_certificate() = 0;
  virtual std::optional<std::chrono::milliseconds> ping() const = 0;

  virtual void send(const v1::ClientMessage& message) = 0;
  // Gives the command's sequence number.
  virtual std::uint32_t send_command(const v1::Command& command) = 0;
};

class Platform {
 public:
  virtual ~Platform() = default;

  virtual std::unique_ptr<Line> dial(const Destination& destination, link::Connection::Handler on_message) = 0;
  // The newest first.
  virtual std::vector<std::filesystem::path> find_replays() = 0;
  // See KeySpeller.
  virtual std::string spell_key(const std::string& name) = 0;
  // What is printed on the key in that place, in the user's layout.
  virtual std::string key_label(const std::string& key) = 0;
};

}  // namespace slime::client
