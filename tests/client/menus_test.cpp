#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/presets.hpp"
#include "server/content/preset.hpp"
#include "tests/client/rig.hpp"

namespace slime::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Menus, PracticeIsReachedByKeyboardOrGamepad) {
  for (const auto& [down, right, enter] :
       {std::array{"Down", "Right", "Return"}, {"S", "D", "Space"}, {"Pad Down", "Pad Right", "Pad A"}}) {
    Rig rig;
    for (const char* key : {enter, down, right, enter}) rig.tap(key);
    EXPECT_EQ(rig.app->screen(), Screen::Connecting);
    EXPECT_THAT(*rig.dialled.at(0).practice, ElementsAre("--preset", "fire"));
  }
}

TEST(Menus, PracticeOffersEveryBuiltInPreset) {
  std::vector<std::string> offered(kPresetCards.size());
  std::ranges::transform(kPresetCards, offered.begin(), &PresetCard::name);
  EXPECT_THAT(offered, testing::UnorderedElementsAreArray(content::built_in_presets()));
}

TEST(Menus, EachIsStillFitsTheCanvasAndLeadsBack) {
  Rig rig;
  for (const char* label : {"Practice", "Join a server", "Replays", "Settings"}) {
    rig.click(label);
    EXPECT_EQ(rig.app->pace(), Pace::Still);
    for (const Widget& widget : rig.app->page().widgets) {
      EXPECT_EQ(widget.area.clipped({0, 0, kLeastCanvas.x, kLeastCanvas.y}).h, widget.area.h) << widget.label;
    }
    rig.tap("Escape");
    EXPECT_EQ(rig.app->screen(), Screen::Menu);
  }
  rig.click("Quit");
  EXPECT_TRUE(rig.app->has_quit());
}

TEST(Menus, AnInviteIsJoinedAndRememberedOnceItAnswers) {
  const std::string invite = "example.org:99#0123456789abcdef0123456789abcdef";
  Rig rig;
  rig.click("Join a server");
  rig.app->type(" " + invite + "\n");
  rig.tap("Return");
  EXPECT_EQ(rig.dialled.at(0).connection.address.invite(), invite);
  EXPECT_THAT(rig.app->settings().recent_servers, IsEmpty());
  rig.receive("lobby {}");
  rig.restart();
  rig.click("Join a server");
  rig.click("example.org:99");
  EXPECT_EQ(rig.dialled.at(1).connection.address.invite(), invite);
}

TEST(Menus, ABadAddressIsExplainedAndKeptForMending) {
  Rig rig;
  rig.click("Join a server");
  rig.app->type("example.org:1x");
  rig.tap("Return");
  EXPECT_THAT(rig.app->page().message, HasSubstr("port"));
  for (const char* key : {"Return", "Backspace", "Return"}) rig.tap(key);
  EXPECT_EQ(rig.dialled.at(0).connection.address.port, 1);
}

TEST(Menus, AFieldEditsWholeCharactersUpToItsLimit) {
  Rig rig("name = ''");
  rig.click("Settings");
  rig.app->type("Zoë猫");
  rig.tap("Backspace");
  rig.tap("S");  // A letter here, and not a move of the cursor.
  EXPECT_EQ(rig.app->settings().name, "Zoë");
  rig.app->type(std::string(100, 'x'));
  EXPECT_EQ(rig.app->settings().name, "Zoë" + std::string(21, 'x'));
}

TEST(Menus, AChangedCertificateIsTrustedOnlyOnPurpose) {
  const link::Failure changed{link::Failure::Kind::CertificateChanged, "It is not the one you saw before."};
  Rig rig;
  rig.app->join("example.org");
  rig.failure = changed;
  EXPECT_EQ(rig.app->page().message, changed.text);
  rig.tap("Return");
  EXPECT_EQ(rig.app->screen(), Screen::Menu);

  rig.app->join("example.org");
  rig.failure = changed;
  rig.click("Trust the new one");
  EXPECT_EQ(rig.app->screen(), Screen::Connecting);
}

TEST(Menus, APasswordIsAskedForAndGoesToThatServerAlone) {
  Rig rig;
  rig.app->join("example.org");
  rig.failure = {link::Failure::Kind::Refused, "A password is needed.", v1::Refusal::WRONG_PASSWORD};
  rig.pass(0);
  rig.app->type("sesame");
  rig.tap("Return");
  rig.app->join("example.net");
  EXPECT_EQ(rig.dialled.at(1).connection.password, "sesame");
  EXPECT_NE(rig.dialled.at(2).connection.password, "sesame");
}

TEST(Menus, ARefusedNameCanBeChangedOnTheSpot) {
  Rig rig("name = 'Ad'");
  rig.app->join("example.org");
  rig.failure = {link::Failure::Kind::Refused, "Not that name.", v1::Refusal::BAD_NAME};
  rig.pass(0);
  rig.app->type("a");
  rig.tap("Return");
  EXPECT_EQ(rig.dialled.at(1).connection.name, "Ada");
}

TEST(Canvas, FitsAnyWindowAndShowsLessThanTheServerSends) {
  for (int width = 640; width <= 5120; width += 97) {
    for (int height = 360; height <= 2880; height += 89) {
      const CanvasFit fit = fit_canvas({width, height});
      ASSERT_TRUE(fit.area.x >= 0 && fit.area.y >= 0) << width << "x" << height;
      ASSERT_TRUE(fit.canvas.x <= 38 * kTilePixels && fit.canvas.y < 23 * kTilePixels);
      ASSERT_LE(steps_between(fit.to_canvas(fit.area.centre()), fit.canvas / 2), 2);
    }
  }
  for (const int scale : {2, 3, 4, 6}) EXPECT_EQ(fit_canvas(kLeastCanvas * scale).canvas, kLeastCanvas);
}

}  // namespace
}  // namespace slime::client
