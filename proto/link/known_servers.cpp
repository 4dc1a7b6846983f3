#include "proto/link/known_servers.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include <sstream>

#include "common/descriptor.hpp"
#include "common/files.hpp"
#include "common/input_error.hpp"
#include "common/words.hpp"
#include "proto/link/secrets.hpp"

namespace slime::link {
namespace {

constexpr std::size_t kMaxKnownServersBytes = std::size_t{16} << 20;
constexpr std::string_view kSecretLabel = "secret";

}  // namespace

KnownServers::KnownServers(std::filesystem::path file) : file_(std::move(file)) {
  load();
  if (!secret_.empty()) return;
  const std::string secret = to_hex(random_bytes(kFingerprintDigits / 2));
  append(
      fmt::format("# Your scores on every server follow this secret. Keep it private.\n{} {}", kSecretLabel, secret));
  load();  // Another program may have been first.
  if (secret_.empty()) secret_ = secret;
}

void KnownServers::load() {
  if (std::error_code unreachable; !std::filesystem::exists(file_, unreachable)) return;
  std::istringstream lines(read_text_file(file_, kMaxKnownServersBytes));
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::string label;
    std::string value;
    std::istringstream(line) >> label >> value;
    if (label.empty() || label.starts_with('#')) continue;
    value = plain_word(value);
    try {
      if (!is_fingerprint(value)) throw InputError("expected an address, a space and 32 hexadecimal digits.");
      if (plain_word(label) != kSecretLabel) {
        pins_[parse_address(label).host_and_port()] = value;
      } else if (secret_.empty()) {
        secret_ = value;
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {} Mend or delete that line.", file_.string(), number, error.what()));
    }
  }
}

// The line break comes first, since an editor may have dropped the last one.
void KnownServers::append(const std::string& lines) const {
  std::error_code seen_by_open;
  std::filesystem::create_directories(file_.parent_path(), seen_by_open);
  const Descriptor file(::open(file_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file.write_all("\n" + lines)) spdlog::warn("cannot write {}: {}", file_.string(), errno_text());
}

std::string KnownServers::pinned_fingerprint(const Address& server) const {
  const auto found = pins_.find(server.host_and_port());
  return found == pins_.end() ? "" : found->second;
}

void KnownServers::pin(const Address& server, const std::string& fingerprint) {
  if (std::exchange(pins_[server.host_and_port()], fingerprint) == fingerprint) return;
  append(server.host_and_port() + " " + fingerprint);
}

std::string KnownServers::identity_for(std::string_view proof) const { return hmac_sha256(secret_, proof); }

}  // namespace slime::link
