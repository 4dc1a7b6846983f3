#include "proto/link/channel.hpp"

#include <fcntl.h>
#include <fmt/format.h>

namespace slime::link {
namespace {

// How long one address may stay silent while the host has others to try.
constexpr std::chrono::seconds kPatiencePerAddress{2};
constexpr std::size_t kMaxUnsentBytes = 64 * 1024;

}  // namespace

Channel::Channel(Network& network, Address address, bool use_tls, Listener& listener)
    : address_(std::move(address)),
      listener_(&listener),
      resolver_(network.io()),
      patience_(network.io()),
      socket_(network.io()) {
  if (use_tls) tls_.emplace(network.tls(), address_.host);
}

void Channel::open() {
  const auto on_resolved = [this, self = shared_from_this()](const asio::error_code& error, const auto& endpoints) {
    if (error) return lose(fmt::format("Cannot find a host named {}. Check its spelling.", address_.host));
    untried_ = endpoints.begin();
    connect_next(asio::error::host_not_found);
  };
  resolver_.async_resolve(address_.host, std::to_string(address_.port), asio::ip::resolver_base::numeric_service,
                          on_resolved);
}

void Channel::connect_next(const asio::error_code& last_error) {
  if (listener_ == nullptr) return;
  if (untried_ == decltype(untried_)()) {
    const std::string server = address_.host_and_port();
    return lose(last_error == asio::error::connection_refused
                    ? fmt::format("Cannot reach {}: no server is listening there.", server)
                    : fmt::format("Cannot reach {}: {}.", server, last_error.message()));
  }
  asio::error_code ignored;
  socket_.close(ignored);
  socket_.async_connect(*untried_++, [this, self = shared_from_this()](const asio::error_code& error) {
    patience_.expires_at(asio::steady_timer::time_point::max());
    error ? connect_next(error) : start_stream();
  });
  ::fcntl(socket_.native_handle(), F_SETFD, FD_CLOEXEC);  // A bot or a practice server must not inherit it.
  if (untried_ == decltype(untried_)()) return;
  patience_.expires_after(kPatiencePerAddress);
  patience_.async_wait([this, self = shared_from_this()](asio::error_code error) {
    if (!error && patience_.expiry() <= std::chrono::steady_clock::now()) socket_.cancel(error);
  });
}

void Channel::start_stream() {
  asio::error_code seen_by_read;
  socket_.set_option(asio::ip::tcp::no_delay(true), seen_by_read);
  socket_.non_blocking(true, seen_by_read);
  receive({});
  read();
}

void Channel::read() {
  if (listener_ == nullptr) return;
  socket_.async_read_some(asio::buffer(chunk_), [this, self = shared_from_this()](auto error, std::size_t size) {
    if (error) return lose(fmt::format("The connection to {} was lost.", address_.host_and_port()));
    receive({chunk_.data(), size});
    read();
  });
}

void Channel::receive(std::string_view bytes) {
  if (listener_ == nullptr) return;
  plain_.clear();
  const TlsStream::Status status = tls_ ? tls_->receive(bytes, plain_, unsent_) : TlsStream::Status::Open;
  flush();
  if (!is_open_ && (!tls_ || tls_->is_established())) {
    is_open_ = true;
    listener_->on_open(tls_ ? &*tls_ : nullptr);
  }
  if (listener_ != nullptr && is_open_) listener_->on_bytes(tls_ ? plain_ : bytes, bytes.size());
  if (status == TlsStream::Status::Open) return;
  const std::string server = address_.host_and_port();
  if (is_open_) return lose(fmt::format("The connection to {} was lost.", server));
  lose(status == TlsStream::Status::NotTls
           ? fmt::format("{} does not speak TLS. If that server runs with --no-tls, use it here too.", server)
           : fmt::format("Cannot set up TLS 1.3 with {}. It may not be a Slime Royale server.", server));
}

void Channel::send(std::string_view plain) {
  if (unsent_.size() > kMaxUnsentBytes) return;  // The server reads nothing, and will time the connection out.
  if (tls_) {
    tls_->send(plain, unsent_);
  } else {
    unsent_ += plain;
  }
  flush();
}

// A failed write is left for the reader to report, since the server's refusal may still be waiting there.
void Channel::flush() {
  if (unsent_.empty() || awaits_room_) return;
  asio::error_code error;
  unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), error));
  if (unsent_.empty() || (error && error != asio::error::would_block)) return;
  awaits_room_ = true;
  socket_.async_wait(asio::socket_base::wait_write, [this, self = shared_from_this()](const asio::error_code&) {
    awaits_room_ = false;
    flush();
  });
}

void Channel::close() {
  listener_ = nullptr;
  resolver_.cancel();
  patience_.cancel();
  asio::error_code ignored;
  socket_.close(ignored);
}

void Channel::lose(const std::string& sentence) {
  Listener* listener = listener_;
  close();
  if (listener != nullptr) listener->on_lost(sentence);
}

}  // namespace slime::link
