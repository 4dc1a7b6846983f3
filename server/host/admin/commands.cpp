#include "server/host/admin/commands.hpp"

#include <spdlog/spdlog.h>

#include <array>

#include "common/input_error.hpp"
#include "common/words.hpp"
#include "server/content/preset.hpp"
#include "server/host/game/directory.hpp"
#include "server/host/game/text.hpp"
#include "server/host/net/listening.hpp"
#include "server/host/store/database.hpp"

namespace slime::host {
namespace {

constexpr int kLeaderboardRowsForHosts = 50;

std::string room_label(const RoomInfo& room) {
  return room.name.empty() ? fmt::format("{} (public)", sim::number(room.id))
                           : fmt::format("{} {}", sim::number(room.id), in_quotes(room.name));
}

// An IP address, or an IPv6 network as `players` shows it, in the form that peers have.
std::optional<std::string> as_peer_address(const std::string& who) {
  asio::error_code error;
  const auto address = asio::ip::make_address(who.ends_with("::/64") ? who.substr(0, who.size() - 3) : who, error);
  return error ? std::nullopt : std::optional(peer_at(address).address);
}

// By number before name, so that nobody can take another's number as a name and hide behind it. Null if nobody fits.
std::shared_ptr<const Player> find_player(Directory& directory, const std::string& who) {
  const std::optional<std::uint64_t> number = parse_decimal(who);
  const std::string name = fold_case(clean_text(who));
  std::shared_ptr<const Player> named;
  for (const Presence& presence : directory.census().players) {
    if (number && PlayerId{*number} == presence.player->id) return presence.player;
    if (fold_case(presence.player->name) == name) named = presence.player;
  }
  return named;
}

std::string show_status(Console& console, const std::string& /*argument*/) {
  constexpr std::array kModes{"open", "draining", "stopping"};
  constexpr std::array kPhases{"lobby", "playing", "results"};
  const Directory::Census census = console.directory.census();
  const std::shared_ptr<const Config> config = console.directory.config();
  std::string text =
      fmt::format("{}state: {}\nclients: {}\nrooms: {}\n", console.describe(),
                  kModes.at(sim::number(console.directory.totals().mode)), census.players.size(), census.rooms.size());
  for (const auto& [id, room] : census.rooms) {
    text += fmt::format("room {}: {}, {}, {} player(s), {} spectator(s)\n", room_label(room),
                        room.phase == RoomPhase::Lobby ? plan_for(room, *config).preset->name : room.playing,
                        kPhases.at(sim::number(room.phase)), room.players, room.spectators);
  }
  return text;
}

std::string list_players(Console& console, const std::string& /*argument*/) {
  constexpr std::string_view kRow = "{:>6}  {:<24}  {:<9}  {:<22}  {}\n";
  const Directory::Census census = console.directory.census();
  std::string text = fmt::format(kRow, "number", "name", "role", "address", "room");
  for (const auto& [player, room] : census.players) {
    text += fmt::format(kRow, static_cast<std::uint64_t>(player->id), player->name,
                        player->spectates ? "spectator" : "player", player->peer.address,
                        room_label(census.rooms.at(room)));
  }
  return text;
}

std::string start_lobbies(Console& console, const std::string& /*argument*/) {
  console.directory.start_matches();
  return "Every lobby with a player in it starts now.\n";
}

std::string skip_to_next(Console& console, const std::string& /*argument*/) {
  console.directory.next_matches();
  return "Every room moves on to its next preset.\n";
}

std::string kick(Console& console, const std::string& who) {
  const std::shared_ptr<const Player> player = find_player(console.directory, who);
  if (!player) throw InputError(fmt::format("Nobody here is {}. See `ctl players`.", in_quotes(who)));
  console.directory.dismiss(player->id, {v1::Refusal::KICKED, "The host removed you from the server."});
  return fmt::format("Kicked {}.\n", in_quotes(player->name));
}

// A guest has no identity to ban, so its address stands in.
Ban ban_for(Console& console, const std::string& who) {
  if (const auto address = as_peer_address(who)) return {*address};
  if (const auto player = find_player(console.directory, who)) {
    return {player->person.empty() ? player->peer.address : player->person, player->name};
  }
  const std::vector<std::string> persons = console.database.persons_named(clean_text(who));
  if (persons.size() == 1) return {persons[0], clean_text(who)};
  throw InputError(fmt::format("Nobody here is {}, and {} on the leaderboard. See `ctl players`.", in_quotes(who),
                               persons.empty() ? "nobody is" : "several are"));
}

std::string describe_ban(const Ban& ban) {
  if (ban.name.empty()) return "the address " + ban.target;
  return fmt::format("{} by {} {}", in_quotes(ban.name), as_peer_address(ban.target) ? "address" : "identity",
                     ban.target);
}

std::string ban(Console& console, const std::string& who) {
  const Ban added = ban_for(console, who);
  console.database.add_ban(added.target, added.name);
  apply_bans(console);
  return fmt::format("Banned {}.\n", describe_ban(added));
}

std::string unban(Console& console, const std::string& who) {
  std::string text;
  for (const Ban& each : console.database.bans()) {
    const bool is_named = !each.name.empty() && fold_case(each.name) == fold_case(clean_text(who));
    if (!is_named && each.target != as_peer_address(who).value_or(who)) continue;
    console.database.remove_ban(each.target);
    text += fmt::format("Lifted the ban on {}.\n", describe_ban(each));
  }
  if (text.empty()) throw InputError(fmt::format("{} is not banned. See `ctl bans`.", in_quotes(who)));
  apply_bans(console);
  return text;
}

std::string list_bans(Console& console, const std::string& /*argument*/) {
  std::string text;
  for (const Ban& each : console.database.bans()) text += fmt::format("{} UTC  {}\n", each.since, describe_ban(each));
  return text.empty() ? "Nobody is banned.\n" : text;
}

std::string say(Console& console, const std::string& said) {
  const std::string text = clean_text(said);
  if (text.empty() || count_characters(text) > kMaxChatCharacters) {
    throw InputError(fmt::format("The text must have 1 to {} visible characters.", kMaxChatCharacters));
  }
  console.directory.announce(text);
  return "Said to every room.\n";
}

std::string reload(Console& console, const std::string& /*argument*/) { return console.reload(); }

std::string drain(Console& console, const std::string& /*argument*/) {
  spdlog::info("draining: the server stops once its matches are over");
  console.directory.announce("The server will shut down after this match.");
  console.directory.wind_down(Mode::Draining);
  return "The server takes nobody new, and stops once its matches are over.\n";
}

std::string show_leaderboard(Console& console, const std::string& /*argument*/) {
  constexpr std::string_view kRow = "{:>4}  {:<24}  {:>6}  {:>9}  {:>7}\n";
  const v1::Leaderboard leaderboard = console.database.leaderboard(kLeaderboardRowsForHosts);
  std::string text = fmt::format(kRow, "rank", "name", "wins", "duels won", "matches");
  int rank = 0;
  for (const v1::Leaderboard::Row& row : leaderboard.rows()) {
    text += fmt::format(kRow, ++rank, row.name(), row.wins(), row.duels_won(), row.matches());
  }
  return text;
}

std::string show_health(Console& console, const std::string& /*argument*/) {
  console.check_health();
  return "ok\n";
}

constexpr std::array kCommands{
    Command{"status", "", "Show the invite, and each room", show_status},
    Command{"players", "", "List everyone who is here", list_players},
    Command{"start", "", "Start every lobby's match now", start_lobbies},
    Command{"next", "", "End running matches, and move every room on to its next preset", skip_to_next},
    Command{"kick", "WHO", "Remove a player, by name or number", kick},
    Command{"ban", "WHO", "Remove a player and keep that person out, by name or number; or ban an IP address", ban},
    Command{"unban", "WHO", "Lift a ban, by name, identity or IP address", unban},
    Command{"bans", "", "List the bans", list_bans},
    Command{"say", "TEXT", "Send a line of chat to every room", say},
    Command{"reload", "", "Read the config, presets, password and certificate again", reload},
    Command{"drain", "", "Finish the running matches, then exit", drain},
    Command{"leaderboard", "", "Show the best players of public rooms", show_leaderboard},
    Command{"health", "", "Exit with 0 if the server is well, and 1 if not", show_health},
};

}  // namespace

std::span<const Command> commands() { return kCommands; }

void apply_bans(Console& console) {
  std::set<std::string> targets;
  for (const Ban& each : console.database.bans()) targets.insert(each.target);
  console.directory.set_bans(std::move(targets));
}

}  // namespace slime::host
