#include "ctl/setup/plan.hpp"

#include <unistd.h>

#include "support/text.hpp"

namespace gated::ctl {

void Plan::install(const fs::path& path, const Edit& edit, unsigned mode) {
  const std::optional<std::string> before = changes.read(path);
  EditedText text(before.value_or(""));
  edit(text);
  if (!before && text.text().empty()) return;
  changes.write(path, text.text(), mode);
  record.note_edit(resolved(path), before, text);
}

void Plan::install_whole(const fs::path& path, std::string_view content) {
  EditedText text{std::string(content)};
  changes.write(path, text.text());
  record.note_edit(resolved(path), std::nullopt, text);
}

void Plan::uninstall(const fs::path& path, const Edit& strip, std::string_view blank) {
  const fs::path file = resolved(path);
  const std::optional<std::string> before = changes.read(file);
  if (!before) return;
  EditedText text(*before);
  const auto known = record.files.find(file);
  const bool untouched = record.is_untouched(file, *before);
  if (untouched && known->second.created) return changes.remove(file);
  if (untouched) {
    const std::vector<Splice>& undo = known->second.undo;
    for (auto splice = undo.rbegin(); splice != undo.rend(); ++splice) {
      text.replace(splice->offset, splice->length, splice->text);
    }
  }
  const std::string restored = text.text();
  strip(text);
  const bool emptied = text.text() != restored && trim(text.text()).empty();
  if (emptied && !fs::is_symlink(path)) return changes.remove(file);
  changes.write(file, emptied ? std::string(blank) : text.text());
}

void Plan::commit() {
  record.folders.merge(changes.new_folders());
  changes.apply();
  record.save();
}

void Plan::commit_removal() {
  changes.apply();
  std::error_code ignored;
  fs::remove(record.location, ignored);
  // Without a record of them, the folders of a checkout came from git, which keeps no empty one.
  std::set<fs::path> folders = record.folders;
  for (const Changes::Step& step : changes.steps()) {
    const auto known = record.files.find(step.path);
    if (known != record.files.end() && known->second.created) continue;
    for (fs::path folder = step.path.parent_path();
         scope == Scope::project && !context.worktree.empty() &&
         folder.native().starts_with(context.worktree.native() + "/");
         folder = folder.parent_path()) {
      folders.insert(folder);
    }
  }
  for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) ::rmdir(folder->c_str());
}

}  // namespace gated::ctl
