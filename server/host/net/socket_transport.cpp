#include "server/host/net/socket_transport.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <system_error>

#include "server/host/game/session.hpp"

namespace slime::host {
namespace {

constexpr std::size_t kMaxReadBytes = 4096;  // In one tick. A flood costs its sender's own buffers, and little else.
// The kernel takes no more once this much waits for a slow line. The rest is the backlog, and deltas are then skipped.
constexpr int kMaxUnsentKernelBytes = 16 * 1024;

void set_tcp_option(int socket, int option, int value) {
  ::setsockopt(socket, IPPROTO_TCP, option, &value, sizeof value);
}

}  // namespace

Poller::Poller() : epoll_(::epoll_create1(EPOLL_CLOEXEC)) {
  if (!epoll_.is_valid()) throw_errno("Cannot watch sockets");
}

void Poller::poll() {
  const int ready = ::epoll_wait(epoll_.get(), events_.data(), static_cast<int>(events_.size()), 0);
  for (int i = 0; i < ready; ++i) static_cast<SocketTransport*>(events_[i].data.ptr)->has_input_ = true;
}

// If the kernel has no room for this, the client is never heard, and times out.
void Poller::watch(int socket, SocketTransport& transport) {
  epoll_event event{.events = EPOLLIN, .data = {.ptr = &transport}};
  ::epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, socket, &event);
  events_.emplace_back();
}

void Poller::forget(int socket) {
  ::epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, socket, nullptr);
  events_.pop_back();
}

SocketTransport::SocketTransport(Descriptor socket, const std::optional<link::TlsContext>& tls,
                                 std::deque<Poller>& pollers)
    : socket_(std::move(socket)), tls_(tls), pollers_(pollers) {
  set_tcp_option(socket_.get(), TCP_NODELAY, 1);
  set_tcp_option(socket_.get(), TCP_NOTSENT_LOWAT, kMaxUnsentKernelBytes);
}

SocketTransport::~SocketTransport() {
  SocketTransport::move_to(std::nullopt);
  // Closing with input unread sends a reset, which can overtake the refusal. This discards the input.
  std::array<char, kMaxReadBytes> never_filled;
  ::recv(socket_.get(), never_filled.data(), never_filled.size(), MSG_DONTWAIT | MSG_TRUNC);
}

void SocketTransport::move_to(std::optional<std::size_t> shard) {
  if (poller_ != nullptr) poller_->forget(socket_.get());
  poller_ = shard ? &pollers_[*shard] : nullptr;
  if (poller_ != nullptr) poller_->watch(socket_.get(), *this);
}

Transport::Received SocketTransport::receive(std::string& plain) {
  if (poller_ != nullptr && !std::exchange(has_input_, false)) return {};
  std::array<char, kMaxReadBytes> chunk;
  const ssize_t size = ::recv(socket_.get(), chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (size < 0 && (errno == EAGAIN || errno == EINTR)) return {};
  if (size <= 0) return {.status = Status::Ended};
  const std::string_view wire(chunk.data(), size);
  if (poller_ != nullptr) poller_->traffic.received_bytes += wire.size();
  if (tls_) return {wire.size(), decrypt(wire, plain)};
  plain += wire;
  return {wire.size()};
}

Transport::Status SocketTransport::decrypt(std::string_view wire, std::string& plain) {
  const bool was_established = tls_->is_established();
  std::string answer;
  const link::TlsStream::Status status = tls_->receive(wire, plain, answer);
  if (status == link::TlsStream::Status::NotTls && !was_established) {
    tls_.reset();  // The refusal goes in the clear, where that client can read it.
    return Status::ExpectedTls;
  }
  if (!answer.empty()) unsent_ += unsent_.empty() ? write(answer) : answer;
  return status == link::TlsStream::Status::Open ? Status::Open : Status::Ended;
}

std::size_t SocketTransport::send(std::string_view plain) {
  thread_local std::string sealed;
  if (tls_) {
    sealed.clear();
    if (!plain.empty() && tls_->is_established()) tls_->send(plain, sealed);
  }
  const std::string_view wire = tls_ ? sealed : plain;
  if (unsent_.empty()) return (unsent_ = write(wire)).size();
  unsent_ += wire;
  const std::size_t left = write(std::string_view(unsent_).substr(unsent_start_)).size();
  if (left == 0) clear_buffer(unsent_);
  unsent_start_ = unsent_.size() - left;
  return left;
}

// A broken socket shows itself to the next read.
std::string_view SocketTransport::write(std::string_view wire) {
  if (wire.empty()) return wire;
  const ssize_t size =
      std::max<ssize_t>(0, ::send(socket_.get(), wire.data(), wire.size(), MSG_DONTWAIT | MSG_NOSIGNAL));
  if (poller_ != nullptr) {
    ++poller_->traffic.writes;
    poller_->traffic.sent_bytes += size;
  }
  return wire.substr(size);
}

}  // namespace slime::host
