#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/database.hpp"
#include "support/clock.hpp"
#include "support/files.hpp"

namespace gated::store {

// Where the indexes lie, one file for each ecosystem.
inline fs::path advisories_folder(const fs::path& state) {
  return state / "advisories";
}

// One ecosystem's advisories, by package. An update replaces the file, and an index that is open
// goes on reading the old one. Safe across threads. Failures throw Error.
class AdvisoryIndex {
 public:
  struct About {
    std::string source;  // redacted
    std::string etag;
    std::string digest;  // of the dump's records
    std::int64_t records = 0;
    std::int64_t malicious = 0;
    std::string newest;    // when the latest of the records was modified
    UnixTime updated = 0;  // when the source last had these records
  };

  // Null if there is none. Throws if it is damaged, or of another format.
  static std::unique_ptr<AdvisoryIndex> open(const fs::path& folder, std::string_view ecosystem);
  // Makes a new one in the folder from what `fill` adds.
  static About create(const fs::path& folder, std::string_view ecosystem,
                      const std::function<About(AdvisoryIndex&)>& fill);
  static fs::path file_of(const fs::path& folder, std::string_view ecosystem);

  AdvisoryIndex(const fs::path& folder, std::string_view ecosystem);

  const About& about() const { return about_; }
  void set_about(const About& about);
  // Reads the whole file.
  bool is_intact();

  void add_record(std::string_view package, std::string_view record);
  // An empty version stands for every version.
  void add_malicious(std::string_view package, std::string_view version, std::string_view id);

  std::vector<std::string> records_of(std::string_view package);

  struct Malicious {
    std::string id;
    bool in_every_version = false;
  };
  // If the package is malicious in every version, or in this very one.
  std::optional<Malicious> find_malicious(std::string_view package, std::string_view version);

 private:
  std::string ecosystem_;
  Database database_;
  About about_;
};

}  // namespace gated::store
