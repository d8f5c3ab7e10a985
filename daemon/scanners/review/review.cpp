#include "scanners/review/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "scan/cache/team_session.hpp"
#include "scanners/review/changed_file.hpp"
#include "scanners/review/questions.hpp"
#include "scanners/review/selection.hpp"
#include "scanners/review/sharing.hpp"
#include "scanners/review/state.hpp"
#include "scanners/review/turn.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

using scan::Coverage;

constexpr std::uint64_t largest_settings_file = std::uint64_t{64} << 10;

scan::Result not_code() {
  return {Coverage::skipped, "review_not_code", "the review does not read such files"};
}

std::optional<scan::Result> result_by_name(const git::Object& file) {
  if (auto result = scan::skip_non_source(file)) return result;
  if (is_kept_from_reviewer(file.path) || is_not_worth_review(file.path)) return not_code();
  const bool is_data = file.size > largest_settings_file &&
                       is_listed(fs::path(file.path).extension().string(), ".json .geojson .xml");
  return is_data ? std::optional(not_code()) : std::nullopt;
}

std::string remedy_for(const std::string& token) {
  if (token == "review_over_budget") {
    return "Stop and tell a person, who can raise the ceiling in the [review] settings. What was "
           "reviewed is kept, and is not paid for again.";
  }
  return "Push again to review again. If the cause stays, tell a person: `gatectl doctor` checks "
         "the reviewer, `gatectl check --review` tries it at once, and review.required = false "
         "lets "
         "pushes go without it.";
}

class Review {
 public:
  Review(const scan::Scanner& scanner, const Setup& setup, const scan::Change& change)
      : scanner_(scanner),
        setup_(setup),
        change_(change),
        store_(setup.database),
        tree_(change.repository, change.commit, change.withheld, change.scratch) {
    for (const git::TouchedFile& file : change.files) {
      if (result_by_name(file.tip) || file.tip.size > largest_file) continue;
      keys_.insert(files_.emplace_back(file, setup.identity, tree_, store_).key());
    }
  }

  scan::ChangeResult run() {
    const Turn turn(keys_);
    Calls calls(setup_, tree_, join({keys_.begin(), keys_.end()}, " "), change_.cost_so_far);
    try {
      load();
      Questions questions(calls, tree_, change_.base);
      find(questions);
      verify_flaws(questions);
      verify_claims(questions);
      setup_.database.transaction([&] {
        for (ChangedFile& file : files_) file.save();
        store_.forget_old(unix_now());
      });
      calls.require_within_ceilings();
      share();
    } catch (const std::exception& error) {
      failure_ = scan::failure_of_exception(error);
      failure_->fix = remedy_for(failure_->token);
      if (!setup_.settings.required) failure_->coverage = Coverage::partial;
    }
    using State = scan::ReviewSummary::State;
    summary_.state = failure_ ? State::unfinished : State::finished;
    summary_.usage = calls.usage();
    if (setup_.reviewer != nullptr) summary_.reviewer = setup_.reviewer->name;
    return {results(), std::move(summary_)};
  }

 private:
  // A flaw that stands in this change.
  struct Standing {
    Flaw flaw;
    ChangedFile* file = nullptr;
    int line = 0;
  };

  void load() {
    std::vector<ChangedFile*> unknown;
    std::vector<git::Object> blobs;
    std::vector<Version> versions;
    for (ChangedFile& file : files_) {
      versions.push_back(file.version());
      if (!file.recall()) unknown.push_back(&file);
    }
    const bool is_new = !unknown.empty();
    take_from_team(scanner_, setup_.database, change_.repository.id(), unknown);
    for (const ChangedFile* file : unknown) {
      blobs.push_back(file->touched().tip);
      std::ranges::copy(file->touched().published, std::back_inserter(blobs));
    }
    tree_.look_for_secrets(blobs);
    for (ChangedFile* file : unknown) file->start();
    std::vector<Flaw> known;
    for (const auto& [id, state] : store_.flaws(change_.repository.id()))
      known.push_back(flaw_from(id, state));
    const auto places = places_of(known, versions, change_.branches, is_new);
    for (std::size_t at = 0; at < known.size(); ++at) {
      if (const auto& place = places[at])
        save(
            flaws_.emplace_back(Standing{std::move(known[at]), &files_[place->file], place->line}));
    }
    is_loaded_ = true;
  }

  void share() {
    if (!scanner_.team() || !scanner_.team()->writes()) return;
    for (const ChangedFile& file : files_) {
      std::vector<Flaw> flaws;
      for (const Standing& one : flaws_) {
        if (one.file == &file) flaws.push_back(one.flaw);
      }
      if (file.is_text()) offer_to_team(scanner_, file, flaws);
    }
  }

  // It is open on this work from the moment that it is seen there.
  void save(Standing& one) {
    const bool is_open = next_of(one) != Next::drop;
    if (is_open) one.flaw.finding.path = one.file->version().path;
    for (const std::string& branch : change_.branches) {
      if (is_open) {
        one.flaw.open_on.insert(branch);
      } else {
        one.flaw.open_on.erase(branch);
      }
    }
    one.flaw.id = store_.save_flaw(change_.repository.id(), one.flaw.id, state_of(one.flaw));
  }

  // A script of the project's would let the change review itself, or run what it likes.
  void require_own_reviewer() const {
    if (setup_.reviewer != &command_reviewer) return;
    for (const git::TouchedFile& file : change_.files) {
      const auto names_it = [&](const fs::path& word) {
        return word.lexically_normal() == file.tip.path;
      };
      if (std::ranges::any_of(setup_.settings.command, names_it)) {
        throw Error("review_setup", "review.command names " + shown_path(file.tip.path) +
                                        ", which this push changes; keep the reviewer elsewhere");
      }
    }
  }

  void find(Questions& questions) {
    for (;;) {
      std::vector<ChangedFile*> open;
      std::vector<Questions::File> asked;
      for (ChangedFile& file : files_) {
        if (file.is_whole()) continue;
        open.push_back(&file);
        asked.push_back({file.path(), &file.rows(), file.is_revisited()});
      }
      if (open.empty()) return;
      require_own_reviewer();
      change_.show_progress(fmt::format("Reviewing: {} of {} file(s) done",
                                        files_.size() - open.size(), files_.size()));
      Questions::Found found = questions.find(asked, change_.leads);
      open.resize(found.reviewed.size());
      const int first_line = open.front()->rows().at(found.reviewed.front().at(0)).line;
      for (std::size_t at = 0; at < open.size(); ++at) open[at]->mark_reviewed(found.reviewed[at]);
      std::set<ChangedFile*> altered(open.begin(), open.end());
      for (Finding& finding : found.findings)
        altered.insert(take(std::move(finding), *open.front(), first_line));
      altered.erase(nullptr);
      // A row must not count as reviewed unless what was found in it is kept too.
      setup_.database.transaction([&] {
        for (ChangedFile* file : altered) file->save();
      });
      paid_for_.merge(altered);
    }
  }

  // Gives the file that took the finding, or null if its place does not exist.
  ChangedFile* take(Finding finding, ChangedFile& first, int first_line) {
    const git::Object* named = tree_.file_named(finding.path);
    if (named == nullptr) return nullptr;
    const auto own = std::ranges::find(files_, named->path, &ChangedFile::path);
    ChangedFile& file = own != files_.end() ? *own : first;
    if (own == files_.end()) {
      // The change may lead to it, so it is told as advice where the change begins.
      const auto lines = std::ranges::count(tree_.text_of(*named).value_or(""), '\n');
      if (finding.line < 1 || finding.line > lines) return nullptr;
      finding.message = fmt::format("In {}:{}, outside this change: {}", shown_path(named->path),
                                    finding.line, finding.message);
      finding.line = first_line;
      finding.advises_only = true;
    }
    std::optional<Finding> placed = placed_in(file.rows(), std::move(finding));
    if (!placed) return nullptr;
    add_claim(std::move(*placed), file.claims());
    return &file;
  }

  BlobAt blob_at() {
    return [this](const std::string& path) { return tree_.blob_at(path); };
  }

  Next next_of(const Standing& one) {
    return next_for(one.flaw, one.file->version().key, change_.block_severity, blob_at());
  }

  // A claim on a flaw's line is that flaw again. Under another CWE, it waits until that is mended.
  Next next_of(const ChangedFile& file, const Claim& claim) {
    const bool is_known = std::ranges::any_of(flaws_, [&](const Standing& one) {
      return one.file == &file && one.line == claim.finding.line &&
             (one.flaw.finding.rule == claim.finding.rule || next_of(one) == Next::block);
    });
    return is_known ? Next::drop : next_for(claim, change_.block_severity, blob_at());
  }

  Verdict verify(Questions& questions, ChangedFile& file, Finding finding, int line) {
    require_own_reviewer();
    change_.show_progress(fmt::format("Verifying finding {}", ++verified_));
    finding.path = file.path();
    finding.line = line;
    Verdict verdict = questions.verify(finding, file.rows()).verdict;
    paid_for_.insert(&file);
    return verdict;
  }

  void judge(Standing& one, Verdict verdict) {
    const Version& version = one.file->version();
    if (verdict.word != Word::refuted) one.flaw.move_to(version.path, version.rows(), one.line);
    one.flaw.judgements.push_back({version.key, one.line, std::move(verdict)});
    save(one);
  }

  void verify_flaws(Questions& questions) {
    for (Standing& one : flaws_) {
      if (next_of(one) == Next::verify)
        judge(one, verify(questions, *one.file, one.flaw.finding, one.line));
    }
  }

  void verify_claims(Questions& questions) {
    for (ChangedFile& file : files_) {
      for (Claim& claim : file.claims()) {
        if (next_of(file, claim) != Next::verify) continue;
        const Finding& finding = claim.finding;
        Verdict verdict = verify(questions, file, finding, finding.line);
        if (verdict.word == Word::confirmed) {
          judge(flaws_.emplace_back(Standing{{.finding = finding}, &file, finding.line}),
                std::move(verdict));
        } else {
          claim.verdict = std::move(verdict);
          file.save();
        }
      }
    }
  }

  // Also says whether anything of the file is left to do.
  scan::Result result_of(ChangedFile& file, bool& is_done) {
    scan::Result result{.coverage = Coverage::complete, .cached = !paid_for_.contains(&file)};
    is_done = is_loaded_ && file.is_whole();
    const auto add = [&](Finding finding, int line, Next next) {
      is_done &= next != Next::verify;
      if (next == Next::verify || next == Next::drop) return;
      finding.line = line;
      finding.advises_only = next == Next::advise;
      result.findings.push_back(std::move(finding));
    };
    for (const Standing& one : flaws_) {
      if (one.file != &file) continue;
      const Next next = next_of(one);
      add(one.flaw.finding, one.line, next);
      if (next == Next::drop) summary_.refuted.insert(scan::refutation_key(one.flaw.finding));
      // The push goes without a verdict on it, but not without a word.
      if (next == Next::verify && !setup_.settings.required)
        add(one.flaw.finding, one.line, Next::advise);
    }
    for (const Claim& claim : file.claims())
      add(claim.finding, claim.finding.line, next_of(file, claim));
    return result;
  }

  scan::Result result_of_large(const git::Object& file) const {
    if (is_binary(to_utf8(git::read_object(change_.repository, file.id, largest_file))))
      return not_code();
    return {Coverage::partial, "review_too_large", "the review reads no file over 1 MiB"};
  }

  std::vector<scan::Result> results() {
    std::vector<scan::Result> results;
    std::vector<std::size_t> reviewed;
    std::vector<std::size_t> unfinished;
    auto next = files_.begin();
    for (const git::TouchedFile& touched : change_.files) {
      if (next == files_.end() || &next->touched() != &touched) {
        const auto known = result_by_name(touched.tip);
        results.push_back(known ? *known : result_of_large(touched.tip));
        continue;
      }
      ChangedFile& file = *next++;
      bool is_done = false;
      results.push_back(file.is_text() ? result_of(file, is_done) : not_code());
      if (file.is_text()) (is_done ? reviewed : unfinished).push_back(results.size() - 1);
    }
    if (!failure_) return results;
    // A ceiling can be passed by the very last call.
    for (const std::size_t at : unfinished.empty() ? reviewed : unfinished) {
      std::vector<Finding> findings = std::move(results[at].findings);
      results[at] = *failure_;
      results[at].findings = std::move(findings);
    }
    return results;
  }

  const scan::Scanner& scanner_;
  const Setup& setup_;
  const scan::Change& change_;
  store::Reviews store_;
  PushedTree tree_;
  std::deque<ChangedFile> files_;
  std::deque<Standing> flaws_;
  std::set<std::string> keys_;
  std::set<ChangedFile*> paid_for_;
  bool is_loaded_ = false;
  int verified_ = 0;
  std::optional<scan::Result> failure_;
  scan::ReviewSummary summary_;
};

}  // namespace

scan::ChangeResult review_change(const scan::Scanner& scanner, const Setup& setup,
                                 const scan::Change& change) {
  return Review(scanner, setup, change).run();
}

std::string second_opinion(const Setup& setup, const scan::Batch& batch, const Finding& finding) {
  const git::Object& file = batch.objects.at(0);
  PushedTree tree(batch.repository, file.commit, batch.withheld, batch.scratch);
  const bool may_show = !is_kept_from_reviewer(file.path) && file.size <= largest_file;
  const std::optional<std::string> text = may_show ? tree.text_of(file) : std::nullopt;
  if (!text) throw Error("review_failed", "the review does not read this file");
  Calls calls(setup, tree, digest_of({file.id, finding.rule, std::to_string(finding.line)}));
  const auto verified =
      Questions(calls, tree, "").verify(finding, rows_of(*text, Row::Kind::added));
  return fmt::format("{}: {}", name_of(verified.verdict.word), verified.reason);
}

}  // namespace gated::scanners::review
