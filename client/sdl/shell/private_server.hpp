// A slime-server of the player's own, on loopback. It never outlives this object, or this process.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/descriptor.hpp"

namespace slime::client {

class PrivateServer {
 public:
  // Runs the slime-server that lies beside this program. Call it from the main thread.
  explicit PrivateServer(const std::vector<std::string>& flags);
  ~PrivateServer();
  PrivateServer(const PrivateServer&) = delete;
  PrivateServer& operator=(const PrivateServer&) = delete;

  // Never blocks.
  void poll();
  // Once it is listening.
  std::optional<std::string> invite() const;
  // If it has stopped, or could not start: why.
  const std::optional<std::string>& complaint() const { return complaint_; }
  // It stopped because of the flags that it was given.
  bool had_bad_input() const { return had_bad_input_; }

 private:
  std::filesystem::path claim_data_folder();
  void start(std::vector<std::string> command);

  Descriptor folder_lock_;
  Descriptor out_;
  Descriptor errors_;
  pid_t process_ = -1;
  std::string printed_;
  std::string logged_;
  std::optional<std::string> complaint_;
  bool had_bad_input_ = false;
};

}  // namespace slime::client
