// The pages of a session and of a replay.
#include <fmt/format.h>

#include "client/sdl/logic/app.hpp"
#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/wording.hpp"
#include "proto/codec/limits.hpp"

namespace slime::client {
namespace {

constexpr double kSkipSeconds = 10;

std::string title_of(const link::Failure& failure) {
  using enum link::Failure::Kind;
  switch (failure.kind) {
    case Unreachable: return "No answer";
    case CertificateChanged: return "The certificate has changed";
    case WrongCertificate: return "Not the server in the invite";
    case Refused: return failure.reason == v1::Refusal::WRONG_PASSWORD ? "Password needed" : "Turned away";
    case Lost: return "Connection lost";
    case BadServer: return "The server makes no sense";
    case BadKnownServers: return "Damaged list of servers";
  }
  return "";
}

// The player after the one being watched. 0, for any contestant, if there is none.
std::uint32_t next_player(const Scene& scene) {
  const std::vector<std::uint32_t>& players = scene.players_left();
  if (players.empty()) return 0;
  const auto current = std::ranges::find(players, scene.focus());
  return current == players.end() || current + 1 == players.end() ? players.front() : *(current + 1);
}

// Lays buttons of the given widths side by side in the middle of the watch bar.
void line_up(std::vector<Widget>& buttons, Point canvas) {
  int x = 0;
  for (Widget& button : buttons) {
    button.area = {x, watch_bar(canvas).y + 16, button.area.w, 17};
    x += button.area.w + 3;
  }
  for (Widget& button : buttons) button.area.x += (canvas.x - x + 3) / 2;
}

Widget bar_button(int width, std::string label, std::vector<std::string> shortcuts, std::function<void()> press) {
  return {
      .area = {.w = width}, .label = std::move(label), .shortcuts = std::move(shortcuts), .press = std::move(press)};
}

}  // namespace

Widget App::leave_button(std::string label, Rect area) {
  return {.area = area, .label = std::move(label), .press = [this] { leave(); }};
}

Widget App::again_button(Rect area) {
  return {
      .area = area, .label = "Play again", .shortcuts = {"R", "Pad Y"}, .press = [this] { session_->queue_again(); }};
}

Widget App::chat_field(Rect area) {
  return {.kind = Widget::Kind::Field,
          .area = area,
          .value = "Say something",
          .press =
              [this] {
                session_->say(std::exchange(chat_draft_, ""));
                is_chatting_ = false;
              },
          .text = &chat_draft_,
          .max_characters = codec::kMaxChatCharacters};
}

Page App::connecting_page() {
  const Destination& destination = session_->destination();
  Page page{.panel = centred(canvas_, 320, 132),
            .title = destination.practice ? "Getting ready" : "Connecting",
            .message = destination.practice ? "Starting a server of your own"
                                            : "Calling " + destination.connection.address.host_and_port()};
  page.widgets = {leave_button("Cancel", footer_button(page.panel, 0, 1))};
  page.back = page.widgets.back().press;
  return page;
}

Page App::failure_page() {
  const link::Failure failure = session_->line().failure();
  const bool asks = failure.reason == v1::Refusal::WRONG_PASSWORD || failure.reason == v1::Refusal::BAD_NAME;
  Page page{.panel = message_panel(canvas_, failure.text.size(), asks ? 2 : 1),
            .title = title_of(failure),
            .message = failure.text};
  const auto retry = [this] {
    Destination destination = session_->destination();
    if (!password_.empty()) destination.connection.password = password_;
    connect(std::move(destination));
  };
  const Rect above_footer{page.panel.x + 14, page.panel.bottom() - 56, page.panel.w - 28, kButtonPixels};
  if (failure.reason == v1::Refusal::WRONG_PASSWORD) {
    page.widgets.push_back({.kind = Widget::Kind::Password,
                            .area = above_footer,
                            .label = "Password",
                            .press = retry,
                            .text = &password_,
                            .max_characters = codec::kMaxPasswordBytes});
  }
  if (failure.reason == v1::Refusal::BAD_NAME) page.widgets.emplace_back(name_field(above_footer)).press = retry;
  // The cursor starts on the safe choice, so that a stray Enter trusts nothing.
  page.widgets.push_back(leave_button("Back", footer_button(page.panel, 0, 2)));
  page.back = page.widgets.back().press;
  page.widgets.push_back({.area = footer_button(page.panel, 1, 2), .label = "Try again", .press = retry});
  if (failure.kind == link::Failure::Kind::CertificateChanged) {
    page.widgets.back().label = "Trust the new one";
    page.widgets.back().press = [this] { session_->line().accept_certificate(); };
  }
  return page;
}

Page App::lobby_page() {
  Page page{.panel = centred(canvas_, 540, 300), .title = "Lobby"};
  const int y = page.panel.bottom() - kButtonPixels - 10;
  page.widgets = {chat_field({page.panel.x + 268, y, 260, kButtonPixels}),
                  leave_button("Leave", {page.panel.x + 12, y, 80, kButtonPixels})};
  page.back = page.widgets.back().press;
  return page;
}

Page App::match_page() {
  if (is_chatting_) {
    return {.widgets = {chat_field({4, canvas_.y - 60, 220, 18})}, .back = [this] { is_chatting_ = false; }};
  }
  if (shows_defeat()) return defeat_page();
  const Scene& scene = session_->scene();
  Page page{.back = [this] { menu_ = Screen::Leaving; }, .has_cursor = false};
  const v1::Body* own = scene.own_body();
  if (own == nullptr) {
    if (now_ > scene.eliminated_at() + kDuelLingerSeconds) page.widgets = watching_buttons();
    return page;
  }
  const int slots = std::min(scene.rules().materials_size(), kMaxHotbarSlots);
  for (int i = 0; i < (own->foe() != 0 ? 3 : slots); ++i) {
    Widget& region = page.widgets.emplace_back(Widget{.kind = Widget::Kind::Region});
    if (own->foe() != 0) {
      region.area = throw_card(duel_panel(canvas_, true), i);
      region.press = [this, i] { session_->choose(static_cast<v1::Hand>(v1::ROCK + i)); };
    } else {
      region.area = hotbar_slot(canvas_, i, slots);
      region.press = [this, i] { session_->choose_material(i); };
    }
  }
  return page;
}

std::vector<Widget> App::watching_buttons() {
  const Scene& scene = session_->scene();
  std::vector<Widget> buttons{bar_button(100, "Next slime", {"N", "Pad RB"}, [this] { session_->follow(0); })};
  if (!scene.players_left().empty()) {
    buttons.push_back(
        bar_button(100, "Next player", {"F", "Pad LB"}, [this] { session_->follow(next_player(session_->scene())); }));
  }
  if (!session_->destination().connection.spectate) buttons.push_back(again_button({.w = 100}));
  line_up(buttons, canvas_);
  return buttons;
}

Page App::defeat_page() {
  const Scene& scene = session_->scene();
  const v1::Self& self = scene.mirror().self();
  Page page{.panel = centred(canvas_, 330, self.has_beaten_by() ? 190 : 100),
            .title = fmt::format("Splat! {} of {}", ordinal(self.place()), scene.mirror().match().contestants()),
            .message = fate_text(self.cause(), scene.name_of(self.eliminated_by())),
            .back = [this] { defeat_seen_in_ = session_->scene().serial(); }};
  page.widgets = {again_button(footer_button(page.panel, 0, 3)),
                  {.area = footer_button(page.panel, 1, 3), .label = "Watch", .press = page.back},
                  leave_button("Leave", footer_button(page.panel, 2, 3))};
  return page;
}

Page App::leaving_page() {
  Page page{
      .panel = centred(canvas_, 330, 90), .title = "Menu", .message = "The match goes on behind this.", .back = [this] {
        menu_.reset();
      }};
  page.widgets = {{.area = footer_button(page.panel, 0, 3), .label = "Back to the game", .press = page.back},
                  link_to(Screen::Settings, "Settings", footer_button(page.panel, 1, 3)),
                  leave_button("Leave", footer_button(page.panel, 2, 3))};
  return page;
}

Page App::results_page() {
  const v1::Results& results = session_->results();
  const std::uint32_t place = session_->scene().mirror().self().place();
  Page page{.panel = centred(canvas_, 560, 316), .title = "Results"};
  if (place != 0)
    page.title = place == 1 ? "Victory!" : fmt::format("You came {} of {}", ordinal(place), results.contestants());
  if (results.ending() == v1::Results::DRAWN) page.title = "A draw";
  if (results.ending() == v1::Results::STORY_FINISHED) page.title = "Every shrine is lit!";
  if (results.ending() == v1::Results::STORY_LOST) page.title = "The story ends here";
  page.widgets = {again_button(footer_button(page.panel, 0, 2)),
                  leave_button("Leave", footer_button(page.panel, 1, 2))};
  page.back = page.widgets.back().press;
  return page;
}

Page App::replay_page() {
  Playback* replay = playback_.get();
  const auto skip = [replay](double seconds) { return [=] { replay->seek(replay->seconds() + seconds); }; };
  const auto with = [replay](void (Playback::*change)(int), int amount) { return [=] { (replay->*change)(amount); }; };
  Page page{.back = [this] { leave(); }, .has_cursor = false};
  page.widgets = {
      bar_button(66, replay->is_paused() ? "Play" : "Pause", {"Space", "Pad A"}, [replay] { replay->toggle_pause(); }),
      bar_button(44, "-10s", {"J", "Pad LB"}, skip(-kSkipSeconds)),
      bar_button(44, "+10s", {"L", "Pad RB"}, skip(kSkipSeconds)),
      bar_button(48, "Back", {","}, with(&Playback::step, -1)),
      bar_button(48, "Step", {"."}, with(&Playback::step, 1)),
      bar_button(54, "Slower", {"[", "Pad LT"}, with(&Playback::change_speed, -1)),
      bar_button(54, "Faster", {"]", "Pad RT"}, with(&Playback::change_speed, 1)),
      bar_button(42, "Out", {"-", "Pad X"}, with(&Playback::change_zoom, -1)),
      bar_button(38, "In", {"=", "Pad Y"}, with(&Playback::change_zoom, 1)),
      bar_button(56, "Follow", {"F", "Pad B"}, [replay] { replay->follow_next(); }),
      bar_button(66, "Overlay", {"O", "Pad Back"}, [replay] { replay->toggle_overlay(); }),
      bar_button(34, "Exit", {}, page.back)};
  line_up(page.widgets, canvas_);
  page.widgets.push_back({.kind = Widget::Kind::Timeline,
                          .area = {40, watch_bar(canvas_).y + 2, canvas_.x - 80, 12},
                          .label = clock_text(std::min(replay->seconds(), replay->length())),
                          .value = clock_text(replay->length()),
                          .level = progress(replay->seconds(), replay->length()),
                          .slide = [replay](double level) { replay->seek(level * replay->length()); }});
  return page;
}

}  // namespace slime::client
