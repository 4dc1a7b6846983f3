// The least that a turn of a bot can cost. This one program plays both parts:
//   pipe_round_trip bot            is a bot that thinks about nothing, and at the end writes "PROMPTS BYTES" to stderr;
//   pipe_round_trip COUNT BYTES    sends that bot lines of that size, and prints its own CPU seconds for each.
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <string>
#include <string_view>

namespace {

void send(int pipe, std::string_view bytes) {
  if (write(pipe, bytes.data(), bytes.size()) < 0) _exit(1);
}

int be_bot(int input, int output) {
  constexpr std::array<std::string_view, 4> kSteps{"{\"step\":\"north\"}\n", "{\"step\":\"east\"}\n",
                                                   "{\"step\":\"south\"}\n", "{\"step\":\"west\"}\n"};
  std::FILE* prompts = fdopen(input, "r");
  char* line = nullptr;
  std::size_t capacity = 0;
  unsigned long count = 0;
  unsigned long bytes = 0;
  for (ssize_t size = 0; (size = getline(&line, &capacity, prompts)) > 0; ++count, bytes += size) {
    const bool is_duel = std::string_view(line, size).substr(0, 500).find("\"foe\":{") != std::string_view::npos;
    send(output, is_duel ? "{\"throw\":\"rock\"}\n" : kSteps[count * 2654435761 >> 13 & 3]);
  }
  std::fprintf(stderr, "%lu %lu\n", count, bytes);
  return 0;
}

int time_round_trips(int count, std::size_t bytes) {
  std::array<int, 2> down{};
  std::array<int, 2> up{};
  if (pipe(down.data()) != 0 || pipe(up.data()) != 0) return 1;
  if (fork() == 0) {
    close(down[1]);
    return be_bot(down[0], up[1]);
  }
  const std::string prompt = std::string(bytes - 1, 'x') + '\n';
  std::array<char, 64> reply{};
  const std::clock_t start = std::clock();
  for (int i = 0; i < count; ++i) {
    send(down[1], prompt);
    if (read(up[0], reply.data(), reply.size()) <= 0) return 1;
  }
  std::printf("%g\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / count);
  close(down[1]);
  wait(nullptr);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  return argc == 3 ? time_round_trips(std::stoi(argv[1]), std::stoul(argv[2])) : be_bot(STDIN_FILENO, STDOUT_FILENO);
}
