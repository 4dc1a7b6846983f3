#include "client/load/tally.hpp"

#include <gmock/gmock.h>

namespace slime::load {
namespace {

using namespace std::chrono_literals;

TEST(Histogram, GivesExactQuantilesToATenthOfAMillisecond) {
  Histogram histogram;
  EXPECT_EQ(histogram.quantile_ms(0.99), 0);
  for (int i = 1; i <= 200; ++i) histogram.add(i * 500us);
  EXPECT_EQ(histogram.quantile_ms(0.5), 50);
  EXPECT_EQ(histogram.quantile_ms(0.99), 99);
  histogram.add(24h);
  EXPECT_EQ(histogram.quantile_ms(1), 60'000);
}

TEST(Tally, RatesArePerClientAndSecond) {
  const Tally tally{.clients = 4, .seconds = 2, .errors = {{"a", 1}, {"b", 2}}, .readings = {.bytes = 1000}};
  EXPECT_THAT(to_json(tally), testing::HasSubstr(R"("bytes_per_client_second":125.0)"));
  EXPECT_THAT(to_json(tally), testing::HasSubstr(R"("errors":3)"));
}

}  // namespace
}  // namespace slime::load
