#pragma once

#include <filesystem>
#include <string_view>

#include "policy/scanner_settings.hpp"
#include "policy/section.hpp"

namespace gated::policy {

// redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]. Throws Error, which quotes no part of the URL.
CacheServer parse_cache_url(std::string_view url);

// Lays a layer's [team_cache] over those before. A key file that starts with ~/ is below `home`.
void read_team_cache(Section section, const Layer& layer, const std::filesystem::path& home,
                     TeamCacheSettings& settings);

}  // namespace gated::policy
