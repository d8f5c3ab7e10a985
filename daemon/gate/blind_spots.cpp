#include "gate/blind_spots.hpp"

#include <algorithm>
#include <utility>

#include "findings/outline.hpp"
#include "secrets/redact.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

// Larger files, and so many, are data.
constexpr std::uint64_t largest_file_searched = std::uint64_t{1} << 20;
constexpr std::size_t most_files_searched = 200;

}  // namespace

BlindSpots::BlindSpots(const PushEvaluation& evaluation) : evaluation_(evaluation) {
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
  if (partial_.contains({path, finding.scanner}) || partial_.contains({path, "gate"}) ||
      evaluation_.policy->exempts(finding.scanner, path)) {
    return true;
  }
  const auto file = files_.find(path);
  if (finding.kind == Finding::Kind::secret || file == files_.end()) return false;
  const auto read = evaluation_.report.code_read.find(file->second.path);
  return read == evaluation_.report.code_read.end() || !read->second;
}

bool BlindSpots::may_hide(const store::FindingRecord& record) {
  const Finding& finding = record.finding;
  if (std::ranges::any_of(files_of(finding),
                          [&](const std::string& path) { return is_unread(path, finding); })) {
    return true;
  }
  const auto [suspects, is_first] = suspects_.try_emplace({record.commit, finding.scanner});
  if (is_first) {
    for (const auto& [path, file] : files_) {
      if (is_unread(path, finding)) suspects->second.push_back(file);
    }
    suspects->second = changed_since(record.commit, std::move(suspects->second));
    read_lines(suspects->second);
  }
  return std::ranges::any_of(suspects->second, [&](const git::Object& file) {
    if (file.id == record.object) return true;
    return finding.kind == Finding::Kind::code &&
           (!findings::source_language_of(file.path).empty() ||
            partial_.contains({redact(file.path), finding.scanner}) ||
            lines_[file.id].contains(record.site.line));
  });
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

void BlindSpots::read_lines(const std::vector<git::Object>& files) {
  std::vector<std::string> blobs;
  for (const git::Object& file : files) {
    if (file.size <= largest_file_searched && blobs.size() < most_files_searched &&
        lines_.try_emplace(file.id).second) {
      blobs.push_back(file.id);
    }
  }
  std::string bytes;
  git::stream_objects(evaluation_.push.repository, blobs,
                      [&](std::size_t at, std::string_view piece, bool last) {
                        bytes += piece;
                        if (!last) return;
                        for (const findings::OutlinedLine& line :
                             findings::outline_of(to_utf8(std::exchange(bytes, {})))) {
                          if (line.text != 0) lines_[blobs[at]].insert(line.text);
                        }
                      });
}

}  // namespace gated::gate
