#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "git/lfs_store.hpp"
#include "scan/source_text.hpp"
#include "scanners/gitleaks/output.hpp"
#include "scanners/registry.hpp"
#include "secrets/harmless.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// Gitleaks cuts a file at 100 kB, through any secret that lies there. So it gets smaller pieces,
// which overlap by more than the longest private key.
constexpr std::size_t piece_bytes = 96'000;
constexpr std::size_t piece_overlap = 14'000;
constexpr std::size_t boundary_search_bytes = 4'000;

// A blank first line, long enough to hide what would make gitleaks take a file for a binary.
constexpr std::size_t blank_line_bytes = 264;

// Spelt so that gitleaks reports the line all the same, and the gate decides.
constexpr std::string_view allow_marker = "gitleaks:allow";
constexpr std::string_view muted_allow_marker = "gitleaks|allow";

constexpr std::uint64_t largest_lfs_content = std::uint64_t{16} << 20;

constexpr int leaks_exit_code = 10;
constexpr std::string_view gitleaks_canary_file = "canary.txt";

// Files get neutral names, since gitleaks passes over many. Some of its rules need these endings.
std::string_view ending_for_gitleaks(std::string_view path) {
  const std::string lower = lowercase(path);
  for (const std::string_view ending : {".php", ".tf", ".hcl", ".yaml", ".yml", "nuget.config",
                                        ".p12", ".pfx", ".bb", ".bbappend", ".bbclass"}) {
    if (lower.ends_with(ending)) return ending;
  }
  return ".txt";
}

// A place at or shortly before `wanted` that is inside no line or, failing that, no word.
std::size_t boundary_before(std::string_view text, std::size_t wanted) {
  const std::size_t from = wanted - boundary_search_bytes;
  const std::string_view stretch = text.substr(from, boundary_search_bytes);
  std::size_t at = stretch.rfind('\n');
  if (at == stretch.npos) at = stretch.find_last_of(" \t,;\"'");
  return at == stretch.npos ? wanted : from + at + 1;
}

// Of binary data, only the line breaks and the runs of text that could hold a secret.
std::string readable_runs(std::string_view bytes) {
  constexpr std::size_t shortest_run = 12;
  std::string kept;
  std::size_t begin = 0;
  for (std::size_t at = 0; at <= bytes.size(); ++at) {
    const auto byte = static_cast<unsigned char>(at < bytes.size() ? bytes[at] : '\0');
    if ((byte >= ' ' && byte < 0x7F) || (byte >= '\t' && byte <= '\r')) continue;
    const std::string_view run = bytes.substr(begin, at - begin);
    if (run.size() >= shortest_run) {
      kept.append(run).append(" ");
    } else {
      kept.append(std::ranges::count(run, '\n'), '\n');
    }
    begin = at + 1;
  }
  return kept;
}

// The YAML documents that a finding reaches into.
std::string_view documents_of(const scan::SourceText& text, const Finding& finding) {
  const std::string_view all = text.all();
  const std::string_view lines = text.lines(finding.line, finding.end_line);
  if (lines.empty()) return {};
  const auto at = static_cast<std::size_t>(lines.data() - all.data());
  const std::size_t begin = all.rfind("\n---", at) + 1;
  return all.substr(begin, all.find("\n---", at + lines.size()) - begin);
}

// The objects of one batch on disk, and gitleaks's run over them.
class GitleaksSnapshot {
 public:
  GitleaksSnapshot(const scan::Batch& batch, Command command)
      : batch_(batch), folder_(batch.scratch, "gitleaks"), command_(std::move(command)) {
    command_.cwd = folder_.path() / "tree";
  }

  std::vector<scan::Result> scan() {
    export_objects();
    write_piece(gitleaks_canary_file, "ghp_" + sha256("canary").substr(0, 36) + "\n");
    write_file(folder_.path() / "config.toml", "[extend]\nuseDefault = true\n");
    Finished done = run_gitleaks({"dir", ".", "--report-path", "-", "--no-color"});
    const bool is_old = is_too_old_for_dir(done);
    if (is_old) {
      // Never /dev/stdout: gitleaks removes what is at the report's path, and as root it can.
      fs::remove(command_.cwd / "-");
      done = run_gitleaks({"detect", "--no-git", "--report-path", "../report.json"});
      done.out = read_file(folder_.path() / "report.json", command_.output_cap).value_or("");
    }

    const auto leaks = parse_gitleaks_report(done.out);
    const std::optional<scan::Result> failure = failure_of(done, leaks, is_old);
    return failure ? std::vector(batch_.objects.size(), *failure) : share_out(*leaks);
  }

 private:
  struct Piece {
    std::size_t index = 0;
    int lines_before = 0;
  };

  // The part of an object that has not been written yet.
  struct Backlog {
    std::string text;
    int lines_before = 0;
  };

  // What starts as UTF-16 may go on as something else, so such a file is given both ways.
  void export_objects() {
    Utf8Transcoder transcoder;
    Backlog raw;
    Backlog transcoded;
    batch_.stream(batch_.objects, [&](std::size_t index, std::string_view bytes, bool last) {
      export_more(index, raw, bytes, last);
      const std::string text = transcoder.feed(bytes, last);
      if (transcoder.is_wide()) export_more(index, transcoded, text, last);
      if (last) transcoder = {};
    });
  }

  void export_more(std::size_t index, Backlog& backlog, std::string_view bytes, bool last) {
    std::string& text = backlog.text.append(bytes);
    while (text.size() > piece_bytes) {
      const std::size_t end = boundary_before(text, piece_bytes);
      export_piece({index, backlog.lines_before}, std::string_view(text).substr(0, end));
      const std::size_t next = boundary_before(text, end - piece_overlap);
      backlog.lines_before += static_cast<int>(std::count(text.begin(), text.begin() + next, '\n'));
      text.erase(0, next);
    }
    if (!last) return;
    export_piece({index, backlog.lines_before}, text);
    backlog = {};
  }

  void export_piece(Piece piece, std::string_view bytes) {
    const std::string name =
        fmt::format("{}-{}", pieces_.size(), ending_for_gitleaks(batch_.objects[piece.index].path));
    std::string text = replace_all(bytes, allow_marker, muted_allow_marker);
    if (contains(text, {"\0", 1})) text = readable_runs(text);
    write_piece(name, text);
    pieces_[name] = piece;
  }

  void write_piece(std::string_view name, std::string_view text) {
    const std::string content = (std::string(blank_line_bytes, ' ') + "\n").append(text);
    write_file(command_.cwd / name, content, 0600);
    bytes_written_ += static_cast<std::int64_t>(content.size());
  }

  // The report is not redacted, as fingerprints come from the secrets. Nothing keeps it.
  Finished run_gitleaks(std::initializer_list<const char*> arguments) const {
    Command command = command_;
    command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
    command.argv.insert(
        command.argv.end(),
        {"--config", (folder_.path() / "config.toml").string(), "--report-format", "json",
         "--exit-code", std::to_string(leaks_exit_code), "--no-banner", "--log-level", "info"});
    return run(command);
  }

  // Before 8.21.4 there is no byte count, and before 8.19, as Debian and Ubuntu have, no `dir`.
  static bool is_too_old_for_dir(const Finished& done) {
    if (done.end != Finished::End::exited) return false;
    return contains(done.err, "unknown command") || contains(done.err, "unknown flag") ||
           (contains(done.err, "scan completed in") && !contains(done.err, "scanned ~"));
  }

  std::optional<scan::Result> failure_of(const Finished& done,
                                         const std::optional<std::vector<GitleaksLeak>>& leaks,
                                         bool is_old) const {
    const auto bad_output = [](const std::string& detail) {
      return scan::Result{scan::Coverage::failed, "gitleaks_bad_output", detail};
    };
    const GitleaksLog log = parse_gitleaks_log(done.err);
    const bool ended_well =
        done.end == Finished::End::exited && (done.code == 0 || done.code == leaks_exit_code);
    if (!ended_well || log.complains) return scan::failure_of_run("gitleaks", done);
    if (!leaks) return bad_output("gitleaks printed no valid JSON report");
    if (!is_old && log.bytes_scanned != bytes_written_) {
      return bad_output(fmt::format("gitleaks read {} of {} bytes", log.bytes_scanned.value_or(0),
                                    bytes_written_));
    }
    bool saw_canary = false;
    for (const GitleaksLeak& leak : *leaks) {
      if (leak.finding.path == gitleaks_canary_file) {
        saw_canary = true;
      } else if (!pieces_.contains(leak.finding.path)) {
        return bad_output("gitleaks reported on a file that it was not given");
      }
    }
    if (saw_canary) return std::nullopt;
    return bad_output("gitleaks missed a planted secret, so it did not scan");
  }

  // A finding has the same id whether git or Git LFS holds the file.
  std::string blob_id(const git::Object& object) const {
    if (!git::is_lfs_content(object.id)) return object.id;
    std::string content;
    batch_.stream({object}, [&](std::size_t, std::string_view bytes, bool) { content += bytes; });
    return std::string(trim(git::Repository::output_of(
        batch_.repository.command({"hash-object", "--stdin"}, std::move(content)))));
  }

  std::vector<scan::Result> share_out(std::vector<GitleaksLeak> leaks) const {
    std::vector<scan::Result> results(batch_.objects.size(),
                                      scan::Result{scan::Coverage::complete});
    std::ranges::sort(leaks, [](const GitleaksLeak& a, const GitleaksLeak& b) {
      return a.finding.path < b.finding.path;
    });
    std::string loaded;
    scan::SourceText text("");
    HarmlessValues harmless("");
    // By object and fingerprint, since a cut may part a key from what shows it to be public.
    std::set<std::pair<std::size_t, std::string>> excused;
    for (GitleaksLeak& leak : leaks) {
      Finding& finding = leak.finding;
      if (finding.path == gitleaks_canary_file) continue;
      if (finding.path != loaded) {
        text = scan::SourceText(read_file(command_.cwd / finding.path).value_or(""));
        harmless = HarmlessValues(text.all());
      }
      loaded = std::exchange(finding.path, "");
      const Piece& piece = pieces_.at(loaded);
      if (finding.rule == "kubernetes-secret-yaml") {
        // It quotes one entry, and stands for them all.
        if (is_unfilled_manifest(documents_of(text, finding))) continue;
      } else if (harmless.holds(leak.secret, text.lines(finding.line, finding.end_line))) {
        excused.emplace(piece.index, finding.fingerprint);
      }
      finding.suppressed = contains(text.lines(finding.line, finding.end_line), muted_allow_marker);
      // A rule that goes by the file's name alone gives no line and no secret.
      const bool is_of_whole_file = finding.line < 2;
      if (is_of_whole_file)
        finding.fingerprint = fingerprint_of(blob_id(batch_.objects[piece.index]));
      finding.line = is_of_whole_file ? 1 : finding.line - 1 + piece.lines_before;
      finding.end_line = is_of_whole_file ? 1 : finding.end_line - 1 + piece.lines_before;
      results[piece.index].findings.push_back(std::move(finding));
    }
    for (std::size_t index = 0; index < results.size(); ++index) {
      std::erase_if(results[index].findings, [&](const Finding& finding) {
        return excused.contains({index, finding.fingerprint});
      });
      drop_repeats(results[index].findings);
    }
    return results;
  }

  static void drop_repeats(std::vector<Finding>& findings) {
    std::ranges::sort(findings, [](const Finding& a, const Finding& b) {
      return std::tie(a.line, a.rule, a.fingerprint) < std::tie(b.line, b.rule, b.fingerprint);
    });
    findings.erase(std::unique(findings.begin(), findings.end()), findings.end());
  }

  const scan::Batch& batch_;
  ScratchFolder folder_;
  Command command_;
  std::map<std::string, Piece> pieces_;
  std::int64_t bytes_written_ = 0;
};

scan::BatchLimits gitleaks_limits() {
  scan::BatchLimits limits = scan::core_bound_limits(32 << 20, 32 << 20, 4000);
  limits.width = 1;  // it uses every core by itself
  return limits;
}

class GitleaksScanner : public scan::Scanner {
 public:
  explicit GitleaksScanner(const scan::ScannerContext& context)
      : Scanner(context, {.limits = gitleaks_limits()}),
        timeout_(context.setting<std::chrono::seconds>("timeout")) {}

  // Assets can be of any size, and gitleaks would need a copy and run out of time.
  std::optional<scan::Result> prefilter(const git::Object& object) const override {
    if (!git::is_lfs_content(object.id) || object.size <= largest_lfs_content) return std::nullopt;
    return scan::Result{scan::Coverage::skipped, "lfs_too_large",
                        "Git LFS content over 16 MiB is left to the built-in scanner"};
  }

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    return GitleaksSnapshot(batch, command(batch, timeout_)).scan();
  }

 private:
  std::chrono::seconds timeout_;
};

}  // namespace

scan::ScannerSpec gitleaks_spec() {
  return {
      .name = "gitleaks",
      .input = scan::Input::every_object,
      .baseline = scan::Baseline::same_secret,
      .program = {{.name = "gitleaks",
                   .install = "go install github.com/zricethezav/gitleaks/v8@latest",
                   .variables_to_drop = {"GITLEAKS_CONFIG", "GITLEAKS_CONFIG_TOML"}}},
      .settings = {{"enabled", true, "Whether gitleaks runs when it is installed."},
                   {"timeout", std::chrono::seconds(300), "The seconds that one run may take."}},
      .ignore_file = {".gitleaksignore", policy::IgnoreFile::Lists::secrets},
      .make = make_one<GitleaksScanner>};
}

}  // namespace gated::scanners
