#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace gated::shell {

// Makes command lines for bash. Each git command has a first argument of its own, and
// fails if that starts with "no". Text that is only data says `git data`. The lines start in a
// folder that has a/ and b/, set X and Y first, and need HOME to be that folder.
class LineGenerator {
 public:
  // A `knowable` line has no branch, and no word that depends on the world.
  LineGenerator(std::uint32_t seed, bool knowable) : random_(seed), knowable_(knowable) {}

  std::string line();

 private:
  using Forms = std::vector<std::string_view>;

  std::size_t below(std::size_t limit) { return random_() % limit; }
  std::string fill_one_of(const Forms& knowable, const Forms& others, int depth);
  std::string fill(char kind, int depth);
  std::string command(int depth);
  std::string word();

  std::mt19937 random_;
  bool knowable_;
  int names_ = 0;
};

}  // namespace gated::shell
