#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/site.hpp"
#include "store/waivers.hpp"

// The file of waivers that a repository shares; see docs/waivers.md.
namespace gated::policy {

inline const std::string waivers_file = ".gated-waivers.toml";

struct SharedWaiver : store::Waiver {
  std::string file;
  std::string rule;
  // These tie a finding in code to its own line, among others with the same text.
  std::string fingerprint;
  Site site;

  // Of all that it says, wherever in the file it stands.
  std::string digest() const;
};

// In the file's order, expired ones too. Throws Error `bad_settings` with the file and line.
std::vector<SharedWaiver> parse_waivers(std::string_view text, const std::string& file_name);

// These two keep the rest of the text as it is, comments too, and throw as parse_waivers does.
std::string with_waiver(std::string_view text, const SharedWaiver& waiver);
std::string without_waiver(std::string_view text, const store::Waiver& waiver);

}  // namespace gated::policy
