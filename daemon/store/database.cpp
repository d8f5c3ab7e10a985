#include "store/database.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include "common/descriptor.hpp"
#include "common/file_system.hpp"
#include "core/log.hpp"
#include "support/clock.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gated::store {
namespace {

constexpr int busy_timeout_ms = 5000;

// Each schema/NNN_name.sql brings the database to version NNN.
std::map<std::int64_t, std::string_view> migrations() {
  constexpr std::string_view folder = "schema/";
  std::map<std::int64_t, std::string_view> scripts;
  for (const EmbeddedFile& file : embedded_under(folder)) {
    const auto version = parse_integer(file.path.substr(folder.size(), 3));
    if (version && file.path.ends_with(".sql")) scripts[*version] = file.content;
  }
  return scripts;
}

int bind_parameter(sqlite3_stmt* statement, int index, const Parameter& parameter) {
  if (const auto* number = std::get_if<std::int64_t>(&parameter.value())) {
    return sqlite3_bind_int64(statement, index, *number);
  }
  const auto text = std::get<std::string_view>(parameter.value());
  return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                             SQLITE_STATIC, SQLITE_UTF8);
}

// The report stays for as long as the file does.
std::string report_of_set_aside(const fs::path& file) {
  const std::string prefix = file.string() + ".corrupt-";
  std::string latest;
  std::error_code error;
  for (fs::directory_iterator it(file.parent_path(), error), end; !error && it != end;
       it.increment(error)) {
    const std::string& path = it->path().native();
    if (path.starts_with(prefix) && !path.ends_with("-wal") && !path.ends_with("-shm")) {
      latest = std::max(latest, path);
    }
  }
  if (latest.empty()) return "";
  return fmt::format(
      "a corrupt database was set aside as {}; recover what you need with sqlite3's "
      ".recover, then move it away",
      latest);
}

struct ResetOnExit {
  sqlite3_stmt* statement;
  ~ResetOnExit() {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
  }
};

}  // namespace

std::string Row::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

std::int64_t Row::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

Database::Database() {
  open(":memory:");
  migrate();
}

Database::Database(const fs::path& file) : file_(file) {
  try {
    open_file();
  } catch (const Error& error) {
    if (corrupt_) {
      set_aside(error.what());
    } else {
      fall_back_to_memory(error.what(), error.token() != "store_newer");
    }
  }
}

Database::Database(const fs::path& file, AsItIs) : Database(nullptr) {
  open(file.string());
}

Database::~Database() {
  close();
}

void Database::open(const std::string& name) {
  close();
  constexpr int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
  if (sqlite3_open_v2(name.c_str(), &connection_, flags, nullptr) != 0) fail();
  sqlite3_busy_timeout(connection_, busy_timeout_ms);
}

void Database::open_file() {
  // SQLite would create the file readable by all.
  if (!stamp_of(file_).exists()) {
    const Descriptor created(::open(file_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  }
  open(file_.string());
  const std::int64_t found = integer("PRAGMA user_version").value_or(0);
  const std::int64_t known = migrations().rbegin()->first;
  if (found > known) {
    sqlite3_db_config(connection_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    throw Error("store_newer", fmt::format("it is from a newer release of gated (format {}; this "
                                           "release reads up to {}), so upgrade gated",
                                           found, known));
  }
  run_script("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_size_limit = 4194304");
  // The write-ahead log needs memory that all who open the file share.
  run_script(is_on_network(file_) ? "PRAGMA journal_mode = TRUNCATE"
                                  : "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  migrate();
  durable_ = true;
  problem_ = report_of_set_aside(file_);
}

void Database::fall_back_to_memory(const std::string& why, bool copy_file) {
  problem_ = fmt::format("the database {} is left untouched and nothing new is saved: {}",
                         file_.string(), why);
  log_line(problem_);
  open(":memory:");
  // Waivers, approvals and counts still hold if the file can be read. In a read-only folder, a WAL
  // database can be opened only as immutable.
  const std::string escaped =
      replace_all(replace_all(replace_all(file_.string(), "%", "%25"), "?", "%3f"), "#", "%23");
  for (const char* mode : {"?mode=ro", "?immutable=1"}) {
    if (!copy_file) break;
    sqlite3* source = nullptr;
    sqlite3_open_v2(("file:" + escaped + mode).c_str(), &source,
                    SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
    sqlite3_backup* backup = sqlite3_backup_init(connection_, "main", source, "main");
    copy_file = backup == nullptr || sqlite3_backup_step(backup, -1) != SQLITE_DONE;
    sqlite3_backup_finish(backup);
    sqlite3_close(source);
  }
  migrate();
}

void Database::set_aside(const std::string& why) {
  if (connection_ != nullptr) {
    sqlite3_db_config(connection_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  }
  close();
  const std::string kept = fmt::format("{}.corrupt-{}-{}", file_.string(),
                                       format_time(unix_now(), "%Y%m%d%H%M%S"), ::getpid());
  for (const char* suffix : {"", "-wal", "-shm"}) {
    std::error_code absent;
    fs::rename(file_.string() + suffix, kept + suffix, absent);
  }
  try {
    open_file();
    log_line(fmt::format("{} ({})", problem_, why));
  } catch (const Error& error) {
    fall_back_to_memory(error.what(), false);
  }
}

void Database::close() {
  for (const auto& entry : statements_) sqlite3_finalize(entry.second);
  statements_.clear();
  sqlite3_close(connection_);
  connection_ = nullptr;
  corrupt_ = false;
  durable_ = false;
}

void Database::migrate() {
  // The version is read inside the transaction, as another process may be migrating too.
  transaction([&] {
    const std::int64_t current = integer("PRAGMA user_version").value_or(0);
    for (const auto& [version, script] : migrations()) {
      if (version <= current) continue;
      run_script(fmt::format("{}\n;PRAGMA user_version = {}", script, version));
    }
  });
}

void Database::run_script(const std::string& sql) {
  const std::lock_guard lock(mutex_);
  if (sqlite3_exec(connection_, sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

void Database::fail() {
  const int code = sqlite3_errcode(connection_);
  corrupt_ = corrupt_ || code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
  throw Error("store_failed", sqlite3_errmsg(connection_));
}

sqlite3_stmt* Database::prepared(std::string_view sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second;
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v3(connection_, sql.data(), static_cast<int>(sql.size()),
                         SQLITE_PREPARE_PERSISTENT, &statement, nullptr) != SQLITE_OK) {
    fail();
  }
  return statements_[std::string(sql)] = statement;
}

void Database::each(std::string_view sql, Parameters parameters,
                    const std::function<void(Row)>& visit) {
  const std::lock_guard lock(mutex_);
  // Damage that shows only in use is dealt with between transactions.
  if (corrupt_ && durable_ && depth_ == 0) set_aside("it failed while in use");
  sqlite3_stmt* statement = prepared(sql);
  const ResetOnExit reset{statement};
  int index = 0;
  for (const Parameter& parameter : parameters) {
    if (bind_parameter(statement, ++index, parameter) != SQLITE_OK) fail();
  }
  int result = SQLITE_ROW;
  while ((result = sqlite3_step(statement)) == SQLITE_ROW) visit(Row(statement));
  if (result != SQLITE_DONE) fail();
}

int Database::execute(std::string_view sql, Parameters parameters) {
  const std::lock_guard lock(mutex_);
  each(sql, parameters, [](Row) {});
  return sqlite3_changes(connection_);
}

std::vector<std::string> Database::texts(std::string_view sql, Parameters parameters) {
  return rows(sql, parameters, [](Row row) { return row.text(0); });
}

std::optional<std::string> Database::text(std::string_view sql, Parameters parameters) {
  std::optional<std::string> first;
  each(sql, parameters, [&](Row row) {
    if (!first) first = row.text(0);
  });
  return first;
}

std::optional<std::int64_t> Database::integer(std::string_view sql, Parameters parameters) {
  std::optional<std::int64_t> first;
  each(sql, parameters, [&](Row row) {
    if (!first) first = row.integer(0);
  });
  return first;
}

void Database::transaction(const std::function<void()>& work) {
  const std::lock_guard lock(mutex_);
  if (depth_ > 0) return work();
  execute("BEGIN IMMEDIATE");
  ++depth_;
  try {
    work();
    execute("COMMIT");
    --depth_;
  } catch (...) {
    --depth_;
    sqlite3_exec(connection_, "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::compact() {
  execute("PRAGMA incremental_vacuum");
  execute("PRAGMA wal_checkpoint(TRUNCATE)");
}

std::string Database::problem() const {
  const std::lock_guard lock(mutex_);
  return problem_;
}

bool Database::is_durable() const {
  const std::lock_guard lock(mutex_);
  return durable_;
}

}  // namespace gated::store
