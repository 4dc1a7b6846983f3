#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/figure.hpp"

namespace slime::client {
namespace {

constexpr int kThrowsShownWithinSteps = 9;
constexpr int kMovesShownWithinSteps = 7;
constexpr int kLongestMoveSteps = 8;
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

bool is_stood_on(const View& view, const v1::Body& body) {
  return std::ranges::any_of(view.scene.mirror().bodies(), [&](const auto& entry) {
    return entry.second.perch() > body.perch() && tile_of(entry.second) == tile_of(body);
  });
}

// Each duellist's signs stand on the side away from the other.
void draw_duellist_signs(const View& view, const Figure& figure) {
  const Actor& actor = view.scene.actor(figure.body->id());
  const bool is_lower = actor.facing.y < 0;
  const Point at = (is_lower ? figure.feet + Point{0, 2} : figure.crown() - Point{0, 7}) - Point{actor.facing.x * 5, 0};
  draw_hearts(view, view.scene, *figure.body,
              at - Point{actor.facing.x * 3 * (heart_count(view.scene, *figure.body) - 3), 0}, IconSize::Small);
  const Point bubble = at + Point{0, is_lower ? 13 : -7};
  if (view.now < actor.last_throw.at + kThrowBubbleSeconds) {
    view.image.draw_centred(hand_icon(actor.last_throw.hand, IconSize::Medium), bubble);
  } else if (actor.facing.x + actor.facing.y > 0) {
    view.image.draw_centred(sprite("icon_swords"), bubble + Point{actor.facing.x * 14, view.blinks(0.5) ? -1 : 0});
  }
}

void draw_own_signs(const View& view, const Figure& figure, Point above) {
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

void draw_signs(const View& view, const Figure& figure) {
  const v1::Body& body = *figure.body;
  const Scene& scene = view.scene;
  if (body.foe() != 0) return draw_duellist_signs(view, figure);
  Point above = figure.crown() + Point{0, figure.lift - 1};
  if (&body == scene.own_body()) return draw_own_signs(view, figure, above);
  if (!scene.is_contestant(body) && is_stood_on(view, body)) return;
  const bool is_near = steps_from_camera(view, figure) <= kThrowsShownWithinSteps;
  if (scene.is_contestant(body)) {
    above.y = figure.feet.y - 14 - std::min(heart_count(scene, body), 6);  // Steady, however it wobbles.
    if (is_near) draw_hearts(view, scene, body, figure.feet + Point{0, 1}, IconSize::Small);
    if (is_near && !body.throws().empty()) {
      draw_throws(view, body, above - Point{0, 4});
      above.y -= 10;
    }
  } else if (body.health() < body.max_health()) {
    view.bar({figure.feet.x - 7, figure.feet.y + 2, 14, 2}, 1. * body.health() / body.max_health(), kRed);
  }
  if (scene.is_player(body.id())) {
    view.text(scene.name_of(body.id()), above - Point{0, 9},
              {.align = Align::Centre, .outlined = true, .max_width = 90});
  }
  if (const Image* icon = mood_icon(body.mood())) {
    const bool is_alarmed = body.mood() == v1::Body::TOWARD || body.mood() == v1::Body::CHASE;
    view.image.draw_standing(*icon, above - Point{0, is_alarmed && view.blinks(0.3) ? 1 : 0});
  }
}

}  // namespace slime::client
