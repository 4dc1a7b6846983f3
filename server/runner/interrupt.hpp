// Ctrl-C, as something that work looks for between its steps.
#pragma once

#include <exception>

namespace slime::runner {

// From here on SIGINT and SIGTERM only make is_interrupted() true. A second one ends the program at once.
void catch_interrupts();
bool is_interrupted();

// Unwinds the match under way, which is not counted.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted."; }
};

}  // namespace slime::runner
