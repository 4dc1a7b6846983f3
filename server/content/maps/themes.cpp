#include "server/content/maps/themes.hpp"

#include "server/content/maps/noise.hpp"

namespace slime::content {
namespace {

using sim::Ground;
using sim::Point;
using sim::Way;

constexpr int kObstaclePitch = 5;
constexpr int kHallPitch = 9;
constexpr int kRoomPitch = 8;
constexpr int kFortPitch = 14;

struct Painter {
  sim::Layout& layout;
  const MapSource& source;
  sim::Dice& dice;
  sim::Rect all = layout.tiles.bounds();
  sim::Rect inside{1, 1, all.right - 1, all.bottom - 1};

  int tiles_from_edge(Point at) const { return std::min<int>({at.x, at.y, all.right - at.x, all.bottom - at.y}); }

  // At the crossings of a grid, at least `margin` tiles from the edge.
  template <class Visit>
  void for_each_crossing(int pitch, int first, int margin, const Visit& visit) const {
    for (int y = first; y <= all.bottom - margin; y += pitch) {
      for (int x = first; x <= all.right - margin; x += pitch) visit(Point(x, y));
    }
  }

  void raise_wall(Point at) {
    if (layout.tiles[at].ground == Ground::Floor) layout.tiles[at].ground = Ground::Wall;
  }

  void wall_in() {
    for (int x = 0; x <= all.right; ++x) raise_wall({x, 0}), raise_wall({x, all.bottom});
    for (int y = 0; y <= all.bottom; ++y) raise_wall({0, y}), raise_wall({all.right, y});
  }

  // Columns, and straight walls two tiles long. None touches another, so each leaves a loop to run around.
  void scatter_obstacles() {
    for_each_crossing(kObstaclePitch, 3, 4, [&](Point crossing) {
      if (!dice.percent(source.obstacle_percent)) return;
      const int luck = dice.below(12);
      const Point at = crossing + Point(luck & 1, luck >> 1 & 1);
      constexpr std::array kSecondTile{Point(0, 0), Point(1, 0), Point(0, 1)};
      raise_wall(at);
      raise_wall(at + kSecondTile[luck >> 2]);
    });
  }

  void spill(Ground ground, int percent) {
    Noise noise(all, 5, dice);
    noise.roughen(Noise(all, 3, dice));
    const int level = noise.level_under(percent);
    for_each_tile(inside, [&](Point at) {
      sim::Tile& tile = layout.tiles[at];
      if (noise[at] > level && tile.ground == Ground::Floor) tile = {.ground = ground, .thin_walls = tile.thin_walls};
    });
  }

  void roll_hills(int spacing, int levels) {
    const Noise noise(all, spacing, dice);
    for_each_tile(all, [&](Point at) { layout.tiles[at].height = noise[at] * levels / (Noise::kTop + 1); });
  }

  void paint_fire() {
    roll_hills(12, 2);
    spill(Ground::Magma, source.hazard_percent);
  }

  // A floe with a ragged shore, holes, and sheets of bare ice.
  void paint_ice() {
    const Noise shore(all, 5, dice);
    for_each_tile(all, [&](Point at) {
      if (tiles_from_edge(at) <= shore[at] * 3 / (Noise::kTop + 1)) layout.tiles[at].ground = Ground::Ocean;
    });
    spill(Ground::Ocean, source.hazard_percent / 2);
    spill(Ground::Ice, source.hazard_percent * 3 / 2);
  }

  // Ledges that climb northward from a bank of cloud, with holes in them.
  void paint_air() {
    constexpr int kWobble = 4;
    const int ledge_depth = std::max(5, all.height() / sim::kMaxHeight + 1);
    const Noise wobble(all, 9, dice);
    for_each_tile(all, [&](Point at) {
      const int rise = all.bottom - 1 - at.y - wobble[at] * kWobble / (Noise::kTop + 1);
      layout.tiles[at] = rise <= 0 ? sim::Tile{Ground::Cloud}
                                   : sim::Tile{Ground::Floor, static_cast<std::uint8_t>(rise / ledge_depth)};
    });
    spill(Ground::Cloud, source.hazard_percent);
  }

  // Halls, parted by rows of columns and short walls, with pits of magma to lure the unwary into.
  void paint_dungeon() {
    for_each_crossing(kHallPitch, 0, 0, [&](Point corner) {
      raise_wall(corner);
      for (const Point along : {Point(1, 0), Point(0, 1)}) {
        for (const int step : {2, 3, 6, 7}) {
          const Point at = corner + Point(along.x * step, along.y * step);
          if (inside.contains(at)) raise_wall(at);
        }
      }
      const Point middle = corner + Point(4, 4);
      const sim::Rect pit{middle.x, middle.y, middle.x + 1, middle.y + 1};
      if (!dice.percent(source.hazard_percent * 5)) return;
      for_each_tile(pit.clipped_to(inside), [&](Point at) { layout.tiles[at].ground = Ground::Magma; });
    });
  }

  // Rooms of thin walls. They are open at the corners, where a slime with no pathfinding would be caught.
  void paint_mansion() {
    for_each_crossing(kRoomPitch, 0, 0, [&](Point corner) {
      for (const Way side : {Way::North, Way::West}) {
        const int door = dice.between(2, kRoomPitch - 3);
        for (int step = 1; step < kRoomPitch - 1; ++step) {
          const Point at = corner + (side == Way::North ? Point(step, 0) : Point(0, step));
          if (step != door && all.contains(at) && tiles_from_edge(at) > 2) layout.add_thin_wall(at, side);
        }
      }
      const Point middle = corner + Point(kRoomPitch / 2, kRoomPitch / 2);
      if (inside.contains(middle) && dice.percent(source.obstacle_percent)) raise_wall(middle);
    });
  }

  // A field of raised forts, each with a keep to hold.
  void paint_siege() {
    for_each_crossing(kFortPitch, 8, 6, [&](Point crossing) {
      const Point centre = dice.tile_near(crossing, 2);
      for_each_tile(sim::Rect::around(centre, 3, 3).clipped_to(inside),
                    [&](Point at) { layout.tiles[at].height = tiles_between(at, centre) <= 1 ? 2 : 1; });
    });
  }
};

}  // namespace

bool paint_theme(sim::Layout& layout, const MapSource& source, sim::Dice& dice) {
  using sim::Theme;
  Painter painter{layout, source, dice};
  switch (layout.theme) {
    case Theme::Meadow: break;
    case Theme::Earth: painter.roll_hills(9, 4); break;
    case Theme::Fire: painter.paint_fire(); break;
    case Theme::Ice: painter.paint_ice(); break;
    case Theme::Air: painter.paint_air(); break;
    case Theme::Dungeon: painter.paint_dungeon(); break;
    case Theme::Mansion: painter.paint_mansion(); break;
    case Theme::Siege: painter.paint_siege(); break;
  }
  if (layout.theme != Theme::Dungeon && layout.theme != Theme::Mansion) painter.scatter_obstacles();
  painter.wall_in();
  return layout.theme != Theme::Meadow;
}

}  // namespace slime::content
