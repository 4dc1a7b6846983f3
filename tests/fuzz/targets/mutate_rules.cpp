#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/words.hpp"
#include "server/content/preset.hpp"
#include "server/content/schema.hpp"
#include "tests/fuzz/targets/mutators.hpp"

namespace slime::fuzz {
namespace {

struct RuleKey {
  std::string name;  // With its sections.
  std::function<std::string(sim::Dice&)> draw_value;
};

int draw_within(Range range, sim::Dice& dice) {
  if (dice.percent(50)) return dice.percent(60) ? range.least : range.most;
  return dice.between(range.least, dice.percent(50) ? range.most : std::min(range.most, range.least + 12));
}

template <class Draw>
std::string draw_list(Range count, sim::Dice& dice, const Draw& draw_entry) {
  std::vector<decltype(draw_entry())> entries(std::min(draw_within(count, dice), 32));
  std::ranges::generate(entries, draw_entry);
  std::ranges::sort(entries, std::greater());  // As the storm's rings must be.
  return fmt::format("[{}]", fmt::join(entries, ", "));
}

// Learns the keys and their ranges from the preset's own schema, so that a new key is fuzzed at once.
class KeyLister final : public Fields {
 public:
  std::vector<RuleKey> keys;

  void flag(Key key, bool& /*value*/) override {
    add(key, [](sim::Dice& dice) { return fmt::to_string(dice.percent(50)); });
  }
  void integer(Key key, int& /*value*/, Range range) override {
    add(key, [range](sim::Dice& dice) {
      const bool is_word = !range.word.empty() && dice.percent(20);
      return is_word ? fmt::format("'{}'", range.word) : fmt::to_string(draw_within(range, dice));
    });
  }
  void choice(Key key, int& /*index*/, std::span<const std::string_view> names) override {
    add(key, [names](sim::Dice& dice) { return fmt::format("'{}'", names[dice.below(names.size())]); });
  }
  void integers(Key key, std::vector<int>& /*values*/, Range range, Range count) override {
    add(key, [=](sim::Dice& dice) { return draw_list(count, dice, [&] { return draw_within(range, dice); }); });
  }
  void rows(Key key, std::vector<std::vector<int>>& /*values*/, Range range, Range length, Range count) override {
    add(key, [=](sim::Dice& dice) {
      const auto draw_row = [&] { return draw_list(length, dice, [&] { return draw_within(range, dice); }); };
      return draw_list(count, dice, draw_row);
    });
  }
  void text(Key /*key*/, std::string& /*value*/) override {}
  void texts(Key /*key*/, std::vector<std::string>& /*values*/, Range /*count*/) override {}
  void drawing(Key /*key*/, Drawing& /*value*/) override {}

  void section(Key key, const Schema& schema) override {
    const std::string outer = std::exchange(prefix_, fmt::format("{}{}.", prefix_, key.name));
    schema(*this);
    prefix_ = outer;
  }
  void named_sections(Key key, const std::vector<std::string>& names,
                      const std::function<void(const std::string&, Fields&)>& schema) override {
    for (const std::string& name : names) {
      section({fmt::format("{}.{}", key.name, name)}, [&](Fields& fields) { schema(name, fields); });
    }
  }

  bool gives(std::string_view /*name*/) const override { return false; }
  std::string origin(std::string_view /*name*/) const override { return ""; }
  [[noreturn]] void reject(std::string_view name, std::string_view /*complaint*/) const override {
    throw std::logic_error(std::string(name));
  }

 private:
  void add(Key key, std::function<std::string(sim::Dice&)> draw_value) {
    keys.push_back({prefix_ + std::string(key.name), std::move(draw_value)});
  }

  std::string prefix_;
};

std::vector<RuleKey> list_rule_keys() {
  const auto royale = content::load_preset("royale");
  content::Draft draft{royale->name, *royale->rules, *royale->map};
  KeyLister lister;
  content::describe_preset(lister, draft);
  return std::move(lister.keys);
}

// A species' keys do nothing until it is in the match.
bool has_effect(const std::string& key, const std::string& toml) {
  return !key.starts_with("species.") || key.ends_with(".per_hundred") ||
         toml.find(key.substr(0, key.rfind('.'))) != std::string::npos;
}

}  // namespace

void mutate_rules(std::string& toml, Mutation& mutation) {
  static const std::vector<RuleKey> kKeys = list_rule_keys();
  sim::Dice& dice = mutation.dice;
  for (int changes = dice.between(1, 4); changes > 0;) {
    const RuleKey& key = kKeys[dice.below(kKeys.size())];
    if (!has_effect(key.name, toml)) continue;
    std::vector<std::string_view> lines = split(toml, '\n');
    std::erase_if(lines, [&](std::string_view line) { return line.starts_with(key.name + " ="); });
    toml = fmt::format("{} = {}\n{}", key.name, key.draw_value(dice), fmt::join(lines, "\n"));
    --changes;
  }
}

}  // namespace slime::fuzz
