// The parts that do use SDL, on its driver that shows nothing.
#include "client/sdl/art/sprites.hpp"
#include "client/sdl/art/synth.hpp"
#include "client/sdl/draw/title.hpp"
#include "client/sdl/shell/system_fonts.hpp"
#include "tests/client/rig.hpp"

namespace slime::client {
namespace {

TEST(Shell, AGamepadSteersByStickAndBuildsByButton) {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  Rig rig;
  rig.enter_match();
  Window window({1280, 720}, paint_icon());
  Input input(*rig.app, window);
  const Handle<SDL_Joystick, SDL_JoystickClose> pad(
      SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)));
  ASSERT_NE(pad, nullptr) << SDL_GetError();
  const auto pump = [&] {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) input.take(event);
    rig.pass(0.01);
  };
  for (const Sint16 lean : {0, 20'000, 17'000, 20'000, 0}) {  // It wavers at the threshold.
    SDL_JoystickSetVirtualAxis(pad.get(), SDL_CONTROLLER_AXIS_LEFTX, lean);
    pump();
  }
  SDL_JoystickSetVirtualButton(pad.get(), SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_PRESSED);
  pump();
  rig.play_for(1);
  EXPECT_THAT(rig.take_sent(), testing::ElementsAre("step: EAST", "build: EAST"));
  EXPECT_EQ(rig.app->key_label(Action::Build), "RB");
}

TEST(Shell, LettersBeyondAsciiComeFromTheSystem) {
  SystemFonts fonts;
  for (const char32_t letter : {U'é', U'Ж', U'λ'}) EXPECT_GT(fonts.glyph(letter).image.width(), 2);
}

TEST(Art, TheAtlasHasEveryLetterAndLook) {
  for (char letter = '!'; letter <= '~'; ++letter) EXPECT_NE(find_sprite({&letter, 1}), nullptr) << letter;
  for (const std::string look :
       {"rat", "bat", "frog", "ghoul", "warden", "gremlin", "beetle", "spider", "ant", "penguin", "goat", "guardian"}) {
    EXPECT_EQ(sprite("look_" + look).size(), sprite("look_" + look + "2").size());
  }
}

TEST(Art, EverySoundIsHeardAndNoneClips) {
  for (int i = 0; i < kSoundCount; ++i) {
    const float peak = std::ranges::max(synthesize(static_cast<Sound>(i)));
    EXPECT_TRUE(peak > 0.05 && peak <= 0.5) << "sound " << i << " peaks at " << peak;
  }
}

}  // namespace
}  // namespace slime::client
