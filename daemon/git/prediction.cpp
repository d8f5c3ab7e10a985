#include "git/prediction.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "git/hooks.hpp"
#include "git/lfs.hpp"
#include "git/named_programs.hpp"
#include "git/objects.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

constexpr auto takes_value = OptionSpec::Value::required;
constexpr auto may_take_value = OptionSpec::Value::optional;
constexpr std::size_t message_file_limit = std::size_t{16} << 20;

// Options that are left out, such as --patch, make a command unpredictable.
// clang-format off
const std::vector<OptionSpec> add_specs = {
    {"all", 'A'}, {"update", 'u'}, {"force", 'f'}, {"verbose", 'v'}, {"dry-run", 'n'},
    {"intent-to-add", 'N'}, {"ignore-errors"}, {"ignore-removal"}, {"renormalize"}, {"sparse"},
    {"refresh"}, {"chmod", 0, takes_value}, {"warn-embedded-repo"}};
const std::vector<OptionSpec> commit_specs = {
    {"all", 'a'}, {"amend"}, {"include", 'i'}, {"only", 'o'}, {"message", 'm', takes_value},
    {"file", 'F', takes_value}, {"reuse-message", 'C', takes_value},
    {"reedit-message", 'c', takes_value}, {"fixup", 0, takes_value}, {"squash", 0, takes_value},
    {"author", 0, takes_value}, {"date", 0, takes_value}, {"trailer", 0, takes_value},
    {"cleanup", 0, takes_value}, {"template", 't', takes_value}, {"edit", 'e'}, {"quiet", 'q'},
    {"verbose", 'v'}, {"signoff", 's'}, {"gpg-sign", 'S', may_take_value}, {"verify"},
    {"(no-verify)", 'n'}, {"allow-empty"}, {"allow-empty-message"}, {"reset-author"}, {"dry-run"},
    {"status"}, {"post-rewrite"}, {"untracked-files", 'u', may_take_value}};
const std::vector<OptionSpec> tag_specs = {
    {"annotate", 'a'}, {"sign", 's'}, {"local-user", 'u', takes_value}, {"force", 'f'},
    {"message", 'm', takes_value}, {"file", 'F', takes_value}, {"edit", 'e'},
    {"cleanup", 0, takes_value}, {"create-reflog"}};
const std::vector<OptionSpec> branch_specs = {{"force", 'f'}, {"quiet", 'q'}, {"track", 't'}};
const std::vector<OptionSpec> checkout_specs = {
    {"create", 'b', takes_value}, {"force-create", 'B', takes_value}, {"quiet", 'q'}, {"track", 't'}};
const std::vector<OptionSpec> switch_specs = {
    {"create", 'c', takes_value}, {"force-create", 'C', takes_value}, {"quiet", 'q'}, {"track", 't'}};
// clang-format on

// Only the words of a message may be unknown: they decide no content.
bool is_followable(const Step& step, const Options& options) {
  return !options.has_unknown() && !options.asks_for_help() &&
         std::ranges::all_of(step.unknown, [&](std::size_t index) {
           return options.is_value_of(index, {"message", "file", "author", "date", "trailer"});
         });
}

std::string message_of(const Step& step, const Options& options) {
  std::vector<std::string> paragraphs = options.values("message");
  if (const auto file = options.value("file")) {
    paragraphs.push_back(step.input);
    if (*file != "/dev/stdin")
      paragraphs.push_back(read_file(step.folder / *file, message_file_limit).value_or(""));
  }
  for (std::string& trailer : options.values("trailer")) paragraphs.push_back(std::move(trailer));
  return replace_all(join(paragraphs, "\n\n"), std::string_view("\0", 1), " ") + "\n";
}

std::string first_line_of(const std::string& output) {
  return output.substr(0, output.find('\n'));
}

std::set<std::string> filters_of(const Config& config) {
  std::set<std::string> names;
  for (const char* program : {"clean", "process"}) {
    for (std::string& name : config.subsections("filter", program)) names.insert(std::move(name));
  }
  return names;
}

}  // namespace

Command inert_command(const Repository& repository, std::vector<std::string> args,
                      std::string input) {
  args.insert(args.begin(), {"-c", "core.splitIndex=false"});
  Command result = repository.command(std::move(args), std::move(input));
  switch_off_filters(repository.config(), result.env);
  // Fixed dates make the same line give the same commit, whose results are then cached.
  for (const std::string role : {"GIT_AUTHOR", "GIT_COMMITTER"}) {
    result.env.set(role + "_NAME", "gated");
    result.env.set(role + "_EMAIL", "gated@localhost");
    result.env.set(role + "_DATE", "4000000000 +0000");
  }
  return result;
}

std::string write_commit(const Repository& repository, const std::string& tree,
                         const std::vector<std::string>& parents, std::string message) {
  std::vector<std::string> args = {"commit-tree", "--no-gpg-sign", tree};
  for (const std::string& parent : parents) {
    if (!parent.empty()) args.insert(args.end(), {"-p", parent});
  }
  return first_line_of(
      Repository::output_of(inert_command(repository, std::move(args), std::move(message))));
}

std::string message_of_commit(const Repository& repository, const std::string& id) {
  const std::string object = repository.git({"cat-file", "commit", id});
  return object.substr(std::min(object.find("\n\n") + 2, object.size()));
}

Prediction::Prediction(Repository repository, fs::path scratch)
    : repository_(std::move(repository)), scratch_(std::move(scratch)), refs_(repository_.refs()) {}

Prediction::Result Prediction::apply(const Step& step) {
  if (is_one_of(step.subcommand, {"add", "stage"})) return add(step);
  if (step.subcommand == "commit") return commit(step);
  if (step.subcommand == "tag") return tag(step);
  if (is_one_of(step.subcommand, {"branch", "checkout", "switch"})) return create_branch(step);
  return Result::unpredictable;
}

Command Prediction::command(std::vector<std::string> args, std::string input) {
  repository_ = repository_.with_scratch_objects(scratch_);
  return inert_command(repository_, std::move(args), std::move(input));
}

bool Prediction::runs_hook(const Step& step, std::string_view event) const {
  return step.runs_hook_files ? has_hook(repository_, event)
                              : has_hook_in_settings(repository_, event);
}

// With its filter off, git would put the content of such a file in its pointer's place.
void Prediction::keep_unchanged_lfs_files() {
  if (!filters_of(repository_.config()).contains("lfs")) return;
  std::string paths;
  for (const Object& file : unchanged_lfs_files(repository_))
    paths.append(file.path).push_back('\0');
  if (paths.empty()) return;
  Repository::output_of(command({"update-index", "--assume-unchanged", "-z", "--stdin"}, paths));
}

// The index's entries for files that a filter turns into something else, such as ciphertext.
// What Git LFS stores is the file as it is, and that is what a push sends.
std::string Prediction::filtered_entries() {
  std::vector<std::string> args = {"ls-files", "--stage", "-z", "--"};
  const std::size_t without_paths = args.size();
  for (const std::string& name : filters_of(repository_.config())) {
    if (name != "lfs") args.push_back(":(attr:filter=" + name + ")");
  }
  return args.size() == without_paths ? "" : Repository::output_of(command(std::move(args)));
}

void Prediction::restore_filtered_entries(const std::string& before) {
  const std::string after = filtered_entries();
  const std::vector<std::string_view> old_entries = split(before, '\0');
  const std::set<std::string_view> unchanged(old_entries.begin(), old_entries.end());
  std::string removals;
  for (const std::string_view entry : split(after, '\0')) {
    // Mode 0 takes a path out of the index.
    if (!unchanged.contains(entry))
      removals.append("0").append(entry.substr(entry.find(' '))).push_back('\0');
  }
  if (removals.empty()) return;
  passed_over_filter_ = true;
  Repository::output_of(command({"update-index", "-z", "--index-info"}, removals + before));
}

Prediction::Result Prediction::stage(std::vector<std::string> args, const fs::path& folder,
                                     const std::string& index) {
  if (!std::exchange(has_staged_, true)) keep_unchanged_lfs_files();
  const std::string filtered = index.empty() ? filtered_entries() : "";
  Command staging = command(std::move(args));
  staging.cwd = folder;
  if (!index.empty()) staging.env.set("GIT_INDEX_FILE", index);
  const Finished done = run(staging);
  if (index.empty()) restore_filtered_entries(filtered);
  if (done.ok()) return Result::done;
  // Any other failure may be ours alone.
  const bool fails_for_real = contains(done.err, "did not match any file") ||
                              contains(done.err, "are ignored by one of your");
  return fails_for_real ? Result::fails : Result::unpredictable;
}

Prediction::Result Prediction::add(const Step& step) {
  if (!index_known_ || !is_followable(step, Options(add_specs, step.arguments))) {
    return Result::unpredictable;
  }
  std::vector<std::string> args = {"add"};
  args.insert(args.end(), step.arguments.begin(), step.arguments.end());
  return stage(std::move(args), step.folder);
}

// The id of the commit's tree; nothing if it cannot be predicted.
std::optional<std::string> Prediction::stage_and_write_tree(const Step& step,
                                                            const Options& options) {
  std::vector<std::string> update = {"add", "--update", "--"};
  update.insert(update.end(), options.operands().begin(), options.operands().end());
  if (options.has("all") || !options.operands().empty()) {
    // The real commit also takes paths that only HEAD has, which `git add` refuses.
    if (stage(update, step.folder) != Result::done) return std::nullopt;
  }
  Command write_tree = command({"write-tree"});
  const bool only = options.has("only") || (!options.operands().empty() && !options.has("include"));
  if (only) {
    // The commit is its parent plus the named paths; other staged changes stay behind.
    const std::string index = std::string(write_tree.env.get("GIT_INDEX_FILE")) + ".only";
    const std::string whole = first_line_of(Repository::output_of(write_tree));
    const std::string parent = refs_.head.empty() ? "--empty" : refs_.head;
    std::vector<std::string> take = {"reset", "--quiet", whole, "--"};
    take.insert(take.end(), options.operands().begin(), options.operands().end());
    if (stage({"read-tree", parent}, step.folder, index) != Result::done ||
        (!options.operands().empty() && stage(take, step.folder, index) != Result::done)) {
      return std::nullopt;
    }
    write_tree.env.set("GIT_INDEX_FILE", index);
  }
  const Finished written = run(write_tree);
  if (!written.ok()) return std::nullopt;
  return first_line_of(written.out);
}

Prediction::Result Prediction::commit(const Step& step) {
  const Options options(commit_specs, step.arguments);
  if (!index_known_ || !is_followable(step, options)) return Result::unpredictable;
  if (options.has("dry-run")) return Result::done;
  const std::optional<std::string> tree = stage_and_write_tree(step, options);
  if (!tree) return Result::unpredictable;
  const bool verifies = !options.is_negated("verify") && !options.has("(no-verify)");
  hook_may_stage_ = hook_may_stage_ || hook_may_write_ || runs_hook(step, "post-commit") ||
                    (verifies && runs_hook(step, "pre-commit"));
  passed_over_hook_ = passed_over_hook_ || hook_may_stage_ ||
                      runs_hook(step, "prepare-commit-msg") ||
                      (verifies && runs_hook(step, "commit-msg"));

  std::string message = message_of(step, options);
  std::string parents = refs_.head;
  const bool amends = options.has("amend") && !refs_.head.empty();
  if (amends) parents = repository_.git({"rev-parse", refs_.head + "^@"});
  std::string reused = options.value("reuse-message").value_or("");
  reused = options.value("reedit-message").value_or(reused);
  if (amends && reused.empty() && !options.has("message") && !options.has("file")) reused = "HEAD";
  if (const auto id =
          reused.empty() ? std::nullopt : resolve_revision(repository_, refs_, reused)) {
    message.insert(0, message_of_commit(repository_, *id));
  }
  const auto merging = read_file(repository_.location().git_dir / "MERGE_HEAD");
  if (merging && commits_.empty()) {
    parents += "\n" + *merging;
  } else if (!amends && !options.has("allow-empty") &&
             repository_.resolve(refs_.head + "^{tree}") == tree) {
    return Result::fails;
  }

  const std::vector<std::string_view> parent_ids = split(parents, '\n');
  refs_.head =
      write_commit(repository_, *tree, {parent_ids.begin(), parent_ids.end()}, std::move(message));
  if (!refs_.branch.empty()) refs_.ids["refs/heads/" + refs_.branch] = refs_.head;
  commits_.insert(refs_.head);
  return Result::done;
}

Prediction::Result Prediction::tag(const Step& step) {
  const Options options(tag_specs, step.arguments);
  const std::vector<std::string>& operands = options.operands();
  if (!is_followable(step, options) || operands.empty()) return Result::unpredictable;
  const std::string name = "refs/tags/" + operands[0];
  auto id = resolve_revision(repository_, refs_, operands.size() > 1 ? operands[1] : "HEAD");
  if (!id || (refs_.ids.contains(name) && !options.has("force"))) return Result::fails;
  if (options.has("message") || options.has("file")) {
    const std::string object = fmt::format(
        "object {}\ntype {}\ntag predicted\ntagger gated <gated@localhost> 0 +0000\n\n{}", *id,
        read_headers(repository_, {*id}).front().type, message_of(step, options));
    id = first_line_of(
        Repository::output_of(command({"hash-object", "-w", "-t", "tag", "--stdin"}, object)));
  }
  refs_.ids[name] = *id;
  return Result::done;
}

Prediction::Result Prediction::create_branch(const Step& step) {
  const bool switches = step.subcommand != "branch";
  const Options options(!switches                     ? branch_specs
                        : step.subcommand == "switch" ? switch_specs
                                                      : checkout_specs,
                        step.arguments);
  std::vector<std::string> operands = options.operands();
  if (switches) {
    const auto created =
        options.has("create") ? options.value("create") : options.value("force-create");
    if (!created) return Result::unpredictable;
    operands.insert(operands.begin(), *created);
  }
  if (!is_followable(step, options) || operands.empty()) return Result::unpredictable;
  const std::string name = "refs/heads/" + operands[0];
  if (refs_.ids.contains(name) && !options.has("force") && !options.has("force-create")) {
    return Result::fails;
  }
  const auto start = operands.size() > 1
                         ? resolve_revision(repository_, refs_, operands[1] + "^{commit}")
                         : std::optional(refs_.head);
  if (!start) return Result::unpredictable;
  if (!start->empty()) refs_.ids[name] = *start;
  if (switches) {
    index_known_ = index_known_ && *start == refs_.head;
    hook_may_write_ = hook_may_write_ || runs_hook(step, "post-checkout");
    passed_over_hook_ = passed_over_hook_ || hook_may_write_;
    refs_.head = *start;
    refs_.branch = operands[0];
  }
  return Result::done;
}

std::optional<std::string> resolve_revision(const Repository& repository, const Refs& refs,
                                            const std::string& revision) {
  const std::size_t name_end = std::min(revision.find_first_of("~^:"), revision.size());
  const std::string name = revision.substr(0, name_end);
  std::string id;
  if (name == "HEAD" || name == "@") {
    if (refs.head.empty()) return std::nullopt;
    id = refs.head;
  } else if (const std::vector<std::string> names = refs.expansions(name); !names.empty()) {
    id = refs.ids.at(names.front());
  } else {
    return repository.resolve(revision);
  }
  return name_end == revision.size() ? id : repository.resolve(id + revision.substr(name_end));
}

}  // namespace gated::git
