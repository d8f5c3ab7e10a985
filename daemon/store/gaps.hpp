#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

// Something that was not examined.
struct Gap {
  enum class Kind { failed, partial, unexamined, uncovered, missing };
  enum class Source { push, stopped_push, survey };

  Kind kind = Kind::failed;
  std::string path;  // redacted; empty if it is no single file
  std::string scanner;
  std::string reason;  // a token, or an uncovered file's language
  std::string detail;
  Source source = Source::push;
  UnixTime at = 0;  // read, and not saved
};

std::string_view name_of(Gap::Kind kind);
std::string_view name_of(Gap::Source source);

// One repository's gaps.
class Gaps {
 public:
  Gaps(Database& database, std::string repo) : database_(database), repo_(std::move(repo)) {}

  // A gap that is known stays as it is.
  void add(const Gap& gap);
  std::vector<Gap> all() const;
  bool any() const;

  void forget_all();
  void forget_file(const std::string& path);
  void forget_stopped_push();
  void forget_missing_scanners();

 private:
  Database& database_;
  std::string repo_;
};

}  // namespace gated::store
