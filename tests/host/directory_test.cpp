#include "server/host/net/listening.hpp"
#include "tests/host/scene.hpp"

namespace slime::host::testing {
namespace {

using Admission = Scene;
using Administration = Scene;

const Peer kSchool{"192.0.2.1"};

v1::Hello hello_with_identity(const std::string& name, const std::string& identity) {
  v1::Hello hello = hello_from(name);
  hello.set_identity(identity);
  return hello;
}

TEST_F(Admission, AVersionMismatchNamesBothVersions) {
  v1::Hello hello = hello_from("future");
  hello.set_protocol_version(9);
  const Actor& client = join(hello);
  EXPECT_EQ(client.refusal, v1::Refusal::VERSION_MISMATCH);
  EXPECT_THAT(client.heard.at(0).refusal().text(), ::testing::ContainsRegex("version 1.*version 9"));
}

TEST_F(Admission, NamesMustBeVisibleAndShort) {
  for (const std::string name : {"", "  ", "\u200B\u3164\u202E", "a name of twenty-five....."}) {
    EXPECT_EQ(join(name).refusal, v1::Refusal::BAD_NAME) << name;
  }
  EXPECT_EQ(join("fine", "\u200B").refusal, v1::Refusal::BAD_NAME);
  EXPECT_EQ(join("ééééééééééééééééééééééé漢").welcome->name(), "ééééééééééééééééééééééé漢");
  EXPECT_EQ(join("ééééééééééééééééééééééé漢").welcome->name(), "éééééééééééééééééééééé 2");
}

TEST_F(Admission, NamesThatLookAlikeAreNumbered) {
  EXPECT_EQ(join("Alice").welcome->name(), "Alice");
  EXPECT_EQ(join("AIice").welcome->name(), "AIice 2");
  EXPECT_EQ(join("Аliсе\u200D").welcome->name(), "Аliсе 3");  // With three Cyrillic letters.
  std::set<std::string> names;
  for (int i = 0; i < 30; ++i) names.insert(join("alice").welcome->name());
  EXPECT_EQ(names.size(), 30);
}

TEST_F(Admission, ThePasswordMustMatch) {
  config.password = "open sesame";
  v1::Hello hello = hello_from("guest");
  for (const char* guess : {"", "open", "open sesame "}) {
    hello.set_password(guess);
    EXPECT_EQ(join(hello).refusal, v1::Refusal::WRONG_PASSWORD);
  }
  hello.set_password("open sesame");
  EXPECT_TRUE(join(hello).welcome);
}

TEST_F(Admission, PasswordsCannotBeGuessedQuickly) {
  config.password = "right";
  v1::Hello hello = hello_from("guesser");
  hello.set_password("wrong");
  for (int i = 0; i < 30; ++i) connect(kSchool).say_hello(hello);
  hello.set_password("right");
  EXPECT_EQ(join(hello, kSchool).refusal, v1::Refusal::WRONG_PASSWORD);
  EXPECT_TRUE(join(hello).welcome);
  run(ticks_in(1));
  EXPECT_TRUE(join(hello, kSchool).welcome);
}

TEST_F(Admission, OneAddressCanFillARoomButNotTheServer) {
  config.settings.lobby_seconds = 600;
  std::vector<Actor*> pupils;
  for (int i = 0; i <= config.settings.max_connections_per_address; ++i) {
    pupils.push_back(&connect(kSchool));
    pupils.back()->say_hello(hello_from("pupil"));
    connect().say_hello(hello_from("local"));
  }
  run(1);
  EXPECT_EQ(std::ranges::count_if(pupils, [](const Actor* pupil) { return pupil->welcome.has_value(); }), 256);
  EXPECT_EQ(pupils.back()->refusal, v1::Refusal::SERVER_FULL);
  EXPECT_EQ(totals().players, 256 + 257);
  pupils[0]->line->is_cut = true;
  run(1);
  EXPECT_TRUE(join(hello_from("pupil"), kSchool).welcome);
}

TEST_F(Admission, OneAddressCannotTakeEveryRoom) {
  config.settings.lobby_seconds = 600;
  for (int i = 0; i < kMaxNamedRoomsPerAddress; ++i) connect(kSchool).say_hello(hello_from("a", std::to_string(i)));
  EXPECT_EQ(join(hello_from("a", "one more"), kSchool).refusal, v1::Refusal::SERVER_FULL);
  EXPECT_TRUE(join(hello_from("a", "0"), kSchool).welcome);
}

TEST_F(Admission, TheServerAndANamedRoomHaveLimits) {
  config.settings.max_connections = 3;
  config.settings.max_room_players = 2;
  join("a", "den");
  join("b", "den");
  EXPECT_EQ(join("c", "den").refusal, v1::Refusal::SERVER_FULL);
  EXPECT_TRUE(join("c").welcome);
  EXPECT_EQ(join("d").refusal, v1::Refusal::SERVER_FULL);
}

TEST(Peers, AHouseholdIsAnIpv4AddressOrAnIpv6Network) {
  const auto peer = [](const char* text) { return peer_at(asio::ip::make_address(text)); };
  EXPECT_EQ(peer("::ffff:192.0.2.1").address, "192.0.2.1");
  EXPECT_EQ(peer("2001:db8:1:2:3:4:5:6").address, "2001:db8:1:2::/64");
  EXPECT_FALSE(peer("2001:db8::1").is_loopback || peer("192.0.2.1").is_loopback);
  EXPECT_TRUE(peer("::1").is_loopback && peer("127.0.0.2").is_loopback);
}

TEST_F(Administration, ABanFollowsThePersonAndNotTheNameOrTheAddress) {
  const Actor& pest = join(hello_with_identity("pest", "secret"), kSchool);
  server().directory.set_bans({server().directory.census().players.at(0).player->person});
  run(1);
  EXPECT_EQ(pest.refusal, v1::Refusal::BANNED);
  EXPECT_EQ(join(hello_with_identity("angel", "secret")).refusal, v1::Refusal::BANNED);
  EXPECT_TRUE(join(hello_with_identity("pest", "another"), kSchool).welcome);
}

TEST_F(Administration, AKickFindsAPlayerWhoIsChangingRooms) {
  Actor& player = join("player");
  run_until(player, Kind::kMatchStart);
  player.queue_again();
  run(1);
  server().directory.dismiss(PlayerId{1}, {v1::Refusal::KICKED, "Out."});
  run(2);
  EXPECT_EQ(player.refusal, v1::Refusal::KICKED);
  EXPECT_EQ(totals().players, 0);
}

TEST_F(Administration, ANewConfigAppliesToNewMatchesOnly) {
  const Actor& playing = join("playing");
  run_until(playing, Kind::kMatchStart);
  const Actor& waiting = join("waiting");
  config.presets = {brief_preset()};
  server().directory.set_config(std::make_shared<Config>(config));
  run_until(waiting, Kind::kResults);
  EXPECT_EQ(waiting.mirror.match().preset(), "brief");
  EXPECT_EQ(playing.count(Kind::kResults), 0);
}

TEST_F(Administration, StartAndNextMoveEveryRoomOn) {
  config.settings.lobby_seconds = 600;
  config.presets = {calm_preset(), brief_preset()};
  const Actor& friend_of_host = join("a", "den");
  const Actor& stranger = join("b");
  server().directory.start_matches();
  EXPECT_EQ(run_until(stranger, Kind::kMatchStart), 1);
  for (const char* preset : {"brief", "calm"}) {
    server().directory.next_matches();
    run(10);
    EXPECT_EQ(friend_of_host.lobby().preset(), preset);
    EXPECT_EQ(stranger.lobby().preset(), preset);
  }
  EXPECT_EQ(server().archive.records.at(0).entries.at(0).place, 0);
}

TEST_F(Administration, DrainingFinishesMatchesAndAdmitsOnlyThoseWhoResume) {
  config.presets = {brief_preset()};
  const Actor& playing = join("playing");
  run_until(playing, Kind::kMatchStart);
  const Actor& waiting = join("waiting");
  server().directory.wind_down(Mode::Draining);
  EXPECT_EQ(join("late").refusal, v1::Refusal::SHUTTING_DOWN);
  EXPECT_EQ(waiting.refusal, v1::Refusal::SHUTTING_DOWN);
  const Actor& again = resume(playing);
  run_until(again, Kind::kResults);
  EXPECT_FALSE(server().is_drained);
  run_until(again, Kind::kRefusal);
  EXPECT_TRUE(server().is_drained);
}

TEST_F(Administration, StoppingTellsEveryoneAndStoresTheMatchAsItStands) {
  const Actor& player = join("player");
  run_until(player, Kind::kMatchStart);
  server().directory.wind_down(Mode::Stopping);
  run(1);
  EXPECT_EQ(player.refusal, v1::Refusal::SHUTTING_DOWN);
  EXPECT_EQ(server().archive.records.at(0).entries.at(0).place, 0);
  EXPECT_TRUE(server().is_drained && server().is_at_rest());
}

}  // namespace
}  // namespace slime::host::testing
