// A small HTTP server on threads of its own.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>

namespace httplib {
class Server;
}

namespace slime::host {

constexpr int kHttpOk = 200;
constexpr int kHttpBadRequest = 400;
constexpr int kHttpUnavailable = 503;

class HttpService {
 public:
  // Gives plain text. An InputError is answered with 400 and any other exception with 503, each with its text.
  using Handler = std::function<std::string(const std::string& body)>;

  // Requests are answered by `threads` at a time.
  explicit HttpService(int threads);
  ~HttpService();

  void on_get(const std::string& path, Handler handler);
  void on_post(const std::string& path, Handler handler);

  // Gives the port, or nothing if it cannot be had.
  std::optional<int> serve_on_port(const std::string& host, int port);
  bool serve_on_local_socket(const std::string& path);

 private:
  void start();

  std::unique_ptr<httplib::Server> server_;
  std::thread thread_;
};

}  // namespace slime::host
