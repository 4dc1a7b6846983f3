#include "server/host/admin/agones.hpp"

#include <httplib.h>
#include <spdlog/spdlog.h>

#include <condition_variable>

#include "common/environment.hpp"
#include "common/input_error.hpp"
#include "common/json.hpp"
#include "common/words.hpp"
#include "server/host/admin/http_service.hpp"
#include "server/host/game/directory.hpp"

namespace slime::host {
namespace {

constexpr std::chrono::seconds kTimeBetweenBeats{1};
constexpr std::chrono::seconds kSidecarTimeout{1};

httplib::Client sidecar_at(int port) {
  httplib::Client client("localhost", port);
  client.set_connection_timeout(kSidecarTimeout);
  client.set_read_timeout(kSidecarTimeout);
  return client;
}

bool succeeded(const httplib::Result& answer) { return answer && answer->status == kHttpOk; }

}  // namespace

std::optional<int> agones_port() {
  const std::string text = environment_variable("AGONES_SDK_HTTP_PORT");
  if (text.empty()) return std::nullopt;
  const std::uint64_t port = parse_decimal(text).value_or(0);
  if (port >= 1 && port <= UINT16_MAX) return port;
  throw InputError(fmt::format("AGONES_SDK_HTTP_PORT: {} is not a port from 1 to 65535.", in_quotes(text)));
}

Agones::Agones(int port, Console& console, std::string fingerprint)
    : port_(port),
      console_(console),
      fingerprint_(std::move(fingerprint)),
      thread_([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
          beat();
          std::condition_variable_any().wait_for(lock, stop, kTimeBetweenBeats, [] { return false; });
        }
      }) {}

Agones::~Agones() {
  thread_ = {};
  if (!post("/shutdown")) spdlog::warn("Agones did not hear that the server has ended");
}

// The sidecar may start late or restart, so whatever fails is tried again on the next beat.
void Agones::beat() try {
  console_.check_health();
  if (!is_ready_) {
    is_ready_ = publish_fingerprint() && post("/ready");
    if (!is_ready_) return;
    spdlog::info("ready in Agones");
  }
  post("/health");
  follow_allocation();
} catch (const std::exception& error) {
  spdlog::warn("not reporting health to Agones: {}", error.what());
}

void Agones::follow_allocation() {
  const auto now = std::chrono::steady_clock::now();
  const Directory::Totals totals = console_.directory.totals();
  const bool is_in_use = std::exchange(admitted_, totals.ever_admitted) != totals.ever_admitted || totals.players > 0;
  if (is_in_use || !is_allocated_) last_in_use_ = now;
  if (!is_allocated_) {
    is_allocated_ = fetch_state() == "Allocated" || (totals.players > 0 && post("/allocate"));
    if (is_allocated_) spdlog::info("allocated in Agones");
  } else if (now - last_in_use_ >= std::chrono::seconds(console_.directory.config()->settings.agones_idle_seconds)) {
    console_.directory.wind_down(Mode::Draining);
  }
}

bool Agones::post(const std::string& path) const {
  return succeeded(sidecar_at(port_).Post(path, "{}", "application/json"));
}

bool Agones::publish_fingerprint() const {
  const std::string annotation = json_object({{"key", "fingerprint"}, {"value", fingerprint_}});
  return fingerprint_.empty() ||
         succeeded(sidecar_at(port_).Put("/metadata/annotation", annotation, "application/json"));
}

std::string Agones::fetch_state() const {
  const httplib::Result answer = sidecar_at(port_).Get("/gameserver");
  return succeeded(answer) ? json_text_at(answer->body, "/status/state") : "";
}

}  // namespace slime::host
