#include "scanners/review/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr std::size_t longest_row = 1000;
constexpr std::size_t rows_in_digest = 4;  // on each side
constexpr std::size_t longest_paragraph = 12;
constexpr std::size_t reach_of_removal = 20;

void add_line(Rows& rows, Row::Kind kind, int line, std::string_view text) {
  do {
    const std::string_view piece = cut(text, longest_row);
    rows.push_back({kind, line, std::string(piece)});
    text.remove_prefix(std::min(text.size(), std::max<std::size_t>(piece.size(), 1)));
  } while (!text.empty());
}

void add_digests(Rows& rows) {
  std::vector<std::pair<std::size_t, std::string_view>> blocks;  // indent and first row
  std::map<std::string, int> repeats;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::size_t indent = rows[at].text.find_first_not_of(" \t");
    if (indent != std::string::npos) {
      while (!blocks.empty() && blocks.back().first >= indent) blocks.pop_back();
      blocks.emplace_back(indent, rows[at].text);
    }
    if (rows[at].kind == Row::Kind::same) continue;
    std::string window;
    for (const auto& block : blocks) window.append(block.second).push_back('\n');
    const std::size_t end = std::min(rows.size(), at + rows_in_digest + 1);
    for (std::size_t near = at - std::min(at, rows_in_digest); near < end; ++near) {
      window += fmt::format("{}{}{}\n", near == at ? '>' : ' ', static_cast<char>(rows[near].kind),
                            rows[near].text);
    }
    std::string& digest = rows[at].digest = sha256(window).substr(0, 12);
    if (const int earlier = repeats[digest]++) digest += std::to_string(earlier);
    rows[at].is_fresh = true;
  }
}

std::string shown(const Row& row) {
  return fmt::format("{}{:>5} | {}\n", static_cast<char>(row.kind),
                     row.kind == Row::Kind::removed ? "" : std::to_string(row.line), row.text);
}

std::size_t size_shown(const Row& row) {
  return row.text.size() + 10;
}

// Whether the run of changed rows that holds this one takes away more than it adds.
bool is_in_removal(const Rows& rows, std::size_t at) {
  while (at > 0 && rows[at - 1].kind != Row::Kind::same) --at;
  int balance = 0;
  for (; at < rows.size() && rows[at].kind != Row::Kind::same; ++at)
    balance += rows[at].kind == Row::Kind::removed ? 1 : -1;
  return balance > 0;
}

}  // namespace

Rows rows_of(std::string_view before, std::string_view after,
             std::span<const git::LineRange> changes) {
  const std::vector<std::string_view> old_lines = split(before, '\n');
  const std::vector<std::string_view> new_lines = split(after, '\n');
  Rows rows;
  std::size_t old_at = 0;
  int line = 1;
  const auto add_up_to = [&](int last, Row::Kind kind) {
    for (; line <= std::min<std::ptrdiff_t>(last, std::ssize(new_lines)); ++line) {
      add_line(rows, kind, line, new_lines[line - 1]);
      if (kind == Row::Kind::same) ++old_at;
    }
  };
  for (const git::LineRange& change : changes) {
    add_up_to(change.first - 1, Row::Kind::same);
    for (int left = change.removed; left > 0 && old_at < old_lines.size(); --left)
      add_line(rows, Row::Kind::removed, line, old_lines[old_at++]);
    add_up_to(change.last, Row::Kind::added);
  }
  add_up_to(static_cast<int>(new_lines.size()), Row::Kind::same);
  add_digests(rows);
  return rows;
}

Rows rows_of(std::string_view text, Row::Kind kind) {
  const git::LineRange all{1, static_cast<int>(std::ranges::count(text, '\n')) + 1};
  return rows_of("", text, std::span(&all, kind == Row::Kind::added ? 1 : 0));
}

const Row* row_at(const Rows& rows, int line) {
  const auto first = std::ranges::lower_bound(rows, line, {}, &Row::line);
  if (first == rows.end() || first->line != line) return nullptr;
  const auto kept = std::find_if(first, rows.end(),
                                 [](const Row& row) { return row.kind != Row::Kind::removed; });
  return kept == rows.end() ? &*first : &*kept;
}

const Row* nearest_row(const Rows& rows, int line, const std::function<bool(const Row&)>& test) {
  const Row* best = nullptr;
  for (const Row& row : rows) {
    if ((best == nullptr || std::abs(row.line - line) < std::abs(best->line - line)) && test(row))
      best = &row;
  }
  return best;
}

bool is_brought_in(const Rows& rows, int line) {
  const Row* row = row_at(rows, line);
  if (row == nullptr) return false;
  if (row->kind != Row::Kind::same) return true;
  const auto at = static_cast<std::size_t>(row - rows.data());
  bool is_same_paragraph = true;
  for (std::size_t back = 1; back <= std::min(at, reach_of_removal); ++back) {
    const Row& above = rows[at - back];
    is_same_paragraph &= back <= longest_paragraph && !trim(above.text).empty();
    if (above.kind == Row::Kind::removed && (is_same_paragraph || is_in_removal(rows, at - back)))
      return true;
  }
  const std::size_t end = std::min(rows.size(), at + longest_paragraph);
  for (std::size_t next = at + 1; next < end && !trim(rows[next].text).empty(); ++next) {
    if (rows[next].kind == Row::Kind::removed) return true;
  }
  return false;
}

Passage fresh_passage(const Rows& rows, std::size_t context, std::size_t room) {
  Passage passage;
  std::size_t next = 0;  // the first row that is neither shown nor left out
  const auto show = [&](std::size_t first, std::size_t end) {
    if (first > next) passage.text += "...\n";
    for (next = first; next < end; ++next) passage.text += shown(rows[next]);
  };
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (!rows[at].is_fresh) continue;
    if (!passage.fresh.empty() && passage.text.size() + size_shown(rows[at]) > room) {
      passage.is_last = false;
      break;
    }
    // Context gives way to the change, and takes at most a quarter of the room on each side.
    std::size_t first = at;
    for (std::size_t bytes = 0; first > next && at - first < context; --first) {
      if ((bytes += size_shown(rows[first - 1])) > room / 4) break;
    }
    std::size_t end = at + 1;
    for (std::size_t bytes = 0; end < rows.size() && end - at <= context; ++end) {
      if (rows[end].is_fresh || (bytes += size_shown(rows[end])) > room / 4) break;
    }
    show(first, end);
    passage.fresh.push_back(at);
  }
  if (!passage.fresh.empty() && next < rows.size()) passage.text += "...\n";
  return passage;
}

std::string passage_around(const Rows& rows, int line, std::size_t room) {
  const Row* middle = row_at(rows, line);
  std::size_t first = middle == nullptr ? 0 : static_cast<std::size_t>(middle - rows.data());
  std::size_t end = first;
  for (std::size_t bytes = 0; bytes < room && (first > 0 || end < rows.size());) {
    if (end < rows.size()) bytes += size_shown(rows[end++]);
    if (first > 0) bytes += size_shown(rows[--first]);
  }
  std::string text = first > 0 ? "...\n" : "";
  for (std::size_t at = first; at < end; ++at) text += shown(rows[at]);
  return end < rows.size() ? text + "...\n" : text;
}

}  // namespace gated::scanners::review
