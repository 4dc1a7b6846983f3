#include "client/sdl/logic/app.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "common/input_error.hpp"

namespace slime::client {
namespace {

std::optional<Point> direction_of(std::optional<Action> action) {
  if (!action || *action > Action::West) return std::nullopt;
  return offset_of(static_cast<v1::Direction>(v1::NORTH + static_cast<int>(*action)));
}

}  // namespace

App::App(Platform& platform, std::filesystem::path settings_file, link::ConnectionOptions defaults)
    : platform_(platform), settings_file_(std::move(settings_file)), defaults_(std::move(defaults)) {
  try {
    settings_ = load_settings(settings_file_, [&](const std::string& name) { return platform_.spell_key(name); });
  } catch (const InputError& error) {
    trouble_ = {"Damaged settings",
                fmt::format("{} The file is kept as it is. Until you mend or delete it, the defaults are used and "
                            "changes are not saved.",
                            error.what())};
    settings_file_.clear();
  }
  saved_settings_ = settings_;
}

void App::join(const std::string& address) {
  Destination destination{defaults_};
  destination.connection.address = link::parse_address(address);
  connect(std::move(destination));
}

void App::practise(std::vector<std::string> server_flags) { connect({defaults_, std::move(server_flags)}); }

void App::connect(Destination destination) {
  destination.connection.name = defaults_.name.empty() ? settings_.name : defaults_.name;
  leave();
  menu_.reset();
  session_ = std::make_unique<Session>(platform_, std::move(destination));
}

void App::open_replay(const std::filesystem::path& file) {
  std::unique_ptr<Playback> opened;
  try {
    opened = std::make_unique<Playback>(codec::ReplayFile(file));
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
  leave();
  menu_.reset();
  playback_ = std::move(opened);
}

void App::drop_file(const std::filesystem::path& file) {
  if (!session_) attempt([&] { open_replay(file); });
}

void App::leave() {
  session_.reset();
  playback_.reset();
  tutor_ = {};
  password_.clear();
  is_chatting_ = false;
  menu_ = Screen::Menu;
}

void App::attempt(const std::function<void()>& deed) {
  const auto stop_replay = [&](const char* why) {
    if (playback_ && !playback_->is_paused()) playback_->toggle_pause();
    trouble_ = {"This part of the replay is damaged", why};
  };
  try {
    deed();
  } catch (const InputError& error) {
    trouble_ = {"That did not work", error.what()};
  } catch (const codec::BadReplay& error) {
    stop_replay(error.what());
  } catch (const codec::BadSnapshot& error) {
    leave();  // The scene was left half changed.
    stop_replay(error.what());
  }
  note_screen();
}

void App::press_key(const std::string& key, bool is_repeat) {
  uses_pad_ = is_pad_key(key);
  keys_down_.insert(key);
  attempt([&] { take_key(key, is_repeat); });
}

void App::take_key(const std::string& key, bool is_repeat) {
  if (rebinding_) {
    if (is_repeat) return;
    if (key != "Escape" && key != "Pad Start") settings_.controls.rebind(*rebinding_, key);
    return rebinding_.reset();
  }
  if (key == "F11" && !is_repeat) settings_.full_screen = !settings_.full_screen;
  const Page shown = page();
  const bool may_repeat = key == "Backspace" || key == "," || key == ".";
  if ((!is_repeat || may_repeat) && form_.press_key(shown, key)) {
    has_clicked_ = true;
    return;
  }
  if (shown.has_cursor) return steer_cursor(shown, key);
  const std::optional<Action> action = settings_.controls.action_of(key);
  if (is_repeat || !action) return;
  if (playback_) return pan_replay();
  if (action == Action::Chat) {
    is_chatting_ = true;
    return session_->release_keys();
  }
  session_->act(*action, true);
}

// The arrows always work, whatever they are bound to. So do the keys that move the slime, outside a text field.
void App::steer_cursor(const Page& page, const std::string& key) {
  std::optional<Point> direction = key.size() > 1 ? direction_of(Controls().action_of(key)) : std::nullopt;
  if (!direction && !is_typing()) direction = direction_of(settings_.controls.action_of(key));
  if (direction) form_.move_cursor(page, *direction);
}

void App::release_key(const std::string& key) {
  keys_down_.erase(key);
  const std::optional<Action> action = settings_.controls.action_of(key);
  if (session_ && action) session_->act(*action, false);
  if (playback_) pan_replay();
}

void App::release_all_keys() {
  for (const std::string& key : std::exchange(keys_down_, {})) release_key(key);
}

void App::pan_replay() {
  Point sum;
  for (const std::string& key : keys_down_)
    sum = sum + direction_of(settings_.controls.action_of(key)).value_or(Point{});
  playback_->pan(sum);
}

void App::type(std::string_view text) { form_.type(page(), text); }

void App::move_mouse(Point at) {
  if (!rebinding_) attempt([&] { form_.move_mouse(page(), at); });
}

void App::press_mouse() {
  rebinding_.reset();
  attempt([&] {
    const Page shown = page();
    has_clicked_ = form_.press_mouse(shown);
    if (!has_clicked_ && !shown.has_cursor) follow_under_mouse();
  });
}

void App::follow_under_mouse() {
  const Scene& scene = playback_ ? playback_->scene() : session_->scene();
  if (scene.own_body() != nullptr) return;
  const Zoom zoom = playback_ ? playback_->zoom() : Zoom{};
  const Point centre = project(playback_ ? playback_->camera() : scene.camera(now_));
  const Point pointed = centre + (form_.mouse() - canvas_ / 2) * zoom.out / zoom.in;
  for (const auto& [id, body] : scene.mirror().bodies()) {
    if (steps_between(project(scene.actor(id).to), pointed) > kTilePixels * 2 / 3) continue;
    return playback_ ? playback_->follow(id) : session_->follow(id);
  }
}

void App::scroll(int notches) {
  if (playback_) playback_->change_zoom(notches);
}

void App::update(double now) {
  const double elapsed = now - std::exchange(now_, now);
  attempt([&] {
    if (playback_) playback_->advance(elapsed);
    if (session_) session_->update(now);
  });
  if (session_ && session_->stage() == Session::Stage::Match) {
    tutor_.update(
        session_->scene(), now, [&](Action action) { return key_label(action); }, settings_.hints_seen);
  }
  keep_settings();
}

Screen App::screen() const {
  if (trouble_) return Screen::Trouble;
  if (playback_) return Screen::Replay;
  if (session_ && session_->line().state() == Line::State::Failed) return Screen::Trouble;
  if (menu_) return *menu_;
  constexpr std::array kStages{Screen::Connecting, Screen::Lobby, Screen::Match, Screen::Results};
  return kStages[static_cast<int>(session_->stage())];
}

void App::note_screen() {
  const Screen current = screen();
  if (current == noted_screen_) return;
  if (session_ && noted_screen_ == Screen::Connecting && current != Screen::Trouble &&
      !session_->destination().practice) {
    settings_.remember_server(session_->destination().connection.address.invite());
  }
  noted_screen_ = current;
  form_.reset();
  is_chatting_ = false;
  if (session_ && current != Screen::Match) session_->release_keys();
  spdlog::debug("screen: {}", name_of(current));
  if (current == Screen::Trouble) spdlog::warn("{}", page().message);
}

void App::keep_settings() {
  if (settings_ == saved_settings_ || settings_file_.empty()) return;
  saved_settings_ = settings_;
  try {
    save_settings(settings_, settings_file_);
  } catch (const std::system_error& error) {
    spdlog::warn("The settings could not be saved: {}", error.what());
  }
}

Page App::page() {
  using Maker = Page (App::*)();
  constexpr std::array<Maker, 13> kMakers{
      &App::menu_page,     &App::practice_page,   &App::join_page,    &App::replays_page, &App::settings_page,
      &App::controls_page, &App::connecting_page, &App::trouble_page, &App::lobby_page,   &App::match_page,
      &App::leaving_page,  &App::results_page,    &App::replay_page};
  Page made = (this->*kMakers[static_cast<int>(screen())])();
  made.screen = screen();
  return made;
}

Pace App::pace() const {
  if (playback_) return playback_->is_moving() ? Pace::Full : Pace::Still;
  if (!session_ || session_->line().state() == Line::State::Failed) return Pace::Still;
  return session_->stage() == Session::Stage::Match ? Pace::Full : Pace::Slow;
}

bool App::is_typing() {
  const Page shown = page();
  const Widget* widget = form_.selected(shown);
  return widget != nullptr && widget->is_field();
}

std::vector<Sound> App::take_sounds() {
  std::vector<Sound> sounds;
  if (session_) sounds = session_->take_sounds();
  if (playback_) sounds = playback_->scene().take_sounds();
  if (std::exchange(has_clicked_, false)) sounds.push_back(Sound::Click);
  return sounds;
}

bool App::shows_defeat() const {
  if (screen() != Screen::Match) return false;
  const Scene& scene = session_->scene();
  return scene.mirror().self().place() != 0 && scene.mirror().status().phase() != v1::Status::OVER &&
         defeat_seen_in_ != scene.serial() && now_ > scene.eliminated_at() + kDuelLingerSeconds;
}

std::string App::key_label(Action action) const { return key_label(settings_.controls.keys(action)); }

std::string App::key_label(const std::vector<std::string>& keys) const {
  const std::string key = first_key(keys, uses_pad_);
  return uses_pad_ ? key.substr(key.find(' ') + 1) : platform_.key_label(key);
}

}  // namespace slime::client
