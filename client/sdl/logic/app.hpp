// The whole client but for its window: input and time go in, and pages, scenes and sounds come out.
#pragma once

#include <memory>
#include <set>

#include "client/sdl/logic/form.hpp"
#include "client/sdl/logic/playback.hpp"
#include "client/sdl/logic/session.hpp"
#include "client/sdl/logic/settings.hpp"
#include "client/sdl/logic/tutor.hpp"

namespace slime::client {

// How often the picture changes when nobody touches anything.
enum class Pace { Still, Slow, Full };

class App {
 public:
  // `defaults` holds what the command line said of every connection. Its name, if any, outranks the settings.
  App(Platform& platform, std::filesystem::path settings_file, link::ConnectionOptions defaults = {});

  // Throws InputError if it is not an address.
  void join(const std::string& address);
  void practise(std::vector<std::string> server_flags);
  // Throws InputError if it is not a replay.
  void open_replay(const std::filesystem::path& file);
  // The same, but the trouble is shown on the screen.
  void drop_file(const std::filesystem::path& file);

  void press_key(const std::string& key, bool is_repeat = false);
  void release_key(const std::string& key);
  void release_all_keys();
  void type(std::string_view text);
  void move_mouse(Point at);
  void press_mouse();
  void release_mouse() { form_.release_mouse(); }
  void scroll(int notches);
  void resize(Point canvas) { canvas_ = canvas; }
  void update(double now);

  Screen screen() const;
  Page page();
  Pace pace() const;
  bool is_typing();
  bool has_quit() const { return has_quit_; }
  std::vector<Sound> take_sounds();

  double now() const { return now_; }
  Point canvas() const { return canvas_; }
  const Form& form() const { return form_; }
  const Settings& settings() const { return settings_; }
  const Session* session() const { return session_.get(); }
  const Playback* playback() const { return playback_.get(); }
  const std::optional<Hint>& hint() const { return tutor_.hint(); }
  // The player is out, and has not yet chosen to watch.
  bool shows_defeat() const;
  // As printed on the device that was last used. Empty if that has no such key.
  std::string key_label(Action action) const;
  std::string key_label(const std::vector<std::string>& keys) const;

 private:
  struct Trouble {
    std::string title;
    std::string message;
  };

  // In menu_pages.cpp.
  Page menu_page();
  Page practice_page();
  Page join_page();
  Page replays_page();
  Page settings_page();
  Page controls_page();
  Page trouble_page();
  Widget link_to(Screen screen, std::string label, Rect area);
  Widget name_field(Rect area);
  void turn_to_replay(std::size_t first);

  // In game_pages.cpp.
  Page connecting_page();
  Page failure_page();
  Page lobby_page();
  Page match_page();
  Page defeat_page();
  std::vector<Widget> watching_buttons();
  Page leaving_page();
  Page results_page();
  Page replay_page();
  Widget chat_field(Rect area);
  Widget again_button(Rect area);
  Widget leave_button(std::string label, Rect area);

  void connect(Destination destination);
  void leave();
  void take_key(const std::string& key, bool is_repeat);
  void steer_cursor(const Page& page, const std::string& key);
  void pan_replay();
  void follow_under_mouse();
  // Runs what the user asked for. If that meets a bad address or a damaged replay, says so on the screen.
  void attempt(const std::function<void()>& deed);
  void note_screen();
  void keep_settings();

  Platform& platform_;
  std::filesystem::path settings_file_;  // Empty if it must not be written.
  Settings settings_;
  Settings saved_settings_;
  link::ConnectionOptions defaults_;

  double now_ = 0;
  Point canvas_ = kLeastCanvas;
  Form form_;
  std::set<std::string> keys_down_;
  bool uses_pad_ = false;
  bool has_clicked_ = false;
  bool has_quit_ = false;

  std::optional<Screen> menu_ = Screen::Menu;  // It may lie over a session.
  std::optional<Screen> noted_screen_;
  std::optional<Trouble> trouble_;
  std::string address_;
  std::string password_;  // As typed for the server at hand, and sent to no other.
  std::vector<std::filesystem::path> replays_;
  std::size_t first_replay_ = 0;
  std::vector<std::string> replay_captions_;  // Of those on the page.
  std::optional<Action> rebinding_;

  std::unique_ptr<Session> session_;
  Tutor tutor_;
  std::string chat_draft_;
  bool is_chatting_ = false;
  std::uint64_t defeat_seen_in_ = 0;  // A scene's serial.
  std::unique_ptr<Playback> playback_;
};

}  // namespace slime::client
