#include "server/host/net/gate.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "server/host/net/listening.hpp"

namespace slime::host {
namespace {

constexpr std::chrono::milliseconds kPauseAfterFailedAccept{100};

}  // namespace

Gate::Gate(asio::io_context& io, std::vector<asio::ip::tcp::acceptor> acceptors, DescriptorBudget budget,
           Directory& directory, Metrics& metrics, std::deque<Poller>& pollers)
    : io_(io),
      acceptors_(std::move(acceptors)),
      budget_(budget),
      directory_(directory),
      metrics_(metrics),
      pollers_(pollers),
      second_(io) {
  for (asio::ip::tcp::acceptor& acceptor : acceptors_) accept(acceptor);
}

Gate::~Gate() {
  while (!strangers_.empty()) take(strangers_.begin()->first)->refuse(kShuttingDown);
}

void Gate::accept(asio::ip::tcp::acceptor& acceptor) {
  acceptor.async_accept([this, &acceptor](const asio::error_code& error, asio::ip::tcp::socket socket) {
    if (error) return accept_later(acceptor, error);
    is_failing_ = false;
    greet(std::move(socket));
    accept(acceptor);
  });
}

void Gate::accept_later(asio::ip::tcp::acceptor& acceptor, const asio::error_code& error) {
  if (!std::exchange(is_failing_, true)) spdlog::warn("cannot accept connections for now: {}", error.message());
  auto pause = std::make_shared<asio::steady_timer>(io_, kPauseAfterFailedAccept);
  pause->async_wait([this, &acceptor, pause](const asio::error_code&) { accept(acceptor); });
}

// When too many are mid-handshake, the oldest goes: an honest client needs its place for only a moment.
void Gate::greet(asio::ip::tcp::socket socket) {
  asio::error_code error;
  Peer peer = peer_at(socket.remote_endpoint(error).address());
  if (error) return;
  const std::shared_ptr<const Config> config = directory_.config();
  const auto from_there = strangers_by_address_.find(peer.address);
  if (!peer.is_loopback && from_there != strangers_by_address_.end() &&
      from_there->second >= config->settings.max_connections_per_address) {
    return metrics_.count_refusal(v1::Refusal::SERVER_FULL);
  }
  if (std::ssize(strangers_) >= budget_.handshakes) {
    take(strangers_.begin()->first)->refuse({v1::Refusal::TIMED_OUT, "The server is too busy to wait for a hello."});
  }
  Descriptor moved(::fcntl(Descriptor(socket.release(error)).get(), F_DUPFD_CLOEXEC, budget_.first_for_players));
  asio::posix::stream_descriptor watch(io_);
  if (!moved.is_valid() || watch.assign(moved.get(), error)) return metrics_.count_refusal(v1::Refusal::SERVER_FULL);

  ++strangers_by_address_[peer.address];
  auto transport = std::make_unique<SocketTransport>(std::move(moved), config->tls, pollers_);
  auto session = std::make_unique<Session>(std::move(transport), std::move(peer), metrics_);
  strangers_.emplace(++last_ticket_,
                     Stranger{std::move(session), std::move(watch), config->settings.handshake_seconds});
  await_input(last_ticket_);
  if (!is_counting_) count_seconds();
}

void Gate::await_input(Ticket ticket) {
  strangers_.at(ticket).watch.async_wait(asio::posix::descriptor_base::wait_read, [this, ticket](const auto&) {
    if (strangers_.contains(ticket)) read(ticket);
  });
}

void Gate::read(Ticket ticket) {
  Session& session = *strangers_.at(ticket).session;
  if (const std::optional<v1::Hello> hello = session.receive_hello()) return directory_.admit(take(ticket), *hello);
  session.is_open() ? await_input(ticket) : void(take(ticket));
}

// Seconds are counted, not measured, so that a pause of the server's own times nobody out.
void Gate::count_seconds() {
  is_counting_ = !strangers_.empty();
  if (!is_counting_) return;
  second_.expires_after(std::chrono::seconds(1));
  second_.async_wait([this](const asio::error_code&) {
    for (auto next = strangers_.begin(); next != strangers_.end();) {
      auto& [ticket, stranger] = *next++;
      if (--stranger.seconds_left < 0) take(ticket)->refuse({v1::Refusal::TIMED_OUT, "No hello came in time."});
    }
    count_seconds();
  });
}

std::unique_ptr<Session> Gate::take(Ticket ticket) {
  Stranger stranger = std::move(strangers_.extract(ticket).mapped());
  stranger.watch.release();
  const std::string& address = stranger.session->peer().address;
  if (--strangers_by_address_[address] == 0) strangers_by_address_.erase(address);
  return std::move(stranger.session);
}

}  // namespace slime::host
