#include "scanners/review/reviewers/client.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "policy/document.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

// An event may hold a whole prompt or file.
constexpr std::size_t longest_event = std::size_t{8} << 20;
constexpr std::size_t most_event_bytes = std::size_t{128} << 20;
constexpr std::size_t largest_users_file = std::size_t{4} << 20;

}  // namespace

fs::path users_folder(const Call& call, std::string_view variable, std::string_view name) {
  const Environment& environment = call.command.env;
  const std::string_view named = environment.get(variable);
  return named.empty() ? fs::path(environment.get("HOME")) / name : fs::path(named);
}

json::object users_settings(const fs::path& file, std::string_view keys) {
  json::parse_options lenient;
  lenient.allow_comments = lenient.allow_trailing_commas = true;
  boost::system::error_code error;
  const json::value all = json::parse(
      policy::plain_text(read_file(file, largest_users_file).value_or("")), error, {}, lenient);
  json::object kept;
  for (const std::string_view key : split(keys, ' ')) {
    if (const json::value* value = find_at(all, key)) kept[key] = *value;
  }
  return kept;
}

void link_login(const fs::path& users_file, const fs::path& link) {
  if (!stamp_of(users_file).exists()) return;
  fs::create_directories(link.parent_path());
  fs::create_symlink(users_file, link);
}

void add_arguments(Call& call, const std::vector<std::string>& arguments) {
  std::vector<std::string>& argv = call.command.argv;
  argv.insert(argv.end(), arguments.begin(), arguments.end());
  if (!call.settings.model.empty()) argv.push_back("--model=" + call.settings.model);
}

void unset_all(Call& call, std::string_view variables) {
  for (const std::string_view name : split(variables, ' ')) call.command.env.unset(name);
}

Finished run_for_events(Call& call, const std::function<bool(const json::value&)>& on_event) {
  bool has_answer = false;
  std::string pending;
  std::size_t total = 0;
  const auto take = [&](std::string_view line) {
    if (const std::optional<json::value> event = parse_json(line)) has_answer |= on_event(*event);
  };
  call.command.on_output = [&](std::string_view piece) {
    total += piece.size();
    for (std::size_t end = piece.find('\n'); end != piece.npos; end = piece.find('\n')) {
      take(pending.append(piece.substr(0, end)));
      pending.clear();
      piece.remove_prefix(end + 1);
    }
    pending += piece;
    if (pending.size() > longest_event || total > most_event_bytes)
      throw Error("review_bad_output", "the reviewer printed too much");
    if (!has_answer && call.meter.is_spent())
      throw Error("review_over_budget", "the reviewer was stopped at a ceiling");
  };
  Finished done = run(call.command);
  take(pending);
  return done;
}

void guess_cost_of_tool(Call& call, const std::string& file) {
  // The call itself and a page of matches; and clients cut a long file short.
  constexpr std::int64_t least_bytes = 2000;
  constexpr std::int64_t most_bytes = 60'000;
  const std::int64_t size = file.empty() ? 0 : stamp_of(call.command.cwd / file).size;
  call.meter.add_guess(static_cast<std::size_t>(std::clamp(size, least_bytes, most_bytes)));
}

void require_success(std::string_view client, const Finished& done, const std::string& problem) {
  require_exit(client, done);
  if (!problem.empty()) fail_with(client, problem);
  if (!done.ok()) fail_with(fmt::format("{} {}", client, done.describe()), done.err);
}

std::string output_of(std::string_view client, const Call& call,
                      const std::vector<std::string>& arguments) {
  Command command = call.command;
  command.argv.insert(command.argv.end(), arguments.begin(), arguments.end());
  const Finished done = run(command);
  require_success(client, done, done.ok() ? "" : done.out + done.err);
  return one_line(done.out.substr(0, done.out.find('\n')));
}

}  // namespace gated::scanners::review
