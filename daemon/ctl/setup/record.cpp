#include "ctl/setup/record.hpp"

#include <algorithm>

#include "support/digest.hpp"
#include "support/json.hpp"

namespace gated::ctl {
namespace {

constexpr std::string_view machine_record = "machine.json";

Record::File recorded_file(const json::value& entry) {
  Record::File file{flag_at(entry, "created"), text_at(entry, "digest")};
  for (const json::value& splice : array_at(entry, "undo")) {
    file.undo.push_back({static_cast<std::size_t>(integer_at(splice, "offset")),
                         static_cast<std::size_t>(integer_at(splice, "length")),
                         text_at(splice, "text")});
  }
  return file;
}

}  // namespace

Record Record::load(const fs::path& location) {
  Record record{.location = location};
  const json::value root = parse_json(read_file(location).value_or("")).value_or(nullptr);
  record.git_dir = text_at(root, "git_dir");
  for (const json::value& entry : array_at(root, "files")) {
    record.files[text_at(entry, "path")] = recorded_file(entry);
  }
  for (const std::string& folder : texts_at(root, "folders")) record.folders.insert(folder);
  return record;
}

Record Record::of(const InstallContext& context, Scope scope) {
  const std::string name =
      scope == Scope::user ? "user" : sha256(context.git_dir.native()).substr(0, 16);
  Record record = load(context.data_folder() / "installed" / (name + ".json"));
  if (scope == Scope::project) record.git_dir = context.git_dir;
  return record;
}

Record Record::of_machine(const InstallContext& context) {
  return load(context.data_folder() / "installed" / machine_record);
}

std::vector<Record> Record::others() const {
  std::vector<Record> records;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(location.parent_path(), error)) {
    if (entry.path() == location || entry.path().filename() == machine_record) continue;
    Record other = load(entry.path());
    // A removed worktree's files live on in the common folder.
    if (!other.git_dir.empty() && !fs::exists(other.git_dir, error)) continue;
    const auto is_there = [&](const auto& file) { return fs::exists(file.first, error); };
    if (std::ranges::any_of(other.files, is_there)) {
      records.push_back(std::move(other));
    }
  }
  return records;
}

void Record::save() const {
  json::array entries;
  for (const auto& [path, file] : files) {
    json::array undo;
    for (const Splice& splice : file.undo) {
      undo.push_back({{"offset", splice.offset}, {"length", splice.length}, {"text", splice.text}});
    }
    entries.push_back({{"path", path.string()},
                       {"created", file.created},
                       {"digest", file.digest},
                       {"undo", std::move(undo)}});
  }
  const json::object root{{"git_dir", git_dir.string()},
                          {"files", std::move(entries)},
                          {"folders", json_texts({folders.begin(), folders.end()})}};
  const std::string text = to_json(root) + "\n";
  if (read_file(location) != text) replace_file(location, text, 0600);
}

void Record::note_edit(const fs::path& path, const std::optional<std::string>& before,
                       const EditedText& after) {
  const bool is_known = files.contains(path);
  File& file = files[path];
  if (before == after.text()) return;
  if (!before) {
    file = {.created = true};
  } else if (is_known && file.digest != sha256(*before)) {
    // The earlier edits can no longer be taken back blindly: someone has edited since.
    file = {};
  }
  file.digest = sha256(after.text());
  if (!file.created) file.undo.insert(file.undo.end(), after.undo().begin(), after.undo().end());
}

bool Record::is_untouched(const fs::path& path, std::string_view content) const {
  const auto file = files.find(path);
  return file != files.end() && file->second.digest == sha256(content);
}

}  // namespace gated::ctl
