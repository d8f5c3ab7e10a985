#include "command/jj_plan.hpp"

#include <algorithm>

#include "command/jj_history.hpp"
#include "command/other_tools.hpp"
#include "git/prediction.hpp"
#include "git/remotes.hpp"
#include "secrets/redact.hpp"
#include "shell/jj_call.hpp"
#include "shell/programs.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

using git::jj::Doubt;
using Names = std::vector<std::string>;

constexpr auto valued = git::OptionSpec::Value::required;

// An option that is left out makes a command unpredictable.
// clang-format off
const std::vector<git::OptionSpec> jj_push_specs = {
    {"remote", 0, valued}, {"bookmark", 'b', valued}, {"branch", 0, valued}, {"all"}, {"tracked"},
    {"deleted"}, {"allow-new", 'N'}, {"allow-empty-description"}, {"allow-private"}, {"dry-run"},
    {"revision", 'r', valued}, {"revisions", 0, valued}, {"change", 'c', valued},
    {"named", 0, valued}, {"option", 'o', valued}};
const std::vector<git::OptionSpec> jj_upload_specs = {
    {"revision", 'r', valued}, {"revisions", 0, valued}, {"remote-branch", 'b', valued},
    {"remote", 0, valued}, {"dry-run", 'n'}, {"reviewer", 0, valued}, {"cc", 0, valued},
    {"label", 'l', valued}, {"topic", 0, valued}, {"hashtag", 0, valued}, {"notify", 0, valued},
    {"wip"}, {"ready"}, {"private"}, {"remove-private"}, {"publish-comments"}, {"submit"}};
const std::vector<git::OptionSpec> jj_commit_specs = {{"message", 'm', valued}};
const std::vector<git::OptionSpec> jj_describe_specs = {
    {"message", 'm', valued}, {"revision", 'r', valued}};
const std::vector<git::OptionSpec> jj_bookmark_specs = {
    {"revision", 'r', valued}, {"to", 't', valued}, {"from", 'f', valued}, {"allow-backwards", 'B'},
    {"remote", 0, valued}};
// clang-format on

git::Options read_jj_options(const std::vector<git::OptionSpec>& specs, const shell::JjCall& call) {
  Names arguments;
  for (const shell::Word& word : call.arguments) {
    arguments.push_back(word.text);
    // Unlike git, jj reads `-b=main` as `-b main`.
    if (word.text.starts_with('-') && word.text.find('=') == 2) arguments.back().erase(2, 1);
  }
  git::Options options(specs, arguments);
  if (options.has_unknown()) throw Doubt("`jj " + call.name + "` has an option that is not known");
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const shell::Word& word = call.arguments[index];
    if (word.known && !contains(word.text, "\x01")) continue;
    if (word.splits || !options.is_value_of(index, {"message", "option", "topic"}))
      throw Doubt("the value of `" + word.text + "` cannot be known");
  }
  return options;
}

Names values_of(const git::Options& options, std::initializer_list<std::string_view> names) {
  Names all;
  for (const std::string_view name : names) {
    for (std::string& value : options.values(name)) all.push_back(std::move(value));
  }
  return all;
}

class JjPlanner {
 public:
  JjPlanner(const CommandLine& line, const Action& push, shell::JjCall call, const fs::path& root,
            const fs::path& scratch)
      : line_(line),
        push_(push),
        call_(std::move(call)),
        workspace_(root, line.caller()),
        history_(workspace_, scratch, call_.ignores_working_copy) {}

  std::optional<PushPlan> plan(const git::Options& options) {
    for (const Action& action : line_.actions()) {
      if (&action < &push_) {
        play(action);
      } else if (action.position <= push_.command.overlaps_until &&
                 action.position > push_.position &&
                 (action.kind == Action::Kind::git || may_move_refs(action.command))) {
        throw Doubt(quoted_name(action) + " may run before or beside it");
      }
    }
    const bool uploads = call_.name == "gerrit upload";
    remote_ = options.value("remote").value_or(default_remote(uploads));
    if (uploads) {
      add_uploads(options);
    } else {
      add_pushes(options);
    }
    if (updates_.empty()) return std::nullopt;
    Push push{history_.repository(), remote_};
    push.remote_urls =
        git::push_urls(push.repository.config(), remote_, push.repository.location().root());
    push.updates = std::move(updates_);
    push.predicted_commits = history_.predicted_commits();
    push.predicted = std::ranges::any_of(push.updates, [&](const git::Update& update) {
      return push.predicted_commits.contains(update.id);
    });
    // A commit of gated's own, made with git, would move jj's working copy.
    push.follows_git = true;
    return PushPlan{PushPlan::Kind::judge, "", std::move(push)};
  }

 private:
  void play(const Action& action) {
    const auto call = shell::as_jj_call(action.command);
    if (action.kind == Action::Kind::git || (!call && may_move_refs(action.command)))
      throw Doubt(quoted_name(action) + " runs first and may change what it sends");
    shell::SimpleCommand unredirected = action.command;
    unredirected.writes.clear();
    const bool is_program = !call && !action.call && !shell::only_reads(unredirected);
    if (is_program || writes_under(action.command, workspace_.repository().location().root()))
      history_.note_writer(quoted_name(action));
    if (call && !follow(action, *call))
      throw Doubt("`jj " + call->name + "` runs first and may change what it sends");
  }

  // False if what an earlier call of jj does cannot be told.
  bool follow(const Action& action, const shell::JjCall& call) {
    // Even one that only reads records the working copy.
    if (call_.ignores_working_copy && !call.ignores_working_copy) return false;
    if (shell::only_reads(call) || action.may_push()) return true;
    const shell::SimpleCommand& command = action.command;
    const bool is_sure = (!command.conditional || command.chain == push_.command.chain) &&
                         command.overlaps_until < push_.position;
    const auto folder = line_.folder_of(action);
    const bool is_here =
        folder && git::jj::workspace_around(*folder) == workspace_.repository().location().root();
    return is_sure && is_here && !call.obscured &&
           call.ignores_working_copy == call_.ignores_working_copy && play_jj(call);
  }

  bool play_jj(const shell::JjCall& call) {
    if (call.name == "git fetch") {
      history_.note_fetch();
      return true;
    }
    if (is_one_of(call.name, {"bookmark create", "bookmark set", "bookmark move"}))
      return move_bookmarks(call.name, read_jj_options(jj_bookmark_specs, call));
    if (call.name == "bookmark track") return track(read_jj_options(jj_bookmark_specs, call));
    if (!is_one_of(call.name, {"describe", "commit", "new"})) return false;
    const bool describes = call.name == "describe";
    // With this, a new commit takes bookmarks along.
    if (!describes && workspace_.setting("experimental-advance-branches.enabled-branches"))
      return false;
    const git::Options options =
        read_jj_options(describes ? jj_describe_specs : jj_commit_specs, call);
    Names operands = options.operands();
    std::string message = join(options.values("message"), "\n\n") + "\n";
    if (call.name == "new") {
      history_.start_commit(std::move(message));
      return operands.empty() || operands == Names{"@"};
    }
    if (!options.has("message") || (!describes && !operands.empty())) return false;
    for (std::string& revset : options.values("revision")) operands.push_back(std::move(revset));
    for (const std::string& commit : commits_in(operands.empty() ? Names{"@"} : operands))
      history_.describe(commit, message);
    if (!describes) history_.start_commit("");
    return true;
  }

  bool move_bookmarks(const std::string& verb, const git::Options& options) {
    const Names given = values_of(options, {"revision", "to"});
    const Names targets = commits_in(given.empty() ? Names{"@"} : given);
    if (targets.size() != 1) return false;
    Names names = options.operands();
    if (verb == "bookmark move") {
      names = names.empty() ? all_names() : names_matching(names);
      if (options.has("from")) keep_those_at(commits_in(options.values("from")), names);
    }
    for (const std::string& name : names) {
      if (name.find_first_of("\"'") != name.npos) return false;
      git::jj::Bookmark& bookmark = history_.change_bookmark(name);
      const bool is_new = bookmark.id.empty();
      if (is_new && verb == "bookmark move") continue;
      // jj would reject the command, and a push after a `;` would still run.
      if (!is_new &&
          (verb == "bookmark create" ||
           (!options.has("allow-backwards") && !history_.is_ancestor(bookmark.id, targets[0])))) {
        return false;
      }
      bookmark.id = targets[0];
      if (is_new) created_.insert(name);
    }
    return true;
  }

  bool track(const git::Options& options) {
    for (const std::string& operand : options.operands()) {
      for (std::string& name : names_matching({operand.substr(0, operand.find('@'))}))
        newly_tracked_.insert(std::move(name));
    }
    history_.note_fetch();
    return true;
  }

  Names commits_in(const Names& revsets) {
    Names commits;
    for (const std::string& revset : revsets) {
      for (std::string& commit : history_.commits_in(revset)) commits.push_back(std::move(commit));
    }
    return commits;
  }

  Names all_names() const {
    Names names;
    for (const auto& entry : history_.bookmarks()) names.push_back(entry.first);
    return names;
  }

  Names names_matching(const Names& patterns) const {
    Names names;
    for (const std::string& pattern : patterns) {
      for (std::string& name : history_.bookmarks_matching(pattern))
        names.push_back(std::move(name));
    }
    return names;
  }

  void keep_those_at(const Names& commits, Names& names) const {
    std::erase_if(names, [&](const std::string& name) {
      return std::ranges::count(commits, history_.bookmarks().at(name).id) == 0;
    });
  }

  std::string default_remote(bool uploads) const {
    if (auto name = workspace_.setting(uploads ? "gerrit.default-remote" : "git.push"))
      return *name;
    const Names names = workspace_.repository().config().subsections("remote", "url");
    if (uploads && std::ranges::count(names, "gerrit") > 0) return "gerrit";
    return names.size() == 1 ? names.front() : "origin";
  }

  bool is_tracked(const std::string& name) const {
    return history_.bookmarks().at(name).tracked.contains(remote_) ||
           newly_tracked_.contains(name) ||
           (created_.contains(name) &&
            (workspace_.setting("remotes." + remote_ + ".auto-track-bookmarks") ||
             workspace_.setting("remotes." + remote_ + ".auto-track-created-bookmarks")));
  }

  // A bookmark that is deleted, or that the remote has as it stands, sends nothing.
  bool has_news(const std::string& name) const {
    const git::jj::Bookmark& bookmark = history_.bookmarks().at(name);
    const auto seen = bookmark.seen.find(remote_);
    return !bookmark.id.empty() && (seen == bookmark.seen.end() || seen->second != bookmark.id);
  }

  Names bookmarks_chosen(const git::Options& options) {
    if (options.has("all")) return all_names();
    const bool takes_new =
        options.has("allow-new") || workspace_.setting("git.push-new-bookmarks") == "true";
    const Names patterns = values_of(options, {"bookmark", "branch"});
    const Names revsets = values_of(options, {"revision", "revisions"});
    Names names = all_names();
    std::erase_if(names, [&](const std::string& name) {
      return !has_news(name) || (!is_tracked(name) && (!takes_new || options.has("tracked")));
    });
    if (options.has("tracked")) return names;
    if (patterns.empty() && revsets.empty() && !options.has("change") && !options.has("named") &&
        !options.has("deleted")) {
      std::erase_if(names, [&](const std::string& name) {
        return !history_.is_ancestor(history_.bookmarks().at(name).id, history_.working_commit());
      });
      return names;
    }
    keep_those_at(commits_in(revsets), names);
    for (std::string& name : names_matching(patterns)) names.push_back(std::move(name));
    return names;
  }

  void add_pushes(const git::Options& options) {
    for (const std::string& name : bookmarks_chosen(options)) {
      if (has_news(name)) add(history_.bookmarks().at(name).id, name);
    }
    for (const std::string& commit : commits_in(options.values("change"))) add(commit, "");
    for (const std::string& pair : options.values("named")) {
      const std::size_t equals = pair.find('=');
      for (const std::string& commit : history_.commits_in(pair.substr(equals + 1)))
        add(commit, pair.substr(0, equals));
    }
  }

  void add_uploads(const git::Options& options) {
    Names revsets = values_of(options, {"revision", "revisions"});
    if (revsets.empty()) {
      const std::string id = history_.git_id(history_.working_commit());
      revsets = {trim(git::message_of_commit(history_.repository(), id)).empty() ? "@-" : "@"};
    }
    for (const std::string& commit : commits_in(revsets)) add(commit, "");
  }

  void add(const std::string& commit, const std::string& bookmark) {
    const std::string ref = bookmark.empty() ? "" : "refs/heads/" + bookmark;
    git::Update update{history_.git_id(commit), ref.empty() ? "HEAD" : ref, ref};
    if (std::ranges::count(updates_, update) == 0) updates_.push_back(std::move(update));
  }

  const CommandLine& line_;
  const Action& push_;
  shell::JjCall call_;
  git::jj::Workspace workspace_;
  JjHistory history_;
  std::set<std::string> created_;
  std::set<std::string> newly_tracked_;
  std::string remote_;
  std::vector<git::Update> updates_;
};

std::optional<PushPlan> plan_or_doubt(const CommandLine& line, const Action& push,
                                      shell::JjCall call, const fs::path& scratch) {
  if (!is_jj_push(call)) throw Doubt("the line may push with jj in a way that cannot be read");
  if (std::ranges::any_of(call.arguments, [](const auto& word) { return word.is("--dry-run"); }))
    return std::nullopt;
  const git::Options options =
      read_jj_options(call.name == "git push" ? jj_push_specs : jj_upload_specs, call);
  if (options.has("dry-run")) return std::nullopt;
  if (call.obscured) throw Doubt("the line changes jj's settings in a way that cannot be read");
  const auto folder = line.folder_of(push);
  if (!folder) throw Doubt("the folder that it runs in cannot be known");
  if (const auto root = git::jj::workspace_around(*folder))
    return JjPlanner(line, push, std::move(call), *root, scratch).plan(options);
  if (finds_things_as_they_are(line, push, *folder)) return std::nullopt;
  throw Doubt("there is no jj workspace at " + folder->string() + " yet");
}

}  // namespace

std::optional<PushPlan> plan_jj_push(const CommandLine& line, const Action& push,
                                     const fs::path& scratch) {
  try {
    return plan_or_doubt(line, push, shell::as_jj_call(push.command).value_or(shell::JjCall()),
                         scratch);
  } catch (const Doubt& doubt) {
    return PushPlan{PushPlan::Kind::refuse, safe_detail(doubt.what())};
  }
}

}  // namespace gated::command
