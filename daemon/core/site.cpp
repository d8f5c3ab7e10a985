#include "core/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace gated {

std::string site_text(const Site& site) {
  if (!site.is_known()) return "";
  return fmt::format("{} {} {} {} {} {}", site.function, site.line, site.call, site.ordinal,
                     site.twins, fmt::join(site.above, " "));
}

Site site_from(const std::string& text) {
  Site site;
  std::istringstream words(text);
  words >> site.function >> site.line >> site.call >> site.ordinal >> site.twins;
  for (std::uint64_t& lines : site.above) words >> lines;
  return words ? site : Site();
}

}  // namespace gated
