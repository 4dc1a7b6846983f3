// The user's file of pinned certificates, and the secret from which its identity on each server is made.
// Lines are only ever added, so several programs can share it. A server's last line counts, and the first secret.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "common/environment.hpp"
#include "proto/link/address.hpp"

namespace slime::link {

inline std::filesystem::path default_known_servers_file() { return user_config_folder() / "known_servers"; }

class KnownServers {
 public:
  // Makes the file if there is none. Throws InputError, naming the line, if it is damaged. Where it cannot be written,
  // that is logged, and what was to be kept lasts only as long as this object.
  explicit KnownServers(std::filesystem::path file);

  // Empty for a new server.
  std::string pinned_fingerprint(const Address& server) const;
  void pin(const Address& server, const std::string& fingerprint);

  // The same for the same `proof`, which is what the server has shown itself to be. It tells that server nothing of
  // the user's identity on any other.
  std::string identity_for(std::string_view proof) const;

 private:
  void load();
  void append(const std::string& lines) const;

  std::filesystem::path file_;
  std::string secret_;
  std::map<std::string, std::string> pins_;
};

}  // namespace slime::link
