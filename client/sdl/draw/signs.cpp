#include "client/sdl/draw/signs.hpp"

#include "client/sdl/art/sprites.hpp"

namespace slime::client {
namespace {

constexpr int kThrowsShownWithinSteps = 9;
constexpr int kMovesShownWithinSteps = 7;
constexpr int kLongestMoveSteps = 8;
constexpr int kDuelRoomSteps = 2;  // No sign covers the duel that is being watched.
constexpr double kThrowBubbleSeconds = 1;

int steps_from_camera(const View& view, const Figure& figure) {
  return rounded(std::abs(figure.spot.x - view.camera.x) + std::abs(figure.spot.y - view.camera.y));
}

const Image* mood_icon(v1::Body::Mood mood) {
  switch (mood) {
    case v1::Body::TOWARD:
    case v1::Body::CHASE: return &sprite("mood_alert");
    case v1::Body::INVESTIGATE: return &sprite("mood_curious");
    case v1::Body::IDLE: return &sprite("mood_idle");
    case v1::Body::GOTO: return &sprite("mood_going");
    case v1::Body::ATTACK: return &sprite("mood_attack");
    case v1::Body::EVADE: return &sprite("mood_evade");
    case v1::Body::PATROL: return &sprite("mood_patrol");
    case v1::Body::WATCH: return &sprite("mood_watch");
    case v1::Body::HELP: return &sprite("mood_help");
    default: return nullptr;
  }
}

void draw_mood(const View& view, v1::Body::Mood mood, Point above) {
  const bool is_alarmed = mood == v1::Body::TOWARD || mood == v1::Body::CHASE;
  if (const Image* icon = mood_icon(mood))
    view.image.draw_standing(*icon, above - Point{0, is_alarmed && view.blinks(0.3) ? 1 : 0});
}

bool is_stood_on(const std::vector<Figure>& figures, const v1::Body& body) {
  return std::ranges::any_of(figures, [&](const Figure& other) {
    return other.body->perch() > body.perch() && tile_of(*other.body) == tile_of(body);
  });
}

void draw_creature_signs(const View& view, const Figure& figure) {
  const v1::Body& body = *figure.body;
  if (body.health() < body.max_health())
    view.bar({figure.feet.x - 7, figure.feet.y + 2, 14, 2}, 1. * body.health() / body.max_health(), kRed);
  draw_mood(view, body.mood(), figure.crown() - Point{0, 1});
}

bool is_clear(const std::vector<Rect>& others, Rect area) {
  return std::ranges::none_of(others, [&](Rect other) { return other.clipped(area).w * other.clipped(area).h > 0; });
}

// What rows of throws must not cover, and what they had better not.
struct Clutter {
  std::vector<Rect> signs;
  std::vector<Rect> bodies;
};

std::optional<Point> find_room(Clutter& clutter, const v1::Body& body, std::array<Point, 2> places) {
  for (const bool may_cover_bodies : {false, true}) {
    for (const Point place : places) {
      const Rect area = throws_area(body, place);
      if (!is_clear(clutter.signs, area) || !(may_cover_bodies || is_clear(clutter.bodies, area))) continue;
      clutter.signs.push_back(area);
      return place;
    }
  }
  return std::nullopt;
}

Rect face_area(Point feet) { return {feet.x - 6, feet.y - 11, 12, 10}; }

void draw_contestant_signs(const View& view, const Figure& figure, Clutter& clutter) {
  const v1::Body& body = *figure.body;
  const int hearts = heart_count(view.scene, body);
  Point above = figure.feet - Point{0, 14 + std::min(hearts, 6)};  // Steady, however it wobbles.
  Point below = figure.feet + Point{0, 1};
  if (steps_from_camera(view, figure) <= kThrowsShownWithinSteps) {
    if (body.health() < body.max_health() || hearts > kPlainHearts) {
      draw_hearts(view, view.scene, body, below, IconSize::Small);
      below.y += 7;
    }
    if (const std::optional<Point> place = find_room(clutter, body, {above - Point{0, 4}, below + Point{0, 5}})) {
      draw_throws(view, body, *place);
      if (place->y < above.y && !body.throws().empty()) above.y -= 10;
    }
  }
  if (view.scene.is_player(body.id())) {
    view.text(view.scene.name_of(body.id()), above - Point{0, 9},
              {.align = Align::Centre, .outlined = true, .max_width = 90});
  }
  draw_mood(view, body.mood(), above);
}

// Each duellist's signs stand on the side away from the other.
void draw_duellist_signs(const View& view, const Figure& figure) {
  const Actor& actor = view.scene.actor(figure.body->id());
  const bool is_lower = actor.facing.y < 0;
  const Point at = (is_lower ? figure.feet + Point{0, 2} : figure.crown() - Point{0, 7}) - Point{actor.facing.x * 5, 0};
  draw_hearts(view, view.scene, *figure.body,
              at - Point{actor.facing.x * 3 * (heart_count(view.scene, *figure.body) - kPlainHearts), 0},
              IconSize::Small);
  const Point bubble = at + Point{0, is_lower ? 13 : -7};
  if (view.now < actor.last_throw.at + kThrowBubbleSeconds) {
    view.image.draw_centred(hand_icon(actor.last_throw.hand, IconSize::Medium), bubble);
  } else if (actor.facing.x + actor.facing.y > 0) {
    view.image.draw_centred(sprite("icon_swords"), bubble + Point{actor.facing.x * 14, view.blinks(0.5) ? -1 : 0});
  }
}

void draw_own_signs(const View& view, const Figure& figure) {
  const Point above = figure.crown() + Point{0, figure.lift - 1};
  constexpr double kWarnFrom = 0.4;
  const double stillness = view.scene.stillness(view.now);
  if (figure.body->in_grace()) {
    view.image.draw_standing(sprite("marker"), above - Point{0, view.blinks(0.5) ? 6 : 4});
  } else if (stillness > kWarnFrom) {
    view.bar({above.x - 9, above.y - 5, 19, 2}, (1 - stillness) / (1 - kWarnFrom), kGold);
  }
  if (stillness == 1) {  // The call goes out.
    const double spread = std::fmod(view.now, 1.2) / 1.2;
    view.image.ring(figure.feet - Point{0, 5}, rounded(12 + spread * 60),
                    with_alpha(kGold, rounded(220 * (1 - spread))));
  }
}

}  // namespace

void draw_moves(const View& view, const Figure& figure) {
  const v1::Body& body = *figure.body;
  const v1::Species& species = view.scene.species_of(body);
  if (species.role() != v1::Species::ENEMY || steps_from_camera(view, figure) > kMovesShownWithinSteps) return;
  for (int i = 0; i < std::min(species.moves_size(), 32); ++i) {
    const v1::Point& move = species.moves(i);
    if ((body.open_moves() >> i & 1) == 0 || std::hypot(move.x(), move.y()) > kLongestMoveSteps) continue;
    const Point middle = view.top_of(tile_of(body) + tile_of(move)).centre();
    view.image.draw_centred(sprite("next_move"), middle, {.alpha = 190});
  }
}

void draw_signs(const View& view, const std::vector<Figure>& figures) {
  std::vector<const Figure*> nearest(figures.size());
  std::ranges::transform(figures, nearest.begin(), [](const Figure& figure) { return &figure; });
  std::ranges::stable_sort(nearest, {}, [&](const Figure* figure) { return steps_from_camera(view, *figure); });
  Clutter clutter{{face_area(view.feet_at(view.camera)).inset(-2)}};
  for (const Figure& figure : figures) clutter.bodies.push_back(face_area(figure.feet));
  const Duel* watched = view.scene.duel(view.now);
  for (const Figure* figure : nearest) {
    const v1::Body& body = *figure->body;
    if (watched != nullptr && !watched->ended_at && steps_from_camera(view, *figure) <= kDuelRoomSteps) continue;
    if (body.foe() != 0) {
      draw_duellist_signs(view, *figure);
    } else if (&body == view.scene.own_body()) {
      draw_own_signs(view, *figure);
    } else if (view.scene.is_contestant(body)) {
      draw_contestant_signs(view, *figure, clutter);
    } else if (!is_stood_on(figures, body)) {
      draw_creature_signs(view, *figure);
    }
  }
}

}  // namespace slime::client
