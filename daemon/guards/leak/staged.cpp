#include "guards/leak/staged.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "findings/stored.hpp"
#include "git/objects.hpp"
#include "guards/leak/leaks.hpp"
#include "secrets/files.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::uint64_t most_bytes_compared = std::uint64_t{256} << 20;

struct Candidate {
  StagedSecret secret;
  std::string fingerprint;
};

// Files past the size limit are left to the push gate.
void for_each_blob(const git::Repository& repository, std::vector<git::Object> files,
                   const std::function<void(const git::Object&, const std::string&)>& visit) {
  git::measure(repository, files);
  std::uint64_t total = 0;
  std::erase_if(files, [&](const git::Object& file) {
    return file.size > largest_guarded_file || (total += file.size) > most_bytes_compared;
  });
  const std::vector<std::string> ids = ids_of(files);
  std::string content;
  git::stream_objects(repository, ids, [&](std::size_t index, std::string_view piece, bool last) {
    content += piece;
    if (last) visit(files[index], std::exchange(content, {}));
  });
}

bool is_key_file(const git::Object& file, std::string_view content) {
  if (trim(content).empty() || file.mode == git::link_mode) return false;
  const std::string extension = lowercase(fs::path(file.path).extension().native());
  if (extension == ".pem" || extension == ".key") {
    // A private key in armor is found by its content; other armor holds public things.
    const bool is_presentation = content.starts_with("PK\x03\x04");
    return !contains(content, "-----BEGIN ") && !is_presentation;
  }
  // Many projects commit one that holds only settings, so its content decides.
  if (fs::path(file.path).filename() == ".env") return false;
  return extension == ".jks" || is_credential_file(file.path);
}

std::string fingerprint_at(const SecretSpan& span, std::string_view content) {
  return fingerprint_of(content.substr(span.begin, span.end - span.begin));
}

// The leak guard knows more secrets than the push gate does. On a line that both flag, the push
// gate's judgement counts.
std::vector<Candidate> candidates_in(const git::Object& file, const std::string& content,
                                     const policy::PolicyPtr& policy,
                                     const findings::Exceptions& exceptions) {
  std::vector<Candidate> candidates;
  const bool is_plain_text = content.find('\0') == content.npos;
  findings::ScanResults results;
  results.add(file, find_secrets(file.path, content));
  std::map<int, bool> line_blocks;
  for (findings::Occurrence& one : results.occurrences) {
    const Finding finding = one.finding;
    const bool blocks = judge({{std::move(one)}}, *policy, exceptions).count_blocking() > 0;
    line_blocks.try_emplace(finding.line, true).first->second &= blocks;
    if (blocks && !is_plain_text)
      candidates.push_back({{file.path, finding.line, finding.rule}, finding.fingerprint});
  }
  if (!is_plain_text) return candidates;
  int line = 1;
  auto counted = content.begin();
  for (const SecretSpan& span : LeakFinder(policy, file.path).find(content)) {
    const auto start = content.begin() + static_cast<std::ptrdiff_t>(span.begin);
    line += static_cast<int>(std::count(std::exchange(counted, start), start, '\n'));
    const std::string_view rest = std::string_view(content).substr(span.end, 1000);
    const bool is_made_up =
        span.rule == "assigned-secret" && traits_of_file(file.path).illustrative;
    const auto judged = line_blocks.find(line);
    const bool is_excused = judged != line_blocks.end()
                                ? !judged->second
                                : contains(rest.substr(0, rest.find('\n')), "gitleaks:allow");
    if (is_made_up || is_excused) continue;
    candidates.push_back(
        {{file.path, line, std::string(span.rule)}, fingerprint_at(span, content)});
  }
  return candidates;
}

void drop_those_in(std::vector<git::Object> old_files, const git::Repository& repository,
                   std::vector<Candidate>& candidates) {
  const auto by_content = [](const Candidate& one) { return !one.fingerprint.empty(); };
  if (std::ranges::none_of(candidates, by_content)) return;
  std::set<std::string> known;
  for_each_blob(repository, std::move(old_files),
                [&](const git::Object& file, const std::string& content) {
                  if (content.find('\0') != content.npos) {
                    for (const Finding& finding : find_secrets(file.path, content))
                      known.insert(finding.fingerprint);
                    return;
                  }
                  for (const SecretSpan& span : find_leaks(content, file.path))
                    known.insert(fingerprint_at(span, content));
                });
  std::erase_if(candidates, [&](const Candidate& one) { return known.contains(one.fingerprint); });
}

}  // namespace

std::vector<StagedSecret> secrets_added_by(const std::string& commit,
                                           const std::vector<std::string>& parents,
                                           const git::Repository& repository,
                                           const HookContext& context, store::Database& database) {
  const policy::Policy& policy = *context.policy;
  const fs::path& root = repository.location().root();
  std::vector<git::Object> old_files;
  std::set<std::string> old_blobs;
  std::set<std::string> old_paths;
  for (const std::string& parent : parents) {
    for (git::Object& file : git::list_files(repository, parent)) {
      old_paths.insert(file.path);
      if (old_blobs.insert(file.id).second) old_files.push_back(std::move(file));
    }
  }
  std::vector<git::Object> files = git::list_files(repository, commit);
  std::erase_if(files, [&](const git::Object& file) {
    return old_blobs.contains(file.id) || policy.ignored.matches(file.path) ||
           context.settings().leak_guard.allowed.matches(root / file.path, root,
                                                         context.environment.get("HOME"));
  });

  const findings::Exceptions exceptions =
      findings::load_exceptions(database, repository.id(), policy);
  std::vector<Candidate> candidates;
  for_each_blob(repository, files, [&](const git::Object& file, const std::string& content) {
    std::vector<Candidate> found = candidates_in(file, content, context.policy, exceptions);
    const bool is_new = !old_paths.contains(file.path);
    if (found.empty() && is_new && is_key_file(file, content)) found.push_back({{file.path}});
    for (Candidate& one : found) {
      one.secret.is_new_file = is_new;
      candidates.push_back(std::move(one));
    }
  });

  // The files' own earlier versions usually settle it, so they are read first.
  std::set<std::string> paths;
  for (const Candidate& one : candidates) paths.insert(one.secret.path);
  const auto others =
      std::partition(old_files.begin(), old_files.end(),
                     [&](const git::Object& file) { return paths.contains(file.path); });
  drop_those_in({old_files.begin(), others}, repository, candidates);
  drop_those_in({others, old_files.end()}, repository, candidates);
  if (const std::string& published = policy.published->commit;
      !candidates.empty() && !published.empty()) {
    drop_those_in(git::list_files(repository, published), repository, candidates);
  }

  std::vector<StagedSecret> secrets;
  secrets.reserve(candidates.size());
  for (Candidate& one : candidates) secrets.push_back(std::move(one.secret));
  return secrets;
}

}  // namespace gated::guards
