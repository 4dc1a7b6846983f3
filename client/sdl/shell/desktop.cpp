#include "client/sdl/shell/desktop.hpp"

#include <algorithm>

#include "client/sdl/shell/input.hpp"
#include "client/sdl/shell/private_server.hpp"
#include "common/environment.hpp"
#include "proto/codec/replay_frame.hpp"

namespace slime::client {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
    entries.push_back(*entry);
  }
  return entries;
}

}  // namespace

// A connection, and for practice the server at its other end.
class Desktop::Wire : public Line {
 public:
  Wire(Desktop& desktop, const Destination& destination, link::Connection::Handler on_message)
      : desktop_(desktop), options_(destination.connection), on_message_(std::move(on_message)) {
    if (destination.practice) server_.emplace(*destination.practice);
  }

  void poll() override {
    if (server_) server_->poll();
    if (server_ && server_->had_bad_input()) desktop_.bad_practice_flags_ = server_->complaint();
    if (!connection_ && (!server_ || server_->invite())) connect();
    desktop_.network_.poll();
  }

  State state() const override {
    if (server_ && server_->complaint()) return State::Failed;
    return connection_ ? connection_->state() : State::Connecting;
  }

  link::Failure failure() const override {
    return server_ && server_->complaint() ? link::Failure{.text = *server_->complaint()} : connection_->failure();
  }

  void accept_certificate() override { connection_->accept_certificate(); }
  std::optional<std::chrono::milliseconds> ping() const override { return connection_->ping(); }
  void send(const v1::ClientMessage& message) override { connection_->send(message); }
  std::uint32_t send_command(const v1::Command& command) override { return connection_->send_command(command); }

 private:
  void connect() {
    if (server_) {
      options_.address = link::parse_address(*server_->invite());
      options_.use_tls = true;
      options_.room.clear();
      // Each practice has a new port, and its pin would only clutter the user's own file.
      options_.known_servers_file = user_data_folder() / "practice_servers";
    }
    connection_.emplace(desktop_.network_, options_, on_message_);
  }

  Desktop& desktop_;
  link::ConnectionOptions options_;
  link::Connection::Handler on_message_;
  std::optional<PrivateServer> server_;
  std::optional<link::Connection> connection_;
};

std::unique_ptr<Line> Desktop::dial(const Destination& destination, link::Connection::Handler on_message) {
  return std::make_unique<Wire>(*this, destination, std::move(on_message));
}

std::vector<fs::path> Desktop::find_replays() {
  std::vector<fs::path> folders{".", "slime-data/replays"};
  for (const fs::path& practice : entries_of(user_data_folder())) folders.push_back(practice / "replays");
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  for (const fs::path& folder : folders) {
    for (const fs::path& file : entries_of(folder)) {
      std::error_code error;
      if (file.extension() == codec::kReplayExtension) found.emplace_back(fs::last_write_time(file, error), file);
    }
  }
  std::ranges::sort(found, std::greater());
  std::vector<fs::path> files(found.size());
  std::ranges::transform(found, files.begin(), [](const auto& entry) { return entry.second; });
  return files;
}

std::string Desktop::spell_key(const std::string& name) { return spell_key_name(name); }

std::string Desktop::key_label(const std::string& key) { return label_of_key(key); }

}  // namespace slime::client
