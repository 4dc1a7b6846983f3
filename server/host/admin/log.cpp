#include "server/host/admin/log.hpp"

#include <fmt/chrono.h>
#include <spdlog/async.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <future>
#include <thread>

#include "common/json.hpp"

namespace slime::host {
namespace {

constexpr std::size_t kMaxWaitingLogLines = 2048;
constexpr std::chrono::seconds kPatienceWithLogReader{2};

// It writes to the descriptor itself: a thread stuck inside stdio would hold a lock that exit() wants.
class LineSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  explicit LineSink(LogFormat format) : format_(format) {}

 private:
  std::string line_of(const spdlog::details::log_msg& entry) const {
    const std::string time = fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(entry.time),
                                         entry.time.time_since_epoch() / std::chrono::milliseconds(1) % 1000);
    const std::string level = fmt::to_string(spdlog::level::to_string_view(entry.level));
    const std::string message = fmt::to_string(entry.payload);
    if (format_ == LogFormat::Text) return fmt::format("{} {} {}\n", time, level, message);
    return json_object({{"time", time}, {"level", level}, {"message", message}}) + "\n";
  }

  void sink_it_(const spdlog::details::log_msg& entry) override {
    const std::string line = line_of(entry);
    std::ignore = ::write(STDERR_FILENO, line.data(), line.size());
  }
  void flush_() override {}

  LogFormat format_;
};

}  // namespace

Log::Log(LogFormat format) {
  spdlog::init_thread_pool(kMaxWaitingLogLines, 1);
  spdlog::set_default_logger(std::make_shared<spdlog::async_logger>(
      "", std::make_shared<LineSink>(format), spdlog::thread_pool(), spdlog::async_overflow_policy::overrun_oldest));
}

// The pool's destructor is what waits for the lines to be written.
Log::~Log() {
  std::shared_ptr<spdlog::details::thread_pool> pool = spdlog::thread_pool();
  spdlog::set_level(spdlog::level::off);
  spdlog::details::registry::instance().set_tp(nullptr);
  std::packaged_task finish([last_owner = std::move(pool)]() mutable { last_owner.reset(); });
  const std::future<void> finished = finish.get_future();
  std::thread finisher(std::move(finish));
  finished.wait_for(kPatienceWithLogReader) == std::future_status::ready ? finisher.join() : finisher.detach();
}

void Log::set_level(LogLevel level) {
  constexpr std::array kLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  spdlog::set_level(kLevels.at(static_cast<std::size_t>(level)));
}

}  // namespace slime::host
