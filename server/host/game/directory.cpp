#include "server/host/game/directory.hpp"

#include <spdlog/spdlog.h>

#include <cstring>

#include "common/words.hpp"
#include "server/host/game/text.hpp"

namespace slime::host {
namespace {

constexpr std::size_t kTokenBytes = 16;
constexpr std::size_t kPersonDigits = 32;

const Refusal kBanned{v1::Refusal::BANNED, "You are banned from this server."};

std::optional<Refusal> check_hello(const v1::Hello& hello, const Player& player) {
  if (hello.protocol_version() != codec::kProtocolVersion) {
    return Refusal{
        v1::Refusal::VERSION_MISMATCH,
        fmt::format("The server speaks protocol version {}, and your program version {}. Update the older one.",
                    codec::kProtocolVersion, hello.protocol_version())};
  }
  if (!v1::Hello::Role_IsValid(hello.role())) return Refusal{v1::Refusal::MALFORMED, "The hello has an unknown role."};
  const auto is_name = [](const std::string& name) {
    return !name.empty() && count_characters(name) <= kMaxNameCharacters;
  };
  if (is_name(player.name) && (hello.room().empty() || is_name(player.room))) return std::nullopt;
  return Refusal{v1::Refusal::BAD_NAME,
                 fmt::format("{} must have 1 to {} visible characters.",
                             is_name(player.name) ? "A room's name" : "Your name", kMaxNameCharacters)};
}

}  // namespace

Directory::Directory(std::shared_ptr<const Config> config, Setup setup)
    : setup_(std::move(setup)), config_(std::move(config)), rooms_(setup_.shards), mailboxes_(setup_.shards) {}

void Directory::admit(std::unique_ptr<Session> session, const v1::Hello& hello) {
  Player player{
      .name = clean_text(hello.name()),
      .person = hello.identity().empty() ? "" : link::to_hex(link::sha256(hello.identity())).substr(0, kPersonDigits),
      .peer = session->peer(),
      .room = clean_text(hello.room()),
      .spectates = hello.role() == v1::Hello::SPECTATOR,
      .resume_token = setup_.random_bytes(kTokenBytes)};
  std::optional<Refusal> refusal = check_hello(hello, player);
  if (!refusal) refusal = place(std::move(player), session, hello);
  if (refusal) session->refuse(*refusal);
}

// Takes the session unless it gives a refusal.
std::optional<Refusal> Directory::place(Player player, std::unique_ptr<Session>& session, const v1::Hello& hello) {
  const std::scoped_lock lock(mutex_);
  if (is_banned(player)) return kBanned;
  if (const Presence* kept = roster_.find_by_token(hello.resume_token())) {
    post(kept->room, order::Resume{kept->room, kept->player->id, std::move(session), hello});
    return std::nullopt;
  }
  if (auto refusal = check_newcomer(player, hello)) return refusal;
  const RoomInfo* room = rooms_.enter(player, *config_);
  if (room == nullptr) {
    return Refusal{v1::Refusal::SERVER_FULL, player.room.empty() ? "Every room is busy. Try again in a minute."
                                                                 : "That room is full, or no more rooms can open."};
  }
  player.id = PlayerId{++ever_admitted_};
  player.name = roster_.distinct_name(player.name, player.id);
  spdlog::info("{} joined from {}", in_quotes(player.name), player.peer.address);
  auto member = std::make_unique<Member>(std::make_shared<const Player>(std::move(player)), std::move(session));
  roster_.add({member->player, room->id});
  post(room->id, order::Join{room->id, room->name, std::move(member)});
  return std::nullopt;
}

std::optional<Refusal> Directory::check_newcomer(const Player& player, const v1::Hello& hello) {
  const Settings& settings = config_->settings;
  if (mode_ != Mode::Open) return kShuttingDown;
  if (auto refusal = passwords_.check(hello.password(), config_->password, player.peer, setup_.now())) return refusal;
  if (std::ssize(roster_.everyone()) >= std::min(settings.max_connections, setup_.most_connections)) {
    return Refusal{v1::Refusal::SERVER_FULL, "The server is full. Try again in a minute."};
  }
  if (!player.peer.is_loopback && roster_.count_from(player.peer.address) >= settings.max_connections_per_address) {
    return Refusal{v1::Refusal::SERVER_FULL, "Too many players have joined from your address."};
  }
  return std::nullopt;
}

bool Directory::is_banned(const Player& player) const {
  return bans_.contains(player.person) || bans_.contains(player.peer.address);
}

void Directory::post(RoomId room, order::Order order) { post(rooms_.rooms().at(room).shard, std::move(order)); }

void Directory::post(std::size_t shard, order::Order order) {
  mailboxes_[shard].orders.push_back(std::move(order));
  if (std::exchange(mailboxes_[shard].is_resting, false)) setup_.wake(shard);
}

template <class Order>
void Directory::post_to_all(const Order& order) {
  for (std::size_t shard = 0; shard < mailboxes_.size(); ++shard) post(shard, order);
}

void Directory::collect_mail(std::size_t shard, Mail& mail) {
  mail.orders.clear();
  const std::scoped_lock lock(mutex_);
  mail.orders.swap(mailboxes_[shard].orders);
  mail.config = config_;
  mail.mode = mode_;
}

bool Directory::rest(std::size_t shard) {
  const std::scoped_lock lock(mutex_);
  return mailboxes_[shard].is_resting = mailboxes_[shard].orders.empty();
}

Plan Directory::plan(RoomId room) {
  const std::scoped_lock lock(mutex_);
  return plan_for(rooms_.rooms().at(room), *config_);
}

void Directory::set_phase(RoomId room, RoomPhase phase, const std::string& preset) {
  const std::scoped_lock lock(mutex_);
  rooms_.set_phase(room, phase, preset);
}

void Directory::requeue(std::unique_ptr<Member>& member) {
  const std::scoped_lock lock(mutex_);
  Presence& presence = *roster_.find(member->player->id);
  const RoomInfo* room = mode_ == Mode::Open ? rooms_.enter(*presence.player, *config_, presence.room) : nullptr;
  if (room == nullptr) return;
  rooms_.leave(std::exchange(presence.room, room->id), *presence.player);
  member->session->move_to(std::nullopt);
  post(room->id, order::Join{room->id, room->name, std::move(member)});
}

void Directory::release(const Player& player) {
  spdlog::info("{} left", in_quotes(player.name));
  const std::scoped_lock lock(mutex_);
  rooms_.leave(roster_.find(player.id)->room, player);
  roster_.remove(player.id);
  if (mode_ != Mode::Open && roster_.everyone().empty()) setup_.on_drained();
}

sim::Seed Directory::draw_seed() const {
  std::array<std::uint64_t, 2> halves{};
  std::memcpy(halves.data(), setup_.random_bytes(sizeof halves).data(), sizeof halves);
  return {halves[0], halves[1]};
}

std::shared_ptr<const Config> Directory::config() {
  const std::scoped_lock lock(mutex_);
  return config_;
}

void Directory::set_config(std::shared_ptr<const Config> config) {
  const std::scoped_lock lock(mutex_);
  config_.swap(config);
}

Directory::Totals Directory::totals() {
  const std::scoped_lock lock(mutex_);
  return {roster_.everyone().size(), rooms_.rooms().size(), ever_admitted_, mode_};
}

Directory::Census Directory::census() {
  const std::scoped_lock lock(mutex_);
  Census census{.rooms = rooms_.rooms()};
  for (const auto& [id, presence] : roster_.everyone()) census.players.push_back(presence);
  return census;
}

void Directory::dismiss(PlayerId player, const Refusal& refusal) {
  const std::scoped_lock lock(mutex_);
  if (const Presence* found = roster_.find(player)) post(found->room, order::Dismiss{found->room, player, refusal});
}

void Directory::set_bans(std::set<std::string> bans) {
  const std::scoped_lock lock(mutex_);
  bans_.swap(bans);
  for (const auto& [id, presence] : roster_.everyone()) {
    if (is_banned(*presence.player)) post(presence.room, order::Dismiss{presence.room, id, kBanned});
  }
}

void Directory::announce(const std::string& text) {
  const std::scoped_lock lock(mutex_);
  post_to_all(order::Announce{text});
}

void Directory::start_matches() {
  const std::scoped_lock lock(mutex_);
  post_to_all(order::StartMatches{});
}

void Directory::next_matches() {
  const std::scoped_lock lock(mutex_);
  rooms_.skip_presets();
  post_to_all(order::EndMatches{});
}

void Directory::wind_down(Mode mode) {
  const std::scoped_lock lock(mutex_);
  mode_ = std::max(mode_, mode);
  if (roster_.everyone().empty()) setup_.on_drained();
}

}  // namespace slime::host
