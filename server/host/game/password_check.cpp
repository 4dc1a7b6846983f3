#include "server/host/game/password_check.hpp"

#include "proto/link/secrets.hpp"

namespace slime::host {
namespace {

constexpr std::chrono::seconds kTimePerWrongPassword{1};
constexpr int kWrongPasswordsAtOnce = 30;

}  // namespace

std::optional<Refusal> PasswordCheck::check(const std::string& given, const std::string& password, const Peer& peer,
                                            Clock::time_point now) {
  if (password.empty()) return std::nullopt;
  if (given.empty()) return Refusal{v1::Refusal::WRONG_PASSWORD, "This server needs a password."};
  if (now >= next_sweep_) {
    std::erase_if(forgiven_at_, [&](const auto& entry) { return entry.second <= now; });
    next_sweep_ = now + kTimePerWrongPassword;
  }
  Clock::time_point& forgiven_at = forgiven_at_[peer.address];
  forgiven_at = std::max(forgiven_at, now);
  if (forgiven_at - now > (kWrongPasswordsAtOnce - 1) * kTimePerWrongPassword) {
    return Refusal{v1::Refusal::WRONG_PASSWORD, "Too many wrong passwords have come from your address. Wait a moment."};
  }
  if (link::is_same_secret(given, password)) return std::nullopt;
  forgiven_at += kTimePerWrongPassword;
  return Refusal{v1::Refusal::WRONG_PASSWORD, "The password is wrong."};
}

}  // namespace slime::host
