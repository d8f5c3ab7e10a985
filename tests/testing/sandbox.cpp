#include "testing/sandbox.hpp"

#include <stdexcept>

#include "support/process.hpp"
#include "support/text.hpp"

namespace gated::testing {

Sandbox::Sandbox() : folder_(fs::canonical(fs::temp_directory_path()), "gated-test") {
  environment_.set("PATH", Environment::current().get("PATH"));
  environment_.set("HOME", root().string());
  environment_.set("GIT_CONFIG_NOSYSTEM", "1");
  environment_.set("LANG", "C.UTF-8");
  write_file(root() / ".gitconfig",
             "[user]\nname = Dev\nemail = dev@example.com\n[init]\ndefaultBranch = main\n"
             "[protocol \"file\"]\nallow = always\n");
}

std::string Sandbox::sh(const std::string& script, const fs::path& folder) const {
  const std::string prelude = R"sh(set -e
commit() {
  mkdir -p -- "$(dirname -- "$1")"; printf '%s\n' "$2" >"$1"; git add -A; git commit -qm change
}
)sh";
  const Finished done =
      run({.argv = {"bash", "-c", prelude + script}, .cwd = root() / folder, .env = environment_});
  if (!done.ok()) throw std::runtime_error(script + ": " + done.describe() + "\n" + done.err);
  return std::string(trim(done.out));
}

fs::path Sandbox::make_clone() const {
  sh("git init -q --bare origin.git; git init -q work; cd work;"
     "git remote add origin \"$HOME/origin.git\"; commit app.py 'n = 1'; git push -qu origin main");
  return root() / "work";
}

}  // namespace gated::testing
