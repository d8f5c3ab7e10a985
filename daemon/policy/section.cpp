#include "policy/section.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr int seconds_in_a_day = 86400;
constexpr std::string_view default_source = "default";

std::string as_written(const Value& value) {
  if (value.kind == Value::Kind::table) return "a table";
  if (value.kind == Value::Kind::list) return "a list";
  if (value.kind == Value::Kind::real) return "the decimal " + value.text;
  const bool quoted = value.kind == Value::Kind::text || value.kind == Value::Kind::word;
  return quoted ? fmt::format("\"{}\"", safe_detail(value.text, 60)) : value.text;
}

bool is_textual(const Value& value) {
  return value.kind == Value::Kind::text || value.kind == Value::Kind::word;
}

Value list_of(const std::vector<std::string>& texts) {
  Value list{Value::Kind::list};
  for (const std::string& text : texts) list.items.push_back({Value::Kind::text, "", text});
  return list;
}

std::string folded(std::string_view word) {
  return replace_all(lowercase(trim(word)), "-", "_");
}

}  // namespace

bool leads_outside(std::string_view path) {
  const std::filesystem::path normal = std::filesystem::path(path).lexically_normal();
  return path.starts_with('~') || normal.is_absolute() ||
         (!normal.empty() && *normal.begin() == "..");
}

const Floors& Section::floors() const {
  static const Floors none;
  return floors_ != nullptr ? *floors_ : none;
}

bool Section::has_list(std::string_view key) const {
  return has(key) && find(key)->kind == Value::Kind::list;
}

std::string Section::place(std::string_view key) const {
  return (has(key) ? find(key) : table_)->source;
}

std::string Section::text(std::string_view key, const std::string& absent) {
  const Value* value = take(key);
  if (value != nullptr && !is_textual(*value)) {
    fail(key, "must be a string, not " + as_written(*value));
  }
  std::string result = value != nullptr ? value->text : absent;
  if (contains(result, std::string_view("\0", 1))) fail(key, "must not hold a NUL character");
  return note(key, {Value::Kind::text, "", result}) ? result : absent;
}

bool Section::flag(std::string_view key, bool absent) {
  bool result = absent;
  if (const Value* value = take(key)) {
    const std::string word = folded(value->text);
    result = word == "true";
    if (!result && word != "false") {
      fail(key, "must be true or false, not " + as_written(*value));
    }
  }
  return note(key, {Value::Kind::flag, "", result ? "true" : "false"}) ? result : absent;
}

int Section::integer(std::string_view key, int absent, int least, int most) {
  int result = absent;
  if (const Value* value = take(key)) {
    const auto number = parse_integer(trim(value->text));
    if (!number || *number < least || *number > most) {
      fail(key, fmt::format("must be a whole number from {} to {}, not {}", least, most,
                            as_written(*value)));
    }
    result = static_cast<int>(*number);
  }
  return note(key, {Value::Kind::integer, "", std::to_string(result)}) ? result : absent;
}

std::vector<int> Section::integers(std::string_view key, const std::vector<int>& absent, int least,
                                   int most) {
  const Value* value = take(key);
  if (value == nullptr) return absent;
  std::vector<int> result;
  for (const Value& item : value->kind == Value::Kind::list ? value->items : std::vector{*value}) {
    const auto number = parse_integer(trim(item.text));
    if (!number || *number < least || *number > most) {
      fail(key, fmt::format("must be whole numbers from {} to {}, not {}", least, most,
                            as_written(item)));
    }
    result.push_back(static_cast<int>(*number));
  }
  return result;
}

std::chrono::seconds Section::seconds(std::string_view key, std::chrono::seconds absent) {
  return std::chrono::seconds(integer(key, static_cast<int>(absent.count()), 1, seconds_in_a_day));
}

std::optional<UnixTime> Section::moment(std::string_view key, UnixTime time_of_day) {
  const Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  const std::optional<UnixTime> result = parse_moment(value->text, time_of_day);
  if (!result) fail(key, "must be a date such as 2030-01-31, not " + as_written(*value));
  return result;
}

std::vector<std::string> Section::texts(std::string_view key,
                                        const std::vector<std::string>& absent) {
  const Value* value = take(key);
  std::vector<std::string> result = value != nullptr ? texts_of(key, *value) : absent;
  return note(key, list_of(result)) ? result : absent;
}

void Section::add_texts(std::string_view key, std::vector<std::string>& list) {
  const Value* value = take(key);
  const std::vector<std::string> more = value != nullptr ? texts_of(key, *value) : list;
  if (note(key, list_of(more), true) && value != nullptr)
    list.insert(list.end(), more.begin(), more.end());
}

std::string Section::choice(std::string_view key, const std::vector<std::string>& choices,
                            std::string_view absent) {
  const Value* value = take(key);
  if (value != nullptr && !is_textual(*value)) {
    fail(key, fmt::format("must be one of {}, not {}", join(choices, ", "), as_written(*value)));
  }
  std::string result = value != nullptr ? pick(key, value->text, choices) : std::string(absent);
  return note(key, {Value::Kind::text, "", result}) ? result : std::string(absent);
}

std::vector<std::string> Section::choices(std::string_view key,
                                          const std::vector<std::string>& choices,
                                          const std::vector<std::string>& absent) {
  std::vector<std::string> result = absent;
  if (const Value* value = take(key)) {
    result = texts_of(key, *value);
    for (std::string& word : result) word = pick(key, word, choices);
  }
  return note(key, list_of(result)) ? result : absent;
}

Section Section::table(std::string_view key) {
  static const Value no_table;
  const Value* value = take(key);
  if (value != nullptr && value->kind != Value::Kind::table) {
    fail(key,
         fmt::format("must be a table, written [{}], not {}", name_of(key), as_written(*value)));
  }
  return below(value != nullptr ? *value : no_table, key);
}

std::vector<Section> Section::tables(std::string_view key) {
  std::vector<Section> sections;
  const auto add = [&](const Value& entry) {
    if (entry.kind != Value::Kind::table) {
      fail(key, fmt::format("must be tables, each written [[{}]], not {}", name_of(key),
                            as_written(entry)));
    }
    sections.push_back(below(entry, key));
    sections.back().in_entry_ = true;
    if (in_entry_) return;
    reading_->journal.values.push_back(entry);
    reading_->journal.values.back().key = name_of(key);
  };
  if (const Value* value = take(key)) {
    if (value->kind != Value::Kind::list) {
      add(*value);
    } else {
      std::ranges::for_each(value->items, add);
    }
  }
  return sections;
}

void Section::fail(std::string_view key, std::string_view why) const {
  if (has(key) && find(key)->kind == Value::Kind::word) {
    throw Error("bad_settings", fmt::format("{} {}", place(key), why));
  }
  throw Error("bad_settings", fmt::format("{}: `{}` {}", place(key), name_of(key), why));
}

void Section::reject_unknown_keys() const {
  const auto& known = reading_->known_keys[table_];
  for (const Value& item : table_->items) {
    if (!known.contains(item.key)) {
      throw Error("bad_settings", fmt::format("{}: unknown key `{}`; the choices are {}",
                                              item.source, safe_detail(name_of(item.key), 80),
                                              join({known.begin(), known.end()}, ", ")));
    }
    const auto check = [&](const Value& inner) {
      if (reading_->known_keys.contains(&inner)) below(inner, item.key).reject_unknown_keys();
    };
    check(item);
    if (item.kind == Value::Kind::list) std::ranges::for_each(item.items, check);
  }
}

void Section::withhold(std::string_view key, std::string_view does) {
  if (!key.empty() && take(key) == nullptr) return;
  reading_->journal.withheld.push_back(fmt::format("{}: `{}` {}", place(key), name_of(key), does));
  if (in_entry_) forget_entry(table_->source);
}

void Section::overrule(std::string_view key, Objection objection,
                       std::optional<std::string> shown) {
  Value asked = key.empty() ? *table_ : *take(key);
  if (shown) asked.text = std::move(*shown);
  asked.key = name_of(key);
  reading_->journal.overruled.push_back({std::move(asked), std::move(objection)});
  if (in_entry_) forget_entry(table_->source);
}

void Section::forget_entry(std::string_view source) {
  std::erase_if(reading_->journal.values,
                [&](const Value& value) { return value.key == name_ && value.source == source; });
}

Section Section::with(Reading& reading) const {
  Section section = *this;
  section.reading_ = &reading;
  return section;
}

Section Section::unlisted() const {
  Section section = *this;
  section.in_entry_ = true;
  return section;
}

void Section::settle(std::string_view key, const std::vector<std::string>& list) {
  take(key);
  note(key, list_of(list));
}

bool Section::settle_text(std::string_view key, const std::string& shown) {
  take(key);
  return note(key, {Value::Kind::text, "", shown});
}

Section Section::standing_for(std::string_view name) const {
  Section section = *this;
  section.name_ = name;
  return section;
}

const Value* Section::find(std::string_view key) const {
  const auto found =
      std::ranges::find_if(table_->items, [&](const Value& item) { return item.key == key; });
  return found == table_->items.end() || key.empty() ? nullptr : &*found;
}

const Value* Section::take(std::string_view key) {
  reading_->known_keys[table_].emplace(key);
  return find(key);
}

Section Section::below(const Value& table, std::string_view key) const {
  Section section = *this;
  section.table_ = &table;
  section.name_ = name_of(key);
  return section;
}

std::string Section::name_of(std::string_view key) const {
  return fmt::format("{}{}{}", name_, name_.empty() || key.empty() ? "" : ".", key);
}

std::string Section::pick(std::string_view key, const std::string& word,
                          const std::vector<std::string>& choices) const {
  for (const std::string& choice : choices) {
    if (folded(choice) == folded(word)) return choice;
  }
  fail(key,
       fmt::format("must be one of {}, not \"{}\"", join(choices, ", "), safe_detail(word, 60)));
}

std::vector<std::string> Section::texts_of(std::string_view key, const Value& value) const {
  std::vector<std::string> result;
  for (const Value& item : value.kind == Value::Kind::list ? value.items : std::vector{value}) {
    if (!is_textual(item)) {
      fail(key, "must be a string or a list of strings, not " + as_written(item));
    }
    result.push_back(item.text);
  }
  return result;
}

bool Section::note(std::string_view key, Value value, bool adds) {
  if (in_entry_) return true;
  value.key = name_of(key);
  value.source = has(key) ? place(key) : std::string(default_source);
  if (auto objection = has(key) ? objection_to(floors(), value) : std::nullopt) {
    reading_->journal.overruled.push_back({std::move(value), std::move(*objection)});
    return false;
  }
  std::vector<Value>& values = reading_->journal.values;
  const auto before =
      std::ranges::find_if(values, [&](const Value& other) { return other.key == value.key; });
  if (before == values.end()) {
    values.push_back(std::move(value));
  } else if (has(key)) {
    const bool stays = adds && !before->items.empty();
    *(stays ? values.emplace(before + 1) : before) = std::move(value);
  }
  return true;
}

}  // namespace gated::policy
