#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>

#include "scanners/registry.hpp"
#include "scanners/sarif/output.hpp"
#include "scanners/sarif/snapshot.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

using policy::SarifEntry;

// How often a batch may be halved to learn which file a fault belongs to.
constexpr int most_sarif_splits = 8;

std::vector<std::string> sarif_words(const SarifEntry& entry, const Environment& caller) {
  std::vector<std::string> words = entry.command;
  for (std::string& word : words) word = caller.with_home(word);
  return words;
}

std::string sarif_identity(const SarifEntry& entry) {
  std::string identity = fmt::format("{}", fmt::join(entry.exit_codes, " "));
  for (const auto* list : {&entry.config_files, &entry.context, &entry.markers, &entry.env}) {
    identity = digest_of({identity, join(*list, {"\0", 1})});
  }
  for (const auto& [path, content] : entry.configs) identity = digest_of({identity, path, content});
  return identity;
}

scan::BatchLimits sarif_limits(const SarifEntry& entry) {
  // With a context, each run reads all of it, so one is best.
  return entry.context.empty() ? scan::core_bound_limits(1 << 20, 32 << 20, 1000)
                               : scan::core_bound_limits(256 << 20, 256 << 20, 20'000);
}

// A relative folder in a search path would be one of the snapshot.
void drop_relative_folders(Environment& environment) {
  for (const char* name :
       {"PATH", "PYTHONPATH", "NODE_PATH", "RUBYLIB", "PERL5LIB", "CLASSPATH", "LD_LIBRARY_PATH"}) {
    std::vector<std::string> folders;
    for (const std::string_view folder : split(environment.get(name), ':')) {
      if (folder.starts_with('/')) folders.emplace_back(folder);
    }
    environment.unset(name);
    if (!folders.empty()) environment.set(name, join(folders, ":"));
  }
}

class SarifScanner : public scan::Scanner {
 public:
  SarifScanner(const scan::ScannerContext& context, const SarifEntry& entry,
               std::vector<std::string> words)
      : Scanner(context, {.name = entry.name,
                          .identity = sarif_identity(entry),
                          .words = words,
                          .limits = sarif_limits(entry)}),
        entry_(entry),
        words_(std::move(words)),
        files_(entry.files),
        config_files_(entry.config_files) {}

  bool selects(const git::Object& object) const override {
    return !scan::skip_non_source(object) && files_.matches(object.path) &&
           !config_files_.matches(object.path);
  }

  std::string identity_for(const git::Object& object) const override {
    return traits().identity + (entry_.context.empty() ? "" : object.commit);
  }

  std::optional<scan::Result> prefilter(const git::Object& object) const override {
    if (object.size <= largest_sarif_file) return std::nullopt;
    return scan::Result{
        scan::Coverage::unexamined, name() + "_too_large",
        fmt::format("{} gets no file over {} MiB", name(), largest_sarif_file >> 20)};
  }

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    std::vector<scan::Result> results(batch.objects.size());
    std::deque<Indexes> groups = {Indexes(batch.objects.size())};
    std::iota(groups.front().begin(), groups.front().end(), 0);
    const auto start = std::chrono::steady_clock::now();
    for (int splits = 0; !groups.empty(); groups.pop_front()) {
      SarifSnapshot snapshot(entry_, batch);
      Given given;
      Indexes taken;
      Indexes rest;
      for (const std::size_t index : groups.front()) {
        const std::optional<std::string> path = snapshot.add(batch.objects[index]);
        if (path) given[*path] = &(results[index] = before_run(snapshot, batch.objects[index]));
        (path ? taken : rest).push_back(index);
      }
      if (!rest.empty()) groups.push_back(std::move(rest));
      snapshot.write();
      const bool is_unclear = run_once(batch, snapshot, given);
      const bool has_time = std::chrono::steady_clock::now() - start < entry_.timeout / 10.0;
      if (is_unclear && taken.size() > 1 && has_time && splits++ < most_sarif_splits) {
        const auto middle = taken.begin() + std::ssize(taken) / 2;
        groups.emplace_back(taken.begin(), middle);
        groups.emplace_back(middle, taken.end());
      }
    }
    return results;
  }

  scan::Result self_test(const scan::Batch&) const override {
    return {scan::Coverage::complete, "",
            "installed, but not tried: gated has no planted flaw for this tool"};
  }

 private:
  using Indexes = std::vector<std::size_t>;
  // The result of each file that one run is about, by its path in the snapshot.
  using Given = std::map<std::string, scan::Result*>;

  bool uses(std::string_view part) const {
    return std::ranges::any_of(words_, [&](const auto& word) { return contains(word, part); });
  }

  scan::Result before_run(const SarifSnapshot& snapshot, const git::Object& object) const {
    if (uses(policy::files_placeholder) || !snapshot.displaces(object))
      return {scan::Coverage::complete};
    return outcome("named", scan::Coverage::partial,
                   "gets no pushed file at a path that its command names; write {files} there");
  }

  Command command_for(const scan::Batch& batch, const SarifSnapshot& snapshot,
                      const Given& given) const {
    Command made = command(batch, entry_.timeout);
    made.cwd = snapshot.root();
    for (auto word = words_.begin() + 1; word != words_.end(); ++word) {
      if (*word == policy::files_placeholder) {
        for (const auto& file : given) made.argv.push_back("./" + file.first);
      } else {
        made.argv.push_back(
            replace_all(*word, policy::output_placeholder, snapshot.report_file().native()));
      }
    }
    for (const std::string_view variable : entry_.env) {
      const std::size_t end = variable.find('=');
      made.env.set(variable.substr(0, end), variable.substr(end + 1));
    }
    made.env.set("PWD", snapshot.root().native());
    drop_relative_folders(made.env);
    // Python would look for modules among the pushed files first.
    const auto imports_from_here = [](const std::string& word) {
      return is_one_of(word, {"-m", "-c"}) || (word.ends_with(".py") && !word.starts_with('/'));
    };
    if (std::ranges::any_of(words_, imports_from_here)) made.env.set("PYTHONSAFEPATH", "1");
    return made;
  }

  // Fills in the results. True if one file may have spoilt them for the others.
  bool run_once(const scan::Batch& batch, const SarifSnapshot& snapshot, const Given& given) const {
    const Command made = command_for(batch, snapshot, given);
    Finished done = run(made);
    const bool exited = done.end == Finished::End::exited;
    if (!exited || std::ranges::count(entry_.exit_codes, done.code) == 0) {
      mark_all(given, scan::failure_of_run(name(), done));
      return exited && entry_.context.empty();
    }
    if (uses(policy::output_placeholder))
      done.out = read_file(snapshot.report_file(), made.output_cap + 1).value_or("");
    const SarifReport report =
        done.out.size() > made.output_cap
            ? SarifReport{SarifReport::State::invalid, "it is too large"}
            : parse_sarif_report(done.out, snapshot.root(), snapshot.files());
    if (report.state == SarifReport::State::valid) {
      // Some tools have one exit code for a finding and for a file that they could not load.
      if (done.code != 0 && report.results.empty() &&
          std::ranges::count(entry_.exit_codes, 0) > 0) {
        mark_all(given,
                 outcome("error", scan::Coverage::partial,
                         done.describe() + " and has no result, so it may not have read all"));
      }
      return share_out(report, snapshot, given);
    }
    if (report.state == SarifReport::State::unsuccessful) {
      mark_all(given, outcome("crashed", scan::Coverage::failed,
                              "says that its run failed: " + report.problem));
    } else if (done.code != 0 && trim(done.out).empty()) {
      mark_all(given, scan::failure_of_run(name(), done));
    } else {
      mark_all(given, outcome("bad_output", scan::Coverage::failed,
                              "gave no SARIF report: " + report.problem));
    }
    return false;
  }

  // An error with a place comes back with the same files, so its result may be cached. One without,
  // such as a lack of memory, may not.
  void mark_errors(const SarifReport& report, const Given& given) const {
    for (const SarifResult& error : report.errors) {
      const bool is_nowhere = error.place == SarifResult::Place::nowhere;
      const scan::Result marked =
          outcome("error", is_nowhere ? scan::Coverage::failed : scan::Coverage::partial,
                  "reports an error: " + error.message);
      if (const auto file = given.find(error.path); file != given.end()) {
        mark_all({*file}, marked);
      } else if (error.place != SarifResult::Place::file || config_files_.matches(error.path)) {
        mark_all(given, marked);
      }
    }
  }

  // A result in a config or context file is placed, but is not about this change.
  bool share_out(const SarifReport& report, const SarifSnapshot& snapshot,
                 const Given& given) const {
    mark_errors(report, given);
    std::map<std::string, std::vector<const SarifResult*>> by_file;
    const SarifResult* gravest_unplaced = nullptr;
    bool lacks_a_place = false;
    for (const SarifResult& result : report.results) {
      const bool is_nowhere = result.place == SarifResult::Place::nowhere;
      if (result.place == SarifResult::Place::file) {
        if (given.contains(result.path)) by_file[result.path].push_back(&result);
      } else if (is_nowhere && given.size() == 1) {
        by_file[given.begin()->first].push_back(&result);
      } else {
        lacks_a_place = lacks_a_place || is_nowhere;
        if (gravest_unplaced == nullptr || result.severity > gravest_unplaced->severity)
          gravest_unplaced = &result;
      }
    }
    for (const auto& [path, results] : by_file) {
      const scan::SourceText source(
          to_utf8(read_file(snapshot.root() / path, largest_sarif_file).value_or("")));
      for (const SarifResult* result : results)
        given.at(path)->findings.push_back(sarif_finding(name(), *result, source));
    }
    if (gravest_unplaced != nullptr) mark_all(given, unplaced(*gravest_unplaced));
    return lacks_a_place;
  }

  scan::Result unplaced(const SarifResult& result) const {
    return outcome(
        "unplaced",
        result.severity >= Severity::high ? scan::Coverage::failed : scan::Coverage::partial,
        fmt::format("has a {} result that is in none of the files that it was given: {} {}",
                    name_of(result.severity), result.rule, result.message));
  }

  scan::Result outcome(std::string_view kind, scan::Coverage coverage,
                       std::string_view words) const {
    return scan::result_of(coverage, fmt::format("{}_{}", name(), kind),
                           fmt::format("{} {}", name(), words));
  }

  // The findings stay, and so does a failure.
  static void mark_all(const Given& given, const scan::Result& outcome) {
    for (const auto& file : given) {
      if (file.second->coverage == scan::Coverage::failed) continue;
      file.second->coverage = outcome.coverage;
      file.second->token = outcome.token;
      file.second->detail = outcome.detail;
    }
  }

  SarifEntry entry_;
  std::vector<std::string> words_;
  PathPatterns files_;
  PathPatterns config_files_;
};

scan::Program sarif_program(const scan::ScannerContext& context, const SarifEntry& entry,
                            const std::string& word) {
  if (!entry.trusted) {
    scan::Result why{scan::Coverage::unexamined, entry.name + "_untrusted",
                     fmt::format("the repository's scanner {} runs a program, and is left out "
                                 "until a person runs `gatectl trust`",
                                 entry.name)};
    why.fix = "Read its entry in .gated.toml, then run `gatectl trust`.";
    return {.blocked_by = why};
  }
  scan::Program program =
      scan::Programs(context.database).find(entry.name, {.name = word}, *context.caller);
  if (program.is_absent) {
    program.blocked_by = scan::result_of(
        scan::Coverage::failed, entry.name + "_missing",
        fmt::format("{} is not {}; {} names it", word,
                    contains(word, "/") ? "a program" : "on the PATH", entry.source));
    program.blocked_by->fix = "Install it and run `gatectl init`, or take the entry out.";
  }
  return program;
}

std::vector<scan::ScannerPtr> make_sarif_scanners(const scan::ScannerContext& context) {
  std::vector<scan::ScannerPtr> scanners;
  for (const SarifEntry& entry : context.policy.sarif) {
    std::vector<std::string> words = sarif_words(entry, *context.caller);
    scan::ScannerContext own = context;
    own.program = sarif_program(context, entry, words.front());
    scanners.push_back(std::make_shared<SarifScanner>(own, entry, std::move(words)));
  }
  return scanners;
}

}  // namespace

scan::ScannerSpec sarif_spec() {
  return {.name = "sarif", .make = make_sarif_scanners};
}

}  // namespace gated::scanners
