#include "server/control/control.hpp"

namespace gated::server {
namespace {

json::object team_cache_json(const policy::TeamCacheSettings& settings,
                             const scan::TeamHealth& health) {
  const bool rests = unix_now() < health.rests_until;
  const bool is_used = health.hits + health.misses + health.written > 0;
  const std::string& problem = health.problem.empty() ? health.write_problem : health.problem;
  return {{"url", settings.server.shown},
          {"write", settings.write},
          {"state", !health.problem.empty() ? "failing"
                    : !problem.empty()      ? "not_writing"
                    : is_used               ? "ok"
                                            : "unused"},
          {"problem", text_or_null(problem)},
          {"rests_until", text_or_null(rests ? format_time(health.rests_until) : "")},
          {"hits", health.hits},
          {"misses", health.misses},
          {"rejected", health.rejected},
          {"written", health.written}};
}

json::value prove_team_cache(const ControlCall& call) {
  const policy::PolicyPtr policy = call.policy();
  const scan::ScannerSet scanners =
      call.engine.scheduler.scanners_for(policy->settings.scan, call.environment, {});
  if (!scanners.team) return json::object();
  const scan::TeamSession::Trial trial = scanners.team->try_out(scanners.in_use);
  json::object tried = team_cache_json(policy->settings.scan.team_cache, scanners.team->health());
  tried.insert({{"has_entries", trial.has_entries}, {"unshared", json_texts(trial.unshared)}});
  return tried;
}

}  // namespace

json::value team_cache_status(const ControlCall& call, const policy::Policy& policy) {
  const policy::TeamCacheSettings& settings = policy.settings.scan.team_cache;
  const auto session = call.engine.scheduler.team().session(settings, call.environment, {});
  return session ? team_cache_json(settings, session->health()) : json::value();
}

std::vector<Control> team_cache_controls() {
  return {{"prove_team_cache", prove_team_cache}};
}

}  // namespace gated::server
