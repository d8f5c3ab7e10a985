#include "git/named_programs.hpp"

#include "support/text.hpp"

namespace gated::git {
namespace {

// Unlike `-c`, this leaves the command's words alone, and takes a key with `=` in it.
void override_setting(Environment& environment, const std::string& key, std::string_view value) {
  const std::int64_t index = parse_integer(environment.get("GIT_CONFIG_COUNT")).value_or(0);
  environment.set("GIT_CONFIG_KEY_" + std::to_string(index), key);
  environment.set("GIT_CONFIG_VALUE_" + std::to_string(index), value);
  environment.set("GIT_CONFIG_COUNT", std::to_string(index + 1));
}

}  // namespace

void switch_off_named_programs(const Config& config, Environment& environment) {
  // Before 2.36, git takes `false` for the name of a monitor.
  override_setting(environment, "core.fsmonitor", "");
  override_setting(environment, "core.hooksPath", "/dev/null");
  override_setting(environment, "log.showSignature", "false");
  override_setting(environment, "maintenance.auto", "false");
  for (const std::string& name : config.subsections("hook", "event")) {
    override_setting(environment, "hook." + name + ".enabled", "false");
  }
}

void switch_off_filters(const Config& config, Environment& environment) {
  for (const char* kind : {"clean", "process"}) {
    for (const std::string& name : config.subsections("filter", kind)) {
      override_setting(environment, "filter." + name + "." + kind, "");
      override_setting(environment, "filter." + name + ".required", "false");
    }
  }
}

}  // namespace gated::git
