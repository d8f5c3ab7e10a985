#include "findings/sites.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "support/encoding.hpp"

namespace gated::findings {
namespace {

constexpr std::uint64_t largest_outlined_file = std::uint64_t{8} << 20;
constexpr std::size_t most_lines_remembered = 20'000;
constexpr std::size_t most_groups_at_once = 1000;

struct TwinGroup {
  Twins twins;
  std::vector<const store::FindingRecord*> records;  // that hold an id of theirs
  std::string published;  // the file's published blob, if only some of them are in it
};

std::string published_blob(const git::Outgoing& outgoing, const git::Object& version) {
  for (const git::TouchedFile& file : outgoing.files) {
    if (file.tip.path == version.path && !file.published.empty()) return file.published.front().id;
  }
  return "";
}

// What release 1.0.0 saw in one function may now come under a surer rule.
bool is_renamed(const store::FindingRecord& record, const Occurrence& seen) {
  const Finding& old = record.finding;
  return !record.site.is_known() && seen.finding.steps.empty() &&
         old.scanner == seen.finding.scanner && !old.cwe.empty() && old.cwe == seen.finding.cwe;
}

std::vector<TwinGroup> twin_groups(ScanResults& results, const git::Outgoing& outgoing,
                                   const std::vector<store::FindingRecord>& records) {
  using Text = std::string_view;
  std::map<std::tuple<Text, Text, Text, Text, Text>, Twins> by_text;
  for (Occurrence& one : results.occurrences) {
    const Finding& finding = one.finding;
    if (finding.kind != Finding::Kind::code || one.object.id.empty()) continue;
    by_text[{one.object.id, finding.path, finding.scanner, finding.rule, finding.fingerprint}]
        .push_back(&one);
  }
  std::multimap<Text, const store::FindingRecord*> by_fingerprint;
  for (const store::FindingRecord& record : records)
    by_fingerprint.emplace(record.finding.fingerprint, &record);

  std::vector<TwinGroup> groups;
  for (auto& entry : by_text) {
    TwinGroup& group = groups.emplace_back(TwinGroup{std::move(entry.second)});
    const Occurrence& first = *group.twins.front();
    for (auto [same, end] = by_fingerprint.equal_range(first.finding.fingerprint); same != end;
         ++same) {
      const Finding& old = same->second->finding;
      const bool is_its_rule =
          old.rule == first.finding.rule ||
          (is_renamed(*same->second, first) &&
           !by_text.contains({first.object.id, old.path, old.scanner, old.rule, old.fingerprint}));
      if (is_its_rule && old.path == redact(first.finding.path))
        group.records.push_back(same->second);
    }
    if (std::ranges::any_of(group.twins, &Occurrence::published) &&
        !std::ranges::all_of(group.twins, &Occurrence::published)) {
      group.published = published_blob(outgoing, first.object);
    }
  }
  return groups;
}

std::set<std::string> blobs_of(std::span<const TwinGroup> groups) {
  std::set<std::string> blobs;
  for (const TwinGroup& group : groups) {
    blobs.insert(group.twins.front()->object.id);
    if (!group.published.empty()) blobs.insert(group.published);
    // A record may have no site, as none of release 1.0.0 has. The version that it saw tells it.
    for (const store::FindingRecord* record : group.records) {
      if (!record->site.is_known()) blobs.insert(record->object);
    }
  }
  return blobs;
}

void locate_group(const TwinGroup& group, const Sites::Outlines& outlines, const Lineage& lineage,
                  const Exceptions& exceptions) {
  locate_twins(group.twins, *outlines.at(group.twins.front()->object.id));
  if (!group.twins.front()->site.is_known()) return;
  if (!group.published.empty()) choose_published(group.twins, *outlines.at(group.published));
  std::vector<Anchor> anchors;
  for (const store::FindingRecord* record : group.records) {
    const Site site = record->site.is_known()
                          ? record->site
                          : former_site(*outlines.at(record->object), record->finding.line);
    // On an unrelated branch, the same text in another function is another agent's flaw.
    const bool is_reserved = exceptions.waived_findings.contains(record->id) ||
                             (record->is_unresolved() && !lineage.includes(*record));
    if (site.is_known()) anchors.push_back({record->id, site, is_reserved});
  }
  std::stable_partition(anchors.begin(), anchors.end(), [&](const Anchor& anchor) {
    return exceptions.waived_findings.contains(anchor.id);
  });
  keep_ids(group.twins, anchors);
}

}  // namespace

Report Sites::judge(ScanResults results, const Work& work, const policy::Policy& policy,
                    Exceptions exceptions) {
  bool is_located = false;
  log_and_continue("flagged files were not read, so no waiver counts", [&] {
    locate(results, work, policy, exceptions);
    is_located = true;
  });
  if (!is_located) exceptions.waived_findings.clear();
  return findings::judge(results, policy, exceptions);
}

void Sites::locate(ScanResults& results, const Work& work, const policy::Policy& policy,
                   const Exceptions& exceptions) {
  std::vector<TwinGroup> groups = twin_groups(results, work.outgoing, exceptions.records);
  // A push that adds no finding reads no file for the sake of the old ones.
  std::erase_if(groups, [&](const TwinGroup& group) {
    return policy.settings.push.scope == policy::PushSettings::Scope::new_findings &&
           group.records.empty() && std::ranges::all_of(group.twins, &Occurrence::published);
  });
  // A few at a time, so that the outlines of a whole tree are never held at once.
  for (std::span<const TwinGroup> rest = groups; !rest.empty();) {
    const auto some = rest.first(std::min(rest.size(), most_groups_at_once));
    const Outlines outlines = outlines_of(work.repository, blobs_of(some));
    for (const TwinGroup& group : some) locate_group(group, outlines, work.lineage, exceptions);
    rest = rest.subspan(some.size());
  }
}

Sites::Outlines Sites::outlines_of(const git::Repository& repository,
                                   const std::set<std::string>& blobs) {
  Outlines outlines;
  std::vector<std::string> unread;
  for (const std::string& blob : blobs) {
    const auto known = recent_.get(blob);
    outlines[blob] = known ? *known : std::make_shared<const Outline>();
    if (!known) unread.push_back(blob);
  }
  if (unread.empty()) return outlines;
  std::vector<std::string> readable;
  for (const git::ObjectHeader& header : git::read_headers(repository, unread)) {
    if (header.type == "blob" && header.size <= largest_outlined_file)
      readable.push_back(header.id);
  }
  std::string bytes;
  git::stream_objects(repository, readable, [&](std::size_t at, std::string_view piece, bool last) {
    bytes += piece;
    if (!last) return;
    const auto outline =
        std::make_shared<const Outline>(outline_of(to_utf8(std::exchange(bytes, {}))));
    outlines[readable[at]] = outline;
    if (outline->size() <= most_lines_remembered) recent_.put(readable[at], outline);
  });
  return outlines;
}

}  // namespace gated::findings
