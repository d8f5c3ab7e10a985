#include "support/http.hpp"

#include <fmt/format.h>

#include <thread>

#include "scanners/review/answers.hpp"
#include "scanners/review/reviewer.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr int most_retries = 3;
constexpr std::int64_t longest_completion = 16'000;  // in tokens, with the model's reasoning

// The setting may name the server, its API or the endpoint itself.
std::string endpoint_of(std::string_view url, std::string_view name) {
  const std::string_view query = url.substr(std::min(url.find('?'), url.size()));
  url.remove_suffix(query.size());
  for (const std::string_view ending : {"/", "/chat/completions"}) {
    if (url.ends_with(ending)) url.remove_suffix(ending.size());
  }
  const bool has_path = url.find('/', url.find("://") + 3) != url.npos;
  return fmt::format("{}{}/{}{}", url, has_path ? "" : "/v1", name, query);
}

HttpRequest request_to(const Call& call, std::string_view name) {
  const Settings& settings = call.settings;
  if (!is_http_url(settings.url))
    throw Error("review_setup", "review.url must start with http:// or https://");
  HttpRequest request{.url = endpoint_of(settings.url, name),
                      .headers = {"Content-Type: application/json"},
                      .timeout = call.command.timeout,
                      .most_bytes = 8 * longest_answer};
  if (settings.key_variable.empty()) return request;
  const std::string_view key = trim(call.command.env.get(settings.key_variable));
  // The name is not repeated, since it may be the key itself.
  if (key.empty())
    throw Error("review_setup", "the variable that review.key_variable names is not set");
  request.headers.push_back(fmt::format("Authorization: Bearer {}", key));
  return request;
}

// Throws if there is no reply at all.
HttpReply send_with_retries(HttpRequest request, const Call& call) {
  using std::chrono::duration_cast, std::chrono::milliseconds, std::chrono::steady_clock;
  const auto deadline = steady_clock::now() + request.timeout;
  for (int retry = 0;; ++retry) {
    HttpReply reply = send_request(request, call.command.env, call.scratch);
    require_exit("the request to review.url", reply.curl);
    if (!reply.curl.ok()) throw Error("review_failed", std::string(trim(reply.curl.err)));
    if ((reply.status != 429 && reply.status < 500) || retry == most_retries) return reply;
    const milliseconds pause = reply.retry_after ? *reply.retry_after : milliseconds(500 << retry);
    if (steady_clock::now() + pause >= deadline) return reply;
    if (!pause_unless_cancelled(pause)) throw Error("review_failed", "the review was cancelled");
    request.timeout = duration_cast<milliseconds>(deadline - steady_clock::now());
  }
}

[[noreturn]] void fail_with_reply(const HttpReply& reply) {
  const std::string message = text_at(parse_json(reply.body()).value_or(nullptr), "error.message");
  std::string words = fmt::format("HTTP {}", reply.status);
  if (reply.retry_after) words += fmt::format(" (retry after {} s)", reply.retry_after->count());
  words += ": " + (message.empty() ? reply.body() : message);
  if (reply.status == 429 || reply.status >= 500) throw Error("review_failed", words);
  if (reply.status == 404 || reply.status / 100 == 3)
    throw Error("review_setup", "review.url or review.model names nothing: " + words);
  fail_with("review.url", words);
}

Reply ask_server(Call& call) {
  HttpRequest request = request_to(call, "chat/completions");
  json::array messages;
  messages.push_back(json::object{{"role", "user"}, {"content", call.prompt}});
  json::object plain{{"messages", messages}, {"stream", false}};
  if (!call.settings.model.empty()) plain["model"] = call.settings.model;
  json::object body = plain;
  body["max_completion_tokens"] = std::min(call.meter.cost_left() + 1, longest_completion);
  body["response_format"] =
      json::object{{"type", "json_schema"},
                   {"json_schema",
                    json::object{{"name", name_of(call.step)},
                                 {"strict", true},
                                 {"schema", parse_json(schema_for(call.step)).value_or(nullptr)}}}};
  request.body = to_json(body);
  HttpReply reply = send_with_retries(request, call);
  if ((reply.status == 400 || reply.status == 422) && !says_too_long(reply.body())) {
    // Not every server knows the two options.
    request.body = to_json(plain);
    reply = send_with_retries(request, call);
  }
  if (reply.status != 200) fail_with_reply(reply);

  const json::value result = parse_json(reply.body()).value_or(nullptr);
  call.meter.add_round(integer_at(result, "usage.prompt_tokens"));
  call.meter.add_output(integer_at(result, "usage.completion_tokens"));
  const json::array& choices = array_at(result, "choices");
  if (choices.empty()) throw Error("review_bad_output", "the server's reply is no chat completion");
  return {text_at(choices.front(), "message.content")};
}

std::string check_server(Call& call) {
  const HttpReply reply = send_with_retries(request_to(call, "models"), call);
  if (reply.status != 200) fail_with_reply(reply);
  return "its server answers";
}

}  // namespace

const Reviewer http_reviewer{.name = "http", .ask = ask_server, .check = check_server};

}  // namespace gated::scanners::review
