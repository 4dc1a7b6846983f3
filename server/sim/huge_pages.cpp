#include "server/sim/huge_pages.hpp"

#include <sys/mman.h>

#include <memory>

namespace slime::sim {

void advise_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePageBytes = 2 << 20;
  if (std::align(kHugePageBytes, kHugePageBytes, start, bytes) != nullptr)
    ::madvise(start, bytes - bytes % kHugePageBytes, MADV_HUGEPAGE);
}

}  // namespace slime::sim
