#pragma once

#include <string_view>

#include "policy/scanner_settings.hpp"
#include "policy/section.hpp"
#include "support/environment.hpp"

namespace gated::policy {

// redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]. Throws Error, which quotes no part of the URL.
CacheServer parse_cache_url(std::string_view url);

// Lays a layer's [team_cache] over those before.
void read_team_cache(Section section, const Layer& layer, const Environment& caller,
                     TeamCacheSettings& settings);

}  // namespace gated::policy
