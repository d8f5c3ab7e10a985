#pragma once

#include <string_view>
#include <vector>

#include "findings/stored.hpp"
#include "server/engine.hpp"
#include "support/json.hpp"

// What gatectl asks of the daemon: a named control with JSON in and JSON out.
namespace gated::server {

struct ControlCall {
  Engine& engine;
  json::value parameters;
  fs::path cwd;
  Environment environment;
  scan::Departure departure;  // of gatectl

  // The repository around `cwd`. Throws Error `no_repository` if there is none.
  git::Repository repository() const;
  policy::PolicyPtr policy() const { return engine.policies.load(git::locate(cwd), environment); }

  // As they stand once they have followed their branches.
  findings::StoredFindings stored_findings(const git::Repository& where) const;
  // The same by a repository's id, for lists and reports. `where` is empty if it cannot be opened.
  findings::StoredFindings stored_findings(const std::string& id,
                                           const std::optional<git::Repository>& where) const;

  // For a person's decisions. Throws if one would be lost when the daemon stops.
  void require_durable_store() const;
  void record_decision(const git::Repository& where, std::string_view event,
                       std::string_view message, json::object fields) const;
};

// A handler runs on a thread of its own and may block. An Error that it throws reaches gatectl
// with its token and message.
struct Control {
  std::string_view name;
  json::value (*handler)(const ControlCall&);
};

std::vector<Control> advisory_controls();
std::vector<Control> daemon_controls();
std::vector<Control> decision_controls();
std::vector<Control> finding_controls();
std::vector<Control> guard_controls();
std::vector<Control> policy_controls();
std::vector<Control> push_controls();
std::vector<Control> report_controls();
std::vector<Control> scan_controls();
std::vector<Control> team_cache_controls();

// What `gatectl advisories status` gives, and `status` too.
json::object advisories_status(const Engine& engine);

// Null if the settings name no server.
json::value team_cache_status(const ControlCall& call, const policy::Policy& policy);

// The reply's `out` is the result. If its exit code is not 0, it is {"token", "message"}.
wire::Reply run_control(Engine& engine, const wire::Request& request, const Environment& caller,
                        scan::Departure departure);

}  // namespace gated::server
