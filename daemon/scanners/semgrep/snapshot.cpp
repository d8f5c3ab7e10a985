#include "scanners/semgrep/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "scan/snapshot_names.hpp"
#include "scanners/semgrep/output.hpp"
#include "scanners/semgrep/parts.hpp"
#include "scanners/semgrep/rule_library.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// A run that does not find this has not really scanned.
constexpr std::string_view semgrep_canary_file = "gated-canary.txt";
constexpr std::string_view semgrep_canary_rule =
    R"({"id":"gated-canary","languages":["regex"],"severity":"INFO","message":"canary",)"
    R"("pattern-regex":"canary","paths":{"include":["/gated-canary.txt"]}})";

scan::Result too_much(const char* token, const std::string& detail) {
  scan::Result result = scan::result_of(scan::Coverage::failed, token, detail);
  result.is_too_much = true;
  return result;
}

// The files of one batch on disk, and semgrep's runs over them.
class SemgrepSnapshot {
 public:
  SemgrepSnapshot(const scan::Batch& batch, const RuleSet& rules, Command command,
                  const fs::path& engine, const Rewrite& rewrite)
      : batch_(batch),
        rules_(rules),
        rewrite_(rewrite),
        folder_(batch.scratch, "semgrep"),
        command_(std::move(command)),
        results_(batch.objects.size()) {
    command_.cwd = folder_.path() / "tree";
    command_.env.set("TMPDIR", folder_.path().string());
    command_.env.set("SEMGREP_SETTINGS_FILE", (folder_.path() / "settings.yml").string());
    command_.env.set("SEMGREP_LOG_FILE", (folder_.path() / "semgrep.log").string());
    // The launcher starts Python only to run the engine under this name.
    native_program_ =
        engine.empty() ? command_.argv.front() : (folder_.path() / "osemgrep").string();
    if (!engine.empty()) fs::create_symlink(engine, native_program_);
  }

  std::vector<scan::Result> scan() {
    export_files();
    std::vector<Target*> pending;
    pending.reserve(targets_.size());
    for (Target& target : targets_) pending.push_back(&target);
    if (!pending.empty()) run_and_judge(pending);
    // Time limits strike by chance, and more often in a crowd.
    std::erase_if(pending, [&](const Target* target) {
      return target->problem != Problem::timeout &&
             (targets_.size() == 1 || target->problem != Problem::analysis_cut_short);
    });
    if (!pending.empty()) run_again(pending);
    for (Target& target : targets_) {
      scan::Result& result = results_[target.index];
      result = joined_results(std::move(result), std::move(target.result));
    }
    return std::move(results_);
  }

 private:
  using Problem = SemgrepReport::Problem::Kind;

  struct Target : FilePart {
    std::size_t index = 0;  // in the batch
    std::string name;       // in the snapshot
    Problem problem = Problem::none;
    scan::Result result;
  };

  void export_files() {
    names_.place(std::string(semgrep_canary_file));
    Utf8Transcoder decoder;
    std::string text;
    batch_.stream(batch_.objects, [&](std::size_t index, std::string_view piece, bool last) {
      const git::Object& object = batch_.objects[index];
      const std::uint64_t cap = readable_size(object.path);
      if (text.size() <= (object.size > cap ? 8192 : 2 * cap)) text += decoder.feed(piece, last);
      if (!last) return;
      const bool is_cut = object.size > cap || text.size() > 2 * cap;
      export_file(index, std::exchange(text, {}), is_cut);
      decoder = {};
    });
  }

  void export_file(std::size_t index, std::string text, bool is_cut) {
    const std::string path = scan::sanitized_path(batch_.objects[index].path);
    if (rewrite_) text = rewrite_(batch_.objects[index], std::move(text));
    FileParts file = parts_of(path, std::move(text), is_cut, rules_);
    results_[index] = std::move(file.rest);
    for (FilePart& part : file.parts) {
      std::string name = names_.place(part.dialect.path);
      // No regex matches in a file that is not UTF-8. Findings' ids still come from the real bytes.
      write_file(command_.cwd / name, valid_utf8(part.text, '_'));
      targets_.push_back({std::move(part), index, std::move(name)});
    }
  }

  void run_again(const std::vector<Target*>& targets) {
    const fs::path crowded = std::exchange(command_.cwd, folder_.path() / "again");
    for (const Target* target : targets) {
      fs::create_directories((command_.cwd / target->name).parent_path());
      fs::rename(crowded / target->name, command_.cwd / target->name);
    }
    run_and_judge(targets);
  }

  void run_and_judge(const std::vector<Target*>& targets) {
    std::vector<ShownFile> files;
    files.reserve(targets.size());
    for (const Target* target : targets)
      files.push_back({target->dialect, target->name, target->text});
    write_file(folder_.path() / "rules.json", rules_.config_for(files, semgrep_canary_rule));
    write_file(command_.cwd / semgrep_canary_file, "canary\n");
    write_file(command_.cwd / ".semgrepignore", "");  // turns off the built-in list

    Finished done = run_semgrep(true);
    std::optional<SemgrepReport> report = parse_semgrep_report(done.out);
    if (native_front_end_is_unfit(done, report)) {
      done = run_semgrep(false);
      report = parse_semgrep_report(done.out);
    }
    const std::optional<scan::Result> failure = failure_of(done, report);
    for (Target* target : targets) target->result = failure ? *failure : judge(*target, *report);
  }

  Finished run_semgrep(bool native) const {
    Command command = command_;
    command.argv.emplace_back("scan");
    if (native) {
      command.argv.front() = native_program_;
      command.argv.emplace_back("--experimental");
    }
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
    SemgrepReport::File& file = report.files[target.name];
    target.problem = file.problem.kind;
    scan::Result result = coverage_of(target, file, report);
    // A rule for any file has read the whole of it already.
    std::erase_if(file.matches, [&](const SemgrepReport::Match& match) {
      const Rule* rule = rules_.find(match.finding.rule);
      return target.is_inner() && rule != nullptr && rule->reads_any_file;
    });
    if (file.matches.empty()) return result;
    result.findings = semgrep_findings(file.matches, scan::SourceText(target.text), rules_);
    for (Finding& finding : result.findings) {
      finding.line = target.line_in_file(finding.line);
      finding.end_line = target.line_in_file(finding.end_line);
    }
    return result;
  }

  scan::Result coverage_of(const Target& target, const SemgrepReport::File& file,
                           const SemgrepReport& report) const {
    std::string detail = "semgrep reports: " + file.problem.type;
    if (file.problem.line != 0)
      detail += fmt::format(" at line {}", target.line_in_file(file.problem.line));
    if (!file.problem.rule.empty()) detail += " in rule " + file.problem.rule;
    switch (file.problem.kind) {
      case Problem::engine:
        return scan::result_of(scan::Coverage::failed, "semgrep_crashed", detail);
      case Problem::too_many_matches:
        return too_much("semgrep_too_many_matches", detail);
      case Problem::timeout:
        return too_much("semgrep_timeout", detail);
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
    if (rules_.reach(target.dialect.path, target.dialect.languages) == Reach::maybe) {
      return no_rule_applies();
    }
    // Outside its languages, semgrep has its own idea of which files are binary.
    return {target.dialect.languages == 0 ? scan::Coverage::partial : scan::Coverage::failed,
            "semgrep_skipped_file", "semgrep passed over the file"};
  }

  const scan::Batch& batch_;
  const RuleSet& rules_;
  const Rewrite& rewrite_;
  ScratchFolder folder_;
  Command command_;
  std::string native_program_;
  scan::SnapshotNames names_;
  std::vector<Target> targets_;
  std::vector<scan::Result> results_;
};

}  // namespace

std::vector<scan::Result> scan_with_semgrep(const scan::Batch& batch, const RuleSet& rules,
                                            Command command, const fs::path& engine,
                                            const Rewrite& rewrite) {
  return SemgrepSnapshot(batch, rules, std::move(command), engine, rewrite).scan();
}

}  // namespace gated::scanners
