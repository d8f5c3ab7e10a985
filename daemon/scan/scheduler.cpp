#include "scan/scheduler.hpp"

#include <set>

namespace gated::scan {

std::vector<Result> Ticket::results() const {
  std::vector<Result> results;
  results.reserve(known.size());
  auto next = awaited.begin();
  for (const std::optional<Result>& one : known) {
    const std::string& path = paths[results.size()];
    results.push_back(one ? *one : (next++)->get());
    for (Finding& finding : results.back().findings) finding.path = path;
  }
  return results;
}

std::size_t Ticket::wait_for(std::chrono::milliseconds time) const {
  const auto end = std::chrono::steady_clock::now() + time;
  std::size_t count = known.size();
  for (const std::shared_future<Result>& result : awaited)
    count -= result.wait_until(end) == std::future_status::ready ? 0 : 1;
  return count;
}

Scheduler::Scheduler(Registry registry, store::Database& database, const fs::path& scratch,
                     fs::path state)
    : registry_(std::move(registry)),
      database_(database),
      scratch_(fs::absolute(scratch)),
      state_(std::move(state)) {}

ScannerSet Scheduler::scanners_for(const policy::ScanSettings& settings, const Environment& caller,
                                   const Request& request) {
  ScannerSet set{.team = team_.session(settings.team_cache, caller, request)};
  // One scanner's token is no business of another's.
  const auto environment = std::make_shared<Environment>(caller);
  for (const ScannerSpec& spec : registry_) {
    if (!spec.program) continue;
    for (const std::string& name : spec.program->variables_to_drop) environment->unset(name);
  }
  for (const ScannerSpec& spec : registry_) {
    const policy::SettingValues& values = settings.scanners.at(spec.name);
    const bool is_named = settings.choice == spec.name || settings.required.contains(spec.name);
    if (spec.selectable && !settings.choice.empty() && !is_named) continue;
    if (values.contains("enabled") && !std::get<bool>(values.at("enabled"))) continue;
    Program program = spec.program ? programs_.find(spec.name, *spec.program, caller) : Program();
    if (spec.program && program.is_absent && !is_named) {
      if (!spec.program->names_unread_files) {
        if (settings.choice.empty()) set.missing.push_back(spec.program->name);
        continue;
      }
      if (program.blocked_by) program.blocked_by->coverage = Coverage::unexamined;
    }
    for (ScannerPtr& scanner : spec.make({spec, values, program, environment, request, database_,
                                          state_, settings, set.team})) {
      const std::optional<Result>& obstacle = scanner->traits().blocked_by;
      const bool is_left_out = obstacle && obstacle->coverage == Coverage::unexamined;
      (is_left_out ? set.left_out : set.in_use).push_back(std::move(scanner));
    }
  }
  return set;
}

Scheduler::Triage Scheduler::triage(const Scanner& scanner, const std::vector<git::Object>& objects,
                                    ResultCache::Lookup lookup) {
  Triage sorted;
  std::vector<const git::Object*> sought;
  std::vector<std::string> keys;
  for (const git::Object& object : objects) {
    std::optional<Result> result = scanner.prefilter(object);
    if (!result) result = scanner.traits().blocked_by;
    if (!result) {
      sought.push_back(&object);
      keys.push_back(cache_key(scanner, subject_of(scanner, object)));
    }
    sorted.known.push_back(std::move(result));
  }
  std::vector<std::optional<Result>> cached = cache_.find(scanner, keys, lookup);
  if (scanner.team()) consult_team(scanner, sought, keys, cached, lookup);
  for (std::size_t index = 0, asked = 0; index < objects.size(); ++index) {
    if (sorted.known[index]) continue;
    sorted.known[index] = std::move(cached[asked]);
    if (!sorted.known[index]) {
      sorted.left.push_back(objects[index]);
      sorted.keys.push_back(std::move(keys[asked]));
    }
    ++asked;
  }
  return sorted;
}

// Fills the local cache's misses, and offers the team all that did not come from there.
void Scheduler::consult_team(const Scanner& scanner, const std::vector<const git::Object*>& objects,
                             const std::vector<std::string>& keys,
                             std::vector<std::optional<Result>>& cached,
                             ResultCache::Lookup lookup) {
  TeamSession& team = *scanner.team();
  std::vector<std::size_t> missed;
  std::vector<std::string> subjects;
  for (std::size_t at = 0; at < keys.size(); ++at) {
    if (!cached[at]) {
      missed.push_back(at);
      subjects.push_back(subject_of(scanner, *objects[at]));
    } else if (team.writes()) {
      team.offer_result(scanner, subject_of(scanner, *objects[at]), keys[at]);
    }
  }
  std::vector<std::optional<store::CacheRow>> rows = team.find(scanner, subjects);
  std::vector<store::CacheRow> hits;
  std::vector<std::string> hit_keys;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::string& key = keys[missed[at]];
    if (std::optional<store::CacheRow>& row = rows[at]) {
      hits.emplace_back(std::move(*row)).key = key;
      hit_keys.push_back(key);
      places.push_back(missed[at]);
    } else {
      team.offer_result(scanner, subjects[at], key);
    }
  }
  if (hits.empty()) return;
  cache_.keep(hits);
  auto place = places.begin();
  for (std::optional<Result>& result : cache_.find(scanner, hit_keys, lookup))
    cached[*place++] = std::move(result);
}

Ticket Scheduler::submit(const ScannerPtr& scanner, const git::Repository& repository,
                         const std::vector<git::Object>& objects, Priority priority,
                         Departure departure) {
  Triage sorted = triage(*scanner, objects, ResultCache::Lookup::counted);
  Ticket ticket{.known = std::move(sorted.known)};
  ticket.paths.reserve(objects.size());
  for (const git::Object& object : objects) ticket.paths.push_back(object.path);
  if (!sorted.left.empty()) {
    ticket.awaited = queue_.add({scanner, repository, priority, std::move(departure)},
                                std::move(sorted.left), sorted.keys);
  }
  return ticket;
}

std::optional<std::string> Scheduler::recall(const Scanner& scanner, const std::string& subject) {
  const std::string key = cache_key(scanner, subject);
  if (auto rows = cache_.stored({key}); !rows.empty()) return std::move(rows.front().result);
  if (!scanner.team()) return std::nullopt;
  std::optional<store::CacheRow> row = std::move(scanner.team()->find(scanner, {subject}).at(0));
  if (!row) return std::nullopt;
  row->key = key;
  cache_.keep({*row});
  return std::move(row->result);
}

void Scheduler::keep(const Scanner& scanner, const std::string& subject, std::string text) {
  const std::string key = cache_key(scanner, subject);
  const UnixTime now = unix_now();
  const UnixTime lifetime = scanner.traits().lifetime.count();
  cache_.keep({{key, std::move(text), 0, lifetime == 0 ? 0 : now + lifetime, now}});
  if (scanner.team()) scanner.team()->offer_result(scanner, subject, key);
}

std::size_t Scheduler::count_uncached(const Scanner& scanner,
                                      const std::vector<git::Object>& objects) {
  const Triage sorted = triage(scanner, objects, ResultCache::Lookup::peek);
  return std::set(sorted.keys.begin(), sorted.keys.end()).size();
}

}  // namespace gated::scan
