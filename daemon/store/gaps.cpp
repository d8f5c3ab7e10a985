#include "store/gaps.hpp"

#include <algorithm>
#include <array>

namespace gated::store {
namespace {

constexpr std::array<std::string_view, 5> gap_kinds = {"failed", "partial", "unexamined",
                                                       "uncovered", "missing"};
constexpr std::array<std::string_view, 3> gap_sources = {"push", "stopped_push", "survey"};

// An unknown name is the first.
template <class Enum, class Names>
Enum enum_named(const Names& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
}

}  // namespace

std::string_view name_of(Gap::Kind kind) {
  return gap_kinds.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Gap::Source source) {
  return gap_sources.at(static_cast<std::size_t>(source));
}

void Gaps::add(const Gap& gap) {
  database_.execute(
      "INSERT OR IGNORE INTO gaps (repo, path, kind, scanner, reason, detail, source, at)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      {repo_, gap.path, name_of(gap.kind), gap.scanner, gap.reason, gap.detail, name_of(gap.source),
       unix_now()});
}

std::vector<Gap> Gaps::all() const {
  return database_.rows(
      // Of several with one place, that of a stopped push, which needs a person.
      "SELECT kind, path, scanner, reason, detail, source, at, max(source = 'stopped_push')"
      " FROM gaps WHERE repo = ? GROUP BY path, kind, scanner ORDER BY path, kind, scanner",
      {repo_}, [](Row row) {
        return Gap{.kind = enum_named<Gap::Kind>(gap_kinds, row.text(0)),
                   .path = row.text(1),
                   .scanner = row.text(2),
                   .reason = row.text(3),
                   .detail = row.text(4),
                   .source = enum_named<Gap::Source>(gap_sources, row.text(5)),
                   .at = row.integer(6)};
      });
}

bool Gaps::any() const {
  return database_.integer("SELECT 1 FROM gaps WHERE repo = ? LIMIT 1", {repo_}).has_value();
}

void Gaps::forget_all() {
  database_.execute("DELETE FROM gaps WHERE repo = ?", {repo_});
}

void Gaps::forget_file(const std::string& path) {
  database_.execute("DELETE FROM gaps WHERE repo = ? AND path = ?", {repo_, path});
}

void Gaps::forget_stopped_push() {
  database_.execute("DELETE FROM gaps WHERE repo = ? AND source = 'stopped_push'", {repo_});
}

void Gaps::forget_missing_scanners() {
  database_.execute("DELETE FROM gaps WHERE repo = ? AND path = '' AND kind = 'missing'", {repo_});
}

}  // namespace gated::store
