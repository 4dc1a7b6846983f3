#include "client/sdl/logic/form.hpp"

#include <array>
#include <limits>

#include "common/utf8.hpp"

namespace slime::client {
namespace {

constexpr double kSliderNotch = 0.1;

// How far `to` lies from `from` in a direction, with any gap to the side counting for more. Nothing if it is behind.
std::optional<int> distance_ahead(Rect from, Rect to, Point direction) {
  const Point gap{std::max(to.x - from.right(), from.x - to.right()),
                  std::max(to.y - from.bottom(), from.y - to.bottom())};
  const Point offset = to.centre() - from.centre();
  const int ahead = direction.x != 0 ? gap.x : gap.y;
  const int aside = direction.x != 0 ? gap.y : gap.x;
  if (ahead < 0 || offset.x * direction.x + offset.y * direction.y <= 0) return std::nullopt;
  return ahead + 4 * std::max(0, aside);
}

bool work(const Widget& widget) {
  if (widget.press) widget.press();
  return true;
}

}  // namespace

std::string_view name_of(Screen screen) {
  constexpr std::array kNames{"menu",    "practice", "join",  "replays", "settings", "controls", "connecting",
                              "trouble", "lobby",    "match", "leaving", "results",  "replay"};
  return kNames.at(static_cast<int>(screen));
}

Rect track_of(const Widget& widget) {
  const Rect area = widget.area;
  if (widget.kind == Widget::Kind::Timeline) return area;
  return {area.centre().x, area.y, area.w / 2 - 8, area.h};
}

const Widget* Form::under_mouse(const Page& page) const {
  const auto found = std::ranges::find_if(page.widgets, [&](const Widget& w) { return w.area.contains(mouse_); });
  return found == page.widgets.end() ? nullptr : &*found;
}

const Widget* Form::selected(const Page& page) const {
  if (!page.has_cursor && !is_dragging_) return under_mouse(page);
  return page.widgets.empty() ? nullptr : &page.widgets[std::min(cursor_, page.widgets.size() - 1)];
}

bool Form::press_key(const Page& page, std::string_view key) {
  if ((key == "Escape" || key == "Pad Start" || (key == "Pad B" && page.has_cursor)) && page.back) {
    page.back();
    return true;
  }
  const Widget* widget = page.has_cursor ? selected(page) : nullptr;
  if (widget != nullptr) {
    if (key == "Return" || key == "Keypad Enter" || key == "Pad A") return work(*widget);
    if (key == "Tab") {
      cursor_ = (widget - page.widgets.data() + 1) % page.widgets.size();
      return true;
    }
    if (widget->is_field()) {
      if (key == "Backspace")
        *widget->text = tidy_text(*widget->text, std::max(printable_characters(*widget->text).size(), 1UL) - 1);
      return false;
    }
    if (key == "Space") return work(*widget);
  }
  for (const Widget& other : page.widgets) {
    if (std::ranges::count(other.shortcuts, key) > 0) return work(other);
  }
  return false;
}

void Form::move_cursor(const Page& page, Point direction) {
  const Widget* from = selected(page);
  if (from == nullptr) return;
  if (from->slide && direction.x != 0) return from->slide(std::clamp(from->level + direction.x * kSliderNotch, 0., 1.));
  int least = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < page.widgets.size(); ++i) {
    const std::optional<int> distance = distance_ahead(from->area, page.widgets[i].area, direction);
    if (!distance || *distance >= least) continue;
    least = *distance;
    cursor_ = i;
  }
}

void Form::type(const Page& page, std::string_view text) const {
  const Widget* field = selected(page);
  if (field != nullptr && field->is_field())
    *field->text = tidy_text(*field->text + std::string(text), field->max_characters);
}

void Form::move_mouse(const Page& page, Point at) {
  mouse_ = at;
  const Widget* current = selected(page);
  if (current == nullptr) return;
  if (is_dragging_) return drag(*current);
  const Widget* hovered = under_mouse(page);
  // A nudge of the mouse must not take the cursor from somebody who is typing.
  if (hovered != nullptr && !current->is_field()) cursor_ = hovered - page.widgets.data();
}

bool Form::press_mouse(const Page& page) {
  const Widget* widget = under_mouse(page);
  if (widget == nullptr) return false;
  cursor_ = widget - page.widgets.data();
  is_dragging_ = widget->slide != nullptr;
  drag(*widget);
  return widget->is_field() || work(*widget);
}

void Form::drag(const Widget& widget) const {
  const Rect track = track_of(widget);
  if (widget.slide) widget.slide(progress(mouse_.x - track.x, track.w));
}

}  // namespace slime::client
