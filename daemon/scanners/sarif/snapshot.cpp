#include "scanners/sarif/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// Half of the least that a system allows for arguments and variables together.
constexpr std::size_t most_argument_bytes = std::size_t{64} << 10;
constexpr std::size_t bytes_around_argument = 3 + sizeof(char*);
constexpr std::size_t most_context_files = 50'000;
constexpr std::uint64_t most_context_bytes = std::uint64_t{512} << 20;

// As `python3 scan.py` and `--config=rules.toml` do.
bool command_names(const std::vector<std::string>& command, const std::string& path) {
  const auto is_it = [&](std::string_view word) {
    return lowercase(fs::path(word).lexically_normal().native()) == lowercase(path);
  };
  return std::any_of(command.begin() + 1, command.end(), [&](const std::string& word) {
    const std::string spaced = replace_all(word, "=", " ");
    return is_it(word) || std::ranges::any_of(split(spaced, ' '), is_it);
  });
}

}  // namespace

SarifSnapshot::SarifSnapshot(const policy::SarifEntry& entry, const scan::Batch& batch)
    : entry_(entry),
      batch_(batch),
      config_files_(entry.config_files),
      folder_(batch.scratch, "sarif"),
      root_(fs::canonical(folder_.path()) / "tree") {
  for (const auto& [path, content] : entry.configs) {
    if (!scan::is_safe_tree_path(path) || names_.place(path) != path) continue;
    write_file(root_ / path, content, 0600);
    files_.insert(path);
  }
}

std::string SarifSnapshot::plain_path(const git::Object& object) const {
  // Without a percent sign, a path reads the same whether or not the tool encodes it.
  std::string path = replace_all(scan::sanitized_path(object.path), "%", "_");
  // Cleaning a name, or a file system that ignores case, must not make a config file of it.
  if (config_files_.matches(path) || config_files_.matches(lowercase(path))) {
    const std::size_t name = path.rfind('/') + 1;
    path.insert(name, "_");
  }
  return path;
}

bool SarifSnapshot::displaces(const git::Object& object) const {
  return command_names(entry_.command, plain_path(object));
}

std::string SarifSnapshot::path_for(const git::Object& object) const {
  return (displaces(object) ? "gated0/" : "") + plain_path(object);
}

std::optional<std::string> SarifSnapshot::add(const git::Object& object) {
  const bool has_context = !entry_.context.empty();
  if (!objects_.empty() && (argument_bytes_ > most_argument_bytes ||
                            (has_context && object.commit != objects_.front().commit))) {
    return std::nullopt;
  }
  const std::string wanted = path_for(object);
  std::string path = names_.place(wanted);
  if (path != wanted && !objects_.empty()) return std::nullopt;
  if (std::ranges::count(entry_.command, policy::files_placeholder) > 0)
    argument_bytes_ += path.size() + bytes_around_argument;
  keep(object, path);
  return path;
}

void SarifSnapshot::keep(const git::Object& object, const std::string& path) {
  objects_.push_back(object);
  objects_.back().path = path;
  files_.insert(path);
}

void SarifSnapshot::add_context() {
  const std::string commit = objects_.front().commit;
  if (entry_.context.empty() || commit.empty()) return;
  const PathPatterns wanted(entry_.context);
  std::vector<git::Object> context = git::list_files(batch_.repository, commit);
  std::erase_if(context, [&](const git::Object& file) {
    return !git::is_file_mode(file.mode) || !wanted.matches(file.path) ||
           config_files_.matches(file.path);
  });
  if (!git::measure(batch_.repository, context).empty())
    throw Error(entry_.name + "_context", "this partial clone lacks some files of its `context`");
  std::uint64_t bytes = 0;
  for (const git::Object& file : context) bytes += file.size;
  if (context.size() > most_context_files || bytes > most_context_bytes) {
    throw Error(entry_.name + "_context",
                fmt::format("its `context` is over {} files or {} MiB", most_context_files,
                            most_context_bytes >> 20));
  }
  for (const git::Object& file : context) {
    const std::string path = path_for(file);
    if (file.size <= largest_sarif_file && !files_.contains(path)) keep(file, names_.place(path));
  }
}

void SarifSnapshot::write() {
  add_context();
  std::string bytes;
  batch_.stream(objects_, [&](std::size_t index, std::string_view piece, bool last) {
    bytes += piece;
    if (!last) return;
    write_file(root_ / objects_[index].path,
               with_markers_muted(std::exchange(bytes, {}), entry_.markers), 0600);
  });
}

std::string with_markers_muted(std::string text, const std::vector<std::string>& markers) {
  const std::string lower = markers.empty() ? "" : lowercase(text);
  for (const std::string& given : markers) {
    const std::string marker = lowercase(given);
    for (std::size_t at = lower.find(marker); at != lower.npos; at = lower.find(marker, at + 1))
      text[at] = marker.front() == 'x' ? 'y' : 'x';
  }
  return text;
}

}  // namespace gated::scanners
