#include "client/sdl/draw/chat.hpp"

namespace slime::client {

void draw_chat(const Pen& pen, const Session& session, Rect area, double max_age_seconds) {
  int y = area.bottom();
  for (auto said = session.chat().rbegin(); said != session.chat().rend() && pen.now < said->at + max_age_seconds;
       ++said) {
    const std::string who = said->detail.empty() ? "" : said->detail + ":";
    const std::vector<std::string> lines = pen.font.lines(who.empty() ? said->text : who + " " + said->text, area.w);
    y -= kLinePixels * static_cast<int>(lines.size());
    if (y < area.y) return;
    for (int row = 0; const std::string& line : lines) {
      pen.text(line, {area.x, y + kLinePixels * row++}, {.color = who.empty() ? kGold : kWhite, .outlined = true});
    }
    pen.text(who, {area.x, y}, {.color = kSky, .max_width = area.w});
  }
}

}  // namespace slime::client
