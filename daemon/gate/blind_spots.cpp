#include "gate/blind_spots.hpp"

#include <algorithm>
#include <utility>

#include "secrets/redact.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

// Larger files are data.
constexpr std::uint64_t largest_file_searched = std::uint64_t{1} << 20;
constexpr std::uint64_t most_bytes_searched = std::uint64_t{8} << 20;

}  // namespace

BlindSpots::BlindSpots(const PushEvaluation& evaluation)
    : evaluation_(evaluation), bytes_left_(most_bytes_searched) {
  for (const git::TouchedFile& file : evaluation.outgoing->files)
    files_.emplace(redact(file.tip.path), file.tip);
  for (const findings::IncompleteScan& failure : evaluation.report.failures)
    failed_.emplace(redact(failure.object.path), failure.scanner);
  for (const findings::IncompleteScan& partial : evaluation.report.partials)
    partial_.emplace(redact(partial.object.path), partial.scanner);
}

bool BlindSpots::failed_on(const Finding& finding) const {
  return std::ranges::any_of(files_of(finding), [&](const std::string& path) {
    return failed_.contains({path, finding.scanner}) || failed_.contains({path, "gate"});
  });
}

bool BlindSpots::is_unread(const std::string& path, const Finding& finding) const {
  // Every version that a file pins is read, even if it leaves others open.
  const bool is_partial =
      finding.kind != Finding::Kind::dependency && partial_.contains({path, finding.scanner});
  if (is_partial || partial_.contains({path, "gate"}) ||
      evaluation_.policy->exempts(finding.scanner, path)) {
    return true;
  }
  const auto file = files_.find(path);
  if (finding.kind == Finding::Kind::secret || file == files_.end()) return false;
  // What another scanner saw there says nothing of this one's finding.
  if (evaluation_.report.unselected.contains({file->second.path, finding.scanner}))
    return findings::source_language_of(path) == findings::source_language_of(finding.path);
  const auto read = evaluation_.report.code_read.find(file->second.path);
  return read == evaluation_.report.code_read.end() || !read->second;
}

// The flagged version is pushed as it was, so the rules have changed, or its name. A copy that is
// flagged is a finding of its own. Only a flow can be mended from another file.
bool BlindSpots::is_passed_over(const store::FindingRecord& record) const {
  const auto is_flagged_copy = [&](const findings::JudgedFinding& judged) {
    return judged.occurrence.object.id == record.object &&
           judged.finding().fingerprint == record.finding.fingerprint;
  };
  return record.finding.steps.empty() &&
         std::ranges::any_of(files_,
                             [&](const auto& file) { return file.second.id == record.object; }) &&
         std::ranges::none_of(evaluation_.report.findings, is_flagged_copy);
}

bool BlindSpots::may_hide(const store::FindingRecord& record) {
  const Finding& finding = record.finding;
  if (evaluation_.report.review.refuted.contains(scan::refutation_key(finding))) return false;
  if (is_passed_over(record) ||
      std::ranges::any_of(files_of(finding),
                          [&](const std::string& path) { return is_unread(path, finding); })) {
    return true;
  }
  return finding.kind == Finding::Kind::code &&
         (may_be_in_unread_file(record) || may_be_in_helper(record));
}

// In one that has changed since the refusal.
bool BlindSpots::may_be_in_unread_file(const store::FindingRecord& record) {
  const Finding& finding = record.finding;
  const auto [suspects, is_first] = suspects_.try_emplace({record.commit, finding.scanner});
  if (is_first) {
    for (const auto& [path, file] : files_) {
      if (is_unread(path, finding)) suspects->second.push_back(file);
    }
    suspects->second = changed_since(record.commit, std::move(suspects->second));
    map_calls(suspects->second);
  }
  return std::ranges::any_of(suspects->second, [&](const git::Object& file) {
    const auto map = maps_.find(file.id);
    const bool is_mapped = map != maps_.end();
    if (is_mapped && map->second.lines.contains(record.site.line)) return true;
    const std::string_view language = findings::source_language_of(file.path);
    if (language.empty()) return partial_.contains({redact(file.path), finding.scanner});
    if (language != findings::source_language_of(finding.path))
      return !is_mended_without(record, file.path);
    // In its own language it would make the same call, which a test in an ignored folder does not.
    return !is_mapped || record.site.call == 0 || map->second.has_open_call(record.site.call);
  });
}

// Its function still makes the call itself, and its file does not name the other.
bool BlindSpots::is_mended_without(const store::FindingRecord& record, const fs::path& other) {
  const findings::CallMap* own = own_map(record);
  return own != nullptr && own->makes_call(record.site) && !own->mentions(other.stem().native());
}

const findings::CallMap* BlindSpots::own_map(const store::FindingRecord& record) {
  const auto own = files_.find(record.finding.path);
  if (record.site.call == 0 || own == files_.end()) return nullptr;
  map_calls({own->second});
  const auto map = maps_.find(own->second.id);
  return map == maps_.end() ? nullptr : &map->second;
}

bool BlindSpots::may_be_in_helper(const store::FindingRecord& record) {
  const findings::CallMap* own = own_map(record);
  if (own == nullptr || own->makes_call(record.site)) return false;
  std::vector<git::Object> code;
  for (const auto& [path, file] : files_) {
    if (!findings::source_language_of(path).empty()) code.push_back(file);
  }
  map_calls(code);
  std::set<const findings::CallMap*> maps = {own};
  for (const git::Object& file : code) {
    if (maps_.contains(file.id)) maps.insert(&maps_.at(file.id));
  }
  return findings::is_delegated(record.site, *own, maps);
}

// If the commit was only predicted, or is gone, all count as changed.
std::vector<git::Object> BlindSpots::changed_since(const std::string& commit,
                                                   std::vector<git::Object> files) const {
  if (commit.empty() || files.empty()) return files;
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const git::Object& file : files) names.push_back(commit + ":" + one_line(file.path));
  const std::vector<git::ObjectHeader> then = git::read_headers(evaluation_.push.repository, names);
  std::vector<git::Object> changed;
  for (std::size_t at = 0; at < files.size(); ++at) {
    if (then.at(at).id != files[at].id) changed.push_back(std::move(files[at]));
  }
  return changed;
}

void BlindSpots::map_calls(const std::vector<git::Object>& files) {
  std::vector<std::string> blobs;
  for (const git::Object& file : files) {
    if (file.size > largest_file_searched || file.size > bytes_left_ ||
        file.mode == git::submodule_mode || !maps_.try_emplace(file.id).second) {
      continue;
    }
    bytes_left_ -= file.size;
    blobs.push_back(file.id);
  }
  std::string bytes;
  git::stream_objects(
      evaluation_.push.repository, blobs, [&](std::size_t at, std::string_view piece, bool last) {
        bytes += piece;
        if (last) maps_[blobs[at]] = findings::call_map_of(to_utf8(std::exchange(bytes, {})));
      });
}

}  // namespace gated::gate
