#include "ctl/report_page.hpp"

#include <openssl/evp.h>

#include <array>
#include <map>

#include "support/digest.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

// A browser drops carriage returns before it takes a digest.
std::string page_part(std::string_view name) {
  return replace_all(embedded("config/report/" + std::string(name)), "\r", "");
}

// As a Content-Security-Policy names an inline script or style.
std::string policy_digest(std::string_view text) {
  const std::string hex = sha256(text);
  std::array<unsigned char, 32> bytes{};
  for (std::size_t at = 0; at < bytes.size(); ++at)
    bytes[at] = static_cast<unsigned char>(std::stoi(hex.substr(2 * at, 2), nullptr, 16));
  std::array<unsigned char, 45> base64{};
  const int length = EVP_EncodeBlock(base64.data(), bytes.data(), bytes.size());
  return "sha256-" + std::string(base64.begin(), base64.begin() + length);
}

}  // namespace

std::string report_page(const json::value& report) {
  const std::string style = page_part("page.css");
  std::string script;
  for (const char* name :
       {"elements.js", "model.js", "charts.js", "table.js", "findings.js", "page.js"})
    script += page_part(name);
  // With no `<`, nothing in the data can end its element or start a comment.
  const std::map<std::string, std::string> parts = {
      {"style", style},
      {"style_digest", policy_digest(style)},
      {"script", script},
      {"script_digest", policy_digest(script)},
      {"data", replace_all(to_json(report), "<", "\\u003c")}};
  const std::string frame = page_part("page.html");
  std::string page;
  std::size_t done = 0;
  for (std::size_t at = frame.find("{{"); at != frame.npos; at = frame.find("{{", done)) {
    const std::size_t end = frame.find("}}", at);
    page.append(frame, done, at - done).append(parts.at(frame.substr(at + 2, end - at - 2)));
    done = end + 2;
  }
  return page.append(frame, done);
}

}  // namespace gated::ctl
