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

std::string scanned_version(const git::Repository& repository, const store::FindingRecord& record) {
  const git::ObjectHeader header = git::read_headers(repository, {record.object}).front();
  if (!header.type.empty()) {
    return header.size > largest_excerpted_file
               ? ""
               : git::read_object(repository, record.object, header.size);
  }
  // A commit that was only predicted left no object, but its file may still be there.
  const std::string& path = record.finding.path;
  const Finished hashed = run(repository.command({"hash-object", "--", path}));
  if (trim(hashed.out) != record.object) return "";
  const std::string content =
      read_file(repository.location().root() / path, largest_excerpted_file).value_or("");
  return content.size() < largest_excerpted_file ? content : "";
}

// Whether a line of the shown version may still hold another finding's secret after masking.
bool may_show(const store::FindingRecord& other, const store::FindingRecord& shown, int number,
              std::string_view masked_line) {
  const Finding& secret = other.finding;
  if (secret.kind != Finding::Kind::secret || secret.path != shown.finding.path) return false;
  const bool can_be_masked = is_builtin(secret);
  if (other.object != shown.object) return !can_be_masked;
  return secret.line == number && !(can_be_masked && contains(masked_line, redaction_mark));
}

}  // namespace

std::vector<ExcerptLine> code_excerpt(const git::Repository& repository,
                                      const store::FindingRecord& record,
                                      const std::vector<store::FindingRecord>& known) {
  const Finding& finding = record.finding;
  const std::string version = scanned_version(repository, record);
  const std::string text = redact(policy::plain_text(version), finding.path);
  // Scanners end a line only at a line feed. If decoding finds more lines, the wrong ones would be
  // hidden.
  if (std::ranges::count(text, '\n') > std::ranges::count(version, '\n')) return {};
  const std::vector<std::string_view> lines = split(text, '\n');
  std::vector<ExcerptLine> excerpt;
  const int last = std::min(finding.line + lines_around, static_cast<int>(lines.size()));
  for (int number = std::max(1, finding.line - lines_around); number <= last; ++number) {
    const std::string_view line = lines[static_cast<std::size_t>(number - 1)];
    const bool hidden =
        contains(line, "gitleaks:allow") || std::ranges::any_of(known, [&](const auto& other) {
          return may_show(other, record, number, line);
        });
    excerpt.push_back({number, hidden ? std::string(redaction_mark)
                                      : printable(cut(line, longest_excerpt_line))});
  }
  return excerpt;
}

}  // namespace gated::server
