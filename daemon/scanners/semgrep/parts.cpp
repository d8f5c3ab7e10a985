#include "scanners/semgrep/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "scan/scanner.hpp"
#include "scanners/semgrep/bundles.hpp"
#include "scanners/semgrep/inline_scripts.hpp"
#include "scanners/semgrep/notebook.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

constexpr std::uint64_t semgrep_size_cap = std::uint64_t{10} << 20;
// Most of a large notebook is output, which semgrep never sees.
constexpr std::uint64_t notebook_size_cap = std::uint64_t{100} << 20;

// With a language's ending, a file is scanned whatever it holds, unless it is plainly something
// else and too large besides, as a video named .ts is.
bool is_binary(std::string_view text, const Dialect& dialect, bool is_too_large) {
  const std::string_view head = cut(text, 8000);
  if (dialect.languages == 0) return contains(head, {"\0", 1}) || head.starts_with("%PDF-");
  return is_too_large && contains(head, {"\0", 1}) && valid_utf8(head) != head;
}

bool is_in(const Dialect& dialect, std::string_view language) {
  return (dialect.languages & languages_named(language).value_or(0)) != 0;
}

bool is_page(const Dialect& dialect) {
  return may_hold_scripts(dialect.path) && !is_in(dialect, "php");
}

// Rules are written for lines that start with their text and end in LF. Ids ignore white space.
std::string with_plain_lines(std::string text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  if (!contains(text, "\r")) return text;
  return replace_all(text, contains(text, "\n") ? "\r\n" : "\r", "\n");
}

scan::Result too_large(const Dialect& dialect) {
  // A page or YAML of that size is an export, and no reason to hold up a push.
  const bool is_data = is_page(dialect) || is_in(dialect, "yaml");
  return {is_data ? scan::Coverage::partial : scan::Coverage::failed, "semgrep_too_large",
          fmt::format("the file is over semgrep's limit of {} MiB", semgrep_size_cap >> 20)};
}

void note_gap(FileParts& file, const char* token, const std::string& cause) {
  file.rest =
      joined_results(std::move(file.rest), scan::result_of(scan::Coverage::partial, token, cause));
}

void add_part(FileParts& file, FilePart part) {
  if (auto own =
          is_in(part.dialect, "javascript") ? without_bundled_code(part.text) : std::nullopt) {
    note_gap(file, "semgrep_bundle", "minified or bundled code was not read");
    if (trim(*own).empty()) return;
    part.text = std::move(*own);
  }
  std::string_view start = part.text;
  if (is_page(part.dialect)) start = affordable_markup(start);
  if (start.size() < part.text.size()) {
    note_gap(file, "semgrep_large_template",
             fmt::format("the template has too many tags to be read after line {}",
                         std::ranges::count(start, '\n') + 1));
    part.text.resize(start.size());
  }
  file.parts.push_back(std::move(part));
}

void add_inner_code(FileParts& file, std::string_view path, std::string_view text, bool is_cut,
                    const RuleSet& rules) {
  Excerpt excerpt = is_notebook(path) ? notebook_code(text) : inline_scripts(path, text);
  if (is_cut || excerpt.code.size() > semgrep_size_cap) {
    excerpt = {.problem = "the file is too large for the code in it to be read"};
  }
  if (!excerpt.problem.empty()) note_gap(file, "semgrep_inner_code", excerpt.problem);
  Dialect dialect = with_ending(path, excerpt.ending);
  if (excerpt.code.empty() || !rules.may_reach(dialect.languages) ||
      rules.reach(dialect.path, dialect.languages) == Reach::no) {
    return;
  }
  add_part(file, {std::move(dialect), std::move(excerpt.code), std::move(excerpt.lines)});
}

// Drops each finding for which `others` has a graver one, or an equal one if `yields`.
void drop_repeats(std::vector<Finding>& findings, const std::vector<Finding>& others, bool yields) {
  std::set<std::tuple<int, std::string_view, Severity>> known;
  for (const Finding& other : others) known.emplace(other.line, other.cwe, other.severity);
  std::erase_if(findings, [&](const Finding& finding) {
    const std::tuple key(finding.line, std::string_view(finding.cwe), finding.severity);
    const auto other = yields ? known.lower_bound(key) : known.upper_bound(key);
    return !finding.cwe.empty() && other != known.end() && std::get<0>(*other) == finding.line &&
           std::get<1>(*other) == finding.cwe;
  });
}

}  // namespace

int FilePart::line_in_file(int line) const {
  return is_inner() ? lines[std::clamp<std::size_t>(line, 1, lines.size()) - 1] : line;
}

scan::Result no_rule_applies() {
  return {scan::Coverage::skipped, "no_rule_applies", "no rule applies to this file"};
}

std::uint64_t readable_size(std::string_view path) {
  return is_notebook(path) ? notebook_size_cap : semgrep_size_cap;
}

FileParts parts_of(std::string_view path, std::string text, bool is_cut, const RuleSet& rules) {
  text = with_plain_lines(std::move(text));
  Dialect dialect = dialect_of(path, text);
  const bool is_read = rules.reach(dialect.path, dialect.languages) != Reach::no;
  const bool holds_code = rules.may_reach(inner_languages(path));
  const bool is_too_large = is_cut || (is_notebook(path) && text.size() > semgrep_size_cap);
  FileParts file{.rest = no_rule_applies()};
  if (!is_read && !holds_code) return file;
  if (is_binary(text, dialect, is_too_large)) {
    return {.rest = {scan::Coverage::skipped, "binary", "the file is not text"}};
  }
  if (is_read && is_too_large) file.rest = too_large(dialect);
  if (holds_code) add_inner_code(file, path, text, is_cut, rules);
  if (is_read && !is_too_large) add_part(file, {std::move(dialect), std::move(text)});
  std::ranges::stable_sort(file.parts, {}, &FilePart::is_inner);
  return file;
}

scan::Result joined_results(scan::Result first, scan::Result second) {
  const auto rank = [](scan::Coverage coverage) {
    using enum scan::Coverage;
    constexpr scan::Coverage order[] = {skipped, complete, partial, failed};
    return std::ranges::find(order, coverage) - order;
  };
  drop_repeats(second.findings, first.findings, true);
  drop_repeats(first.findings, second.findings, false);
  std::vector<Finding> findings = std::move(first.findings);
  std::ranges::move(second.findings, std::back_inserter(findings));
  std::ranges::stable_sort(findings, {}, &Finding::line);
  scan::Result worse = std::move(rank(second.coverage) > rank(first.coverage) ? second : first);
  worse.findings = std::move(findings);
  return worse;
}

}  // namespace gated::scanners
