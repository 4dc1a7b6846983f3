// The blocks that players build with.
#pragma once

#include "client/sdl/draw/kit.hpp"

namespace slime::client {

// One block, with its top at `top`, as it is in the world and on the hotbar.
void draw_block(Image& image, const v1::PublicRules& rules, std::size_t material, Rect top, Point texture_at);

// None for no damage, and more as it nears the durability.
void draw_cracks(Image& image, Rect area, std::uint32_t damage, std::uint32_t durability);

}  // namespace slime::client
