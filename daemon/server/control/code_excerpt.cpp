#include "server/control/code_excerpt.hpp"

#include <algorithm>
#include <span>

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

// A line in one version of a file.
struct CodePlace {
  std::string path;
  int line = 0;
  std::string object;
};

// The id that the working copy's file would have; empty if it is a link, or not there.
std::string working_copy_id(const git::Repository& repository, const std::string& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(repository.location().root() / path, ignored)))
    return "";
  return std::string(trim(run(repository.command({"hash-object", "--", path})).out));
}

std::string scanned_version(const git::Repository& repository, const CodePlace& place) {
  if (place.object.empty()) return "";
  const git::ObjectHeader header = git::read_headers(repository, {place.object}).front();
  if (!header.type.empty()) {
    return header.size > largest_excerpted_file
               ? ""
               : git::read_object(repository, place.object, header.size);
  }
  // A commit that was only predicted left no object, but its file may still be there.
  if (working_copy_id(repository, place.path) != place.object) return "";
  const std::string content =
      read_file(repository.location().root() / place.path, largest_excerpted_file).value_or("");
  return content.size() < largest_excerpted_file ? content : "";
}

// Whether a line of the shown version may still hold another finding's secret after masking.
bool may_show(const store::FindingRecord& other, const CodePlace& shown, int number,
              std::string_view masked_line) {
  const Finding& secret = other.finding;
  if (secret.kind != Finding::Kind::secret || secret.path != shown.path) return false;
  const bool can_be_masked = is_builtin(secret);
  if (other.object != shown.object) return !can_be_masked;
  return secret.line == number && !(can_be_masked && contains(masked_line, redaction_mark));
}

json::array lines_at(const git::Repository& repository, const CodePlace& place,
                     const std::vector<store::FindingRecord>& known) {
  const std::string version = scanned_version(repository, place);
  const std::string text = redact(policy::plain_text(version), place.path);
  // Scanners end a line only at a line feed. If decoding finds more lines, the wrong ones would be
  // hidden.
  if (std::ranges::count(text, '\n') > std::ranges::count(version, '\n')) return {};
  const std::vector<std::string_view> lines = split(text, '\n');
  json::array excerpt;
  const int last = std::min(place.line + lines_around, static_cast<int>(lines.size()));
  for (int number = std::max(1, place.line - lines_around); number <= last; ++number) {
    const std::string_view line = lines[static_cast<std::size_t>(number - 1)];
    const bool hidden =
        contains(line, "gitleaks:allow") || std::ranges::any_of(known, [&](const auto& other) {
          return may_show(other, place, number, line);
        });
    excerpt.push_back(json::object{{"line", number},
                                   {"text", hidden ? std::string(redaction_mark)
                                                   : printable(cut(line, longest_excerpt_line))}});
  }
  return excerpt;
}

}  // namespace

json::array code_excerpt(const git::Repository& repository, const store::FindingRecord& record,
                         const std::vector<store::FindingRecord>& known) {
  return lines_at(repository, {record.finding.path, record.finding.line, record.object}, known);
}

json::array step_excerpts(const git::Repository& repository, const store::FindingRecord& record,
                          const std::vector<store::FindingRecord>& known) {
  const Finding& finding = record.finding;
  if (finding.steps.empty()) return {};
  const bool has_commit = !record.commit.empty() &&
                          git::read_headers(repository, {record.commit}).front().type == "commit";
  // Only the sink's version is on record. While that is unchanged, the rest probably are too.
  const bool uses_working_copy =
      !has_commit && working_copy_id(repository, finding.path) == record.object;
  const auto object_of = [&](const std::string& path) -> std::string {
    if (path == finding.path) return record.object;
    if (uses_working_copy) return working_copy_id(repository, path);
    if (!has_commit) return "";
    const std::vector<git::Object> files = git::list_files(repository, record.commit, {path});
    return files.empty() ? "" : files.front().id;
  };
  json::array excerpts;
  for (const FlowStep& step : std::span(finding.steps).first(finding.steps.size() - 1)) {
    excerpts.push_back(json::object{
        {"code", lines_at(repository, {step.path, step.line, object_of(step.path)}, known)},
        {"from_working_copy", uses_working_copy && step.path != finding.path}});
  }
  return excerpts;
}

}  // namespace gated::server
