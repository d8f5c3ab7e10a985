#include "guards/leak/leaks.hpp"

#include <algorithm>
#include <set>

#include "secrets/files.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t shortest_known_secret = 8;  // a shorter one turns up in other text by chance
constexpr std::size_t most_sources = 8;
constexpr std::size_t most_known_secrets = 500;

std::string_view text_of(const SecretSpan& span, std::string_view text) {
  return text.substr(span.begin, span.end - span.begin);
}

std::vector<SecretSpan> without_overlaps(std::vector<SecretSpan> spans) {
  std::ranges::sort(spans, [](const SecretSpan& left, const SecretSpan& right) {
    return left.begin < right.begin;
  });
  std::vector<SecretSpan> merged;
  for (const SecretSpan& span : spans) {
    if (merged.empty() || span.begin >= merged.back().end) merged.push_back(span);
    merged.back().end = std::max(merged.back().end, span.end);
  }
  return merged;
}

}  // namespace

LeakFinder::LeakFinder(policy::PolicyPtr policy, std::string path)
    : policy_(std::move(policy)), paths_{std::move(path)} {}

void LeakFinder::add_source(std::string path) {
  const FileTraits file = traits_of_file(path);
  const auto is_alike = [&](const std::string& other) { return traits_of_file(other) == file; };
  if (paths_.size() >= most_sources || std::ranges::any_of(paths_, is_alike)) return;
  // Each path costs a pass over the text, and most find all that no path does.
  if (!file.example && !file.translation) std::erase(paths_, "");
  paths_.push_back(std::move(path));
}

void LeakFinder::learn_from(std::string_view path, std::string_view content) {
  for (const SecretSpan& span : find_leaks(content, path)) {
    if (is_excused(text_of(span, content))) continue;
    for (const std::string_view line : split(text_of(span, content), '\n')) {
      if (trim(line).size() >= shortest_known_secret && known_.size() < most_known_secrets) {
        known_.emplace_back(trim(line));
      }
    }
  }
}

void LeakFinder::excuse(std::string_view fixture) {
  fixtures_.append(fixture).append("\n");
}

bool LeakFinder::is_excused(std::string_view secret) const {
  const auto& allowed = policy_->settings.guards.leak_guard.allowed_values;
  return secret == secret_mask || contains(fixtures_, secret) ||
         std::ranges::any_of(
             allowed, [&](const policy::Regex& pattern) { return pattern.found_in(secret); });
}

std::vector<SecretSpan> LeakFinder::find(std::string_view text) const {
  std::vector<SecretSpan> spans;
  for (const std::string& path : paths_) {
    const std::vector<SecretSpan> more = find_leaks(text, path);
    spans.insert(spans.end(), more.begin(), more.end());
  }
  std::erase_if(spans, [&](const SecretSpan& span) { return is_excused(text_of(span, text)); });

  // A password such as `postgres` that was found in its place is no secret where else it stands.
  std::set<std::string_view> found;
  for (const SecretSpan& span : spans) found.insert(text_of(span, text));
  for (const std::string& secret : known_) {
    const bool is_plain_word =
        secret.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == secret.npos;
    if (is_plain_word && found.contains(secret)) continue;
    for (std::size_t at = text.find(secret); at != text.npos;
         at = text.find(secret, at + secret.size())) {
      spans.push_back({at, at + secret.size(), "credential"});
    }
  }
  return without_overlaps(std::move(spans));
}

std::string LeakFinder::masked(std::string_view text) const {
  return with_masks(text, find(text));
}

std::string with_masks(std::string_view part, const std::vector<SecretSpan>& spans,
                       std::size_t offset) {
  std::string result;
  result.reserve(part.size() + spans.size() * secret_mask.size() + part.size() / 8);
  std::size_t copied = 0;
  for (SecretSpan span : spans) {
    if (span.end <= offset || span.begin >= offset + part.size()) continue;
    span.begin = std::max(span.begin, offset) - offset;
    span.end = std::min(span.end - offset, part.size());
    result.append(part.substr(copied, span.begin - copied)).append(secret_mask);
    for (std::size_t at = span.begin; at < span.end; ++at) {
      if (part[at] == '\n') result.append("\n").append(at + 1 < span.end ? secret_mask : "");
    }
    copied = span.end;
  }
  result.append(part.substr(copied));
  return result;
}

std::vector<int> lines_of(const std::vector<SecretSpan>& spans, std::string_view text) {
  std::vector<int> lines;
  int line = 1;
  std::size_t at = 0;
  for (const SecretSpan& span : spans) {
    for (; at < span.end; ++at) {
      if (at >= span.begin && (lines.empty() || lines.back() != line)) lines.push_back(line);
      if (text[at] == '\n') ++line;
    }
  }
  return lines;
}

std::string kinds_of(const std::vector<SecretSpan>& spans) {
  std::set<std::string> kinds;
  for (const SecretSpan& span : spans) kinds.emplace(span.rule);
  return join({kinds.begin(), kinds.end()}, ", ");
}

}  // namespace gated::guards
