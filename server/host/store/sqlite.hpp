// The little of SQLite that the database needs, with failures as exceptions that name the file.
#pragma once

#include <sqlite3.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace slime::host {

class Sqlite {
 public:
  // One SQL statement, to run any number of times.
  class Statement {
   public:
    // Binds the values to ?1, ?2... and gives the first row, if there is one.
    template <class... Values>
    bool run(const Values&... values) {
      sqlite3_reset(statement_.get());
      [[maybe_unused]] int index = 0;
      (bind(++index, values), ...);
      return next();
    }
    bool next();

    std::int64_t integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }
    std::string text(int column) const;

   private:
    friend class Sqlite;
    Statement(const Sqlite& database, std::string_view sql);
    void bind(int index, std::int64_t value);
    void bind(int index, const std::string& value);

    const Sqlite& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
  };

  explicit Sqlite(std::filesystem::path file);

  void execute(const std::string& sql);
  Statement prepare(std::string_view sql) const { return {*this, sql}; }
  // All of it, or none if it throws.
  void transact(const std::function<void()>& work);
  std::int64_t last_row_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

 private:
  void check(int result) const;

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_{nullptr, sqlite3_close};
};

}  // namespace slime::host
