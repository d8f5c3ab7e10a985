#include "scanners/semgrep/bundled_rules.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "support/error.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::scanners {
namespace {

std::string_view pack_folder(const EmbeddedFile& file) {
  return file.path.substr(0, file.path.rfind('/') + 1);
}

bool is_shared_file(const EmbeddedFile& file) {
  return file.path.substr(pack_folder(file).size()) == "shared.yaml";
}

class PackFile {
 public:
  // Expands every part, used or not, so that a fault is reported for the file that holds it.
  PackFile(const EmbeddedFile& file, json::object inherited)
      : path_(file.path), parts_(std::move(inherited)) {
    std::string problem;
    const std::optional<json::value> document = parse_yaml(file.content, &problem);
    if (!document) refuse(problem);
    if (!document->is_object()) refuse("it is not a mapping");
    for (const auto& [key, value] : document->get_object()) {
      if (key == "shared") {
        if (!value.is_object()) refuse("`shared` is not a mapping");
        declared_ = value.get_object();
      } else if (key == "rules" && !is_shared_file(file)) {
        rules_ = value;
      } else {
        refuse("the key '" + std::string(key) + "' does not belong here");
      }
    }
    for (const auto& member : declared_) {
      const std::string name(member.key());
      if (parts_.contains(name)) refuse("the part '" + name + "' is declared in shared.yaml too");
    }
    for (const auto& member : declared_) part(std::string(member.key()));
  }

  const json::object& parts() const { return parts_; }

  json::array rules() {
    if (!rules_.is_array()) refuse("there is no `rules` list");
    return expand(rules_).as_array();
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const {
    throw Error("semgrep_bad_rules", "the rules in " + path_ + " cannot be used: " + why);
  }

  json::value part(const std::string& name) {
    if (const json::value* known = parts_.if_contains(name)) return *known;
    if (!declared_.contains(name)) refuse("no part is named '" + name + "'");
    const bool is_cycle = std::ranges::find(open_, name) != open_.end();
    open_.push_back(name);
    if (is_cycle) refuse("the part '" + name + "' uses itself: " + join(open_, " -> "));
    json::value expanded = expand(declared_.at(name));
    open_.pop_back();
    parts_[name] = expanded;
    return expanded;
  }

  json::value expand(const json::value& value) {
    if (value.is_array()) return expand_list(value.get_array());
    if (!value.is_object()) return value;
    if (const json::value* name = find_at(value, "use")) {
      if (!name->is_string() || value.get_object().size() != 1) {
        refuse("`use` takes one name and no other keys: " + to_json(value));
      }
      return part(text_at(value, "use"));
    }
    json::object members;
    for (const auto& member : value.get_object()) members[member.key()] = expand(member.value());
    return members;
  }

  json::array expand_list(const json::array& list) {
    json::array items;
    for (const json::value& item : list) {
      json::value expanded = expand(item);
      if (expanded.is_array() && !item.is_array()) {
        for (json::value& piece : expanded.get_array()) items.push_back(std::move(piece));
      } else {
        items.push_back(std::move(expanded));
      }
    }
    return items;
  }

  std::string path_;
  json::object parts_;     // expanded
  json::object declared_;  // as written
  json::value rules_;
  std::vector<std::string> open_;  // the parts being expanded, outermost first
};

std::map<std::string_view, RuleFolder> expand_folders(std::span<const EmbeddedFile> files) {
  std::map<std::string_view, RuleFolder> folders;
  for (const EmbeddedFile& file : files) {
    if (is_shared_file(file)) folders[pack_folder(file)].parts = PackFile(file, {}).parts();
  }
  for (const EmbeddedFile& file : files) {
    if (is_shared_file(file) || !file.path.ends_with(".yaml")) continue;
    RuleFolder& folder = folders[pack_folder(file)];
    for (json::value& rule : PackFile(file, folder.parts).rules()) {
      folder.rules.push_back(std::move(rule));
    }
  }
  return folders;
}

}  // namespace

json::array expand_rules(std::span<const EmbeddedFile> files) {
  json::array rules;
  for (auto& entry : expand_folders(files)) {
    for (json::value& rule : entry.second.rules) rules.push_back(std::move(rule));
  }
  return rules;
}

RuleFolder bundled_folder(std::string_view name) {
  const std::string folder = "config/rules/" + std::string(name) + "/";
  return std::move(expand_folders(embedded_under(folder))[folder]);
}

json::array bundled_rules() {
  return expand_rules(embedded_under("config/rules/"));
}

}  // namespace gated::scanners
