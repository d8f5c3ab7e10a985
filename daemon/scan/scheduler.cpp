#include "scan/scheduler.hpp"

#include <algorithm>
#include <set>

#include "scan/verifier.hpp"
#include "scan/work_queue.hpp"
#include "scanners/codemender/scanner.hpp"
#include "scanners/gitleaks/scanner.hpp"
#include "scanners/secrets.hpp"
#include "scanners/semgrep/scanner.hpp"

namespace gated::scan {

struct Ticket::State {
  std::vector<std::string> paths;
  std::vector<std::optional<Result>> known;
  std::vector<std::shared_future<Result>> awaited;  // one for each that is not known, in order
};

std::vector<Result> Ticket::results() const {
  std::vector<Result> results;
  results.reserve(state_->known.size());
  auto next = state_->awaited.begin();
  for (const std::optional<Result>& known : state_->known) {
    const std::string& path = state_->paths[results.size()];
    results.push_back(known ? *known : (next++)->get());
    for (Finding& finding : results.back().findings) finding.path = path;
  }
  return results;
}

std::string_view name_of(const Scanner& scanner) {
  return scanner.traits().name;
}

class Scheduler::Core {
 public:
  Core(store::Database& database, fs::path scratch_folder, const fs::path& state)
      : scratch(std::move(scratch_folder)),
        programs(database),
        rules(database, state / "rules"),
        cache(database),
        queue(cache, scratch),
        verifier(database, scratch) {}

  // What can be said of some objects without running the scanner, and which are left.
  struct Triage {
    std::vector<std::optional<Result>> known;
    std::vector<git::Object> left;
    std::vector<std::string> keys;  // of those left
  };

  Triage triage(const Scanner& scanner, const std::vector<git::Object>& objects,
                ResultCache::Lookup lookup) {
    Triage sorted;
    std::vector<std::string> keys;
    for (const git::Object& object : objects) {
      std::optional<Result> result = scanner.prefilter(object);
      if (!result) result = scanner.traits().blocked_by;
      if (!result) keys.push_back(cache_key(scanner, object));
      sorted.known.push_back(std::move(result));
    }
    std::vector<std::optional<Result>> cached = cache.find(scanner, keys, lookup);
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

  const fs::path scratch;
  const ScannerPtr builtin = scanners::make_builtin_scanner();
  Programs programs;
  scanners::RuleLibrary rules;
  ResultCache cache;
  WorkQueue queue;
  Verifier verifier;
};

Scheduler::Scheduler(store::Database& database, const fs::path& scratch, const fs::path& state)
    : core_(std::make_unique<Core>(database, fs::absolute(scratch), state)) {}

Scheduler::~Scheduler() = default;

ScannerSet Scheduler::scanners_for(const ScanSettings& settings, const Environment& caller) {
  using Choice = ScanSettings::Choice;
  ScannerSet set{.secrets = core_->builtin};
  const auto find = [&](const ProgramName& name, bool by_name) -> std::optional<Program> {
    Program program = core_->programs.find(name, caller);
    if (by_name || !program.path.empty()) return program;
    if (settings.choice == Choice::automatic) set.missing.emplace_back(name.program);
    return std::nullopt;
  };
  const auto environment = std::make_shared<const Environment>(caller);
  if (settings.choice != Choice::codemender) {
    if (auto program = find(semgrep_program, settings.choice == Choice::semgrep)) {
      set.semgrep =
          scanners::make_semgrep_scanner(std::move(*program), core_->rules.load(settings.semgrep),
                                         settings.semgrep.timeout, environment);
    }
  }
  if (auto program = settings.gitleaks.enabled ? find(gitleaks_program, false) : std::nullopt) {
    set.gitleaks = scanners::make_gitleaks_scanner(std::move(*program), settings.gitleaks.timeout,
                                                   environment);
  }
  if (settings.choice != Choice::semgrep) {
    if (auto program = find(cm_program, settings.choice == Choice::codemender)) {
      set.codemender = std::make_shared<scanners::CodeMenderScanner>(
          std::move(*program), settings.codemender, environment);
    }
  }
  return set;
}

Ticket Scheduler::submit(const ScannerPtr& scanner, const git::Repository& repository,
                         const std::vector<git::Object>& objects, Priority priority) {
  Core::Triage sorted = core_->triage(*scanner, objects, ResultCache::Lookup::counted);
  auto state = std::make_shared<Ticket::State>();
  state->known = std::move(sorted.known);
  state->paths.reserve(objects.size());
  for (const git::Object& object : objects) state->paths.push_back(object.path);
  if (!sorted.left.empty()) {
    state->awaited =
        core_->queue.add({scanner, repository, priority}, std::move(sorted.left), sorted.keys);
  }
  return Ticket(std::move(state));
}

std::size_t Scheduler::count_uncached(const ScannerPtr& scanner,
                                      const std::vector<git::Object>& objects) {
  const Core::Triage sorted = core_->triage(*scanner, objects, ResultCache::Lookup::peek);
  return std::set(sorted.keys.begin(), sorted.keys.end()).size();
}

Verification Scheduler::verify(const ScannerPtr& codemender, const git::Repository& repository,
                               const git::Object& file, const Finding& finding) {
  return core_->verifier.verify(dynamic_cast<const scanners::CodeMenderScanner*>(codemender.get()),
                                repository, file, finding);
}

std::size_t Scheduler::pending() const {
  return core_->queue.pending() + core_->verifier.pending();
}

std::size_t Scheduler::collect_garbage() {
  return core_->cache.evict();
}

std::vector<store::ScanCounts> Scheduler::statistics() {
  return core_->cache.counts();
}

const fs::path& Scheduler::scratch() const {
  return core_->scratch;
}

Programs& Scheduler::programs() {
  return core_->programs;
}

scanners::RuleLibrary& Scheduler::rule_library() {
  return core_->rules;
}

}  // namespace gated::scan
