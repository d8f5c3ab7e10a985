#include "scanners/codemender/workspace.hpp"

#include "scan/snapshot_repository.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

constexpr auto cm_bookkeeping_timeout = std::chrono::milliseconds(std::chrono::minutes(3));

}  // namespace

void throw_as_error(const scan::Result& failure) {
  throw Error(failure.token, failure.detail);
}

CmWorkspace::CmWorkspace(const scan::Batch& batch, Command cm)
    : folder_(batch.scratch, "cm"), cm_(std::move(cm)) {
  const fs::path root = fs::canonical(folder_.path());
  const std::string_view named_home = cm_.env.get("CM_HOME");
  const fs::path users_home =
      named_home.empty() ? fs::path(cm_.env.get("HOME")) / ".codemender" : fs::path(named_home);
  cm_.cwd = root / "tree";
  cm_.env.set("PWD", cm_.cwd.string());
  cm_.env.set("CM_HOME", (root / "home").string());
  cm_.grace = std::chrono::seconds(3);  // to cancel its work on the server
  fs::create_directory(root / "home");
  fs::permissions(root / "home", fs::perms::owner_all);
  // Cm's own files would tie it to a project.
  scan::SnapshotFile file = scan::make_snapshot_repository(
      batch, cm_.cwd, cm_.env, {".cm_project", ".codemender", ".exploit"});
  name_ = std::move(file.name);
  source_ = scan::SourceText(std::move(file.text));
  // Without -y, since a release too old for CM_HOME would then overwrite the user's settings.
  // Whatever is wrong here shows again, with its cause, in the command that follows.
  const Finished done = this->cm({"init"});
  if (done.end != Finished::End::exited) throw_as_error(cm_failure("init", done));
  // It limits what `cm verify` may run, so no job goes without it.
  const fs::path policy = users_home / "command_policy.yaml";
  if (!stamp_of(policy).exists()) return;
  const std::optional<std::string> text = read_file(policy);
  if (!text) throw Error("codemender_setup", "cannot read " + policy.string());
  write_file(root / "home" / policy.filename(), *text, 0600);
}

Finished CmWorkspace::find() const {
  std::vector<std::string> arguments = {"find", name_.starts_with('-') ? "./" + name_ : name_, "-y",
                                        "--bypass-warning"};
  if (contains("/" + name_, "/.")) arguments.emplace_back("--include-hidden");
  return cm(std::move(arguments));
}

Finished CmWorkspace::cm(std::vector<std::string> arguments) const {
  Command command = cm_;
  if (!is_one_of(arguments.front(), {"find", "verify"})) {
    command.timeout = std::min(command.timeout, cm_bookkeeping_timeout);
  }
  command.argv.insert(command.argv.end(), std::make_move_iterator(arguments.begin()),
                      std::make_move_iterator(arguments.end()));
  return run(command);
}

std::vector<CmRow> CmWorkspace::report() const {
  const Finished done = cm({"report", "--format", "json"});
  if (!done.ok()) throw_as_error(cm_failure("report", done));
  std::optional<std::vector<CmRow>> rows = parse_cm_report(done.out);
  if (!rows) throw Error("codemender_bad_output", "cm report printed no complete JSON report");
  std::erase_if(*rows,
                [&](const CmRow& row) { return (tree() / row.path).lexically_normal() != file(); });
  return std::move(*rows);
}

}  // namespace gated::scanners
