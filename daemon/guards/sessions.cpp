#include "guards/sessions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t most_waiting_texts = 8;

constexpr std::size_t most_warnings_at_once = 10;
constexpr std::size_t most_advice_at_once = 5;
constexpr std::size_t longest_session_key = 200;

void keep(std::deque<std::string>& waiting, std::string& text) {
  std::string kept(cut(std::exchange(text, {}), longest_reply_text));
  if (kept.empty() || std::ranges::find(waiting, kept) != waiting.end()) return;
  if (waiting.size() == most_waiting_texts) waiting.pop_front();
  waiting.push_back(std::move(kept));
}

// A flow's steps make a line long.
bool has_room(const std::vector<std::string>& lines, std::size_t most) {
  return lines.size() < most && join(lines, "\n").size() < longest_reply_text / 2;
}

// As many as fit in one reply, oldest first.
std::string take(std::deque<std::string>& waiting) {
  std::string text;
  while (!waiting.empty() && text.size() + waiting.front().size() <= longest_reply_text) {
    text.append(text.empty() ? "" : "\n\n").append(waiting.front());
    waiting.pop_front();
  }
  return text;
}

}  // namespace

void Session::exchange(const Event& event, Answer& answer, findings::GivenAdvice& advice) {
  keep(context_, answer.context);
  keep(notices_, answer.notice);
  shows_notices_ = shows_notices_ || event.channels.notice;
  if (event.channels.notice) answer.notice = take(notices_);

  // Hosts drop the context that comes with a refusal.
  if (!event.channels.context || answer.verdict != Answer::Verdict::none) return;
  std::erase_if(warnings, [](const Warning& one) { return stamp_of(one.file) != one.scanned; });
  for (std::string news : {blocking_news(), advisory_news(advice)}) keep(context_, news);
  warnings.clear();
  if (!shows_notices_ && !notices_.empty()) {
    std::string request = "Tell the user this:\n" + take(notices_);
    keep(context_, request);
  }
  answer.context = take(context_);
}

std::string Session::blocking_news() {
  std::vector<std::string> lines;
  std::size_t count = 0;
  for (const Warning& warning : warnings) {
    if (!warning.advice_key.empty() || !first_time(warning.id)) continue;
    ++count;
    if (has_room(lines, most_warnings_at_once)) lines.push_back(warning.text);
  }
  if (count == 0) return {};
  if (count > lines.size()) lines.push_back(fmt::format("- and {} more", count - lines.size()));
  return fmt::format(
      "gated scanned your changes and found {} new flaw(s) that would block a push. Fix each now; "
      "no attempt has been counted.\n{}",
      count, join(lines, "\n"));
}

// What does not fit waits for the next scan, or for the push.
std::string Session::advisory_news(findings::GivenAdvice& advice) const {
  std::vector<std::string> lines;
  for (const Warning& warning : warnings) {
    if (!warning.advice_key.empty() && has_room(lines, most_advice_at_once) &&
        advice.give(warning.advice_key))
      lines.push_back(warning.text);
  }
  if (lines.empty()) return {};
  return fmt::format(
      "gated has {} advisory finding(s) in your changes. They stop no push, and are said once.\n{}",
      lines.size(), join(lines, "\n"));
}

std::string Sessions::key_of(const Event& event, const std::string& agent) {
  // Callers that name no session are told apart by their folders.
  const std::string& session = event.session.empty() ? event.cwd.native() : event.session;
  std::string key = std::string(name_of(event.host)) + '\n' + session + '\n' + agent;
  return key.size() > longest_session_key ? sha256(key) : key;
}

bool Sessions::first_time(const Event& event, const std::string& key) {
  return with(event, [&](Session& session) { return session.first_time(key); });
}

void Sessions::forget(const Event& event) {
  const std::lock_guard lock(mutex_);
  sessions_.erase(key_of(event));
}

void Sessions::forget_idle() {
  const std::lock_guard lock(mutex_);
  sessions_.drop_expired();
}

}  // namespace gated::guards
