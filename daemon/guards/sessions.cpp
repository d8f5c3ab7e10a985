#include "guards/sessions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t most_sessions = 512;
constexpr std::size_t most_waiting_texts = 8;
constexpr std::size_t most_said = 512;
constexpr std::size_t most_warnings_at_once = 10;
constexpr std::size_t longest_session_key = 200;
constexpr std::size_t longest_text = 8000;  // hosts move a longer one to a file
constexpr auto session_lifetime = std::chrono::hours(24);

void keep(std::deque<std::string>& waiting, std::string& text) {
  std::string kept(cut(std::exchange(text, {}), longest_text));
  if (kept.empty() || std::find(waiting.begin(), waiting.end(), kept) != waiting.end()) return;
  if (waiting.size() == most_waiting_texts) waiting.pop_front();
  waiting.push_back(std::move(kept));
}

// As many as fit in one reply, oldest first.
std::string take(std::deque<std::string>& waiting) {
  std::string text;
  while (!waiting.empty() && text.size() + waiting.front().size() <= longest_text) {
    text.append(text.empty() ? "" : "\n\n").append(waiting.front());
    waiting.pop_front();
  }
  return text;
}

}  // namespace

bool Session::first_time(const std::string& key) {
  if (std::find(said_.begin(), said_.end(), key) != said_.end()) return false;
  if (said_.size() == most_said) said_.pop_front();
  said_.push_back(key);
  return true;
}

void Session::exchange(const Event& event, Answer& answer) {
  keep(context_, answer.context);
  keep(notices_, answer.notice);
  shows_notices_ = shows_notices_ || event.channels.notice;
  if (event.channels.notice) answer.notice = take(notices_);

  // Hosts drop the context that comes with a refusal.
  if (!event.channels.context || answer.verdict != Answer::Verdict::none) return;
  std::string found = take_warnings();
  keep(context_, found);
  if (!shows_notices_ && !notices_.empty()) {
    std::string request = "Tell the user this:\n" + take(notices_);
    keep(context_, request);
  }
  answer.context = take(context_);
}

std::string Session::take_warnings() {
  std::vector<std::string> lines;
  for (const Warning& warning : std::exchange(warnings, {})) {
    if (stamp_of(warning.file) == warning.scanned && first_time(warning.id)) {
      lines.push_back(warning.text);
    }
  }
  if (lines.empty()) return {};
  const std::size_t count = lines.size();
  if (count > most_warnings_at_once) {
    lines.resize(most_warnings_at_once);
    lines.push_back(fmt::format("- and {} more", count - most_warnings_at_once));
  }
  return fmt::format(
      "gated scanned your changes and found {} new flaw(s) that would block a push. Fix each now, "
      "test first; no attempt has been counted.\n{}",
      count, join(lines, "\n"));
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
  entries_.erase(key_of(event));
}

void Sessions::forget_idle() {
  const std::lock_guard lock(mutex_);
  const auto oldest = std::chrono::steady_clock::now() - session_lifetime;
  std::erase_if(entries_, [&](const auto& entry) { return entry.second.used < oldest; });
}

Session& Sessions::find(const std::string& key) {
  if (entries_.size() == most_sessions && !entries_.contains(key)) {
    entries_.erase(std::min_element(
        entries_.begin(), entries_.end(),
        [](const auto& left, const auto& right) { return left.second.used < right.second.used; }));
  }
  Entry& entry = entries_[key];
  entry.used = std::chrono::steady_clock::now();
  return entry.session;
}

}  // namespace gated::guards
