#include "server/match/wire.hpp"

#include "server/ai/hints.hpp"

namespace slime::match {

using namespace sim;

namespace {

// The two sides number these alike, so a cast translates them.
template <class Ours, class Theirs>
constexpr bool is_same_number(Ours ours, Theirs theirs) {
  return number(ours) == number(theirs);
}
static_assert(is_same_number(Cause::OutOfTime, v1::Cause_MAX) && is_same_number(Mood::Help, v1::Body::Mood_MAX) &&
              is_same_number(EventKind::Phase, v1::Event::Kind_MAX) &&
              is_same_number(Phase::Over, v1::Status::Phase_MAX) && is_same_number(Role::Ally, v1::Species::Role_MAX) &&
              is_same_number(Ground::Cloud, v1::Map::Ground_MAX) &&
              is_same_number(Ending::StoryLost, v1::Results::Ending_MAX));

v1::Hand wire_hand(Hand hand) { return static_cast<v1::Hand>(number(hand) + 1); }
v1::Direction wire_direction(Way way) { return static_cast<v1::Direction>(number(way) / 2 + 1); }

std::optional<Command> aimed(Command command, Command::Kind kind, v1::Direction direction) {
  if (direction < v1::NORTH || direction > v1::WEST) return std::nullopt;
  command.kind = kind;
  command.way = kCardinalWays[direction - 1];
  return command;
}

void fill_ring(const Ring& ring, v1::Ring& out) {
  out.set_x(ring.centre.x);
  out.set_y(ring.centre.y);
  out.set_radius(ring.radius);
}

void fill_table_of(const World& world, BodyId slime, v1::AttackTable& out) {
  to_wire(world.rules->duels.tables[world.records[slime].table], out);
}

bool has_target_tile(EventKind kind) {
  using enum EventKind;
  return kind == Shot || kind == Struck || kind == Pushed || kind == Built || kind == Moved;
}

}  // namespace

std::optional<Command> from_wire(const v1::Command& command) {
  using enum Command::Kind;
  Command ours{.kind = Stop,
               .material = static_cast<std::uint8_t>(std::min<std::uint32_t>(command.material(), kMaxMaterials)),
               .round_ends = static_cast<Tick>(command.round_ends()),
               .sequence = command.sequence()};
  switch (command.action_case()) {
    case v1::Command::kStep: return aimed(ours, Step, command.step());
    case v1::Command::kWalk: return command.walk() == v1::NO_DIRECTION ? ours : aimed(ours, Walk, command.walk());
    case v1::Command::kBuild: return aimed(ours, Build, command.build());
    case v1::Command::kStrike: return aimed(ours, Strike, command.strike());
    case v1::Command::kThrow:
      if (command.throw_() < v1::ROCK || command.throw_() > v1::SCISSORS) return std::nullopt;
      ours.kind = Throw;
      ours.hand = static_cast<Hand>(command.throw_() - 1);
      return ours;
    case v1::Command::kLeave: ours.kind = command.leave() ? Leave : Nothing; return ours;
    case v1::Command::ACTION_NOT_SET: ours.kind = Nothing; return ours;  // Perhaps one of a later version.
  }
  return std::nullopt;
}

void to_wire(const Command& command, v1::Command& out) {
  using enum Command::Kind;
  out.set_sequence(command.sequence);
  out.set_round_ends(command.round_ends);
  out.set_material(command.material);
  switch (command.kind) {
    case Step: return out.set_step(wire_direction(command.way));
    case Walk: return out.set_walk(wire_direction(command.way));
    case Stop: return out.set_walk(v1::NO_DIRECTION);
    case Throw: return out.set_throw_(wire_hand(command.hand));
    case Build: return out.set_build(wire_direction(command.way));
    case Strike: return out.set_strike(wire_direction(command.way));
    case Leave: return out.set_leave(true);
    case Nothing: return out.clear_action();
  }
}

void to_wire(Point point, v1::Point& out) {
  out.set_x(point.x);
  out.set_y(point.y);
}

void to_wire(const AttackTable& table, v1::AttackTable& out) {
  out.set_rock(table[0]);
  out.set_paper(table[1]);
  out.set_scissors(table[2]);
}

void fill_body(const World& world, BodyId id, v1::Body& out) {
  const PublicBody body = describe(world, id);
  out.set_id(number(id));
  out.set_x(body.at.x);
  out.set_y(body.at.y);
  out.set_species(body.species);
  out.set_health(body.health);
  out.set_max_health(body.max_health);
  for (int i = 0; i < body.throws.size(); ++i) out.add_throws(wire_hand(body.throws[i]));
  out.set_mood(static_cast<v1::Body::Mood>(body.mood));
  out.set_foe(number(body.foe));
  out.set_round_ends(body.round_ends);
  out.set_in_grace(body.in_grace);
  out.set_perch(body.perch);
  const std::vector<Point>& moves = world.species_of(id).moves;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (world.terrain.allows_move(body.at, body.at + moves[i])) out.set_open_moves(out.open_moves() | 1U << i);
  }
}

void fill_pile(const World& world, Point at, v1::Pile& out) {
  out.set_x(at.x);
  out.set_y(at.y);
  out.set_crate(world.terrain.has_crate(at));
  for (const Block& block : world.terrain.blocks(at)) {
    out.add_blocks(block.material);
    out.add_damage(block.damage);
  }
}

void fill_status(const World& world, v1::Status& out) {
  out.set_alive(world.contestants.size());
  out.set_phase(static_cast<v1::Status::Phase>(world.phase));
  if (world.storm.stages.empty()) return;
  v1::Storm& storm = *out.mutable_storm();
  fill_ring(world.storm.ring, *storm.mutable_ring());
  fill_ring(world.storm.next, *storm.mutable_next());
  storm.set_stage(world.storm.stage + 1);
  storm.set_stages(world.storm.stages.size());
  storm.set_closing_starts(world.storm.stages[world.storm.stage].closing_starts);
  storm.set_closing_ends(world.storm.stages[world.storm.stage].closing_ends);
}

void fill_self(const World& world, SeatId seat, v1::Self& out) {
  const BodyId id = world.players[seat].body;
  const Record& record = world.records[id];
  const BuildingRules& building = world.rules->building;
  out.set_body(number(id));
  for (std::size_t i = 0; building.enabled && i < building.materials.size(); ++i) out.add_blocks(record.blocks[i]);
  out.set_duels_won(record.duels_won);
  out.set_place(record.place);
  out.set_cause(static_cast<v1::Cause>(record.cause));
  out.set_eliminated_by(number(record.eliminated_by));
  if (record.cause == Cause::Duel && world.bodies[record.eliminated_by].role == Role::Wild) {
    fill_table_of(world, record.eliminated_by, *out.mutable_beaten_by());
  }
}

void fill_event(const World& world, const Event& event, Distance distance, v1::Event& out) {
  out.set_kind(static_cast<v1::Event::Kind>(event.kind));
  out.set_body(number(event.body));
  out.set_other(number(event.other));
  out.set_cause(static_cast<v1::Cause>(event.cause));
  out.set_amount(event.amount);
  out.set_distant(distance == Distance::Distant);
  if (distance == Distance::Near) {
    out.set_x(event.at.x);
    out.set_y(event.at.y);
    if (has_target_tile(event.kind)) to_wire(event.to, *out.mutable_to());
  }
  if (event.kind == EventKind::Round) {
    out.set_hand(wire_hand(event.hand));
    out.set_other_hand(wire_hand(event.other_hand));
    out.set_winner(number(event.winner));
  }
  if (event.kind == EventKind::Hint) out.set_text(std::string(ai::text_of(static_cast<ai::Hint>(event.amount))));
  const bool shows_table = event.kind == EventKind::Eliminated || event.kind == EventKind::Spawned;
  if (shows_table && world.bodies[event.body].role == Role::Wild)
    fill_table_of(world, event.body, *out.mutable_table());
}

}  // namespace slime::match
