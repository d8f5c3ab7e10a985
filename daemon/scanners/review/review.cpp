#include "scanners/review/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>

#include "scanners/review/changed_file.hpp"
#include "scanners/review/questions.hpp"
#include "scanners/review/selection.hpp"
#include "scanners/review/turn.hpp"
#include "support/digest.hpp"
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
  Review(const Setup& setup, const scan::Change& change)
      : setup_(setup),
        change_(change),
        store_(setup.database),
        tree_(change.repository, change.commit, change.withheld, change.scratch) {
    for (const git::TouchedFile& file : change.files) {
      if (result_by_name(file.tip) || file.tip.size > largest_file) continue;
      keys_.insert(files_.emplace_back(file, change, setup.identity, tree_, store_).key());
    }
  }

  scan::ChangeResult run() {
    const Turn turn(keys_);
    Calls calls(setup_, tree_, join({keys_.begin(), keys_.end()}, " "));
    try {
      for (ChangedFile& file : files_) file.load();
      is_loaded_ = true;
      Questions questions(calls, tree_, change_.base);
      find(questions);
      verify(questions);
      calls.require_within_ceilings();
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
        asked.push_back({file.object().path, &file.rows(), file.is_revisited()});
      }
      if (open.empty()) return;
      require_own_reviewer();
      change_.show_progress(fmt::format("Reviewing: {} of {} file(s) done",
                                        files_.size() - open.size(), files_.size()));
      Questions::Found found = questions.find(asked, change_.leads);
      open.resize(found.reviewed.size());
      const int first_line = open.front()->rows()[found.reviewed.front().front()].line;
      for (std::size_t at = 0; at < open.size(); ++at) open[at]->mark_reviewed(found.reviewed[at]);
      std::set<ChangedFile*> altered(open.begin(), open.end());
      for (Finding& finding : found.findings)
        altered.insert(place(std::move(finding), *open.front(), first_line));
      altered.erase(nullptr);
      // A row must not count as reviewed unless what was found in it is kept too.
      setup_.database.transaction([&] {
        for (ChangedFile* file : altered) file->save();
      });
      paid_for_.merge(altered);
    }
  }

  // Gives the file that took the finding, or null if its place does not exist.
  ChangedFile* place(Finding finding, ChangedFile& first, int first_line) {
    const git::Object* named = tree_.file_named(finding.path);
    if (named == nullptr) return nullptr;
    const auto own = std::ranges::find(files_, named->path,
                                       [](const ChangedFile& file) { return file.object().path; });
    ChangedFile& file = own != files_.end() ? *own : first;
    if (own == files_.end()) {
      // The change may lead to it, so it is told as advice where the change begins.
      const auto lines = std::ranges::count(tree_.text_of(*named).value_or(""), '\n');
      if (finding.line < 1 || finding.line > lines) return nullptr;
      finding.message = fmt::format("In {}:{}, outside this change: {}", shown_path(named->path),
                                    finding.line, finding.message);
      finding.line = row_at(file.rows(), first_line) != nullptr ? first_line : first_line - 1;
      finding.advises_only = true;
    }
    if (row_at(file.rows(), finding.line) == nullptr) return nullptr;
    add_claim(std::move(finding), file.rows(), file.claims());
    return &file;
  }

  Next next_of(const Claim& claim) {
    return next_for(claim, change_.block_severity,
                    [&](const std::string& path) { return tree_.blob_at(path); });
  }

  void verify(Questions& questions) {
    int count = 0;
    for (ChangedFile& file : files_) {
      for (Claim& claim : file.claims()) {
        if (next_of(claim) == Next::verify) {
          require_own_reviewer();
          change_.show_progress(fmt::format("Verifying finding {}", ++count));
          Finding finding = claim.finding;
          finding.path = file.object().path;
          claim.verdicts.push_back(questions.verify(finding, file.rows()).verdict);
          claim.was_confirmed |= claim.verdicts.back().word == Word::confirmed;
          claim.is_refuted = next_of(claim) == Next::drop;
          paid_for_.insert(&file);
          file.save();
        }
        claim.is_refuted = next_of(claim) == Next::drop;
      }
    }
    // The form of a change that was judged last is the one that the next is compared with.
    setup_.database.transaction([&] {
      for (ChangedFile& file : files_) file.save();
      store_.forget_old(unix_now());
    });
  }

  // Also says whether anything of the file is left to do.
  scan::Result result_of(ChangedFile& file, bool& is_done) {
    scan::Result result{.coverage = Coverage::complete, .cached = !paid_for_.contains(&file)};
    is_done = is_loaded_ && file.is_whole();
    for (const Claim& claim : file.claims()) {
      const Next next = next_of(claim);
      is_done &= next != Next::verify;
      if (next == Next::drop && claim.was_confirmed)
        summary_.refuted.insert(scan::refutation_key(claim.finding));
      if (next == Next::verify || next == Next::drop) continue;
      Finding& finding = result.findings.emplace_back(claim.finding);
      finding.advises_only = next == Next::advise;
    }
    return result;
  }

  scan::Result result_of_large(const git::Object& file) const {
    if (!tree_.text_of(file)) return not_code();
    return {Coverage::partial, "review_too_large", "the review reads no file over 1 MiB"};
  }

  std::vector<scan::Result> results() {
    std::vector<scan::Result> results;
    std::vector<std::size_t> reviewed;
    std::vector<std::size_t> unfinished;
    auto next = files_.begin();
    for (const git::TouchedFile& touched : change_.files) {
      if (next == files_.end() || &next->object() != &touched.tip) {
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

  const Setup& setup_;
  const scan::Change& change_;
  store::Reviews store_;
  PushedTree tree_;
  std::list<ChangedFile> files_;
  std::set<std::string> keys_;
  std::set<ChangedFile*> paid_for_;
  bool is_loaded_ = false;
  std::optional<scan::Result> failure_;
  scan::ReviewSummary summary_;
};

}  // namespace

scan::ChangeResult review_change(const Setup& setup, const scan::Change& change) {
  return Review(setup, change).run();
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
