#include "findings/linking.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "findings/flows.hpp"

namespace gated::findings {
namespace {

// Enough for a branch that has merged its base a few times.
constexpr std::size_t most_bases_linked = 4;

std::span<const std::string> linked_bases(const git::Outgoing& outgoing) {
  return std::span(outgoing.bases).first(std::min(outgoing.bases.size(), most_bases_linked));
}

}  // namespace

Linking::Linking(const Errand& errand, const policy::Policy& policy,
                 const git::Repository& repository, const git::Outgoing& outgoing,
                 scan::ScannerPtr scanner)
    : errand_(errand),
      policy_(policy),
      repository_(repository),
      outgoing_(outgoing),
      scanner_(std::move(scanner)) {
  if (!scanner_->traits().links) return;
  std::map<std::string, std::vector<git::TouchedFile>> changes;
  for (const git::TouchedFile& file : outgoing.files) {
    if (!file.tip.commit.empty()) changes[file.tip.commit].push_back(file);
  }
  has_one_tip_ = changes.size() == 1;
  for (auto& [commit, files] : changes) tips_.push_back(side_of(commit, std::move(files)));
  if (has_one_tip_) return;
  // Or each of hundreds of tags would start a process of its own.
  for (const git::TouchedFile& file : outgoing.files) {
    if (scanner_->prefilter(file.tip)) continue;
    read_ahead_.expect(file.tip);
    for (const git::Object& version : file.published) read_ahead_.expect(version);
  }
}

std::unique_ptr<Linking::Side> Linking::side_of(const std::string& commit,
                                                std::vector<git::TouchedFile> changes) {
  auto side = std::make_unique<Side>(Side{
      {.repository = repository_,
       .commit = commit,
       .changes = std::move(changes),
       .is_exempt =
           [this](const std::string& path) { return policy_.exempts(scanner_->spec().name, path); },
       .scan =
           [this](const scan::ScannerPtr& scanner, const std::vector<git::Object>& objects) {
             return errand_.submit(scanner, objects).results();
           },
       .stream = [this](const std::vector<std::string>& ids,
                        const git::ObjectSink& sink) { read_ahead_.stream(ids, sink); },
       .is_whole_tree = outgoing_.is_whole_tree,
       .advance = [this](std::string_view step, std::size_t done,
                         std::size_t files) { errand_.advance(step, done, files); }}});
  // Or each of hundreds of tags would wait for the team's server.
  if (has_one_tip_) {
    side->revision.recall = [this](const std::string& subject) {
      return errand_.scheduler().recall(*scanner_, subject);
    };
    side->revision.keep = [this](const std::string& subject, std::string text) {
      errand_.scheduler().keep(*scanner_, subject, std::move(text));
    };
  }
  side->linker = scanner_->linker(side->revision);
  return side;
}

// The base's versions of the files that the tip changes or deletes.
std::vector<git::Object> Linking::versions_in(const std::string& base, const Side& tip) const {
  std::vector<git::Object> versions;
  std::set<std::string> paths(outgoing_.deleted.begin(), outgoing_.deleted.end());
  for (const git::TouchedFile& file : tip.revision.changes) {
    paths.insert(file.tip.path);
    versions.insert(versions.end(), file.published.begin(), file.published.end());
  }
  if (outgoing_.bases.size() == 1 && outgoing_.deleted.empty()) return versions;
  versions = git::list_files(repository_, base);
  std::erase_if(versions, [&](const git::Object& file) { return !paths.contains(file.path); });
  git::measure(repository_, versions);
  return versions;
}

Linking::Side& Linking::base_of(const std::string& base, const Side& tip) {
  std::unique_ptr<Side>& side = bases_[{base, tip.revision.commit}];
  if (side) return *side;
  std::map<std::string, std::vector<git::Object>> newer;
  for (const git::TouchedFile& file : tip.revision.changes) newer[file.tip.path] = {file.tip};
  std::vector<git::TouchedFile> changes;
  for (const git::Object& version : versions_in(base, tip))
    changes.push_back({version, newer[version.path]});
  side = side_of(base, std::move(changes));
  return *side;
}

std::vector<scan::Flow> Linking::published_flows(const Side& tip,
                                                 const std::vector<scan::Flow>& like) {
  std::set<std::string> rules;
  for (const scan::Flow& flow : like) rules.insert(flow.finding.rule);
  std::vector<scan::Flow> flows;
  std::set<std::string> earlier;  // several bases may have one flow
  for (const std::string& base : linked_bases(outgoing_)) {
    std::vector<scan::Flow> more = base_of(base, tip).linker->flows(rules);
    std::erase_if(more, [&](const scan::Flow& flow) { return earlier.contains(flow.signature); });
    for (const scan::Flow& flow : more) earlier.insert(flow.signature);
    std::ranges::move(more, std::back_inserter(flows));
  }
  return flows;
}

void Linking::find_flows() {
  for (const std::unique_ptr<Side>& tip : tips_) {
    std::vector<scan::Flow> flows = tip->linker->flows({});
    if (flows.empty()) continue;
    const std::vector<scan::Flow> published = published_flows(*tip, flows);
    for (Occurrence& flow : occurrences_of(std::move(flows), published)) {
      // Like any old finding, an old flow is reported only if its own file is changed.
      const auto is_its_file = [&](const git::TouchedFile& file) {
        return file.tip.path == flow.object.path;
      };
      if (!flow.published || std::ranges::any_of(tip->revision.changes, is_its_file))
        flows_.push_back(std::move(flow));
    }
  }
}

void Linking::reconsider_in(const Side& side, std::vector<Occurrence>& occurrences) {
  std::set<std::string> objects;
  for (const git::TouchedFile& file : side.revision.changes)
    objects.insert(file.tip.id + file.tip.path);
  const auto is_here = [&](const Occurrence& one) {
    return objects.contains(one.object.id + one.object.path);
  };
  std::vector<Finding> findings;
  for (const Occurrence& one : occurrences) {
    if (is_here(one)) findings.push_back(one.finding);
  }
  const std::vector<scan::Standing> standings = side.linker->standings(findings);
  std::vector<Occurrence> kept;
  auto next = standings.begin();
  for (Occurrence& one : occurrences) {
    const scan::Standing standing = is_here(one) ? *next++ : scan::Standing::holds;
    if (standing == scan::Standing::guessed)
      one.finding.severity = std::min(one.finding.severity, Severity::medium);
    if (standing != scan::Standing::broken) kept.push_back(std::move(one));
  }
  occurrences = std::move(kept);
}

void Linking::reconsider(std::vector<Occurrence>& occurrences) {
  if (occurrences.empty()) return;
  for (const std::unique_ptr<Side>& tip : tips_) reconsider_in(*tip, occurrences);
}

void Linking::reconsider_in_bases(std::vector<Occurrence>& published) {
  if (published.empty()) return;
  for (const std::unique_ptr<Side>& tip : tips_) {
    for (const std::string& base : linked_bases(outgoing_))
      reconsider_in(base_of(base, *tip), published);
  }
}

void Linking::add_to(ScanResults& results) {
  const auto add = [&](const scan::Gap& gap) {
    const bool is_known =
        std::ranges::any_of(results.incomplete_scans, [&](const IncompleteScan& one) {
          return one.object.path == gap.object.path && one.scanner == scanner_->name() &&
                 one.coverage >= gap.result.coverage;
        });
    if (is_known) return;
    results.incomplete_scans.push_back(
        {scanner_->name(), gap.object, gap.result.coverage, gap.result.token, gap.result.detail});
  };
  for (const std::unique_ptr<Side>& tip : tips_) std::ranges::for_each(tip->linker->gaps(), add);
  for (const auto& entry : bases_) {
    for (const scan::Gap& gap : entry.second->linker->gaps()) {
      if (gap.result.coverage != scan::Coverage::failed) continue;
      add(gap);
      for (Occurrence& flow : flows_) flow.baseline_failed = true;
    }
  }
  merge_flows(results.occurrences, std::move(flows_));
}

}  // namespace gated::findings
