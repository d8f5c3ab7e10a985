#include "policy/entries.hpp"

#include <algorithm>
#include <map>

#include "policy/sarif_settings.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

// A table's keys come sorted.
std::string digest_of_value(const Value& value) {
  std::string digest =
      digest_of({std::to_string(static_cast<int>(value.kind)), value.key, value.text});
  for (const Value& item : value.items) digest = digest_of({digest, digest_of_value(item)});
  return digest;
}

// In a table where every key needs trust, keys from two approvals must not meet: one's server
// could get the other's key. A table that this file has not heard of counts as such a one.
bool keys_stand_alone(const std::string& table, const ScannerTables& tables) {
  const auto scanner = std::ranges::find(tables, table, &ScannerTable::name);
  const auto is_free = [](const SettingSpec& spec) { return spec.needs_trust.empty(); };
  return table == "push" ||
         (scanner != tables.end() && std::ranges::any_of(scanner->settings, is_free));
}

bool key_may_need_trust(const std::string& table, const std::string& key,
                        const ScannerTables& tables) {
  const auto scanner = std::ranges::find(tables, table, &ScannerTable::name);
  if (scanner == tables.end()) return is_one_of(key, {"notify_command", "log"});
  return std::ranges::any_of(scanner->settings, [&](const SettingSpec& spec) {
    return spec.key == key && !spec.needs_trust.empty();
  });
}

void add_sarif_details(Entry& entry, const PolicyFiles& files) {
  for (const Value& item : entry.table.items.front().items) {
    if (item.key == "name") entry.name = "sarif." + lowercase(item.text);
  }
  for (const std::vector<std::string>& globs : config_globs_in(Value{.items = {entry.table}})) {
    const PathPatterns wanted(globs);
    for (const auto& [path, content] : files.contents) {
      if (wanted.matches(path)) entry.digest = digest_of({entry.digest, path, content});
    }
  }
}

void add_to_document(Value& document, const Entry& entry) {
  const auto table = std::ranges::find(document.items, entry.table.key, &Value::key);
  if (table == document.items.end()) return document.items.push_back(entry.table);
  table->items.push_back(entry.table.items.front());
}

}  // namespace

std::vector<Entry> entries_of(const PolicyFiles& files, const ScannerTables& tables) {
  std::vector<Entry> entries;
  const auto add = [&](Entry::Shape shape, Value table, std::string name) -> Entry& {
    std::string digest = digest_of({"entry", digest_of_value(table)});
    entries.push_back({shape, std::move(table), std::move(name), std::move(digest)});
    return entries.back();
  };
  const Value document = parse_toml(files.content_of(settings_file), files.label(settings_file));
  for (const Value& table : document.items) {
    const auto only = [&](Value::Kind kind, Value item) {
      if (kind == Value::Kind::list) item.key.clear();
      return Value{kind, table.key, "", {std::move(item)}, table.source};
    };
    const auto add_item = [&](const Value& item) {
      Entry& entry = add(Entry::Shape::item, only(Value::Kind::list, item), "");
      if (table.key == "sarif") add_sarif_details(entry, files);
    };
    const bool is_table = table.kind == Value::Kind::table;
    if (table.kind == Value::Kind::list && !table.items.empty()) {
      std::ranges::for_each(table.items, add_item);
    } else if (is_table && is_one_of(table.key, {"sarif", "check", "steer", "final_message"})) {
      add_item(table);
    } else if (is_table && keys_stand_alone(table.key, tables)) {
      for (const Value& item : table.items) {
        add(Entry::Shape::key, only(table.kind, item), table.key + "." + item.key).may_need_trust =
            key_may_need_trust(table.key, item.key, tables);
      }
    } else {
      add(Entry::Shape::table, table, table.key);
    }
  }
  return entries;
}

std::vector<Part> parts_of(const std::vector<Entry>& entries, const Approval& approval) {
  std::vector<Part> parts;
  std::map<std::string, std::size_t> reached;  // by each list
  for (const Entry& entry : entries) {
    const auto replaces = [&](const Entry& other) { return other.name == entry.name; };
    if (!entry.name.empty() && std::ranges::any_of(approval.unpublished, replaces)) continue;
    const bool trusted = approval.whole || approval.digests.contains(entry.digest);
    // The even parts are the trusted ones.
    std::size_t index = entry.shape == Entry::Shape::item ? reached[entry.table.key] : 0;
    if ((index % 2 == 0) != trusted) ++index;
    reached[entry.table.key] = index;
    while (parts.size() <= index) parts.push_back({.trusted = parts.size() % 2 == 0});
    add_to_document(parts[index].document, entry);
  }
  if (!approval.unpublished.empty()) parts.push_back({.trusted = true});
  for (const Entry& entry : approval.unpublished) add_to_document(parts.back().document, entry);
  std::erase_if(parts, [](const Part& part) { return part.document.items.empty(); });
  return parts;
}

}  // namespace gated::policy
