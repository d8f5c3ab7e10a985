#include "ctl/setup/hook_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

std::string_view command_key(Host host) {
  return host == Host::copilot ? "bash" : "command";
}

double timeout_of(const json::value& handler, Host host) {
  const json::value* given = find_at(handler, host == Host::copilot ? "timeoutSec" : "timeout");
  if (given != nullptr && given->is_number()) {
    return given->to_number<double>() / (host == Host::gemini ? 1000 : 1);
  }
  if (host == Host::claude || host == Host::codex) return 600;
  return host == Host::gemini ? 60 : 30;
}

// An event's list holds handlers, or groups that hold them under "hooks".
void collect_handlers(const json::array& list, const JsonPath& path, Host host,
                      std::vector<Handler>& handlers) {
  for (std::size_t index = 0; index < list.size(); ++index) {
    JsonPath place = path;
    place.emplace_back(index);
    std::string command = text_at(list[index], command_key(host));
    if (!command.empty()) {
      handlers.push_back({place, std::get<std::string>(path[1]), std::move(command),
                          timeout_of(list[index], host)});
    }
    place.emplace_back("hooks");
    collect_handlers(array_at(list[index], "hooks"), place, host, handlers);
  }
}

template <typename Keep>
std::vector<Handler> handlers_where(const json::value& root, Host host, const Keep& keep) {
  std::vector<Handler> handlers;
  for (const auto& section : root.as_object()) {
    // Antigravity's sections have names of their owners' choosing.
    if (!section.value().is_object()) continue;
    if (host != Host::antigravity && section.key() != "hooks") continue;
    for (const auto& event : section.value().get_object()) {
      collect_handlers(array_at(event.value(), ""),
                       {std::string(section.key()), std::string(event.key())}, host, handlers);
    }
  }
  std::erase_if(handlers, [&](const Handler& handler) { return !keep(handler); });
  return handlers;
}

const json::value& value_at(const json::value& root, const JsonPath& path) {
  const json::value* value = &root;
  for (const auto& step : path) {
    const std::string* key = std::get_if<std::string>(&step);
    value = key != nullptr ? &value->at(*key) : &value->at(std::get<std::size_t>(step));
  }
  return *value;
}

// Whether a list or object is left with no hook in it.
bool has_no_hooks(const json::value& value, const JsonPath& path) {
  if (value.is_array()) return value.get_array().empty();
  const json::object& object = value.as_object();
  if (path.size() == 1) return object.size() == object.count("enabled");
  return !object.contains("hooks");
}

void remove_handlers(JsonEditor& editor, const std::vector<Handler>& handlers) {
  for (auto handler = handlers.rbegin(); handler != handlers.rend(); ++handler) {
    JsonPath path = handler->path;
    do {
      editor.remove(path);
      path.pop_back();
    } while (!path.empty() && has_no_hooks(value_at(editor.root(), path), path));
  }
}

// Those that are not, or not only once, in an entry that `init` would write.
std::vector<Handler> outdated_handlers(const json::value& root, const json::value& wanted,
                                       Host host) {
  std::vector<std::string> events_seen;
  return handlers_where(root, host, [&](const Handler& handler) {
    if (!contains(handler.command, "gate-shim")) return false;
    const json::array& entries =
        array_at(wanted, std::get<std::string>(handler.path[0]) + "." + handler.event);
    // A person may have wired further events.
    if (entries.empty()) return false;
    const JsonPath entry(handler.path.begin(), handler.path.begin() + 3);
    if (value_at(root, entry) != entries.front()) return true;
    events_seen.push_back(handler.event);
    return std::ranges::count(events_seen, handler.event) > 1;
  });
}

// Adds what `wanted` has and the object at `path` lacks.
void merge_into(JsonEditor& editor, const JsonPath& path, const json::object& wanted,
                const std::string& name) {
  for (const auto& member : wanted) {
    JsonPath place = path;
    place.emplace_back(std::string(member.key()));
    const json::value* present =
        value_at(editor.root(), path).as_object().if_contains(member.key());
    if (present != nullptr && present->is_null()) {
      editor.remove(place);
      present = nullptr;
    }
    if (present == nullptr) {
      editor.add(path, member.key(), member.value());
    } else if (member.value().is_structured() && present->kind() != member.value().kind()) {
      throw Error("bad_json", fmt::format("{}: \"{}\" should be {}. Mend the file.", name,
                                          std::string_view(member.key()),
                                          member.value().is_array() ? "a list" : "an object"));
    } else if (member.value().is_object()) {
      merge_into(editor, place, member.value().get_object(), name);
    } else if (member.value().is_array()) {
      const json::array& entries = present->get_array();
      const json::value& entry = member.value().get_array().front();
      if (std::ranges::find(entries, entry) == entries.end()) {
        editor.add(place, "", entry);
      }
    }
  }
}

}  // namespace

std::vector<Handler> gated_handlers(const json::value& hook_file, Host host) {
  return handlers_where(hook_file, host, [](const Handler& handler) {
    return contains(handler.command, "gate-shim");
  });
}

std::vector<Handler> bash_gate_handlers(const json::value& hook_file, Host host) {
  return handlers_where(hook_file, host, [](const Handler& handler) {
    const std::string command = replace_all(handler.command, "-", "_");
    return handler.event == "PreToolUse" && !contains(command, "gate_shim") &&
           (std::get<std::string>(handler.path[0]) == "security-gate" ||
            (contains(command, "security_gate") && contains(command, ".sh")));
  });
}

// As the real clients were seen to behave. What the others accept is not known.
std::optional<std::string> unreadable_for(Host host, const JsonEditor& hook_file) {
  std::vector<std::string> forms;
  const bool strict = host == Host::claude || host == Host::codex;
  if (strict && hook_file.has_comments()) forms.emplace_back("comments");
  if ((strict || host == Host::gemini) && hook_file.has_trailing_commas()) {
    forms.emplace_back("trailing commas");
  }
  if ((host == Host::codex || host == Host::gemini) && hook_file.has_byte_order_mark()) {
    forms.emplace_back("a byte order mark");
  }
  if (forms.empty()) return std::nullopt;
  return "the host runs no hook from a file with " + join(forms, " or ");
}

json::value wanted_hooks(Host host) {
  // Where gated is not installed the hook reads its input and says nothing, which every host takes
  // as no opinion. It is all builtins up to the exec, so it costs no process.
  std::string prefix = to_json(json::string(fmt::format(
      "export PATH=\"{}\"; command -v gate-shim >/dev/null || exec cat >/dev/null; exec ",
      shim_search_path)));
  prefix.pop_back();
  const std::string_view bare = embedded(fmt::format("config/hooks/{}.json", name_of(host)));
  return parse_json(replace_all(bare, "\"gate-shim ", prefix + "gate-shim ")).value();
}

void add_hooks(EditedText& text, const std::string& name, Host host) {
  JsonEditor editor(text, name);
  const json::value wanted = wanted_hooks(host);
  remove_handlers(editor, bash_gate_handlers(editor.root(), host));
  remove_handlers(editor, outdated_handlers(editor.root(), wanted, host));
  merge_into(editor, {}, wanted.as_object(), name);
}

void remove_hooks(EditedText& text, const std::string& name, Host host) {
  if (!contains(text.text(), "gate-shim")) return;
  JsonEditor editor(text, name);
  remove_handlers(editor, gated_handlers(editor.root(), host));
  const json::object& rest = editor.root().as_object();
  if (rest.size() == rest.count("version") && !editor.has_comments()) text.clear();
}

}  // namespace gated::ctl
