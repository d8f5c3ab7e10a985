#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

inline constexpr std::size_t longest_note = 2000;

struct Note {
  std::int64_t id = 0;
  std::string kind;  // note, lesson or turn
  std::string text;
  UnixTime created_at = 0;
};

// One repository's notes, and the lessons of its fixed findings.
class Memory {
 public:
  Memory(Database& database, std::string repo) : database_(database), repo_(std::move(repo)) {}

  // Redacts the text and cuts it to `longest_note`. A text that is there already keeps its note.
  Note add(std::string_view text);
  // The same for the summary of a turn, of which only the latest few hundred are kept.
  void add_turn(std::string_view text);
  bool forget(std::int64_t id);

  // What was saved by command comes first, then lessons, then turns; each newest first.
  std::vector<Note> list(std::int64_t limit) const;
  // Those that share a word with `query`, best first. The query is plain text, with no operators.
  std::vector<Note> search(std::string_view query, std::int64_t limit) const;

 private:
  Note insert(std::string_view kind, std::string_view text);
  std::vector<Note> select(std::string_view sql, Parameters parameters) const;

  Database& database_;
  std::string repo_;
};

}  // namespace gated::store
