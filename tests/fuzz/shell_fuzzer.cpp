#include "command/installs.hpp"
#include "fuzz.hpp"
#include "shell/jj_call.hpp"
#include "shell/programs.hpp"
#include "shell/script.hpp"
#include "support/text.hpp"

namespace gated::fuzz {
namespace {

void check_listing(const shell::Script& script) {
  const std::size_t count = script.commands.size();
  for (std::size_t i = 0; i < count; ++i) {
    const shell::SimpleCommand& command = script.commands[i];
    require(command.overlaps_until >= i && command.overlaps_until < count, "overlap in range");
    require(command.certain_until >= i && command.certain_until < count, "certainty in range");
    require(command.marks_index <= i, "marks come from an earlier command");
    for (const shell::Word& word : command.words) {
      require(!word.splits || !word.known, "only an unknown word splits");
      require(!contains(word.text, "\x02"), "no placeholder shows");
      require(!word.known || !contains(word.text, "\x01") || command.marks_cwd,
              "marks have a place");
    }
    require(command.writes.empty() || !shell::only_reads(command), "a redirection writes");
    if (const auto call = shell::as_jj_call(command))
      require(call->name_index < command.words.size(), "jj's command is one of the words");
  }
}

void check_installs(const shell::Script& script) {
  const fs::path folder = "/work";
  for (const command::Install& install : command::installs_of(script, {folder, folder})) {
    for (const command::Package& package : install.packages) {
      const std::string both = package.name + package.version;
      require(!package.name.empty() && one_line(both) == both, "a package is plain text");
      require(command::version_spellings(install.ecosystem, package.version)[0] == package.version,
              "a version is looked up as it is written");
      require(command::names_that_provide(install.ecosystem, package.name)[0] == package.name,
              "a name is looked up as it is written");
    }
  }
}

// Whatever the text holds, it is one word once quoted, and the command after it is seen.
void check_as_data(std::string_view text) {
  const shell::Script script =
      shell::read_script("echo " + shell_quoted(text) + "; git push", {"/work", "/home"});
  require(!script.error && script.commands.size() == 2, "quoted text is data");
  const std::vector<shell::Word>& words = script.commands[0].words;
  require(words.size() == 2 && (!words[1].known || words[1].text == text), "quoted text is kept");
  require(script.commands[1].program() == "git", "the next command is listed");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const shell::Script script = shell::read_script(as_text(data, size), {"/work", "/home"});
  check_listing(script);
  check_installs(script);
  command::read_requirements(as_text(data, size));
  check_as_data(as_text(data, size));
  return 0;
}

}  // namespace gated::fuzz
