#include "scanners/codemender/workspace.hpp"

#include <algorithm>

#include "scan/snapshot_names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// Larger files are no context for a reader of code.
constexpr std::uint64_t max_context_file_bytes = std::uint64_t{8} << 20;
constexpr auto cm_bookkeeping_timeout = std::chrono::milliseconds(std::chrono::minutes(3));

// A link could lead cm's writes out of the snapshot, and cm's own files would tie it to a project.
bool belongs_in_workspace(const git::Object& file) {
  const std::vector<std::string_view> names = split(file.path, '/');
  return file.mode != git::link_mode && scan::is_safe_tree_path(file.path) &&
         std::none_of(names.begin(), names.end(), [](std::string_view name) {
           return is_one_of(name, {".cm_project", ".codemender", ".exploit"});
         });
}

}  // namespace

void throw_as_error(const scan::Result& failure) {
  throw Error(failure.token, failure.detail);
}

CmWorkspace::CmWorkspace(const scan::Batch& batch, Command cm)
    : folder_(batch.scratch, "cm"), cm_(std::move(cm)) {
  const fs::path root = fs::canonical(folder_.path());
  cm_.cwd = root / "tree";
  cm_.env.set("PWD", cm_.cwd.string());
  cm_.env.set("CM_HOME", (root / "home").string());
  cm_.grace = std::chrono::seconds(3);  // to cancel its work on the server
  fs::create_directory(root / "home");
  fs::permissions(root / "home", fs::perms::owner_all);
  export_commit(batch);
  commit_tree();
  // Without -y, since a release too old for CM_HOME would then overwrite the user's settings.
  // Whatever is wrong here shows again, with its cause, in the command that follows.
  const Finished done = this->cm({"init"});
  if (done.end != Finished::End::exited) throw_as_error(cm_failure("init", done));
}

void CmWorkspace::export_commit(const scan::Batch& batch) {
  const git::Object& target = batch.objects.at(0);
  std::vector<git::Object> files;
  if (!target.commit.empty()) files = git::list_files(batch.repository, target.commit);
  std::erase_if(files, [&](const git::Object& file) {
    return file.path == target.path || !belongs_in_workspace(file);
  });
  git::measure(batch.repository, files);
  std::erase_if(files, [](const git::Object& file) { return file.size > max_context_file_bytes; });
  files.insert(files.begin(), target);

  scan::SnapshotNames names;
  scan::Utf8Transcoder decoder;
  std::string text;
  batch.stream(files, [&](std::size_t index, std::string_view piece, bool last) {
    text += index == 0 ? decoder.feed(piece, last) : std::string(piece);
    if (!last) return;
    const git::Object& file = files[index];
    const bool keeps_name =
        scan::is_safe_tree_path(file.path) && valid_utf8(file.path) == file.path;
    const std::string name = names.place(keeps_name ? file.path : scan::sanitized_path(file.path));
    write_file(tree() / name, text, file.mode == git::executable_mode ? 0755 : 0644);
    if (index == 0) {
      name_ = name;
      source_ = scan::SourceText(text);
    }
    text.clear();
  });
}

void CmWorkspace::commit_tree() const {
  Command git = cm_;
  git.env = cm_.env.filtered(
      [](std::string_view name) { return name == "GIT_EXEC_PATH" || !name.starts_with("GIT_"); });
  git.env.set("GIT_CONFIG_GLOBAL", "/dev/null");
  git.env.set("GIT_CONFIG_NOSYSTEM", "1");
  git.timeout = cm_bookkeeping_timeout;
  const auto run_git = [&](std::vector<std::string> arguments) {
    git.argv = std::move(arguments);
    git::Repository::output_of(git);
  };
  run_git({"git", "init", "--quiet", "--template="});
  // So that a reset gives back the very bytes, whatever the commit's attributes say.
  write_file(tree() / ".git/info/attributes", "* -text -filter -ident -working-tree-encoding\n");
  append_to_file(tree() / ".git/config",
                 "[user]\nname = gated\nemail = gated@localhost\n[core]\ncompression = 0\n"
                 "hooksPath = /dev/null\nfsmonitor = false\n[gc]\nauto = 0\n"
                 "[maintenance]\nauto = false\n");
  run_git({"git", "add", "--all", "--force"});
  run_git({"git", "commit", "--quiet", "--message=Snapshot"});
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
