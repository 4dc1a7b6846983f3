#include "proto/link/connection.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>
#include <gmock/gmock.h>

#include "proto/codec/framing.hpp"
#include "proto/codec/mirror.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::link {
namespace {

using asio::ip::tcp;
using State = Connection::State;
using testing::HasSubstr;

// A connection, and a server on loopback that says what the test tells it to.
class Connecting : public testing::Test {
 protected:
  Connecting() {
    acceptor.non_blocking(true);
    make_new_certificate();
  }

  void make_new_certificate() {
    const auto pem = folder.write("tls.pem", make_certificate_pem());
    certificate = TlsContext::for_server(pem, pem);
  }

  void connect() {
    const ConnectionOptions options{.address = {"localhost", port},
                                    .name = "Al",
                                    .known_servers_file = folder / "known_servers",
                                    .measure_ping = true};
    connection.emplace(network, options, [this](const v1::ServerMessage& message) { on_message(message); });
  }

  void run_until(const std::function<bool()>& is_done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!is_done()) {
      ASSERT_LT(std::chrono::steady_clock::now(), deadline);
      network.wait(std::chrono::milliseconds(2));
      serve();
    }
  }
  void run_until(State state) {
    run_until([&] { return connection->state() == state; });
  }

  v1::ClientMessage await(v1::ClientMessage::KindCase kind) {
    const auto find = [&] { return std::ranges::find(heard, kind, &v1::ClientMessage::kind_case); };
    run_until([&] { return find() != heard.end(); });
    v1::ClientMessage found = find() == heard.end() ? v1::ClientMessage() : *find();
    heard.clear();
    return found;
  }

  void send_bytes(const std::string& plain) {
    std::string wire;
    tls->send(plain, wire);
    asio::write(socket, asio::buffer(wire));
  }

  void answer(const std::string& text) {
    std::string frame;
    codec::append_frame(from_text<v1::ServerMessage>(text), frame);
    send_bytes(frame);
  }

  v1::Hello welcome() {
    v1::Hello hello = await(v1::ClientMessage::kHello).hello();
    answer("welcome { protocol_version: 1 resume_token: 'token' }");
    run_until(State::Online);
    return hello;
  }

  ScratchFolder folder;
  Network network;
  tcp::acceptor acceptor{network.io(), {asio::ip::address_v4::loopback(), 0}};
  std::uint16_t port = acceptor.local_endpoint().port();
  tcp::socket socket{network.io()};
  std::optional<TlsContext> certificate;
  std::optional<TlsStream> tls;
  std::vector<v1::ClientMessage> heard;
  Connection::Handler on_message = [](const v1::ServerMessage&) {};
  std::optional<Connection> connection;

 private:
  void serve() {
    asio::error_code error;
    if (tcp::socket accepted = acceptor.accept(error); !error) {
      socket = std::move(accepted);
      tls.emplace(*certificate);
    }
    std::string input(socket.available(error), '\0');
    if (input.empty()) return;
    socket.read_some(asio::buffer(input));
    std::string plain;
    std::string wire;
    tls->receive(input, plain, wire);
    asio::write(socket, asio::buffer(wire), error);
    std::string_view frames = plain;
    for (v1::ClientMessage message; reader_.read(frames, message) == codec::FrameStatus::Message;)
      heard.push_back(message);
  }

  codec::FrameReader reader_{codec::kMaxClientFrameBytes};
};

TEST_F(Connecting, ItSaysHelloNumbersCommandsMeasuresPingAndSaysGoodbye) {
  connect();
  EXPECT_EQ(welcome().name(), "Al");
  EXPECT_EQ(connection->send_command({}), 1);
  EXPECT_EQ(await(v1::ClientMessage::kCommand).command().sequence(), 1);
  answer("heartbeat { echo: " + std::to_string(await(v1::ClientMessage::kHeartbeat).heartbeat().echo()) + " }");
  run_until([&] { return connection->ping().has_value(); });
  connection.reset();
  EXPECT_TRUE(await(v1::ClientMessage::kGoodbye).has_goodbye());
}

TEST_F(Connecting, ItResumesByItselfWithItsTokenAndIdentity) {
  connect();
  const v1::Hello first = welcome();
  socket.close();
  run_until(State::Resuming);
  const v1::Hello second = welcome();
  EXPECT_EQ(first.resume_token(), "");
  EXPECT_EQ(second.resume_token(), "token");
  EXPECT_EQ(second.identity(), first.identity());
}

TEST_F(Connecting, AChangedCertificateIsToldNothingUntilTheUserAcceptsIt) {
  connect();
  const v1::Hello first = welcome();
  make_new_certificate();
  socket.close();
  run_until(State::Failed);
  EXPECT_EQ(connection->failure().kind, Failure::Kind::CertificateChanged);
  EXPECT_THAT(heard, testing::Each(testing::Property(&v1::ClientMessage::has_hello, false)));

  connection->accept_certificate();
  const v1::Hello second = welcome();
  EXPECT_EQ(second.resume_token(), "");
  EXPECT_NE(second.identity(), first.identity());
  connect();
  EXPECT_EQ(welcome().identity(), second.identity());
}

TEST_F(Connecting, NobodyListeningGetsAPlainSentence) {
  acceptor.close();
  connect();
  run_until(State::Failed);
  EXPECT_EQ(connection->failure().kind, Failure::Kind::Unreachable);
  EXPECT_THAT(connection->failure().text, HasSubstr("no server is listening"));
}

TEST_F(Connecting, ARefusalIsFinalAndSafeToPrint) {
  connect();
  welcome();
  answer(R"(refusal { reason: KICKED text: "Out\033[2J\302\233." })");
  run_until(State::Failed);
  EXPECT_EQ(connection->failure().reason, v1::Refusal::KICKED);
  EXPECT_EQ(connection->failure().text, "Out [2J .");
}

TEST_F(Connecting, AServerOfAnotherVersionIsNamedAsSuch) {
  connect();
  await(v1::ClientMessage::kHello);
  answer("welcome { protocol_version: 2 }");
  run_until(State::Failed);
  EXPECT_EQ(connection->failure().reason, v1::Refusal::VERSION_MISMATCH);
}

TEST_F(Connecting, NonsenseEndsInAMessage) {
  codec::Mirror mirror;
  on_message = [&](const v1::ServerMessage& message) { mirror.apply(message); };
  for (const char* nonsense : {"\xff\xff\xff\xff\x7f", "\x02\x0a\x05", "\x04\x0a\x02\x28\x01"}) {
    connect();
    welcome();
    send_bytes(nonsense);
    run_until(State::Failed);
    EXPECT_EQ(connection->failure().kind, Failure::Kind::BadServer);
  }
}

TEST_F(Connecting, AHandlerMayDestroyItsConnection) {
  int calls = 0;
  on_message = [&](const v1::ServerMessage& message) {
    if (message.has_lobby() && ++calls == 1) connection.reset();
  };
  connect();
  welcome();
  send_bytes(std::string("\x02\x3a\x00\x02\x3a\x00", 6));
  await(v1::ClientMessage::kGoodbye);
  EXPECT_EQ(calls, 1);
}

}  // namespace
}  // namespace slime::link
