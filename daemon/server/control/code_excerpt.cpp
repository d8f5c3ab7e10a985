#include "server/control/code_excerpt.hpp"

#include <algorithm>

#include "git/objects.hpp"
#include "policy/document.hpp"
#include "secrets/redact.hpp"
#include "secrets/scanner.hpp"
#include "support/text.hpp"

namespace gated::server {
namespace {

constexpr int lines_around = 3;
constexpr std::size_t longest_excerpt_line = 200;
constexpr std::size_t largest_excerpted_file = std::size_t{8} << 20;
constexpr std::string_view hidden_secret = "[REDACTED]";

std::string scanned_version(const git::Repository& repository, const store::FindingRecord& record) {
  std::string content;
  const git::ObjectHeader header = git::read_headers(repository, {record.object}).front();
  if (!header.type.empty()) {
    if (header.size > largest_excerpted_file) return "";
    git::stream_objects(repository, {record.object},
                        [&](std::size_t, std::string_view piece, bool) { content += piece; });
    return content;
  }
  // A commit that was only predicted left no object, but its file may still be there.
  const std::string& path = record.finding.path;
  const Finished hashed = run(repository.command({"hash-object", "--", path}));
  if (trim(hashed.out) != record.object) return "";
  content = read_file(repository.location().root() / path, largest_excerpted_file).value_or("");
  return content.size() < largest_excerpted_file ? content : "";
}

// Unlike `redact`, this knows the path, and so the passwords of credential files.
std::string without_leaks(std::string_view text, std::string_view path) {
  std::string masked;
  std::size_t done = 0;
  for (const SecretSpan& span : find_leaks(text, path)) {
    masked.append(text.substr(done, span.begin - done)).append(hidden_secret);
    const std::string_view secret = text.substr(span.begin, span.end - span.begin);
    masked.append(static_cast<std::size_t>(std::count(secret.begin(), secret.end(), '\n')), '\n');
    done = span.end;
  }
  return redact(masked.append(text.substr(done)));
}

// Whether a line of the shown version may still hold another finding's secret after masking.
bool may_show(const store::FindingRecord& other, const store::FindingRecord& shown, int number,
              std::string_view masked_line) {
  const Finding& secret = other.finding;
  if (secret.kind != Finding::Kind::secret || secret.path != shown.finding.path) return false;
  const bool can_be_masked = is_builtin(secret);
  if (other.object != shown.object) return !can_be_masked;
  return secret.line == number && !(can_be_masked && contains(masked_line, hidden_secret));
}

}  // namespace

std::vector<ExcerptLine> code_excerpt(const git::Repository& repository,
                                      const store::FindingRecord& record,
                                      const std::vector<store::FindingRecord>& known) {
  const Finding& finding = record.finding;
  const std::string version = scanned_version(repository, record);
  const std::string text = without_leaks(policy::plain_text(version), finding.path);
  // Scanners end a line only at a line feed. If decoding finds more lines, the wrong ones would be
  // hidden.
  if (std::count(text.begin(), text.end(), '\n') > std::count(version.begin(), version.end(), '\n'))
    return {};
  const std::vector<std::string_view> lines = split(text, '\n');
  std::vector<ExcerptLine> excerpt;
  const int last = std::min(finding.line + lines_around, static_cast<int>(lines.size()));
  for (int number = std::max(1, finding.line - lines_around); number <= last; ++number) {
    const std::string_view line = lines[static_cast<std::size_t>(number - 1)];
    const bool hidden = contains(line, "gitleaks:allow") ||
                        std::any_of(known.begin(), known.end(), [&](const auto& other) {
                          return may_show(other, record, number, line);
                        });
    excerpt.push_back(
        {number, hidden ? std::string(hidden_secret) : printable(cut(line, longest_excerpt_line))});
  }
  return excerpt;
}

}  // namespace gated::server
