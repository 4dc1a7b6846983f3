// The keys under [server]. Their meanings are in settings.cpp.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "proto/link/address.hpp"

namespace slime {
class Fields;
}

namespace slime::host {

enum class LogFormat : std::uint8_t { Text, Json };
enum class LogLevel : std::uint8_t { Debug, Info, Warn, Error };

constexpr int kAuto = -1;

// What only a restart can change.
struct StartSettings {
  std::string bind;
  int port = link::kDefaultPort;
  std::string public_address;
  std::string data = "slime-data";
  bool tls = true;
  int threads = kAuto;
  bool metrics = true;
  std::string metrics_bind = "127.0.0.1";
  int metrics_port = kAuto;
  LogFormat log_format = LogFormat::Text;

  bool operator==(const StartSettings&) const = default;
};

struct Settings {
  StartSettings start;

  std::string name = "Slime Royale";
  std::vector<std::string> presets;
  std::string password_file;
  std::string certificate_file;
  std::string key_file;

  int lobby_seconds = 10;
  int lobby_quiet_seconds = 0;
  int results_seconds = 8;
  int resume_seconds = 30;
  int timeout_seconds = 15;
  int handshake_seconds = 10;
  int agones_idle_seconds = 60;

  int max_connections = 10'000;
  int max_connections_per_address = 256;
  int max_rooms = 500;
  int max_room_players = kAuto;

  bool write_sharing = true;
  bool record = true;
  int replay_quota_mib = 1024;
  LogLevel log_level = LogLevel::Info;
};

// Shows every key to `fields`, as the section [server].
void describe_settings(Settings& settings, Fields& fields);

}  // namespace slime::host
