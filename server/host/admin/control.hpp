// `slime-server ctl`, at both ends: HTTP over a socket in the data folder, which only the server's user can open.
#pragma once

#include <filesystem>
#include <string>

#include "server/host/admin/commands.hpp"
#include "server/host/admin/http_service.hpp"
#include "server/host/store/data_folder.hpp"

namespace slime::host {

class ControlService {
 public:
  ControlService(const std::filesystem::path& data, Console& console);
  ~ControlService();

 private:
  ControlPath path_;
  HttpService http_{1};  // Commands run one at a time.
};

// Gives the server's answer, or throws what the command threw there.
std::string send_command(const std::filesystem::path& data, std::string_view name, const std::string& argument);

}  // namespace slime::host
