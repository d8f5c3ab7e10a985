#include "common/hook_flags.hpp"

#include <cstdlib>

namespace gated {
namespace {

constexpr std::chrono::seconds default_deadline{25};
constexpr double longest_deadline_seconds = 1e6;

void set_flag(HookFlags& flags, const std::string& name, const std::string& value) {
  if (name == "--event") {
    flags.event = value;
  } else if (name == "--host") {
    flags.host = value;
  } else {
    char* end = nullptr;
    const double seconds = std::strtod(value.c_str(), &end);
    if (*end == '\0' && seconds > 0 && seconds <= longest_deadline_seconds) {
      flags.deadline = std::chrono::milliseconds(static_cast<long long>(seconds * 1000));
    } else {
      flags.error = "--deadline takes a number of seconds above 0";
    }
  }
}

}  // namespace

HookFlags parse_hook_flags(const std::vector<std::string>& args) {
  HookFlags flags;
  for (std::size_t at = 0; at < args.size(); ++at) {
    const std::string name = args[at].substr(0, args[at].find('='));
    if (!name.starts_with("--")) {
      flags.operands.push_back(args[at]);
    } else if (name != "--host" && name != "--event" && name != "--deadline") {
      flags.error = "unknown option; the choices are --host, --event and --deadline";
    } else if (name.size() < args[at].size()) {
      set_flag(flags, name, args[at].substr(name.size() + 1));
    } else if (at + 1 < args.size()) {
      set_flag(flags, name, args[++at]);
    } else {
      flags.error = name + " needs a value";
    }
  }
  if (!flags.deadline && !flags.is_git()) flags.deadline = default_deadline;
  return flags;
}

}  // namespace gated
