#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"

namespace gated::store {

struct Lesson {
  std::string finding_id;
  std::string text;
};

// A finding gives one lesson, however often it comes back.
void add_lesson(Database& database, const std::string& repo, const Lesson& lesson);
std::vector<Lesson> uncommitted_lessons(Database& database, const std::string& repo);
void mark_lesson_committed(Database& database, const std::string& repo, const Lesson& lesson);

}  // namespace gated::store
