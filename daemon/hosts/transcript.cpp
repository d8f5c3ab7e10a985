#include <algorithm>
#include <fstream>
#include <thread>

#include "hosts/adapter.hpp"
#include "hosts/hosts.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace {

// A long session's transcript runs to many megabytes, and what is wanted is at its end.
std::string tail_of(const std::filesystem::path& path) {
  constexpr std::uintmax_t limit = 4 << 20;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return {};
  std::string tail(std::min(size, limit), '\0');
  std::ifstream file(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(size - tail.size()));
  file.read(tail.data(), static_cast<std::streamsize>(tail.size()));
  tail.resize(static_cast<std::size_t>(file.gcount()));
  return tail;
}

// Copilot writes its transcript some 100 ms late, so wait for its record of this very hook call.
bool is_behind(std::string_view tail, std::int64_t call_time) {
  if (!contains(tail, R"("type":"session.)") && !contains(tail, R"("type":"assistant.turn_)"))
    return false;
  const std::size_t stop = tail.rfind(R"("hookType":"agentStop","input")");
  if (stop == std::string_view::npos) return true;
  const std::string_view since = tail.substr(stop);
  return contains(since, R"("type":"assistant.)") ||
         (call_time != 0 && !contains(since, std::to_string(call_time)));
}

std::string tail_once_written(const Event& event) {
  constexpr int most_pauses = 400;
  std::string tail = tail_of(event.transcript);
  if (event.host != Host::copilot) return tail;
  const std::int64_t call_time = integer_at(payload_of(event), "timestamp");
  // After a short session, nothing at all may have been written yet.
  std::error_code error;
  const bool is_expected = event.transcript.filename() == "events.jsonl" &&
                           std::filesystem::is_directory(event.transcript.parent_path(), error);
  for (int pauses = 0;
       pauses < most_pauses && (tail.empty() ? is_expected : is_behind(tail, call_time));
       ++pauses) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    tail = tail_of(event.transcript);
  }
  return tail;
}

bool is_from_user(const json::value& record) {
  return is_one_of(text_at(record, "type"), {"USER_INPUT", "user.message"});
}

// Antigravity's records, then Copilot's.
std::optional<std::string> final_message_in(const json::value& record) {
  const std::string type = text_at(record, "type");
  if (type == "PLANNER_RESPONSE" && text_at(record, "source") == "MODEL" &&
      array_at(record, "tool_calls").empty()) {
    return text_at(record, "content");
  }
  if (type == "assistant.message" && array_at(record, "data.toolRequests").empty()) {
    return text_at(record, "data.content");
  }
  return std::nullopt;
}

std::string request_in(std::string_view content) {
  constexpr std::string_view opening = "<USER_REQUEST>";
  if (const std::size_t start = content.find(opening); start != std::string_view::npos) {
    content.remove_prefix(start + opening.size());
    content = content.substr(0, content.rfind("</USER_REQUEST>"));
  }
  return std::string(trim(content));
}

}  // namespace

bool needs_transcript(const Event& event) {
  if (event.transcript.empty()) return false;
  if (event.kind == Event::Kind::prompt) {
    return event.host == Host::antigravity && event.prompt.empty();
  }
  return event.kind == Event::Kind::stop && !event.final_message &&
         (event.host == Host::antigravity || event.host == Host::copilot);
}

void complete_from_transcript(Event& event) {
  if (!needs_transcript(event)) return;
  const std::string tail = tail_once_written(event);
  const std::vector<std::string_view> lines = split(tail, '\n');
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    const std::optional<json::value> record = parse_json(*line);
    if (!record) continue;
    if (event.kind == Event::Kind::stop) event.final_message = final_message_in(*record);
    if (event.final_message) return;
    // What lies before the prompt belongs to an earlier turn.
    if (!is_from_user(*record)) continue;
    if (event.kind == Event::Kind::prompt) event.prompt = request_in(text_at(*record, "content"));
    return;
  }
}

}  // namespace gated::hosts
