// The whole state of a match, or of one level of a story. The rules are free functions over it.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "server/sim/command.hpp"
#include "server/sim/event.hpp"
#include "server/sim/outcome.hpp"
#include "server/sim/random.hpp"
#include "server/sim/rules.hpp"
#include "server/sim/terrain.hpp"
#include "server/sim/wheel.hpp"

namespace slime::sim {

constexpr std::size_t kMaxBodies = 1 << 20;
constexpr int kPublicThrows = 8;
constexpr int kMaxQueuedCommands = 3;

// What every step reads.
struct alignas(32) Body {
  Point at;
  Cell cell{};  // The same tile.
  Tick turn_at = kNever;
  Tick moved_at = -1;
  BodyId foe = kNobody;
  std::int16_t health = 0;
  std::uint8_t species = 0;
  Role role = Role::Wild;
  Mood mood = Mood::Calm;
  std::uint8_t step_ticks = 0;
  bool in_grace = false;
  bool is_stacked = false;       // It shares its tile.
  std::uint8_t perch = 0;        // How many bodies it stands on.
  std::uint8_t slide_tiles = 0;  // How much further it may slide, along `heading`.
  Way heading = Way::North;
  bool is_odd_turn = false;  // A wild slime's steps alternate.

  bool is_alive() const { return health > 0; }
  bool is_contestant() const { return role <= Role::Wild; }
  bool is_duelling() const { return foe != kNobody; }
};

// The last few throws, oldest first.
class Throws {
 public:
  void add(Hand hand) {
    bits_ = static_cast<std::uint16_t>(bits_ << 2 | number(hand));
    if (size_ < kPublicThrows) ++size_;
  }
  int size() const { return size_; }
  std::uint32_t bits() const { return bits_ << 8 | size_; }

  // Below kTallies, and equal for throws that differ only in their order.
  static constexpr int kTallies = (kPublicThrows + 1) * (kPublicThrows + 1) * (kPublicThrows + 1);
  int tally() const {
    return (size_ * (kPublicThrows + 1) + count_low_bits(bits_)) * (kPublicThrows + 1) + count_low_bits(bits_ >> 1);
  }

  Hand operator[](int index) const { return static_cast<Hand>(bits_ >> 2 * (size_ - 1 - index) & 3); }

 private:
  // Of each throw's two. Without a processor's own instruction, std::popcount is a call.
  static int count_low_bits(unsigned bits) {
    return static_cast<int>(((bits & 0x1111) + (bits >> 2 & 0x1111)) * 0x1111 >> 12 & 15);
  }

  std::uint16_t bits_ = 0;
  std::uint8_t size_ = 0;
};

// The rest of a body.
struct alignas(64) Record {
  SeatId seat{};                 // A player's.
  std::uint32_t roll_index = 0;  // Its place in World::contestants or World::creatures.
  BodyId rider = kNobody;
  Tick stirred_at = -1;  // The last tick on which it looked for a neighbour to duel.
  std::int16_t max_health = 0;
  Throws throws;
  std::uint8_t table = 0;          // Secret.
  std::optional<Hand> next_throw;  // Secret.
  std::uint8_t ties = 0;
  Tick round_ends = 0;
  int duels_won = 0;
  std::array<std::uint16_t, kMaxMaterials> blocks{};

  Cause cause = Cause::None;
  BodyId eliminated_by = kNobody;
  Tick eliminated_at = kNever;
  int place = 0;
};

struct Player {
  BodyId body = kNobody;
  BodyId guardian = kNobody;
  std::array<Command, kMaxQueuedCommands> queue{};
  int queued = 0;
  std::optional<Way> walk;
  Tick ready_at = 0;  // When its next turn can be.
  std::uint32_t last_sequence = 0;
  std::uint32_t acknowledged = 0;
  Tick still_since = 0;
  bool is_calling = false;  // It has sat still for long enough.
  bool has_stillness_alarm = false;
  Tick noise_at = -1;  // When it last built or struck.
  Tick self_changed_at = -1;
};

struct Alarm {
  enum class Kind : std::uint8_t { Round, GraceEnd, Reroll, Stillness, Burn, Wave };

  Kind kind;
  std::uint8_t species = 0;
  Tick at = 0;
  Tick set_at = 0;
  BodyId body = kNobody;
  BodyId other = kNobody;
};

struct StormStage {
  Ring ring;  // Where it ends.
  Tick closing_starts = 0;
  Tick closing_ends = 0;
};

struct Storm {
  Ring ring;
  Ring next;      // Where there is no storm: the arena's centre.
  Ring last;      // Where the present stage began.
  int stage = 0;  // An index into `stages`, of which the later ones are secret.
  std::vector<StormStage> stages;
};

enum class Phase : std::uint8_t { Open, Showdown, FinalPairing, Over };

struct Move {
  BodyId body;
  Point from;
};

struct Meeting {
  BodyId a;
  BodyId b;
};

struct World {
  World(std::shared_ptr<const Rules> shared_rules, Terrain ground, const Seed& seed, Tick start);

  std::shared_ptr<const Rules> rules;
  Terrain terrain;
  Tick started_at;
  Tick now;
  Phase phase = Phase::Open;
  Ending ending = Ending::Won;  // Once it is over.
  Tick time_limit_at;           // The final pairing, or in a story the secret end of the level.
  Tick review_at = 0;           // When the storm, the fallen and the phase next need a look.
  Storm storm;
  std::uint64_t actions = 0;
  std::uint64_t fates = 0;  // A running hash of who fell, when and why, which stands for them in the state's hash.

  Column<BodyId, Body> bodies;
  Column<BodyId, Record> records;
  Column<SeatId, Player> players;
  // The living, in an order that depends on nothing but the match.
  std::vector<BodyId> contestants;
  std::vector<BodyId> living_players;
  std::vector<BodyId> creatures;
  Grid<BodyId> occupant;  // The lowest, where bodies are stacked.
  TileSet occupied;
  TileSet player_tiles;
  int calling_players = 0;

  Dice dice;
  SecretDice secrets;
  Wheel<BodyId> turn_wheel;  // An entry counts only if its body's turn_at agrees.
  Wheel<Alarm> alarm_wheel;

  // This tick's journal, for snapshots and brains.
  std::vector<Event> events;
  bool is_journal_read = true;  // If not, moves are left out of it.
  std::vector<Move> moves;      // One for each body that moved.
  std::vector<BodyId> touched;  // Bodies that changed in another way. One may be listed twice.
  std::vector<Point> touched_tiles;
  Tick status_changed_at = -1;
  Tick lures_changed_at = -1;  // When the phase last changed, or a player began or ceased to call the wild slimes.

  // This tick's work in hand.
  std::vector<BodyId> fallen;
  std::vector<BodyId> stirred;
  std::vector<Meeting> meetings;

  const Species& species_of(BodyId id) const { return rules->species[bodies[id].species]; }
  Player& player_of(BodyId id) { return players[records[id].seat]; }
  const Player& player_of(BodyId id) const { return players[records[id].seat]; }
  int level_of(BodyId id) const { return terrain[bodies[id].cell].level + bodies[id].perch; }
  bool has_wild_slimes() const { return contestants.size() > living_players.size(); }
  bool is_free(Point at) const { return occupant[at] == kNobody; }
  bool is_free(Cell cell) const { return occupant[cell] == kNobody; }
  // The cardinal ways from a tile that have a body at their end.
  WayMask taken_ways(Cell cell) const {
    const BodyId* here = &occupant[cell];
    const std::ptrdiff_t row = occupant.stride();
    const auto taken = [&](std::ptrdiff_t step) { return static_cast<unsigned>(here[step] != kNobody); };
    return taken(-row) + 4 * (taken(1) + 4 * (taken(row) + 4 * taken(-1)));
  }

  // Bottom first. It may be given a body that fell in this tick.
  template <class Visit>
  void for_each_body_on(Point at, const Visit& visit) const {
    for (BodyId id = occupant[at]; id != kNobody; id = bodies[id].is_stacked ? records[id].rider : kNobody) visit(id);
  }
  template <class Visit>
  void for_each_body_in(const Rect& area, const Visit& visit) const {
    occupied.for_each_in(area, [&](Point at) { for_each_body_on(at, visit); });
  }

  // Takes the place of any turn that the body had coming. It goes anywhere among that tick's turns, by a seeded draw,
  // so a contested tile goes to nobody in particular.
  void schedule_turn(BodyId id, Tick at) { schedule_turn(id, at, dice.next()); }
  // The same, by the upper half of a draw already made.
  [[gnu::always_inline]] void schedule_turn(BodyId id, Tick at, std::uint64_t luck) {
    bodies[id].turn_at = at;
    std::vector<BodyId>& turns = turn_wheel[at];
    BodyId& last = append(turns, id);
    last = std::exchange(turns[scale_down(luck, turns.size())], id);
  }
  [[gnu::always_inline]] void set_alarm(Tick delay, Alarm alarm) {
    alarm.set_at = now;
    alarm.at = now + delay;
    append(alarm_wheel[alarm.at], alarm);
  }
  // Adds the position of the event's body.
  [[gnu::always_inline]] void emit(Event event) {
    event.at = bodies[event.body].at;
    append(events, event);
  }
  void touch(BodyId id) { append(touched, id); }
  void touch_self(BodyId id) {
    if (bodies[id].role == Role::Player) player_of(id).self_changed_at = now;
  }
  void show_mood(BodyId id, Mood mood) {
    if (bodies[id].mood == mood) return;
    bodies[id].mood = mood;
    touch(id);
  }
};

// Of everything that can affect what happens next.
std::uint64_t hash_of(const World& world);

Outcome outcome_of(const World& world);

}  // namespace slime::sim
