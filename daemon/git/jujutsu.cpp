#include "git/jujutsu.hpp"

#include "git/jj_fileset.hpp"
#include "git/prediction.hpp"
#include "support/json.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated::git::jj {
namespace {

constexpr std::size_t longest_pointer = 8192;
constexpr std::int64_t default_largest_new_file = 1 << 20;

std::string answer_of(std::vector<std::string> arguments, const fs::path& folder,
                      const Environment& caller) {
  // At a given operation, jj also leaves concurrent ones unmerged.
  arguments.insert(arguments.begin(), {"jj", "--ignore-working-copy", "--at-operation=@",
                                       "--no-pager", "--color=never"});
  Finished done = run({.argv = std::move(arguments),
                       .cwd = folder,
                       .env = without_redirections(caller),
                       .keeper = false});
  if (done.ok()) return std::move(done.out);
  throw Doubt("jj, asked what it would send, " + done.describe() + ": " +
              done.err.substr(0, done.err.find('\n')));
}

Repository store_of(const fs::path& root, const Environment& caller) {
  fs::path repo = root / ".jj/repo";
  std::error_code error;
  // A further workspace has a file there, which names the first one's folder.
  if (fs::is_regular_file(repo, error))
    repo = root / ".jj" / read_file(repo, longest_pointer).value_or("");
  const auto target = read_file(repo / "store/git_target", longest_pointer);
  const auto repository =
      target ? Repository::open(root, caller,
                                {"--git-dir=" + (repo / "store" / trim(*target)).string(),
                                 "--work-tree=" + root.string()})
             : std::nullopt;
  if (!repository) throw Doubt("the git repository behind .jj cannot be read");
  return *repository;
}

bool is_root_commit(std::string_view id) {
  return id.find_first_not_of('0') == id.npos;
}

}  // namespace

std::optional<fs::path> workspace_around(const fs::path& folder) {
  std::error_code error;
  for (fs::path at = fs::weakly_canonical(folder, error); !at.empty(); at = at.parent_path()) {
    if (fs::is_directory(at / ".jj", error)) return at;
    if (!at.has_relative_path()) break;
  }
  return std::nullopt;
}

Settings read_settings(const fs::path& folder, const Environment& caller) {
  const std::string listing =
      answer_of({"config", "list", "-T", R"(name ++ "\t" ++ json(value) ++ "\n")"}, folder, caller);
  Settings settings;
  for (const std::string_view line : split(listing, '\n')) {
    const std::size_t tab = line.rfind('\t');
    const auto value = parse_json(line.substr(tab + 1));
    if (!value) continue;
    settings[replace_all(line.substr(0, tab), "\"", "")] =
        value->is_array() ? texts_at(*value, "")
                          : std::vector{value->is_string() ? text_at(*value, "") : to_json(*value)};
  }
  return settings;
}

Workspace::Workspace(fs::path root, const Environment& caller)
    : root_(std::move(root)),
      caller_(caller),
      repository_(store_of(root_, caller)),
      settings_(read_settings(root_, caller)) {}

std::string Workspace::ask(std::vector<std::string> arguments) const {
  return answer_of(std::move(arguments), root_, caller_);
}

bool Workspace::is_colocated() const {
  const auto location = locate(root_);
  return location && location->worktree == root_ &&
         location->git_dir == repository_.location().git_dir;
}

std::optional<std::string> Workspace::setting(const std::string& name) const {
  const auto found = settings_.find(name);
  if (found == settings_.end() || found->second.empty()) return std::nullopt;
  return found->second.front();
}

std::map<std::string, Bookmark> Workspace::bookmarks(const std::string& pattern) const {
  constexpr const char* fields_wanted =
      R"(stringify(self.name()) ++ "\t" ++ stringify(self.remote()) ++ "\t" ++ )"
      R"(if(self.normal_target(), self.normal_target().commit_id()) ++ "\t" ++ )"
      R"(self.tracked() ++ "\n")";
  std::vector<std::string> arguments = {"bookmark", "list", "--all-remotes", "-T", fields_wanted};
  if (!pattern.empty()) arguments.insert(arguments.end(), {"--", pattern});
  const std::string listing = ask(std::move(arguments));
  std::map<std::string, Bookmark> bookmarks;
  for (const std::string_view line : split(listing, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != 4) throw Doubt("jj's list of bookmarks cannot be read");
    Bookmark& bookmark = bookmarks[std::string(fields[0])];
    const std::string remote(fields[1]);
    (remote.empty() ? bookmark.id : bookmark.seen[remote]) =
        is_root_commit(fields[2]) ? "" : fields[2];
    if (fields[3] == "true") bookmark.tracked.insert(remote);
  }
  return bookmarks;
}

WorkingCommit Workspace::working_commit() const {
  const std::string listing = ask(
      {"log", "--no-graph", "--reversed", "-r", "@::", "-T",
       R"(self.commit_id() ++ " " ++ self.parents().map(|c| c.commit_id()).join(" ") ++ "\n")"});
  WorkingCommit commit;
  for (const std::string_view line : split(listing, '\n')) {
    const std::vector<std::string_view> ids = split(line, ' ');
    if (ids.empty()) continue;
    if (!commit.id.empty()) {
      commit.descendants.emplace(ids.front());
      continue;
    }
    commit.id = ids.front();
    commit.parents.assign(ids.begin() + 1, ids.end());
    std::erase_if(commit.parents, is_root_commit);
  }
  if (commit.id.empty()) throw Doubt("jj names no working-copy commit");
  return commit;
}

std::vector<std::string> Workspace::commits_in(const std::string& revset) const {
  const std::string listing =
      ask({"log", "--no-graph", "-r=" + revset, "-T", R"(self.commit_id() ++ "\n")"});
  std::vector<std::string> ids;
  for (const std::string_view id : split(listing, '\n')) {
    if (!is_root_commit(id)) ids.emplace_back(id);
  }
  return ids;
}

std::string Workspace::tree_of_files(const Repository& scratch, const std::string& base) const {
  const auto git = [&](std::vector<std::string> args, std::string input = {}) {
    return Repository::output_of(inert_command(scratch, std::move(args), std::move(input)));
  };
  // `jj file track` changes the working copy's tree, and not yet its commit.
  static const LazyPattern own_tree(R"re((?s).*Resolved\(TreeId\("([0-9a-f]+)"\))re");
  const std::string state = ask({"debug", "working-copy"});
  const auto tree = own_tree.match_start(state);
  git({"read-tree", "--reset", tree ? std::string(tree->group) : base});
  // jj does not heed git's marks.
  const std::string marks = git({"ls-files", "-z", "-v"});
  std::string marked;
  for (const std::string_view entry : split(marks, '\0')) {
    if (!entry.starts_with('H')) marked.append(entry.substr(2)).push_back('\0');
  }
  for (const char* option : {"--no-assume-unchanged", "--no-skip-worktree"}) {
    if (!marked.empty()) git({"update-index", option, "-z", "--stdin"}, marked);
  }
  const bool is_sparse = ask({"sparse", "list"}) != ".\n";
  const auto auto_track = setting("snapshot.auto-track");
  const Fileset tracks_new =
      read_fileset(auto_track ? ask({"debug", "fileset", "--", *auto_track}) : "");
  const bool has_own_limit = setting("snapshot.max-new-file-size").has_value();
  const std::string listing = git(
      {"ls-files", "-z", "-t", "--modified", "--others", "--exclude-standard", "--exclude=.jj"});
  std::string paths;
  for (const std::string_view entry : split(listing, '\0')) {
    const std::string_view path = entry.substr(2);
    const FileStamp stamp = stamp_of(root_ / path);
    const bool is_taken = entry.starts_with('?')
                              ? tracks_new(path) && !path.ends_with('/') &&
                                    (has_own_limit || stamp.size <= default_largest_new_file)
                              : stamp.exists() || !is_sparse;
    if (is_taken) paths.append(path).push_back('\0');
  }
  git({"update-index", "--add", "--remove", "--replace", "-z", "--stdin"}, std::move(paths));
  return std::string(trim(git({"write-tree"})));
}

}  // namespace gated::git::jj
