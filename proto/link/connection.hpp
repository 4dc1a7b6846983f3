// The client's end of a session. It connects, checks the certificate, says hello, keeps the connection alive, and takes
// its seat back after a drop. Nothing here blocks.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "proto/link/address.hpp"
#include "proto/link/network.hpp"
#include "slime/v1/session.pb.h"

namespace slime::link {

// $SLIME_PASSWORD, or nothing. A password is never a flag, since every user of a machine can read those.
std::string password_from_environment();

struct ConnectionOptions {
  Address address;
  bool use_tls = true;
  std::string name;
  std::string room;  // Empty for public matchmaking.
  std::string password = password_from_environment();
  bool spectate = false;
  // Usually default_known_servers_file(). With none, the player is a guest with no scores, and a certificate is pinned
  // for this connection alone.
  std::optional<std::filesystem::path> known_servers_file;
  bool measure_ping = false;
};

struct Failure {
  enum class Kind {
    Unreachable,         // No such host, nothing listening, no answer, or no TLS.
    CertificateChanged,  // It is not the pinned one. The user may accept_certificate().
    WrongCertificate,    // It is not the invite's.
    Refused,             // By the server, for `reason`.
    Lost,                // The connection dropped, and could not be resumed.
    BadServer,           // It sent nonsense.
    BadKnownServers,     // The user's file is damaged.
  };
  Kind kind = Kind::Unreachable;
  std::string text;  // Plain sentences for the user.
  v1::Refusal::Reason reason = v1::Refusal::UNKNOWN;
};

class Connection {
 public:
  enum class State { Connecting, Online, Resuming, Failed };

  // Gets every message but heartbeats and refusals. A Welcome comes first, and again after each drop: a MatchStart and
  // a keyframe follow if the seat was kept, and a Lobby if not. It may send, and may destroy the connection. If it
  // throws codec::BadSnapshot, the connection fails as BadServer.
  using Handler = std::function<void(const v1::ServerMessage&)>;

  // Starts to connect. `on_state` is called after each change of state().
  Connection(Network& network, ConnectionOptions options, Handler on_message, std::function<void()> on_state = {});
  // Says goodbye, which gives up the seat at once.
  ~Connection();  // NOLINT(bugprone-exception-escape): cancelling a timer cannot fail.
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  State state() const;
  const Failure& failure() const;      // Once it has failed.
  const v1::Welcome& welcome() const;  // The latest.

  // What is sent while the connection is not online is dropped.
  void send(const v1::ClientMessage& message);
  // Numbers the command and sends it. Gives the number, which Snapshot.ack will repeat.
  std::uint32_t send_command(v1::Command command);

  // After CertificateChanged: pins the new certificate and connects again.
  void accept_certificate();

  // The best of the last few round trips, once one has been measured.
  std::optional<std::chrono::milliseconds> ping() const;
  // With TLS's own bytes, but not TCP's.
  std::uint64_t bytes_received() const;

 private:
  class Session;
  std::shared_ptr<Session> session_;
};

}  // namespace slime::link
