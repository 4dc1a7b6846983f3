// The pages that need no server.
#include <fmt/format.h>

#include "client/sdl/logic/app.hpp"
#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/presets.hpp"
#include "client/sdl/logic/wording.hpp"
#include "proto/codec/limits.hpp"

namespace slime::client {
namespace {

constexpr std::size_t kMaxAddressCharacters = 300;
constexpr std::size_t kReplaysToAPage = 8;

// The nth row under a panel's title.
Rect row_of(Rect panel, int index) {
  return {panel.x + 14, panel.y + 34 + index * (kButtonPixels + 4), panel.w - 28, kButtonPixels};
}

std::string caption_of(const std::filesystem::path& replay) {
  try {
    const codec::ReplayFile file(replay);
    return fmt::format("{}, {}", as_label(file.header().preset()), clock_text(Scene().seconds_of(file.last_tick())));
  } catch (const codec::BadReplay&) {
    return "Unreadable";
  }
}

Widget switch_row(Rect area, std::string label, bool& is_on) {
  return {.kind = Widget::Kind::Row,
          .area = area,
          .label = std::move(label),
          .value = is_on ? "On" : "Off",
          .press = [&is_on] { is_on = !is_on; }};
}

}  // namespace

Widget App::link_to(Screen screen, std::string label, Rect area) {
  return {.area = area, .label = std::move(label), .press = [this, screen] {
            menu_ = screen;
            if (screen != Screen::Replays) return;
            replays_ = platform_.find_replays();
            turn_to_replay(0);
          }};
}

Widget App::name_field(Rect area) {
  return {.kind = Widget::Kind::Field,
          .area = area,
          .label = "Name",
          .text = defaults_.name.empty() ? &settings_.name : &defaults_.name,
          .max_characters = codec::kMaxNameCharacters};
}

Page App::menu_page() {
  const auto slot = [&](int index) { return Rect{canvas_.x / 2 - 66, canvas_.y / 2 - 6 + index * 27, 132, 23}; };
  return {.widgets = {link_to(Screen::Practice, "Practice", slot(0)),
                      link_to(Screen::Join, "Join a server", slot(1)),
                      link_to(Screen::Replays, "Replays", slot(2)),
                      link_to(Screen::Settings, "Settings", slot(3)),
                      {.area = slot(4), .label = "Quit", .press = [this] { has_quit_ = true; }}}};
}

Page App::practice_page() {
  Page page{.panel = centred(canvas_, 508, 322), .title = "Practice"};
  const auto cell = [&](int index) {
    return Rect{page.panel.x + 14 + index % 4 * 122, page.panel.y + 34 + index / 4 * 86, 114, 80};
  };
  for (int index = 0; const PresetCard& card : kPresetCards) {
    page.widgets.push_back({.kind = Widget::Kind::Card,
                            .area = cell(index++),
                            .label = std::string(card.name),
                            .value = std::string(card.blurb),
                            .press = [this, &card] {
                              practise({"--preset", std::string(card.name)});
                            }});
  }
  const Rect last = cell(kPresetCards.size());
  page.widgets.push_back(link_to(Screen::Menu, "Back", {last.x, last.bottom() - kButtonPixels, last.w, kButtonPixels}));
  page.back = page.widgets.back().press;
  return page;
}

Page App::join_page() {
  const int recent = static_cast<int>(std::min(settings_.recent_servers.size(), kMaxRecentServers));
  Page page{.panel = centred(canvas_, 440, 148 + recent * 24), .title = "Join a server"};
  const auto go = [this] { join(address_); };
  page.widgets = {{.kind = Widget::Kind::Field,
                   .area = row_of(page.panel, 0),
                   .label = "Address",
                   .value = "Type an address, or paste an invite with Ctrl+V",
                   .press = go,
                   .text = &address_,
                   .max_characters = kMaxAddressCharacters},
                  name_field(row_of(page.panel, 1)),
                  {.kind = Widget::Kind::Field,
                   .area = row_of(page.panel, 2),
                   .label = "Room",
                   .value = "Friends who give the same room play together",
                   .press = go,
                   .text = &defaults_.room,
                   .max_characters = codec::kMaxNameCharacters}};
  for (int i = 0; i < recent; ++i) {
    const std::string address = settings_.recent_servers[i];
    page.widgets.push_back({.kind = Widget::Kind::Row,
                            .area = row_of(page.panel, 3 + i).moved({0, 4}),
                            .label = address.substr(0, address.find('#')),
                            .value = "Recent",
                            .press = [this, address] { join(address); }});
  }
  page.widgets.push_back({.area = footer_button(page.panel, 0, 2), .label = "Join", .press = go});
  page.widgets.push_back(link_to(Screen::Menu, "Back", footer_button(page.panel, 1, 2)));
  page.back = page.widgets.back().press;
  return page;
}

void App::turn_to_replay(std::size_t first) {
  first_replay_ = first;
  replay_captions_.resize(std::min(kReplaysToAPage, replays_.size() - first));
  for (std::string& caption : replay_captions_) caption = caption_of(replays_[first++]);
}

Page App::replays_page() {
  const std::size_t count = replay_captions_.size();
  Page page{.panel = centred(canvas_, 400, 72 + 24 * std::max<int>(count, 2)), .title = "Replays"};
  if (count == 0)
    page.message =
        "None yet. Your practice matches are recorded and listed here. You can also drop a .slime file on this window.";
  for (std::size_t i = 0; i < count; ++i) {
    const std::filesystem::path file = replays_[first_replay_ + i];
    page.widgets.push_back({.kind = Widget::Kind::Row,
                            .area = row_of(page.panel, i),
                            .label = replay_captions_[i],
                            .value = file.stem().string(),
                            .press = [this, file] { open_replay(file); }});
  }
  const int buttons = replays_.size() > kReplaysToAPage ? 2 : 1;
  const std::size_t next = first_replay_ + count < replays_.size() ? first_replay_ + count : 0;
  if (buttons == 2) {
    page.widgets.push_back({.area = footer_button(page.panel, 0, 2),
                            .label = next == 0 ? "Newest" : "Older",
                            .press = [this, next] { turn_to_replay(next); }});
  }
  page.widgets.push_back(link_to(Screen::Menu, "Back", footer_button(page.panel, buttons - 1, buttons)));
  page.back = page.widgets.back().press;
  return page;
}

Page App::settings_page() {
  Page page{.panel = centred(canvas_, 300, 216), .title = "Settings"};
  page.widgets = {name_field(row_of(page.panel, 0)),
                  {.kind = Widget::Kind::Slider,
                   .area = row_of(page.panel, 1),
                   .label = "Volume",
                   .value = std::to_string(settings_.volume),
                   .level = settings_.volume / 100.,
                   .slide =
                       [this](double level) {
                         const int volume = rounded(level * 20) * 5;
                         has_clicked_ = std::exchange(settings_.volume, volume) != volume;
                       }},
                  switch_row(row_of(page.panel, 2), "Full screen", settings_.full_screen),
                  switch_row(row_of(page.panel, 3), "Screen shake", settings_.screen_shake),
                  {.kind = Widget::Kind::Row,
                   .area = row_of(page.panel, 4),
                   .label = "Hints",
                   .value = settings_.hints_seen.empty() ? "All to come" : "Show them again",
                   .press = [this] { settings_.hints_seen.clear(); }},
                  link_to(Screen::Controls, "Controls", row_of(page.panel, 5)),
                  link_to(session_ ? Screen::Leaving : Screen::Menu, "Back", footer_button(page.panel, 0, 1))};
  page.back = page.widgets.back().press;
  return page;
}

Page App::controls_page() {
  Page page{.panel = centred(canvas_, 500, 216), .title = "Controls"};
  constexpr int kRows = kActions.size() / 2;
  for (int i = 0; const ActionInfo& info : kActions) {
    std::vector<std::string> labels;
    for (const std::string& key : settings_.controls.keys(info.action)) labels.push_back(platform_.key_label(key));
    const Rect row = row_of(page.panel, i % kRows);
    page.widgets.push_back(
        {.kind = Widget::Kind::Row,
         .area = {row.x + i++ / kRows * (row.w / 2 + 3), row.y, row.w / 2 - 3, row.h},
         .label = std::string(info.label),
         .value = rebinding_ == info.action ? "Press a key or button" : fmt::format("{}", fmt::join(labels, ",  ")),
         .press = [this, &info] { rebinding_ = info.action; }});
  }
  page.widgets.push_back(
      {.area = footer_button(page.panel, 0, 2), .label = "Reset all", .press = [this] { settings_.controls = {}; }});
  page.widgets.push_back(link_to(Screen::Settings, "Back", footer_button(page.panel, 1, 2)));
  page.back = page.widgets.back().press;
  return page;
}

Page App::trouble_page() {
  if (!trouble_) return failure_page();
  Page page{.panel = message_panel(canvas_, trouble_->message.size(), 1),
            .title = trouble_->title,
            .message = trouble_->message};
  page.back = [this] { trouble_.reset(); };
  page.widgets = {{.area = footer_button(page.panel, 0, 1), .label = "OK", .press = page.back}};
  return page;
}

}  // namespace slime::client
