#include "store/memory.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::store {
namespace {

constexpr std::size_t most_query_words = 64;
constexpr int most_turns_kept = 200;

// They would match nearly every note.
bool is_filler_word(const std::string& word) {
  static constexpr std::string_view fillers =
      "a about add after all also am an and any are as asked at be been before but by can could "
      "did do does for from get had has have here how i if in into is it its just let like make me "
      "more my need no not now of on one or our out outcome please s should so some t than that "
      "the their them then there these they this to up us use want was we were what when where "
      "which who why will with would you your";
  return is_listed(word, fillers);
}

// Each word is quoted, so that FTS5 finds no operator in it.
std::string match_expression(std::string_view query) {
  const auto in_word = [](unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0; };
  std::set<std::string> words;
  for (auto at = query.begin(); at != query.end() && words.size() < most_query_words;) {
    const auto start = std::find_if(at, query.end(), in_word);
    at = std::find_if_not(start, query.end(), in_word);
    const std::string word = lowercase(valid_utf8(std::string(start, at)));
    if (!word.empty() && !is_filler_word(word)) words.insert('"' + word + '"');
  }
  return join({words.begin(), words.end()}, " OR ");
}

}  // namespace

Note Memory::add(std::string_view text) {
  return insert("note", text);
}

void Memory::add_turn(std::string_view text) {
  insert("turn", text);
  database_.execute(
      "DELETE FROM notes WHERE id IN (SELECT id FROM notes WHERE repo = ? AND kind = 'turn' "
      "ORDER BY id DESC LIMIT -1 OFFSET ?)",
      {repo_, most_turns_kept});
}

bool Memory::forget(std::int64_t id) {
  return database_.execute("DELETE FROM notes WHERE repo = ? AND id = ?", {repo_, id}) > 0;
}

std::vector<Note> Memory::list(std::int64_t limit) const {
  return select(
      "SELECT id, kind, text, created_at FROM notes WHERE repo = ? "
      "ORDER BY kind = 'turn', kind = 'lesson', id DESC LIMIT ?",
      {repo_, limit});
}

std::vector<Note> Memory::search(std::string_view query, std::int64_t limit) const {
  const std::string expression = match_expression(query);
  if (expression.empty()) return {};
  return select(
      "SELECT id, kind, notes.text, created_at FROM note_words JOIN notes ON id = note_words.rowid "
      "WHERE note_words MATCH ? AND repo = ? ORDER BY rank, id DESC LIMIT ?",
      {expression, repo_, limit});
}

Note Memory::insert(std::string_view kind, std::string_view text) {
  const std::string safe(cut(trim(printable(redact(text))), longest_note));
  Note note;
  database_.transaction([&] {
    database_.execute(
        "INSERT INTO notes (repo, kind, text, created_at) SELECT ?1, ?2, ?3, ?4 "
        "WHERE NOT EXISTS (SELECT 1 FROM notes WHERE repo = ?1 AND text = ?3)",
        {repo_, kind, safe, unix_now()});
    note = select("SELECT id, kind, text, created_at FROM notes WHERE repo = ? AND text = ?",
                  {repo_, safe})
               .at(0);
  });
  return note;
}

std::vector<Note> Memory::select(std::string_view sql, Parameters parameters) const {
  return database_.rows(sql, parameters, [](Row row) {
    return Note{row.integer(0), row.text(1), row.text(2), row.integer(3)};
  });
}

}  // namespace gated::store
