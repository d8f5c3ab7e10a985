#include "policy/rule_sources.hpp"
#include "secrets/redact.hpp"
#include "server/control/control.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::server {
namespace {

using policy::PolicyFiles;

json::value setting_json(const policy::Value& value) {
  using Kind = policy::Value::Kind;
  if (value.kind == Kind::flag) return value.text == "true";
  if (value.kind == Kind::integer) return parse_integer(value.text).value_or(0);
  if (value.kind == Kind::list) return json_list(value.items, setting_json);
  if (value.kind == Kind::table) {
    json::object table;
    for (const policy::Value& item : value.items) table[item.key] = setting_json(item);
    return table;
  }
  return json::string(redact(value.text));
}

std::string_view origin_name(PolicyFiles::Origin origin) {
  constexpr std::string_view names[] = {"none", "working_copy", "default_branch", "last_approved"};
  return names[static_cast<int>(origin)];
}

json::array paths_json(const PolicyFiles& files) {
  return json_list(files.contents, [](const auto& file) { return file.first; });
}

json::value floor_json(const policy::Floor& floor) {
  return {{"file", floor.file},
          {"allow", json_texts(floor.allowed)},
          {"require", json_texts(floor.required)},
          {"local_waivers", floor.local_waivers}};
}

json::value overruled_json(const policy::Overruled& overruled) {
  return {{"key", overruled.asked.key},
          {"value", setting_json(overruled.asked)},
          {"source", overruled.asked.source},
          {"floor", overruled.objection.floor},
          {"reason", overruled.objection.reason}};
}

// Waivers are approved one by one, and not with the other files.
bool waits_for_approval(const ControlCall& call, const git::Repository& repository,
                        const policy::Policy& policy, PolicyFiles working) {
  const policy::SharedWaivers waivers(call.engine.database, repository.location(),
                                      policy.published);
  if (!waivers.approves(working.content_of(policy::waivers_file))) return true;
  PolicyFiles in_force = *policy.in_force;
  for (PolicyFiles* files : {&working, &in_force}) files->contents.erase(policy::waivers_file);
  return working.digest() != in_force.digest();
}

json::value repository_policy_json(const ControlCall& call, const git::Repository& repository,
                                   const policy::Policy& policy) {
  const PolicyFiles& in_force = *policy.in_force;
  const policy::PolicyPtr working = call.engine.policies.preview(repository, call.environment);
  const bool differs = !repository.location().worktree.empty() &&
                       waits_for_approval(call, repository, policy, *working->in_force);
  const bool has_own_error = differs && working->error != policy.error;
  return {{"origin", in_force.contents.empty() ? "none" : origin_name(in_force.origin)},
          {"revision", in_force.revision},
          {"trusted", policy.trusted},
          {"trusted_earlier", policy.was_trusted && !policy.trusted},
          {"files", paths_json(in_force)},
          {"working_copy_differs", differs},
          {"working_copy_error", text_or_null(has_own_error ? working->error.value_or("") : "")}};
}

json::value show_config(const ControlCall& call) {
  const auto repository = git::Repository::open(call.cwd, call.environment);
  const policy::PolicyPtr policy = call.engine.policies.load(
      repository ? std::optional(repository->location()) : std::nullopt, call.environment);
  json::array values;
  for (const policy::Value& value : policy->values) {
    values.push_back(
        json::object{{"key", value.key}, {"value", setting_json(value)}, {"source", value.source}});
  }
  return {{"error", text_or_null(policy->error.value_or(""))},
          {"withheld", json_texts(policy->withheld)},
          {"floors", json_list(policy->floors, floor_json)},
          {"overruled", json_list(policy->overruled, overruled_json)},
          {"values", values},
          {"user_file", call.engine.policies.user_file().string()},
          {"repository",
           repository ? repository_policy_json(call, *repository, *policy) : json::value()}};
}

// Each file beside the default branch's. Rules are long and run nothing, so they are only named.
json::array approved_files_json(const PolicyFiles& files, const PolicyFiles& published) {
  json::array listed;
  for (const auto& [path, content] : files.contents) {
    const char* state = !published.contents.contains(path)      ? "new"
                        : published.content_of(path) == content ? "unchanged"
                                                                : "changed";
    const bool is_shown = !policy::is_rule_file_name(path) || files.is_config(path);
    listed.push_back(
        json::object{{"path", path}, {"state", state}, {"text", is_shown ? redact(content) : ""}});
  }
  for (const auto& [path, content] : published.contents) {
    if (files.contents.contains(path)) continue;
    listed.push_back(json::object{{"path", path}, {"state", "removed"}, {"text", ""}});
  }
  return listed;
}

json::value trust_working_copy(const ControlCall& call) {
  const git::Repository repository = call.repository();
  if (repository.location().worktree.empty()) {
    throw Error("no_worktree", "a bare repository has no working copy to approve");
  }
  const policy::PolicyPtr preview = call.engine.policies.preview(repository, call.environment);
  if (preview->error) throw Error("bad_settings", *preview->error + "; nothing was approved");
  call.require_durable_store();
  call.engine.policies.trust(repository.location(), preview->published).approve(*preview->in_force);
  call.record_decision(
      repository, "TRUSTED", "a person approved the policy files",
      {{"files", paths_json(*preview->in_force)}, {"digest", preview->in_force->digest()}});
  return {{"files", approved_files_json(*preview->in_force, *preview->published)},
          {"overruled", json_list(preview->overruled, overruled_json)},
          {"withheld", json_texts(preview->withheld)}};
}

}  // namespace

std::vector<Control> policy_controls() {
  return {{"config", show_config}, {"trust", trust_working_copy}};
}

}  // namespace gated::server
