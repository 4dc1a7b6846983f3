// usage: replay_seek FILE
// Seeks to ticks all over a replay, as a viewer's timeline does, and prints the mean time as JSON.
#include <chrono>
#include <iostream>

#include "common/cpu_time.hpp"
#include "common/json.hpp"
#include "proto/codec/mirror.hpp"
#include "proto/codec/replay_player.hpp"

int main(int argc, char** argv) try {
  using namespace slime;
  constexpr std::uint32_t kSeeks = 101;
  if (argc != 2) throw std::invalid_argument("usage: replay_seek FILE");
  codec::ReplayPlayer player(codec::ReplayFile{std::filesystem::path(argv[1])});
  codec::Mirror mirror;
  const std::chrono::nanoseconds started = thread_cpu_time();
  for (std::uint32_t seek = 0; seek < kSeeks; ++seek) {
    const std::uint32_t tick = seek * 37 % kSeeks * player.file().last_tick() / kSeeks;
    player.seek(tick);
    while (const v1::ServerMessage* message = player.next(tick)) mirror.apply(*message);
  }
  const std::chrono::duration<double, std::micro> each = (thread_cpu_time() - started) / kSeeks;
  std::cout << json_object({{"us", each.count()}}) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
