#include "git/history.hpp"

#include <algorithm>
#include <unordered_map>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

// From a raw diff entry: a colon for each parent, then the modes, the ids and a status.
Change parse_change(std::string_view entry, std::string_view path) {
  const std::size_t parents = entry.find_first_not_of(':');
  const std::vector<std::string_view> fields = split(entry.substr(parents), ' ');
  if (fields.size() != 2 * parents + 3) throw Error("git_failed", "git printed an unknown diff");
  Change change;
  for (std::size_t side = 0; side <= parents; ++side) {
    const auto mode = static_cast<unsigned>(std::stoul(std::string(fields[side]), nullptr, 8));
    Object version{std::string(fields[parents + 1 + side]), std::string(path), mode};
    if (side < parents) {
      change.before.push_back(std::move(version));
    } else {
      change.after = std::move(version);
    }
  }
  return change;
}

void add_change(Commit& commit, Change change) {
  change.after.commit = commit.id;
  for (std::size_t side = 0; side < change.before.size() && side < commit.parents.size(); ++side)
    change.before[side].commit = commit.parents[side];
  commit.changes.push_back(std::move(change));
}

std::vector<std::string> bare_diff(const std::vector<std::string>& sides) {
  std::vector<std::string> args = {"diff",         "--unified=0", "--inter-hunk-context=0",
                                   "--text",       "--no-color",  "--no-ext-diff",
                                   "--no-textconv"};
  args.insert(args.end(), sides.begin(), sides.end());
  return args;
}

// One side of a hunk's header: -FIRST[,COUNT] or +FIRST[,COUNT].
std::pair<int, int> first_and_count(std::string_view side) {
  const std::vector<std::string_view> numbers = split(side.substr(1), ',');
  return {static_cast<int>(parse_integer(numbers.at(0)).value_or(0)),
          static_cast<int>(numbers.size() > 1 ? parse_integer(numbers[1]).value_or(1) : 1)};
}

std::vector<LineRange> ranges_in(std::string_view patch) {
  std::vector<LineRange> ranges;
  for (const std::string_view line : split(patch, '\n')) {
    if (!line.starts_with("@@ ")) continue;
    const std::vector<std::string_view> words = split(line, ' ');
    const int removed = first_and_count(words.at(1)).second;
    const auto [first, count] = first_and_count(words.at(2));
    ranges.push_back(count == 0 ? LineRange{first + 1, first, removed}
                                : LineRange{first, first + count - 1, removed});
  }
  return ranges;
}

}  // namespace

std::vector<Commit> list_commits(const Repository& repository, const std::vector<std::string>& tips,
                                 const std::vector<std::string>& excluded,
                                 const std::string& author_email) {
  if (tips.empty()) return {};
  std::vector<std::string> args = {"rev-list", "--topo-order", "--reverse", "--parents", "--stdin"};
  if (!author_email.empty()) {
    args.insert(args.end(), {"--fixed-strings", "-i", "--author=<" + author_email + ">"});
  }
  std::string input = join(tips, "\n") + "\n";
  for (const std::string& id : excluded) input.append("^").append(id).append("\n");
  const std::string listing = repository.git(args, input);
  std::vector<Commit> commits;
  for (const std::string_view line : split(listing, '\n')) {
    const std::vector<std::string_view> ids = split(line, ' ');
    commits.push_back({std::string(ids.at(0)), {ids.begin() + 1, ids.end()}});
  }
  return commits;
}

void read_changes(const Repository& repository, std::vector<Commit>& commits,
                  const std::function<bool(const std::string&)>& is_wanted) {
  if (commits.empty()) return;
  std::unordered_map<std::string_view, Commit*> by_id;
  std::string input;
  for (Commit& commit : commits) {
    by_id.emplace(commit.id, &commit);
    input += commit.id;
    for (const std::string& parent : commit.parents) input.append(" ").append(parent);
    input += '\n';
  }
  // The fields are a commit's id, and then an entry and a path for each of its changes.
  Commit* commit = nullptr;
  std::string entry;
  const auto take = [&](const std::string& field) {
    if (entry.empty() && field.starts_with(':')) {
      entry = field;
    } else if (entry.empty()) {
      const auto found = by_id.find(trim(field));
      commit = found == by_id.end() ? nullptr : found->second;
    } else {
      if (commit == nullptr) throw Error("git_failed", "git printed a diff of an unknown commit");
      if (!is_wanted || is_wanted(field)) add_change(*commit, parse_change(entry, field));
      entry.clear();
    }
  };
  Command diff = repository.command({"diff-tree", "--stdin", "-r", "-z", "-c", "--raw", "--root",
                                     "--no-abbrev", "--no-renames", "--ignore-submodules=none"},
                                    input);
  diff.env.set("GIT_FLUSH", "0");
  std::string field;
  diff.on_output = [&](std::string_view bytes) {
    for (std::size_t end = bytes.find('\0'); end != bytes.npos; end = bytes.find('\0')) {
      take(field.append(bytes.substr(0, end)));
      field.clear();
      bytes.remove_prefix(end + 1);
    }
    field += bytes;
  };
  Repository::output_of(diff);
  if (!entry.empty()) throw Error("git_failed", "git diff-tree ended early");
}

std::set<std::string> descendants_of(const std::string& commit,
                                     const std::vector<Commit>& commits) {
  std::set<std::string> found = {commit};
  const auto is_found = [&](const std::string& id) { return found.contains(id); };
  for (const Commit& later : commits) {
    if (std::ranges::any_of(later.parents, is_found)) found.insert(later.id);
  }
  return found;
}

bool is_ancestor(const Repository& repository, const std::string& commit, const std::string& of) {
  return commit == of || run(repository.command({"merge-base", "--is-ancestor", commit, of})).ok();
}

std::string own_email(const Repository& repository) {
  const std::string_view variable = repository.environment().get("GIT_AUTHOR_EMAIL");
  if (!variable.empty()) return std::string(variable);
  const Config& config = repository.config();
  return config.get("author.email")
      .value_or(
          config.get("user.email").value_or(std::string(repository.environment().get("EMAIL"))));
}

std::map<std::string, Object> find_renames(const Repository& repository, const std::string& from,
                                           const std::string& to) {
  const Finished done = run(repository.command(
      {"diff-tree", "-r", "-z", "--raw", "--no-abbrev", "-M", "--diff-filter=R", from, to}));
  std::map<std::string, Object> renames;
  if (!done.ok()) return renames;
  const std::vector<std::string_view> tokens = split(done.out, '\0');
  for (std::size_t at = 0; at + 2 < tokens.size(); at += 3) {
    Object old_version = parse_change(tokens[at], tokens[at + 1]).before.at(0);
    old_version.commit = from;
    renames.emplace(tokens[at + 2], std::move(old_version));
  }
  return renames;
}

std::vector<LineRange> changed_lines(const Repository& repository, const std::string& from,
                                     const std::string& to) {
  return ranges_in(repository.git(bare_diff({from, to})));
}

std::vector<LineRange> changed_lines(const Repository& repository, std::string_view from,
                                     std::string_view to, const fs::path& scratch) {
  write_file(scratch / "from", from);
  write_file(scratch / "to", to);
  Command diff = repository.command(bare_diff({"--no-index", "from", "to"}));
  diff.cwd = scratch;
  diff.env = without_redirections(diff.env);
  const Finished done = run(diff);
  // Exit code 1 says that they differ.
  if (done.end != Finished::End::exited || done.code > 1 || (done.code == 1 && done.out.empty()))
    throw Error("git_failed", "git diff " + done.describe() + ": " + done.err);
  return ranges_in(done.out);
}

}  // namespace gated::git
