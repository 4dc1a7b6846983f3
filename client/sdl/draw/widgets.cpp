#include "client/sdl/draw/widgets.hpp"

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"
#include "client/sdl/art/theme.hpp"
#include "client/sdl/logic/presets.hpp"
#include "client/sdl/logic/wording.hpp"
#include "common/utf8.hpp"

namespace slime::client {
namespace {

constexpr Color kButtonFace = rgb(0x453c74);
constexpr Color kChosenFace = rgb(0x3c9448);

// Gives the area of its face.
Rect draw_raised(const Pen& pen, Rect area, bool is_selected) {
  const Color color = is_selected ? kChosenFace : kButtonFace;
  const Rect face{area.x + 1, area.y + 1, area.w - 2, area.h - 4};
  pen.plate(area, is_selected ? kWhite : kInk);
  pen.plate(area.inset(1), mix(color, kInk, 130));
  pen.plate(face, color);
  pen.image.fill({face.x + 1, face.y, face.w - 2, 1}, mix(color, kWhite, 70));
  return face;
}

int text_top(Rect area) { return area.y + (area.h - kCapitalPixels) / 2; }

void draw_button(const Pen& pen, const App& app, const Widget& button, bool is_selected) {
  const Rect face = draw_raised(pen, button.area, is_selected);
  const std::string key = app.key_label(button.shortcuts);
  const int key_width = key.empty() ? 0 : pen.font.width(key) + 5;
  const int left = face.centre().x - (pen.font.width(button.label) + key_width) / 2;
  pen.text(key, {left, text_top(face)}, {.color = kGold});
  pen.text(button.label, {left + key_width, text_top(face)});
}

void draw_row(const Pen& pen, const Widget& row, bool is_selected) {
  const Rect face = draw_raised(pen, row.area, is_selected);
  const bool has_track = row.kind == Widget::Kind::Slider;
  const Rect track = track_of(row);
  const int value_width =
      pen.text(row.value, {has_track ? track.x - 10 : face.right() - 7, text_top(face)},
               {.color = is_selected ? kWhite : kGold, .align = Align::Right, .max_width = face.w * 2 / 3});
  pen.text(row.label, {face.x + 7, text_top(face)}, {.max_width = face.w - value_width - 20});
  if (!has_track) return;
  pen.bar({track.x, face.centre().y - 2, track.w, 4}, row.level, kGold);
  pen.plate({track.x + rounded(track.w * row.level) - 2, face.y + 2, 5, face.h - 4}, kWhite);
}

void draw_field(const Pen& pen, const Widget& field, bool is_selected) {
  Rect box = field.area;
  if (!field.label.empty()) {
    pen.text(field.label, {box.x + 2, text_top(box)}, {.color = is_selected ? kWhite : kGrey});
    box = {box.x + 52, box.y, box.w - 52, box.h};
  }
  pen.plate(box, is_selected ? kWhite : kPanelEdge);
  pen.plate(box.inset(1), kWell);
  std::u32string shown = printable_characters(*field.text);
  if (field.kind == Widget::Kind::Password) shown.assign(shown.size(), '*');
  while (pen.font.width(to_utf8(shown)) > box.w - 16) shown.erase(0, 1);  // The end is where the typing is.
  const Point at{box.x + 6, text_top(box)};
  if (shown.empty()) pen.text(field.value, at + Point{4, 0}, {.color = rgb(0x7a7690), .max_width = box.w - 16});
  const int width = pen.text(to_utf8(shown), at);
  if (is_selected) pen.image.fill({at.x + width + 1, at.y - 1, 1, 10}, kGold);
}

void draw_timeline(const Pen& pen, const Widget& timeline, bool is_selected) {
  const Rect area = timeline.area;
  pen.text(timeline.label, {area.x - 7, text_top(area)}, {.align = Align::Right});
  pen.text(timeline.value, {area.right() + 7, text_top(area)}, {.color = kGrey});
  pen.bar({area.x, area.centre().y - 2, area.w, 4}, timeline.level, kLime);
  pen.plate({area.x + rounded(area.w * timeline.level) - 2, area.y + 1, 5, area.h - 2}, is_selected ? kGold : kWhite);
}

// A glimpse of a preset: its ground, its hazard and who lives there.
Image paint_glimpse(const PresetCard& card, Point size) {
  const Theme& theme = theme_named(card.theme);
  Image image(size);
  image.cover(image.bounds(), texture_of(theme.floor), {});
  const std::array<std::pair<std::string_view, const Surface*>, 3> hazards{
      {{"fire", &kMagma}, {"ice", &kOcean}, {"air", &kCloud}}};
  image.cover({0, 0, size.x, 8}, texture_of(theme.wall_top), {});
  image.cover({0, 8, size.x, 8}, texture_of(theme.wall_face), {});
  for (const auto& [name, surface] : hazards) {
    if (name != card.theme) continue;
    image.cover({0, size.y - 16, size.x, 4}, texture_of(theme.cliff), {});
    image.cover({0, size.y - 12, size.x, 12}, texture_at(*surface, 0), {});
  }
  image.draw_standing(sprite(card.name == "story" ? "shrine" : "prop_" + std::string(theme.name)), {size.x - 15, 32});
  const int crowd = card.name == "mega" ? 46 : 2 + 5 * (card.name == "royale");
  for (int i = 0; i < crowd && card.mascot == "slime"; ++i) {
    const Point feet{crowd > 9 ? pick(size.x, i, 4) : 46 + i * 29 % 44, 26 + i * 36 / crowd};
    draw_bouncing_slime(image, {.color = slime_color(i), .gaze = {-1, 0}}, feet, 0.1);
  }
  if (card.mascot != "slime") {
    image.draw_standing(sprite("look_" + std::string(card.mascot)), {64, 45}, {.scale = 2, .mirrored = true});
  }
  draw_bouncing_slime(image, {.size = {27, 22}, .gaze = {1, 0}, .headband = kOwnHeadband}, {24, 44}, 0.1);
  return image;
}

void draw_card(const Pen& pen, const Widget& card, bool is_selected) {
  const Rect face = draw_raised(pen, card.area, is_selected);
  const Rect window{face.x + 2, face.y + 2, face.w - 4, face.h - 16};
  pen.image.draw(paint_glimpse(*std::ranges::find(kPresetCards, card.label, &PresetCard::name), {window.w, window.h}),
                 window.corner());
  pen.image.frame(window, kInk);
  pen.text(as_label(card.label), {face.centre().x, face.bottom() - 11}, {.align = Align::Centre});
}

}  // namespace

void draw_page_frame(const Pen& pen, const Page& page) {
  const Rect panel = page.panel;
  if (panel.w == 0) return;
  pen.panel(panel);
  pen.text(page.title, {panel.centre().x, panel.y + 10},
           {.color = kGold, .align = Align::Centre, .scale = 2, .max_width = panel.w - 16});
  pen.paragraph(page.message, {panel.x + 16, panel.y + 37, panel.w - 32, panel.h - 70});
}

void draw_widgets(const Pen& pen, const App& app, const Page& page) {
  for (const Widget& widget : page.widgets) {
    const bool is_selected = &widget == app.form().selected(page);
    switch (widget.kind) {
      case Widget::Kind::Button: draw_button(pen, app, widget, is_selected); break;
      case Widget::Kind::Row:
      case Widget::Kind::Slider: draw_row(pen, widget, is_selected); break;
      case Widget::Kind::Card: draw_card(pen, widget, is_selected); break;
      case Widget::Kind::Field:
      case Widget::Kind::Password: draw_field(pen, widget, is_selected); break;
      case Widget::Kind::Timeline: draw_timeline(pen, widget, is_selected); break;
      case Widget::Kind::Region: break;
    }
    if (is_selected && widget.kind == Widget::Kind::Card) {
      pen.text(widget.value, {page.panel.centre().x, page.panel.bottom() - 21}, {.align = Align::Centre});
    }
  }
}

}  // namespace slime::client
