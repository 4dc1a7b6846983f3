#include "server/bots/built_in.hpp"

#include "server/bots/bot.hpp"
#include "server/bots/navigator.hpp"
#include "server/bots/reading.hpp"
#include "server/sim/duels.hpp"

namespace slime::bots {

using namespace sim;

namespace {

constexpr int kWaryRange = 3;
constexpr int kPickRange = 6;
constexpr int kHuntRange = 10;

Hand random_hand(Dice& dice) { return static_cast<Hand>(dice.below(3)); }

void order_throw(Hand hand, Command& command) {
  command.kind = Command::Kind::Throw;
  command.hand = hand;
}

void order(Command::Kind kind, Way way, Command& command) {
  command.kind = kind;
  command.way = way;
}

WayMask ways_within(const Ring& ring, Point at, WayMask open) {
  if (Ring{ring.centre, ring.radius - 1}.contains(at)) return open;
  for (const Way way : kCardinalWays) open &= ring.contains(at + way) ? kAllWaysMask : ~bit(way);
  return open;
}

// By a body's offset, a byte for each of 0, 1 and 2 steps: the ways that would end that far from it.
constexpr auto kWaysEndingNear = [] {
  std::array<std::array<std::uint32_t, 2 * kWaryRange + 1>, 2 * kWaryRange + 1> table{};
  for_each_tile(Rect::around({}, kWaryRange, kWaryRange), [&](Point body) {
    for (const Way way : kCardinalWays) {
      const int steps = steps_between(offset(way), body);
      if (steps < kWaryRange) table[body.y + kWaryRange][body.x + kWaryRange] |= bit(way) << 8 * steps;
    }
  });
  return table;
}();

// Of the open ways, those that keep furthest from the contestants that it shuns. Three steps is as good as any.
template <class Shuns>
WayMask ways_clear_of(const View& view, WayMask open, const Shuns& shuns) {
  const Point corner = view.at() - Point(kWaryRange, kWaryRange);
  std::uint32_t near = 0;
  view.for_each_contestant_within<kWaryRange>([&](const PublicBody& body) {
    near |= kWaysEndingNear[body.at.y - corner.y][body.at.x - corner.x] * static_cast<unsigned>(shuns(body));
  });
  for (int steps = 0; steps < kWaryRange; ++steps, near >>= 8) open = (open & ~near) != 0 ? open & ~near : open;
  return open;
}

class Camper final : public Bot {
 public:
  explicit Camper(std::uint64_t luck) : dice_(luck) {}

  void decide(const View& view, Command& command) override {
    if (view.is_duelling()) order_throw(random_hand(dice_), command);
  }

 private:
  Dice dice_;
};

// What the bots that move have in common: they fight off creatures, keep inside the ring, and make for a shrine.
class Walker : public Bot {
 public:
  explicit Walker(std::uint64_t luck) : dice_(luck) {}

  void decide(const View& view, Command& command) final {
    if (view.is_duelling()) return order_throw(choose_throw(view), command);
    WayMask open = view.open_ways();
    if (const std::optional<Way> way = way_to_strike(view, open)) return order(Command::Kind::Strike, *way, command);
    if (view.ring().contains(view.at())) open = narrow(view, ways_within(view.ring(), view.at(), open));
    const std::optional<Point> goal = find_goal(view);
    const std::optional<Way> way = goal ? navigator_.step_to(view, *goal, open, dice_) : roam(view, open);
    if (way) order(Command::Kind::Step, *way, command);
  }

 protected:
  virtual Hand choose_throw(const View& /*view*/) { return random_hand(dice_); }
  // The ways that it is willing to go.
  virtual WayMask narrow(const View& /*view*/, WayMask open) { return open; }
  virtual std::optional<Way> roam(const View& /*view*/, WayMask open) { return step_at_random(open, dice_); }

  Dice& dice() { return dice_; }

 private:
  static std::optional<Point> find_goal(const View& view) {
    if (view.is_story()) return view.layout().shrine;
    const Ring& next = view.next_ring();
    return next.radius > 0 && !next.contains(view.at()) ? std::optional(next.centre) : std::nullopt;
  }

  // It stands and fights what two blows can finish, and anything at all when there is nowhere to go.
  static std::optional<Way> way_to_strike(const View& view, WayMask open) {
    const Point at = view.at();
    if (open != 0 && open == (view.footing(at).reach & kCardinalMask)) return std::nullopt;
    for (const Way way : kCardinalWays) {
      if (has(open, way)) continue;
      const std::optional<PublicBody> body = has(view.footing(at).reach, way) ? view.body_at(at + way) : std::nullopt;
      if (body && body->role == Role::Enemy && (body->health <= 2 || open == 0)) return way;
      if (open == 0 && view.has_blocks(at + way)) return way;
    }
    return std::nullopt;
  }

  Dice dice_;
  Navigator navigator_;
};

class Evader final : public Walker {
 public:
  using Walker::Walker;

 protected:
  WayMask narrow(const View& view, WayMask open) override {
    return ways_clear_of(view, open, [](const PublicBody&) { return true; });
  }
};

// Goes for the nearest contestant, and throws what would have beaten its last throw.
class Hunter final : public Walker {
 public:
  using Walker::Walker;

 protected:
  Hand choose_throw(const View& view) override {
    const Throws throws = view.foe().throws;
    return throws.size() == 0 ? random_hand(dice()) : what_beats(throws[throws.size() - 1]);
  }
  std::optional<Way> roam(const View& view, WayMask open) override {
    const auto prey = view.nearest_contestant(kHuntRange, [](const PublicBody& body) { return body.foe == kNobody; });
    return prey ? step_along(prey->at - view.at(), open, dice()) : step_at_random(open, dice());
  }
};

// Picks on the slimes whose tables are plain to see until it has hearts to spare, and otherwise keeps out of trouble.
class Reader final : public Walker {
 public:
  using Walker::Walker;

 protected:
  Hand choose_throw(const View& view) override {
    const PublicBody foe = view.foe();
    return foe.role == Role::Wild ? read(view, foe).best_throw : random_hand(dice());
  }
  WayMask narrow(const View& view, WayMask open) override {
    const bool is_fed = !is_hungry(view);
    return ways_clear_of(view, open, [&](const PublicBody& body) { return is_fed || !is_easy_meal(view, body); });
  }
  std::optional<Way> roam(const View& view, WayMask open) override {
    const auto is_easy = [&](const PublicBody& body) { return is_easy_meal(view, body); };
    const bool looks = view.now() >= looks_again_at_ && is_hungry(view);
    const auto prey = looks ? view.nearest_contestant(kPickRange, is_easy) : std::nullopt;
    if (looks && !prey) looks_again_at_ = view.now() + kTicksPerSecond;
    return prey ? step_along(prey->at - view.at(), open, dice()) : step_at_random(open, dice());
  }

 private:
  static bool is_hungry(const View& view) { return view.health() < view.most_health(); }

  Reading read(const View& view, const PublicBody& slime) {
    std::optional<Reading>& reading = readings_[slime.throws.tally()];
    if (!reading) reading = read_throws(slime.throws, view.tables());
    return *reading;
  }

  bool is_easy_meal(const View& view, const PublicBody& body) {
    constexpr int kPlainEdgePercent = 35;
    return all_of(body.role == Role::Wild, body.foe == kNobody, body.health <= view.health(),
                  read(view, body).edge_percent >= kPlainEdgePercent);
  }

  std::array<std::optional<Reading>, Throws::kTallies> readings_;
  Tick looks_again_at_ = 0;
};

template <class Kind>
std::unique_ptr<Bot> make(std::uint64_t luck) {
  return std::make_unique<Kind>(luck);
}

struct Maker {
  std::string_view name;
  std::unique_ptr<Bot> (*make)(std::uint64_t);
};

constexpr std::array<Maker, 5> kMakers{{{"random", make<Walker>},
                                        {"camper", make<Camper>},
                                        {"evader", make<Evader>},
                                        {"hunter", make<Hunter>},
                                        {"reader", make<Reader>}}};

}  // namespace

std::vector<std::string> built_in_bots() {
  std::vector<std::string> names;
  names.reserve(kMakers.size());
  for (const Maker& maker : kMakers) names.emplace_back(maker.name);
  return names;
}

std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t luck) {
  const auto* maker = std::ranges::find(kMakers, name, &Maker::name);
  return maker == kMakers.end() ? nullptr : maker->make(luck);
}

}  // namespace slime::bots
