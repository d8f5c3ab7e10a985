#include "shell/wrappers.hpp"

#include <algorithm>
#include <unordered_map>

#include "shell/output.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

constexpr Wrapper known_wrappers[] = {
    {.names = "builtin busybox catchsegv eatmydata nocorrect noglob nohup torify unbuffer"},
    {.names = "command", .runs_nothing = "-v -V"},
    {.names = "exec", .with_value = "-a"},
    {.names = "env genv",
     .with_value = "-u --unset -P -a --argv0",
     .folder = "-C --chdir",
     .code = "-S --split-string",
     .traits = Wrapper::takes_assignments},
    {.names = "cross-env", .traits = Wrapper::takes_assignments},
    {.names = "sudo",
     .with_value = "-u --user -g --group -h --host -p --prompt -C --close-from -r --role -t --type "
                   "-T --command-timeout -U --other-user -R --chroot",
     .folder = "-D --chdir",
     .runs_nothing = "-l --list -v --validate -e --edit -K -V",
     .traits = Wrapper::takes_assignments | Wrapper::opens_shell},
    {.names = "doas",
     .with_value = "-u -a",
     .runs_nothing = "-C -L",
     .traits = Wrapper::opens_shell},
    {.names = "su runuser",
     .with_value = "-u --user -s --shell -g --group -G --supp-group -w --whitelist-environment",
     .code = "-c --command --session-command",
     .operands = 1,
     .traits = Wrapper::opens_shell},
    {.names = "timeout gtimeout", .with_value = "-k --kill-after -s --signal", .operands = 1},
    {.names = "nice", .with_value = "-n --adjustment"},
    {.names = "ionice",
     .with_value = "-c --class -n --classdata",
     .runs_nothing = "-p --pid -P -u"},
    {.names = "chrt taskset", .runs_nothing = "-p --pid", .operands = 1},
    {.names = "setsid", .traits = Wrapper::detaches},
    {.names = "stdbuf gstdbuf", .with_value = "-i --input -o --output -e --error"},
    {.names = "time gtime", .with_value = "-f --format -o --output"},
    {.names = "chronic ifne"},
    {.names = "caffeinate", .with_value = "-t -w"},
    {.names = "flock",
     .with_value = "-w --wait --timeout -E --conflict-exit-code",
     .code = "-c --command",
     .operands = 1},
    {.names = "script",
     .with_value = "-B --log-io -I --log-in -O --log-out -T --log-timing -E --echo -m -o",
     .code = "-c --command",
     .operands = 1},
    {.names = "watch",
     .with_value = "-n --interval -q --equexit",
     .traits = Wrapper::joins_command | Wrapper::repeats},
    {.names = "xargs gxargs",
     .with_value = "-a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -R -S -s "
                   "--max-chars --process-slot-var",
     .traits = Wrapper::adds_arguments | Wrapper::repeats},
    {.names = "parallel",
     .with_value = "-a --arg-file -d --delimiter -I -j --jobs -L -n --max-args -N -P -C --colsep "
                   "--delay --halt --joblog --results --retries --timeout --tagstring",
     .folder = "--wd --workdir",
     .runs_nothing = "--dry-run -S --sshlogin",
     .traits = Wrapper::adds_arguments | Wrapper::joins_command | Wrapper::repeats |
               Wrapper::opens_shell},
    {.names = "retry", .with_value = "-t --times -d --delay", .traits = Wrapper::repeats},
    {.names = "strace ltrace", .with_value = "-o -e -s -E -u -P -a -I -b -X", .runs_nothing = "-p"},
    {.names = "ssh-agent", .with_value = "-a -E -P -t"},
    {.names = "sshpass", .with_value = "-p -f -d -P"},
    {.names = "proxychains proxychains4", .with_value = "-f"},
    {.names = "torsocks", .with_value = "-u --user -p --pass -a --address -P --port"},
    {.names = "faketime", .operands = 1},
    {.names = "xvfb-run", .with_value = "-n -s -e -f -p -w"},
    {.names = "xcrun", .with_value = "--sdk --toolchain", .runs_nothing = "-f --find"},
    {.names = "rtk"},
    {.names = "uv",
     .subcommands = "run",
     .with_value = "--with -w --with-requirements --with-editable --python -p --project --package "
                   "--extra --group --only-group --no-group --env-file --index --config-file",
     .folder = "--directory",
     .runs_nothing = "-m --module"},
    {.names = "poetry",
     .subcommands = "run",
     .with_value = "-P --project",
     .folder = "-C --directory"},
    {.names = "pipenv pdm hatch rye pixi devbox",
     .subcommands = "run",
     .with_value = "-e --environment"},
    {.names = "conda mamba micromamba",
     .subcommands = "run",
     .with_value = "-n --name -p --prefix",
     .folder = "--cwd"},
    {.names = "npx bunx", .with_value = "-p --package", .code = "-c --call"},
    {.names = "npm", .subcommands = "exec x", .with_value = "-p --package", .code = "-c --call"},
    {.names = "pnpm yarn",
     .subcommands = "exec",
     .with_value = "-F --filter",
     .folder = "-C --dir --cwd"},
    {.names = "bundle asdf rbenv pyenv nodenv", .subcommands = "exec"},
    {.names = "direnv", .subcommands = "exec", .operands = 1},
    {.names = "mise rtx",
     .subcommands = "exec x",
     .with_value = "-j --jobs -E --env",
     .folder = "-C --cd",
     .code = "-c --command",
     .traits = Wrapper::waits_for_dashes},
    {.names = "op doppler infisical dotenvx",
     .subcommands = "run",
     .traits = Wrapper::waits_for_dashes},
    {.names = "aws-vault", .subcommands = "exec", .traits = Wrapper::waits_for_dashes},
    {.names = "dotenv", .with_value = "-e -f -v -c"},
    {.names = "nix",
     .subcommands = "develop shell",
     .starts = "-c --command",
     .traits = Wrapper::waits_for_dashes},
    {.names = "nix-shell", .code = "--run --command", .traits = Wrapper::waits_for_dashes},
};

const Wrapper* find_wrapper(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const Wrapper*> index;
    for (const Wrapper& wrapper : known_wrappers) {
      for (const std::string_view each : split(wrapper.names, ' ')) index[each] = &wrapper;
    }
    return index;
  }();
  const auto found = by_name.find(name);
  return found == by_name.end() ? nullptr : found->second;
}

bool takes_value(const Wrapper& wrapper, std::string_view option) {
  return is_listed(option, wrapper.with_value) || is_listed(option, wrapper.folder) ||
         is_listed(option, wrapper.code);
}

// Reads the word at `wrapping.command`, and the next if that is its value.
void take_options(const Fields& words, Wrapping& wrapping) {
  const std::string& word = words[wrapping.command++].text;
  const auto add = [&](std::string name, std::size_t attached) {
    Field value;
    if (attached != std::string::npos) {
      value.text = word.substr(attached);
    } else if (takes_value(*wrapping.wrapper, name) && wrapping.command < words.size()) {
      value = words[wrapping.command++];
    }
    wrapping.options.push_back({std::move(name), std::move(value)});
  };
  if (word.starts_with("--") || word == "-") {
    const std::size_t equals = word.find('=');
    return add(word.substr(0, equals), equals == std::string::npos ? equals : equals + 1);
  }
  constexpr std::size_t max_letters = 16;
  for (std::size_t i = 1; i < word.size() && i <= max_letters; ++i) {
    const std::string name{'-', word[i]};
    // The value of xargs -i is optional, and so must be attached.
    const bool valued = takes_value(*wrapping.wrapper, name) ||
                        (name == "-i" && wrapping.wrapper->has(Wrapper::adds_arguments));
    if (valued && i + 1 < word.size()) return add(name, i + 1);
    add(name, std::string::npos);
  }
}

bool looks_like_assignment(std::string_view word) {
  const std::size_t equals = word.find('=');
  return equals != 0 && equals != std::string_view::npos;
}

}  // namespace

const WrapperOption* Wrapping::option(std::string_view names) const {
  for (auto each = options.rbegin(); each != options.rend(); ++each) {
    if (is_listed(each->name, names)) return &*each;
  }
  return nullptr;
}

std::optional<Wrapping> read_wrapping(const Fields& words) {
  const Wrapper* wrapper = find_wrapper(base_name(words[0].text));
  if (wrapper == nullptr) return std::nullopt;
  Wrapping wrapping{.wrapper = wrapper, .command = 1};
  bool needs_subcommand = !wrapper->subcommands.empty();
  bool options_ended = false;
  int operands = wrapper->operands;
  while (wrapping.command < words.size()) {
    const Field& word = words[wrapping.command];
    if (!options_ended && (word.text == "--" || is_listed(word.text, wrapper->starts))) {
      options_ended = true;
    } else if (!options_ended && word.text.starts_with('-')) {
      take_options(words, wrapping);
      const std::string& name = wrapping.options.back().name;
      if (name == "-u" && base_name(words[0].text) == "runuser") operands = 0;
      if (is_listed(name, "-S --split-string") && is_listed(name, wrapper->code)) break;
      continue;
    } else if (needs_subcommand) {
      if (!is_listed(word.text, wrapper->subcommands)) return std::nullopt;
      needs_subcommand = false;
    } else if (operands > 0) {
      --operands;
    } else if (wrapper->has(Wrapper::takes_assignments) && looks_like_assignment(word.text)) {
      wrapping.assignments.push_back(word);
    } else if (options_ended || !wrapper->has(Wrapper::waits_for_dashes)) {
      break;
    }
    ++wrapping.command;
  }
  if (needs_subcommand || wrapping.option(wrapper->runs_nothing) ||
      wrapping.option("--help --version")) {
    return std::nullopt;
  }
  return wrapping;
}

std::optional<ShellCall> read_shell_call(const Fields& words) {
  if (!is_one_of(base_name(words[0].text), {"bash", "sh", "zsh", "dash", "ksh", "ash", "mksh"})) {
    return std::nullopt;
  }
  ShellCall call;
  bool reads_input = false;
  std::size_t& at = call.operand;
  for (at = 1; at < words.size(); ++at) {
    const std::string& word = words[at].text;
    if (word == "--" || word == "-") {
      ++at;
      break;
    }
    if (word == "--help" || word == "--version") return std::nullopt;
    if (word.starts_with("--")) {
      if (word == "--rcfile" || word == "--init-file") ++at;
    } else if (word.starts_with('-') || word.starts_with('+')) {
      if (word[0] == '-' && contains(word, "n")) return std::nullopt;  // only checks the syntax
      if (contains(word, "c")) call.from = ShellCall::From::argument;
      reads_input |= contains(word, "s");
      call.stops_on_error |= word.find_first_of("eo") != std::string::npos;
      if (word.find_first_of("oO") != std::string::npos) ++at;
    } else if (!words[at].splits || at + 1 == words.size() || words[at + 1].text != "-c") {
      break;
    }
  }
  at = std::min(at, words.size());
  if (call.from == ShellCall::From::argument) {
    if (at == words.size()) return std::nullopt;
  } else if (at < words.size() && !reads_input) {
    call.from = ShellCall::From::file;
  }
  return call;
}

}  // namespace gated::shell
