#include "policy/matchers.hpp"

#include <fmt/format.h>
#include <fnmatch.h>
#include <re2/re2.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr std::size_t most_alternatives = 1000;

[[noreturn]] void reject_glob(std::string_view glob, std::string_view why) {
  throw std::invalid_argument(fmt::format("has a bad glob \"{}\": {}", safe_detail(glob, 60), why));
}

// The index of the last character of the escape, class or plain character that starts at `at`.
std::size_t end_of_glob_unit(std::string_view glob, std::size_t at) {
  if (glob[at] == '\\') {
    if (at + 1 == glob.size()) reject_glob(glob, "it ends with a backslash");
    return at + 1;
  }
  if (glob[at] != '[') return at;
  const bool negated = is_one_of(glob.substr(at + 1, 1), {"!", "^"});
  for (std::size_t end = at + (negated ? 3 : 2); end < glob.size(); ++end) {
    const bool ends_named_class = glob[end - 1] == ':' && contains(glob.substr(at, end - at), "[:");
    if (glob[end] == ']' && !ends_named_class) return end;
  }
  reject_glob(glob, "a [ is not closed");
}

void expand_glob_braces(const std::string& glob, std::vector<std::string>& expanded) {
  std::optional<std::size_t> open;
  for (std::size_t at = 0; at < glob.size(); at = end_of_glob_unit(glob, at) + 1) {
    if (glob[at] == '{') open = at;
    if (glob[at] != '}' || !open) continue;
    const std::string choices = glob.substr(*open + 1, at - *open - 1) + ",";
    for (const std::string_view choice : split(choices, ',')) {
      expand_glob_braces(glob.substr(0, *open).append(choice).append(glob, at + 1), expanded);
    }
    return;
  }
  if (open) reject_glob(glob, "a { is not closed");
  if (glob.empty()) reject_glob(glob, "it is empty");
  if (expanded.size() == most_alternatives) reject_glob(glob, "there are too many alternatives");
  expanded.push_back(glob);
}

std::string longest_glob_literal(std::string_view glob, std::string_view special) {
  std::string_view longest;
  std::size_t start = 0;
  for (std::size_t at = 0; at < glob.size(); ++at) {
    if (special.find(glob[at]) != special.npos) {
      at = end_of_glob_unit(glob, at);
      start = at + 1;
    } else if (at + 1 - start > longest.size()) {
      longest = glob.substr(start, at + 1 - start);
    }
  }
  return std::string(longest);
}

std::optional<std::string_view> part_below(std::string_view file, std::string_view folder) {
  if (folder.ends_with('/')) folder.remove_suffix(1);
  if (folder.empty() || !file.starts_with(folder) || file.substr(folder.size(), 1) != "/") {
    return std::nullopt;
  }
  return file.substr(folder.size() + 1);
}

}  // namespace

std::vector<std::string> expanded_globs(const std::vector<std::string>& globs) {
  std::vector<std::string> all;
  for (const std::string& glob : globs) {
    std::vector<std::string> expanded;
    expand_glob_braces(glob, expanded);
    all.insert(all.end(), expanded.begin(), expanded.end());
  }
  return all;
}

Regex::Regex(const std::string& source) : source_(source) {
  if (source.empty()) throw std::invalid_argument("must not be empty");
  compiled_ = std::make_shared<const RE2>("(?m)" + source, RE2::Quiet);
  if (!compiled_->ok()) {
    throw std::invalid_argument("is not an RE2 pattern: " +
                                safe_detail(replace_all(compiled_->error(), "(?m)", "")));
  }
}

bool Regex::found_in(std::string_view text) const {
  return RE2::PartialMatch({text.data(), text.size()}, *compiled_);
}

WordGlobs::WordGlobs(const std::vector<std::string>& globs) {
  for (const std::string& glob : expanded_globs(globs)) {
    globs_.push_back({glob, longest_glob_literal(glob, "*?[\\")});
  }
}

bool WordGlobs::matches(std::string_view word) const {
  return std::ranges::any_of(globs_, [&](const Glob& glob) {
    if (glob.literal.size() == glob.text.size()) return word == glob.text;
    return contains(word, glob.literal) &&
           ::fnmatch(glob.text.c_str(), std::string(word).c_str(), 0) == 0;
  });
}

PathGlobs::PathGlobs(const std::vector<std::string>& globs) {
  const std::vector<std::string> all = expanded_globs(globs);
  std::vector<std::string> absolute;
  for (const std::string& glob : all) {
    const bool takes_back = glob.starts_with('!');
    if (takes_back || glob.starts_with('/') || glob.starts_with("~/")) absolute.push_back(glob);
    if (takes_back) continue;
    literals_.push_back(
        longest_glob_literal(glob.substr(glob.starts_with("./") ? 2 : 0), "*?[\\/~"));
  }
  if (!all.empty() && literals_.empty()) reject_glob(all.front(), "there is nothing to take back");
  all_ = PathPatterns(all);
  absolute_ = PathPatterns(absolute);
}

bool PathGlobs::matches(const std::filesystem::path& file, const std::filesystem::path& root,
                        std::string_view home) const {
  const std::string_view name = file.native();
  const auto is_held = [&](const std::string& literal) { return contains(name, literal); };
  if (name.empty() || std::ranges::none_of(literals_, is_held)) return false;

  if (absolute_.matches(name.substr(1))) return true;
  if (const auto at_home = part_below(name, home)) {
    if (absolute_.matches(std::string("~/").append(*at_home))) return true;
  }
  if (const auto inside = part_below(name, root.native())) return all_.matches(*inside);
  std::error_code error;
  const std::filesystem::path real = std::filesystem::weakly_canonical(file, error);
  return all_.matches(part_below(real.native(), root.native()).value_or(name.substr(1)));
}

}  // namespace gated::policy
