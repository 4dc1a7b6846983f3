#include "proto/link/trust.hpp"

#include <fmt/format.h>

#include "common/input_error.hpp"
#include "proto/link/known_servers.hpp"

namespace slime::link {
namespace {

std::optional<Failure> check_certificate(const Address& server, const Credentials& shown, const std::string& pinned) {
  if (!server.fingerprint.empty()) {
    if (shown.fingerprint == server.fingerprint) return std::nullopt;
    return Failure{Failure::Kind::WrongCertificate,
                   fmt::format("The certificate of {} does not match the invite. Ask the host for a new invite.",
                               server.host_and_port())};
  }
  if (shown.signed_by_authority || pinned.empty() || shown.fingerprint == pinned) return std::nullopt;
  return Failure{Failure::Kind::CertificateChanged,
                 fmt::format("The certificate of {} has changed from {} to {}. Its host may have set it up anew, or "
                             "someone may be posing as it. To be sure, ask the host for an invite.",
                             server.host_and_port(), pinned, shown.fingerprint)};
}

// An identity goes with the server's key, so it survives a change of address and an impostor gets a useless one. Where
// an authority vouches for the name, the key may change at each renewal, and the identity goes with the name.
std::string proof_of(const Address& server, const Credentials& shown) {
  if (shown.fingerprint.empty()) return "plain " + server.host_and_port();
  return shown.signed_by_authority ? "name " + server.host_and_port() : "key " + shown.fingerprint;
}

}  // namespace

Verdict judge_server(const ConnectionOptions& options, const Credentials& shown, const std::string& accepted) try {
  const Address& server = options.address;
  std::optional<KnownServers> known;
  if (options.known_servers_file) known.emplace(*options.known_servers_file);
  if (options.use_tls) {
    const std::string pinned = accepted.empty() && known ? known->pinned_fingerprint(server) : accepted;
    if (auto failure = check_certificate(server, shown, pinned)) return {.failure = std::move(failure)};
    if (known) known->pin(server, shown.fingerprint);
  }
  return {.identity = known ? known->identity_for(proof_of(server, shown)) : ""};
} catch (const InputError& error) {
  return {.failure = Failure{Failure::Kind::BadKnownServers, error.what()}};
}

}  // namespace slime::link
