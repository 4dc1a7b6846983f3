// Short matches, for the targets that check them and for those that take their seeds from them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "proto/codec/framing.hpp"
#include "proto/codec/replay_file.hpp"
#include "server/content/preset.hpp"
#include "slime/v1/session.pb.h"

namespace slime::fuzz {

// A large preset is no fault, but one match of it takes the time of a thousand inputs.
bool is_small(const content::Preset& preset);

struct Played {
  std::vector<v1::ServerMessage> messages;  // That the first seat was sent.
  std::vector<codec::ReplayFrame> replay;
};

// Plays the start of a match. Each viewer's mirror must equal the server's view, and the replay must verify.
Played play_checked(std::shared_ptr<const content::Preset> preset, std::uint64_t seed);

// Matches that are over within a few seconds, and between them send every kind of snapshot.
std::vector<Played> play_brief_matches();

// As TOML: a small match for each theme, species and mode.
std::vector<std::string> small_presets();

codec::ReplayFile open_replay_bytes(const std::string& bytes);

// Saves the bytes in a folder that lasts as long as the process.
std::filesystem::path save_scratch(std::string_view name, std::string_view bytes);

template <class Message>
std::vector<Message> read_frames(std::string_view bytes) {
  std::vector<Message> messages;
  codec::FrameReader reader(codec::kMaxServerFrameBytes);
  for (Message message; reader.read(bytes, message) == codec::FrameStatus::Message;) messages.push_back(message);
  return messages;
}

}  // namespace slime::fuzz
