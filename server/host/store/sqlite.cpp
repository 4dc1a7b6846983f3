#include "server/host/store/sqlite.hpp"

#include <fmt/format.h>

namespace slime::host {
namespace {

constexpr int kBusyTimeoutMs = 3000;

}  // namespace

Sqlite::Sqlite(std::filesystem::path file) : file_(std::move(file)) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(absolute(file_).c_str(), &opened);
  connection_.reset(opened);
  check(result);
  sqlite3_busy_timeout(opened, kBusyTimeoutMs);
}

void Sqlite::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  throw std::runtime_error(fmt::format("{}: {}.", file_.string(), sqlite3_errmsg(connection_.get())));
}

void Sqlite::execute(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Sqlite::transact(const std::function<void()>& work) {
  execute("BEGIN IMMEDIATE");
  try {
    work();
    execute("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);  // SQLite may have done so itself.
    throw;
  }
}

Sqlite::Statement::Statement(const Sqlite& database, std::string_view sql) : database_(database) {
  sqlite3_stmt* made = nullptr;
  database.check(
      sqlite3_prepare_v2(database.connection_.get(), sql.data(), static_cast<int>(sql.size()), &made, nullptr));
  statement_.reset(made);
}

bool Sqlite::Statement::next() {
  const int result = sqlite3_step(statement_.get());
  database_.check(result);
  return result == SQLITE_ROW;
}

std::string Sqlite::Statement::text(int column) const {
  const unsigned char* bytes = sqlite3_column_text(statement_.get(), column);
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

void Sqlite::Statement::bind(int index, std::int64_t value) {
  database_.check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Sqlite::Statement::bind(int index, const std::string& value) {
  database_.check(
      sqlite3_bind_text64(statement_.get(), index, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

}  // namespace slime::host
