// What lies over the world in a match.
#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/app.hpp"

namespace slime::client {

// For anyone who watches: hearts, the count alive, the storm, the feed and banners.
void draw_match_facts(const Pen& pen, const Scene& scene, int feed_top);
// For somebody on a server: the hotbar, warnings, hints, chat and ping.
void draw_session_facts(const Pen& pen, const App& app);
// The strip under a match that is only being watched.
void draw_watch_bar(const Pen& pen);

// The latest lines that fit, from the bottom of the area up.
void draw_chat(const Pen& pen, const Session& session, Rect area, double max_age_seconds);

// `app` is null unless the duel is the player's own.
void draw_duel(const Pen& pen, const Scene& scene, const Duel& duel, const App* app);

}  // namespace slime::client
