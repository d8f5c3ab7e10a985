#include "scanners/semgrep/quiet_files.hpp"

#include <algorithm>

#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// semgrep tries each pattern on each file for each rule, so only files that repay it are named.
constexpr std::size_t most_files_named = 30;
constexpr std::size_t smallest_file_named = 4 << 10;

}  // namespace

QuietFiles::QuietFiles(const json::object& parts, const std::vector<ShownFile>& files,
                       Languages languages) {
  const json::value* signs = parts.if_contains("request-text");
  if (signs == nullptr) return;
  sources_ = parts.at("request").as_array();
  const NamedPattern reads_request(join(texts_at(*signs, ""), "|"));
  std::vector<const ShownFile*> quiet;
  are_all_ = true;
  for (const ShownFile& file : files) {
    if ((file.dialect.languages & languages) == 0) continue;
    if (reads_request.is_in(file.text)) {
      are_all_ = false;
    } else {
      quiet.push_back(&file);
    }
  }
  std::ranges::sort(quiet, std::greater(), [](const ShownFile* file) { return file->text.size(); });
  static const NamedPattern plain_name(R"(\A[\w./-]+\z)");
  for (const ShownFile* file : quiet) {
    if (largest_.size() == most_files_named || file->text.size() < smallest_file_named) break;
    if (plain_name.is_in(file->name)) largest_.push_back("/" + std::string(file->name));
  }
}

bool QuietFiles::narrow(json::value& rule) const {
  const json::array& own = array_at(rule, "pattern-sources");
  const auto needs_request = [&](const json::value& source) {
    return find_at(source, "requires") != nullptr || std::ranges::count(sources_, source) > 0;
  };
  if (sources_.empty() || own.empty() || !std::ranges::all_of(own, needs_request)) return true;
  if (are_all_) return false;
  if (largest_.empty()) return true;
  std::vector<std::string> excluded = texts_at(rule, "paths.exclude");
  excluded.insert(excluded.end(), largest_.begin(), largest_.end());
  json::value& paths = rule.as_object().emplace("paths", json::object()).first->value();
  paths.as_object()["exclude"] = json_texts(excluded);
  return true;
}

}  // namespace gated::scanners
