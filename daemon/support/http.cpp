#include "support/http.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "support/ascii.hpp"
#include "support/clock.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

// One line of curl's config format.
std::string curl_option(std::string_view name, std::string_view value) {
  std::string quoted = replace_all(replace_all(value, "\\", "\\\\"), "\"", "\\\"");
  // A line break would start another option, or another header.
  std::erase_if(quoted, [](char c) { return c == '\r' || c == '\n'; });
  return fmt::format("{} = \"{}\"\n", name, quoted);
}

// The last head counts: a proxy's, and a redirect's, come before it.
void read_head(std::string_view heads, HttpReply& reply) {
  constexpr std::string_view retry_after = "retry-after:";
  constexpr std::string_view etag = "etag:";
  for (const std::string_view line : split(heads, '\n')) {
    if (line.starts_with("HTTP/")) {
      const std::string_view code = line.substr(line.find(' ') + 1, 3);
      reply.status = static_cast<int>(parse_integer(code).value_or(0));
      reply.retry_after.reset();
      reply.etag.clear();
    } else if (lowercase(line).starts_with(etag)) {
      reply.etag = trim(line.substr(etag.size()));
    } else if (lowercase(line).starts_with(retry_after)) {
      reply.retry_after = delay_of(std::string(trim(line.substr(retry_after.size()))), unix_now());
    }
  }
}

}  // namespace

std::optional<std::chrono::seconds> delay_of(const std::string& retry_after, std::int64_t now) {
  std::optional<std::int64_t> seconds = parse_integer(retry_after);
  std::tm date{};
  if (!seconds && ::strptime(retry_after.c_str(), "%a, %d %b %Y %H:%M:%S GMT", &date) != nullptr)
    seconds = ::timegm(&date) - now;
  if (!seconds) return std::nullopt;
  constexpr std::int64_t year = std::int64_t{365} * 86'400;
  return std::chrono::seconds(std::clamp<std::int64_t>(*seconds, 0, year));
}

bool is_http_url(std::string_view text) {
  const std::size_t end = text.find("://");
  return end != text.npos && is_one_of(lowercase(text.substr(0, end)), {"http", "https"}) &&
         text.size() > end + 3 && std::ranges::all_of(text, is_visible_char);
}

bool HttpReply::is_too_large() const {
  constexpr int curl_filesize_exceeded = 63;
  return curl.end == Finished::End::flooded ||
         (curl.end == Finished::End::exited && curl.code == curl_filesize_exceeded);
}

HttpReply send_request(const HttpRequest& request, const Environment& caller,
                       const fs::path& scratch) {
  const ScratchFolder folder(scratch, "http");
  std::string config = curl_option("url", request.url);
  for (const std::string& header : request.headers) config += curl_option("header", header);
  if (!request.body.empty()) {
    write_file(folder.path() / "body", request.body, 0600);
    config += curl_option("data-binary", "@body") + curl_option("header", "Expect:");
  }
  if (!request.ca_file.empty()) config += curl_option("cacert", request.ca_file);
  if (!request.certificate_file.empty()) config += curl_option("cert", request.certificate_file);
  if (!request.key_file.empty()) config += curl_option("key", request.key_file);
  if (request.follows_redirects) {
    config +=
        "location\n" +
        curl_option("proto-redir", request.url.starts_with("http:") ? "=http,https" : "=https");
  }
  if (request.on_body) {
    // A long download is given up when it stalls, and not only at its timeout.
    config += curl_option("max-filesize", std::to_string(request.most_bytes)) +
              curl_option("speed-limit", "1") + curl_option("speed-time", "60");
  }
  HttpReply reply{run(
      {.argv = {"curl", "--disable", "--silent", "--show-error", "--globoff", "--proto",
                "=http,https", "--connect-timeout", "20", "--dump-header", "head", "--config", "-"},
       .cwd = folder.path(),
       .env = caller,
       .input = config,
       .timeout = request.timeout,
       .output_cap = request.most_bytes,
       .on_output = request.on_body})};
  read_head(read_file(folder.path() / "head", std::size_t{1} << 20).value_or(""), reply);
  return reply;
}

}  // namespace gated
