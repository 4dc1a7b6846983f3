#include "client/sdl/draw/figure.hpp"

#include <numbers>

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"

namespace slime::client {
namespace {

constexpr double kFlashSeconds = 0.25;
constexpr double kLandingSeconds = 0.12;
constexpr double kGulpSeconds = 0.7;
constexpr double kWinceSeconds = 0.6;

// Positive is tall and thin.
double stretch_of(const Actor& actor, std::uint32_t id, double now) {
  const double since_landing = now - actor.set_out_at - actor.hop_seconds;
  if (actor.hop(now) < 1) return 0.42 * arc(actor.hop(now)) - 0.22;
  if (since_landing < kLandingSeconds) return -0.25 * (1 - since_landing / kLandingSeconds);
  const double gulp = progress(now - actor.fed_at, kGulpSeconds);
  return 0.05 * std::sin(now * 4 + id) + 0.35 * (1 - gulp) * std::sin(gulp * 5 * std::numbers::pi);
}

std::string_view face_of(const Actor& actor, const v1::Body& body, double now) {
  if (now < actor.hurt_at + kWinceSeconds) return "face_hurt";
  if (now < actor.fed_at + 2 * kGulpSeconds) return "face_happy";
  if (body.foe() != 0 || body.mood() == v1::Body::TOWARD) return "face_angry";
  return std::fmod(now + 4 * chance(body.id()), 3.7) < 0.14 ? "face_blink" : "face_calm";
}

Image picture_of_slime(const View& view, const v1::Body& body, const Actor& actor) {
  SlimePose pose = dress_of(view.scene, body.id());
  const double growth = std::clamp(heart_count(view.scene, body) - kPlainHearts, 0, 3);
  const double stretch = stretch_of(actor, body.id(), view.now);
  pose.size = {rounded((7 + growth * 1.1) * (1 - stretch * 0.7)) * 2 + 1, rounded((12 + growth * 1.7) * (1 + stretch))};
  pose.face = face_of(actor, body, view.now);
  pose.gaze = {actor.facing.x, std::min(actor.facing.y, 0)};
  const Image picture = paint_slime(pose);
  return body.id() == view.scene.focus() ? picture.outlined(kWhite) : picture;
}

const Image& picture_of_creature(const View& view, const v1::Body& body, const Actor& actor) {
  const v1::Species& species = view.scene.species_of(body);
  std::string name = "look_" + species.look();
  if (find_sprite(name + "2") == nullptr) name = species.role() == v1::Species::ALLY ? "look_guardian" : "look_beetle";
  const bool is_lively = actor.hop(view.now) < 1 || species.look() == "bat";
  const double beats = view.now * (is_lively ? 5 : 1.2) + chance(body.id());
  return sprite(std::fmod(beats, 1) < 0.5 ? name : name + "2");
}

Figure figure_of(const View& view, const v1::Body& body) {
  const Actor& actor = view.scene.actor(body.id());
  const std::string& look = view.scene.species_of(body).look();
  const bool is_slime = look == "slime";
  Figure figure{.body = &body, .spot = actor.spot(view.now)};
  figure.picture = is_slime ? picture_of_slime(view, body, actor) : picture_of_creature(view, body, actor);
  figure.brush.mirrored = !is_slime && actor.faces_west;
  if (view.now < actor.hurt_at + kFlashSeconds) figure.brush.tint = with_alpha(kWhite, 200);
  figure.feet = view.feet_at(figure.spot) + Point{0, is_slime && body.id() == view.scene.focus() ? 1 : 0};
  if (body.foe() != 0) {  // Duellists lunge as each round resolves.
    figure.feet =
        figure.feet + actor.facing * rounded(4 * arc(progress(view.now - actor.last_throw.at, kFlashSeconds)));
  }
  const int leap = (is_slime ? 4 : 1) + (actor.to.z > actor.from.z ? 5 : 0) + (look == "frog" ? 9 : 0);
  figure.lift = rounded(leap * arc(actor.hop(view.now)));
  if (look == "bat" || look == "guardian") figure.lift += 3 + rounded(1.5 * std::sin(view.now * 3 + body.id()));
  return figure;
}

}  // namespace

std::vector<Figure> figures_in(const View& view, Rect tiles) {
  std::vector<Figure> figures;
  for (const v1::Body* body : view.scene.bodies_within(tiles)) {
    if (view.shows(view.scene.actor(body->id()).spot(view.now))) figures.push_back(figure_of(view, *body));
  }
  std::ranges::sort(figures, {}, [](const Figure& f) { return std::tuple(f.row(), f.spot.y, f.spot.z, f.body->id()); });
  return figures;
}

void draw_figure(const View& view, const Figure& figure) {
  const int width = figure.picture.width() - 4 - figure.lift / 2;
  if (figure.body->perch() == 0) {
    view.image.ellipse({figure.feet.x - width / 2, figure.feet.y - 4, width, 6}, with_alpha(kInk, 85));
  }
  view.image.draw_standing(figure.picture, figure.feet - Point{0, figure.lift}, figure.brush);
  if (figure.body->in_grace()) {
    const Point middle = figure.crown() + Point{0, figure.picture.height() / 2};
    const int radius = figure.picture.width() / 2 + 1;
    view.image.ring(middle, radius, with_alpha(kSky, view.blinks(0.4) ? 220 : 130));
    view.image.fill({middle.x - radius / 2 - 1, middle.y - radius * 2 / 3, 2, 2}, kWhite);
  }
}

void draw_ghost(const View& view, const Figure& figure) {
  Brush brush = figure.brush;
  brush.alpha = 110;
  view.image.draw_standing(figure.picture, figure.feet - Point{0, figure.lift}, brush);
}

}  // namespace slime::client
