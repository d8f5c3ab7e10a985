#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace gated::store {

class Parameter {
 public:
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
  Parameter(Integer number) : value_(static_cast<std::int64_t>(number)) {}
  Parameter(std::string_view text) : value_(text) {}
  Parameter(const std::string& text) : value_(std::string_view(text)) {}
  Parameter(const char* text) : value_(std::string_view(text)) {}

  const std::variant<std::int64_t, std::string_view>& value() const { return value_; }

 private:
  std::variant<std::int64_t, std::string_view> value_;
};
using Parameters = std::initializer_list<Parameter>;

// NULL reads as "" or 0.
class Row {
 public:
  explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

  std::string text(int column) const;
  std::int64_t integer(int column) const;

 private:
  sqlite3_stmt* statement_;
};

// One connection, shared by all threads. Failures throw Error with the token `store_failed`.
class Database {
 public:
  // In memory, with the current schema.
  Database();
  // Creates or migrates the file. If it is corrupt it is set aside and begun anew; if it is from a
  // newer release or cannot be written it is left as it is, and work goes on in memory.
  explicit Database(const std::filesystem::path& file);
  // A file that is not the history: it must exist, and is neither migrated nor repaired.
  struct AsItIs {};
  Database(const std::filesystem::path& file, AsItIs);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  // Returns how many rows changed.
  int execute(std::string_view sql, Parameters parameters = {});
  void run_script(const std::string& sql);
  void each(std::string_view sql, Parameters parameters, const std::function<void(Row)>& visit);
  // What `read` makes of each row.
  template <class Read>
  auto rows(std::string_view sql, Parameters parameters, Read read) {
    std::vector<std::invoke_result_t<Read, Row>> all;
    each(sql, parameters, [&](Row row) { all.push_back(read(row)); });
    return all;
  }
  // The first column of each row.
  std::vector<std::string> texts(std::string_view sql, Parameters parameters);
  // The first column of the first row.
  std::optional<std::string> text(std::string_view sql, Parameters parameters = {});
  std::optional<std::int64_t> integer(std::string_view sql, Parameters parameters = {});

  // All or nothing, with other threads held off. May be nested.
  void transaction(const std::function<void()>& work);

  // Gives free pages back to the file system.
  void compact();

  // What a person should know about this database, or "".
  std::string problem() const;
  bool is_durable() const;

 private:
  // Once a constructor has delegated to this one, a failure closes the connection.
  explicit Database(std::nullptr_t) {}

  void open(const std::string& name);
  void open_file();
  void fall_back_to_memory(const std::string& why, bool copy_file);
  void set_aside(const std::string& why);
  void close();
  void migrate();
  sqlite3_stmt* prepared(std::string_view sql);
  [[noreturn]] void fail();

  mutable std::recursive_mutex mutex_;
  std::filesystem::path file_;
  sqlite3* connection_ = nullptr;
  std::map<std::string, sqlite3_stmt*, std::less<>> statements_;
  std::string problem_;
  int depth_ = 0;
  bool durable_ = false;
  bool corrupt_ = false;
};

}  // namespace gated::store
