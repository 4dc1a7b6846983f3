#include "server/host/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <vector>

#include "common/words.hpp"
#include "slime/v1/session.pb.h"

namespace slime::host {

struct Metrics::Series {
  prometheus::Family<prometheus::Counter>& counters(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name("slime_" + name + "_total").Help(help).Register(registry);
  }
  prometheus::Gauge& gauge(const std::string& name, const std::string& help) {
    return prometheus::BuildGauge().Name("slime_" + name).Help(help).Register(registry).Add({});
  }

  prometheus::Registry registry;
  prometheus::Histogram& tick_seconds = prometheus::BuildHistogram()
                                            .Name("slime_tick_duration_seconds")
                                            .Help("The time that one thread takes to tick all of its rooms.")
                                            .Register(registry)
                                            .Add({}, std::vector{.0005, .001, .002, .003, .004, .005, .0075, .01, .0125,
                                                                 .015, .02, .025, .035, .05, .1, .5});
  prometheus::Counter& late_ticks = counters("late_ticks", "Ticks that ended after the next was due.").Add({});
  prometheus::Counter& received_bytes = counters("received_bytes", "Bytes from admitted clients.").Add({});
  prometheus::Counter& sent_bytes = counters("sent_bytes", "Bytes to admitted clients.").Add({});
  prometheus::Counter& writes = counters("writes", "Socket writes to admitted clients.").Add({});
  prometheus::Counter& matches = counters("matches", "Matches that were started.").Add({});
  prometheus::Counter& storage_failures = counters("storage_failures", "Failed writes of results or replays.").Add({});
  prometheus::Gauge& rooms = gauge("rooms", "Rooms with someone in them.");
  prometheus::Gauge& clients = gauge("clients", "Players and spectators, with those who may yet resume.");
  std::vector<prometheus::Counter*> refusals;
};

Metrics::Metrics() : series_(std::make_unique<Series>()) {
  auto& refusals = series_->counters("refusals", "Connections that the server closed, by reason.");
  for (int reason = 0; reason < v1::Refusal::Reason_ARRAYSIZE; ++reason) {
    series_->refusals.push_back(&refusals.Add({{"reason", plain_word(v1::Refusal::Reason_Name(reason))}}));
  }
}

Metrics::~Metrics() = default;

void Metrics::count_tick(std::chrono::duration<double> took, bool late) {
  series_->tick_seconds.Observe(took.count());
  if (late) series_->late_ticks.Increment();
}

void Metrics::count_traffic(const Traffic& traffic) {
  series_->received_bytes.Increment(static_cast<double>(traffic.received_bytes));
  series_->sent_bytes.Increment(static_cast<double>(traffic.sent_bytes));
  series_->writes.Increment(static_cast<double>(traffic.writes));
}

void Metrics::count_refusal(int reason) { series_->refusals.at(reason)->Increment(); }
void Metrics::count_match() { series_->matches.Increment(); }
void Metrics::count_storage_failure() { series_->storage_failures.Increment(); }

std::string Metrics::report(std::size_t rooms, std::size_t clients) {
  series_->rooms.Set(static_cast<double>(rooms));
  series_->clients.Set(static_cast<double>(clients));
  return prometheus::TextSerializer().Serialize(series_->registry.Collect());
}

}  // namespace slime::host
