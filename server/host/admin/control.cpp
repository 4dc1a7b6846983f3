#include "server/host/admin/control.hpp"

#include <httplib.h>
#include <spdlog/spdlog.h>

#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime::host {
namespace {

constexpr int kCommandTimeoutSeconds = 20;

}  // namespace

ControlService::ControlService(const std::filesystem::path& data, Console& console) : path_(data) {
  for (const Command& command : commands()) {
    http_.on_post(fmt::format("/{}", command.name), [&console, &command](const std::string& argument) {
      if (!command.argument.empty()) spdlog::info("ctl {} {}", command.name, in_quotes(argument));
      return command.run(console, argument);
    });
  }
  if (!http_.serve_on_local_socket(path_.get())) {
    throw std::runtime_error(fmt::format("Cannot make the control socket in {}.", data.string()));
  }
}

ControlService::~ControlService() { ::unlink(path_.get().c_str()); }

std::string send_command(const std::filesystem::path& data, std::string_view name, const std::string& argument) {
  const ControlPath path(data);
  httplib::ClientImpl client(path.get());
  client.set_address_family(AF_UNIX);
  client.set_read_timeout(kCommandTimeoutSeconds);
  const httplib::Result answer = client.Post(fmt::format("/{}", name), {{"Host", "localhost"}}, argument, "text/plain");
  if (answer.error() == httplib::Error::Connection) {
    throw std::runtime_error(fmt::format(
        "No server of yours is running with its data in {}. Give its folder with --data, as the server's user.",
        data.string()));
  }
  if (!answer) throw std::runtime_error("The server did not answer.");
  if (answer->status == kHttpOk) return answer->body;
  if (answer->status == kHttpBadRequest) throw InputError(answer->body);
  throw std::runtime_error(answer->body.empty() ? "The server did not take that command." : answer->body);
}

}  // namespace slime::host
