#include "policy/shared_waivers.hpp"

#include <algorithm>
#include <set>

#include "core/log.hpp"
#include "policy/document.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

std::optional<std::vector<SharedWaiver>> waivers_if_sound(std::string_view text) {
  try {
    return parse_waivers(text, waivers_file);
  } catch (const Error&) {
    return std::nullopt;
  }
}

// Those of `waivers` that `text` does not have.
std::vector<SharedWaiver> waivers_beyond(std::vector<SharedWaiver> waivers, std::string_view text) {
  std::set<std::string> known;
  for (const SharedWaiver& waiver : waivers_if_sound(text).value_or(std::vector<SharedWaiver>()))
    known.insert(waiver.digest());
  std::erase_if(waivers, [&](const SharedWaiver& one) { return known.contains(one.digest()); });
  return waivers;
}

// What a person approves when they replace a published file, which may be broken.
std::string replacement_key(std::string_view published, std::string_view text) {
  return digest_of({"waivers", published, text});
}

}  // namespace

std::vector<SharedWaiver> waivers_among(const PolicyFiles& files) {
  return parse_waivers(files.content_of(waivers_file), files.label(waivers_file));
}

// From now on the default branch decides, or an old branch would bring back what it removes.
std::vector<SharedWaiver> SharedWaivers::published() {
  std::vector<SharedWaiver> waivers = waivers_among(*published_);
  log_and_continue("approvals of published waivers were not ended", [&] {
    for (const SharedWaiver& waiver : waivers) approvals_.revoke(waiver.digest());
  });
  return waivers;
}

std::vector<SharedWaiver> SharedWaivers::in_force(bool counts_unpublished, Watch& watch) {
  const std::string_view theirs = published_->content_of(waivers_file);
  const auto file =
      worktree_.empty() ? std::nullopt : WorkingTree(worktree_, watch).read(waivers_file);
  const std::string ours = file && !file->is_link ? plain_text(file->content) : "";
  if (ours == theirs) return published();

  const bool is_repair = approvals_.has(replacement_key(theirs, ours)) && !waivers_if_sound(theirs);
  std::vector<SharedWaiver> waivers = is_repair ? std::vector<SharedWaiver>() : published();
  if (!counts_unpublished) return waivers;
  for (SharedWaiver& waiver :
       waivers_beyond(waivers_if_sound(ours).value_or(std::vector<SharedWaiver>()), theirs)) {
    if (approvals_.has(waiver.digest())) waivers.push_back(std::move(waiver));
  }
  return waivers;
}

bool SharedWaivers::approves(std::string_view text) const {
  const auto waivers = waivers_if_sound(text);
  return waivers &&
         std::ranges::all_of(waivers_beyond(*waivers, published_->content_of(waivers_file)),
                             [&](const SharedWaiver& one) { return approvals_.has(one.digest()); });
}

void SharedWaivers::approve(std::string_view text) {
  const std::string_view theirs = published_->content_of(waivers_file);
  if (text == theirs) return;
  for (const SharedWaiver& waiver : waivers_beyond(parse_waivers(text, waivers_file), theirs))
    approvals_.add(waiver.digest(), {});
  approvals_.add(replacement_key(theirs, text), {});
}

void SharedWaivers::share(const SharedWaiver& waiver) {
  edit([&](std::string_view text) {
    std::string changed = with_waiver(text, waiver);
    // As it will be read, and before the file changes, which has the policy loaded again.
    approvals_.add(parse_waivers(with_waiver("", waiver), waivers_file).at(0).digest(), {});
    return changed;
  });
}

bool SharedWaivers::withdraw(const store::Waiver& waiver) {
  return edit([&](std::string_view text) { return without_waiver(text, waiver); });
}

bool SharedWaivers::edit(const std::function<std::string(std::string_view)>& change) {
  if (worktree_.empty())
    throw Error("no_worktree", "a bare repository has no working copy to hold " + waivers_file);
  const fs::path file = worktree_ / waivers_file;
  const std::optional<std::string> bytes = read_file(file, policy_file_limit + 1);
  if (fs::is_symlink(file) || (bytes ? bytes->size() > policy_file_limit : fs::exists(file))) {
    throw Error("bad_settings",
                waivers_file + " is a link, too large or not readable, so it was left as it is");
  }
  const std::string before = plain_text(bytes.value_or(""));
  const std::string after = change(before);
  for (const SharedWaiver& gone : waivers_beyond(parse_waivers(before, waivers_file), after))
    approvals_.revoke(gone.digest());
  if (after == before) return false;
  replace_file(file,
               contains(bytes.value_or(""), "\r\n") ? replace_all(after, "\n", "\r\n") : after);
  return true;
}

}  // namespace gated::policy
