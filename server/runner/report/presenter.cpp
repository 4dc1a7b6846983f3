#include "server/runner/report/presenter.hpp"

#include <map>

#include "server/runner/json/json.hpp"
#include "server/runner/report/table.hpp"
#include "server/runner/results/reader.hpp"
#include "server/runner/results/summary.hpp"

namespace slime::runner {
namespace {

// The page's script draws the data, and only ever as text.
std::string render_page(const v1::Report& report) {
  std::map<std::string, std::string> parts{
#include "report_parts.inc"
  };
  append_json(report, parts["data"]);
  std::string page = parts["page"];
  for (const std::string name : {"style", "script", "data"}) {  // The data is last, so nothing is looked for in it.
    const std::string marker = "/* " + name + " */";
    page.replace(page.find(marker), marker.size(), parts[name]);
  }
  return page;
}

}  // namespace

Presenter::Presenter(bool json, const std::string& page_path) : json_(json) {
  check_replaceable(page_path);
  if (!page_path.empty()) page_.emplace(page_path);
}

void Presenter::present(const Tally& tally, std::uint64_t missing, std::optional<double> actions_per_cpu_second) {
  v1::Report report = summarise(tally);
  report.set_missing(missing);
  v1::Summary summary = report.summary();
  if (actions_per_cpu_second) summary.set_actions_per_cpu_second(*actions_per_cpu_second);
  std::string json;
  append_json(summary, json);
  print_result(json_ ? json + '\n' : format_table(summary));
  if (!page_) return;
  page_->cut_to(0);
  page_->write(render_page(report));
}

}  // namespace slime::runner
