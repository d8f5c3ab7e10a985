#include <unistd.h>

#include "common/version.hpp"
#include "core/log.hpp"
#include "findings/stored.hpp"
#include "gate/branches.hpp"
#include "server/control/control.hpp"

namespace gated::server {
namespace {

json::value repository_status(const ControlCall& call) {
  const auto location = git::locate(call.cwd);
  if (!location) return nullptr;
  // A repository that git cannot open is no reason to say nothing of the daemon.
  log_and_continue("branches were not read",
                   [&] { gate::follow_all_work(call.engine.database, call.repository()); });
  const findings::StoredFindings stored(call.engine.database, location->common_dir.string(),
                                        *call.policy());
  return json::object{{"path", location->root().string()},
                      {"open", stored.count(store::Status::open)},
                      {"blocked", stored.count(store::Status::blocked)}};
}

json::value scanner_status(const ControlCall& call) {
  const auto policy = call.policy();
  const scan::ScannerSet scanners = call.engine.scheduler.scanners_for(
      policy->settings.scan, call.environment, {scan::Purpose::agent});
  json::array in_use;
  for (const scan::ScannerPtr& scanner : scanners.in_use) in_use.emplace_back(scanner->name());
  std::vector<std::string> missing = scanners.missing;
  std::vector<std::string> untrusted;
  for (const scan::ScannerPtr& scanner : scanners.left_out) {
    if (const auto& program = scanner->spec().program) {
      missing.push_back(program->name);
    } else {
      untrusted.push_back(scanner->name());
    }
  }
  return json::object{
      {"in_use", in_use}, {"missing", json_texts(missing)}, {"untrusted", json_texts(untrusted)}};
}

json::value control_status(const ControlCall& call) {
  Engine& engine = call.engine;
  // These may find damage in the database, so they come before its state is told.
  const json::value repository = repository_status(call);
  const json::value scanners = scanner_status(call);
  const json::array floors =
      json_list(call.policy()->floors, [](const policy::Floor& floor) { return floor.file; });
  const std::string problem = engine.database.problem();
  return json::object{{"running", true},
                      {"version", version()},
                      {"build", build_id()},
                      {"pid", ::getpid()},
                      {"started", format_time(engine.started)},
                      {"socket", engine.paths.socket},
                      {"config", engine.policies.user_file().string()},
                      {"floors", floors},
                      {"log", engine.paths.log()},
                      {"database", json::object{{"path", engine.paths.database()},
                                                {"durable", engine.database.is_durable()},
                                                {"problem", text_or_null(problem)}}},
                      {"pending_scans", engine.scheduler.pending()},
                      {"scanners", scanners},
                      {"advisories", advisories_status(engine)},
                      {"team_cache", team_cache_status(call, *call.policy())},
                      {"repository", repository}};
}

json::value control_activity(const ControlCall& call) {
  const auto location = git::locate(call.cwd);
  return json::object{
      {"busy", call.engine.busy()},
      {"progress", location ? call.engine.scheduler.progress().of(location->common_dir) : ""}};
}

json::value control_gc(const ControlCall& call) {
  Engine& engine = call.engine;
  const std::size_t evicted = engine.scheduler.cache().evict();
  engine.counter.save();
  store::roll_up_calls(engine.database, unix_now());
  engine.workspace.sweep();
  engine.database.compact();
  return json::object{{"evicted", evicted},
                      {"database_bytes", stamp_of(engine.paths.database()).size}};
}

json::value control_stop(const ControlCall& call) {
  call.engine.stop_requested = true;
  return json::object{{"pid", ::getpid()}};
}

}  // namespace

std::vector<Control> daemon_controls() {
  return {{"status", control_status},
          {"activity", control_activity},
          {"gc", control_gc},
          {"stop", control_stop}};
}

}  // namespace gated::server
