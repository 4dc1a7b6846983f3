#include "server/host/server.hpp"

#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/thread_pool.hpp>
#include <spdlog/spdlog.h>
#include <sys/stat.h>

#include "common/descriptor.hpp"
#include "common/program.hpp"
#include "server/content/preset.hpp"
#include "server/host/admin/agones.hpp"
#include "server/host/admin/control.hpp"
#include "server/host/admin/log.hpp"
#include "server/host/net/gate.hpp"
#include "server/host/net/listening.hpp"
#include "server/host/net/worker.hpp"
#include "server/host/store/disk_archive.hpp"

namespace slime::host {
namespace {

constexpr int kUsualMetricsPort = 9546;
constexpr int kMetricsThreads = 2;
constexpr int kMostAutoThreads = 16;
constexpr std::chrono::seconds kHealthyAnswerTime{3};

// The cores that this process may use, which in a container can be far fewer than the machine has.
std::size_t count_threads(const StartSettings& settings) {
  if (settings.threads != kAuto) return settings.threads;
  cpu_set_t cores{};
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::min(CPU_COUNT(&cores), kMostAutoThreads) : 1;
}

// The members are in the order in which they start. The main thread runs the gate and takes the signals.
class Server {
 public:
  Server(Flags flags, Config config)
      : flags_(std::move(flags)),
        start_(config.settings.start),
        acceptors_(open_acceptors(io_, start_)),
        public_address_(public_address_of(acceptors_[0].local_endpoint(), start_)),
        folder_(start_.data),
        directory_(nullptr,
                   {.shards = pollers_.size(),
                    .most_connections = budget_.connections,
                    .run_aside = [this](std::function<void()> job) { asio::post(map_makers_, std::move(job)); },
                    .wake = [this](std::size_t shard) { workers_[shard].wake(); },
                    .on_drained = [this] { io_.stop(); }}) {
    adopt(std::move(config));
    apply_bans(console_);
    for (Poller& poller : pollers_) workers_.emplace_back(workers_.size(), directory_, archive_, metrics_, poller);
  }

  // The workers wait for their rooms to empty, which must also happen if run() throws.
  ~Server() { directory_.wind_down(Mode::Stopping); }

  void run() {
    HttpService metrics_service(kMetricsThreads);
    if (start_.metrics) serve_metrics(metrics_service);
    const ControlService control(folder_.path(), console_);
    const std::optional<int> sidecar_port = agones_port();
    announce();
    std::optional<Agones> agones;
    if (sidecar_port) agones.emplace(*sidecar_port, console_, invite().fingerprint);
    signals_.async_wait([this](const asio::error_code&, int) { io_.stop(); });
    {
      const Gate gate(io_, std::move(acceptors_), budget_, directory_, metrics_, pollers_);
      io_.run();
    }
    spdlog::info("stopping");
    directory_.wind_down(Mode::Stopping);
    while (directory_.totals().players > 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }

 private:
  void adopt(Config config) {
    if (start_.tls) config.tls = folder_.load_tls(config.settings);
    Log::set_level(config.settings.log_level);
    archive_.set_replay_quota(static_cast<std::uint64_t>(config.settings.replay_quota_mib) << 20);
    for (const auto& preset : config.presets) {
      for (const std::string& repair : preset->repairs) spdlog::warn("{}", repair);
    }
    if (config.settings.max_connections > budget_.connections) {
      spdlog::warn("the limit on open files allows only {} connections", budget_.connections);
    }
    directory_.set_config(std::make_shared<const Config>(std::move(config)));
  }

  std::string reload() try {
    Config config = load_config(flags_);
    const bool needs_restart = std::exchange(config.settings.start, start_) != start_;
    adopt(std::move(config));
    spdlog::info("reloaded");
    return fmt::format("Reloaded. Running matches keep their rules.{}\n",
                       needs_restart ? " Keys from bind to log_format change only at a restart." : "");
  } catch (const std::exception& error) {
    spdlog::error("keeping the old config: {}", error.what());
    throw;
  }

  // Each thread must get round to a job in good time.
  void check_health() {
    const auto require_answer = [](asio::io_context& io, std::string_view job) {
      auto answer = std::make_shared<std::promise<void>>();
      const std::future<void> answered = answer->get_future();
      if (!io.stopped()) asio::post(io, [answer] { answer->set_value(); });
      if (io.stopped() || answered.wait_for(kHealthyAnswerTime) != std::future_status::ready) {
        throw std::runtime_error(fmt::format("The server has stopped {}.", job));
      }
    };
    require_answer(io_, "accepting connections");
    for (Worker& worker : workers_) require_answer(worker.io(), "ticking some of its rooms");
  }

  void serve_metrics(HttpService& service) {
    service.on_get("/metrics", [this](const std::string&) {
      const Directory::Totals totals = directory_.totals();
      return metrics_.report(totals.rooms, totals.players);
    });
    service.on_get("/health", [this](const std::string&) {
      check_health();
      return "ok\n";
    });
    const bool is_auto = start_.metrics_port == kAuto;
    auto port = service.serve_on_port(start_.metrics_bind, is_auto ? kUsualMetricsPort : start_.metrics_port);
    if (!port && is_auto) port = service.serve_on_port(start_.metrics_bind, 0);
    if (!port) {
      throw std::runtime_error(
          "Cannot serve metrics: server.metrics_port is in use, or server.metrics_bind is not an address here.");
    }
    metrics_url_ =
        "http://" + link::Address{start_.metrics_bind, static_cast<std::uint16_t>(*port)}.host_and_port() + "/metrics";
  }

  link::Address invite() {
    const std::shared_ptr<const Config> config = directory_.config();
    return {public_address_.host, public_address_.port, config->tls ? config->tls->fingerprint() : ""};
  }

  void announce() {
    for (const auto& acceptor : acceptors_) {
      spdlog::info("listening on {}", address_of(acceptor.local_endpoint()).host_and_port());
    }
    if (start_.metrics) spdlog::info("metrics at {}", metrics_url_);
    spdlog::info("invite: {}", invite().invite());
    if (::isatty(STDOUT_FILENO) != 0) return;  // A person has just read it in the log.
    std::puts(invite().invite().c_str());
    std::fflush(stdout);
  }

  std::string describe() {
    return fmt::format("name: {}\nversion: {}\ninvite: {}\nmetrics: {}\nuptime: {} s\n",
                       directory_.config()->settings.name, version(), invite().invite(), metrics_url_,
                       (std::chrono::steady_clock::now() - started_at_) / std::chrono::seconds(1));
  }

  const Flags flags_;
  const StartSettings start_;
  const std::chrono::steady_clock::time_point started_at_ = std::chrono::steady_clock::now();
  const DescriptorBudget budget_{raise_descriptor_limit()};
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  std::vector<asio::ip::tcp::acceptor> acceptors_;
  const link::Address public_address_;
  std::string metrics_url_ = "off";

  Metrics metrics_;
  const DataFolder folder_;
  Database database_{folder_.database_file()};
  DiskArchive archive_{folder_, database_, budget_.replays, metrics_};
  std::deque<Poller> pollers_{count_threads(start_)};
  asio::thread_pool map_makers_{pollers_.size()};
  Directory directory_;
  Console console_{directory_, database_, [this] { return describe(); }, [this] { return reload(); },
                   [this] { check_health(); }};
  std::deque<Worker> workers_;
};

}  // namespace

void serve(const Flags& flags) {
  Config config = load_config(flags);
  ::umask(S_IRWXG | S_IRWXO);     // The key, the control socket, bans and running replays are for this user alone.
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then a failed write like any other.
  const Log log(config.settings.start.log_format);
  Server(flags, std::move(config)).run();
}

}  // namespace slime::host
