#include "scanners/review/sharing.hpp"

#include <algorithm>

#include "scan/cache/team_session.hpp"
#include "scanners/review/state.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

std::string review_subject(const scan::Scanner& scanner, const ChangedFile& file) {
  return digest_of({scanner.traits().identity, file.path(), file.touched().tip.id,
                    join(git::ids_of(file.touched().published), " ")});
}

// One that is known here already keeps its history, and gains the verdicts.
void take_flaw(Flaw shared, const Version& version, const std::string& repo,
               store::Reviews& store) {
  for (Judgement& judgement : shared.judgements) judgement.version = version.key;
  for (const auto& [id, state] : store.flaws(repo)) {
    Flaw own = flaw_from(id, state);
    const bool is_placed = std::ranges::count(own.judgements, version.key, &Judgement::version) > 0;
    if (is_placed || own.finding.path != shared.finding.path ||
        own.finding.rule != shared.finding.rule ||
        (own.finding.fingerprint != shared.finding.fingerprint && own.anchor != shared.anchor))
      continue;
    std::ranges::move(shared.judgements, std::back_inserter(own.judgements));
    shared = std::move(own);
    break;
  }
  store.save_flaw(repo, shared.id, state_of(shared));
}

}  // namespace

void take_from_team(const scan::Scanner& scanner, store::Database& database,
                    const std::string& repo, std::vector<ChangedFile*>& files) {
  if (!scanner.team()) return;
  std::vector<std::string> subjects;
  subjects.reserve(files.size());
  for (const ChangedFile* file : files) subjects.push_back(review_subject(scanner, *file));
  store::Reviews store(database);
  auto file = files.begin();
  for (const std::optional<store::CacheRow>& row : scanner.team()->find(scanner, subjects)) {
    if (row) {
      const json::value entry = parse_json(row->result).value_or(nullptr);
      // A file must not count as reviewed unless its flaws are kept too.
      database.transaction([&] {
        for (const std::string& state : texts_at(entry, "flaws"))
          take_flaw(flaw_from(0, state), (*file)->version(), repo, store);
        (*file)->adopt(review_from(text_at(entry, "review")));
      });
      *file = nullptr;
    }
    ++file;
  }
  std::erase(files, nullptr);
}

void offer_to_team(const scan::Scanner& scanner, const ChangedFile& file,
                   const std::vector<Flaw>& flaws) {
  json::array states;
  for (Flaw flaw : flaws) {
    flaw.open_on.clear();
    std::erase_if(flaw.judgements,
                  [&](const Judgement& one) { return one.version != file.version().key; });
    if (!flaw.judgements.empty()) states.emplace_back(state_of(flaw));
  }
  const json::object entry{{"review", state_of(file.review())}, {"flaws", std::move(states)}};
  scanner.team()->offer(scanner, {review_subject(scanner, file), to_json(entry)});
}

}  // namespace gated::scanners::review
