#include <CLI/CLI.hpp>

#include "client/load/crowd.hpp"
#include "common/program.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a misspelt option of ours could throw.
  using namespace slime;
  constexpr int kMaxClients = 1'000'000;
  constexpr int kMaxSeconds = 1'000'000;

  CLI::App app("Plays many scripted connections against a server of yours, to size it.", "slime-load");
  load::Plan plan;
  std::string address;
  app.add_option("ADDRESS", address, "host[:port][#fingerprint]")->required();
  app.add_option("--clients", plan.clients, "How many connections to make")
      ->type_name("N")
      ->required()
      ->transform(decimal_between(1, kMaxClients));
  app.add_option("--seconds", plan.seconds, "How long to measure, once all have joined")
      ->type_name("S")
      ->required()
      ->transform(decimal_between(1, kMaxSeconds));
  app.add_option("--warmup", plan.warmup_seconds, "How long to play before measuring (default: 0)")
      ->type_name("S")
      ->transform(decimal_between(0, kMaxSeconds));
  app.add_option("--room", plan.connection.room, "Gather in this room, and not in public ones")->type_name("NAME");
  bool no_tls = false;
  app.add_flag("--no-tls", no_tls, "Plain TCP, for a server that runs with --no-tls");
  bool json = false;
  app.add_flag("--json", json, "Print one JSON object");
  app.footer("The server's password, if it has one, is taken from $SLIME_PASSWORD. Exits with 1 after any error.");

  return run_program(app, argc, argv, [&] {
    plan.connection.address = link::parse_address(address);
    plan.connection.use_tls = !no_tls;
    const load::Tally tally = load::run_crowd(plan);
    std::cout << (json ? load::to_json(tally) : load::to_text(tally));
    for (const auto& [sentence, count] : tally.errors) {
      std::cerr << app.get_name() << ": " << count << " of the clients: " << sentence << '\n';
    }
    return tally.errors.empty() ? kExitDone : kExitFailed;
  });
}
