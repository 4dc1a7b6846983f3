// The server's log on stderr. A thread of its own writes it, so a reader that stalls costs old lines and never a tick.
#pragma once

#include "server/host/settings.hpp"

namespace slime::host {

class Log {
 public:
  explicit Log(LogFormat format);
  // Writes what waits. If the reader will not take it, the rest is dropped and the thread is left behind.
  ~Log();
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;

  static void set_level(LogLevel level);
};

}  // namespace slime::host
