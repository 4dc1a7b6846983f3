#include "server/host/game/session.hpp"

#include <google/protobuf/arena.h>
#include <spdlog/spdlog.h>

#include <array>

#include "server/host/metrics.hpp"
#include "server/host/settings.hpp"
#include "server/match/broadcast.hpp"

namespace slime::host {
namespace {

constexpr std::size_t kMaxIdleBufferBytes = 2048;

}  // namespace

void clear_buffer(std::string& buffer) {
  buffer.clear();
  if (buffer.capacity() > kMaxIdleBufferBytes) buffer.shrink_to_fit();
}

Session::Session(std::unique_ptr<Transport> transport, Peer peer, Metrics& metrics)
    : transport_(std::move(transport)), peer_(std::move(peer)), metrics_(metrics) {}

std::optional<v1::Hello> Session::receive_hello() {
  std::optional<v1::Hello> hello;
  read_messages([&](const v1::ClientMessage& message) {
    if (message.has_hello()) {
      hello = message.hello();
    } else {
      refuse({v1::Refusal::OUT_OF_ORDER, "The first message must be a hello."});
    }
    return false;
  });
  return is_open() ? hello : std::nullopt;
}

void Session::receive(const std::function<void(const v1::ClientMessage&)>& handle) {
  read_messages([&](const v1::ClientMessage& message) {
    if (message.has_command()) check_order(message.command());
    if (message.has_hello()) refuse({v1::Refusal::OUT_OF_ORDER, "A connection says hello only once."});
    if (message.has_goodbye()) state_ = State::Closed;
    if (message.has_heartbeat()) {
      send_heartbeat(message.heartbeat().echo());
    } else if (is_open()) {
      handle(message);
    }
    return true;
  });
}

void Session::read_messages(const std::function<bool(const v1::ClientMessage&)>& handle) {
  if (!is_open()) return;
  const Transport::Received received = transport_->receive(inbox_);
  if (received.status == Transport::Status::ExpectedTls) {
    return refuse({v1::Refusal::MALFORMED, "This server uses TLS. Connect without --no-tls."});
  }
  std::string_view input = inbox_;
  for (bool wants_more = charge(received.wire_bytes); wants_more && is_open() && !input.empty();) {
    alignas(std::max_align_t) std::array<char, 512> block;  // A command is parsed without touching the heap.
    google::protobuf::Arena arena(block.data(), block.size());
    auto& message = *google::protobuf::Arena::CreateMessage<v1::ClientMessage>(&arena);
    if (parse_message(input, message)) wants_more = handle(message);
  }
  input.empty() ? clear_buffer(inbox_) : void(inbox_.erase(0, inbox_.size() - input.size()));
  if (is_open() && received.status == Transport::Status::Ended) state_ = State::Dropped;
}

// True if there is a message, of a kind that this version knows.
bool Session::parse_message(std::string_view& input, v1::ClientMessage& message) {
  const codec::FrameStatus status = reader_.read(input, message);
  if (status == codec::FrameStatus::Oversized) {
    refuse({v1::Refusal::OVERSIZED, fmt::format("A message was over {} bytes.", codec::kMaxClientFrameBytes)});
  }
  if (status == codec::FrameStatus::Malformed) refuse({v1::Refusal::MALFORMED, "A message could not be read."});
  if (status != codec::FrameStatus::Message) return false;
  silent_ticks_ = 0;
  return charge(kMessageCost) && message.kind_case() != v1::ClientMessage::KIND_NOT_SET;
}

bool Session::charge(std::size_t cost) {
  if (!allowance_.spend(static_cast<int>(cost))) refuse({v1::Refusal::FLOODING, "Messages came too fast."});
  return is_open();
}

void Session::check_order(const v1::Command& command) {
  if (command.sequence() == 0) return;
  if (command.sequence() <= std::exchange(last_sequence_, command.sequence())) {
    refuse({v1::Refusal::OUT_OF_ORDER, "A command's number did not rise."});
  }
}

void Session::send(const v1::ServerMessage& message) {
  codec::append_frame(message, outbox_);
  is_urgent_ = true;
}

void Session::send_frames(std::string_view frames) {
  outbox_ += frames;
  is_urgent_ = true;
}

void Session::send_view(match::Broadcast& broadcast, match::Viewer& viewer) {
  if (broadcast.write(viewer, outbox_) == match::Urgency::Now) is_urgent_ = true;
}

void Session::send_heartbeat(std::uint32_t echo) {
  thread_local v1::ServerMessage message;  // Kept, so that it allocates once.
  message.mutable_heartbeat()->set_echo(echo);
  send(message);
}

void Session::end_tick(const Settings& settings) {
  if (!is_open()) return;
  allowance_.tick();
  if (outbox_.empty() && !is_behind() && ++quiet_ticks_ > ticks_in(1)) send_heartbeat(0);
  if (is_behind()) {
    const std::size_t left = transport_->send({});
    stuck_ticks_ = left < std::exchange(backlog_bytes_, left) ? 0 : stuck_ticks_ + 1;
  } else if (!outbox_.empty() && (is_urgent_ || !settings.write_sharing || held_ticks_++ == kMaxHeldTicks)) {
    write();
  }
  const int patience = ticks_in(settings.timeout_seconds);
  if (++silent_ticks_ > patience) {
    refuse({v1::Refusal::TIMED_OUT, fmt::format("The server heard nothing for {} s.", settings.timeout_seconds)});
    state_ = State::Dropped;
  } else if (stuck_ticks_ > patience || (is_behind() && outbox_.size() > kMaxWaitingBytes)) {
    refuse({v1::Refusal::TOO_SLOW, "The connection is too slow to keep up."});
    state_ = State::Dropped;
  }
}

void Session::write() {
  backlog_bytes_ = transport_->send(outbox_);
  clear_buffer(outbox_);
  is_urgent_ = false;
  held_ticks_ = 0;
  quiet_ticks_ = 0;
}

void Session::refuse(const Refusal& refusal) {
  if (!is_open()) return;
  state_ = State::Closed;
  v1::ServerMessage message;
  message.mutable_refusal()->set_reason(refusal.reason);
  message.mutable_refusal()->set_text(refusal.text);
  send(message);
  write();
  metrics_.count_refusal(refusal.reason);
  spdlog::log(refusal.reason == v1::Refusal::SHUTTING_DOWN ? spdlog::level::debug : spdlog::level::info,
              "closed a connection from {}: {}", peer_.address, refusal.text);
}

}  // namespace slime::host
