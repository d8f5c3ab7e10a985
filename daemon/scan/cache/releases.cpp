#include "scan/cache/releases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "core/log.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/glob.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

constexpr std::size_t piece_bytes = std::size_t{256} << 10;
constexpr int deepest_wrapper = 8;

[[noreturn]] void refuse_to_share(const fs::path& file, std::string_view why) {
  throw Error("team_cache_unshared", fmt::format("{} {}", one_line(file.string()), why));
}

// Without a version: python3.12 is python.
std::string family_of(const fs::path& program) {
  const std::string name = program.filename().string();
  return name.substr(0, name.find_last_not_of("0123456789.") + 1);
}

bool runs_other_programs(const fs::path& program) {
  return is_listed(
      family_of(program),
      "sh bash dash zsh ksh fish busybox env nice timeout xargs sudo ssh make just task python "
      "pypy uv uvx pipx poetry pdm hatch tox conda mamba micromamba pixi node nodejs npm npx pnpm "
      "pnpx yarn bun bunx deno volta-shim ruby bundle perl php composer java mvn gradle dotnet "
      "pwsh go cargo rustup docker podman nerdctl nix nix-shell mise asdf aqua-proxy snap flatpak "
      "bazel bazelisk dotslash");
}

bool is_python_script(std::string_view script) {
  return contains(script.substr(0, script.find('\n')), "python");
}

// The top-level names. A relative import gives an empty one.
std::set<std::string> python_imports(std::string_view script) {
  static const NamedPattern statement(
      R"((?:^|[;:])[ \t]*(?:from[ \t]+(?P<one>[\w.]+)[ \t]+import\b|import[ \t]+(?P<list>[\w., \t]+)))");
  std::set<std::string> modules;
  for (const NamedPattern::Match& match : statement.all_in(script)) {
    for (const std::string_view item : split(match[match["one"].empty() ? "list" : "one"], ',')) {
      const std::string_view name = trim(item);
      modules.emplace(name.substr(0, name.find_first_of(". \t")));
    }
  }
  return modules;
}

// Whether all that it does is in its own text.
bool stands_alone(std::string_view python) {
  static const NamedPattern starts_program(R"(\b(?:exec[lv]\w*|spawn\w*|system|popen)\b)");
  const auto is_plain = [](const std::string& module) {
    return is_listed(module,
                     "__future__ argparse ast base64 collections contextlib csv dataclasses "
                     "datetime enum fnmatch functools glob hashlib io itertools json logging math "
                     "os pathlib re shlex string sys textwrap time tokenize tomllib typing");
  };
  return std::ranges::all_of(python_imports(python), is_plain) && !starts_program.is_in(python);
}

// Such as semgrep-1.2.3.dist-info, for a launcher that pip or its like wrote. It is the same on
// every system, which the package's binaries are not. Empty if it is not known.
std::string package_behind(const fs::path& launcher, std::string_view script,
                           const std::vector<fs::path>& engines) {
  const std::string name = launcher.filename().string();
  const fs::path prefix = launcher.parent_path().parent_path();
  std::set<std::string> names = python_imports(script);
  names.insert(replace_all(name, "-", "_"));
  std::set<std::string> packages;
  for (const std::string& package : names) {
    for (const std::string& folder :
         expand_glob(fmt::format("lib*/python*/*-packages/{}-*.dist-info", glob_escaped(package)),
                     prefix)) {
      const std::string record = read_file(prefix / folder / "RECORD").value_or("");
      if (!contains(record, "/bin/" + name + ",")) continue;
      const auto is_as_recorded = [&](const fs::path& engine) {
        return std::ranges::any_of(split(record, '\n'), [&](std::string_view line) {
          return contains(line, "/" + engine.filename().string() + ",") &&
                 trim(line).ends_with(fmt::format(",{}", stamp_of(engine).size));
        });
      };
      // One from a checkout or a URL can be anything under the same number.
      if (stamp_of(prefix / folder / "direct_url.json").exists() ||
          !std::ranges::all_of(engines, is_as_recorded))
        return {};
      packages.insert(fs::path(folder).filename().string());
    }
  }
  return packages.size() == 1 ? *packages.begin() : "";
}

// Comments, and commands that only add to a log, change no result.
std::string without_remarks(std::string_view script) {
  static const NamedPattern remark(
      R"(^[ \t]*(?:#.*|(?:echo|printf)\b[^\n;>|&`(]*>>[ \t]*[^\s;|&`(]+[ \t]*(?:;|$)))");
  std::string rest;
  const char* from = script.data();
  for (const std::string_view text : remark.texts_in(script)) {
    rest.append(from, text.data());
    from = text.data() + text.size();
  }
  return std::string(trim(rest.append(from, script.data() + script.size())));
}

// Whether a wrapper, in which PROGRAM stands for the program's path, does no more than start it.
bool only_hands_over(std::string_view script) {
  static const NamedPattern form(R"(\A(?:exec +)?["']?PROGRAM["']? +"\$@"\z)");
  return form.is_in(script);
}

}  // namespace

std::string Releases::of(const Installation& installation) {
  const std::vector<std::string>& words = installation.words;
  std::string release;
  std::size_t next = 0;
  if (family_of(installation.program) == "python" && words.size() > 1 &&
      words[1].starts_with('/')) {
    if (!stands_alone(read_file(words[1]).value_or("")))
      refuse_to_share(words[1], "uses code whose version cannot be told");
    next = 1;
  } else if (!installation.program.empty()) {
    release = of_program(installation.program, installation.spec, 0);
    next = 1;
  }
  for (; next < words.size(); ++next) release = digest_of({release, of_word(words[next])});
  return release;
}

std::string Releases::of_program(const fs::path& path, const ProgramSpec& spec, int depth) {
  std::error_code error;
  const fs::path file = fs::canonical(path, error);
  if (path.parent_path().filename() == "shims" || runs_other_programs(file))
    refuse_to_share(path, "starts another program, whose version cannot be told");
  if (read_file(file, 2) != "#!") return of_content(file);

  std::string script = read_file(file).value_or("");
  const std::vector<fs::path> engines = engines_behind(file, script, spec);
  if (std::string package = package_behind(file, script, engines); !package.empty()) return package;
  if (engines.size() == 1) return of_content(engines.front());
  // What bills is the client of a service, whose version no file could tell anyway.
  if (is_python_script(script) && (spec.bills || stands_alone(script)))
    return sha256(script.substr(std::min(script.find('\n'), script.size())));
  return of_wrapper(file, without_remarks(script), spec, depth);
}

std::string Releases::of_wrapper(const fs::path& file, std::string script, const ProgramSpec& spec,
                                 int depth) {
  std::set<std::string> releases;
  for (const fs::path& named : namesakes_in(script, spec)) {
    std::error_code error;
    if (depth == deepest_wrapper || fs::equivalent(named, file, error)) continue;
    releases.insert(of_program(named, spec, depth + 1));
    script = replace_all(script, named.string(), "PROGRAM");
  }
  if (releases.size() != 1) refuse_to_share(file, "is a script that hides which version it runs");
  return only_hands_over(script) ? *releases.begin() : digest_of({*releases.begin(), script});
}

std::string Releases::of_word(const std::string& word) {
  const std::size_t start = word.find('=') + 1;
  const fs::path path = word.substr(start);
  std::error_code error;
  if (!path.is_absolute()) return word;
  if (fs::is_directory(path, error)) refuse_to_share(path, "is a folder of this machine's");
  if (!fs::is_regular_file(path, error)) return word;
  return word.substr(0, start) + of_content(path) + path.extension().string();
}

std::string Releases::of_content(const fs::path& file) {
  const FileStamp stamp = stamp_of(file);
  const std::string key = sha256(fmt::format("content {} {} {} {} {}", file.string(), stamp.inode,
                                             stamp.size, stamp.modified_ns, stamp.changed_ns));
  const bool is_large = static_cast<std::size_t>(stamp.size) > piece_bytes;
  std::vector<store::CacheRow> known;
  if (is_large)
    log_and_continue("a digest was not read", [&] { known = digests_.find({key}, unix_now()); });
  if (!known.empty()) return known.front().result;

  std::ifstream input(file, std::ios::binary);
  std::string digest;
  std::string piece(piece_bytes, '\0');
  while (input) {
    input.read(piece.data(), std::ssize(piece));
    digest = digest_of({digest, std::string_view(piece).substr(0, input.gcount())});
  }
  if (!input.eof()) refuse_to_share(file, "cannot be read");
  if (is_large) {
    log_and_continue("a digest was not saved", [&] {
      digests_.put({{.key = key, .result = digest, .last_used = unix_now()}});
    });
  }
  return digest;
}

}  // namespace gated::scan
