// What lies over the world in a match, for anyone who watches it.
#pragma once

#include "client/sdl/draw/kit.hpp"

namespace slime::client {

constexpr double kAdviceSeconds = 6;

// Hearts, the count alive, the storm, the feed and banners.
void draw_match_facts(const Pen& pen, const Scene& scene, int feed_top);
// A few words in a box under the top chips, with whoever says them.
void draw_speech(const Pen& pen, const Image& speaker, std::string_view words, int y);

// The strip under a match that is only being watched.
void draw_watch_bar(const Pen& pen);

}  // namespace slime::client
