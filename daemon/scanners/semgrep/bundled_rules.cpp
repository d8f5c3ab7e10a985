#include "scanners/semgrep/bundled_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::scanners {
namespace {

constexpr std::string_view pack_root = "config/rules/";

std::string_view pack_folder(const EmbeddedFile& file) {
  return file.path.substr(0, file.path.rfind('/') + 1);
}

bool is_shared_file(const EmbeddedFile& file) {
  return file.path.substr(pack_folder(file).size()) == "shared.yaml";
}

class PackFile {
 public:
  PackFile(const EmbeddedFile& file, PackFile* shared) : path_(file.path), shared_(shared) {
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
      if (shared_ != nullptr && shared_->declared_.contains(name))
        refuse("the part '" + name + "' is declared in shared.yaml too");
    }
  }

  // Expands every part, used or not, so that a fault is reported for the file that holds it.
  const json::object& parts() {
    for (const auto& member : declared_) part(std::string(member.key()));
    return parts_;
  }

  void drop_patterns() {
    if (!rules_.is_array()) return;
    for (json::value& rule : rules_.get_array()) {
      json::object kept;
      for (const auto& member : rule.as_object()) {
        if (!member.key().starts_with("pattern")) kept.insert(member);
      }
      rule = std::move(kept);
    }
  }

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
    if (shared_ != nullptr && shared_->declared_.contains(name)) return shared_->part(name);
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
  PackFile* shared_;
  json::object parts_;     // expanded
  json::object declared_;  // as written
  json::value rules_;
  std::vector<std::string> open_;  // the parts being expanded, outermost first
};

RuleFolder expand_folder(std::span<const EmbeddedFile> files, bool with_patterns) {
  RuleFolder folder;
  std::optional<PackFile> shared;
  if (const auto file = std::ranges::find_if(files, is_shared_file); file != files.end()) {
    shared.emplace(*file, nullptr);
    if (with_patterns) folder.parts = shared->parts();
  }
  for (const EmbeddedFile& file : files) {
    if (is_shared_file(file) || !file.path.ends_with(".yaml")) continue;
    PackFile rules(file, shared ? &*shared : nullptr);
    if (with_patterns) {
      rules.parts();
    } else {
      rules.drop_patterns();
    }
    for (json::value& rule : rules.rules()) folder.rules.push_back(std::move(rule));
  }
  return folder;
}

std::vector<EmbeddedFile> files_of_folder(std::string_view name) {
  return embedded_under(fmt::format("{}{}/", pack_root, name));
}

}  // namespace

json::array expand_rules(std::span<const EmbeddedFile> files) {
  std::map<std::string_view, std::vector<EmbeddedFile>> folders;
  for (const EmbeddedFile& file : files) folders[pack_folder(file)].push_back(file);
  json::array rules;
  for (const auto& entry : folders) {
    for (json::value& rule : expand_folder(entry.second, true).rules)
      rules.push_back(std::move(rule));
  }
  return rules;
}

RuleFolder bundled_folder(std::string_view name) {
  return expand_folder(files_of_folder(name), true);
}

std::vector<FolderIndex> bundled_index() {
  std::vector<FolderIndex> index;
  for (const EmbeddedFile& file : embedded_under(pack_root)) {
    const std::string_view name = split(file.path.substr(pack_root.size()), '/').front();
    if (index.empty() || index.back().name != name)
      index.push_back({name, expand_folder(files_of_folder(name), false).rules});
    index.back().digest = digest_of({index.back().digest, file.content});
  }
  return index;
}

json::array bundled_rules() {
  return expand_rules(embedded_under(pack_root));
}

}  // namespace gated::scanners
