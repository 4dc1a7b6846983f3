#include "client/sdl/draw/overlay.hpp"

#include <fmt/format.h>

#include "common/words.hpp"
#include "proto/codec/step.hpp"

namespace slime::client {
namespace {

constexpr int kMaxPathPoints = 256;

void draw_path(const View& view, const Figure& figure) {
  const auto& path = figure.body->path();
  Point from = view.middle_of(figure.spot);
  for (int i = 0; i < std::min(path.size(), kMaxPathPoints); ++i) {
    if (!view.scene.mirror().tiles().contains(path[i].x(), path[i].y())) return;
    const Point to = view.top_of(tile_of(path[i])).centre();
    if (view.image.bounds().contains(from) || view.image.bounds().contains(to)) view.image.line(from, to, kSky);
    view.image.fill({to.x - 1, to.y - 1, 3, 3}, kSky);
    from = to;
  }
  if (!path.empty()) view.image.ring(from, 4, kSky);
}

// The nearest tile whose top covers that pixel.
Point tile_under(const View& view, Point pixel) {
  constexpr int kRowsToTry = 9;
  Point tile = (pixel + view.origin) / kTilePixels + Point{0, kRowsToTry};
  for (int i = 0; i < kRowsToTry && view.top_of(tile).y > pixel.y; ++i) --tile.y;
  return tile;
}

void draw_reach(const View& view, Point tile) {
  const Rect top = view.top_of(tile);
  const std::uint32_t mask = view.scene.mirror().reach(tile.x, tile.y);
  view.image.frame(top, kGold);
  for (std::size_t bit = 0; bit < codec::kStepX.size(); ++bit) {
    if ((mask >> bit & 1) == 0) continue;
    const Point end = view.top_of(tile + Point{codec::kStepX[bit], codec::kStepY[bit]}).centre();
    view.image.line(top.centre(), end, kGold);
    view.plate({end.x - 2, end.y - 2, 5, 5}, kGold);
  }
  const std::string facts = fmt::format("Tile ({}, {})   Level {}   Reach {:08b}", tile.x, tile.y,
                                        surface_level(view.scene.mirror(), tile), mask);
  const int width = view.font.width(facts) + 10;
  view.plate({(view.image.width() - width) / 2, 24, width, 15}, kPlate);
  view.text(facts, {view.image.width() / 2, 28}, {.color = kGold, .align = Align::Centre});
}

}  // namespace

void draw_overlay(const View& view, const std::vector<Figure>& figures, Point pointer) {
  for (const Figure& figure : figures) draw_path(view, figure);
  for (const Figure& figure : figures) {
    if (figure.body->mood() == v1::Body::CALM) continue;
    view.text(plain_word(v1::Body::Mood_Name(figure.body->mood())), figure.feet + Point{0, 1},
              {.color = kSky, .align = Align::Centre, .outlined = true});
  }
  const bool is_pointing = view.image.bounds().contains(pointer);
  draw_reach(view, is_pointing ? tile_under(view, pointer) : Point{rounded(view.camera.x), rounded(view.camera.y)});
}

}  // namespace slime::client
