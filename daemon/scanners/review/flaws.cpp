#include "scanners/review/flaws.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <unordered_map>

#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr int lines_around = 3;  // on each side, blank ones aside

std::set<std::string> fingerprints_around(const Rows& rows, const Row& row) {
  std::set<std::string> around;
  for (const std::ptrdiff_t step : {-1, 1}) {
    int taken = 0;
    for (auto at = &row - rows.data() + step;
         at >= 0 && at < std::ssize(rows) && taken < lines_around; at += step) {
      if (rows[at].kind == Row::Kind::removed || trim(rows[at].text).empty()) continue;
      around.insert(fingerprint_of(rows[at].text));
      ++taken;
    }
  }
  return around;
}

std::optional<Place> judged_place_of(const Flaw& flaw, const std::vector<Version>& files) {
  std::optional<Place> place;
  for (std::size_t at = 0; at < files.size(); ++at) {
    const auto judged = std::ranges::find(flaw.judgements, files[at].key, &Judgement::version);
    if (judged != flaw.judgements.end() && (!place || files[at].path == flaw.finding.path))
      place = {at, judged->line};
  }
  return place;
}

// A line of the change with the text of a flaw's.
struct Match {
  std::size_t flaw = 0;
  Place place;
  std::tuple<bool, std::ptrdiff_t, int> likeness;  // its own file, lines around it, nearness
};

class Search {
 public:
  Search(const std::vector<Flaw>& flaws, const std::vector<Version>& files,
         const std::set<std::string>& branches, const std::vector<std::size_t>& sought)
      : flaws_(flaws), files_(files), branches_(branches) {
    std::unordered_multimap<std::string, std::size_t> by_anchor;
    for (const std::size_t at : sought) by_anchor.emplace(flaws[at].anchor, at);
    for (std::size_t file = 0; !sought.empty() && file < files.size(); ++file) {
      for (const Row& row : files[file].rows()) {
        if (row.kind == Row::Kind::removed) continue;
        for (auto [at, end] = by_anchor.equal_range(fingerprint_of(row.text)); at != end; ++at)
          consider(at->second, file, row);
      }
    }
    std::ranges::stable_sort(matches_, std::greater(), &Match::likeness);
  }

  // The likeliest first.
  const std::vector<Match>& matches() const { return matches_; }

  // Where a flaw may have gone whose line was rewritten.
  std::optional<Place> place_without_match(std::size_t at) const {
    const Flaw& flaw = flaws_[at];
    const auto file = std::ranges::find(files_, flaw.finding.path, &Version::path);
    if (!flaw.is_open_on(branches_) || file == files_.end() || published_.contains(at)) return {};
    const Rows& rows = file->rows();
    const Row* row =
        nearest_row(rows, flaw.finding.line, [](const Row& one) { return one.is_fresh; });
    if (row == nullptr) {
      row = nearest_row(rows, flaw.finding.line,
                        [](const Row& one) { return one.kind != Row::Kind::same; });
    }
    if (row == nullptr) return {};
    const int last = rows.back().line - (rows.back().kind == Row::Kind::removed ? 1 : 0);
    return Place{static_cast<std::size_t>(file - files_.begin()),
                 std::max(1, std::min(row->line, last))};
  }

 private:
  void consider(std::size_t at, std::size_t file, const Row& row) {
    const Flaw& flaw = flaws_[at];
    const Rows& rows = files_[file].rows();
    const std::ptrdiff_t shared =
        std::ranges::count_if(fingerprints_around(rows, row),
                              [&](const std::string& line) { return flaw.around.contains(line); });
    const bool is_own_file = files_[file].path == flaw.finding.path;
    const bool is_open = flaw.is_open_on(branches_);
    const bool is_alike = 2 * shared >= std::ssize(flaw.around);
    if (!is_brought_in(rows, row.line)) {
      if (is_own_file && shared == std::ssize(flaw.around)) published_.insert(at);
    } else if (is_own_file ? is_open || is_alike
               : is_open   ? shared > 0
                           : shared == std::ssize(flaw.around) && shared > 1) {
      matches_.push_back(
          {at, {file, row.line}, {is_own_file, shared, -std::abs(row.line - flaw.finding.line)}});
    }
  }

  const std::vector<Flaw>& flaws_;
  const std::vector<Version>& files_;
  const std::set<std::string>& branches_;
  std::vector<Match> matches_;
  std::set<std::size_t> published_;  // flaws whose line the remote has by now
};

}  // namespace

void Flaw::move_to(const std::string& path, const Rows& rows, int line) {
  finding.path = path;
  finding.line = line;
  const Row* row = row_at(rows, line);
  if (row == nullptr) return;
  anchor = fingerprint_of(row->text);
  around = fingerprints_around(rows, *row);
}

bool Flaw::is_open_on(const std::set<std::string>& branches) const {
  return std::ranges::any_of(branches,
                             [&](const std::string& name) { return open_on.contains(name); });
}

std::vector<std::optional<Place>> places_of(const std::vector<Flaw>& flaws,
                                            const std::vector<Version>& files,
                                            const std::set<std::string>& branches, bool is_new) {
  std::vector<std::optional<Place>> places(flaws.size());
  std::set<std::tuple<std::size_t, int, std::string>> taken;
  const auto take = [&](std::size_t at, const Place& place) {
    if (!places[at] && taken.emplace(place.file, place.line, flaws[at].finding.rule).second)
      places[at] = place;
  };
  std::vector<std::size_t> sought;
  for (std::size_t at = 0; at < flaws.size(); ++at) {
    if ((places[at] = judged_place_of(flaws[at], files))) {
      taken.emplace(places[at]->file, places[at]->line, flaws[at].finding.rule);
    } else if (is_new || flaws[at].is_open_on(branches)) {
      sought.push_back(at);
    }
  }
  const Search search(flaws, files, branches, sought);
  for (const Match& match : search.matches()) take(match.flaw, match.place);
  for (const std::size_t at : sought) {
    if (!places[at]) places[at] = search.place_without_match(at);
  }
  return places;
}

Next next_for(const Flaw& flaw, const std::string& version, Severity block_severity,
              const BlobAt& blob_at) {
  const auto judged = std::ranges::find_if(flaw.judgements, [&](const Judgement& one) {
    return one.version == version && one.verdict.holds(blob_at);
  });
  const bool is_judged = judged != flaw.judgements.end();
  if (is_judged && judged->verdict.word == Word::refuted) return Next::drop;
  if (flaw.finding.severity < block_severity) return is_judged ? Next::advise : Next::drop;
  return is_judged ? Next::block : Next::verify;
}

}  // namespace gated::scanners::review
