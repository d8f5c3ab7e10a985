#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"
#include "support/json.hpp"

namespace gated::store {

struct ReviewUsage {
  std::int64_t calls = 0;
  std::int64_t failed_calls = 0;
  std::int64_t estimated_calls = 0;  // whose reviewer reported no usage
  std::int64_t input_tokens = 0;     // of all rounds, each of which repeats those before it
  std::int64_t output_tokens = 0;
  std::int64_t cost_tokens = 0;   // all output, and the input that came after a first round
  std::int64_t daily_tokens = 0;  // those, and the input of the first rounds

  ReviewUsage& operator+=(const ReviewUsage& more);
};

json::object usage_json(const ReviewUsage& usage);

struct ReviewFailure {
  std::int64_t count = 0;  // in a row
  UnixTime failed = 0;
  std::string token;
  std::string detail;
};

// What the model review has said and spent. A state is the review's own JSON.
class Reviews {
 public:
  explicit Reviews(Database& database) : database_(database) {}

  std::optional<std::string> state(const std::string& key);
  // Of a path, the last used first.
  std::vector<std::string> states_of(const std::string& repo, const std::string& path, int most);
  // Those that were reviewed last, the latest first.
  std::vector<std::string> latest_paths(const std::string& repo);
  void save_state(const std::string& repo, const std::string& path, const std::string& key,
                  const std::string& state);

  // The states of confirmed findings, by id.
  std::map<std::int64_t, std::string> flaws(const std::string& repo);
  // Returns the id, which is a new one if 0 is given.
  std::int64_t save_flaw(const std::string& repo, std::int64_t id, const std::string& state);

  void forget_old(UnixTime now);

  void add_usage(const std::string& reviewer, const ReviewUsage& usage, UnixTime now);
  // By reviewer, from the start of that day.
  std::map<std::string, ReviewUsage> usage_since(UnixTime since);

  std::optional<ReviewFailure> failure(const std::string& key);
  void add_failure(const std::string& key, const std::string& token, const std::string& detail,
                   UnixTime now);
  void clear_failures(const std::string& key);

 private:
  Database& database_;
};

}  // namespace gated::store
