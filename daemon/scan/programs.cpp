#include "scan/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "scan/scanner.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

constexpr std::size_t max_script_bytes = 16384;
constexpr std::size_t max_installation_files = 32;

constexpr auto wrapper_lifetime = std::chrono::hours(24);

// The files that a program may hand over to: pip's engine, the versions behind a version manager's
// shim, and programs of the same name that a script mentions.
std::vector<fs::path> files_behind(const fs::path& file, std::string_view script,
                                   const ProgramSpec& spec) {
  const std::string& name = spec.name;
  std::vector<fs::path> files = engines_behind(file, script, spec);
  const fs::path prefix = file.parent_path().parent_path();
  const auto add = [&](const std::string& pattern) {
    for (const std::string& path : expand_glob(pattern, prefix)) files.push_back(prefix / path);
  };
  if (file.parent_path().filename() == "shims") {
    add(fmt::format("versions/*/bin/{}", name));
    add(fmt::format("installs/*/*/bin/{}", name));
  }
  std::ranges::move(namesakes_in(script, spec), std::back_inserter(files));
  return files;
}

// Where installers put programs for one user, which is often not on the PATH.
fs::path in_usual_folders(const ProgramSpec& spec, const Environment& caller) {
  if (spec.bills) return {};
  const fs::path home = caller.get("HOME");
  const fs::path go_path = caller.get("GOPATH");
  for (const fs::path& folder :
       {home / ".local/bin", fs::path(caller.get("GOBIN")), go_path / "bin", home / "go/bin"}) {
    fs::path candidate = folder / spec.name;
    if (folder.is_absolute() && is_executable_file(candidate)) return candidate;
  }
  return {};
}

}  // namespace

std::vector<fs::path> engines_behind(const fs::path& file, std::string_view script,
                                     const ProgramSpec& spec) {
  if (spec.engine.empty() || !contains(script, "from " + spec.name + ".")) return {};
  const fs::path prefix = file.parent_path().parent_path();
  std::set<fs::path> engines;  // lib64 is often a link to lib
  for (const std::string& path : expand_glob(spec.engine, prefix))
    engines.insert(fs::weakly_canonical(prefix / path));
  return {engines.begin(), engines.end()};
}

std::vector<fs::path> namesakes_in(std::string_view script, const ProgramSpec& spec) {
  const fs::path name = fs::path(spec.name).filename();
  std::vector<fs::path> files;
  std::string words(script);
  std::ranges::replace_if(
      words,
      [](char c) {
        return contains("\t\r\n\"'=;()", {&c, 1});
      },
      ' ');
  for (const std::string_view word : split(words, ' ')) {
    if (word.starts_with('/') && fs::path(word).filename() == name && is_executable_file(word)) {
      files.emplace_back(word);
    }
  }
  return files;
}

Programs::Known Programs::identify(const fs::path& path, const ProgramSpec& spec) {
  Known known{.program = {.path = path}};
  std::vector<fs::path> files = {path};
  std::set<fs::path> seen;
  bool reached_a_binary = false;
  for (std::size_t index = 0; index < std::min(files.size(), max_installation_files); ++index) {
    const fs::path file = files[index];
    const FileStamp stamp = stamp_of(file);
    known.stamps.emplace_back(file, stamp);
    std::error_code error;
    const fs::path real = fs::canonical(file, error);
    if (!seen.insert(real).second) continue;

    std::string script = read_file(real, max_script_bytes).value_or("");
    if (!script.starts_with("#!")) script.clear();
    const bool is_whole_script = !script.empty() && script.size() < max_script_bytes;
    known.program.identity =
        digest_of({known.program.identity, real.string(),
                   is_whole_script ? script : fmt::format("{} {}", stamp.size, stamp.modified_ns)});
    if (index == 0) {
      const std::vector<fs::path> engines = engines_behind(real, script, spec);
      if (engines.size() == 1 && is_executable_file(engines[0])) known.program.engine = engines[0];
    }
    const bool is_shim = file.parent_path().filename() == "shims";
    if (is_shim) known.program.lifetime = wrapper_lifetime;
    reached_a_binary = reached_a_binary || script.empty();
    for (fs::path& next : files_behind(is_shim ? file : real, script, spec)) {
      files.push_back(std::move(next));
    }
  }
  if (!reached_a_binary) known.program.lifetime = wrapper_lifetime;
  return known;
}

Program Programs::find(const std::string& scanner, const ProgramSpec& spec,
                       const Environment& caller) {
  const auto missing = [&](const fs::path& path, const std::string& why) {
    return Program{.path = path,
                   .blocked_by = Result{Coverage::failed, scanner + "_missing", why},
                   .is_absent = path.empty()};
  };
  const auto on_path = caller.find_program(spec.name);
  fs::path path = on_path.value_or("");
  try {
    if (!on_path) path = records_.programs()[spec.name];
  } catch (const Error& error) {
    return {.blocked_by = result_of(
                Coverage::failed, error.token(),
                fmt::format("cannot read where {} was recorded: {}", spec.name, error.what()))};
  }
  if (path.empty()) {
    return missing({}, fmt::format("{} is not on the PATH; install it ({}) and run `gatectl init`",
                                   spec.name, spec.install));
  }
  if (!on_path && !is_executable_file(path)) {
    return missing(path, fmt::format("{} has gone from {}; reinstall it, or run `gatectl init` "
                                     "again to record what is installed now",
                                     spec.name, one_line(path.string())));
  }

  const std::lock_guard lock(mutex_);
  Known& known = known_.write(path);
  const auto is_stale = [](const auto& stamp) { return stamp_of(stamp.first) != stamp.second; };
  if (known.stamps.empty() || std::ranges::any_of(known.stamps, is_stale)) {
    known = identify(path, spec);
  }
  return known.program;
}

std::map<std::string, std::string> Programs::record(const std::vector<ProgramSpec>& specs,
                                                    const Environment& caller) {
  std::map<std::string, std::string> recorded = records_.programs();
  std::map<std::string, std::string> paths;
  for (const ProgramSpec& spec : specs) {
    for (const fs::path& path : {caller.find_program(spec.name).value_or(""),
                                 fs::path(recorded[spec.name]), in_usual_folders(spec, caller)}) {
      if (is_executable_file(path)) paths.emplace(spec.name, path.string());
    }
  }
  // Another repository's settings may name the rest.
  for (const auto& [name, path] : recorded) {
    if (is_executable_file(path)) paths.emplace(name, path);
  }
  records_.replace_programs(paths);
  return paths;
}

}  // namespace gated::scan
