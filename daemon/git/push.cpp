#include "git/push.hpp"

#include <algorithm>
#include <set>

#include "git/objects.hpp"
#include "git/prediction.hpp"
#include "git/remotes.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

// clang-format off
const std::vector<OptionSpec> push_specs = {
    {"all"}, {"branches"}, {"mirror"}, {"tags"}, {"follow-tags"}, {"delete", 'd'}, {"dry-run", 'n'},
    {"verify"}, {"verbose", 'v'}, {"quiet", 'q'}, {"force", 'f'}, {"set-upstream", 'u'},
    {"force-if-includes"}, {"porcelain"}, {"progress"}, {"prune"}, {"thin"}, {"atomic"},
    {"ipv4", '4'}, {"ipv6", '6'},
    {"force-with-lease", 0, OptionSpec::Value::optional},
    {"signed", 0, OptionSpec::Value::optional},
    {"repo", 0, OptionSpec::Value::required},
    {"remote", 0, OptionSpec::Value::required},
    {"receive-pack", 0, OptionSpec::Value::required},
    {"exec", 0, OptionSpec::Value::required},
    {"recurse-submodules", 0, OptionSpec::Value::required},
    {"push-option", 'o', OptionSpec::Value::required}};
// clang-format on

const std::string heads_folder = "refs/heads/";

std::vector<std::string> given_refspecs(const Options& options) {
  std::vector<std::string> refspecs;
  const std::vector<std::string>& operands = options.operands();
  for (std::size_t at = 1; at < operands.size(); ++at) {
    const bool names_tag = operands[at] == "tag" && at + 1 < operands.size();
    refspecs.push_back(names_tag ? "refs/tags/" + operands[++at] : operands[at]);
  }
  return refspecs;
}

std::vector<std::string> refspecs_in_force(const Options& options, const Config& config,
                                           const std::string& target, const std::string& branch) {
  if (options.has("mirror") || config.flag("remote." + target + ".mirror")) return {"+refs/*"};
  std::vector<std::string> refspecs = given_refspecs(options);
  if (options.has("all") || options.has("branches")) refspecs.push_back(heads_folder + "*");
  if (options.has("tags")) refspecs.emplace_back("refs/tags/*");
  if (refspecs.empty()) refspecs = config.all("remote." + target + ".push");
  if (!refspecs.empty()) return refspecs;
  const std::string mode = config.get("push.default").value_or("simple");
  if (mode == "nothing") return {};
  if (mode == "upstream" || mode == "tracking") {
    return {"HEAD:" + config.get("branch." + branch + ".merge").value_or("")};
  }
  return {mode == "matching" ? ":" : "HEAD"};
}

bool refspec_pattern_matches(std::string_view pattern, std::string_view name) {
  const std::size_t star = pattern.find('*');
  if (star == pattern.npos) return pattern == name;
  return name.size() + 1 >= pattern.size() && name.starts_with(pattern.substr(0, star)) &&
         name.ends_with(pattern.substr(star + 1));
}

class UpdateList {
 public:
  UpdateList(const Repository& repository, const Refs& refs)
      : repository_(repository), refs_(refs) {}

  void add_refspec(std::string refspec, const std::string& target) {
    if (refspec.starts_with('+')) refspec.erase(0, 1);
    if (refspec == ":") return add_matching(target);
    const std::string source = refspec.substr(0, refspec.rfind(':'));
    const std::string destination = refspec.substr(std::min(source.size() + 1, refspec.size()));
    if (source.starts_with('^')) {
      exclusions_.push_back(source.substr(1));
    } else if (contains(source, "*")) {
      for (const auto& [name, id] : refs_.ids) {
        if (!refspec_pattern_matches(source, name)) continue;
        const std::string matched = name.substr(source.find('*'), name.size() + 1 - source.size());
        add({id, name, replace_all(destination, "*", matched)});
      }
    } else if (!source.empty()) {
      add_source(source, destination);
    }
  }

  // Only their messages are new: what they point at is sent anyway.
  void add_reachable_tags() {
    std::vector<std::string> args = {"for-each-ref", "--format=%(objecttype) %(refname)"};
    for (const Update& update : updates_) {
      if (!update.name.starts_with("refs/tags/")) args.push_back("--merged=" + update.id);
    }
    if (args.size() == 2) return;
    args.emplace_back("refs/tags");
    const std::string listing = repository_.git(args);
    for (const std::string_view line : split(listing, '\n')) {
      if (line.starts_with("tag ")) add_source(std::string(line.substr(4)), "");
    }
    for (const auto& [name, id] : refs_.under("refs/tags/")) {
      if (repository_.refs().id_of(name) != id) add({id, name});
    }
  }

  std::vector<Update> finish() {
    std::erase_if(updates_, [&](const Update& update) {
      return std::ranges::any_of(exclusions_, [&](const std::string& pattern) {
        // Its manual says that git matches the source; version 2.39 matches the destination.
        return refspec_pattern_matches(pattern, update.name) &&
               refspec_pattern_matches(pattern, update.destination);
      });
    });
    return std::move(updates_);
  }

 private:
  void add(Update update) {
    if (update.destination.empty()) update.destination = update.name;
    if (!update.destination.starts_with("refs/")) {
      const bool qualified = update.destination.starts_with("heads/");
      update.destination.insert(0, qualified                               ? "refs/"
                                   : update.name.starts_with("refs/tags/") ? "refs/tags/"
                                                                           : heads_folder);
    }
    if (names_.insert(update.name + ":" + update.destination).second)
      updates_.push_back(std::move(update));
  }

  // The branches that both sides have; with no tracking refs to tell, any of them.
  void add_matching(const std::string& target) {
    const std::string folder = "refs/remotes/" + target + "/";
    const bool knows_target = !refs_.under(folder).empty();
    for (const auto& [name, id] : refs_.under(heads_folder)) {
      if (!knows_target || refs_.ids.contains(folder + name.substr(heads_folder.size()))) {
        add({id, name});
      }
    }
  }

  // A source that names nothing makes git refuse the push.
  void add_source(const std::string& source, const std::string& destination) {
    if ((source == "HEAD" || source == "@") && !refs_.head.empty()) {
      return add(
          {refs_.head, refs_.branch.empty() ? "HEAD" : heads_folder + refs_.branch, destination});
    }
    // For a push, a branch or tag outranks other refs of the name.
    const std::vector<std::string> names = refs_.expansions(source);
    bool found = false;
    for (const std::string& name : names) {
      if (names.size() == 1 || name.starts_with(heads_folder) || name.starts_with("refs/tags/")) {
        add({refs_.ids.at(name), name, destination});
        found = true;
      }
    }
    const auto id = found ? std::nullopt : resolve_revision(repository_, refs_, source);
    if (id && !read_headers(repository_, {*id}).front().type.empty())
      add({*id, source, destination});
  }

  const Repository& repository_;
  const Refs& refs_;
  std::vector<Update> updates_;
  std::set<std::string> names_;
  std::vector<std::string> exclusions_;
};

}  // namespace

Options read_push_options(const std::vector<std::string>& arguments) {
  return {push_specs, arguments};
}

bool sends_nothing(const Options& options) {
  if (options.asks_for_help() || options.has("dry-run") || options.has("delete")) return true;
  const std::vector<std::string> refspecs = given_refspecs(options);
  return !refspecs.empty() && !options.has("tags") && !options.has("follow-tags") &&
         std::ranges::all_of(refspecs, [](const std::string& refspec) {
           return refspec.size() > 1 && refspec.rfind(':') == 0;
         });
}

std::string push_target(const Options& options, const Config& config, const Refs& refs) {
  if (!options.operands().empty()) return options.operands().front();
  return options.value("repo").value_or(default_push_remote(config, refs.branch));
}

std::vector<Update> resolve_updates(const Repository& repository, const Config& config,
                                    const Refs& refs, const Options& options) {
  return resolve_updates(repository, config, refs, options, push_target(options, config, refs));
}

std::vector<Update> resolve_updates(const Repository& repository, const Config& config,
                                    const Refs& refs, const Options& options,
                                    const std::string& target) {
  UpdateList list(repository, refs);
  for (const std::string& refspec : refspecs_in_force(options, config, target, refs.branch)) {
    list.add_refspec(refspec, target);
  }
  if (options.has("follow-tags") ||
      (config.flag("push.followtags") && !options.is_negated("follow-tags"))) {
    list.add_reachable_tags();
  }
  return list.finish();
}

bool may_force(const Options& options, const Config& config, const std::string& target) {
  const std::vector<std::string> refspecs = refspecs_in_force(options, config, target, "");
  return options.has("force") || options.has("force-with-lease") ||
         std::ranges::any_of(refspecs,
                             [](const std::string& refspec) { return refspec.starts_with('+'); });
}

bool pushes_submodules(const Options& options, const Config& config) {
  if (options.is_negated("recurse-submodules")) return false;
  const std::string fallback = config.flag("submodule.recurse") ? "on-demand" : "no";
  const std::string mode = options.value("recurse-submodules")
                               .value_or(config.get("push.recursesubmodules").value_or(fallback));
  return mode == "on-demand" || mode == "only";
}

}  // namespace gated::git
