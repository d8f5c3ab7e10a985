// The input as a lock file of each format, as an OSV record, and as osv-scanner's report.

#include <algorithm>

#include "fuzz.hpp"
#include "scanners/dependencies/declared.hpp"
#include "scanners/dependencies/osv.hpp"
#include "scanners/dependencies/places.hpp"
#include "scanners/dependencies/records.hpp"
#include "support/text.hpp"

namespace gated::fuzz {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace scanners::dependencies;
  constexpr std::string_view formats[] = {
      "package-lock.json", "pnpm-lock.yaml", "yarn.lock",
      "requirements.txt",  "uv.lock",        "go.mod",
      "pom.xml",           "Gemfile.lock",   "packages.lock.json"};
  const std::string_view text = as_text(data, size);
  const std::string_view format = formats[size % std::size(formats)];
  const LockText lock(format, text);
  for (const std::string_view name : {std::string_view("top"), text.substr(0, 3)}) {
    require(lock.lines_of(name, "2.0.0").last <= std::ranges::count(text, '\n') + 1,
            "the line exists");
    lock.is_direct(name, "2.0.0");
    lock.is_own(name, "2.0.0");
    lock.is_private(name, "2.0.0");
  }
  const Prepared prepared = prepare(format, text, [](const std::string&) { return false; });
  require(format != "requirements.txt" || !contains("\n" + prepared.texts.at(0), "\n-"),
          "no option is handed on");
  missing_from_lock(text, text);
  read_matches(text);
  for (const auto& entry : records_by_package(parse_json(text).value_or(nullptr), "npm")) {
    const json::value record = entry.second;
    require(fixed_versions(narrowed_to(record, "top", named_versions(record))) ==
                fixed_versions(record),
            "narrowing keeps the fixes");
  }
  return 0;
}

}  // namespace gated::fuzz
