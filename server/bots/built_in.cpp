#include "server/bots/built_in.hpp"

#include "server/bots/bot.hpp"
#include "server/bots/navigator.hpp"
#include "server/bots/reading.hpp"
#include "server/sim/duels.hpp"

namespace slime::bots {

using namespace sim;

namespace {

constexpr int kWaryRange = 6;
constexpr int kHuntRange = 12;

Hand random_hand(Dice& dice) { return static_cast<Hand>(dice.below(3)); }
Command throw_of(Hand hand) { return {.kind = Command::Kind::Throw, .hand = hand}; }

class Camper final : public Bot {
 public:
  explicit Camper(std::uint64_t luck) : dice_(luck) {}

  std::optional<Command> decide(const View& view) override {
    return view.self().foe == kNobody ? std::nullopt : std::optional(throw_of(random_hand(dice_)));
  }

 private:
  Dice dice_;
};

// What the bots that move have in common: they fight off creatures, keep inside the ring, and make for a shrine.
class Walker : public Bot {
 public:
  explicit Walker(std::uint64_t luck) : dice_(luck) {}

  std::optional<Command> decide(const View& view) final {
    if (view.self().foe != kNobody) return throw_of(choose_throw(view));
    const WayMask open = open_ways(view);
    if (const std::optional<Way> way = way_to_strike(view, open))
      return Command{.kind = Command::Kind::Strike, .way = *way};
    const std::optional<Point> goal = find_goal(view);
    const std::optional<Way> way = goal ? navigator_.step_to(view, *goal, open, dice_) : roam(view, open);
    return way ? std::optional(Command{.kind = Command::Kind::Step, .way = *way}) : std::nullopt;
  }

 protected:
  virtual Hand choose_throw(const View& /*view*/) { return random_hand(dice_); }
  virtual std::optional<Way> roam(const View& /*view*/, WayMask open) { return step_at_random(open, dice_); }

  Dice& dice() { return dice_; }

  std::optional<Way> keep_away(const View& view, WayMask open) {
    const auto is_free_to_duel = [](const PublicBody& body) { return body.foe == kNobody; };
    const std::optional<PublicBody> other = view.nearest_contestant(kWaryRange, is_free_to_duel);
    return other ? step_along(view.self().at - other->at, open, dice_) : step_at_random(open, dice_);
  }

 private:
  static std::optional<Point> find_goal(const View& view) {
    if (view.is_story()) return view.layout().shrine;
    const Ring& next = view.next_ring();
    return next.radius > 0 && !next.contains(view.self().at) ? std::optional(next.centre) : std::nullopt;
  }

  // It stands and fights what two blows can finish, and anything at all when there is nowhere to go.
  static std::optional<Way> way_to_strike(const View& view, WayMask open) {
    const Point at = view.self().at;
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
  std::optional<Way> roam(const View& view, WayMask open) override { return keep_away(view, open); }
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
    return prey ? step_along(prey->at - view.self().at, open, dice()) : step_at_random(open, dice());
  }
};

// Picks on the slimes whose tables are plain to see until it has hearts to spare, and otherwise keeps out of trouble.
class Reader final : public Walker {
 public:
  using Walker::Walker;

 protected:
  Hand choose_throw(const View& view) override {
    const PublicBody foe = view.foe();
    return foe.role == Role::Wild ? read_throws(foe.throws, view.tables()).best_throw : random_hand(dice());
  }
  std::optional<Way> roam(const View& view, WayMask open) override {
    constexpr int kPlainEdgePercent = 35;
    const PublicBody self = view.self();
    if (self.health >= view.most_health()) return keep_away(view, open);
    const auto prey = view.nearest_contestant(kWaryRange, [&](const PublicBody& body) {
      return body.role == Role::Wild && body.foe == kNobody && body.health <= self.health &&
             read_throws(body.throws, view.tables()).edge_percent >= kPlainEdgePercent;
    });
    return prey ? step_along(prey->at - self.at, open, dice()) : keep_away(view, open);
  }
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
