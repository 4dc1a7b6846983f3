#include "client/sdl/shell/private_server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "common/environment.hpp"
#include "common/program.hpp"

namespace slime::client {
namespace {

constexpr std::size_t kMaxKeptOutputBytes = 2048;
constexpr auto kStopPatience = std::chrono::seconds(3);

int checked(int result, const std::string& what) {
  if (result < 0) throw_errno(what);
  return result;
}

// Keeps the end of what a pipe has brought.
void drain(int pipe, std::string& kept) {
  std::array<char, 1024> chunk{};
  for (ssize_t size = 0; (size = read(pipe, chunk.data(), chunk.size())) > 0;) {
    kept.append(chunk.data(), size);
    kept.erase(0, kept.size() - std::min(kept.size(), kMaxKeptOutputBytes));
  }
}

}  // namespace

PrivateServer::PrivateServer(const std::vector<std::string>& flags) {
  try {
    const std::string program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("slime-server");
    checked(access(program.c_str(), X_OK), program);
    std::vector<std::string> command{program, "--bind", "127.0.0.1", "--port", "0", "--data", claim_data_folder()};
    for (const char* key :
         {"name=Practice", "lobby_seconds=2", "results_seconds=600", "metrics=false", "log_level=warn"}) {
      command.insert(command.end(), {"--set", std::string("server.") + key});
    }
    command.insert(command.end(), flags.begin(), flags.end());
    start(std::move(command));
  } catch (const std::system_error& error) {
    complaint_ = fmt::format("The practice server could not be started: {}.", error.what());
  }
}

// A folder serves one server at a time, so a second window that practises takes the next. The server inherits the lock.
std::filesystem::path PrivateServer::claim_data_folder() {
  for (int number = 1;; ++number) {
    std::filesystem::path folder = user_data_folder() / (number == 1 ? "practice" : fmt::format("practice-{}", number));
    std::filesystem::create_directories(user_data_folder());
    const std::string lock = folder.string() + ".lock";
    folder_lock_ = Descriptor(checked(open(lock.c_str(), O_RDONLY | O_CREAT, 0600), lock));
    if (flock(folder_lock_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return folder;
  }
}

void PrivateServer::start(std::vector<std::string> command) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  Pipe out(O_NONBLOCK);
  Pipe errors(O_NONBLOCK);
  out_ = std::move(out.read_end);
  errors_ = std::move(errors.read_end);
  const pid_t parent = getpid();
  process_ = checked(fork(), "fork");
  if (process_ != 0) return;

  // The kernel stops the server if the client dies, even by SIGKILL. Until exec, SDL's handler would swallow that.
  std::signal(SIGTERM, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  dup2(out.write_end.get(), STDOUT_FILENO);
  dup2(errors.write_end.get(), STDERR_FILENO);
  if (getppid() == parent) execv(arguments[0], arguments.data());
  _exit(kExitFailed);
}

PrivateServer::~PrivateServer() {
  if (process_ < 0) return;
  kill(process_, SIGTERM);
  const auto deadline = std::chrono::steady_clock::now() + kStopPatience;
  while (waitpid(process_, nullptr, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) kill(process_, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

void PrivateServer::poll() {
  if (process_ < 0) return;
  int status = 0;
  const bool has_stopped = waitpid(process_, &status, WNOHANG) == process_;
  drain(out_.get(), printed_);
  drain(errors_.get(), logged_);
  if (!has_stopped) return;
  process_ = -1;
  had_bad_input_ = WIFEXITED(status) && WEXITSTATUS(status) == kExitBadInput;
  logged_.erase(logged_.find_last_not_of('\n') + 1);
  complaint_ = logged_.empty() ? "The practice server stopped." : logged_.substr(logged_.rfind('\n') + 1);
}

std::optional<std::string> PrivateServer::invite() const {
  const std::size_t end = printed_.find('\n');
  return end == std::string::npos ? std::nullopt : std::optional(printed_.substr(0, end));
}

}  // namespace slime::client
