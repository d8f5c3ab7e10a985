#include "command/aliases.hpp"

#include "git/jujutsu.hpp"
#include "support/text.hpp"

namespace gated::command {

bool defines_git_alias(std::string_view key, const std::string& name) {
  constexpr std::string_view section = "alias.";
  const std::string lower = lowercase(key);
  if (!lower.starts_with(section)) return false;
  const std::string rest = lower.substr(section.size());
  return rest == lowercase(name) || rest == "." + lowercase(name) ||
         (key.substr(section.size()).starts_with(name) && rest.substr(name.size()) == ".command");
}

std::optional<std::string> git_alias(const std::string& name,
                                     const std::optional<git::Repository>& repository,
                                     const fs::path& cwd, const Environment& caller) {
  // The last of its definitions holds, whatever their forms.
  const std::vector<std::string> args = {"config", "-z", "--get-regexp", "^alias\\."};
  Command list{.argv = args, .cwd = cwd, .env = git::without_redirections(caller), .keeper = false};
  list.argv.insert(list.argv.begin(), "git");
  if (repository) list = repository->command(args);
  const std::string listing = run(list).out;
  std::optional<std::string> definition;
  for (const std::string_view entry : split(listing, '\0')) {
    const std::size_t end = entry.find('\n');
    if (end != entry.npos && defines_git_alias(entry.substr(0, end), name))
      definition = entry.substr(end + 1);
  }
  return definition;
}

std::vector<shell::Word> jj_alias(const std::string& name, const fs::path& folder,
                                  const Environment& caller) {
  std::vector<shell::Word> words;
  try {
    git::jj::Settings settings = git::jj::read_settings(folder, caller);
    for (const std::string& key : {"aliases." + name, "aliases." + name + ".definition"}) {
      for (std::string& word : settings[key]) words.push_back({std::move(word)});
    }
  } catch (const git::jj::Doubt&) {
    // jj cannot read the alias for the real command either.
    return {};
  }
  return words;
}

std::vector<shell::Word> graphite_alias(const std::string& name, const Environment& caller) {
  constexpr std::size_t longest_file = 1 << 20;
  const std::string_view given = caller.get("XDG_CONFIG_HOME");
  const fs::path folder =
      given.empty() ? fs::path(caller.get("HOME")) / ".config" : fs::path(given);
  const std::string lines = read_file(folder / "graphite/aliases", longest_file).value_or("");
  std::vector<shell::Word> words;
  for (const std::string_view line : split(lines, '\n')) {
    const std::string entry = one_line(line);
    if (!entry.starts_with(name + " ")) continue;
    words.clear();
    for (const std::string_view word : split(std::string_view(entry).substr(name.size() + 1), ' '))
      words.push_back({std::string(word)});
  }
  return words;
}

}  // namespace gated::command
