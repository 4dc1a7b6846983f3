#include "client/sdl/shell/input.hpp"

#include "common/words.hpp"

namespace slime::client {
namespace {

// In the order of SDL_GameControllerButton. The triggers follow.
constexpr std::array kPadKeys{"Pad A",     "Pad B",    "Pad X",     "Pad Y",  "Pad Back", "Pad Guide",
                              "Pad Start", "Pad LS",   "Pad RS",    "Pad LB", "Pad RB",   "Pad Up",
                              "Pad Down",  "Pad Left", "Pad Right", "Pad LT", "Pad RT"};

// A stick must come well back before it counts again, or it would chatter at the threshold.
constexpr int kLeansAt = 18'000;
constexpr int kRestsAt = 11'000;

}  // namespace

std::string spell_key_name(const std::string& name) {
  for (const char* key : kPadKeys) {
    if (plain_word(key) == plain_word(name)) return key;
  }
  return SDL_GetScancodeName(SDL_GetScancodeFromName(name.c_str()));
}

std::string label_of_key(const std::string& key) {
  const SDL_Scancode place = SDL_GetScancodeFromName(key.c_str());
  if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) return key;  // Even where the digits need Shift.
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
  return label.empty() ? key : label;
}

void Input::take(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return take_key(event.key);
    case SDL_TEXTINPUT: return app_.type(event.text.text);
    case SDL_MOUSEMOTION: return app_.move_mouse(window_.to_canvas({event.motion.x, event.motion.y}));
    case SDL_MOUSEWHEEL: return app_.scroll(event.wheel.y);
    case SDL_MOUSEBUTTONUP: return app_.release_mouse();
    case SDL_MOUSEBUTTONDOWN:
      app_.move_mouse(window_.to_canvas({event.button.x, event.button.y}));
      if (event.button.button == SDL_BUTTON_LEFT) app_.press_mouse();
      return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return;
      if (event.cbutton.state == SDL_PRESSED) return app_.press_key(kPadKeys[event.cbutton.button]);
      return app_.release_key(kPadKeys[event.cbutton.button]);
    case SDL_CONTROLLERAXISMOTION: return take_axis(event.caxis);
    case SDL_CONTROLLERDEVICEADDED:
      return pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
          SDL_GameControllerOpen(event.cdevice.which));
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.erase(event.cdevice.which);
      leaning_.clear();
      return app_.release_all_keys();
    case SDL_DROPFILE: return app_.drop_file(Handle<char, SDL_free>(event.drop.file).get());
    case SDL_DROPTEXT: return app_.type(Handle<char, SDL_free>(event.drop.file).get());
    case SDL_RENDER_DEVICE_RESET: return window_.forget_textures();
    default: return;
  }
}

void Input::take_key(const SDL_KeyboardEvent& event) {
  const std::string key = SDL_GetScancodeName(event.keysym.scancode);
  if (key.empty()) return;
  if (event.state == SDL_RELEASED) return app_.release_key(key);
  const bool is_v = event.keysym.sym == SDLK_v || event.keysym.scancode == SDL_SCANCODE_V;
  if (is_v && (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) return paste();
  app_.press_key(key, event.repeat != 0);
}

void Input::paste() {
  std::string text = Handle<char, SDL_free>(SDL_GetClipboardText()).get();
  text.erase(text.find_last_not_of("\r\n") + 1);
  app_.type(text);
}

void Input::take_axis(const SDL_ControllerAxisEvent& event) {
  if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) set_leaning("Pad LT", event.value);
  if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) set_leaning("Pad RT", event.value);
  if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return;
  const bool is_across = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
  set_leaning(is_across ? "Pad Left" : "Pad Up", -event.value);
  set_leaning(is_across ? "Pad Right" : "Pad Down", event.value);
}

void Input::set_leaning(const std::string& key, int amount) {
  if (amount > kLeansAt && leaning_.insert(key).second) app_.press_key(key);
  if (amount < kRestsAt && leaning_.erase(key) > 0) app_.release_key(key);
}

}  // namespace slime::client
