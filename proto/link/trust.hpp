// Whether a server is the one that was meant, and who the user is there.
#pragma once

#include <optional>
#include <string>

#include "proto/link/connection.hpp"

namespace slime::link {

// What a handshake showed. The fingerprint is empty where there was no TLS.
struct Credentials {
  std::string fingerprint;
  bool signed_by_authority = false;
};

struct Verdict {
  std::optional<Failure> failure;
  std::string identity;  // For the hello. Empty for a guest.
};

// An invite's fingerprint decides alone. Without one, a public authority's signature will do, and so will the
// fingerprint that this connection has already `accepted`, or else the pinned one, or else any. What passes is pinned.
Verdict judge_server(const ConnectionOptions& options, const Credentials& shown, const std::string& accepted);

}  // namespace slime::link
