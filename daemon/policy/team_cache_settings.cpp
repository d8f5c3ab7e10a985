#include "policy/team_cache_settings.hpp"

#include <fmt/format.h>

#include "support/error.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr int usual_cache_port = 6379;

[[noreturn]] void refuse_cache_url(std::string_view why) {
  throw Error("bad_settings",
              fmt::format("{}; write it as redis://USER:PASSWORD@HOST:PORT/DATABASE, where all but "
                          "the host may be left out",
                          why));
}

}  // namespace

CacheServer parse_cache_url(std::string_view url) {
  // The password runs to the last @, since people paste one without escaping its signs.
  static const NamedPattern form(
      R"(\A(?P<scheme>\w+)://(?:(?P<login>.*)@)?(?P<host>[\w.-]+|\[[[:xdigit:]:.]+\]))"
      R"((?::(?P<port>\d{1,9}))?(?:/(?P<database>\d{1,9})?)?\z)");
  const std::vector<NamedPattern::Match> matches = form.all_in(trim(url));
  if (matches.empty()) refuse_cache_url("is not the URL of a server");
  const NamedPattern::Match& parts = matches.front();
  const std::string scheme = lowercase(parts["scheme"]);
  if (!is_one_of(scheme, {"redis", "rediss", "valkey", "valkeys"}))
    refuse_cache_url("must start with redis://, rediss://, valkey:// or valkeys://");
  const std::string_view host = parts["host"];
  const std::string_view login = parts["login"];
  // As for redis-cli, a login without a colon is a password.
  const std::size_t colon = login.find(':');
  CacheServer server{
      .host = std::string(host.starts_with('[') ? host.substr(1, host.size() - 2) : host),
      .port = static_cast<int>(parse_integer(parts["port"]).value_or(usual_cache_port)),
      .database = static_cast<int>(parse_integer(parts["database"]).value_or(0)),
      .user = colon == login.npos ? "" : percent_decoded(login.substr(0, colon)),
      .password = percent_decoded(login.substr(colon + 1)),
      .uses_tls = is_one_of(scheme, {"rediss", "valkeys"})};
  if (server.port < 1 || server.port > 65535) refuse_cache_url("has a port outside 1 to 65535");
  server.shown = fmt::format("{}://{}{}{}:{}/{}", scheme, one_line(server.user),
                             server.user.empty() ? "" : "@", host, server.port, server.database);
  return server;
}

void read_team_cache(Section section, const Layer& layer, const Environment& caller,
                     TeamCacheSettings& settings) {
  if (!layer.trusted) {
    for (const char* key : {"url", "key_file", "write"})
      section.withhold(key, "says whose scan results are believed, or where they are sent");
    return;
  }
  const std::string url = section.unlisted().text("url");
  const std::string file = section.unlisted().text("key_file");
  CacheServer server = settings.server;
  try {
    if (section.has("url")) server = trim(url).empty() ? CacheServer() : parse_cache_url(url);
  } catch (const Error& error) {
    section.fail("url", error.what());
  }
  // A repository's server is for those who have named none: a CI job's own may take its writes.
  // Whoever has its key can make any flaw pass, so a floor must allow it.
  const std::optional<Objection> objection = objection_to(section.floors(), leave::team_cache);
  if (layer.is_repository && (objection || !settings.server.host.empty())) {
    section.unlisted().flag("write", false);
    if (objection && server.shown != settings.server.shown)
      section.overrule("url", *objection, server.shown);
    return;
  }
  if (section.settle_text("url", server.shown)) settings.server = server;

  std::string key_file = section.has("key_file") ? "" : settings.key_file;
  if (!file.empty()) key_file = layer.folder / caller.with_home(file);
  if (section.settle_text("key_file", key_file)) settings.key_file = key_file;
  settings.write = section.flag("write", settings.write);
}

}  // namespace gated::policy
