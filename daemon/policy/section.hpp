#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "policy/document.hpp"
#include "policy/floor.hpp"

namespace gated::policy {

// Whose settings are being read. The floors come first, then the user's, then the repository's.
struct Layer {
  bool is_repository = false;
  // If not, it may not run a program or name a path outside the repository: see Section::withhold.
  bool trusted = true;
  std::filesystem::path folder;  // of the settings file
  bool is_users = false;
};

// Whether a path, as written, starts at / or ~, or climbs out of the folder it is relative to.
bool leads_outside(std::string_view path);

// What the layers read so far have said, for `gatectl config`.
struct Journal {
  std::vector<Value> values;  // by dotted key; the source may be "default"
  std::vector<std::string> withheld;
  std::vector<Overruled> overruled;
};

// Reads one table of settings. A getter returns `absent` if the key is not there, or if a floor
// overrules it, so pass it what the layers before gave. A bad value throws Error `bad_settings`
// with the place and the choices.
// The keys that the getters were asked for are the known ones: ask for each of them, always.
class Section {
 public:
  // What the sections of one layer share.
  struct Reading {
    Journal journal;
    std::map<const Value*, std::set<std::string, std::less<>>> known_keys;
  };

  Section(const Value& root, Reading& reading, const Floors* floors = nullptr)
      : table_(&root), reading_(&reading), floors_(floors) {}

  // Those that were read before this layer.
  const Floors& floors() const;

  bool has(std::string_view key) const { return find(key) != nullptr; }
  bool has_list(std::string_view key) const;
  // FILE:LINE of a key, or else of this table.
  std::string place(std::string_view key = "") const;

  std::string text(std::string_view key, const std::string& absent = "");
  bool flag(std::string_view key, bool absent);
  int integer(std::string_view key, int absent, int least = 0, int most = 1'000'000'000);
  // A list of whole numbers, or one.
  std::vector<int> integers(std::string_view key, const std::vector<int>& absent, int least,
                            int most);
  // From one second to one day.
  std::chrono::seconds seconds(std::string_view key, std::chrono::seconds absent);
  // See parse_moment; it may be in quotes.
  std::optional<UnixTime> moment(std::string_view key, UnixTime time_of_day);
  // A list of strings, or one string.
  std::vector<std::string> texts(std::string_view key, const std::vector<std::string>& absent = {});
  // The same, for a list to which each layer adds.
  void add_texts(std::string_view key, std::vector<std::string>& list);

  // In any case, with - for _. Returns the spelling of `choices`.
  std::string choice(std::string_view key, const std::vector<std::string>& choices,
                     std::string_view absent);
  std::vector<std::string> choices(std::string_view key, const std::vector<std::string>& choices,
                                   const std::vector<std::string>& absent = {});

  // [key]; an empty section if there is none.
  Section table(std::string_view key);
  // Each [[key]]; a lone [key] counts as one.
  std::vector<Section> tables(std::string_view key);

  // "FILE:LINE: `table.key` WHY". An empty key means this table.
  [[noreturn]] void fail(std::string_view key, std::string_view why) const;
  // Here and in all tables below. It is called for the root once a layer is read; call it earlier
  // so that a misspelt key is not reported as a missing one.
  void reject_unknown_keys() const;

  // For a layer that is not trusted: tells the user that a key, or with "" this [[entry]], is left
  // out until `gatectl trust` because it `does` something, such as "runs a program". Call it in
  // place of the key's getter, or once an entry has been read.
  void withhold(std::string_view key, std::string_view does);
  // Records that a floor will not have a key, or with "" this [[entry]]. The getters do so by
  // themselves, but for the keys that floor.cpp marks as judged apart. `shown` stands in for a
  // text that holds a password.
  void overrule(std::string_view key, Objection objection, std::optional<std::string> shown = {});
  // Takes the [[entry]] of this kind at FILE:LINE out of the journal.
  void forget_entry(std::string_view source);
  // The same table with another reading, to look at a value without putting it in force.
  Section with(Reading& reading) const;
  // The same table, whose values the journal does not list and no floor judges.
  Section unlisted() const;
  // Puts in force the part of a list that was not withheld.
  void settle(std::string_view key, const std::vector<std::string>& list);
  // The same for a text, of which only this much may be shown. False if a floor overrules it.
  bool settle_text(std::string_view key, const std::string& shown);
  // For a key that may be written in this table but belongs to another.
  Section standing_for(std::string_view name) const;

 private:
  const Value* find(std::string_view key) const;
  const Value* take(std::string_view key);
  Section below(const Value& table, std::string_view key) const;
  std::string name_of(std::string_view key) const;
  std::string pick(std::string_view key, const std::string& word,
                   const std::vector<std::string>& choices) const;
  std::vector<std::string> texts_of(std::string_view key, const Value& value) const;
  // False if a floor overrules the value.
  bool note(std::string_view key, Value value, bool adds = false);

  const Value* table_;
  Reading* reading_;
  const Floors* floors_;
  std::string name_;
  bool in_entry_ = false;  // of an array of tables, which the journal shows whole
};

}  // namespace gated::policy
