#include "scan/snapshot_repository.hpp"

#include <algorithm>

#include "scan/snapshot_names.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

// Larger files are no context for a reader of code.
constexpr std::uint64_t max_context_file_bytes = std::uint64_t{8} << 20;
constexpr std::chrono::minutes snapshot_git_timeout{3};

// A link could lead a scanner's writes out of the snapshot.
bool belongs_in_snapshot(const git::Object& file, const std::vector<std::string>& left_out) {
  const std::vector<std::string_view> names = split(file.path, '/');
  return file.mode != git::link_mode && is_safe_tree_path(file.path) &&
         std::find_first_of(names.begin(), names.end(), left_out.begin(), left_out.end()) ==
             names.end();
}

SnapshotFile export_commit(const Batch& batch, const fs::path& tree,
                           const std::vector<std::string>& left_out) {
  const git::Object& target = batch.objects.at(0);
  std::vector<git::Object> files;
  if (!target.commit.empty()) files = git::list_files(batch.repository, target.commit);
  std::erase_if(files, [&](const git::Object& file) {
    return file.path == target.path || !belongs_in_snapshot(file, left_out);
  });
  git::measure(batch.repository, files);
  std::erase_if(files, [](const git::Object& file) { return file.size > max_context_file_bytes; });
  files.insert(files.begin(), target);

  SnapshotFile exported;
  SnapshotNames names;
  Utf8Transcoder decoder;
  std::string text;
  batch.stream(files, [&](std::size_t index, std::string_view piece, bool last) {
    text += index == 0 ? decoder.feed(piece, last) : std::string(piece);
    if (!last) return;
    const git::Object& file = files[index];
    const bool keeps_name = is_safe_tree_path(file.path) && valid_utf8(file.path) == file.path;
    const std::string name = names.place(keeps_name ? file.path : sanitized_path(file.path));
    write_file(tree / name, text, file.mode == git::executable_mode ? 0755 : 0644);
    if (index == 0) exported = {name, text};
    text.clear();
  });
  return exported;
}

}  // namespace

SnapshotFile make_snapshot_repository(const Batch& batch, const fs::path& tree,
                                      const Environment& caller,
                                      const std::vector<std::string>& left_out) {
  SnapshotFile exported = export_commit(batch, tree, left_out);
  Environment environment = caller.filtered(
      [](std::string_view name) { return name == "GIT_EXEC_PATH" || !name.starts_with("GIT_"); });
  environment.set("GIT_CONFIG_GLOBAL", "/dev/null");
  environment.set("GIT_CONFIG_NOSYSTEM", "1");
  const auto run_git = [&](std::vector<std::string> argv) {
    git::Repository::output_of({.argv = std::move(argv),
                                .cwd = tree,
                                .env = environment,
                                .timeout = snapshot_git_timeout,
                                .cancel = batch.cancel});
  };
  run_git({"git", "init", "--quiet", "--template="});
  // So that a reset gives back the very bytes, whatever the commit's attributes say.
  write_file(tree / ".git/info/attributes", "* -text -filter -ident -working-tree-encoding\n");
  append_to_file(tree / ".git/config",
                 "[user]\nname = gated\nemail = gated@localhost\n[core]\ncompression = 0\n"
                 "hooksPath = /dev/null\nfsmonitor = false\n[gc]\nauto = 0\n"
                 "[maintenance]\nauto = false\n");
  run_git({"git", "add", "--all", "--force"});
  run_git({"git", "commit", "--quiet", "--message=Snapshot"});
  return exported;
}

}  // namespace gated::scan
