#include "proto/link/connection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "common/environment.hpp"
#include "common/utf8.hpp"
#include "proto/codec/framing.hpp"
#include "proto/codec/mirror.hpp"
#include "proto/link/channel.hpp"
#include "proto/link/trust.hpp"

namespace slime::link {
namespace {

using Clock = std::chrono::steady_clock;

// Time is counted in beats, so that a pause of this process is not blamed on the server. A server answers on its next
// tick; the odd length moves pings across that wait, and the best of a few then leaves it out.
constexpr std::chrono::milliseconds kBeat{1009};
constexpr std::size_t kPingsKept = 6;
constexpr int kQuietBeatsBeforeHeartbeat = 2;
constexpr int kSilentBeatsBeforeLost = 10;
constexpr int kBeatsOfResuming = 30;
constexpr std::size_t kMaxRefusalBytes = 400;

// A server's words may be printed on a terminal.
std::string printable_refusal(const std::string& text) {
  return text.empty() || text.size() > kMaxRefusalBytes ? "The server closed the connection." : tidy_text(text);
}

}  // namespace

class Connection::Session final : public Channel::Listener, public std::enable_shared_from_this<Session> {
 public:
  Session(Network& network, ConnectionOptions options, Handler on_message, std::function<void()> on_state)
      : network_(network),
        options_(std::move(options)),
        on_message_(std::move(on_message)),
        on_state_(std::move(on_state)),
        beat_(network.io()) {}

  void start() {
    dial();
    await_beat();
  }

  void end() {
    v1::ClientMessage goodbye;
    goodbye.mutable_goodbye();
    send(goodbye);
    state = State::Failed;
    hang_up();
  }

  void accept_certificate() {
    if (state != State::Failed || failure.kind != Failure::Kind::CertificateChanged) return;
    accepted_fingerprint_ = shown_.fingerprint;
    welcome.Clear();  // Its token is not this server's to see.
    start();
    enter(State::Connecting);
  }

  void send(const v1::ClientMessage& message) {
    if (state == State::Online) transmit(message);
  }

  State state = State::Connecting;
  Failure failure;
  v1::Welcome welcome;
  std::uint32_t last_sequence = 0;
  std::uint64_t bytes_received = 0;
  std::vector<std::chrono::milliseconds> pings;

 private:
  void dial() {
    reader_ = codec::FrameReader(codec::kMaxServerFrameBytes);
    silent_beats_ = 0;
    channel_ = std::make_shared<Channel>(network_, options_.address, options_.use_tls, *this);
    channel_->open();
  }

  void hang_up() {
    if (channel_) std::exchange(channel_, nullptr)->close();
  }

  void enter(State next) {
    const auto outlive_callback = shared_from_this();
    state = next;
    if (on_state_) on_state_();
  }

  void fail(Failure why) {
    hang_up();
    failure = std::move(why);
    enter(State::Failed);
  }

  void transmit(const v1::ClientMessage& message) {
    frame_.clear();
    codec::append_frame(message, frame_);
    channel_->send(frame_);
    quiet_beats_ = 0;
  }

  void on_open(const TlsStream* tls) override {
    if (tls != nullptr) shown_ = {tls->peer_fingerprint(), tls->is_signed_by_authority()};
    const Verdict verdict = judge_server(options_, shown_, accepted_fingerprint_);
    if (verdict.failure) return fail(*verdict.failure);
    accepted_fingerprint_ = shown_.fingerprint;
    v1::ClientMessage message;
    v1::Hello& hello = *message.mutable_hello();
    hello.set_protocol_version(codec::kProtocolVersion);
    hello.set_name(options_.name);
    hello.set_role(options_.spectate ? v1::Hello::SPECTATOR : v1::Hello::PLAYER);
    hello.set_room(options_.room);
    hello.set_password(options_.password);
    hello.set_resume_token(welcome.resume_token());
    hello.set_identity(verdict.identity);
    transmit(message);
  }

  void on_bytes(std::string_view plain, std::size_t wire_bytes) override {
    const auto outlive_callback = shared_from_this();
    const std::shared_ptr<Channel> source = channel_;
    bytes_received += wire_bytes;
    if (state == State::Online) silent_beats_ = 0;
    while (channel_ == source) {
      const codec::FrameStatus status = reader_.read(plain, message_);
      if (status == codec::FrameStatus::NeedMore) return;
      if (status != codec::FrameStatus::Message) return fail_as_stranger();
      handle(message_);
    }
  }

  void handle(const v1::ServerMessage& message) try {
    if (message.has_refusal()) return on_refusal(message.refusal());
    if (message.has_heartbeat()) return on_heartbeat(message.heartbeat());
    if (message.kind_case() == v1::ServerMessage::KIND_NOT_SET) return;
    if (message.has_welcome() == (state == State::Online)) return fail_as_stranger();
    if (message.has_welcome()) on_welcome(message.welcome());
    if (state == State::Online) on_message_(message);
  } catch (const codec::BadSnapshot& error) {
    fail({Failure::Kind::BadServer, error.what()});
  }

  void on_welcome(const v1::Welcome& given) {
    if (given.protocol_version() != codec::kProtocolVersion) {
      return fail({Failure::Kind::Refused,
                   fmt::format("The server speaks protocol version {}, and this program version {}.",
                               given.protocol_version(), codec::kProtocolVersion),
                   v1::Refusal::VERSION_MISMATCH});
    }
    welcome = given;
    enter(State::Online);
  }

  void on_refusal(const v1::Refusal& refusal) {
    const std::string text = printable_refusal(refusal.text());
    const bool blames_the_line =
        refusal.reason() == v1::Refusal::TIMED_OUT || refusal.reason() == v1::Refusal::TOO_SLOW;
    blames_the_line ? on_lost(text) : fail({Failure::Kind::Refused, text, refusal.reason()});
  }

  void fail_as_stranger() {
    fail({Failure::Kind::BadServer,
          fmt::format("{} does not speak the Slime Royale protocol.", options_.address.host_and_port())});
  }

  // The first try at resuming is made at once, unless this beat has had one. Later ones come a beat apart.
  void on_lost(const std::string& sentence) override {
    hang_up();
    if (state == State::Connecting) return fail({Failure::Kind::Unreachable, sentence});
    if (state == State::Resuming) return;
    failure = {Failure::Kind::Lost, sentence};
    resuming_beats_ = 0;
    if (!std::exchange(redialled_this_beat_, true)) dial();
    enter(State::Resuming);
  }

  void await_beat() {
    beat_.expires_after(kBeat);
    beat_.async_wait([weak = weak_from_this()](const asio::error_code& error) {
      const std::shared_ptr<Session> self = weak.lock();
      if (error || !self || self->state == State::Failed) return;
      self->await_beat();
      self->on_beat();
    });
  }

  void on_beat() {
    redialled_this_beat_ = false;
    if (state == State::Resuming && ++resuming_beats_ > kBeatsOfResuming) return fail(failure);
    if (!channel_) return dial();
    if (++silent_beats_ > kSilentBeatsBeforeLost) {
      return on_lost(fmt::format("{} does not answer.", options_.address.host_and_port()));
    }
    if (++quiet_beats_ >= kQuietBeatsBeforeHeartbeat || options_.measure_ping) send_heartbeat();
  }

  // The echo is the time in milliseconds, made odd since the server's own heartbeats carry 0.
  static std::uint32_t echo_for_now() {
    return static_cast<std::uint32_t>(Clock::now().time_since_epoch() / std::chrono::milliseconds(1)) | 1;
  }

  void send_heartbeat() {
    v1::ClientMessage message;
    message.mutable_heartbeat()->set_echo(echo_for_now());
    send(message);
  }

  void on_heartbeat(const v1::Heartbeat& heartbeat) {
    if (heartbeat.echo() == 0) return;
    if (pings.size() == kPingsKept) pings.erase(pings.begin());
    pings.emplace_back(echo_for_now() - heartbeat.echo());
  }

  Network& network_;
  ConnectionOptions options_;
  Handler on_message_;
  std::function<void()> on_state_;

  std::shared_ptr<Channel> channel_;  // Null between tries.
  Credentials shown_;
  std::string accepted_fingerprint_;
  codec::FrameReader reader_{codec::kMaxServerFrameBytes};
  v1::ServerMessage message_;
  std::string frame_;

  asio::steady_timer beat_;
  int silent_beats_ = 0;  // Since the server was heard, or this try began.
  int quiet_beats_ = 0;   // Since anything was sent.
  int resuming_beats_ = 0;
  bool redialled_this_beat_ = false;
};

std::string password_from_environment() { return environment_variable("SLIME_PASSWORD"); }

Connection::Connection(Network& network, ConnectionOptions options, Handler on_message, std::function<void()> on_state)
    : session_(std::make_shared<Session>(network, std::move(options), std::move(on_message), std::move(on_state))) {
  session_->start();
}

Connection::~Connection() { session_->end(); }  // NOLINT(bugprone-exception-escape): see the header.

Connection::State Connection::state() const { return session_->state; }
const Failure& Connection::failure() const { return session_->failure; }
const v1::Welcome& Connection::welcome() const { return session_->welcome; }
std::uint64_t Connection::bytes_received() const { return session_->bytes_received; }
void Connection::accept_certificate() { session_->accept_certificate(); }
void Connection::send(const v1::ClientMessage& message) { session_->send(message); }

std::uint32_t Connection::send_command(v1::Command command) {
  command.set_sequence(++session_->last_sequence);
  v1::ClientMessage message;
  *message.mutable_command() = std::move(command);
  send(message);
  return session_->last_sequence;
}

std::optional<std::chrono::milliseconds> Connection::ping() const {
  if (session_->pings.empty()) return std::nullopt;
  return std::ranges::min(session_->pings);
}

}  // namespace slime::link
