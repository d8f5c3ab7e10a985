#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "git/history.hpp"

// A changed file as a reviewer sees it.
namespace gated::scanners::review {

// A line, or a piece of a very long one.
struct Row {
  enum class Kind : char { same = ' ', added = '+', removed = '-' };

  Kind kind = Kind::same;
  int line = 0;  // in the new version; for a removed row, the line that now follows
  std::string text;
  std::string digest;     // if it is changed: of it, the rows around it and the blocks that hold it
  bool is_fresh = false;  // it is changed, and has not been reviewed
};
using Rows = std::vector<Row>;

// The whole new version, with the removed lines in their places.
Rows rows_of(std::string_view before, std::string_view after,
             std::span<const git::LineRange> changes);
Rows rows_of(std::string_view text, Row::Kind kind);

// The first row of a line of the new version; null if there is no such line. Rows that were removed
// from the very end stand for the line after the last.
const Row* row_at(const Rows& rows, int line);

// Of those that pass the test; null if none does.
const Row* nearest_row(const Rows& rows, int line, const std::function<bool(const Row&)>& test);

// Whether the change can have brought in a flaw at that line: it adds the line, alters its
// paragraph, or takes something away shortly before it.
bool is_brought_in(const Rows& rows, int line);

struct Passage {
  std::string text;
  std::vector<std::size_t> fresh;  // the fresh rows in it
  bool is_last = true;             // no fresh row is left after it
};

// The first fresh rows, with `context` rows on each side, in about `room` bytes. It holds at least
// one, if there is one.
Passage fresh_passage(const Rows& rows, std::size_t context, std::size_t room);

// As much of the file around a line as fits.
std::string passage_around(const Rows& rows, int line, std::size_t room);

}  // namespace gated::scanners::review
