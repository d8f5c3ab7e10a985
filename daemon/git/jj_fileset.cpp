#include "git/jj_fileset.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <memory>
#include <span>

#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::git::jj {
namespace {

// A line of the listing, and then the lines that are indented below it.
using Outline = std::span<const std::string_view>;

struct UnknownFileset : std::exception {};

std::vector<Outline> parts_of(Outline outline) {
  const auto indent = [&](std::size_t at) { return outline[at].find_first_not_of(' '); };
  std::vector<Outline> parts;
  for (std::size_t start = 1, end = 1; start < outline.size(); start = end) {
    ++end;
    while (end < outline.size() && indent(end) > indent(start)) ++end;
    const bool closes = trim(outline[start]).find_first_of(")]}") == 0;
    if (!closes) parts.push_back(outline.subspan(start, end - start));
  }
  return parts;
}

Outline part_of(Outline outline, std::string_view start = "") {
  for (const Outline part : parts_of(outline)) {
    if (trim(part.front()).starts_with(start)) return part;
  }
  throw UnknownFileset();
}

std::string quoted_in(Outline outline) {
  const std::string_view line = outline.front();
  const std::size_t open = std::min(line.find('"'), line.size());
  const auto text = parse_json(line.substr(open, line.rfind('"') + 1 - open));
  if (!text || !text->is_string()) throw UnknownFileset();
  return text_at(*text, "");
}

std::string as_folder_prefix(const std::string& folder) {
  return folder.empty() ? "" : folder + "/";
}

Fileset glob_fileset(Outline glob, bool takes_folders) {
  RE2::Options options(RE2::Latin1);
  options.set_dot_nl(true);
  options.set_log_errors(false);
  const std::string source = quoted_in(part_of(part_of(glob, "pattern:"), "re:"));
  const auto pattern = std::make_shared<RE2>(replace_all(source, "(?-u)", ""), options);
  if (!pattern->ok()) throw UnknownFileset();
  const std::string folder = as_folder_prefix(quoted_in(part_of(glob, "dir:")));
  return [=](std::string_view path) {
    if (!path.starts_with(folder)) return false;
    std::string rest(path.substr(folder.size()));
    while (!RE2::FullMatch(rest, *pattern)) {
      if (!takes_folders || !contains(rest, "/")) return false;
      rest.resize(rest.rfind('/'));
    }
    return true;
  };
}

Fileset fileset_of(Outline outline) {
  const std::string_view line = trim(outline.front());
  const std::string_view kind = line.substr(0, line.find_first_of("( ,"));
  if (kind == "All" || kind == "None")
    return [all = kind == "All"](std::string_view) { return all; };
  if (kind == "Pattern") return fileset_of(part_of(outline));
  if (kind == "FileGlob" || kind == "PrefixGlob")
    return glob_fileset(outline, kind == "PrefixGlob");
  if (kind == "FilePath" || kind == "PrefixPath") {
    return [name = quoted_in(part_of(outline)),
            is_prefix = kind == "PrefixPath"](std::string_view path) {
      return path == name || (is_prefix && path.starts_with(as_folder_prefix(name)));
    };
  }
  std::vector<Fileset> sets;
  for (const Outline part : parts_of(kind == "UnionAll" ? part_of(outline, "[") : outline))
    sets.push_back(fileset_of(part));
  if (kind == "UnionAll") {
    return [sets](std::string_view path) {
      return std::ranges::any_of(sets, [&](const Fileset& set) { return set(path); });
    };
  }
  if (!is_one_of(kind, {"Intersection", "Difference"}) || sets.size() != 2) throw UnknownFileset();
  return [sets, in_both = kind == "Intersection"](std::string_view path) {
    return sets[0](path) && sets[1](path) == in_both;
  };
}

}  // namespace

Fileset read_fileset(std::string_view listing) {
  const std::vector<std::string_view> lines = split(listing, '\n');
  try {
    return fileset_of(part_of(lines));
  } catch (const UnknownFileset&) {
    return [](std::string_view) { return true; };
  }
}

}  // namespace gated::git::jj
