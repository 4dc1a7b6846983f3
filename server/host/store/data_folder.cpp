#include "server/host/store/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <system_error>

#include "common/files.hpp"
#include "server/host/settings.hpp"

namespace slime::host {
namespace {

constexpr std::size_t kMaxSocketPathBytes = 100;

Descriptor open_folder(const std::filesystem::path& path) {
  return Descriptor(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

Descriptor make_and_lock(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  Descriptor folder = open_folder(path);
  if (!error && (!folder.is_valid() || ::access(path.c_str(), W_OK) != 0)) error.assign(errno, std::generic_category());
  if (error) throw std::runtime_error(fmt::format("Cannot keep data in {}: {}.", path.string(), error.message()));
  if (::flock(folder.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error(
        fmt::format("Another server is using {}. Give this one a folder of its own with --data.", path.string()));
  }
  return folder;
}

}  // namespace

ControlPath::ControlPath(const std::filesystem::path& folder)
    : folder_(open_folder(folder)), path_(folder / "control.sock") {
  if (path_.size() > kMaxSocketPathBytes) path_ = fmt::format("/proc/self/fd/{}/control.sock", folder_.get());
}

DataFolder::DataFolder(std::filesystem::path path) : path_(std::move(path)), lock_(make_and_lock(path_)) {}

link::TlsContext DataFolder::load_tls(const Settings& settings) const {
  const std::filesystem::path own = path_ / "tls.pem";
  if (settings.certificate_file.empty() && !exists(own))
    replace_file(own, link::make_certificate_pem(), AwaitDisk::Yes);
  const std::string certificate = settings.certificate_file.empty() ? own.string() : settings.certificate_file;
  return link::TlsContext::for_server(certificate, settings.key_file.empty() ? certificate : settings.key_file);
}

}  // namespace slime::host
