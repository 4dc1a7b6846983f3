// slime-fuzz --target=NAME [--seeds=DIR] [libFuzzer's arguments]. It first writes the target's seeds into DIR.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>

#include "tests/fuzz/targets/target.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

using namespace slime;

constexpr std::size_t kMaxGrowthBytes = 64;

fuzz::Target chosen;

// libFuzzer leaves alone the arguments that begin with two dashes.
std::string_view value_of(std::string_view flag, std::span<char*> arguments) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(flag)) return argument.substr(flag.size());
  }
  return "";
}

void write_seeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  int number = 0;
  for (const std::string& seed : chosen.seeds()) {
    std::ofstream(folder / fmt::format("seed-{}", ++number), std::ios::binary) << seed;
  }
}

void mutate_bytes(std::string& bytes) {
  const std::size_t size = bytes.size();
  bytes.resize(size + kMaxGrowthBytes);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span arguments(*argv, *argc);
  const std::vector<fuzz::Target> targets = fuzz::all_targets();
  const auto found = std::ranges::find(targets, value_of("--target=", arguments), &fuzz::Target::name);
  if (found == targets.end()) {
    for (const fuzz::Target& target : targets) fmt::print(stderr, "usage: slime-fuzz --target={}\n", target.name);
    std::exit(2);
  }
  chosen = *found;
  if (const std::string_view folder = value_of("--seeds=", arguments); !folder.empty()) write_seeds(folder);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen.run({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  std::string input(data, data + size);
  fuzz::Mutation mutation{sim::Dice(seed), mutate_bytes};
  chosen.mutate(input, mutation);
  if (input.size() > max_size) return size;
  std::ranges::copy(input, data);
  return input.size();
}
