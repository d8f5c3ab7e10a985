#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/document.hpp"
#include "policy/scanner_settings.hpp"

namespace gated::policy {

// The words of `floor.allow`: what later layers may do only with a floor's leave.
namespace leave {
inline constexpr std::string_view ignore = "ignore";
inline constexpr std::string_view drop_bundled_rules = "drop_bundled_rules";
inline constexpr std::string_view scanner_off = "scanner_off";
inline constexpr std::string_view allow_on_error = "allow_on_error";
inline constexpr std::string_view dismiss = "dismiss";
inline constexpr std::string_view team_cache = "team_cache";
}  // namespace leave

// One file of an organisation's policy. Each judges the layers after it by itself, so a second
// floor can only add to the first.
struct Floor {
  std::string file;
  std::vector<std::string> allowed;
  std::vector<std::string> required;  // scanners
  bool local_waivers = true;
  // All that was in force once the file was read, with the defaults.
  std::vector<Value> values;
  ScanSettings scan;

  bool allows(std::string_view what) const;
  // FILE:LINE if this file sets a dotted key, and else FILE.
  std::string place_of(std::string_view key) const;
  bool sets(std::string_view key) const { return place_of(key) != file; }
};
using Floors = std::vector<Floor>;

// Why a floor will not have something.
struct Objection {
  std::string floor;  // FILE:LINE, or FILE
  std::string reason;
};

// What a later layer asked for in vain. Its key may also be a file's path or a variable's name.
struct Overruled {
  Value asked;
  Objection objection;
};

// Whether it has been decided what "tighter" means for a dotted key. One without a decision
// cannot be changed once a floor sets it.
bool has_floor_rule(std::string_view key);

// The first objection to a value, which has its dotted key and is spelt as the journal spells it.
std::optional<Objection> objection_to(const Floors& floors, const Value& asked);
// The same, for something that needs leave.
std::optional<Objection> objection_to(const Floors& floors, std::string_view needed_leave);
// The same, for the scanner that push.scanner names. Those in `spared` may be left out.
std::optional<Objection> objection_to_choice(const Floors& floors, const ScannerTables& tables,
                                             const std::string& asked,
                                             const std::vector<std::string>& spared);

// The floor that holds FILE:LINE, or null.
const Floor* floor_at(const Floors& floors, std::string_view source);

}  // namespace gated::policy
