#include <algorithm>
#include <cctype>

#include "scanners/codemender/workspace.hpp"
#include "scanners/registry.hpp"
#include "scanners/semgrep/languages.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

constexpr std::uint64_t cm_size_cap = 500 << 10;
// Its results depend on neighbouring files, on the model and on chance.
constexpr auto cm_result_lifetime = std::chrono::hours(7 * 24);

scan::Result not_read_by_cm() {
  return {scan::Coverage::skipped, "codemender_not_source", "cm does not scan such files"};
}

scan::Result too_large_for_cm() {
  return {scan::Coverage::failed, "codemender_too_large", "the file is over cm's limit of 500 KB"};
}

bool has_cm_ending(const fs::path& path) {
  return is_one_of(lowercase(path.extension().string()),
                   {".py", ".java", ".go",  ".js", ".jsx", ".mjs", ".cjs", ".ts",  ".tsx", ".c",
                    ".cc", ".cpp",  ".cxx", ".h",  ".hh",  ".hpp", ".hxx", ".inl", ".ipp", ".cs",
                    ".rs", ".kt",   ".kts", ".rb", ".php", ".sol", ".tf",  ".hcl"});
}

// Names such as LICENSE, Makefile and .gitignore must not count against `max_files`.
bool may_be_cm_script(const git::Object& object) {
  const fs::path path = object.path;
  const auto initial = static_cast<unsigned char>(path.filename().c_str()[0]);
  return !path.has_extension() && (object.mode == git::executable_mode || std::islower(initial));
}

// What cm leaves out, and then reports as clean.
bool is_filtered_by_cm(std::string_view path) {
  std::vector<std::string_view> folders = split(path, '/');
  folders.pop_back();
  const auto is_third_party = [](std::string_view folder) {
    return is_one_of(folder, {"node_modules", "vendor", "dist", ".gradle"});
  };
  return std::ranges::any_of(folders, is_third_party) ||
         (!folders.empty() && is_one_of(folders.front(), {"target", "obj", "build"})) ||
         path.ends_with(".min.js") || path.ends_with(".generated.go") || path.ends_with(".pb.go");
}

bool has_cm_shebang(const scan::Batch& batch) {
  const std::string head = git::read_object(batch.repository, batch.objects.at(0).id, 256);
  return has_cm_ending(dialect_of("script", head).path);
}

// Cm verifies only findings that are in its database, and each job starts with an empty one.
void introduce_finding(const CmWorkspace& workspace, const Finding& finding) {
  const std::string_view snippet = workspace.source().lines(finding.line, finding.end_line);
  const fs::path file = workspace.folder() / "finding.json";
  write_file(file, to_json(json::array{json::object{
                       {"file_path", workspace.file().string()},
                       {"line", finding.line},
                       {"end_line", std::max(finding.line, finding.end_line)},
                       {"title", finding.message.empty() ? finding.rule : finding.message},
                       {"message", finding.rule + ": " + finding.message},
                       {"severity", name_of(finding.severity)},
                       {"vuln_type", finding.cwe.empty() ? finding.rule : finding.cwe},
                       {"snippet", cut(redact(snippet), 4000)}}}));
  const Finished imported =
      workspace.cm({"report", "import", "-f", file.string(), "-p", workspace.tree().string()});
  if (imported.ok()) return;
  if (finding.scanner != "codemender") throw_as_error(cm_failure("report import", imported));
  // A release without `report import` can still find its own finding again.
  const Finished found = workspace.find();
  if (!found.ok()) throw_as_error(cm_failure("find", found));
}

std::string id_of_finding(const std::vector<CmRow>& rows, const Finding& finding) {
  const auto row = std::find_if(rows.rbegin(), rows.rend(), [&](const CmRow& candidate) {
    return (candidate.line == finding.line || candidate.line == 0) &&
           (candidate.cwe == finding.cwe || candidate.cwe.empty() || rows.size() == 1);
  });
  if (row == rows.rend() || row->id.empty() || row->id.starts_with('-')) {
    throw Error("codemender_bad_output", "cm report does not list the finding to verify");
  }
  return row->id;
}

bool may_go_without_cm(const scan::ScannerContext& context) {
  return context.policy.may_leave_out && !context.policy.required.contains(context.spec.name);
}

scan::Scanner::Traits cm_traits(const scan::ScannerContext& context) {
  std::string remedy =
      "Each file costs minutes and money, so a person decides, in their own terminal:\n"
      "- scan them all, and then push again: gatectl check --no-max-files";
  if (may_go_without_cm(context))
    remedy += "\n- push this once without cm: GATED_WITHOUT_CM=1 git push";
  const auto jobs = static_cast<std::size_t>(context.setting<int>("jobs"));
  return {.lifetime = cm_result_lifetime,
          .limits = {.width = jobs, .per_repository = jobs, .worth_a_batch = 1, .max_bytes = ~0U},
          .max_files = {{static_cast<std::size_t>(context.setting<int>("max_files")), remedy}},
          .verifies = context.setting<bool>("verify")};
}

class CodeMenderScanner : public scan::Scanner {
 public:
  explicit CodeMenderScanner(const scan::ScannerContext& context)
      : Scanner(context, cm_traits(context)),
        timeout_(context.setting<std::chrono::seconds>("timeout")),
        verify_timeout_(context.setting<std::chrono::seconds>("verify_timeout")) {}

  // A result for a dot-path from before --include-hidden says nothing of the file.
  std::string identity_for(const git::Object& object) const override {
    return traits().identity + (contains("/" + object.path, "/.") ? "hidden" : "");
  }

  std::optional<scan::Result> prefilter(const git::Object& object) const override {
    if (auto result = scan::skip_non_source(object)) return result;
    if (is_filtered_by_cm(object.path)) return not_read_by_cm();
    if (has_cm_ending(object.path)) {
      return object.size > cm_size_cap ? std::optional(too_large_for_cm()) : std::nullopt;
    }
    return may_be_cm_script(object) ? std::nullopt : std::optional(not_read_by_cm());
  }

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    const git::Object& object = batch.objects.at(0);
    if (!has_cm_ending(object.path) && !has_cm_shebang(batch)) return {not_read_by_cm()};
    if (object.size > cm_size_cap) return {too_large_for_cm()};

    const CmWorkspace workspace(batch, command(batch, timeout_));
    const Finished done = workspace.find();
    scan::Result result = cm_find_coverage(done);
    if (!done.ok()) return {result};
    result.findings = cm_findings(workspace.report(), workspace.source());
    if (result.coverage == scan::Coverage::skipped && !result.findings.empty()) {
      result = {.coverage = scan::Coverage::complete, .findings = std::move(result.findings)};
    }
    return {result};
  }

  std::string verify(const scan::Batch& batch, const Finding& finding) const override {
    const CmWorkspace workspace(batch, command(batch, verify_timeout_));
    introduce_finding(workspace, finding);
    const std::string id = id_of_finding(workspace.report(), finding);
    const Finished done = workspace.cm({"verify", id, "-y", "--bypass-warning"});
    if (!done.ok()) throw_as_error(cm_failure("verify", done));
    for (const CmRow& row : workspace.report()) {
      if (row.id == id) return row.status.empty() ? "OPEN" : safe_detail(row.status, 40);
    }
    throw Error("codemender_bad_output", "cm report no longer lists the finding that it verified");
  }

  // A scan is billed, so cm is only asked for its version and health.
  scan::Result self_test(const scan::Batch& batch) const override {
    const auto ask = [&](const char* argument) {
      Command cm = command(batch, std::chrono::minutes(1));
      cm.argv.emplace_back(argument);
      cm.cwd = batch.scratch;
      cm.env.set("CM_HOME", (batch.scratch / "cm").string());
      return run(cm);
    };
    const Finished version = ask("--version");
    if (!version.ok()) return cm_failure("--version", version);
    if (!contains(version.out + version.err, "cm version")) {
      return {
          scan::Coverage::failed, "codemender_other_program",
          "this cm is not CodeMender; take it off the PATH, or set push.scanner to \"semgrep\""};
    }
    // Old releases have no `health`, so only the exit codes for set-up errors count.
    const Finished health = ask("health");
    if (health.end != Finished::End::exited || health.code >= 10)
      return cm_failure("health", health);
    return {
        scan::Coverage::complete, "",
        safe_detail(version.out + version.err, 80) + "; no scan was tried, since scans are billed"};
  }

 private:
  std::chrono::seconds timeout_;
  std::chrono::seconds verify_timeout_;
};

std::vector<scan::ScannerPtr> make_codemender(const scan::ScannerContext& context) {
  if (context.request.purpose == scan::Purpose::person && may_go_without_cm(context) &&
      context.caller->get(policy::without_cm_variable) == "1")
    return {};
  return make_one<CodeMenderScanner>(context);
}

}  // namespace

scan::ScannerSpec codemender_spec() {
  const std::string bills_more = "lets cm upload and bill more than your own settings do";
  return {
      .name = "codemender",
      .stage = scan::Stage::second,
      .baseline = scan::Baseline::lines_touched,
      .selectable = true,
      .program =
          {{.name = "cm",
            .install = "see Google's CodeMender set-up guide",
            .variables_to_drop = {"CM_DISABLE_SANDBOX"},
            .bills = true,
            .warning =
                "CodeMender (cm) uploads the code that it scans and bills tokens. `cm verify`, "
                "which gated runs on a finding that outlasts the agent's attempts, acknowledges "
                "cm's warning for you and runs exploit code. Set codemender.verify = false to stop "
                "that, or push.scanner = \"semgrep\" to leave cm out."}},
      .settings = {{"max_files", 25, "The most uncached files in one push.", 0, 1'000'000,
                    bills_more},
                   {"jobs", 2, "Files scanned at once.", 1, 64, bills_more},
                   {.key = "verify",
                    .initial = true,
                    .help = "Whether `cm verify` runs once the attempts are spent.",
                    .needs_trust = "lets cm run exploit code"},
                   {"timeout", std::chrono::seconds(900), "The seconds that one scan may take."},
                   {"verify_timeout", std::chrono::seconds(1800),
                    "The seconds that `cm verify` may take."}},
      .verifier = "cm verify",
      // A rescan is billed, so raise this only when the same file could give another result.
      .version = "1",
      .make = make_codemender};
}

}  // namespace gated::scanners
