// A whole server but for its sockets, disk and clock, and clients to go with it. It needs no test framework.
#pragma once

#include <spdlog/spdlog.h>

#include <deque>
#include <random>

#include "proto/codec/mirror.hpp"
#include "server/content/preset.hpp"
#include "server/host/game/shard.hpp"
#include "server/host/metrics.hpp"

namespace slime::host::testing {

// Both directions of one connection.
struct Line {
  std::string to_server;
  std::string to_client;
  std::string backlog;
  std::size_t read_limit = 4096;    // Bytes that the server gets in a tick.
  std::size_t capacity = SIZE_MAX;  // Unread bytes that the client's end holds.
  int writes = 0;                   // A refusal does not count as a second one.
  bool is_cut = false;
  bool is_closed_by_server = false;
};

inline bool ends_with_refusal(std::string_view frames) {
  codec::FrameReader reader(codec::kMaxServerFrameBytes);
  v1::ServerMessage message;
  while (reader.read(frames, message) == codec::FrameStatus::Message) {
  }
  return message.has_refusal();
}

class LineTransport final : public Transport {
 public:
  explicit LineTransport(std::shared_ptr<Line> line) : line_(std::move(line)) {}
  ~LineTransport() override { line_->is_closed_by_server = true; }

  Received receive(std::string& plain) override {
    const std::size_t size = std::min(line_->read_limit, line_->to_server.size());
    plain.append(line_->to_server, 0, size);
    line_->to_server.erase(0, size);
    return {size, line_->is_cut && size == 0 ? Status::Ended : Status::Open};
  }

  std::size_t send(std::string_view plain) override {
    Line& line = *line_;
    if (line.writes == 0 || !ends_with_refusal(plain)) ++line.writes;
    line.backlog += plain;
    const std::size_t room = line.capacity - std::min(line.capacity, line.to_client.size());
    line.to_client.append(line.backlog, 0, room);
    line.backlog.erase(0, room);
    return line.backlog.size();
  }

 private:
  std::shared_ptr<Line> line_;
};

class MemoryArchive final : public Archive {
 public:
  std::future<bool> save(MatchRecord record) override {
    records.push_back(std::move(record));
    std::future<bool> answer = unanswered_.emplace_back().get_future();
    if (answers_at_once) answer_all(true);
    return answer;
  }
  std::unique_ptr<Recording> record(const match::Match& /*match*/, match::Broadcast& /*broadcast*/) override {
    ++matches_started;
    return nullptr;
  }
  std::shared_ptr<const v1::Leaderboard> leaderboard() override { return std::make_shared<v1::Leaderboard>(); }

  void answer_all(bool is_stored) {
    for (std::promise<bool>& promise : std::exchange(unanswered_, {})) promise.set_value(is_stored);
    if (is_stored) records_stored = records.size();
  }

  bool answers_at_once = true;
  std::vector<MatchRecord> records;
  std::size_t records_stored = 0;
  std::size_t matches_started = 0;

 private:
  std::vector<std::promise<bool>> unanswered_;
};

inline std::shared_ptr<const content::Preset> classic_with(const std::string& rules) {
  return content::load_preset("classic", std::array{Layer::from_text(rules, "the test's rules")});
}

// It is also large enough that no two matches get the same map.
inline const std::string kWiderThanAWindow = "map = {width = 44, height = 28}\n";

// Nobody is hurt for an hour.
inline const std::shared_ptr<const content::Preset>& calm_preset() {
  static const auto kPreset = classic_with(
      kWiderThanAWindow + "name = 'calm'\ncontestants = 6\ntime_limit_seconds = 3600\nduels.enabled = false");
  return kPreset;
}

// It is over in a few seconds.
inline const std::shared_ptr<const content::Preset>& brief_preset() {
  static const auto kPreset =
      classic_with(kWiderThanAWindow +
                   "name = 'brief'\ncontestants = 4\ntime_limit_seconds = 4\ngrace_ticks = 20\nduels.round_ticks = 4");
  return kPreset;
}

class MemoryServer {
 public:
  explicit MemoryServer(Config config, std::size_t shard_count = 1, std::uint64_t seed = 1)
      : random_(seed),
        is_awake_(shard_count),
        directory(
            std::make_shared<Config>(std::move(config)),
            {.shards = shard_count,
             .random_bytes = [this](std::size_t count) { return draw_bytes(count); },
             .now = [this] { return now_; },
             .run_aside = [this](const std::function<void()>& job) { held_jobs ? held_jobs->push_back(job) : job(); },
             .wake = [this](std::size_t shard) { is_awake_[shard] = true; },
             .on_drained = [this] { is_drained = true; }}) {
    spdlog::set_level(spdlog::level::off);
    for (std::size_t i = 0; i < shard_count; ++i) shards_.emplace_back(i, directory, archive, metrics);
  }

  std::shared_ptr<Line> connect(Peer peer = {"127.0.0.1", true}) {
    auto line = std::make_shared<Line>();
    strangers_.push_back(std::make_unique<Session>(std::make_unique<LineTransport>(line), std::move(peer), metrics));
    return line;
  }

  void tick_gate() {
    now_ += std::chrono::milliseconds(1000 / sim::kTicksPerSecond);
    for (std::unique_ptr<Session>& session : strangers_) {
      if (const std::optional<v1::Hello> hello = session->receive_hello()) directory.admit(std::move(session), *hello);
    }
    std::erase_if(strangers_, [](const auto& session) { return !session || !session->is_open(); });
  }

  void tick_shard(std::size_t shard) {
    if (is_awake_[shard]) is_awake_[shard] = shards_[shard].tick();
  }

  void tick() {
    tick_gate();
    for (std::size_t shard = 0; shard < shards_.size(); ++shard) tick_shard(shard);
  }

  void finish_jobs() {
    const auto jobs = std::exchange(held_jobs, std::nullopt);
    for (const std::function<void()>& job : *jobs) job();
  }

  bool is_at_rest() const { return strangers_.empty() && std::ranges::count(is_awake_, true) == 0; }

 private:
  std::string draw_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random_());
    return bytes;
  }

  std::mt19937_64 random_;
  std::chrono::steady_clock::time_point now_;
  std::vector<bool> is_awake_;

 public:
  Metrics metrics;
  MemoryArchive archive;
  Directory directory;
  bool is_drained = false;
  std::optional<std::vector<std::function<void()>>> held_jobs;  // While it has a value, slow work waits here.

 private:
  std::deque<Shard> shards_;
  std::vector<std::unique_ptr<Session>> strangers_;
};

inline v1::Hello hello_from(const std::string& name, const std::string& room = "") {
  v1::Hello hello;
  hello.set_protocol_version(codec::kProtocolVersion);
  hello.set_name(name);
  hello.set_room(room);
  return hello;
}

// The client's end of a line. It throws if the server breaks the protocol.
class MemoryClient {
 public:
  explicit MemoryClient(std::shared_ptr<Line> to_server) : line(std::move(to_server)) {}

  template <class Fill>
  void send(const Fill& fill) {
    v1::ClientMessage message;
    fill(message);
    codec::append_frame(message, line->to_server);
  }
  void say_hello(const v1::Hello& hello) {
    send([&](auto& message) { *message.mutable_hello() = hello; });
  }
  void walk(v1::Direction direction) {
    send([&](auto& message) {
      message.mutable_command()->set_sequence(++last_sequence);
      message.mutable_command()->set_walk(direction);
    });
  }
  void chat(const std::string& text) {
    send([&](auto& message) { message.mutable_chat()->set_text(text); });
  }
  void queue_again() {
    send([](auto& message) { message.mutable_queue_again(); });
  }
  void heartbeat(std::uint32_t echo = 0) {
    send([&](auto& message) { message.mutable_heartbeat()->set_echo(echo); });
  }

  // Shows each message to `look`, after the mirror has it.
  void read(const std::function<void(const v1::ServerMessage&)>& look) {
    std::string_view input = line->to_client;
    for (v1::ServerMessage message; !input.empty();) {
      const codec::FrameStatus status = reader_.read(input, message);
      if (status == codec::FrameStatus::NeedMore) break;
      if (status != codec::FrameStatus::Message) throw std::logic_error("a frame could not be read");
      if (refusal) throw std::logic_error("a message followed the refusal");
      if (!message.has_refusal() && message.has_welcome() == welcome.has_value()) {
        throw std::logic_error("the welcome did not come first, and once");
      }
      if (message.has_welcome()) welcome = message.welcome();
      if (message.has_refusal()) refusal = message.refusal().reason();
      mirror.apply(message);
      look(message);
    }
    line->to_client.clear();
  }

  std::shared_ptr<Line> line;
  std::optional<v1::Welcome> welcome;
  std::optional<v1::Refusal::Reason> refusal;
  codec::Mirror mirror;
  std::uint32_t last_sequence = 0;

 private:
  codec::FrameReader reader_{codec::kMaxServerFrameBytes};
};

}  // namespace slime::host::testing
