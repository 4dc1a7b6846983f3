// A huge arena's tiles and bodies are read all over, and finding each one's page would take longer than its turn.
#pragma once

#include <cstddef>
#include <vector>

namespace slime::sim {

// Only advice, which changes nothing but speed. It is for memory that has not been touched yet.
void advise_huge_pages(void* start, std::size_t bytes);

template <class T>
void reserve_in_huge_pages(std::vector<T>& values, std::size_t count) {
  values.reserve(count);
  advise_huge_pages(values.data(), count * sizeof(T));
}

}  // namespace slime::sim
