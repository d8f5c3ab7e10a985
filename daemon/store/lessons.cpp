#include "store/lessons.hpp"

#include "support/clock.hpp"

namespace gated::store {

void add_lesson(Database& database, const std::string& repo, const Lesson& lesson) {
  database.execute(
      "INSERT OR IGNORE INTO lessons (repo, finding_id, text, created_at) VALUES (?, ?, ?, ?)",
      {repo, lesson.finding_id, lesson.text, unix_now()});
}

std::vector<Lesson> uncommitted_lessons(Database& database, const std::string& repo) {
  return database.rows(
      "SELECT finding_id, text FROM lessons WHERE repo = ? AND NOT committed ORDER BY rowid",
      {repo}, [](Row row) {
        return Lesson{row.text(0), row.text(1)};
      });
}

void mark_lesson_committed(Database& database, const std::string& repo, const Lesson& lesson) {
  database.execute("UPDATE lessons SET committed = 1 WHERE repo = ? AND finding_id = ?",
                   {repo, lesson.finding_id});
}

}  // namespace gated::store
