#include "store/advisories.hpp"

#include "core/package.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"

namespace gated::store {
namespace {

constexpr std::int64_t advisories_format = 1;

}  // namespace

fs::path AdvisoryIndex::file_of(const fs::path& folder, std::string_view ecosystem) {
  return folder / (std::string(ecosystem) + ".db");
}

AdvisoryIndex::AdvisoryIndex(const fs::path& folder, std::string_view ecosystem)
    : ecosystem_(ecosystem), database_(file_of(folder, ecosystem), Database::AsItIs()) {}

std::unique_ptr<AdvisoryIndex> AdvisoryIndex::open(const fs::path& folder,
                                                   std::string_view ecosystem) {
  if (!stamp_of(file_of(folder, ecosystem)).exists()) return nullptr;
  auto index = std::make_unique<AdvisoryIndex>(folder, ecosystem);
  if (index->database_.integer("PRAGMA user_version") != advisories_format) {
    throw Error("store_failed", "it is not in this release's format");
  }
  index->database_.each(
      "SELECT source, etag, digest, records, malicious, newest, updated FROM about", {},
      [&](Row row) {
        index->about_ = {row.text(0),    row.text(1), row.text(2),   row.integer(3),
                         row.integer(4), row.text(5), row.integer(6)};
      });
  return index;
}

AdvisoryIndex::About AdvisoryIndex::create(const fs::path& folder, std::string_view ecosystem,
                                           const std::function<About(AdvisoryIndex&)>& fill) {
  write_file(file_of(folder, ecosystem), "", 0600);
  AdvisoryIndex index(folder, ecosystem);
  // Nobody reads the file until it is whole.
  index.database_.run_script("PRAGMA journal_mode = OFF; PRAGMA cache_size = -16000");
  index.database_.transaction([&] {
    index.database_.run_script(std::string(embedded("schema/advisories.sql")));
    index.set_about(fill(index));
  });
  return index.about();
}

void AdvisoryIndex::set_about(const About& about) {
  database_.execute(
      "REPLACE INTO about (rowid, source, etag, digest, records, malicious, newest, updated) "
      "VALUES (1, ?, ?, ?, ?, ?, ?, ?)",
      {about.source, about.etag, about.digest, about.records, about.malicious, about.newest,
       about.updated});
  about_ = about;
}

bool AdvisoryIndex::is_intact() {
  return database_.text("PRAGMA quick_check(1)") == "ok";
}

void AdvisoryIndex::add_record(std::string_view package, std::string_view record) {
  database_.execute("INSERT INTO records VALUES (?, ?)",
                    {package_key(ecosystem_, package), record});
}

void AdvisoryIndex::add_malicious(std::string_view package, std::string_view version,
                                  std::string_view id) {
  database_.execute("INSERT OR IGNORE INTO malicious VALUES (?, ?, ?)",
                    {package_key(ecosystem_, package), version, id});
}

std::vector<std::string> AdvisoryIndex::records_of(std::string_view package) {
  return database_.texts("SELECT record FROM records WHERE package = ?",
                         {package_key(ecosystem_, package)});
}

std::optional<AdvisoryIndex::Malicious> AdvisoryIndex::find_malicious(std::string_view package,
                                                                      std::string_view version) {
  std::optional<Malicious> found;
  database_.each(
      "SELECT id, version FROM malicious WHERE package = ? AND version IN ('', ?) "
      "ORDER BY version LIMIT 1",
      {package_key(ecosystem_, package), version}, [&](Row row) {
        found = {row.text(0), row.text(1).empty()};
      });
  return found;
}

}  // namespace gated::store
