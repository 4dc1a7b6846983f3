// The folder where a server keeps its files. One server uses it at a time.
#pragma once

#include <filesystem>
#include <string>

#include "common/descriptor.hpp"
#include "proto/link/tls.hpp"

namespace slime::host {

struct Settings;

// The address of a data folder's control socket. It holds the folder open and names it by descriptor, since a socket's
// address has room for only a short path.
class ControlPath {
 public:
  explicit ControlPath(const std::filesystem::path& folder);
  const std::string& get() const { return path_; }

 private:
  Descriptor folder_;
  std::string path_;
};

class DataFolder {
 public:
  // Makes the folder if need be, and locks it. Throws with a plain sentence.
  explicit DataFolder(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path database_file() const { return path_ / "slime.db"; }
  std::filesystem::path replay_folder() const { return path_ / "replays"; }

  // With the certificate that the settings name, or else the server's own, which is made at the first start.
  link::TlsContext load_tls(const Settings& settings) const;

 private:
  std::filesystem::path path_;
  Descriptor lock_;
};

}  // namespace slime::host
