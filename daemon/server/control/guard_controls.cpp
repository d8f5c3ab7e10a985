#include <fmt/format.h>

#include "guards/leak/leaks.hpp"
#include "server/control/control.hpp"
#include "store/memory.hpp"
#include "store/telemetry.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "telemetry/statistics.hpp"

namespace gated::server {
namespace {

store::Memory memory_for(const ControlCall& call) {
  return {call.engine.database, call.repository().id()};
}

json::value notes_as_json(const std::vector<store::Note>& notes) {
  json::array list;
  for (const store::Note& note : notes) {
    list.emplace_back(json::object{{"id", note.id},
                                   {"kind", note.kind},
                                   {"text", note.text},
                                   {"created_at", format_time(note.created_at)}});
  }
  return json::object{{"notes", std::move(list)}};
}

json::value add_note(const ControlCall& call) {
  const std::string text = text_at(call.parameters, "text");
  if (one_line(text).empty()) throw Error("usage", "the note is empty");
  if (text.size() > store::longest_note) {
    throw Error("usage", fmt::format("a note holds at most {} bytes, and this one has {}; split it",
                                     store::longest_note, text.size()));
  }
  if (!call.engine.database.is_durable()) {
    throw Error("store_failed", "the note cannot be saved: " + call.engine.database.problem());
  }
  return notes_as_json({memory_for(call).add(text)});
}

json::value list_notes(const ControlCall& call) {
  return notes_as_json(memory_for(call).list(integer_at(call.parameters, "limit", -1)));
}

json::value search_notes(const ControlCall& call) {
  return notes_as_json(memory_for(call).search(text_at(call.parameters, "query"),
                                               integer_at(call.parameters, "limit", -1)));
}

json::value forget_notes(const ControlCall& call) {
  store::Memory memory = memory_for(call);
  call.engine.database.transaction([&] {
    for (const json::value& id : array_at(call.parameters, "ids")) {
      if (memory.forget(integer_at(id, ""))) continue;
      throw Error("no_note", fmt::format("this repository has no note {}, so none was forgotten; "
                                         "see `gatectl memory list`",
                                         integer_at(id, "")));
    }
  });
  return json::object();
}

json::value masked_file(const ControlCall& call) {
  const fs::path file = call.cwd / text_at(call.parameters, "file");
  const std::optional<std::string> content = read_file(file, guards::largest_guarded_file + 1);
  if (!content) throw Error("no_file", fmt::format("{} is not a readable file", file.native()));
  if (content->size() > guards::largest_guarded_file || content->find('\0') != content->npos) {
    throw Error("not_text", fmt::format("{} is not UTF-8 text of at most 16 MiB", file.native()));
  }
  const policy::PolicyPtr policy = call.policy();
  return json::object{{"text", guards::LeakFinder(policy, file.native()).masked(*content)}};
}

json::value usage_statistics(const ControlCall& call) {
  call.engine.counter.save();
  scan::ResultCache& cache = call.engine.scheduler.cache();
  json::object statistics = telemetry::statistics(
      call.engine.database, cache.counts(), integer_at(call.parameters, "days", 1), unix_now());
  statistics["team_cache"] = telemetry::cache_as_json(cache.team_counts());
  return statistics;
}

json::value export_statistics(const ControlCall& call) {
  const policy::PolicyPtr policy = call.policy();
  if (policy->error) throw Error("bad_settings", *policy->error);
  const policy::GuardSettings& settings = policy->settings.guards;
  const auto target = telemetry::otlp_target(settings.otlp_endpoint, call.environment);
  if (!target || !settings.telemetry) {
    throw Error("otlp_off",
                "nothing was sent; export needs `otlp_endpoint` under [telemetry] or "
                "OTEL_EXPORTER_OTLP_ENDPOINT, and telemetry that is not switched off");
  }
  call.engine.exporter.send(*target, call.environment);
  return json::object{{"receiver", target->receiver()}};
}

json::value last_hook_calls(const ControlCall& call) {
  call.engine.counter.save();
  json::object hosts;
  for (const auto& [host, at] : store::last_calls(call.engine.database)) hosts[host] = at;
  return json::object{{"hosts", std::move(hosts)}};
}

}  // namespace

std::vector<Control> guard_controls() {
  return {{"memory_add", add_note},        {"memory_list", list_notes},
          {"memory_search", search_notes}, {"memory_forget", forget_notes},
          {"mask", masked_file},           {"stats", usage_statistics},
          {"last_calls", last_hook_calls}, {"export", export_statistics}};
}

}  // namespace gated::server
