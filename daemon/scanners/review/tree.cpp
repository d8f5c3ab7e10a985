#include "scanners/review/tree.hpp"

#include <algorithm>
#include <utility>

#include "scan/snapshot_names.hpp"
#include "scanners/review/selection.hpp"
#include "secrets/redact.hpp"
#include "secrets/scanner.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

std::string without_lines(std::string_view text, const std::set<int>& lines) {
  std::string kept;
  for (int number = 1; const std::string_view line : split(text, '\n'))
    kept.append(lines.contains(number++) ? redaction_mark : line).push_back('\n');
  return kept;
}

}  // namespace

// Some languages allow a NUL in a comment, and one must not hide a file from review.
bool is_binary(std::string_view text) {
  constexpr std::size_t most_nuls_in_source = 8;
  const auto nuls = static_cast<std::size_t>(std::ranges::count(text, '\0'));
  return nuls > most_nuls_in_source || (nuls > 0 && valid_utf8(text) != text);
}

std::optional<std::string> masked_text(std::string_view bytes, const std::string& path,
                                       const std::set<int>& secret_lines) {
  std::string text = to_utf8(bytes);
  if (is_binary(text)) return std::nullopt;
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  std::ranges::replace(text, '\0', ' ');
  text = without_lines(text, secret_lines);
  std::string result;
  std::size_t copied = 0;
  for (const SecretSpan& leak : find_leaks(text, path)) {
    const std::string_view secret =
        std::string_view(text).substr(leak.begin, leak.end - leak.begin);
    result.append(text, copied, leak.begin - copied).append(redaction_mark);
    result.append(std::ranges::count(secret, '\n'), '\n');
    copied = leak.end;
  }
  result.append(text, copied);
  return valid_utf8(replace_all(replace_all(result, "\r\n", "\n"), "\r", "\n"));
}

std::string shown_path(const std::string& path) {
  return one_line(redact(path));
}

const std::map<std::string, git::Object>& PushedTree::files() {
  if (files_) return *files_;
  std::vector<git::Object> listed;
  if (!commit_.empty()) listed = git::list_files(repository_, commit_);
  std::erase_if(listed, [&](const git::Object& file) {
    return file.mode == git::link_mode || is_kept_from_reviewer(file.path) || is_exempt(file.path);
  });
  git::measure(repository_, listed);
  files_.emplace();
  for (git::Object& file : listed) files_->emplace(file.path, file);
  return *files_;
}

std::string PushedTree::blob_at(const std::string& path) {
  const auto found = files().find(path);
  return found == files_->end() ? "" : found->second.id;
}

const git::Object* PushedTree::file_named(const std::string& name) {
  fs::path path = fs::path(name).lexically_normal();
  if (path.is_absolute() && !snapshot_.empty()) path = path.lexically_relative(snapshot_);
  const auto found = files().find(path.string());
  if (found != files_->end()) return &found->second;
  const auto shown = std::ranges::find_if(*files_, [&](const auto& entry) {
    return entry.first.substr(0, 1) == name.substr(0, 1) && shown_path(entry.first) == name;
  });
  return shown == files_->end() ? nullptr : &shown->second;
}

void PushedTree::look_for_secrets(std::vector<git::Object> files) {
  std::erase_if(files, [&](const git::Object& file) { return secret_lines_.contains(file.id); });
  if (files.empty()) return;
  std::vector<std::set<int>> lines = withheld_.secret_lines(files);
  for (std::size_t at = 0; at < files.size(); ++at) secret_lines_[files[at].id].merge(lines.at(at));
}

std::optional<std::string> PushedTree::text_of(const git::Object& file) {
  look_for_secrets({file});
  return masked_text(git::read_object(repository_, file.id, largest_file), file.path,
                     secret_lines_.at(file.id));
}

const fs::path& PushedTree::work_folder() {
  if (!folder_) folder_.emplace(scratch_, "review");
  return folder_->path();
}

const fs::path& PushedTree::snapshot() {
  if (!snapshot_.empty()) return snapshot_;
  std::vector<git::Object> copied;
  for (const auto& [path, file] : files()) {
    if (file.size <= largest_file && scan::is_safe_tree_path(path) && redact(path) == path)
      copied.push_back(file);
  }
  look_for_secrets(copied);
  const fs::path root = fs::canonical(work_folder()) / "project";
  fs::create_directories(root);
  scan::SnapshotNames names;
  std::string bytes;
  git::stream_objects(
      repository_, ids_of(copied), [&](std::size_t at, std::string_view piece, bool last) {
        bytes += piece;
        if (!last) return;
        const git::Object& file = copied[at];
        const auto text =
            masked_text(std::exchange(bytes, {}), file.path, secret_lines_.at(file.id));
        const unsigned mode = file.mode == git::executable_mode ? 0755 : 0644;
        if (text) write_file(root / names.place(file.path), *text, mode);
      });
  return snapshot_ = root;
}

}  // namespace gated::scanners::review
