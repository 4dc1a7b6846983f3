#include "server/host/settings.hpp"

#include <array>

#include "common/settings/fields.hpp"

namespace slime::host {
namespace {

constexpr std::array<std::string_view, 2> kLogFormats{"text", "json"};
constexpr std::array<std::string_view, 4> kLogLevels{"debug", "info", "warn", "error"};

void describe_start(StartSettings& start, Fields& keys) {
  keys.text({"bind", "The address or host name to listen on. Empty for every address, IPv4 and IPv6."}, start.bind);
  keys.integer({"port", "The game's TCP port. 0 takes a free one."}, start.port, {0, UINT16_MAX});
  keys.text({"public_address", "The host[:port] to put in the invite, where players come through a router."},
            start.public_address);
  keys.text({"data", "The folder for the key, the database, replays and the control socket."}, start.data);
  keys.flag({"tls", "Encrypt connections. Turn it off only behind a proxy that does, or for a benchmark."}, start.tls);
  keys.integer({"threads", "Threads that run rooms. auto is one for each core, up to 16."}, start.threads,
               {1, 48, "auto", kAuto});
  keys.flag({"metrics", "Serve /metrics and /health over HTTP."}, start.metrics);
  keys.text({"metrics_bind", "The address to serve them on."}, start.metrics_bind);
  keys.integer({"metrics_port", "Their port. auto is 9546, or a free one if that is taken. 0 is a free one."},
               start.metrics_port, {0, UINT16_MAX, "auto", kAuto});
  keys.choice({"log_format", "How the log is written to stderr."}, start.log_format, kLogFormats);
}

void describe_access(Settings& settings, Fields& keys) {
  keys.text({"name", "The server's name, which players see."}, settings.name);
  keys.texts({"presets", "Names or files of presets to play in turn. Empty for the built-in rotation."},
             settings.presets, {0, 100});
  keys.text({"password_file", "A file that holds the password for joining. Without one, $SLIME_PASSWORD is used."},
            settings.password_file);
  keys.text({"certificate_file", "A PEM certificate chain. Without one, the server signs its own."},
            settings.certificate_file);
  keys.text({"key_file", "That certificate's PEM key, if it is not in the same file."}, settings.key_file);
}

void describe_times(Settings& settings, Fields& keys) {
  keys.integer({"lobby_seconds", "The countdown from the first player's arrival. A full lobby waits 2 s at most."},
               settings.lobby_seconds, {0, 86'400});
  keys.integer({"lobby_quiet_seconds", "A lobby with free seats also waits until nobody has arrived for this long."},
               settings.lobby_quiet_seconds, {0, 3600});
  keys.integer({"results_seconds", "How long the results stay up."}, settings.results_seconds, {0, 3600});
  keys.integer({"resume_seconds", "How long a dropped player's slime stays."}, settings.resume_seconds, {0, 3600});
  keys.integer({"timeout_seconds", "A client that says nothing, or takes nothing, for this long is dropped."},
               settings.timeout_seconds, {3, 3600});
  keys.integer({"handshake_seconds", "The time that a new connection has to say hello."}, settings.handshake_seconds,
               {1, 600});
  keys.integer({"agones_idle_seconds", "Under Agones, an allocated server ends once it has been empty for this long."},
               settings.agones_idle_seconds, {1, 86'400});
}

void describe_limits(Settings& settings, Fields& keys) {
  keys.integer({"max_connections", "Players and spectators in all."}, settings.max_connections, {1, 1'000'000});
  keys.integer({"max_connections_per_address", "Those from one IPv4 address or IPv6 /64. Loopback is exempt."},
               settings.max_connections_per_address, {1, 1'000'000});
  keys.integer({"max_rooms", "Rooms at one time."}, settings.max_rooms, {1, 10'000});
  keys.integer({"max_room_players", "Players in one room. auto is 100, or the preset's contestants if that is more."},
               settings.max_room_players, {1, 100'000, "auto", kAuto});
}

void describe_upkeep(Settings& settings, Fields& keys) {
  keys.flag({"write_sharing", "Let changes far from a player wait up to two ticks, to share a write."},
            settings.write_sharing);
  keys.flag({"record", "Keep a replay of each match."}, settings.record);
  keys.integer({"replay_quota_mib", "The disk space for replays. The oldest are deleted to keep within it."},
               settings.replay_quota_mib, {1, 100'000'000});
  keys.choice({"log_level", "The least that is logged."}, settings.log_level, kLogLevels);
}

}  // namespace

void describe_settings(Settings& settings, Fields& fields) {
  fields.section({"server", "Keys from bind to log_format need a restart. `ctl reload` applies the others."},
                 [&](Fields& keys) {
                   describe_start(settings.start, keys);
                   describe_access(settings, keys);
                   describe_times(settings, keys);
                   describe_limits(settings, keys);
                   describe_upkeep(settings, keys);
                 });
}

}  // namespace slime::host
