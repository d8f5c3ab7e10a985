#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/process.hpp"

namespace gated {

struct HttpRequest {
  std::string url;
  std::vector<std::string> headers;  // as "Name: value"
  std::string body;                  // if there is one, it is a POST
  std::string ca_file;               // in place of the system's authorities
  std::string certificate_file;      // the client's
  std::string key_file;
  bool follows_redirects = false;  // never from https to http
  std::chrono::milliseconds timeout = std::chrono::seconds(60);
  std::size_t most_bytes = std::size_t{64} << 20;
  // Takes the body as it arrives, whatever the status, in place of `HttpReply::body`. May throw.
  std::function<void(std::string_view)> on_body;
};

struct HttpReply {
  // How curl ended. Unless that is ok, there was no whole reply, and `err` says why.
  Finished curl;
  int status = 0;
  std::optional<std::chrono::seconds> retry_after;
  std::string etag;

  // Whether the body was, or was announced to be, past `most_bytes`.
  bool is_too_large() const;
  const std::string& body() const { return curl.out; }
};

// All of gated's HTTP, through curl and the caller's proxy settings. Neither the URL nor a header
// stands on a command line.
HttpReply send_request(const HttpRequest& request, const Environment& caller,
                       const fs::path& scratch);

// Whether it starts with http:// or https://, goes on, and holds no space.
bool is_http_url(std::string_view text);

// A Retry-After header's value, in seconds or as a date.
std::optional<std::chrono::seconds> delay_of(const std::string& retry_after, std::int64_t now);

}  // namespace gated
