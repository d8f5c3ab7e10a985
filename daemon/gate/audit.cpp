#include "gate/audit.hpp"

#include "core/log.hpp"
#include "git/history.hpp"
#include "secrets/redact.hpp"
#include "store/audit.hpp"
#include "support/clock.hpp"

namespace gated::gate {
namespace {

constexpr std::chrono::seconds notify_timeout{30};
constexpr std::size_t most_waiting_notifications = 2000;
constexpr std::string_view own_log_folder = ".security-gate";

// All worktrees share the main one's log.
fs::path log_root(const git::Location& location) {
  if (location.git_dir == location.common_dir) return location.root();
  return location.common_dir.filename() == ".git" ? location.common_dir.parent_path()
                                                  : location.common_dir;
}

void append_to_log(const git::Location& location, const policy::Policy& policy,
                   std::string_view lines) {
  const fs::path root = log_root(location);
  const std::optional<fs::path> file = policy.log_file(root);
  std::error_code error;
  if (!file || !fs::is_directory(root, error)) return;
  const fs::path ignore_file = file->parent_path() / ".gitignore";
  if (file->parent_path().filename() == own_log_folder &&
      !fs::exists(fs::symlink_status(ignore_file, error))) {
    write_file(ignore_file, "*\n");
  }
  append_to_file(*file, lines);
}

json::object stamped(const git::Repository& repository, const json::object& event) {
  const std::string actor = git::own_email(repository);
  const std::string& head = repository.refs().head;
  json::object record{{"ts", format_time(unix_now())},
                      {"event", event.at("event")},
                      {"tool", event.at("tool")},
                      {"actor", actor.empty() ? "unknown" : safe_detail(actor)},
                      {"commit", head.empty() ? "unknown" : head.substr(0, 7)}};
  for (const auto& field : event) record[field.key()] = field.value();
  return record;
}

}  // namespace

Audit::~Audit() {
  if (sender_.joinable()) sender_.join();
}

void Audit::record(const git::Repository& repository, const policy::Policy& policy,
                   const std::vector<json::object>& events) {
  std::vector<std::string> records;
  std::string lines;
  log_and_continue("an audit record was not saved", [&] {
    for (const json::object& event : events) {
      records.push_back(to_json(stamped(repository, event)));
      lines.append(records.back()).append("\n");
    }
    database_.transaction([&] {
      for (std::size_t index = 0; index < events.size(); ++index) {
        const json::value* id = events[index].if_contains("finding_id");
        store::add_audit_record(database_, repository.id(), text_at(events[index].at("event"), ""),
                                id == nullptr ? "" : text_at(*id, ""), records[index]);
      }
    });
  });
  if (lines.empty()) return;
  log_and_continue("the audit log was not written",
                   [&] { append_to_log(repository.location(), policy, lines); });
  if (policy.settings.push.notify_command.empty()) return;
  Command command{.argv = {"/bin/sh", "-c", policy.settings.push.notify_command},
                  .cwd = repository.location().root(),
                  .env = git::without_redirections(repository.environment()),
                  .timeout = notify_timeout};
  command.env.unset("LC_ALL");
  for (const std::string& record : records) {
    command.input = record + "\n";
    notify(command);
  }
}

void Audit::notify(Command command) {
  const std::lock_guard lock(mutex_);
  if (waiting_.size() >= most_waiting_notifications) {
    return log_line("a notification was dropped: the notify command is too far behind");
  }
  waiting_.push_back(std::move(command));
  if (delivering_) return;
  if (sender_.joinable()) sender_.join();
  sender_ = std::thread([this] { deliver(); });
  delivering_ = true;
}

void Audit::deliver() {
  std::unique_lock lock(mutex_);
  while (!waiting_.empty()) {
    const Command command = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    log_and_continue("a notification was not sent", [&] {
      const Finished done = run(command);
      if (!done.ok()) log_line("the notify command " + done.describe());
    });
    lock.lock();
  }
  delivering_ = false;
}

bool Audit::is_notifying() const {
  const std::lock_guard lock(mutex_);
  return delivering_;
}

}  // namespace gated::gate
