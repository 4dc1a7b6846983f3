#include "client/sdl/logic/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "common/files.hpp"
#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime::client {
namespace {

// One key of the file, with its value.
class Entry {
 public:
  Entry(const toml::key& key, const toml::node& value) : key_(key), value_(value) {}

  [[noreturn]] void reject(std::string_view complaint) const {
    throw InputError(
        fmt::format("{}:{}: {} {}", *key_.source().path, key_.source().begin.line, in_quotes(key_.str()), complaint));
  }

  template <class T>
  T as(std::string_view what) const {
    const std::optional<T> value = value_.value_exact<T>();
    if (!value) reject(fmt::format("must be {}.", what));
    return *value;
  }

  bool as_switch() const { return as<bool>("true or false"); }

  int as_percent() const {
    const auto number = as<std::int64_t>("a whole number");
    if (number < 0 || number > 100) reject("must be from 0 to 100.");
    return static_cast<int>(number);
  }

  // A lone text is a list of one.
  std::vector<std::string> as_texts() const {
    constexpr std::string_view kWhat = "a list of texts in quotes";
    if (!value_.is_array()) return {as<std::string>(kWhat)};
    std::vector<std::string> texts;
    for (const toml::node& item : *value_.as_array()) texts.push_back(Entry(key_, item).as<std::string>(kWhat));
    return texts;
  }

  const toml::table& as_table() const {
    if (!value_.is_table()) reject("must be a table.");
    return *value_.as_table();
  }

 private:
  const toml::key& key_;
  const toml::node& value_;
};

using Readers = std::map<std::string, std::function<void(const Entry&)>>;

void read_table(const toml::table& table, const Readers& readers) {
  std::vector<std::string> valid;
  for (const auto& [name, reader] : readers) valid.push_back(name);
  for (const auto& [key, value] : table) {
    const Entry entry(key, value);
    const auto found = readers.find(plain_word(key.str()));
    if (found == readers.end()) entry.reject("is not a setting." + did_you_mean(key.str(), valid));
    found->second(entry);
  }
}

void read_controls(const toml::table& table, const KeySpeller& spell_key, Controls& controls) {
  Readers readers;
  for (const ActionInfo& info : kActions) {
    readers[std::string(info.setting)] = [&](const Entry& entry) {
      std::vector<std::string> keys;
      for (const std::string& name : entry.as_texts()) {
        keys.push_back(spell_key(name));
        if (keys.back().empty()) entry.reject(fmt::format("names {}, which is not a key.", in_quotes(name)));
      }
      controls.set(info.action, keys);
    };
  }
  read_table(table, readers);
}

toml::table parse_settings_file(const std::filesystem::path& file) {
  try {
    return toml::parse(read_text_file(file, kMaxSettingsBytes), file.string());
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format("{}:{}: {}.", file.string(), error.source().begin.line, error.description()));
  }
}

toml::array to_array(const std::vector<std::string>& texts) {
  toml::array array;
  array.insert(array.end(), texts.begin(), texts.end());
  return array;
}

toml::table to_table(const Settings& settings) {
  toml::table keys;
  for (const ActionInfo& info : kActions) keys.insert(info.setting, to_array(settings.controls.keys(info.action)));
  return toml::table{{"name", settings.name},
                     {"volume", settings.volume},
                     {"full_screen", settings.full_screen},
                     {"screen_shake", settings.screen_shake},
                     {"hints_seen", to_array(settings.hints_seen)},
                     {"recent_servers", to_array(settings.recent_servers)},
                     {"keys", std::move(keys)}};
}

}  // namespace

void Settings::remember_server(const std::string& address) {
  std::erase(recent_servers, address);
  recent_servers.insert(recent_servers.begin(), address);
  recent_servers.resize(std::min(recent_servers.size(), kMaxRecentServers));
}

Settings load_settings(const std::filesystem::path& file, const KeySpeller& spell_key) {
  Settings settings;
  if (std::error_code error; !std::filesystem::exists(file, error)) return settings;
  read_table(parse_settings_file(file),
             {{"name", [&](const Entry& entry) { settings.name = entry.as<std::string>("a text in quotes"); }},
              {"volume", [&](const Entry& entry) { settings.volume = entry.as_percent(); }},
              {"full_screen", [&](const Entry& entry) { settings.full_screen = entry.as_switch(); }},
              {"screen_shake", [&](const Entry& entry) { settings.screen_shake = entry.as_switch(); }},
              {"hints_seen", [&](const Entry& entry) { settings.hints_seen = entry.as_texts(); }},
              {"recent_servers", [&](const Entry& entry) { settings.recent_servers = entry.as_texts(); }},
              {"keys", [&](const Entry& entry) { read_controls(entry.as_table(), spell_key, settings.controls); }}});
  return settings;
}

void save_settings(const Settings& settings, const std::filesystem::path& file) {
  const std::filesystem::path target = std::filesystem::weakly_canonical(file);  // A link stays a link.
  const std::string draft = fmt::format("{}.{}", target.string(), getpid());
  std::filesystem::create_directories(target.parent_path());
  std::ofstream out(draft);
  out << to_table(settings) << '\n';
  out.close();
  if (!out) {
    const int cause = errno;
    std::filesystem::remove(draft);
    throw std::system_error(cause, std::generic_category(), file.string());
  }
  std::filesystem::rename(draft, target);
}

}  // namespace slime::client
