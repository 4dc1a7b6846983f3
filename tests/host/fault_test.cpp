// Sessions and rooms under seeded schedules of faults. SLIME_SCHEDULES=N runs that many, from SLIME_FIRST_SCHEDULE on.
#include <gtest/gtest.h>

#include "common/words.hpp"
#include "tests/host/harness.hpp"

namespace slime::host::testing {
namespace {

constexpr int kFaultyTicks = 500;
constexpr int kCalmTicks = ticks_in(6);

void hold(bool invariant, const char* name) {
  if (!invariant) throw std::logic_error(name);
}

// What a client may suffer or do.
enum class Temper { Steady, Unlucky, Hostile };

struct Person {
  Temper temper;
  v1::Hello hello;
  std::optional<MemoryClient> client;
  int stalled_ticks = 0;
  int ticks_since_heard = 0;
  std::string match;  // The MatchStart that it last had, which tells one match from another.
  std::string seated_in;
  std::uint32_t body = 0;
  bool is_excused = false;  // It has given the server a reason to refuse it.
};

// How often the schedules reached each state worth reaching.
using Coverage = std::map<std::string, int>;

class Schedule {
 public:
  Schedule(std::uint64_t seed, Coverage& coverage)
      : random_(seed),
        coverage_(coverage),
        shards_(1 + below(3)),
        config_(draw_config()),
        server_(config_, shards_, seed) {
    server_.archive.answers_at_once = false;
    for (int i = 2 + below(7); i > 0; --i) people_.push_back(draw_person());
  }

  // Gives a digest of all that the clients were sent.
  std::size_t play() {
    for (int tick = 0; tick < kFaultyTicks + kCalmTicks; ++tick) step(tick < kFaultyTicks);
    for (const Person& person : people_) {
      hold(person.ticks_since_heard <= ticks_in(2), "once the faults stop, everyone is served or refused");
    }
    wind_up();
    return digest_;
  }

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }
  bool one_in(int odds) { return below(odds) == 0; }

  Config draw_config() {
    return {.settings = {.lobby_seconds = below(2),
                         .results_seconds = below(2),
                         .resume_seconds = below(4),
                         .timeout_seconds = 3,
                         .max_connections = 4 + below(12),
                         .max_rooms = 1 + below(6),
                         .max_room_players = 1 + below(5),
                         .write_sharing = !one_in(4)},
            .presets = {brief_preset(), one_in(4) ? calm_preset() : brief_preset()}};
  }

  Person draw_person() {
    Person person{static_cast<Temper>(below(3)), hello_from(one_in(2) ? "twin" : "p", one_in(3) ? "den" : "")};
    if (one_in(6)) person.hello.set_role(v1::Hello::SPECTATOR);
    return person;
  }

  // Threads run in any order, and under faults one may miss its turn.
  void step(bool with_faults) {
    for (Person& person : people_) act(person, with_faults);
    if (with_faults) administer();
    if (!with_faults || one_in(8)) server_.archive.answer_all(true);
    server_.tick_gate();
    for (int turn = 0, first = below(shards_); turn < shards_; ++turn) {
      if (with_faults && one_in(30)) continue;
      server_.tick_shard((first + turn) % shards_);
      check_writes();
    }
    for (Person& person : people_) listen(person);
    check_directory();
  }

  void act(Person& person, bool with_faults) {
    if (!person.client || (person.client->line->is_closed_by_server && one_in(5))) reconnect(person);
    MemoryClient& client = *person.client;
    const bool is_faulty = with_faults && person.temper != Temper::Steady;
    person.stalled_ticks = is_faulty ? std::max(0, person.stalled_ticks - 1) : 0;
    client.line->read_limit = person.stalled_ticks > 0 ? 0 : (is_faulty && one_in(3) ? below(6) : 4096);
    client.line->capacity = is_faulty && (person.stalled_ticks > 0 || one_in(3)) ? below(40) : SIZE_MAX;
    behave(client);
    if (is_faulty) suffer(person);
    if (is_faulty && person.temper == Temper::Hostile && one_in(40)) misbehave(person);
    if (!with_faults && std::exchange(person.is_excused, false)) reconnect(person);
  }

  void reconnect(Person& person) {
    if (person.client && person.client->welcome) person.hello.set_resume_token(person.client->welcome->resume_token());
    if (person.client) person.client->line->is_cut = one_in(2);  // Or else the old socket still looks open.
    person.client.emplace(lines_.emplace_back(server_.connect()));
    person.client->say_hello(person.hello);
    person.is_excused = false;
  }

  void behave(MemoryClient& client) {
    client.heartbeat();
    if (one_in(4)) client.walk(static_cast<v1::Direction>(below(5)));
    if (one_in(60)) client.chat("hello");
    if (one_in(120)) client.queue_again();
    if (one_in(50)) client.send([&](auto& message) { message.mutable_follow()->set_body(below(9)); });
    if (one_in(8)) client.send([&](auto& message) { message.mutable_command()->set_throw_(v1::Hand(1 + below(3))); });
  }

  void suffer(Person& person) {
    if (one_in(80)) person.stalled_ticks = below(ticks_in(5));
    if (one_in(100)) reconnect(person);
    if (one_in(150)) {
      person.client->line->is_cut = true;
      person.client->line->to_server.resize(below(1 + static_cast<int>(person.client->line->to_server.size())));
      person.client->line = std::make_shared<Line>(Line{.is_closed_by_server = true});
    }
  }

  void misbehave(Person& person) {
    std::string& bytes = person.client->line->to_server;
    person.is_excused = true;
    switch (below(5)) {
      case 0: bytes += std::string(bytes); break;
      case 1: person.client->say_hello(person.hello); break;
      case 2: bytes.append(below(3000), '\0'); break;
      case 3: person.client->send([](auto& message) { message.mutable_goodbye(); }); break;
      default:
        for (int i = below(12); i > 0; --i)
          bytes.insert(below(1 + static_cast<int>(bytes.size())), 1, static_cast<char>(random_()));
    }
  }

  void administer() {
    if (one_in(200)) server_.directory.start_matches();
    if (one_in(400)) server_.directory.next_matches();
    if (one_in(100)) server_.directory.announce("news");
    if (one_in(200)) server_.directory.dismiss(PlayerId(1 + below(20)), {v1::Refusal::KICKED, "Out."});
  }

  void listen(Person& person) {
    if (!person.client->refusal) ++person.ticks_since_heard;  // One who was refused comes back in its own time.
    if (person.stalled_ticks > 0) return;
    digest_ = digest_ * 31 + std::hash<std::string>()(person.client->line->to_client);
    person.client->read([&](const v1::ServerMessage& message) { check_message(person, message); });
    hold(person.temper != Temper::Steady || person.ticks_since_heard <= ticks_in(2),
         "a steady client is never kept waiting");
  }

  void check_message(Person& person, const v1::ServerMessage& message) {
    person.ticks_since_heard = 0;
    if (message.has_welcome() && !message.welcome().resumed()) person.seated_in.clear();
    if (message.has_match_start()) person.match = message.match_start().SerializeAsString();
    if (message.has_refusal()) check_refusal(person, message.refusal().reason());
    if (message.has_keyframe()) check_seat(person);
    if (message.has_keyframe() || message.has_delta()) check_view(person);
    if (message.has_results()) check_results(message.results());
  }

  void check_refusal(const Person& person, v1::Refusal::Reason reason) {
    ++coverage_[v1::Refusal::Reason_Name(reason)];
    const bool is_anyones = reason == v1::Refusal::SERVER_FULL || reason == v1::Refusal::KICKED;
    const bool is_the_lines =
        reason == v1::Refusal::TIMED_OUT || reason == v1::Refusal::TOO_SLOW || reason == v1::Refusal::REPLACED;
    hold(is_anyones || (is_the_lines && person.temper != Temper::Steady) || person.is_excused,
         "nobody is refused for another's fault");
  }

  void check_seat(Person& person) {
    const std::uint32_t body = person.client->mirror.self().body();
    if (person.seated_in == person.match) {
      hold(body == person.body, "a seat keeps its body through stalls and resumes");
      if (body != 0 && person.client->welcome->resumed()) ++coverage_["resumed seats"];
    }
    person.seated_in = person.match;
    person.body = body;
  }

  void check_view(const Person& person) {
    const codec::Mirror& mirror = person.client->mirror;
    auto& seen = sightings_[person.match][mirror.tick()];
    for (const auto& [id, body] : mirror.bodies()) {
      const std::array state{body.x(), body.y(), body.health(), body.foe()};
      hold(seen.try_emplace(id, state).first->second == state, "all who see a body on one tick see it alike");
    }
  }

  void check_results(const v1::Results& results) {
    ++coverage_["results"];
    const auto stored = std::span(server_.archive.records).first(server_.archive.records_stored);
    const auto fits = [&](const MatchRecord& record) {
      return record.finished && record.ticks == int(results.ticks());
    };
    hold(std::ranges::any_of(stored, fits), "results are stored before they are told");
  }

  void check_writes() {
    for (const std::shared_ptr<Line>& line : lines_) {
      hold(line->writes <= 1, "a client gets at most one write a tick, beside its refusal");
      hold(line->backlog.size() <= 2 * kMaxWaitingBytes, "a backlog is bounded");
      line->writes = 0;
    }
    std::erase_if(lines_, [](const auto& line) { return line->is_closed_by_server; });
  }

  void check_directory() {
    Directory::Census census = server_.directory.census();
    hold(std::ssize(census.players) <= config_.settings.max_connections, "the limit on connections holds");
    hold(std::ssize(census.rooms) <= config_.settings.max_rooms, "the limit on rooms holds");
    for (const auto& [id, room] : census.rooms) {
      hold(room.players <= config_.settings.max_room_players, "the limit on a room's players holds");
    }
    std::set<std::string> names;
    for (const auto& [player, room] : census.players) {
      hold(names.insert(player->name).second, "names are distinct");
      --(player->spectates ? census.rooms.at(room).spectators : census.rooms.at(room).players);
    }
    for (const auto& [id, room] : census.rooms)
      hold(room.players == 0 && room.spectators == 0, "rooms count their people");
  }

  // The clients vanish, or the server is stopped.
  void wind_up() {
    if (one_in(2)) server_.directory.wind_down(one_in(2) ? Mode::Draining : Mode::Stopping);
    for (const std::shared_ptr<Line>& line : lines_) {
      line->is_cut = true;
      line->read_limit = 4096;  // Old input that still trickled in would keep a connection alive.
    }
    for (int tick = 0; tick < ticks_in(12) && !server_.is_at_rest(); ++tick) server_.tick();
    hold(server_.is_at_rest(), "an abandoned server comes to rest");
    hold(server_.directory.totals().players + server_.directory.totals().rooms == 0, "nobody and no room is left over");
    hold(std::ranges::all_of(lines_, &Line::is_closed_by_server), "every connection is closed");
    hold(server_.archive.records.size() == server_.archive.matches_started, "each match is stored exactly once");
  }

  std::mt19937_64 random_;
  Coverage& coverage_;
  int shards_;
  Config config_;
  MemoryServer server_;
  std::vector<Person> people_;
  std::vector<std::shared_ptr<Line>> lines_;
  std::map<std::string, std::map<std::uint32_t, std::map<std::uint32_t, std::array<std::uint32_t, 4>>>> sightings_;
  std::size_t digest_ = 0;
};

std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : parse_decimal(text).value();
}

TEST(FaultSchedules, EveryInvariantHolds) {
  const std::uint64_t first = number_from_environment("SLIME_FIRST_SCHEDULE", 1);
  const std::uint64_t count = number_from_environment("SLIME_SCHEDULES", 40);
  Coverage coverage;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    ASSERT_NO_THROW(Schedule(seed, coverage).play()) << "in schedule " << seed;
  }
  for (const auto& [state, times] : coverage) std::cout << state << ": " << times << '\n';
  if (count < 40) return;
  for (const char* state :
       {"results", "resumed seats", "MALFORMED", "OUT_OF_ORDER", "FLOODING", "SERVER_FULL", "KICKED"}) {
    EXPECT_GT(coverage[state], 0) << "no schedule reached " << state;
  }
}

TEST(FaultSchedules, ASeedGivesTheSameBytesAgain) {
  Coverage coverage;
  EXPECT_EQ(Schedule(7, coverage).play(), Schedule(7, coverage).play());
}

}  // namespace
}  // namespace slime::host::testing
