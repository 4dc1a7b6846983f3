#include "server/host/admin/http_service.hpp"

#include <httplib.h>

#include "common/input_error.hpp"

namespace slime::host {
namespace {

constexpr std::size_t kMaxRequestBodyBytes = 16 * 1024;
constexpr int kRequestTimeoutSeconds = 2;

httplib::Server::Handler answer_with(HttpService::Handler handler) {
  return [handler = std::move(handler)](const httplib::Request& request, httplib::Response& response) {
    std::string text;
    try {
      text = handler(request.body);
    } catch (const std::exception& error) {
      text = error.what();
      response.status = dynamic_cast<const InputError*>(&error) != nullptr ? kHttpBadRequest : kHttpUnavailable;
    }
    response.set_content(text, "text/plain; version=0.0.4; charset=utf-8");
  };
}

}  // namespace

HttpService::HttpService(int threads) : server_(std::make_unique<httplib::Server>()) {
  server_->new_task_queue = [threads] { return new httplib::ThreadPool(threads); };
  server_->set_payload_max_length(kMaxRequestBodyBytes);
  server_->set_keep_alive_max_count(1);
  server_->set_keep_alive_timeout(kRequestTimeoutSeconds);
  server_->set_read_timeout(kRequestTimeoutSeconds);
  server_->set_write_timeout(kRequestTimeoutSeconds);
  server_->set_socket_options([](int socket) {  // By default, a second server would share the first one's port.
    const int on = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
}

HttpService::~HttpService() {
  server_->stop();
  if (thread_.joinable()) thread_.join();
}

void HttpService::on_get(const std::string& path, Handler handler) {
  server_->Get(path, answer_with(std::move(handler)));
}

void HttpService::on_post(const std::string& path, Handler handler) {
  server_->Post(path, answer_with(std::move(handler)));
}

std::optional<int> HttpService::serve_on_port(const std::string& host, int port) {
  if (port == 0) {
    port = server_->bind_to_any_port(host);
  } else if (!server_->bind_to_port(host, port)) {
    port = -1;
  }
  if (port < 0) return std::nullopt;
  start();
  return port;
}

bool HttpService::serve_on_local_socket(const std::string& path) {
  ::unlink(path.c_str());  // A server that was killed leaves its socket behind.
  server_->set_address_family(AF_UNIX);
  constexpr int kUnusedPort = 1;
  return serve_on_port(path, kUnusedPort).has_value();
}

// stop() does nothing to a server that has not begun to run, so this waits until it has.
void HttpService::start() {
  thread_ = std::thread([this] { server_->listen_after_bind(); });
  while (!server_->is_running()) std::this_thread::yield();
}

}  // namespace slime::host
