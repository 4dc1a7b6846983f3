// Strangers say anything to a whole server, less its sockets. It keeps to the protocol, goes on serving an honest
// player in their room, and is left empty when they have gone.
#include "inputs.pb.h"
#include "tests/fuzz/targets/mutators.hpp"
#include "tests/host/harness.hpp"

namespace slime::fuzz {
namespace {

using host::testing::hello_from;
using host::testing::MemoryClient;

constexpr int kMaxScriptTicks = 400;

class Gathering {
 public:
  Gathering() { honest_.say_hello(hello_from("Honest", "den")); }

  void take(const ClientScript::Step& step) {
    if (ticks_ == 0) tick();  // The honest player comes first, and so has a place.
    std::optional<MemoryClient>& stranger = strangers_[step.stranger() % strangers_.size()];
    v1::ClientMessage message = step.message();
    if (step.resumes() && message.has_hello() && stranger && stranger->welcome) {
      message.mutable_hello()->set_resume_token(stranger->welcome->resume_token());
    }
    if (!stranger || step.reconnects()) stranger.emplace(lines_.emplace_back(server_.connect()));
    for (std::uint32_t i = 0; step.has_message() && i <= step.repeats() % 1024; ++i) {
      codec::append_frame(message, stranger->line->to_server);
    }
    stranger->line->to_server += step.junk();
    if (step.read_limit() != 0) stranger->line->read_limit = step.read_limit() % 4096;
    for (std::uint32_t i = step.ticks() % 128; i > 0 && ticks_ < kMaxScriptTicks; --i) tick();
  }

  // True if nobody was refused.
  bool finish() {
    tick();
    for (const auto& line : lines_) *line = {.is_cut = true};
    for (int i = 0; i < host::ticks_in(20) && !server_.is_at_rest(); ++i) server_.tick();
    hold(server_.is_at_rest(), "an abandoned server comes to rest");
    hold(server_.directory.totals().players + server_.directory.totals().rooms == 0, "nobody and no room is left over");
    return std::ranges::none_of(strangers_, [](const auto& stranger) { return stranger && stranger->refusal; });
  }

 private:
  static host::Config config() {
    return {.settings = {.lobby_seconds = 1,
                         .results_seconds = 1,
                         .resume_seconds = 1,
                         .timeout_seconds = 3,
                         .handshake_seconds = 1,
                         .max_rooms = 3,
                         .max_room_players = 3},
            .presets = {host::testing::brief_preset()}};
  }

  void tick() {
    ++ticks_;
    if (ticks_ % sim::kTicksPerSecond == 0) honest_.heartbeat();
    server_.tick();
    honest_.read([&](const v1::ServerMessage& /*message*/) { served_at_ = ticks_; });
    hold(!honest_.refusal && ticks_ - served_at_ <= host::ticks_in(2), "an honest player is served");
    for (std::optional<MemoryClient>& stranger : strangers_) {
      if (stranger) stranger->read([](const v1::ServerMessage& /*message*/) {});
    }
  }

  host::testing::MemoryServer server_{config(), 2};
  std::vector<std::shared_ptr<host::testing::Line>> lines_{server_.connect()};
  MemoryClient honest_{lines_.front()};
  std::array<std::optional<MemoryClient>, 4> strangers_;
  int ticks_ = 0;
  int served_at_ = 0;
};

bool run_client_script(std::string_view input) {
  ClientScript script;
  if (!script.ParseFromString(std::string(input))) return false;
  Gathering gathering;
  for (const ClientScript::Step& step : script.steps()) gathering.take(step);
  return gathering.finish();
}

std::vector<std::string> client_script_seeds() {
  const std::string hello = fmt::format("protocol_version: {} identity: '{:032}'", codec::kProtocolVersion, 7);
  const std::vector<std::string> texts{
      "steps {message {hello {" + hello + R"( name: 'Ann' room: 'den'}} ticks: 25}
       steps {message {command {sequence: 1 walk: EAST}} ticks: 20}
       steps {message {command {sequence: 2 step: NORTH}} read_limit: 3 ticks: 20}
       steps {message {command {sequence: 3 build: WEST material: 1}} ticks: 20}
       steps {message {command {sequence: 4 strike: SOUTH}} ticks: 30}
       steps {message {command {sequence: 5 throw: PAPER round_ends: 84}} ticks: 30}
       steps {message {queue_again {}} ticks: 30})",
      "steps {message {hello {" + hello + R"( name: 'Bo' password: 'x'}} ticks: 30}
       steps {reconnects: true resumes: true message {hello {)" +
          hello + R"( name: 'Bo'}} ticks: 5}
       steps {message {chat {text: 'good luck'}} repeats: 2 ticks: 2}
       steps {message {command {sequence: 1 leave: true}} ticks: 5}
       steps {message {goodbye {}}})",
      "steps {stranger: 1 message {hello {" + hello + R"( name: 'Cy' room: 'den' role: SPECTATOR}}}
       steps {stranger: 1 message {heartbeat {echo: 9}} ticks: 30}
       steps {stranger: 1 message {follow {body: 2}} junk: '\x02\x78\x01' ticks: 10})"};
  std::vector<std::string> seeds;
  std::ranges::transform(texts, std::back_inserter(seeds),
                         [](const std::string& text) { return from_text<ClientScript>(text).SerializeAsString(); });
  return seeds;
}

}  // namespace

Target client_messages_target() {
  return {"client_messages", run_client_script, client_script_seeds, mutate_message<ClientScript>};
}

}  // namespace slime::fuzz
