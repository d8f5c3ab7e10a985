#include <algorithm>

#include "core/package.hpp"
#include "scanners/dependencies/update.hpp"
#include "server/control/control.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::server {
namespace {

namespace dependencies = scanners::dependencies;

// No repository has this name.
const std::string update_progress = "advisories";

// Nothing for an ecosystem that has no index.
std::optional<json::object> index_json(const fs::path& folder, std::string_view ecosystem) {
  store::AdvisoryIndex::About about;
  std::string problem;
  try {
    const auto index = store::AdvisoryIndex::open(folder, ecosystem);
    if (!index) return std::nullopt;
    about = index->about();
  } catch (const Error& error) {
    problem = error.what();
  }
  return json::object{{"name", ecosystem},
                      {"records", about.records},
                      {"malicious", about.malicious},
                      {"newest", text_or_null(about.newest)},
                      {"source", text_or_null(about.source)},
                      {"updated", text_or_null(problem.empty() ? format_time(about.updated) : "")},
                      {"days_old", problem.empty() ? dependencies::days_old(about) : 0},
                      {"stale", problem.empty() && dependencies::is_stale(about)},
                      {"problem", text_or_null(problem)}};
}

std::vector<std::string> ecosystems_named(const std::vector<std::string>& names) {
  const std::vector<std::string> all(ecosystems.begin(), ecosystems.end());
  std::vector<std::string> chosen;
  for (const std::string& name : names) {
    const auto known = std::ranges::find(all, lowercase(name), lowercase);
    if (known == all.end()) {
      throw Error("usage", "there is no ecosystem " + one_line(name) + "; the choices are " +
                               join(all, ", "));
    }
    if (std::ranges::count(chosen, *known) == 0) chosen.push_back(*known);
  }
  return chosen.empty() ? all : chosen;
}

json::value control_update_advisories(const ControlCall& call) {
  std::string source = text_at(call.parameters, "from");
  if (source.empty()) source = dependencies::osv_dumps_url;
  if (!contains(source, "://")) source = (call.cwd / source).lexically_normal();
  if (source.ends_with('/')) source.pop_back();
  scan::Progress& progress = call.engine.scheduler.progress();
  const dependencies::UpdateRequest request{
      source, ecosystems_named(texts_at(call.parameters, "ecosystems")), call.environment,
      [&](const std::string& text) { progress.show(update_progress, text); }};
  const std::vector<dependencies::Change> changes =
      dependencies::update_advisories(store::advisories_folder(call.engine.state), request);

  constexpr std::string_view names[] = {"updated", "unchanged", "not_in_source"};
  json::object result = advisories_status(call.engine);
  json::object& by_ecosystem = result["changes"].emplace_object();
  for (std::size_t at = 0; at < changes.size(); ++at)
    by_ecosystem[request.ecosystems[at]] = names[static_cast<int>(changes[at])];
  return result;
}

json::value control_advisories(const ControlCall& call) {
  return advisories_status(call.engine);
}

json::value control_update_progress(const ControlCall& call) {
  return json::object{{"progress", call.engine.scheduler.progress().of(update_progress)}};
}

}  // namespace

json::object advisories_status(const Engine& engine) {
  const fs::path folder = store::advisories_folder(engine.state);
  json::array indexes;
  for (const std::string_view ecosystem : ecosystems) {
    if (auto index = index_json(folder, ecosystem)) indexes.push_back(std::move(*index));
  }
  return {{"folder", folder.string()}, {"ecosystems", indexes}};
}

std::vector<Control> advisory_controls() {
  return {{"advisories", control_advisories},
          {"update_advisories", control_update_advisories},
          {"update_progress", control_update_progress}};
}

}  // namespace gated::server
