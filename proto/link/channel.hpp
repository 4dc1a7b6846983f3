// One try at reaching a server: look it up, connect, shake hands, then carry bytes until something fails.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "proto/link/address.hpp"
#include "proto/link/network.hpp"

namespace slime::link {

class Channel : public std::enable_shared_from_this<Channel> {
 public:
  class Listener {
   public:
    // `tls` is null on a plain channel.
    virtual void on_open(const TlsStream* tls) = 0;
    virtual void on_bytes(std::string_view plain, std::size_t wire_bytes) = 0;
    virtual void on_lost(const std::string& sentence) = 0;

   protected:
    ~Listener() = default;
  };

  Channel(Network& network, Address address, bool use_tls, Listener& listener);

  void open();
  void send(std::string_view plain);
  // The listener hears no more.
  void close();

 private:
  void connect_next(const asio::error_code& last_error);
  void start_stream();
  void read();
  void receive(std::string_view bytes);
  void flush();
  void lose(const std::string& sentence);

  Address address_;
  Listener* listener_;
  std::optional<TlsStream> tls_;
  bool is_open_ = false;

  asio::ip::tcp::resolver resolver_;
  asio::ip::tcp::resolver::results_type::const_iterator untried_;
  asio::steady_timer patience_;
  asio::ip::tcp::socket socket_;

  std::array<char, 4096> chunk_{};
  std::string plain_;
  std::string unsent_;
  bool awaits_room_ = false;
};

}  // namespace slime::link
