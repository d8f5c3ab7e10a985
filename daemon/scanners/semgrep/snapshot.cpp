#include "scanners/semgrep/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "scan/snapshot_names.hpp"
#include "scanners/semgrep/output.hpp"
#include "scanners/semgrep/rule_library.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

constexpr std::uint64_t semgrep_size_cap = std::uint64_t{10} << 20;

// A run that does not find this has not really scanned.
constexpr std::string_view semgrep_canary_file = "gated-canary.txt";
constexpr std::string_view semgrep_canary_rule =
    R"({"id":"gated-canary","languages":["regex"],"severity":"INFO","message":"canary",)"
    R"("pattern-regex":"canary","paths":{"include":["/gated-canary.txt"]}})";

// With a language's ending, a file is scanned whatever it holds, unless it is plainly something
// else and too large besides, as a video named .ts is.
bool is_binary(std::string_view text, const Dialect& dialect, bool is_too_large) {
  const std::string_view head = cut(text, 8000);
  if (dialect.languages == 0) return contains(head, {"\0", 1}) || head.starts_with("%PDF-");
  return is_too_large && contains(head, {"\0", 1}) && valid_utf8(head) != head;
}

// The files of one batch on disk, and semgrep's runs over them.
class SemgrepSnapshot {
 public:
  SemgrepSnapshot(const scan::Batch& batch, const RuleSet& rules, Command command)
      : batch_(batch),
        rules_(rules),
        folder_(batch.scratch, "semgrep"),
        command_(std::move(command)),
        results_(batch.objects.size()) {
    command_.cwd = folder_.path() / "tree";
    command_.env.set("TMPDIR", folder_.path().string());
    command_.env.set("SEMGREP_SETTINGS_FILE", (folder_.path() / "settings.yml").string());
    command_.env.set("SEMGREP_LOG_FILE", (folder_.path() / "semgrep.log").string());
  }

  std::vector<scan::Result> scan() {
    export_files();
    if (!targets_.empty()) run_and_judge();
    // Time limits strike by chance, and more often in a crowd.
    const bool was_alone = targets_.size() == 1;
    std::erase_if(targets_, [&](const Target& target) {
      return target.problem != Problem::timeout &&
             (was_alone || target.problem != Problem::analysis_cut_short);
    });
    if (!targets_.empty()) run_again();
    return std::move(results_);
  }

 private:
  using Problem = SemgrepReport::Problem::Kind;

  struct Target {
    std::size_t index = 0;
    std::string name;  // in the snapshot
    Dialect dialect;
    Reach reach = Reach::no;
    Problem problem = Problem::none;
  };

  void export_files() {
    names_.place(std::string(semgrep_canary_file));
    Utf8Transcoder decoder;
    std::string text;
    batch_.stream(batch_.objects, [&](std::size_t index, std::string_view piece, bool last) {
      const bool is_too_large = batch_.objects[index].size > semgrep_size_cap;
      if (text.size() <= (is_too_large ? 8192 : 2 * semgrep_size_cap)) {
        text += decoder.feed(piece, last);
      }
      if (!last) return;
      export_file(index, text, is_too_large || text.size() > 2 * semgrep_size_cap);
      decoder = {};
      text.clear();
    });
  }

  void export_file(std::size_t index, std::string_view text, bool is_too_large) {
    Dialect dialect = dialect_of(scan::sanitized_path(batch_.objects[index].path), text);
    const Reach reach = rules_.reach(dialect.path, dialect.languages);
    if (reach == Reach::no) {
      results_[index] = no_rule_applies();
    } else if (is_binary(text, dialect, is_too_large)) {
      results_[index] = {scan::Coverage::skipped, "binary", "the file is not text"};
    } else if (is_too_large) {
      results_[index] = {
          scan::Coverage::failed, "semgrep_too_large",
          fmt::format("the file is over semgrep's limit of {} MiB", semgrep_size_cap >> 20)};
    } else {
      targets_.push_back({index, names_.place(dialect.path), std::move(dialect), reach});
      write_file(command_.cwd / targets_.back().name, text);
    }
  }

  void run_again() {
    const fs::path crowded = std::exchange(command_.cwd, folder_.path() / "again");
    for (const Target& target : targets_) {
      fs::create_directories((command_.cwd / target.name).parent_path());
      fs::rename(crowded / target.name, command_.cwd / target.name);
    }
    run_and_judge();
  }

  void run_and_judge() {
    Languages languages = 0;
    for (const Target& target : targets_) languages |= target.dialect.languages;
    write_file(folder_.path() / "rules.json", rules_.config_for(languages, semgrep_canary_rule));
    write_file(command_.cwd / semgrep_canary_file, "canary\n");
    write_file(command_.cwd / ".semgrepignore", "");  // turns off the built-in list

    Finished done = run_semgrep(true);
    std::optional<SemgrepReport> report = parse_semgrep_report(done.out);
    if (native_front_end_is_unfit(done, report)) {
      done = run_semgrep(false);
      report = parse_semgrep_report(done.out);
    }
    const std::optional<scan::Result> failure = failure_of(done, report);
    for (Target& target : targets_) {
      results_[target.index] = failure ? *failure : judge(target, *report);
    }
  }

  Finished run_semgrep(bool native) const {
    Command command = command_;
    command.argv.emplace_back("scan");
    if (native) command.argv.emplace_back("--experimental");
    command.argv.insert(
        command.argv.end(),
        {"--config", (folder_.path() / "rules.json").string(), "--json", "--metrics=off",
         "--disable-version-check", "--oss-only", "--no-rewrite-rule-ids", "--disable-nosem",
         "--no-git-ignore", "--project-root", ".", "--max-target-bytes=0", "--timeout=30",
         "--timeout-threshold=0", "--jobs=1", "."});
    return run(command);
  }

  static bool saw_canary(const SemgrepReport& report) {
    const auto file = report.files.find(std::string(semgrep_canary_file));
    return file != report.files.end() && !file->second.matches.empty();
  }

  static bool native_front_end_is_unfit(const Finished& done,
                                        const std::optional<SemgrepReport>& report) {
    if (done.end != Finished::End::exited) return false;
    if (report) return !report->rule_error.empty() || (done.ok() && !saw_canary(*report));
    constexpr int not_implemented = 99;
    return done.code == not_implemented || (done.code != 0 && contains(done.err, "--experimental"));
  }

  std::optional<scan::Result> failure_of(const Finished& done,
                                         const std::optional<SemgrepReport>& report) const {
    const auto failed = [](const char* token, const std::string& detail) {
      return scan::result_of(scan::Coverage::failed, token, detail);
    };
    if (done.end != Finished::End::exited || (!report && !done.ok())) {
      return scan::failure_of_run("semgrep", done);
    }
    if (!report) return failed("semgrep_bad_output", "semgrep printed no valid JSON report");
    if (!report->rule_error.empty())
      return failure_of_rules(Error("semgrep_bad_rules", report->rule_error));
    if (!report->fatal_error.empty()) return failed("semgrep_crashed", report->fatal_error);
    // Semgrep exits with 2 or 3 after some errors in a single file, which that file answers for.
    const bool blames_a_file = std::ranges::any_of(report->files, [](const auto& file) {
      return file.second.problem.kind == Problem::engine ||
             file.second.problem.kind == Problem::syntax;
    });
    if (!done.ok() && !(blames_a_file && is_one_of(std::to_string(done.code), {"2", "3"}))) {
      return scan::failure_of_run("semgrep", done);
    }
    if (saw_canary(*report)) return std::nullopt;
    return failed("semgrep_bad_output", "semgrep missed a planted finding, so it did not scan");
  }

  scan::Result judge(Target& target, SemgrepReport& report) const {
    const SemgrepReport::File& file = report.files[target.name];
    target.problem = file.problem.kind;
    scan::Result result = coverage_of(target, file, report);
    if (file.matches.empty()) return result;
    std::optional<std::string> text = read_file(command_.cwd / target.name);
    if (!text) throw Error("scan_failed", "a snapshot was removed during its scan");
    result.findings = semgrep_findings(file.matches, scan::SourceText(std::move(*text)), rules_);
    return result;
  }

  scan::Result coverage_of(const Target& target, const SemgrepReport::File& file,
                           const SemgrepReport& report) const {
    const std::string& detail = file.problem.detail;
    switch (file.problem.kind) {
      case Problem::engine:
        return scan::result_of(scan::Coverage::failed, "semgrep_crashed", detail);
      case Problem::too_many_matches:
        return scan::result_of(scan::Coverage::failed, "semgrep_too_many_matches", detail);
      case Problem::timeout:
        return scan::result_of(scan::Coverage::failed, "semgrep_timeout", detail);
      case Problem::analysis_cut_short:
        return scan::result_of(scan::Coverage::partial, "semgrep_analysis_cut_short", detail);
      case Problem::syntax:
        return scan::result_of(scan::Coverage::partial, "semgrep_syntax", detail);
      case Problem::none:
        break;
    }
    for (const std::string& id : report.rules_not_run) {
      const Rule* rule = rules_.find(id);
      if (rule == nullptr ||
          rule->reach(target.dialect.path, target.dialect.languages) != Reach::no) {
        return scan::result_of(scan::Coverage::partial, "semgrep_rule_not_run",
                               "the rule " + id + " needs a newer or a paid semgrep engine");
      }
    }
    if (file.scanned) return {scan::Coverage::complete};
    if (target.reach == Reach::maybe) return no_rule_applies();
    // Outside its languages, semgrep has its own idea of which files are binary.
    return {target.dialect.languages == 0 ? scan::Coverage::partial : scan::Coverage::failed,
            "semgrep_skipped_file", "semgrep passed over the file"};
  }

  const scan::Batch& batch_;
  const RuleSet& rules_;
  ScratchFolder folder_;
  Command command_;
  scan::SnapshotNames names_;
  std::vector<Target> targets_;
  std::vector<scan::Result> results_;
};

}  // namespace

scan::Result no_rule_applies() {
  return {scan::Coverage::skipped, "no_rule_applies", "no rule applies to this file"};
}

std::vector<scan::Result> scan_with_semgrep(const scan::Batch& batch, const RuleSet& rules,
                                            Command command) {
  return SemgrepSnapshot(batch, rules, std::move(command)).scan();
}

}  // namespace gated::scanners
