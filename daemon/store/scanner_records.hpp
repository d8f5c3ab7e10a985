#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

struct RulePack {
  std::string name;  // such as p/default
  std::string digest;
  std::int64_t rules = 0;
  UnixTime fetched = 0;
};

// The runs of one second opinion that gave no verdict.
struct VerificationTries {
  std::int64_t count = 0;
  UnixTime last = 0;
  std::string failure;
};

// What is kept about scanners outside the cache.
class ScannerRecords {
 public:
  explicit ScannerRecords(Database& database) : database_(database) {}

  // Paths by program name.
  std::map<std::string, std::string> programs();
  void replace_programs(const std::map<std::string, std::string>& programs);

  std::vector<RulePack> packs();
  void pin_pack(const RulePack& pack);
  bool remove_pack(const std::string& name);

  std::optional<std::string> verification(const std::string& key);
  void add_verification(const std::string& key, const std::string& status);

  VerificationTries tries(const std::string& key);
  // Also forgets those of other keys that are a month old.
  void save_tries(const std::string& key, const VerificationTries& tries);

 private:
  Database& database_;
};

}  // namespace gated::store
