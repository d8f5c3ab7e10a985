#include "store/scanner_records.hpp"

namespace gated::store {

std::map<std::string, std::string> ScannerRecords::programs() {
  std::map<std::string, std::string> paths;
  database_.each("SELECT name, path FROM scanner_records", {},
                 [&](Row row) { paths[row.text(0)] = row.text(1); });
  return paths;
}

void ScannerRecords::replace_programs(const std::map<std::string, std::string>& programs) {
  database_.transaction([&] {
    database_.execute("DELETE FROM scanner_records");
    for (const auto& [name, path] : programs) {
      database_.execute("INSERT INTO scanner_records VALUES (?, ?)", {name, path});
    }
  });
}

std::vector<RulePack> ScannerRecords::packs() {
  return database_.rows("SELECT name, digest, rules, fetched FROM rule_packs ORDER BY name", {},
                        [](Row row) {
                          return RulePack{row.text(0), row.text(1), row.integer(2), row.integer(3)};
                        });
}

void ScannerRecords::pin_pack(const RulePack& pack) {
  database_.execute("INSERT OR REPLACE INTO rule_packs VALUES (?, ?, ?, ?)",
                    {pack.name, pack.digest, pack.rules, pack.fetched});
}

bool ScannerRecords::remove_pack(const std::string& name) {
  return database_.execute("DELETE FROM rule_packs WHERE name = ?", {name}) > 0;
}

std::optional<std::string> ScannerRecords::verification(const std::string& key) {
  return database_.text("SELECT status FROM verifications WHERE key = ?", {key});
}

void ScannerRecords::add_verification(const std::string& key, const std::string& status) {
  database_.execute("INSERT OR IGNORE INTO verifications VALUES (?, ?, ?)",
                    {key, status, unix_now()});
}

VerificationTries ScannerRecords::tries(const std::string& key) {
  VerificationTries found;
  database_.each("SELECT count, last, failure FROM verification_tries WHERE key = ?", {key},
                 [&](Row row) {
                   found = {row.integer(0), row.integer(1), row.text(2)};
                 });
  return found;
}

void ScannerRecords::save_tries(const std::string& key, const VerificationTries& tries) {
  constexpr UnixTime month = UnixTime{30} * 24 * 3600;
  database_.transaction([&] {
    database_.execute("DELETE FROM verification_tries WHERE last < ?", {tries.last - month});
    database_.execute("INSERT OR REPLACE INTO verification_tries VALUES (?, ?, ?, ?)",
                      {key, tries.count, tries.last, tries.failure});
  });
}

}  // namespace gated::store
